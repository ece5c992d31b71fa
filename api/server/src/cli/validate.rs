//! `cardwright validate`

use std::process::ExitCode;

use serde_json::json;

use super::database::Base;
use super::files::CardFiles;
use super::{exit_code, output};
use crate::access::Caller;
use crate::error::Result;
use crate::library::validate;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    #[command(flatten)]
    files: CardFiles,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let base = args.base.snapshot().await?;
    let proposal = args.files.read(&base, None)?;
    let files = output::counted(proposal.files.len(), "file");
    let plan = validate(&base, &Caller::operator(), proposal);
    if args.json {
        output::print_json(json!({"ok": plan.is_sound(), "findings": plan.findings}));
    } else {
        if !plan.findings.is_empty() {
            output::print(output::snippets(&plan.findings));
        }
        let cards = output::counted(plan.counts.created + plan.counts.updated + plan.counts.unchanged, "card");
        output::print(format_args!("{cards} in {files}: {}", output::tally(&plan.findings)));
    }
    Ok(exit_code(plan.is_sound()))
}
