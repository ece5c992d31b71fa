//! `cardwright search`

use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::Result;
use cardwright_app::library::{Entry, Games};
use cardwright_lang::Printing;
use cardwright_search::{Hit, Query, search};
use serde_json::{Value, json};

use super::database::Database;
use super::output;
use crate::limits::DEFAULT_PAGE;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// Only this game's cards
    #[arg(long)]
    game: Option<String>,
    /// How many cards to show
    #[arg(long, default_value_t = DEFAULT_PAGE, value_name = "N")]
    first: usize,
    /// Print the cards as JSON
    #[arg(long)]
    json: bool,
    /// Such as 'when:dies does:draw'; put -- before one that starts with a minus
    query: Vec<String>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let query = Query::parse(&args.query.join(" "))?;
    let snapshot = args.database.snapshot(Games::named(args.game.as_deref())).await?;
    let views = snapshot.views(&Caller::operator(), args.game.as_deref())?;
    let results = search(views.iter().map(|view| view.index()), &query)?;
    let total = results.total_count();
    let hits = results.page(args.first.min(total), None)?.hits;
    results.warnings().iter().for_each(|warning| output::note(format_args!("warning: {warning}")));
    if args.json {
        let nodes: Vec<Value> = hits.iter().map(as_json).collect();
        output::print_json(json!({"totalCount": total, "nodes": nodes}));
    } else {
        hits.iter().for_each(|hit| output::print_lines(lines(&hit.card, hit.printing())));
        output::print(format_args!("{} of {}", hits.len(), output::counted(total, results.unit())));
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(hit: &Hit<Entry>) -> Value {
    let mut card = hit.card.brief();
    if let Some(printing) = hit.printing() {
        (card["rarity"], card["printing"]) = (json!(printing.rarity), json!(printing));
    }
    card
}

pub fn lines(entry: &Entry, printing: Option<&Printing>) -> Vec<String> {
    let printing = printing.map(|printing| {
        let parts = [
            Some(printing.set.to_uppercase()).filter(|set| !set.is_empty()),
            printing.number.clone(),
            printing.rarity.clone(),
        ];
        format!("[{}]", parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
    });
    let place = format!("({} {}{})", entry.game.key(), entry.card.key, if entry.draft { ", draft" } else { "" });
    let mut heading =
        vec![entry.summary.name(), entry.summary.cost().unwrap_or_default(), entry.summary.type_line(), &place];
    heading.extend(printing.as_deref());
    heading.retain(|part| !part.is_empty());
    let text = entry.summary.text().lines().map(|line| format!("    {line}"));
    [heading.join("  ")].into_iter().chain(text).chain([String::new()]).collect()
}
