//! Cards whose triggers a card sets off, and cards that set off its own. The index only says which are worth trying.

use std::ops::ControlFlow;

use cardwright_lang::deeds::{Deed, Part};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Related;
use crate::bits::Row;
use crate::fields::Aspect;
use crate::index::Layer;
use crate::results::Results;
use crate::searchable::{Searchable, outlines};
use crate::suggest::play_rank;
use crate::vocabulary::Vocabulary;

/// Cards with the same deed mostly fare alike, so a deed is given up after this many more failures than successes.
const PATIENCE_WITH_THEIRS: i32 = 2;
const PATIENCE_WITH_OWN: i32 = 24;

/// What knows the game's rules, and can play its cards.
pub trait Prover<C> {
    type Proof;

    /// Whether the game's events may lead from this effect or cost to the event that the trigger waits for.
    fn may_lead(&mut self, effect: &Deed, trigger: &Deed) -> bool;

    /// That `doer` sets off a trigger of `listener`, with that in words. It breaks once it has no work left.
    fn prove(&mut self, doer: &C, listener: &C) -> ControlFlow<(), Option<(String, Self::Proof)>>;
}

/// A card that may be a partner, by a deed of each.
struct Lead<'a, C> {
    score: f64,
    rank: u32,
    layer: &'a Layer<C>,
    row: Row,
    own: &'a Deed,
    theirs: &'a Deed,
}

impl<C: Searchable> Results<C> {
    /// The `first` of these results that are proved to be partners of `card`. A card with a gap has none and is none,
    /// since what is not known of it could stand in the way.
    pub fn partners_of<P: Prover<C>>(&self, card: &C, first: usize, prover: &mut P) -> Vec<(Related<C>, P::Proof)> {
        let (mut found, mut tried) = (Vec::<(Related<C>, P::Proof)>::new(), FxHashSet::default());
        let (mut own_luck, mut their_luck) = (FxHashMap::<&Deed, i32>::default(), FxHashMap::<&Deed, i32>::default());
        for Lead { score, layer, row, own, theirs, .. } in self.leads(card, prover) {
            let (own_luck, their_luck) = (own_luck.entry(own).or_default(), their_luck.entry(theirs).or_default());
            if found.len() >= first {
                break;
            } else if *own_luck <= -PATIENCE_WITH_OWN || *their_luck <= -PATIENCE_WITH_THEIRS {
                continue;
            }
            let (other, listens) = (layer.card(row), own.part == Part::Trigger);
            let is_known = found.iter().any(|(partner, _)| partner.card.key() == other.key());
            if other.key() == card.key() || is_known || !tried.insert((other.key(), listens)) {
                continue;
            }
            let (doer, listener) = if listens { (&**other, card) } else { (card, &**other) };
            let ControlFlow::Continue(proof) = prover.prove(doer, listener) else { break };
            *their_luck += if proof.is_some() { 1 } else { -1 };
            *own_luck = if proof.is_some() { 0 } else { *own_luck - 1 };
            found.extend(proof.map(|(reason, proof)| (Related { card: other.clone(), score, reason }, proof)));
        }
        found
    }

    /// The likeliest first, and of equals the more played.
    fn leads<'a>(&'a self, card: &'a C, prover: &mut impl Prover<C>) -> Vec<Lead<'a, C>> {
        let own: Vec<&Deed> = outlines(card).flat_map(|outline| &outline.behaviour.deeds).collect();
        let own_types = &card.card().faces[0].types;
        let mut leads = Vec::new();
        for game in self.games.iter().filter(|_| card.playable()) {
            let words = &*game.index.vocabulary;
            // A trigger that watches its own card needs an effect that can be aimed at such a card.
            let can_reach_it = |effect: &Deed| {
                let mut types = words.types_of(effect).peekable();
                types.peek().is_none() || types.any(|name| own_types.iter().any(|own| own.eq_ignore_ascii_case(name)))
            };
            for (layer, rows) in game.layers() {
                let segment = layer.segment();
                let rows = rows.clone().without(&segment.incomplete);
                let keywords = segment.abilities.words(Aspect::Keyword).rows_with_any(&segment.abilities.all());
                for (theirs, abilities) in segment.deeds.iter() {
                    let scored = own.iter().filter_map(|&own| {
                        let (effect, trigger) = match (own.part, theirs.part) {
                            (Part::Effect | Part::Cost, Part::Trigger) => (own, theirs),
                            (Part::Trigger, Part::Effect | Part::Cost)
                                if !own.is_about("self") || can_reach_it(theirs) =>
                            {
                                (theirs, own)
                            }
                            _ => return None,
                        };
                        prover.may_lead(effect, trigger).then(|| fit(words, effect, trigger))?.map(|score| (score, own))
                    });
                    let Some((score, own)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
                    abilities.for_each(|ability| {
                        let row = segment.abilities.owners[ability as usize];
                        // Many cards have a keyword, and few are played for it.
                        let score = if keywords.contains(ability) { score / 2.0 } else { score };
                        let lead = || Lead { score, rank: play_rank(segment, row), layer, row, own, theirs };
                        leads.extend(rows.contains(row).then(lead));
                    });
                }
            }
        }
        leads.sort_by(|a, b| {
            let names = || a.layer.segment().names.full(a.row).cmp(b.layer.segment().names.full(b.row));
            b.score.total_cmp(&a.score).then(a.rank.cmp(&b.rank)).then_with(names)
        });
        leads
    }
}

/// How well an effect's object suits a trigger, from 0 to 1. `None` if it cannot.
fn fit(game: &Vocabulary, effect: &Deed, trigger: &Deed) -> Option<f64> {
    let may_meet =
        |a: &str, b: &str| a.is_empty() || b.is_empty() || a.split(' ').any(|it| b.split(' ').any(|word| word == it));
    let is_own = trigger.is_about("self") || trigger.is_about("host");
    // A tag marks how the game's own rules bring an event about, as in combat.
    if !trigger.kind.is_empty() || !may_meet(&effect.from, &trigger.from) {
        return None;
    }
    // What an effect does comes from its own card, and not from the one that listens.
    if trigger.is_about("source") {
        return (!is_own && effect.verb() == trigger.verb()).then_some(0.6);
    }
    let (aimed_at, watched): (Vec<_>, Vec<_>) = (game.types_of(effect).collect(), game.types_of(trigger).collect());
    let types_meet =
        aimed_at.is_empty() || matches!(watched[..], [] | ["player"]) || aimed_at.iter().any(|it| watched.contains(it));
    let sides_meet = ["your", "enemy"].iter().any(|side| effect.is_about(side) && trigger.is_about(side));
    let misses_it = is_own && (effect.is_about("self") || effect.has_verb("create") || aimed_at == ["player"]);
    let doubts = [
        // It happens once to a card, where a trigger that watches others goes on.
        (is_own || effect.is_about("self"), 0.7),
        // It takes aiming at one's own side what is meant for the other.
        (effect.is_about("enemy") && !trigger.is_about("enemy"), 0.8),
        (effect.has_verb("damage") && effect.verb() != trigger.verb(), 0.5),
        // A cost is met as often as its player likes.
        (effect.part != Part::Cost, 0.95),
        (trigger.is_about("limited") || effect.is_about("limited"), 0.9),
    ];
    let score = doubts.into_iter().filter_map(|(holds, share)| holds.then_some(share)).product();
    (types_meet && sides_meet && !misses_it).then_some(score)
}
