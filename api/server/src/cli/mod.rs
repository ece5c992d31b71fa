//! The command line. Each command is one module, with its `Args` and a `run`.

mod actions;
mod audit;
mod backup;
mod best;
mod codes;
mod combos;
mod compare;
mod completions;
mod coverage;
mod database;
mod deck;
mod delete_game;
mod diff;
mod exercise;
mod explain;
mod export;
mod fetch;
mod files;
mod import;
mod inert;
mod keys;
mod log;
mod logging;
mod lsp;
mod mcp;
mod new;
mod odds;
mod output;
mod playout;
mod publish;
mod read;
mod rename;
mod restore;
mod revert;
mod rules;
mod scenarios;
mod schema;
mod search;
mod serve;
mod simulate;
mod solve;
mod storing;
mod test;
mod trials;
mod validate;
mod why_not;

use std::process::ExitCode;

use cardwright_app::error::{Code, Error, Result};
use clap::{Parser, Subcommand};

/// Deep enough for the deepest input that the limits let through, even in a build without optimisation.
const STACK_BYTES: usize = 32 << 20;

/// A card database and rules-query service. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the GraphQL API
    Serve(serve::Args),
    /// Store card files: all of them, or none
    Import(import::Args),
    /// Download every Magic card from Scryfall, and import them
    Fetch(fetch::Args),
    /// Find cards
    Search(search::Args),
    /// Check a deck list
    Deck(deck::Args),
    /// Find the loops that some cards, or a whole deck, can repeat without limit
    Combos(combos::Args),
    /// Run scenarios, and show why each thing happened
    Simulate(simulate::Args),
    /// Run scenarios against their `expect`
    Test(test::Args),
    /// List what the players may do at the end of a scenario
    Actions(actions::Args),
    /// Say why an object has its stats, and why its abilities did not fire
    Explain(explain::Args),
    /// Give a scenario's outcomes, each with its probability
    Odds(odds::Args),
    /// Say why a card cannot be used, or an action is not legal, at the end of a scenario
    WhyNot(why_not::Args),
    /// Find the shortest line within the turn that makes a scenario's `expect` hold
    Solve(solve::Args),
    /// Rate the moves at the end of a scenario, best first
    Best(best::Args),
    /// Play whole games between decks, and report win rates
    Playout(playout::Args),
    /// Look up a game's keywords, effects, triggers, conditions and phases
    Rules(rules::Args),
    /// Show the abilities that a game's grammar reads in some rules text
    Read(read::Args),
    /// Write a small working game, to make your own
    New(new::Args),
    /// Check card and game files, with no database
    Validate(validate::Args),
    /// Count the cards that run, and rank what blocks the rest
    Coverage(coverage::Args),
    /// Play every playable card on a generated board, and report any that breaks
    Exercise(exercise::Args),
    /// Explain the rules that `validate` applies
    Codes(codes::Args),
    /// Report which effects to decompose
    Audit(audit::Args),
    /// Look for a board on which two effects differ
    Compare(compare::Args),
    /// Say what a change touches: between two folders or revisions, or a folder and the database
    Diff(diff::Args),
    /// List the database's revisions, newest first
    Log(log::Args),
    /// Undo a whole revision, as a new one
    Revert(revert::Args),
    /// Rename a stored card or definition, together with its uses
    Rename(rename::Args),
    /// Publish a set's drafts, with the tokens and definitions that they need
    Publish(publish::Args),
    /// Delete a stored game; `revert` brings it back
    DeleteGame(delete_game::Args),
    /// Write every game and card as native files
    Export(export::Args),
    /// Write everything, history and keys included, to one file
    Backup(backup::Args),
    /// Replace a database's contents with a backup
    Restore(restore::Args),
    /// Create, list and revoke API keys
    Keys(keys::Args),
    /// Print the JSON Schema of card, game and scenario files, or the GraphQL schema
    Schema(schema::Args),
    /// Let an assistant search, simulate and validate, by the Model Context Protocol on standard input and output
    Mcp(mcp::Args),
    /// Give an editor findings, fixes, completion and definitions, by the Language Server Protocol
    Lsp(lsp::Args),
    /// Print a script with which a shell completes commands and flags
    Completions(completions::Args),
}

impl Command {
    async fn run(self) -> Result<ExitCode> {
        match self {
            Self::Serve(args) => serve::run(args).await,
            Self::Import(args) => import::run(args).await,
            Self::Fetch(args) => fetch::run(args).await,
            Self::Search(args) => search::run(args).await,
            Self::Deck(args) => deck::run(args).await,
            Self::Combos(args) => combos::run(args).await,
            Self::Simulate(args) => simulate::run(args).await,
            Self::New(args) => new::run(&args),
            Self::Test(args) => test::run(args).await,
            Self::Actions(args) => actions::run(args).await,
            Self::Explain(args) => explain::run(args).await,
            Self::Odds(args) => odds::run(args).await,
            Self::WhyNot(args) => why_not::run(args).await,
            Self::Solve(args) => solve::run(args).await,
            Self::Best(args) => best::run(args).await,
            Self::Playout(args) => playout::run(args).await,
            Self::Rules(args) => rules::run(args).await,
            Self::Read(args) => read::run(args).await,
            Self::Validate(args) => validate::run(args).await,
            Self::Coverage(args) => coverage::run(args).await,
            Self::Exercise(args) => exercise::run(args).await,
            Self::Codes(args) => codes::run(&args),
            Self::Audit(args) => audit::run(args).await,
            Self::Compare(args) => compare::run(args).await,
            Self::Diff(args) => diff::run(args).await,
            Self::Log(args) => log::run(args).await,
            Self::Revert(args) => revert::run(args).await,
            Self::Rename(args) => rename::run(args).await,
            Self::Publish(args) => publish::run(args).await,
            Self::DeleteGame(args) => delete_game::run(args).await,
            Self::Export(args) => export::run(args).await,
            Self::Backup(args) => backup::run(args).await,
            Self::Restore(args) => restore::run(args).await,
            Self::Keys(args) => keys::run(args).await,
            Self::Schema(args) => schema::run(args).await,
            Self::Mcp(args) => mcp::run(args).await,
            Self::Lsp(args) => lsp::run(args).await,
            Self::Completions(args) => completions::run(&args),
        }
    }
}

pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // It quotes the argument, which may be the name of anyone's file.
        Err(mistake) if mistake.use_stderr() => {
            output::note_lines(mistake.to_string().lines());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    if !matches!(command, Command::Serve(_)) {
        logging::start_for_command();
    }
    let failed = |cause: std::io::Error| Error::new(Code::Internal, format!("threads cannot be started: {cause}"));
    let run = move || {
        let runtime = tokio::runtime::Builder::new_multi_thread().thread_stack_size(STACK_BYTES).enable_all().build();
        let runtime = runtime.map_err(failed)?;
        let outcome = runtime.block_on(command.run());
        runtime.shutdown_background();
        outcome
    };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run).map_err(failed);
    thread.and_then(|thread| thread.join().unwrap_or(Ok(ExitCode::FAILURE))).unwrap_or_else(|error| {
        output::note(format_args!("error: {error}"));
        ExitCode::FAILURE
    })
}

fn exit_code(succeeded: bool) -> ExitCode {
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
