//! The starter games, run on the engine.

mod dead_ends;
mod duelyst;
mod examples;
mod held;
mod layout;
mod looking_ahead;
mod masks;
mod properties;
mod reference;
mod scenarios;
mod solver_short_cuts;

use std::sync::LazyLock;

use cardwright_lang::Catalog;

static CATALOGS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
    let compile = |game| {
        cardwright_seed::catalog(game).unwrap_or_else(|findings| {
            panic!("{}", findings.iter().map(|finding| format!("{finding}\n")).collect::<String>())
        })
    };
    cardwright_seed::games().into_iter().map(compile).collect()
});

fn catalog(game: &str) -> &'static Catalog {
    CATALOGS.iter().find(|catalog| catalog.game().key() == game).expect("a starter game")
}

#[test]
fn every_starter_card_is_playable_and_names_only_cards_that_exist() {
    assert_eq!(cardwright_seed::games(), ["azurlane", "duelyst", "mtg"]);
    for catalog in CATALOGS.iter() {
        for card in catalog.cards() {
            assert!(card.playable, "{} has a gap", card.name);
            assert_eq!(catalog.dangling(card), []);
        }
    }
}
