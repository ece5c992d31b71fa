//! `cardwright deck`

mod report;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Entry, Games, View};
use cardwright_app::report::Report;
use cardwright_formats::deck::{DeckList, Style};
use cardwright_lang::Finding;
use cardwright_search::deck::{self, Deck, Odds};
use cardwright_search::{FacetValue, Query};
use report::Parts;
use serde_json::{Value, json};

use super::database::Database;
use super::{exit_code, files, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// The deck's game; if absent, the one that knows most of its cards
    #[arg(long)]
    game: Option<String>,
    /// Such as modern or commander; if absent, every format is tried
    #[arg(long)]
    format: Option<String>,
    /// In a file of several decks, the id or name of the only one to check
    #[arg(long, value_name = "ID")]
    deck: Option<String>,
    /// Show the odds of drawing cards that match this search, such as 't:land'
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    odds: Option<String>,
    /// For --odds: how many of them
    #[arg(long, default_value_t = 1, value_name = "N", requires = "odds")]
    at_least: u8,
    /// For --odds: by which of the player's own turns; 0 is the opening hand
    #[arg(long, default_value_t = 1, value_name = "N", requires = "odds")]
    turn: u8,
    /// For --odds and goldfishing: the player goes second
    #[arg(long)]
    going_second: bool,
    #[command(flatten)]
    parts: report::Args,
    /// Print the list in this form instead of a report
    #[arg(long, value_name = "FORM", conflicts_with_all = ["json", "odds", "parts"])]
    write: Option<Form>,
    /// Print the reports as a JSON list
    #[arg(long)]
    json: bool,
    /// A list as Arena, MTGO, Moxfield or another program exports it, a CSV file, or a deck code
    file: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    Arena,
    Plain,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let text = files::text(&args.file)?;
    let query = args.odds.as_deref().map(Query::parse).transpose()?;
    let snapshot = args.database.snapshot(Games::named(args.game.as_deref())).await?;
    let views = snapshot.views(&Caller::operator(), args.game.as_deref())?;
    let (view, mut lists) = likeliest(&views, &text)?;
    if args.deck.is_some() || args.write.is_some() {
        lists = vec![deck::choose(lists, args.deck.as_deref())?];
    }
    let (mut reports, mut are_legal) = (Vec::new(), true);
    for list in lists {
        let mut report = Report::new(view.clone(), list, args.format.as_deref())?;
        report.deck.problems.iter_mut().for_each(|problem| problem.file = Some(args.file.display().to_string()));
        let deck = &report.deck;
        let odds =
            query.as_ref().map(|query| deck.odds(query, args.at_least, args.turn, args.going_second)).transpose()?;
        are_legal &= deck.is_legal();
        let parts = || Parts::of(&report, &args.parts, args.going_second);
        if args.json {
            let mut json = as_json(view.key(), deck, odds);
            parts()?.add_to(&mut json);
            reports.push(json);
            continue;
        }
        if !deck.problems.is_empty() {
            output::note_findings(&deck.problems);
        }
        match args.write {
            Some(Form::Arena) => output::print_lines(deck.write(Style::Arena).trim_end().lines()),
            Some(Form::Plain) => output::print_lines(deck.write(Style::Plain).trim_end().lines()),
            None => {
                output::print_lines(lines(view.key(), deck, odds, &args));
                output::print_lines(parts()?.lines(&report));
            }
        }
    }
    if args.json {
        output::print_json(reports);
    }
    Ok(exit_code(are_legal))
}

/// The game that knows the most names in the file, with the file's decks.
pub fn likeliest<'a>(views: &'a [Arc<View>], text: &str) -> Result<(&'a Arc<View>, Vec<DeckList>)> {
    let mut readings = Vec::new();
    for view in views {
        let lists = deck::read(view.game.source(), text)?;
        let known: usize = lists.iter().map(|list| deck::known_entries(view.index(), list)).sum();
        readings.push((known, view, lists));
    }
    let is_named = readings.len() == 1;
    let (known, view, lists) =
        readings.into_iter().max_by_key(|(known, ..)| *known).ok_or_else(|| Error::invalid("there are no games"))?;
    if !is_named && lists.iter().all(|list| list.entries.is_empty() && list.findings.is_empty()) {
        return Err(Error::invalid("the list has no cards"));
    }
    if known == 0 && !is_named && !lists.iter().flat_map(|list| &list.findings).any(Finding::is_error) {
        return Err(Error::invalid("no game has any card of this list; import the cards first, or give --game"));
    }
    Ok((view, lists))
}

fn as_json(game: &str, deck: &Deck<Entry>, odds: Option<Odds>) -> Value {
    let counts = |values: Vec<FacetValue>| {
        values.iter().map(|each| json!({"value": each.value, "count": each.count})).collect::<Value>()
    };
    let entries = deck.entries.iter().map(|deck::Entry { listed, card, .. }| {
        let card = card.as_ref().map(|entry| json!({"key": entry.card.key, "name": entry.card.name}));
        json!({"count": listed.count, "name": listed.name, "section": listed.section, "line": listed.line, "card": card})
    });
    json!({
        "game": game, "name": deck.name, "format": deck.format, "legal": deck.is_legal(),
        "legalIn": deck.legal_in, "size": deck.size(),
        "entries": entries.collect::<Value>(), "problems": deck.problems, "curve": counts(deck.curve()),
        "types": counts(deck.types()), "colors": counts(deck.colors()), "playableShare": deck.playable_share(), "odds": odds,
    })
}

pub fn summary(game: &str, deck: &Deck<Entry>, is_format_named: bool) -> Vec<String> {
    let (name, size) = (deck.name.as_deref().unwrap_or("The deck"), output::counted(deck.size() as usize, "card"));
    let verdict = match (&deck.format, deck.is_legal()) {
        (Some(format), true) => format!("is legal in {game} {format}"),
        (Some(format), false) => format!("is not legal in {game} {format}"),
        (None, true) if deck.is_judged_by_format() => format!("is legal in some constructed format of {game}"),
        (None, false) if deck.is_judged_by_format() => format!("is not legal in any constructed format of {game}"),
        (None, true) => format!("is legal by the usual rules of {game}"),
        (None, false) => format!("is not legal by the usual rules of {game}"),
    };
    let mut lines = vec![format!("{name} {verdict}: {size}")];
    if !is_format_named && !deck.legal_in.is_empty() {
        lines.push(format!("  legal in {}", deck.legal_in.join(", ")));
    }
    for (label, values) in [("costs", deck.curve()), ("types", deck.types()), ("colours", deck.colors())] {
        let counts: Vec<String> = values.iter().map(|each| format!("{}: {}", each.value, each.count)).collect();
        lines.extend((!counts.is_empty()).then(|| format!("  {label:8} {}", counts.join(", "))));
    }
    lines.push(format!("  playable {:.0}%", 100.0 * deck.playable_share()));
    lines
}

fn lines(game: &str, deck: &Deck<Entry>, odds: Option<Odds>, args: &Args) -> Vec<String> {
    let mut lines = summary(game, deck, args.format.is_some());
    if let Some(Odds { probability, low, high, library, matching, unjudged, drawn }) = odds {
        let range = || format!("between {:.1}% and {:.1}%", 100.0 * low, 100.0 * high);
        let chance = probability.map_or_else(range, |chance| format!("{:.1}%", 100.0 * chance));
        let open = if unjudged > 0 { format!(", and {unjudged} cannot be judged") } else { String::new() };
        let Args { at_least, turn, .. } = args;
        lines.push(format!(
            "  odds     {chance} for at least {at_least} by turn {turn} ({matching} of {library} cards match{open}; {drawn} drawn)"
        ));
    }
    lines
}
