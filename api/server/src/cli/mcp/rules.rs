//! The tools that tell of a game's rules.

use cardwright_app::error::{Error, Result};
use cardwright_app::play::{Names, look_up};
use rmcp::schemars::{self, JsonSchema};
use serde::Deserialize;

use super::tool::{Call, Context};
use crate::cli::{self, output};
use crate::work::Job;

const RULES_DESCRIBED: usize = 3;
const RULES_NAMED: usize = 30;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DescribeGame {
    /// A game's key. With none, the games are listed.
    game: Option<String>,
}

impl Call for DescribeGame {
    const NAME: &str = "describe_game";
    const ABOUT: &str = "Lists the games, or gives the names that a scenario of one game may use.";
    const EXAMPLE: &str = r#"{"game": "duelyst"}"#;

    fn answer(self, context: &Context, _: &Job) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for view in context.views(self.game.as_deref())? {
            let about = view.game.source().rules.get("description").and_then(|about| about.as_str());
            lines.push(format!(
                "{} ({}): {}",
                view.key(),
                output::counted(view.card_count(), "card"),
                about.unwrap_or_default()
            ));
            if self.game.is_none() {
                continue;
            }
            let (rules, Names { zones, resources, stats, steps, actions }) = (&view.game.rules, Names::of(&view));
            let lists =
                [("zones", zones), ("resources", resources), ("stats", stats), ("steps", steps), ("actions", actions)];
            lines.extend(lists.map(|(what, names)| format!("{what}: {}", names.join(", "))));
            lines.extend(rules.board.iter().map(|board| {
                let zone = &rules.zones[board.zone].name;
                format!(
                    "an object in {zone} needs a `position`, with x below {} and y below {}",
                    board.width, board.height
                )
            }));
        }
        Ok(lines)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LookUpRule {
    /// A game's key.
    game: String,
    /// A name, or words of its meaning.
    words: String,
}

impl Call for LookUpRule {
    const NAME: &str = "look_up_rule";
    const ABOUT: &str =
        "Looks up a game's keyword, effect, trigger, phase, action or zone, with the definition that the engine runs.";
    const EXAMPLE: &str = r#"{"game": "mtg", "words": "deathtouch"}"#;

    fn answer(self, context: &Context, _: &Job) -> Result<Vec<String>> {
        let found = look_up(context.view(&self.game)?, &self.words)?;
        if found.is_empty() {
            return Err(Error::invalid(
                "no rule of this game has all of those words; try fewer, or search_cards for a card",
            ));
        }
        let (best, others) = found.split_at(RULES_DESCRIBED.min(found.len()));
        let mut lines: Vec<String> =
            best.iter().enumerate().flat_map(|(rank, rule)| cli::rules::lines(rule, rank == 0)).collect();
        let names: Vec<&str> = others.iter().take(RULES_NAMED).map(|rule| rule.name.as_str()).collect();
        lines.extend((!names.is_empty()).then(|| format!("{} more, such as {}", others.len(), names.join(", "))));
        Ok(lines)
    }
}
