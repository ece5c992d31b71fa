//! The one pipeline that every event goes through: validate, modify, overwatch, before, execute, action, after.

use cardwright_lang::ir::{Field, NOWHERE, Occurrence, Phase, Routine};
use cardwright_lang::procedures::{EventRule, TraceKind};
use cardwright_lang::rules::built_in;
use smallvec::SmallVec;

use super::at_once;
use super::entering::{self, Company};
use super::replacements::{self, Afterwards};
use super::triggers::{hear, hear_looking_back, is_heard};
use crate::machine::policy::{self, departures, queue};
use crate::machine::steps::moves::{self, Journey};
use crate::machine::steps::{self, counters, routine};
use crate::machine::{Flow, Halt, Limit, Machine, eval, traits};
use crate::state::{Batch, Context, Detail, Event, EventIndex, EventList, ObjectId, Scope, Stage, Thing, Total, Value};
use crate::trace::{Held, Remark, Write};

#[inline(always)]
pub(in crate::machine) fn rule_of<'a>(m: &Machine<'a>, event: EventIndex) -> &'a EventRule {
    &m.procedures.events[m.state[event].kind]
}

#[inline(always)]
pub(in crate::machine) fn propose<'a>(m: &mut Machine<'a>, event: Event<'a>) -> Flow<EventIndex> {
    m.spend(4)?;
    if m.state.history().len() >= m.options.max_events {
        return Err(Halt::Limit(Limit::Events));
    }
    Ok(m.state.log_event(event))
}

/// One event for each target, or one with none.
pub(super) fn spell_out<'a>(
    m: &mut Machine<'a>,
    occurrence: &'a Occurrence,
    scope: &Scope<'_, 'a>,
    events: &mut SmallVec<[Event<'a>; 1]>,
) -> Flow {
    let Some(targets) = &occurrence.target else {
        return event_at(m, occurrence, None, scope).map(|event| events.push(event));
    };
    for &target in &eval::objects(m, targets, scope)? {
        m.spend(4)?;
        events.push(event_at(m, occurrence, Some(target), &scope.about(occurrence.slot, target))?);
    }
    Ok(())
}

#[inline(always)]
pub(super) fn event_at<'a>(
    m: &mut Machine<'a>,
    occurrence: &'a Occurrence,
    target: Option<ObjectId>,
    scope: &Scope<'_, 'a>,
) -> Flow<Event<'a>> {
    let position = occurrence.position.as_ref().map_or(Ok(None), |position| eval::first(m, position, scope))?;
    Ok(Event {
        position: position.and_then(Thing::space),
        source: eval::first_object(m, &occurrence.source, scope)?.unwrap_or(scope.context.this),
        player: eval::player(m, &occurrence.player, scope)?.unwrap_or(scope.context.you),
        amount: occurrence.amount.as_ref().map(|amount| eval::number(m, amount, scope)).transpose()?,
        ..m.state.new_event(occurrence.event, target, scope.context)
    })
}

#[inline(never)]
pub(in crate::machine) fn raise<'a>(
    m: &mut Machine<'a>,
    occurrence: &'a Occurrence,
    context: &Context<'a>,
) -> Flow<Value> {
    let (rule, scope) = (&m.procedures.events[occurrence.event], context.scope());
    let target = match &occurrence.target {
        Some(targets) => match eval::only_object(m, targets, &scope) {
            None => return raise_each(m, occurrence, context),
            only => only,
        },
        None => None,
    };
    let event = event_at(m, occurrence, target, &scope.about(occurrence.slot, target.unwrap_or(context.this)))?;
    let event = propose(m, event)?;
    if !admit(m, rule, event, context)? {
        return Ok(Value::Empty);
    }
    process(m, &[event], None)?;
    Ok(results(m, &[event]))
}

#[inline(never)]
fn raise_each<'a>(m: &mut Machine<'a>, occurrence: &'a Occurrence, context: &Context<'a>) -> Flow<Value> {
    let (rule, mut events, mut now) = (&m.procedures.events[occurrence.event], SmallVec::new(), EventList::new());
    spell_out(m, occurrence, &context.scope(), &mut events)?;
    for event in events {
        let event = propose(m, event)?;
        if admit(m, rule, event, context)? {
            now.push(event);
        }
    }
    process(m, &now, None)?;
    Ok(results(m, &now))
}

/// True if a proposed event is to happen now, and is neither dropped nor queued.
#[inline]
fn admit<'a>(m: &mut Machine<'a>, rule: &'a EventRule, event: EventIndex, context: &Context<'a>) -> Flow<bool> {
    let queues = queue::takes(m, rule);
    let is_doomed = queues && m.state[event].target.is_some_and(|target| m.state[target].dooms > 0);
    if is_doomed || !applies(m, rule, event)? {
        m.state.edit_event(event).stage = Stage::Cancelled;
        let text = if is_doomed {
            "A {word} event is dropped, because {target} is doomed"
        } else {
            "A {word} event does not apply"
        };
        let target = m.state[event].target;
        m.detail(context, || Remark::new(TraceKind::Skipped, text).target(target).word(&rule.name))?;
        return Ok(false);
    }
    if queues {
        queue::join(m, event);
    }
    Ok(!(queues || (context.marks & built_in::AT_ONCE != 0 && at_once::hold(m, event))))
}

#[inline]
fn applies<'a>(m: &mut Machine<'a>, rule: &'a EventRule, event: EventIndex) -> Flow<bool> {
    rule.test.as_ref().map_or(Ok(true), |test| eval::holds(m, test, &own_context(m, event).scope()))
}

/// Raises one of the engine's own events, if the game or any ability cares about it.
pub(in crate::machine) fn notify<'a>(m: &mut Machine<'a>, event: Event<'a>) -> Flow {
    if m.procedures.events[event.kind].declared || m.state.interest().in_event(event.kind) {
        let index = propose(m, event)?;
        m.nested(|m| pass_alone(m, index, None))?;
    }
    Ok(())
}

#[inline]
pub(in crate::machine) fn results(m: &Machine, events: &[EventIndex]) -> Value {
    let mut happened = events.iter().map(|&event| &m.state[event]).filter(|event| event.stage == Stage::Happened);
    if events.len() < 2 {
        return happened
            .next()
            .map(|event| &event.result)
            .filter(|result| result.is_set())
            .cloned()
            .unwrap_or(Value::Empty);
    }
    let mut all = Total::of_sets();
    happened.for_each(|event| all.add(&event.result));
    all.value()
}

/// Inside an event's own steps, `self` is its source and `you` its player.
#[inline]
fn own_context<'a>(m: &Machine<'a>, index: EventIndex) -> Context<'a> {
    let event = &m.state[index];
    Context { event: Some(index), phase: Some(Phase::Execute), ..Context::of(event.source, event.player, event.entry) }
}

/// Runs events of one kind, as a batch or one by one, as the game's policy says.
#[inline]
pub(in crate::machine) fn process<'a>(
    m: &mut Machine<'a>,
    events: &[EventIndex],
    mut journey: Option<&mut Journey<'_, 'a>>,
) -> Flow {
    let Some(&first) = events.first() else { return Ok(()) };
    if m.rules.policies.batches && (journey.is_some() || !rule_of(m, first).immediate) {
        return batch_since(m, Some(m.state[first].raised), |m| pass_through(m, events, journey));
    }
    events.iter().try_for_each(|&event| pass_alone(m, event, journey.as_deref_mut()))
}

/// Derived traits stand still, and listeners wait, until everything in the batch has happened.
#[inline]
pub(in crate::machine) fn batch<'a, T>(m: &mut Machine<'a>, work: impl FnOnce(&mut Machine<'a>) -> Flow<T>) -> Flow<T> {
    batch_since(m, None, work)
}

/// A batch of events that have been proposed already begins with the first of them.
#[inline]
fn batch_since<'a, T>(
    m: &mut Machine<'a>,
    proposed: Option<u32>,
    work: impl FnOnce(&mut Machine<'a>) -> Flow<T>,
) -> Flow<T> {
    let is_outermost = m.state.agenda().batch.is_none();
    if is_outermost {
        traits::sync(m)?;
        let began = proposed.unwrap_or_else(|| m.state.tick());
        m.state.edit_agenda().batch = Some(Batch { began, events: EventList::new(), entrant: None });
        m.state.freeze();
    }
    let result = work(m)?;
    if is_outermost {
        at_once::release(m)?;
        if m.procedures.has_totals {
            super::totals::run(m)?;
        }
        close_batch(m)?;
    }
    Ok(result)
}

fn close_batch(m: &mut Machine) -> Flow {
    let Batch { began, events, .. } = m.state.edit_agenda().batch.take().unwrap_or_default();
    let looked_back = if departures::may_change_abilities(m) { hear_looking_back(m, &events, began) } else { Ok(()) };
    m.state.thaw();
    looked_back?;
    m.stop_if_over()?;
    events.iter().try_for_each(|&event| hear_afterwards(m, event, Some(began)))?;
    departures::after_batch(m, began);
    Ok(())
}

#[inline(always)]
fn hear_afterwards(m: &mut Machine, event: EventIndex, batch: Option<u32>) -> Flow {
    if is_heard(m, m.state[event].kind, Phase::Action, Phase::CacheUpdate)? {
        hear(m, event, Phase::Action, batch)?;
        hear(m, event, Phase::After, batch)?;
        return hear(m, event, Phase::CacheUpdate, batch);
    }
    m.state.edit_event(event).heard = true;
    Ok(())
}

/// All are replaced and validated before any happens.
fn pass_through<'a>(m: &mut Machine<'a>, events: &[EventIndex], mut journey: Option<&mut Journey<'_, 'a>>) -> Flow {
    traits::sync(m)?;
    let sorted = (events.len() > 1 && goes_by_turns(m, events[0])).then(|| at_once::in_turn_order(&m.state, events));
    let (events, mut afterwards) = (sorted.as_deref().unwrap_or(events), Afterwards::new());
    if events.len() > 1 && policy::replacements::are_chosen(m) && at_once::are_rivals(m, events)? {
        prepare_as_chosen(m, events, &mut afterwards)?;
    } else {
        events.iter().try_for_each(|&event| prepare(m, event, &mut afterwards))?;
    }
    let is_together = journey.is_some() && events.len() > 1 && policy::replacements::are_chosen(m);
    let mut company = is_together.then(|| Company::gather(m, events));
    let outcome = events.iter().try_for_each(|&event| {
        if m.state[event].stage != Stage::Cancelled {
            m.nested(|m| execute(m, event, &mut afterwards, journey.as_deref_mut()))?;
        }
        if let Some(company) = &mut company {
            company.hold_back(m, event);
        }
        Ok(())
    });
    if let Some(company) = company {
        company.let_in(m);
    }
    outcome
}

#[inline(never)]
fn prepare_as_chosen<'a>(m: &mut Machine<'a>, events: &[EventIndex], afterwards: &mut Afterwards<'a>) -> Flow {
    let mut waiting = EventList::from_slice(events);
    while !waiting.is_empty() {
        let next = at_once::next_of(m, &waiting)?;
        waiting.retain(|event| *event != next);
        prepare(m, next, afterwards)?;
    }
    Ok(())
}

/// Whether it can show whose replacements come first: as objects enter play, and when players are asked their order.
fn goes_by_turns(m: &Machine, event: EventIndex) -> bool {
    let enters = m.state[event].zones().is_some_and(|(_, to)| m.rules.in_play.contains(to));
    policy::replacements::are_chosen(m) && (enters || routine::is_asked(m, Routine::Order))
}

/// [`pass_through`] for one event.
fn pass_alone<'a>(m: &mut Machine<'a>, event: EventIndex, journey: Option<&mut Journey<'_, 'a>>) -> Flow {
    traits::sync(m)?;
    let mut afterwards = Afterwards::new();
    prepare(m, event, &mut afterwards)?;
    if m.state[event].stage == Stage::Cancelled {
        return Ok(());
    }
    m.nested(|m| execute(m, event, &mut afterwards, journey))
}

#[inline(always)]
fn prepare<'a>(m: &mut Machine<'a>, event: EventIndex, afterwards: &mut Afterwards<'a>) -> Flow {
    if m.state[event].stage != Stage::Proposed {
        m.state.edit_event(event).stage = Stage::Proposed;
    }
    let begin = &rule_of(m, event).begin;
    if !begin.is_empty() {
        let mut context = own_context(m, event);
        steps::perform(m, begin, &mut context)?;
        m.frames.take_back(context.frame);
    }
    if m.state.interest().between(m.state[event].kind, Phase::ModifyForValidation, Phase::Modify) {
        if policy::replacements::are_chosen(m) {
            entering::foresee(m, event)?;
        }
        replacements::replace(m, event, Phase::ModifyForValidation, afterwards)?;
        replacements::validate(m, event)?;
        replacements::replace(m, event, Phase::Modify, afterwards)?;
    }
    Ok(())
}

/// Makes an event happen as it stands, with no replacement.
pub(in crate::machine) fn force<'a>(m: &mut Machine<'a>, event: EventIndex, journey: &mut Journey<'_, 'a>) -> Flow {
    m.nested(|m| execute(m, event, &mut Afterwards::new(), Some(journey)))
}

#[inline(always)]
fn execute<'a>(
    m: &mut Machine<'a>,
    event: EventIndex,
    afterwards: &mut Afterwards<'a>,
    journey: Option<&mut Journey<'_, 'a>>,
) -> Flow {
    if !journey.as_ref().map_or(Ok(true), |journey| moves::finds_room(m, event, journey))? {
        m.state.edit_event(event).stage = Stage::Cancelled;
        return Ok(());
    }
    if m.trace.is_on() {
        record(m, event)?;
    }
    let kind = m.state[event].kind;
    if is_heard(m, kind, Phase::Overwatch, Phase::Before)? {
        hear(m, event, Phase::Overwatch, None)?;
        hear(m, event, Phase::Before, None)?;
    }
    if m.state[event].stage == Stage::Cancelled {
        return Ok(());
    }
    commit(m, event, journey)?;
    if m.state[event].stage == Stage::Cancelled {
        return Ok(());
    }
    for (steps, context) in afterwards.iter_mut().filter(|(_, context)| context.event == Some(event)) {
        steps::perform(m, steps, context)?;
    }
    if is_heard(m, kind, Phase::Execute, Phase::Execute)? {
        hear(m, event, Phase::Execute, None)?;
    }
    let agenda = m.state.edit_agenda();
    agenda.unsettled.push(event);
    match &mut agenda.batch {
        Some(batch) => batch.events.push(event),
        None => hear_afterwards(m, event, None)?,
    }
    Ok(())
}

/// An event gives what its steps gave if that is a set, and otherwise its target.
#[inline(always)]
fn commit<'a>(m: &mut Machine<'a>, index: EventIndex, journey: Option<&mut Journey<'_, 'a>>) -> Flow {
    let (steps, event) = (&rule_of(m, index).steps, m.state.edit_event(index));
    event.stage = Stage::Happened;
    if steps.is_empty() && matches!(event.detail, Detail::None) {
        event.result = Value::at_most_one(event.target);
        return Ok(());
    }
    let mut context = own_context(m, index);
    let event = &m.state[index];
    let (is_move, amount) = (journey.is_some(), event.amount.unwrap_or(0));
    let amount = if event.kind == built_in::COUNTERS_REMOVED { -amount.max(0) } else { amount };
    match (journey, event.target, event.detail) {
        (Some(journey), ..) => moves::commit(m, index, journey)?,
        (None, Some(target), Detail::Counter(name)) => counters::add(m, target, name, amount, &context)?,
        _ => {}
    }
    let gave = steps::run(m, steps, &mut context)?;
    m.frames.take_back(context.frame);
    if !is_move {
        let event = m.state.edit_event(index);
        event.result = if gave.is_set() { gave } else { Value::at_most_one(event.target) };
    }
    Ok(())
}

#[inline(never)]
fn record(m: &mut Machine, index: EventIndex) -> Flow {
    let (rule, event) = (rule_of(m, index), &m.state[index]);
    let remark = match (event.zones(), &rule.text) {
        (Some((NOWHERE, _)), _) => Remark::new(TraceKind::Create, "{target} is created and goes to {to}"),
        (Some(_), _) => Remark::new(TraceKind::Move, "{target} moves from {from} to {to}"),
        (None, Some(text)) => Remark::new(rule.trace, text),
        (None, None) if m.trace.is_detailed() => Remark::new(rule.trace, "A {word} event happens").word(&rule.name),
        (None, None) => return Ok(()),
    };
    let (context, is_move) = (Context { instance: event.creator, ..own_context(m, index) }, event.zones().is_some());
    let crosses_board = !is_move && remark.kind == TraceKind::Move && event.position.is_some();
    let start = || Held::by(&m.state[event.target.unwrap_or(event.source)], Field::Position);
    let write = crosses_board.then(|| Write::field(Field::Position, start(), Held::Nothing));
    let entry = Some(m.add_entry(Remark { event: Some(index), write, ..remark }, &context)?);
    m.state.edit_event(index).entry = entry;
    // A move is recorded before it is made, and pauses once it has been.
    if is_move { Ok(()) } else { m.pause_after(entry) }
}
