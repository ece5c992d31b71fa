//! How a command that writes ends: it stores its plan, or on a dry run does not, and says what came of it.

use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::Result;
use cardwright_app::library::{Counts, Library, Plan, Snapshot, Write};
use cardwright_lang::Finding;
use serde_json::json;

use super::trials::Trials;
use super::{exit_code, output};

const MOST_SHOWN: usize = 20;

#[derive(clap::Args)]
#[command(mut_group("Trials", |trials| trials.requires("diff")))]
pub struct Storing {
    /// Say what would happen, and store nothing
    #[arg(long)]
    pub dry_run: bool,
    /// With --dry-run, also say what the change touches, as `diff` does
    #[arg(long, requires = "dry_run")]
    diff: bool,
    /// Print the counts and every finding as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    trials: Trials,
    /// Those that lie among the files that are stored.
    #[arg(skip)]
    pub scenario_files: Vec<PathBuf>,
}

impl Storing {
    /// Stores all that `decide` plans, or none of it.
    pub async fn store(
        &self,
        library: Library,
        summary: String,
        decide: impl FnOnce(&Snapshot) -> Result<Plan>,
    ) -> Result<ExitCode> {
        let plan = match self.dry_run {
            true => decide(&library.snapshot())?,
            false => library.write(Write { caller: &Caller::operator(), summary, deadline: None }, decide).await?,
        };
        library.store().close().await?;
        library.save_compiled_indexes();

        // The process is about to end, and freeing each card would only delay that.
        let (plan, library) = (ManuallyDrop::new(plan), ManuallyDrop::new(library));
        let (ok, revision) = (plan.is_sound(), library.snapshot().revision());
        let diff = (self.diff && ok)
            .then(|| self.trials.diff([&plan.base, &plan.result], None, &self.scenario_files))
            .transpose()?;
        let succeeded = ok && !diff.as_ref().is_some_and(|diff| diff.breaks_scenarios());
        if self.json {
            let mut outcome = json!(plan.done());
            outcome["revision"] = revision.into();
            outcome["report"] = json!({"ok": ok, "findings": plan.findings});
            if let Some(diff) = diff {
                outcome["diff"] = json!(diff);
            }
            output::print_json(outcome);
            return Ok(exit_code(succeeded));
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
        match diff {
            Some(diff) => self.trials.print(&diff),
            None if ok => self.say_counts(plan.counts, revision),
            None => output::note("error: nothing was stored"),
        }
        Ok(exit_code(succeeded))
    }

    fn say_counts(&self, counts: Counts, revision: i64) {
        let outcome =
            if self.dry_run { "a dry run, so nothing was stored".into() } else { format!("revision {revision}") };
        let Counts { created, updated, unchanged, deleted, definitions, .. } = counts;
        let deleted = if deleted > 0 { format!("{deleted} deleted, ") } else { String::new() };
        let definitions = output::counted(definitions, "definition");
        output::print(format_args!(
            "{created} created, {updated} updated, {unchanged} unchanged, {deleted}{definitions} ({outcome})"
        ));
        say_who_sees(counts, self.dry_run);
    }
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
        let nth = counts.entry(finding.code).and_modify(|count| *count += 1).or_insert(1);
        ranked.push((*nth, place, finding));
    }
    ranked.sort_by_key(|&(nth, place, finding)| (nth, finding.severity, place));
    ranked.truncate(MOST_SHOWN);
    ranked.sort_by_key(|&(_, place, _)| place);
    for (.., finding) in &ranked {
        counts.entry(finding.code).and_modify(|count| *count -= 1);
    }
    counts.retain(|_, count| *count > 0);
    (ranked.into_iter().map(|(.., finding)| finding).collect(), counts)
}
