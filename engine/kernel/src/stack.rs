//! Spells and abilities on their way to resolving: modes, targets, costs and the stack.

use cardwright_lang::ir::{AbilityKind, Body, Cond, Kind, Num, Phase, Set, Target};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::{Resolution, built_in};
use smallvec::SmallVec;

use crate::choice::Pick;
use crate::run::{Flow, Run, rejected};
use crate::state::{Event, StackItem, Stage};
use crate::trace::Note;
use crate::value::{Context, Instance, ObjectId, Thing, Things, Value};
use crate::{Labelled, ModeOptions};

type Bodies<'a> = SmallVec<[&'a Body; 2]>;

impl<'a> Run<'a> {
    pub fn announce(&mut self, what: &'a Set, ability: Option<&'a Num>, context: &mut Context<'a>) -> Flow {
        let Some(&id) = self.present_objects(what, context)?.first() else { return Ok(()) };
        let instance = match ability {
            Some(index) => Some(self.number(index, context).and_then(|index| self.activated_ability(id, index))?),
            None => self.instances(id).find(|instance| matches!(instance.ability.kind, AbilityKind::Spell { .. })),
        };
        let own =
            instance.as_ref().map_or_else(|| Context::of(id, context.you, None), |instance| self.context_of(instance));
        let own = Context { you: context.you, x: context.x, parent: context.parent, ..own };
        let mut item =
            StackItem { spell: ability.is_none().then_some(id), bodies: Bodies::new(), targeting: 0..0, context: own };
        let mut is_immediate = false;
        if let Some(instance) = &instance {
            let (AbilityKind::Activated { cost, body, .. } | AbilityKind::Spell { cost, body }) =
                &instance.ability.kind
            else {
                return Ok(());
            };
            is_immediate = matches!(instance.ability.kind, AbilityKind::Activated { immediate: true, .. });
            if !self.holds_if_any(instance.ability.condition.as_ref(), &mut item.context)? {
                return rejected(
                    "condition",
                    format!("{} cannot be used now: {}", self.label(id), instance.ability.text),
                );
            }
            item.bodies = self.declare(body, &mut item.context)?;
            self.steps(cost, &mut item.context)?;
            for mode in item.bodies.clone() {
                self.steps(&mode.cost, &mut item.context)?;
            }
        }
        if is_immediate { self.run_bodies(item) } else { self.push(item) }
    }

    /// An object's activated abilities, in the order that `activate` numbers them: its own, then its types'.
    pub fn activated_abilities(&self, id: ObjectId) -> Vec<Instance<'a>> {
        let inherent = self.instances(id).count() - self.state.objects[id].abilities().count();
        let mut all: Vec<Instance> = self.instances(id).collect();
        all.rotate_left(inherent);
        all.retain(|instance| matches!(instance.ability.kind, AbilityKind::Activated { .. }));
        all
    }

    fn activated_ability(&self, id: ObjectId, index: i32) -> Flow<Instance<'a>> {
        let all = self.activated_abilities(id);
        match usize::try_from(index).ok().and_then(|index| all.get(index)) {
            Some(instance) if self.state.objects[id].is_in(instance.ability.zones) => Ok(instance.clone()),
            Some(instance) => {
                rejected("zone", format!("{} is in the wrong zone for: {}", self.label(id), instance.ability.text))
            }
            None => rejected(
                "no-such-ability",
                format!("{} has {} activated abilities, so none is number {index}", self.label(id), all.len()),
            ),
        }
    }

    /// Takes modes and targets from the player's action.
    fn declare(&mut self, body: &'a Body, context: &mut Context<'a>) -> Flow<Bodies<'a>> {
        let (fewest, most) = body.mode_count;
        let mut modes = match self.action.modes.take().filter(|modes| !modes.is_empty()) {
            Some(modes) => modes,
            None => self.pick_modes(body, context)?,
        };
        if self.action.is_open && !body.modes.is_empty() {
            let options = body
                .modes
                .iter()
                .enumerate()
                .map(|(index, mode)| Labelled { index, text: mode.text.clone() })
                .collect();
            self.action.asked.mode_options = Some(ModeOptions { min: fewest, max: most, options });
            self.action.asked.modes.clone_from(&modes);
        }
        let count = modes.len();
        modes.sort_unstable();
        modes.dedup();
        if modes.len() < count
            || !(fewest..=most).contains(&count)
            || modes.iter().any(|&mode| mode >= body.modes.len())
        {
            return rejected(
                "modes",
                format!(
                    "{} takes {fewest} to {most} different modes out of {}",
                    self.label(context.this),
                    body.modes.len()
                ),
            );
        }
        let bodies = with_modes(body, &modes);
        let targets: Vec<&Target> = bodies.iter().flat_map(|body| &body.targets).collect();
        for (index, target) in targets.iter().enumerate() {
            let mut reserved = 0;
            for later in targets[index + 1..].iter().filter(|later| later.kind != Kind::Spaces) {
                reserved += self.quantity(&later.min, context)?;
            }
            let chosen = self.supplied_target(target, reserved, context)?;
            context.put(target.slot, Value::Things(chosen));
        }
        Ok(bodies)
    }

    /// `reserved` of the action's targets are left for later ones.
    fn supplied_target(&mut self, target: &'a Target, reserved: usize, context: &mut Context<'a>) -> Flow<Things<'a>> {
        let (mut legal, min, max) = self.target_options(target, context)?;
        if self.action.is_open {
            legal.retain(|thing| thing.object().is_none_or(|id| id < self.action.objects_before));
        }
        self.note_target(target, &legal, min, max);
        let mut chosen = Things::new();
        while chosen.len() < max {
            let is_needed = chosen.len() < min;
            let next = match target.kind {
                Kind::Spaces => self.action.position.map(Thing::Space),
                _ => self
                    .action
                    .targets
                    .front()
                    .filter(|_| is_needed || self.action.targets.len() > reserved)
                    .map(|&id| Thing::Object(id)),
            };
            match next.map(|next| (next, legal.iter().position(|option| *option == next))) {
                Some((_, Some(index))) => chosen.push(legal.remove(index)),
                Some((next, None)) if is_needed => return self.illegal_target(next, &legal),
                _ => break,
            }
            if target.kind == Kind::Spaces {
                self.action.position = None;
            } else {
                self.action.targets.pop_front();
            }
        }
        let is_asked = self.action.is_open || (target.kind == Kind::Spaces && !chosen.is_empty());
        if chosen.len() + if is_asked { legal.len() } else { 0 } < min {
            return rejected(
                "target",
                format!("{} needs {}. Legal: {}", self.label(context.this), target.text, self.labels(&legal)),
            );
        }
        if is_asked && chosen.len() < max {
            let pick = Pick {
                options: legal,
                kind: target.kind,
                min: min.saturating_sub(chosen.len()),
                max: max - chosen.len(),
                optional: false,
            };
            let more = self.pick(context.you, pick, &|_| Ok(format!("Choose {}", target.text)), context)?;
            self.action.asked.targets.extend(more.iter().filter_map(|thing| thing.object()));
            self.action.asked.position = self.action.asked.position.or(more.first().and_then(|thing| thing.space()));
            chosen.extend(more);
        }
        Ok(chosen)
    }

    pub fn illegal_target<T>(&self, given: Thing<'a>, legal: &[Thing<'a>]) -> Flow<T> {
        rejected("target", format!("{} is not a legal target. Legal: {}", self.labels(&[given]), self.labels(legal)))
    }

    fn target_options(&mut self, target: &'a Target, context: &mut Context<'a>) -> Flow<(Things<'a>, usize, usize)> {
        let options = self.things(&target.from, context)?;
        Ok((
            self.targetable(options, context)?,
            self.quantity(&target.min, context)?,
            self.quantity(&target.max, context)?,
        ))
    }

    /// Leaves out what has gone, and what an ability forbids targeting.
    pub fn targetable(&mut self, things: Things<'a>, context: &Context<'a>) -> Flow<Things<'a>> {
        let is_watched = self.state.interest.at(built_in::TARGET, Phase::Validate);
        let mut kept = Things::new();
        for thing in things
            .into_iter()
            .filter(|thing| thing.object().is_none_or(|id| !self.state.objects[id].gone))
            .collect::<Things>()
        {
            let event =
                || Event { target: thing.object(), position: thing.space(), ..self.event(built_in::TARGET, context) };
            if !is_watched || self.supposing(event(), Self::forbidder)?.is_none() {
                kept.push(thing);
            }
        }
        Ok(kept)
    }

    fn pick_modes(&mut self, body: &'a Body, context: &mut Context<'a>) -> Flow<Vec<usize>> {
        let mut open = Vec::new();
        for (index, mode) in body.modes.iter().enumerate() {
            let mut is_possible = true;
            for target in &mode.targets {
                let (legal, min, _) = self.target_options(target, context)?;
                is_possible &= legal.len() >= min;
            }
            open.extend(is_possible.then_some((index, mode.text.as_str())));
        }
        let mut picked = Vec::new();
        while picked.len() < body.mode_count.1 && !open.is_empty() {
            let stop = (picked.len() >= body.mode_count.0).then_some((body.modes.len(), "No more modes"));
            let offered: Vec<_> = open.iter().copied().chain(stop).collect();
            let answer = self.option(context.you, &offered, &|_| Ok("Choose a mode".to_owned()), context)?;
            if answer == body.modes.len() {
                break;
            }
            open.retain(|&(index, _)| index != answer);
            picked.push(answer);
        }
        picked.sort_unstable();
        Ok(picked)
    }

    /// Asks for a trigger's modes and targets. `None` if it cannot have them.
    pub fn prepare_trigger(&mut self, body: &'a Body, mut context: Context<'a>) -> Flow<Option<StackItem<'a>>> {
        let modes = self.pick_modes(body, &mut context)?;
        let bodies = with_modes(body, &modes);
        if modes.len() < body.mode_count.0 || !self.pick_targets(&bodies, &mut context)? {
            return self
                .record(
                    Note::new(TraceKind::Prevented, "{source} has no legal target for this ability: {ability}"),
                    &context,
                )
                .map(|_| None);
        }
        Ok(Some(StackItem { spell: None, bodies, targeting: 0..0, context }))
    }

    fn pick_targets(&mut self, bodies: &Bodies<'a>, context: &mut Context<'a>) -> Flow<bool> {
        for target in bodies.iter().flat_map(|body| &body.targets) {
            let (options, min, max) = self.target_options(target, context)?;
            if options.len() < min {
                return Ok(false);
            }
            let pick = Pick { options, kind: target.kind, min, max, optional: false };
            let prompt = |_: &mut Self| Ok(format!("Choose {}", target.text));
            // Where triggers queue, their targets are follow-ups, which the action may already have named.
            let chosen = match self.rules.policies.resolution {
                Resolution::Queue => self.follow_up(context.you, pick, &prompt, context)?,
                _ => self.pick(context.you, pick, &prompt, context)?,
            };
            context.put(target.slot, Value::Things(chosen));
        }
        Ok(true)
    }

    /// The active player's triggers go on first, and so resolve last. One player's resolve in the order that their sources arrived.
    pub fn stack_triggers(&mut self) -> Flow {
        let mut triggers = std::mem::take(&mut self.state.waiting.triggers);
        triggers.sort_by_key(|(context, _)| self.state.objects[context.this].arrived);
        for player in self.state.players_in_turn_order() {
            let mut items = Vec::new();
            for (context, body) in triggers.extract_if(.., |(context, _)| context.you == player) {
                items.extend(self.prepare_trigger(body, context)?);
            }
            items.into_iter().rev().try_for_each(|item| self.push(item))?;
        }
        Ok(())
    }

    fn push(&mut self, mut item: StackItem<'a>) -> Flow {
        let targets: Vec<ObjectId> = item.chosen().filter_map(Thing::object).collect();
        let text = match (item.spell, targets.is_empty()) {
            (Some(_), true) => "{source} is announced",
            (Some(_), false) => "{source} is announced, targeting {value}",
            (None, true) => "An ability of {source} goes on the stack: {ability}",
            (None, false) => "An ability of {source} goes on the stack, targeting {value}: {ability}",
        };
        item.context.parent =
            self.record(Note::new(TraceKind::Stack, text).value(Value::objects(targets.clone())), &item.context)?;
        item.spell.into_iter().for_each(|spell| self.state.objects[spell].targets.clone_from(&targets));
        let events: Vec<Event> = targets
            .into_iter()
            .map(|id| Event { target: Some(id), ..self.event(built_in::TARGET, &item.context) })
            .collect();
        let (place, first) = (self.state.waiting.stack.len(), self.state.events.len());
        self.state.waiting.stack.push(item);
        events.into_iter().try_for_each(|event| self.notify(event))?;
        if let Some(item) = self.state.waiting.stack.get_mut(place) {
            item.targeting = first..self.state.events.len();
        }
        Ok(())
    }

    pub fn pending(&self) -> i32 {
        let waiting = &self.state.waiting;
        let live = waiting.stack.iter().filter(|item| item.spell.is_none_or(|id| !self.state.objects[id].gone));
        i32::try_from(live.count() + waiting.triggers.len()).unwrap_or(i32::MAX)
    }

    /// A spell whose card has left its zone was countered, and does nothing.
    pub fn resolve_top(&mut self) -> Flow {
        self.sync()?;
        let Some(mut item) =
            self.state.waiting.stack.pop().filter(|item| item.spell.is_none_or(|id| !self.state.objects[id].gone))
        else {
            return Ok(());
        };
        let had_targets = item.chosen().next().is_some();
        // With a queue nobody can answer a spell, so what was legal when it was announced stays so.
        let rechecks = self.rules.policies.resolution != Resolution::Queue;
        for target in item.bodies.clone().iter().flat_map(|body| &body.targets).filter(|_| rechecks) {
            let mut still = Things::new();
            for thing in Things::from_slice(item.context.get(target.slot).things()) {
                still.extend(self.contains(&target.from, thing, &mut item.context)?.then_some(thing));
            }
            let still = self.targetable(still, &item.context)?;
            item.context.put(target.slot, Value::Things(still));
        }
        let condition = item
            .context
            .instance
            .as_ref()
            .map(|instance| instance.ability)
            .filter(|ability| matches!(ability.kind, AbilityKind::Triggered { .. }));
        let mut targeting = self.state.events.get(item.targeting.clone()).into_iter().flatten();
        let is_stopped = targeting.any(|event| event.kind == built_in::TARGET && event.stage == Stage::Cancelled);
        let (kind, text) = if is_stopped {
            (TraceKind::Prevented, "{source} does nothing, as its targeting was cancelled")
        } else if had_targets && item.chosen().next().is_none() {
            (TraceKind::Prevented, "{source} does nothing, as no target is legal any more")
        } else if !self.holds_if_any(condition.and_then(|ability| ability.condition.as_ref()), &mut item.context)? {
            (TraceKind::ConditionFailed, "{source} does nothing, as its condition no longer holds: {ability}")
        } else {
            (
                TraceKind::Resolve,
                if item.spell.is_some() { "{source} resolves" } else { "An ability of {source} resolves: {ability}" },
            )
        };
        item.context.parent = self.record(Note::new(kind, text), &item.context)?;
        let marks = if kind == TraceKind::Resolve { 0 } else { built_in::FIZZLED };
        let resolved = item.spell.map(|id| Event {
            target: Some(id),
            amount: Some(item.context.x),
            marks,
            ..self.event(built_in::RESOLVED, &item.context)
        });
        if kind == TraceKind::Resolve {
            self.state.waiting.resolving = item.spell.map(|_| item.clone());
            self.run_bodies(item)?;
        }
        resolved.map_or(Ok(()), |event| self.notify(event))
    }

    pub fn run_bodies(&mut self, mut item: StackItem<'a>) -> Flow {
        item.bodies.iter().try_for_each(|body| self.steps(&body.steps, &mut item.context).map(drop))
    }

    /// The spell may be the one that is resolving, which is no longer on the stack.
    pub fn copy_spell(
        &mut self,
        what: &'a Set,
        controller: &'a Set,
        retarget: &'a Cond,
        context: &mut Context<'a>,
    ) -> Flow<Value<'a>> {
        let mut copies = Vec::new();
        let Some(you) = self.player(controller, context)? else { return Ok(Value::None) };
        for original in self.present_objects(what, context)? {
            let waiting = self.state.waiting.stack.iter().find(|item| item.spell == Some(original)).cloned();
            let Some(mut item) =
                waiting.or_else(|| self.state.waiting.resolving.clone().filter(|item| item.spell == Some(original)))
            else {
                continue;
            };
            self.room_for_object()?;
            let (card, zone) = (self.state.objects[original].card, self.state.objects[original].zone);
            let copy = self.state.introduce(None, card, you);
            (self.state.objects[copy].token, self.state.objects[copy].notes) =
                (true, self.state.objects[original].notes.clone());
            self.state.place(copy, zone);
            let instance = item.context.instance.take().map(|instance| Instance { holder: copy, ..instance });
            (item.spell, item.context) =
                (Some(copy), Context { this: copy, you, instance, parent: context.parent, ..item.context });
            item.context.parent = self.record(
                Note::new(TraceKind::Create, "{source} is made as a copy of {target}").target(original),
                &item.context,
            )?;
            if self.holds(retarget, context)? {
                self.pick_targets(&item.bodies, &mut item.context)?;
            }
            self.push(item)?;
            copies.push(copy);
        }
        Ok(Value::objects(copies))
    }
}

fn with_modes<'a>(body: &'a Body, modes: &[usize]) -> Bodies<'a> {
    [body].into_iter().chain(modes.iter().map(|&mode| &body.modes[mode])).collect()
}

impl<'a> StackItem<'a> {
    fn chosen(&self) -> impl Iterator<Item = Thing<'a>> {
        self.bodies
            .iter()
            .flat_map(|body| &body.targets)
            .flat_map(|target| self.context.get(target.slot).things())
            .copied()
    }
}
