//! Moving objects between zones, and making new ones.

use cardwright_lang::ir::{Destination, NOWHERE, Num, SEATS, Set, ZoneId};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::{Resolution, built_in};

use crate::run::{Flow, Run, limit};
use crate::state::{Event, Object};
use crate::trace::Note;
use crate::value::{CardRef, Context, EventIndex, ObjectId, Thing, Value};

/// The step that is moving objects, for its events to finish with.
pub(crate) struct Journey<'s, 'a> {
    to: &'a Destination,
    context: &'s mut Context<'a>,
    /// How many have gone on top so far, so that they keep their order.
    stacked: usize,
}

impl<'a> Run<'a> {
    pub fn create(
        &mut self,
        card: &'a Set,
        count: &'a Num,
        to: &'a Destination,
        context: &mut Context<'a>,
    ) -> Flow<Value<'a>> {
        let cards: Vec<CardRef> =
            self.things(card, context)?.into_iter().filter_map(|thing| self.card_of(thing)).collect();
        let count = self.quantity(count, context)?;
        let owner =
            to.controller.as_ref().map_or(Ok(Some(context.you)), |controller| self.player(controller, context))?;
        let mut made = Vec::new();
        for card in cards.into_iter().filter(|card| card.face.traits.types & cardwright_lang::ir::PLAYER_TYPE == 0) {
            for owner in std::iter::repeat_n(owner, count).map_while(|owner| owner) {
                self.room_for_object()?;
                let id = self.state.introduce(None, card, owner);
                self.state.objects[id].token = true;
                made.push(id);
            }
        }
        let arrivals = self.send(&made, to, context)?;
        for id in made.into_iter().filter(|&id| !self.state.objects[id].gone).collect::<Vec<_>>() {
            self.state.objects[id].gone = true;
            self.state.handles[self.state.objects[id].handle].ceased = true;
        }
        Ok(arrivals)
    }

    pub fn room_for_object(&self) -> Flow {
        if self.state.objects.len() >= self.options.max_objects { limit("objects") } else { Ok(()) }
    }

    /// Gives the arrivals. An object that is already in the zone only changes its place there.
    pub fn send(&mut self, objects: &[ObjectId], to: &'a Destination, context: &mut Context<'a>) -> Flow<Value<'a>> {
        let (mut events, mut stayed) = (Vec::new(), Vec::new());
        for &id in objects.iter().filter(|&&id| self.state.objects[id].zone != SEATS).collect::<Vec<_>>() {
            let from = self.state.objects[id].zone;
            if from == to.zone {
                stayed.push(id);
            } else {
                let event =
                    Event { target: Some(id), zones: Some((from, to.zone)), ..self.event(built_in::MOVE, context) };
                events.push(self.propose(event)?);
            }
        }
        let mut journey = Journey { to, context, stacked: 0 };
        for &id in &stayed {
            self.unlist(id);
            self.enlist(id, to.zone, &mut journey)?;
            let note = Note::new(TraceKind::Move, "{target} changes its place in the {word}").target(id);
            self.record(note.word(&self.rules.zones[usize::from(to.zone)].name), journey.context)?;
        }
        self.process(&events, Some(&mut journey))?;
        let mut arrivals = Value::objects(stayed);
        arrivals.gather(self.results(&events));
        Ok(arrivals)
    }

    /// Settles where on the board a move ends. False if it has nowhere to go.
    pub fn finds_room(&mut self, event: EventIndex, journey: &mut Journey<'_, 'a>) -> Flow<bool> {
        let Event { target: Some(id), zones: Some((_, zone)), .. } = self.state.events[event] else { return Ok(false) };
        if self.state.objects[id].gone {
            return Ok(false);
        }
        if self.rules.board.as_ref().is_none_or(|board| board.zone != zone) {
            return Ok(true);
        }
        journey.context.focus(journey.to.slot, Thing::Object(id));
        let wanted = journey.to.at.as_ref().map(|at| self.things(at, journey.context)).transpose()?.unwrap_or_default();
        let (types, controller) = (self.state.objects[id].traits().types, self.arrival_controller(id, zone, journey)?);
        let space = wanted
            .into_iter()
            .filter_map(Thing::space)
            .find(|&space| self.obstacle(space, types, controller).is_none());
        self.state.events[event].position = space;
        if space.is_none() {
            self.record(
                Note::new(TraceKind::Prevented, "{target} has no free space to go to").target(id),
                journey.context,
            )?;
        }
        Ok(space.is_some())
    }

    fn arrival_controller(&mut self, id: ObjectId, zone: ZoneId, journey: &mut Journey<'_, 'a>) -> Flow<ObjectId> {
        let owner = self.state.objects[id].owner;
        let Some(controller) = journey.to.controller.as_ref().filter(|_| zone == journey.to.zone) else {
            return Ok(owner);
        };
        journey.context.focus(journey.to.slot, Thing::Object(id));
        Ok(self.player(controller, journey.context)?.unwrap_or(owner))
    }

    fn model_for(&mut self, id: ObjectId, zone: ZoneId, journey: &mut Journey<'_, 'a>) -> Flow<Option<ObjectId>> {
        let Some(model) = journey.to.inherit.as_ref().filter(|_| zone == journey.to.zone) else { return Ok(None) };
        journey.context.focus(journey.to.slot, Thing::Object(id));
        Ok(self.objects(model, journey.context)?.first().copied())
    }

    /// The only place where an object changes zones.
    pub fn commit_move(&mut self, event: EventIndex, journey: &mut Journey<'_, 'a>) -> Flow {
        let Event { target: Some(old), zones: Some((from, zone)), position, entry, .. } = self.state.events[event]
        else {
            return Ok(());
        };
        if self.state.objects[old].gone {
            return Ok(());
        }
        self.room_for_object()?;
        let controller = self.arrival_controller(old, zone, journey)?;
        let model = self.model_for(old, zone, journey)?;
        self.unlist(old);
        let (arrived, new) = (self.state.tick(), self.state.objects.len());
        let state = &mut self.state;
        let left = &mut state.objects[old];
        left.gone = true;
        // A card keeps the face that it was played with only on its way into play.
        let keeps_face = self.rules.in_play & 1 << zone != 0 || from == NOWHERE;
        let card = if keeps_face { left.card } else { CardRef::front(left.card.card) };
        let arrival = Object {
            zone,
            position,
            controller,
            arrived,
            turn: state.turn,
            token: left.token,
            ..Object::new(left.handle, card, left.owner)
        };
        if left.is_in(self.rules.in_play)
            && (state.waiting.batch.is_some() || self.rules.policies.resolution == Resolution::Queue)
        {
            state.waiting.lingering.push((old, arrived));
        }
        let ceased = arrival.token && self.rules.zones[usize::from(zone)].ends_tokens;
        (state.handles[arrival.handle].current, state.handles[arrival.handle].ceased) = (new, ceased);
        state.objects.push(Object { gone: ceased, ..arrival });
        if let Some(model) = model.filter(|_| !ceased) {
            self.inherit(new, model)?;
        }
        let state = &mut self.state;
        state.modifiers.retain(|modifier| modifier.bearer != old);
        state.events[event].result = smallvec::smallvec![Thing::Object(new)];
        state.changed();
        if ceased {
            return self.pause_after(entry);
        }
        self.enlist(new, zone, journey)?;
        self.pause_after(entry)?;
        if zone == journey.to.zone && !journey.to.setup.is_empty() {
            journey.context.focus(journey.to.slot, Thing::Object(new));
            let parent = std::mem::replace(&mut journey.context.parent, entry);
            self.steps(&journey.to.setup, journey.context)?;
            journey.context.parent = parent;
        }
        Ok(())
    }

    fn unlist(&mut self, id: ObjectId) {
        self.state.zones[usize::from(self.state.objects[id].zone)].retain(|&other| other != id);
    }

    fn enlist(&mut self, id: ObjectId, zone: ZoneId, journey: &mut Journey<'_, 'a>) -> Flow {
        let on_top = self.holds(&journey.to.top, journey.context)?;
        let pile = &mut self.state.zones[usize::from(zone)];
        pile.insert(if on_top { journey.stacked.min(pile.len()) } else { pile.len() }, id);
        journey.stacked += usize::from(on_top);
        self.state.changed();
        Ok(())
    }
}
