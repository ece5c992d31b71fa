//! Simple seeded players.

use cardwright_lang::ir::NoteId;

use super::search;
use crate::machine::play::actions::{self, Attempt, Candidate};
use crate::machine::play::candidates::Shortlist;
use crate::machine::play::{ArgumentsRead, Missing};
use crate::machine::{Chooser, Flow, Halt, Machine, eval};
use crate::state::{Context, Dice, ObjectId};

/// A random player passes one time in this many.
const PASSES_ONE_IN: usize = 16;
/// How many abilities of one card a player activates in a phase, since a free one is always there to pick.
const MOST_ACTIVATIONS: usize = 4;
/// How many ways to take each action a greedy player compares.
const WAYS_COMPARED: usize = 4;

/// How a player picks actions. The two simple ones answer decisions at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    #[default]
    Random,
    /// Looks one action ahead, and takes the one that leaves it best placed by the game's `score`.
    Greedy,
    /// Searches a tree of moves, answers included, and sees only what its seat may see. `budget` is its work for each
    /// move, usually [`SEARCH_BUDGET`](crate::SEARCH_BUDGET).
    Search { budget: u64 },
}

/// Takes an action for good. With [`Halt::Rejected`] or [`Halt::NeedsArguments`] the game is as it was.
pub(super) trait Table<'a> {
    fn take(&mut self, m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow;
}

pub(super) struct Players<'a> {
    dice: Dice,
    shortlist: Shortlist<'a>,
    /// Those still to try for the candidate in hand.
    aims: Vec<search::Aim>,
    /// The holder of each ability that has been activated in this phase.
    activated: Vec<ObjectId>,
}

impl<'a> Players<'a> {
    pub fn new(seed: u64) -> Self {
        let (aims, activated) = Default::default();
        Self { dice: Dice::new(seed, Dice::PLAYERS), shortlist: Shortlist::without_sources(), aims, activated }
    }

    pub fn begin_phase(&mut self) {
        self.activated.clear();
    }

    /// Notes an action that was taken.
    fn note(&mut self, candidate: Candidate<'a>) {
        if candidate.rule.numbers_abilities {
            self.activated.extend(candidate.object);
        }
    }

    /// False if the player passes.
    pub fn act(
        &mut self,
        m: &mut Machine<'a>,
        table: &mut impl Table<'a>,
        player: ObjectId,
        strategy: Strategy,
    ) -> Flow<bool> {
        if strategy == Strategy::Random && self.dice.roll(PASSES_ONE_IN) == 0 {
            return Ok(false);
        }
        self.shortlist.fill(m, player)?;
        if self.activated.len() >= MOST_ACTIVATIONS {
            let uses = |object| self.activated.iter().filter(|&&holder| Some(holder) == object).count();
            self.shortlist.retain(|own| !own.rule.numbers_abilities || uses(own.object) < MOST_ACTIVATIONS);
        }
        match strategy {
            Strategy::Random => self.act_at_random(m, table),
            // A playout asks a seat that searches in another way.
            Strategy::Greedy | Strategy::Search { .. } => self.act_greedily(m, table, m.state.decider(player)),
        }
    }

    fn next_candidate(&mut self, m: &mut Machine<'a>) -> Flow<Option<Candidate<'a>>> {
        self.shortlist.next(m, |count| self.dice.roll(count))
    }

    fn act_at_random(&mut self, m: &mut Machine<'a>, table: &mut impl Table<'a>) -> Flow<bool> {
        while let Some(candidate) = self.next_candidate(m)? {
            if self.take_some_way(m, table, candidate)? {
                self.note(candidate);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Most actions need nothing but their aim, and are simply taken. The others are tried first, to learn what.
    fn take_some_way(
        &mut self,
        m: &mut Machine<'a>,
        table: &mut impl Table<'a>,
        candidate: Candidate<'a>,
    ) -> Flow<bool> {
        search::list_aims(m, candidate, &mut self.aims)?;
        if self.aims.is_empty() {
            return Ok(false);
        }
        let mut attempt = self.shortlist.attempt(candidate, Missing::Halts);
        while !self.aims.is_empty() {
            (attempt.target, attempt.position) = self.aims.swap_remove(self.dice.roll(self.aims.len()));
            let read = match table.take(m, &attempt) {
                Err(Halt::Rejected) => m.arguments_read,
                Err(Halt::NeedsArguments) => match self.some_way(m, &attempt, Missing::AsksAndHalts)? {
                    (Some(way), _) => return was_taken(table.take(m, &way)),
                    (None, read) => read,
                },
                outcome => return outcome.map(|()| true),
            };
            if !read.position && !read.target {
                break;
            }
        }
        Ok(false)
    }

    /// The attempt with random targets, modes and X, if that is legal; and what of it was looked at.
    fn some_way(
        &mut self,
        m: &mut Machine<'a>,
        attempt: &Attempt<'a>,
        missing: Missing,
    ) -> Flow<(Option<Attempt<'a>>, ArgumentsRead)> {
        let mut attempt = Attempt { missing, ..attempt.clone() };
        let probe = search::probe(m, &attempt, Chooser::random(self.dice.roll(1 << 31) as u64))?;
        if !probe.is_legal {
            return Ok((None, probe.read));
        }
        attempt.position = attempt.position.filter(|_| probe.read.position);
        if probe.read.x {
            attempt.missing = Missing::Asks;
            attempt.x = self.dice.roll(search::highest_x(m, &attempt)? as usize + 1) as i32;
        }
        Ok((Some(search::completed(&attempt, &probe.asked)), probe.read))
    }

    fn act_greedily(&mut self, m: &mut Machine<'a>, table: &mut impl Table<'a>, player: ObjectId) -> Flow<bool> {
        // Each action is judged once the stack has resolved, and so is doing nothing.
        let now = m.trial(m.chooser.imitation(), |m| {
            if !m.state.agenda().stack.is_empty() {
                actions::close(m, false, None).ok();
            }
            advantage(m, player)
        })?;
        let mut best: Option<(i64, Attempt)> = None;
        while let Some(candidate) = self.next_candidate(m)? {
            for way in self.some_ways(m, candidate)? {
                let score = m.trial(m.chooser.imitation(), |m| match actions::complete(m, &way) {
                    Err(Halt::Rejected) => None,
                    _ => Some(advantage(m, player).unwrap_or(i64::MIN)),
                });
                m.spend(8)?;
                // An action that gains nothing yet, such as declaring an attacker, is still worth taking.
                if let Some(score) =
                    score.filter(|&score| best.as_ref().map_or(score >= now, |(best, _)| score > *best))
                {
                    best = Some((score, way));
                }
            }
        }
        let Some((_, way)) = best else { return Ok(false) };
        self.note(way.candidate);
        was_taken(table.take(m, &way))
    }

    fn some_ways(&mut self, m: &mut Machine<'a>, candidate: Candidate<'a>) -> Flow<Vec<Attempt<'a>>> {
        let (mut aims, mut attempt, mut ways) =
            (search::aims(m, candidate)?, candidate.bare(Missing::Asks), Vec::new());
        while !aims.is_empty() && ways.len() < WAYS_COMPARED {
            (attempt.target, attempt.position) = aims.swap_remove(self.dice.roll(aims.len()));
            let (way, read) = self.some_way(m, &attempt, Missing::Asks)?;
            let others_differ = read.position || read.target || (way.is_some() && attempt.target.is_some());
            ways.extend(way);
            if !others_differ {
                break;
            }
        }
        Ok(ways)
    }
}

pub(super) fn was_taken(outcome: Flow) -> Flow<bool> {
    if outcome == Err(Halt::Rejected) { Ok(false) } else { outcome.map(|()| true) }
}

/// A player's score less everyone else's. With no `score` in the game, it counts stats in play and lasting resources.
pub(super) fn advantage(m: &mut Machine, player: ObjectId) -> Flow<i64> {
    const LOSS: i64 = 1 << 40;
    let mut total = 0;
    for seat in m.state.seats() {
        let score: i64 = match &m.procedures.score {
            _ if m.state.has_lost(seat) => -LOSS,
            Some(score) => eval::number(m, score, &Context::of(seat, seat, None).scope())?.into(),
            None => material(m, seat),
        };
        total += if seat == player { score } else { -score };
    }
    Ok(total)
}

fn material(m: &Machine, seat: ObjectId) -> i64 {
    let objects = m.state.in_zones(m.rules.in_play).map(|id| &m.state[id]).filter(|object| object.controller == seat);
    let worth = objects.map(|object| {
        let stats = object.traits().stats.iter().zip(&m.rules.stats).filter(|(_, rule)| !rule.hidden);
        1 + stats.map(|(&value, _)| i64::from(value)).sum::<i64>() - i64::from(object.damage)
    });
    let resources = m.rules.resources().iter().zip((0..).map(NoteId::new));
    let lasting = resources.filter(|(rule, _)| rule.resource.is_some_and(|start| start > 0));
    worth.sum::<i64>() + lasting.map(|(_, note)| i64::from(m.state[seat].note(note).number())).sum::<i64>()
}
