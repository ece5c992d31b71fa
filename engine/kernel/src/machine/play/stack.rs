//! The stack, on which spells and abilities wait to resolve.

use std::sync::Arc;

use cardwright_lang::ir::{AbilityKind, Aspect, Copying, Zones};
use cardwright_lang::policies::TriggerTiming;
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;

use super::{retarget, targets};
use crate::machine::events::pipeline;
use crate::machine::steps::{self, modifiers, moves};
use crate::machine::{Flow, Machine, eval, traits};
use crate::state::{
    Bodies, Change, Context, Event, Fate, InstanceId, Object, Objects, Property, StackItem, Stage, State, Thing,
    Things, Topics, Value,
};
use crate::trace::Remark;

pub(in crate::machine) fn push<'a>(m: &mut Machine<'a>, mut item: StackItem<'a>) -> Flow {
    run_announced(m, &mut item)?;
    place(m, item)
}

pub(in crate::machine) fn run_announced<'a>(m: &mut Machine<'a>, item: &mut StackItem<'a>) -> Flow {
    item.for_each_part(|bodies, context| bodies.iter().try_for_each(|body| steps::perform(m, &body.announced, context)))
}

/// A copy comes straight here, since it keeps what was announced for its original.
pub(in crate::machine) fn place<'a>(m: &mut Machine<'a>, mut item: StackItem<'a>) -> Flow {
    m.spend(16 + item.context.frame.weight())?;
    let targets: Objects = item.targets().filter_map(Thing::object).collect();
    let text = match (item.spell, targets.is_empty()) {
        (Some(_), true) => "{source} is announced",
        (Some(_), false) => "{source} is announced, targeting {value}",
        (None, true) => "An ability of {source} goes on the stack: {ability}",
        (None, false) => "An ability of {source} goes on the stack, targeting {value}: {ability}",
    };
    item.context.parent =
        m.record(&item.context, || Remark::new(TraceKind::Stack, text).value(Value::objects(&targets)))?;
    if let Some(spell) = item.spell {
        m.state.write(spell, Property::Targets(Value::objects(&targets)));
    }
    if item.spell.is_none() && m.rules.policies.triggers == TriggerTiming::Stacked {
        moves::room_for_object(m)?;
        item.ability = Some(m.state.create_ability(item.context.this, item.context.you, Value::objects(&targets)));
    }
    let events: Vec<Event> =
        targets.iter().map(|&id| m.state.new_event(built_in::TARGET, Some(id), &item.context)).collect();
    let (height, first) = (m.state.agenda().stack.len(), m.state.history().len());
    m.state.edit_agenda().stack.push(item);
    events.into_iter().try_for_each(|event| pipeline::notify(m, event))?;
    let last = m.state.history().len();
    if let Some(item) = m.state.edit_agenda().stack.get_mut(height) {
        item.targeting = first..last;
    }
    Ok(())
}

/// It does nothing if it was countered, or its player has left the game.
fn is_live(state: &State, item: &StackItem) -> bool {
    item.object().is_none_or(|id| !state[id].is_gone()) && !state.has_lost(item.context.you)
}

/// Top first.
pub(crate) fn live_items<'s, 'a>(state: &'s State<'a>) -> impl Iterator<Item = &'s StackItem<'a>> {
    state.agenda().stack.iter().rev().filter(|item| is_live(state, item))
}

/// Clears what has been countered off the top. False if nothing is left.
pub(super) fn drop_dead(m: &mut Machine) -> bool {
    while m.state.agenda().stack.last().is_some_and(|item| !is_live(&m.state, item)) {
        m.state.edit_agenda().stack.pop();
    }
    !m.state.agenda().stack.is_empty()
}

#[inline(never)]
pub(in crate::machine) fn list_abilities(m: &mut Machine, triggered: bool, activated: bool) -> Flow {
    m.read |= Topics::AGENDA | Topics::zones(Zones::ALL);
    let is_wanted = |item: &&StackItem| match item.context.instance.map(|instance| &instance.ability.kind) {
        Some(AbilityKind::Activated { .. }) => activated,
        _ => triggered,
    };
    m.scratch.extend(live_items(&m.state).filter(is_wanted).filter_map(|item| item.ability).map(Thing::from));
    m.spend(m.state.agenda().stack.len() / 8)
}

/// How much is on the stack or about to go there.
pub(in crate::machine) fn pending(m: &mut Machine) -> usize {
    m.read |= Topics::AGENDA | Topics::zones(Zones::ALL);
    live_items(&m.state).count() + m.state.agenda().triggers.len()
}

pub(in crate::machine) fn resolve_top(m: &mut Machine) -> Flow {
    m.read = Topics::ALL;
    traits::sync(m)?;
    let Some(mut item) = m.state.edit_agenda().stack.pop().filter(|item| is_live(&m.state, item)) else {
        return Ok(());
    };
    if let Some(ability) = item.ability {
        m.state.write(ability, Property::Fate(Fate::Ended));
    }
    if let Some(spell) = item.spell.filter(|&id| m.state[id].controller != m.state[id].base_controller) {
        item.context.you = m.state[spell].controller;
    }
    traits::text::follow_text(&m.state, &mut item)?;
    let had_targets = item.targets().next().is_some();
    if m.rules.policies.rechecks_targets {
        item.for_each_part(|bodies, context| recheck_targets(m, bodies, context))?;
    }
    let ability = item.context.instance.map(|instance| instance.ability);
    let trigger = ability.filter(|ability| matches!(ability.kind, AbilityKind::Triggered { .. }));
    let mut targeting = m.state.history().get(item.targeting.clone()).into_iter().flatten();
    let (kind, text) = if targeting
        .any(|&(kind, event)| kind == built_in::TARGET && m.state[event].stage == Stage::Cancelled)
    {
        (TraceKind::Prevented, "{source} does nothing, as its targeting was cancelled")
    } else if had_targets && item.targets().next().is_none() {
        (TraceKind::Prevented, "{source} does nothing, as no target is legal any more")
    } else if !eval::holds_if_any(m, trigger.and_then(|trigger| trigger.condition.as_ref()), &item.context.scope())? {
        (TraceKind::ConditionFailed, "{source} does nothing, as its condition no longer holds: {ability}")
    } else if item.spell.is_some() {
        (TraceKind::Resolve, "{source} resolves")
    } else {
        (TraceKind::Resolve, "An ability of {source} resolves: {ability}")
    };
    item.context.parent = m.record(&item.context, || Remark::new(kind, text))?;
    let marks = if kind == TraceKind::Resolve { 0 } else { built_in::FIZZLED };
    let resolved = item.spell.map(|id| Event {
        amount: Some(item.context.x),
        marks,
        ..m.state.new_event(built_in::RESOLVED, Some(id), &item.context)
    });
    if kind == TraceKind::Resolve {
        m.state.edit_agenda().resolving = item.spell.map(|_| Arc::new(item.clone()));
        run_bodies(m, item)?;
    }
    resolved.map_or(Ok(()), |event| pipeline::notify(m, event))
}

/// A target that is described by way of another is judged by that one as it was chosen, legal or not.
fn recheck_targets<'a>(m: &mut Machine<'a>, bodies: &Bodies<'a>, context: &mut Context<'a>) -> Flow {
    let mut narrowed = Vec::new();
    for target in bodies.iter().flat_map(|body| &body.targets) {
        let mut still = Things::new();
        for &thing in context.frame.get(target.slot).things() {
            if eval::contains(m, &target.from, thing, &context.scope())? {
                still.push(thing);
            }
        }
        let mut still = targets::targetable(m, still, context)?;
        if !targets::is_within_limit(m, target, &still, context)? {
            still.clear();
        }
        if still.len() < context.frame.get(target.slot).things().len() {
            narrowed.push((target.slot, Value::of(&still)));
        }
    }
    for (slot, still) in narrowed {
        context.frame.put(slot, still);
    }
    Ok(())
}

pub(in crate::machine) fn run_bodies<'a>(m: &mut Machine<'a>, mut item: StackItem<'a>) -> Flow {
    let outer = std::mem::replace(&mut m.began, m.state.now());
    let outcome = item
        .for_each_part(|bodies, context| bodies.iter().try_for_each(|body| steps::perform(m, &body.steps, context)));
    m.began = outer;
    outcome
}

/// The spell may be the one that is resolving, or one that has been countered since it was named.
#[inline(never)]
pub(in crate::machine) fn copy_spell<'a>(
    m: &mut Machine<'a>,
    Copying { what, controller, retarget, to, setup, slot }: &'a Copying,
    context: &Context<'a>,
) -> Flow<Value> {
    m.read = Topics::ALL;
    let Some(you) = eval::player(m, controller, &context.scope())? else { return Ok(Value::None) };
    let mut copies = Objects::new();
    for original in eval::objects(m, what, &context.scope())? {
        let agenda = m.state.agenda();
        let mut items = agenda.stack.iter().chain(agenda.resolving.as_deref());
        let Some(mut item) = items.find(|item| item.object() == Some(original)).cloned() else { continue };
        if let Some(to) = to {
            let wanted = eval::first(m, to, &context.scope())?;
            item.context.you = you;
            if !wanted.map_or(Ok(false), |wanted| retarget::aim_all(m, &mut item, wanted))? {
                continue;
            }
        }
        if item.spell.is_none() {
            (item.context.you, item.context.parent) = (you, context.parent);
            if eval::holds(m, retarget, &context.scope())? {
                retarget::choose_anew(m, &mut item, you, context)?;
            }
            place(m, item)?;
            continue;
        }
        moves::room_for_object(m)?;
        let arrived = m.state.tick();
        let Object { card, zone, face_down, ref notes, .. } = m.state[original];
        let copy = Object { token: true, face_down, notes: notes.clone(), zone, arrived, ..Object::new(card, you) };
        let copy = m.state.introduce(None, copy);
        m.state.apply(Change::Enter(copy, m.state.pile(zone).len()));
        let instance = item.context.instance.map(|instance| InstanceId { holder: copy, ..instance });
        (item.spell, item.context) =
            (Some(copy), Context { this: copy, you, instance, parent: context.parent, ..item.context });
        let remark = || Remark::new(TraceKind::Create, "{source} is made as a copy of {target}").target(original);
        item.context.parent = m.record(&item.context, remark)?;
        modifiers::pass_on(m, copy, original, Aspect::COPIED)?;
        let mut own = Context { parent: item.context.parent, ..context.clone() };
        own.frame.put(*slot, Value::one(copy));
        steps::perform(m, setup, &mut own)?;
        traits::sync(m)?;
        if eval::holds(m, retarget, &context.scope())? {
            retarget::choose_anew(m, &mut item, you, context)?;
        }
        place(m, item)?;
        copies.push(copy);
    }
    Ok(Value::objects(&copies))
}
