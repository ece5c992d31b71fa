//! Expanding a named definition where it is used.

use serde_json::Value;

use super::step::Compiled;
use super::value::variable;
use super::{Binding, Compiler, Named, Scope, Typed};
use crate::builtin;
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::ir::{Cond, Expr, Kind, NOWHERE, Num, Op, Set, Step, Type};
use crate::outline::Use;
use crate::price::Price;
use crate::rules::position;
use crate::syntax::Ast;
use crate::vocabulary::{Entry, Param, ParamType};
use crate::walk::Walk;

pub(super) enum Argument<'a> {
    /// With the step that leads to it from the call, such as `.to` or `[1]`.
    Field(&'a Value, String),
    Tree(&'a Ast<'a>),
}

/// One for each parameter.
pub(super) type Arguments<'a> = Vec<Option<Argument<'a>>>;

impl<'g> Compiler<'g> {
    pub(super) fn entry(&mut self, kind: DefinitionKind, name: &str) -> Option<&'g Entry> {
        let vocabulary = self.vocabulary;
        let entry = vocabulary.get_loosely(kind, name);
        if entry.is_none() {
            let code = match kind {
                DefinitionKind::Effect => "unknown-effect",
                DefinitionKind::Trigger => "unknown-trigger",
                DefinitionKind::Condition => "unknown-condition",
                DefinitionKind::Keyword => "unknown-keyword",
                DefinitionKind::Duration => "unknown-duration",
                DefinitionKind::Term => "unknown-name",
            };
            let steps = builtin::STEPS.iter().map(|step| step.name).filter(|_| kind == DefinitionKind::Effect);
            self.report(Finding::unknown(
                code,
                kind.name(),
                name,
                vocabulary.of_kind(kind).map(|entry| entry.name.as_str()).chain(steps),
            ));
        }
        entry
    }

    /// Pairs written arguments with parameters; `also` names fields that the caller reads itself.
    pub(super) fn paired<'a>(&mut self, entry: &Entry, arguments: &'a Value, also: &[&str]) -> Arguments<'a> {
        let listed = arguments.as_array().filter(|_| entry.takes_in_order());
        match arguments {
            Value::Object(fields) => {
                let names: Vec<&str> = entry.params.iter().map(|param| param.name.as_str()).collect();
                self.only(fields, &[&names, also]);
            }
            Value::Null => {}
            _ => self.check_count(entry, listed.map_or(1, Vec::len)),
        }
        let step = |index: usize| match arguments {
            Value::Object(_) => format!(".{}", entry.params[index].name),
            _ if listed.is_some() => format!("[{index}]"),
            _ => String::new(),
        };
        let paired = entry.pair(arguments).into_iter().enumerate();
        paired
            .map(|(index, value)| Some(Argument::Field(value.filter(|value| !value.is_null())?, step(index))))
            .collect()
    }

    pub(super) fn in_order<'a>(&mut self, entry: &Entry, arguments: Vec<Argument<'a>>) -> Arguments<'a> {
        self.check_count(entry, arguments.len());
        let mut arguments: Arguments = arguments.into_iter().map(Some).collect();
        arguments.resize_with(entry.params.len(), || None);
        arguments
    }

    fn check_count(&mut self, entry: &Entry, given: usize) {
        if given > entry.params.len() {
            let names: Vec<&str> = entry.params.iter().map(|param| param.name.as_str()).collect();
            let takes = if names.is_empty() {
                "no arguments".to_owned()
            } else {
                format!("{} ({})", names.len(), names.join(", "))
            };
            self.fail("wrong-arguments", format!("`{}` takes {takes}, but was given {given}", entry.name));
        }
    }

    /// Compiles `body` with only the parameters in scope. An effect's arguments are worked out once, by `preamble`.
    pub(super) fn expand<T>(
        &mut self,
        entry: &'g Entry,
        arguments: Arguments,
        preamble: &mut Vec<Step>,
        body: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        if self.expanding.iter().any(|open| std::ptr::eq(*open, entry)) {
            self.fail("recursive-definition", format!("`{}` is defined in terms of itself", entry.name));
            return None;
        }
        let findings = self.trail.findings.len();
        let mut names = Vec::new();
        for (param, argument) in entry.params.iter().zip(arguments) {
            let (binding, weight) = self.weighed(|this| this.bind_param(entry, param, argument));
            names.extend(binding.map(|binding| {
                let binding = if entry.kind == DefinitionKind::Effect {
                    self.evaluated_once(param, binding, preamble)
                } else {
                    binding
                };
                Named { name: param.name.clone(), binding, weight }
            }));
        }
        if names.len() < entry.params.len() || self.trail.findings.len() > findings {
            return None;
        }
        let inner = Scope { names, it: None, has_event: self.scope.has_event };
        let outer = std::mem::replace(&mut self.scope, inner);
        let pinned = std::mem::replace(&mut self.trail.pinned, true);
        self.expanding.push(entry);
        let result = self.node(body);
        self.expanding.pop();
        (self.scope, self.trail.pinned) = (outer, pinned);
        result
    }

    fn bind_param(&mut self, entry: &Entry, param: &Param, argument: Option<Argument>) -> Option<Binding> {
        match (argument, &param.default) {
            (Some(Argument::Field(value, step)), _) => {
                self.inside(format_args!("{step}"), |this| this.argument(param.holds, value))
            }
            (Some(Argument::Tree(tree)), _) => self.tree_argument(param.holds, tree),
            (None, Some(default)) => {
                let pinned = std::mem::replace(&mut self.trail.pinned, true);
                let binding = self.argument(param.holds, default);
                self.trail.pinned = pinned;
                binding
            }
            (None, None) => {
                self.fail("wrong-arguments", format!("`{}` needs `{}`", entry.name, param.name));
                None
            }
        }
    }

    fn argument(&mut self, holds: ParamType, value: &Value) -> Option<Binding> {
        if value.is_null() {
            return Some(self.placeholder(holds, 0));
        }
        Some(match holds {
            ParamType::Number => Binding::Value(Typed::Num(self.read_number(value))),
            ParamType::Condition => Binding::Value(Typed::Cond(self.read_condition(value))),
            ParamType::Set(kind) => Binding::Value(Typed::Set(self.read_set(value, kind), kind)),
            ParamType::Filter => {
                let (set, kind) = self.read_any_set(value);
                Binding::Value(Typed::Set(set, kind))
            }
            ParamType::Zone => Binding::Zone(self.read_zone(value)?),
            ParamType::Steps => {
                let (steps, gives) = self.block(value);
                Binding::Steps(steps, gives)
            }
            ParamType::Duration => Binding::Duration(self.read_duration(value)),
            ParamType::Keywords => Binding::Abilities(self.read_keywords(value)),
            ParamType::Abilities => Binding::Abilities(self.read_abilities(value)),
            ParamType::Price => Binding::Price(self.read_price(value)?),
            ParamType::Enum(_) if variable(value).is_some() => self.lookup(variable(value)?)?,
            ParamType::Enum(index) => {
                let word = self.text(value)?;
                let (name, words) = &self.rules.enums[index];
                let found = position(&mut self.trail, name, &word, words.iter().map(|(word, _)| word.as_str()))?;
                Binding::Source(words[found].1.clone())
            }
        })
    }

    fn tree_argument(&mut self, holds: ParamType, tree: &Ast) -> Option<Binding> {
        Some(Binding::Value(match (holds, tree) {
            (ParamType::Number, _) => Typed::Num(self.number(tree)),
            (ParamType::Condition, _) => Typed::Cond(self.condition(tree)),
            (ParamType::Set(kind), _) => Typed::Set(self.set_of(tree, kind), kind),
            (ParamType::Filter, _) => {
                let (set, kind) = self.set(tree);
                Typed::Set(set, kind)
            }
            (_, Ast::Name(text) | Ast::Quoted(text)) => return self.argument(holds, &Value::from(*text)),
            (_, Ast::Variable(name)) => return self.argument(holds, &Value::from(format!("${name}"))),
            _ => self.invalid("wrong-type", "expected a name".into()),
        }))
    }

    /// What an optional parameter stands for when it is left out, and any parameter while its definition is checked.
    fn placeholder(&mut self, holds: ParamType, variant: usize) -> Binding {
        match holds {
            ParamType::Number => Binding::Value(Typed::Num(Num::Const(0))),
            ParamType::Condition => Binding::Value(Typed::Cond(Cond::Const(false))),
            ParamType::Set(kind) => Binding::Value(Typed::Set(Set::NONE, kind)),
            ParamType::Filter => Binding::Value(Typed::Set(Set::NONE, Kind::Any)),
            ParamType::Zone => Binding::Zone(NOWHERE + 1),
            ParamType::Steps => Binding::Steps(Vec::new(), Some(Type::Set(Kind::Any))),
            ParamType::Duration => Binding::Duration(None),
            ParamType::Keywords | ParamType::Abilities => Binding::Abilities(Vec::new()),
            ParamType::Price => Binding::Price(Price::default()),
            ParamType::Enum(index) => {
                let words = &self.rules.enums[index].1;
                Binding::Source(
                    words.get(variant).or(words.last()).map_or_else(String::new, |(_, source)| source.clone()),
                )
            }
        }
    }

    fn evaluated_once(&mut self, param: &Param, binding: Binding, preamble: &mut Vec<Step>) -> Binding {
        let (value, holds) = match (param.holds, binding) {
            (ParamType::Number, Binding::Value(Typed::Num(number)))
                if !matches!(number, Num::Const(_) | Num::Var(_)) =>
            {
                (Expr::Num(number), Type::Number)
            }
            (ParamType::Set(kind), Binding::Value(Typed::Set(set, _)))
                if !matches!(set, Set::Var(_) | Set::Words(_) | Set::Card(_)) =>
            {
                (Expr::Set(set), Type::Set(kind))
            }
            (_, binding) => return binding,
        };
        let slot = self.slot();
        preamble.push(Step { op: Op::Value(value), bind: Some(slot), marks: 0 });
        Binding::Value(Typed::variable(slot, holds))
    }

    /// Whether what is being compiled was written on the ability itself, and is what that ability does.
    pub(super) fn is_authored(&self) -> bool {
        !self.trail.pinned && !self.aside
    }

    pub(super) fn note_behaviour(&mut self, kind: DefinitionKind, words: &[String]) {
        let behaviour = &mut self.outline.behaviour;
        let list = match kind {
            _ if self.aside => return,
            DefinitionKind::Trigger => &mut behaviour.when,
            DefinitionKind::Condition => &mut behaviour.conditions,
            _ => &mut behaviour.does,
        };
        for word in words {
            if !list.contains(word) {
                list.push(word.clone());
            }
        }
    }

    pub(super) fn note_opaque(&mut self, entry: &Entry) {
        self.outline.gap.get_or_insert_with(|| {
            format!("the {} `{}` is opaque: it has no body to run", entry.kind.name(), entry.name)
        });
    }

    pub(super) fn named_condition(&mut self, entry: &'g Entry, arguments: Arguments, written: Value) -> Cond {
        if self.is_authored() {
            self.outline.conditions.push(Use { name: entry.name.clone(), arguments: written });
        }
        self.note_behaviour(entry.kind, &entry.words);
        self.expand(entry, arguments, &mut Vec::new(), |this| this.required(&entry.body, "if", Self::read_condition))
            .unwrap_or(Cond::Const(false))
    }

    pub(super) fn named_effect(&mut self, entry: &'g Entry, arguments: Arguments) -> Option<Compiled> {
        self.note_behaviour(entry.kind, &entry.words);
        if entry.is_opaque() {
            self.note_opaque(entry);
        }
        let mut steps = Vec::new();
        let (body, gives) = self.expand(entry, arguments, &mut steps, |this| {
            Some(this.field(&entry.body, "do", Self::block).unwrap_or((Vec::new(), Some(Type::Set(Kind::Any)))))
        })?;
        steps.extend(body);
        Some((Op::Block(steps), gives))
    }

    /// Compiles a definition by itself, once for each word of its enumerations, so that its mistakes are placed in it.
    pub fn check_definition(&mut self, entry: &'g Entry) {
        let variants = entry
            .params
            .iter()
            .map(|param| if let ParamType::Enum(index) = param.holds { self.rules.enums[index].1.len() } else { 1 });
        let findings = self.trail.findings.len();
        for variant in 0..variants.max().unwrap_or(1).max(1) {
            self.begin(true, &[]);
            self.expanding = vec![entry];
            for param in &entry.params {
                if let Some(default) = &param.default {
                    self.inside(format_args!(".params.{}.default", param.name), |this| {
                        this.argument(param.holds, default)
                    });
                }
            }
            for param in &entry.params {
                let binding = self.placeholder(param.holds, variant);
                self.bind(&param.name, binding);
            }
            self.definition_body(entry);
            self.expanding.clear();
            if self.trail.findings.len() > findings {
                return;
            }
        }
    }

    fn definition_body(&mut self, entry: &'g Entry) {
        let slot = self.slot();
        match entry.kind {
            DefinitionKind::Effect => drop(self.field(&entry.body, "do", Self::block)),
            DefinitionKind::Condition => drop(self.required(&entry.body, "if", Self::read_condition)),
            DefinitionKind::Term => drop(self.term_body(entry, slot, Some((slot, Kind::Any)))),
            DefinitionKind::Trigger => drop(self.trigger_body(&entry.body)),
            DefinitionKind::Keyword => drop(self.keyword_parts(entry)),
            DefinitionKind::Duration => drop(self.duration_body(&entry.body, String::new())),
        }
    }
}
