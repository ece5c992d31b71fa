//! What replacements see of an object that is entering play: itself as it will be there, and none that enter with it.

use cardwright_lang::ir::{Pattern, Phase};
use cardwright_lang::rules::built_in;
use cardwright_lang::word::Word;

use super::listeners::may_have_listeners;
use super::pipeline;
use crate::machine::{Chooser, Flow, Machine, traits};
use crate::state::{
    Change, Concerns, Context, Detail, Entrant, Event, EventIndex, Instance, ObjectId, Objects, Property, Stage, State,
};

/// Whether it has come into play in the batch that is open.
fn is_entering(state: &State, id: ObjectId) -> bool {
    let object = &state[id];
    state.agenda().batch.as_ref().is_some_and(|batch| object.arrived > batch.began)
        && state.rules().in_play.contains(object.zone)
        && !object.is_gone()
}

/// Whether it is in play only so that what it will be there can be seen.
pub(in crate::machine) fn is_foreseen(state: &State, id: ObjectId) -> bool {
    is_entering(state, id) && is_in_pile(state, id)
}

/// Until an object has entered, its only replacements that work are those about itself alone.
pub(super) fn lets_apply(m: &Machine, instance: &Instance, event: EventIndex) -> bool {
    let (state, holder) = (&m.state, instance.holder);
    let is_own = |pattern: &Pattern| pattern.event == state[event].kind && pattern.is_about_self();
    let Some(id) = state[event].target else { return true };
    // Objects that are laid out count as having arrived in the order listed.
    let is_later =
        m.is_arriving && state[holder].arrived >= state[id].arrived && m.rules.in_play.contains(state[holder].zone);
    let is_outside = is_later || (is_entering(state, id) && is_entering(state, holder));
    !is_outside || (holder == id && instance.ability.kind.patterns().iter().any(is_own))
}

/// While its entering is replaced, an object is not yet among those in play. It gets all its counters at the end.
pub(super) fn without_entrant<'a>(
    m: &mut Machine<'a>,
    event: EventIndex,
    phase: Phase,
    replace: impl FnOnce(&mut Machine<'a>) -> Flow,
) -> Flow {
    let entrant = m.state[event].target.filter(|&id| is_foreseen(&m.state, id));
    let Some(id) = entrant.filter(|_| may_have_listeners(m, event, phase)) else { return replace(m) };
    m.state.apply(Change::Leave(id));
    let is_given_counters = m.state[event].counter().is_some();
    let outer = swap_entrant(m, (!is_given_counters).then(|| Box::new(Entrant { id, counters: Vec::new() })));
    let outcome = replace(m);
    let entrant = swap_entrant(m, outer);
    put_back(m, id, usize::MAX);
    outcome?;
    let context = Context { event: Some(event), ..Context::of(id, m.state[id].controller, m.state[event].entry) };
    for (name, amount) in entrant.into_iter().flat_map(|entrant| entrant.counters) {
        let counted = Event {
            amount: Some(amount),
            detail: Detail::Counter(name),
            ..m.state.new_event(built_in::COUNTERS, Some(id), &context)
        };
        let counted = pipeline::propose(m, counted)?;
        pipeline::process(m, &[counted], None)?;
    }
    Ok(())
}

fn swap_entrant(m: &mut Machine, entrant: Option<Box<Entrant>>) -> Option<Box<Entrant>> {
    std::mem::replace(&mut m.state.edit_agenda().batch.as_mut()?.entrant, entrant)
}

/// The object whose entering is being replaced.
#[inline]
pub(in crate::machine) fn entrant(state: &State) -> Option<ObjectId> {
    Some(state.agenda().batch.as_ref()?.entrant.as_ref()?.id)
}

/// True if the object is entering, and so has had these put aside for it.
#[inline]
pub(in crate::machine) fn owes_counters(m: &mut Machine, id: ObjectId, name: Word, amount: i32) -> bool {
    let is_owed = entrant(&m.state) == Some(id);
    if is_owed && let Some(entrant) = m.state.edit_agenda().batch.as_mut().and_then(|batch| batch.entrant.as_mut()) {
        match entrant.counters.iter_mut().find(|(own, _)| *own == name) {
            Some((_, owed)) => *owed = owed.saturating_add(amount),
            None => entrant.counters.push((name, amount)),
        }
    }
    is_owed
}

fn is_in_pile(state: &State, id: ObjectId) -> bool {
    state.pile(state[id].zone).iter().rev().any(|&other| other == id)
}

fn put_back(m: &mut Machine, id: ObjectId, place: usize) {
    if !m.state[id].is_gone() && !is_in_pile(&m.state, id) {
        m.state.apply(Change::Enter(id, place.min(m.state.pile(m.state[id].zone).len())));
    }
}

/// Traits stand still in a batch. This brings those of an event's target up to date, if that is entering.
pub(super) fn foresee(m: &mut Machine, event: EventIndex) -> Flow {
    let Some(id) = m.state[event].target.filter(|&id| is_entering(&m.state, id)) else { return Ok(()) };
    let interest = m.state.interest();
    let (has_statics, may_be_granted) = (interest.static_aspects != 0, interest.grants_replacements);
    let is_reshaped = !m.state[id].modifiers.is_empty()
        || (has_statics && (may_be_granted || m.is_plain() || may_have_listeners(m, event, Phase::Modify)));
    if is_reshaped { refresh_view(m, id) } else { Ok(()) }
}

/// Gives an object that is entering the traits that it will have.
#[inline(never)]
pub(in crate::machine) fn refresh_view(m: &mut Machine, id: ObjectId) -> Flow {
    let is_company = |other: &ObjectId| *other != id && is_entering(&m.state, *other);
    let company: Objects = m.state.concerned().with(Concerns::OUTWARD).filter(is_company).collect();
    let view = m.trial(Chooser::first_answers(), |m| {
        company.iter().for_each(|&other| m.state.apply(Change::Leave(other)));
        put_back(m, id, usize::MAX);
        traits::refresh(m).map(|_| m.state[id].view.clone())
    })?;
    if view.is_some() || m.state[id].view.is_some() {
        m.state.write(id, Property::View(view));
        m.state.edit_derived().outdated.push(id);
    }
    Ok(())
}

/// Objects that enter play together. All but the one whose turn it is are kept out of every pile, so that nothing
/// counts or chooses them.
#[derive(Default)]
pub(super) struct Company {
    /// Each with the place that it had.
    waiting: Vec<(ObjectId, usize)>,
    entered: Vec<ObjectId>,
}

impl Company {
    pub fn gather(m: &mut Machine, moves: &[EventIndex]) -> Self {
        let mut company = Self::default();
        for &event in moves {
            let event = &m.state[event];
            let enters =
                event.stage != Stage::Cancelled && event.zones().is_some_and(|(_, to)| m.rules.in_play.contains(to));
            if let Some(id) = event.target.filter(|_| enters)
                && let Some(place) = m.state.pile(m.state[id].zone).iter().position(|&other| other == id)
            {
                m.state.apply(Change::Leave(id));
                company.waiting.push((id, place));
            }
        }
        company
    }

    pub fn hold_back(&mut self, m: &mut Machine, moved: EventIndex) {
        let arrival = m.state[moved].result.things().first().and_then(|thing| thing.object());
        if let Some(id) = arrival.filter(|&id| is_entering(&m.state, id)) {
            m.state.apply(Change::Leave(id));
            self.entered.push(id);
        }
    }

    /// Any that has not moved after all goes back where it was.
    pub fn let_in(self, m: &mut Machine) {
        let entered = self.entered.into_iter().map(|id| (id, usize::MAX));
        self.waiting.into_iter().rev().chain(entered).for_each(|(id, place)| put_back(m, id, place));
    }
}
