//! Playing a line round after round, to see that it really goes on.

use std::collections::BTreeMap;

use cardwright_engine::{Game, Options, Scenario, Setup, Simulation, State, Status, TraceKind, simulate_with};

use crate::Combo;
use crate::holdings::Holdings;
use crate::moves::{Made, Move, Outcome, Player, WORK_PER_LOOK};
use crate::table::options;

const ROUNDS: usize = 12;
/// Damage is not counted as a loss, since it may never matter. If it does, this many rounds show it.
const ROUNDS_WITH_DAMAGE: usize = 40;
/// Enough, if a deck or an opponent then gives out.
const FEWEST_ROUNDS: usize = 4;
const ROUNDS_SHOWN: usize = 3;
/// An ability that has led to itself so many times over is looping.
const FEWEST_ECHOES: usize = 8;
const WORK_PER_REPLAY: u64 = 300_000;
const TRIES_TO_STOP: u64 = 8;
const DEEDS: [(TraceKind, &str); 3] =
    [(TraceKind::Die, "deaths"), (TraceKind::Play, "cards played"), (TraceKind::Move, "cards that change zones")];

/// Moves from a start. The last `round` of them repeat; with none, the last move sets off a loop that runs by itself.
#[derive(Clone)]
pub(crate) struct Line {
    pub start: Scenario,
    pub moves: Vec<Move>,
    pub round: usize,
}

pub(crate) enum Verdict {
    Loops(Box<Combo>),
    GainsNothing,
    Ends,
}

struct Proof {
    scenario: Scenario,
    gains: Vec<String>,
    /// The most mana that the player is ever short of what they began with.
    outlay: i64,
    drawn_from: Vec<String>,
}

/// A loop comes with only the cards that it cannot do without.
pub(crate) fn judge(player: &mut Player<'_>, mut line: Line) -> Verdict {
    let mut proof = match prove(player, &line) {
        None => return Verdict::Ends,
        Some(proof) if proof.gains.is_empty() => return Verdict::GainsNothing,
        Some(proof) => proof,
    };
    let table = player.table;
    let key = |card: &str| table.catalog.find(card).map(|card| card.key.clone()).unwrap_or_default();
    let (mut cards, mut needs) = (Vec::new(), Vec::new());
    for at in (0..line.start.state.objects.len()).rev() {
        let mut without = line.clone();
        let object = without.start.state.objects.remove(at);
        let is_piece = at >= table.board.state.objects.len();
        if table.is_deck(&object.zone) || table.is_supply(&key(&object.card)) {
            continue;
        }
        if let Some(smaller) = prove(player, &without).filter(|smaller| !smaller.gains.is_empty()) {
            (line, proof) = (without, smaller);
            continue;
        }
        let name = table.catalog.find(&object.card).map_or(object.card.clone(), |card| card.name.clone());
        let zone = if table.is_in_play(&object.zone) { "play" } else { &object.zone };
        let whose = if object.owner == table.player() { "" } else { "an opponent's " };
        needs.push(match object.copies {
            _ if is_piece => format!("{name} in {zone}"),
            Some(copies @ 2..) => format!("up to {copies} {whose}cards such as {name} in {zone}"),
            _ => format!("{}card such as {name} in {zone}", if whose.is_empty() { "a " } else { whose }),
        });
        cards.extend(is_piece.then_some(object.card));
    }
    if cards.is_empty() {
        return Verdict::GainsNothing;
    }
    cards.reverse();
    needs[..cards.len()].reverse();
    needs.extend((proof.outlay > 0).then(|| format!("{} mana to start", proof.outlay)));
    needs.extend(proof.drawn_from.iter().map(|zone| format!("cards in {zone}, which it uses up")));
    Verdict::Loops(Box::new(Combo { cards, gains: proof.gains, needs, scenario: proof.scenario }))
}

/// A line being played.
struct Run<'p, 't, 'g> {
    player: &'p mut Player<'t>,
    game: Game<'g>,
    state: State,
    made: Vec<Made>,
    least_mana: i64,
}

impl Run<'_, '_, '_> {
    /// Whether it came to an end. `None` if it cannot be made.
    fn make(&mut self, next: &Move) -> Option<bool> {
        let mut next = next.clone();
        loop {
            match self.player.make(&self.game, &self.state, &next) {
                Outcome::Refused => return None,
                // A later round may ask what the first had no need to, as when there are now two tokens to choose from.
                Outcome::Asks(prompt, picks) => next.picks.push((prompt, picks.into_iter().next()?)),
                Outcome::Endless(made) => {
                    self.made.push(made);
                    return Some(false);
                }
                Outcome::Done(game, made) => {
                    self.game = *game;
                    self.state = self.player.look(&mut self.game);
                    self.made.push(made);
                    self.least_mana = self.least_mana.min(self.holdings().mana());
                    return Some(!self.game.is_over());
                }
            }
        }
    }

    fn holdings(&self) -> Holdings {
        Holdings::of(self.player.table, &self.state)
    }
}

fn prove(searcher: &mut Player<'_>, line: &Line) -> Option<Proof> {
    let mut player = Player::new(searcher.table, searcher.group);
    let proof = play(&mut player, line);
    searcher.work += player.work + 3 * WORK_PER_LOOK;
    proof
}

fn play(player: &mut Player<'_>, line: &Line) -> Option<Proof> {
    let table = player.table;
    let setup = Setup::new(table.catalog, &line.start).ok()?;
    let mut game = Game::start(&setup, options()).ok()?;
    let state = player.look(&mut game);
    player.sit_down(&state);
    let mana = Holdings::of(table, &state).mana();
    let mut run = Run { player, game, state, made: Vec::new(), least_mana: mana };
    let (opening, round) = line.moves.split_at(line.moves.len() - line.round.max(1));
    opening.iter().try_for_each(|next| run.make(next)?.then_some(()))?;
    if line.round == 0 {
        run.make(&round[0])?;
        return prove_echo(run.player, scenario(&line.start, &run.made), mana - run.least_mana);
    }
    let shown = |run: &Run, rounds: usize| scenario(&line.start, &run.made[..opening.len() + rounds * round.len()]);
    let mut rounds = vec![run.holdings()];
    let mut deeds = None;
    loop {
        let goes_on =
            round.iter().try_fold(true, |goes_on, next| if goes_on { run.make(next) } else { Some(false) })?;
        if !goes_on || run.state.active_player != table.player() {
            // It has grown past the engine's limits, or ended the game.
            (!goes_on && !run.state.players[0].lost).then_some(())?;
            break;
        }
        rounds.push(run.holdings());
        let (done, [.., before, now]) = (rounds.len() - 1, &rounds[..]) else { return None };
        if done == 2 && now.gains(table, before).is_empty() {
            let scenario = shown(&run, 2);
            if deeds.insert(deeds_of(run.player, &scenario, round.len())?).is_empty() {
                return Some(Proof { scenario, gains: Vec::new(), outlay: 0, drawn_from: Vec::new() });
            }
        }
        let wanted = if now.is_more_damaged_than(before) { ROUNDS_WITH_DAMAGE } else { ROUNDS };
        if done >= wanted || now.is_running_out(table, before) {
            break;
        }
        (done < FEWEST_ROUNDS || now.may_cover(&rounds[done / 2])).then_some(())?;
    }
    let (earlier, last) = (&rounds[rounds.len() / 2], rounds.last()?);
    (rounds.len() > FEWEST_ROUNDS && last.covers(earlier)).then_some(())?;
    let scenario = shown(&run, ROUNDS_SHOWN);
    let deeds = deeds.or_else(|| deeds_of(run.player, &scenario, round.len()))?;
    let gains = with_deeds(last.gains(table, earlier), deeds);
    Some(Proof { scenario, gains, outlay: mana - run.least_mana, drawn_from: last.drawn_from(earlier) })
}

fn scenario(start: &Scenario, made: &[Made]) -> Scenario {
    let mut scenario = start.clone();
    scenario.actions = made.iter().map(|made| made.action.clone()).collect();
    scenario.choices = made.iter().flat_map(|made| made.answers.clone()).collect();
    scenario
}

fn replay(player: &mut Player<'_>, scenario: &Scenario, change: impl FnOnce(&mut Options)) -> Option<Simulation> {
    let mut options = Options::default();
    options.max_work = WORK_PER_REPLAY;
    change(&mut options);
    let result = simulate_with(player.table.catalog, scenario, options).ok()?;
    player.work += 4 * WORK_PER_LOOK + result.work + 20 * result.trace.len() as u64;
    Some(result)
}

/// What happens in the scenario's last `actions` that other cards could feed on, though nothing is left of it.
fn deeds_of(player: &mut Player<'_>, scenario: &Scenario, actions: usize) -> Option<Vec<TraceKind>> {
    let result = replay(player, scenario, |_| {}).filter(|result| result.status == Status::Completed)?;
    let first = result.trace.iter().rev().filter(|entry| entry.kind == TraceKind::Action).nth(actions - 1)?;
    let kinds = result.trace[first.index..].iter().map(|entry| entry.kind);
    Some(kinds.filter(|kind| DEEDS.iter().any(|(deed, _)| deed == kind)).collect())
}

fn with_deeds(mut gains: Vec<String>, deeds: Vec<TraceKind>) -> Vec<String> {
    for (kind, words) in DEEDS {
        // Most other gains move cards too.
        if deeds.contains(&kind) && (kind != TraceKind::Move || gains.is_empty()) {
            gains.push(words.to_owned());
        }
    }
    gains
}

/// Proves that the scenario's last action sets off an ability which keeps causing itself, and uses nothing up.
fn prove_echo(player: &mut Player<'_>, mut scenario: Scenario, outlay: i64) -> Option<Proof> {
    let table = player.table;
    let result = replay(player, &scenario, |options| options.max_work /= 4)?;
    let deepest = result.trace.iter().max_by_key(|entry| entry.depth)?;
    let mut echoes: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for entry in result.causes(deepest.index).into_iter().filter(|entry| entry.kind == TraceKind::Trigger) {
        echoes.entry(entry.ability.as_deref().unwrap_or_default()).or_default().push(entry.index);
    }
    let echoes = echoes.into_values().max_by_key(Vec::len).filter(|echoes| echoes.len() >= FEWEST_ECHOES)?;
    // An even number of rounds lies between the two, for a loop that goes back and forth.
    let marks = [echoes[FEWEST_ECHOES / 2 - 1], echoes[FEWEST_ECHOES - 1]];
    let [earlier, last] = marks.map(|entry| {
        let stopped = replay(player, &scenario, |options| options.stop_after = Some(entry))?;
        Some(Holdings::of(table, &stopped.state))
    });
    let (earlier, last) = (earlier?, last?);
    last.covers(&earlier).then_some(())?;
    let deeds = result.trace[marks[0]..marks[1]].iter().map(|entry| entry.kind).collect();
    if result.status == Status::AwaitingChoice {
        // The scenario has to end, so the player finds a way to stop.
        let stopped = (0..TRIES_TO_STOP).find_map(|seed| {
            let result = replay(player, &scenario, |options| options.autopilot = Some(seed))?;
            (result.status == Status::Completed).then_some(result.invented_choices)
        });
        scenario.choices.extend(stopped?);
    }
    let gains = with_deeds(last.gains(table, &earlier), deeds);
    Some(Proof { scenario, gains, outlay, drawn_from: last.drawn_from(&earlier) })
}
