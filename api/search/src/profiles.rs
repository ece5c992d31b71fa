//! What cards are compared by, to find those that are alike.

use std::hash::{BuildHasher, Hash};

use cardwright_lang::Outline;
use cardwright_lang::deeds::{Deed, Part};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use crate::bits::Row;
use crate::searchable::{Searchable, outlines};

/// The words of every game that say best what a deed is, if it has one.
const EFFECTS: [&str; 8] = ["draw", "damage", "heal", "destroy", "exile", "discard", "sacrifice", "counter"];
pub(crate) const TRIGGERS: [(&str, &str); 10] = [
    ("enters", "when {} enters"),
    ("dies", "when {} dies"),
    ("attacks", "when {} attacks"),
    ("dealsdamage", "when {} deals damage"),
    ("takesdamage", "when {} takes damage"),
    ("healed", "when life is gained"),
    ("draws", "when a card is drawn"),
    ("cast", "when a card is played"),
    ("turnstart", "as a turn starts"),
    ("turnend", "as a turn ends"),
];
/// These go with other deeds, and say nothing of what a card is like.
const INCIDENTAL: [&str; 3] = ["pay", "show", "shuffle"];
const REACHES: [&str; 5] = ["self", "host", "all", "your", "enemy"];

/// One thing that an ability has. A deed gives several, so that cards are the more alike the further it agrees.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Feature<'a> {
    Keyword(&'a str),
    Condition(&'a str),
    Verb(Part, &'a str),
    /// With which of [`REACHES`] hold of its object.
    Reach(Part, &'a str, [bool; 5]),
    /// With its object, and where that goes.
    Aimed(Part, &'a str, &'a str, &'a str),
    /// With its kind, and the zones that it moves something between.
    Sort(Part, &'a str, [&'a str; 3]),
    Exact(&'a Deed),
    /// A trigger or a cost, whether that is about its own card, and an effect.
    Reaction(&'a str, bool, &'a str),
}

impl<'a> Feature<'a> {
    pub fn aimed(deed: &'a Deed) -> Self {
        Self::Aimed(deed.part, gist(deed), &deed.object, &deed.to)
    }

    pub fn sort(deed: &'a Deed) -> Self {
        Self::Sort(deed.part, gist(deed), [&deed.kind, &deed.from, &deed.to])
    }

    pub fn reaction(trigger: &'a Deed, effect: &'a Deed) -> Self {
        Self::Reaction(gist(trigger), trigger.is_about("self"), gist(effect))
    }
}

fn hash(value: impl Hash) -> u32 {
    let hash = FxBuildHasher.hash_one(value);
    (hash ^ (hash >> 32)) as u32
}

pub(crate) fn deeds(outline: &Outline, part: Part) -> impl Iterator<Item = &Deed> {
    let is_incidental =
        |deed: &Deed| INCIDENTAL.contains(&deed.verb()) || (deed.verb() == "search" && deed.is_about("player"));
    outline.behaviour.deeds.iter().filter(move |deed| deed.part == part && !is_incidental(deed))
}

/// What a card is compared by.
#[derive(Serialize, Deserialize)]
pub(crate) struct Profile {
    /// Hashed and sorted.
    pub features: Vec<u32>,
    pub types: u32,
    pub cost: u32,
}

impl Profile {
    pub fn of(card: &dyn Searchable) -> Self {
        let mut features = Vec::new();
        for outline in outlines(card) {
            let (behaviour, mut add) = (&outline.behaviour, |feature: Feature<'_>| features.push(hash(feature)));
            // A keyword is one thing, however much its definition holds.
            if let Some(keyword) = &outline.keyword {
                add(Feature::Keyword(&keyword.name));
                continue;
            }
            behaviour.conditions.iter().for_each(|condition| add(Feature::Condition(condition)));
            // Of an effect that has no steps, only the name is known.
            behaviour
                .does
                .iter()
                .filter(|_| outline.gap.is_some())
                .for_each(|verb| add(Feature::Verb(Part::Effect, verb)));
            for deed in [Part::Effect, Part::Granted, Part::Trigger, Part::Cost]
                .into_iter()
                .flat_map(|part| deeds(outline, part))
            {
                add(Feature::Verb(deed.part, gist(deed)));
                add(Feature::aimed(deed));
                add(Feature::Reach(deed.part, gist(deed), REACHES.map(|word| deed.is_about(word))));
                if deed.part == Part::Effect {
                    add(Feature::sort(deed));
                    add(Feature::Exact(deed));
                    let occasions = deeds(outline, Part::Trigger).chain(deeds(outline, Part::Cost));
                    occasions.for_each(|occasion| add(Feature::reaction(occasion, deed)));
                }
            }
        }
        features.sort_unstable();
        features.dedup();
        let face = &card.card().faces[0];
        Self { features, types: hash(&face.types), cost: hash(&face.cost) }
    }

    pub fn has(&self, feature: Feature<'_>) -> bool {
        self.features.binary_search(&hash(feature)).is_ok()
    }
}

/// By row.
#[derive(Serialize, Deserialize)]
pub(crate) struct Profiles(Vec<Profile>);

impl Profiles {
    pub fn new(cards: &[&dyn Searchable]) -> Self {
        Self(cards.iter().map(|&card| Profile::of(card)).collect())
    }

    pub fn of(&self, row: Row) -> &Profile {
        &self.0[row as usize]
    }
}

/// The one verb by which a deed is compared and told.
pub(crate) fn gist(deed: &Deed) -> &str {
    let mut verbs = deed.verbs.split(' ');
    match (deed.part, deed.verb()) {
        (Part::Trigger, event) => {
            let common = verbs.clone().find(|verb| TRIGGERS.iter().any(|(known, _)| known == verb));
            common.or(verbs.nth(1)).unwrap_or(event)
        }
        (_, verb @ ("buff" | "weaken" | "counters" | "create" | "grant" | "search")) => verb,
        // The event, and the name and meaning of the definition that raises it.
        (_, verb) => verbs.take(3).find(|verb| EFFECTS.contains(verb)).unwrap_or(verb),
    }
}
