//! Using a card in every way that a generated board allows, to see that nothing breaks.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cardwright_engine::{Action, LegalAction, Options, Scenario, Simulation, Status, legal_actions, simulate_with};
use cardwright_lang::ir::{AbilityKind, COST, NoteId, Zones};
use cardwright_lang::word::digest;
use cardwright_lang::{Catalog, CompiledCard};
use serde_json::{Value, json};

const CARD: &str = "card";
const PLAYERS: [&str; 2] = ["p1", "p2"];
/// How much each player has in every pool, unless the card costs more.
const FUNDS: i32 = 8;
/// How many plain cards of each kind a player has in each zone that others see.
const FILLERS: usize = 2;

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

/// Makes boards for one game, out of its plainest cards.
pub struct Exerciser<'c> {
    catalog: &'c Catalog,
    /// The playable cards with the fewest abilities, for each set of types that many cards have.
    kinds: Vec<Vec<&'c CompiledCard>>,
    seed: u64,
}

impl<'c> Exerciser<'c> {
    pub fn new(catalog: &'c Catalog, seed: u64) -> Self {
        let cards = || catalog.cards().iter().map(|card| &***card).filter(|card| card.playable && !card.token);
        let types: BTreeSet<u64> =
            cards().map(|card| card.faces[0].traits.types).filter(|types| types.count_ones() == 1).collect();
        let is_quiet = |card: &&CompiledCard| {
            let is_passive =
                |kind: &AbilityKind| matches!(kind, AbilityKind::Activated { .. } | AbilityKind::Spell { .. });
            card.faces.len() == 1
                && card.faces[0].abilities.len() <= 1
                && card.faces[0].abilities.iter().all(|ability| is_passive(&ability.kind))
        };
        let of_type =
            |types| cards().filter(|card| card.faces[0].traits.types == types).filter(is_quiet).collect::<Vec<_>>();
        Self { catalog, kinds: types.into_iter().map(of_type).filter(|kind| !kind.is_empty()).collect(), seed }
    }

    pub fn exercise(&self, card: &CompiledCard) -> Trial {
        let mut attempt = Attempt {
            exerciser: self,
            seed: digest(&card.key) ^ self.seed,
            taken: BTreeSet::new(),
            latest: Scenario::default(),
            funded: Vec::new(),
        };
        let outcome = catch_unwind(AssertUnwindSafe(|| attempt.all(card)));
        let problem = outcome.unwrap_or_else(|_| Err("the engine panicked".to_owned())).err();
        Trial {
            actions: attempt.taken.len(),
            fault: problem.map(|problem| Fault { problem, scenario: Box::new(attempt.latest) }),
        }
    }
}

struct Attempt<'g, 'c> {
    exerciser: &'g Exerciser<'c>,
    seed: u64,
    taken: BTreeSet<String>,
    latest: Scenario,
    /// The resources, beside the pools, that the players have plenty of.
    funded: Vec<NoteId>,
}

impl Attempt<'_, '_> {
    fn all(&mut self, card: &CompiledCard) -> Result<(), String> {
        let rules = &self.exerciser.catalog.game().rules;
        let zones = || Zones::DECLARED.iter().map_while(|id| Some((id, rules.zones.get(id.index())?)));
        let held = zones().find(|(_, zone)| zone.visibility == cardwright_lang::rules::Visibility::Owner);
        let Some((_, held)) = held else { return Err("the game has no zone that only its owner sees".into()) };
        // A game may charge any resource. Too much of another could lose the game, so each is tried alone before all are.
        let others = |note: &NoteId| rules.notes[*note].resource.is_some() && !rules.pools.contains(note);
        let resources: Vec<NoteId> = (0..rules.notes.len()).map(NoteId::new).filter(others).collect();
        let singly = resources.iter().map(|&resource| vec![resource]);
        let mut reached = BTreeSet::new();
        for funded in [Vec::new()].into_iter().chain(singly).chain([resources.clone()]) {
            self.funded = funded;
            reached = self.use_in_every_way(&self.board(card, &held.name)?)?;
            if !self.taken.is_empty() {
                break;
            }
        }
        if self.taken.is_empty() {
            self.funded = if rules.pools.is_empty() { resources } else { Vec::new() };
            self.use_in_answer(&self.board(card, &held.name)?, &mut reached)?;
        }
        // Wherever it went, it is tried from there too: as a permanent that has settled in, or from a discard pile.
        for (index, zone) in zones().filter(|(_, zone)| zone.name != held.name && reached.contains(&zone.name)) {
            let board = self.board(card, &zone.name)?;
            self.use_in_every_way(&board)?;
            if rules.in_play.contains(index) {
                self.play_on(board)?;
            }
        }
        Ok(())
    }

    fn board(&self, card: &CompiledCard, zone: &str) -> Result<Scenario, String> {
        use cardwright_lang::rules::Visibility;
        let (game, mut draws) = (self.exerciser.catalog.game(), self.seed);
        let mut objects = vec![json!({"id": CARD, "card": card.key, "owner": PLAYERS[0], "zone": zone})];
        let zones = Zones::ALL
            .iter()
            .zip(&game.rules.zones)
            .filter(|&(index, zone)| game.rules.in_play.contains(index) || zone.ends_tokens);
        for ((index, zone), owner) in zones.flat_map(|zone| PLAYERS.map(|owner| (zone, owner))) {
            let in_play = game.rules.in_play.contains(index);
            for kind in &self.exerciser.kinds {
                let is_spell =
                    kind[0].faces[0].abilities.iter().any(|ability| matches!(ability.kind, AbilityKind::Spell { .. }));
                for nth in 0..if in_play { FILLERS * usize::from(!is_spell) } else { 1 } {
                    draws = draws.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
                    let (filler, copies) = (
                        kind[(draws >> 33) as usize % kind.len()],
                        if zone.visibility == Visibility::Nobody { 3 } else { 1 },
                    );
                    let tapped = nth == 1 && owner == PLAYERS[1];
                    objects.push(json!({"card": filler.key, "owner": owner, "zone": zone.name, "copies": copies, "tapped": tapped}));
                }
            }
        }
        let plenty = FUNDS.max(card.faces[0].traits.stats[COST.index()]);
        let funded = game.rules.pools.iter().chain(&self.funded).map(|&note| &game.rules.notes[note]);
        let funds: Value = funded.map(|note| (note.name.as_str(), plenty.max(note.resource.unwrap_or(0)))).collect();
        let players = PLAYERS.map(|id| json!({"id": id, "resources": funds}));
        let scenario =
            json!({"game": game.key(), "seed": self.seed >> 40, "state": {"players": players, "objects": objects}});
        Scenario::from_value(&scenario).map_err(|finding| finding.to_string())
    }

    /// Takes each of the card's legal actions from this position. Gives the zones in which it ended up.
    fn use_in_every_way(&mut self, position: &Scenario) -> Result<BTreeSet<String>, String> {
        let mut reached = BTreeSet::new();
        for legal in self.legal(position)?.into_iter().filter(|legal| legal.object.as_deref() == Some(CARD)) {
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
            self.exerciser.catalog.game().rules.phases.iter().flat_map(|phase| PLAYERS.map(|active| (phase, active)))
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

    /// Uses the card once in each later phase in which it can be, and then lets a round of turns pass.
    fn play_on(&mut self, mut position: Scenario) -> Result<(), String> {
        let rules = &self.exerciser.catalog.game().rules;
        let passing = rules.phases.get(rules.main_phase.index() + 1).map(|phase| json!({"advance": {"phase": phase}}));
        for action in passing.into_iter().chain([json!({"endTurn": {"times": PLAYERS.len()}})]) {
            position.actions.push(serde_json::from_value(action).map_err(|error| error.to_string())?);
            self.check(&mut position)?;
            let is_last = matches!(position.actions.last(), Some(Action::EndTurn(_)));
            let options = if is_last { Vec::new() } else { self.legal(&position)? };
            if let Some(legal) =
                options.iter().find(|legal| legal.object.as_deref() == Some(CARD) && !self.taken.contains(&legal.text))
            {
                (position, _) = self.take(&position, legal, false)?;
                self.taken.insert(legal.text.clone());
            }
        }
        Ok(())
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        options.autopilot = Some(self.seed);
        options
    }

    fn legal(&mut self, position: &Scenario) -> Result<Vec<LegalAction>, String> {
        self.latest.clone_from(position);
        legal_actions(self.exerciser.catalog, position, self.options()).map_err(|finding| finding.to_string())
    }

    fn take(&mut self, position: &Scenario, legal: &LegalAction, hold: bool) -> Result<(Scenario, Simulation), String> {
        let mut act = legal.action.as_act().unwrap_or_default();
        (act.hold, act.x) = (hold, legal.max_x.filter(|_| legal.targets.is_empty()).map(|most| most.min(2)).or(act.x));
        let mut next = position.clone();
        next.actions.push(Action::Act(act));
        self.check(&mut next).map(|result| (next, result))
    }

    /// Runs the scenario with seeded choices, which it then keeps, and checks what must hold of any run.
    fn check(&mut self, scenario: &mut Scenario) -> Result<Simulation, String> {
        self.latest.clone_from(scenario);
        let run = |scenario: &Scenario, options| {
            simulate_with(self.exerciser.catalog, scenario, options).map_err(|finding| finding.to_string())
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
