//! `cardwright best`

use std::process::ExitCode;

use cardwright_app::error::Result;
use cardwright_app::play::Lens;
use cardwright_engine::{BEST_MOVES_BUDGET, RatedMove, best_moves};

use super::scenarios::{Case, ScenarioFiles, print_each};
use crate::limits::DEFAULT_PAGE;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: ScenarioFiles,
    /// Whose moves to rate; by default, those of the first player who can do more than pass
    #[arg(long, value_name = "ID")]
    player: Option<String>,
    /// How much work to spend on each scenario
    #[arg(long, default_value_t = BEST_MOVES_BUDGET, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    budget: u64,
    /// How many moves to show; JSON has them all
    #[arg(long, default_value_t = DEFAULT_PAGE, value_name = "N")]
    first: usize,
    /// Print each scenario's moves as one line of JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (snapshot, cases) = args.files.load().await?;
    let ask = |case: &Case| {
        case.ask(&snapshot, &Lens::default(), |catalog, scenario, options| {
            best_moves(catalog, scenario, args.player.as_deref(), args.budget, options)
        })
    };
    Ok(print_each(&cases, args.json, ask, |moves| lines(moves, args.first)))
}

fn lines(moves: &[RatedMove], first: usize) -> Vec<String> {
    let line = |RatedMove { value, player, text, searched, .. }: &RatedMove| {
        format!("  {value:+.2} {player}: {text}{}", if *searched { "" } else { " (not searched)" })
    };
    let mut lines: Vec<String> = moves.iter().take(first).map(line).collect();
    lines.extend((moves.len() > first).then(|| format!("  and {} more", moves.len() - first)));
    lines.extend(moves.is_empty().then(|| "  nothing: the game is over".to_owned()));
    lines
}
