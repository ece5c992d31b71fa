//! Events that happen at once, as their replacements see them. Players choose for theirs in turn order, and say which
//! event gets a replacement that works only once.

use cardwright_lang::ir::{Phase, Routine};

use super::listeners::{applying, listeners, may_have_listeners};
use super::pipeline;
use super::replacements::is_replacement;
use crate::machine::chooser::Legal;
use crate::machine::policy::queue;
use crate::machine::steps::choice::Ask;
use crate::machine::steps::routine;
use crate::machine::{Flow, Machine};
use crate::state::{Context, Event, EventIndex, EventList, InstanceId, ObjectId, Queued, State};

/// The player who chooses among an event's replacements.
pub(super) fn affected_player(state: &State, event: EventIndex) -> ObjectId {
    state[state[event].target.unwrap_or(state[event].player)].controller
}

pub(super) fn in_turn_order(state: &State, events: &[EventIndex]) -> EventList {
    let mut events = EventList::from_slice(events);
    events.sort_by_key(|&event| state.seats_from_active(affected_player(state, event)));
    events
}

/// Keeps an event until the rest have been raised, unless nothing could replace it. True if it was kept.
#[inline(never)]
pub(super) fn hold(m: &mut Machine, event: EventIndex) -> bool {
    let waits = m.state.agenda().batch.is_some() && may_have_listeners(m, event, Phase::Modify);
    if waits {
        queue::join(m, event);
    }
    waits
}

/// Runs the events that were kept. Those that have yet to run are still `queued`.
#[inline]
pub(in crate::machine) fn release(m: &mut Machine) -> Flow {
    while !m.state.agenda().queue.is_empty() && !queue::is_used(m) {
        run_next(m)?;
    }
    Ok(())
}

#[inline(never)]
fn run_next(m: &mut Machine) -> Flow {
    let kept = |item: &Queued| if let Queued::Event(event) = item { Some(*event) } else { None };
    let waiting: EventList = m.state.agenda().queue.iter().filter_map(kept).collect();
    let event = next_of(m, &waiting)?;
    queue::leave(m, event);
    pipeline::process(m, &[event], None)
}

/// Which of some events meets its replacements next.
pub(super) fn next_of(m: &mut Machine, waiting: &[EventIndex]) -> Flow<EventIndex> {
    m.spend(waiting.len())?;
    let waiting = in_turn_order(&m.state, waiting);
    let player = affected_player(&m.state, waiting[0]);
    let own = waiting.iter().take_while(|&&event| affected_player(&m.state, event) == player).count();
    choose_next(m, &waiting[..own], player)
}

/// Whether a replacement that works only once could apply to one of these events.
#[inline(never)]
pub(super) fn are_rivals(m: &mut Machine, events: &[EventIndex]) -> Flow<bool> {
    for &event in events {
        if !single_use_replacements(m, event)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// It is the first, unless another could use up one of its replacements.
fn choose_next(m: &mut Machine, events: &[EventIndex], player: ObjectId) -> Flow<EventIndex> {
    let mut rivals = EventList::from_slice(&events[..1]);
    if events.len() > 1 && (m.trace.is_on() || routine::is_asked(m, Routine::Damage)) {
        let scarce = single_use_replacements(m, events[0])?;
        for &event in events[1..].iter().filter(|_| !scarce.is_empty()) {
            rivals.extend(single_use_replacements(m, event)?.iter().any(|own| scarce.contains(own)).then_some(event));
        }
    }
    if let [only] = rivals[..] {
        return Ok(only);
    }
    let words = m.narrator();
    let describe = |&event: &EventIndex| {
        let Event { source, target, amount, .. } = m.state[event];
        format!("{} from {} to {}", amount.unwrap_or(0), words.label(source), words.label(target.unwrap_or(player)))
    };
    let texts: Vec<String> = rivals.iter().map(describe).collect();
    let options: Vec<(usize, &str)> = texts.iter().map(String::as_str).enumerate().collect();
    let context = Context::of(player, player, m.state[rivals[0]].entry);
    let ask = Ask::to_choose("which of these is prevented or replaced first", &context);
    Ok(rivals[routine::decide(m, Routine::Damage, Legal::Options(&options), None, ask)?.number() as usize])
}

fn single_use_replacements<'a>(m: &mut Machine<'a>, event: EventIndex) -> Flow<Vec<InstanceId<'a>>> {
    let mut found = Vec::new();
    for instance in listeners(m, event, Phase::Modify, is_replacement)?.iter().filter(|own| own.ability.once) {
        found.extend(applying(m, instance, event, Phase::Modify)?.map(|_| instance.id()));
    }
    Ok(found)
}
