//! The commonest forms of expression, worked out with no call and no list. Each gives `None` for any other form, which
//! is left to the interpreter.

use cardwright_lang::ir::{Num, NumField, Set, SetField};

use super::read;
use crate::machine::Machine;
use crate::state::{Scope, Thing, Topics};

/// `self`, `you`, or the subject of a phrase.
#[inline(always)]
fn name(set: &Set, scope: &Scope) -> Option<Thing> {
    match set {
        Set::This => Some(scope.context.this.into()),
        Set::Var(slot) => scope.subject(*slot).copied(),
        Set::You => Some(scope.context.you.into()),
        _ => None,
    }
}

/// A name, its controller, the event, or the event's source or target.
#[inline(always)]
pub(super) fn thing(m: &mut Machine, set: &Set, scope: &Scope) -> Option<Thing> {
    if m.is_plain() {
        return None;
    }
    match set {
        Set::Read(of, SetField::Controller) => {
            let controller = m.state.object_of(name(of, scope)?)?.controller;
            m.read |= Topics::CONTROL;
            Some(controller.into())
        }
        Set::Read(of, field @ (SetField::Source | SetField::Target)) if matches!(**of, Set::Event) => {
            let event = &m.state[scope.context.event?];
            m.read |= Topics::event(event.kind);
            if matches!(field, SetField::Source) { Some(event.source.into()) } else { event.target.map(Thing::from) }
        }
        Set::Event => scope.context.event.map(Thing::from),
        _ => name(set, scope),
    }
}

#[inline(always)]
pub(super) fn field(m: &mut Machine, of: &Set, field: &NumField, scope: &Scope) -> Option<i32> {
    let object = m.state.object_of(name(of, scope).filter(|_| !m.is_plain())?)?;
    read::plain_number(object, field, &mut m.read)
}

#[inline(always)]
pub(super) fn number(m: &mut Machine, sum: &Num, scope: &Scope) -> Option<i32> {
    match sum {
        Num::Const(value) => Some(*value),
        Num::Read(of, own) => field(m, of, own, scope),
        Num::Turn => {
            m.read |= Topics::TURN;
            Some(m.state.turn().number)
        }
        _ => None,
    }
}
