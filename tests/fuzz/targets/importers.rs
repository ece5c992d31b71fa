//! Card and game files of every format, from their bytes to compiled cards.
#![no_main]

use cardwright_formats::{Options, Source, merge};
use cardwright_lang::{Card, Game, GameSource};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::open(bytes, None) else { return };
    let format = source.format();
    let usual = cardwright_fuzz::game(format.default_game().unwrap_or("pond")).expect("it is a starter game");
    let mut reading = source.read(&Options { game: Some(usual.game().source()), ..Options::default() });
    let document = std::mem::take(&mut reading.document);
    let own = document
        .rules
        .map(|rules| Game::compile(&GameSource { key: "own".into(), rules, definitions: document.definitions }));
    let named = document.game.as_deref().and_then(cardwright_fuzz::game).unwrap_or(usual);
    let game = own.as_ref().and_then(|own| own.as_ref().ok()).unwrap_or(named.game());
    for merged in merge([], document.cards, format).0 {
        let written = merged.card.to_value();
        assert_eq!(Card::from_value(&written).0.map(|card| card.to_value()), Some(written), "a card reads back");
        reading.locate(&mut game.compile_card(&merged.card).1);
    }
});
