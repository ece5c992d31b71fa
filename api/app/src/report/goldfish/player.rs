//! One goldfish game. The player tries each play on a copy of the game, and keeps the copy that it likes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use cardwright_engine::{
    Act, Action, Catalog, Game, LegalAction, Name, NotTaken, Options, Scenario, Setup, State, simulate_with,
};

use super::Plan;
use super::answers::{Opening, grudging};
use super::seat::{Own, Seat};
use crate::error::{Error, Result};

/// These stop a player who could go on for ever.
const MOST_PLAYS_IN_A_TURN: usize = 40;
const MOST_ANSWERS: usize = 60;
const MOST_TURNS_BETWEEN: usize = 12;
/// After this many answers in one action, the player declines what it can.
const MOST_WILLING_ANSWERS: usize = 20;
const MOST_WAYS: usize = 6;
/// What copying a game or reading its state costs, in the engine's units of work.
const WORK_PER_LOOK: u64 = 1_000;
/// The rule by which the kernel, and the games that pay in their own way, refuse what cannot be paid for.
const COST: &str = "cost";

#[derive(Default)]
pub(super) struct Record {
    pub mulligans: usize,
    pub turns: Vec<Turn>,
    /// By key, each card that was ever at hand.
    pub cards: BTreeMap<Name, Fate>,
    /// A limit was reached, or no way was found to go on.
    pub was_stopped: bool,
}

#[derive(Default)]
pub(super) struct Turn {
    /// In play at its end.
    pub lands: usize,
    pub played_a_land: bool,
    pub spells: usize,
    /// The sum of their printed costs.
    pub spent: i32,
    pub could_not_pay: bool,
    pub lacked_a_color: bool,
}

#[derive(Default)]
pub(super) struct Fate {
    /// The turn on which a copy was first played, from 1.
    pub played: Option<usize>,
    /// On some turn it was not its cost that stood in its way.
    pub was_payable: bool,
}

struct Position<'g> {
    game: Game<'g>,
    state: State,
}

struct Player<'a> {
    seat: &'a Seat<'a>,
    work_left: u64,
    record: Record,
    turn: Turn,
    /// The objects that were tried this turn and did no good.
    passed_over: BTreeSet<Name>,
}

pub(super) fn play(
    catalog: &Catalog,
    mut start: Scenario,
    seat: &Seat,
    plan: Plan,
    options: Options,
) -> Result<Record> {
    let mut opening = Opening::default();
    loop {
        let dealt = simulate_with(catalog, &start, options)?;
        let Some(decision) = dealt.decision else { break };
        if start.choices.len() == MOST_ANSWERS {
            return Err(Error::limit(format!("the game's set-up asks over {MOST_ANSWERS} questions")));
        }
        start.choices.push(seat.opening_answer(&dealt.state, &decision, &mut opening));
    }
    let setup = Setup::new(catalog, &start)?;
    let mut game = Game::start(&setup, options)?;
    let mut now = Position { state: game.state(), game };
    let record = Record { mulligans: opening.mulligans, ..Record::default() };
    let mut player = Player { seat, work_left: plan.work, record, turn: Turn::default(), passed_over: BTreeSet::new() };
    for turn in 0..plan.turns {
        let next = if turn == 0 && now.state.active_player == *seat.id { Some(now) } else { player.next_turn(now) };
        player.record.was_stopped = next.is_none();
        let Some(next) = next.filter(|next| !next.game.is_over()) else { break };
        now = player.take_turn(next);
        if player.record.was_stopped || now.game.is_over() {
            break;
        }
    }
    Ok(player.record)
}

impl Player<'_> {
    fn spend(&mut self, game: &Game<'_>) {
        self.work_left = self.work_left.saturating_sub(WORK_PER_LOOK + game.work());
    }

    /// `None` if it is refused or does not end.
    fn after<'g>(&mut self, game: &Game<'g>, action: &Action) -> Option<Game<'g>> {
        let mut answers = Vec::new();
        while answers.len() < MOST_ANSWERS && self.work_left > 0 {
            cardwright_interrupt::point();
            let mut fork = game.clone();
            let stop = fork.step_until_stopped(action, &answers);
            self.spend(&fork);
            answers.push(match stop {
                None => return Some(fork),
                Some(NotTaken::Awaiting(asked))
                    if asked.player == self.seat.id && answers.len() < MOST_WILLING_ANSWERS =>
                {
                    self.seat.answer(&fork.state(), &asked)
                }
                Some(NotTaken::Awaiting(asked)) => grudging(&asked),
                Some(_) => return None,
            });
        }
        None
    }

    fn take<'g>(&mut self, now: &Position<'g>, action: &Action) -> Option<Position<'g>> {
        self.after(&now.game, action).map(|mut game| Position { state: game.state(), game })
    }

    fn next_turn<'g>(&mut self, mut now: Position<'g>) -> Option<Position<'g>> {
        for _ in 0..MOST_TURNS_BETWEEN {
            now = self.take(&now, &Action::EndTurn(Default::default()))?;
            if now.game.is_over() || now.state.active_player == *self.seat.id {
                return Some(now);
            }
        }
        None
    }

    /// The legal actions with those of the cards that have not been passed over. Of copies, the first stands for all.
    fn actions<'s>(
        &mut self,
        game: &mut Game<'_>,
        cards: impl Iterator<Item = Own<'s>>,
    ) -> Vec<(Own<'s>, LegalAction)> {
        let mut keys = BTreeSet::new();
        let cards: Vec<Own<'s>> =
            cards.filter(|(it, _)| !self.passed_over.contains(&it.id) && keys.insert((&it.card, it.tapped))).collect();
        if cards.is_empty() {
            return Vec::new();
        }
        let card = |id: &str| cards.iter().find(|(object, _)| object.id == id).copied();
        let listed = game.actions_of_seat(self.seat.number, |id| card(id).is_some());
        self.spend(game);
        listed.into_iter().filter_map(|legal| Some((card(legal.object.as_ref()?)?, legal))).collect()
    }

    /// The spells that can be cast, the most wanted first: a leader, then what makes mana, then the dearest.
    fn spells<'s>(&mut self, seat: &'s Seat, game: &mut Game<'_>, state: &'s State) -> Vec<(Own<'s>, LegalAction)> {
        let mut spells = self.actions(game, seat.at_hand(state).filter(is_spell));
        spells.retain(|(_, legal)| seat.habits.cast_by.contains(&legal.name) && legal.max_x != Some(0));
        spells.sort_by_key(|((object, piece), _)| {
            (object.zone == seat.hand, !piece.makes_mana || piece.is_land, Reverse(piece.cost))
        });
        spells
    }

    fn take_turn<'g>(&mut self, mut now: Position<'g>) -> Position<'g> {
        self.passed_over.clear();
        let mut has_judged = false;
        for _ in 0..MOST_PLAYS_IN_A_TURN {
            for (object, _) in self.seat.at_hand(&now.state) {
                self.record.cards.entry(object.card.clone()).or_default();
            }
            let mut next = self.play_land(&mut now).or_else(|| self.fetch(&mut now, true));
            if next.is_none() && !std::mem::replace(&mut has_judged, true) {
                self.judge_hand(&mut now);
            }
            next = next.or_else(|| self.cast(&mut now)).or_else(|| self.fetch(&mut now, false));
            let Some(next) = next else { break };
            now = next;
            if now.game.is_over() || now.state.active_player != *self.seat.id {
                break;
            }
        }
        let turn = Turn { lands: self.seat.lands(&now.state), ..std::mem::take(&mut self.turn) };
        self.record.was_stopped = self.work_left == 0;
        self.record.turns.extend((!self.record.was_stopped).then_some(turn));
        now
    }

    fn note_played(&mut self, key: &Name) {
        let turn = self.record.turns.len() + 1;
        self.record.cards.entry(key.clone()).or_default().played.get_or_insert(turn);
    }

    /// The land that lets the dearest spell be cast. Of equals, the one with the colours that are lacking, and then one
    /// that is of no use this turn anyway.
    fn play_land<'g>(&mut self, now: &mut Position<'g>) -> Option<Position<'g>> {
        let seat = self.seat;
        let mut plays = self.actions(&mut now.game, seat.in_hand(&now.state).filter(|(_, piece)| piece.is_land));
        let is_cast = |card: &Own<'_>, legal: &LegalAction| is_spell(card) && seat.habits.cast_by.contains(&legal.name);
        plays.retain(|(card, legal)| seat.habits.land_by.contains(&legal.name) && !is_cast(card, legal));
        // A card that is also a spell is the last to be played as a land.
        if plays.iter().any(|(card, _)| !is_spell(card)) {
            plays.retain(|(card, _)| !is_spell(card));
        }
        let mut ends = Vec::new();
        for ((land, piece), legal) in &plays {
            let Some(mut next) = self.take(now, &legal.action) else { continue };
            let Some(is_tapped) = seat.in_play(&next.state).find(|it| it.0.id == land.id).map(|it| it.0.tapped) else {
                continue;
            };
            let passed_over = self.passed_over.clone();
            next = self.fetch(&mut next, true).unwrap_or(next);
            self.passed_over = passed_over;
            let spells = if plays.len() > 1 { self.spells(seat, &mut next.game, &next.state) } else { Vec::new() };
            let dearest = spells.iter().map(|((object, piece), _)| (object.zone != seat.hand, piece.cost)).max();
            let colors = seat.use_of(&now.state, piece.makes | piece.finds);
            let score = (seat.sources(&next.state), dearest, is_tapped, colors);
            ends.push((score, &land.card, next));
        }
        let (_, key, next) = ends.into_iter().max_by_key(|(score, ..)| *score)?;
        self.note_played(key);
        self.turn.played_a_land = true;
        Some(next)
    }

    /// Uses an ability that leaves more sources of mana in play. Before spells, only a land that makes none does.
    fn fetch<'g>(&mut self, now: &mut Position<'g>, is_before_spells: bool) -> Option<Position<'g>> {
        let seat = self.seat;
        let is_due = |(_, it): &Own<'_>| it.may_fetch && (!is_before_spells || (it.is_land && !it.makes_mana));
        let mut uses = self.actions(&mut now.game, seat.in_play(&now.state).filter(is_due));
        uses.retain(|(_, legal)| legal.aims.is_empty());
        for (_, legal) in &uses {
            let next = self.take(now, &legal.action);
            if next.as_ref().is_some_and(|next| seat.sources(&next.state) > seat.sources(&now.state)) {
                return next;
            }
        }
        self.passed_over.extend(uses.iter().map(|((object, _), _)| object.id.clone()));
        None
    }

    /// Notes why the cards at hand cannot be cast, before any mana is spent.
    fn judge_hand(&mut self, now: &mut Position<'_>) {
        let (seat, mut keys) = (self.seat, BTreeSet::new());
        for (object, piece) in seat.at_hand(&now.state).filter(|it| is_spell(it) && keys.insert(&it.0.card)) {
            let mut act = Act::default();
            (act.name, act.object) =
                (seat.habits.cast_by.first().cloned().unwrap_or_default(), Some(object.id.to_string()));
            let mut fork = now.game.clone();
            let stop = fork.step_until_stopped(&act.into(), &[]);
            self.spend(&fork);
            if matches!(&stop, Some(NotTaken::Rejected(why)) if why.rule == COST) {
                self.turn.could_not_pay = true;
                self.turn.lacked_a_color |= seat.lacks_color(&now.state, piece);
            } else {
                self.record.cards.entry(object.card.clone()).or_default().was_payable = true;
            }
        }
    }

    /// The most wanted spell that leaves the player with no fewer cards in play.
    fn cast<'g>(&mut self, now: &mut Position<'g>) -> Option<Position<'g>> {
        let seat = self.seat;
        let spells = self.spells(seat, &mut now.game, &now.state);
        for plays in spells.chunk_by(|a, b| a.0.0.id == b.0.0.id) {
            let ways = plays.iter().flat_map(|(_, legal)| ways(seat, &now.state, legal)).take(MOST_WAYS);
            let ends = ways.filter_map(|way| self.take(now, &way));
            let worth = |state: &State| (seat.board(state), seat.in_hand(state).count());
            let is_harmless = |next: &Position<'_>| {
                !next.state.players[seat.number].lost && seat.board(&next.state) >= seat.board(&now.state)
            };
            let (object, piece) = plays[0].0;
            if let Some(next) = ends.filter(is_harmless).min_by_key(|next| Reverse(worth(&next.state))) {
                self.note_played(&object.card);
                self.turn.spells += 1;
                self.turn.spent += piece.cost.unwrap_or(0);
                return Some(next);
            }
            let copies = seat.at_hand(&now.state).filter(|(other, _)| other.card == object.card);
            self.passed_over.extend(copies.map(|(other, _)| other.id.clone()));
        }
        None
    }
}

fn is_spell((_, piece): &Own<'_>) -> bool {
    !piece.is_land || piece.cost.is_some()
}

/// With the highest X and on a free space: aimed at the opponents, then at the player, and last as the engine found it.
fn ways(seat: &Seat, state: &State, legal: &LegalAction) -> Vec<Action> {
    let Some(mut act) = legal.action.as_act() else { return Vec::new() };
    act.x = legal.max_x.or(act.x);
    let is_free = |space: &_| !seat.in_play(state).any(|(object, _)| object.position == Some(*space));
    act.position = legal.positions.iter().copied().find(is_free).or(act.position);
    let is_mine =
        |id: &String| *id == seat.id || state.objects.iter().any(|it| it.id == **id && it.controller == *seat.id);
    let aimed = |at_mine: bool| {
        let mut act = act.clone();
        act.targets.clear();
        for target in &legal.targets {
            let mut ids: Vec<&String> = target.objects.iter().collect();
            ids.sort_by_cached_key(|id| is_mine(id) != at_mine);
            act.targets.extend(ids.into_iter().take(target.min.max(1).min(target.max)).cloned());
        }
        Action::from(act)
    };
    let mut ways = vec![aimed(false), aimed(true)];
    ways.dedup();
    ways.extend((!legal.targets.is_empty() && !ways.contains(&legal.action)).then(|| legal.action.clone()));
    ways
}
