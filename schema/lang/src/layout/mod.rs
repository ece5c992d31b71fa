//! What may be written at each place of a card, game or scenario file. The JSON Schema and the editor both read this.
//!
//! It allows all that the readers do, and a little more: they have the last word on types and on what goes together.

mod language;
mod names;
mod rules;
mod scenario;

pub use language::{CARD, FILE, LONE_CARD};
pub use names::{Entry, Kind};
pub use scenario::SCENARIO;

use crate::builtin::{self, ABILITY_KINDS, DECORATIONS, StepKind};
use crate::definition::{DefinitionKind, GameSource};
use crate::ir;
use crate::parse::{self, BESIDE_VERB, takes_in_order};
use crate::rules::Rules;
use crate::tree::{Definition, DefinitionId, Param, ParamType};
use crate::vocabulary::Vocabulary;
use crate::walk::Trail;

/// What stands at one place. Wherever one thing may stand, so may a list of them.
#[derive(Clone, Copy)]
pub enum Shape {
    Any,
    Flag,
    Expression,
    Name(Kind),
    /// One of the language's own words.
    Among(&'static [&'static str]),
    /// From names of a kind to values of one shape.
    Map(Kind, &'static Shape),
    Record(&'static Record),
    /// The arguments of a built-in step.
    BuiltIn(StepKind),
    /// The arguments of one of the game's definitions.
    Arguments(DefinitionId),
}

/// A map with fixed fields.
pub struct Record {
    pub name: &'static str,
    /// Those that have the shape that is usual for their name.
    fields: &'static [&'static [&'static str]],
    /// More fields, and other shapes for those above.
    shaped: &'static [(&'static str, Shape)],
    required: &'static [&'static str],
    short: Option<Shape>,
    others: Option<(Kind, Shape)>,
}

impl Record {
    const fn new(name: &'static str, fields: &'static [&'static [&'static str]]) -> Self {
        Self { name, fields, shaped: &[], required: &[], short: None, others: None }
    }

    const fn with(self, shaped: &'static [(&'static str, Shape)]) -> Self {
        Self { shaped, ..self }
    }

    const fn needing(self, required: &'static [&'static str]) -> Self {
        Self { required, ..self }
    }

    const fn or(self, short: Shape) -> Self {
        Self { short: Some(short), ..self }
    }

    /// It may also be `Name`, or `{Name: arguments}`.
    const fn or_use_of(self, kind: DefinitionKind) -> Self {
        Self { others: Some((Kind::Defined(kind), Shape::Any)), ..self.or(Shape::Name(Kind::Defined(kind))) }
    }

    /// The names of its fields.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        let listed = self.fields.iter().flat_map(|names| names.iter().copied());
        listed.chain(self.shaped.iter().map(|&(name, _)| name))
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }

    fn form(&self) -> Form<'static> {
        let mut form = Form { short: self.short, others: self.others, required: self.required, ..Form::default() };
        form.add(self.names().map(|name| (name, language::shape_of(name, self.shaped))));
        form
    }
}

/// A shape, spelled out.
#[derive(Default)]
pub struct Form<'l> {
    /// What it is when it is no map: `Any`, `Flag`, `Expression`, `Name` or `Among`.
    pub short: Option<Shape>,
    pub fields: Vec<(&'l str, Shape)>,
    /// The kind of name that any other key is, and its value.
    pub others: Option<(Kind, Shape)>,
    pub required: &'static [&'static str],
}

impl<'l> Form<'l> {
    pub fn field(&self, name: &str) -> Option<Shape> {
        self.fields.iter().find(|(own, _)| *own == name).map(|&(_, shape)| shape)
    }

    /// A field that it already has keeps its shape.
    fn add(&mut self, fields: impl IntoIterator<Item = (&'l str, Shape)>) {
        for (name, shape) in fields {
            if self.field(name).is_none() {
                self.fields.push((name, shape));
            }
        }
    }
}

/// The layout of one game's files. The default one is of any game's.
#[derive(Default)]
pub struct Layout {
    game: Option<(Rules, Vocabulary)>,
    /// Names that are only in the rules as they are written.
    formats: Vec<String>,
    reports: Vec<String>,
}

impl Layout {
    /// The game need not compile: what can be read of it is used.
    pub fn of(source: &GameSource) -> Self {
        let mut trail = Trail::new();
        let rules = Rules::read(&mut trail, &source.rules);
        let vocabulary = parse::vocabulary(&mut trail, source, &rules);
        let keys = |section| {
            let entries = source.rules.get(section).and_then(serde_json::Value::as_object);
            entries.into_iter().flat_map(|entries| entries.keys().cloned()).collect()
        };
        Self { game: Some((rules, vocabulary)), formats: keys("formats"), reports: keys("reports") }
    }

    /// What a whole file, or an item of one that is a list, is by its keys.
    pub fn root(keys: &[&str]) -> &'static Record {
        let has = |name: &str| keys.contains(&name);
        let defines = has("rules") || DefinitionKind::ALL.iter().any(|kind| has(kind.section()) && !has("name"));
        match scenario::MARKS.iter().any(|mark| has(mark)) {
            true if !defines => &SCENARIO,
            _ if has("name") => &LONE_CARD,
            _ => &FILE,
        }
    }

    /// The keys by which a scenario is told from a card file.
    pub const SCENARIO_MARKS: &[&str] = scenario::MARKS;

    pub fn form(&self, shape: Shape) -> Form<'_> {
        match shape {
            Shape::Any => Form { short: Some(shape), others: Some((Kind::Free, shape)), ..Form::default() },
            Shape::Flag | Shape::Expression | Shape::Name(_) | Shape::Among(_) => {
                Form { short: Some(shape), ..Form::default() }
            }
            Shape::Map(keys, values) => Form { others: Some((keys, *values)), ..Form::default() },
            Shape::Record(record) => record.form(),
            Shape::BuiltIn(step) => self.built_in(step),
            Shape::Arguments(id) => self.by_id(id).map_or_else(|| self.form(Shape::Any), |own| self.arguments(own)),
        }
    }

    /// The shape of a field's value. `None` if there can be no such field.
    pub fn field(&self, shape: Shape, name: &str) -> Option<Shape> {
        let form = self.form(shape);
        form.field(name).or_else(|| {
            let (kind, value) = form.others?;
            let Kind::Defined(defined) = kind else { return self.allows(kind, name).then_some(value) };
            let vocabulary = self.game.as_ref().map(|(_, vocabulary)| vocabulary);
            let exact = vocabulary.and_then(|all| all.get(defined, name)).map(|own| Shape::Arguments(own.id));
            let built_in = builtin::step(name).filter(|_| defined == DefinitionKind::Effect).map(Shape::BuiltIn);
            let loose = || Some(Shape::Arguments(vocabulary?.get_loosely(defined, name)?.id));
            exact.or(built_in).or_else(loose).or(vocabulary.is_none().then_some(value))
        })
    }

    /// The shape of an item of a list that stands in place of `shape`.
    pub fn item(&self, shape: Shape, index: usize) -> Shape {
        match shape {
            Shape::BuiltIn(step) => language::first_argument(step),
            Shape::Arguments(id) => {
                let param = self.by_id(id).and_then(|own| own.params.get(if takes_in_order(own) { index } else { 0 }));
                param.map_or(Shape::Any, shape_of_param)
            }
            _ => shape,
        }
    }

    /// The form of what may be added to a map that has the `present` keys.
    pub fn form_beside(&self, shape: Shape, present: &[&str]) -> Form<'_> {
        let mut form = self.form(shape);
        let is_ability = form.field("forbid").is_some();
        if let Some((_, own)) = ABILITY_KINDS.iter().find(|(marker, _)| is_ability && present.contains(marker)) {
            let is_of_a_kind =
                |name: &str| ABILITY_KINDS.iter().any(|(marker, own)| *marker == name || own.contains(&name));
            form.fields.retain(|(name, _)| own.contains(name) || !is_of_a_kind(name));
        }
        form.fields.sort_by_key(|(name, _)| is_ability && ABILITY_KINDS.iter().all(|(marker, _)| marker != name));
        // A map names at most one definition. Only a step has fields beside it.
        if matches!(form.others, Some((Kind::Defined(_), _))) {
            let is_step = matches!(form.others, Some((Kind::Defined(DefinitionKind::Effect), _)));
            if present.iter().any(|name| form.field(name).is_none()) {
                form.fields.retain(|(name, _)| is_step && BESIDE_VERB.contains(name) && *name != "then");
                form.others = None;
            } else if !is_step && !present.is_empty() {
                form.others = None;
            }
        }
        form.fields.retain(|(name, _)| !present.contains(name));
        form
    }

    /// Whether these are the arguments of something that takes none.
    pub fn is_empty(&self, arguments: Shape) -> bool {
        match arguments {
            Shape::BuiltIn(step) => step.takes_nothing(),
            Shape::Arguments(id) => self.by_id(id).is_some_and(|own| own.params.is_empty()),
            _ => false,
        }
    }

    /// The definition whose arguments these are.
    pub fn by_id(&self, id: DefinitionId) -> Option<&Definition> {
        self.game.as_ref().map(|(_, vocabulary)| vocabulary.by_id(id))
    }

    fn built_in(&self, step: StepKind) -> Form<'_> {
        if let Some(steps) = language::wrapped(step) {
            return self.form(steps);
        }
        let mut form = Form { short: self.form(language::first_argument(step)).short, ..Form::default() };
        let (fields, others) = language::arguments(step);
        form.add(fields);
        Form { others, ..form }
    }

    fn arguments<'l>(&'l self, definition: &'l Definition) -> Form<'l> {
        let first = definition.params.first().and_then(|param| self.form(shape_of_param(param)).short);
        let mut form = Form { short: first, ..Form::default() };
        form.add(definition.params.iter().map(|param| (param.name.as_str(), shape_of_param(param))));
        if definition.kind != DefinitionKind::Effect {
            return form;
        }
        form.add(DECORATIONS.iter().map(|&name| (name, language::shape_of(name, &[]))));
        // Inside an effect that has a built-in step's name, the name means that step.
        if let Some(step) = builtin::step(&definition.name).map(|step| self.built_in(step)) {
            form.add(step.fields);
            (form.short, form.others) = (form.short.or(step.short), step.others);
        }
        form
    }
}

fn shape_of_param(param: &Param) -> Shape {
    match param.holds {
        ParamType::Set(ir::Kind::Words) => Shape::Any,
        ParamType::Set(ir::Kind::Cards) => language::shape_of("card", &[]),
        ParamType::Number | ParamType::Set(_) | ParamType::Filter => Shape::Expression,
        ParamType::Condition => language::shape_of("if", &[]),
        ParamType::Zone => Shape::Name(Kind::Zone),
        ParamType::Steps => language::shape_of("do", &[]),
        ParamType::Duration => language::shape_of("until", &[]),
        ParamType::Keywords => language::shape_of("keywords", &[]),
        ParamType::Abilities => language::shape_of("abilities", &[]),
        ParamType::Price => Shape::Any,
        ParamType::Enum(index) => Shape::Name(Kind::Enum(index)),
    }
}

/// The names in a reader's table of words.
const fn names_of<T: Copy, const N: usize>(table: [(&'static str, T); N]) -> [&'static str; N] {
    let (mut names, mut index) = ([""; N], 0);
    while index < N {
        names[index] = table[index].0;
        index += 1;
    }
    names
}
