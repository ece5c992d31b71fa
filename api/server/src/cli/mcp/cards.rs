//! The tools that find and check cards.

use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Intake, validate};
use cardwright_lang::Finding;
use cardwright_search::{deck, search};
use rmcp::schemars::{self, JsonSchema};
use serde::Deserialize;

use super::tool::{Call, Context};
use crate::cli::{self, output};
use crate::graphql::memory_to_parse;
use crate::work::{Job, Need};

const USUAL_CARDS: usize = 8;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchCards {
    /// Scryfall's syntax: words of a name, !"Exact Name", t:creature, o:"draw a card", mv<=2. Also what a card does: when:dies does:draw.
    query: String,
    /// A game's key. With none, every game is searched.
    game: Option<String>,
    /// How many cards to show; 8 by default.
    first: Option<usize>,
}

impl Call for SearchCards {
    const NAME: &str = "search_cards";
    const ABOUT: &str = "Finds cards, and gives their names, costs, types, stats and text.";
    const EXAMPLE: &str = r#"{"game": "mtg", "query": "t:instant does:damage"}"#;

    fn answer(self, context: &Context, _: &Job) -> Result<Vec<String>> {
        let (first, most) = (self.first.unwrap_or(USUAL_CARDS.min(context.limits.max_page)), context.limits.max_page);
        if first > most {
            return Err(Error::invalid(format!("`first` must be from 0 to {most}, not {first}")));
        }
        let (query, views) = (context.limits.query(&self.query)?, context.views(self.game.as_deref())?);
        let results = search(views.iter().map(|view| view.index()), &query)?;
        let hits = results.page(first.min(results.total_count()), None)?.hits;
        let mut lines = vec![format!("{} of {}", hits.len(), output::counted(results.total_count(), results.unit()))];
        lines.extend(results.warnings().iter().map(|warning| format!("warning: {warning}")));
        for hit in &hits {
            let entry = &hit.card;
            lines.extend(cli::search::lines(entry, hit.printing()).into_iter().filter(|line| !line.is_empty()));
            let printed = entry.source(&context.caller);
            lines.extend(printed.get("stats").map(|stats| format!("    stats: {stats}")));
            lines.extend(entry.gaps().map(|gap| format!("    not run: {gap}")));
        }
        Ok(lines)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckDeck {
    /// The deck list, with one line such as "4 Lightning Bolt" for each card, or a deck code.
    list: String,
    /// A game's key. With none, it is the game that knows most of the cards.
    game: Option<String>,
    /// Such as modern or commander. With none, every format is tried.
    format: Option<String>,
}

impl Call for CheckDeck {
    const NAME: &str = "check_deck";
    const ABOUT: &str = "Says whether a deck list is legal, and which rules it breaks.";
    const EXAMPLE: &str = r#"{"game": "mtg", "list": "4 Lightning Bolt\n56 Mountain"}"#;

    fn answer(self, context: &Context, _: &Job) -> Result<Vec<String>> {
        let (views, mut lines) = (context.views(self.game.as_deref())?, Vec::new());
        let (view, lists) = cli::deck::likeliest(&views, &self.list)
            .map_err(|error| Error { message: error.message.replace("--game", "`game`"), ..error })?;
        for list in lists {
            let deck = deck::check(view.game.source(), view.index(), list, self.format.as_deref())?;
            lines.extend(cli::deck::summary(view.key(), &deck, self.format.is_some()));
            lines.extend(finding_lines(&deck.problems));
        }
        Ok(lines)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Validate {
    /// The whole file: Cardwright's YAML or JSON, or any format that it imports.
    text: String,
    /// A game's key, unless the file says.
    game: Option<String>,
}

impl Call for Validate {
    const NAME: &str = "validate";
    const ABOUT: &str = "Checks a card or game file, and gives each mistake with its line. It stores nothing.";
    const EXAMPLE: &str = r#"{"text": "game: mtg\ncards:\n- {name: Test Bear, cost: '{1}{G}', types: [creature], stats: {power: 2, toughness: 2}}"}"#;

    fn answer(self, context: &Context, job: &Job) -> Result<Vec<String>> {
        job.require(Need { bytes: memory_to_parse(&self.text), ..Need::default() })?;
        let mut intake = Intake::new(&context.snapshot, &context.caller);
        intake.game = self.game.as_deref();
        intake.read(None, self.text.as_bytes(), None);
        let findings = validate(&context.snapshot, &context.caller, intake.finish()).findings;
        Ok([output::tally(&findings)].into_iter().chain(finding_lines(&findings)).collect())
    }
}

/// Errors come first.
fn finding_lines(findings: &[Finding]) -> Vec<String> {
    let mut sorted: Vec<&Finding> = findings.iter().collect();
    sorted.sort_by_key(|finding| finding.severity);
    let severity = |finding: &Finding| format!("{:?}", finding.severity).to_lowercase();
    sorted.into_iter().map(|finding| format!("{} [{}] {finding}", severity(finding), finding.code)).collect()
}
