//! From the [tree](crate::tree) to the form that runs, [`crate::ir`]. Definitions are expanded where they are used.

mod ability;
mod as_read;
mod billing;
mod call;
mod card;
mod change;
mod deeds;
mod expr;
mod flow;
mod function;
mod mentions;
mod name;
mod primitive;
mod printed;
mod rules;
mod step;
mod token;
mod value;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

pub(crate) use as_read::ReadBehaviour;
pub(crate) use card::with_parts;
pub use card::{CompiledCard, CompiledFace, Reference, face_span};
pub use name::properties;

use self::deeds::Calls;
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::ir::{Ability, Cond, Duration, Expr, Kind, Num, Price, Set, Slot, Step, Type, ZoneId};
use crate::outline::Outline;
use crate::parse::Parser;
use crate::rules::Rules;
use crate::text::Writer;
use crate::tree::{Definition, DefinitionId, Name, Optional, Span, Spanned};
use crate::vocabulary::{EnumWord, Vocabulary};
use crate::walk::{Trail, Walk};
use crate::word::{Spellings, Word};

/// How large and deep one ability may be once its definitions are expanded.
const MAX_NODES: usize = 20_000;
const MAX_DEPTH: usize = 96;
const MAX_NAMES: usize = 200;

/// Keywords that take no arguments, compiled once for a whole game.
pub(crate) type KeywordCache = HashMap<String, (Arc<Ability>, crate::outline::Behaviour, Vec<DefinitionId>)>;

pub(crate) struct Compiler<'g> {
    pub rules: &'g Rules,
    pub vocabulary: &'g Vocabulary,
    keywords: Option<&'g KeywordCache>,
    pub trail: Trail,
    pub spellings: Spellings,
    /// The keywords and subtypes that descriptions name.
    adjectives: Spellings,
    pub references: Vec<Reference>,
    pub names_tested: Vec<(Word, Span)>,
    pub tokens: Vec<Arc<CompiledCard>>,
    /// How many tokens the card being compiled is written inside.
    token_depth: usize,
    scope: Scope,
    slots: u16,
    expanding: Vec<&'g Definition>,
    calls: Calls<'g>,
    weight: Weight,
    deepest: usize,
    /// Each definition that has been expanded, at any depth.
    expanded: Vec<DefinitionId>,
    /// The primitives that have been compiled, while they are being noted.
    pub primitives: Option<BTreeSet<&'static str>>,
    /// What the ability being compiled is made of.
    pub outline: Outline,
    /// The definitions and primitives that it names itself, each with the place of its arguments.
    uses: Vec<(DefinitionKind, String, Option<Span>)>,
    /// How many nodes it has met that the parser reported.
    unparsed: usize,
    /// Set inside costs, granted abilities and trials, which are not what the ability itself does.
    aside: bool,
    /// For each face that was read, the words that gave each of its last abilities. The trace quotes those.
    pub printed_lines: Vec<Vec<Option<String>>>,
    /// Those of the ability being compiled.
    printed_line: Option<String>,
}

#[derive(Default)]
struct Scope {
    names: Vec<Named>,
    it: Option<(Slot, Kind)>,
    has_event: bool,
}

struct Named {
    name: Name,
    binding: Binding,
    weight: Weight,
}

#[derive(Clone, Copy, Default)]
struct Weight {
    nodes: usize,
    depth: usize,
}

/// What `$name` stands for.
#[derive(Clone)]
enum Binding {
    Value(Typed),
    /// An enumeration's word, compiled wherever it is used so that it can speak of `it`.
    EnumWord(Arc<EnumWord>),
    Zone(ZoneId),
    Steps(Vec<Step>, Option<Type>),
    Duration(Option<Arc<Duration>>),
    Abilities(Vec<Arc<Ability>>),
    Price(Price),
}

#[derive(Clone)]
enum Typed {
    Num(Num),
    Cond(Cond),
    /// A condition on the subject slot that the expression was compiled for: `enemy minion`.
    Filter(Cond),
    Set(Set, Kind),
    /// Already reported. It fits anywhere, so that one mistake gives one finding.
    Invalid,
}

impl Walk for Compiler<'_> {
    fn trail(&mut self) -> &mut Trail {
        &mut self.trail
    }
}

impl<'g> Compiler<'g> {
    pub fn new(rules: &'g Rules, vocabulary: &'g Vocabulary, keywords: Option<&'g KeywordCache>) -> Self {
        Self {
            rules,
            vocabulary,
            keywords,
            trail: Trail::new(),
            spellings: Spellings::default(),
            adjectives: Spellings::default(),
            references: Vec::new(),
            names_tested: Vec::new(),
            tokens: Vec::new(),
            token_depth: 0,
            scope: Scope::default(),
            slots: 0,
            expanding: Vec::new(),
            calls: Calls::default(),
            weight: Weight::default(),
            deepest: 0,
            expanded: Vec::new(),
            primitives: None,
            outline: Outline::default(),
            uses: Vec::new(),
            unparsed: 0,
            aside: false,
            printed_lines: Vec::new(),
            printed_line: None,
        }
    }

    /// Starts on a tree with a frame of its own; `variables` take the first slots.
    pub fn begin(&mut self, has_event: bool, variables: &[(&str, Type)]) {
        self.scope = Scope { has_event, ..Scope::default() };
        (self.slots, self.weight, self.deepest, self.outline) = (0, Weight::default(), 0, Outline::default());
        self.uses.clear();
        self.calls = Calls::default();
        for &(name, holds) in variables {
            self.declare(name, holds);
        }
    }

    /// Puts the deeds of the ability that has just been compiled in its outline. `earlier` are those before it on its face.
    pub fn note_deeds(&mut self, ability: &Ability, earlier: &[Arc<Ability>]) {
        let spellings = [&self.spellings, &self.adjectives];
        let reader = deeds::Reader::new(self.rules, &self.calls, self.keywords, spellings, &self.tokens);
        self.outline.behaviour.deeds = reader.deeds(ability, earlier);
        self.outline.behaviour.kinds = deeds::kinds(ability);
    }

    fn writer(&self) -> Writer<'g> {
        Writer::new(self.rules, self.vocabulary)
    }

    pub fn parser(&mut self) -> Parser<'_> {
        Parser::new(self.rules, self.vocabulary, &mut self.trail)
    }

    /// Compiles a node, with findings placed at it.
    fn visit<N, T>(&mut self, node: &Spanned<N>, compile: impl FnOnce(&mut Self, &N) -> T) -> T {
        self.at_span(|_| node.span.clone(), |this| compile(this, node))
    }

    fn optional<N, T>(&mut self, node: &Optional<N>, compile: impl FnOnce(&mut Self, &N) -> T) -> Option<T> {
        node.as_ref().map(|node| self.visit(node, compile))
    }

    /// The items of a list of sets, each one level further down.
    fn parts<N, T>(&mut self, parts: &[Spanned<N>], mut compile: impl FnMut(&mut Self, &N) -> T) -> Vec<T> {
        let part = |part| self.visit(part, |this, part| this.node(|this| Some(compile(this, part))));
        parts.iter().filter_map(part).collect()
    }

    /// Passes over a mistake that the parser has reported.
    fn unparsed<T>(&mut self) -> Option<T> {
        self.unparsed += 1;
        None
    }

    /// Grows with each mistake that is met, so that what follows from one is not reported as another.
    fn mistakes(&self) -> usize {
        self.trail.findings.len() + self.unparsed
    }

    fn slot(&mut self) -> Slot {
        self.slots = self.slots.saturating_add(1);
        Slot::new(usize::from(self.slots - 1))
    }

    fn declare(&mut self, name: &str, holds: Type) -> Slot {
        let slot = self.slot();
        self.bind(name, Binding::Value(Typed::variable(slot, holds)));
        slot
    }

    fn bind(&mut self, name: &str, binding: Binding) {
        if !crate::parse::is_name(name) {
            self.fail(
                "bad-name",
                format!("`{name}` cannot be a name: use letters, digits and underscores, with no `$`"),
            );
        }
        if self.scope.names.len() >= MAX_NAMES {
            // Weighing it down ends the compilation, so that no look-up is ever long.
            if self.weight.nodes <= MAX_NODES {
                self.fail("too-large", format!("more than {MAX_NAMES} names are in scope here"));
            }
            self.weight.nodes = MAX_NODES + 1;
            return;
        }
        self.scope.names.push(Named { name: name.into(), binding, weight: Weight::default() });
    }

    fn lookup(&mut self, name: &str) -> Option<Binding> {
        let Some(named) = self.scope.names.iter().rposition(|named| named.name == name) else {
            let known = self.scope.names.iter().map(|named| named.name.as_str());
            let suggestion = crate::names::nearest(name, known).map(|name| format!("${name}"));
            self.report(Finding {
                suggestion,
                ..Finding::error("unbound-name", format!("nothing is named `${name}` here"))
            });
            return None;
        };
        self.charge(self.scope.names[named].weight).then(|| self.scope.names[named].binding.clone())
    }

    /// Names made inside `compile` end with it.
    fn scoped<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let (names, it, has_event) = (self.scope.names.len(), self.scope.it, self.scope.has_event);
        let result = compile(self);
        self.scope.names.truncate(names);
        (self.scope.it, self.scope.has_event) = (it, has_event);
        result
    }

    pub fn about<T>(&mut self, slot: Slot, kind: Kind, compile: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(|this| {
            this.scope.it = Some((slot, kind));
            compile(this)
        })
    }

    /// Compiles with `it` in a new slot.
    pub fn about_each<T>(&mut self, kind: Kind, compile: impl FnOnce(&mut Self) -> T) -> (Slot, T) {
        let slot = self.slot();
        (slot, self.about(slot, kind, compile))
    }

    fn aside<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let was = std::mem::replace(&mut self.aside, true);
        let result = compile(self);
        self.aside = was;
        result
    }

    /// Counts part of the tree against the limits; false, once reported, if it is too much.
    fn charge(&mut self, weight: Weight) -> bool {
        let was_within = self.weight.nodes <= MAX_NODES;
        self.weight.nodes += weight.nodes;
        self.deepest = self.deepest.max(self.weight.depth + weight.depth);
        if self.deepest > MAX_DEPTH {
            self.weight.nodes = MAX_NODES + 1;
        }
        if was_within && self.weight.nodes > MAX_NODES {
            self.fail(
                "too-large",
                format!("with its definitions expanded, this passes {MAX_NODES} parts or {MAX_DEPTH} levels"),
            );
        }
        self.weight.nodes <= MAX_NODES
    }

    /// Compiles one level further down, unless the tree has grown too large.
    fn node<T>(&mut self, compile: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if !self.charge(Weight { nodes: 1, depth: 1 }) {
            return None;
        }
        self.weight.depth += 1;
        let result = compile(self);
        self.weight.depth -= 1;
        result
    }

    /// Compiles something that will be copied wherever it is used, and says what each copy weighs.
    fn weighed<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> (T, Weight) {
        let (before, deepest) = (self.weight, std::mem::replace(&mut self.deepest, self.weight.depth));
        let result = compile(self);
        let weight =
            Weight { nodes: self.weight.nodes.saturating_sub(before.nodes), depth: self.deepest - before.depth };
        self.deepest = self.deepest.max(deepest);
        (result, weight)
    }
}

impl Typed {
    fn variable(slot: Slot, holds: Type) -> Self {
        match holds {
            Type::Number => Self::Num(Num::Var(slot)),
            Type::Flag => Self::Cond(Cond::Var(slot)),
            Type::Set(kind) => Self::Set(Set::Var(slot), kind),
        }
    }

    fn described(&self) -> &'static str {
        match self {
            Self::Num(_) => "a number",
            Self::Cond(_) => "a condition",
            Self::Filter(_) => "a description of objects",
            Self::Set(_, kind) => kind.name(),
            Self::Invalid => "nothing",
        }
    }

    /// As a value to keep; a filter must have been closed first.
    fn into_expr(self) -> (Expr, Option<Type>) {
        match self {
            Self::Num(number) => (Expr::Num(number), Some(Type::Number)),
            Self::Cond(test) | Self::Filter(test) => (Expr::Cond(test), Some(Type::Flag)),
            Self::Set(set, kind) => (Expr::Set(set), Some(Type::Set(kind))),
            Self::Invalid => (Expr::Set(Set::NONE), None),
        }
    }
}
