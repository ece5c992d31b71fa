//! `cardwright simulate`

use std::process::ExitCode;

use cardwright_app::error::Result;
use cardwright_app::play::Lens;
use cardwright_engine::{GameObject, Name, Simulation, TraceEntry};

use super::scenarios::{Case, ScenarioFiles, print_each};

/// A runaway chain of causes would otherwise run off the screen.
const DEEPEST_INDENT: usize = 24;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: ScenarioFiles,
    /// Also show the steps that changed nothing, such as a trigger held back
    #[arg(long)]
    detail: bool,
    /// Hide what this player may not see
    #[arg(long, value_name = "PLAYER")]
    viewer: Option<String>,
    /// Stop once this trace entry has happened
    #[arg(long, value_name = "ENTRY")]
    stop_after: Option<usize>,
    /// Print each result as one line of JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let (snapshot, cases) = args.files.load().await?;
    let lens = Lens { detail: args.detail, viewer: args.viewer, stop_after: args.stop_after };
    let run = |case: &Case| case.ask(&snapshot, &lens, cardwright_engine::simulate_with);
    Ok(print_each(&cases, args.json, run, |result| [tree(&result.trace), ending(result)].concat()))
}

/// Each entry under its cause. The numbers give the order in time, which a queue or stack makes differ from the tree's.
pub fn tree(trace: &[TraceEntry]) -> Vec<String> {
    let (mut effects, mut waiting) = (vec![Vec::new(); trace.len()], Vec::new());
    for entry in trace.iter().rev() {
        entry.parent.map_or(&mut waiting, |parent| &mut effects[parent]).push(entry);
    }
    let mut lines = Vec::new();
    while let Some(entry) = waiting.pop() {
        lines.push(format!("{:>4}  {}{}", entry.index, "  ".repeat(entry.depth.min(DEEPEST_INDENT)), entry.text));
        waiting.append(&mut effects[entry.index]);
    }
    lines
}

pub fn ending(result: &Simulation) -> Vec<String> {
    let state = &result.state;
    let mut lines =
        vec![format!("{} in turn {}, {}'s {}", result.status.name(), state.turn, state.active_player, state.step)];
    lines.extend(result.winner.iter().map(|winner| format!("  {winner} wins")));
    lines.extend(result.limit.iter().map(|limit| format!("  {limit}")));
    lines.extend(
        result
            .rejection
            .iter()
            .map(|why| format!("  action {} breaks the rule `{}`: {}", why.action, why.rule, why.message)),
    );
    if let Some(decision) = &result.decision {
        lines.push(format!("  decision {}, for {}: {}", decision.index, decision.player, decision.prompt));
        lines.push(format!("  answer with {}", decision.legal_answers()));
    }
    lines.extend(result.gaps.iter().map(|gap| format!("  not run on {}: {}", gap.object, gap.text)));
    for assumed in &result.assumed {
        lines.push(format!(
            "  assumed for {} ({}): {}",
            assumed.player,
            assumed.kind.name().to_uppercase(),
            assumed.text
        ));
    }
    for item in &state.stack {
        let what = item.text.as_ref().map_or_else(String::new, |text| format!(": {text}"));
        let aim =
            if item.targets.is_empty() { String::new() } else { format!(", targeting {}", joined(&item.targets)) };
        lines.push(format!("  on the stack, {} ({}){aim}{what}", item.name, item.id));
    }
    lines.extend(result.unused_choices.iter().map(|index| format!("  choice {index} was not used")));
    for player in &state.players {
        let resources = player
            .resources
            .iter()
            .chain(player.counters.iter())
            .filter(|&(_, amount)| amount != 0)
            .map(|(name, amount)| format!(", {name} {amount}"));
        lines.push(format!("  {}{}", player.id, resources.collect::<String>()));
        let own: Vec<_> = state
            .objects
            .iter()
            .filter(|object| object.controller == player.id && !object.ceased)
            .map(described)
            .collect();
        lines.extend(own.chunk_by(|a, b| a == b).map(|same| match same.len() {
            1 => format!("    {}", same[0]),
            count => format!("    {count} × {}", same[0]),
        }));
    }
    lines
}

fn joined(ids: &[Name]) -> String {
    ids.iter().map(Name::as_str).collect::<Vec<_>>().join(", ")
}

pub fn described(object: &GameObject) -> String {
    if object.hidden {
        return format!("a hidden card in {}", object.zone);
    }
    let id = if object.id.starts_with('#') { String::new() } else { format!(" ({})", object.id) };
    let at = object.position.map(|position| format!(" at {position}")).unwrap_or_default();
    let mut parts = vec![format!("{}{id} in {}{at}", object.name, object.zone)];
    parts.extend(object.stats.iter().map(|(name, amount)| format!("{name} {amount}")));
    parts.extend((object.damage != 0).then(|| format!("damage {}", object.damage)));
    parts.extend(object.counters.iter().map(|(name, amount)| format!("{amount} × {name}")));
    parts.extend(object.tapped.then(|| "tapped".into()));
    parts.extend(object.keywords.iter().map(ToString::to_string));
    parts.join(", ")
}
