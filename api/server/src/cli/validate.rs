//! `cardwright validate`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Games, Snapshot, validate};
use cardwright_formats::Format;
use cardwright_lang::{Finding, Severity};
use cardwright_lint::baseline::Baseline;
use cardwright_lint::output::{github, sarif};
use cardwright_lint::{Severities, fix};
use serde_json::json;

use super::database::Base;
use super::files::{self, CardFiles};
use super::{exit_code, output};

const MOST_ROUNDS: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    #[command(flatten)]
    files: CardFiles,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    output: Output,
    /// The same as `--output json`
    #[arg(long, conflicts_with = "output")]
    json: bool,
    /// Make a rule an error, a warning, info, or off
    #[arg(long, value_name = "CODE=LEVEL")]
    severity: Vec<String>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Let the findings in this file pass
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write today's findings to the baseline
    #[arg(long, requires = "baseline")]
    update_baseline: bool,
    /// Make the safe fixes in native files, keeping comments and layout
    #[arg(long)]
    fix: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Output {
    /// Each finding over its line of the file
    #[default]
    Text,
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// GitHub Actions annotations
    Github,
}

pub async fn run(mut args: Args) -> Result<ExitCode> {
    args.files.except.clone_from(&args.baseline);
    let (base, severities) = (args.base.snapshot(Games::All).await?, args.severities()?);
    if args.fix {
        // One fix can uncover the next: a misspelled field hides the steps under it.
        for round in 0..MOST_ROUNDS {
            if !args.mend(&base, &severities, round == 0)? {
                break;
            }
        }
    }
    let proposal = args.files.read(&base, None)?;
    let files = output::counted(proposal.file_count(), "file");
    let first_file = proposal.files.iter().find_map(|file| file.name.clone()).unwrap_or_default();
    let plan = validate(&base, &Caller::operator(), proposal);
    let cards = output::counted(plan.counts.created + plan.counts.updated + plan.counts.unchanged, "card");
    let mut findings = plan.findings;
    severities.apply(&mut findings);
    let excused = args.baseline(&findings)?.map_or(0, |baseline| baseline.excuse(&mut findings));
    // Asking for a view compiles its game, so that is left undone when nothing was excused.
    let broken =
        plan.result.games.iter().filter(|(_, loaded)| excused > 0 && loaded.view(&Caller::operator()).is_err());
    findings.extend(broken.map(|(game, _)| {
        let message =
            format!("`{game}` does not compile, so its cards were not checked; validate without the baseline");
        Finding::error("not-checked", message)
    }));
    let fails = |finding: &Finding| finding.is_error() || (args.strict && finding.severity == Severity::Warning);
    let ok = !findings.iter().any(fails);
    let known = if excused > 0 { format!(" ({excused} more in the baseline)") } else { String::new() };
    let summary = format!("{cards} in {files}: {}{known}", output::tally(&findings));
    match if args.json { Output::Json } else { args.output } {
        Output::Json => output::print_json(json!({"ok": ok, "findings": findings})),
        Output::Sarif => output::print_json(sarif(&findings, &first_file)),
        Output::Github => {
            findings.iter().for_each(|finding| output::print_command(&github(finding)));
            output::print(summary);
        }
        Output::Text => {
            output::print_findings(&findings);
            output::print(summary);
        }
    }
    Ok(exit_code(ok))
}

impl Args {
    fn severities(&self) -> Result<Severities> {
        let mut severities = Severities::default();
        for setting in &self.severity {
            let malformed = || Error::invalid(format!("`--severity` takes CODE=LEVEL, not `{setting}`"));
            let (code, level) = setting.split_once('=').ok_or_else(malformed)?;
            severities.set(code.trim(), level.trim())?;
        }
        Ok(severities)
    }

    fn baseline(&self, findings: &[Finding]) -> Result<Option<Baseline>> {
        let Some(path) = &self.baseline else { return Ok(None) };
        let stored = || Baseline::read(&files::text(path)?).map_err(|cause| Error::of_file(path, cause));
        if !self.update_baseline {
            return stored().map(Some);
        }
        // A slip on the command line must not overwrite a card file.
        if fs::metadata(path).is_ok_and(|file| file.len() > 0) {
            stored()?;
        }
        let baseline = Baseline::of(findings);
        replace(path, &format!("{:#}\n", json!(baseline)))?;
        Ok(Some(baseline))
    }

    /// Whether any file changed.
    fn mend(&self, base: &Snapshot, severities: &Severities, is_first: bool) -> Result<bool> {
        let (proposal, caller) = (self.files.read(base, None)?, Caller::operator());
        let files =
            proposal.files.iter().filter_map(|file| Some((file.name.clone()?, file.game.clone()?, file.format)));
        let files: Vec<(String, String, Format)> = files.collect();
        let (plan, mut has_changed, mut declined) = (validate(base, &caller, proposal), false, Vec::new());
        for (name, game, format) in files {
            let mut own =
                plan.findings.iter().filter(|finding| finding.file.as_ref() == Some(&name)).cloned().collect();
            severities.apply(&mut own);
            // A compressed or UTF-16 file cannot be mended byte for byte.
            let Some(text) = (format == Format::Native).then(|| fs::read_to_string(&name).ok()).flatten() else {
                if is_first && !own.is_empty() {
                    output::note(format_args!("{name}: not mended; --fix takes native YAML or JSON in UTF-8"));
                }
                continue;
            };
            let fixed = fix::apply(&text, &own, plan.result.view(&caller, &game).ok().map(|view| view.catalog()));
            let placed = |(line, note): &(u32, String)| format!("{name}:{line}: {note}");
            if !fixed.notes.is_empty() {
                replace(Path::new(&name), &fixed.text)?;
                has_changed = true;
            }
            fixed.notes.iter().map(placed).for_each(output::note);
            declined.extend(fixed.declined.iter().map(placed));
        }
        // A fix that one round declines, a later one may make.
        declined.iter().filter(|_| !has_changed).for_each(output::note);
        Ok(has_changed)
    }
}

/// Writes the whole file or leaves it as it was, keeping its permissions and any link to it.
fn replace(path: &Path, text: &str) -> Result<()> {
    let write = || {
        let Ok(real) = fs::canonicalize(path) else { return fs::write(path, text) };
        let mut draft = tempfile::NamedTempFile::new_in(real.parent().unwrap_or(&real))?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().set_permissions(fs::metadata(&real)?.permissions())?;
        draft.persist(&real).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|cause| Error::of_file(path, cause))
}
