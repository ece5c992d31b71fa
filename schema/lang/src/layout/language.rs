//! The layout of cards, abilities, steps and definitions.

use super::Shape::{Among, Any, Expression, Flag, Map, Name};
use super::{Kind, Record, Shape, names_of, rules};
use crate::builtin::{ABILITY_FIELDS, ABILITY_KINDS, CHANGE_FIELDS, DECORATIONS, StepKind};
use crate::definition::DefinitionKind::{Condition, Duration, Effect, Keyword, Term, Trigger};
use crate::document::{CARD_FIELDS, FACE_FIELDS, PRINTING_FIELDS};
use crate::fields;
use crate::ir::{Aspect, Phase, Routine};
use crate::languages::TRANSLATION_FIELDS;
use crate::parse::{BESIDE_VERB, COMMON_FIELDS, own_fields};
use crate::tree::{Kept, PERIODS};

pub static FILE: Record = Record::new("file", &[&["$schema", "format", "game", "draft"]]).with(&[
    ("rules", Shape::Record(&rules::RULES)),
    ("cards", Shape::Record(&CARD)),
    ("effects", Map(Kind::Free, &Shape::Record(&EFFECT_DEFINITION))),
    ("triggers", Map(Kind::Free, &Shape::Record(&TRIGGER_DEFINITION))),
    ("conditions", Map(Kind::Free, &Shape::Record(&CONDITION_DEFINITION))),
    ("keywords", Map(Kind::Free, &Shape::Record(&KEYWORD_DEFINITION))),
    ("terms", Map(Kind::Free, &Shape::Record(&TERM_DEFINITION))),
    ("durations", Map(Kind::Free, &Shape::Record(&DURATION_DEFINITION))),
    ("grammar", Any),
]);

const ON_A_FACE: &[(&str, Shape)] = &[("tags", Map(Kind::Tag, &Any)), ("cost", Any)];
pub static CARD: Record =
    Record::new("card", &[CARD_FIELDS, FACE_FIELDS, &["faces"]]).with(ON_A_FACE).needing(&["name"]);
pub static LONE_CARD: Record =
    Record::new("lone_card", &[&["game"], CARD_FIELDS, FACE_FIELDS, &["faces"]]).with(ON_A_FACE).needing(&["name"]);
static FACE: Record = Record::new("face", &[FACE_FIELDS]).with(ON_A_FACE);
static TRANSLATION: Record = Record::new("translation", &[TRANSLATION_FIELDS]);
static PRINTING: Record = Record::new("printing", &[PRINTING_FIELDS]).with(&[("set", Any), ("number", Any)]);
/// A card's name, an expression, or a token that is written out.
static NAMED_CARD: Record = Record::new("named_card", &[&["of"], FACE_FIELDS]).with(ON_A_FACE).or(Name(Kind::Card));

static COUNTER_NAME: Record = Record::new("named_counter", &[&["of"]]).or(Name(Kind::Counter));

const OF_ANY_KIND: [&[&str]; 2 * ABILITY_KINDS.len() + 1] = {
    let (mut lists, mut index) = ([ABILITY_FIELDS; 2 * ABILITY_KINDS.len() + 1], 0);
    while index < ABILITY_KINDS.len() {
        lists[2 * index] = std::slice::from_ref(&ABILITY_KINDS[index].0);
        lists[2 * index + 1] = ABILITY_KINDS[index].1;
        index += 1;
    }
    lists
};
pub(super) static ABILITY: Record = Record::new("ability", &OF_ANY_KIND).or(Name(Kind::Variable));
static STATIC: Record = Record::new("static", &[&["to", "if"], CHANGE_FIELDS]);
static MODE: Record = Record::new("mode", &[fields::MODE]);
static TARGET: Record = Record::new("target", &[fields::TARGET]).or(Expression);
static OPTION: Record = Record::new("option", &[fields::OPTION]);

static STEP: Record = Record::new("step", &[&BESIDE_VERB]).or_use_of(Effect);
static TRIGGER: Record = Record::new("trigger", &[own_fields(Trigger)]).or_use_of(Trigger);
static KEYWORD: Record = Record::new("keyword", &[]).or_use_of(Keyword);
static DURATION: Record = Record::new("duration", &[own_fields(Duration)]).or_use_of(Duration);
static CONDITION: Record = Record::new("condition", &[&["not", "any_of", "can"]]).or_use_of(Condition).or(Expression);

static PARAM: Record = Record::new("parameter", &[fields::PARAM]).with(&[("default", Any)]).or(Name(Kind::ParamType));
static EFFECT_DEFINITION: Record = Record::new("effect_definition", &[COMMON_FIELDS, own_fields(Effect), &["draft"]]);
static TRIGGER_DEFINITION: Record =
    Record::new("trigger_definition", &[COMMON_FIELDS, own_fields(Trigger), &["draft"]]);
static CONDITION_DEFINITION: Record =
    Record::new("condition_definition", &[COMMON_FIELDS, own_fields(Condition), &["draft"]]);
static KEYWORD_DEFINITION: Record =
    Record::new("keyword_definition", &[COMMON_FIELDS, own_fields(Keyword), &["draft"]]);
static TERM_DEFINITION: Record =
    Record::new("term_definition", &[COMMON_FIELDS, own_fields(Term), &["draft"]]).or(Expression);
static DURATION_DEFINITION: Record =
    Record::new("duration_definition", &[COMMON_FIELDS, own_fields(Duration), &["draft"]]);

pub(super) const ASPECTS: Shape = Among(&names_of(Aspect::NAMES));

/// A field means the same wherever its name appears, but for the `exceptions`.
pub(super) fn shape_of(name: &str, exceptions: &[(&str, Shape)]) -> Shape {
    if let Some(&(_, shape)) = exceptions.iter().find(|(own, _)| *own == name) {
        return shape;
    }
    match name {
        "do" | "then" | "else" | "instead" | "spell" | "activate" | "cost" | "announced" | "setup" | "pricing"
        | "when_spent" | "can" | "begin" | "end" | "load" | "arriving" | "checks" | "before_action"
        | "before_offers" | "after_action" => Shape::Record(&STEP),
        "when" | "replace" | "forbid" | "like" => Shape::Record(&TRIGGER),
        "keyword" | "keywords" => Shape::Record(&KEYWORD),
        "abilities" => Shape::Record(&ABILITY),
        "until" => Shape::Record(&DURATION),
        "if" | "while" | "that" | "limit" | "state" | "is" | "not" | "any_of" | "top" | "stacks" | "retarget"
        | "optional" | "more" | "ask" => Shape::Record(&CONDITION),
        "what" | "on" | "to" | "at" | "of" | "by" | "who" | "from" | "with" | "only" | "about" | "after"
        | "controller" | "inherit" | "object" | "source" | "target" | "player" | "position" | "turn" | "count"
        | "amount" | "number" | "min" | "max" | "times" | "extra" | "leaving" | "at_least" | "ability" | "max_x"
        | "min_modes" | "max_modes" | "default" | "value" | "score" => Expression,
        "token" | "draft" | "permanent" | "once" | "immediate" | "retroactive" | "looks_back" | "owe" | "check"
        | "as_made" | "must" | "strict" | "any_pool" | "random" | "idle" | "opaque" | "in_play" | "hears_with_host"
        | "ends_tokens" | "parts" | "hidden" | "per_player" | "main" | "dooms" | "commutes" | "any_owner" => Flag,
        "static" => Shape::Record(&STATIC),
        "modes" => Shape::Record(&MODE),
        "options" => Shape::Record(&OPTION),
        "faces" => Shape::Record(&FACE),
        "translations" => Map(Kind::Free, const { &Shape::Record(&TRANSLATION) }),
        "printings" => Shape::Record(&PRINTING),
        "card" | "copy" | "abilities_of" | "activated_of" => Shape::Record(&NAMED_CARD),
        "targets" => Map(Kind::Free, const { &Shape::Record(&TARGET) }),
        "params" => Map(Kind::Free, const { &Shape::Record(&PARAM) }),
        "add" | "set" | "base" | "fix" => Map(Kind::Stat, &Expression),
        "stats" => Map(Kind::Stat, &Any),
        "words" | "set_words" | "lose_words" => Map(Kind::Tag, &Any),
        "game" => Name(Kind::Game),
        "type" => Name(Kind::ParamType),
        "types" | "lose_types" | "made_by" | "exclusive" => Name(Kind::Type),
        "subtypes" => Name(Kind::Subtype),
        "swap" => Name(Kind::Stat),
        "lose" | "granting" => Name(Kind::Granted),
        "zone" => Name(Kind::Zone),
        "zones" => Name(Kind::Zones),
        "event" | "due" | "spent" | "offers" | "may_offer" => Name(Kind::Event),
        "tag" | "tags" => Name(Kind::EventTag),
        "resource" | "spends" => Name(Kind::Resource),
        "phase" => Among(const { &names_of(Phase::NAMES) }),
        "layer" => ASPECTS,
        "keep" => Among(const { &names_of(Kept::NAMES) }),
        "once_each" => Among(const { &names_of(PERIODS) }),
        "routine" => Among(const { &names_of(Routine::NAMES) }),
        _ => Any,
    }
}

fn exceptions(step: StepKind) -> &'static [(&'static str, Shape)] {
    match step {
        StepKind::Move | StepKind::Create | StepKind::Amend => &[("to", Name(Kind::Zone))],
        StepKind::Counters => const { &[("name", Shape::Record(&COUNTER_NAME))] },
        StepKind::Pay => &[("card", Expression)],
        StepKind::Reprice => &[("swap", Any)],
        StepKind::Schedule => {
            &[("phase", Name(Kind::Phase)), ("step", Name(Kind::Step)), ("skip_to", Name(Kind::Step))]
        }
        StepKind::Advance => &[("to", Name(Kind::Step))],
        _ => &[],
    }
}

/// The shape of the arguments of a step that has no fields, and takes steps or a value.
pub(super) fn wrapped(step: StepKind) -> Option<Shape> {
    match step {
        StepKind::Do | StepKind::Together | StepKind::Owe => Some(Shape::Record(&STEP)),
        StepKind::Give => Some(Expression),
        _ => None,
    }
}

/// The shape of arguments that are not a map.
pub(super) fn first_argument(step: StepKind) -> Shape {
    wrapped(step).or_else(|| Some(shape_of(step.row().fields.first()?, exceptions(step)))).unwrap_or(Flag)
}

type Arguments = (Vec<(&'static str, Shape)>, Option<(Kind, Shape)>);

/// A step's fields, and the kind of any other key with its value.
pub(super) fn arguments(step: StepKind) -> Arguments {
    let (more, others) = match step {
        StepKind::Let | StepKind::Update => return (Vec::new(), Some((Kind::Free, Expression))),
        StepKind::Each => (vec!["do"], Some((Kind::Free, Expression))),
        StepKind::Set => (vec!["on"], Some((Kind::Writable, Shape::Record(&VALUE)))),
        StepKind::Delay => (ABILITY.names().chain(["until"]).collect(), None),
        _ => (if step.row().changes { CHANGE_FIELDS.to_vec() } else { Vec::new() }, None),
    };
    let names = step.row().fields.iter().chain(&more).chain(DECORATIONS);
    (names.map(|&name| (name, shape_of(name, exceptions(step)))).collect(), others)
}

/// An expression, or whatever else its field takes: a condition, or words.
pub(super) static VALUE: Record =
    Record { others: Some((Kind::Free, Any)), ..Record::new("value", &[&["of"]]).or(Expression) };
