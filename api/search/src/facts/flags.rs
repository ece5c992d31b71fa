//! The values of `is:`. A new one is a row of [`FLAGS`]. Any layout that a card has is a value too.

use cardwright_formats::magic;
use cardwright_lang::Card;

use super::{layout, legalities};

/// A card with each face's folded type line and text.
pub(crate) struct Facts<'a> {
    pub card: &'a Card,
    pub playable: bool,
    pub type_lines: &'a [String],
    pub texts: &'a [String],
}

pub(crate) struct Flag {
    pub name: &'static str,
    /// Completes "it is …".
    pub meaning: &'static str,
    pub test: fn(&Facts<'_>) -> bool,
}

pub(crate) const PLAYABLE: &str = "playable";
pub(crate) const LAYOUTS: [&str; 6] = ["split", "flip", "transform", "meld", "adventure", "leveler"];
const PERMANENT_TYPES: [&str; 6] = ["artifact", "battle", "creature", "enchantment", "land", "planeswalker"];

pub(crate) const FLAGS: [Flag; 12] = [
    Flag { name: PLAYABLE, meaning: "run in full by the engine", test: |facts| facts.playable },
    Flag { name: "token", meaning: "a token", test: |facts| facts.card.token },
    Flag { name: "extra", meaning: "an extra", test: |facts| magic::is_extra(facts.card) },
    Flag { name: "mdfc", meaning: "a modal double-faced card", test: |facts| layout(facts.card) == Some("modal_dfc") },
    Flag {
        name: "dfc",
        meaning: "double-faced",
        test: |facts| matches!(layout(facts.card), Some("transform" | "modal_dfc")),
    },
    Flag {
        name: "reserved",
        meaning: "on the reserved list",
        test: |facts| facts.card.details.get("reserved") == Some(true),
    },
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
    Flag { name: "permanent", meaning: "a permanent", test: |facts| facts.any_face_is(&PERMANENT_TYPES) },
    Flag { name: "historic", meaning: "historic", test: |facts| facts.any_face_is(&["legendary", "artifact", "saga"]) },
    Flag {
        name: "vanilla",
        meaning: "a creature with no text",
        test: |facts| facts.texts.iter().all(String::is_empty) && facts.front_is("creature"),
    },
    Flag { name: "commander", meaning: "able to be a commander", test: can_be_commander },
];

impl Facts<'_> {
    fn costs(&self) -> impl Iterator<Item = &str> {
        self.card.faces.iter().filter_map(|face| face.cost.as_deref())
    }

    fn any_face_is(&self, types: &[&str]) -> bool {
        self.type_lines.iter().flat_map(|line| line.split(' ')).any(|word| types.contains(&word))
    }

    fn front_is(&self, wanted: &str) -> bool {
        self.type_lines[0].split(' ').any(|word| word == wanted)
    }
}

fn can_be_commander(facts: &Facts<'_>) -> bool {
    let front = &facts.card.faces[0];
    let is_legend = facts.front_is("legendary") && (front.stats.contains_key("power") || facts.front_is("background"));
    (is_legend || facts.texts[0].contains("can be your commander"))
        && !(layout(facts.card) == Some("meld") && front.cost.is_none())
        && !legalities(facts.card).contains(&("commander".into(), "banned"))
}
