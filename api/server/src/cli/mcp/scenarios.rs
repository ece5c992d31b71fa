//! The tools that run a scenario.

use std::sync::Arc;

use cardwright_app::error::Result;
use cardwright_app::library::View;
use cardwright_app::play::{Lens, read_scenario};
use cardwright_engine::{self as engine, Options, Scenario};
use rmcp::schemars::{self, JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Value, json};

use super::tool::{Call, Context};
use crate::cli;
use crate::graphql::memory_to_parse;
use crate::work::{Job, Need};

/// The whole format would take more of an assistant's attention than its common parts and a good error do.
fn scenario_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "anyOf": [{"type": "object"}, {"type": "string"}],
        "description": "An object, or the same as YAML. `game`. `state`: {players: [{id, resources}], objects: [{id, \
            card, owner, zone, position, tapped, damage, counters, attachedTo, copies}], activePlayer, step}; it is \
            the first player's main phase, and objects are already in place. `actions`: each one of {play: {object, \
            targets, position, x, modes, hold}}, {activate: {object, ability, targets}}, {attack: {attacker, target}}, \
            {block: {blocker, attacker}}, {move: {object, position}}, {advance: {step}}, {resolve: {}}, {endTurn: {}}; \
            `hold: true` leaves a spell on the stack for the next action to answer. `choices`: [{player, and one of \
            objects, accept, option, number, word, position}]. `expect`: {winner, objects: [{id, zone, damage, \
            stats}], players: [{id, resources}]}. `cards`: cards for this run only. `seed`.",
    })
}

fn load(
    context: &Context,
    job: &Job,
    written: &Value,
    viewer: Option<String>,
) -> Result<(Arc<View>, Scenario, Options)> {
    job.require(Need { bytes: written.as_str().map_or(0, memory_to_parse), ..Need::default() })?;
    let scenario = read_scenario(written)?;
    let options = Lens { viewer, ..Lens::default() }.apply(&scenario, context.limits.engine_options())?;
    Ok((context.view(&scenario.game)?.clone(), scenario, options))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Simulate {
    #[schemars(schema_with = "scenario_schema")]
    scenario: Value,
}

impl Call for Simulate {
    const NAME: &str = "simulate";
    const ABOUT: &str = "Lays out a board and takes some actions. Gives the final state, and each thing that happened \
        under its cause. An illegal action gives the rule that it breaks.";
    const EXAMPLE: &str = r#"{"scenario": {"game": "mtg", "state": {"players": [{"id": "p1", "resources": {"R": 1}}, {"id": "p2"}], "objects": [{"id": "bolt", "card": "Lightning Bolt", "owner": "p1", "zone": "hand"}, {"id": "bear", "card": "Grizzly Bears", "owner": "p2", "zone": "battlefield"}]}, "actions": [{"play": {"object": "bolt", "targets": ["bear"]}}]}}"#;

    fn answer(self, context: &Context, job: &Job) -> Result<Vec<String>> {
        let (view, scenario, options) = load(context, job, &self.scenario, None)?;
        let result = engine::simulate_with(view.catalog(), &scenario, options)?;
        let mut lines = Vec::new();
        if scenario.expect.is_some() {
            lines.extend(
                scenario.mismatches(view.catalog(), &result).iter().map(|how| format!("not as expected: {how}")),
            );
            lines.extend(lines.is_empty().then(|| "`expect` holds".to_owned()));
        }
        lines.extend(cli::simulate::ending(&result));
        lines.push("What happened:".to_owned());
        lines.extend(cli::simulate::tree(&result.trace));
        Ok(lines)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LegalActions {
    /// As for simulate.
    #[schemars(schema_with = "any_scenario")]
    scenario: Value,
    /// A player's id. With none, everyone's actions are listed.
    player: Option<String>,
}

fn any_scenario(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"anyOf": [{"type": "object"}, {"type": "string"}]})
}

impl Call for LegalActions {
    const NAME: &str = "legal_actions";
    const ABOUT: &str = "Lists what the players may do at the end of a scenario, as entries for its `actions`.";
    const EXAMPLE: &str = r#"{"scenario": {"game": "mtg", "state": {"players": [{"id": "p1", "resources": {"R": 1}}, {"id": "p2"}], "objects": [{"id": "shock", "card": "Shock", "owner": "p1", "zone": "hand"}]}}}"#;

    fn answer(self, context: &Context, job: &Job) -> Result<Vec<String>> {
        let (view, scenario, options) = load(context, job, &self.scenario, self.player)?;
        let actions = engine::legal_actions(view.catalog(), &scenario, options)?;
        if actions.is_empty() {
            return Ok(vec!["Nothing: a decision is awaited, or the game is over. simulate says which.".to_owned()]);
        }
        Ok(actions.iter().flat_map(cli::actions::lines).collect())
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Solve {
    /// As for simulate. Its `expect` is the goal.
    #[schemars(schema_with = "any_scenario")]
    scenario: Value,
    /// The id of the player whose line is wanted; by default the active player.
    player: Option<String>,
    /// The work to spend. Raise it after BUDGET_SPENT.
    budget: Option<u64>,
}

impl Call for Solve {
    const NAME: &str = "solve";
    const ABOUT: &str = "Finds the shortest line within the turn, such as lethal damage, that makes a scenario's \
        `expect` hold whatever the other side does. The status is FOUND, IMPOSSIBLE or BUDGET_SPENT.";
    const EXAMPLE: &str = r#"{"scenario": {"game": "mtg", "state": {"players": [{"id": "p1", "resources": {"R": 1}}, {"id": "p2", "resources": {"life": 2}}], "objects": [{"id": "shock", "card": "Shock", "owner": "p1", "zone": "hand"}]}, "expect": {"winner": "p1"}}}"#;

    fn answer(self, context: &Context, job: &Job) -> Result<Vec<String>> {
        let (view, scenario, options) = load(context, job, &self.scenario, None)?;
        let budget = context.limits.search_budget("budget", self.budget, engine::SOLVE_BUDGET)?;
        let solution = engine::solve(view.catalog(), &scenario, self.player.as_deref(), budget, options)?;
        let mut lines = cli::solve::lines(&solution);
        if let Some(Scenario { actions, choices, .. }) = &solution.scenario {
            lines.push("To replay it, give simulate the scenario with these:".to_owned());
            lines.extend([format!("actions: {}", json!(actions)), format!("choices: {}", json!(choices))]);
        }
        Ok(lines)
    }
}
