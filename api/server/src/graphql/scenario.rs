//! The input of `simulate`. It is, field for field, a scenario file.

use async_graphql::{Enum, InputObject, OneofObject};
use cardwright_engine as engine;
use serde::Serialize;

use super::scalars::{IntMap, Json};

/// A board, what the players do, and optionally what must be true afterwards.
#[derive(InputObject, Serialize)]
pub struct Scenario {
    /// What it shows.
    name: Option<String>,
    /// Free text, such as why its answer is right.
    note: Option<String>,
    /// The game's key.
    game: String,
    /// Decides everything random: the same scenario and seed always give the same result.
    seed: Option<i64>,
    /// Makes a card with text that the engine cannot run an error, not a gap.
    strict: Option<bool>,
    /// One of the game's formats, such as `commander`, whose rules it is played by.
    format: Option<String>,
    /// The kinds of routine decision that are asked, rather than given their defaults.
    ask: Option<Vec<Routine>>,
    /// Where it starts.
    state: StateInput,
    /// What the players do, in order.
    actions: Option<Vec<ActionInput>>,
    /// Answers to the decisions that come up.
    choices: Option<Vec<ChoiceInput>>,
    /// The moments at which hidden cards are dealt again, in order.
    deals: Option<Vec<DealInput>>,
    /// Cards, as a native file writes them, that exist for this run only and shadow stored ones of their names.
    cards: Option<Vec<Json>>,
    /// What must be true afterwards.
    expect: Option<Json>,
}

/// A kind of decision that comes up all the time and seldom matters. Later versions may add kinds.
#[derive(Clone, Copy, PartialEq, Eq, Enum, Serialize)]
#[graphql(remote = "engine::Routine")]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Routine {
    /// Which of a player's triggers goes on the stack next, or which replacement applies next.
    Order,
    /// How a creature's combat damage is divided.
    Damage,
    /// Which mana and which sources pay.
    Payment,
    /// An attack or block that the rules require, and the scenario leaves out.
    Required,
    /// Whether to keep an opening hand.
    Mulligan,
    /// Help in a battle that is seldom worth giving, such as an Azur Lane flagship's.
    Support,
}

/// A game in progress.
#[derive(InputObject, Serialize)]
#[serde(rename_all = "camelCase")]
struct StateInput {
    /// Whose turn it is; the first player's if absent.
    active_player: Option<String>,
    /// One of the game's phases; its main phase if absent.
    phase: Option<String>,
    /// One of the game's steps, in place of `phase`.
    step: Option<String>,
    /// The turn's number, counting each player's; 5 if absent.
    turn: Option<i32>,
    /// In turn order.
    players: Vec<PlayerInput>,
    /// Already in place, in the order that they arrived; a pile is listed top first.
    objects: Option<Vec<ObjectInput>>,
    /// Runs the game's set-up on the listed cards, and starts at turn 1.
    set_up: Option<bool>,
    /// The objects in play get what they would enter with, such as counters. They are not tapped, and nothing triggers.
    arriving: Option<bool>,
}

/// A player at the start.
#[derive(InputObject, Serialize)]
struct PlayerInput {
    /// What the scenario calls them.
    id: String,
    /// Those not given have the game's starting values.
    resources: Option<IntMap>,
}

/// A card at the start.
#[derive(InputObject, Serialize)]
#[serde(rename_all = "camelCase")]
struct ObjectInput {
    /// What the scenario calls it, in every zone; `#1`, `#2` and so on if absent.
    id: Option<String>,
    /// A card's key, or its name in any letter case.
    card: String,
    /// A player's id.
    owner: String,
    /// A player's id; the owner if absent.
    controller: Option<String>,
    /// One of the game's zones.
    zone: String,
    /// Its space, where the zone is a board.
    position: Option<PositionInput>,
    /// That many identical objects, for filling decks; takes no `id`.
    copies: Option<i32>,
    /// Tapped or resting.
    tapped: Option<bool>,
    /// Face down.
    face_down: Option<bool>,
    /// It arrived in this turn.
    entered_this_turn: Option<bool>,
    /// It is its owner's commander, in a format that has them.
    commander: Option<bool>,
    /// Damage marked on it.
    damage: Option<i32>,
    /// Counters on it, by name.
    counters: Option<IntMap>,
    /// Its host's id.
    attached_to: Option<String>,
    /// What is already on it, in the card language.
    modifiers: Option<Vec<Json>>,
}

/// A space on the board.
#[derive(InputObject, Serialize)]
struct PositionInput {
    /// The column, from 0.
    x: i32,
    /// The row, from 0.
    y: i32,
}

/// One thing that a player does. All that it causes resolves before the next.
#[derive(OneofObject, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ActionInput {
    /// Plays a card.
    Play(PlayInput),
    /// Uses an activated ability.
    Activate(ActivateInput),
    /// Attacks, or declares an attacker.
    Attack(AttackInput),
    /// Declares a blocker.
    Block(BlockInput),
    /// Moves on the board.
    Move(MoveInput),
    /// Swaps a card in hand for one from the deck.
    Replace(ReplaceInput),
    /// Plays on to a phase or step.
    Advance(AdvanceInput),
    /// Lets the top of the stack resolve.
    Resolve(ResolveInput),
    /// Plays on to the next player's main phase.
    EndTurn(EndTurnInput),
    /// Takes any action that the game defines.
    Act(ActInput),
}

/// Any of the actions that a game defines.
#[derive(InputObject, Serialize)]
pub struct ActInput {
    /// The action's name in the game's rules.
    name: String,
    /// The id of the object that it is taken with.
    object: Option<String>,
    /// Who acts; if absent, the object's controller or else the active player.
    player: Option<String>,
    /// The id of the action's own target, such as what an attack is aimed at.
    target: Option<String>,
    /// The targets of the card or ability, in its order.
    targets: Option<Vec<String>>,
    /// The space that it names.
    position: Option<PositionInput>,
    /// One of the object's activated abilities, from 0.
    ability: Option<i32>,
    /// The value of X.
    x: Option<i32>,
    /// The modes chosen, from 0.
    modes: Option<Vec<i32>>,
    /// Leaves the stack as it is, for the next action to answer.
    hold: Option<bool>,
}

/// Playing a card.
#[derive(InputObject, Serialize)]
pub struct PlayInput {
    /// The card's id.
    object: String,
    /// Ids of objects or players, in the card's order.
    targets: Option<Vec<String>>,
    /// The space that it is played on.
    position: Option<PositionInput>,
    /// The value of X.
    x: Option<i32>,
    /// The modes chosen, from 0.
    modes: Option<Vec<i32>>,
    /// Leaves it on the stack, so that the next action answers it.
    hold: Option<bool>,
}

/// Using an activated ability.
#[derive(InputObject, Serialize)]
pub struct ActivateInput {
    /// The id of the object that has it.
    object: String,
    /// Its place among the object's activated abilities, from 0; the first if absent.
    ability: Option<i32>,
    /// Ids of objects or players, in the ability's order.
    targets: Option<Vec<String>>,
    /// The value of X.
    x: Option<i32>,
    /// Leaves it on the stack, so that the next action answers it.
    hold: Option<bool>,
}

/// An attack.
#[derive(InputObject, Serialize)]
pub struct AttackInput {
    /// The attacker's id.
    attacker: String,
    /// The id of the object or player attacked.
    target: String,
}

/// A block.
#[derive(InputObject, Serialize)]
pub struct BlockInput {
    /// The blocker's id.
    blocker: String,
    /// The id of the attacker that it blocks.
    attacker: String,
}

/// A move on the board.
#[derive(InputObject, Serialize)]
pub struct MoveInput {
    /// The id of what moves.
    object: String,
    /// Where to.
    position: PositionInput,
}

/// Replacing a card in hand.
#[derive(InputObject, Serialize)]
pub struct ReplaceInput {
    /// The card's id.
    object: String,
}

/// Everyone passes until a phase or step has begun, or the next one if that is skipped. With no `phase`, `step` or
/// `turn`, it is the next step in which players can act.
#[derive(InputObject, Serialize)]
pub struct AdvanceInput {
    /// A phase that is still to come.
    phase: Option<String>,
    /// A step. Naming the present one makes attackers or blockers final.
    step: Option<String>,
    /// The turn's number; this one if absent. Alone, it means that turn's main phase.
    turn: Option<i32>,
    /// Leaves that step's triggers on the stack.
    hold: Option<bool>,
}

/// Everyone passes: the top of the stack resolves, and whatever triggered goes on the stack and waits.
#[derive(InputObject, Serialize)]
pub struct ResolveInput {
    /// How many times; 1 if absent.
    times: Option<i32>,
}

/// Ending the turn.
#[derive(InputObject, Serialize)]
pub struct EndTurnInput {
    /// How many turns to end; 1 if absent.
    times: Option<i32>,
}

/// An answer to a decision: `player` and exactly one kind of answer.
#[derive(InputObject, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ChoiceInput {
    /// Who answers.
    player: String,
    /// The `index` of the one decision that it answers; if absent, that player's next of its kind.
    decision: Option<i32>,
    /// Keeps the actions before this one from taking it.
    from_action: Option<i32>,
    /// Ids of objects or players, possibly none.
    objects: Option<Vec<String>>,
    /// Yes or no.
    accept: Option<bool>,
    /// One of the options, from 0.
    option: Option<i32>,
    /// A number.
    number: Option<i32>,
    /// A type, colour or name.
    word: Option<String>,
    /// A space.
    position: Option<PositionInput>,
    /// Changes how chance falls after this answer.
    seed: Option<i64>,
}

/// Deals hidden cards again, and changes how chance falls.
#[derive(InputObject, Serialize)]
#[serde(rename_all = "camelCase")]
struct DealInput {
    /// How many actions come before it. If absent, it comes before the set-up too.
    action: Option<i32>,
    /// The player with whose knowledge it agrees. If absent, no card moves.
    seen_by: Option<String>,
    /// Decides the deal, and how chance falls after it.
    seed: Option<i64>,
    /// The ids of hidden cards that stay where they are.
    keep: Option<Vec<String>>,
    /// Chance falls as it would have.
    keep_dice: Option<bool>,
}
