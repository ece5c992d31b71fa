//! The games that the targets run on: the starter games, and the service tests' pond.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use cardwright_lang::{Card, Catalog, Document};

pub struct Starter {
    pub catalog: Catalog,
    pub cards: Vec<Card>,
}

pub static GAMES: LazyLock<Vec<Starter>> = LazyLock::new(|| {
    let mut games = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
    let pond = ("pond.yaml", include_str!("../../fixtures/pond.yaml"));
    for (path, text) in cardwright_seed::documents().into_iter().map(|file| (file.path, file.text)).chain([pond]) {
        let document = Document::read(text).0;
        let (files, cards) = games.entry(document.game).or_default();
        files.push((path, text));
        cards.extend(document.cards.into_iter().map(|card| card.value));
    }
    let starter = |(files, cards)| Starter { catalog: Catalog::from_files(files).expect("the game is sound"), cards };
    games.into_values().map(starter).collect()
});

pub fn game(key: &str) -> Option<&'static Catalog> {
    GAMES.iter().map(|starter| &starter.catalog).find(|catalog| catalog.game().key() == key)
}
