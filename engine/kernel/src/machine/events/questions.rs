//! Questions about events that are not going to happen.

use cardwright_lang::ir::{
    Ability, AbilityKind, Aspect, Cond, Edit, EventId, Mention, Node, Num, Occurrence, Phase, Set, SetField, Zones,
};
use smallvec::SmallVec;

use super::listeners::{applying, gather, listeners, may_be_party};
use super::pipeline::{event_at, spell_out};
use super::replacements::{forbidder, is_restriction};
use super::triggers::is_trigger;
use crate::machine::{Flow, Machine, eval};
use crate::state::{Concerns, Event, EventIndex, Instance, ObjectId, Scope, Topics};

#[inline(always)]
fn supposing<'a, T>(m: &mut Machine<'a>, event: Event<'a>, ask: impl FnOnce(&mut Machine<'a>, EventIndex) -> T) -> T {
    let index = m.state.suppose(event);
    let answer = ask(m, index);
    m.state.withdraw(index);
    answer
}

/// False if no ability that is working forbids any event of this kind.
#[inline]
pub(in crate::machine) fn may_be_forbidden(m: &mut Machine, kind: EventId) -> bool {
    m.read |= Topics::LISTENERS | Topics::HELD_ABILITIES;
    m.state.interest().at(kind, Phase::Validate)
}

pub(in crate::machine) fn is_forbidden<'a>(m: &mut Machine<'a>, event: Event<'a>) -> Flow<bool> {
    Ok(supposing(m, event, forbidder)?.is_some())
}

/// Whether summaries show that nothing forbids an event of `this` with no target, wherever it would happen.
#[inline]
fn is_plainly_allowed(m: &Machine, occurrence: &Occurrence, this: ObjectId) -> bool {
    let Occurrence { event, source: Set::This, player: Set::You, target: None, amount: None, position, .. } =
        occurrence
    else {
        return false;
    };
    matches!(position, None | Some(Set::Var(_)))
        && !m.is_plain()
        && !m.state.may_concern_any(Concerns::event(*event, Phase::Validate))
        && !may_be_party(&m.state, this, *event, Phase::Validate)
}

pub(in crate::machine) fn forbidder_of<'a>(
    m: &mut Machine<'a>,
    occurrence: &'a Occurrence,
    scope: &Scope<'_, 'a>,
) -> Flow<Option<Instance<'a>>> {
    if may_be_forbidden(m, occurrence.event) && !is_plainly_allowed(m, occurrence, scope.context.this) {
        let target = occurrence.target.as_ref().and_then(|targets| eval::only_object(m, targets, scope));
        if target.is_some() || occurrence.target.is_none() {
            let event =
                event_at(m, occurrence, target, &scope.about(occurrence.slot, target.unwrap_or(scope.context.this)))?;
            return supposing(m, event, forbidder);
        }
        let mut events = SmallVec::new();
        spell_out(m, occurrence, scope, &mut events)?;
        for event in events {
            if let Some(found) = supposing(m, event, forbidder)? {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

#[inline(never)]
pub(in crate::machine) fn count_forbidders<'a>(
    m: &mut Machine<'a>,
    occurrence: &'a Occurrence,
    scope: &Scope<'_, 'a>,
) -> Flow<i32> {
    let (mut events, mut count) = (SmallVec::new(), 0);
    if may_be_forbidden(m, occurrence.event) {
        spell_out(m, occurrence, scope, &mut events)?;
    }
    for event in events {
        supposing(m, event, |m, event| {
            listeners(m, event, Phase::Validate, is_restriction)?.iter().try_for_each(|instance| {
                applying(m, instance, event, Phase::Validate).map(|applies| count += i32::from(applies.is_some()))
            })
        })?;
    }
    Ok(count)
}

pub(in crate::machine) fn would_be_heard<'a>(
    m: &mut Machine<'a>,
    occurrence: &'a Occurrence,
    scope: &Scope<'_, 'a>,
) -> Flow<bool> {
    let is_heard = |m: &mut Machine<'a>, event| {
        m.read |= Topics::LISTENERS | Topics::HELD_ABILITIES;
        for phase in m.state.interest().phases(occurrence.event) {
            for instance in &listeners(m, event, phase, is_trigger)? {
                if applying(m, instance, event, phase)?.is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    };
    let mut events = SmallVec::new();
    spell_out(m, occurrence, scope, &mut events)?;
    for event in events {
        if supposing(m, event, is_heard)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// False if no ability in the game could have to do with something.
#[inline]
pub(in crate::machine) fn may_be_mentioned(m: &mut Machine, mention: Mention) -> bool {
    m.read |= Topics::LISTENERS | Topics::ONGOING | Topics::HELD_ABILITIES;
    let interest = m.state.interest();
    !matches!(mention, Mention::Event(kind) if !interest.in_event(kind))
        || interest.static_aspects & Aspect::Abilities.bit() != 0
}

/// Whether an ability of these objects has to do with something, or one that is working and could be about them.
#[inline(never)]
pub(in crate::machine) fn is_mentioned(m: &mut Machine, mention: Mention, holders: &[ObjectId]) -> Flow<bool> {
    let mut is_own = false;
    holders.iter().for_each(|&holder| m.state.for_each_held(holder, |ability, _| is_own |= mentions(ability, mention)));
    if is_own {
        return Ok(true);
    }
    let mut concerns = Concerns::aspects(Aspect::Abilities.bit());
    if let Mention::Event(kind) = mention {
        m.state.interest().phases(kind).for_each(|phase| concerns |= Concerns::event(kind, phase));
    }
    if !m.state.may_concern_any(concerns) && !m.is_plain() {
        return Ok(false);
    }
    let is_working = |ability: &Ability, zone: Zones| match &ability.kind {
        AbilityKind::Static { .. } => ability.zones.meets(zone),
        kind => kind.patterns().iter().any(|pattern| {
            let is_for_others = ability.delayed || !pattern.is_about_self();
            mention == Mention::Event(pattern.event)
                && is_for_others
                && pattern.zones.unwrap_or(ability.zones).meets(zone)
        }),
    };
    Ok(!gather(m, concerns, |ability, zone| is_working(ability, zone) && mentions(ability, mention))?.is_empty())
}

fn mentions(ability: &Ability, mention: Mention) -> bool {
    match (&ability.kind, mention) {
        (_, Mention::Keyword(keyword)) if ability.is_keyword(keyword) => true,
        (AbilityKind::Keyword { parts, .. }, _) => parts.iter().any(|part| mentions(part, mention)),
        (AbilityKind::Static { change, .. }, _) => change.edits.iter().any(|edit| match edit {
            Edit::Grant(granted) => mentions(granted, mention),
            _ => matches!(edit, Edit::Borrow { only_activated: false, .. }),
        }),
        (_, Mention::Event(kind)) => ability.listens_to(kind),
        (_, Mention::Keyword(_)) => false,
    }
}

/// Whether an ability looks at no more of an event than its source and its player.
pub(in crate::machine) fn heeds_only_source(ability: &Ability) -> bool {
    let mut is_party = false;
    !Node::Ability(ability).any(&mut |node| {
        let was_party = std::mem::replace(
            &mut is_party,
            matches!(node, Node::Set(Set::Read(_, SetField::Source | SetField::Player))),
        );
        match node {
            Node::Set(Set::Event) => !was_party,
            Node::Num(number) => matches!(number, Num::Forbidders(_)),
            Node::Cond(test) => matches!(test, Cond::Can(_) | Cond::Allowed(_) | Cond::Heard(_)),
            _ => false,
        }
    })
}
