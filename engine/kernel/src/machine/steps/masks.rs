//! Keeping track of what a face-down or disguised card could be, for all that the other players have seen.

use std::ptr;
use std::sync::Arc;

use cardwright_lang::ir::{Ability, AbilityKind, Change as Edits, Cond, Expr, Node, Op, Phase, Primitive, Step, Test};
use cardwright_lang::word::Word;

use super::modifiers;
use crate::machine::events::listeners;
use crate::machine::{Flow, Machine, eval};
use crate::state::{
    Borne, CardRef, Change, Context, Disguise, EventIndex, Fate, HandleId, Instance, Mask, Memory, Modifier, ObjectId,
    Value,
};

fn memory<'m>(m: &'m Machine) -> Option<&'m Memory> {
    m.state.derived().sightings.memory()
}

fn edit_memory<'m>(m: &'m mut Machine) -> &'m mut Memory {
    m.state.edit_derived().sightings.edit_memory()
}

/// The card that an id stands for, under any disguise.
pub(crate) fn real_card<'a>(m: &Machine<'a>, handle: HandleId) -> CardRef<'a> {
    let disguise = memory(m).and_then(|memory| memory.disguise(handle));
    disguise.map_or_else(|| m.state[m.state.handles()[handle].current].card, |it| m.state.cards().get(it.card))
}

/// One object for each card that a player owns.
fn cards_of<'a>(m: &Machine<'a>, owner: ObjectId) -> Vec<(CardRef<'a>, ObjectId)> {
    let own = m.state.handles().iter().map(|handle| handle.current).filter(|&id| m.state[id].owner == owner);
    let mut cards: Vec<_> = own.map(|id| (real_card(m, m.state[id].handle), id)).collect();
    cards.sort_by_key(|&(card, id)| (card.id.card, m.state[id].card != card));
    cards.dedup_by_key(|(card, _)| card.id);
    cards
}

fn has_keyword(card: CardRef, word: Word) -> bool {
    card.face.abilities.iter().any(|ability| ability.is_keyword(word))
}

fn put(m: &mut Machine, mask: Mask) {
    edit_memory(m).unmask(mask.handle);
    edit_memory(m).masks.push(mask);
}

/// A card that an action puts down face down shows only that it has the keywords by which that action picks its cards.
/// With no `action`, it may have been any.
pub(super) fn note_face_down(m: &mut Machine, id: ObjectId, action: Option<Word>) {
    let (mut shown, object) = (Vec::new(), &m.state[id]);
    let rules = m.procedures.actions.iter().filter(|rule| action.is_none_or(|action| action == rule.word));
    for (set, _) in rules.flat_map(|rule| &rule.object) {
        Node::Set(set).for_each(|node| match node {
            Node::Cond(&Cond::Test(_, Test::Keyword(word))) if has_keyword(object.card, word) => shown.push(word),
            _ => {}
        });
    }
    let cards = cards_of(m, object.owner).into_iter().map(|(card, _)| card);
    let could_be =
        cards.filter(|&card| shown.iter().all(|&word| has_keyword(card, word))).map(|card| card.id).collect();
    put(m, Mask { handle: object.handle, could_be, disguise: None });
}

pub(super) fn unmask(m: &mut Machine, handle: HandleId) {
    if memory(m).is_some_and(|memory| memory.mask(handle).is_some()) {
        edit_memory(m).unmask(handle);
    }
}

/// An object has been made the card that `expr` gave. If it lies face down that is a disguise, and else it may end one.
#[cold]
pub(super) fn after_becoming<'a>(m: &mut Machine<'a>, id: ObjectId, expr: &'a Expr, context: &Context<'a>) {
    let (Some(memory), object) = (memory(m), &m.state[id]) else { return };
    if object.face_down {
        return note_disguise(m, id, expr, context).unwrap_or_default();
    }
    // A copy of a disguised card gives it away too.
    let maker = context.instance.and_then(|instance| m.state.modifier(instance.holder, instance.grant?));
    let maker = maker.and_then(|borne| borne.modifier.made_by).map(|maker| m.state[maker.holder].handle);
    let is_shown = |&handle: &HandleId| memory.disguise(handle).is_some_and(|it| it.card == object.card.id);
    if let Some(handle) = [object.handle].into_iter().chain(maker).find(is_shown) {
        edit_memory(m).unmask(handle);
        m.state.seats().for_each(|player| edit_memory(m).see(player, handle));
    }
}

/// It could be any card that costs the same, and that the same keyword would have given the same disguise.
fn note_disguise<'a>(m: &mut Machine<'a>, id: ObjectId, expr: &'a Expr, context: &Context<'a>) -> Option<()> {
    let real = m.state.objects().iter().rfind(|object| object.fate == Fate::Became(id))?.card;
    let (running, object) = (context.instance?.ability, &m.state[id]);
    let keyword = real.face.abilities.iter().find_map(|ability| match ability.kind {
        AbilityKind::Keyword { word, .. } if place_of(&Parts::of(real, word).abilities, running).is_some() => {
            Some(word)
        }
        _ => None,
    })?;
    let (handle, guise, player) = (object.handle, object.card.id, object.controller);
    let looks = |card: CardRef<'a>| {
        let Parts { abilities, changes } = Parts::of(card, keyword);
        (card.face.traits.types, card.face.traits.stats.first().copied(), abilities.len(), changes.len())
    };
    let mut could_be = vec![real.id];
    for (card, this) in cards_of(m, object.owner) {
        if has_keyword(card, keyword) && card != real && looks(card) == looks(real) {
            let context = Context { this, ..context.clone() };
            let given = m.aside(|m| eval::value(m, expr, &context.scope()));
            could_be.extend(given.is_ok_and(|given| given.things().first() == Some(&guise.into())).then_some(card.id));
        }
    }
    put(m, Mask { handle, could_be, disguise: Some(Disguise { card: real.id, player, keyword }) });
    Some(())
}

/// A granted ability has let an event go by. If a disguise granted it, that is not one of the cards that would have stirred.
#[cold]
pub(in crate::machine) fn after_silence<'a>(
    m: &mut Machine<'a>,
    instance: &Instance<'a>,
    event: EventIndex,
    phase: Phase,
) {
    let Some(maker) = instance.grant.as_ref().and_then(|grant| grant.made_by) else { return };
    let mask = memory(m).and_then(|memory| memory.mask(m.state[maker.holder].handle));
    let Some(mut mask @ Mask { disguise: Some(disguise), .. }) = mask.cloned() else { return };
    let (cards, known) = (*m.state.cards(), mask.could_be.len());
    let abilities = |card| Parts::of(cards.get(card), disguise.keyword).abilities;
    let Some(nth) = place_of(&abilities(disguise.card), instance.ability) else { return };
    mask.could_be.retain(|&card| {
        let other = Instance { ability: abilities(card)[nth], ..instance.clone() };
        card == disguise.card || m.aside(|m| matches!(listeners::applying(m, &other, event, phase), Ok(None)))
    });
    if mask.could_be.len() < known {
        put(m, mask);
    }
}

/// Puts another card under a disguise. What the keyword of the old one has made is made that of the new one.
pub(crate) fn substitute<'a>(m: &mut Machine<'a>, handle: HandleId, disguise: Disguise, new: CardRef<'a>) -> Flow {
    let old = m.state.cards().get(disguise.card);
    let [from, to] = [old, new].map(|card| Parts::of(card, disguise.keyword));
    let is_own = |modifier: &Modifier| modifier.made_by.is_some_and(|maker| m.state[maker.holder].handle == handle);
    for mut modifier in m.state.modifiers_where(is_own) {
        let Some(nth) = place_of(&from.changes, modifier.change) else { continue };
        let times_left = m.state.modifier(modifier.bearer, modifier.id).map_or(0, |borne| borne.times_left);
        m.state.apply(Change::Detach(modifier.bearer, modifier.id));
        let Modifier { change, made_by, frame, .. } = Arc::make_mut(&mut modifier);
        *change = to.changes[nth];
        if let Some(maker) = made_by {
            maker.ability = place_of(&from.abilities, maker.ability).map_or(maker.ability, |nth| to.abilities[nth]);
        }
        for (_, value) in frame.named_mut().filter(|(_, value)| value.things() == [old.id.into()]) {
            *value = Value::one(new.id);
        }
        modifiers::attach(m, Borne { modifier, times_left })?;
    }
    m.state.substitute_former(handle, old, new);
    Ok(())
}

/// What a card's keyword is made of. Two cards with one keyword have their parts in the same order.
#[derive(Default)]
struct Parts<'a> {
    abilities: Vec<&'a Ability>,
    changes: Vec<&'a Edits>,
}

impl<'a> Parts<'a> {
    fn of(card: CardRef<'a>, keyword: Word) -> Self {
        let mut parts = Self::default();
        for ability in card.face.abilities.iter().filter(|ability| ability.is_keyword(keyword)) {
            Node::Ability(ability).for_each(|node| match node {
                Node::Ability(part) => parts.abilities.push(part),
                Node::Step(Step { op: Op::Primitive(step), .. }) => {
                    if let Primitive::Modify { change, .. } = &**step {
                        parts.changes.push(change);
                    }
                }
                _ => {}
            });
        }
        parts
    }
}

fn place_of<T>(parts: &[&T], wanted: &T) -> Option<usize> {
    parts.iter().position(|&part| ptr::eq(part, wanted))
}
