//! The properties of one thing.

use cardwright_lang::ir::{Ability, AbilityKind, NumField, SetField, Test, Traits, Zones, bits};

use super::sets::{Lone, push_new};
use crate::machine::{Machine, traits};
use crate::state::{CardRef, Event, Object, Space, State, Thing, Things, Topics};

pub(in crate::machine) fn card_of<'a>(m: &mut Machine<'a>, thing: Thing) -> Option<CardRef<'a>> {
    m.read |= Topics::CARD;
    m.state.object_of(thing).map(Object::shown_card).or_else(|| Some(m.state.cards().get(thing.card()?)))
}

#[inline]
fn traits_of<'s>(state: &'s State, thing: Thing) -> Option<&'s Traits> {
    state.object_of(thing).map(Object::traits).or_else(|| Some(state.cards().printed(thing.card()?).traits))
}

/// What a test of an object reads, apart from whether the object is still there.
#[inline]
pub(super) fn topics_of(test: &Test) -> Topics {
    match *test {
        Test::Type(_) => Topics::TYPES,
        Test::Word(..) => Topics::WORDS,
        Test::Keyword(_) | Test::Behaves(_) => Topics::ABILITIES,
        Test::Note(note) => Topics::note(note),
        Test::Tapped => Topics::TAPPED,
        Test::FaceDown => Topics::FACE_DOWN,
        Test::Doomed => Topics::AGENDA,
        _ => Topics::NONE,
    }
}

#[inline]
pub(super) fn object_passes(object: &Object, test: &Test) -> bool {
    match *test {
        Test::Type(types) => object.summary.types & types != 0,
        Test::Word(tag, word) => object.traits().words.contains(&(tag, word)),
        Test::Keyword(keyword) => object.has_keyword(keyword),
        Test::Behaves(word) => object.abilities().any(|(ability, _)| ability.behaviour.contains(&word)),
        Test::Note(note) => object.note(note).flag(),
        Test::In(zones) => zones.contains(object.zone),
        Test::Tapped => object.tapped,
        Test::FaceDown => object.face_down,
        Test::Token => object.token,
        Test::Present => object.is_present(),
        Test::Doomed => object.dooms > 0,
        Test::From(_) | Test::To(_) | Test::Tagged(_) | Test::Event(_) => false,
    }
}

#[inline(always)]
pub(super) fn passes(m: &mut Machine, thing: Thing, test: &Test) -> bool {
    match (m.state.object_of(thing), test) {
        (Some(object), Test::Type(types)) => {
            m.read |= Topics::TYPES;
            object.summary.types & types != 0
        }
        (Some(object), Test::Keyword(keyword)) if !object.summary.may_have_keyword(*keyword) => {
            m.read |= Topics::ABILITIES;
            false
        }
        (Some(object), Test::Note(note)) if !object.summary.may_have_note(*note) => {
            m.read |= Topics::note(*note);
            false
        }
        (Some(object), Test::Tapped) => {
            m.read |= Topics::TAPPED;
            object.tapped
        }
        (Some(object), Test::In(zones)) => zones.contains(object.zone),
        (Some(object), Test::Present) => {
            m.read |= Topics::zone(object.zone);
            object.is_present()
        }
        _ => other_passes(m, thing, test),
    }
}

#[inline(never)]
fn other_passes(m: &mut Machine, thing: Thing, test: &Test) -> bool {
    if let Some(object) = m.state.object_of(thing) {
        m.read |= topics_of(test);
        return object_passes(object, test);
    }
    match (event_of(m, thing), *test) {
        (Some(event), Test::From(zones)) => event.zones().is_some_and(|(from, _)| zones.contains(from)),
        (Some(event), Test::To(zones)) => event.zones().is_some_and(|(_, to)| zones.contains(to)),
        (Some(event), Test::Tagged(marks)) => event.marks & marks != 0,
        (Some(event), Test::Event(kind)) => event.kind == kind,
        _ => rarer_passes(m, thing, test),
    }
}

#[inline(never)]
fn rarer_passes(m: &mut Machine, thing: Thing, test: &Test) -> bool {
    if let Some(event) = event_of(m, thing) {
        return match *test {
            Test::Behaves(word) => event.creator.is_some_and(|creator| creator.ability.behaviour.contains(&word)),
            Test::Keyword(keyword) => event.creator.is_some_and(|creator| {
                let is_whole = |ability: &Ability| {
                    matches!(&ability.kind, AbilityKind::Keyword { word, parts, .. }
                    if *word == keyword && parts.iter().any(|part| std::ptr::eq(&**part, creator.ability)))
                };
                m.state.held(creator.holder).any(|(ability, _)| is_whole(ability))
            }),
            _ => false,
        };
    }
    let Some(id) = thing.card() else { return false };
    let (face, abilities) = (m.state.cards().printed(id), || m.state.cards().get(id).face.abilities.iter());
    match *test {
        Test::Type(types) => face.traits.types & types != 0,
        Test::Word(tag, word) => face.traits.words.contains(&(tag, word)),
        Test::Keyword(keyword) => abilities().any(|ability| ability.is_keyword(keyword)),
        Test::Behaves(word) => abilities().any(|ability| ability.behaviour.contains(&word)),
        Test::Token => face.is_token,
        _ => false,
    }
}

#[inline]
fn event_of<'m, 'a>(m: &'m mut Machine<'a>, thing: Thing) -> Option<&'m Event<'a>> {
    let event = m.state.event_of(thing)?;
    m.read |= Topics::event(event.kind);
    Some(event)
}

/// The fields that are simply looked up. `None` for the others.
#[inline(always)]
pub(super) fn plain_number(object: &Object, field: &NumField, read: &mut Topics) -> Option<i32> {
    let mut having_read = |topic, value| {
        *read |= topic;
        Some(value)
    };
    match *field {
        NumField::Stat(stat) => having_read(Topics::STATS, object.traits().stat(stat)),
        NumField::Note(note) => having_read(Topics::note(note), object.note(note).number()),
        NumField::Damage => having_read(Topics::DAMAGE, object.damage),
        NumField::Turn => Some(object.turn),
        _ => None,
    }
}

#[inline]
pub(super) fn number(m: &mut Machine, thing: Thing, field: &NumField) -> i32 {
    let Some(object) = m.state.object_of(thing) else { return other_number(m, thing, field) };
    let mut having_read = |topic, value| {
        m.read |= topic;
        value
    };
    match *field {
        NumField::PrintedStat(stat) => having_read(Topics::CARD, object.shown_card().face.traits.stat(stat)),
        NumField::UnaidedStat(stat) => having_read(Topics::STATS, traits::unaided(m.rules, object, stat)),
        NumField::Counters(name) => having_read(Topics::COUNTERS, object.count_counters(name)),
        NumField::Seat => having_read(Topics::CONTROL, object.controller.index() as i32),
        NumField::Faces => having_read(Topics::CARD, object.card.card.faces.len() as i32),
        NumField::Abilities => {
            having_read(Topics::ABILITIES, object.abilities().filter(|(own, _)| !own.permanent).count() as i32)
        }
        NumField::Order => {
            m.unread.read_orders(&m.state, Zones::of(object.zone));
            object.arrived.cast_signed()
        }
        NumField::X => place(m, thing).map_or(-1, |space| space.x.into()),
        NumField::Y => place(m, thing).map_or(-1, |space| space.y.into()),
        NumField::Stat(_) | NumField::Note(_) | NumField::Damage | NumField::Turn => {
            plain_number(object, field, &mut m.read).unwrap_or(0)
        }
        NumField::Amount => 0,
    }
}

#[inline]
fn place(m: &mut Machine, thing: Thing) -> Option<Space> {
    m.read |= Topics::POSITION;
    m.places().of(thing)
}

#[inline(never)]
fn other_number(m: &mut Machine, thing: Thing, field: &NumField) -> i32 {
    let value = match *field {
        NumField::X => Some(m.places().of(thing).map_or(-1, |space| space.x.into())),
        NumField::Y => Some(m.places().of(thing).map_or(-1, |space| space.y.into())),
        NumField::Stat(stat) | NumField::PrintedStat(stat) => {
            traits_of(&m.state, thing).map(|traits| traits.stat(stat))
        }
        NumField::Turn => m.state.event_of(thing).map(|event| event.turn),
        NumField::Order => m.state.event_of(thing).map(|event| event.raised.cast_signed()),
        NumField::Amount => event_of(m, thing).and_then(|event| event.amount),
        _ => None,
    };
    value.unwrap_or(0)
}

/// A property, where that is at most one thing.
#[inline]
pub(super) fn one(m: &mut Machine, thing: Thing, field: SetField) -> Lone {
    match (m.state.object_of(thing), field) {
        (Some(object), SetField::Controller) => {
            m.read |= Topics::CONTROL;
            Lone::One(object.controller.into())
        }
        (Some(object), SetField::Name) => {
            m.read |= Topics::CARD;
            Lone::One(object.traits().name.into())
        }
        (Some(_), _) => rarer_one(m, thing, field),
        (None, _) => other_one(m, thing, field),
    }
}

#[inline(never)]
fn rarer_one(m: &mut Machine, thing: Thing, field: SetField) -> Lone {
    let Some(object) = m.state.object_of(thing) else { return other_one(m, thing, field) };
    let (topic, value) = match field {
        SetField::Owner => (Topics::CONTROL, Lone::One(object.owner.into())),
        SetField::Controller => (Topics::CONTROL, Lone::One(object.controller.into())),
        SetField::Host => (Topics::HOST, object.host.into()),
        SetField::Position => return place(m, thing).into(),
        SetField::Now => (Topics::zones(Zones::ALL), thing.object().and_then(|id| m.state.latest(id)).into()),
        SetField::Card => (Topics::CARD, Lone::One(object.shown_card().id.into())),
        SetField::Face(face) => (Topics::CARD, object.shown_card().with_face(face.into()).map(|card| card.id).into()),
        SetField::Name => (Topics::CARD, Lone::One(object.traits().name.into())),
        SetField::Key => (Topics::CARD, Lone::One(object.shown_card().card.key_word.into())),
        SetField::Note(note) => (Topics::note(note), object.note(note).things().into()),
        SetField::Targets => (Topics::AGENDA, object.targets.things().into()),
        SetField::Occupants
        | SetField::Words(_)
        | SetField::Types
        | SetField::Produces
        | SetField::PoolsShown
        | SetField::CounterNames => (Topics::NONE, Lone::Several),
        SetField::Source | SetField::Target | SetField::Player | SetField::Cause | SetField::Result => {
            (Topics::NONE, Lone::Nothing)
        }
    };
    m.read |= topic;
    value
}

#[inline(never)]
fn other_one(m: &mut Machine, thing: Thing, field: SetField) -> Lone {
    if let Some(event) = event_of(m, thing) {
        return match field {
            SetField::Source => Lone::One(event.source.into()),
            SetField::Target => event.target.into(),
            SetField::Player => Lone::One(event.player.into()),
            SetField::Cause => event.cause.into(),
            SetField::Result => event.result.things().into(),
            SetField::Position => event.position.into(),
            SetField::Name => event.counter().into(),
            SetField::Occupants => Lone::Several,
            _ => Lone::Nothing,
        };
    }
    one_of_card_or_space(m, thing, field)
}

#[inline(never)]
fn one_of_card_or_space(m: &Machine, thing: Thing, field: SetField) -> Lone {
    let card = thing.card().map(|card| m.state.cards().printed(card));
    match field {
        SetField::Position => thing.space().into(),
        SetField::Card => thing.card().into(),
        SetField::Face(face) => {
            thing.card().and_then(|id| m.state.cards().get(id).with_face(face.into())).map(|card| card.id).into()
        }
        SetField::Name => card.map(|card| card.traits.name).into(),
        SetField::Key => card.map(|card| card.key).into(),
        SetField::Occupants | SetField::Words(_) | SetField::Types => Lone::Several,
        _ => Lone::Nothing,
    }
}

/// Adds a property's things to the list that begins at `start`.
pub(super) fn push_property(m: &mut Machine, thing: Thing, field: SetField, start: usize) {
    match one(m, thing, field) {
        Lone::Nothing => {}
        Lone::One(found) => push_new(m, start, found),
        Lone::Several => several(m, thing, field).into_iter().for_each(|found| push_new(m, start, found)),
    }
}

fn several(m: &mut Machine, thing: Thing, field: SetField) -> Things {
    let (state, object) = (&m.state, m.state.object_of(thing));
    match field {
        SetField::Occupants => {
            m.read |= super::board::occupancy(m.rules);
            let Some(space) = m.places().of(thing) else { return Things::default() };
            m.places().occupants(space).map(Thing::from).collect()
        }
        SetField::Words(wanted) => {
            m.read |= Topics::WORDS;
            let words = traits_of(state, thing).into_iter().flat_map(|traits| &traits.words);
            words.filter(|(tag, _)| *tag == wanted).map(|&(_, word)| word.into()).collect()
        }
        SetField::Types => {
            m.read |= Topics::TYPES;
            let types = traits_of(state, thing).map_or(0, |traits| traits.types);
            bits(types).map(|index| m.rules.type_words[index].into()).collect()
        }
        SetField::Produces => {
            m.read |= Topics::HELD_ABILITIES;
            thing.object().map_or_else(Things::new, |id| super::symbols::produced_by(m, id))
        }
        SetField::PoolsShown => {
            m.read |= Topics::CARD;
            object.map_or_else(Things::new, |object| super::symbols::shown_on(m.rules, object.card.card))
        }
        SetField::CounterNames => {
            m.read |= Topics::COUNTERS;
            object.into_iter().flat_map(|object| &object.counters).map(|&(name, _)| name.into()).collect()
        }
        SetField::Note(note) => object.map_or(&[][..], |object| object.note(note).things()).into(),
        SetField::Targets => object.map_or(&[][..], |object| object.targets.things()).into(),
        _ => state.event_of(thing).map_or(&[][..], |event| event.result.things()).into(),
    }
}
