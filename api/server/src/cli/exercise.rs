//! `cardwright exercise`

use std::process::ExitCode;

use serde_json::json;

use super::database::OneGame;
use super::{exit_code, output};
use crate::cores::on_all_cores;
use crate::error::{Error, Result};
use crate::exercise::Gym;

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
    if catalog.game().rules.board.is_some() {
        return Err(Error::invalid(format!(
            "`{}` is played on spaces, and no board can be generated for it",
            view.key()
        )));
    }
    let (gym, wanted) = (Gym::new(catalog, args.seed), args.name.unwrap_or_default().to_lowercase());
    let cards: Vec<_> = catalog
        .cards()
        .iter()
        .filter(|card| card.playable && !card.token && card.name.to_lowercase().contains(&wanted))
        .collect();
    let trials = on_all_cores(cards.len(), |at| (&cards[at].name, gym.exercise(cards[at])));
    let actions: usize = trials.iter().map(|(_, trial)| trial.actions).sum();
    let unused: Vec<_> = trials.iter().filter(|(_, trial)| trial.actions == 0).map(|(name, _)| name).collect();
    let faults: Vec<_> = trials.iter().filter_map(|(name, trial)| Some((name, trial.fault.as_ref()?))).collect();
    if args.json {
        let faults = faults
            .iter()
            .map(|(name, fault)| json!({"card": name, "problem": fault.problem, "scenario": fault.scenario}));
        output::print_json(
            json!({"cards": trials.len(), "actions": actions, "unused": unused, "faults": faults.collect::<Vec<_>>()}),
        );
    } else {
        faults
            .iter()
            .for_each(|(name, fault)| output::print(output::plain(&format!("FAULT {name}: {}", fault.problem))));
        let [cards, actions, faults] = [(trials.len(), "card"), (actions, "action"), (faults.len(), "fault")]
            .map(|(count, thing)| output::counted(count, thing));
        output::print(format_args!("{cards}, {actions}, {faults}; {} had no legal use on their boards", unused.len()));
    }
    Ok(exit_code(faults.is_empty()))
}
