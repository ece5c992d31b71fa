//! The one pipeline that every event goes through: validate, modify, overwatch, before, execute, action, after.

use cardwright_lang::ir::{EventId, Occurrence, Phase, Step};
use cardwright_lang::procedures::{EventRule, TraceKind};
use cardwright_lang::rules::{Resolution, built_in};

use crate::run::{Flow, Run, limit};
use crate::state::{Event, Queued, Stage};
use crate::trace::Note;
use crate::value::{Context, EventIndex, Thing, Things, Value, add_new};
use crate::zones::Journey;

/// The `then` steps of the replacements that applied to an event.
pub(crate) type Afterwards<'a> = Vec<(&'a [Step], Context<'a>)>;

const AFTER_EXECUTION: [Phase; 3] = [Phase::Action, Phase::After, Phase::CacheUpdate];

impl<'a> Run<'a> {
    pub fn rule_of(&self, event: EventIndex) -> &'a EventRule {
        &self.procedures.events[usize::from(self.state.events[event].kind)]
    }

    /// An event with its cause filled in, and nothing else.
    pub fn event(&self, kind: EventId, context: &Context<'a>) -> Event<'a> {
        Event {
            kind,
            source: context.this,
            player: context.you,
            marks: context.marks,
            turn: self.state.turn,
            cause: context.event,
            creator: context.instance.clone(),
            entry: context.parent,
            ..Event::default()
        }
    }

    pub fn propose(&mut self, event: Event<'a>) -> Flow<EventIndex> {
        self.spend(1)?;
        if self.state.events.len() >= self.options.max_events {
            return limit("events");
        }
        let raised = self.state.tick();
        self.state.events.push(Event { raised, ..event });
        Ok(self.state.events.len() - 1)
    }

    /// One event for each target, or one with none.
    pub fn spell_out(&mut self, occurrence: &'a Occurrence, context: &mut Context<'a>) -> Flow<Vec<Event<'a>>> {
        let targets: Vec<_> = match &occurrence.target {
            Some(targets) => self.objects(targets, context)?.into_iter().map(Some).collect(),
            None => vec![None],
        };
        let mut events = Vec::with_capacity(targets.len());
        for target in targets {
            context.put(occurrence.slot, Value::objects(target));
            let position = occurrence.position.as_ref().map(|position| self.things(position, context)).transpose()?;
            events.push(Event {
                target,
                source: self.objects(&occurrence.source, context)?.first().copied().unwrap_or(context.this),
                player: self.player(&occurrence.player, context)?.unwrap_or(context.you),
                amount: occurrence.amount.as_ref().map(|amount| self.number(amount, context)).transpose()?,
                position: position.and_then(|spaces| spaces.first()?.space()),
                ..self.event(occurrence.event, context)
            });
        }
        Ok(events)
    }

    pub fn raise(&mut self, occurrence: &'a Occurrence, context: &mut Context<'a>) -> Flow<Value<'a>> {
        let rule = &self.procedures.events[usize::from(occurrence.event)];
        let queues = self.rules.policies.resolution == Resolution::Queue && !rule.immediate;
        let mut now = Vec::new();
        for event in self.spell_out(occurrence, context)? {
            let doomed = event.target.filter(|&target| queues && self.state.objects[target].dooms > 0);
            let (target, index) = (event.target, self.propose(event)?);
            if doomed.is_some() || !self.holds_if_any(rule.test.as_ref(), &mut self.event_context(index))? {
                self.state.events[index].stage = Stage::Cancelled;
                let text = if doomed.is_some() {
                    "A {word} event is dropped, because {target} is doomed"
                } else {
                    "A {word} event does not apply"
                };
                self.detail(Note { target, ..Note::new(TraceKind::Skipped, text).word(&rule.name) }, context)?;
            } else if queues {
                self.state.events[index].stage = Stage::Queued;
                self.state.waiting.queue.push_back(Queued::Event(index));
                target.into_iter().for_each(|target| self.state.objects[target].dooms += u32::from(rule.dooms));
            } else {
                now.push(index);
            }
        }
        self.process(&now, None)?;
        Ok(self.results(&now))
    }

    /// Raises one of the engine's own events, if the game or any ability cares about it.
    pub fn notify(&mut self, event: Event<'a>) -> Flow {
        if self.procedures.events[usize::from(event.kind)].declared || self.state.interest.ever(event.kind) {
            let index = self.propose(event)?;
            self.nested(|run| run.pass_through(&[index], None))?;
        }
        Ok(())
    }

    pub fn results(&self, events: &[EventIndex]) -> Value<'a> {
        let mut all = Things::new();
        for event in
            events.iter().map(|&event| &self.state.events[event]).filter(|event| event.stage == Stage::Happened)
        {
            add_new(&mut all, event.result.iter().copied());
        }
        Value::Things(all)
    }

    /// Inside an event's own steps, `self` is its source and `you` its player.
    fn event_context(&self, index: EventIndex) -> Context<'a> {
        let event = &self.state.events[index];
        Context {
            event: Some(index),
            phase: Some(Phase::Execute),
            ..Context::of(event.source, event.player, event.entry)
        }
    }

    /// Runs events of one kind, as a batch or one by one, as the game's policy says.
    pub fn process(&mut self, events: &[EventIndex], mut journey: Option<&mut Journey<'_, 'a>>) -> Flow {
        let Some(&first) = events.first() else { return Ok(()) };
        if self.rules.policies.batches && (journey.is_some() || !self.rule_of(first).immediate) {
            return self.batch(|run| run.pass_through(events, journey));
        }
        events.iter().try_for_each(|&event| self.pass_through(&[event], journey.as_deref_mut()))
    }

    /// Derived traits stand still, and listeners wait, until everything in the batch has happened.
    pub fn batch<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        if self.state.waiting.batch.is_some() {
            return work(self);
        }
        self.sync()?;
        self.state.waiting.batch = Some((self.state.tick(), Vec::new()));
        self.state.derived.frozen += 1;
        let result = work(self)?;
        self.state.derived.frozen -= 1;
        let (began, events) = self.state.waiting.batch.take().unwrap_or_default();
        self.stop_if_over()?;
        for event in events {
            AFTER_EXECUTION.into_iter().try_for_each(|phase| self.hear(event, phase, Some(began)))?;
        }
        if self.rules.policies.resolution != Resolution::Queue {
            self.state.waiting.lingering.retain(|&(_, left)| left < began);
        }
        Ok(result)
    }

    fn pass_through(&mut self, events: &[EventIndex], mut journey: Option<&mut Journey<'_, 'a>>) -> Flow {
        self.sync()?;
        let mut prepared = smallvec::SmallVec::<[_; 1]>::new();
        for &event in events {
            self.state.events[event].stage = Stage::Proposed;
            prepared.push((event, self.prepare(event)?));
        }
        for (event, afterwards) in prepared {
            if self.state.events[event].stage != Stage::Cancelled {
                self.nested(|run| run.execute(event, afterwards, journey.as_deref_mut()))?;
            }
        }
        Ok(())
    }

    fn prepare(&mut self, event: EventIndex) -> Flow<Afterwards<'a>> {
        self.steps(&self.rule_of(event).begin, &mut self.event_context(event))?;
        let mut afterwards = self.replace(event, Phase::ModifyForValidation)?;
        if let Some(forbidder) = self.forbidder(event)? {
            self.state.events[event].stage = Stage::Cancelled;
            let context = Context {
                parent: self.state.events[event].entry,
                phase: Some(Phase::Validate),
                ..self.context_of(&forbidder)
            };
            let note = Note::new(TraceKind::Prevented, "{source} forbids a {word} event: {ability}")
                .word(&self.rule_of(event).name);
            self.record(Note { target: self.state.events[event].target, ..note }, &context)?;
        }
        afterwards.extend(self.replace(event, Phase::Modify)?);
        Ok(afterwards)
    }

    fn execute(
        &mut self,
        event: EventIndex,
        afterwards: Afterwards<'a>,
        mut journey: Option<&mut Journey<'_, 'a>>,
    ) -> Flow {
        if !journey.as_mut().map_or(Ok(true), |journey| self.finds_room(event, journey))? {
            self.state.events[event].stage = Stage::Cancelled;
            return Ok(());
        }
        self.record_event(event)?;
        self.hear(event, Phase::Overwatch, None)?;
        self.hear(event, Phase::Before, None)?;
        if self.state.events[event].stage == Stage::Cancelled {
            return Ok(());
        }
        self.commit(event, journey)?;
        if self.state.events[event].stage == Stage::Cancelled {
            return Ok(());
        }
        for (steps, mut context) in afterwards {
            self.steps(steps, &mut context)?;
        }
        self.hear(event, Phase::Execute, None)?;
        self.state.waiting.wave.push(event);
        match &mut self.state.waiting.batch {
            Some((_, events)) => events.push(event),
            None => AFTER_EXECUTION.into_iter().try_for_each(|phase| self.hear(event, phase, None))?,
        }
        Ok(())
    }

    /// An event gives what its steps gave if that is a set, and otherwise its target.
    fn commit(&mut self, index: EventIndex, journey: Option<&mut Journey<'_, 'a>>) -> Flow {
        let mut context = self.event_context(index);
        let event = &mut self.state.events[index];
        event.stage = Stage::Happened;
        let is_move = journey.is_some();
        match (journey, event.target.zip(event.word)) {
            (Some(journey), _) => self.commit_move(index, journey)?,
            (None, Some((target, counter))) if event.kind == built_in::COUNTERS => {
                let amount = event.amount.unwrap_or(0);
                self.add_counters(target, counter, amount, &context)?;
            }
            _ => {}
        }
        let gave = self.steps(&self.rule_of(index).steps, &mut context)?;
        let event = &mut self.state.events[index];
        match gave {
            _ if is_move => {}
            Value::Things(things) => event.result = things,
            _ => event.result = event.target.into_iter().map(Thing::Object).collect(),
        }
        Ok(())
    }
}
