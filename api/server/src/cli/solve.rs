//! `cardwright solve`

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use cardwright_app::play::Lens;
use cardwright_engine::{SOLVE_BUDGET, Solution, SolveStatus, solve};

use super::odds::percent;
use super::output::counted;
use super::scenarios::{Case, ScenarioFiles, print_each};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: ScenarioFiles,
    /// Whose line to find; by default, the active player's
    #[arg(long, value_name = "ID")]
    player: Option<String>,
    /// How much work to spend on each scenario
    #[arg(long, default_value_t = SOLVE_BUDGET, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    budget: u64,
    /// Write the lines that are found to this file, as scenarios that replay them
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print each scenario's answer as one line of JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let ((snapshot, cases), found) = (args.files.load().await?, RefCell::new(String::new()));
    let ask = |case: &Case| {
        let solution = case.ask(&snapshot, &Lens::default(), |catalog, scenario, options| {
            solve(catalog, scenario, args.player.as_deref(), args.budget, options)
        })?;
        found
            .borrow_mut()
            .extend(solution.scenario.iter().map(|scenario| format!("{}\n", serde_json::json!(scenario))));
        Ok(solution)
    };
    let code = print_each(&cases, args.json, ask, lines);
    if let Some(path) = &args.save {
        std::fs::write(path, found.take()).map_err(|cause| Error::of_file(path, cause))?;
    }
    Ok(code)
}

pub fn lines(solution: &Solution) -> Vec<String> {
    let (status, positions) = (solution.status.name(), counted(solution.positions, "position"));
    let mut lines = vec![match (solution.status, solution.probability) {
        (SolveStatus::Impossible, _) => format!("  {status}: no line holds, in all {positions}"),
        (_, None) => format!("  {status}: no line was found in {positions}, and not every line was tried"),
        (_, Some(chance)) => {
            let odds =
                if chance < 1.0 { format!("succeeds in {}", percent(chance)) } else { "always succeeds".to_owned() };
            let method = if solution.exact { "" } else { " in samples" };
            let proof = if solution.optimal { "none is better" } else { "a higher --budget may find a better one" };
            format!("  {status}: a line of {} that {odds}{method}; {proof}", counted(solution.length, "move"))
        }
    }];
    lines.extend(solution.line.iter().map(|made| format!("    {}: {}", made.player, made.text)));
    lines.extend(
        solution.gaps.iter().map(|gap| format!("  not run, and so not counted, on {}: {}", gap.object, gap.text)),
    );
    lines
}
