//! `cardwright delete-game`

use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::{Code, Result};
use cardwright_app::library::{Games, Snapshot, delete_game};

use super::database::Database;
use super::output;
use super::storing::Storing;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// The game's key again, without which nothing is deleted
    #[arg(long, value_name = "GAME")]
    confirm: Option<String>,
    /// The game's key
    game: String,
    #[command(flatten)]
    storing: Storing,
}

pub async fn run(Args { database, confirm, game, storing }: Args) -> Result<ExitCode> {
    let library = database.must_exist()?.open(Games::named(Some(&game))).await?;
    let mut revision = 0;
    let decide = |base: &Snapshot| {
        revision = base.revision() + 1;
        delete_game(base, &Caller::operator(), &game, confirm.as_deref().unwrap_or_default()).map_err(|mut error| {
            error.message += if error.code == Code::InvalidInput { ", after --confirm" } else { "" };
            error
        })
    };
    let outcome = storing.store(library, format!("delete the game {game}"), decide).await?;
    if !storing.dry_run {
        output::note(format_args!("`cardwright revert {revision}` brings it back"));
    }
    Ok(outcome)
}
