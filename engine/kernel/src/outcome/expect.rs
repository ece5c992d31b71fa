//! Comparing a result with what a scenario expects. Only what is listed is compared.

use std::fmt::Debug;

use cardwright_lang::names::squash;
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::{Card, Catalog, DefinitionKind, Finding};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Amounts, GameObject, Name, Simulation, Status, TraceEntry};
use crate::scenario::{Position, Scenario, input, is_default, or_default};

input! {
    /// What must be true after a run.
    Expect {
        ;
        status: Option<Status>,
        winner: Option<String>,
        rejected_action: Option<usize>,
        awaiting_player: Option<String>,
        active_player: Option<String>,
        phase: Option<String>,
        step: Option<String>,
        /// The ids of the spells on the stack, and of the sources of its abilities, top first.
        stack: Option<Vec<String>>,
        objects: Vec<ExpectedObject>,
        players: Vec<crate::scenario::PlayerSetup>,
        counts: Vec<ExpectedCount>,
        events: Vec<ExpectedEvent>,
    }
}

input! {
    /// One object's state.
    ExpectedObject {
        id: String;
        zone: Option<String>,
        controller: Option<String>,
        position: Option<Position>,
        tapped: Option<bool>,
        damage: Option<i32>,
        stats: IndexMap<String, i32>,
        counters: IndexMap<String, i32>,
        has: Vec<String>,
        lacks: Vec<String>,
    }
}

input! {
    /// How many objects match.
    ExpectedCount { player: String, zone: String, count: usize; card: Option<String>, position: Option<Position>, stats: IndexMap<String, i32> }
}

input! {
    /// A trace entry.
    ExpectedEvent { ; kind: Option<TraceKind>, source: Option<String>, target: Option<String>, amount: Option<i32> }
}

#[derive(Default)]
struct Mismatches(Vec<String>);

impl Mismatches {
    fn compare<T: PartialEq + Debug>(&mut self, what: &str, wanted: Option<T>, actual: Option<T>) {
        match (wanted, actual) {
            (Some(wanted), Some(actual)) if wanted != actual => {
                self.0.push(format!("{what} is {actual:?}, not {wanted:?}"))
            }
            (Some(wanted), None) => self.0.push(format!("{what} is missing, not {wanted:?}")),
            _ => {}
        }
    }

    fn compare_numbers(&mut self, owner: &str, wanted: &IndexMap<String, i32>, actual: &Amounts) {
        for (name, &amount) in wanted {
            self.compare(&format!("{owner}: {name}"), Some(amount), Some(actual[name]));
        }
    }

    fn compare_object(&mut self, wanted: &ExpectedObject, actual: &GameObject) {
        let id = &wanted.id;
        self.compare(&format!("{id}: zone"), wanted.zone.as_deref(), Some(&actual.zone));
        self.compare(&format!("{id}: controller"), wanted.controller.as_deref(), Some(&actual.controller));
        self.compare(&format!("{id}: position"), wanted.position, actual.position);
        self.compare(&format!("{id}: tapped"), wanted.tapped, Some(actual.tapped));
        self.compare(&format!("{id}: damage"), wanted.damage, Some(actual.damage));
        self.compare_numbers(id, &wanted.stats, &actual.stats);
        self.compare_numbers(id, &wanted.counters, &actual.counters);
        let has = |keyword: &&String| actual.keywords.iter().any(|held| squash(held) == squash(keyword));
        self.0.extend(wanted.has.iter().filter(|keyword| !has(keyword)).map(|keyword| format!("{id} lacks {keyword}")));
        self.0.extend(wanted.lacks.iter().filter(has).map(|keyword| format!("{id} has {keyword}")));
    }
}

impl ExpectedObject {
    pub(crate) fn differences(&self, actual: &GameObject) -> usize {
        let mut found = Mismatches::default();
        found.compare_object(self, actual);
        found.0.len()
    }
}

impl ExpectedCount {
    pub(crate) fn counts(&self, object: &GameObject) -> bool {
        (!object.ceased && object.controller == self.player && object.zone == self.zone)
            && self.card.as_ref().is_none_or(|name| squash(name) == squash(&object.name))
            && self.position.is_none_or(|position| object.position == Some(position))
            && self.stats.iter().all(|(stat, amount)| object.stats[stat] == *amount)
    }
}

impl Scenario {
    /// Each way in which a result differs from `expect`, in words. With no `expect`, the run must complete.
    /// A name that the game does not know is a mismatch too.
    pub fn mismatches(&self, catalog: &Catalog, result: &Simulation) -> Vec<String> {
        self.expectation(catalog).map_or_else(|finding| vec![finding.to_string()], |expect| expect.mismatches(result))
    }

    /// Checks the fields and names of `expect`, with no run.
    ///
    /// # Errors
    /// The first mistake, with its path.
    pub fn check_expect(&self, catalog: &Catalog) -> Result<(), Box<Finding>> {
        self.expectation(catalog).map(drop)
    }

    pub(crate) fn expectation(&self, catalog: &Catalog) -> Result<Expect, Box<Finding>> {
        let Some(written) = &self.expect else { return Ok(Expect::default()) };
        let expect: Expect = crate::scenario::read::typed(written, "$.expect")?;
        expect.check_names(catalog, self).map_err(|finding| finding.within("$.expect"))?;
        Ok(expect)
    }
}

/// `is_it` is asked of each known name.
fn require<'n>(
    what: &str,
    name: &str,
    known: impl Iterator<Item = &'n str> + Clone,
    is_it: impl Fn(&str) -> bool,
) -> Result<(), Box<Finding>> {
    if known.clone().any(is_it) { Ok(()) } else { Err(Box::new(Finding::unknown("unknown-name", what, name, known))) }
}

impl Expect {
    /// A misspelled name would otherwise hold wherever none or 0 is expected.
    fn check_names(&self, catalog: &Catalog, scenario: &Scenario) -> Result<(), Box<Finding>> {
        let game = catalog.game();
        let exactly = |what, name: &String, known: Vec<&str>| require(what, name, known.into_iter(), |it| it == name);
        let stat = |name: &String| {
            let reports = game.procedures.reports.iter().map(|report| report.name.as_str());
            exactly("stat", name, game.rules.stats.iter().map(|stat| stat.reads_as.as_str()).chain(reports).collect())
        };
        // One with arguments is shown with them after its name.
        let keyword = |name: &String| {
            let known = game.definitions.of_kind(DefinitionKind::Keyword).map(|entry| entry.name.as_str());
            require("keyword", name, known, |known| squash(name).starts_with(&squash(known)))
        };
        for (index, object) in self.objects.iter().enumerate() {
            let checked =
                object.stats.keys().try_for_each(stat).and_then(|()| object.lacks.iter().try_for_each(keyword));
            checked.map_err(|finding| finding.at(format!("$.objects[{index}]")))?;
        }
        for (index, player) in self.players.iter().enumerate() {
            let resources = game.rules.notes.iter().filter(|note| note.resource.is_some());
            let resource = |name| exactly("resource", name, resources.clone().map(|note| note.name.as_str()).collect());
            player
                .resources
                .keys()
                .try_for_each(resource)
                .map_err(|finding| finding.at(format!("$.players[{index}]")))?;
        }
        let card = |name: &String| {
            let mut own = scenario.cards.iter().filter_map(|card| card["name"].as_str());
            let unknown = catalog.find(name).err().filter(|finding| finding.code == "unknown-card");
            let unknown = unknown.filter(|_| !is_written_token(name, catalog, scenario));
            unknown.filter(|_| !own.any(|own| squash(own) == squash(name))).map_or(Ok(()), Err)
        };
        for (index, count) in self.counts.iter().enumerate() {
            exactly("player", &count.player, scenario.state.players.iter().map(|player| player.id.as_str()).collect())
                .and_then(|()| exactly("zone", &count.zone, game.rules.zone_names().collect()))
                .and_then(|()| count.stats.keys().try_for_each(stat))
                .and_then(|()| count.card.iter().try_for_each(card))
                .map_err(|finding| finding.at(format!("$.counts[{index}]")))?;
        }
        Ok(())
    }

    pub(crate) fn mismatches(&self, result: &Simulation) -> Vec<String> {
        let status = self.status.unwrap_or(Status::Completed);
        if result.status != status {
            let rejection = result
                .rejection
                .as_ref()
                .map(|rejection| format!(" (action {}: {})", rejection.action, rejection.message));
            let decision =
                result.decision.as_ref().map(|decision| format!(" ({}: {})", decision.player, decision.prompt));
            let reason =
                rejection.or(decision).or(result.limit.as_ref().map(|limit| format!(" ({limit})"))).unwrap_or_default();
            return vec![format!("status is {}{reason}, not {}", result.status.name(), status.name())];
        }
        let (mut found, state) = (Mismatches::default(), &result.state);
        found.compare("winner", self.winner.as_ref(), result.winner.as_ref());
        found.compare(
            "the rejected action",
            self.rejected_action,
            result.rejection.as_ref().map(|rejection| rejection.action),
        );
        found.compare(
            "the awaited player",
            self.awaiting_player.as_ref(),
            result.decision.as_ref().map(|decision| &decision.player),
        );
        found.compare("the active player", self.active_player.as_deref(), Some(&state.active_player));
        found.compare("the phase", self.phase.as_deref(), Some(&state.phase));
        found.compare("the step", self.step.as_deref(), Some(&state.step));
        let stack = state.stack.iter().map(|item| item.source.as_ref().unwrap_or(&item.id).to_string()).collect();
        found.compare("the stack", self.stack.as_ref(), Some(&stack));
        for wanted in &self.objects {
            match state.objects.iter().find(|object| object.id == wanted.id) {
                Some(actual) => found.compare_object(wanted, actual),
                None => found.0.push(format!("there is no object `{}`", wanted.id)),
            }
        }
        for wanted in &self.players {
            match state.players.iter().find(|player| player.id == wanted.id) {
                Some(actual) => found.compare_numbers(&wanted.id, &wanted.resources, &actual.resources),
                None => found.0.push(format!("there is no player `{}`", wanted.id)),
            }
        }
        for wanted in &self.counts {
            let what = format!(
                "the count of {} of {} in {}",
                wanted.card.as_deref().unwrap_or("cards"),
                wanted.player,
                wanted.zone
            );
            found.compare(
                &what,
                Some(wanted.count),
                Some(state.objects.iter().filter(|object| wanted.counts(object)).count()),
            );
        }
        let missing = self.events.iter().enumerate().nth(self.events_met(&result.trace));
        found.0.extend(missing.map(|(index, wanted)| {
            format!("events[{index}] {} is not at its place in the trace", serde_json::json!(wanted))
        }));
        found.0
    }

    /// How many of the first events are in the trace, in order.
    pub(crate) fn events_met(&self, trace: &[TraceEntry]) -> usize {
        let same =
            |wanted: &Option<String>, actual: &Option<Name>| wanted.is_none() || wanted.as_deref() == actual.as_deref();
        let mut trace = trace.iter();
        let met = self.events.iter().take_while(|wanted| {
            trace.any(|entry| {
                wanted.kind.is_none_or(|kind| kind == entry.kind)
                    && same(&wanted.source, &entry.source)
                    && same(&wanted.target, &entry.target)
                    && wanted.amount.is_none_or(|amount| Some(amount) == entry.amount)
            })
        });
        met.count()
    }
}

/// Whether an ability of some card, perhaps one of the scenario's own, writes out a token of this name.
fn is_written_token(name: &str, catalog: &Catalog, scenario: &Scenario) -> bool {
    let own = scenario.cards.iter().filter_map(|card| Card::from_value(card).0);
    let own = own.flat_map(|card| catalog.game().compile_card(&card).0.tokens);
    let stored = catalog.cards_and_tokens()[catalog.cards().len()..].iter().map(|token| squash(&token.name));
    stored.chain(own.map(|token| squash(&token.name))).any(|token| token == squash(name))
}
