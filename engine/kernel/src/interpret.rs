//! Running steps: the combinators.

use cardwright_lang::ir::{Cond, Num, Op, Set, Slot, Step};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::Resolution;

use crate::run::{Flow, Halt, Run, rejected};
use crate::state::{Continuation, Queued};
use crate::trace::Note;
use crate::value::{Context, Value};

impl<'a> Run<'a> {
    /// Gives what the last step gave.
    pub fn steps(&mut self, steps: &'a [Step], context: &mut Context<'a>) -> Flow<Value<'a>> {
        let mut result = Value::None;
        for (index, step) in steps.iter().enumerate() {
            self.spend(1)?;
            self.sync()?;
            let (queued, marks) = (self.state.waiting.queue.len(), context.marks);
            context.marks |= step.marks;
            result = self.nested(|run| run.operation(&step.op, context))?;
            context.marks = marks;
            let Some(slot) = step.bind else { continue };
            context.put(slot, result.clone());
            if self.waits_for_results(slot, &result, queued, &steps[index + 1..], context) {
                return Ok(Value::None);
            }
        }
        Ok(result)
    }

    /// A step that queued events has no result until they run, so the steps after it join the queue behind them.
    fn waits_for_results(
        &mut self,
        slot: Slot,
        result: &Value,
        queued: usize,
        rest: &'a [Step],
        context: &Context<'a>,
    ) -> bool {
        let queue = &mut self.state.waiting.queue;
        let new = queue
            .iter()
            .skip(queued)
            .filter_map(|item| if let Queued::Event(event) = item { Some(*event) } else { None });
        let events: Vec<_> = new.collect();
        let waits =
            !events.is_empty() && !rest.is_empty() && matches!(result, Value::Things(things) if things.is_empty());
        if waits {
            queue.push_back(Queued::Steps(Continuation {
                steps: rest,
                context: context.clone(),
                awaits: Some((slot, events)),
            }));
        }
        waits
    }

    pub fn resume(&mut self, Continuation { steps, mut context, awaits }: Continuation<'a>) -> Flow {
        if let Some((slot, events)) = awaits {
            context.put(slot, self.results(&events));
        }
        self.steps(steps, &mut context).map(drop)
    }

    fn operation(&mut self, op: &'a Op, context: &mut Context<'a>) -> Flow<Value<'a>> {
        match op {
            Op::Primitive(primitive) => self.primitive(primitive, context),
            Op::Block(steps) => self.steps(steps, context),
            Op::Value(expr) => self.value(expr, context),
            Op::If { test, then, otherwise } => {
                let branch = if self.holds(test, context)? { then } else { otherwise };
                self.steps(branch, context)
            }
            Op::Each { over, slot, steps } => self.each(over, *slot, steps, context),
            Op::Repeat { times, test, steps } => self.repeat(times.as_ref(), test, steps, context),
            Op::Choose(choice) => self.choose(choice, context),
            Op::Together(steps) => self.batch(|run| run.steps(steps, context)),
            _ => self.control(op, context).map(|()| Value::None),
        }
    }

    /// The combinators that give nothing.
    fn control(&mut self, op: &'a Op, context: &mut Context<'a>) -> Flow {
        match op {
            Op::Later { steps, .. } if self.rules.policies.resolution != Resolution::Queue => {
                drop(self.steps(steps, context)?)
            }
            Op::Later { idle, steps } => {
                self.spend(context.frame.weight())?;
                let continuation = Continuation { steps, context: context.clone(), awaits: None };
                let waiting = &mut self.state.waiting;
                if *idle {
                    waiting.idle.push_back(continuation)
                } else {
                    waiting.queue.push_back(Queued::Steps(continuation))
                }
            }
            Op::Buffer if self.state.waiting.buffer.is_none() => {
                self.state.waiting.buffer = Some(Vec::new());
                self.detail(
                    Note::new(TraceKind::Buffered, "Events are held back until {source} has resolved"),
                    context,
                )?;
            }
            Op::Settle => self.settle(false, context.parent)?,
            Op::Require { test, rule, message } if !self.holds(test, context)? => {
                return rejected(rule, self.fill(message, context)?);
            }
            Op::Permit(occurrence) => {
                if let Some(forbidder) = self.forbidder_of(occurrence, context)? {
                    let rule = format!("forbidden-{}", self.rules.events[usize::from(occurrence.event)]);
                    let source = self.context_of(&forbidder).this;
                    let message = format!("{} forbids it: {}", self.label(source), forbidder.ability.text);
                    return Err(Box::new(Halt::Rejected {
                        rule,
                        message,
                        source: self.shown_id(source).map(String::from),
                    }));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn each(&mut self, over: &'a Set, slot: Slot, steps: &'a [Step], context: &mut Context<'a>) -> Flow<Value<'a>> {
        let mut all = Value::None;
        for thing in self.things(over, context)? {
            context.focus(slot, thing);
            all.gather(self.steps(steps, context)?);
        }
        Ok(all)
    }

    fn repeat(
        &mut self,
        times: Option<&'a Num>,
        test: &'a Cond,
        steps: &'a [Step],
        context: &mut Context<'a>,
    ) -> Flow<Value<'a>> {
        let mut all = Value::None;
        for _ in 0..times.map_or(Ok(usize::MAX), |times| self.quantity(times, context))? {
            self.spend(1)?;
            self.sync()?;
            if !self.holds(test, context)? {
                break;
            }
            all.gather(self.steps(steps, context)?);
        }
        Ok(all)
    }
}
