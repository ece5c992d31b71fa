//! The flags that say what a diff tries on both versions, and how it is printed.

use std::path::PathBuf;

use cardwright_app::access::Caller;
use cardwright_app::diff::{self, Diff, Style, USUAL_BOARDS, WinRates};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::Snapshot;
use cardwright_app::play::Series;
use cardwright_engine::{Options, SEARCH_BUDGET, Scenario};

use super::files::{self, Contents};
use super::output;
use super::playout::{Player, seat};
use super::scenarios::MAX_WORK;

const USUAL_GAMES: u32 = 200;

#[derive(clap::Args)]
#[command(next_help_heading = "What the change touches")]
pub struct Trials {
    /// Scenario files to run on both versions, or folders of them
    #[arg(long, value_name = "PATH")]
    scenarios: Vec<PathBuf>,
    /// For how many cards to seek a board on which the versions differ [default: 20]
    #[arg(long, value_name = "N")]
    boards: Option<usize>,
    /// A deck list whose win rate to compare; give it once for each player
    #[arg(long, value_name = "FILE")]
    deck: Vec<PathBuf>,
    /// How many games the decks play on each version; with no --deck, the game's sample decks do [default: 200]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,
    /// How each deck is played, separated by commas [default: random]
    #[arg(long, value_delimiter = ',', value_name = "STRATEGY")]
    players: Vec<Player>,
    /// Compare only what everyone sees, and leave out drafts
    #[arg(long)]
    published: bool,
    /// With --markdown, show drafts too
    #[arg(long, requires = "markdown", conflicts_with = "published")]
    drafts: bool,
    /// Print Markdown, for a pull request. It leaves out drafts
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
}

impl Trials {
    /// `scenario_files` are run besides those that the flags name.
    pub fn diff(&self, snapshots: [&Snapshot; 2], game: Option<&str>, scenario_files: &[PathBuf]) -> Result<Diff> {
        let is_public = self.published || (self.markdown && !self.drafts);
        let caller = if is_public { Caller::anyone() } else { Caller::operator() };
        let mut paths = [scenario_files, &files::sort(&self.scenarios, Contents::Scenarios)?.scenarios].concat();
        paths.sort();
        paths.dedup();
        let mut scenarios = Vec::new();
        for path in &paths {
            let all = Scenario::read_all(&files::text(path)?).map_err(|cause| Error::of_file(path, cause))?;
            for (mut scenario, number) in all.into_iter().zip(1..) {
                scenario.name.get_or_insert_with(|| format!("{}, scenario {number}", path.display()));
                scenarios.push(scenario);
            }
        }
        let mut options = Options::default();
        options.max_work = MAX_WORK;
        let boards = self.boards.unwrap_or(USUAL_BOARDS);
        let trials = diff::Trials { boards, scenarios: &scenarios, options, has_time: &|| true };
        let mut diff = Diff::between(snapshots, &caller, game, &trials)?;
        if !self.deck.is_empty() || self.games.is_some() {
            diff.win_rates = match &diff.games[..] {
                [] => None,
                [only] => Some(self.win_rates(snapshots, &caller, &only.game)?),
                _ => return Err(Error::invalid("several games differ, so say with --game which the decks are for")),
            };
        }
        Ok(diff)
    }

    fn win_rates(&self, snapshots: [&Snapshot; 2], caller: &Caller, game: &str) -> Result<WinRates> {
        let lists = self.deck.iter().map(|path| files::text(path)).collect::<Result<Vec<_>>>()?;
        let play = |snapshot: &Snapshot| {
            let mut series = Series::new(snapshot.view(caller, game)?.clone(), &lists, &[], None, Options::default())?;
            seat(&mut series, &self.players, SEARCH_BUDGET);
            series.play(self.games.unwrap_or(USUAL_GAMES) as usize, || true)
        };
        let on =
            |version: &'static str| move |error| Error { message: format!("{version} the change: {error}"), ..error };
        Ok(WinRates::between([play(snapshots[0]).map_err(on("before"))?, play(snapshots[1]).map_err(on("after"))?]))
    }

    pub fn print(&self, diff: &Diff) {
        output::print_lines(diff.lines(if self.markdown { Style::Markdown } else { Style::Text }));
    }
}
