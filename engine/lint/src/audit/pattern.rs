//! The shapes that a monolithic effect can have, and the building blocks that replace them.

use serde::Serialize;

use super::verbs::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Pattern {
    Pipeline,
    ForEach,
    Conditional,
    DataBus,
    ChoiceGate,
    ChainGate,
    Decorator,
    AggregateChoices,
    SelectNumber,
    ContextFilter,
    Repeat,
    TriggerAndEffect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// Something that an engine must have before an effect can be written as a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Block {
    pub name: &'static str,
    pub description: &'static str,
    /// Phrases in a name that show that an engine has it.
    pub(super) signs: &'static [&'static str],
}

const fn block(name: &'static str, description: &'static str, signs: &'static [&'static str]) -> Block {
    Block { name, description, signs }
}

pub(super) const GATHER: Block =
    block("gather", "Collects what fits a filter into a named set.", &["gather", "collect"]);
pub(super) const SELECT: Block = block("select", "A player picks from a set, or picks a word.", &["select", "choose"]);

impl Pattern {
    /// As the API writes it.
    pub fn name(self) -> String {
        serde_json::to_value(self).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
    }

    pub(super) fn blocks(self) -> &'static [Block] {
        const SEQUENCE: Block = block("sequence", "Runs steps in order.", &["composite", "sequence", "pipeline"]);
        const EACH: Block = block("for each", "Runs steps for each member of a set.", &["for each", "iterate"]);
        const IF: Block = block("if", "Runs steps when a condition holds.", &["conditional", "if", "gated"]);
        const RESULT: Block = block(
            "named result",
            "Keeps what a step acted on, as it last was, for later steps.",
            &["store entity", "store result", "remember"],
        );
        const GATE: Block =
            block("choice gate", "A player picks one of two branches.", &["choice gate", "modal", "choose action"]);
        const COST: Block =
            block("optional cost", "Runs steps if a player chooses to pay.", &["optional cost", "may pay", "gated"]);
        const COPY: Block = block("copy the source", "Copies the running spell, with new targets.", &["copy source"]);
        const TAG: Block =
            block("decorator", "Tags a step's events for rules to react to.", &["decorator", "with replacement"]);
        const UNION: Block = block("aggregate choices", "Joins every player's choice into one set.", &["aggregate"]);
        const NUMBER: Block = block(
            "select a number",
            "A player picks a number that later steps compute with.",
            &["select number", "choose number"],
        );
        const FILTER: Block =
            block("context filter", "A filter that compares with objects named earlier.", &["filter collection"]);
        const REPEAT: Block = block("repeat", "Runs steps so many times, or while a player wishes.", &["repeat"]);
        const TRIGGER: Block = block("trigger", "An event to wait for, apart from any effect.", &["trigger"]);
        match self {
            Self::Pipeline => &[SEQUENCE],
            Self::ForEach => &[EACH],
            Self::Conditional => &[IF],
            Self::DataBus => &[RESULT],
            Self::ChoiceGate => &[GATE],
            Self::ChainGate => &[COST, COPY],
            Self::Decorator => &[TAG],
            Self::AggregateChoices => &[UNION],
            Self::SelectNumber => &[NUMBER],
            Self::ContextFilter => &[FILTER],
            Self::Repeat => &[REPEAT],
            Self::TriggerAndEffect => &[TRIGGER],
        }
    }

    /// How much must flow between the steps.
    fn weight(self) -> usize {
        match self {
            Self::Pipeline | Self::Decorator | Self::TriggerAndEffect => 0,
            Self::ForEach => 1,
            Self::Conditional | Self::DataBus | Self::ContextFilter | Self::ChainGate | Self::ChoiceGate => 2,
            Self::SelectNumber | Self::Repeat => 3,
            Self::AggregateChoices => 4,
        }
    }
}

impl Difficulty {
    pub(super) fn of(patterns: &[Pattern]) -> Self {
        match patterns.iter().map(|pattern| pattern.weight()).sum() {
            0..=1 => Self::Easy,
            2..=3 => Self::Medium,
            _ => Self::Hard,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl Act {
    /// The primitive that does it, if it is one.
    pub(super) fn block(self) -> Option<Block> {
        Some(match self {
            Self::Move => block("move", "Moves a set of objects to a zone.", &["move"]),
            Self::Number => block("change a number", "Changes life or another amount.", &["life", "heal", "mana"]),
            Self::Counters => block("counters", "Adds or removes counters.", &["counters"]),
            Self::Damage => block("damage", "Deals damage to a set.", &["damage"]),
            Self::Create => block("create", "Makes tokens.", &["create", "summon", "spawn"]),
            Self::Modify | Self::Rule | Self::Control => {
                block("modify", "Puts a lasting change on a set.", &["modify", "grant", "buff"])
            }
            Self::Status => block("set a status", "Taps, untaps, turns or attaches.", &["tap", "rest", "attach"]),
            Self::Choose => SELECT,
            Self::Reveal => block("reveal", "Shows cards to players.", &["reveal", "look"]),
            Self::Shuffle => block("shuffle", "Shuffles a pile.", &["shuffle"]),
            Self::Pay => block("pay", "Pays a cost.", &["pay"]),
            Self::Chance => block("chance", "Flips a coin or rolls a die.", &["flip", "roll", "random"]),
            Self::Share | Self::Copy | Self::Play | Self::Repeat | Self::Note | Self::Remark | Self::Other => {
                return None;
            }
        })
    }
}
