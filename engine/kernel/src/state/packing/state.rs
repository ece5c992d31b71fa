//! Packing the state and what it holds. A type with private fields is packed in its own file.

use std::sync::Arc;

use cardwright_lang::ir::Traits;
use cardwright_lang::word::Word;

use super::{Pack, Packer, Shared, Unpacker, packed};
use crate::state::{
    Agenda, AuraGroup, Borne, Context, Derived, Detail, Disguise, Earmark, Event, FaceId, Fate, Handle, HandleName,
    Hearers, Instance, InstanceId, Journal, Mask, Memory, Modifier, Object, ObjectId, Origin, Place, Planned, Rank,
    Roll, Schedule, Space, SpentTrigger, StackItem, Stage, State, Tally, Turn, Value, View, Zone,
};

impl<'a> Pack<'a> for State<'a> {
    fn pack(&self, to: &mut Packer<'a>) {
        to.look_among(self);
        to.put(&self.cards.rewordings.changes());
        self.pack_fields(to);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        let cards = from.sources.cards;
        let changes: Vec<(FaceId, Vec<[Word; 2]>)> = from.take()?;
        for (card, swaps) in &changes {
            cards.rewordings.get(cards.catalog.game(), cards.get(*card), swaps.clone());
        }
        // Their order numbers their tokens, and another game of the set-up may have made others first.
        let mut state = cards.rewordings.changes().starts_with(&changes).then(|| Self::unpack_fields(from))??;
        for id in (0..state.objects.items.len()).map(ObjectId::new) {
            let Object { notes, summary, .. } = &mut state.objects.items[id];
            notes.iter().filter(|(_, value)| !value.is_blank()).for_each(|(note, _)| summary.add_note(*note));
            state.summarise(id);
        }
        Some(state)
    }
}

macro_rules! state_fields {
    ($($field:ident),*) => {
        impl<'a> State<'a> {
            fn pack_fields(&self, to: &mut Packer<'a>) {
                $(to.put(&self.$field);)*
            }

            fn unpack_fields(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
                let (cards, journal) = (from.sources.cards, Journal::default());
                let game = cards.catalog.game();
                Some(Self { rules: &game.rules, procedures: &game.procedures, cards, journal, $($field: from.take()?),* })
            }
        }
    };
}
state_fields! {
    players, turn, schedule, objects, handles, zones, bearers, modifier_counts, events, history, agenda, earmarks, derived,
    checks_read, interest, concerned, concerns, tally, collect_at, dice
}

impl<'a> Pack<'a> for Agenda<'a> {
    fn pack(&self, to: &mut Packer<'a>) {
        let Self { unsettled, stack, resolving, spent_triggers, .. } = self;
        if !self.is_settled() {
            to.give_up();
        }
        to.put(unsettled);
        to.put(stack);
        to.put(resolving);
        to.put(spent_triggers);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        let (unsettled, stack, resolving, spent_triggers) = (from.take()?, from.take()?, from.take()?, from.take()?);
        Some(Self { unsettled, stack, resolving, spent_triggers, ..Self::default() })
    }
}

/// Each is packed where it is first met, and is a number from then on.
macro_rules! packed_once {
    ($($name:ident),*) => {$(
        impl<'a> Pack<'a> for Arc<$name<'a>> {
            fn pack(&self, to: &mut Packer<'a>) {
                let address = Self::as_ptr(self).addr();
                let known = to.shared.get(&address).copied();
                to.put(&known);
                if known.is_none() {
                    to.put(&**self);
                    to.shared.insert(address, to.shared.len());
                }
            }

            fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
                if let Some(known) = from.take::<Option<usize>>()? {
                    return if let Shared::$name(shared) = from.shared.get(known)? { Some(shared.clone()) } else { None };
                }
                let new = Self::new(from.take()?);
                from.shared.push(Shared::$name(new.clone()));
                Some(new)
            }
        }
    )*};
}
packed_once!(Modifier, View);

macro_rules! packed_as_copies {
    ($($name:ident),*) => {$(
        impl<'a> Pack<'a> for Arc<$name<'a>> {
            fn pack(&self, to: &mut Packer<'a>) {
                to.put(&**self);
            }

            fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
                from.take().map(Self::new)
            }
        }
    )*};
}
packed_as_copies!(Context, StackItem);

packed!(struct Turn { number, step, skipped_from, has_priority, active, lost });
packed!(struct Tally { clock, writes, unnamed, stacked, news });
packed!(struct Schedule { steps, turns, regular });
packed!(struct Planned { step, opens_phase, is_skipped });
packed!(struct Zone { pile, standings, summary });
packed!(struct Memory { mixes, seen, masks });
packed!(struct Mask { handle, could_be, disguise });
packed!(struct Disguise { card, player, keyword });
packed!(struct Roll { result, sides });
packed!(struct Space { x, y });
packed!(struct Place { space });
packed!(struct FaceId { card, face });
packed!(enum Value { 0 None, 1 Number(number), 2 Flag(flag), 3 Empty, 4 One(thing), 5 Many(things) });

packed!(struct Handle<'a> { name, current });
packed!(enum HandleName<'a> { 0 Given(id), 1 Numbered(number) });
// What differs from one object to the next comes first, so that the rest compresses as one run.
packed!(struct Object<'a> {
    handle, arrived, card, owner, base_controller, zone, turn, position, tapped, face_down, token, is_token_reversed, fate, damage,
    dooms, ability_number, stamped, host, counters, notes, targets, modifiers, view,
} without { controller, summary, standing });
packed!(enum Fate { 0 Present, 1 Absent, 2 Became(next), 3 Ended });
packed!(struct View<'a> { card, controller, traits, abilities, texts, copiable, applied });
packed!(struct Traits { name, types, words, stats });

packed!(struct Borne<'a> { modifier, times_left });
packed!(struct Modifier<'a> {
    id, bearer, change, aspects, values, model, origin, rank, until, made_by, source, controller, x, frame,
});
packed!(enum Origin { 0 Effect, 1 Aura { is_traced } });
packed!(struct Rank { is_last, time, nth });

packed!(struct Event<'a> {
    raised, source, target, cause, result, turn, kind, player, amount, position, detail, marks, creator, entry, stage, heard, hearers,
});
packed!(enum Detail<'a> { 0 None, 1 Move { from, to }, 2 Counter(name), 3 Ability(instance), 4 Modifier(id) });
packed!(enum Stage { 0 Proposed, 1 Queued, 2 Cancelled, 3 Happened, 4 Forgotten, 5 Summed });
packed!(enum Hearers { 0 All, 1 LookingBack, 2 TheRest });

packed!(struct Instance<'a> { holder, ability, grant });
packed!(struct InstanceId<'a> { holder, ability, grant });
packed!(struct Context<'a> { this, you, x, frame, event, instance, phase, parent, marks, is_action });
packed!(struct StackItem<'a> { spell, ability, bodies, added, targeting, context });
packed!(struct SpentTrigger<'a> { instance, turn, batch_began });
packed!(struct Earmark<'a> { player, pool, amount, maker, types, terms });
packed!(struct Derived<'a> { outdated, is_rewound, modified, auras, durations_read, awake, triggered, sightings, unshuffled });
packed!(struct AuraGroup<'a> { sources, ongoing, read, reads });
