//! Adding, removing and expiring modifiers.

use std::rc::Rc;

use cardwright_lang::ir::{AbilityKind, Change, Cond, Duration, Edit, Phase, Set, Slot, Which};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;

use crate::run::{Flow, Run, limit};
use crate::state::{Event, Modifier};
use crate::trace::Note;
use crate::value::{Context, EventIndex, Grant, Instance, InstanceId, ObjectId, Thing, Value};

impl<'a> Run<'a> {
    pub fn modify(
        &mut self,
        what: &'a Set,
        slot: Slot,
        change: &'a Change,
        until: Option<&'a Duration>,
        stacks: &'a Cond,
        context: &mut Context<'a>,
    ) -> Flow<Value<'a>> {
        let mut bearers = self.present_objects(what, context)?;
        if !self.holds(stacks, context)? {
            let maker = context.instance.as_ref().map(Instance::id);
            let is_repeat = |modifier: &Modifier| {
                std::ptr::eq(modifier.change, change) && modifier.made_by.as_ref().map(Instance::id) == maker
            };
            bearers.retain(|&mut bearer| {
                !self.state.modifiers.iter().any(|modifier| modifier.bearer == bearer && is_repeat(modifier))
            });
        }
        let mut made = Vec::new();
        for &bearer in &bearers {
            let mut modifier = self.modifier(bearer, slot, change, context)?;
            if let Some(until) = until {
                context.focus(until.slot, Thing::Object(bearer));
                (modifier.until, modifier.times_left) = (Some(until), self.number(&until.times, context)?);
                until.ends.iter().for_each(|pattern| self.state.interest.notice_pattern(pattern));
            }
            made.push(modifier);
        }
        made.into_iter().try_for_each(|modifier| self.add_modifier(modifier, context))?;
        Ok(Value::objects(bearers))
    }

    /// A change with its values worked out for one bearer, not yet on it.
    pub fn modifier(
        &mut self,
        bearer: ObjectId,
        slot: Slot,
        change: &'a Change,
        context: &mut Context<'a>,
    ) -> Flow<Modifier<'a>> {
        let mut values = Vec::with_capacity(change.edits.len());
        for edit in &change.edits {
            context.focus(slot, Thing::Object(bearer));
            values.push(match edit {
                Edit::Control(player) => Value::objects(self.player(player, context)?),
                Edit::Copy(set) | Edit::Words { words: set, .. } => Value::Things(self.things(set, context)?),
                Edit::Stat { value, .. } => Value::Number(self.number(value, context)?),
                _ => Value::None,
            });
        }
        self.spend(context.frame.weight() + values.iter().map(|value| 1 + value.things().len() / 4).sum::<usize>())?;
        let made = self.state.tick();
        let grant =
            Rc::new(Grant { id: made.into(), source: context.this, frame: context.frame.clone(), x: context.x });
        let made_by = context.instance.clone();
        Ok(Modifier {
            bearer,
            change,
            values: values.into(),
            grant,
            controller: context.you,
            made_by,
            is_aura: false,
            until: None,
            times_left: 0,
            made,
        })
    }

    pub fn add_modifier(&mut self, modifier: Modifier<'a>, context: &Context<'a>) -> Flow {
        if self.state.modifiers.len() >= self.options.max_objects {
            return limit("modifiers");
        }
        let (bearer, note) =
            (modifier.bearer, Note::new(TraceKind::ModifierAdded, "{target} gets {modifier}").modifier(&modifier));
        self.state.modifiers.push(modifier);
        self.state.changed();
        let entry = self.record(note, context)?;
        self.state.derived.touched.push((bearer, entry));
        Ok(())
    }

    /// Gives an object the damage and modifiers of another. Auras are left to find it by themselves.
    pub fn inherit(&mut self, heir: ObjectId, model: ObjectId) -> Flow {
        self.state.objects[heir].damage = self.state.objects[model].damage;
        let held = self.state.modifiers.iter().filter(|modifier| modifier.bearer == model && !modifier.is_aura);
        for modifier in held.cloned().collect::<Vec<_>>() {
            if self.state.modifiers.len() >= self.options.max_objects {
                return limit("modifiers");
            }
            let Grant { source, ref frame, x, .. } = *modifier.grant;
            let grant = Rc::new(Grant { id: self.state.tick().into(), source, frame: frame.clone(), x });
            self.state.modifiers.push(Modifier { bearer: heir, grant, ..modifier });
        }
        Ok(())
    }

    /// Removes the modifier whose grant has this id, if it is still there.
    pub fn remove_modifier(&mut self, id: u64, kind: TraceKind, context: &Context<'a>) -> Flow {
        let Some(index) = self.state.modifiers.iter().position(|modifier| modifier.grant.id == id) else {
            return Ok(());
        };
        let modifier = self.state.modifiers.remove(index);
        let text = if kind == TraceKind::ModifierExpired {
            "On {target}, this ends: {modifier}"
        } else {
            "{target} loses {modifier}"
        };
        self.state.changed();
        let entry = self.record(Note::new(kind, text).modifier(&modifier), context)?;
        self.state.derived.touched.push((modifier.bearer, entry));
        Ok(())
    }

    pub fn use_up(&mut self, instance: &Instance<'a>, context: &Context<'a>) -> Flow {
        match &instance.grant {
            Some(grant) if instance.ability.once => self.remove_modifier(grant.id, TraceKind::ModifierExpired, context),
            _ => Ok(()),
        }
    }

    /// Newest first, and what follows from each loss is worked out before the next.
    pub fn unmodify(&mut self, from: &'a Set, which: Which, context: &mut Context<'a>) -> Flow {
        let bearers = self.present_objects(from, context)?;
        let own = context.instance.as_ref().map(|instance| instance.id().grant);
        let is_picked = |modifier: &&Modifier| {
            match which {
            Which::This => Some(modifier.grant.id) == own,
            _ if modifier.is_aura || !bearers.contains(&modifier.bearer) => false,
            Which::All => !modifier.change.permanent,
            Which::Granting(wanted) => modifier.change.edits.iter().any(|edit| {
                matches!(edit, Edit::Grant(ability) if matches!(ability.kind, AbilityKind::Keyword { word, .. } if word == wanted))
            }),
        }
        };
        let picked: Vec<u64> =
            self.state.modifiers.iter().rev().filter(is_picked).map(|modifier| modifier.grant.id).collect();
        for id in picked {
            self.remove_modifier(id, TraceKind::ModifierRemoved, context)?;
            self.sync()?;
        }
        Ok(())
    }

    /// A duration speaks from where its modifier was made, with `it` as the bearer.
    fn duration_context(&self, modifier: &Modifier<'a>, until: &Duration) -> Context<'a> {
        let mut context = Context {
            frame: modifier.grant.frame.clone(),
            x: modifier.grant.x,
            ..Context::of(modifier.grant.source, modifier.controller, None)
        };
        context.focus(until.slot, Thing::Object(modifier.bearer));
        context
    }

    /// Counts an event against the durations that were running when it was raised.
    pub fn count_durations(&mut self, event: EventIndex, phase: Phase) -> Flow {
        let Event { kind, raised, entry, .. } = self.state.events[event];
        let ends_on = |until: &'a Duration| {
            until.ends.iter().filter(move |pattern| pattern.event == kind && pattern.phase == phase)
        };
        let is_counted = |modifier: &&Modifier<'a>| {
            modifier.made < raised && modifier.until.is_some_and(|until| ends_on(until).next().is_some())
        };
        let mut counted: Vec<Modifier> = self.state.modifiers.iter().filter(is_counted).cloned().collect();
        self.spend(self.state.modifiers.len())?;
        counted.sort_by_key(|modifier| {
            let bearer = &self.state.objects[modifier.bearer];
            (bearer.owner != self.state.active, bearer.arrived)
        });
        for (modifier, until) in counted.iter().filter_map(|modifier| Some((modifier, modifier.until?))) {
            let mut context = Context {
                event: Some(event),
                parent: entry,
                phase: Some(phase),
                ..self.duration_context(modifier, until)
            };
            let mut matches = false;
            for pattern in ends_on(until) {
                matches = matches || self.holds(&pattern.test, &mut context)?;
            }
            let Some(live) = self.state.modifiers.iter_mut().find(|live| matches && live.grant.id == modifier.grant.id)
            else {
                continue;
            };
            live.times_left = live.times_left.saturating_sub(1);
            if live.times_left <= 0 {
                // Its own abilities hear of its expiry, so that comes before it goes.
                let about = InstanceId { holder: modifier.bearer, ability: 0, grant: modifier.grant.id };
                self.notify(Event {
                    target: Some(modifier.bearer),
                    about: Some(about),
                    ..self.event(built_in::EXPIRE, &context)
                })?;
                self.remove_modifier(modifier.grant.id, TraceKind::ModifierExpired, &context)?;
            }
        }
        Ok(())
    }

    /// Ends the modifiers whose `while` no longer holds.
    pub fn end_lapsed(&mut self) -> Flow {
        let conditional = self.state.modifiers.iter().filter_map(|modifier| {
            let until = modifier.until?;
            Some((until.holds.as_ref()?, modifier.grant.id, self.duration_context(modifier, until)))
        });
        for (holds, id, mut context) in conditional.collect::<Vec<_>>() {
            if !self.holds(holds, &mut context)? {
                context.parent = self.latest_entry();
                self.remove_modifier(id, TraceKind::ModifierExpired, &context)?;
            }
        }
        Ok(())
    }
}
