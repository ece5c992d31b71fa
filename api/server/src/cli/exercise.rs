//! `cardwright exercise`

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::database::Base;
use super::{exit_code, output};
use crate::access::Caller;
use crate::error::{Error, Result};
use crate::exercise::Gym;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    /// The game whose cards are played. It must have no board of spaces
    #[arg(long)]
    game: String,
    /// Card or game files to use as well, or folders of them; nothing is stored
    #[arg(long, value_name = "PATH")]
    cards: Vec<PathBuf>,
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
    let snapshot = args.base.snapshot_with(&args.cards).await?;
    let catalog = snapshot.view(&Caller::operator(), &args.game)?.catalog();
    if catalog.game().rules.board.is_some() {
        return Err(Error::invalid(format!(
            "`{}` is played on spaces, and no board can be generated for it",
            args.game
        )));
    }
    let (gym, wanted) = (Gym::new(catalog, args.seed), args.name.unwrap_or_default().to_lowercase());
    let cards = catalog
        .cards()
        .iter()
        .filter(|card| card.playable && !card.token && card.name.to_lowercase().contains(&wanted));
    let trials: Vec<_> = cards.map(|card| (&card.name, gym.exercise(card))).collect();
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
