//! Running steps: the combinators, which arrange the primitives.

pub(super) mod choice;
pub(crate) mod counters;
mod fields;
mod in_step;
pub(crate) mod masks;
pub(super) mod modifiers;
pub(super) mod moves;
mod naming;
pub(crate) mod remembering;
pub(super) mod routine;
mod schedule;
mod sight;

use cardwright_lang::ir::{Cond, Edit, Marks, Num, Occurrence, Op, Primitive, Set, Slot, Step, Template, ZoneId};
use cardwright_lang::procedures::TraceKind;

use super::events::{buffer, pipeline, questions};
use super::play::{announce, checks, retarget, settle, stack, turns};
use super::policy::queue;
use super::{Flow, Halt, Machine, Refusal, eval, payment, traits};
use crate::state::{Change, Context, Detail, EntryIndex, Stage, Topics, Total, Turn, Value};
use crate::trace::Remark;

/// Gives what the last step gave.
#[inline]
pub(crate) fn run<'a>(m: &mut Machine<'a>, steps: &'a [Step], context: &mut Context<'a>) -> Flow<Value> {
    let mut result = Value::None;
    run_into(m, steps, context, &mut result).map(|()| result)
}

/// Runs steps for their effect.
#[inline]
pub(crate) fn perform<'a>(m: &mut Machine<'a>, steps: &'a [Step], context: &mut Context<'a>) -> Flow {
    run_into(m, steps, context, &mut Value::None)
}

/// Runs one of the game's own procedures for the active player.
#[inline]
pub(crate) fn procedure<'a>(m: &mut Machine<'a>, steps: &'a [Step], parent: Option<EntryIndex>) -> Flow {
    if steps.is_empty() {
        return Ok(());
    }
    let mut context = m.state.game_context(parent);
    perform(m, steps, &mut context).map(|()| m.frames.take_back(context.frame))
}

/// Whether a step changes something before it could refuse.
#[inline]
pub(super) fn changes_at_once(step: &Step) -> bool {
    matches!(&step.op, Op::Primitive(step) if !has_preconditions(step))
}

#[inline(always)]
fn has_preconditions(step: &Primitive) -> bool {
    matches!(step, Primitive::Pay { .. } | Primitive::Billing(_) | Primitive::Announce { .. })
}

/// `result` starts as [`Value::None`]. Most steps give nothing, and so it is not passed back and forth.
#[inline(always)]
fn run_into<'a>(m: &mut Machine<'a>, steps: &'a [Step], context: &mut Context<'a>, result: &mut Value) -> Flow {
    if steps.is_empty() { Ok(()) } else { m.nested(|m| in_order(m, steps, context, result)) }
}

fn in_order<'a>(m: &mut Machine<'a>, steps: &'a [Step], context: &mut Context<'a>, result: &mut Value) -> Flow {
    m.spend(steps.len())?;
    let mut rest = steps.iter();
    while let Some(step) = rest.next() {
        traits::sync(m)?;
        if !matches!(result, Value::None) {
            *result = Value::None;
        }
        if step.bind.is_none() && step.marks == 0 {
            match &step.op {
                // A last step goes on in this loop, and not in a call of its own.
                Op::Block(steps) if rest.len() == 0 => rest = m.spend(steps.len()).map(|()| steps.iter())?,
                Op::If { test, then, otherwise } if rest.len() == 0 => {
                    let branch = if eval::holds(m, test, &context.scope())? { then } else { otherwise };
                    rest = m.spend(branch.len()).map(|()| branch.iter())?;
                }
                op => operation(m, op, context, result)?,
            }
        } else if let (Op::Value(expr), Some(slot), true) = (&step.op, step.bind, rest.len() > 0) {
            let value = eval::value(m, expr, &context.scope())?;
            m.frames.lend(&mut context.frame).put(slot, value);
        } else if !decorated(m, step, rest.as_slice(), context, result)? {
            break;
        }
    }
    Ok(())
}

/// Runs a step with `as` or `tags`. False if the steps after it have to wait.
#[inline(never)]
fn decorated<'a>(
    m: &mut Machine<'a>,
    step: &'a Step,
    rest: &'a [Step],
    context: &mut Context<'a>,
    result: &mut Value,
) -> Flow<bool> {
    let (queued, marks) = (m.state.agenda().queue.len(), context.marks);
    context.marks |= step.marks;
    operation(m, &step.op, context, result)?;
    context.marks = marks;
    let Some(slot) = step.bind else { return Ok(true) };
    context.frame.put(slot, result.clone());
    let has_queued = m.state.agenda().queue.len() > queued && matches!(result, Value::Empty);
    let waits = has_queued && queue::is_used(m) && queue::await_results(m, slot, queued, rest, context);
    if waits {
        *result = Value::None;
    }
    Ok(!waits)
}

#[inline(always)]
fn operation<'a>(m: &mut Machine<'a>, op: &'a Op, context: &mut Context<'a>, result: &mut Value) -> Flow {
    match op {
        Op::Block(steps) => run_into(m, steps, context, result),
        Op::If { test, then, otherwise } => {
            let branch = if eval::holds(m, test, &context.scope())? { then } else { otherwise };
            run_into(m, branch, context, result)
        }
        Op::Require { test, .. } if eval::holds(m, test, &context.scope())? => Ok(()),
        Op::Require { .. } if !m.explains => Err(Halt::Rejected),
        Op::Require { rule, message, .. } => refuse(m, rule, message, context),
        Op::Primitive(step) => primitive(m, step, context).map(|value| *result = value),
        _ => combinator(m, op, context).map(|value| *result = value),
    }
}

#[inline(never)]
fn combinator<'a>(m: &mut Machine<'a>, op: &'a Op, context: &mut Context<'a>) -> Flow<Value> {
    let nothing = |()| Value::None;
    match op {
        Op::Block(_) | Op::If { .. } | Op::Require { .. } | Op::Primitive(_) => unreachable!("`operation` runs these"),
        Op::Value(expr) => eval::value(m, expr, &context.scope()),
        Op::Permit(occurrence) => permit(m, occurrence, context).map(nothing),
        Op::Because(reason) => checks::because(m, reason, context),
        Op::Each { over, slot, steps } => each(m, over, *slot, steps, context),
        _ if m.is_checking => Err(Halt::WouldChange),
        Op::Repeat { times, test, steps } => repeat(m, times.as_ref(), test, steps, context),
        Op::Choose(question) => choice::choose(m, question, context),
        Op::Together(steps) => in_step::together(m, steps, context),
        Op::Later { idle, steps } => queue::later(m, *idle, steps, context).map(nothing),
        Op::Buffer => buffer::begin(m, context).map(nothing),
        Op::Settle => {
            m.read = Topics::ALL;
            settle::settle(m, false, context.parent).map(nothing)
        }
    }
}

#[inline(never)]
fn refuse<'a>(m: &mut Machine<'a>, rule: &str, message: &'a Template, context: &Context<'a>) -> Flow {
    let message = eval::fill(m, message, &context.scope())?;
    m.reject(rule, |_| message)
}

#[inline(never)]
pub(super) fn permit<'a>(m: &mut Machine<'a>, occurrence: &'a Occurrence, context: &Context<'a>) -> Flow {
    let had_read = m.arguments_read;
    let Some(forbidder) = questions::forbidder_of(m, occurrence, &context.scope())? else { return Ok(()) };
    // What cannot move or attack at all need not be tried on every space or target.
    if let Occurrence { source: Set::This, player: Set::You, target: None | Some(Set::Var(_)), amount: None, .. } =
        occurrence
        && questions::heeds_only_source(forbidder.ability)
    {
        (m.arguments_read.position, m.arguments_read.target) = (had_read.position, had_read.target);
    }
    if m.explains {
        let (source, words) = (m.state.context_of(&forbidder).this, m.narrator());
        m.refusal = Refusal {
            rule: format!("forbidden-{}", m.rules.events[occurrence.event]),
            message: format!("{} forbids it: {}", words.label(source), forbidder.ability.text),
            source: words.shown_id(source).map(String::from),
        };
    }
    Err(Halt::Rejected)
}

#[inline(never)]
fn each<'a>(
    m: &mut Machine<'a>,
    over: &'a Set,
    slot: Slot,
    steps: &'a [Step],
    context: &mut Context<'a>,
) -> Flow<Value> {
    let mut all = Total::default();
    for thing in eval::things(m, over, &context.scope())? {
        context.frame.put(slot, Value::One(thing));
        all.add(&run(m, steps, context)?);
    }
    Ok(all.value())
}

#[inline(never)]
fn repeat<'a>(
    m: &mut Machine<'a>,
    times: Option<&'a Num>,
    test: &'a Cond,
    steps: &'a [Step],
    context: &mut Context<'a>,
) -> Flow<Value> {
    let mut all = Total::default();
    for _ in 0..times.map_or(Ok(usize::MAX), |times| eval::quantity(m, times, &context.scope()))? {
        m.spend(1)?;
        traits::sync(m)?;
        if !eval::holds(m, test, &context.scope())? {
            break;
        }
        all.add(&run(m, steps, context)?);
    }
    Ok(all.value())
}

#[inline(never)]
fn primitive<'a>(m: &mut Machine<'a>, primitive: &'a Primitive, context: &mut Context<'a>) -> Flow<Value> {
    m.room_for_changes()?;
    let nothing = |()| Value::None;
    match primitive {
        _ if m.is_checking && !has_preconditions(primitive) => Err(Halt::WouldChange),
        Primitive::Pay { by, price, extra, due } => payment::pay(m, by, price, extra, *due, context).map(nothing),
        Primitive::Billing(step) => payment::step(m, step, context),
        Primitive::Announce { what, ability, pricing } => {
            announce::announce(m, what, ability.as_ref(), pricing.as_deref(), context)
        }
        Primitive::Move { what, to } => moves::move_objects(m, what, to, context),
        Primitive::Create { card, count, to } => moves::create(m, card, count, to, context),
        Primitive::Set { on, slot, writes } => fields::assign(m, on, *slot, writes, context),
        Primitive::Counters { on, name, amount, must } => counters::counters(m, on, name, amount, *must, context),
        Primitive::Modify { what, slot, change, until, stacks } => {
            modifiers::modify(m, what, *slot, change, until.as_deref(), stacks, context)
        }
        Primitive::Unmodify { from, which } => modifiers::unmodify(m, from, *which, context).map(nothing),
        Primitive::Shuffle { zone, of } => moves::shuffle(m, *zone, of, context).map(nothing),
        Primitive::Show { what, to } => sight::show(m, what, to, context),
        Primitive::Retarget { what, by, to, must } => {
            retarget::retarget(m, what, by, to.as_ref(), *must, context).map(nothing)
        }
        Primitive::Raise(occurrence) => pipeline::raise(m, occurrence, context),
        Primitive::Amend { amount, target, to, marks } => {
            amend(m, amount.as_ref(), target.as_ref(), *to, *marks, context).map(nothing)
        }
        Primitive::Cancel => {
            if let Some(event) = context.event {
                m.state.edit_event(event).stage = Stage::Cancelled;
            }
            Ok(Value::None)
        }
        Primitive::Lose(who) => lose(m, who, context).map(nothing),
        Primitive::Schedule(wanted) => schedule::schedule(m, wanted, context).map(nothing),
        Primitive::Advance(step) => turns::move_into(m, *step, context.parent).map(nothing),
        Primitive::Resolve => stack::resolve_top(m).map(nothing),
        Primitive::Copy(step) => stack::copy_spell(m, step, context),
    }
}

fn amend<'a>(
    m: &mut Machine<'a>,
    amount: Option<&'a Num>,
    target: Option<&'a Set>,
    zone: Option<ZoneId>,
    marks: Marks,
    context: &Context<'a>,
) -> Flow {
    let amount = amount.map(|amount| eval::number(m, amount, &context.scope())).transpose()?;
    let target = target.map_or(Ok(None), |target| eval::first_object(m, target, &context.scope()))?;
    let Some(event) = context.event else { return Ok(()) };
    let event = m.state.edit_event(event);
    (event.amount, event.target) = (amount.or(event.amount), target.or(event.target));
    event.marks |= marks;
    if let (Detail::Move { to, .. }, Some(zone)) = (&mut event.detail, zone) {
        *to = zone;
    }
    Ok(())
}

fn lose<'a>(m: &mut Machine<'a>, who: &'a Set, context: &Context<'a>) -> Flow {
    for player in eval::objects(m, who, &context.scope())? {
        if m.state.is_player(player) && !m.state.has_lost(player) {
            let turn = m.state.turn();
            m.state.apply(Change::Turn(Turn { lost: turn.lost | 1 << player.index(), ..turn }));
            m.record(context, || Remark::new(TraceKind::GameOver, "{target} loses the game").target(player))?;
            let gives_control =
                |(edit, to): (&Edit, &Value)| matches!(edit, Edit::Control(_)) && *to == Value::one(player);
            for ended in
                m.state.modifiers_where(|modifier| !modifier.is_aura() && modifier.edits(!0).any(gives_control))
            {
                m.state.apply(Change::Detach(ended.bearer, ended.id));
                m.record(context, || {
                    Remark::new(TraceKind::ModifierRemoved, "{target} loses {modifier}").modifier(&ended)
                })?;
            }
        }
    }
    if m.state.agenda().batch.is_none() { m.stop_if_over() } else { Ok(()) }
}
