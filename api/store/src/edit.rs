//! What a revision is to write.

use cardwright_lang::{Card, Definition, DefinitionKind, Notes, Outline};
use serde_json::{Map, Value};

/// What one revision does to one game.
#[derive(Default)]
pub struct GameEdit<'a> {
    pub game: &'a str,
    /// Makes the game, or replaces its rules.
    pub rules: Option<&'a Map<String, Value>>,
    /// Each with whether it is a draft.
    pub define: Vec<(&'a Definition, bool)>,
    pub undefine: Vec<(DefinitionKind, &'a str)>,
    /// No key may be here twice.
    pub put: Vec<CardEdit<'a>>,
    pub delete: Vec<&'a str>,
}

pub struct CardEdit<'a> {
    pub card: &'a Card,
    pub draft: bool,
    pub notes: Option<&'a Notes>,
    /// For each face, an outline of each keyword and then of each ability.
    pub outlines: Vec<&'a [Outline]>,
    /// Only its prices and ranks are new. The log keeps such a version until the card's next refresh.
    pub is_refresh: bool,
}
