//! Filling in a definition's `text`.

use super::expr::Article;
use super::grammar::{Phrase, listed, spaced, with_article};
use super::{Mood, Writer};
use crate::definition::DefinitionKind;
use crate::ir::Kind;
use crate::tree::{Argument, Call, Definition, Expr, ParamType, Style, Symbol, TemplatePiece, Words};

/// What stands in a parameter's holes.
struct Filler<'t> {
    value: Option<Value<'t>>,
    /// The author wrote it, so the optional parts that hold it appear.
    is_given: bool,
    /// As it was last said, for an ending to agree with.
    said: Option<Phrase>,
    /// It is the subject after `may`, which is not said again.
    is_left_out: bool,
}

#[derive(Clone, Copy)]
enum Value<'t> {
    Argument(&'t Argument),
    /// An argument inside an expression.
    Operand(&'t Expr),
}

impl<'t> Filler<'t> {
    fn new(value: Option<Value<'t>>, is_given: bool) -> Self {
        Self { value, is_given, said: None, is_left_out: false }
    }

    fn expr(&self) -> Option<&'t Expr> {
        match self.value? {
            Value::Argument(Argument::Expr(expr)) | Value::Operand(expr) => Some(expr),
            Value::Argument(_) => None,
        }
    }
}

impl Writer<'_> {
    pub(super) fn call(&mut self, kind: DefinitionKind, call: &Call, mood: Mood) -> String {
        let Some(definition) = self.vocabulary.get(kind, &call.name) else {
            let arguments = call.arguments.iter().map(|(_, argument)| self.argument(argument));
            return [spaced(&call.name)].into_iter().chain(arguments).collect::<Vec<_>>().join(" ");
        };
        let fillers = definition.params.iter().map(|param| {
            let given = call.argument(&param.name);
            let is_given =
                given.is_some_and(|given| !matches!(&given.node, Argument::Condition(test) if test.is_constant(false)));
            Filler::new(given.or(param.default.as_ref()).map(|argument| Value::Argument(argument)), is_given)
        });
        self.fill(definition, fillers.collect(), mood)
    }

    /// A term or named condition inside an expression.
    pub(super) fn applied(&mut self, term: &Definition, arguments: &[Expr]) -> String {
        let fillers = term.params.iter().enumerate().map(|(index, param)| {
            let default = param.default.as_ref().map(|default| match &default.node {
                Argument::Expr(expr) => Value::Operand(expr),
                other => Value::Argument(other),
            });
            Filler::new(arguments.get(index).map(Value::Operand).or(default), index < arguments.len())
        });
        self.fill(term, fillers.collect(), Mood::Indicative)
    }

    fn fill(&mut self, definition: &Definition, mut fillers: Vec<Filler>, mood: Mood) -> String {
        let Some(template) = &definition.text else {
            let given = fillers.iter_mut().enumerate().filter(|(_, filler)| filler.is_given);
            let arguments = given.map(|(param, filler)| self.hole(definition, param, filler, &Style::Usual));
            return [spaced(&definition.name)].into_iter().chain(arguments).collect::<Vec<_>>().join(" ");
        };
        let has_verb = |param: usize| {
            let mut pieces = template.0.iter().flat_map(|part| &part.pieces);
            pieces.any(|piece| matches!(piece, TemplatePiece::Hole(subject, Style::Ending) if *subject == param))
        };
        // Only what opens the text can be its subject.
        let (mut text, mut list, mut mood) = (String::new(), Vec::new(), mood);
        for part in &template.0 {
            let is_given =
                |piece: &TemplatePiece| matches!(piece, TemplatePiece::Hole(param, _) if fillers[*param].is_given);
            if part.is_optional && !part.pieces.iter().any(is_given) {
                continue;
            }
            let mut words = String::new();
            for piece in &part.pieces {
                match (piece, std::mem::replace(&mut mood, Mood::Indicative)) {
                    (TemplatePiece::Text(text), Mood::Infinitive(_)) => {
                        words += text.strip_prefix("you ").unwrap_or(text)
                    }
                    (TemplatePiece::Text(text), Mood::Indicative) => words += text,
                    (TemplatePiece::Hole(param, style), mood) => {
                        let filler = &mut fillers[*param];
                        let said = self.hole(definition, *param, filler, style);
                        let subject = filler.said.as_ref().filter(|said| said.is_you() || has_verb(*param));
                        if *style == Style::Usual && subject.is_some_and(|said| mood.leaves_out(filler.expr(), said)) {
                            filler.is_left_out = true;
                        } else {
                            words += &said;
                        }
                    }
                }
            }
            if part.is_listed {
                list.push(words);
            } else {
                text.extend([listed(list.drain(..), "and"), words]);
            }
        }
        (text + &listed(list, "and")).trim().to_owned()
    }

    fn hole(&mut self, definition: &Definition, param: usize, filler: &mut Filler, style: &Style) -> String {
        let holds = definition.params[param].holds;
        let expr = match (filler.expr(), filler.value) {
            _ if *style == Style::Hidden => return String::new(),
            (Some(Expr::Name(word)), _) if matches!(holds, ParamType::Enum(_) | ParamType::Zone) => {
                return self.styled(&Argument::Symbol(Symbol::Named(word.clone())), holds, style);
            }
            (Some(expr), _) => expr,
            (None, Some(Value::Argument(argument))) => return self.styled(argument, holds, style),
            (None, _) => return String::new(),
        };
        let is_operand = matches!(filler.value, Some(Value::Operand(_)));
        let article = match style {
            Style::Bare => Article::None,
            Style::Each => Article::Each,
            Style::Plural => Article::Plural,
            Style::Indefinite => Article::Indefinite,
            _ if is_operand && matches!(definition.name.as_str(), "non" | "with") => Article::None,
            _ if is_operand || holds == ParamType::Number => Article::Indefinite,
            Style::Possessive => Article::Each,
            _ if holds == ParamType::Filter && definition.kind != DefinitionKind::Effect => Article::Indefinite,
            _ => Article::Each,
        };
        let earlier = filler.said.take().filter(|_| *style == Style::Ending);
        let said = filler.said.insert(earlier.unwrap_or_else(|| self.phrase(expr, article)));
        match style {
            Style::Signed => said.signed(),
            Style::Amount(unit) => said.of_unit(unit),
            Style::Ending if holds == ParamType::Number => said.noun_ending().to_owned(),
            Style::Ending if filler.is_left_out => String::new(),
            Style::Ending => said.verb_ending().to_owned(),
            Style::Possessive => said.possessive(),
            Style::Usual | Style::Indefinite | Style::Each | Style::Bare | Style::Plural | Style::Hidden => {
                said.text.clone()
            }
        }
    }

    fn styled(&mut self, argument: &Argument, holds: ParamType, style: &Style) -> String {
        match (argument, holds) {
            (Argument::Words(Words::Plain(card)), ParamType::Set(Kind::Cards)) if *style == Style::Indefinite => {
                with_article(card)
            }
            (Argument::Symbol(symbol), ParamType::Enum(index)) => {
                let mut words = self.vocabulary.enums[index].iter();
                let own = words.find(|known| matches!(symbol, Symbol::Named(word) if *word == known.word));
                own.and_then(|own| own.text.clone()).unwrap_or_else(|| spaced(&symbol.to_string()).to_lowercase())
            }
            _ => self.argument(argument),
        }
    }

    pub(super) fn argument(&mut self, argument: &Argument) -> String {
        match argument {
            Argument::Expr(expr) => self.one(expr),
            Argument::Condition(condition) => self.condition(condition),
            Argument::Words(words) => self.words(words),
            Argument::Symbol(symbol) => symbol.to_string(),
            Argument::Steps(steps) => self.steps(steps),
            Argument::Duration(duration) => self.duration(duration),
            Argument::Keywords(keywords) => self.each(keywords, "and", Self::granted_keyword),
            Argument::Abilities(abilities) => self.each(abilities, "and", Self::granted_ability),
            Argument::Nothing => String::new(),
        }
    }
}
