//! The search language, run on the starter cards. What follows a line break is a cursor.
#![no_main]

use std::sync::{Arc, LazyLock};

use cardwright_fuzz::{GAMES, Starter};
use cardwright_lang::{Card, CompiledCard, Outline};
use cardwright_search::{Index, Query, Searchable, Vocabulary, search};

struct Entry(&'static Card, CompiledCard);

impl Searchable for Entry {
    fn card(&self) -> &Card {
        self.0
    }

    fn text(&self, face: usize) -> &str {
        &self.1.faces[face].text
    }

    fn outlines(&self, face: usize) -> &[Outline] {
        &self.1.faces[face].outlines
    }

    fn playable(&self) -> bool {
        self.1.playable
    }
}

static INDEXES: LazyLock<Vec<Index<Entry>>> = LazyLock::new(|| {
    let index = |Starter { catalog, cards }: &'static Starter| {
        let entries = cards.iter().map(|card| Arc::new(Entry(card, catalog.game().compile_card(card).0)));
        Index::new(Vocabulary::of(catalog.game().source()), entries)
    };
    GAMES.iter().map(index).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (text, cursor) = text.split_once('\n').map_or((text, None), |(text, cursor)| (text, Some(cursor)));
    let Ok(results) = Query::parse(text).and_then(|query| search(INDEXES.iter(), &query)) else { return };
    let Ok(page) = results.page(3, cursor) else { return };
    assert!(page.hits.len() <= results.total_count());
    drop((results.description(), results.warnings()));
    for hit in &page.hits {
        results.highlights(hit);
        assert!(results.page(0, Some(&results.cursor(hit))).is_ok());
    }
});
