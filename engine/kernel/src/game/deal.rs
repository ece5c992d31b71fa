//! Dealing the hidden cards again, in agreement with what one player has seen.
//!
//! Every mix in the players' memory is made again, oldest first, among the cards that the player has not seen since.
//! So the game comes out as it could have, and a card that the player has followed stays where it is.

use cardwright_lang::ir::AbilityKind;
use cardwright_lang::rules::Visibility;

use crate::machine::{Flow, Machine, traits};
use crate::scenario::Deal;
use crate::state::{CardRef, Dice, HandleId, Memory, ObjectId, Sightings, State};
use crate::trace::Narrator;

pub(crate) fn deal(m: &mut Machine, deal: &Deal) -> Flow {
    if let Some(player) = deal.seen_by.as_ref().and_then(|id| m.state.find(id)) {
        let memory = m.state.derived().sightings.memory().cloned().unwrap_or_default();
        m.spend(
            m.state.handles().len() * (1 + deal.keep.len()) + memory.mixes.iter().map(|mix| mix.len()).sum::<usize>(),
        )?;
        let (cards, memory) = mix_again(&m.state, &memory, player, deal);
        let current = |handle: HandleId| m.state.handles()[handle].current;
        let moved = (0..).map(HandleId::new).zip(cards).filter(|(place, card)| place != card);
        let moved: Vec<_> = moved.map(|(place, card)| (current(place), card, m.state[current(card)].card)).collect();
        for (id, handle, card) in moved {
            m.state.substitute(id, handle, card);
        }
        *m.state.edit_derived().sightings.edit_memory() = memory;
    }
    if !deal.keep_dice {
        m.state.dice.stir(deal.seed);
    }
    traits::sync(m)
}

/// For each card, the one that takes its place; and the memory as it would then be.
fn mix_again(state: &State, memory: &Memory, player: ObjectId, deal: &Deal) -> (Vec<HandleId>, Memory) {
    let object = |handle: HandleId| &state[state.handles()[handle].current];
    let is_masked =
        |place| object(place).face_down && state.rules().zones[object(place).zone].visibility == Visibility::Everyone;
    let places = unseen_places(state, player, &deal.keep);
    let mut cards: Vec<HandleId> = (0..places.len()).map(HandleId::new).collect();
    let (mut dice, mut after) = (Dice::new(deal.seed.cast_unsigned(), Dice::DEALS), memory.clone());
    for (index, mix) in memory.mixes.iter().enumerate() {
        after.mixes[index] = mix.iter().map(|&place| cards[place]).collect();
        let is_free = |&place: &HandleId| places[place].is_some() && memory.last_seen(player, place) <= index;
        let mut free: Vec<HandleId> = mix.iter().copied().filter(is_free).collect();
        let mut drawn: Vec<HandleId> = free.iter().map(|&place| cards[place]).collect();
        // Both are put in an order that owes nothing to where the cards really are.
        free.sort_by_key(|&place| (!is_masked(place), places[place]));
        drawn.sort_by_key(|&card| (object(card).card.id.card, card));
        dice.draw(&mut drawn, usize::MAX);
        for (at, &place) in free.iter().enumerate().filter(|&(_, &place)| is_masked(place)) {
            let fits = |&card: &HandleId| has_keywords_of(object(card).card, object(place).card);
            let found = drawn[at..].iter().position(fits).unwrap_or(0);
            drawn.swap(at, at + found);
        }
        free.into_iter().zip(drawn).for_each(|(place, card)| cards[place] = card);
    }
    // The other players know places, and so now know the cards that are there.
    for other in state.seats().filter(|&other| other != player) {
        for (place, &card) in (0..).map(HandleId::new).zip(&cards) {
            after.set_last_seen(other, card, memory.last_seen(other, place));
        }
    }
    (cards, after)
}

/// For each card that the player cannot see, its rank among them by zone, owner and place.
fn unseen_places(state: &State, player: ObjectId, kept: &[String]) -> Vec<Option<usize>> {
    let words = Narrator { viewer: Some(player), moment: Some(Sightings::NOW), ..Narrator::of(state) };
    let mut unseen: Vec<ObjectId> = state.zones().iter().flat_map(|zone| &zone.pile).copied().collect();
    unseen.retain(|&id| words.is_hidden(id) && !state[id].token);
    unseen.sort_by_key(|&id| (state[id].zone, state[id].owner));
    let mut places = vec![None; state.handles().len()];
    unseen.iter().enumerate().for_each(|(rank, &id)| places[state[id].handle] = Some(rank));
    kept.iter().filter_map(|id| state.find(id)).for_each(|id| places[state[id].handle] = None);
    places
}

/// A keyword may be what let a card be played face down.
fn has_keywords_of(card: CardRef, model: CardRef) -> bool {
    model.face.abilities.iter().all(|ability| match ability.kind {
        AbilityKind::Keyword { word, .. } => card.face.abilities.iter().any(|own| own.is_keyword(word)),
        _ => true,
    })
}
