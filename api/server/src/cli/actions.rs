//! `cardwright actions`

use std::process::ExitCode;

use cardwright_app::error::Result;
use cardwright_app::play::Lens;
use cardwright_engine::{LegalAction, legal_actions};

use super::scenarios::{Case, ScenarioFiles, print_each};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: ScenarioFiles,
    /// Only this player's actions
    #[arg(long)]
    player: Option<String>,
    /// Print each scenario's actions as one line of JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (snapshot, cases) = args.files.load().await?;
    let lens = Lens { viewer: args.player, ..Lens::default() };
    let list = |case: &Case| case.ask(&snapshot, &lens, legal_actions);
    Ok(print_each(&cases, args.json, list, |actions| {
        if actions.is_empty() {
            vec!["  nothing: a decision is awaited, or the game is over".into()]
        } else {
            actions.iter().flat_map(lines).collect()
        }
    }))
}

pub fn lines(legal: &LegalAction) -> Vec<String> {
    let mut lines =
        vec![format!("  {}: {}", legal.player, legal.text), format!("      {}", serde_json::json!(legal.action))];
    let mut offer = |what: &str, options: Vec<String>| {
        lines.extend((!options.is_empty()).then(|| format!("      {what}: {}", options.join(", "))))
    };
    offer("aimed at", legal.aims.clone());
    offer("position", legal.positions.iter().map(ToString::to_string).collect());
    legal.targets.iter().for_each(|target| offer(&target.text, target.objects.clone()));
    if let Some(modes) = &legal.modes {
        offer(
            &format!("{} to {} modes", modes.min, modes.max),
            modes.options.iter().map(|mode| format!("{} ({})", mode.index, mode.text)).collect(),
        );
    }
    offer("x", legal.max_x.iter().map(|most| format!("0 to {most}")).collect());
    lines
}
