//! The combinators: steps that arrange other steps.

use std::sync::Arc;

use super::step::Compiled;
use super::{Binding, Compiler, Typed};
use crate::card::capitalised;
use crate::ir::{self, Alternative, Choice, Cond, Kind, Num, Op, Piece, Question, Reason, Set, Step, Type};
use crate::tree::{self, Asking, Bounds, Candidates, Combinator, Expr, Optional, Spanned, Steps};
use crate::walk::Walk;

impl Compiler<'_> {
    pub(super) fn combinator(&mut self, combinator: &Combinator) -> Option<Compiled> {
        Some(match combinator {
            Combinator::Do(steps) | Combinator::Then(steps) => {
                let (steps, gives) = self.block(steps);
                (Op::Block(steps), gives)
            }
            Combinator::Together(steps) => {
                let (steps, gives) = self.block(steps);
                (Op::Together(steps), gives)
            }
            Combinator::Each { name, over, steps } => {
                let (over, kind) = self.visit(over, Self::set);
                self.scoped(|this| {
                    let slot = this.declare(name, Type::Set(kind));
                    let (steps, gives) = this.visit(steps, Self::block);
                    (Op::Each { over, slot, steps }, gives)
                })
            }
            Combinator::Repeat { times, condition, steps } => {
                let (times, test) = (self.optional(times, Self::number), self.condition_or(condition, true));
                let (steps, gives) = self.visit(steps, Self::block);
                (Op::Repeat { times, test, steps }, gives)
            }
            Combinator::Let(values) | Combinator::Update(values) => {
                let is_new = matches!(combinator, Combinator::Let(_));
                let steps = values
                    .iter()
                    .filter_map(|(name, value)| self.visit(value, |this, value| this.assignment(name, value, is_new)));
                (Op::Block(steps.collect()), None)
            }
            Combinator::Give(value) => {
                let (value, gives) = self.value(value).into_expr();
                (Op::Value(value), gives)
            }
            Combinator::Choose { question, asking } => {
                let (compiled, gives) = self.question(question);
                let usual = |this: &Self| format!("choose {}", this.writer().question(question));
                (self.choice(asking, compiled, usual), Some(gives))
            }
            Combinator::May { steps, otherwise, asking } => self.may(steps, otherwise, asking)?,
            Combinator::OneOf { options, random, asking } => {
                let options = options.iter().map(|option| self.visit(option, Self::alternative)).collect();
                (self.choice(asking, Question::Options { options, random: *random }, |_| "choose one".to_owned()), None)
            }
            Combinator::Later { steps, idle } => {
                (Op::Later { idle: *idle, steps: self.visit(steps, Self::steps) }, None)
            }
            Combinator::Buffer => (Op::Buffer, None),
            Combinator::Settle => (Op::Settle, None),
            Combinator::Require { that, rule, message } => {
                let test = self.visit(that, Self::condition);
                let message = self.optional(message, Self::message).unwrap_or_else(|| {
                    vec![Piece::Text(format!("This needs: {}", self.writer().condition(that)).into())]
                });
                (Op::Require { test, rule: Arc::from(rule.as_deref().unwrap_or("requirement")), message }, None)
            }
            Combinator::Because { about, text, after, by } => {
                let about = self.visit(about, Self::objects);
                let (slot, (text, after, by)) = self.about_each(Kind::Objects, |this| {
                    (
                        this.visit(text, Self::message),
                        this.optional(after, Self::objects),
                        this.optional(by, Self::objects),
                    )
                });
                (Op::Because(Box::new(Reason { about, slot, text, after, by })), Some(Type::Set(Kind::Objects)))
            }
            Combinator::Permit(occurrence) => (Op::Permit(Box::new(self.occurrence(occurrence)?)), None),
        })
    }

    fn assignment(&mut self, name: &str, value: &Expr, is_new: bool) -> Option<Step> {
        let (value, holds) = self.value(value).into_expr();
        let slot = match (is_new, holds) {
            (true, Some(holds)) => self.declare(name, holds),
            (true, None) => {
                self.bind(name, Binding::Value(Typed::Invalid));
                return None;
            }
            (false, _) => {
                let holds = holds?;
                self.bound(name, "a variable of that type", |binding| match (binding, holds) {
                    (Binding::Value(Typed::Num(Num::Var(slot))), Type::Number)
                    | (Binding::Value(Typed::Cond(Cond::Var(slot))), Type::Flag) => Some(slot),
                    (Binding::Value(Typed::Set(Set::Var(slot), kind)), Type::Set(new)) if kind.fits(new) => Some(slot),
                    _ => None,
                })?
            }
        };
        Some(Step { bind: Some(slot), ..Op::Value(value).into() })
    }

    fn choice(&mut self, asking: &Asking, question: Question, usual_prompt: impl FnOnce(&Self) -> String) -> Op {
        let prompt = self.optional(&asking.prompt, Self::message);
        let prompt = prompt.unwrap_or_else(|| vec![Piece::Text(capitalised(&usual_prompt(self)).into())]);
        let default = self.optional(&asking.default, |this, default| match question {
            Question::Number { .. } | Question::Options { .. } => ir::Expr::Num(this.number(default)),
            Question::Accept => ir::Expr::Cond(this.condition(&tree::Condition::Expr(default.clone()))),
            Question::Things { .. } => ir::Expr::Set(this.set(default).0),
        });
        let by = self.objects_or(&asking.by, Set::You);
        Op::Choose(Box::new(Choice { by, prompt, question, routine: asking.routine, default }))
    }

    /// The fewest and the most.
    pub(super) fn bounds(&mut self, Bounds { count, min, max }: &Bounds) -> (Num, Num) {
        match [count, min, max].map(|bound| self.optional(bound, Self::number)) {
            [Some(count), ..] => (count.clone(), count),
            [None, None, None] => (Num::Const(1), Num::Const(1)),
            [None, min, max] => (min.unwrap_or(Num::Const(0)), max.unwrap_or(Num::Const(i32::MAX))),
        }
    }

    fn question(&mut self, question: &tree::Question) -> (Question, Type) {
        match question {
            tree::Question::Number { min, max } => {
                (Question::Number { min: self.number_or(min, 0), max: self.visit(max, Self::number) }, Type::Number)
            }
            tree::Question::Things { among, bounds, optional, target } => {
                let (from, kind) = self.visit(among, Self::candidates);
                let ((min, max), optional) = (self.bounds(bounds), self.condition_or(optional, false));
                (Question::Things { from, kind, min, max, optional, target: *target }, Type::Set(kind))
            }
        }
    }

    fn candidates(&mut self, among: &Candidates) -> (Set, Kind) {
        let (from, kind) = match among {
            Candidates::Listed(words) => (self.words(words, Kind::Words), Kind::Words),
            Candidates::From(set) | Candidates::Word(set) => self.set(set),
        };
        if kind == Kind::Events {
            self.fail("wrong-type", format!("a player chooses objects, cards, spaces or words, not {}", kind.name()));
        }
        (from, kind)
    }

    fn may(&mut self, steps: &Spanned<Steps>, otherwise: &Optional<Steps>, asking: &Asking) -> Option<Compiled> {
        let (then, weight) = self.weighed(|this| this.visit(steps, Self::steps));
        if !self.charge(weight) {
            return None;
        }
        let answer = self.slot();
        let ask = Op::If {
            test: Cond::Can(then.as_slice().into()),
            then: vec![self.choice(asking, Question::Accept, |this| this.writer().steps(steps) + "?").into()],
            otherwise: Vec::new(),
        };
        let act = Op::If { test: Cond::Var(answer), then, otherwise: self.steps_if_any(otherwise) };
        let give = Op::Value(ir::Expr::Cond(Cond::Var(answer)));
        Some((Op::Block(vec![Step { bind: Some(answer), ..ask.into() }, act.into(), give.into()]), Some(Type::Flag)))
    }

    fn alternative(&mut self, option: &tree::Alternative) -> Alternative {
        let steps = self.visit(&option.steps, Self::steps);
        let text = option.text.clone().unwrap_or_else(|| capitalised(&self.writer().steps(&option.steps)));
        Alternative { text, test: self.condition_or(&option.condition, true), steps }
    }
}
