//! Choices that differ only in name, of which one stands for the rest.

use std::cell::OnceCell;
use std::hash::BuildHasher;

use cardwright_lang::ir::{Cond, Node, Set, Test};
use cardwright_lang::word::Word;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::goal::Goal;
use super::keys::Keys;
use crate::game::Game;
use crate::machine::Machine;
use crate::machine::play::actions::Candidate;
use crate::query::held::referee::{Referee, Step};
use crate::state::{ObjectId, Reachable};

/// With fewer answers, trying each is quicker than looking through the cards.
const FEWEST_WORDS: usize = 12;

/// Whether an action's card has a twin in its pile, whose actions come to the same.
pub(super) fn has_elder_twin(m: &Machine, candidate: &Candidate, keys: &Keys, goal: &Goal) -> bool {
    let state = &m.state;
    let Some(own) = candidate.object.filter(|&id| keys.ignored.leaves_unordered(&state[id])) else { return false };
    let is_elder = |&id: &ObjectId| state[id].handle < state[own].handle && state[id].is_twin_of(&state[own]);
    let mut elders = state.pile(state[own].zone).iter().copied().filter(is_elder).peekable();
    if elders.peek().is_none() {
        return false;
    }
    let mentions = keys.mentions(m);
    let is_nameless = |id: ObjectId| {
        let mut mentioned = mentions.iter().filter_map(|&(thing, _)| state.object_of(thing));
        !goal.names(&m.narrator().id(id)) && mentioned.all(|other| other.handle != state[id].handle)
    };
    is_nameless(own) && elders.any(is_nameless)
}

/// For each subtype, a hash of the places at which cards and rules name it. Those with the same places are alike to them.
#[derive(Default)]
pub(super) struct Subtypes(OnceCell<FxHashMap<Word, u64>>);

impl Subtypes {
    /// Keeps one of each kind among the answers to a decision between subtypes.
    pub fn thin(&self, referee: &Referee, keys: &Keys, steps: &mut Vec<Step>) {
        let Some(pending) = referee.pending().filter(|it| it.decision.words.len() >= FEWEST_WORDS) else { return };
        let mut places = self.0.get_or_init(|| places_in(&referee.game)).clone();
        for (thing, place) in keys.mentions(&referee.game.machine) {
            thing.word().into_iter().for_each(|word| add(&mut places, word, place));
        }
        for word in pending.answers.iter().filter_map(|answer| answer.word.as_ref()) {
            places.remove(&Word::of(word));
        }
        let mut seen = FxHashSet::default();
        steps.retain(|step| match step {
            &Step::Answer(nth) => places.get(&Word::of(&pending.decision.words[nth])).is_none_or(|&it| seen.insert(it)),
            _ => true,
        });
    }
}

fn add(places: &mut FxHashMap<Word, u64>, word: Word, place: usize) {
    places.entry(word).and_modify(|all| *all = FxBuildHasher.hash_one((*all, place)));
}

fn places_in(game: &Game) -> FxHashMap<Word, u64> {
    let Some(Reachable { cards, trees }) = game.reachable() else { return FxHashMap::default() };
    let (m, mut place) = (&game.machine, 0);
    let mut places = m.rules.subtypes.iter().flat_map(|(_, all)| all).map(|name| (Word::of(name), 0)).collect();
    let mut together = |words: &[Word]| {
        place += 1;
        words.iter().for_each(|&word| add(&mut places, word, place));
    };
    for traits in cards.iter().flat_map(|card| &card.card.faces).map(|face| &face.traits) {
        traits.words.iter().map(|&(_, word)| word).chain([traits.name]).for_each(|word| together(&[word]));
    }
    m.procedures.subtype_abilities.iter().for_each(|&(word, _)| together(&[word]));
    for tree in trees {
        tree.for_each(|node| match node {
            // Either end of a list can be picked out.
            Node::Set(Set::Words(words)) if !words.is_empty() => {
                [&words[..], &words[..1], &words[words.len() - 1..]].into_iter().for_each(&mut together)
            }
            Node::Cond(Cond::Test(_, Test::Word(_, word))) => together(&[*word]),
            _ => {}
        });
    }
    places
}
