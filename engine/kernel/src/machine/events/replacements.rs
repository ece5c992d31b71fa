//! Abilities that change or forbid an event before it happens.

use cardwright_lang::ir::{AbilityKind, Phase, Step};
use cardwright_lang::procedures::TraceKind;

use super::listeners::{applying, is_still_held, listeners};
use super::pipeline::rule_of;
use crate::machine::steps::{self, modifiers};
use crate::machine::{Flow, Machine};
use crate::state::{Context, Event, EventIndex, Instance, InstanceId, Stage, State, Value};
use crate::trace::Remark;

/// The `then` steps of the replacements that have applied, each in the context of its event.
pub(super) type Afterwards<'a> = Vec<(&'a [Step], Context<'a>)>;

fn is_replacement(kind: &AbilityKind) -> bool {
    matches!(kind, AbilityKind::Replacement { .. })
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
    let mut found = listeners(m, event, phase, is_replacement)?;
    found.sort_by_key(
        |instance| if let AbilityKind::Replacement { order, .. } = instance.ability.kind { order } else { 0 },
    );
    for instance in &found {
        let AbilityKind::Replacement { steps, then, .. } = &instance.ability.kind else { continue };
        let Event { amount: before, stage, target, .. } = m.state[event];
        if stage == Stage::Cancelled
            || !is_still_held(&m.state, instance)
            || was_raised_by(&m.state, instance.id(), event)
        {
            continue;
        }
        let Some(mut context) = applying(m, instance, event, phase)? else { continue };
        m.budget.note_running(&m.state[context.this].card.face.name, instance.ability);
        let name = &rule_of(m, event).name;
        let remark =
            || Remark::new(TraceKind::Replaced, "{source} changes a {word} event: {ability}").word(name).target(target);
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
    }
    Ok(())
}

/// Whether the event stands in for one that this replacement replaced. A trigger in between makes it a new matter.
fn was_raised_by(state: &State, id: InstanceId, event: EventIndex) -> bool {
    let creators = state.causes(event).filter_map(|event| event.creator);
    creators.take_while(|creator| is_replacement(&creator.ability.kind)).any(|creator| creator == id)
}

pub(super) fn forbidder<'a>(m: &mut Machine<'a>, event: EventIndex) -> Flow<Option<Instance<'a>>> {
    for instance in &listeners(m, event, Phase::Validate, |kind| matches!(kind, AbilityKind::Forbid { .. }))? {
        if applying(m, instance, event, Phase::Validate)?.is_some() {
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
    let Some(forbidder) = forbidder(m, event)? else { return Ok(()) };
    m.state.edit_event(event).stage = Stage::Cancelled;
    let (Event { entry: parent, target, .. }, name) = (&m.state[event], &rule_of(m, event).name);
    let (context, target) =
        (Context { parent: *parent, phase: Some(Phase::Validate), ..m.state.context_of(&forbidder) }, *target);
    let remark =
        || Remark::new(TraceKind::Prevented, "{source} forbids a {word} event: {ability}").word(name).target(target);
    m.record(&context, remark).map(drop)
}
