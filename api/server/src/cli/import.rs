//! `cardwright import`

use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::Result;
use cardwright_app::library::{Counts, Games, Library, Proposal, Snapshot, Write, validate};
use cardwright_lang::Finding;
use serde_json::json;

use super::database::Database;
use super::files::CardFiles;
use super::{exit_code, output};

const MOST_SHOWN: usize = 20;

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

/// The flags of a command that ends in an import.
#[derive(clap::Args)]
pub struct Storing {
    /// Say what would happen, and store none of the files
    #[arg(long)]
    dry_run: bool,
    /// Print the counts and every finding as JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let library = args.database.open(Games::All).await?;
    let proposal = args.files.read(&library.snapshot(), (args.draft || args.publish).then_some(args.draft))?;
    let summary = format!("import {}", output::counted(proposal.files.len(), "file"));
    store(library, proposal, summary, &args.storing).await
}

/// Stores all of the files or none, and says what came of it.
pub async fn store(library: Library, proposal: Proposal, summary: String, args: &Storing) -> Result<ExitCode> {
    let caller = Caller::operator();
    let decide = |base: &Snapshot| Ok(validate(base, &caller, proposal));
    let plan = match args.dry_run {
        true => decide(&library.snapshot())?,
        false => library.write(Write { caller: &caller, summary, deadline: None }, decide).await?,
    };
    library.store().close().await?;
    library.save_compiled_indexes();

    // The process is about to end, and freeing each card would only delay that.
    let (plan, library) = (ManuallyDrop::new(plan), ManuallyDrop::new(library));
    let (ok, revision) = (plan.is_sound(), library.snapshot().revision());
    if args.json {
        let mut outcome = json!(plan.done());
        outcome["revision"] = revision.into();
        outcome["report"] = json!({"ok": ok, "findings": plan.findings});
        output::print_json(outcome);
        return Ok(exit_code(ok));
    }
    let (shown, left_out) = some_of_each_code(plan.findings.iter().filter(|finding| ok || finding.is_error()));
    if !shown.is_empty() {
        output::note_findings(shown.iter().copied());
        let rest = if shown.len() < plan.findings.len() { "; --json lists every finding" } else { "" };
        output::note(format_args!("{}{rest}", output::tally(&plan.findings)));
    }
    if !left_out.is_empty() {
        let counts: Vec<_> = left_out.iter().map(|(code, count)| format!("{count} {code}")).collect();
        output::note(format_args!("not shown: {}", counts.join(", ")));
    }
    if ok {
        let outcome =
            if args.dry_run { "a dry run, so nothing was stored".into() } else { format!("revision {revision}") };
        let Counts { created, updated, unchanged, definitions, .. } = plan.counts;
        let definitions = output::counted(definitions, "definition");
        output::print(format_args!(
            "{created} created, {updated} updated, {unchanged} unchanged, {definitions} ({outcome})"
        ));
        say_who_sees(plan.counts, args.dry_run);
    } else {
        output::note("error: nothing was stored");
    }
    Ok(exit_code(ok))
}

fn say_who_sees(counts: Counts, dry_run: bool) {
    let mut published = output::counted(counts.published, "card");
    if counts.published_definitions > 0 {
        published += &format!(" and {}", output::counted(counts.published_definitions, "definition"));
    }
    output::print(format_args!("{published} {}published", if dry_run { "would be " } else { "" }));
    for (drafts, of) in [(counts.drafts, "cards"), (counts.draft_definitions, "definitions")] {
        if drafts > 0 {
            let kind = if drafts == 1 { "a draft" } else { "drafts" };
            output::print(format_args!("{drafts} of the {of} written as {kind}, which only editors see"));
        }
    }
}

/// The findings to print, in their order, so that no common code hides a rare one; and how many of each code are left out.
fn some_of_each_code<'f>(findings: impl Iterator<Item = &'f Finding>) -> (Vec<&'f Finding>, BTreeMap<&'f str, usize>) {
    let (mut counts, mut ranked) = (BTreeMap::<&str, usize>::new(), Vec::new());
    for (place, finding) in findings.enumerate() {
        let nth = counts.entry(&finding.code).and_modify(|count| *count += 1).or_insert(1);
        ranked.push((*nth, place, finding));
    }
    ranked.sort_by_key(|&(nth, place, finding)| (nth, finding.severity, place));
    ranked.truncate(MOST_SHOWN);
    ranked.sort_by_key(|&(_, place, _)| place);
    for (.., finding) in &ranked {
        counts.entry(&finding.code).and_modify(|count| *count -= 1);
    }
    counts.retain(|_, count| *count > 0);
    (ranked.into_iter().map(|(.., finding)| finding).collect(), counts)
}
