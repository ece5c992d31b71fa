//! `cardwright schema`

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Games, Intake, View, validate};

use super::database::Base;
use super::files::{self, Contents};
use super::output;
use crate::graphql::Api;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    /// Know this game's own names, so that editors complete them and flag any other
    #[arg(long)]
    game: Option<String>,
    /// Game files to use as well, or folders of them; they say which game it is, if they are all for one
    #[arg(long, value_name = "PATH")]
    cards: Vec<PathBuf>,
    /// Print the GraphQL schema instead
    #[arg(long, conflicts_with_all = ["game", "cards"])]
    graphql: bool,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    if args.graphql {
        output::print_lines(Api::new().sdl().trim_end().lines());
    } else if args.game.is_none() && args.cards.is_empty() {
        output::print_json(cardwright_lang::json_schema(None));
    } else {
        output::print_json(cardwright_lang::json_schema(Some(&view(&args).await?.game)));
    }
    Ok(ExitCode::SUCCESS)
}

/// The cards may have mistakes, since the schema is there to find them. The game itself must compile.
async fn view(args: &Args) -> Result<Arc<View>> {
    let games = if args.cards.is_empty() { Games::named(args.game.as_deref()) } else { Games::All };
    let (base, caller) = (args.base.snapshot(games).await?, Caller::operator());
    let mut intake = Intake::new(&base, &caller);
    files::read(&mut intake, &files::sort(&args.cards, Contents::Cards)?.cards, Some(false))?;
    let proposal = intake.finish();
    let named: BTreeSet<&str> = proposal.games().collect();
    let only = named.first().filter(|_| named.len() == 1).map(|&game| game.to_owned());
    let game =
        args.game.clone().or(only).ok_or_else(|| Error::invalid("the files are not for one game; give `--game`"))?;
    let plan = validate(&base, &caller, proposal);
    let mistakes: Vec<_> = plan.findings.into_iter().filter(|found| found.is_error() && found.card.is_none()).collect();
    if !mistakes.is_empty() {
        output::note_findings(&mistakes);
        return Err(Error::invalid(format!("the game's files have {}", output::tally(&mistakes))));
    }
    plan.result.view(&caller, &game).cloned()
}
