//! When an event happens: at once, or when its turn comes in a queue.

use cardwright_lang::ir::{Slot, Step};
use cardwright_lang::policies::EventTiming;
use cardwright_lang::procedures::EventRule;

use crate::machine::events::pipeline;
use crate::machine::{Flow, Machine, steps, traits};
use crate::state::{Context, Continuation, EventIndex, EventList, Property, Queued, Stage, Topics};

/// Whether anything waits in a queue. If so, what a step raises has not yet happened when the step is done.
#[inline]
pub(in crate::machine) fn is_used(m: &Machine) -> bool {
    m.rules.policies.events == EventTiming::Queued
}

#[inline]
pub(in crate::machine) fn takes(m: &Machine, rule: &EventRule) -> bool {
    is_used(m) && !rule.immediate
}

pub(in crate::machine) fn join(m: &mut Machine, event: EventIndex) {
    m.state.edit_event(event).stage = Stage::Queued;
    m.state.edit_agenda().queue.push_back(Queued::Event(event));
    change_doom(m, event, 1);
}

/// Takes an event out of the queue, wherever it stands.
pub(in crate::machine) fn leave(m: &mut Machine, event: EventIndex) {
    m.state.edit_agenda().queue.retain(|item| !matches!(item, Queued::Event(own) if *own == event));
    change_doom(m, event, -1);
}

fn change_doom(m: &mut Machine, event: EventIndex, by: i32) {
    if let Some(target) = m.state[event].target.filter(|_| pipeline::rule_of(m, event).dooms) {
        m.state.write(target, Property::Dooms(m.state[target].dooms.saturating_add_signed(by)));
    }
}

/// The steps join the back of the queue or, if `idle`, wait until it is empty. With no queue they run now.
pub(in crate::machine) fn later<'a>(
    m: &mut Machine<'a>,
    idle: bool,
    steps: &'a [Step],
    context: &mut Context<'a>,
) -> Flow {
    if !is_used(m) {
        return steps::perform(m, steps, context);
    }
    m.read = Topics::ALL;
    m.spend(16 + context.frame.weight())?;
    let (continuation, agenda) =
        (Continuation { steps, context: context.clone(), awaits: None }, m.state.edit_agenda());
    if idle {
        agenda.idle.push_back(continuation);
    } else {
        agenda.queue.push_back(Queued::Steps(Box::new(continuation)));
    }
    Ok(())
}

/// A step that queued events has no result until they run, so the steps after it join the queue behind them.
/// `queued` is how long the queue was before that step.
pub(in crate::machine) fn await_results<'a>(
    m: &mut Machine<'a>,
    slot: Slot,
    queued: usize,
    rest: &'a [Step],
    context: &Context<'a>,
) -> bool {
    let new = m.state.agenda().queue.iter().skip(queued);
    let events: EventList =
        new.filter_map(|item| if let Queued::Event(event) = item { Some(*event) } else { None }).collect();
    if events.is_empty() || rest.is_empty() {
        return false;
    }
    m.budget.spent += context.frame.weight() as u64;
    let continuation = Continuation { steps: rest, context: context.clone(), awaits: Some((slot, events)) };
    m.state.edit_agenda().queue.push_back(Queued::Steps(Box::new(continuation)));
    true
}

#[inline]
pub(in crate::machine) fn drain(m: &mut Machine) -> Flow {
    while !m.state.agenda().queue.is_empty() {
        match m.state.edit_agenda().queue.pop_front() {
            Some(Queued::Steps(continuation)) => resume(m, *continuation)?,
            Some(Queued::Event(event)) => {
                change_doom(m, event, -1);
                pipeline::process(m, &[event], None)?;
            }
            None => {}
        }
        traits::sync(m)?;
    }
    Ok(())
}

/// Runs the first of the steps that wait for an empty queue. False if there are none.
pub(in crate::machine) fn resume_idle(m: &mut Machine) -> Flow<bool> {
    if m.state.agenda().idle.is_empty() {
        return Ok(false);
    }
    m.state.edit_agenda().idle.pop_front().map_or(Ok(false), |continuation| resume(m, continuation).map(|()| true))
}

fn resume<'a>(m: &mut Machine<'a>, Continuation { steps, mut context, awaits }: Continuation<'a>) -> Flow {
    if let Some((slot, events)) = awaits {
        context.frame.put(slot, pipeline::results(m, &events));
    }
    steps::perform(m, steps, &mut context)
}
