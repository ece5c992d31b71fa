//! A game's `conventions`: what its team expects of card data, beyond what the engine needs to run it.

use cardwright_lang::{Face, Finding, Game, Severity};
use indexmap::IndexMap;
use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use crate::rules;

pub const PATH: &str = "$.rules.conventions";
const MOST_PATTERN_BYTES: usize = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conventions {
    pub cards: Vec<Kind>,
    /// Matches a reprint's key. Its first group is the original's.
    pub reprint: Option<KeyPattern>,
    severity: IndexMap<String, String>,
}

/// What is expected of the cards that have all of `types` and none of `except`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kind {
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

impl TryFrom<String> for KeyPattern {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let regex = RegexBuilder::new(&format!("^(?:{written})$")).size_limit(MOST_PATTERN_BYTES).build();
        let cause = |error: regex::Error| error.to_string().lines().last().unwrap_or_default().replace("error: ", "");
        Ok(Self { regex: regex.map_err(|error| format!("not a regular expression: {}", cause(error)))?, written })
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
        for (code, level) in &conventions.severity {
            let misplaced = |finding: Box<Finding>| finding.at(format!("{PATH}.severity.{code}"));
            Severities::default().set(code, level).map_err(misplaced)?;
        }
        Ok(conventions)
    }

    pub fn for_face<'c>(&'c self, face: &'c Face) -> impl Iterator<Item = &'c Kind> {
        let has = |name: &String| face.types.iter().any(|own| own.eq_ignore_ascii_case(name));
        self.cards.iter().filter(move |kind| kind.types.iter().all(has) && !kind.except.iter().any(has))
    }
}

impl Kind {
    /// Such as `an awakened flagship`.
    pub fn name(&self) -> String {
        let name = if self.types.is_empty() { "card of this kind".to_owned() } else { self.types.join(" ") };
        format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
    }
}

/// How much each rule matters to a team. `None` turns a rule off.
#[derive(Clone, Debug, Default)]
pub struct Severities(IndexMap<&'static str, Option<Severity>>);

impl Severities {
    /// Those that a game's `conventions` set.
    pub fn of(game: &Game) -> Self {
        let written = game.source().rules.get("conventions").and_then(|all| all.get("severity")?.as_object());
        let mut severities = Self::default();
        for (code, level) in written.into_iter().flatten() {
            // A mistake here is reported by its own rule.
            let _ = severities.set(code, level.as_str().unwrap_or_default());
        }
        severities
    }

    pub fn set(&mut self, code: &str, level: &str) -> Result<(), Box<Finding>> {
        const LEVELS: [(&str, Option<Severity>); 4] = [
            ("error", Some(Severity::Error)),
            ("warning", Some(Severity::Warning)),
            ("info", Some(Severity::Info)),
            ("off", None),
        ];
        let codes = rules::ALL.iter().map(|rule| rule.code);
        let rule = rules::find(code).ok_or_else(|| Finding::unknown("bad-conventions", "rule", code, codes))?;
        let found = LEVELS.iter().find(|(name, _)| name.eq_ignore_ascii_case(level)).ok_or_else(|| {
            Finding::error("bad-conventions", format!("a severity is error, warning, info or off, not `{level}`"))
        })?;
        if rule.severity == Severity::Error && found.1 != Some(Severity::Error) {
            let message = format!("`{code}` stays an error, because what has it cannot be run");
            return Err(Box::new(Finding::error("bad-conventions", message)));
        }
        self.0.insert(rule.code, found.1);
        Ok(())
    }

    pub fn apply(&self, findings: &mut Vec<Finding>) {
        findings.retain_mut(|finding| match self.0.get(finding.code).filter(|_| !finding.is_error()) {
            Some(&level) => level.map(|level| finding.severity = level).is_some(),
            None => true,
        });
    }
}
