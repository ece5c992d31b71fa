//! The search player. It deals the cards that its seat cannot see again, and grows a tree of moves in each deal.

mod appraisal;
mod growth;
pub(super) mod playout;

use cardwright_lang::{Catalog, Finding};
use serde::Serialize;

use appraisal::{Appraiser, WIN};
use growth::{TIE, Tree};

use super::held::referee::{Referee, Step};
use super::held::{Match, Move};
use crate::game::Setup;
use crate::options::{Options, TraceLevel};
use crate::scenario::Scenario;

/// The work that a search player is usually given for each move.
pub const SEARCH_BUDGET: u64 = 40_000;
/// The work that one question about the best moves is usually given.
pub const BEST_MOVES_BUDGET: u64 = 4_000_000;
/// A lead of this much has the value 0.5.
const CLEAR_LEAD: f32 = 20.0;

/// A move, and how good it is for its player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RatedMove {
    pub player: String,
    pub r#move: Move,
    pub text: String,
    /// From -1, a loss in every deal that was tried, to 1, a win in each. Between them it is a guess at who is ahead,
    /// and no probability.
    pub value: f64,
    /// False if the budget did not reach it, so that its value takes no later move into account.
    pub searched: bool,
}

/// What the deals have shown of one step.
#[derive(Clone, Copy, Default)]
struct Tally {
    index: usize,
    /// The sums of its ratings, and of how far its values fell short of the best, with how many there were of each.
    ratings: (f32, u32),
    losses: (f32, u32),
    value: f32,
}

fn scaled(value: f32) -> f32 {
    if value.abs() >= WIN { value.signum() } else { value / (value.abs() + CLEAR_LEAD) }
}

/// The mover's steps, best first, and the work that it took. Those that are illegal are left out.
fn rank(referee: &Referee, steps: &[Step], budget: u64, seed: u64) -> Result<(Vec<Tally>, u64), Box<Finding>> {
    let Some(player) = referee.mover() else { return Ok((Vec::new(), 0)) };
    // More work goes partly to more deals, and partly to a larger tree in each.
    let deals = (budget / SEARCH_BUDGET).isqrt().max(1);
    let mut tallies: Vec<Tally> = (0..steps.len()).map(|index| Tally { index, ..Tally::default() }).collect();
    let (mut work, mut best_values, mut appraiser) = (0, 0.0, None);
    for deal in 0..deals {
        let (mut world, _) = referee.redealt(player, seed.wrapping_mul(deals).wrapping_add(deal).cast_signed())?;
        world.forget();
        let m = &mut world.game.machine;
        (m.trace.level, m.explains, m.chooser.waits_for) = (TraceLevel::Off, false, u8::MAX);
        let appraiser = appraiser.get_or_insert_with(|| Appraiser::new(m));
        let root = Tree::grow(&mut world, appraiser, steps, budget / deals);
        work += world.work() - referee.work();
        best_values += scaled(root.value);
        for child in &root.children {
            let Tally { ratings, losses, .. } = &mut tallies[child.index];
            *ratings = (ratings.0 + scaled(child.rating), ratings.1 + 1);
            if child.visits > 0 {
                // To pass keeps every card for later, so it wins a tie.
                let doubt = if child.step == Step::Pass || child.value.abs() >= WIN { 0.0 } else { TIE };
                *losses = (losses.0 + scaled(root.value) - scaled(child.value - doubt), losses.1 + 1);
            }
        }
    }
    tallies.retain(|tally| tally.ratings.1 > 0);
    let mean = |(sum, count): (f32, u32)| sum / count as f32;
    for tally in &mut tallies {
        tally.value =
            if tally.losses.1 > 0 { best_values / deals as f32 - mean(tally.losses) } else { mean(tally.ratings) };
    }
    // Of two that come to the same, the one that gains sooner.
    let key = |tally: &Tally| (tally.losses.1 > 0, (tally.value * 100_000.0).round(), mean(tally.ratings));
    tallies.sort_by(|a, b| key(b).partial_cmp(&key(a)).unwrap_or(std::cmp::Ordering::Equal));
    Ok((tallies, work))
}

impl Match<'_> {
    /// The moves of the player who is to move, best first, by a search that uses only what that player has seen.
    /// `budget` is in the units of [`Options::max_work`]. The same seed gives the same answer.
    ///
    /// # Errors
    /// As [`Match::redeal`].
    pub fn best_moves(&self, budget: u64, seed: u64) -> Result<Vec<RatedMove>, Box<Finding>> {
        let (referee, steps) = (&self.referee, self.steps());
        let (texts, player) = (self.move_texts(), self.to_move().map(|seat| self.players().swap_remove(seat)));
        let rated = |tally: Tally| RatedMove {
            player: player.clone().unwrap_or_default(),
            r#move: referee.written(&steps[tally.index]),
            text: texts[tally.index].clone(),
            value: (f64::from(tally.value.clamp(-1.0, 1.0)) * 1e4).round() / 1e4,
            searched: tally.losses.1 > 0,
        };
        Ok(rank(referee, steps, budget, seed)?.0.into_iter().map(rated).collect())
    }
}

/// [`Match::best_moves`] at the end of a scenario, with its seed. With a `player`, those who have priority first pass.
/// With none, it is for the first who can do more than pass.
///
/// # Errors
/// As [`Match::start`], or if the player is unknown or does not get to move.
pub fn best_moves(
    catalog: &Catalog,
    scenario: &Scenario,
    player: Option<&str>,
    budget: u64,
    options: Options,
) -> Result<Vec<RatedMove>, Box<Finding>> {
    let setup = Setup::new(catalog, scenario)?;
    let mut game = Match::unlisted(&setup, Options { trace: TraceLevel::Off, ..options })?;
    match game.player(player)? {
        Some(player) => game.pass_to(player)?,
        None => game.go_on()?,
    }
    game.best_moves(budget, scenario.seed.cast_unsigned())
}
