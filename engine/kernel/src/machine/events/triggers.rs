//! Triggered abilities hearing events.

use cardwright_lang::ir::{Ability, AbilityKind, Body, EventId, Phase, Span};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;

use super::listeners::{find_listeners, is_still_held, matching, may_have_listeners};
use super::{buffer, pipeline, totals};
use crate::machine::steps::{masks, modifiers};
use crate::machine::traits::{self, durations};
use crate::machine::{Flow, Machine, eval, policy};
use crate::state::{Context, Event, EventIndex, Hearers, Instance, InstanceId, ObjectId, SpentTrigger, Stage};
use crate::trace::Remark;

pub(super) fn is_trigger(kind: &AbilityKind) -> bool {
    matches!(kind, AbilityKind::Triggered { .. })
}

/// False if there is no need to [`hear`] an event of this kind in any phase from the first to the last.
#[inline(always)]
pub(in crate::machine) fn is_heard(m: &mut Machine, kind: EventId, first: Phase, last: Phase) -> Flow<bool> {
    traits::sync(m)?;
    Ok(m.state.interest().between(kind, first, last) || m.state.agenda().buffer.is_some())
}

/// `batch` is the time at which the batch being heard began.
#[inline(always)]
pub(in crate::machine) fn hear(m: &mut Machine, event: EventIndex, phase: Phase, batch: Option<u32>) -> Flow {
    traits::sync(m)?;
    if m.state.agenda().buffer.is_some() && phase != Phase::Execute {
        return buffer::store(m, event, phase);
    }
    if phase == Phase::CacheUpdate {
        m.state.edit_event(event).heard = true;
    }
    if m.state.interest().at(m.state[event].kind, phase) { hear_now(m, event, phase, batch) } else { Ok(()) }
}

#[inline(never)]
fn hear_now(m: &mut Machine, event: EventIndex, phase: Phase, batch: Option<u32>) -> Flow {
    if m.is_arriving {
        return Ok(());
    }
    if may_have_listeners(m, event, phase) {
        tell_listeners(m, event, phase, batch)?;
    } else if m.trace.is_detailed() {
        trace_inactive(m, event, phase)?;
    }
    let ends_durations = m.state.interest().ends_durations(m.state[event].kind, phase);
    if ends_durations { durations::count(m, event, phase) } else { Ok(()) }
}

/// Tells the triggers that look back, while abilities are still as they were before the batch.
#[inline(never)]
pub(super) fn hear_looking_back(m: &mut Machine, events: &[EventIndex], began: u32) -> Flow {
    for &event in events {
        if may_have_listeners(m, event, Phase::Action) {
            m.state.edit_event(event).hearers = Hearers::LookingBack;
            tell_listeners(m, event, Phase::Action, Some(began))?;
        }
        m.state.edit_event(event).hearers = Hearers::TheRest;
    }
    Ok(())
}

#[inline(never)]
fn tell_listeners(m: &mut Machine, event: EventIndex, phase: Phase, batch: Option<u32>) -> Flow {
    for instance in &find_listeners(m, event, phase, is_trigger)? {
        traits::sync(m)?;
        let event = match (batch, once_each(instance.ability)) {
            (Some(began), Some(Span::BatchFor(party))) => {
                totals::heard_as(m, instance, (event, phase), (party, began))?
            }
            _ => Some(event),
        };
        let Some(event) = event else { continue };
        match matching(m, instance, event, phase, batch)? {
            Some(_) if is_spent(m, instance.id(), batch) => {}
            Some(context) if is_still_held(&m.state, instance) => {
                spend_trigger(m, instance.id(), batch, &context)?;
                m.nested(|m| fire(m, instance.id(), context))?;
            }
            Some(context) => {
                m.detail(&context, || {
                    Remark::new(TraceKind::Skipped, "{source} no longer has this ability: {ability}")
                })?;
            }
            None if instance.grant.is_some() => masks::after_silence(m, instance, event, phase),
            None => {}
        }
    }
    if m.trace.is_detailed() { trace_inactive(m, event, phase) } else { Ok(()) }
}

fn once_each(ability: &Ability) -> Option<Span> {
    ability.kind.patterns().iter().find_map(|pattern| pattern.once_each.filter(|_| !pattern.is_of_state()))
}

fn is_spent(m: &Machine, instance: InstanceId, batch: Option<u32>) -> bool {
    let Some(span) = once_each(instance.ability) else { return false };
    m.state.agenda().spent_triggers.iter().any(|spent| {
        let is_in_span = span == Span::Turn || (span == Span::Batch && batch == Some(spent.batch_began));
        spent.instance == instance && spent.turn == m.state.turn().number && is_in_span
    })
}

fn spend_trigger<'a>(m: &mut Machine<'a>, instance: InstanceId<'a>, batch: Option<u32>, context: &Context<'a>) -> Flow {
    let ability = instance.ability;
    if once_each(ability).is_some() && eval::holds_if_any(m, ability.condition.as_ref(), &context.scope())? {
        let turn = m.state.turn().number;
        let spent = &mut m.state.edit_agenda().spent_triggers;
        spent.retain(|spent| spent.turn == turn && spent.instance != instance);
        spent.push(SpentTrigger { instance, turn, batch_began: batch.unwrap_or(0) });
    }
    Ok(())
}

/// The printed triggers of an event's own source and target that are out of their zone or lost.
fn trace_inactive(m: &mut Machine, event: EventIndex, phase: Phase) -> Flow {
    let Event { source, target, .. } = m.state[event];
    // A token that is asked about does not exist from the start.
    let watched = m.trace.watched.and_then(|handle| Some(m.state.handles().get(handle.index())?.current));
    let mut holders: Vec<ObjectId> = [Some(source), target, watched].into_iter().flatten().collect();
    holders.sort_unstable();
    holders.dedup();
    for holder in holders {
        let (face, zone) = (m.state[holder].card.face, m.state[holder].zone);
        for ability in face.abilities.iter().filter(|ability| is_trigger(&ability.kind)) {
            let (instance, mut patterns) = (Instance { holder, ability, grant: None }, ability.kind.patterns().iter());
            let text = if m.state.instances(holder).all(|held| held.id() != instance.id()) {
                "{source} has lost this ability: {ability}"
            } else if !patterns.any(|pattern| pattern.zones.unwrap_or(ability.zones).contains(zone)) {
                "{source} is in the wrong zone for this ability: {ability}"
            } else {
                continue;
            };
            if let Some(context) = m.aside(|m| matching(m, &instance, event, phase, None))? {
                m.detail(&context, || Remark::new(TraceKind::Skipped, text))?;
            }
        }
    }
    Ok(())
}

pub(in crate::machine) fn fire<'a>(m: &mut Machine<'a>, instance: InstanceId<'a>, context: Context<'a>) -> Flow {
    let AbilityKind::Triggered { body, immediate, .. } = &instance.ability.kind else { return Ok(()) };
    let is_own_doing = |event| m.state.causes(event).any(|event| event.creator == Some(instance));
    if m.rules.policies.ancestor_check && context.event.is_some_and(is_own_doing) {
        return m
            .detail(&context, || Remark::new(TraceKind::Skipped, "{source} ignores what it caused itself: {ability}"));
    }
    if let Some(condition) = &instance.ability.condition
        && !eval::holds(m, condition, &context.scope())?
    {
        let reason = eval::why_false(m, condition, &context.scope());
        let text = "{source} does not trigger, as its condition fails ({reason}): {ability}";
        return m.record(&context, || Remark { reason, ..Remark::new(TraceKind::ConditionFailed, text) }).map(drop);
    }
    if m.state.interest().in_event(built_in::TRIGGER) && !*immediate && !instance.ability.delayed {
        return fire_as_replaced(m, instance, body, &context);
    }
    start(m, instance, body, *immediate, context)
}

#[inline(always)]
fn start<'a>(
    m: &mut Machine<'a>,
    instance: InstanceId<'a>,
    body: &'a Body,
    is_immediate: bool,
    mut context: Context<'a>,
) -> Flow {
    m.budget.note_running(&m.state[context.this].card.face.name, instance.ability);
    context.parent = m.record(&context, || Remark::new(TraceKind::Trigger, "{source} triggers: {ability}"))?;
    modifiers::use_up(m, instance, &context)?;
    policy::triggers::start(m, body, is_immediate, context)
}

/// Other abilities may forbid it to trigger, or change how many times it does.
#[inline(never)]
fn fire_as_replaced<'a>(m: &mut Machine<'a>, instance: InstanceId<'a>, body: &'a Body, context: &Context<'a>) -> Flow {
    let event = Event { amount: Some(1), ..m.state.new_event(built_in::TRIGGER, Some(context.this), context) };
    let event = pipeline::propose(m, event)?;
    pipeline::process(m, &[event], None)?;
    let times = m.state[event].amount.filter(|_| m.state[event].stage == Stage::Happened).unwrap_or(0);
    let times = if once_each(instance.ability) == Some(Span::Turn) { times.min(1) } else { times };
    (0..times).try_for_each(|_| m.spend(1).and_then(|()| start(m, instance, body, false, context.clone())))
}
