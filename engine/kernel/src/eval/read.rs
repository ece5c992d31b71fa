//! The properties of one thing.

use cardwright_lang::ir::{Ability, AbilityKind, NumField, SetField, Test, Traits, ZoneId, Zones};
use cardwright_lang::word::Word;

use crate::Position;
use crate::run::Run;
use crate::state::{Event, Object};
use crate::value::{CardRef, Thing, Things, Value, add_new};

impl<'a> Run<'a> {
    fn object_of(&self, thing: Thing) -> Option<&Object<'a>> {
        thing.object().map(|id| &self.state.objects[id])
    }

    fn event_of(&self, thing: Thing) -> Option<&Event<'a>> {
        if let Thing::Event(index) = thing { Some(&self.state.events[index]) } else { None }
    }

    pub fn card_of(&self, thing: Thing<'a>) -> Option<CardRef<'a>> {
        if let Thing::Card(card) = thing { Some(card) } else { self.object_of(thing).map(Object::shown_card) }
    }

    fn traits_of(&self, thing: Thing<'a>) -> Option<&Traits> {
        if let Thing::Card(card) = thing { Some(&card.face.traits) } else { self.object_of(thing).map(Object::traits) }
    }

    pub fn position_of(&self, thing: Thing) -> Option<Position> {
        thing.space().or_else(|| self.object_of(thing)?.position).or_else(|| self.event_of(thing)?.position)
    }

    fn has_ability(&self, thing: Thing<'a>, test: impl Fn(&Ability) -> bool) -> bool {
        match thing {
            Thing::Card(card) => card.face.abilities.iter().any(|ability| test(ability)),
            _ => self.object_of(thing).is_some_and(|object| object.abilities().any(|(ability, _)| test(ability))),
        }
    }

    pub(super) fn any_passes(&self, value: &Value<'a>, test: Test) -> bool {
        value.things().iter().any(|&thing| self.passes(thing, test))
    }

    fn passes(&self, thing: Thing<'a>, test: Test) -> bool {
        let object = |test: fn(&Object) -> bool| self.object_of(thing).is_some_and(test);
        let moves = |zones: Zones, end: fn((ZoneId, ZoneId)) -> ZoneId| {
            self.event_of(thing).and_then(|event| event.zones).is_some_and(|ends| zones & 1 << end(ends) != 0)
        };
        match test {
            Test::Type(types) => self.traits_of(thing).is_some_and(|traits| traits.types & types != 0),
            Test::Word(tag, word) => self.traits_of(thing).is_some_and(|traits| traits.words.contains(&(tag, word))),
            Test::Keyword(wanted) => self.has_ability(
                thing,
                |ability| matches!(ability.kind, AbilityKind::Keyword { word, .. } if word == wanted),
            ),
            Test::Behaves(word) => self.has_ability(thing, |ability| ability.behaviour.contains(&word)),
            Test::Note(note) => self.object_of(thing).is_some_and(|object| object.note(note).flag()),
            Test::In(zones) => self.object_of(thing).is_some_and(|object| object.is_in(zones)),
            Test::Tapped => object(|object| object.tapped),
            Test::FaceDown => object(|object| object.face_down),
            Test::Token => matches!(thing, Thing::Card(card) if card.card.token) || object(|object| object.token),
            Test::Present => object(|object| !object.gone),
            Test::Doomed => object(|object| object.dooms > 0),
            Test::From(zones) => moves(zones, |(from, _)| from),
            Test::To(zones) => moves(zones, |(_, to)| to),
            Test::Tagged(marks) => self.event_of(thing).is_some_and(|event| event.marks & marks != 0),
            Test::Event(kind) => self.event_of(thing).is_some_and(|event| event.kind == kind),
        }
    }

    pub(super) fn read_number(&self, thing: Thing<'a>, field: NumField) -> i32 {
        let (object, event) = (self.object_of(thing), self.event_of(thing));
        let value = match field {
            NumField::Stat(stat) => self.traits_of(thing).map(|traits| traits.stats[stat]),
            NumField::PrintedStat(stat) => self.card_of(thing).map(|card| card.face.traits.stats[stat]),
            NumField::UnaidedStat(stat) => thing.object().map(|id| self.unaided(id, stat)),
            NumField::Note(note) => object.map(|object| object.note(note).number()),
            NumField::Damage => object.map(|object| object.damage),
            NumField::Counters(wanted) => object.map(|object| {
                let counted = object.counters.iter().filter(|(name, _)| wanted.is_none_or(|wanted| wanted == *name));
                counted.fold(0, |total: i32, (_, count)| total.saturating_add(*count))
            }),
            NumField::X => Some(self.position_of(thing).map_or(-1, |space| space.x)),
            NumField::Y => Some(self.position_of(thing).map_or(-1, |space| space.y)),
            NumField::Seat => object.map(|object| object.current_controller() as i32),
            NumField::Turn => object.map(|object| object.turn).or(event.map(|event| event.turn)),
            NumField::Order => {
                object.map(|object| object.arrived).or(event.map(|event| event.raised)).map(u32::cast_signed)
            }
            NumField::Amount => event.and_then(|event| event.amount),
        };
        value.unwrap_or(0)
    }

    /// A property that is at most one thing; `None` for the others.
    pub(super) fn read_one(&self, thing: Thing<'a>, field: SetField) -> Option<Option<Thing<'a>>> {
        let (object, event) = (self.object_of(thing), self.event_of(thing));
        Some(match field {
            SetField::Owner => object.map(|object| Thing::Object(object.owner)),
            SetField::Controller => object.map(|object| Thing::Object(object.current_controller())),
            SetField::Host => object.and_then(|object| object.host).map(Thing::Object),
            SetField::Position => self.position_of(thing).map(Thing::Space),
            SetField::Now => object
                .map(|object| &self.state.handles[object.handle])
                .filter(|handle| !handle.ceased)
                .map(|handle| Thing::Object(handle.current)),
            SetField::Card => self.card_of(thing).map(Thing::Card),
            SetField::Name => self.traits_of(thing).map(|traits| traits.name).or_else(|| event?.word).map(Thing::Word),
            SetField::Key => self.card_of(thing).map(|card| Thing::Word(card.card.key_word)),
            SetField::Source => event.map(|event| Thing::Object(event.source)),
            SetField::Target => event.and_then(|event| event.target).map(Thing::Object),
            SetField::Player => event.map(|event| Thing::Object(event.player)),
            SetField::Cause => event.and_then(|event| event.cause).map(Thing::Event),
            _ => return None,
        })
    }

    pub(super) fn read_things(&self, thing: Thing<'a>, field: SetField, found: &mut Things<'a>) {
        let (object, event, traits) = (self.object_of(thing), self.event_of(thing), self.traits_of(thing));
        match field {
            SetField::Occupants => {
                add_new(
                    found,
                    self.position_of(thing).into_iter().flat_map(|space| self.occupants(space)).map(Thing::Object),
                );
            }
            SetField::Words(wanted) => {
                let words = traits.into_iter().flat_map(|traits| &traits.words).filter(|(tag, _)| *tag == wanted);
                add_new(found, words.map(|&(_, word)| Thing::Word(word)));
            }
            SetField::Types => {
                let names = self
                    .rules
                    .types
                    .iter()
                    .enumerate()
                    .filter(|(index, _)| traits.is_some_and(|traits| traits.types & 1 << index != 0));
                add_new(found, names.map(|(_, name)| Thing::Word(Word::of(name))));
            }
            SetField::Note(note) => {
                add_new(found, object.into_iter().flat_map(|object| object.note(note).things()).copied());
            }
            SetField::Targets => {
                add_new(found, object.into_iter().flat_map(|object| &object.targets).map(|&id| Thing::Object(id)));
            }
            SetField::Result => add_new(found, event.into_iter().flat_map(|event| &event.result).copied()),
            _ => add_new(found, self.read_one(thing, field).flatten()),
        }
    }
}
