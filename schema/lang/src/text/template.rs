//! Filling in a definition's `text`.

use super::expr::Article;
use super::grammar::{Phrase, listed, spaced, symbols, with_article};
use super::smoothing::{counter_of, drop_repeats, forbid, is_ending_of, shorten_prices, smooth_counts};
use super::{Mood, Writer};
use crate::definition::DefinitionKind;
use crate::ir::Kind;
use crate::tree::{
    Argument, Call, Definition, Expr, ParamType, Primitive, Style, Symbol, TemplatePart, TemplatePiece, Verb, Words,
};

/// What stands in a parameter's holes.
pub(super) struct Filler<'t> {
    value: Option<Value<'t>>,
    /// The author wrote it, so the optional parts that hold it appear.
    is_given: bool,
    /// As it was last said, for an ending to agree with.
    pub said: Option<Phrase>,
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

    /// Whether it is one step, which pays a price.
    pub fn is_price(&self) -> bool {
        let Some(Value::Argument(Argument::Steps(steps))) = self.value else { return false };
        matches!(&steps[..], [only] if matches!(&only.verb.node, Verb::Primitive(step) if matches!(**step, Primitive::Pay { .. })))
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
        let is_shown = |part: &&TemplatePart| {
            let is_given =
                |piece: &TemplatePiece| matches!(piece, TemplatePiece::Hole(param, _) if fillers[*param].is_given);
            !part.is_optional || part.pieces.iter().any(is_given)
        };
        let parts: Vec<&TemplatePart> = template.0.iter().filter(is_shown).collect();
        let pieces: Vec<&TemplatePiece> = parts.iter().flat_map(|part| &part.pieces).collect();
        let mut said: Vec<String> = Vec::with_capacity(pieces.len());
        for (at, piece) in pieces.iter().enumerate() {
            // Only what opens the text can be its subject.
            let mood = if at == 0 { mood } else { Mood::Indicative };
            let words = match (piece, mood) {
                (TemplatePiece::Text(text), Mood::Infinitive(_)) => text.strip_prefix("you ").unwrap_or(text).into(),
                (TemplatePiece::Text(text), _) => text.clone(),
                (TemplatePiece::Hole(param, Style::Symbols(count, noun)), _) => {
                    let amount = fillers[*count].expr().map_or(Phrase::numeral(1), |count| self.indefinite(count));
                    symbols(&amount, &self.hole(definition, *param, &mut fillers[*param], &Style::Usual), noun)
                }
                (TemplatePiece::Hole(param, style), _) => {
                    let count = counter_of(definition, &pieces, at).and_then(|count| fillers[count].said.as_ref());
                    let style =
                        count.map_or(style, |count| if count.is_numeral(1) { &Style::Bare } else { &Style::Plural });
                    let filler = &mut fillers[*param];
                    let words = self.hole(definition, *param, filler, style);
                    let has_verb = pieces.iter().any(|piece| is_ending_of(piece, *param));
                    let subject = filler.said.as_ref().filter(|said| said.is_you() || has_verb);
                    let is_left_out =
                        *style == Style::Usual && subject.is_some_and(|said| mood.leaves_out(filler.expr(), said));
                    filler.is_left_out |= is_left_out;
                    if is_left_out { String::new() } else { words }
                }
            };
            said.push(words);
        }
        drop_repeats(&pieces, &mut said);
        smooth_counts(definition, &pieces, &fillers, &mut said);
        if definition.kind == DefinitionKind::Keyword {
            shorten_prices(&pieces, &fillers, &mut said);
        }
        if matches!(mood, Mood::Forbidden) {
            forbid(&pieces, &mut said);
        }
        let (mut text, mut list, mut said) = (String::new(), Vec::new(), said.into_iter());
        for part in parts {
            let words: String = said.by_ref().take(part.pieces.len()).collect();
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
            Style::Usual | Style::Indefinite | Style::Each | Style::Bare | Style::Plural => said.text.clone(),
            Style::Symbols(..) | Style::Hidden => String::new(),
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
