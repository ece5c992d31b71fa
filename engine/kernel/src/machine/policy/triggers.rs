//! When a triggered ability runs: at once, as a follow-up, or from the stack.

use std::collections::HashSet;

use cardwright_lang::ir::{Ability, Body, Node, Routine, Set};
use cardwright_lang::policies::TriggerTiming;

use crate::machine::chooser::Pick;
use crate::machine::play::{stack, targets};
use crate::machine::steps::choice::{self, Ask};
use crate::machine::steps::routine;
use crate::machine::{Flow, Machine};
use crate::state::{Context, ObjectId, Things};

/// An ability has triggered.
pub(in crate::machine) fn start<'a>(
    m: &mut Machine<'a>,
    body: &'a Body,
    is_immediate: bool,
    context: Context<'a>,
) -> Flow {
    let waits = match m.rules.policies.triggers {
        TriggerTiming::AtOnce => false,
        TriggerTiming::FollowUp => !body.targets.is_empty(),
        TriggerTiming::Stacked => true,
    };
    if !waits || is_immediate {
        return run(m, body, context);
    }
    m.spend(16 + context.frame.weight())?;
    m.state.edit_agenda().triggers.push((context, body));
    Ok(())
}

fn run<'a>(m: &mut Machine<'a>, body: &'a Body, context: Context<'a>) -> Flow {
    targets::prepare_trigger(m, body, context)?.map_or(Ok(()), |item| stack::run_bodies(m, item))
}

/// The action may have named them: for any follow-up, and otherwise for a trigger of what it has just brought in.
pub(in crate::machine) fn choose_targets<'a>(m: &mut Machine<'a>, among: Pick, ask: Ask<'_, 'a>) -> Flow<Things> {
    let is_named = !m.arguments.targets.is_empty()
        && m.state[ask.context.this].arrived > m.arguments.began
        && ask.player == ask.context.you;
    match m.rules.policies.triggers == TriggerTiming::FollowUp || is_named {
        true => targets::follow_up(m, among, ask),
        false => choice::pick(m, among, ask),
    }
}

/// Runs the first waiting follow-up, which comes before any buffered events are heard. False if there is none.
pub(in crate::machine) fn run_follow_up(m: &mut Machine) -> Flow<bool> {
    if m.rules.policies.triggers != TriggerTiming::FollowUp || m.state.agenda().triggers.is_empty() {
        return Ok(false);
    }
    let (context, body) = m.state.edit_agenda().triggers.remove(0);
    run(m, body, context).map(|()| true)
}

/// The active player's triggers go on the stack first, and so resolve last.
pub(in crate::machine) fn stack_waiting(m: &mut Machine) -> Flow {
    let mut triggers = std::mem::take(&mut m.state.edit_agenda().triggers);
    triggers.sort_by_key(|(context, _)| m.state[context.this].arrived);
    for player in m.state.players_in_turn_order() {
        let own: Vec<Waiting> = triggers.extract_if(.., |(context, _)| context.you == player).collect();
        if routine::is_asked(m, Routine::Order) { stack_as_chosen(m, own) } else { stack_by_arrival(m, own) }?;
    }
    Ok(())
}

type Waiting<'a> = (Context<'a>, &'a Body);

fn stack_as_chosen<'a>(m: &mut Machine<'a>, mut waiting: Vec<Waiting<'a>>) -> Flow {
    while !waiting.is_empty() {
        let distinct = distinct(m, &waiting)?;
        let abilities: Vec<_> = distinct.iter().map(|&(_, source, ability)| (source, ability)).collect();
        let context = Context::of(waiting[0].0.you, waiting[0].0.you, waiting[0].0.parent);
        let next =
            routine::order(m, &abilities, 0, Ask::to_choose("the trigger that goes on the stack next", &context))?;
        let (context, body) = waiting.remove(distinct.get(next).map_or(0, |&(place, ..)| place));
        targets::prepare_trigger(m, body, context)?.map_or(Ok(()), |item| stack::push(m, item))?;
    }
    Ok(())
}

/// They take their targets, and resolve, in the order in which their sources arrived.
fn stack_by_arrival<'a>(m: &mut Machine<'a>, waiting: Vec<Waiting<'a>>) -> Flow {
    if m.trace.is_on()
        && let distinct @ [_, _, ..] = &distinct(m, &waiting)?[..]
    {
        let sources: Things = distinct.iter().map(|&(_, source, _)| source.into()).collect();
        let Context { you, parent, .. } = waiting[0].0;
        routine::assume(m, Routine::Order, you, &Context::of(you, you, parent), |words| {
            format!("Their triggers resolve in the order in which the sources arrived: {}", words.labels(&sources))
        })?;
    }
    let mut items = Vec::new();
    for (context, body) in waiting {
        let Some(mut item) = targets::prepare_trigger(m, body, context)? else { continue };
        // What one announces, such as a mode that is now spent, limits the choices of the next.
        stack::run_announced(m, &mut item)?;
        items.push(item);
    }
    items.into_iter().rev().try_for_each(|item| stack::place(m, item))
}

/// The first of each kind, with its place, source and ability. Copies of one ability are of a kind, unless they read
/// events that differ.
fn distinct<'a>(m: &mut Machine<'a>, waiting: &[Waiting<'a>]) -> Flow<Vec<(usize, ObjectId, &'a Ability)>> {
    m.spend(waiting.len())?;
    let mut seen = HashSet::new();
    let first = |(place, (context, body)): (usize, &Waiting<'a>)| {
        let ability = context.instance?.ability;
        let reads_event = |node: Node| node.any(&mut |node| matches!(node, Node::Set(Set::Event)));
        let mut bodies = std::iter::once(*body).chain(&body.modes);
        let event = context.event.filter(|_| bodies.any(|body| body.steps.iter().map(Node::Step).any(reads_event)));
        let grant = context.instance?.grant.filter(|_| ability.delayed);
        seen.insert((std::ptr::from_ref(ability), event, grant)).then_some((place, context.this, ability))
    };
    Ok(waiting.iter().enumerate().filter_map(first).collect())
}
