//! What a compiled card keeps of the abilities that were read from its text.

use std::borrow::Cow;

use serde_json::Value;

use super::{CompiledCard, face_span};
use crate::card::{Card, Face};
use crate::mark::{READ_FROM_TEXT, fingerprint, keeps_keywords};

/// The keywords and abilities of a face that was read. They are kept as JSON: trees would double a server's memory.
#[derive(Clone, Debug)]
pub struct ReadBehaviour {
    json: Box<str>,
    /// The grammar has some of them written by hand.
    by_hand: bool,
}

impl ReadBehaviour {
    pub(crate) fn of(face: &Face, by_hand: bool) -> Self {
        Self { json: serde_json::to_string(&(&face.keywords, &face.abilities)).unwrap_or_default().into(), by_hand }
    }

    fn put_on(&self, face: &mut Face) {
        (face.keywords, face.abilities) = serde_json::from_str(&self.json).unwrap_or_default();
    }
}

/// In each of these, `card` is what was compiled.
impl CompiledCard {
    /// Whether any of its behaviour was read from its text.
    pub fn was_read(&self) -> bool {
        self.faces.iter().any(|face| face.read.is_some())
    }

    /// Whether the grammar could not read some of its text, and had abilities written by hand for that.
    pub fn was_read_by_hand(&self) -> bool {
        self.faces.iter().filter_map(|face| face.read.as_ref()).any(|read| read.by_hand)
    }

    /// The card with the keywords and abilities that it runs by, read or written.
    pub fn as_run<'c>(&self, card: &'c Card) -> Cow<'c, Card> {
        let mut card = Cow::Borrowed(card);
        for (at, read) in self.faces.iter().enumerate().filter_map(|(at, face)| Some((at, face.read.as_ref()?))) {
            read.put_on(&mut card.to_mut().faces[at]);
        }
        if self.was_read() {
            card.to_mut().forget_translation();
        }
        card
    }

    /// The path of the text from which the part at `path` was read, if it was.
    pub fn text_behind(&self, card: &Card, path: &str) -> Option<String> {
        (0..self.faces.len()).filter(|&at| self.faces[at].read.is_some()).find_map(|at| {
            let face = face_span(card, at);
            let field = path.strip_prefix(&face.to_string())?;
            let is_read = field == ".text"
                || field.starts_with(".abilities")
                || (field.starts_with(".keywords") && !keeps_keywords(card, &card.faces[at]));
            is_read.then(|| face.field("text").to_string())
        })
    }

    /// `card`, which is what was compiled, as a native file writes it, with what was read from its text.
    pub fn source(&self, card: &Card) -> Value {
        let run = self.as_run(card);
        let mut source = run.to_value();
        for (at, face) in run.faces.iter().enumerate().filter(|&(at, _)| self.faces[at].read.is_some()) {
            let fields = if run.is_flat() { &mut source } else { &mut source["faces"][at] };
            fields["details"][READ_FROM_TEXT] = fingerprint(face, !keeps_keywords(card, &card.faces[at])).into();
        }
        source
    }
}
