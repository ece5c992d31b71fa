//! `cardwright revert`

use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::{Code, Result};
use cardwright_app::library::{Games, Snapshot};

use super::database::Database;
use super::output;
use super::storing::Storing;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// Also put back what has been changed again since; those versions stay in the history
    #[arg(long)]
    overwrite: bool,
    /// The revision to undo, as `log` lists it
    revision: u32,
    #[command(flatten)]
    storing: Storing,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let library = args.database.must_exist()?.open(Games::All).await?;
    let reversal = library.reversal(&library.snapshot(), &Caller::operator(), args.revision.into()).await?;
    let summary = reversal.summary();
    let decide = |base: &Snapshot| {
        reversal.plan(base, args.overwrite).map_err(|mut error| {
            if error.code == Code::Conflict && !error.findings.is_empty() {
                output::note_lines(&error.findings);
                error.message = "nothing was stored; --overwrite undoes those later changes too".into();
            }
            error
        })
    };
    args.storing.store(library, summary, decide).await
}
