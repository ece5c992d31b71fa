//! What a run returns.

mod continuation;
pub(crate) mod expect;
mod names;

use cardwright_lang::ir::{Phase, Routine};
use cardwright_lang::procedures::TraceKind;
use serde::{Deserialize, Deserializer, Serialize};

pub use names::{Amounts, Name, Names};

use crate::scenario::{Answer, DecisionKind, Position};

/// The result of a scenario.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Simulation {
    pub status: Status,
    /// How many actions were taken and fully resolved.
    pub actions_done: usize,
    pub game_over: bool,
    /// `None` in a draw, and while the game goes on.
    pub winner: Option<String>,
    pub rejection: Option<Rejection>,
    pub decision: Option<Decision>,
    /// Which budget ran out, and the abilities that were running.
    pub limit: Option<String>,
    /// Text on the cards present that the engine did not run.
    pub gaps: Vec<Gap>,
    /// The routine decisions that were given their default. They are read from the trace, so none with that off.
    pub assumed: Vec<Assumption>,
    /// The indexes of the entries of `choices` that no decision took.
    pub unused_choices: Vec<usize>,
    /// What [`Options::autopilot`](crate::Options::autopilot) answered. Added to `choices`, they replay the run.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub invented_choices: Vec<Answer>,
    /// A hash of the game and card definitions used.
    pub fingerprint: String,
    /// How much of [`Options::max_work`](crate::Options::max_work) the run took.
    #[serde(skip)]
    pub work: u64,
    pub state: State,
    pub trace: Vec<TraceEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Status {
    /// Every action was taken, or the game ended.
    Completed,
    AwaitingChoice,
    /// An action or an answer was illegal. The state is the one before that action.
    Rejected,
    LimitReached,
}

/// An illegal action, and the rule that it broke.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rejection {
    pub action: usize,
    pub rule: String,
    pub message: String,
    /// The object whose ability imposes the rule, unless it is one of the game's own.
    pub source: Option<String>,
}

/// A decision that `choices` did not answer, with its legal answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Decision {
    pub index: usize,
    pub player: String,
    pub prompt: String,
    /// The object or player whose effect asks.
    pub source: String,
    /// The field of an [`Answer`] that answers it.
    pub kind: DecisionKind,
    /// How many objects to pick, or the range of a number.
    pub min: i32,
    pub max: i32,
    /// No objects at all is a legal answer, whatever `min` is.
    pub optional: bool,
    pub objects: Vec<String>,
    pub positions: Vec<Position>,
    pub words: Vec<String>,
    pub options: Vec<Labelled>,
}

/// One of a decision's options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Labelled {
    pub index: usize,
    pub text: String,
}

/// A routine decision that was given its default, though another answer was legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Assumption {
    pub kind: Routine,
    pub player: String,
    /// The question and its answer.
    pub text: String,
    /// Its entry in the trace.
    pub entry: usize,
}

/// Text on an object that the engine does not run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Gap {
    pub object: String,
    pub text: String,
}

/// The game where the run stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    pub active_player: Name,
    pub phase: Name,
    /// The phase's own name, where that is one step.
    pub step: Name,
    pub turn: i32,
    pub players: Vec<Player>,
    /// In the order in which they were listed or made.
    pub objects: Vec<GameObject>,
    /// Top first.
    pub stack: Vec<StackItem>,
}

/// A spell or an ability that waits to resolve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StackItem {
    /// A spell has its object's id. An ability has one of its own, by which it can be a target.
    pub id: Name,
    /// The spell's name, or that of the ability's source.
    pub name: Name,
    /// The id of an ability's source.
    pub source: Option<Name>,
    pub controller: Name,
    /// What an ability does.
    pub text: Option<String>,
    pub targets: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Player {
    pub id: Name,
    pub resources: Amounts,
    pub counters: Amounts,
    pub lost: bool,
    /// Listed only with [`Options::modifiers`](crate::Options::modifiers).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<Modifier>,
}

/// A lasting change to an object or a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Modifier {
    /// What it does, such as `+3 power, +3 toughness`.
    pub text: String,
    /// What it adds to stats.
    pub adds: Amounts,
    /// The id of the object that it comes from, unless that is hidden.
    pub source: Option<Name>,
    /// Its duration, in words.
    pub until: Option<String>,
    /// It lasts only while a static ability or a counter keeps it in place.
    pub continuous: bool,
    /// Its presentation cue.
    pub cue: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameObject {
    pub id: Name,
    /// Its card's key.
    pub card: Name,
    pub name: Name,
    pub owner: Name,
    pub controller: Name,
    pub zone: Name,
    /// Its place among its owner's objects in the zone, from 0 at the top. `None` once it has ceased to exist.
    pub place: Option<usize>,
    pub position: Option<Position>,
    pub tapped: bool,
    pub face_down: bool,
    pub damage: i32,
    pub attached_to: Option<Name>,
    pub counters: Amounts,
    pub stats: Amounts,
    /// As they are now, like its name.
    pub types: Names,
    pub subtypes: Names,
    /// The keywords and statuses that it has now.
    pub keywords: Names,
    /// In the order in which they apply. Listed only with [`Options::modifiers`](crate::Options::modifiers).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<Modifier>,
    /// The id of the player or object that it is attacking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacking: Option<Name>,
    /// The ids of the attackers that it is blocking.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blocking: Vec<Name>,
    /// A token or copy that no longer exists; `zone` is where it last went.
    pub ceased: bool,
    /// The viewer may not see it, so only where it is, and whose, are given.
    pub hidden: bool,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TraceEntry {
    pub index: usize,
    /// The earlier entry that caused it. A player's action has none.
    pub parent: Option<usize>,
    /// How many causes are above it.
    pub depth: usize,
    pub kind: TraceKind,
    pub source: Option<Name>,
    pub target: Option<Name>,
    pub amount: Option<i32>,
    pub text: String,
    /// The text of the ability that brought it about.
    pub ability: Option<String>,
    /// The phase of the event pipeline in which it happened.
    #[serde(default, deserialize_with = "phase_name")]
    pub phase: PhaseName,
    /// The ability's or modifier's presentation cue.
    pub cue: Option<String>,
    /// The zone that its target left. Something that is made has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_zone: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_zone: Option<Name>,
    /// The space that was left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_position: Option<Position>,
    /// The space that was reached, or that an event is aimed at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_position: Option<Position>,
    /// What changed on its target, as the state names it: `tapped`, `damage`, `resources.life`, `counters.charge`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_value: Option<FieldValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_value: Option<FieldValue>,
}

/// Written out in place, it would make serde borrow it from the input.
type PhaseName = Option<&'static str>;

fn phase_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PhaseName, D::Error> {
    let known = |name: Name| Phase::NAMES.iter().map(|&(known, _)| known).find(|known| name == *known);
    Ok(Option::deserialize(deserializer)?.and_then(known))
}

/// What a field held before or after a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum FieldValue {
    Number(i32),
    Flag(bool),
    /// An id, a card's key or a face's name.
    Name(Name),
}

impl Simulation {
    /// The entries that led to one, from the player's action down to that entry itself.
    pub fn causes(&self, entry: usize) -> Vec<&TraceEntry> {
        let chain = std::iter::successors(self.trace.get(entry), |entry| self.trace.get(entry.parent?));
        let mut chain: Vec<&TraceEntry> = chain.collect();
        chain.reverse();
        chain
    }
}

impl Status {
    /// As files and the API write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Completed => "COMPLETED",
            Self::AwaitingChoice => "AWAITING_CHOICE",
            Self::Rejected => "REJECTED",
            Self::LimitReached => "LIMIT_REACHED",
        }
    }
}

impl State {
    /// A hash of everything in it, for a client to notice that it is out of step. Modifiers count by what they do to
    /// the rest, so it is the same whether or not they are listed.
    pub fn hash(&self) -> String {
        let lists = self.objects.iter().map(|object| &object.modifiers);
        if lists.chain(self.players.iter().map(|player| &player.modifiers)).any(|list| !list.is_empty()) {
            let mut bare = self.clone();
            bare.objects.iter_mut().for_each(|object| object.modifiers.clear());
            bare.players.iter_mut().for_each(|player| player.modifiers.clear());
            return bare.hash();
        }
        format!("{:016x}", cardwright_lang::word::digest(&serde_json::to_string(self).unwrap_or_default()))
    }
}

impl Decision {
    /// The legal answers in words.
    pub fn legal_answers(&self) -> String {
        let Self { min, max, .. } = self;
        match self.kind {
            DecisionKind::Objects => {
                let count = if min == max { min.to_string() } else { format!("{min} to {max}") };
                format!(
                    "`objects`: {count} of {}{}",
                    self.objects.join(", "),
                    if self.optional && *min > 0 { ", or none" } else { "" }
                )
            }
            DecisionKind::Accept => "`accept`: true or false".to_owned(),
            DecisionKind::Number => format!("`number`: {min} to {max}"),
            DecisionKind::Word => format!("`word`: {}", self.words.join(", ")),
            DecisionKind::Position => {
                format!("`position`: {}", self.positions.iter().map(Position::to_string).collect::<Vec<_>>().join(", "))
            }
            DecisionKind::Option => {
                format!(
                    "`option`: {}",
                    self.options
                        .iter()
                        .map(|option| format!("{} ({})", option.index, option.text))
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
        }
    }
}
