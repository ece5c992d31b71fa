//! A scenario: a board, what the players do, and what must be true afterwards.

mod act;
mod decks;
pub(crate) mod read;
mod size;

use std::fmt;

use cardwright_lang::ir::{PhaseId, Routine, TurnStepId};
use cardwright_lang::rules::Rules;
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

pub(crate) use act::ActView;

/// Reads `null` as the default, as a client that sends every field would mean it.
pub(crate) fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a part of the scenario format. Fields after the `;` are optional, and left out when written if unset.
macro_rules! input {
    ($(#[$about:meta])* $name:ident {
        $($(#[$needed_about:meta])* $needed:ident: $needed_type:ty),* ;
        $($(#[$optional_about:meta])* $optional:ident: $optional_type:ty),* $(,)?
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$needed_about])* pub $needed: $needed_type,)*
            $($(#[$optional_about])*
            #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
            pub $optional: $optional_type,)*
        }
    };
}
pub(crate) use input;

input! {
    /// The input of [`simulate`](crate::simulate). Read one from a file, or start from the default and set its fields.
    Scenario {
        /// The game's key.
        game: String,
        state: Board;
        name: Option<String>,
        /// Why the expected result is right.
        note: Option<String>,
        seed: i64,
        /// Makes a card with text that the engine cannot run an error.
        strict: bool,
        /// One of the game's formats, whose rules it is played by.
        format: Option<String>,
        /// The kinds of routine decision that are asked, rather than given their defaults.
        ask: Vec<Routine>,
        actions: Vec<Action>,
        choices: Vec<Answer>,
        /// The moments at which hidden cards are dealt again, in order.
        deals: Vec<Deal>,
        /// Cards that exist for this run only, and shadow stored cards of their name.
        cards: Vec<Value>,
        /// What must be true afterwards, which only [`Scenario::mismatches`] reads.
        expect: Option<Value>,
    }
}

input! {
    /// Where a scenario starts.
    Board {
        players: Vec<PlayerSetup>;
        active_player: Option<String>,
        phase: Option<String>,
        /// In place of `phase`, where that has several steps.
        step: Option<String>,
        turn: Option<i32>,
        objects: Vec<ObjectSetup>,
        /// Runs the game's set-up on the listed cards, and starts at turn 1.
        set_up: bool,
        /// What is in play gets what it would enter with, though nothing triggers.
        arriving: bool,
    }
}

input! {
    /// A player at the start.
    PlayerSetup { id: String; resources: IndexMap<String, i32> }
}

input! {
    /// An object at the start, already in place.
    ObjectSetup {
        /// A key, or a name in any letter case.
        card: String,
        owner: String,
        zone: String;
        id: Option<String>,
        controller: Option<String>,
        position: Option<Position>,
        copies: Option<i32>,
        tapped: bool,
        face_down: bool,
        entered_this_turn: bool,
        /// It leads its owner's deck, in a format that has commanders.
        commander: bool,
        damage: i32,
        counters: IndexMap<String, i32>,
        attached_to: Option<String>,
        /// Changes in the card language, each with an optional `until`, `source` and `notes`.
        modifiers: Vec<Value>,
    }
}

/// A space of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

/// Something that a player does. All but `Advance`, `Resolve` and `EndTurn` are shorthands for an [`Act`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Action {
    Play(Play),
    Activate(Activate),
    Attack(Attack),
    Block(Block),
    Move(Move),
    Replace(Replace),
    Advance(Advance),
    #[serde(deserialize_with = "or_default")]
    Resolve(Resolve),
    #[serde(deserialize_with = "or_default")]
    EndTurn(EndTurn),
    Act(Act),
}

input! {
    /// Any of the actions that a game defines.
    #[derive(Hash)]
    Act {
        name: String;
        object: Option<String>,
        /// Who acts; by default the object's controller, or else the active player.
        player: Option<String>,
        /// The action's own target, such as what an attack is aimed at.
        target: Option<String>,
        /// The targets of the card or ability, in its order.
        targets: Vec<String>,
        position: Option<Position>,
        ability: Option<i32>,
        x: Option<i32>,
        modes: Option<Vec<usize>>,
        /// Leaves the stack as it is, for the next action to answer.
        hold: bool,
    }
}

input! {
    /// Plays a card.
    Play { object: String; targets: Vec<String>, position: Option<Position>, x: Option<i32>, modes: Option<Vec<usize>>, hold: bool }
}
input! {
    /// Uses an activated ability, numbered from 0.
    Activate { object: String; ability: Option<i32>, targets: Vec<String>, x: Option<i32>, hold: bool }
}
input! {
    /// Attacks, or declares an attacker.
    Attack { attacker: String, target: String; }
}
input! {
    /// Declares a blocker.
    Block { blocker: String, attacker: String; }
}
input! {
    /// Moves an object on the board.
    Move { object: String, position: Position; }
}
input! {
    /// Trades a card in hand for another.
    Replace { object: String; }
}
input! {
    /// Everyone passes until a phase or step has begun, or the next one if that is skipped. With no phase, step or
    /// turn, it is the next step in which players can act.
    Advance {
        ;
        /// One that is still to come. With only `turn`, it is the main phase.
        phase: Option<String>,
        /// It may be the present one.
        step: Option<String>,
        /// By default, this one.
        turn: Option<i32>,
        /// Leaves that step's triggers on the stack.
        hold: bool,
    }
}
input! {
    /// Everyone passes, and the top of the stack resolves.
    Resolve { ; times: Option<i32> }
}
input! {
    /// Plays on to the next player's main phase.
    EndTurn { ; times: Option<i32> }
}

input! {
    /// An entry of `choices`: a player, and exactly one kind of answer.
    #[derive(Hash)]
    Answer {
        player: String;
        /// Answers that decision and no other.
        decision: Option<usize>,
        /// Keeps the actions before this one from taking it.
        from_action: usize,
        objects: Option<Vec<String>>,
        accept: Option<bool>,
        option: Option<i32>,
        number: Option<i32>,
        word: Option<String>,
        position: Option<Position>,
        /// Changes how chance falls after this answer.
        seed: Option<i64>,
    }
}

input! {
    /// Deals hidden cards again, and changes how chance falls.
    Deal {
        ;
        /// How many actions come before it. With none, it comes before the set-up too.
        action: Option<usize>,
        /// The player with whose knowledge it agrees. With none, no card moves.
        seen_by: Option<String>,
        seed: i64,
        /// The ids of hidden cards that stay where they are.
        keep: Vec<String>,
        /// Chance falls as it would have.
        keep_dice: bool,
    }
}

/// The field of an [`Answer`] that answers a decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum DecisionKind {
    #[default]
    Objects,
    Accept,
    Option,
    Number,
    Word,
    Position,
}

impl Advance {
    pub(crate) fn is_one_step(&self) -> bool {
        self.phase.is_none() && self.step.is_none() && self.turn.is_none()
    }

    /// `None` unless it names one step or phase of the game, or only a turn.
    pub(crate) fn goal(&self, rules: &Rules) -> Option<TurnStepId> {
        match (&self.phase, &self.step) {
            (Some(name), None) => {
                let phase = rules.phases.iter().position(|phase| phase.eq_ignore_ascii_case(name))?;
                Some(*rules.steps_of(PhaseId::new(phase)).start())
            }
            (None, Some(name)) => {
                rules.step_names().position(|step| step.eq_ignore_ascii_case(name)).map(TurnStepId::new)
            }
            (None, None) => self.turn.map(|_| rules.main_step),
            (Some(_), Some(_)) => None,
        }
    }
}

impl Answer {
    /// `None` unless it has exactly one answer.
    pub(crate) fn kind(&self) -> Option<DecisionKind> {
        let kinds = [
            (self.objects.is_some(), DecisionKind::Objects),
            (self.accept.is_some(), DecisionKind::Accept),
            (self.option.is_some(), DecisionKind::Option),
            (self.number.is_some(), DecisionKind::Number),
            (self.word.is_some(), DecisionKind::Word),
            (self.position.is_some(), DecisionKind::Position),
        ];
        let mut given = kinds.into_iter().filter_map(|(is_given, kind)| is_given.then_some(kind));
        given.next().filter(|_| given.next().is_none())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({}, {})", self.x, self.y)
    }
}
