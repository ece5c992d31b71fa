//! Evaluating expressions. Nothing here changes the game, apart from drawing random numbers.

mod grid;
mod read;
mod set;

use cardwright_lang::ir::{Arith, Cond, Expr, Num, Set};

use crate::run::{Flow, Run, limit};
use crate::value::{Context, Value};

impl<'a> Run<'a> {
    pub fn value(&mut self, expr: &'a Expr, context: &mut Context<'a>) -> Flow<Value<'a>> {
        Ok(match expr {
            Expr::Num(number) => Value::Number(self.number(number, context)?),
            Expr::Cond(test) => Value::Flag(self.holds(test, context)?),
            Expr::Set(set) => Value::Things(self.things(set, context)?),
        })
    }

    /// A number used as an amount of things, where less than none is none.
    pub fn quantity(&mut self, number: &'a Num, context: &mut Context<'a>) -> Flow<usize> {
        Ok(usize::try_from(self.number(number, context)?).unwrap_or(0))
    }

    pub fn number(&mut self, number: &'a Num, context: &mut Context<'a>) -> Flow<i32> {
        match number {
            Num::Const(value) => Ok(*value),
            Num::Var(slot) => Ok(context.get(*slot).number()),
            Num::Turn => Ok(self.state.turn),
            Num::Pending => Ok(self.pending()),
            Num::X => Ok(context.x),
            Num::Read(set, field) => match self.lone(set, context) {
                Some(thing) => Ok(self.read_number(thing, *field)),
                None => self
                    .things(set, context)?
                    .iter()
                    .try_fold(0, |total, &thing| calculate(Arith::Add, total, self.read_number(thing, *field))),
            },
            Num::Count(set) => Ok(i32::try_from(self.things(set, context)?.len()).unwrap_or(i32::MAX)),
            Num::Arith(operator, sides) => {
                calculate(*operator, self.number(&sides[0], context)?, self.number(&sides[1], context)?)
            }
            Num::Fold { over, slot, value, with } => {
                let mut total = None;
                for thing in self.things(over, context)? {
                    self.spend(1)?;
                    context.focus(*slot, thing);
                    let next = self.number(value, context)?;
                    total = Some(total.map_or(Ok(next), |total| calculate(*with, total, next))?);
                }
                Ok(total.unwrap_or(0))
            }
            Num::If(test, branches) => {
                let branch = usize::from(!self.holds(test, context)?);
                self.number(&branches[branch], context)
            }
            Num::Distance { between, diagonal } => {
                if let (Some(from), Some(to)) = (self.lone(&between[0], context), self.lone(&between[1], context)) {
                    return Ok(self.distance(&[from], &[to], *diagonal));
                }
                let (from, to) = (self.things(&between[0], context)?, self.things(&between[1], context)?);
                self.spend(from.len() * to.len())?;
                Ok(self.distance(&from, &to, *diagonal))
            }
        }
    }

    pub fn holds(&mut self, test: &'a Cond, context: &mut Context<'a>) -> Flow<bool> {
        Ok(match test {
            Cond::Const(value) => *value,
            Cond::Var(slot) => context.get(*slot).flag(),
            Cond::Not(inner) => !self.holds(inner, context)?,
            Cond::All(tests) => !self.any_is(false, tests, context)?,
            Cond::Any(tests) => self.any_is(true, tests, context)?,
            Cond::Compare(comparison, sides) => {
                comparison.holds(self.number(&sides[0], context)?, self.number(&sides[1], context)?)
            }
            Cond::Exists(set) => self.exists(set, context)?,
            Cond::Is(sides) => self.meet(&sides[0], &sides[1], context)?,
            Cond::Test(slot, test) => self.any_passes(context.get(*slot), *test),
            Cond::Phase(phase) => self.state.phase == *phase,
            Cond::Doing(action) => self.action.name == Some(*action),
            Cond::Can(steps) => self.can(steps, context)?,
            Cond::Allowed(occurrence) => self.question(|run| run.forbidder_of(occurrence, context))?.is_none(),
            Cond::Heard(occurrence) => self.question(|run| run.would_be_heard(occurrence, context))?,
            Cond::AboutThisAbility => {
                let about = context.event.and_then(|event| self.state.events[event].about);
                let own = context.instance.as_ref().map(|instance| instance.id());
                about
                    .zip(own)
                    .is_some_and(|(about, own)| about == own || (about.ability == 0 && about.grant == own.grant))
            }
        })
    }

    pub fn holds_if_any(&mut self, test: Option<&'a Cond>, context: &mut Context<'a>) -> Flow<bool> {
        test.map_or(Ok(true), |test| self.holds(test, context))
    }

    fn any_is(&mut self, wanted: bool, tests: &'a [Cond], context: &mut Context<'a>) -> Flow<bool> {
        self.spend(tests.len())?;
        for test in tests {
            // Most are plain tests, for which a call would cost more than the answer.
            let holds = match test {
                Cond::Test(slot, test) => self.any_passes(context.get(*slot), *test),
                _ => self.holds(test, context)?,
            };
            if holds == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn meet(&mut self, left: &'a Set, right: &'a Set, context: &mut Context<'a>) -> Flow<bool> {
        if let Some(thing) = self.lone(left, context) {
            return match self.lone(right, context) {
                Some(other) => Ok(other == thing),
                None => self.contains(right, thing, context),
            };
        }
        for thing in self.things(left, context)? {
            if self.contains(right, thing, context)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn calculate(operator: Arith, left: i32, right: i32) -> Flow<i32> {
    let result = match operator {
        Arith::Add => left.checked_add(right),
        Arith::Subtract => left.checked_sub(right),
        Arith::Multiply => left.checked_mul(right),
        Arith::Divide => left.checked_div_euclid(right),
        Arith::Remainder => left.checked_rem_euclid(right),
        Arith::Min => Some(left.min(right)),
        Arith::Max => Some(left.max(right)),
    };
    result.map_or_else(|| limit("arithmetic"), Ok)
}
