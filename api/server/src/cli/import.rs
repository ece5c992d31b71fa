//! `cardwright import`

use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::Result;
use cardwright_app::library::{Games, validate};

use super::database::Database;
use super::files::CardFiles;
use super::output;
use super::storing::Storing;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    files: CardFiles,
    /// Make the cards and definitions drafts, which only editors see
    #[arg(long)]
    draft: bool,
    /// Publish the cards and definitions, even those that are drafts or say so
    #[arg(long, conflicts_with = "draft")]
    publish: bool,
    #[command(flatten)]
    storing: Storing,
}

pub async fn run(mut args: Args) -> Result<ExitCode> {
    args.storing.scenario_files = args.files.scenario_files()?;
    let library = args.database.open(Games::All).await?;
    let proposal = args.files.read(&library.snapshot(), (args.draft || args.publish).then_some(args.draft))?;
    let summary = format!("import {}", output::counted(proposal.file_count(), "file"));
    args.storing.store(library, summary, |base| Ok(validate(base, &Caller::operator(), proposal))).await
}
