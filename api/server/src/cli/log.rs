//! `cardwright log`

use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::clock::timestamp;
use cardwright_app::error::Result;
use cardwright_app::library::Games;
use cardwright_store::{Revision, RevisionSummary};
use serde_json::json;

use super::database::Database;
use super::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// Only the revisions that changed this game, which may have been deleted since
    #[arg(long)]
    game: Option<String>,
    /// How many to list
    #[arg(long, default_value_t = 20, value_name = "N")]
    first: u32,
    /// Print them as JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let library = args.database.must_exist()?.open(Games::NONE).await?;
    let page = library.revisions(&Caller::operator(), args.game.as_deref(), i64::MAX, args.first as usize).await?;
    library.store().close().await?;
    let as_json = |RevisionSummary { revision, changes }: &RevisionSummary| {
        json!({
            "revision": revision.id, "time": timestamp(revision.time), "author": revision.author,
            "summary": revision.summary, "games": Vec::from_iter(changes.keys()),
            "changeCount": changes.values().sum::<usize>(),
        })
    };
    let as_line = |RevisionSummary { revision, changes }: &RevisionSummary| {
        let Revision { id, time, author, summary, .. } = revision;
        let changes = changes.iter().map(|(game, &count)| format!("; {} in {game}", output::counted(count, "change")));
        format!("{id}  {}  {author}: {summary}{}", timestamp(*time), String::from_iter(changes))
    };
    match args.json {
        true => output::print_json(Vec::from_iter(page.iter().map(as_json))),
        false if page.is_empty() => output::note("there are no such revisions"),
        false => output::print_lines(page.iter().map(as_line)),
    }
    Ok(ExitCode::SUCCESS)
}
