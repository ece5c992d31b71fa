//! `cardwright publish`

use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::Result;
use cardwright_app::library::{Games, Snapshot, publish_set};

use super::database::Database;
use super::storing::Storing;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// The game's key
    #[arg(long)]
    game: String,
    /// The key or name of another draft to publish with the set; give it once for each
    #[arg(long, value_name = "CARD")]
    also: Vec<String>,
    /// The set's code or name, as its cards' printings have it
    set: String,
    #[command(flatten)]
    storing: Storing,
}

pub async fn run(Args { database, game, also, set, storing }: Args) -> Result<ExitCode> {
    let library = database.must_exist()?.open(Games::named(Some(&game))).await?;
    let decide = |base: &Snapshot| publish_set(base, &Caller::operator(), &game, &set, &also);
    storing.store(library, format!("publish the set {set}"), decide).await
}
