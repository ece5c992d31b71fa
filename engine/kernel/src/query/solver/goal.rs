//! A scenario's `expect`, as something to steer towards.

use cardwright_lang::{Catalog, Finding};

use crate::game::{Game, report};
use crate::machine::{Machine, traits};
use crate::outcome::Status;
use crate::outcome::expect::{Expect, ExpectedCount, ExpectedObject};
use crate::query::players::advantage;
use crate::query::vitals::Vitals;
use crate::scenario::Scenario;
use crate::state::{Named, ObjectId};

#[derive(Clone)]
pub(super) struct Goal {
    pub expect: Expect,
    winner: Option<ObjectId>,
    vitals: Vitals,
}

impl Goal {
    pub fn read(catalog: &Catalog, scenario: &Scenario) -> Result<Expect, Box<Finding>> {
        let refuse = |path: &str, message: &str| Err(Box::new(Finding::error("invalid-scenario", message).at(path)));
        let expect = scenario.expectation(catalog)?;
        if expect == Expect::default() {
            return refuse("$.expect", "say in `expect` what the line must bring about, such as `{winner: p1}`");
        }
        let stops = expect.rejected_action.is_some() || expect.awaiting_player.is_some();
        if stops || expect.status.is_some_and(|status| status != Status::Completed) {
            return refuse("$.expect", "a line is legal and answers its decisions, so its status is COMPLETED");
        }
        // A misspelled id would otherwise make the goal impossible.
        let players = || scenario.state.players.iter().map(|player| player.id.as_str());
        let named = expect.winner.iter().chain(&expect.active_player).chain(expect.players.iter().map(|it| &it.id));
        let unknown = |what, id: &String, known: Vec<&str>| {
            let is_known = known.contains(&id.as_str()) || (what == "id" && id.starts_with('#'));
            if is_known {
                Ok(())
            } else {
                Err(Box::new(Finding::unknown("unknown-name", what, id, known).at("$.expect")))
            }
        };
        named.into_iter().try_for_each(|id| unknown("player", id, players().collect()))?;
        let ids = || scenario.state.objects.iter().filter_map(|object| object.id.as_deref());
        expect.objects.iter().try_for_each(|object| unknown("id", &object.id, ids().collect()))?;
        let in_events = expect.events.iter().flat_map(|event| event.source.iter().chain(&event.target));
        in_events.into_iter().try_for_each(|id| unknown("id", id, ids().chain(players()).collect()))?;
        let rules = &catalog.game().rules;
        expect
            .phase
            .iter()
            .try_for_each(|name| unknown("phase", name, rules.phases.iter().map(String::as_str).collect()))?;
        expect.step.iter().try_for_each(|name| unknown("step", name, rules.step_names().collect()))?;
        for name in expect.objects.iter().filter_map(|object| object.zone.as_ref()) {
            unknown("zone", name, rules.zone_names().collect())?;
        }
        Ok(expect)
    }

    pub fn new(expect: Expect, m: &mut Machine) -> Self {
        Self { winner: expect.winner.as_ref().and_then(|id| m.state.find(id)), expect, vitals: Vitals::find(m) }
    }

    /// Whether it depends neither on where things stand nor on how that came about.
    pub fn is_placeless(&self) -> bool {
        let Expect { objects, counts, events, .. } = &self.expect;
        let positions = objects.iter().map(|it| it.position).chain(counts.iter().map(|it| it.position));
        events.is_empty() && positions.flatten().next().is_none()
    }

    fn ids(&self) -> impl Iterator<Item = &String> {
        let Expect { objects, events, stack, .. } = &self.expect;
        let in_events = events.iter().flat_map(|event| event.source.iter().chain(&event.target));
        objects.iter().map(|it| &it.id).chain(in_events).chain(stack.iter().flatten())
    }

    pub fn names(&self, id: &str) -> bool {
        self.ids().any(|named| named == id)
    }

    /// The cards whose ids make a difference to it. One that is yet to be made could be any.
    pub fn named(&self, m: &Machine) -> Named {
        let bit = |id: &String| 1_u128.checked_shl(m.state[m.state.find(id)?].handle.index() as u32);
        self.ids().try_fold(0, |bits, id| Some(bits | bit(id)?)).map_or(Named::All, Named::Only)
    }

    /// How many of the expected events have happened, which the position alone does not tell.
    pub fn events_met(&self, m: &mut Machine) -> usize {
        if self.expect.events.is_empty() {
            return 0;
        }
        m.budget.spent += 4 * m.trace.entries.len() as u64;
        self.expect.events_met(&m.trace.worded(m.narrator()))
    }

    /// A guess at how much is left to do. The goal can hold only where it is 0.
    pub fn distance(&self, m: &mut Machine) -> f32 {
        // The end of the game may have come in the middle of a change.
        if m.state.is_over() && self.winner.is_none() {
            return 0.0;
        }
        let mut total = self.winner.map_or(0.0, |winner| self.distance_to_win(m, winner));
        if m.state.is_over() || traits::sync(m).is_err() {
            return total;
        }
        total += (self.expect.events.len() - self.events_met(m)) as f32;
        for wanted in &self.expect.players {
            let player = m.state.find(&wanted.id).unwrap_or_default();
            for (name, amount) in &wanted.resources {
                let note = m.rules.resources().iter().position(|rule| rule.name == *name);
                let held = note.map_or(0, |note| m.state[player].note(cardwright_lang::ir::NoteId::new(note)).number());
                total += held.abs_diff(*amount) as f32;
            }
        }
        total += self.expect.objects.iter().map(|wanted| distance_of_object(m, wanted)).sum::<f32>();
        total + self.expect.counts.iter().map(|wanted| distance_of_count(m, wanted)).sum::<f32>()
    }

    fn distance_to_win(&self, m: &mut Machine, winner: ObjectId) -> f32 {
        if m.state.is_over() {
            return if m.state.has_lost(winner) { f32::MAX } else { 0.0 };
        }
        if self.vitals.is_empty() {
            return 1_000.0 - advantage(m, winner).unwrap_or(0).clamp(-900, 900) as f32;
        }
        let others = m.state.players_in_turn_order().filter(|&other| other != winner);
        others.map(|other| 1.0 + 20.0 * self.vitals.life(m, other)).sum()
    }

    pub fn holds(&self, game: &mut Game) -> bool {
        game.machine.budget.spent += 20 * game.machine.state.handles().len() as u64;
        self.expect.mismatches(&game.report(None)).is_empty()
    }
}

fn distance_of_object(m: &mut Machine, wanted: &ExpectedObject) -> f32 {
    let Some(id) = m.state.find(&wanted.id) else { return 1.0 };
    let actual = report::object(m, id);
    let stats = wanted.stats.iter().map(|(name, amount)| amount.abs_diff(actual.stats[name]));
    let numbers = stats.chain(wanted.damage.map(|damage| damage.abs_diff(actual.damage))).map(|gap| gap as f32);
    // Damage is the usual way to make something leave its zone.
    let must_leave = wanted.zone.as_ref().is_some_and(|zone| actual.zone != *zone);
    let unharmed = if must_leave { 1.0 / (1.0 + actual.damage.max(0) as f32) } else { 0.0 };
    wanted.differences(&actual) as f32 + numbers.sum::<f32>() / 4.0 + unharmed
}

fn distance_of_count(m: &mut Machine, wanted: &ExpectedCount) -> f32 {
    let player = m.state.find(&wanted.player);
    let cards =
        m.state.handles().iter().map(|handle| handle.current).filter(|&id| {
            Some(m.state[id].controller) == player && m.rules.zones[m.state[id].zone].name == wanted.zone
        });
    let cards: Vec<_> = cards.collect();
    cards.into_iter().filter(|&id| wanted.counts(&report::object(m, id))).count().abs_diff(wanted.count) as f32
}
