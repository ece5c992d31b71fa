//! Modifiers coming to their end.

use cardwright_lang::ir::{Duration, Pattern, Phase};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;

use crate::machine::events::pipeline;
use crate::machine::steps::modifiers;
use crate::machine::{Flow, Machine, eval};
use crate::state::{Context, Detail, Event, EventIndex, Modifier, Property, Topics, Value};

/// A duration speaks from where its modifier was made, with `it` as the bearer.
fn context_of<'a>(modifier: &Modifier<'a>, until: &Duration) -> Context<'a> {
    let mut frame = modifier.frame.clone();
    frame.put(until.slot, Value::one(modifier.bearer));
    Context { frame, x: modifier.x, ..Context::of(modifier.source, modifier.controller, None) }
}

/// Counts an event against the durations that were running when it was raised.
#[inline(never)]
pub(in crate::machine) fn count<'a>(m: &mut Machine<'a>, event: EventIndex, phase: Phase) -> Flow {
    if m.state.modifier_count() == m.state.aura_modifier_count() {
        return Ok(());
    }
    m.spend(m.state.modifier_count() / 4)?;
    let Event { kind, raised, entry, .. } = m.state[event];
    let fits = |pattern: &&Pattern| pattern.event == kind && pattern.phase == phase;
    let is_counted = |held: &Modifier| {
        held.rank.time < raised && held.until.is_some_and(|until| until.ends.iter().any(|end| fits(&end)))
    };
    let mut counted = m.state.modifiers_where(is_counted);
    counted.sort_by_key(|held| (m.state[held.bearer].owner != m.state.turn().active, m.state[held.bearer].arrived));
    for (modifier, until) in counted.iter().filter_map(|modifier| Some((modifier, modifier.until?))) {
        m.spend(1 + modifier.frame.weight() / 4)?;
        let Modifier { bearer, id, .. } = **modifier;
        let context = Context { event: Some(event), parent: entry, phase: Some(phase), ..context_of(modifier, until) };
        let mut matches = false;
        for pattern in until.ends.iter().filter(fits) {
            matches = matches || eval::holds(m, &pattern.test, &context.scope())?;
        }
        let Some(borne) = m.state.modifier(bearer, id).filter(|_| matches) else { continue };
        let times_left = borne.times_left.saturating_sub(1);
        m.state.write(bearer, Property::TimesLeft(id, times_left));
        if times_left <= 0 {
            // Its own abilities hear of its expiry, so that comes before it goes.
            let expiry = m.state.new_event(built_in::EXPIRE, Some(bearer), &context);
            pipeline::notify(m, Event { detail: Detail::Modifier(id), ..expiry })?;
            modifiers::remove(m, bearer, id, TraceKind::ModifierExpired, &context)?;
        }
    }
    Ok(())
}

/// Ends the modifiers whose `while` no longer holds.
pub(super) fn end_lapsed(m: &mut Machine, changes: Topics) -> Flow {
    if !(changes | Topics::UNFORESEEN).meets(m.state.derived().durations_read | Topics::MODIFIERS) {
        return Ok(());
    }
    let ((), read) = m.watch(|m| {
        m.spend(m.state.modifier_count() / 4)?;
        for modifier in m.state.modifiers_where(|held| held.until.is_some_and(|until| until.holds.is_some())) {
            let Some(until @ Duration { holds: Some(holds), .. }) = modifier.until else { continue };
            m.spend(1 + modifier.frame.weight() / 4)?;
            let context = Context { parent: m.trace.latest(), ..context_of(&modifier, until) };
            if !eval::holds(m, holds, &context.scope())? {
                modifiers::remove(m, modifier.bearer, modifier.id, TraceKind::ModifierExpired, &context)?;
            }
        }
        Ok(())
    })?;
    if read != m.state.derived().durations_read {
        m.state.edit_derived().durations_read = read;
    }
    Ok(())
}
