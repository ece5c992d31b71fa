//! What `simulate` returns.

use std::sync::Arc;

use async_graphql::{Context, Enum, Object};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::View;
use cardwright_app::play::{Checkpoint, Doubt};
use cardwright_engine as engine;
use serde_json::json;

use super::call::Call;
use super::decision::Decision;
use super::explanation::Explanation;
use super::legal::{Area, LegalAction, Verdict};
use super::mirror::Mirror;
use super::rows::Rows;
use super::scalars::Json;
use super::scenario::{ActionInput, Routine};
use super::state::State;
use super::trace::TraceEntry;

pub struct Simulation {
    pub scenario: engine::Scenario,
    pub result: engine::Simulation,
    /// What it was run with, for the fields that ask more about it.
    pub view: Arc<View>,
    pub options: engine::Options,
}

/// The result of a scenario.
#[Object]
impl Simulation {
    /// How the run ended.
    async fn status(&self) -> Status {
        self.result.status.into()
    }

    /// Whether the game has ended.
    async fn game_over(&self) -> bool {
        self.result.game_over
    }

    /// The winner's id; null in a draw, and while the game goes on.
    async fn winner(&self) -> Option<&str> {
        self.result.winner.as_deref()
    }

    /// With `REJECTED`, the illegal action.
    async fn rejection(&self) -> Option<Rejection<'_>> {
        self.result.rejection.as_ref().map(Rejection)
    }

    /// With `AWAITING_CHOICE`, what must be decided.
    async fn decision(&self) -> Option<Decision<'_>> {
        self.result.decision.as_ref().map(Decision)
    }

    /// With `LIMIT_REACHED`, the budget that ran out and the abilities that were running.
    async fn limit(&self) -> Option<&str> {
        self.result.limit.as_deref()
    }

    /// Text on the cards present that the engine did not run.
    async fn gaps(&self) -> Vec<Gap<'_>> {
        self.result.gaps.iter().map(Gap).collect()
    }

    /// The routine decisions that were given their default.
    async fn assumed(&self) -> Vec<Assumption<'_>> {
        self.result.assumed.iter().map(Assumption).collect()
    }

    /// The indexes of the entries of `choices` that no decision took.
    async fn unused_choices(&self) -> &[usize] {
        &self.result.unused_choices
    }

    /// A hash of the game and card definitions used, so that a caller can tell when a replay may differ.
    async fn fingerprint(&self) -> &str {
        &self.result.fingerprint
    }

    /// The game where the run stopped.
    async fn state(&self) -> State<'_> {
        State(&self.result.state)
    }

    /// Everything that happened, in order.
    async fn trace(&self) -> Rows<TraceEntry<'_>> {
        self.result.trace.iter().map(TraceEntry).collect()
    }

    /// Each way in which the result differs from the scenario's `expect`. With no `expect`, the run must complete.
    async fn mismatches(&self) -> Vec<String> {
        self.scenario.mismatches(self.view.catalog(), &self.result)
    }

    /// What each player may do now. There is nothing with `stopAfter`, during a decision, or once the game is over.
    async fn legal_actions(&self, context: &Context<'_>) -> Option<Result<Vec<LegalAction>>> {
        let listed = Call::of(context)
            .in_time()
            .and_then(|()| Ok(engine::legal_actions(self.view.catalog(), &self.scenario, self.options)?));
        Some(listed.map(|listed| listed.into_iter().map(LegalAction).collect()))
    }

    /// What the rest of an action may be, given what it already has. Null if no legal way to finish it is found.
    async fn complete_action(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "With any of its modes, `x`, first `targets` and other arguments.")] action: ActionInput,
    ) -> Option<Result<LegalAction>> {
        let complete = |()| {
            let begun = &read_action(&action)?;
            Ok(engine::complete_action(self.view.catalog(), &self.scenario, begun, self.options)?.map(LegalAction))
        };
        Call::of(context).in_time().and_then(complete).transpose()
    }

    /// The spaces that a card's effects reach, for each aim that reaches more than its own space. Aims need not be legal.
    async fn areas(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The card's id.")] object: String,
    ) -> Option<Result<Vec<Area>>> {
        let list = |()| Ok(engine::areas(self.view.catalog(), &self.scenario, &object, self.options)?);
        Some(Call::of(context).in_time().and_then(list).map(|areas| areas.into_iter().map(Area).collect()))
    }

    /// Why a card cannot be used now, with a verdict for each of its actions and abilities; or why one action is not
    /// legal.
    async fn why_not(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "A card's id.")] object: Option<String>,
        #[graphql(desc = "In place of `object`, an action with all its arguments.")] action: Option<ActionInput>,
    ) -> Option<Result<Vec<Verdict>>> {
        let (catalog, scenario, options) = (self.view.catalog(), &self.scenario, self.options);
        let judge = |()| match read_doubt(object, action)? {
            _ if options.stop_after.is_some() => {
                Err(Error::invalid("nobody can act at `stopAfter`, so `whyNot` has no answer"))
            }
            Doubt::Card(id) => Ok(engine::why_not_card(catalog, scenario, &id, options)?),
            Doubt::Action(action) => Ok(vec![engine::why_not(catalog, scenario, &action, options)?]),
        };
        Some(Call::of(context).in_time().and_then(judge).map(Mirror::of))
    }

    /// Why an object has its stats and keywords, and why its abilities did not fire.
    async fn explain(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The object's id.")] object: String,
    ) -> Option<Result<Explanation>> {
        let explain =
            |()| Ok(Explanation(engine::explain(self.view.catalog(), &self.scenario, &object, self.options)?));
        Some(Call::of(context).in_time().and_then(explain))
    }

    /// The entries that led to one, from the player's action down to that entry; none if there is no such entry.
    async fn causes(&self, #[graphql(desc = "The entry's index.")] entry: usize) -> Vec<TraceEntry<'_>> {
        self.result.causes(entry).into_iter().map(TraceEntry).collect()
    }

    /// Send this to `resume` to go on from here. Null with `viewer` or `stopAfter`.
    async fn checkpoint(&self) -> Option<Json> {
        let is_whole = self.options.viewer.is_none() && self.options.stop_after.is_none();
        is_whole.then(|| Json::of(Checkpoint::of(&self.scenario, &self.result)))
    }
}

pub fn read_doubt(object: Option<String>, action: Option<ActionInput>) -> Result<Doubt> {
    match (object, action) {
        (Some(id), None) => Ok(Doubt::Card(id)),
        (None, Some(action)) => read_action(&action).map(Doubt::Action),
        _ => Err(Error::invalid("`whyNot` takes an `object` or an `action`, and not both")),
    }
}

fn read_action(action: &ActionInput) -> Result<engine::Action> {
    let holder = json!({"game": "", "state": {"players": []}, "actions": [action]});
    Ok(engine::Scenario::from_value(&holder)?.actions.remove(0))
}

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "engine::Status")]
pub enum Status {
    /// Every action was taken, or the game ended.
    Completed,
    /// A player must decide. Add the answer to `choices` and send the scenario again.
    AwaitingChoice,
    /// An action or an answer was illegal. The state is the one before that action.
    Rejected,
    /// A budget ran out, as in an endless loop.
    LimitReached,
}

pub struct Rejection<'a>(pub &'a engine::Rejection);

/// An illegal action.
#[Object]
impl Rejection<'_> {
    /// Its index in `actions`.
    async fn action(&self) -> usize {
        self.0.action
    }

    /// The name of the rule that it broke.
    async fn rule(&self) -> &str {
        &self.0.rule
    }

    /// Why it is illegal.
    async fn message(&self) -> &str {
        &self.0.message
    }

    /// The id of the object whose ability imposes the rule; null for one of the game's own rules.
    async fn source(&self) -> Option<&str> {
        self.0.source.as_deref()
    }
}

pub struct Gap<'a>(pub &'a engine::Gap);

/// Text that the engine does not run.
#[Object]
impl Gap<'_> {
    /// The id of the object that has it.
    async fn object(&self) -> &str {
        &self.0.object
    }

    /// The text.
    async fn text(&self) -> &str {
        &self.0.text
    }
}

pub struct Assumption<'a>(pub &'a engine::Assumption);

/// A routine decision that was given its default, though another answer was legal.
#[Object]
impl Assumption<'_> {
    /// Put this in the scenario's `ask` to be asked.
    async fn kind(&self) -> Routine {
        self.0.kind.into()
    }

    /// Whose decision it was.
    async fn player(&self) -> &str {
        &self.0.player
    }

    /// What was decided.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// The index of its entry in the trace.
    async fn entry(&self) -> usize {
        self.0.entry
    }
}
