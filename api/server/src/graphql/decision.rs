//! A decision at which a run stopped.

use async_graphql::{Enum, Object};
use cardwright_engine as engine;

use super::state::Position;

pub struct Decision<'a>(pub &'a engine::Decision);

/// A decision that `choices` did not answer, with its legal answers.
#[Object]
impl<'a> Decision<'a> {
    /// Its number. An answer with this `decision` answers it and no other.
    async fn index(&self) -> usize {
        self.0.index
    }

    /// Who decides.
    async fn player(&self) -> &str {
        &self.0.player
    }

    /// The question.
    async fn prompt(&self) -> &str {
        &self.0.prompt
    }

    /// The id of the object or player whose effect asks.
    async fn source(&self) -> &str {
        &self.0.source
    }

    /// The field of `ChoiceInput` that answers it.
    async fn kind(&self) -> DecisionKind {
        self.0.kind.into()
    }

    /// The fewest objects to pick, or the lowest number.
    async fn min(&self) -> i32 {
        self.0.min
    }

    /// The most objects to pick, or the highest number.
    async fn max(&self) -> i32 {
        self.0.max
    }

    /// Whether no objects at all is a legal answer, whatever `min` is.
    async fn optional(&self) -> bool {
        self.0.optional
    }

    /// The ids that may be picked.
    async fn objects(&self) -> &[String] {
        &self.0.objects
    }

    /// The spaces that may be picked.
    async fn positions(&self) -> Vec<Position<'a>> {
        self.0.positions.iter().map(Position).collect()
    }

    /// The words that may be picked.
    async fn words(&self) -> &[String] {
        &self.0.words
    }

    /// The options that may be picked.
    async fn options(&self) -> Vec<DecisionOption<'a>> {
        self.0.options.iter().map(DecisionOption).collect()
    }
}

/// The kinds of answer.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
pub enum DecisionKind {
    /// Some objects or players.
    Objects,
    /// Yes or no.
    Accept,
    /// One of several options.
    Option,
    /// A number.
    Number,
    /// A type, colour or name.
    Word,
    /// A space.
    Position,
}

impl From<engine::DecisionKind> for DecisionKind {
    fn from(kind: engine::DecisionKind) -> Self {
        match kind {
            engine::DecisionKind::Accept => Self::Accept,
            engine::DecisionKind::Option => Self::Option,
            engine::DecisionKind::Number => Self::Number,
            engine::DecisionKind::Word => Self::Word,
            engine::DecisionKind::Position => Self::Position,
            _ => Self::Objects,
        }
    }
}

pub struct DecisionOption<'a>(pub &'a engine::Labelled);

/// One of a decision's options.
#[Object]
impl DecisionOption<'_> {
    /// What to answer as `option`.
    async fn index(&self) -> usize {
        self.0.index
    }

    /// What it does.
    async fn text(&self) -> &str {
        &self.0.text
    }
}
