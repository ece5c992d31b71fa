//! Who hears an event, in what order, and what they do about it.

use std::rc::Rc;

use cardwright_lang::ir::{Ability, AbilityKind, Concerns, Occurrence, Pattern, Phase, Span, Zones};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::Resolution;

use crate::pipeline::Afterwards;
use crate::run::{Flow, Run};
use crate::state::{Buffered, Event, Stage, bits};
use crate::trace::Note;
use crate::value::{Context, EventIndex, Grant, Instance, InstanceId, ObjectId};

/// The time at which the batch being heard began, if there is one.
type BatchStart = Option<u32>;

fn once_each(ability: &Ability) -> Option<Span> {
    ability.kind.patterns().iter().find_map(|pattern| pattern.once_each)
}

impl<'a> Run<'a> {
    /// An object's abilities in the order in which they listen: those of its types, then its own.
    fn held(&self, holder: ObjectId) -> impl Iterator<Item = (&'a Ability, Option<&Rc<Grant<'a>>>)> {
        let (object, inherent) = (&self.state.objects[holder], &self.procedures.inherent);
        let types = bits(object.traits().types);
        types.flat_map(move |index| &inherent[index]).map(|ability| (&**ability, None)).chain(object.abilities())
    }

    pub fn instances(&self, holder: ObjectId) -> impl Iterator<Item = Instance<'a>> {
        self.held(holder).map(move |(ability, grant)| Instance { holder, ability, grant: grant.cloned() })
    }

    /// The wanted abilities of objects in these zones and of lingering ones: by seat from the active player, then zone, then arrival.
    pub fn gather(
        &mut self,
        zones: Zones,
        concerns: Concerns,
        wanted: impl Fn(&Ability, Zones) -> bool,
    ) -> Flow<Vec<Instance<'a>>> {
        let state = &self.state;
        let inherent = self.procedures.inherent_concerns.iter().filter(|(_, held)| held.meet(concerns));
        let concerned_types = inherent.fold(0, |all, (types, _)| all | types);
        let lingering = state.waiting.lingering.iter().map(|&(id, _)| id);
        let (mut found, mut looked_at) = (Vec::new(), 0);
        state.in_zones(zones).chain(lingering).for_each(|holder| {
            let (zone, traits) = (1 << state.objects[holder].zone, state.objects[holder].traits());
            looked_at += 1;
            if traits.types & concerned_types == 0 && !traits.concerns.meet(concerns) {
                return;
            }
            self.held(holder).for_each(|(ability, grant)| {
                looked_at += 1;
                if wanted(ability, zone) {
                    found.push(Instance { holder, ability, grant: grant.cloned() });
                }
            });
        });
        found.sort_by_cached_key(|instance| {
            let object = &state.objects[instance.holder];
            let host = object.host.filter(|_| self.rules.zones[usize::from(object.zone)].hears_with_host);
            let place = host.map_or(object, |host| &state.objects[host]);
            let seat = if self.rules.policies.order_by_owner { place.owner } else { place.current_controller() };
            (
                (seat + state.players - state.active) % state.players,
                place.zone,
                place.arrived,
                host.map(|_| object.arrived),
            )
        });
        self.spend(looked_at / 4)?;
        Ok(found)
    }

    fn listeners(
        &mut self,
        event: EventIndex,
        phase: Phase,
        of_kind: fn(&AbilityKind) -> bool,
    ) -> Flow<Vec<Instance<'a>>> {
        let Event { kind, target, stage, .. } = self.state.events[event];
        if !self.state.interest.at(kind, phase) || (stage == Stage::Cancelled && phase <= Phase::Modify) {
            return Ok(Vec::new());
        }
        let listens = move |ability: &Ability, zone: Zones| {
            let fits = |pattern: &Pattern| {
                pattern.event == kind && pattern.phase == phase && pattern.zones.unwrap_or(ability.zones) & zone != 0
            };
            ability.listens & 1 << kind != 0 && of_kind(&ability.kind) && ability.kind.patterns().iter().any(fits)
        };
        let mut found = self.gather(self.state.interest.zones, Concerns::event(kind), listens)?;
        // A token is in no zone until it arrives, but may still replace its own arrival.
        if let Some(token) = target
            .filter(|&id| self.state.objects[id].zone == cardwright_lang::ir::NOWHERE && !self.state.objects[id].gone)
        {
            found
                .extend(self.instances(token).filter(|instance| listens(instance.ability, !self.rules.active_zones())));
        }
        Ok(found)
    }

    /// The context in which an ability reacts to an event, if one of its patterns matches.
    pub fn matching(
        &mut self,
        instance: &Instance<'a>,
        event: EventIndex,
        phase: Phase,
        batch: BatchStart,
    ) -> Flow<Option<Context<'a>>> {
        let Event { kind, entry, .. } = self.state.events[event];
        let holder = &self.state.objects[instance.holder];
        let (has_left, is_new) = (holder.gone, batch.is_some_and(|began| holder.arrived > began));
        let by_batch = self.rules.policies.resolution != Resolution::Queue && phase > Phase::Execute;
        let mut context =
            Context { event: Some(event), phase: Some(phase), parent: entry, ..self.context_of(instance) };
        self.spend(context.frame.weight())?;
        for pattern in
            instance.ability.kind.patterns().iter().filter(|pattern| pattern.event == kind && pattern.phase == phase)
        {
            let was_there = !by_batch || if pattern.looks_back { !is_new } else { !has_left };
            if was_there && self.holds(&pattern.test, &mut context)? {
                return Ok(Some(context));
            }
        }
        Ok(None)
    }

    /// As [`Self::matching`], and its `if` holds.
    fn applying(&mut self, instance: &Instance<'a>, event: EventIndex, phase: Phase) -> Flow<Option<Context<'a>>> {
        let Some(mut context) = self.matching(instance, event, phase, None)? else { return Ok(None) };
        Ok(self.holds_if_any(instance.ability.condition.as_ref(), &mut context)?.then_some(context))
    }

    fn is_still_held(&self, instance: &Instance<'a>) -> bool {
        let is_there = !self.state.objects[instance.holder].gone
            || self.state.waiting.lingering.iter().any(|&(id, _)| id == instance.holder);
        let has_grant = !instance.ability.once
            || instance
                .grant
                .as_ref()
                .is_none_or(|grant| self.state.modifiers.iter().any(|modifier| modifier.grant.id == grant.id));
        is_there && has_grant && self.instances(instance.holder).any(|held| held.id() == instance.id())
    }

    fn is_ancestor(&self, id: InstanceId, event: EventIndex) -> bool {
        let mut chain = std::iter::successors(Some(&self.state.events[event]), |event| {
            event.cause.map(|cause| &self.state.events[cause])
        });
        chain.any(|event| event.creator.as_ref().is_some_and(|creator| creator.id() == id))
    }

    pub fn hear(&mut self, event: EventIndex, phase: Phase, batch: BatchStart) -> Flow {
        self.sync()?;
        let is_bufferable = phase != Phase::Execute;
        if let Some(buffer) = self.state.waiting.buffer.as_mut().filter(|_| is_bufferable) {
            buffer.push(Buffered::Hearing(event, phase));
            return if phase == Phase::Action { self.trace_buffering(event, TraceKind::Buffered) } else { Ok(()) };
        }
        self.state.events[event].heard |= phase == Phase::CacheUpdate;
        if self.state.interest.at(self.state.events[event].kind, phase) {
            self.tell_listeners(event, phase, batch)?;
        }
        Ok(())
    }

    /// Kept out of [`Self::hear`], which mostly finds that nothing listens.
    #[inline(never)]
    fn tell_listeners(&mut self, event: EventIndex, phase: Phase, batch: BatchStart) -> Flow {
        for instance in self.listeners(event, phase, |kind| matches!(kind, AbilityKind::Triggered { .. }))? {
            self.sync()?;
            match self.matching(&instance, event, phase, batch)? {
                Some(_) if self.is_spent(&instance, batch) => {}
                Some(context) if self.is_still_held(&instance) => {
                    self.spend_trigger(&instance, batch, &context)?;
                    self.nested(|run| run.fire(&instance, event, context))?
                }
                Some(context) => self.detail(
                    Note::new(TraceKind::Skipped, "{source} no longer has this ability: {ability}"),
                    &context,
                )?,
                None => {}
            }
        }
        self.trace_inactive(event, phase)?;
        self.count_durations(event, phase)
    }

    fn is_spent(&self, instance: &Instance<'a>, batch: BatchStart) -> bool {
        let Some(span) = once_each(instance.ability) else { return false };
        self.state.waiting.spent_triggers.iter().any(|&(id, turn, batch_began)| {
            id == instance.id() && turn == self.state.turn && (span == Span::Turn || batch == Some(batch_began))
        })
    }

    fn spend_trigger(&mut self, instance: &Instance<'a>, batch: BatchStart, context: &Context<'a>) -> Flow {
        if once_each(instance.ability).is_some()
            && self.holds_if_any(instance.ability.condition.as_ref(), &mut context.clone())?
        {
            let (now, spent) = (self.state.turn, &mut self.state.waiting.spent_triggers);
            spent.retain(|&(id, turn, _)| turn == now && id != instance.id());
            spent.push((instance.id(), now, batch.unwrap_or(0)));
        }
        Ok(())
    }

    pub fn trace_buffering(&mut self, event: EventIndex, kind: TraceKind) -> Flow {
        let Event { source, player, target, entry, .. } = self.state.events[event];
        let text = if kind == TraceKind::Buffered {
            "The {word} event is stored, to be heard later"
        } else {
            "The stored {word} event is heard"
        };
        let note = Note { target, ..Note::new(kind, text).word(&self.rule_of(event).name) };
        if self.rule_of(event).text.is_some() { self.detail(note, &Context::of(source, player, entry)) } else { Ok(()) }
    }

    /// In a detailed trace, the printed triggers of an event's own source and target that are out of their zone or lost.
    fn trace_inactive(&mut self, event: EventIndex, phase: Phase) -> Flow {
        let Event { source, target, .. } = self.state.events[event];
        if !self.is_detailed() {
            return Ok(());
        }
        let watched = self.watch.as_ref().map(|watch| self.state.handles[watch.handle].current);
        let mut holders: Vec<ObjectId> = [Some(source), target, watched].into_iter().flatten().collect();
        holders.sort_unstable();
        holders.dedup();
        for holder in holders {
            let object = &self.state.objects[holder];
            let (face, zone) = (object.card.face, 1 << object.zone);
            for ability in face.abilities.iter().filter(|ability| matches!(ability.kind, AbilityKind::Triggered { .. }))
            {
                let instance = Instance { holder, ability, grant: None };
                let text = if self.instances(holder).all(|held| held.id() != instance.id()) {
                    "{source} has lost this ability: {ability}"
                } else if ability
                    .kind
                    .patterns()
                    .iter()
                    .all(|pattern| pattern.zones.unwrap_or(ability.zones) & zone == 0)
                {
                    "{source} is in the wrong zone for this ability: {ability}"
                } else {
                    continue;
                };
                let (random, spent) = (self.state.random.clone(), self.spent);
                if let Some(context) = self.matching(&instance, event, phase, None)? {
                    self.detail(Note::new(TraceKind::Skipped, text), &context)?;
                }
                (self.state.random, self.spent) = (random, spent);
            }
        }
        Ok(())
    }

    pub fn fire(&mut self, instance: &Instance<'a>, event: EventIndex, mut context: Context<'a>) -> Flow {
        let AbilityKind::Triggered { body, immediate, .. } = &instance.ability.kind else { return Ok(()) };
        if self.rules.policies.ancestor_check && self.is_ancestor(instance.id(), event) {
            return self
                .detail(Note::new(TraceKind::Skipped, "{source} ignores what it caused itself: {ability}"), &context);
        }
        if !self.holds_if_any(instance.ability.condition.as_ref(), &mut context)? {
            let reason = self.why_false(instance.ability.condition.as_ref(), &mut context);
            let note = Note::new(
                TraceKind::ConditionFailed,
                "{source} does not trigger, as its condition fails ({reason}): {ability}",
            );
            return self.record(Note { reason, ..note }, &context).map(drop);
        }
        self.remember(&context);
        context.parent = self.record(Note::new(TraceKind::Trigger, "{source} triggers: {ability}"), &context)?;
        self.use_up(instance, &context)?;
        let waits = match self.rules.policies.resolution {
            Resolution::Stack => true,
            // Its targets are a follow-up, chosen once the queue is empty.
            Resolution::Queue => !body.targets.is_empty(),
            Resolution::Nested => false,
        };
        if waits && !immediate {
            self.state.waiting.triggers.push((context, body));
        } else if let Some(item) = self.prepare_trigger(body, context)? {
            self.run_bodies(item)?;
        }
        Ok(())
    }

    /// Each replacement applies once, in its `order`, and never to what it caused.
    pub fn replace(&mut self, event: EventIndex, phase: Phase) -> Flow<Afterwards<'a>> {
        let mut replacements = self.listeners(event, phase, |kind| matches!(kind, AbilityKind::Replacement { .. }))?;
        replacements.sort_by_key(|instance| {
            if let AbilityKind::Replacement { order, .. } = instance.ability.kind { order } else { 0 }
        });
        let mut afterwards = Afterwards::new();
        for instance in replacements {
            let AbilityKind::Replacement { steps, then, .. } = &instance.ability.kind else { continue };
            let before = self.state.events[event].amount;
            if self.state.events[event].stage == Stage::Cancelled
                || !self.is_still_held(&instance)
                || self.was_raised_by(instance.id(), event)
            {
                continue;
            }
            let Some(mut context) = self.applying(&instance, event, phase)? else { continue };
            self.remember(&context);
            let note = Note::new(TraceKind::Replaced, "{source} changes a {word} event: {ability}")
                .word(&self.rule_of(event).name);
            context.parent = self.record(Note { target: self.state.events[event].target, ..note }, &context)?;
            self.use_up(&instance, &context)?;
            self.nested(|run| run.steps(steps, &mut context))?;
            if let Some((before, after)) =
                before.zip(self.state.events[event].amount).filter(|(before, after)| before != after)
            {
                let note = Note::new(TraceKind::Replaced, "The amount goes from {value} to {amount}").amount(after);
                self.detail(note.value(crate::value::Value::Number(before)), &context)?;
            }
            afterwards.extend((!then.is_empty()).then_some((then.as_slice(), context)));
        }
        Ok(afterwards)
    }

    /// Whether the event stands in for one that this replacement replaced. A trigger in between makes it a new matter.
    fn was_raised_by(&self, id: InstanceId, event: EventIndex) -> bool {
        let chain = std::iter::successors(Some(&self.state.events[event]), |event| {
            event.cause.map(|cause| &self.state.events[cause])
        });
        let creators = chain.filter_map(|event| event.creator.as_ref());
        creators
            .take_while(|creator| matches!(creator.ability.kind, AbilityKind::Replacement { .. }))
            .any(|creator| creator.id() == id)
    }

    pub fn forbidder(&mut self, event: EventIndex) -> Flow<Option<Instance<'a>>> {
        for instance in self.listeners(event, Phase::Validate, |kind| matches!(kind, AbilityKind::Forbid { .. }))? {
            if self.applying(&instance, event, Phase::Validate)?.is_some() {
                return Ok(Some(instance));
            }
        }
        Ok(None)
    }

    /// Asks something about an event that is not going to happen.
    pub fn supposing<T>(&mut self, event: Event<'a>, ask: impl FnOnce(&mut Self, EventIndex) -> Flow<T>) -> Flow<T> {
        let index = self.state.events.len();
        self.state.events.push(event);
        let answer = ask(self, index);
        self.state.events.truncate(index);
        answer
    }

    pub fn forbidder_of(
        &mut self,
        occurrence: &'a Occurrence,
        context: &mut Context<'a>,
    ) -> Flow<Option<Instance<'a>>> {
        if self.state.interest.at(occurrence.event, Phase::Validate) {
            for event in self.spell_out(occurrence, context)? {
                if let Some(forbidder) = self.supposing(event, Self::forbidder)? {
                    return Ok(Some(forbidder));
                }
            }
        }
        Ok(None)
    }

    pub fn would_be_heard(&mut self, occurrence: &'a Occurrence, context: &mut Context<'a>) -> Flow<bool> {
        let is_heard = |run: &mut Self, event| {
            for (_, phase) in Phase::NAMES {
                for instance in run.listeners(event, phase, |kind| matches!(kind, AbilityKind::Triggered { .. }))? {
                    if run.applying(&instance, event, phase)?.is_some() {
                        return Ok(true);
                    }
                }
            }
            Ok(false)
        };
        for event in self.spell_out(occurrence, context)? {
            if self.supposing(event, is_heard)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
