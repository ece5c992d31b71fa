//! A game's `conventions`: what its team expects of card data, beyond what the engine needs to run it.

use cardwright_lang::{Face, Finding, Game};
use indexmap::IndexMap;
use regex::{Regex, RegexBuilder};
use serde::Deserialize;

pub const PATH: &str = "$.rules.conventions";
const MOST_PATTERN_BYTES: usize = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conventions {
    pub cards: Vec<CardKind>,
    /// Matches a reprint's key. Its first group is the original's.
    pub reprint: Option<KeyPattern>,
    pub severity: IndexMap<String, String>,
}

/// What is expected of the cards that have all of `types` and none of `except`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CardKind {
    types: Vec<String>,
    except: Vec<String>,
    pub key: Option<KeyPattern>,
    /// A card must exist whose key is this one's and then the suffix.
    pub variant: Option<String>,
    /// The lowest value of each stat that they must have.
    pub at_least: IndexMap<String, i32>,
    /// Stats that they never have.
    pub lacks: Vec<String>,
}

/// A regular expression for a whole key.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct KeyPattern {
    pub written: String,
    pub regex: Regex,
}

#[derive(Debug, thiserror::Error)]
#[error("not a regular expression: {}", .0.to_string().lines().last().unwrap_or_default().trim_start_matches("error: "))]
pub struct BadPattern(#[from] regex::Error);

impl TryFrom<String> for KeyPattern {
    type Error = BadPattern;

    fn try_from(written: String) -> Result<Self, BadPattern> {
        let regex = RegexBuilder::new(&format!("^(?:{written})$")).size_limit(MOST_PATTERN_BYTES).build()?;
        Ok(Self { regex, written })
    }
}

impl Conventions {
    pub fn of(game: &Game) -> Result<Self, Box<Finding>> {
        let Some(written) = game.source().rules.get("conventions") else { return Ok(Self::default()) };
        let conventions: Self = serde_path_to_error::deserialize(written).map_err(|error| {
            let path = format!("{PATH}.{}", error.path());
            Finding::error("bad-conventions", error.inner().to_string()).at(path.trim_end_matches('.'))
        })?;
        let (types, stats) = (game.rules.types.iter().map(String::as_str), game.rules.stats.iter());
        let stats = stats.map(|stat| stat.name.as_str());
        for (index, kind) in conventions.cards.iter().enumerate() {
            let mut named = kind.types.iter().chain(&kind.except);
            let bad_type = named.find(|name| !types.clone().any(|known| known == *name));
            let bad_type = bad_type.map(|name| Finding::unknown("bad-conventions", "card type", name, types.clone()));
            let bad_stat =
                kind.at_least.keys().chain(&kind.lacks).find(|name| !stats.clone().any(|known| known == *name));
            let bad_stat = bad_stat.map(|name| Finding::unknown("bad-conventions", "stat", name, stats.clone()));
            if let Some(finding) = bad_type.or(bad_stat) {
                return Err(Box::new(finding.at(format!("{PATH}.cards[{index}]"))));
            }
        }
        Ok(conventions)
    }

    pub fn for_face<'c>(&'c self, face: &'c Face) -> impl Iterator<Item = &'c CardKind> {
        let has = |name: &String| face.types.iter().any(|own| own.eq_ignore_ascii_case(name));
        self.cards.iter().filter(move |kind| kind.types.iter().all(has) && !kind.except.iter().any(has))
    }
}

impl CardKind {
    /// Such as `an awakened flagship`.
    pub fn name(&self) -> String {
        let name = if self.types.is_empty() { "card of this kind".to_owned() } else { self.types.join(" ") };
        format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
    }
}
