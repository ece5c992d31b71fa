//! The combinators: steps that arrange other steps.

use std::sync::Arc;

use serde_json::Value;

use super::step::{Compiled, DECORATIONS};
use super::{Binding, Compiler, Typed};
use crate::card::capitalised;
use crate::ir::{Alternative, Choice, Cond, Kind, Num, Op, Piece, Question, Set, Step, Type};
use crate::walk::{Fields, Walk};

impl Compiler<'_> {
    pub(super) fn combinator(&mut self, name: &str, arguments: &Value, fields: &Fields) -> Option<Compiled> {
        Some(match name {
            "do" | "together" => {
                let (steps, gives) = self.block(arguments);
                (if name == "do" { Op::Block(steps) } else { Op::Together(steps) }, gives)
            }
            "each" => self.each(arguments)?,
            "repeat" => {
                let times = self.field(fields, "times", Self::read_number);
                let test = self.field(fields, "while", Self::read_condition);
                if times.is_none() && test.is_none() {
                    self.fail("missing-field", "`repeat` needs `times` or `while`");
                }
                let (steps, gives) = self.required(fields, "do", Self::block)?;
                (Op::Repeat { times, test: test.unwrap_or(Cond::Const(true)), steps }, gives)
            }
            "let" | "update" => {
                let named = self.map(arguments)?.iter();
                let steps = named.filter_map(|(variable, value)| {
                    self.at(variable, |this| this.assignment(variable, value, name == "let"))
                });
                (Op::Block(steps.collect()), None)
            }
            "give" => {
                let (value, gives) = self.read_value(arguments).into_expr();
                (Op::Value(value), gives)
            }
            "choose" => self.choose(fields)?,
            "may" => self.may(fields)?,
            "one_of" => self.one_option(fields),
            "later" => (
                Op::Later {
                    idle: self.flag(fields, "idle") == Some(true),
                    steps: self.required(fields, "do", Self::steps)?,
                },
                None,
            ),
            "buffer" => (Op::Buffer, None),
            "settle" => (Op::Settle, None),
            "require" => (self.require(fields)?, None),
            "permit" => (Op::Permit(Box::new(self.occurrence(fields)?)), None),
            _ => return None,
        })
    }

    fn each(&mut self, arguments: &Value) -> Option<Compiled> {
        let fields = self.map(arguments)?;
        let mut loops = fields.iter().filter(|(name, _)| *name != "do" && !DECORATIONS.contains(&name.as_str()));
        let (Some((name, set)), None) = (loops.next(), loops.next()) else {
            self.fail(
                "wrong-arguments",
                "`each` takes `do` and one name with its set, as in `{player: players, do: [...]}`",
            );
            return None;
        };
        let (over, kind) = self.at(name, |this| this.read_any_set(set));
        self.scoped(|this| {
            let slot = this.declare(name, Type::Set(kind));
            let (steps, gives) = this.required(fields, "do", Self::block)?;
            Some((Op::Each { over, slot, steps }, gives))
        })
    }

    fn assignment(&mut self, name: &str, value: &Value, is_new: bool) -> Option<Step> {
        let (value, holds) = self.read_value(value).into_expr();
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
        Some(Step { op: Op::Value(value), bind: Some(slot), marks: 0 })
    }

    fn choice(&mut self, fields: &Fields, question: Question, usual_prompt: &str) -> Op {
        let prompt = self
            .field(fields, "prompt", Self::read_template)
            .unwrap_or_else(|| vec![Piece::Text(capitalised(usual_prompt).into())]);
        Op::Choose(Box::new(Choice { by: self.objects(fields, "by").unwrap_or(Set::You), prompt, question }))
    }

    /// `count`, or `min` and `max`; exactly one when none is given.
    pub(super) fn bounds(&mut self, fields: &Fields) -> (Num, Num) {
        let [count, min, max] = ["count", "min", "max"].map(|name| self.field(fields, name, Self::read_number));
        match (count, min, max) {
            (Some(count), None, None) => (count.clone(), count),
            (None, None, None) => (Num::Const(1), Num::Const(1)),
            (count, min, max) => {
                if count.is_some() {
                    self.fail("wrong-arguments", "give `count`, or `min` and `max`, but not both");
                }
                (min.unwrap_or(Num::Const(0)), max.unwrap_or(Num::Const(i32::MAX)))
            }
        }
    }

    fn choose(&mut self, fields: &Fields) -> Option<Compiled> {
        let mut given = ["from", "word", "number"].into_iter().filter(|name| fields.contains_key(*name));
        let (Some(what), None) = (given.next(), given.next()) else {
            self.fail("wrong-arguments", "`choose` takes one of `from`, `word` and `number`");
            return None;
        };
        let prompt = self.writer().choice(fields);
        if what == "number" {
            let min = self.field(fields, "min", Self::read_number).unwrap_or(Num::Const(0));
            let question = Question::Number { min, max: self.required(fields, what, Self::read_number)? };
            return Some((self.choice(fields, question, &prompt), Some(Type::Number)));
        }
        let (from, kind) = match &fields[what] {
            Value::Array(_) if what == "word" => (self.required_set(fields, what, Kind::Words), Kind::Words),
            _ => self.required(fields, what, Self::read_any_set)?,
        };
        if matches!(kind, Kind::Events | Kind::Cards) {
            self.at(what, |this| {
                this.fail("wrong-type", format!("a player chooses objects, spaces or words, not {}", kind.name()))
            });
        }
        let (min, max) = self.bounds(fields);
        let optional = self.field(fields, "optional", Self::read_condition).unwrap_or(Cond::Const(false));
        let question =
            Question::Things { from, kind, min, max, optional, target: self.flag(fields, "target") == Some(true) };
        Some((self.choice(fields, question, &prompt), Some(Type::Set(kind))))
    }

    fn may(&mut self, fields: &Fields) -> Option<Compiled> {
        let (then, weight) = self.weighed(|this| this.required(fields, "do", Self::steps));
        let then = then.filter(|_| self.charge(weight))?;
        let prompt = format!("{}?", self.writer().steps(&fields["do"]));
        let answer = self.slot();
        let ask = Op::If {
            test: Cond::Can(then.as_slice().into()),
            then: vec![self.choice(fields, Question::Accept, &prompt).into()],
            otherwise: Vec::new(),
        };
        let act = Op::If { test: Cond::Var(answer), then, otherwise: self.steps_field(fields, "else") };
        let give = Op::Value(crate::ir::Expr::Cond(Cond::Var(answer)));
        Some((
            Op::Block(vec![Step { op: ask, bind: Some(answer), marks: 0 }, act.into(), give.into()]),
            Some(Type::Flag),
        ))
    }

    fn one_option(&mut self, fields: &Fields) -> Compiled {
        let options = self.list(fields, "options", |this, option| {
            let option = this.record(option, &["text", "if", "do"])?;
            let steps = this.required(option, "do", Self::steps)?;
            let text =
                this.text_field(option, "text").unwrap_or_else(|| capitalised(&this.writer().steps(&option["do"])));
            Some(Alternative {
                text,
                test: this.field(option, "if", Self::read_condition).unwrap_or(Cond::Const(true)),
                steps,
            })
        });
        if fields.get("options").is_none_or(|options| options.as_array().is_some_and(Vec::is_empty)) {
            self.fail("missing-field", "`options` is required");
        }
        let question = Question::Options { options, random: self.flag(fields, "random") == Some(true) };
        (self.choice(fields, question, "choose one"), None)
    }

    fn require(&mut self, fields: &Fields) -> Option<Op> {
        let test = self.required(fields, "that", Self::read_condition)?;
        let message = self.field(fields, "message", Self::read_template);
        let message = message.unwrap_or_else(|| {
            vec![Piece::Text(format!("This needs: {}", self.writer().condition(&fields["that"])).into())]
        });
        Some(Op::Require {
            test,
            rule: Arc::from(self.text_field(fields, "rule").as_deref().unwrap_or("requirement")),
            message,
        })
    }
}
