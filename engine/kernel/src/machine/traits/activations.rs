//! Telling triggered abilities when they start and stop working, and letting retroactive ones catch up.

use cardwright_lang::ir::{Ability, AbilityKind, EventId, Phase, Zones};
use cardwright_lang::rules::built_in;

use crate::machine::events::listeners::gather;
use crate::machine::events::{pipeline, triggers};
use crate::machine::{Flow, Machine, eval};
use crate::state::{Concerns, Context, Detail, Event, EventIndex, Instance, Stage, is_wakeful};

pub(super) fn follow(m: &mut Machine) -> Flow {
    let awake = gather(m, Concerns::WAKEFUL, |ability: &Ability, zone: Zones| {
        ability.zones.meets(zone) && is_wakeful(ability)
    })?;
    if awake.iter().map(Instance::id).eq(m.state.derived().awake.iter().map(Instance::id)) {
        return Ok(());
    }
    let before = std::mem::replace(&mut m.state.edit_derived().awake, awake.to_vec());
    if m.is_loading {
        return Ok(());
    }
    m.spend(awake.len() * before.len() / 8)?;
    let is_missing = |all: &[Instance], instance: &Instance| all.iter().all(|other| other.id() != instance.id());
    for instance in before.iter().filter(|instance| is_missing(&awake, instance)) {
        tell(m, instance, built_in::DEACTIVATE)?;
    }
    for instance in awake.iter().filter(|instance| is_missing(&before, instance)) {
        tell(m, instance, built_in::ACTIVATE)?;
        if matches!(instance.ability.kind, AbilityKind::Triggered { retroactive: true, .. }) {
            catch_up_on_history(m, instance)?;
        }
    }
    Ok(())
}

/// Only the ability concerned hears this, since one that has stopped working is no listener.
fn tell<'a>(m: &mut Machine<'a>, instance: &Instance<'a>, kind: EventId) -> Flow {
    let context = Context { parent: m.trace.latest(), instance: None, ..m.state.context_of(instance) };
    let event = m.state.new_event(kind, Some(instance.holder), &context);
    let event =
        pipeline::propose(m, Event { detail: Detail::Ability(instance.id()), stage: Stage::Happened, ..event })?;
    offer(m, instance, event, Phase::Action)
}

fn catch_up_on_history<'a>(m: &mut Machine<'a>, instance: &Instance<'a>) -> Flow {
    m.spend(m.state.history().len() / 4)?;
    instance.ability.kind.patterns().iter().for_each(|pattern| m.unread.read_events(pattern.event));
    for place in 0..m.state.history().len() {
        let (kind, event) = m.state.history()[place];
        let mut patterns = instance.ability.kind.patterns().iter();
        let Some(pattern) = patterns.find(|pattern| pattern.event == kind && kind != built_in::ACTIVATE) else {
            continue;
        };
        // Events since the game last settled have yet to be heard in the usual way.
        let is_to_come = pattern.phase > Phase::CacheUpdate && m.state.agenda().unsettled.contains(&event);
        if m.state[event].stage == Stage::Happened && m.state[event].heard && !is_to_come {
            offer(m, instance, event, pattern.phase)?;
        }
    }
    Ok(())
}

fn offer<'a>(m: &mut Machine<'a>, instance: &Instance<'a>, event: EventIndex, phase: Phase) -> Flow {
    m.spend(1)?;
    let context =
        Context { event: Some(event), phase: Some(phase), parent: m.trace.latest(), ..m.state.context_of(instance) };
    let kind = m.state[event].kind;
    for pattern in
        instance.ability.kind.patterns().iter().filter(|pattern| pattern.event == kind && !pattern.is_of_state())
    {
        if eval::holds(m, &pattern.test, &context.scope())? {
            return m.nested(|m| triggers::fire(m, instance.id(), context));
        }
    }
    Ok(())
}
