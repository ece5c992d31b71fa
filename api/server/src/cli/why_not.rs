//! `cardwright why-not`

use std::process::ExitCode;

use cardwright_app::error::Result;
use cardwright_app::play::Lens;
use cardwright_engine::{Action, Verdict, why_not, why_not_card};

use super::scenarios::{Case, ScenarioFiles, print_each};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("question").required(true))]
pub struct Args {
    #[command(flatten)]
    files: ScenarioFiles,
    /// The id of a card, for a verdict on each thing that might be done with it
    #[arg(long, value_name = "ID", group = "question")]
    object: Option<String>,
    /// An action in YAML or JSON, as a scenario has it, such as 'attack: {attacker: bear, target: p2}'
    #[arg(long, value_name = "ACTION", group = "question")]
    action: Option<String>,
    /// Answer as this player sees the game
    #[arg(long, value_name = "ID")]
    viewer: Option<String>,
    /// Print each scenario's verdicts as one line of JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let action = args.action.as_deref().map(Action::read).transpose()?;
    let (snapshot, cases) = args.files.load().await?;
    let lens = Lens { viewer: args.viewer, ..Lens::default() };
    let ask = |case: &Case| {
        case.ask(&snapshot, &lens, |catalog, scenario, options| match &action {
            Some(action) => why_not(catalog, scenario, action, options).map(|verdict| vec![verdict]),
            None => why_not_card(catalog, scenario, args.object.as_deref().unwrap_or_default(), options),
        })
    };
    Ok(print_each(&cases, args.json, ask, |verdicts| verdicts.iter().flat_map(lines).collect()))
}

fn lines(verdict: &Verdict) -> [String; 2] {
    let source = verdict.source.as_ref().map(|source| format!(", from {source}")).unwrap_or_default();
    let reason = verdict.message.as_ref().zip(verdict.rule.as_ref());
    let reason =
        reason.map_or_else(|| "legal".to_owned(), |(message, rule)| format!("not legal: {message} [{rule}{source}]"));
    [format!("  {}", verdict.text), format!("      {reason}")]
}
