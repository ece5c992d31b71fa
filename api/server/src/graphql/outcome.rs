//! What `simulate` returns.

use std::sync::Arc;

use async_graphql::{Context, Enum, Object};
use cardwright_engine as engine;
use serde_json::json;

use super::call::Call;
use super::explanation::Explanation;
use super::legal::LegalAction;
use super::rows::Rows;
use super::scalars::{IntMap, Json};
use super::scenario::ActionInput;
use super::trace::TraceEntry;
use crate::error::Result;
use crate::library::View;
use crate::play::Checkpoint;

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
            let holder = json!({"game": "", "state": {"players": []}, "actions": [action]});
            let begun = &engine::Scenario::from_value(&holder)?.actions[0];
            Ok(engine::complete_action(self.view.catalog(), &self.scenario, begun, self.options)?.map(LegalAction))
        };
        Call::of(context).in_time().and_then(complete).transpose()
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

pub struct Decision<'a>(pub &'a engine::Decision);

/// A decision that `choices` did not answer, with its legal answers.
#[Object]
impl<'a> Decision<'a> {
    /// Its number. An answer with this `decision` answers it and no other.
    async fn index(&self) -> usize {
        self.0.index
    }

    /// Who decides.
    async fn player(&self) -> &str {
        &self.0.player
    }

    /// The question.
    async fn prompt(&self) -> &str {
        &self.0.prompt
    }

    /// The id of the object or player whose effect asks.
    async fn source(&self) -> &str {
        &self.0.source
    }

    /// The field of `ChoiceInput` that answers it.
    async fn kind(&self) -> DecisionKind {
        self.0.kind.into()
    }

    /// The fewest objects to pick, or the lowest number.
    async fn min(&self) -> i32 {
        self.0.min
    }

    /// The most objects to pick, or the highest number.
    async fn max(&self) -> i32 {
        self.0.max
    }

    /// Whether no objects at all is a legal answer, whatever `min` is.
    async fn optional(&self) -> bool {
        self.0.optional
    }

    /// The ids that may be picked.
    async fn objects(&self) -> &[String] {
        &self.0.objects
    }

    /// The spaces that may be picked.
    async fn positions(&self) -> Vec<Position<'a>> {
        self.0.positions.iter().map(Position).collect()
    }

    /// The words that may be picked.
    async fn words(&self) -> &[String] {
        &self.0.words
    }

    /// The options that may be picked.
    async fn options(&self) -> Vec<DecisionOption<'a>> {
        self.0.options.iter().map(DecisionOption).collect()
    }
}

/// The kinds of answer.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
pub enum DecisionKind {
    /// Some objects or players.
    Objects,
    /// Yes or no.
    Accept,
    /// One of several options.
    Option,
    /// A number.
    Number,
    /// A type, colour or name.
    Word,
    /// A space.
    Position,
}

impl From<engine::DecisionKind> for DecisionKind {
    fn from(kind: engine::DecisionKind) -> Self {
        match kind {
            engine::DecisionKind::Accept => Self::Accept,
            engine::DecisionKind::Option => Self::Option,
            engine::DecisionKind::Number => Self::Number,
            engine::DecisionKind::Word => Self::Word,
            engine::DecisionKind::Position => Self::Position,
            _ => Self::Objects,
        }
    }
}

pub struct DecisionOption<'a>(pub &'a engine::Labelled);

/// One of a decision's options.
#[Object]
impl DecisionOption<'_> {
    /// What to answer as `option`.
    async fn index(&self) -> usize {
        self.0.index
    }

    /// What it does.
    async fn text(&self) -> &str {
        &self.0.text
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

pub struct State<'a>(pub &'a engine::State);

/// A game at one moment.
#[Object]
impl<'a> State<'a> {
    /// Whose turn it is.
    async fn active_player(&self) -> &str {
        &self.0.active_player
    }

    /// The phase's name.
    async fn phase(&self) -> &str {
        &self.0.phase
    }

    /// The turn's number, counting each player's.
    async fn turn(&self) -> i32 {
        self.0.turn
    }

    /// In turn order.
    async fn players(&self) -> Vec<Player<'a>> {
        self.0.players.iter().map(Player).collect()
    }

    /// In the order in which they were listed or made.
    async fn objects(&self) -> Rows<GameObject<'a>> {
        self.0.objects.iter().map(GameObject).collect()
    }

    /// A hash of all of it, so that a client can notice that it is out of step.
    async fn hash(&self) -> String {
        self.0.hash()
    }
}

pub struct Player<'a>(pub &'a engine::Player);

/// A player in a game.
#[Object]
impl Player<'_> {
    /// What the scenario calls them.
    async fn id(&self) -> &str {
        &self.0.id
    }

    /// What they have, by name.
    async fn resources(&self) -> IntMap {
        IntMap::of(&self.0.resources)
    }

    /// Whether they have lost.
    async fn lost(&self) -> bool {
        self.0.lost
    }
}

pub struct GameObject<'a>(pub &'a engine::GameObject);

/// A card, token or copy in a game.
#[Object]
impl<'a> GameObject<'a> {
    /// What the scenario calls it, or `#1`, `#2` and so on.
    async fn id(&self) -> &str {
        &self.0.id
    }

    /// Its card's key.
    async fn card(&self) -> &str {
        &self.0.card
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Its owner's id.
    async fn owner(&self) -> &str {
        &self.0.owner
    }

    /// Its controller's id.
    async fn controller(&self) -> &str {
        &self.0.controller
    }

    /// The zone that it is in.
    async fn zone(&self) -> &str {
        &self.0.zone
    }

    /// Its place among its owner's objects in the zone, from 0 at the top; null once it has ceased to exist.
    async fn place(&self) -> Option<usize> {
        self.0.place
    }

    /// Its space, if it is on a board.
    async fn position(&self) -> Option<Position<'a>> {
        self.0.position.as_ref().map(Position)
    }

    /// Tapped or resting.
    async fn tapped(&self) -> bool {
        self.0.tapped
    }

    /// Face down.
    async fn face_down(&self) -> bool {
        self.0.face_down
    }

    /// Damage marked on it.
    async fn damage(&self) -> i32 {
        self.0.damage
    }

    /// Its host's id.
    async fn attached_to(&self) -> Option<&str> {
        self.0.attached_to.as_deref()
    }

    /// Counters on it, by name.
    async fn counters(&self) -> IntMap {
        IntMap::of(&self.0.counters)
    }

    /// Its stats as they are now, by name.
    async fn stats(&self) -> IntMap {
        IntMap::of(&self.0.stats)
    }

    /// Keywords and statuses that it has now.
    async fn keywords(&self) -> Vec<&str> {
        self.0.keywords.iter().map(engine::Name::as_str).collect()
    }

    /// A token or copy that no longer exists; `zone` is where it last went.
    async fn ceased(&self) -> bool {
        self.0.ceased
    }

    /// The `viewer` may not see it: its id is made up, and its card, name, stats and keywords are blank.
    async fn hidden(&self) -> bool {
        self.0.hidden
    }
}

pub struct Position<'a>(pub &'a engine::Position);

/// A space on the board.
#[Object]
impl Position<'_> {
    /// The column, from 0.
    async fn x(&self) -> i32 {
        self.0.x
    }

    /// The row, from 0.
    async fn y(&self) -> i32 {
        self.0.y
    }
}
