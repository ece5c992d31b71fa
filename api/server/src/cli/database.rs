//! The flags that say where a command's games and cards come from.

use std::path::PathBuf;
use std::sync::Arc;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::files::lay_over;
use cardwright_app::library::{Games, IndexFolder, Intake, Library, Snapshot, Starter, View};

use super::files::{self, Contents};
use super::output;

const DEFAULT: &str = "sqlite://cardwright.db";

/// For commands that always have a database.
#[derive(clap::Args)]
pub struct Database {
    /// sqlite://PATH (created when missing) or postgres://…
    #[arg(long, env = "CARDWRIGHT_DATABASE", hide_env_values = true, default_value = DEFAULT, value_name = "URL")]
    pub database: String,
    #[command(flatten)]
    index: Index,
    /// Give a new database the games without their starter cards
    #[arg(long, env = "CARDWRIGHT_NO_SEED", value_parser = clap::builder::BoolishValueParser::new())]
    pub no_seed: bool,
}

#[derive(Clone, clap::Args)]
struct Index {
    /// Where to keep the database's index [default: beside a SQLite file, or in the user's cache folder]
    #[arg(long, env = "CARDWRIGHT_INDEX", value_name = "FOLDER")]
    index: Option<PathBuf>,
}

impl Database {
    /// Opens it as it is, and loads nothing.
    pub async fn connect(&self) -> Result<Library> {
        Library::connect(&self.database, self.index_folder()).await
    }

    pub async fn open(&self, games: Games) -> Result<Library> {
        Library::open(&self.database, self.index_folder(), &Starter::built_in(!self.no_seed, &Games::All), games).await
    }

    /// For a command that only reads these games.
    pub async fn snapshot(&self, games: Games) -> Result<Snapshot> {
        self.open(games).await?.into_snapshot().await
    }

    fn index_folder(&self) -> IndexFolder {
        IndexFolder::new(&self.database, self.index.index.clone())
    }

    /// For a copy of the data: a mistyped path must not yield a copy of a new database.
    pub fn must_exist(&self) -> Result<&Self> {
        Library::require(&self.database).map(|()| self)
    }
}

/// For commands that work on the starter games unless they are given a database.
#[derive(clap::Args)]
pub struct Base {
    /// Use this database's games and cards, not the starter ones
    #[arg(long, env = "CARDWRIGHT_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
    #[command(flatten)]
    index: Index,
    /// Leave out the starter cards
    #[arg(long, env = "CARDWRIGHT_NO_SEED", value_parser = clap::builder::BoolishValueParser::new())]
    no_seed: bool,
}

impl Base {
    /// The database that was named, or else the default one. It must exist.
    pub async fn open(&self, games: Games) -> Result<Library> {
        let database = self.database.clone().unwrap_or_else(|| DEFAULT.into());
        Database { database, index: self.index.clone(), no_seed: self.no_seed }.must_exist()?.open(games).await
    }

    pub fn must_exist(&self) -> Result<&Self> {
        self.database.as_deref().map_or(Ok(()), Library::require).map(|()| self)
    }

    pub async fn snapshot(&self, games: Games) -> Result<Snapshot> {
        let Some(database) = self.database.clone() else { return Starter::built_in(!self.no_seed, &games).snapshot() };
        Database { database, index: self.index.clone(), no_seed: self.no_seed }.snapshot(games).await
    }

    /// The same with card and game files laid over it. Nothing is stored.
    pub async fn snapshot_with(&self, games: Games, cards: &[PathBuf]) -> Result<Snapshot> {
        // The files may be for any game.
        let (base, caller) =
            (self.snapshot(if cards.is_empty() { games } else { Games::All }).await?, Caller::operator());
        let mut intake = Intake::new(&base, &caller);
        files::read(&mut intake, cards, Some(false))?;
        lay_over(&base, intake.finish()).map_err(|Error { findings, .. }| {
            output::note_findings(&findings);
            Error::invalid(format!("the card files have {}", output::tally(&findings)))
        })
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
        let snapshot = self
            .base
            .snapshot_with(Games::named(Some(&self.game)), &files::sort(&self.cards, Contents::Cards)?.cards)
            .await?;
        let view = snapshot.view(&Caller::operator(), &self.game)?;
        // It is needed until the command ends, and freeing each card then would only delay the exit.
        std::mem::forget(view.clone());
        Ok(view.clone())
    }
}
