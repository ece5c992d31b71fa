//! What the players may do.

use async_graphql::Object;
use cardwright_engine as engine;

use super::decision::DecisionOption;
use super::mirror::{Mirror, mirror};
use super::scalars::Json;
use super::state::Position;

pub struct LegalAction(pub engine::LegalAction);

/// Something that a player may do. `action` is one way to do it; the other fields say what else its arguments may be.
#[Object]
impl LegalAction {
    /// Who may do it.
    async fn player(&self) -> &str {
        &self.0.player
    }

    /// The game's name for the action, or `advance` or `endTurn`.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// The id of the object that it is done with.
    async fn object(&self) -> Option<&str> {
        self.0.object.as_deref()
    }

    /// It in words.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// An `ActionInput` that can be appended to the scenario as it is.
    async fn action(&self) -> Json {
        Json::of(&self.0.action)
    }

    /// Each legal value of the action's own target: an attack's `target`, a block's `attacker`, an act's `target`.
    async fn aims(&self) -> &[String] {
        &self.0.aims
    }

    /// Each legal `position`.
    async fn positions(&self) -> Vec<Position<'_>> {
        self.0.positions.iter().map(Position).collect()
    }

    /// What can fill its `targets`, in order.
    async fn targets(&self) -> Vec<TargetOptions<'_>> {
        self.0.targets.iter().map(TargetOptions).collect()
    }

    /// Where several modes are chosen together. A choice of one mode is listed as one action for each.
    async fn modes(&self) -> Option<ModeOptions<'_>> {
        self.0.modes.as_ref().map(ModeOptions)
    }

    /// The highest `x` that can be paid, where the cost has one.
    async fn max_x(&self) -> Option<i32> {
        self.0.max_x
    }
}

pub struct TargetOptions<'a>(&'a engine::TargetOptions);

/// One of a card's targets.
#[Object]
impl TargetOptions<'_> {
    /// What it must be, in words.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// The fewest ids that it takes.
    async fn min(&self) -> usize {
        self.0.min
    }

    /// The most ids that it takes.
    async fn max(&self) -> usize {
        self.0.max
    }

    /// The ids that are legal for it, given the earlier targets of `action`.
    async fn objects(&self) -> &[String] {
        &self.0.objects
    }
}

pub struct ModeOptions<'a>(&'a engine::ModeOptions);

/// A card's modes.
#[Object]
impl<'a> ModeOptions<'a> {
    /// The fewest to choose.
    async fn min(&self) -> usize {
        self.0.min
    }

    /// The most to choose.
    async fn max(&self) -> usize {
        self.0.max
    }

    /// Each mode.
    async fn options(&self) -> Vec<DecisionOption<'a>> {
        self.0.options.iter().map(DecisionOption).collect()
    }
}

pub struct Area(pub engine::Area);

/// What a card takes in when it is aimed at one place.
#[Object]
impl Area {
    /// The space that it is aimed at.
    async fn aim(&self) -> Position<'_> {
        Position(&self.0.aim)
    }

    /// Whether the aim is an object on that space, and not the space itself.
    async fn at_object(&self) -> bool {
        self.0.at_object
    }

    /// Whether the aim is asked for in a decision, and not given with the action.
    async fn is_decided(&self) -> bool {
        self.0.is_decided
    }

    /// The spaces that its effects reach, whatever stands on them.
    async fn spaces(&self) -> Vec<Position<'_>> {
        self.0.spaces.iter().map(Position).collect()
    }
}

mirror! {
    /// Whether something may be done now and, if not, why.
    #[graphql(name = "ActionVerdict")]
    Verdict of engine::Verdict {
        /// What was tried, in words.
        text: String,
        /// Whether it may be done.
        legal: bool,
        /// The name of the rule that forbids it.
        rule: Option<String>,
        /// The reason in words.
        message: Option<String>,
        /// The id of the object whose ability imposes the rule; null for one of the game's own rules.
        source: Option<String>,
    }
}
