//! The `sheets` section of a game's rules: what its team's own headings and tabs mean.

use cardwright_lang::names::squash;
use cardwright_lang::{Finding, GameSource};
use indexmap::IndexMap;
use serde::Deserialize;

use super::headings::Headings;

const PATH: &str = "$.rules.sheets";
const MOST_ENTRIES: usize = 1000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Mapping {
    /// For a heading: a field, two stats with a slash between them, `private`, `public` or `ignore`.
    pub columns: IndexMap<String, String>,
    /// Whether the tab of this name holds cards.
    tabs: IndexMap<String, bool>,
    pub dates: Option<DateOrder>,
}

/// How the team's spreadsheets read `1/2` when they make a date of it.
#[derive(Clone, Copy, Deserialize)]
pub(crate) enum DateOrder {
    #[serde(rename = "month/day")]
    MonthFirst,
    #[serde(rename = "day/month")]
    DayFirst,
}

impl Mapping {
    pub fn of(game: &GameSource) -> Result<Self, Box<Finding>> {
        let Some(written) = game.rules.get("sheets") else { return Ok(Self::default()) };
        let mapping: Self = serde_path_to_error::deserialize(written).map_err(|error| {
            let path = format!("{PATH}.{}", error.path());
            Finding::error("bad-rules", error.inner().to_string()).at(path.trim_end_matches('.'))
        })?;
        if mapping.columns.len().max(mapping.tabs.len()) > MOST_ENTRIES {
            let message = format!("`sheets` names at most {MOST_ENTRIES} columns and as many tabs");
            return Err(Box::new(Finding::error("too-large", message).at(PATH)));
        }
        Ok(mapping)
    }

    pub fn holds_cards(&self, tab: &str) -> Option<bool> {
        self.tabs.iter().find(|(name, _)| squash(name) == squash(tab)).map(|(_, &holds)| holds)
    }
}

/// What is wrong with a game's `sheets`.
pub fn check_rules(game: &GameSource) -> Vec<Finding> {
    if let Err(finding) = Mapping::of(game) {
        return vec![*finding];
    }
    let headings = Headings::new(Some(game));
    let wrong = headings.mapping.columns.iter().filter(|(heading, target)| headings.target(heading, target).is_none());
    let finding = |(heading, target): (&String, &String)| {
        let known = headings.field_names().chain(["private", "public", "ignore"]);
        Finding::unknown("bad-rules", "field", target, known).at(format!("{PATH}.columns.{heading}"))
    };
    wrong.map(finding).collect()
}
