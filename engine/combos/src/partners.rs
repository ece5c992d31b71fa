//! Showing that one card sets off another's trigger, by short seeded games with the two on the board.

use cardwright_engine::{
    Action, Advance, Catalog, EndTurn, Finding, Game, LegalAction, Options, Scenario, Setup, Simulation, Status,
    TraceEntry, TraceKind, TraceLevel, simulate_with,
};
use cardwright_lang::CompiledCard;
use cardwright_lang::deeds::{Deed, word};
use cardwright_lang::ir::{EventId, ZoneId};
use cardwright_lang::word::digest;
use rustc_hash::FxHashMap;

use crate::effects::consequences;
use crate::goods::{Events, Goods};
use crate::table::{Table, options};

const GAMES: u64 = 12;
const MOST_ACTIONS: usize = 6;
/// What laying out a board, and reading a result, count as in the engine's units.
const WORK_PER_BOARD: u64 = 2_000;
const WORK_PER_LOOK: u64 = 500;

pub struct Demonstration {
    pub scenario: Scenario,
    /// The text of the ability that does it.
    pub cause: String,
    /// The text of the ability that is set off.
    pub trigger: String,
}

/// Pairs of a game's cards, tried on its board for combos.
pub struct Trials<'c> {
    table: Table<'c>,
    kinds: Events<'c>,
    events: FxHashMap<String, EventId>,
    zones: FxHashMap<String, ZoneId>,
    consequences: FxHashMap<(Option<EventId>, Option<ZoneId>), Goods>,
    work: u64,
}

/// The ids of the two cards, which are their keys.
#[derive(Clone, Copy)]
struct Pair<'a> {
    doer: &'a str,
    listener: &'a str,
}

impl<'c> Trials<'c> {
    /// # Errors
    /// If the game's board is wrong.
    pub fn new(catalog: &'c Catalog) -> Result<Self, Box<Finding>> {
        let table = Table::new(catalog)?;
        let events = table.rules.events.iter().enumerate().map(|(at, name)| (word(name), EventId::new(at))).collect();
        let zones = table.rules.zones.iter().enumerate().map(|(at, it)| (word(&it.name), ZoneId::new(at))).collect();
        Ok(Self {
            table,
            kinds: Events::all(catalog.game()),
            events,
            zones,
            consequences: FxHashMap::default(),
            work: 0,
        })
    }

    /// How much all trials so far have taken, in the engine's units.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether the game's events may lead from an effect to the one that a trigger waits for. It errs towards yes.
    pub fn may_lead(&mut self, effect: &Deed, trigger: &Deed) -> bool {
        let Some(&awaited) = self.events.get(trigger.verb()) else { return false };
        let cause = (self.events.get(effect.verb()).copied(), self.zones.get(&*effect.to).copied());
        let follows = *self.consequences.entry(cause).or_insert_with(|| consequences(&self.kinds, cause.0, cause.1));
        let zones = trigger.to.split(' ').filter_map(|zone| self.zones.get(zone).copied()).collect();
        follows & self.kinds.cue_of(awaited, zones) != 0
    }

    /// A scenario in which an ability of `doer` causes one of `listener` to trigger. Both are keys. `None` proves nothing.
    pub fn set_off(&mut self, doer: &str, listener: &str) -> Option<Demonstration> {
        self.work += 2 * WORK_PER_BOARD;
        let catalog = self.table.catalog;
        let (doer, listener): (&CompiledCard, &CompiledCard) = (catalog.find(doer).ok()?, catalog.find(listener).ok()?);
        let pieces: [_; 2] = self.table.pieces(&[listener, doer]).try_into().ok()?;
        let mut starts = self.table.starts(&pieces.each_ref());
        // It is quickest with the listener in play already. Each card is the last but one, or the last, of the objects.
        let is_held =
            |start: &Scenario| start.state.objects.iter().rev().nth(1).is_some_and(|it| it.zone == self.table.hand);
        starts.sort_by_key(|(held, start)| (is_held(start), *held));
        let pair = Pair { doer: &doer.key, listener: &listener.key };
        (0..GAMES).find_map(|seed| {
            let turn = if seed < GAMES * 2 / 3 { seed % 2 } else { seed };
            let (_, start) = &starts[turn as usize % starts.len()];
            let scenario = start.clone();
            let actions = self.play(&scenario, pair, seed)?;
            self.shortened(scenario, actions, pair, seed)
        })
    }

    /// Mostly with the two cards, until the trigger is set off.
    fn play(&mut self, start: &Scenario, pair: Pair<'_>, seed: u64) -> Option<Vec<Action>> {
        self.work += WORK_PER_BOARD;
        let setup = Setup::new(self.table.catalog, start).ok()?;
        let mut game = Game::start(&setup, piloted(seed)).ok()?;
        let (mut dice, mut actions, mut state) = (Dice(seed, 0), Vec::<Action>::new(), game.state());
        for _ in 0..MOST_ACTIONS {
            cardwright_interrupt::point();
            // The first games keep to the doer for as long as it can act. Others bring in more and more else.
            let helps = dice.below(GAMES as usize) < seed as usize;
            let mut own = if helps { Vec::new() } else { game.first_players_actions(|id| id == pair.doer) };
            self.work += game.work();
            own.retain(|it| it.object.is_some() && !actions.contains(&it.action));
            if own.is_empty() {
                let is_useful =
                    |id: &str| state.objects.iter().any(|it| it.id == id && !self.table.is_supply(&it.card));
                own = game.first_players_actions(is_useful);
                self.work += game.work();
            }
            let action = dice.action(own, pair);
            let is_taken = game.step(&action, &[]).is_ok();
            self.work += game.work() + WORK_PER_LOOK;
            if is_taken {
                actions.push(action);
                let result = game.result();
                if link(&result, pair).is_some() {
                    return Some(actions);
                }
                state = result.state;
            }
        }
        None
    }

    /// Without the actions that it can do without, and with every answer written down.
    fn shortened(
        &mut self,
        mut scenario: Scenario,
        actions: Vec<Action>,
        pair: Pair<'_>,
        seed: u64,
    ) -> Option<Demonstration> {
        scenario.actions = actions;
        let mut run = |scenario: &Scenario, options: Options| {
            let result = simulate_with(self.table.catalog, scenario, options).ok()?;
            self.work += WORK_PER_BOARD + result.work;
            Some(result).filter(|result| result.status == Status::Completed && link(result, pair).is_some())
        };
        let mut whole = piloted(seed);
        whole.max_work *= MOST_ACTIONS as u64;
        for spare in (0..scenario.actions.len() - 1).rev() {
            let mut shorter = scenario.clone();
            shorter.actions.remove(spare);
            if run(&shorter, whole).is_some() {
                scenario = shorter;
            }
        }
        scenario.choices = run(&scenario, whole)?.invented_choices;
        let result = run(&scenario, Options::default())?;
        let (cause, trigger) = link(&result, pair)?;
        Some(Demonstration { cause: cause.ability.clone()?, trigger: trigger.ability.clone()?, scenario })
    }
}

fn piloted(seed: u64) -> Options {
    let mut options = options();
    (options.trace, options.autopilot) = (TraceLevel::Normal, Some(seed));
    options
}

/// An entry that the doer's own ability brought about, and the listener's trigger that came of it.
fn link<'s>(result: &'s Simulation, pair: Pair<'_>) -> Option<(&'s TraceEntry, &'s TraceEntry)> {
    let is_of = |entry: &TraceEntry, id: &str| entry.source.as_deref() == Some(id) && entry.ability.is_some();
    let mut triggers =
        result.trace.iter().filter(|entry| entry.kind == TraceKind::Trigger && is_of(entry, pair.listener));
    triggers.find_map(|trigger| {
        let is_deed = |entry: &TraceEntry| match entry.kind {
            // Being played, and going away afterwards, is what any card does.
            TraceKind::Stack => false,
            // An event that has no words has no entry of its own.
            TraceKind::Resolve | TraceKind::Trigger => trigger.parent == Some(entry.index),
            _ => true,
        };
        let cause = result.causes(trigger.index).into_iter().rfind(|cause| is_of(cause, pair.doer) && is_deed(cause));
        Some((cause?, trigger))
    })
}

/// A seed, and how often it has been rolled.
struct Dice(u64, u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.1 += 1;
        (digest(&format!("{} {} rolls", self.0, self.1)) >> 24) as usize % limit.max(1)
    }

    /// One of these, or else letting time pass. The two cards are the likeliest targets.
    fn action(&mut self, mut legal: Vec<LegalAction>, pair: Pair<'_>) -> Action {
        let is_doers = |it: &LegalAction| it.object.as_deref() == Some(pair.doer);
        let passes = if legal.iter().all(is_doers) && !legal.is_empty() { 0 } else { 2 };
        let chosen = self.below(legal.len() + passes);
        let Some(mut act) = legal.get(chosen).and_then(|it| it.action.as_act()) else {
            return if chosen == legal.len() {
                Action::EndTurn(EndTurn::default())
            } else {
                Action::Advance(Advance::default())
            };
        };
        let LegalAction { aims, positions, targets, max_x, .. } = legal.swap_remove(chosen);
        let mut aim = |ids: &[String], taken: &[String]| {
            let free: Vec<&String> = ids.iter().filter(|id| !taken.contains(id)).collect();
            let liked: Vec<&String> =
                free.iter().copied().filter(|id| *id == pair.listener || *id == pair.doer).collect();
            let among = if liked.is_empty() || self.below(2) == 0 { free } else { liked };
            among.get(self.below(among.len())).map(|id| (*id).clone())
        };
        act.target = aim(&aims, &[]).or(act.target);
        if act.modes.is_none() || !targets.is_empty() {
            act.targets.clear();
        }
        for target in &targets {
            for _ in 0..target.min.max(1).min(target.max) {
                let next = aim(&target.objects, &act.targets);
                act.targets.extend(next);
            }
        }
        act.position = positions.get(self.below(positions.len())).copied().or(act.position);
        act.x = max_x.map(|most| most.min(3)).or(act.x);
        act.into()
    }
}
