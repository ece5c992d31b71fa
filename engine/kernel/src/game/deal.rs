//! Dealing the hidden cards again, in agreement with what one player has seen.
//!
//! Every mix in the players' memory is made again, oldest first, among the cards that the player has not seen since.
//! So the game comes out as it could have, and a card that the player has followed stays where it is.

use crate::machine::steps::masks;
use crate::machine::{Flow, Machine, traits};
use crate::scenario::Deal;
use crate::state::{Dice, Disguise, HandleId, Memory, ObjectId, Sightings, State};
use crate::trace::Narrator;

const MOST_TRIES: usize = 32;

pub(crate) fn deal(m: &mut Machine, deal: &Deal) -> Flow {
    if let Some(player) = deal.seen_by.as_ref().and_then(|id| m.state.find(id)) {
        let memory = m.state.derived().sightings.memory().cloned().unwrap_or_default();
        m.spend(
            m.state.handles().len() * (1 + deal.keep.len()) + memory.mixes.iter().map(|mix| mix.len()).sum::<usize>(),
        )?;
        let (cards, mixed) = mix_again(m, &memory, player, deal);
        let ids = keeping_disguised_ids(&memory, &cards);
        let real: Vec<_> = cards.iter().map(|&card| masks::real_card(m, card)).collect();
        let places: Vec<_> = m.state.handles().iter().map(|handle| handle.current).collect();
        let mut after = renamed(&mixed, &ids);
        for (place, card) in (0..).map(HandleId::new).zip(real).filter(|&(place, _)| place != cards[place]) {
            match memory.disguise(place) {
                Some(disguise) => masks::substitute(m, place, disguise, card)?,
                None => m.state.substitute(places[place], ids[cards[place]], card),
            }
            for (mask, _) in after.masks.iter_mut().zip(&memory.masks).filter(|(_, old)| old.handle == place) {
                mask.handle = ids[cards[place]];
                mask.disguise = mask.disguise.map(|disguise| Disguise { card: card.id, ..disguise });
            }
        }
        *m.state.edit_derived().sightings.edit_memory() = after;
    }
    if !deal.keep_dice {
        m.state.dice.stir(deal.seed);
    }
    traits::sync(m)
}

/// For each card, the one that takes its place; and the memory as it would then be.
fn mix_again(m: &Machine, memory: &Memory, player: ObjectId, deal: &Deal) -> (Vec<HandleId>, Memory) {
    let (state, card) = (&m.state, |handle| masks::real_card(m, handle).id);
    let places = unseen_places(state, memory, player, &deal.keep);
    let mut cards: Vec<HandleId> = (0..places.len()).map(HandleId::new).collect();
    let (mut dice, mut after) = (Dice::new(deal.seed.cast_unsigned(), Dice::DEALS), memory.clone());
    for (index, mix) in memory.mixes.iter().enumerate() {
        after.mixes[index] = mix.iter().map(|&place| cards[place]).collect();
        let is_free = |&place: &HandleId| places[place].is_some() && memory.last_seen(player, place) <= index;
        let mut free: Vec<HandleId> = mix.iter().copied().filter(is_free).collect();
        let mut drawn: Vec<HandleId> = free.iter().map(|&place| cards[place]).collect();
        // Both are put in an order that owes nothing to where the cards really are.
        free.sort_by_key(|&place| (memory.mask(place).is_none(), places[place]));
        drawn.sort_by_key(|&handle| (card(handle).card, handle));
        let masks: Vec<_> = free.iter().map_while(|&place| memory.mask(place)).collect();
        let fit_masks = |drawn: &mut [HandleId]| {
            masks.iter().enumerate().all(|(at, mask)| {
                let found = drawn[at..].iter().position(|&handle| mask.could_be.contains(&card(handle)));
                found.inspect(|found| drawn.swap(at, at + found)).is_some()
            })
        };
        // One mask may take the only card that fits another.
        let is_dealt = (0..MOST_TRIES).any(|_| {
            dice.draw(&mut drawn, usize::MAX);
            fit_masks(&mut drawn)
        });
        if is_dealt {
            free.into_iter().zip(drawn).for_each(|(place, card)| cards[place] = card);
        }
    }
    // The other players know places, and so now know the cards that are there.
    for other in state.seats().filter(|&other| other != player) {
        for (place, &card) in (0..).map(HandleId::new).zip(&cards) {
            after.set_last_seen(other, card, memory.last_seen(other, place));
        }
    }
    (cards, after)
}

/// For each card, its id from now on. Everyone has seen the id of a disguise, so that goes to the card that is now under it.
fn keeping_disguised_ids(memory: &Memory, cards: &[HandleId]) -> Vec<HandleId> {
    let mut ids: Vec<HandleId> = (0..cards.len()).map(HandleId::new).collect();
    for place in memory.masks.iter().filter(|mask| mask.disguise.is_some()).map(|mask| mask.handle) {
        if let Some(holder) = ids.iter().position(|&id| id == place) {
            ids.swap(holder, cards[place].index());
        }
    }
    ids
}

fn renamed(memory: &Memory, ids: &[HandleId]) -> Memory {
    let mut after = memory.clone();
    let changed = || (0..).map(HandleId::new).zip(ids).filter(|&(old, &new)| old != new);
    if changed().next().is_some() {
        after.mixes = memory.mixes.iter().map(|mix| mix.iter().map(|&card| ids[card]).collect()).collect();
    }
    for player in (0..memory.seen.len()).map(ObjectId::new) {
        changed().for_each(|(old, &new)| after.set_last_seen(player, new, memory.last_seen(player, old)));
    }
    after
}

/// For each card that the player cannot see, its rank among them by zone, owner and place.
fn unseen_places(state: &State, memory: &Memory, player: ObjectId, kept: &[String]) -> Vec<Option<usize>> {
    let words = Narrator { viewer: Some(player), moment: Some(Sightings::NOW), ..Narrator::of(state) };
    let mut unseen: Vec<ObjectId> = state.zones().iter().flat_map(|zone| &zone.pile).copied().collect();
    unseen.retain(|&id| (words.is_hidden(id) || memory.deceives(player, state[id].handle)) && !state[id].token);
    unseen.sort_by_key(|&id| (state[id].zone, state[id].owner));
    let mut places = vec![None; state.handles().len()];
    unseen.iter().enumerate().for_each(|(rank, &id)| places[state[id].handle] = Some(rank));
    kept.iter().filter_map(|id| state.find(id)).for_each(|id| places[state[id].handle] = None);
    places
}
