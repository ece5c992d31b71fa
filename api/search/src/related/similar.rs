//! Cards whose abilities have most in common with a card's.

use cardwright_lang::Outline;
use cardwright_lang::deeds::{Deed, Part};
use cardwright_lang::names::spaced;
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::Related;
use super::wording::{effect_phrase, list, trigger_phrase};
use crate::fields::Aspect;
use crate::profiles::{Feature, Profile, deeds, gist};
use crate::results::Results;
use crate::searchable::{Searchable, outlines};
use crate::suggest::play_rank;
use crate::vocabulary::Vocabulary;

const MOST_CLAUSES: usize = 3;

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
                (Part::Cost, _) => format!("can {} as a cost", phrase(deed)),
                (Part::Trigger, _) => format!("does something {}", when(deed)),
                (Part::Granted, _) => format!("gives an ability that can {}", phrase(deed)),
            };
            clauses.insert((part, gist(deed)), clause);
        }
    }
    let mut clauses: IndexSet<String> = clauses.into_values().filter(|clause| !clause.is_empty()).collect();
    for Outline { keyword, behaviour, gap, .. } in outlines(card) {
        if let Some(keyword) = keyword {
            clauses
                .extend(other.has(Feature::Keyword(&keyword.name)).then(|| format!("has {}", spaced(&keyword.name))));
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
