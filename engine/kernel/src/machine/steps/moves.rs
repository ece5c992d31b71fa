//! Moving objects between zones, and making new ones.

use cardwright_lang::ir::{Destination, FIRST_ZONE, NOWHERE, Num, PLAYER_TYPE, SEATS, Set, ZoneId, Zones};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;

use super::{modifiers, remembering, run, sight};
use crate::machine::events::pipeline;
use crate::machine::policy::departures;
use crate::machine::{Flow, Halt, Limit, Machine, eval};
use crate::state::{
    Change, Context, Detail, Event, EventIndex, EventList, Fate, Object, ObjectId, Objects, Place, Property, Thing,
    Total, Value,
};
use crate::trace::Remark;

/// The step that is moving objects, for its events to finish with.
pub(in crate::machine) struct Journey<'s, 'a> {
    to: &'a Destination,
    context: &'s mut Context<'a>,
    /// How many have gone on top so far, so that they keep their order.
    stacked: usize,
    is_alone: bool,
}

#[inline(never)]
pub(super) fn move_objects<'a>(
    m: &mut Machine<'a>,
    what: &'a Set,
    to: &'a Destination,
    context: &mut Context<'a>,
) -> Flow<Value> {
    let objects = eval::present_objects(m, what, &context.scope())?;
    if objects.is_empty() { Ok(Value::Empty) } else { send(m, &objects, to, context) }
}

#[inline(never)]
pub(super) fn create<'a>(
    m: &mut Machine<'a>,
    card: &'a Set,
    count: &'a Num,
    to: &'a Destination,
    context: &mut Context<'a>,
) -> Flow<Value> {
    let scope = context.scope();
    let (cards, count) = (eval::things(m, card, &scope)?, eval::quantity(m, count, &scope)?);
    let owner =
        to.controller.as_ref().map_or(Ok(Some(context.you)), |controller| eval::player(m, controller, &scope))?;
    let mut made = Objects::new();
    for thing in cards {
        let card = eval::card_of(m, thing).filter(|card| card.face.traits.types & PLAYER_TYPE == 0);
        let Some((card, owner)) = card.zip(owner) else { continue };
        for _ in 0..count {
            room_for_object(m)?;
            made.push(m.state.introduce(None, Object { token: true, ..Object::new(card, owner) }));
        }
    }
    let arrivals = send(m, &made, to, context)?;
    for id in made {
        if !m.state[id].is_gone() {
            m.state.write(id, Property::Fate(Fate::Ended));
        }
    }
    Ok(arrivals)
}

pub(in crate::machine) fn room_for_object(m: &Machine) -> Flow {
    if m.state.object_count() >= m.options.max_objects { Err(Halt::Limit(Limit::Objects)) } else { Ok(()) }
}

/// Gives the arrivals. An object that is already in the zone only changes its place there.
fn send<'a>(m: &mut Machine<'a>, objects: &[ObjectId], to: &'a Destination, context: &mut Context<'a>) -> Flow<Value> {
    let (mut events, mut stayed) = (EventList::new(), Objects::new());
    for &id in objects {
        match m.state[id].zone {
            SEATS => {}
            NOWHERE if m.state[id].is_ability() => m.state.write(id, Property::Fate(Fate::Ended)),
            from if from == to.zone => stayed.push(id),
            from => {
                let event = m.state.new_event(built_in::MOVE, Some(id), context);
                events.push(pipeline::propose(m, Event { detail: Detail::Move { from, to: to.zone }, ..event })?);
            }
        }
    }
    sight::after_mixing(m, &stayed);
    let (is_alone, zone_name) = (objects.len() == 1, &m.rules.zones[to.zone].text);
    let mut journey = Journey { to, context, stacked: 0, is_alone };
    for &id in &stayed {
        m.spend(m.state.pile(to.zone).len() / 64)?;
        m.state.apply(Change::Leave(id));
        enter(m, id, &mut journey)?;
        let remark =
            || Remark::new(TraceKind::Move, "{target} changes its place in the {word}").target(id).word(zone_name);
        m.record(journey.context, remark)?;
    }
    pipeline::process(m, &events, Some(&mut journey))?;
    let moved = pipeline::results(m, &events);
    if stayed.is_empty() {
        return Ok(moved);
    }
    let mut arrivals = Total::of_sets();
    [Value::objects(&stayed), moved].iter().for_each(|part| arrivals.add(part));
    Ok(arrivals.value())
}

impl<'a> Journey<'_, 'a> {
    /// One of the destination's sets, for this object, unless it has been sent somewhere else.
    fn first_of(
        &self,
        m: &mut Machine<'a>,
        set: &'a Option<Set>,
        id: ObjectId,
        zone: ZoneId,
    ) -> Flow<Option<ObjectId>> {
        let Some(set) = set.as_ref().filter(|_| zone == self.to.zone) else { return Ok(None) };
        eval::first_object(m, set, &self.context.scope().about(self.to.slot, id))
    }

    fn controller(&self, m: &mut Machine<'a>, id: ObjectId, zone: ZoneId) -> Flow<ObjectId> {
        let named = self.first_of(m, &self.to.controller, id, zone)?;
        Ok(named.map_or(m.state[id].owner, |named| m.state[named].controller))
    }
}

/// Settles where on the board a move ends. False if it has nowhere to go.
#[inline(never)]
pub(in crate::machine) fn finds_room<'a>(
    m: &mut Machine<'a>,
    event: EventIndex,
    journey: &Journey<'_, 'a>,
) -> Flow<bool> {
    let Event { target: Some(id), detail: Detail::Move { to: zone, .. }, .. } = m.state[event] else {
        return Ok(false);
    };
    if m.state[id].is_gone() {
        return Ok(false);
    }
    if m.state.turn().lost != 0 && is_for_leaver(m, id, zone, journey)? {
        return Ok(false);
    }
    if m.rules.board.as_ref().is_none_or(|board| board.zone != zone) {
        return Ok(true);
    }
    let scope = journey.context.scope();
    let wanted = journey.to.at.as_ref().map(|at| eval::things(m, at, &scope.about(journey.to.slot, id))).transpose()?;
    let (types, controller) = (m.state[id].summary.types, journey.controller(m, id, zone)?);
    let mut spaces = wanted.into_iter().flatten().filter_map(Thing::space);
    let space = spaces.find(|&space| m.places().obstacle(space, types, controller).is_none());
    m.state.edit_event(event).position = space;
    if space.is_none() {
        m.record(journey.context, || {
            Remark::new(TraceKind::Prevented, "{target} has no free space to go to").target(id)
        })?;
    }
    Ok(space.is_some())
}

/// Nothing is made for a player who has left the game, or comes into play under their control.
#[inline(never)]
fn is_for_leaver<'a>(m: &mut Machine<'a>, id: ObjectId, zone: ZoneId, journey: &Journey<'_, 'a>) -> Flow<bool> {
    if m.state[id].zone != NOWHERE && !m.rules.in_play.contains(zone) {
        return Ok(false);
    }
    let controller = journey.controller(m, id, zone)?;
    Ok(m.state.has_left(controller))
}

/// The only place where an object changes zones.
#[inline(never)]
pub(in crate::machine) fn commit<'a>(m: &mut Machine<'a>, event: EventIndex, journey: &mut Journey<'_, 'a>) -> Flow {
    let Event { target: Some(old), detail: Detail::Move { from, to: zone }, position, entry, .. } = m.state[event]
    else {
        return Ok(());
    };
    if m.state[old].is_gone() {
        return Ok(());
    }
    room_for_object(m)?;
    let (controller, model) = (journey.controller(m, old, zone)?, journey.first_of(m, &journey.to.inherit, old, zone)?);
    let (arrived, turn) = (m.state.tick(), m.state.turn().number);
    let Object { handle, card, owner, token, is_token_reversed, zone: left, .. } = m.state[old];
    let token = token != is_token_reversed;
    // A card keeps the face that it was played with only on its way into play.
    let card = if m.rules.in_play.contains(zone) || from == NOWHERE { card } else { card.front_face() };
    let ceases = token && m.rules.zones[zone].ends_tokens;
    let fate = if ceases { Fate::Ended } else { Fate::Present };
    let arrival = Object {
        handle,
        zone,
        position: Place::new(position),
        base_controller: controller,
        arrived,
        turn,
        token,
        fate,
        ..Object::new(card, owner)
    };
    if !m.state.derived().sightings.is_empty() {
        remembering::before_move(m, old, zone);
    }
    let new = m.state.create(arrival);
    if left != NOWHERE {
        m.state.apply(Change::Leave(old));
    }
    m.state.write(old, Property::Fate(Fate::Became(new)));
    m.state.apply(Change::Rebind(handle, new));
    departures::on_leaving(m, old, arrived);
    if !m.state.derived().sightings.is_empty() {
        sight::after_move(m, old, new, entry, journey.is_alone);
    }
    if let Some(model) = model.filter(|_| !ceases) {
        modifiers::inherit(m, new, model)?;
    }
    while let Some(borne) = m.state[old].modifiers.last() {
        m.state.apply(Change::Detach(old, borne.modifier.id));
    }
    m.state.edit_event(event).result = Value::one(new);
    if !ceases {
        enter(m, new, journey)?;
    }
    m.pause_after(entry).inspect_err(|_| sight::on_pause(m, old, new, journey.to))?;
    if !ceases && zone == journey.to.zone && !journey.to.setup.is_empty() {
        journey.context.frame.put(journey.to.slot, Value::one(new));
        let parent = std::mem::replace(&mut journey.context.parent, entry);
        run(m, &journey.to.setup, journey.context)?;
        journey.context.parent = parent;
    }
    match m.rules.parts_zone {
        Some(parts) if !m.state.pile(parts).is_empty() => bring_parts(m, event, (parts, zone), journey),
        _ => Ok(()),
    }
}

/// What is part of an object goes where that has gone, and is among what its move gives.
#[inline(never)]
fn bring_parts<'a>(
    m: &mut Machine<'a>,
    whole: EventIndex,
    (from, to): (ZoneId, ZoneId),
    journey: &mut Journey<'_, 'a>,
) -> Flow {
    let (host, mut arrivals) = (m.state[whole].target, Total::of_sets());
    m.spend(m.state.pile(from).len())?;
    let parts: Objects = m.state.pile(from).iter().copied().filter(|&part| m.state[part].host == host).collect();
    arrivals.add(&m.state[whole].result);
    for part in parts {
        let event = Event { target: Some(part), detail: Detail::Move { from, to }, ..m.state[whole].clone() };
        let event = pipeline::propose(m, event)?;
        pipeline::force(m, event, journey)?;
        arrivals.add(&m.state[event].result);
    }
    m.state.edit_event(whole).result = arrivals.value();
    Ok(())
}

fn enter<'a>(m: &mut Machine<'a>, id: ObjectId, journey: &mut Journey<'_, 'a>) -> Flow {
    let on_top = eval::holds(m, &journey.to.top, &journey.context.scope())?;
    let height = m.state.pile(m.state[id].zone).len();
    m.state.apply(Change::Enter(id, if on_top { journey.stacked.min(height) } else { height }));
    journey.stacked += usize::from(on_top);
    Ok(())
}

#[inline(never)]
pub(super) fn shuffle<'a>(m: &mut Machine<'a>, zone: ZoneId, of: &'a Set, context: &Context<'a>) -> Flow {
    let name = &m.rules.zones[zone].text;
    for player in eval::objects(m, of, &context.scope())?.into_iter().filter(|_| zone >= FIRST_ZONE) {
        m.spend(m.state.pile(zone).len())?;
        let mut pile = m.state.pile(zone).to_vec();
        let mut own = Vec::with_capacity(pile.len());
        own.extend(pile.extract_if(.., |&mut id| m.state[id].owner == player));
        if !m.ignored.shuffles.contains(zone) {
            m.state.dice.draw(&mut own, usize::MAX);
        } else if !m.ignored.orders.contains(zone) {
            m.state.edit_derived().unshuffled |= Zones::of(zone);
        }
        sight::after_mixing(m, &own);
        pile.append(&mut own);
        m.state.apply(Change::Reorder(zone, pile));
        m.record(context, || {
            Remark::new(TraceKind::Shuffle, "{target} shuffles their {word}").target(player).word(name)
        })?;
    }
    Ok(())
}
