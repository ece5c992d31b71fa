//! Lists of steps, and what every step has in common.

use super::{Binding, Compiler, Typed};
use crate::definition::DefinitionKind;
use crate::ir::{Op, Step, Type};
use crate::tree::{self, Combinator, Spanned, Steps, Verb};
use crate::walk::Walk;

/// A step's operation, and the type of what it gives.
pub(super) type Compiled = (Op, Option<Type>);

/// Steps, and the type of what the last gives.
pub(super) type Block = (Vec<Step>, Option<Type>);

/// Puts a plain block's own steps in its place, which saves a call each time that it runs. A named result may have to
/// be waited for, and then the rest of its block waits too, so a block with one stays whole.
fn append(steps: &mut Vec<Step>, step: Step) {
    let never_waits = |step: &Step| step.bind.is_none() || matches!(step.op, Op::Value(_));
    match step {
        Step { op: Op::Block(inner), bind: None, marks: 0, .. }
            if !inner.is_empty() && inner.iter().all(never_waits) =>
        {
            steps.extend(inner);
        }
        step => steps.push(step),
    }
}

impl Compiler<'_> {
    pub fn steps(&mut self, steps: &Steps) -> Vec<Step> {
        self.block(steps).0
    }

    pub(super) fn steps_if_any(&mut self, steps: &Option<Spanned<Steps>>) -> Vec<Step> {
        self.optional(steps, Self::steps).unwrap_or_default()
    }

    /// Steps whose names end with them.
    pub(super) fn block(&mut self, steps: &Steps) -> Block {
        self.scoped(|this| this.open_block(steps))
    }

    pub(super) fn open_block(&mut self, steps: &Steps) -> Block {
        let (mut compiled, mut gives) = (Vec::with_capacity(steps.len()), None);
        for step in steps {
            if let Some((step, own)) = self.visit(step, |this, step| this.node(|this| this.step(step))) {
                append(&mut compiled, step);
                gives = own;
            }
        }
        (compiled, gives)
    }

    fn step(&mut self, step: &tree::Step) -> Option<(Step, Option<Type>)> {
        let mistakes = self.mistakes();
        let compiled = self.guarded(step);
        let marks = self.marks(&step.tags);
        let gives = compiled.as_ref().and_then(|(_, gives)| *gives);
        let bind = step.name.as_deref().and_then(|name| {
            if gives.is_none() {
                if self.mistakes() == mistakes {
                    self.fail("wrong-type", format!("this step gives nothing to name `{name}`"));
                }
                self.bind(name, Binding::Value(Typed::Invalid));
            }
            Some(self.declare(name, gives?))
        });
        Some((Step { op: compiled?.0, bind, marks, call: self.calls.current() }, gives))
    }

    fn guarded(&mut self, step: &tree::Step) -> Option<Compiled> {
        let test = self.optional(&step.guard, Self::condition);
        let (op, gives) = self.visit(&step.verb, Self::verb)?;
        let is_branch = matches!(&step.verb.node, Verb::Combinator(inner) if matches!(**inner, Combinator::Then(_)));
        let then = match op {
            Op::Block(steps) if is_branch => steps,
            op if test.is_none() && step.otherwise.is_none() => return Some((op, gives)),
            op => {
                let mut steps = Vec::new();
                append(&mut steps, op.into());
                steps
            }
        };
        let (otherwise, else_gives) = self.optional(&step.otherwise, Self::block).unwrap_or((Vec::new(), gives));
        let agree = |a: &Type| {
            matches!((*a, else_gives), (Type::Set(a), Some(Type::Set(b))) if a.fits(b)) || else_gives == Some(*a)
        };
        Some((Op::If { test: test.or_else(|| self.unparsed())?, then, otherwise }, gives.filter(agree)))
    }

    fn verb(&mut self, verb: &Verb) -> Option<Compiled> {
        match verb {
            Verb::Call(call) => {
                let definition = self.called(DefinitionKind::Effect, call)?;
                self.named_effect(definition, super::call::by_name(definition, call))
            }
            Verb::Primitive(primitive) => {
                let (name, span) = (primitive.kind().row().name, self.trail.span.clone());
                self.note_use(DefinitionKind::Effect, name, Some(&span));
                if let Some(primitives) = &mut self.primitives {
                    primitives.insert(name);
                }
                if !self.trail.pinned {
                    self.note_behaviour(DefinitionKind::Effect, &[name.to_owned()]);
                }
                self.primitive(primitive).map(|(primitive, gives)| (primitive.into(), gives))
            }
            Verb::Combinator(combinator) => self.combinator(combinator),
            Verb::Variable(name) => self.bound(name, "a list of steps", |binding| {
                if let Binding::Steps(steps, gives) = binding { Some((Op::Block(steps), gives)) } else { None }
            }),
            Verb::Invalid(_) => self.unparsed(),
        }
    }
}
