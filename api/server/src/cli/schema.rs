//! `cardwright schema`

use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::Result;
use cardwright_app::library::Games;

use super::database::Base;
use super::files::{self, Contents};
use super::output;
use crate::graphql::Api;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    /// Also list this game's own effects, triggers and keywords, so that editors complete them
    #[arg(long)]
    game: Option<String>,
    /// Game files to use as well, or folders of them
    #[arg(long, value_name = "PATH", requires = "game")]
    cards: Vec<PathBuf>,
    /// Print the GraphQL schema instead
    #[arg(long, conflicts_with = "game")]
    graphql: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    match &args.game {
        None if args.graphql => output::print_lines(Api::new().sdl().trim_end().lines()),
        None => output::print_json(cardwright_lang::json_schema(None)),
        Some(game) => {
            let snapshot = args
                .base
                .snapshot_with(Games::named(Some(game)), &files::sort(&args.cards, Contents::Cards)?.cards)
                .await?;
            output::print_json(cardwright_lang::json_schema(Some(&snapshot.view(&Caller::operator(), game)?.game)));
        }
    }
    Ok(ExitCode::SUCCESS)
}
