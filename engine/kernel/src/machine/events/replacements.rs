//! Abilities that change or forbid an event before it happens.

use cardwright_lang::ir::{AbilityKind, Phase, Routine, Step};
use cardwright_lang::procedures::TraceKind;

use super::listeners::{applying, find_listeners, is_still_held, listeners, may_have_listeners};
use super::{entering, rivals};
use crate::machine::steps::choice::Ask;
use crate::machine::steps::{self, modifiers, routine};
use crate::machine::{Flow, Machine, policy, traits};
use crate::state::{Context, Event, EventIndex, Instance, InstanceId, Stage, State, Value};
use crate::trace::Remark;

/// The `then` steps of the replacements that have applied, each in the context of its event.
pub(super) type Afterwards<'a> = Vec<(&'a [Step], Context<'a>)>;

pub(super) fn is_replacement(kind: &AbilityKind) -> bool {
    matches!(kind, AbilityKind::Replacement { .. })
}

pub(super) fn is_restriction(kind: &AbilityKind) -> bool {
    matches!(kind, AbilityKind::Forbid { .. })
}

/// Each replacement applies once, in its `order`, and never to what it caused.
pub(super) fn replace<'a>(
    m: &mut Machine<'a>,
    event: EventIndex,
    phase: Phase,
    afterwards: &mut Afterwards<'a>,
) -> Flow {
    if !m.state.interest().at(m.state[event].kind, phase) {
        return Ok(());
    }
    if policy::replacements::are_chosen(m) {
        return entering::without_entrant(m, event, phase, |m| replace_as_chosen(m, event, phase, afterwards));
    }
    if !may_have_listeners(m, event, phase) {
        return Ok(());
    }
    let mut found = find_listeners(m, event, phase, is_replacement)?;
    found.sort_by_key(order_of);
    for instance in &found {
        if let Some(context) = applicable(m, instance, event, phase)? {
            apply(m, instance, event, context, afterwards)?;
        }
    }
    Ok(())
}

pub(super) fn order_of(instance: &Instance) -> i32 {
    if let AbilityKind::Replacement { order, .. } = instance.ability.kind { order } else { 0 }
}

/// Among those of the lowest `order` that would apply now, the affected player picks one, until none is left.
fn replace_as_chosen<'a>(
    m: &mut Machine<'a>,
    event: EventIndex,
    phase: Phase,
    afterwards: &mut Afterwards<'a>,
) -> Flow {
    let mut applied = already_applied(m, event);
    loop {
        let mut open = Vec::new();
        for instance in listeners(m, event, phase, is_replacement)? {
            m.spend(applied.len() / 8)?;
            if !applied.iter().any(|done| is_same(done, &instance)) && entering::lets_apply(m, &instance, event) {
                open.extend(applicable(m, &instance, event, phase)?.map(|context| (instance, context)));
            }
        }
        let Some(lowest) = open.iter().map(|(instance, _)| order_of(instance)).min() else { return Ok(()) };
        open.retain(|(instance, _)| order_of(instance) == lowest);
        open.sort_by_key(|(_, context)| m.state[context.this].arrived);
        let (instance, context) = open.remove(pick(m, event, &open)?);
        m.replacing.push((event, applied));
        let outcome = apply(m, &instance, event, context, afterwards);
        applied = m.replacing.pop().map_or_else(Vec::new, |(_, applied)| applied);
        outcome?;
        applied.push(instance);
        traits::sync(m)?;
        entering::foresee(m, event)?;
    }
}

/// An event that is raised in replacing one of its kind is a part of that, and is not changed twice by anything, if it is
/// immediate or a share of the same source's amount.
fn already_applied<'a>(m: &Machine<'a>, event: EventIndex) -> Vec<Instance<'a>> {
    let Event { kind, cause, source, amount, .. } = m.state[event];
    let is_part = |whole: &Event| m.procedures.events[kind].immediate || (amount.is_some() && whole.source == source);
    let is_whole = |whole: EventIndex| cause == Some(whole) && m.state[whole].kind == kind && is_part(&m.state[whole]);
    let whole = m.replacing.last().filter(|(whole, _)| is_whole(*whole));
    whole.map_or_else(Vec::new, |(_, applied)| applied.clone())
}

/// What a static ability grants is the same from one look to the next, though its modifier may be made anew.
fn is_same<'a>(a: &Instance<'a>, b: &Instance<'a>) -> bool {
    match (&a.grant, &b.grant) {
        (Some(one), Some(other)) if one.is_aura() && other.is_aura() => {
            a.holder == b.holder && std::ptr::eq(a.ability, b.ability) && one.made_by == other.made_by
        }
        _ => a.id() == b.id(),
    }
}

fn pick<'a>(m: &mut Machine<'a>, event: EventIndex, open: &[(Instance<'a>, Context<'a>)]) -> Flow<usize> {
    m.spend(open.len() * open.len() / 8)?;
    if open.len() < 2
        || m.procedures.events[m.state[event].kind].commutes
        || !(m.trace.is_on() || routine::is_asked(m, Routine::Order))
        || !rivals::can_differ(open)
    {
        return Ok(0);
    }
    let Event { target, player, entry, .. } = m.state[event];
    let affected = target.unwrap_or(player);
    let context = Context::of(affected, m.state[affected].controller, entry);
    let abilities: Vec<_> = open.iter().map(|(instance, context)| (context.this, instance.ability)).collect();
    routine::order(m, &abilities, 0, Ask::to_choose("the replacement that applies next", &context))
}

fn applicable<'a>(
    m: &mut Machine<'a>,
    instance: &Instance<'a>,
    event: EventIndex,
    phase: Phase,
) -> Flow<Option<Context<'a>>> {
    let is_out = m.state[event].stage == Stage::Cancelled
        || !is_still_held(&m.state, instance)
        || was_raised_by(&m.state, instance.id(), event);
    if is_out { Ok(None) } else { applying(m, instance, event, phase) }
}

fn apply<'a>(
    m: &mut Machine<'a>,
    instance: &Instance<'a>,
    event: EventIndex,
    mut context: Context<'a>,
    afterwards: &mut Afterwards<'a>,
) -> Flow {
    let AbilityKind::Replacement { steps, then, .. } = &instance.ability.kind else { return Ok(()) };
    let Event { amount: before, target, .. } = m.state[event];
    m.budget.note_running(&m.state[context.this].card.face.name, instance.ability);
    let remark = || Remark::new(TraceKind::Replaced, "{source} changes what happens: {ability}").target(target);
    context.parent = m.record(&context, remark)?;
    modifiers::use_up(m, instance.id(), &context)?;
    m.nested(|m| steps::run(m, steps, &mut context))?;
    if let Some((before, after)) = before.zip(m.state[event].amount).filter(|(before, after)| before != after) {
        let remark = || Remark::new(TraceKind::Replaced, "The amount goes from {value} to {amount}").amount(after);
        m.detail(&context, || remark().value(Value::Number(before)))?;
    }
    if !then.is_empty() {
        afterwards.push((then, context));
    }
    Ok(())
}

/// Whether the event stands in for one that this replacement replaced. A trigger in between makes it a new matter.
fn was_raised_by(state: &State, id: InstanceId, event: EventIndex) -> bool {
    let creators = state.causes(event).filter_map(|event| event.creator);
    creators.take_while(|creator| is_replacement(&creator.ability.kind)).any(|creator| creator == id)
}

pub(super) fn forbidder<'a>(m: &mut Machine<'a>, event: EventIndex) -> Flow<Option<Instance<'a>>> {
    forbidder_among(m, event, false)
}

/// With `only_earlier`, what is laid out after the event's target does not count.
#[inline]
fn forbidder_among<'a>(m: &mut Machine<'a>, event: EventIndex, only_earlier: bool) -> Flow<Option<Instance<'a>>> {
    if !may_have_listeners(m, event, Phase::Validate) {
        return Ok(None);
    }
    for instance in &find_listeners(m, event, Phase::Validate, is_restriction)? {
        let is_there = !only_earlier || entering::lets_apply(m, instance, event);
        if is_there && applying(m, instance, event, Phase::Validate)?.is_some() {
            return Ok(Some(instance.clone()));
        }
    }
    Ok(None)
}

/// Cancels the event if an ability forbids it.
pub(super) fn validate(m: &mut Machine, event: EventIndex) -> Flow {
    if !m.state.interest().at(m.state[event].kind, Phase::Validate) {
        return Ok(());
    }
    let Some(forbidder) = forbidder_among(m, event, m.is_arriving)? else { return Ok(()) };
    m.state.edit_event(event).stage = Stage::Cancelled;
    let Event { entry: parent, target, .. } = &m.state[event];
    let (context, target) =
        (Context { parent: *parent, phase: Some(Phase::Validate), ..m.state.context_of(&forbidder) }, *target);
    let remark = || Remark::new(TraceKind::Prevented, "{source} stops this from happening: {ability}").target(target);
    m.record(&context, remark).map(drop)
}
