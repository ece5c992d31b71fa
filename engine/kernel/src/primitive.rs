//! The primitives, and those of them that write an object's own fields.

use cardwright_lang::ir::{Expr, Field, NOWHERE, Num, Primitive, Set, Slot, ZoneId};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;
use cardwright_lang::word::Word;
use smallvec::SmallVec;

use crate::run::{Flow, Halt, Run, limit};
use crate::state::{Event, Stage};
use crate::trace::Note;
use crate::value::{CardRef, Context, ObjectId, Thing, Value};

impl<'a> Run<'a> {
    pub fn primitive(&mut self, primitive: &'a Primitive, context: &mut Context<'a>) -> Flow<Value<'a>> {
        match primitive {
            Primitive::Move { what, to } => {
                let objects = self.present_objects(what, context)?;
                self.send(&objects, to, context)
            }
            Primitive::Create { card, count, to } => self.create(card, count, to, context),
            Primitive::Set { on, slot, writes } => self.assign(on, *slot, writes, context),
            Primitive::Counters { on, name, amount } => self.counters(on, name, amount, context),
            Primitive::Modify { what, slot, change, until, stacks } => {
                self.modify(what, *slot, change, until.as_deref(), stacks, context)
            }
            Primitive::Raise(occurrence) => self.raise(occurrence, context),
            Primitive::Copy { what, controller, retarget } => self.copy_spell(what, controller, retarget, context),
            _ => self.without_result(primitive, context).map(|()| Value::None),
        }
    }

    fn without_result(&mut self, primitive: &'a Primitive, context: &mut Context<'a>) -> Flow {
        match primitive {
            Primitive::Unmodify { from, which } => self.unmodify(from, *which, context),
            Primitive::Shuffle { zone, of } => self.shuffle(*zone, of, context),
            Primitive::Pay { by, price, extra, owe } => self.pay(by, price, extra, *owe, context),
            Primitive::Amend { amount, target, to, marks } => {
                let amount = amount.as_ref().map(|amount| self.number(amount, context)).transpose()?;
                let target = target.as_ref().map(|target| self.objects(target, context)).transpose()?;
                if let Some(event) = context.event.map(|event| &mut self.state.events[event]) {
                    event.amount = amount.or(event.amount);
                    event.target = target.and_then(|objects| objects.first().copied()).or(event.target);
                    event.zones = event.zones.map(|(from, old)| (from, to.unwrap_or(old)));
                    event.marks |= marks;
                }
                Ok(())
            }
            Primitive::Cancel => {
                context.event.into_iter().for_each(|event| self.state.events[event].stage = Stage::Cancelled);
                Ok(())
            }
            Primitive::Lose(who) => self.lose(who, context),
            Primitive::Announce { what, ability } => self.announce(what, ability.as_ref(), context),
            Primitive::Resolve => self.resolve_top(),
            _ => Ok(()),
        }
    }

    /// Works out every value before writing any, so that two objects can trade places.
    fn assign(
        &mut self,
        on: &'a Set,
        slot: Slot,
        writes: &'a [(Field, Expr)],
        context: &mut Context<'a>,
    ) -> Flow<Value<'a>> {
        let objects = self.present_objects(on, context)?;
        let mut planned = SmallVec::<[_; 2]>::new();
        for &id in &objects {
            for (field, expr) in writes {
                context.focus(slot, Thing::Object(id));
                planned.push((id, *field, self.value(expr, context)?));
            }
        }
        for (id, field, value) in planned {
            if self.write(id, field, &value) {
                match field {
                    Field::Controller | Field::Owner | Field::Card | Field::Face => self.state.changed(),
                    _ => self.state.marked(),
                }
                self.trace_write(id, field, value, context)?;
            }
        }
        Ok(Value::objects(objects))
    }

    /// Whether anything changed.
    fn write(&mut self, id: ObjectId, field: Field, value: &Value<'a>) -> bool {
        fn put<T: PartialEq>(place: &mut T, new: Option<T>) -> bool {
            new.filter(|new| new != place).map(|new| *place = new).is_some()
        }
        let first = value.things().first().copied();
        let controller = first.and_then(Thing::object).map(|id| self.state.objects[id].current_controller());
        let is_player = id < self.state.players;
        let object = &mut self.state.objects[id];
        let card = match (field, first) {
            (Field::Tapped, _) => return put(&mut object.tapped, Some(value.flag())),
            (Field::FaceDown, _) => return put(&mut object.face_down, Some(value.flag())),
            (Field::Damage, _) => return put(&mut object.damage, Some(value.number().max(0))),
            (Field::Host, _) => return put(&mut object.host, Some(first.and_then(Thing::object))),
            (Field::Position, _) => {
                return object.position.is_some() && put(&mut object.position, first.map(Thing::space));
            }
            (Field::Note(note), _) => {
                let changed = object.note(note) != value && !(object.note(note).is_blank() && value.is_blank());
                object.set_note(note, value.clone());
                return changed;
            }
            _ if is_player => None,
            (Field::Controller, _) => return put(&mut object.controller, controller),
            (Field::Owner, _) => return put(&mut object.owner, controller) | put(&mut object.controller, controller),
            (Field::Card, Some(Thing::Card(card))) => Some(card),
            (Field::Card, _) => None,
            (Field::Face, _) => {
                let card = object.card.card;
                usize::try_from(value.number())
                    .ok()
                    .and_then(|index| card.faces.get(index))
                    .map(|face| CardRef { card, face })
            }
        };
        card.iter().flat_map(|card| &card.face.abilities).for_each(|ability| self.state.interest.notice(ability));
        put(&mut object.card, card)
    }

    fn trace_write(&mut self, id: ObjectId, field: Field, value: Value<'a>, context: &Context<'a>) -> Flow {
        let text = match (field, value.is_blank()) {
            (Field::Tapped, false) => "{target} is tapped",
            (Field::Tapped, true) => "{target} is untapped",
            (Field::FaceDown, false) => "{target} is turned face down",
            (Field::FaceDown, true) => "{target} is turned face up",
            (Field::Damage, _) => "{target} now has {value} damage",
            (Field::Host, false) => "{target} is attached to {value}",
            (Field::Host, true) => "{target} is unattached",
            (Field::Position, _) => "{target} is now at {value}",
            (Field::Controller, _) => "{value} takes control of {target}",
            (Field::Owner, _) => "{value} now owns {target}",
            (Field::Card, _) => "{target} is now the card {value}",
            (Field::Face, _) => "{target} turns to face {value}",
            (Field::Note(_), _) => "{target} now has {word} {value}",
        };
        let kind = if field == Field::Position { TraceKind::Move } else { TraceKind::Change };
        let note = Note::new(kind, text).target(id).value(value);
        match field {
            Field::Note(index) if self.rules.notes[index].resource.is_none() => {
                self.detail(note.word(&self.rules.notes[index].name), context)
            }
            Field::Note(index) => self.record(note.word(&self.rules.notes[index].name), context).map(drop),
            _ => self.record(note, context).map(drop),
        }
    }

    /// Adding counters is an event, which can be replaced; removing them is not.
    fn counters(&mut self, on: &'a Set, name: &'a Set, amount: &'a Num, context: &mut Context<'a>) -> Flow<Value<'a>> {
        let (objects, names, amount) =
            (self.present_objects(on, context)?, self.things(name, context)?, self.number(amount, context)?);
        let mut events = Vec::new();
        for (id, word) in objects.iter().flat_map(|&id| names.iter().filter_map(move |name| Some((id, name.word()?)))) {
            if amount > 0 {
                let event = Event {
                    target: Some(id),
                    amount: Some(amount),
                    word: Some(word),
                    ..self.event(built_in::COUNTERS, context)
                };
                events.push(self.propose(event)?);
            } else {
                self.add_counters(id, word, amount, context)?;
            }
        }
        self.process(&events, None)?;
        Ok(Value::objects(objects))
    }

    pub fn add_counters(&mut self, id: ObjectId, name: Word, amount: i32, context: &Context<'a>) -> Flow {
        let object = &mut self.state.objects[id];
        let index = object.counters.iter().position(|(counter, _)| *counter == name);
        let before = index.map_or(0, |index| object.counters[index].1);
        let Some(after) = before.checked_add(amount).map(|count| count.max(0)) else { return limit("arithmetic") };
        if after == before || object.gone {
            return Ok(());
        }
        match index {
            Some(index) if after == 0 => drop(object.counters.remove(index)),
            Some(index) => object.counters[index].1 = after,
            None => object.counters.push((name, after)),
        }
        self.state.changed();
        let note = Note::new(TraceKind::Change, "{target} now has {amount} {value} counters").target(id).amount(after);
        self.record(note.value(Value::one(Thing::Word(name))), context).map(drop)
    }

    fn shuffle(&mut self, zone: ZoneId, of: &'a Set, context: &mut Context<'a>) -> Flow {
        for player in self.objects(of, context)?.into_iter().filter(|_| zone > NOWHERE) {
            self.spend(self.state.zones[usize::from(zone)].len())?;
            let state = &mut self.state;
            let all = &mut state.zones[usize::from(zone)];
            let (mut pile, others): (Vec<_>, Vec<_>) = all.iter().partition(|&&id| state.objects[id].owner == player);
            state.random.draw(&mut pile, usize::MAX);
            *all = [others, pile].concat();
            state.changed();
            self.record(
                Note::new(TraceKind::Shuffle, "{target} shuffles their {word}")
                    .target(player)
                    .word(&self.rules.zones[usize::from(zone)].name),
                context,
            )?;
        }
        Ok(())
    }

    fn lose(&mut self, who: &'a Set, context: &mut Context<'a>) -> Flow {
        for player in self.objects(who, context)? {
            if player < self.state.players && self.state.lost & 1 << player == 0 {
                self.state.lost |= 1 << player;
                self.state.changed();
                self.record(Note::new(TraceKind::GameOver, "{target} loses the game").target(player), context)?;
            }
        }
        if self.state.waiting.batch.is_none() { self.stop_if_over() } else { Ok(()) }
    }

    pub fn stop_if_over(&self) -> Flow {
        if self.state.is_over() { Err(Box::new(Halt::GameOver)) } else { Ok(()) }
    }
}
