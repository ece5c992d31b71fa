//! The files that a command is given.

use std::fs;
use std::path::PathBuf;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
pub use cardwright_app::files::{Contents, DRAFTS, sort, text};
use cardwright_app::library::{Intake, Proposal, Snapshot};
use cardwright_formats::{Format, MAX_TEXT_BYTES};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

/// Card files, and how to read them.
#[derive(clap::Args)]
pub struct CardFiles {
    /// The game that the files are for, unless they say
    #[arg(long)]
    game: Option<String>,
    /// The files' format; detected when absent
    #[arg(long, ignore_case = true, value_parser = formats())]
    format: Option<Format>,
    /// Warn of a bad row in a bulk file, and take the others
    #[arg(long)]
    skip_bad_rows: bool,
    /// Make each row of a sheet replace its card whole, not just the sheet's columns
    #[arg(long)]
    replace: bool,
    /// Where an Azur Lane card's data differs from its text, or has a gap, take the text
    #[arg(long)]
    prefer_text: bool,
    /// The most text that a file may hold once decompressed, unless it is a bulk file
    #[arg(long, env = "CARDWRIGHT_MAX_FILE_BYTES", default_value_t = MAX_TEXT_BYTES, value_name = "N")]
    max_file_bytes: u64,
    /// Files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A file of the command's own, which may lie among the cards.
    #[arg(skip)]
    pub except: Option<PathBuf>,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()));
    names.try_map(|name| name.parse().map_err(|finding| format!("{finding}")))
}

impl CardFiles {
    pub fn scenario_files(&self) -> Result<Vec<PathBuf>> {
        Ok(sort(&self.paths, Contents::Cards)?.scenarios)
    }

    pub fn read(&self, base: &Snapshot, draft: Option<bool>) -> Result<Proposal> {
        let (caller, mut cards) = (Caller::operator(), sort(&self.paths, Contents::Cards)?.cards);
        if let Some(own) = self.except.as_ref().and_then(|path| fs::canonicalize(path).ok()) {
            cards.retain(|path| self.paths.contains(path) || fs::canonicalize(path).ok().as_ref() != Some(&own));
        }
        if cards.is_empty() {
            return Err(Error::invalid("there are no card files there"));
        }
        let mut intake = Intake::new(base, &caller);
        (intake.game, intake.format, intake.skip_bad_rows) = (self.game.as_deref(), self.format, self.skip_bad_rows);
        (intake.max_text_bytes, intake.replace) = (Some(self.max_file_bytes), self.replace);
        intake.prefer_text = self.prefer_text;
        read(&mut intake, &cards, draft)?;
        Ok(intake.finish())
    }
}

/// Shows a progress bar on a terminal.
pub fn read(intake: &mut Intake<'_>, paths: &[PathBuf], draft: Option<bool>) -> Result<()> {
    let size = paths.iter().filter_map(|path| fs::metadata(path).ok()).map(|file| file.len()).sum();
    let bar = progress("reading", size);
    cardwright_app::files::read(intake, paths, draft, |file| bar.wrap_read(file))?;
    bar.finish_and_clear();
    Ok(())
}

/// A bar of bytes, which shows only on a terminal.
pub fn progress(doing: &'static str, size: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {bytes}/{total_bytes}");
    ProgressBar::new(size).with_prefix(doing).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
