//! The `search` section of a game's rules.

use cardwright_lang::{Finding, GameSource};
use indexmap::IndexMap;
use serde::Deserialize;

pub(crate) const PATH: &str = "$.rules.search";

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// The game has Magic's five colours, in its tag `colors`, and Magic's mana symbols.
    pub magic_colors: bool,
    /// A query for the cards that only `include:extras` finds.
    pub hidden: Option<String>,
    /// More values of `is:`. Each can use those before it.
    pub is: IndexMap<String, DeclaredFlag>,
    /// More words for the inside of `does:( … )` and the like, each with what it stands for.
    pub words: IndexMap<String, String>,
    /// The values of `role:`. Each can use those before it.
    pub roles: IndexMap<String, DeclaredRole>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeclaredRole {
    pub description: Option<String>,
    /// A query that its cards match.
    pub cards: String,
}

/// A card has the flag if all that is given holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DeclaredFlag {
    /// Completes "it is …".
    pub description: Option<String>,
    /// A query that the card matches.
    pub cards: Option<String>,
    /// A query that its front face matches by itself.
    pub front: Option<String>,
    /// One of its details, which is `true`.
    pub detail: Option<String>,
}

impl Settings {
    pub fn of(game: &GameSource) -> Result<Self, Box<Finding>> {
        let Some(section) = game.rules.get("search") else { return Ok(Self::default()) };
        serde_path_to_error::deserialize(section).map_err(|mistake| {
            let path = format!("{PATH}.{}", mistake.path());
            Box::new(Finding::error("bad-rules", mistake.inner().to_string()).at(path.trim_end_matches('.')))
        })
    }
}
