//! `cardwright combos`

use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use cardwright_app::library::View;
use cardwright_app::play::{ComboReport, USUAL_COMBO_WORK, find_combos};

use super::database::OneGame;
use super::{files, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: OneGame,
    /// Look among the cards of this deck list
    #[arg(long, value_name = "FILE")]
    deck: Option<PathBuf>,
    /// Search this many times as long as usual
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000))]
    effort: u64,
    /// Write a scenario for each loop to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the loops, with their scenarios, as JSON
    #[arg(long)]
    json: bool,
    /// Names or keys of cards
    #[arg(value_name = "CARD", required_unless_present = "deck")]
    names: Vec<String>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let list = args.deck.as_ref().map(|path| files::text(path)).transpose()?;
    let view = args.game.view().await?;
    let report = find_combos(&view, &args.names, list.as_deref(), args.effort * USUAL_COMBO_WORK, || true)?;
    if let Some(path) = &args.save {
        let text: String =
            report.combos.iter().map(|combo| serde_json::json!(combo.scenario).to_string() + "\n").collect();
        std::fs::write(path, text).map_err(|cause| Error::of_file(path, cause))?;
    }
    if args.json {
        output::print_json(&report);
    } else {
        output::print_lines(lines(&view, &report));
        if !report.unplayable.is_empty() {
            let left_out = names(&view, &report.unplayable, "; ");
            output::print(format_args!("not tried, since they do not run in full: {left_out}"));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn names(view: &View, keys: &[String], between: &str) -> String {
    keys.iter()
        .map(|key| view.get(key).map_or(key.as_str(), |entry| &entry.card.name))
        .collect::<Vec<_>>()
        .join(between)
}

pub(super) fn lines(view: &View, report: &ComboReport) -> Vec<String> {
    let mut lines = Vec::new();
    for combo in &report.combos {
        lines.push(names(view, &combo.cards, " + "));
        lines.push(format!("  gains {}", combo.gains.join("; ")));
        lines.push(format!("  needs {}", combo.needs.join("; ")));
    }
    let (loops, groups) = (output::counted(report.combos.len(), "loop"), output::counted(report.groups, "group"));
    lines.push(format!("{loops} found in {groups} of cards; {} not searched to the end", report.unfinished));
    lines
}
