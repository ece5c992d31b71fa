//! What an entry changed, as fields that a client can apply without reading its text.

use cardwright_lang::ir::{Field, NoteId};
use cardwright_lang::word::Word;

use super::{Narrator, clipped};
use crate::outcome::{FieldValue, Name, TraceEntry};
use crate::state::{Fate, Object, ObjectId, Space};

/// One write to a field of an entry's target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Write<'a> {
    place: Place,
    old: Held<'a>,
    new: Held<'a>,
}

#[derive(Clone, Copy, Debug)]
enum Place {
    Field(Field),
    Counter(Word),
}

/// What a field holds at one moment.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Held<'a> {
    Nothing,
    Number(i32),
    Flag(bool),
    Object(ObjectId),
    Text(&'a str),
    Space(Space),
}

impl<'a> Held<'a> {
    pub fn by(object: &Object<'a>, field: Field) -> Self {
        match field {
            Field::Tapped => Self::Flag(object.tapped),
            Field::FaceDown => Self::Flag(object.face_down),
            Field::Absent => Self::Flag(object.fate == Fate::Absent),
            Field::Token => Self::Flag(object.token),
            Field::Damage => Self::Number(object.damage),
            Field::Host => object.host.map_or(Self::Nothing, Self::Object),
            Field::Position => object.position.unwatched().map_or(Self::Nothing, Self::Space),
            Field::Controller => Self::Object(object.base_controller),
            Field::Owner => Self::Object(object.owner),
            Field::Card => Self::Text(&object.card.card.key),
            Field::Face => Self::Text(&object.card.face.name),
            Field::Note(note) => Self::Number(object.note(note).number()),
        }
    }

    fn shown(self, words: Narrator) -> Option<FieldValue> {
        match self {
            Self::Nothing | Self::Space(_) => None,
            Self::Number(number) => Some(FieldValue::Number(number)),
            Self::Flag(flag) => Some(FieldValue::Flag(flag)),
            Self::Object(id) => Some(FieldValue::Name(words.shown_id(id).unwrap_or_else(|| "?".into()))),
            Self::Text(text) => Some(FieldValue::Name(Name::from(&*clipped(text)))),
        }
    }

    fn space(self) -> Option<Space> {
        if let Self::Space(space) = self { Some(space) } else { None }
    }
}

impl<'a> Write<'a> {
    pub fn field(field: Field, old: Held<'a>, new: Held<'a>) -> Self {
        Self { place: Place::Field(field), old, new }
    }

    pub fn resource(note: NoteId, old: i32, new: i32) -> Self {
        Self::field(Field::Note(note), Held::Number(old), Held::Number(new))
    }

    pub fn counter(name: Word, old: i32, new: i32) -> Self {
        Self { place: Place::Counter(name), old: Held::Number(old), new: Held::Number(new) }
    }

    pub(super) fn describe(self, words: Narrator, entry: &mut TraceEntry) {
        let field = match self.place {
            Place::Counter(name) => Name::joined("counters.", &clipped(&words.counter_name(name))),
            Place::Field(Field::Position) => {
                entry.from_position = self.old.space().map(Into::into);
                entry.to_position = self.new.space().map(Into::into).or(entry.to_position);
                return;
            }
            Place::Field(Field::Note(note)) => match &words.state.rules().notes[note] {
                rule if rule.resource.is_some() => Name::joined("resources.", &clipped(&rule.name)),
                // The state does not show the rules' own book-keeping.
                _ => return,
            },
            Place::Field(Field::Tapped) => "tapped".into(),
            Place::Field(Field::FaceDown) => "faceDown".into(),
            Place::Field(Field::Absent) => "absent".into(),
            Place::Field(Field::Token) => "token".into(),
            Place::Field(Field::Damage) => "damage".into(),
            Place::Field(Field::Host) => "attachedTo".into(),
            Place::Field(Field::Controller) => "controller".into(),
            Place::Field(Field::Owner) => "owner".into(),
            Place::Field(Field::Card) => "card".into(),
            Place::Field(Field::Face) => "name".into(),
        };
        (entry.field, entry.old_value, entry.new_value) = (Some(field), self.old.shown(words), self.new.shown(words));
    }
}
