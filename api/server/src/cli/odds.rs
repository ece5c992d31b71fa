//! `cardwright odds`

use std::process::ExitCode;

use cardwright_app::error::Result;
use cardwright_app::play::Lens;
use cardwright_engine::{Odds, odds};

use super::scenarios::{Case, ScenarioFiles, print_each};
use crate::limits::DEFAULT_PAGE;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: ScenarioFiles,
    /// The most random branches to run exactly; with more, this many seeds are sampled
    #[arg(long, default_value_t = 1_000, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// How many outcomes to show; JSON has them all
    #[arg(long, default_value_t = DEFAULT_PAGE, value_name = "N")]
    first: usize,
    /// Print each scenario's odds as one line of JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (snapshot, cases) = args.files.load().await?;
    let ask = |case: &Case| {
        case.ask(&snapshot, &Lens::default(), |catalog, scenario, options| {
            odds(catalog, scenario, args.runs as usize, options)
        })
    };
    Ok(print_each(&cases, args.json, ask, |odds| lines(odds, args.first)))
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn lines(odds: &Odds, first: usize) -> Vec<String> {
    let method = if odds.exact { "exact, over every random branch:" } else { "sampled, with 95% intervals; seeds:" };
    let cut = if odds.cut_short { " (the limit on work cut it short)" } else { "" };
    let mut lines = vec![format!("  {method} {}{cut}", odds.runs)];
    lines.extend(odds.expected.map(|share| format!("  `expect` holds in {}", percent(share))));
    for outcome in odds.outcomes.iter().take(first) {
        let interval =
            outcome.interval.map(|(low, high)| format!(" ({} to {})", percent(low), percent(high))).unwrap_or_default();
        let seed = outcome.seed.map(|seed| format!(", as with seed {seed}")).unwrap_or_default();
        lines.push(format!("  {}{interval}{seed}", percent(outcome.probability)));
        lines.extend(outcome.facts.iter().map(|fact| format!("      {fact}")));
    }
    lines
        .extend((odds.outcomes.len() > first).then(|| format!("  and {} rarer outcomes", odds.outcomes.len() - first)));
    lines
}
