//! The values of `is:` that no query could define. A game declares more, and any layout is one too.

use cardwright_formats::magic;
use cardwright_lang::Card;

/// A card with each face's folded text.
pub(crate) struct Facts<'a> {
    pub card: &'a Card,
    pub playable: bool,
    pub texts: &'a [String],
}

pub(crate) struct Flag {
    pub name: &'static str,
    /// Completes "it is …".
    pub meaning: &'static str,
    pub test: fn(&Facts<'_>) -> bool,
}

pub(crate) const PLAYABLE: &str = "playable";
/// It is a printing's, and is indexed with the rest of that printing.
pub(crate) const REPRINT: &str = "reprint";

const IN_EVERY_GAME: [Flag; 5] = [
    Flag { name: PLAYABLE, meaning: "run in full by the engine", test: |facts| facts.playable },
    Flag { name: "token", meaning: "a token", test: |facts| facts.card.token },
    Flag { name: "extra", meaning: "an extra", test: |facts| magic::is_extra(facts.card) },
    Flag { name: REPRINT, meaning: "a reprint", test: |_| false },
    Flag { name: "blank", meaning: "without rules text", test: |facts| facts.texts.iter().all(String::is_empty) },
];

const OF_MANA: [Flag; 2] = [
    Flag {
        name: "hybrid",
        meaning: "paid for with hybrid mana",
        test: |facts| {
            let is_hybrid = |symbol: &str| symbol.split('/').filter(|&part| part != "P").count() >= 2;
            facts.costs().flat_map(|cost| cost.split(['{', '}'])).any(is_hybrid)
        },
    },
    Flag {
        name: "phyrexian",
        meaning: "a card with Phyrexian mana",
        test: |facts| {
            facts.costs().any(|cost| cost.contains("/P}")) || facts.texts.iter().any(|text| text.contains("/p}"))
        },
    },
];

pub(crate) fn built_in(colored: bool) -> impl Iterator<Item = &'static Flag> {
    IN_EVERY_GAME.iter().chain(OF_MANA.iter().filter(move |_| colored))
}

impl Facts<'_> {
    fn costs(&self) -> impl Iterator<Item = &str> {
        self.card.faces.iter().filter_map(|face| face.cost.as_deref())
    }
}
