//! How decisions are answered in a goldfish game.

use std::cmp::Reverse;

use cardwright_engine::{Answer, Decision, DecisionKind, GameObject, State};

use super::seat::{Own, Seat};

/// A hand with more lands than this gives up a land before a spell.
const LANDS_TO_HOLD: usize = 3;

/// The least that can be answered.
pub(super) fn grudging(decision: &Decision) -> Answer {
    let mut answer = Answer::default();
    (answer.player, answer.decision) = (decision.player.clone(), Some(decision.index));
    match decision.kind {
        DecisionKind::Objects => {
            answer.objects = Some(decision.objects.iter().take(fewest(decision)).cloned().collect())
        }
        DecisionKind::Accept => answer.accept = Some(false),
        DecisionKind::Option => answer.option = decision.options.first().map(|option| option.index as i32),
        DecisionKind::Number => answer.number = Some(decision.min),
        DecisionKind::Word => answer.word = decision.words.first().cloned(),
        _ => answer.position = decision.positions.first().copied(),
    }
    answer
}

fn fewest(decision: &Decision) -> usize {
    if decision.optional { 0 } else { decision.min as usize }
}

/// The opening hands, as far as they have been decided.
#[derive(Default)]
pub(super) struct Opening {
    pub mulligans: usize,
    is_kept: bool,
}

impl Seat<'_> {
    /// During the game's set-up, where a yes or no that no card asks is whether to keep a hand.
    pub fn opening_answer(&self, state: &State, decision: &Decision, opening: &mut Opening) -> Answer {
        let (mut answer, is_mine) = (grudging(decision), decision.player == self.id);
        let is_of_the_rules = !state.objects.iter().any(|object| object.id == *decision.source);
        match decision.kind {
            DecisionKind::Accept if is_of_the_rules && !is_mine => answer.accept = Some(true),
            _ if !is_mine => {}
            DecisionKind::Accept if is_of_the_rules => {
                let lands = self.in_hand(state).filter(|(_, piece)| piece.is_land).count();
                opening.is_kept = opening.mulligans >= self.habits.mulligans
                    || self.habits.keep.is_none_or(|(least, most)| (least..=most).contains(&lands));
                opening.mulligans += usize::from(!opening.is_kept);
                answer.accept = Some(opening.is_kept);
            }
            DecisionKind::Accept => answer.accept = Some(opening.is_kept),
            DecisionKind::Objects if is_of_the_rules && decision.optional => {
                let mut cards = self.offered(state, decision);
                cards.retain(|(object, _)| object.zone == self.hand && self.unwanted.contains(object.card.as_str()));
                cards.sort_by_key(|(_, piece)| Reverse(piece.cost));
                cards.truncate(decision.max as usize);
                if !cards.is_empty() && cards.len() >= decision.min as usize {
                    opening.mulligans += 1;
                    answer.objects = Some(cards.iter().map(|(object, _)| object.id.to_string()).collect());
                }
            }
            _ => return self.answer(state, decision),
        }
        answer
    }

    /// The player's own answer. They do what they may, look for the lands that they lack, and give up what they can spare.
    pub fn answer(&self, state: &State, decision: &Decision) -> Answer {
        let mut answer = grudging(decision);
        match decision.kind {
            DecisionKind::Accept => answer.accept = Some(true),
            DecisionKind::Objects => answer.objects = Some(self.objects(state, decision)),
            DecisionKind::Word => {
                let use_of = |word: &&String| {
                    let pool = self.pieces.pools.iter().position(|pool| pool.eq_ignore_ascii_case(word));
                    pool.map(|pool| self.use_of(state, 1 << pool))
                };
                answer.word = decision.words.iter().rev().max_by_key(use_of).cloned();
            }
            _ => {}
        }
        answer
    }

    fn offered<'s>(&'s self, state: &'s State, decision: &Decision) -> Vec<Own<'s>> {
        let is_offered =
            |it: &&GameObject| it.controller == *self.id && decision.objects.iter().any(|id| it.id == **id);
        state.objects.iter().filter(is_offered).filter_map(|it| Some((it, self.pieces.get(&it.card)?))).collect()
    }

    fn objects(&self, state: &State, decision: &Decision) -> Vec<String> {
        let mut own = self.offered(state, decision);
        let are_all = |own: &[Own<'_>], test: &dyn Fn(&Own<'_>) -> bool| !own.is_empty() && own.iter().all(test);
        let is_in_hand = are_all(&own, &|(object, _)| object.zone == self.hand);
        // A choice of nothing but lands in hand that may be declined is mostly one of a land to put into play.
        let count = if are_all(&own, &|(object, _)| self.is_deck(&object.zone))
            || (is_in_hand && decision.optional && are_all(&own, &|(_, piece)| piece.is_land))
        {
            own.sort_by_cached_key(|(_, piece)| Reverse((piece.makes_mana, self.use_of(state, piece.makes))));
            decision.max as usize
        } else if is_in_hand {
            own = self.by_least_wanted(state, own);
            fewest(decision)
        } else {
            own.sort_by_key(|(object, piece)| (piece.makes_mana, !object.tapped));
            fewest(decision)
        };
        let is_own = |id: &&String| own.iter().any(|(object, _)| object.id == ***id);
        let others = decision.objects.iter().filter(|id| !is_own(id)).cloned();
        others.chain(own.iter().map(|(object, _)| object.id.to_string())).take(count).collect()
    }

    fn by_least_wanted<'s>(&self, state: &State, cards: Vec<Own<'s>>) -> Vec<Own<'s>> {
        let (mut lands, mut spells): (Vec<_>, Vec<_>) = cards.into_iter().partition(|(_, piece)| piece.is_land);
        lands.sort_by_cached_key(|(_, piece)| self.use_of(state, piece.makes | piece.finds));
        spells.sort_by_key(|(_, piece)| Reverse(piece.cost));
        let held = lands.split_off(lands.len().saturating_sub(LANDS_TO_HOLD));
        [lands, spells, held].concat()
    }
}
