//! Evaluating expressions. Nothing here changes the game, apart from drawing random numbers, and everything here
//! notes the topics that it reads.

mod bitboard;
mod board;
mod catalog;
mod fog;
mod history;
mod plan;
mod quick;
mod read;
mod select;
mod sets;
mod sieve;
mod symbols;
mod words;

use cardwright_lang::ir::{Arith, Comparison, Cond, Expr, Mention, Num, NumField, Set, SetField, Slot, Step, Test};
use cardwright_lang::procedures::ActionRule;

pub(crate) use fog::{Fog, Placings};
pub(super) use plan::Plans;
pub(super) use read::card_of;
pub(crate) use select::is_unrepeatable;
use sets::{Lone, exists, lone, with_members};
pub(crate) use sets::{contains, for_each_object, is_among, objects, player, present_objects, things, with_offered};
pub(super) use sets::{first, first_object, only_object};
pub(super) use words::{fill, why_false};

use super::events::questions;
use super::{Chooser, Flow, Halt, Limit, Machine, play, steps};
use crate::state::{Detail, Scope, Thing, Topics, Value};

/// What a question about other abilities counts as, since whole expressions nest inside it.
const QUESTION_DEPTH: u32 = 20;

#[inline]
pub(crate) fn value<'a>(m: &mut Machine<'a>, expr: &'a Expr, scope: &Scope<'_, 'a>) -> Flow<Value> {
    match expr {
        Expr::Num(sum) => number(m, sum, scope).map(Value::Number),
        Expr::Cond(test) => holds(m, test, scope).map(Value::Flag),
        Expr::Set(set) => set_value(m, set, scope),
    }
}

pub(super) fn set_value<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow<Value> {
    match lone(m, set, scope) {
        Lone::Nothing => Ok(Value::Empty),
        Lone::One(thing) => Ok(Value::One(thing)),
        Lone::Several => with_members(m, set, scope, |m, members| {
            // It may be kept, so its room is paid for as well as its listing.
            m.spend(members.len())?;
            Ok(Value::of(&m.scratch[members]))
        }),
    }
}

/// A number used as an amount of things, where less than none is none.
pub(super) fn quantity<'a>(m: &mut Machine<'a>, amount: &'a Num, scope: &Scope<'_, 'a>) -> Flow<usize> {
    Ok(usize::try_from(number(m, amount, scope)?).unwrap_or(0))
}

#[inline(always)]
pub(crate) fn number<'a>(m: &mut Machine<'a>, sum: &'a Num, scope: &Scope<'_, 'a>) -> Flow<i32> {
    match sum {
        Num::Const(value) => Ok(*value),
        Num::Read(set, field) => read_number(m, set, field, scope),
        _ => other_number(m, sum, scope),
    }
}

#[inline(never)]
fn read_number<'a>(m: &mut Machine<'a>, set: &'a Set, field: &NumField, scope: &Scope<'_, 'a>) -> Flow<i32> {
    match quick::field(m, set, field, scope) {
        Some(value) => Ok(value),
        None => read_any_number(m, set, field, scope),
    }
}

#[inline(never)]
fn read_any_number<'a>(m: &mut Machine<'a>, set: &'a Set, field: &NumField, scope: &Scope<'_, 'a>) -> Flow<i32> {
    match lone(m, set, scope) {
        Lone::Nothing => Ok(0),
        Lone::One(thing) => Ok(read::number(m, thing, field)),
        Lone::Several => total_of(m, set, field, scope),
    }
}

#[inline(never)]
fn total_of<'a>(m: &mut Machine<'a>, set: &'a Set, field: &NumField, scope: &Scope<'_, 'a>) -> Flow<i32> {
    with_members(m, set, scope, |m, mut members| {
        members.try_fold(0, |total, at| calculate(Arith::Add, total, read::number(m, m.scratch[at], field)))
    })
}

/// Each case is a call of its own, as in [`holds`].
#[inline(never)]
fn other_number<'a>(m: &mut Machine<'a>, sum: &'a Num, scope: &Scope<'_, 'a>) -> Flow<i32> {
    match sum {
        Num::Const(value) => Ok(*value),
        Num::Read(set, field) => read_number(m, set, field, scope),
        Num::Var(slot) => Ok(scope.context.frame.get(*slot).number()),
        Num::X => Ok(scope.context.x),
        Num::Began => Ok(m.began.cast_signed()),
        Num::Forbidders(occurrence) => m.deeper(QUESTION_DEPTH, |m| questions::count_forbidders(m, occurrence, scope)),
        Num::Turn => {
            m.read |= Topics::TURN;
            Ok(m.state.turn().number)
        }
        Num::Arith(operator, sides) => arithmetic(m, *operator, sides, scope),
        Num::If(test, branches) => either(m, test, branches, scope),
        Num::Distance { between, diagonal } => board::distance(m, between, *diagonal, scope),
        Num::Fold { .. } => fold(m, sum, scope),
        Num::Pending | Num::Count(_) => number_of_many(m, sum, scope),
        Num::Counters(sets) => named_counters(m, sets, scope),
        Num::Symbols(sets) => symbols::count(m, sets, scope),
        Num::Random(sides) => roll(m, sides, scope),
    }
}

#[inline(never)]
fn named_counters<'a>(m: &mut Machine<'a>, [on, names]: &'a [Set; 2], scope: &Scope<'_, 'a>) -> Flow<i32> {
    things(m, names, scope)?.into_iter().filter_map(Thing::word).try_fold(0, |total, name| {
        calculate(Arith::Add, total, read_number(m, on, &NumField::Counters(Some(name)), scope)?)
    })
}

#[inline(never)]
fn roll<'a>(m: &mut Machine<'a>, sides: &'a Num, scope: &Scope<'_, 'a>) -> Flow<i32> {
    let sides = quantity(m, sides, scope)?;
    before_rolling(m)?;
    Ok(if sides == 0 { 0 } else { m.state.dice.roll(sides) as i32 + 1 })
}

#[inline(never)]
fn arithmetic<'a>(m: &mut Machine<'a>, operator: Arith, sides: &'a [Num; 2], scope: &Scope<'_, 'a>) -> Flow<i32> {
    calculate(operator, operand(m, &sides[0], scope)?, operand(m, &sides[1], scope)?)
}

#[inline(always)]
fn operand<'a>(m: &mut Machine<'a>, sum: &'a Num, scope: &Scope<'_, 'a>) -> Flow<i32> {
    match (quick::number(m, sum, scope), sum) {
        (Some(value), _) => Ok(value),
        (None, Num::Read(set, field)) => read_any_number(m, set, field, scope),
        (None, _) => other_number(m, sum, scope),
    }
}

#[inline(never)]
fn either<'a>(m: &mut Machine<'a>, test: &'a Cond, branches: &'a [Num; 2], scope: &Scope<'_, 'a>) -> Flow<i32> {
    let branch = usize::from(!part_holds(m, test, scope)?);
    number(m, &branches[branch], scope)
}

#[inline(never)]
fn fold<'a>(m: &mut Machine<'a>, sum: &'a Num, scope: &Scope<'_, 'a>) -> Flow<i32> {
    if let Num::Fold { over, slot, value, .. } = sum
        && let Lone::One(thing) = lone(m, over, scope)
    {
        let scope = &scope.about(*slot, thing);
        return match &**value {
            Num::Arith(operator, sides) => arithmetic(m, *operator, sides, scope),
            Num::If(test, branches) => either(m, test, branches, scope),
            value => number(m, value, scope),
        };
    }
    number_of_many(m, sum, scope)
}

/// The numbers that come from a list.
#[inline(never)]
fn number_of_many<'a>(m: &mut Machine<'a>, sum: &'a Num, scope: &Scope<'_, 'a>) -> Flow<i32> {
    let count = |count: usize| Ok(i32::try_from(count).unwrap_or(i32::MAX));
    match sum {
        Num::Count(set) => with_members(m, set, scope, |_, members| count(members.len())),
        Num::Fold { over, slot, value, with } => with_members(m, over, scope, |m, members| {
            let mut total = None;
            for at in members {
                m.spend(1)?;
                let next = number(m, value, &scope.about(*slot, m.scratch[at]))?;
                total = Some(total.map_or(Ok(next), |total| calculate(*with, total, next))?);
            }
            Ok(total.unwrap_or(0))
        }),
        _ => count(play::stack::pending(m)),
    }
}

#[inline]
pub(super) fn holds_if_any<'a>(m: &mut Machine<'a>, test: Option<&'a Cond>, scope: &Scope<'_, 'a>) -> Flow<bool> {
    test.map_or(Ok(true), |test| holds(m, test, scope))
}

/// Each case is a call of its own, so that this sets up no stack frame.
pub(crate) fn holds<'a>(m: &mut Machine<'a>, test: &'a Cond, scope: &Scope<'_, 'a>) -> Flow<bool> {
    match test {
        Cond::Const(value) => Ok(*value),
        Cond::Not(inner) => fails(m, inner, scope),
        Cond::All(tests) => all_or_any::<true>(m, tests, scope),
        Cond::Any(tests) => all_or_any::<false>(m, tests, scope),
        Cond::Compare(comparison, sides) => compares(m, *comparison, sides, scope),
        Cond::Exists(set) => exists(m, set, scope),
        Cond::Is(sides) => is(m, sides, scope),
        Cond::Test(slot, test) => any_passes(m, *slot, test, scope),
        Cond::Phase(first, last) => {
            m.read |= Topics::PHASE;
            Ok((*first..=*last).contains(&m.state.turn().step))
        }
        Cond::Doing(action) => {
            m.read = Topics::ALL;
            m.arguments_read.note_doing(*action);
            Ok(m.doing == Some(*action))
        }
        Cond::Mentioned(mention, holders) => mentioned(m, mention, holders, scope),
        Cond::Var(_) | Cond::Can(_) | Cond::Allowed(_) | Cond::Heard(_) | Cond::AboutThisAbility => ask(m, test, scope),
    }
}

#[inline(never)]
fn fails<'a>(m: &mut Machine<'a>, test: &'a Cond, scope: &Scope<'_, 'a>) -> Flow<bool> {
    match test {
        Cond::Is(sides) => is(m, sides, scope),
        _ => holds(m, test, scope),
    }
    .map(|holds| !holds)
}

/// [`holds`], with no call for the commonest parts of a description.
#[inline(always)]
fn part_holds<'a>(m: &mut Machine<'a>, part: &'a Cond, scope: &Scope<'_, 'a>) -> Flow<bool> {
    let (inner, wanted) = if let Cond::Not(inner) = part { (&**inner, false) } else { (part, true) };
    let found = match inner {
        Cond::Test(slot, test) => match scope.subject(*slot) {
            Some(&subject) => read::passes(m, subject, test),
            None => any_named_passes(m, *slot, test, scope),
        },
        Cond::Is(sides) => is(m, sides, scope)?,
        Cond::Compare(comparison, sides) => compares(m, *comparison, sides, scope)?,
        _ => holds(m, inner, scope)?,
    };
    Ok(found == wanted)
}

#[inline(never)]
fn all_or_any<'a, const ALL: bool>(m: &mut Machine<'a>, tests: &'a [Cond], scope: &Scope<'_, 'a>) -> Flow<bool> {
    joined::<ALL>(m, tests, scope)
}

/// Whether one thing fits a description.
#[inline(never)]
fn fits<'a>(m: &mut Machine<'a>, thing: Thing, slot: Slot, test: &'a Cond, scope: &Scope<'_, 'a>) -> Flow<bool> {
    let scope = &scope.about(slot, thing);
    match test {
        Cond::All(tests) => joined::<true>(m, tests, scope),
        Cond::Any(tests) => joined::<false>(m, tests, scope),
        _ => m.spend(1).and_then(|()| holds(m, test, scope)),
    }
}

#[inline(always)]
fn joined<'a, const ALL: bool>(m: &mut Machine<'a>, tests: &'a [Cond], scope: &Scope<'_, 'a>) -> Flow<bool> {
    m.spend(tests.len())?;
    for test in tests {
        if part_holds(m, test, scope)? != ALL {
            return Ok(!ALL);
        }
    }
    Ok(ALL)
}

#[inline(never)]
fn compares<'a>(m: &mut Machine<'a>, comparison: Comparison, sides: &'a [Num; 2], scope: &Scope<'_, 'a>) -> Flow<bool> {
    Ok(comparison.holds(operand(m, &sides[0], scope)?, operand(m, &sides[1], scope)?))
}

#[inline(always)]
fn is<'a>(m: &mut Machine<'a>, sides: &'a [Set; 2], scope: &Scope<'_, 'a>) -> Flow<bool> {
    match sides {
        [Set::You, Set::Active] => {
            m.read |= Topics::TURN;
            Ok(scope.context.you == m.state.turn().active)
        }
        [Set::This, described] if !m.is_plain() && described.is_description() => self_fits(m, described, scope),
        _ => meets(m, sides, scope),
    }
}

#[inline(never)]
fn self_fits<'a>(m: &mut Machine<'a>, described: &'a Set, scope: &Scope<'_, 'a>) -> Flow<bool> {
    fits_description(m, scope.context.this.into(), described, scope)
}

#[inline(always)]
fn fits_description<'a>(m: &mut Machine<'a>, thing: Thing, described: &'a Set, scope: &Scope<'_, 'a>) -> Flow<bool> {
    let Set::Filter { slot, test, .. } = described else { return Ok(false) };
    match &**test {
        Cond::Test(subject, test) if subject == slot => one_passes(m, thing, test),
        test => fits(m, thing, *slot, test, scope),
    }
}

/// Each case that is not answered here is a call of its own, as in [`holds`].
#[inline(never)]
fn meets<'a>(m: &mut Machine<'a>, sides: &'a [Set; 2], scope: &Scope<'_, 'a>) -> Flow<bool> {
    match (quick::thing(m, &sides[0], scope), &sides[1]) {
        (Some(thing), described @ Set::Filter { .. }) if described.is_description() => {
            fits_description(m, thing, described, scope)
        }
        (Some(thing), Set::This) => Ok(thing == scope.context.this.into()),
        (Some(thing), Set::You) => Ok(thing == scope.context.you.into()),
        _ => any_meets(m, sides, scope),
    }
}

#[inline(never)]
fn one_passes(m: &mut Machine, thing: Thing, test: &Test) -> Flow<bool> {
    Ok(read::passes(m, thing, test))
}

#[inline(never)]
fn any_meets<'a>(m: &mut Machine<'a>, sides: &'a [Set; 2], scope: &Scope<'_, 'a>) -> Flow<bool> {
    match lone(m, &sides[0], scope) {
        Lone::Nothing => Ok(false),
        Lone::One(thing) => match sides[1].single_test() {
            Some(test) => Ok(read::passes(m, thing, test)),
            None => contains(m, &sides[1], thing, scope),
        },
        Lone::Several => sets_meet(m, sides, scope),
    }
}

#[inline(never)]
fn any_passes(m: &mut Machine, slot: Slot, test: &Test, scope: &Scope) -> Flow<bool> {
    Ok(match scope.subject(slot) {
        Some(&subject) => read::passes(m, subject, test),
        None => any_named_passes(m, slot, test, scope),
    })
}

#[inline(never)]
fn any_named_passes(m: &mut Machine, slot: Slot, test: &Test, scope: &Scope) -> bool {
    variable(m, slot, scope).iter().any(|&thing| read::passes(m, thing, test))
}

#[inline(never)]
fn sets_meet<'a>(m: &mut Machine<'a>, [left, right]: &'a [Set; 2], scope: &Scope<'_, 'a>) -> Flow<bool> {
    if let (Set::Read(of, SetField::Words(tag)), Set::Words(words)) = (left, right)
        && let (Lone::One(thing), [word]) = (lone(m, of, scope), &words[..])
    {
        return Ok(read::passes(m, thing, &Test::Word(*tag, *word)));
    }
    with_members(m, left, scope, |m, members| {
        for at in members {
            if contains(m, right, m.scratch[at], scope)? {
                return Ok(true);
            }
        }
        Ok(false)
    })
}

#[inline(never)]
fn mentioned<'a>(m: &mut Machine<'a>, mention: &Mention, holders: &'a Set, scope: &Scope<'_, 'a>) -> Flow<bool> {
    if !questions::may_be_mentioned(m, *mention) {
        return Ok(false);
    }
    match lone(m, holders, scope) {
        Lone::Nothing => questions::is_mentioned(m, *mention, &[]),
        Lone::One(thing) => questions::is_mentioned(m, *mention, thing.object().as_slice()),
        Lone::Several => objects(m, holders, scope).and_then(|holders| questions::is_mentioned(m, *mention, &holders)),
    }
}

/// The rarer conditions, most of them about the run itself or about other abilities.
#[inline(never)]
fn ask<'a>(m: &mut Machine<'a>, test: &'a Cond, scope: &Scope<'_, 'a>) -> Flow<bool> {
    match test {
        Cond::Var(slot) => Ok(scope.context.frame.get(*slot).flag()),
        Cond::Can(steps) => m.deeper(QUESTION_DEPTH, |m| can(m, steps, scope)),
        Cond::Allowed(occurrence) => {
            m.deeper(QUESTION_DEPTH, |m| Ok(questions::forbidder_of(m, occurrence, scope)?.is_none()))
        }
        Cond::Heard(occurrence) => m.deeper(QUESTION_DEPTH, |m| questions::would_be_heard(m, occurrence, scope)),
        _ => Ok(match (scope.context.event.map(|event| m.state[event].detail), scope.context.instance) {
            (Some(Detail::Ability(about)), Some(own)) => about == own,
            (Some(Detail::Modifier(about)), Some(own)) => Some(about) == own.grant,
            _ => false,
        }),
    }
}

/// Runs the steps with the first legal answer to every decision, and undoes them.
fn can<'a>(m: &mut Machine<'a>, steps: &'a [Step], scope: &Scope<'_, 'a>) -> Flow<bool> {
    m.spend(4 + m.state.agenda().weight() + scope.context.frame.weight())?;
    let (arguments, read_x) = (m.arguments.clone(), m.arguments_read.x);
    let outcome = m.trial(Chooser::first_answers(), |m| steps::run(m, steps, &mut scope.to_context()));
    (m.arguments, m.arguments_read.x, m.read) = (arguments, read_x, Topics::ALL);
    match outcome {
        Err(halt @ (Halt::Limit(_) | Halt::NeedsArguments)) => Err(halt),
        outcome => Ok(outcome != Err(Halt::Rejected)),
    }
}

#[inline]
fn variable<'s>(m: &mut Machine, slot: Slot, scope: &'s Scope) -> &'s [Thing] {
    if let Some(subject) = scope.subject(slot) {
        return std::slice::from_ref(subject);
    }
    if scope.context.is_action {
        m.arguments_read.target |= slot == ActionRule::TARGET;
        m.arguments_read.position |= slot == ActionRule::POSITION;
    }
    scope.context.frame.get(slot).things()
}

#[inline]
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
    result.ok_or(Halt::Limit(Limit::Arithmetic))
}

/// Before anything random, which no precondition can foresee.
pub(super) fn before_rolling(m: &mut Machine) -> Flow {
    m.read = Topics::ALL;
    if m.is_checking { Err(Halt::WouldChange) } else { Ok(()) }
}
