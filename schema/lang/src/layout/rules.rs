//! The layout of a game's `rules`.

use super::Shape::{Among, Any, Flag, Map, Name};
use super::{Kind, Record, Shape, language, names_of, scenario};
use crate::fields;
use crate::procedures::{EVENT_KINDS, PRIORITIES};
use crate::rules::{NOTE_TYPES, RULES_FIELDS, SEEN_BY};

pub(super) static RULES: Record = Record::new("rules", &[RULES_FIELDS]).with(&[
    ("policies", Shape::Record(&POLICIES)),
    ("layers", language::ASPECTS),
    ("zones", Map(Kind::Free, &Shape::Record(&ZONE))),
    ("board", Shape::Record(&BOARD)),
    ("types", Map(Kind::Free, &Shape::Record(&TYPE))),
    ("subtypes", Any),
    ("subtype_abilities", Map(Kind::Subtype, &Shape::Record(&language::ABILITY))),
    ("stats", Map(Kind::Free, &Shape::Record(&STAT))),
    ("reports", Map(Kind::Free, &Name(Kind::Stat))),
    ("tags", Map(Kind::Free, &Shape::Record(&TAG))),
    ("resources", Map(Kind::Free, &Shape::Record(&RESOURCE))),
    ("notes", Map(Kind::Free, &Among(&names_of(NOTE_TYPES)))),
    ("symbols", Map(Kind::Free, &Shape::Record(&SYMBOL))),
    ("counters", Map(Kind::Free, &Shape::Record(&COUNTER))),
    ("events", Map(Kind::Free, &Shape::Record(&EVENT))),
    ("turn", Shape::Record(&TURN)),
    ("phases", Map(Kind::Free, &Shape::Record(&PHASE))),
    ("actions", Map(Kind::Free, &Shape::Record(&ACTION))),
    ("formats", Map(Kind::Free, &Shape::Record(&FORMAT))),
    ("sandbox", Shape::Record(&scenario::SANDBOX)),
    ("examples", Shape::Record(&scenario::EXAMPLE)),
]);

const PRIORITY: (&str, Shape) = ("priority", Among(&names_of(PRIORITIES)));

static POLICIES: Record = Record::new("policies", &[fields::POLICIES]).with(&[
    ("resolution", Among(&["nested", "queue", "stack"])),
    ("sets", Among(&["one_by_one", "batch"])),
    ("auras", Among(&["current", "settled"])),
    ("layer_order", Among(&["age", "dependency"])),
    ("replacements", Among(&["in_order", "chosen"])),
    ("loop_guard", Among(&["budget", "ancestors"])),
    ("listener_order", Among(&["controller", "owner"])),
    ("after_end", Among(&["stop", "reject"])),
    ("translations", Among(&["until_read", "kept"])),
]);
static ZONE: Record = Record::new("zone_rule", &[fields::ZONE]).with(&[("seen_by", Among(&names_of(SEEN_BY)))]);
static BOARD: Record = Record::new("board_rule", &[fields::BOARD]);
static TYPE: Record = Record::new("type_rule", &[fields::TYPE]);
static STAT: Record = Record::new("stat_rule", &[fields::STAT]).with(&[("default", Any)]);
static TAG: Record = Record::new("tag_rule", &[fields::TAG]);
static RESOURCE: Record = Record::new("resource_rule", &[fields::RESOURCE]).with(&[("pool", Flag)]);
static SYMBOL: Record = Record::new("symbol_rule", &[fields::SYMBOL]);
static COUNTER: Record = Record::new("counter_rule", &[fields::COUNTER]);
static EVENT: Record = Record::new("event_rule", &[fields::EVENT])
    .with(&[("trace", Among(&names_of(EVENT_KINDS))), ("total_by", Among(&["source", "target"]))]);
static TURN: Record = Record::new("turn_rule", &[fields::TURN]);
static PHASE: Record = Record::new("phase_rule", &[fields::STRETCH, &["main"]])
    .with(&[PRIORITY, ("steps", Map(Kind::Free, &Shape::Record(&STEP)))]);
static STEP: Record = Record::new("step_rule", &[fields::STRETCH]).with(&[PRIORITY]);
static ACTION: Record = Record::new("action_rule", &[fields::ACTION]);
static FORMAT: Record = Record::new("format_rule", &[fields::FORMAT])
    .with(&[("resources", Map(Kind::Resource, &Any)), ("commander", Shape::Record(&COMMANDER))]);
static COMMANDER: Record = Record::new("commander_rule", &[&["zone", "load"]]);
