//! `cardwright playout`

use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use cardwright_app::play::{CardFigures, Ending, Figures, Series, Share};
use cardwright_engine::{Options, SEARCH_BUDGET, Strategy};
use indicatif::ProgressBar;

use super::database::OneGame;
use super::files;
use super::odds::percent;
use super::{exit_code, output};

const CARDS_SHOWN: usize = 15;
/// Far above what a long greedy game takes; it is there to stop an endless loop.
const WORK_PER_GAME: u64 = 500_000_000;
const MOVES_PER_GAME: u64 = 5_000;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Player {
    Random,
    Greedy,
    Search,
}

/// `budget` is what a `search` player spends on each move.
pub fn seat(series: &mut Series, players: &[Player], budget: u64) {
    let strategy = |player: &Player| match player {
        Player::Random => Strategy::Random,
        Player::Greedy => Strategy::Greedy,
        Player::Search => Strategy::Search { budget },
    };
    series.strategies = players.iter().map(strategy).collect();
    series.options.max_work = WORK_PER_GAME.max(budget.saturating_mul(MOVES_PER_GAME));
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: OneGame,
    /// How many games to play; the decks take turns to go first
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The format whose rules are played by, such as `commander`; by default, the one that the lists are laid out for
    #[arg(long, value_name = "NAME")]
    format: Option<String>,
    /// In files of several decks, the id or name of each player's; give it once for each. One file may hold them all
    #[arg(long, value_name = "ID")]
    deck: Vec<String>,
    /// How each deck is played, separated by commas; one stands for all
    #[arg(long, value_delimiter = ',', default_value = "random", value_name = "STRATEGY")]
    players: Vec<Player>,
    /// How much work a `search` player spends on each move
    #[arg(long, default_value_t = SEARCH_BUDGET, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    budget: u64,
    /// The first game's seed; the next game has the next
    #[arg(long, default_value_t = 0, value_name = "N", allow_negative_numbers = true)]
    seed: i64,
    /// Give up a game after this turn
    #[arg(long, default_value_t = 200, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=100_000))]
    last_turn: i32,
    /// Write the first game to this file, as a scenario that replays it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the figures, and each game's ending, as JSON
    #[arg(long)]
    json: bool,
    /// A deck list for each player; with none, each game gets random decks
    #[arg(value_name = "DECK")]
    decks: Vec<PathBuf>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let view = args.game.view().await?;
    let lists = args.decks.iter().map(|path| files::text(path)).collect::<Result<Vec<_>>>()?;
    let mut series = Series::new(view, &lists, &args.deck, args.format.as_deref(), Options::default())?;
    (series.seed, series.last_turn) = (args.seed, args.last_turn);
    seat(&mut series, &args.players, args.budget);
    if let Some(path) = &args.save {
        let text = serde_json::json!(series.game(args.seed)?.scenario).to_string() + "\n";
        std::fs::write(path, text).map_err(|cause| Error::of_file(path, cause))?;
    }
    let bar = ProgressBar::new(args.games.into());
    let figures = series.play(args.games as usize, || {
        bar.inc(1);
        true
    })?;
    bar.finish_and_clear();
    if args.json {
        output::print_json(&figures)
    } else {
        output::print_lines(lines(&figures))
    }
    Ok(exit_code(figures.endings.iter().all(|ending| ending.fault.is_none())))
}

fn share(Share { rate, low, high, .. }: &Share) -> String {
    format!("{} ({} to {})", percent(*rate), percent(*low), percent(*high))
}

fn lines(figures: &Figures) -> Vec<String> {
    let Figures { games, draws, unfinished, mean_turns, shortest, longest, .. } = figures;
    let mut lines = vec![format!(
        "{}: {draws} drawn, {unfinished} unfinished; {shortest} to {longest} turns, {mean_turns:.1} on average",
        output::counted(*games, "game")
    )];
    for (deck, wins) in figures.wins.iter().enumerate() {
        lines.push(format!("deck {} won {}, {}", deck + 1, wins.count, share(wins)));
        let mut cards: Vec<&CardFigures> = figures.cards.iter().filter(|card| card.deck == deck).collect();
        cards.sort_by(|a, b| b.wins.low.total_cmp(&a.wins.low));
        lines.extend(cards.iter().take(CARDS_SHOWN).map(|card| {
            format!("  {}: used in {}, and won {} of them", card.name, card.games_used, share(&card.wins))
        }));
        lines.extend(
            (cards.len() > CARDS_SHOWN).then(|| format!("  and {} more cards, with --json", cards.len() - CARDS_SHOWN)),
        );
    }
    if !figures.unplayable.is_empty() {
        lines.push(format!("not run in full, which skews the figures: {}", figures.unplayable.join(", ")));
    }
    lines.extend(figures.warnings.iter().map(|warning| format!("warning: {warning}")));
    let trouble = |Ending { seed, fault, limit, .. }: &Ending| {
        fault
            .as_ref()
            .map(|fault| format!("FAULT with seed {seed}: {fault}"))
            .or_else(|| Some(format!("seed {seed}: {}", limit.as_ref()?)))
    };
    lines.extend(figures.endings.iter().filter_map(trouble));
    lines
}
