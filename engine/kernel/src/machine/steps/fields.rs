//! The `set` step, which writes an object's own fields.

use cardwright_lang::ir::{Cond, Expr, Field, Num, Set, Slot};
use cardwright_lang::procedures::TraceKind;
use smallvec::SmallVec;

use super::{masks, sight};
use crate::machine::{Flow, Machine, eval, policy};
use crate::state::{Change, Clues, Context, Fate, Object, ObjectId, Property, Thing, Topics, Value};
use crate::trace::{Held, Remark, Write};

/// Works out every value before writing any, so that two objects can trade places.
#[inline(never)]
pub(super) fn assign<'a>(
    m: &mut Machine<'a>,
    on: &'a Set,
    slot: Slot,
    writes: &'a [(Field, Expr)],
    context: &Context<'a>,
) -> Flow<Value> {
    let scope = context.scope();
    let objects = eval::present_objects(m, on, &scope)?;
    m.spend(objects.len() * writes.len())?;
    let mut planned = SmallVec::<[_; 8]>::new();
    let clearing = if objects.len() > 1 && !m.is_plain() { Clearing::of(writes, &mut m.read) } else { None };
    for &id in &objects {
        if clearing.is_some_and(|clearing| !clearing.may_change(&m.state[id])) {
            continue;
        }
        for (field, expr) in writes {
            let value = match expr {
                Expr::Cond(Cond::Const(flag)) => Value::Flag(*flag),
                Expr::Num(Num::Const(number)) => Value::Number(*number),
                _ => eval::value(m, expr, &scope.about(slot, id))?,
            };
            match *field {
                Field::Note(note) if value.is_blank() && m.state[id].note(note).is_blank() => {
                    m.read |= Topics::note(note);
                }
                Field::Damage if m.state[id].damage == value.number() => m.read |= Topics::DAMAGE,
                Field::Tapped if writes.len() == 1 && m.state[id].tapped == value.flag() => m.read |= Topics::TAPPED,
                _ => planned.push((id, *field, value)),
            }
        }
    }
    for (id, field, value) in &planned {
        let old = m.trace.is_on().then(|| Held::by(&m.state[*id], *field));
        if !write(m, *id, *field, value) {
            continue;
        }
        if *field == Field::Card {
            for (_, expr) in writes.iter().filter(|(written, _)| written == field) {
                masks::after_becoming(m, *id, expr, context);
            }
        } else if matches!(field, Field::Host | Field::FaceDown | Field::Face) {
            policy::auras::renew(m, *id);
            if *field == Field::FaceDown && value.flag() && !m.state.derived().sightings.is_empty() {
                sight::after_turning_down(m, *id, context.parent);
            }
        }
        if let Some(old) = old {
            trace_write(m, *id, *field, old, value, context)?;
        }
    }
    Ok(Value::objects(&objects))
}

/// Writes that only clear notes and damage, as those that end a turn do. They find nothing to clear on most objects.
#[derive(Clone, Copy, Default)]
struct Clearing {
    notes: Clues,
    damage: bool,
}

impl Clearing {
    #[inline(never)]
    fn of(writes: &[(Field, Expr)], read: &mut Topics) -> Option<Self> {
        let mut clearing = Self::default();
        for (field, value) in writes {
            match value {
                Expr::Num(Num::Const(0)) | Expr::Cond(Cond::Const(false)) => {}
                Expr::Set(Set::Union(none)) if none.is_empty() => {}
                _ => return None,
            }
            match *field {
                Field::Note(note) => {
                    clearing.notes.add_note(note);
                    *read |= Topics::note(note);
                }
                Field::Damage => {
                    clearing.damage = true;
                    *read |= Topics::DAMAGE;
                }
                _ => return None,
            }
        }
        Some(clearing)
    }

    #[inline]
    fn may_change(self, object: &Object) -> bool {
        object.summary.may_have_any(self.notes) || (self.damage && object.damage != 0)
    }
}

/// Whether anything changed.
fn write(m: &mut Machine, id: ObjectId, field: Field, value: &Value) -> bool {
    fn new<T: PartialEq>(old: T, new: T) -> Option<T> {
        (old != new).then_some(new)
    }
    let (first, object) = (value.things().first().copied(), &m.state[id]);
    let player = || first.and_then(Thing::object).map(|id| m.state[id].controller);
    let (topic, property) = match field {
        Field::Tapped => (Topics::TAPPED, new(object.tapped, value.flag()).map(Property::Tapped)),
        Field::FaceDown => (Topics::FACE_DOWN, new(object.face_down, value.flag()).map(Property::FaceDown)),
        Field::Damage => (Topics::DAMAGE, new(object.damage, value.number().max(0)).map(Property::Damage)),
        Field::Host => (Topics::HOST, new(object.host, first.and_then(Thing::object)).map(Property::Host)),
        Field::Position => {
            let space = first.filter(|_| object.position.is_some()).map(Thing::space);
            let is_new = |space: &Option<_>| space.is_none_or(|space| !m.places().is_on(id, space));
            (Topics::POSITION, space.filter(is_new).map(Property::Position))
        }
        Field::Note(note) => {
            let is_new = object.note(note) != value && !(object.note(note).is_blank() && value.is_blank());
            (Topics::note(note), is_new.then(|| Property::Note(note, value.clone())))
        }
        _ if m.state.is_player(id) => return false,
        Field::Token => (Topics::NONE, new(object.token, value.flag()).map(Property::Token)),
        Field::Absent => return set_absent(m, id, value.flag()),
        Field::Controller => {
            (Topics::CONTROL, player().and_then(|player| new(object.base_controller, player)).map(Property::Controller))
        }
        Field::Owner => {
            let owner = player().and_then(|player| new(object.owner, player));
            owner.into_iter().for_each(|owner| m.state.write(id, Property::Owner(owner)));
            return write(m, id, Field::Controller, value) || owner.is_some();
        }
        Field::Card | Field::Face => {
            let card = match field {
                Field::Card => first.and_then(Thing::card).map(|card| m.state.cards().get(card)),
                _ => usize::try_from(value.number()).ok().and_then(|face| object.card.with_face(face)),
            };
            (Topics::CARD, card.and_then(|card| new(object.card, card)).map(Property::Card))
        }
    };
    m.read |= topic;
    let Some(property) = property else { return false };
    m.state.write(id, property);
    true
}

fn set_absent(m: &mut Machine, id: ObjectId, is_absent: bool) -> bool {
    let is_change = m.state[id].is_present() == is_absent;
    if is_change {
        m.state.write(id, Property::Fate(if is_absent { Fate::Absent } else { Fate::Present }));
        let end = m.state.pile(m.state[id].zone).len();
        m.state.apply(if is_absent { Change::Leave(id) } else { Change::Enter(id, end) });
    }
    is_change
}

fn trace_write<'a>(
    m: &mut Machine<'a>,
    id: ObjectId,
    field: Field,
    old: Held<'a>,
    value: &Value,
    context: &Context<'a>,
) -> Flow {
    let text = match (field, value.is_blank()) {
        (Field::Tapped, false) => "{target} is tapped",
        (Field::Tapped, true) => "{target} is untapped",
        (Field::FaceDown, false) => "{target} is turned face down",
        (Field::FaceDown, true) => "{target} is turned face up",
        (Field::Absent, false) => "{target} is treated as though it did not exist",
        (Field::Absent, true) => "{target} is back",
        (Field::Token, false) => "{target} now counts as a token",
        (Field::Token, true) => "{target} no longer counts as a token",
        (Field::Damage, _) => "{target} now has {value} damage",
        (Field::Host, false) => "{target} is attached to {value}",
        (Field::Host, true) => "{target} is unattached",
        (Field::Position, _) => "{target} is now at {value}",
        (Field::Controller, _) => "{value} takes control of {target}",
        (Field::Owner, _) => "{value} now owns {target}",
        (Field::Card, _) => "{target} is now the card {value}",
        (Field::Face, _) => "The card is now {target}",
        (Field::Note(_), _) if matches!(value, Value::Number(_)) => "{target} now has {value} {word}",
        (Field::Note(_), _) => "{target} now has {word}: {value}",
    };
    let kind = if field == Field::Position { TraceKind::Move } else { TraceKind::Change };
    let note = if let Field::Note(note) = field { Some(&m.rules.notes[note]) } else { None };
    let (word, write) = (note.map_or("", |note| &note.text), Write::field(field, old, Held::by(&m.state[id], field)));
    let remark = || Remark::new(kind, text).target(id).value(value.clone()).word(word).write(write);
    if note.is_some_and(|note| note.resource.is_none()) {
        m.detail(context, remark)
    } else {
        m.record(context, remark).map(drop)
    }
}
