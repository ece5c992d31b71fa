//! `cardwright test`

use std::process::ExitCode;
use std::time::Duration;

use cardwright_app::error::Result;
use cardwright_app::library::Snapshot;
use cardwright_app::play::Lens;
use serde::Serialize;
use serde_json::json;

use super::scenarios::{Case, ScenarioFiles};
use super::{exit_code, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: ScenarioFiles,
    /// Print the counts and failures as JSON
    #[arg(long)]
    json: bool,
    /// Run again whenever one of the files is saved, until interrupted
    #[arg(long)]
    watch: bool,
}

/// Polling works on every file system, and a game's folder is small.
const WATCH_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Serialize)]
struct Failure<'a> {
    name: &'a str,
    file: &'a str,
    reasons: Vec<String>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    if !args.watch {
        return run_once(&args).await;
    }
    loop {
        let seen = args.files.stamps();
        if let Err(error) = run_once(&args).await {
            output::note(format_args!("error: {error}"));
        }
        output::note("waiting for a change");
        while args.files.stamps() == seen {
            tokio::time::sleep(WATCH_INTERVAL).await;
        }
    }
}

async fn run_once(args: &Args) -> Result<ExitCode> {
    let (snapshot, cases) = args.files.load().await?;
    let failures: Vec<Failure> = cases.iter().filter_map(|case| failure(case, &snapshot)).collect();
    let (passed, failed) = (cases.len() - failures.len(), failures.len());
    if args.json {
        output::print_json(json!({"passed": passed, "failed": failed, "failures": failures}));
    } else {
        for Failure { name, file, reasons } in &failures {
            let place = if name.starts_with(file) { String::new() } else { format!(" ({file})") };
            output::print(format_args!("FAILED {name}{place}"));
            output::print_lines(reasons.iter().map(|reason| format!("  {reason}")));
        }
        output::print(format_args!("{passed} passed, {failed} failed"));
    }
    Ok(exit_code(failed == 0))
}

fn failure<'a>(case: &'a Case, snapshot: &Snapshot) -> Option<Failure<'a>> {
    let judged = case.ask(snapshot, &Lens::default(), |catalog, scenario, options| {
        cardwright_engine::simulate_with(catalog, scenario, options).map(|result| scenario.mismatches(catalog, &result))
    });
    let reasons = judged.unwrap_or_else(|error| vec![error.message]);
    (!reasons.is_empty()).then_some(Failure { name: &case.name, file: &case.file, reasons })
}
