//! `cardwright audit`

use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::Games;
use cardwright_lint::audit::{Report, catalogue, judge_in};

use super::database::Base;
use super::files::{self, Contents};
use super::{exit_code, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    /// Audit this game; any paths are then its card and game files
    #[arg(long)]
    game: Option<String>,
    /// Read the descriptions in the lists with this game's grammar, where it can
    #[arg(long, value_name = "GAME", conflicts_with = "game")]
    grammar: Option<String>,
    /// Fail if anything is left to decompose, reword, delete or stop waiving
    #[arg(long)]
    strict: bool,
    /// Print the report as JSON, not Markdown
    #[arg(long)]
    json: bool,
    /// Lists of another engine's effects: JSON, JSON lines or CSV
    #[arg(value_name = "PATH", required_unless_present = "game")]
    paths: Vec<PathBuf>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let report = if let Some(game) = &args.game {
        let snapshot = args
            .base
            .snapshot_with(Games::named(Some(game)), &files::sort(&args.paths, Contents::Cards)?.cards)
            .await?;
        snapshot.view(&Caller::operator(), game)?.decomposition()
    } else {
        let mut game = None;
        if let Some(key) = &args.grammar {
            let snapshot = args.base.snapshot_with(Games::named(Some(key)), &[]).await?;
            game = Some(snapshot.view(&Caller::operator(), key)?.game.clone());
        }
        let mut verdicts = Vec::new();
        for path in &args.paths {
            let effects = catalogue::read(&files::text(path)?).map_err(|cause| Error::of_file(path, cause))?;
            verdicts.extend(effects.iter().map(|effect| judge_in(game.as_deref(), effect)));
        }
        Report::of_catalogue(verdicts)
    };
    if args.json {
        output::print_json(&report);
    } else {
        output::print_lines(report.markdown().trim_end().lines());
    }
    let mut unwaived = report.verdicts.iter().filter(|verdict| verdict.waived.is_none());
    Ok(exit_code(
        !args.strict
            || !unwaived.any(|verdict| verdict.decompose || verdict.unsure || verdict.dead || verdict.stale_waiver),
    ))
}
