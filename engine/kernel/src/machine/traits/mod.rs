//! Current traits, worked out from printed values and modifiers. Nothing is ever subtracted back, and nothing is
//! worked out again unless something that it read has changed.

mod activations;
pub(super) mod auras;
pub(super) mod dependency;
pub(super) mod durations;
pub(super) mod states;
pub(super) mod text;
mod views;

use cardwright_lang::rules::built_in;

pub(super) use views::unaided;
pub(crate) use views::{Applied, bring_to, derive};

use super::events::pipeline;
use super::{Flow, Machine, policy};
use crate::state::{Context, Topics, Watcher};

/// What decides which static abilities are working, and whose they are.
pub(super) const SOURCES: Topics = Topics::ONGOING.and(Topics::HELD_ABILITIES);
const ALWAYS_READ: Topics = SOURCES.and(Topics::TRAITS).and(Topics::MODIFIERS).and(Topics::COUNTERS);

/// Brings derived traits up to date, with everything that follows from them.
#[inline]
pub(crate) fn sync(m: &mut Machine) -> Flow {
    if m.state.are_traits_stale() && !m.state.is_frozen() { catch_up(m) } else { Ok(()) }
}

#[inline(never)]
fn catch_up(m: &mut Machine) -> Flow {
    let mut all = Topics::NONE;
    while m.state.are_traits_stale() {
        m.spend(1)?;
        m.state.freeze();
        let changes = refresh(m)?;
        durations::end_lapsed(m, changes)?;
        policy::auras::after_traits(m, changes)?;
        m.state.thaw();
        let read = ALWAYS_READ | m.state.derived().durations_read | policy::auras::read_by_traits(m);
        m.state.set_traits_read(if m.is_plain() { Topics::ALL } else { read });
        all |= changes;
    }
    announce_modified(m)?;
    if all.meets(SOURCES) {
        activations::follow(m)?;
    }
    if m.state.interest().has_state_triggers {
        let read = states::check(m)?;
        m.state.add_traits_read(read);
    }
    sync(m)
}

/// Works out the views again, and nothing that follows from them. Gives what had changed.
pub(crate) fn refresh(m: &mut Machine) -> Flow<Topics> {
    let changes = if m.is_plain() { Topics::ALL } else { Topics::NONE } | m.state.take_changes(Watcher::Traits);
    let changes = policy::auras::before_traits(m, changes)?;
    bring_to(m, !0)?;
    m.state.publish_traits(changes);
    Ok(changes)
}

fn announce_modified(m: &mut Machine) -> Flow {
    if m.state.derived().modified.is_empty() {
        return Ok(());
    }
    for (bearer, entry) in std::mem::take(&mut m.state.edit_derived().modified) {
        if !m.is_loading && !m.state[bearer].is_gone() {
            let context = Context::of(bearer, m.state[bearer].controller, entry);
            pipeline::notify(m, m.state.new_event(built_in::MODIFIED, Some(bearer), &context))?;
        }
    }
    Ok(())
}
