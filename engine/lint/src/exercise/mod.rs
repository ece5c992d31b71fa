//! Using a card in every way that a generated board allows, to see that nothing breaks.

mod boards;
mod oddities;
mod spaces;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cardwright_engine::{
    Action, EndTurn, LegalAction, Options, Scenario, Simulation, Status, complete_action, legal_actions, simulate_with,
};
use cardwright_lang::ir::{NoteId, Zones};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::Visibility;
use cardwright_lang::word::digest;
use cardwright_lang::{Catalog, CompiledCard};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use boards::{CARD, Dealer, Layout, PLAYERS, one_of};

/// A card that has no use on the plain board gets this many others, with this many random actions on each.
const FITTED_BOARDS: usize = 48;
const RANDOM_ACTIONS: usize = 8;
/// One that has no other use at all gets this many with oddities.
const ODD_BOARDS: usize = 600;
/// The use of a card that has only stood in play.
const ROUND: &str = "a round of turns";

/// What came of using one card.
#[derive(Default)]
pub struct Trial {
    /// How many different actions were taken with it.
    pub actions: usize,
    pub fault: Option<Fault>,
}

pub struct Fault {
    pub problem: String,
    /// Shows the problem again, when run with the same seed for its choices.
    pub scenario: Box<Scenario>,
}

pub struct Exerciser<'c> {
    dealer: Dealer<'c>,
    seed: u64,
}

impl<'c> Exerciser<'c> {
    pub fn new(catalog: &'c Catalog, seed: u64) -> Self {
        Self { dealer: Dealer::new(catalog, seed), seed }
    }

    pub fn exercise(&self, card: &CompiledCard) -> Trial {
        let seed = digest(&card.key) ^ self.seed;
        let layout = Layout { card, seed, funded: Vec::new(), is_unlocked: false, granted: None, is_odd: false };
        let mut attempt = Attempt { dealer: &self.dealer, layout, taken: BTreeSet::new(), latest: Scenario::default() };
        let outcome = catch_unwind(AssertUnwindSafe(|| attempt.all()));
        let problem = outcome.unwrap_or_else(|_| Err("the engine panicked".to_owned())).err();
        Trial {
            actions: attempt.taken.len(),
            fault: problem.map(|problem| Fault { problem, scenario: Box::new(attempt.latest) }),
        }
    }
}

struct Attempt<'g, 'c> {
    dealer: &'g Dealer<'c>,
    layout: Layout<'g>,
    taken: BTreeSet<String>,
    latest: Scenario,
}

impl<'g, 'c: 'g> Attempt<'g, 'c> {
    fn all(&mut self) -> Result<(), String> {
        let rules = &self.dealer.catalog.game().rules;
        let zones = || Zones::DECLARED.iter().map_while(|id| Some((id, rules.zones.get(id.index())?)));
        let held = zones().find(|(_, zone)| zone.visibility == Visibility::Owner);
        let Some((_, held)) = held else { return Err("the game has no zone that only its owner sees".into()) };
        if self.dealer.table.as_ref().is_some_and(|table| table.is_there_from_start(self.layout.card)) {
            // It may have no action of its own, as a resource has none. Then being there for a round is its use.
            let board = self.dealer.plain(&self.layout, &held.name)?;
            self.use_in_every_way(&board)?;
            self.taken.insert(ROUND.to_owned());
            return self.play_on(board);
        }
        // A game may charge any resource. Too much of another could lose the game, so each is tried alone before all are.
        let others = |note: &NoteId| rules.notes[*note].resource.is_some() && !rules.pools.contains(note);
        let resources: Vec<NoteId> = (0..rules.notes.len()).map(NoteId::new).filter(others).collect();
        let singly = resources.iter().map(|&resource| vec![resource]);
        let mut reached = BTreeSet::new();
        for funded in [Vec::new()].into_iter().chain(singly).chain([resources.clone()]) {
            self.layout.funded = funded;
            reached = self.use_in_every_way(&self.dealer.plain(&self.layout, &held.name)?)?;
            if !self.taken.is_empty() {
                break;
            }
        }
        if self.taken.is_empty() {
            self.layout.funded = if rules.pools.is_empty() { resources } else { Vec::new() };
            self.use_in_answer(&self.dealer.plain(&self.layout, &held.name)?, &mut reached)?;
        }
        if self.taken.is_empty() && boards::is_spell(self.layout.card) && self.layout.card.faces[0].price.is_none() {
            reached = self.use_with_a_keyword(&held.name)?;
        }
        if self.taken.is_empty() {
            reached = self.use_on_fitted_boards(&held.name)?;
        }
        if self.taken.is_empty() {
            self.layout.is_unlocked = true;
            reached = self.use_in_every_way(&self.dealer.plain(&self.layout, &held.name)?)?;
            self.layout.is_unlocked = false;
        }
        // What could not be played may still be put into play by another card.
        let is_put = self.dealer.table.is_none() && !boards::is_spell(self.layout.card);
        let in_play = rules.in_play.iter().next().map(|zone| &rules.zones[zone].name);
        if let Some(zone) = in_play.filter(|_| self.taken.is_empty() && is_put) {
            self.taken.insert(ROUND.to_owned());
            reached.insert(zone.clone());
        }
        if self.taken.is_empty() {
            self.layout.is_odd = true;
            reached = self.use_on_fitted_boards(&held.name)?;
        }
        // Wherever it went, it is tried from there too: as a permanent that has settled in, or from a discard pile.
        for (index, zone) in zones().filter(|(_, zone)| zone.name != held.name && reached.contains(&zone.name)) {
            let board = self.dealer.plain(&self.layout, &zone.name)?;
            self.use_in_every_way(&board)?;
            if rules.in_play.contains(index) {
                self.play_on(board)?;
            }
        }
        Ok(())
    }

    /// Takes each of the card's legal actions from this position. Gives the zones in which it ended up.
    fn use_in_every_way(&mut self, position: &Scenario) -> Result<BTreeSet<String>, String> {
        let mut reached = BTreeSet::new();
        for legal in self.legal(position)?.into_iter().filter(is_of_the_card) {
            let (_, result) = self.take(position, &legal, false)?;
            reached.extend(
                result.state.objects.iter().filter(|object| object.id == CARD).map(|object| object.zone.to_string()),
            );
            self.taken.insert(legal.text);
        }
        Ok(reached)
    }

    /// Some cards need something to answer, so each phase is tried after one action of each other kind.
    fn use_in_answer(&mut self, board: &Scenario, reached: &mut BTreeSet<String>) -> Result<(), String> {
        for phase in
            self.dealer.catalog.game().rules.phases.iter().flat_map(|phase| PLAYERS.map(|active| (phase, active)))
        {
            let mut start = board.clone();
            (start.state.phase, start.state.active_player) = (Some(phase.0.clone()), Some(phase.1.into()));
            let mut openings = self.legal(&start)?;
            openings.retain(|legal| {
                legal.player == phase.1 && legal.object.is_some() && !matches!(legal.action, Action::Activate(_))
            });
            for opening in openings.iter().take(6) {
                let (position, _) = self.take(&start, opening, true)?;
                reached.extend(self.use_in_every_way(&position)?);
                if !self.taken.is_empty() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// A spell with no cost is played only by leave of another card.
    fn use_with_a_keyword(&mut self, zone: &str) -> Result<BTreeSet<String>, String> {
        let mut reached = BTreeSet::new();
        for keyword in oddities::keywords_of_actions(self.dealer.catalog) {
            self.layout.granted = Some(keyword);
            reached = self.use_in_every_way(&self.dealer.plain(&self.layout, zone)?)?;
            if !self.taken.is_empty() {
                break;
            }
        }
        self.layout.granted = None;
        Ok(reached)
    }

    /// Others need a particular target or a history, so the players act at random until the card can be used.
    fn use_on_fitted_boards(&mut self, zone: &str) -> Result<BTreeSet<String>, String> {
        let mut random = Pcg32::seed_from_u64(self.layout.seed);
        for round in 0..if self.layout.is_odd { ODD_BOARDS } else { FITTED_BOARDS } {
            // With one seed, a question that the card could answer would always get the same answer.
            self.layout.seed = self.layout.seed.wrapping_add(1);
            let mut position = self.dealer.fitted(&self.layout, zone, &mut random)?;
            // Most begin in the main phase or the next, where cards are played and then fight.
            let rules = &self.dealer.catalog.game().rules;
            position.state.phase = rules.phases.get(rules.main_phase.index() + round / PLAYERS.len() % 2).cloned();
            position.state.active_player = Some(PLAYERS[round % PLAYERS.len()].into());
            let mut before = self.layout.is_odd.then(|| self.check(&mut position)).transpose()?;
            for _ in 0..RANDOM_ACTIONS {
                let legal = self.legal(&position)?;
                if legal.iter().any(is_of_the_card) {
                    return self.use_in_every_way(&position);
                }
                let Some(next) = some_action(&legal, before.as_ref(), &mut random) else { break };
                let (later, result) = self.take(&position, &next, random.next_u32().is_multiple_of(2))?;
                (position, before) = (later, self.layout.is_odd.then_some(result));
                if !self.taken.is_empty() {
                    return Ok(BTreeSet::new());
                }
            }
        }
        Ok(BTreeSet::new())
    }

    /// Uses the card once in each later phase in which it can be, and then lets a round of turns pass.
    fn play_on(&mut self, mut position: Scenario) -> Result<(), String> {
        let rules = &self.dealer.catalog.game().rules;
        if let Some(phase) = rules.phases.get(rules.main_phase.index() + 1) {
            let advance = serde_json::from_value(json!({"advance": {"phase": phase}}));
            position.actions.push(advance.map_err(|error| error.to_string())?);
            self.check(&mut position)?;
            let options = self.legal(&position)?;
            if let Some(legal) = options.iter().find(|legal| is_of_the_card(legal) && !self.taken.contains(&legal.text))
            {
                position = self.take_and_finish(&position, legal)?;
                self.taken.insert(legal.text.clone());
            }
        }
        position.actions.extend(PLAYERS.map(|_| Action::EndTurn(EndTurn::default())));
        self.check(&mut position).map(drop)
    }

    /// An attack may need more attackers before play can go on. They must then be listed.
    fn take_and_finish(&mut self, position: &Scenario, first: &LegalAction) -> Result<Scenario, String> {
        let (mut position, _) = self.take(position, first, false)?;
        loop {
            let options = self.legal(&position)?;
            if options.is_empty() && self.check(&mut position)?.game_over
                || options.iter().any(|legal| matches!(legal.action, Action::EndTurn(_)))
            {
                return Ok(position);
            }
            let next = options.iter().find(|legal| legal.name == first.name);
            (position, _) = self.take(&position, next.ok_or("a legal action left no way to go on")?, false)?;
        }
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        options.autopilot = Some(self.layout.seed);
        options
    }

    fn legal(&mut self, position: &Scenario) -> Result<Vec<LegalAction>, String> {
        self.latest.clone_from(position);
        legal_actions(self.dealer.catalog, position, self.options()).map_err(|finding| finding.to_string())
    }

    /// The action with an X that does something, if it may have one.
    fn with_some_x(&self, position: &Scenario, legal: &LegalAction) -> Result<Action, String> {
        let Some((mut act, most)) = legal.action.as_act().zip(legal.max_x).filter(|_| legal.targets.is_empty()) else {
            return Ok(legal.action.clone());
        };
        act.x = Some(most.min(2));
        let completed = complete_action(self.dealer.catalog, position, &Action::Act(act), self.options());
        Ok(completed.map_err(|finding| finding.to_string())?.as_ref().unwrap_or(legal).action.clone())
    }

    fn take(&mut self, position: &Scenario, legal: &LegalAction, hold: bool) -> Result<(Scenario, Simulation), String> {
        let (mut next, action) = (position.clone(), self.with_some_x(position, legal)?);
        next.actions.push(action.as_act().map_or(action, |mut act| {
            act.hold = hold;
            Action::Act(act)
        }));
        let result = self.check(&mut next)?;
        // Some cards are played only as the answer to a question, during another's action.
        let mut plays = result.trace.iter().filter(|entry| entry.kind == TraceKind::Play);
        if self.taken.is_empty() && plays.any(|entry| entry.source.as_ref().is_some_and(|id| id.as_str() == CARD)) {
            self.taken.insert(legal.text.clone());
        }
        Ok((next, result))
    }

    /// Runs the scenario with seeded choices, which it then keeps, and checks what must hold of any run.
    fn check(&mut self, scenario: &mut Scenario) -> Result<Simulation, String> {
        self.latest.clone_from(scenario);
        let run = |scenario: &Scenario, options| {
            simulate_with(self.dealer.catalog, scenario, options).map_err(|finding| finding.to_string())
        };
        let result = run(scenario, self.options())?;
        scenario.choices.extend(result.invented_choices.iter().cloned());
        let replayed = run(scenario, Options::default())?;
        self.latest.clone_from(scenario);
        match broken_invariant(&result) {
            Some(problem) => Err(problem),
            None if replayed.state != result.state => Err("replaying its choices gives another state".into()),
            None => Ok(result),
        }
    }
}

fn is_of_the_card(legal: &LegalAction) -> bool {
    legal.object.as_deref() == Some(CARD)
}

/// Each kind of action is as likely as any other, however many objects it has. None goes past the turn, or far in it.
/// Given the run so far, the same action from another zone is another kind, and play may go on to a later phase.
fn some_action(legal: &[LegalAction], run: Option<&Simulation>, random: &mut Pcg32) -> Option<LegalAction> {
    let is_near = |legal: &&LegalAction| match &legal.action {
        Action::EndTurn(_) => false,
        Action::Advance(advance) => advance.phase.is_none() || run.is_some(),
        _ => true,
    };
    let zone_of = |id: &str| Some(run?.state.objects.iter().find(|object| object.id == id)?.zone.as_str());
    let near: Vec<_> = legal
        .iter()
        .filter(is_near)
        .map(|it| ((it.name.as_str(), it.object.as_deref().and_then(zone_of)), it))
        .collect();
    let kind = one_of(&Vec::from_iter(near.iter().map(|(kind, _)| *kind).collect::<BTreeSet<_>>()), random)?;
    one_of(&near.iter().filter(|(own, _)| *own == kind).collect::<Vec<_>>(), random).map(|&(_, it)| it.clone())
}

fn broken_invariant(result: &Simulation) -> Option<String> {
    let objects = &result.state.objects;
    let ids: BTreeSet<&str> = objects.iter().map(|object| object.id.as_str()).collect();
    let problem = if let Some(rejection) = &result.rejection {
        return Some(format!("a legal action was rejected: {}", rejection.message));
    } else if result.status != Status::Completed {
        return Some(result.limit.clone().unwrap_or_else(|| "the run did not finish".into()));
    } else if ids.len() < objects.len() || objects.iter().any(|object| object.place.is_none() != object.ceased) {
        "an object is not in exactly one zone"
    } else if objects.iter().any(|object| object.damage < 0 || object.counters.iter().any(|(_, count)| count <= 0)) {
        "an object has negative damage or counters"
    } else if result.trace.iter().any(|entry| entry.text.is_empty() || entry.parent >= Some(entry.index)) {
        "a trace entry has no text, or comes before its cause"
    } else if !result.gaps.is_empty() {
        "it made an object that the engine cannot run"
    } else {
        return None;
    };
    Some(problem.to_owned())
}
