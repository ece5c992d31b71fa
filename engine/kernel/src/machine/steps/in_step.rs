//! Several players doing the same steps at once: each makes their choices in turn, and only then does any act.

use cardwright_lang::ir::{Marks, Node, Op, Primitive, Question, Set, Slot, Step};
use cardwright_lang::rules::built_in;

use super::run;
use crate::machine::events::pipeline::batch;
use crate::machine::{Flow, Machine, eval};
use crate::state::{Context, Total, Value};

/// Runs the steps of a `together` as a batch. If they are one `each` over players, those go in step, and each of its
/// own steps is a batch: what has left in one does not change the next.
#[inline(never)]
pub(super) fn together<'a>(m: &mut Machine<'a>, steps: &'a [Step], context: &mut Context<'a>) -> Flow<Value> {
    let [Step { op: Op::Each { over, slot, steps: each }, bind: None, marks: 0, .. }] = steps else {
        return batch(m, |m| run(m, steps, context));
    };
    if !m.rules.policies.batches || !can_keep_step(each, *slot) {
        return batch(m, |m| run(m, steps, context));
    }
    let (members, mut all) = (eval::things(m, over, &context.scope())?, Total::default());
    if !members.iter().all(|member| member.object().is_some_and(|id| m.state.is_player(id))) {
        batch(m, |m| {
            members.iter().try_for_each(|&member| {
                context.frame.put(*slot, Value::One(member));
                run(m, each, context).map(|given| all.add(&given))
            })
        })?;
        return Ok(all.value());
    }
    let mut passes = Vec::new();
    for member in members {
        context.frame.put(*slot, Value::One(member));
        passes.push(Pass { context: context.clone(), open: Vec::new(), result: Value::None });
    }
    for part in each.chunks(if context.marks & built_in::AT_ONCE == 0 { 1 } else { usize::MAX }) {
        passes.iter_mut().for_each(|pass| pass.open.push(Open { rest: part, bind: None, marks: context.marks }));
        batch(m, |m| {
            while passes.iter().any(|pass| !pass.open.is_empty()) {
                passes.iter_mut().try_for_each(|pass| pass.choose(m))?;
                passes.iter_mut().try_for_each(|pass| pass.take_step(m))?;
            }
            Ok(())
        })?;
    }
    passes.iter().for_each(|pass| all.add(&pass.result));
    Ok(all.value())
}

/// Not if a pass leaves a value for the next, or notes the history in order to tell later what it has done.
fn can_keep_step(steps: &[Step], member: Slot) -> bool {
    let is_history = &mut |node| matches!(node, Node::Set(Set::Past(_)));
    let is_shared = &mut |node| match node {
        Node::Step(step @ Step { op: Op::Value(_), bind: Some(slot), .. }) => {
            *slot < member || Node::Step(step).any(is_history)
        }
        _ => false,
    };
    !steps.iter().any(|step| Node::Step(step).any(is_shared))
}

fn only_chooses(step: &Step) -> bool {
    match &step.op {
        Op::Value(_) | Op::Require { .. } | Op::Permit(_) => true,
        Op::Primitive(primitive) => matches!(**primitive, Primitive::Show { .. }),
        Op::Choose(choice) => !matches!(choice.question, Question::Options { .. }),
        Op::Block(steps) | Op::Each { steps, .. } | Op::Repeat { steps, .. } => steps.iter().all(only_chooses),
        Op::If { then, otherwise, .. } => then.iter().chain(otherwise).all(only_chooses),
        _ => false,
    }
}

/// One player's way through the steps.
struct Pass<'a> {
    context: Context<'a>,
    /// The lists of steps that it is inside, outermost first.
    open: Vec<Open<'a>>,
    result: Value,
}

struct Open<'a> {
    rest: &'a [Step],
    bind: Option<Slot>,
    /// The context's tags outside it.
    marks: Marks,
}

impl<'a> Pass<'a> {
    /// Goes on up to the next step that does something.
    fn choose(&mut self, m: &mut Machine<'a>) -> Flow {
        while let Some(open) = self.open.last_mut() {
            m.spend(1)?;
            let Some((step, rest)) = open.rest.split_first() else {
                open.bind.into_iter().for_each(|slot| self.context.frame.put(slot, self.result.clone()));
                self.context.marks = open.marks;
                self.open.pop();
                continue;
            };
            let inner = match &step.op {
                _ if only_chooses(step) => {
                    self.take_step(m)?;
                    continue;
                }
                Op::Block(steps) => steps,
                Op::If { test, then, .. } if eval::holds(m, test, &self.context.scope())? => then,
                Op::If { otherwise, .. } => otherwise,
                _ => break,
            };
            open.rest = rest;
            self.open.push(Open { rest: inner, bind: step.bind, marks: self.context.marks });
            self.context.marks |= step.marks;
            self.result = Value::None;
        }
        Ok(())
    }

    fn take_step(&mut self, m: &mut Machine<'a>) -> Flow {
        if let Some(step) = self.open.last_mut().and_then(|open| open.rest.split_off(..1)) {
            self.result = run(m, step, &mut self.context)?;
        }
        Ok(())
    }
}
