//! `cardwright coverage`

use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::coverage::{self, Coverage, CoverageCounts};
use cardwright_app::error::Result;
use cardwright_app::library::Games;
use cardwright_engine::Scenario;
use cardwright_lang::Finding;

use super::database::Base;
use super::files::{self, Contents};
use super::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    /// Only this game
    #[arg(long)]
    game: Option<String>,
    /// How many gaps to list for each game
    #[arg(long, default_value_t = 20, value_name = "N")]
    gaps: usize,
    /// Also count the grammar's rules, the definitions and the primitives, and those that serve fewer than three cards
    #[arg(long)]
    size: bool,
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
    /// Scenario files or folders, whose cards count as covered; a folder's card files are used too
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let found = files::sort(&args.paths, Contents::Scenarios)?;
    let mut scenarios = Vec::new();
    for path in &found.scenarios {
        let in_file = |finding: Box<Finding>| Box::new(Finding { file: Some(path.display().to_string()), ..*finding });
        scenarios.extend(Scenario::read_all(&files::text(path)?).map_err(in_file)?);
    }
    let views = args
        .base
        .snapshot_with(Games::named(args.game.as_deref()), &found.cards)
        .await?
        .views(&Caller::operator(), args.game.as_deref())?;
    let scenarios: Vec<&Scenario> = scenarios.iter().collect();
    let games: Vec<Coverage> = views.iter().map(|view| coverage::of(view, &scenarios, args.gaps, args.size)).collect();
    if args.json {
        output::print_json(&games);
    } else {
        games.iter().for_each(|game| output::print_lines(lines(game)));
    }
    Ok(ExitCode::SUCCESS)
}

fn lines(game: &Coverage) -> Vec<String> {
    let row = |name: &str, CoverageCounts { stored, playable, read, by_hand, covered }| {
        format!("  {name:<10}{stored:>8}{playable:>10}{covered:>9}{read:>8}{by_hand:>9}")
    };
    let mut lines = vec![format!("{:<12}  stored  playable  covered    read  by hand", game.game)];
    lines.extend(game.sets.iter().map(|set| row(&set.set, set.counts)));
    lines.extend([row("all", game.total), String::new()]);
    if !game.gaps.is_empty() {
        lines.push("   cards  only gap  reason".into());
        for gap in &game.gaps {
            lines.push(format!("{:>8}{:>10}  {} ({})", gap.cards, gap.only_gap_of, gap.reason, gap.example));
        }
        lines.push(String::new());
    }
    if let Some(size) = &game.size {
        lines.push(format!("  {:<14}   total  under 3 cards  no card", ""));
        for (name, parts) in [
            ("grammar rules", &size.grammar_rules),
            ("definitions", &size.definitions),
            ("primitives", &size.primitives),
        ] {
            lines.push(format!("  {name:<14}{:>8}{:>15}{:>9}", parts.total, parts.rare, parts.unused));
        }
        lines.push(String::new());
    }
    lines
}
