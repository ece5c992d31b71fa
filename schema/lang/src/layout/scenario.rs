//! The layout of scenarios. The kernel reads them, and a test of the starter games holds the two together.

use super::Shape::{Among, Any, Flag, Map, Name};
use super::{Kind, Record, Shape, language};
use crate::builtin::CHANGE_FIELDS;

pub(super) const MARKS: &[&str] = &["state", "actions", "choices", "expect"];

const ID: Shape = Name(Kind::Id);
const PLAYER: Shape = Name(Kind::Player);
const POSITION: (&str, Shape) = ("position", Shape::Record(&SPACE));
const PHASE: (&str, Shape) = ("phase", Name(Kind::Phase));
const STEP: (&str, Shape) = ("step", Name(Kind::Step));
const HOLD: (&str, Shape) = ("hold", Flag);
const COUNTERS: (&str, Shape) = ("counters", Map(Kind::Counter, &Any));
const STATS: (&str, Shape) = ("stats", Map(Kind::ShownStat, &Any));

const PARTS: &[(&str, Shape)] = &[
    ("state", Shape::Record(&BOARD)),
    ("actions", Shape::Record(&ACTION)),
    ("choices", Shape::Record(&ANSWER)),
    ("expect", Shape::Record(&EXPECT)),
    ("cards", Shape::Record(&language::CARD)),
    ("deals", Shape::Record(&DEAL)),
    ("format", Name(Kind::Format)),
    ("ask", Among(&["ORDER", "DAMAGE", "PAYMENT", "REQUIRED", "MULLIGAN", "SUPPORT"])),
];
const PLAIN: &[&str] = &["name", "game", "note", "seed", "strict"];
pub static SCENARIO: Record = Record::new("scenario", &[PLAIN]).with(PARTS).needing(&["game", "state"]);
pub(super) static EXAMPLE: Record = Record::new("example", &[PLAIN, &["detail"]]).with(PARTS);

const ON_A_BOARD: &[(&str, Shape)] = &[
    ("players", Shape::Record(&SEAT)),
    ("objects", Shape::Record(&OBJECT)),
    ("activePlayer", PLAYER),
    PHASE,
    STEP,
    ("turn", Any),
    ("setUp", Flag),
    ("arriving", Flag),
];
static BOARD: Record = Record::new("state", &[]).with(ON_A_BOARD).needing(&["players"]);
pub(super) static SANDBOX: Record = Record::new("sandbox", &[]).with(ON_A_BOARD);
static SPACE: Record = Record::new("position", &[&["x", "y"]]).needing(&["x", "y"]);
const RESOURCES: (&str, Shape) = ("resources", Map(Kind::Resource, &Any));
static SEAT: Record = Record::new("player", &[&["id"]]).with(&[RESOURCES]).needing(&["id"]);
static OBJECT: Record = Record::new("object", &[&["id", "zone", "copies", "damage"]])
    .with(&[
        ("card", Name(Kind::Card)),
        ("owner", PLAYER),
        ("controller", PLAYER),
        POSITION,
        ("tapped", Flag),
        ("faceDown", Flag),
        ("enteredThisTurn", Flag),
        ("commander", Flag),
        COUNTERS,
        ("attachedTo", ID),
        ("modifiers", Shape::Record(&MODIFIER)),
    ])
    .needing(&["card", "owner", "zone"]);
static MODIFIER: Record = Record::new("modifier", &[CHANGE_FIELDS, &["until", "stacks"]])
    .with(&[("source", ID), ("notes", Map(Kind::Writable, &Shape::Record(&language::VALUE)))]);

static ACTION: Record = Record::new("action", &[]).with(&[
    ("play", Shape::Record(&PLAY)),
    ("activate", Shape::Record(&ACTIVATE)),
    ("attack", Shape::Record(&ATTACK)),
    ("block", Shape::Record(&BLOCK)),
    ("move", Shape::Record(&MOVE)),
    ("replace", Shape::Record(&REPLACE)),
    ("advance", Shape::Record(&ADVANCE)),
    ("resolve", Shape::Record(&TIMES)),
    ("endTurn", Shape::Record(&TIMES)),
    ("act", Shape::Record(&ACT)),
]);
static PLAY: Record = Record::new("play", &[&["x"]])
    .with(&[("object", ID), ("targets", ID), POSITION, ("modes", Any), HOLD])
    .needing(&["object"]);
static ACTIVATE: Record = Record::new("activate", &[&["x"]])
    .with(&[("object", ID), ("ability", Any), ("targets", ID), HOLD])
    .needing(&["object"]);
static ATTACK: Record =
    Record::new("attack", &[]).with(&[("attacker", ID), ("target", ID)]).needing(&["attacker", "target"]);
static BLOCK: Record =
    Record::new("block", &[]).with(&[("blocker", ID), ("attacker", ID)]).needing(&["blocker", "attacker"]);
static MOVE: Record = Record::new("move", &[]).with(&[("object", ID), POSITION]).needing(&["object", "position"]);
static REPLACE: Record = Record::new("replace", &[]).with(&[("object", ID)]).needing(&["object"]);
static ADVANCE: Record = Record::new("advance", &[]).with(&[PHASE, STEP, ("turn", Any), HOLD]);
static TIMES: Record = Record::new("times", &[]).with(&[("times", Any)]);
static ACT: Record = Record::new("act", &[&["x"]])
    .with(&[
        ("name", Name(Kind::Action)),
        ("object", ID),
        ("player", PLAYER),
        ("target", ID),
        ("targets", ID),
        POSITION,
        ("ability", Any),
        ("modes", Any),
        HOLD,
    ])
    .needing(&["name"]);

static ANSWER: Record = Record::new("choice", &[&["option", "word", "decision", "fromAction", "seed"]])
    .with(&[("player", PLAYER), ("objects", ID), ("accept", Flag), ("number", Any), POSITION])
    .needing(&["player"]);
static DEAL: Record =
    Record::new("deal", &[&["action", "seed"]]).with(&[("seenBy", PLAYER), ("keep", ID), ("keepDice", Flag)]);

static EXPECT: Record = Record::new("expect", &[&["rejectedAction"]]).with(&[
    ("status", Among(&["COMPLETED", "AWAITING_CHOICE", "REJECTED", "LIMIT_REACHED"])),
    ("winner", PLAYER),
    ("awaitingPlayer", PLAYER),
    ("activePlayer", PLAYER),
    PHASE,
    STEP,
    ("stack", ID),
    ("objects", Shape::Record(&EXPECTED_OBJECT)),
    ("players", Shape::Record(&EXPECTED_PLAYER)),
    ("counts", Shape::Record(&EXPECTED_COUNT)),
    ("events", Shape::Record(&EXPECTED_EVENT)),
]);
static EXPECTED_PLAYER: Record =
    Record::new("expected_player", &[]).with(&[("id", PLAYER), RESOURCES]).needing(&["id"]);
static EXPECTED_OBJECT: Record = Record::new("expected_object", &[&["damage"]])
    .with(&[
        ("id", ID),
        ("zone", Name(Kind::Zones)),
        ("controller", PLAYER),
        POSITION,
        ("tapped", Flag),
        STATS,
        COUNTERS,
        ("has", Name(Kind::ShownKeyword)),
        ("lacks", Name(Kind::ShownKeyword)),
    ])
    .needing(&["id"]);
static EXPECTED_COUNT: Record = Record::new("expected_count", &[&["zone"]])
    .with(&[("player", PLAYER), ("count", Any), ("card", Name(Kind::Card)), POSITION, STATS])
    .needing(&["player", "zone", "count"]);
static EXPECTED_EVENT: Record = Record::new("expected_event", &[]).with(&[
    ("kind", Among(TRACE_KINDS)),
    ("source", ID),
    ("target", ID),
    ("amount", Any),
]);

#[rustfmt::skip]
const TRACE_KINDS: &[&str] = &[
    "ACTION", "PHASE", "EVENT", "PLAY", "PAY", "MOVE", "CREATE", "DRAW", "ATTACK", "BLOCK", "DAMAGE", "HEAL", "DIE",
    "CHANGE", "SHUFFLE", "TRIGGER", "CONDITION_FAILED", "CHOICE", "MODIFIER_ADDED", "MODIFIER_EXPIRED",
    "MODIFIER_REMOVED", "REPLACED", "PREVENTED", "STACK", "RESOLVE", "GAME_OVER", "SKIPPED", "BUFFERED", "REPLAYED",
    "ASSUMED", "CHECK",
];
