//! The parts of a game's rules that run: its events, phases, player actions and checks.

mod formats;
mod turn;

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use crate::compile::Compiler;
use crate::fields;
use crate::finding::Finding;
use crate::ir::{
    Ability, Change, Cond, Edit, EventId, Kind, Node, NoteId, Num, Op, Party, Primitive, Set, Slot, StatId, Step, Type,
    Types,
};
use crate::walk::{Fields, Walk};
use crate::word::{Word, digest};
pub use formats::{CommanderRule, FormatRule};
pub(crate) use turn::PRIORITIES;
pub use turn::{Priority, Stretch, TurnRule};

#[derive(Debug, Default)]
pub struct Procedures {
    /// By event id.
    pub events: Vec<EventRule>,
    /// Some event has `total_by`.
    pub has_totals: bool,
    pub turn: TurnRule,
    pub formats: Vec<FormatRule>,
    pub actions: Vec<ActionRule>,
    /// What every object of a type has and cannot lose, by type.
    pub inherent: Vec<Vec<Arc<Ability>>>,
    pub types_with_abilities: Types,
    /// What an object gets with a subtype that it gains.
    pub subtype_abilities: Vec<(Word, Vec<Arc<Ability>>)>,
    /// What an object has while it has a counter of that name.
    pub counter_changes: Vec<(Word, Change)>,
    /// Terms that results show among the stats.
    pub reports: Vec<Report>,
    pub before_action: Vec<Step>,
    pub after_action: Vec<Step>,
    /// Run as one batch whenever the game settles, until they change nothing. No check uses another's names.
    pub checks: Vec<Vec<Step>>,
    /// Run once a scenario's objects are in place.
    pub load: Vec<Step>,
    /// Run after those, if the scenario's objects are `arriving`. Nothing triggers for what they do.
    pub arriving: Vec<Step>,
    /// Run to start a whole game.
    pub setup: Vec<Step>,
    /// How well `you` stand, for the greedy player.
    pub score: Option<Num>,
}

#[derive(Debug)]
pub struct EventRule {
    pub name: String,
    /// With `{source}`, `{target}`, `{player}`, `{amount}` and `{position}`. Without it, only a detailed trace shows the event.
    pub text: Option<String>,
    pub trace: TraceKind,
    /// Passed on in the trace, for a client to animate.
    pub cue: Option<String>,
    /// Unless this holds when it is raised, it is dropped.
    pub test: Option<Cond>,
    /// Run when its turn comes, before any ability sees it.
    pub begin: Vec<Step>,
    pub steps: Vec<Step>,
    /// Steps that run at the end of its batch, once for all those with the same source or target.
    pub total: Option<(Party, Vec<Step>)>,
    /// Runs at once even where events queue, and is no batch.
    pub immediate: bool,
    /// While it waits in the queue, further queued events aimed at its target are dropped.
    pub dooms: bool,
    /// The order of its replacements makes no difference, so nobody is asked for it.
    pub commutes: bool,
    /// Whether the game mentions it; the engine raises most built-in events only when something would notice.
    pub declared: bool,
}

#[derive(Debug)]
pub struct ActionRule {
    pub name: String,
    pub word: Word,
    pub description: String,
    /// Its trace entry, with `{player}`, `{source}` for its object, and `{target}`.
    pub text: Option<String>,
    /// Its name, as words of a sentence.
    pub verb: String,
    /// What each argument must be, and that in words. Legal actions are looked for among these.
    pub object: Option<(Set, String)>,
    pub target: Option<(Set, String)>,
    pub position: Option<(Set, String)>,
    /// Its object need not be the acting player's, as with a card in a market. The active player acts unless the action says who.
    pub any_owner: bool,
    /// It uses one of its object's activated abilities.
    pub numbers_abilities: bool,
    /// Its `ability` numbers what this event offers for its object. It is listed so many times even with no offer.
    pub offers: Option<(EventId, usize)>,
    /// What it does to its object before the offer. They are run, and undone, to count the offers.
    pub before_offers: Vec<Step>,
    /// Its decisions list only the options and numbers with which it stands.
    pub has_foresight: bool,
    /// A resource that is no pool, with which it pays some of the symbols that could be paid in several ways.
    pub spends: Option<NoteId>,
    /// Those that its steps raise or ask about.
    pub events: Vec<EventId>,
    /// A digest of how `object` is written. Two actions with the same one have the same objects.
    pub object_digest: u64,
    pub steps: Vec<Step>,
    /// How many of its first steps only require things, and of nothing but the player.
    pub general_steps: usize,
    /// A digest of those steps. Most games begin every action with the same ones.
    pub general_digest: u64,
}

impl ActionRule {
    pub const TARGET: Slot = Slot::new(0);
    pub const POSITION: Slot = Slot::new(1);
    pub const ABILITY: Slot = Slot::new(2);
    const VARIABLES: [(&str, Type); 3] =
        [("target", Type::Set(Kind::Objects)), ("position", Type::Set(Kind::Spaces)), ("ability", Type::Number)];
}

#[derive(Debug)]
pub struct Report {
    pub name: String,
    /// Shown for objects that have this stat.
    pub beside: StatId,
    pub slot: Slot,
    pub value: Num,
}

/// What a trace entry tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum TraceKind {
    Action,
    Phase,
    Event,
    Play,
    Pay,
    Move,
    Create,
    Draw,
    Attack,
    Block,
    Damage,
    Heal,
    Die,
    Change,
    Shuffle,
    Trigger,
    ConditionFailed,
    Choice,
    ModifierAdded,
    ModifierExpired,
    ModifierRemoved,
    Replaced,
    Prevented,
    Stack,
    Resolve,
    GameOver,
    Skipped,
    Buffered,
    Replayed,
    Assumed,
    Check,
}

/// The kinds that a game's event may show as.
pub(crate) const EVENT_KINDS: [(&str, TraceKind); 10] = [
    ("event", TraceKind::Event),
    ("play", TraceKind::Play),
    ("pay", TraceKind::Pay),
    ("move", TraceKind::Move),
    ("draw", TraceKind::Draw),
    ("attack", TraceKind::Attack),
    ("block", TraceKind::Block),
    ("damage", TraceKind::Damage),
    ("heal", TraceKind::Heal),
    ("die", TraceKind::Die),
];

impl Procedures {
    /// The rules of play of the format with this name.
    pub fn format(&self, name: &str) -> Result<&FormatRule, Box<Finding>> {
        let found = self.formats.iter().find(|format| format.names.iter().any(|own| own.eq_ignore_ascii_case(name)));
        found.ok_or_else(|| {
            let known: Vec<&str> = self.formats.iter().flat_map(|format| &format.names).map(String::as_str).collect();
            let listed = if known.is_empty() { "no format".to_owned() } else { known.join(", ") };
            let message = format!("the game does not have the rules of play of `{name}`; it has those of {listed}");
            Box::new(Finding { message, ..Finding::unknown("unknown-name", "format", name, known) })
        })
    }

    pub(crate) fn compile(compiler: &mut Compiler, fields: &Fields) -> Self {
        let rules = compiler.rules;
        let mut declared = compiler.entries(fields, "events", event_rule);
        let events = rules.events.iter().map(|name| match declared.iter().position(|rule| rule.name == *name) {
            Some(index) => declared.swap_remove(index),
            None => EventRule {
                name: name.clone(),
                text: None,
                trace: TraceKind::Event,
                cue: None,
                test: None,
                begin: Vec::new(),
                steps: Vec::new(),
                total: None,
                immediate: true,
                dooms: false,
                commutes: false,
                declared: false,
            },
        });
        let events: Vec<EventRule> = events.collect();
        let (turn, formats) =
            (TurnRule::compile(compiler, fields), compiler.entries(fields, "formats", FormatRule::compile));
        let mut inherent: Vec<Vec<Arc<Ability>>> = vec![Vec::new(); rules.types.len()];
        compiler.entries(fields, "types", |compiler, name, card_type| {
            let card_type = compiler.record(card_type, fields::TYPE)?;
            compiler.begin(false, &[]);
            let abilities = compiler.field(card_type, "abilities", Compiler::read_abilities)?;
            inherent[rules.types.iter().position(|known| known == name)?] =
                abilities.iter().flat_map(crate::compile::with_parts).collect();
            Some(())
        });
        let having = inherent.iter().enumerate().filter(|(_, abilities)| !abilities.is_empty());
        let types_with_abilities = having.fold(0, |types, (index, _)| types | 1 << index);
        let subtype_abilities = compiler.entries(fields, "subtype_abilities", |compiler, name, abilities| {
            compiler.begin(false, &[]);
            Some((Word::of(name), compiler.read_abilities(abilities)))
        });
        let counter_changes = compiler.entries(fields, "counters", counter_change);
        let arriving = compiler.procedure(fields, "arriving");
        let reports = compiler.entries(fields, "reports", |compiler, name, stat| {
            let beside = compiler.text(stat).and_then(|stat| rules.stat(compiler, &stat))?;
            compiler.begin(false, &[]);
            let (slot, value) = compiler.about_each(Kind::Objects, |compiler| compiler.read_number(&name.into()));
            Some(Report { name: name.to_owned(), beside, slot, value })
        });
        let actions = compiler.entries(fields, "actions", action_rule);
        let [before_action, after_action, checks, load, setup] =
            ["before_action", "after_action", "checks", "load", "setup"].map(|name| compiler.procedure(fields, name));
        compiler.begin(false, &[]);
        let score = compiler.field(fields, "score", Compiler::read_number);
        Self {
            score,
            has_totals: events.iter().any(|event| event.total.is_some()),
            events,
            turn,
            formats,
            actions,
            inherent,
            types_with_abilities,
            subtype_abilities,
            counter_changes,
            arriving,
            reports,
            before_action,
            after_action,
            checks: independent_parts(checks),
            load,
            setup,
        }
    }

    /// Everything in them that can run.
    pub fn trees(&self) -> impl Iterator<Item = Node<'_>> {
        let events = self.events.iter().flat_map(|event| [&event.begin, &event.steps]);
        let events = events.chain(self.events.iter().flat_map(|event| &event.total).map(|(_, steps)| steps));
        let phases = self.turn.stretches().flat_map(|stretch| [&stretch.begin, &stretch.end]);
        let others = [&self.before_action, &self.after_action, &self.load, &self.arriving, &self.setup];
        let steps = events.chain(phases).chain(self.actions.iter().map(|action| &action.steps)).chain(others);
        let domains = self.actions.iter().flat_map(|action| [&action.object, &action.target, &action.position]);
        let counted = self.counter_changes.iter().flat_map(|(_, change)| &change.edits);
        let granted = (counted.filter_map(|edit| if let Edit::Grant(ability) = edit { Some(ability) } else { None }))
            .chain(self.subtype_abilities.iter().flat_map(|(_, abilities)| abilities));
        (steps.chain(&self.checks).flatten().map(Node::Step))
            .chain(self.events.iter().flat_map(|event| &event.test).map(Node::Cond))
            .chain(self.turn.stretches().flat_map(|stretch| &stretch.test).map(Node::Cond))
            .chain(domains.flatten().map(|(set, _)| Node::Set(set)))
            .chain(self.inherent.iter().flatten().chain(granted).map(|ability| Node::Ability(ability)))
            .chain(self.reports.iter().map(|report| &report.value).chain(&self.score).map(Node::Num))
    }
}

/// Cuts a list of steps wherever no later step uses a name that an earlier one gave.
fn independent_parts(steps: Vec<Step>) -> Vec<Vec<Step>> {
    let mut named_in = HashMap::new();
    let mut starts: Vec<usize> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let mut earliest = index;
        Node::Step(step).for_each(|node| match node {
            Node::Step(Step { bind: Some(slot), .. })
            | Node::Set(Set::Var(slot))
            | Node::Num(Num::Var(slot))
            | Node::Cond(Cond::Var(slot)) => earliest = earliest.min(*named_in.entry(*slot).or_insert(index)),
            _ => {}
        });
        starts.retain(|&start| start <= earliest);
        starts.extend((earliest == index).then_some(index));
    }
    let mut parts: Vec<Vec<Step>> = Vec::new();
    for (index, step) in steps.into_iter().enumerate() {
        match parts.last_mut().filter(|_| starts.binary_search(&index).is_err()) {
            Some(part) => part.push(step),
            None => parts.push(vec![step]),
        }
    }
    parts
}

fn counter_change(compiler: &mut Compiler, name: &str, counter: &Value) -> Option<(Word, Change)> {
    let fields = counter.as_object()?;
    compiler.begin(false, &[]);
    let keywords = compiler.field(fields, "keywords", Compiler::read_keywords);
    let abilities = compiler.field(fields, "abilities", Compiler::read_abilities);
    let edits: Vec<Edit> = keywords.into_iter().chain(abilities).flatten().map(Edit::Grant).collect();
    let label = Some(format!("{name} counter"));
    (!edits.is_empty()).then(|| (Word::of(name), Change { edits, label, permanent: true, ..Change::default() }))
}

fn event_rule(compiler: &mut Compiler, name: &str, event: &Value) -> Option<EventRule> {
    let fields = compiler.record(event, fields::EVENT)?;
    compiler.begin(true, &[]);
    let mut rule = EventRule {
        name: name.to_owned(),
        text: compiler.text_field(fields, "text"),
        trace: compiler
            .field(fields, "trace", |compiler, kind| compiler.one_of(kind, "trace kind", &EVENT_KINDS))
            .flatten()
            .unwrap_or(TraceKind::Event),
        cue: compiler.text_field(fields, "cue"),
        test: compiler.field(fields, "if", Compiler::read_condition),
        begin: compiler.steps_field(fields, "begin"),
        steps: compiler.steps_field(fields, "do"),
        immediate: compiler.flag(fields, "immediate") == Some(true),
        dooms: compiler.flag(fields, "dooms") == Some(true),
        commutes: compiler.flag(fields, "commutes") == Some(true),
        declared: true,
        total: None,
    };
    compiler.field(fields, "total_by", |compiler, party| {
        if !compiler.rules.policies.batches || rule.immediate {
            compiler
                .fail("bad-rules", "`total_by` needs the policy `sets: batch`, and an event that is not `immediate`");
        }
        let party = compiler.one_of(party, "party", &[("source", Party::Source), ("target", Party::Target)]);
        rule.total = party.map(|party| (party, std::mem::take(&mut rule.steps)));
    });
    Some(rule)
}

fn action_rule(compiler: &mut Compiler, name: &str, action: &Value) -> Option<ActionRule> {
    let fields = compiler.record(action, fields::ACTION)?;
    compiler.begin(false, &ActionRule::VARIABLES);
    let [object, target, position] = [("object", Kind::Objects), ("target", Kind::Objects), ("position", Kind::Spaces)]
        .map(|(name, kind)| compiler.field(fields, name, |compiler, set| compiler.read_described_set(set, kind)));
    let description = compiler.text_field(fields, "description").unwrap_or_default();
    let any_owner = compiler.flag(fields, "any_owner") == Some(true);
    let before_offers = compiler.steps_field(fields, "before_offers");
    let steps = compiler.required(fields, "do", Compiler::read_steps)?;
    let uses_ability = &mut |node| {
        matches!(node, Node::Step(Step { op: Op::Primitive(step), .. })
            if matches!(**step, Primitive::Announce { ability: Some(_), .. }))
    };
    let numbers_abilities = steps.iter().any(|step| Node::Step(step).any(uses_ability));
    let offers = [("offers", 0), ("may_offer", 1)].into_iter().find_map(|(field, fewest)| {
        compiler
            .field(fields, field, |compiler, name| compiler.text(name).map(|name| (compiler.event_id(&name), fewest)))?
    });
    let spends = compiler.field(fields, "spends", |compiler, name| {
        let (name, resources) = (compiler.text(name)?, compiler.rules.resources());
        crate::rules::position(compiler, "resource", &name, resources.iter().map(|note| note.name.as_str()))
            .map(NoteId::new)
    });
    let mut events = Vec::new();
    for step in &steps {
        Node::Step(step).for_each(|node| match node {
            Node::Step(Step { op: Op::Permit(occurrence), .. }) => events.push(occurrence.event),
            Node::Step(Step { op: Op::Primitive(step), .. }) => {
                events.extend(if let Primitive::Raise(occurrence) = &**step { Some(occurrence.event) } else { None });
            }
            _ => {}
        });
    }
    let general_steps = steps.iter().take_while(|step| is_general(step)).count();
    let (name, word) = (name.to_owned(), Word::of(name));
    Some(ActionRule {
        verb: crate::text::in_words(&name),
        name,
        word,
        description,
        text: compiler.text_field(fields, "text"),
        object,
        target,
        position,
        any_owner,
        numbers_abilities,
        offers,
        before_offers,
        has_foresight: compiler.flag(fields, "foresight").unwrap_or(matches!(offers, Some((_, 0)))),
        spends: spends.flatten(),
        events,
        object_digest: digest(&fields.get("object").map(ToString::to_string).unwrap_or_default()),
        general_digest: digest(&format!("{:?}", &steps[..general_steps])),
        steps,
        general_steps,
    })
}

fn is_general(step: &Step) -> bool {
    let is_particular = &mut |node| match node {
        Node::Set(Set::This) | Node::Num(Num::X | Num::Forbidders(_)) => true,
        Node::Cond(Cond::Allowed(_) | Cond::Heard(_) | Cond::Can(_)) => true,
        Node::Set(Set::Var(slot)) | Node::Num(Num::Var(slot)) => *slot <= ActionRule::ABILITY,
        _ => false,
    };
    step.bind.is_none()
        && match &step.op {
            Op::Require { test, .. } => !Node::Cond(test).any(is_particular),
            Op::Block(steps) => steps.iter().all(is_general),
            _ => false,
        }
}
