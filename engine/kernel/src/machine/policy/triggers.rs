//! When a triggered ability runs: at once, as a follow-up, or from the stack.

use cardwright_lang::ir::Body;
use cardwright_lang::policies::TriggerTiming;

use crate::machine::chooser::Pick;
use crate::machine::play::{stack, targets};
use crate::machine::steps::choice::{self, Ask};
use crate::machine::{Flow, Machine};
use crate::state::{Context, Things};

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

/// A follow-up's targets may have been named by the action.
pub(in crate::machine) fn choose_targets<'a>(m: &mut Machine<'a>, among: Pick, ask: Ask<'_, 'a>) -> Flow<Things> {
    match m.rules.policies.triggers {
        TriggerTiming::FollowUp => targets::follow_up(m, among, ask),
        TriggerTiming::AtOnce | TriggerTiming::Stacked => choice::pick(m, among, ask),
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

/// The active player's triggers go on the stack first, and so resolve last. One player's resolve in the order in
/// which their sources arrived.
pub(in crate::machine) fn stack_waiting(m: &mut Machine) -> Flow {
    let mut triggers = std::mem::take(&mut m.state.edit_agenda().triggers);
    triggers.sort_by_key(|(context, _)| m.state[context.this].arrived);
    for player in m.state.players_in_turn_order() {
        let mut items = Vec::new();
        for (context, body) in triggers.extract_if(.., |(context, _)| context.you == player) {
            items.extend(targets::prepare_trigger(m, body, context)?);
        }
        items.into_iter().rev().try_for_each(|item| stack::push(m, item))?;
    }
    Ok(())
}
