//! Looking for moves after which the player has no less than before them. Short, varied lines of play come first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use cardwright_engine::{Action, Advance, Game, LegalAction, Scenario, Setup, State};
use cardwright_lang::policies::TriggerTiming;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::Combo;
use crate::goods::{COPY, TIME};
use crate::holdings::Holdings;
use crate::moves::{Move, Outcome, Part, Pick, Player, WORK_PER_LOOK};
use crate::proof::{self, Line, Verdict};
use crate::table::{Piece, Table, options};

/// How far down the queue each thing puts a line of play.
const PER_MOVE: usize = 3;
/// For a move that neither gives nor takes anything that the next could use.
const PER_IDLE_MOVE: usize = 7;
/// For any other move while one of the group's cards has yet to be played.
const PER_CARD_LEFT_OUT: usize = 2;
const PER_REPEAT: usize = 3;
const PER_LATER_CHOICE: usize = 1;
const PER_CHOICE_ASIDE: usize = 2;
const PER_BOARD_CARD: usize = 6;
const PER_CARD_IN_HAND: usize = 1;
const MOST_MOVES: usize = 12;
const MOST_AIMS: usize = 16;
/// A move that takes this much work may have gone round a loop by itself, until a deck or an opponent gave out.
const SUSPICIOUS_WORK: u64 = 8_000;

pub(crate) struct Searched {
    pub combo: Option<Combo>,
    /// Nothing was left to try.
    pub is_exhausted: bool,
    pub work: u64,
}

struct Position<'g> {
    game: Game<'g>,
    state: State,
    holdings: Holdings,
    start: usize,
    /// The position before, and the move from there.
    reached: Option<(usize, Move)>,
    /// The same for the same moves in any order.
    moves: u64,
}

enum Task {
    ListMoves,
    Make(Box<Move>),
}

struct Search<'t, 'g> {
    player: Player<'t>,
    starts: &'t [(usize, Scenario)],
    positions: Vec<Position<'g>>,
    seen: FxHashSet<(usize, u64, u64)>,
    /// The loops that were found to gain nothing, by their moves.
    idle: FxHashSet<u64>,
    queue: BinaryHeap<Reverse<(usize, usize)>>,
    tasks: Vec<Option<(usize, Task)>>,
}

pub(crate) fn run<'t>(
    table: &'t Table<'t>,
    group: &'t [&'t Piece<'t>],
    work: u64,
    go_on: &impl Fn() -> bool,
) -> Searched {
    let starts = table.starts(group);
    let setups: Vec<Option<Setup<'_>>> =
        starts.iter().map(|(_, start)| Setup::new(table.catalog, start).ok()).collect();
    let (positions, seen, idle, queue, tasks) = Default::default();
    let mut search = Search { player: Player::new(table, group), starts: &starts, positions, seen, idle, queue, tasks };
    for (start, setup) in setups.iter().enumerate() {
        search.player.work += 3 * WORK_PER_LOOK;
        // A card that makes a choice as it enters cannot start in play, and is played from hand in another start.
        if let Some(game) = setup.as_ref().and_then(|setup| Game::start(setup, options()).ok()) {
            search.reach(game, start, None, starts[start].0 * PER_CARD_IN_HAND);
        }
    }
    let mut combo = None;
    while combo.is_none() && search.player.work < work && go_on() {
        cardwright_interrupt::point();
        let Some(Reverse((rank, task))) = search.queue.pop() else { break };
        match search.tasks[task].take() {
            Some((at, Task::Make(next))) => combo = search.make(at, *next, rank),
            Some((at, Task::ListMoves)) => search.list_moves(at, rank),
            None => {}
        }
    }
    Searched { combo, is_exhausted: search.queue.is_empty(), work: search.player.work }
}

/// The same for two uses of one ability.
fn ability(made: &Move) -> u64 {
    let act = made.action.as_act().map(|act| (act.name, act.ability));
    FxBuildHasher.hash_one((act, made.object.as_ref().map(|part| &part.0.kind), std::mem::discriminant(&made.action)))
}

fn digest(made: &Move) -> u64 {
    let act = made.action.as_act().map(|act| (act.x, act.modes, act.hold));
    let targets: Vec<_> = made.target.iter().chain(&made.targets).map(|part| &part.0.kind).collect();
    let picks: Vec<_> = made.picks.iter().map(|(_, pick)| pick.outline()).collect();
    let digest = FxBuildHasher.hash_one((ability(made), act, targets, picks));
    // This hasher is nearly linear, so plain sums of its results would collide.
    digest.wrapping_mul(digest.rotate_left(29) | 1)
}

impl<'g> Search<'_, 'g> {
    fn push(&mut self, rank: usize, at: usize, task: Task) {
        self.queue.push(Reverse((rank, self.tasks.len())));
        self.tasks.push(Some((at, task)));
    }

    /// The position's place, unless it has been reached before.
    fn reach(
        &mut self,
        mut game: Game<'g>,
        start: usize,
        reached: Option<(usize, Move)>,
        rank: usize,
    ) -> Option<usize> {
        let (table, mut state) = (self.player.table, self.player.look(&mut game));
        if reached.is_none() {
            self.player.sit_down(&state);
        }
        let holdings = Holdings::of(table, &state);
        // Most of a state is its decks, in which no move is made.
        state.objects.retain(|object| !object.ceased && !table.is_deck(&object.zone));
        state.objects.shrink_to_fit();
        let moves = reached.as_ref().map_or(0, |(from, made)| self.positions[*from].moves.wrapping_add(digest(made)));
        if state.active_player != self.player.table.player() || !self.seen.insert((start, moves, holdings.digest())) {
            return None;
        }
        let step = match reached.as_ref().map(|(from, _)| holdings.trade_since(&self.positions[*from].holdings)) {
            None => 0,
            Some((false, false)) => PER_IDLE_MOVE,
            Some(_) => PER_MOVE,
        };
        self.positions.push(Position { game, state, holdings, start, reached, moves });
        self.push(rank + step, self.positions.len() - 1, Task::ListMoves);
        Some(self.positions.len() - 1)
    }

    /// Each move that led to a position, with the position that it was made in, in the order played.
    fn path(&self, at: usize) -> Vec<(usize, &Move)> {
        let before = |at: usize| self.positions[at].reached.as_ref().map(|(from, made)| (*from, made));
        let mut path: Vec<_> = std::iter::successors(before(at), |(from, _)| before(*from)).collect();
        path.reverse();
        path
    }

    fn make(&mut self, from: usize, mut next: Move, rank: usize) -> Option<Combo> {
        let game = loop {
            let Position { game, state, .. } = &self.positions[from];
            match self.player.make(game, state, &next) {
                Outcome::Refused => return None,
                Outcome::Endless(_) => break None,
                Outcome::Done(game, _) => break Some(*game),
                Outcome::Asks(prompt, picks) => {
                    for (nth, pick) in picks.iter().enumerate().skip(1) {
                        let mut other = next.clone();
                        other.picks.push((prompt.clone(), pick.clone()));
                        self.push(rank + doubt(&self.player, pick, nth), from, Task::Make(Box::new(other)));
                    }
                    next.picks.push((prompt, picks.into_iter().next()?));
                }
            }
        };
        let start = self.positions[from].start;
        let passes_time = next.action.as_act().is_none();
        if game.as_ref().is_none_or(|game| game.is_over() || (self.player.last_work > SUSPICIOUS_WORK && !passes_time))
        {
            let moves = self.path(from).into_iter().map(|(_, made)| made).chain([&next]).cloned().collect();
            let line = Line { start: self.starts[start].1.clone(), moves, round: 0 };
            if let Verdict::Loops(combo) = proof::judge(&mut self.player, line) {
                return Some(*combo);
            }
        }
        let at = self.reach(game.filter(|game| !game.is_over())?, start, Some((from, next)), rank)?;
        self.close_loop(at)
    }

    fn close_loop(&mut self, at: usize) -> Option<Combo> {
        let (path, now) = (self.path(at), &self.positions[at]);
        let earlier =
            path.iter().rev().zip(1..).filter(|((from, _), _)| now.holdings.may_cover(&self.positions[*from].holdings));
        let round = |(&(from, _), round): (&(usize, &Move), usize)| {
            let before = &self.positions[from];
            (now.moves.wrapping_sub(before.moves), round, now.holdings.digest() == before.holdings.digest())
        };
        let rounds: Vec<(u64, usize, bool)> = earlier.map(round).collect();
        rounds.first()?;
        let (start, moves): (_, Vec<Move>) =
            (&self.starts[now.start].1, path.into_iter().map(|(_, made)| made.clone()).collect());
        for (digest, round, is_back) in rounds {
            if !self.idle.contains(&digest) {
                match proof::judge(&mut self.player, Line { start: start.clone(), moves: moves.clone(), round }) {
                    Verdict::Loops(combo) => return Some(*combo),
                    Verdict::GainsNothing => drop(self.idle.insert(digest)),
                    Verdict::Ends => continue,
                }
            }
            if is_back {
                // Whatever can follow this round can follow without it.
                self.tasks.last_mut()?.take();
                break;
            }
        }
        None
    }

    fn list_moves(&mut self, at: usize, rank: usize) {
        let path = self.path(at);
        let used: Vec<u64> = path.iter().map(|(_, made)| ability(made)).collect();
        let held =
            self.starts[self.positions[at].start].1.state.objects.iter().filter(|it| it.zone == self.player.table.hand);
        let is_by = |made: &Move, id: &str| made.object.as_ref().is_some_and(|part| part.1 == id);
        let left_out: Vec<&str> =
            held.filter_map(|it| it.id.as_deref()).filter(|id| !path.iter().any(|(_, made)| is_by(made, id))).collect();
        if used.len() == MOST_MOVES {
            return;
        }
        let (player, Position { game, state, .. }) = (&mut self.player, &mut self.positions[at]);
        let legal = game.first_players_actions(|id| !player.part(state, id).0.kind.is_empty());
        player.work += WORK_PER_LOOK + game.work();
        let gives = |goods| player.group.iter().any(|piece| piece.facts.gives(goods));
        let has_priority = player.table.rules.policies.triggers == TriggerTiming::Stacked;
        let mut moves: Vec<(usize, Move)> = Vec::new();
        // Where players pass through steps to attack, attacks repeat only with further steps or turns.
        for legal in legal.iter().filter(|legal| legal.aims.is_empty() || !has_priority || gives(TIME)) {
            for (doubt, next) in ways(player, state, legal) {
                let is_new = !moves.iter().any(|(_, known)| next.has_same_roles(known));
                moves.extend(is_new.then_some((doubt, next)));
            }
        }
        if has_priority && gives(COPY) {
            let held = moves.iter().filter_map(|(doubt, made)| Some((doubt + PER_LATER_CHOICE, made.held()?)));
            moves.extend(held.collect::<Vec<_>>());
            moves.extend((!state.stack.is_empty()).then(|| (0, Move::passing(Action::Resolve(Default::default())))));
        }
        if gives(TIME) {
            let phases = &player.table.rules.phases;
            let later =
                phases[..phases.len() - 1].iter().skip(player.table.rules.main_phase.index() + 1).map(|phase| {
                    let mut advance = Advance::default();
                    advance.phase = Some(phase.clone());
                    (PER_MOVE, Action::Advance(advance))
                });
            moves.extend(
                later.chain([(0, Action::EndTurn(Default::default()))]).map(|(doubt, it)| (doubt, Move::passing(it))),
            );
        }
        for (doubt, next) in moves {
            let repeats = used.iter().filter(|&&known| known == ability(&next)).count();
            let rank = rank + doubt + repeats * PER_REPEAT;
            // Playing the cards in hand is no progress to be paid for, but only the way to the start.
            let is_opening = left_out.iter().any(|id| is_by(&next, id));
            let rank =
                if is_opening { rank.saturating_sub(PER_MOVE - 1) } else { rank + left_out.len() * PER_CARD_LEFT_OUT };
            self.push(rank, at, Task::Make(Box::new(next)));
        }
    }
}

/// How unlikely the `nth` answer is. A loop's cards mostly do what they may, and to each other.
fn doubt(player: &Player<'_>, pick: &Pick, nth: usize) -> usize {
    let is_aside = match pick {
        Pick::Objects(parts) => parts.iter().all(|part| is_of_the_board(player, part)),
        other => matches!(other, Pick::Accept(false) | Pick::Lowest),
    };
    nth * PER_LATER_CHOICE + if is_aside && nth > 0 { PER_CHOICE_ASIDE } else { 0 }
}

fn is_of_the_board(player: &Player<'_>, Part(role, _): &Part) -> bool {
    role.is_plain() && !player.group.iter().any(|piece| role.kind == piece.card.key)
}

/// The ways to take an action that are worth trying, each with how unlikely it is.
fn ways(player: &Player<'_>, state: &State, legal: &LegalAction) -> Vec<(usize, Move)> {
    let object = legal.object.as_ref().map(|id| player.part(state, id));
    let first = if object.as_ref().is_some_and(|it| is_of_the_board(player, it)) { PER_BOARD_CARD } else { 0 };
    let mut ways = vec![(first, Move { object, ..Move::passing(legal.action.clone()) })];
    let mut branch = |count: usize, choose: &dyn Fn(&mut Move, usize) -> usize| {
        let with = |(doubt, way): &(usize, Move), nth: usize| {
            let mut way = way.clone();
            (doubt + choose(&mut way, nth), way)
        };
        ways = ways.iter().flat_map(|way| (0..count).map(move |nth| with(way, nth))).collect();
        ways.sort_by_key(|(doubt, _)| *doubt);
        ways.truncate(MOST_AIMS);
    };
    if !legal.aims.is_empty() {
        let aims = player.choices(state, &legal.aims, (1, 1), false);
        branch(aims.len(), &|way, nth| {
            way.target = aims[nth].first().cloned();
            nth * PER_LATER_CHOICE
        });
    }
    for target in &legal.targets {
        let choices = player.choices(state, &target.objects, (target.min, target.max), false);
        branch(choices.len(), &|way, nth| {
            way.targets.extend(choices[nth].iter().cloned());
            doubt(player, &Pick::Objects(choices[nth].clone()), nth)
        });
    }
    if let Some((most, act)) = legal.max_x.zip(legal.action.as_act()) {
        let xs: Vec<i32> = [1, 0, 2, 4].into_iter().filter(|&x| x <= most).collect();
        branch(xs.len(), &|way, nth| {
            let mut act = act.clone();
            act.x = Some(xs[nth]);
            way.action = act.into();
            nth * PER_LATER_CHOICE
        });
    }
    ways
}
