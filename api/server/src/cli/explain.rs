//! `cardwright explain`

use std::process::ExitCode;

use cardwright_app::error::Result;
use cardwright_app::play::Lens;
use cardwright_engine::{Contribution, Explanation, explain};

use super::scenarios::{Case, ScenarioFiles, print_each};
use super::simulate::described;

#[derive(clap::Args)]
pub struct Args {
    /// The id of the object to explain
    #[arg(long, value_name = "ID")]
    object: String,
    #[command(flatten)]
    files: ScenarioFiles,
    /// Explain it as it was once this trace entry had happened
    #[arg(long, value_name = "ENTRY")]
    stop_after: Option<usize>,
    /// Print each explanation as one line of JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (snapshot, cases) = args.files.load().await?;
    let lens = Lens { stop_after: args.stop_after, ..Lens::default() };
    let ask = |case: &Case| {
        case.ask(&snapshot, &lens, |catalog, scenario, options| explain(catalog, scenario, &args.object, options))
    };
    Ok(print_each(&cases, args.json, ask, lines))
}

fn lines(explanation: &Explanation) -> Vec<String> {
    let mut lines = vec![format!("  {}", described(&explanation.object))];
    for stat in &explanation.stats {
        lines.push(format!("  {} {}, printed {}", stat.name, stat.value, stat.printed));
        lines.extend(stat.changes.iter().map(|change| format!("    {}", contribution(change))));
    }
    lines.extend(explanation.traits.iter().map(|change| format!("  {}", contribution(change))));
    for silence in &explanation.silences {
        lines.push(format!("  did not fire: {}", silence.ability));
        lines.extend(silence.occasion.iter().map(|occasion| format!("    on: {occasion}")));
        lines.push(format!("    because: {}", silence.reason));
    }
    lines
}

fn contribution(change: &Contribution) -> String {
    let parts = [
        Some(change.text.clone()),
        change.source.as_ref().map(|source| format!("from {source}")),
        change.duration.clone(),
        change.value.map(|value| format!("making {value}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
