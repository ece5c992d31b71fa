//! Expanding a named definition where it is used.

use std::sync::Arc;

use super::step::Compiled;
use super::{Binding, Compiler, Named, Scope, Typed};
use crate::definition::DefinitionKind;
use crate::ir::{self, Cond, FIRST_ZONE, Kind, Num, Op, Price, Set, Step, Type};
use crate::mention::Mentioned;
use crate::parse::count_mistake;
use crate::rules::position;
use crate::tree::{Argument, Call, Definition, DefinitionBody, Expr, Param, ParamType, Span, Spanned, Symbol};
use crate::vocabulary::EnumWord;
use crate::walk::Walk;

pub(super) enum Given<'t> {
    Argument(&'t Spanned<Argument>),
    /// An argument inside an expression.
    Operand(&'t Expr),
}

/// One for each parameter.
pub(super) type Arguments<'t> = Vec<Option<Given<'t>>>;

pub(super) fn by_name<'t>(definition: &Definition, call: &'t Call) -> Arguments<'t> {
    definition.params.iter().map(|param| call.argument(&param.name).map(Given::Argument)).collect()
}

impl<'g> Compiler<'g> {
    pub(super) fn at_call<T>(&mut self, call: &Call, compile: impl FnOnce(&mut Self) -> T) -> T {
        self.at_span(|_| call.span.clone(), compile)
    }

    /// The definition that a call names, which the outline then lists.
    pub(super) fn called(&mut self, kind: DefinitionKind, call: &Call) -> Option<&'g Definition> {
        let definition = self.vocabulary.get(kind, &call.name).or_else(|| self.unparsed())?;
        self.mention_at(Mentioned::Call { id: definition.id, is_bare: call.is_bare }, &call.span);
        self.note_use(kind, &definition.name, (!call.is_bare).then_some(&call.span));
        Some(definition)
    }

    pub(super) fn in_order<'t>(&mut self, definition: &Definition, arguments: &'t [Expr]) -> Arguments<'t> {
        if let Some(mistake) = count_mistake(definition, arguments.len()) {
            self.report(mistake);
        }
        (0..definition.params.len()).map(|index| arguments.get(index).map(Given::Operand)).collect()
    }

    /// Compiles `body` with only the parameters in scope. An effect's arguments are worked out once, by `preamble`.
    pub(super) fn expand<T>(
        &mut self,
        definition: &'g Definition,
        arguments: Arguments,
        preamble: &mut Vec<Step>,
        body: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        cardwright_interrupt::point();
        if self.expanding.iter().any(|open| std::ptr::eq(*open, definition)) {
            self.fail("recursive-definition", format!("`{}` is defined in terms of itself", definition.name));
            return None;
        }
        self.expanded.push(definition.id);
        let mistakes = self.mistakes();
        let mut names = Vec::new();
        for (param, argument) in definition.params.iter().zip(arguments) {
            let (binding, weight) = self.weighed(|this| this.bind_param(definition, param, argument));
            names.extend(binding.map(|binding| {
                let binding = if definition.kind == DefinitionKind::Effect {
                    self.evaluated_once(param, binding, preamble)
                } else {
                    binding
                };
                Named { name: param.name.clone(), binding, weight }
            }));
        }
        if names.len() < definition.params.len() || self.mistakes() > mistakes {
            return None;
        }
        let inner = Scope { names, it: None, has_event: self.scope.has_event };
        let outer = std::mem::replace(&mut self.scope, inner);
        let pinned = std::mem::replace(&mut self.trail.pinned, true);
        self.expanding.push(definition);
        let names_deeds = matches!(definition.kind, DefinitionKind::Effect | DefinitionKind::Trigger);
        if names_deeds {
            self.calls.enter(definition);
        }
        let result = self.node(body);
        if names_deeds {
            self.calls.leave();
        }
        self.expanding.pop();
        (self.scope, self.trail.pinned) = (outer, pinned);
        result
    }

    fn bind_param(&mut self, definition: &Definition, param: &Param, given: Option<Given>) -> Option<Binding> {
        match (given, &param.default) {
            (Some(Given::Argument(argument)), _) => {
                self.visit(argument, |this, argument| this.argument(param.holds, argument))
            }
            (Some(Given::Operand(expr)), _) => self.operand(param.holds, expr),
            (None, Some(default)) => {
                let pinned = std::mem::replace(&mut self.trail.pinned, true);
                let binding = self.argument(param.holds, default);
                self.trail.pinned = pinned;
                binding
            }
            (None, None) => {
                self.fail("wrong-arguments", format!("`{}` needs `{}`", definition.name, param.name));
                None
            }
        }
    }

    fn argument(&mut self, holds: ParamType, argument: &Argument) -> Option<Binding> {
        Some(match (holds, argument) {
            (_, Argument::Nothing) => self.placeholder(holds, 0),
            (ParamType::Number | ParamType::Filter, Argument::Expr(expr)) => self.operand(holds, expr)?,
            (ParamType::Condition, Argument::Condition(test)) => Binding::Value(Typed::Cond(self.condition(test))),
            (ParamType::Set(kind), set) => Binding::Value(Typed::Set(self.set_argument(set, kind), kind)),
            (ParamType::Zone, Argument::Symbol(zone)) => Binding::Zone(self.zone(zone)?),
            (ParamType::Price, Argument::Symbol(price)) => Binding::Price(self.price(price)?),
            (ParamType::Enum(index), Argument::Symbol(word)) => self.enum_word(index, word)?,
            (ParamType::Steps, Argument::Steps(steps)) => {
                let (steps, gives) = self.block(steps);
                Binding::Steps(steps, gives)
            }
            (ParamType::Duration, Argument::Duration(duration)) => Binding::Duration(self.duration(duration)),
            (ParamType::Keywords, Argument::Keywords(keywords)) => Binding::Abilities(self.granted_keywords(keywords)),
            (ParamType::Abilities, Argument::Abilities(granted)) => Binding::Abilities(self.granted_abilities(granted)),
            _ => return self.expected("a value of the parameter's type"),
        })
    }

    fn enum_word(&mut self, index: usize, word: &Symbol) -> Option<Binding> {
        match word {
            Symbol::Named(word) => {
                let (name, words) = (&self.rules.enums[index].0, &self.vocabulary.enums[index]);
                let found = position(&mut self.trail, name, word, words.iter().map(|known| known.word.as_str()))?;
                Some(Binding::EnumWord(words[found].clone()))
            }
            Symbol::Variable(name) => self.lookup(name),
            Symbol::Invalid => self.unparsed(),
        }
    }

    fn operand(&mut self, holds: ParamType, expr: &Expr) -> Option<Binding> {
        Some(Binding::Value(match (holds, expr) {
            (ParamType::Number, _) => Typed::Num(self.number(expr)),
            (ParamType::Condition, _) => Typed::Cond(self.test(expr)),
            (ParamType::Set(kind), _) => Typed::Set(self.set_of(expr, kind), kind),
            (ParamType::Filter, _) => {
                let (set, kind) = self.set(expr);
                Typed::Set(set, kind)
            }
            // An expression can only name a value of any other type, and the name means what it would in a field.
            (_, Expr::Name(name) | Expr::Quoted(name)) => return self.named_argument(holds, name.to_string()),
            (_, Expr::Variable(_)) => return self.named_argument(holds, expr.to_string()),
            _ => self.invalid("wrong-type", "expected a name".into()),
        }))
    }

    fn named_argument(&mut self, holds: ParamType, name: String) -> Option<Binding> {
        let argument = self.parser().argument(holds, &name.into());
        self.argument(holds, &argument)
    }

    /// What an optional parameter stands for when it is left out, and any parameter while its definition is checked.
    fn placeholder(&mut self, holds: ParamType, variant: usize) -> Binding {
        match holds {
            ParamType::Number => Binding::Value(Typed::Num(Num::Const(0))),
            ParamType::Condition => Binding::Value(Typed::Cond(Cond::Const(false))),
            ParamType::Set(kind) => Binding::Value(Typed::Set(Set::NONE, kind)),
            ParamType::Filter => Binding::Value(Typed::Set(Set::NONE, Kind::Any)),
            ParamType::Zone => Binding::Zone(FIRST_ZONE),
            ParamType::Steps => Binding::Steps(Vec::new(), Some(Type::Set(Kind::Any))),
            ParamType::Duration => Binding::Duration(None),
            ParamType::Keywords | ParamType::Abilities => Binding::Abilities(Vec::new()),
            ParamType::Price => Binding::Price(Price::default()),
            ParamType::Enum(index) => {
                let words = &self.vocabulary.enums[index];
                let blank = || EnumWord { word: String::new(), meaning: Expr::Invalid("".into()), text: None };
                Binding::EnumWord(words.get(variant).or(words.last()).map_or_else(|| Arc::new(blank()), Arc::clone))
            }
        }
    }

    fn evaluated_once(&mut self, param: &Param, binding: Binding, preamble: &mut Vec<Step>) -> Binding {
        let (value, holds) = match (param.holds, binding) {
            (ParamType::Number, Binding::Value(Typed::Num(number)))
                if !matches!(number, Num::Const(_) | Num::Var(_)) =>
            {
                (ir::Expr::Num(number), Type::Number)
            }
            (ParamType::Set(kind), Binding::Value(Typed::Set(set, _)))
                if !matches!(set, Set::Var(_) | Set::Words(_) | Set::Card(_)) =>
            {
                (ir::Expr::Set(set), Type::Set(kind))
            }
            (_, binding) => return binding,
        };
        let slot = self.slot();
        preamble.push(Step { bind: Some(slot), ..Op::Value(value).into() });
        Binding::Value(Typed::variable(slot, holds))
    }

    /// Whether what is being compiled was written on the ability itself, and is what that ability does.
    pub(super) fn is_authored(&self) -> bool {
        !self.trail.pinned && !self.aside
    }

    /// `arguments` is where they are written, unless that is inside an expression.
    pub(super) fn note_use(&mut self, kind: DefinitionKind, name: &str, arguments: Option<&Span>) {
        if self.is_authored() {
            self.uses.push((kind, name.to_owned(), arguments.cloned()));
        }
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

    pub(super) fn note_if_opaque(&mut self, definition: &Definition) {
        if definition.is_opaque() {
            self.outline.gap.get_or_insert_with(|| {
                format!("the {} `{}` is opaque: it has no body to run", definition.kind.name(), definition.name)
            });
        }
    }

    pub(super) fn called_condition(&mut self, call: &Call) -> Option<Cond> {
        let definition = self.called(DefinitionKind::Condition, call)?;
        Some(self.at_call(call, |this| this.named_condition(definition, by_name(definition, call))))
    }

    pub(super) fn named_condition(&mut self, definition: &'g Definition, arguments: Arguments) -> Cond {
        self.note_behaviour(definition.kind, &definition.words);
        let test = self.expand(definition, arguments, &mut Vec::new(), |this| match &definition.body {
            DefinitionBody::Condition(test) => Some(this.condition(test)),
            _ => None,
        });
        test.unwrap_or(Cond::Const(false))
    }

    pub(super) fn named_effect(&mut self, definition: &'g Definition, arguments: Arguments) -> Option<Compiled> {
        self.note_behaviour(definition.kind, &definition.words);
        self.note_if_opaque(definition);
        let mut steps = Vec::new();
        let (body, gives) = self.expand(definition, arguments, &mut steps, |this| {
            let body = definition.steps().filter(|steps| !steps.is_empty());
            Some(body.map_or((Vec::new(), Some(Type::Set(Kind::Any))), |steps| this.block(steps)))
        })?;
        steps.extend(body);
        Some((Op::Block(steps), gives))
    }

    /// Compiles a definition by itself, once for each word of its enumerations, so that its mistakes are placed in it.
    pub fn check_definition(&mut self, definition: &'g Definition) {
        let variants = definition.params.iter().map(|param| match param.holds {
            ParamType::Enum(index) => self.vocabulary.enums[index].len(),
            _ => 1,
        });
        let mistakes = self.mistakes();
        for variant in 0..variants.max().unwrap_or(1).max(1) {
            self.begin(true, &[]);
            self.expanding = vec![definition];
            for param in &definition.params {
                self.optional(&param.default, |this, default| this.argument(param.holds, default));
            }
            for param in &definition.params {
                let binding = self.placeholder(param.holds, variant);
                self.bind(&param.name, binding);
            }
            self.definition_body(&definition.body);
            self.expanding.clear();
            if self.mistakes() > mistakes {
                return;
            }
        }
    }

    fn definition_body(&mut self, body: &DefinitionBody) {
        let slot = self.slot();
        match body {
            DefinitionBody::Effect { steps, waiver: _ } => drop(self.steps_if_any(steps)),
            DefinitionBody::Condition(test) => drop(self.visit(test, Self::condition)),
            DefinitionBody::Test(_) | DefinitionBody::Value(_) => drop(self.term(body, slot, Some((slot, Kind::Any)))),
            DefinitionBody::Trigger(pattern) => drop(self.event_pattern(pattern)),
            DefinitionBody::Keyword { abilities, .. } => drop(self.abilities(abilities)),
            DefinitionBody::Duration(expiry) => drop(self.expiry(expiry, String::new())),
            DefinitionBody::Pending => {}
        }
    }
}
