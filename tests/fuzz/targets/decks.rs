//! Deck lists in every form.
#![no_main]

use cardwright_formats::deck::{self, Style};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for list in deck::read(text, &["commander", "cubes"]) {
        for style in [Style::Arena, Style::Plain] {
            deck::read(&deck::write(&list.entries, style), &[]);
        }
    }
});
