//! Cards that behave like a card, and cards that combine with it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use cardwright_lang::names::squash;
use cardwright_lang::{Outline, Use};
use indexmap::IndexSet;

use crate::bits::{Bits, Row};
use crate::results::{Found, Results};
use crate::searchable::{Searchable, outlines};
use crate::segment::Aspect;
use crate::suggest::play_rank;
use crate::vocabulary::{Cause, Vocabulary};

/// A trigger that watches only its own card fires once, so it makes a weaker partner.
const OWN_TRIGGER: f64 = 0.5;

pub struct Related<C> {
    pub card: Arc<C>,
    /// Higher is closer. Scores compare within one answer only.
    pub score: f64,
    pub reason: String,
}

/// One thing that a card's abilities have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Feature<'a> {
    /// One ability has this trigger and this effect.
    Reaction(&'a str, &'a str),
    Word(Aspect, &'a str),
}

/// One card's effect sets off another's trigger.
struct Link<'a> {
    effect: &'a str,
    trigger: &'a str,
    strength: f64,
}

impl<C: Searchable> Results<C> {
    /// The `first` of these results that share most with `card`'s abilities; what is rare counts for more.
    pub fn similar_to(&self, card: &C, first: usize) -> Vec<Related<C>> {
        let own = features(card);
        let words = own.iter().filter_map(|feature| match *feature {
            Feature::Word(aspect, word) => Some((aspect, word)),
            Feature::Reaction(..) => None,
        });
        let mut rarity = Rarity { results: self, known: HashMap::new() };
        let own_weight: f64 = own.iter().map(|&feature| rarity.of_feature(feature)).sum();
        let score = |_: &Vocabulary, other: &C| {
            let (mut shared, mut all) = (0.0, own_weight);
            for feature in features(other) {
                *(if own.contains(&feature) { &mut shared } else { &mut all }) += rarity.of_feature(feature);
            }
            // Among cards that do the same, those of the same type and cost come first.
            let (face, other_face) = (&card.card().faces[0], &other.card().faces[0]);
            let alike = u8::from(face.types == other_face.types) * 2 + u8::from(face.cost == other_face.cost);
            shared / all * (0.94 + 0.02 * f64::from(alike))
        };
        let reason = |game: &Vocabulary, other: &C| likeness(game, card, other);
        self.best(card, &words.collect::<Vec<_>>(), first, score, reason)
    }

    /// The `first` of these results that listen for what `card` does, or do what it listens for.
    pub fn partners_of(&self, card: &C, first: usize) -> Vec<Related<C>> {
        let has =
            |aspect: Aspect, word: &str| outlines(card).any(|outline| aspect.of(outline).iter().any(|own| own == word));
        let mut words = Vec::new();
        for Cause { effect, trigger, .. } in self.games.iter().flat_map(|game| &game.index.vocabulary.causes) {
            words.extend(has(Aspect::Does, effect).then_some((Aspect::When, trigger.as_str())));
            words.extend(has(Aspect::When, trigger).then_some((Aspect::Does, effect.as_str())));
        }
        let score = |game: &Vocabulary, other: &C| {
            links(game, card, other).chain(links(game, other, card)).map(|link| link.strength).sum()
        };
        let reason = |game: &Vocabulary, other: &C| {
            let sentences = [(card, other), (other, card)].into_iter().flat_map(|(doer, listener)| {
                let (name, other_name) = (&doer.card().name, &listener.card().name);
                links(game, doer, listener).map(move |Link { effect, trigger, .. }| {
                    format!(
                        "{name} can {}, and {other_name} is triggered by {}",
                        game.spelled(Aspect::Does, effect),
                        game.spelled(Aspect::When, trigger)
                    )
                })
            });
            sentences.collect::<Vec<_>>().join("; ")
        };
        self.best(card, &words, first, score, reason)
    }

    /// Scores the results that have any of `words`. Of equals, the more played comes first.
    fn best(
        &self,
        card: &C,
        words: &[(Aspect, &str)],
        first: usize,
        mut score: impl FnMut(&Vocabulary, &C) -> f64,
        reason: impl Fn(&Vocabulary, &C) -> String,
    ) -> Vec<Related<C>> {
        let mut scored = Vec::new();
        for game in &self.games {
            for (layer, rows) in game.layers() {
                let abilities = &layer.segment().abilities;
                let having =
                    |&(aspect, word): &(Aspect, &str)| abilities.words(aspect).rows(&squash(word), &abilities.all());
                let any = words.iter().map(having).fold(abilities.all().emptied(), |any: Bits, rows| any.or(&rows));
                let others = abilities.owners_of(&any, rows).filter(|row: Row| layer.card(row).key() != card.key());
                for row in others.iter() {
                    let (other, vocabulary) = (layer.card(row), &*game.index.vocabulary);
                    scored.push((score(vocabulary, other), play_rank(layer.segment(), row), other, vocabulary));
                }
            }
        }
        scored.retain(|&(score, ..)| score > 0.0);
        scored.sort_by(|a, b| b.0.total_cmp(&a.0).then_with(|| (a.1, a.2.key()).cmp(&(b.1, b.2.key()))));
        let related = scored.into_iter().take(first);
        related
            .map(|(score, _, other, game)| Related { card: other.clone(), score, reason: reason(game, other) })
            .collect()
    }
}

fn features(card: &dyn Searchable) -> BTreeSet<Feature<'_>> {
    let mut features = BTreeSet::new();
    for outline in outlines(card) {
        // A keyword is one thing, however much its definition holds.
        let aspects = if outline.keyword.is_some() { &[Aspect::Keyword][..] } else { &Aspect::ALL };
        for &aspect in aspects {
            features.extend(aspect.of(outline).iter().map(|word| Feature::Word(aspect, word)));
        }
        for trigger in outline.behaviour.when.iter().filter(|_| outline.keyword.is_none()) {
            features.extend(outline.behaviour.does.iter().map(|effect| Feature::Reaction(trigger, effect)));
        }
    }
    features
}

/// What two cards share, in the words in which the first is written.
fn likeness(game: &Vocabulary, card: &dyn Searchable, other: &dyn Searchable) -> String {
    let theirs = features(other);
    let mut clauses: Vec<String> = Vec::new();
    for outline in outlines(card) {
        let shared = |aspect: Aspect, written: &[Use]| {
            let mut words: Vec<&String> =
                aspect.of(outline).iter().filter(|word| theirs.contains(&Feature::Word(aspect, word))).collect();
            if let Some(at) = words.iter().position(|&word| written.iter().any(|used| squash(&used.name) == *word)) {
                words.swap(0, at);
            }
            words.first().copied()
        };
        let (trigger, effect) = (shared(Aspect::When, &outline.triggers), shared(Aspect::Does, &outline.effects));
        match (shared(Aspect::Keyword, &[]), trigger, effect) {
            (Some(keyword), ..) => clauses.push(format!("have {keyword}")),
            _ if outline.keyword.is_some() => {}
            (_, Some(trigger), Some(effect)) if theirs.contains(&Feature::Reaction(trigger, effect)) => {
                clauses.push(format!(
                    "can {} when triggered by {}",
                    game.spelled(Aspect::Does, effect),
                    game.spelled(Aspect::When, trigger)
                ));
            }
            _ => {
                clauses
                    .extend(trigger.map(|trigger| format!("are triggered by {}", game.spelled(Aspect::When, trigger))));
                clauses.extend(effect.map(|effect| format!("can {}", game.spelled(Aspect::Does, effect))));
            }
        }
        clauses.extend(
            shared(Aspect::If, &outline.conditions)
                .map(|condition| format!("have the condition {}", game.spelled(Aspect::If, condition))),
        );
    }
    let distinct: IndexSet<String> = clauses.into_iter().collect();
    format!("both {}", Vec::from_iter(distinct).join(", and "))
}

fn links<'a>(
    game: &'a Vocabulary,
    doer: &'a dyn Searchable,
    listener: &'a dyn Searchable,
) -> impl Iterator<Item = Link<'a>> {
    game.causes.iter().filter_map(move |Cause { effect, trigger, reaches_own }| {
        outlines(doer).find(|outline| outline.behaviour.does.iter().any(|word| word == effect))?;
        let listening = outlines(listener).filter(|outline| outline.behaviour.when.iter().any(|word| word == trigger));
        let strength = |outline: &Outline| {
            if outline.behaviour.watches_others { Some(1.0) } else { reaches_own.then_some(OWN_TRIGGER) }
        };
        Some(Link { effect, trigger, strength: listening.filter_map(strength).reduce(f64::max)? })
    })
}

/// How seldom the games' abilities have a word.
struct Rarity<'a, C> {
    results: &'a Results<C>,
    known: HashMap<Aspect, HashMap<String, f64>>,
}

impl<C: Searchable> Rarity<'_, C> {
    fn of_feature(&mut self, feature: Feature<'_>) -> f64 {
        match feature {
            Feature::Word(aspect, word) => self.of_word(aspect, word),
            Feature::Reaction(trigger, effect) => {
                self.of_word(Aspect::When, trigger).min(self.of_word(Aspect::Does, effect))
            }
        }
    }

    fn of_word(&mut self, aspect: Aspect, word: &str) -> f64 {
        let known = self.known.entry(aspect).or_default();
        if let Some(&rarity) = known.get(word) {
            return rarity;
        }
        let (mut having, mut all) = (1, 1);
        for (layer, _) in self.results.games.iter().flat_map(Found::layers) {
            let abilities = &layer.segment().abilities;
            let is_visible = |ability: &Row| layer.visible.contains(abilities.owners[*ability as usize]);
            having += abilities.words(aspect).rows(&squash(word), &abilities.all()).iter().filter(is_visible).count();
            all += abilities.owners.len() - layer.gone().iter().map(|row| abilities.count_of(row)).sum::<usize>();
        }
        *known.entry(word.to_owned()).or_insert((all as f64 / having as f64).ln_1p())
    }
}
