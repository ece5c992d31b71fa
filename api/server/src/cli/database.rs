//! The flags that say where a command's games and cards come from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Intake, Library, Snapshot, Starter, View, validate};
use cardwright_lang::Finding;

use super::files::{self, Contents};
use super::output;

const DEFAULT: &str = "sqlite://cardwright.db";

/// For commands that always have a database.
#[derive(clap::Args)]
pub struct Database {
    /// sqlite://PATH (created when missing) or postgres://…
    #[arg(long, env = "CARDWRIGHT_DATABASE", hide_env_values = true, default_value = DEFAULT, value_name = "URL")]
    pub database: String,
    /// Give a new database the games without their starter cards
    #[arg(long, env = "CARDWRIGHT_NO_SEED", value_parser = clap::builder::BoolishValueParser::new())]
    pub no_seed: bool,
}

impl Database {
    pub async fn open(&self) -> Result<Library> {
        Library::open(&self.database, &Starter::built_in(!self.no_seed)).await
    }

    /// For a copy of the data: a mistyped path must not yield a copy of a new database.
    pub fn must_exist(&self) -> Result<&Self> {
        match self.database.strip_prefix("sqlite://").map(|path| Path::new(path.trim_end_matches("?mode=rwc"))) {
            Some(path) if !path.exists() => Err(Error::of_file(path, "there is no such database")),
            _ => Ok(self),
        }
    }
}

/// For commands that work on the starter games unless they are given a database.
#[derive(clap::Args)]
pub struct Base {
    /// Use this database's games and cards, not the starter ones
    #[arg(long, env = "CARDWRIGHT_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
    /// Leave out the starter cards
    #[arg(long, env = "CARDWRIGHT_NO_SEED", value_parser = clap::builder::BoolishValueParser::new())]
    no_seed: bool,
}

impl Base {
    pub async fn snapshot(&self) -> Result<Snapshot> {
        let Some(database) = self.database.clone() else { return Starter::built_in(!self.no_seed).snapshot() };
        let library = Database { database, no_seed: self.no_seed }.open().await?;
        library.store().close().await?;
        Ok(Snapshot::clone(&library.snapshot()))
    }

    /// The same with card and game files laid over it. Nothing is stored.
    pub async fn snapshot_with(&self, cards: &[PathBuf]) -> Result<Snapshot> {
        let (base, caller) = (self.snapshot().await?, Caller::operator());
        let mut intake = Intake::new(&base, &caller);
        files::read(&mut intake, cards, Some(false))?;
        let plan = validate(&base, &caller, intake.finish());
        // A command sees drafts, and nobody else will see this.
        let matters = |finding: &Finding| finding.is_error() && finding.code != "names-draft";
        let errors: Vec<_> = plan.findings.into_iter().filter(matters).collect();
        if errors.is_empty() {
            return Ok(plan.result);
        }
        output::note_findings(&errors);
        Err(Error::invalid(format!("the card files have {}", output::tally(&errors))))
    }
}

/// For commands that work on one game.
#[derive(clap::Args)]
pub struct OneGame {
    #[command(flatten)]
    base: Base,
    /// The game's key
    #[arg(long)]
    game: String,
    /// Card or game files to use as well, or folders of them; nothing is stored
    #[arg(long, value_name = "PATH")]
    cards: Vec<PathBuf>,
}

impl OneGame {
    pub async fn view(&self) -> Result<Arc<View>> {
        let snapshot = self.base.snapshot_with(&files::sort(&self.cards, Contents::Cards)?.cards).await?;
        snapshot.view(&Caller::operator(), &self.game).cloned()
    }
}
