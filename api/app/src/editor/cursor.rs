//! What stands at a place in a file, and what may.

use std::ops::Range;
use std::sync::LazyLock;

use cardwright_lang::layout::{Entry, FILE, Kind, LONE_CARD, Layout, Record, Shape};

use super::analysis::{Analysis, CheckedGame};
use super::expression;
use super::source::{Role, Source};
use super::syntax::{Body, Node};

static OF_ANY_GAME: LazyLock<Layout> = LazyLock::new(Layout::default);

pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub offset: usize,
    pub game: Option<&'a CheckedGame>,
    pub layout: &'a Layout,
    /// The lists and maps around it, from the file's card or scenario, or else the file, inwards.
    pub around: Vec<Level<'a>>,
    pub scalar: &'a Node,
    pub is_key: bool,
    /// Of the scalar or, if that is a key, of its map.
    pub shape: Shape,
}

pub(super) struct Level<'a> {
    pub node: &'a Node,
    pub shape: Shape,
    /// Which of its items or pairs the cursor is in.
    pub index: usize,
}

/// A name under the cursor, and the kinds that it could be of, the likeliest first.
pub(super) struct Name<'a> {
    pub text: &'a str,
    pub range: Range<usize>,
    pub kinds: Vec<Kind>,
}

impl Analysis {
    /// `None` unless there is a scalar at that place, in a file of ours.
    pub(super) fn cursor<'a>(&'a self, source: &'a Source, offset: usize) -> Option<Cursor<'a>> {
        if matches!(source.role(), Role::Imported | Role::TooLarge | Role::Unrelated) {
            return None;
        }
        let root = source.tree().items().iter().find(|item| item.touches(offset))?;
        let game = self.game(&source.path, root);
        let layout = game.map_or(&*OF_ANY_GAME, |game| &game.layout);
        let record = match Layout::root(&root.keys()) {
            // A list is of scenarios or of cards.
            record if record.is(&FILE) && matches!(source.tree().body, Body::List(_)) => &LONE_CARD,
            record => record,
        };
        let (mut node, mut shape, mut around, mut is_key) = (root, Shape::Record(record), Vec::new(), false);
        while node.style().is_none() {
            let index = match &node.body {
                Body::List(items) => items.iter().position(|item| item.touches(offset))?,
                _ => node.pairs().iter().position(|pair| {
                    pair.key.touches(offset) || pair.value.as_ref().is_some_and(|value| value.touches(offset))
                })?,
            };
            around.push(Level { node, shape, index });
            (node, shape, is_key) = match node.pairs().get(index) {
                None => (&node.items()[index], layout.item(shape, index), false),
                Some(pair) if pair.key.touches(offset) => (&pair.key, shape, true),
                Some(pair) if pair.key.text() == "<<" => (pair.value.as_ref()?, shape, false),
                Some(pair) => (pair.value.as_ref()?, layout.field(shape, pair.key.text()).unwrap_or(Shape::Any), false),
            };
        }
        Some(Cursor { text: &source.text, offset, game, layout, around, scalar: node, is_key, shape })
    }
}

impl Level<'_> {
    pub fn is(&self, record: &Record) -> bool {
        matches!(self.shape, Shape::Record(own) if own.is(record))
    }

    /// The key of the pair that the cursor is in.
    pub fn key(&self) -> &str {
        self.node.pairs().get(self.index).map_or("", |pair| pair.key.text())
    }
}

impl<'a> Cursor<'a> {
    /// The name that is written here, or begun. Prose and a record's own fields are none.
    pub fn name(&self) -> Option<Name<'a>> {
        let (form, text) = (self.layout.form(self.shape), self.scalar.text());
        let whole = |kind| Some(Name { text, range: self.scalar.range.clone(), kinds: vec![kind] });
        match form.short {
            _ if self.is_key => whole(form.others.filter(|_| form.field(text).is_none())?.0),
            Some(Shape::Expression) => Some(self.word()),
            _ if text.starts_with('$') => Some(self.word()),
            Some(Shape::Name(kind)) => whole(kind),
            _ => None,
        }
    }

    fn word(&self) -> Name<'a> {
        let (range, kinds) = expression::word_at(self.text, self.scalar.range.clone(), self.offset);
        Name { text: &self.text[range.clone()], range, kinds }
    }

    /// What the game or the language means by a name.
    pub fn entry(&self, name: &Name) -> Option<Entry<'a>> {
        // Any word may follow a dot, and a zone may be the argument of a game's own word.
        let is_word = matches!(name.kinds[..], [Kind::Word | Kind::Property]);
        let others = [Kind::Word, Kind::Zone].into_iter().filter(|_| is_word);
        name.kinds.iter().copied().chain(others).find_map(|kind| self.layout.find(kind, name.text))
    }
}
