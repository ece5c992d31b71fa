//! Cards whose abilities have most in common with a card's.

use std::hash::{BuildHasher, Hash};

use cardwright_lang::Outline;
use cardwright_lang::deeds::{Deed, Part};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use super::Related;
use super::wording::{effect_phrase, gist, list, trigger_phrase};
use crate::bits::Row;
use crate::results::Results;
use crate::searchable::{Searchable, outlines};
use crate::segment::Aspect;
use crate::suggest::play_rank;
use crate::vocabulary::Vocabulary;

/// These go with other deeds, and say nothing of what a card is like.
const INCIDENTAL: [&str; 3] = ["pay", "show", "shuffle"];
const REACHES: [&str; 5] = ["self", "host", "all", "your", "enemy"];
const MOST_CLAUSES: usize = 3;

/// One thing that an ability has. A deed gives several, so that cards are the more alike the further it agrees.
#[derive(Clone, Copy, Hash)]
enum Feature<'a> {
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
    fn aimed(deed: &'a Deed) -> Self {
        Self::Aimed(deed.part, gist(deed), &deed.object, &deed.to)
    }

    fn sort(deed: &'a Deed) -> Self {
        Self::Sort(deed.part, gist(deed), [&deed.kind, &deed.from, &deed.to])
    }

    fn reaction(trigger: &'a Deed, effect: &'a Deed) -> Self {
        Self::Reaction(gist(trigger), trigger.is_about("self"), gist(effect))
    }
}

fn hash(value: impl Hash) -> u32 {
    let hash = FxBuildHasher.hash_one(value);
    (hash ^ (hash >> 32)) as u32
}

fn deeds(outline: &Outline, part: Part) -> impl Iterator<Item = &Deed> {
    let is_incidental =
        |deed: &Deed| INCIDENTAL.contains(&deed.verb()) || (deed.verb() == "search" && deed.is_about("player"));
    outline.behaviour.deeds.iter().filter(move |deed| deed.part == part && !is_incidental(deed))
}

/// What a card is compared by.
#[derive(Serialize, Deserialize)]
struct Profile {
    /// Hashed and sorted.
    features: Vec<u32>,
    types: u32,
    cost: u32,
}

impl Profile {
    fn of(card: &dyn Searchable) -> Self {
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

    fn has(&self, feature: Feature<'_>) -> bool {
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

    fn of(&self, row: Row) -> &Profile {
        &self.0[row as usize]
    }
}

impl<C: Searchable> Results<C> {
    /// The `first` of these results that share most with `card`'s abilities; what is rare counts for more. Of equals,
    /// the more played comes first.
    pub fn similar_to(&self, card: &C, first: usize) -> Vec<Related<C>> {
        let (own, weights) = (Profile::of(card), self.rarities());
        let weight = |feature: &u32| weights.get(feature).copied().unwrap_or_default();
        let own_weight: f64 = own.features.iter().map(weight).sum();
        let mut scored = Vec::new();
        for game in &self.games {
            for (layer, rows) in game.layers() {
                for row in rows.iter() {
                    let other = layer.segment().profiles.of(row);
                    let is_shared = |feature: &&u32| own.features.binary_search(feature).is_ok();
                    let shared: f64 = other.features.iter().filter(is_shared).map(weight).sum();
                    if shared > 0.0 {
                        let all = own_weight + other.features.iter().map(weight).sum::<f64>() - shared;
                        // Among cards that do the same, those of the same type and cost come first.
                        let alike = u8::from(own.types == other.types) * 2 + u8::from(own.cost == other.cost);
                        let score = shared / all * (0.94 + 0.02 * f64::from(alike));
                        scored.push((score, play_rank(layer.segment(), row), layer, row, &*game.index.vocabulary));
                    }
                }
            }
        }
        scored.sort_by(|a, b| {
            let names = || a.2.segment().names.full(a.3).cmp(b.2.segment().names.full(b.3));
            b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)).then_with(names)
        });
        let others = scored.into_iter().filter(|&(_, _, layer, row, _)| layer.card(row).key() != card.key());
        let related = others.take(first).map(|(score, _, layer, row, game)| Related {
            card: layer.card(row).clone(),
            score,
            reason: likeness(game, card, layer.segment().profiles.of(row)),
        });
        related.collect()
    }

    /// The fewer of the games' cards have a feature, the more it weighs.
    fn rarities(&self) -> FxHashMap<u32, f64> {
        let (mut weights, mut cards) = (FxHashMap::<u32, f64>::default(), 0.0);
        for layer in self.games.iter().flat_map(|game| &game.index.layers) {
            for row in layer.visible.iter() {
                cards += 1.0;
                layer.segment().profiles.of(row).features.iter().for_each(|&it| *weights.entry(it).or_default() += 1.0);
            }
        }
        weights.values_mut().for_each(|having| *having = (cards / *having).ln_1p());
        weights
    }
}

/// What a card shares with another, as a sentence.
fn likeness(game: &Vocabulary, card: &dyn Searchable, other: &Profile) -> String {
    // Each verb is told once, by the deed that agrees furthest. Effects come first.
    let mut clauses: IndexMap<(Part, &str), String> = IndexMap::new();
    let agreement = |deed: &Deed| [Feature::aimed(deed), Feature::sort(deed)].map(|feature| other.has(feature));
    let phrase = |deed| effect_phrase(game, deed, other.has(Feature::aimed(deed)), other.has(Feature::sort(deed)));
    let when = |trigger| trigger_phrase(game, trigger, other.has(Feature::aimed(trigger)));
    let abilities = || outlines(card).filter(|outline| outline.keyword.is_none());
    for part in [Part::Effect, Part::Cost, Part::Trigger, Part::Granted] {
        let all = abilities().flat_map(|outline| deeds(outline, part).map(move |deed| (outline, deed)));
        let mut shared: Vec<_> = all.filter(|(_, deed)| other.has(Feature::Verb(part, gist(deed)))).collect();
        shared.sort_by_key(|(_, deed)| std::cmp::Reverse(agreement(deed)));
        for (outline, deed) in shared {
            if clauses.contains_key(&(part, gist(deed))) {
                continue;
            }
            let trigger = deeds(outline, Part::Trigger).find(|trigger| other.has(Feature::reaction(trigger, deed)));
            let clause = match (part, trigger) {
                (Part::Effect, Some(trigger)) => {
                    clauses.insert((Part::Trigger, gist(trigger)), String::new());
                    format!("can {} {}", phrase(deed), when(trigger))
                }
                (Part::Effect, None) => format!("can {}", phrase(deed)),
                (Part::Cost, _) => format!("has you {} as a cost", phrase(deed)),
                (Part::Trigger, _) => format!("does something {}", when(deed)),
                (Part::Granted, _) => format!("gives an ability that can {}", phrase(deed)),
            };
            clauses.insert((part, gist(deed)), clause);
        }
    }
    let mut clauses: IndexSet<String> = clauses.into_values().filter(|clause| !clause.is_empty()).collect();
    for Outline { keyword, behaviour, gap, .. } in outlines(card) {
        if let Some(keyword) = keyword {
            clauses.extend(other.has(Feature::Keyword(&keyword.name)).then(|| format!("has {}", keyword.name)));
            continue;
        }
        let conditions = behaviour.conditions.iter().filter(|it| other.has(Feature::Condition(it)));
        clauses.extend(conditions.map(|it| format!("has the condition “{}”", game.spelled(Aspect::If, it))));
        let named = behaviour.does.iter().filter(|it| gap.is_some() && other.has(Feature::Verb(Part::Effect, it)));
        clauses.extend(named.map(|verb| format!("can {}", game.spelled(Aspect::Does, verb))));
    }
    clauses.truncate(MOST_CLAUSES);
    format!("Each {}.", list(&Vec::from_iter(clauses), "and"))
}
