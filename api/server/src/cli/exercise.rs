//! `cardwright exercise`

use std::process::ExitCode;

use cardwright_app::cores::on_all_cores;
use cardwright_app::error::{Error, Result};
use cardwright_lint::exercise::{Exerciser, Trial};
use serde_json::json;

use super::database::OneGame;
use super::{exit_code, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: OneGame,
    /// Only the cards whose names contain this
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Varies the boards and the choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print the counts, and each fault with a scenario that shows it, as JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let view = args.game.view().await?;
    let catalog = view.catalog();
    let (exerciser, wanted) = (Exerciser::new(catalog, args.seed), args.name.unwrap_or_default().to_lowercase());
    let named = catalog.cards().iter().filter(|card| !card.token && card.name.to_lowercase().contains(&wanted));
    let (cards, unplayable): (Vec<_>, Vec<_>) = named.partition(|card| card.playable);
    if cards.is_empty() {
        let which = if wanted.is_empty() { String::new() } else { format!(" with `{wanted}` in its name") };
        return Err(Error::invalid(format!("`{}` has no playable card{which}", view.key())));
    }
    let trials = on_all_cores(cards.len(), |at| (&cards[at].name, exerciser.exercise(cards[at])));
    let actions: usize = trials.iter().map(|(_, trial)| trial.actions).sum();
    let is_unused = |trial: &Trial| trial.actions == 0 && trial.fault.is_none();
    let unused: Vec<_> = trials.iter().filter(|(_, trial)| is_unused(trial)).map(|(name, _)| name).collect();
    let faults: Vec<_> = trials.iter().filter_map(|(name, trial)| Some((name, trial.fault.as_ref()?))).collect();
    let (used, is_sound) = (trials.len() - unused.len(), faults.is_empty() && unused.is_empty());
    if args.json {
        let verdict = match (is_sound, faults.is_empty()) {
            (true, _) => "NO_FAULT",
            (_, true) => "INCONCLUSIVE",
            _ => "FAULTY",
        };
        let faults = faults
            .iter()
            .map(|(name, fault)| json!({"card": name, "problem": fault.problem, "scenario": fault.scenario}));
        output::print_json(json!({
            "verdict": verdict, "cards": trials.len(), "used": used, "actions": actions, "unused": unused,
            "unplayable": unplayable.len(), "faults": faults.collect::<Vec<_>>(),
        }));
        return Ok(exit_code(is_sound));
    }
    let lines = unused.iter().map(|name| format!("UNTESTED {name}: it had no legal use on its boards"));
    for line in lines.chain(faults.iter().map(|(name, fault)| format!("FAULT {name}: {}", fault.problem))) {
        output::print(line);
    }
    let [cards, actions, found] = [(trials.len(), "playable card"), (actions, "action"), (faults.len(), "fault")]
        .map(|(count, thing)| output::counted(count, thing));
    let mut summary = match (is_sound, faults.is_empty()) {
        (true, _) => format!("{cards}, {actions}, {found}"),
        (_, true) => format!("inconclusive: only {used} of {cards} could be used, and {actions} broke nothing"),
        _ => format!("{used} of {cards} used, {actions}, {found}"),
    };
    if !unplayable.is_empty() {
        summary += &format!("; {} with gaps not tried", output::counted(unplayable.len(), "card"));
    }
    output::print(summary);
    Ok(exit_code(is_sound))
}
