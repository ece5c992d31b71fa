//! The words that the language itself supplies. Field checks, the JSON Schema and the reference all read these tables.

use crate::ir::{Field, Kind, NoteId, Type};
use crate::rules::Rules;

pub struct BuiltInStep {
    pub name: &'static str,
    /// Changes the state, rather than arranging other steps.
    pub primitive: bool,
    /// An argument that is not a map is the first of these.
    pub fields: &'static [&'static str],
    /// It also takes the fields of a change.
    pub changes: bool,
    pub description: &'static str,
}

const fn primitive(name: &'static str, fields: &'static [&'static str], description: &'static str) -> BuiltInStep {
    BuiltInStep { name, primitive: true, fields, changes: false, description }
}

const fn combinator(name: &'static str, fields: &'static [&'static str], description: &'static str) -> BuiltInStep {
    BuiltInStep { primitive: false, ..primitive(name, fields, description) }
}

const OCCURRENCE: &[&str] = &["event", "source", "target", "player", "amount", "position"];

macro_rules! steps {
    ($($kind:ident = $row:expr,)*) => {
        /// The steps of the language, in the order of [`STEPS`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum StepKind { $($kind),* }

        /// A step with no fields listed takes names of the author's or the game's own.
        pub const STEPS: &[BuiltInStep] = &[$($row),*];

        const STEP_KINDS: &[StepKind] = &[$(StepKind::$kind),*];
    };
}

steps! {
    Move = primitive("move", &["what", "to", "at", "controller", "top", "inherit", "setup"], "Moves objects to a zone, where each is a new object. It gets the damage and modifiers, auras apart, of the object in `inherit`, which may be `it`. `setup` runs on `it` before anything hears of it. Gives the arrivals."),
    Create = primitive("create", &["card", "to", "count", "at", "controller", "top", "inherit", "setup"], "Makes tokens of a card in a zone, as `move` would bring them. Gives them."),
    Set = primitive("set", &[], "Writes fields of the objects in `on`: `tapped`, `face_down`, `damage`, `host`, `position`, `controller`, `owner`, `card`, `face`, `token`, `absent`, or a resource or note. What is `absent` stays in its zone, but is not `present` and no phrase finds it."),
    Counters = primitive("counters", &["name", "on", "amount", "must"], "Adds counters, or removes them if the amount is negative. With `must`, the action is rejected unless some object is allowed to get them."),
    Modify = BuiltInStep { changes: true, ..primitive("modify", &["what", "until", "stacks"], "Puts a change on objects, for a duration or until they change zones. With `stacks: false`, an ability's modifier is on each at most once.") },
    Delay = primitive("delay", &[], "Leaves an ability in force, with `self` and all names as they are now. A trigger or replacement works once unless it has `until`."),
    Unmodify = primitive("unmodify", &["from", "granting"], "Removes all removable modifiers, those that grant a keyword, or with `granting: this` the one that grants this ability."),
    Shuffle = primitive("shuffle", &["zone", "of"], "Shuffles each player's pile."),
    Show = primitive("show", &["what", "to"], "Lets players see hidden cards, until those are shuffled or otherwise lost track of. Gives them."),
    Pay = primitive("pay", &["price", "card", "by", "extra", "owe", "check"], "Pays a written price or a card's cost, with all that is owed, from a player's pools and sources, or rejects the action. `extra` changes the generic part. With `owe`, it is added to the action's next payment instead. With `check`, nothing is paid, but the action is still rejected if the pools and sources plainly fall short."),
    Produce = primitive("produce", &["pool", "amount", "to", "only", "when_spent", "as_made"], "Adds to a player's pool. An `immediate` activated ability that does so is a *source*, which payments use by themselves. With `only`, it pays for nothing but those spells and the abilities of those objects, and the other costs of those players. `when_spent` runs on `it`, the thing paid for. With `as_made`, it adds to what a source has just made, on the same terms, or takes some of that back if the amount is negative."),
    Owe = primitive("owe", &[], "Adds a cost, as steps, to the action's next payment. Its prices join the total, and its other steps run once that is paid: before the rest of a spell's cost, or after the rest of an ability's."),
    Reprice = primitive("reprice", &["less", "times", "strict", "leaving", "at_least", "any_pool", "swap", "for", "waive"], "Changes the next payment, after all increases. The price `less` comes off it so many `times`: a symbol that it lacks comes off the generic part unless `strict`, and no generic reduction takes the total below `leaving`. Then it is raised to `at_least`. With `any_pool`, any pool pays any pool's symbol. Each symbol that is in `swap` may be paid as the symbol in `for`, or must be if `strict`; without `for` it is generic. With `waive`, the parts of the ability's own cost that are no price, such as a sacrifice, are not paid."),
    Substitute = primitive("substitute", &["with", "pools", "do"], "Lets each of some objects pay 1 of the next payment: generic, or the symbol of one of its `pools`. `do` runs on `it`, those that did."),
    Offer = primitive("offer", &["event", "target", "number", "more"], "Runs one of the replacements that would apply to an event on the target: that `number` from 0, or the player's choice. It rejects the action if there is none. With `more` the player may take any later ones too, and with no `number` need take none. Gives how many were taken."),
    Raise = primitive("raise", OCCURRENCE, "Sends one of the game's events through the pipeline, once for each target. Gives what the events that happened gave."),
    Amend = primitive("amend", &["amount", "target", "to", "tag"], "Rewrites the event under way."),
    Cancel = primitive("cancel", &[], "Stops the event under way from happening. Cancelling a `target` event, even afterwards, stops the spell or ability that targeted."),
    Lose = primitive("lose", &["who"], "Those players lose. The game ends when fewer than two are left."),
    Schedule = primitive("schedule", &["turn", "phase", "step", "skip_to"], "Gives players a `turn` after this one, adds phases after this phase or steps after this step, or skips the rest of the turn up to a step, dropping the triggers that have yet to go on the stack. What is added last comes first."),
    Advance = primitive("advance", &["to"], "Everyone passes until that step of this turn has begun. It is for an action that moves play into a step of its own."),
    Announce = primitive("announce", &["what", "ability", "pricing", "ask", "max_x", "min_modes", "max_modes"], "Fixes the modes and targets of a card's spell or activated ability, pays its `cost`, and puts it on the stack. With `pricing`, those steps run first, with `$modes` the number chosen, and all that is then owed is paid as one total; what a spell took from each pool is written on it. With `ask`, modes and targets are decisions, as is X if `max_x` is above 0. `min_modes` and `max_modes` raise its own. Gives the pools that an `immediate` ability added to."),
    Resolve = primitive("resolve", &[], "Runs the top of the stack."),
    Copy = primitive("copy", &["what", "controller", "retarget", "to", "setup"], "Puts a copy of a spell on the stack, with new targets if `retarget` holds. `setup` runs on `it` before they are chosen. With `to`, that is its every target, and there is no copy unless it can be."),
    Retarget = primitive("retarget", &["what", "by", "to", "must"], "A player chooses new targets for what is on the stack, and may keep any. With `must` or `to`, one target changes, to one of those if they are given and legal."),
    Do = combinator("do", &[], "Runs steps in order. Gives what the last gave."),
    If = combinator("if", &[], "Runs `then` or `else`. Beside any other step, it guards that step."),
    Each = combinator("each", &[], "Runs `do` once for each member of a set, named by the other field. Gives everything that the passes gave."),
    Repeat = combinator("repeat", &["times", "while", "do"], "Runs `do` a number of times, or while a condition holds, or both."),
    Let = combinator("let", &[], "Names values for the steps that follow."),
    Update = combinator("update", &[], "Gives new values to names made by `let` or `as`."),
    Give = combinator("give", &[], "Does nothing, and gives a value."),
    Choose = combinator("choose", &["from", "word", "number", "by", "count", "min", "max", "optional", "target", "prompt", "routine", "default"], "A player picks things `from` a set, a `word`, or a `number` from 0 or `min` up to the one given. Cards of the `catalog` are answered with a name, as a `word`; of many, only some are listed. Gives the answer. With `routine`, the answer is `default`, or the first, unless the scenario asks."),
    May = combinator("may", &["do", "else", "by", "prompt", "routine", "default"], "A player decides whether `do` runs; they are not asked if it could not be done. Gives the answer. With `routine`, the answer is `default`, or yes, unless the scenario asks."),
    OneOf = combinator("one_of", &["options", "by", "random", "prompt"], "Runs one of several options, each with `do` and perhaps `text` and `if`, picked by a player or at random."),
    Together = combinator("together", &[], "Runs steps as one batch: nothing hears of any of them until all are done. Around one `each` of players, where `sets` is `batch`, all choose in turn before any acts, and each step of that `each` is a batch of its own. With the tag `at_once`, the events that may be replaced wait until all have been raised, and give nothing."),
    Later = combinator("later", &["do", "idle"], "Puts steps at the back of the queue or, with `idle`, runs them once it is empty. Without a queue they run at once."),
    Buffer = combinator("buffer", &[], "Holds events back from their listeners until the queue is empty."),
    Settle = combinator("settle", &[], "Lets everything that is waiting happen: the queue or stack, and the game's checks."),
    Require = combinator("require", &["that", "rule", "message"], "Rejects the action unless a condition holds."),
    Because = combinator("because", &["about", "text", "after", "by"], "In a check, tells the trace why it acts on each object in `about`, which is `it`. The entry goes under what last happened to that object, or to those in `after`, and was done `by` those if they are given. What the check then does to it goes below. Gives the objects."),
    Permit = combinator("permit", OCCURRENCE, "Rejects the action if an ability forbids that event."),
}

/// Fields that any step may have, beside its verb or among its arguments.
pub(crate) const DECORATIONS: &[&str] = &["as", "tags"];

const WRITABLE: [(&str, Field, Type); 11] = [
    ("owner", Field::Owner, Type::Set(Kind::Objects)),
    ("tapped", Field::Tapped, Type::Flag),
    ("face_down", Field::FaceDown, Type::Flag),
    ("damage", Field::Damage, Type::Number),
    ("host", Field::Host, Type::Set(Kind::Objects)),
    ("position", Field::Position, Type::Set(Kind::Spaces)),
    ("controller", Field::Controller, Type::Set(Kind::Objects)),
    ("card", Field::Card, Type::Set(Kind::Cards)),
    ("face", Field::Face, Type::Number),
    ("absent", Field::Absent, Type::Flag),
    ("token", Field::Token, Type::Flag),
];

/// What `set` can write: a game's resources and notes, and the fields that every object has.
pub(crate) fn writable(rules: &Rules) -> impl Iterator<Item = (&str, Field, Type)> + Clone {
    let notes = rules.notes.iter().enumerate();
    notes.map(|(index, note)| (note.name.as_str(), Field::Note(NoteId::new(index)), note.holds)).chain(WRITABLE)
}

#[rustfmt::skip]
pub const CHANGE_FIELDS: &[&str] = &[
    "add", "set", "base", "fix", "swap", "keywords", "abilities", "lose", "types", "lose_types", "words", "set_words",
    "lose_words", "abilities_of", "activated_of", "controller", "copy", "keep", "reword", "layer", "permanent", "label", "cue",
];

/// The fields beside the one that says what kind of ability it is.
pub const ABILITY_FIELDS: &[&str] = &["if", "zones", "label", "text", "cue", "permanent", "once"];

/// Each kind of ability, by the field that marks it, with its other fields.
pub const ABILITY_KINDS: &[(&str, &[&str])] = &[
    ("when", &["do", "phase", "retroactive", "immediate", "targets", "announced", "modes", "choose"]),
    ("replace", &["do", "instead", "then", "order", "phase"]),
    ("forbid", &[]),
    ("static", &[]),
    ("activate", &["do", "immediate", "targets", "announced", "modes", "choose"]),
    ("spell", &["cost", "targets", "announced", "modes", "choose"]),
    ("keyword", &[]),
    ("gap", &["path", "activated"]),
];

/// The word that `does` finds on a spell or activated ability whose target is a space.
pub(crate) const AIMS_AT_SPACE: &str = "aim";
/// The word that `does` finds on a triggered ability that has targets.
pub(crate) const HAS_TARGETS: &str = "targeting";
/// The word that `does` finds on a spell that costs more than its card's price.
pub(crate) const HAS_OWN_COST: &str = "cost";
/// The word that `does` finds on an ability that payments use by themselves.
pub(crate) const IS_SOURCE: &str = "source";

/// How each is written, and what it means.
pub const EXPRESSIONS: &[(&str, &str)] = &[
    ("self", "The object that has the ability."),
    ("grantor", "In an ability that was granted, the object that granted it."),
    ("you", "Its controller, or the player who acts."),
    ("it", "The thing under test in `where`, or being changed in `set`, `modify`, `raise` or `setup`."),
    ("event", "The event being heard, replaced or run."),
    ("active", "The player whose turn it is."),
    ("players", "Every player, in turn order from the active one."),
    ("space", "Every space of the board."),
    ("catalog", "Every card of the game."),
    ("nothing", "The empty set."),
    ("turn", "The turn's number."),
    ("pending", "How many spells and abilities are on the stack, or triggered and about to go there."),
    (
        "stack_ability",
        "The abilities on the stack, top first. Each is an object whose `host` is its source, and moving it ends it.",
    ),
    ("triggered_ability", "Those of them that triggered."),
    ("activated_ability", "Those that were activated."),
    ("began", "The `order` at which the spell or ability that is resolving began to. Later events are its doing."),
    ("X", "The `x` of the action."),
    ("true", "Always."),
    ("false", "Never."),
    ("this_ability", "The event is about this ability or the modifier that grants it."),
    ("tapped", "Tapped, or resting."),
    ("face_down", "Face down."),
    ("token", "Made during the game."),
    ("present", "Has not changed zones since it was named."),
    ("doomed", "An event that removes it is waiting in the queue."),
    ("in ZONE", "In that zone, or in one of `(a or b)`. It also says where a phrase looks."),
    ("from ZONE", "Of a `move` event: out of that zone."),
    ("to ZONE", "Of a `move` event: into that zone."),
    ("tagged TAG", "Of an event: having that tag."),
    ("kind EVENT", "Of an event: being of that kind."),
    (
        "does WORD",
        "Having an ability that uses that trigger or effect. `does aim` finds one that is used on a space, `does targeting` a triggered one with targets, `does cost` a spell with a `cost` of its own, and `does source` one that payments use. Of an event, this and a keyword are about the ability that raised it.",
    ),
    ("pays(EFFECT)", "As `does`, of an activated ability whose cost has that effect among its steps."),
    ("this_does(WORD, ...)", "The ability being written uses one of those effects."),
    ("any(SET)", "The set is not empty."),
    ("none(SET)", "The set is empty."),
    ("count(SET)", "How many it holds."),
    ("sum(SET, NUMBER)", "The total of a number about each member."),
    ("highest(SET, NUMBER)", "The highest of them, or 0."),
    ("lowest(SET, NUMBER)", "The lowest of them, or 0."),
    ("min(A, B)", "The lesser number."),
    ("max(A, B)", "The greater number."),
    ("compare(A, OPERATOR, B)", "A comparison whose operator is a quoted word such as `'<='`, or an enumeration's."),
    ("if(CONDITION, A, B)", "One of two values."),
    ("random(SET, COUNT)", "That many members at random; one if the count is left out."),
    ("roll(SIDES)", "A number from 1 up to that, at random."),
    ("first(SET, COUNT)", "The first members: of a pile, the top."),
    ("last(SET, COUNT)", "The last members, last first."),
    ("sorted(SET, NUMBER)", "The set in ascending order of a number about each member."),
    ("each(SET, SET)", "The union of a set about each member."),
    (
        "counters(SET, 'NAME')",
        "Counters on them, of that name if one is given. The name may be worked out, as in `$kind`.",
    ),
    ("printed(SET, STAT)", "A stat as printed."),
    ("unaided(SET, STAT)", "A stat as its own modifiers make it, without static abilities or counters."),
    ("card('NAME')", "The card with that key or name."),
    ("variant(SET, 'SUFFIX')", "The card whose key is theirs with that suffix, if there is one."),
    ("distance(A, B)", "The fewest spaces between two things, counting diagonals as one."),
    ("steps(A, B)", "The same without diagonals."),
    ("space(X, Y)", "That space, if it is on the board."),
    ("reach(FROM, STEPS, THROUGH)", "The spaces within so many orthogonal steps, each onto a space of the last set."),
    ("past(EVENT)", "The events of that kind that have happened, oldest first."),
    (
        "queued(EVENT)",
        "Those that are waiting in the queue or, with the tag `at_once`, for the end of their `together`.",
    ),
    (
        "symbols(SET, POOLS)",
        "How many symbols in their costs one of those pools can pay. `'X'` counts that symbol, and `'all'` every symbol but a number.",
    ),
    ("offered(EVENT)", "The objects for which `offer` has something for you."),
    ("phase(NAME)", "The turn is in that phase."),
    ("step(NAME)", "The turn is in that step."),
    ("doing(ACTION)", "That player action is under way."),
    ("can(EFFECT(...))", "The effect would run without being rejected."),
    ("allowed(EVENT, SOURCE, TARGET)", "No ability forbids that event."),
    ("forbidding(EVENT, SOURCE, TARGET)", "How many abilities forbid it."),
    ("heard(EVENT, SOURCE, TARGET)", "Some triggered ability would run for that event."),
    (
        "mentioned(NAME, SET)",
        "An ability of these objects, or one that is working, listens to that event or is that keyword, or grants one that does or is.",
    ),
];

pub fn step(name: &str) -> Option<StepKind> {
    STEP_KINDS.iter().copied().find(|kind| kind.row().name == name)
}

impl StepKind {
    pub fn row(self) -> &'static BuiltInStep {
        &STEPS[self as usize]
    }

    pub(crate) fn takes_nothing(self) -> bool {
        matches!(self, Self::Cancel | Self::Resolve | Self::Buffer | Self::Settle)
    }
}

pub(crate) fn expression_names<'a>() -> impl Iterator<Item = &'a str> {
    EXPRESSIONS.iter().filter_map(|(usage, _)| usage.split(['(', ' ']).next())
}
