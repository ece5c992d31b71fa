//! Going through every node of a tree.

use super::*;
use crate::definition::DefinitionKind;

/// The parts of a tree that there are questions about.
#[derive(Clone, Copy, Debug)]
pub enum Node<'t> {
    Body(&'t Body),
    Steps(&'t Steps),
    Step(&'t Spanned<Step>),
    Call(DefinitionKind, &'t Call),
    Expr(&'t Expr),
    /// A reading of `$name`, in an expression or not.
    Variable(&'t str),
    /// A name or word that is no call: a term, type, zone, counter, card or the like.
    Word(&'t str),
    /// An author's own wording, such as a label or prompt.
    Text(&'t str),
}

pub trait Visit {
    /// Calls `see` with each node, a parent before its children.
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>));

    /// Whether `$name` is read anywhere in it.
    fn reads(&self, name: &str) -> bool {
        let mut found = false;
        self.visit(&mut |node| found |= matches!(node, Node::Variable(read) if read == name));
        found
    }
}

/// Visits each of the parts in turn.
macro_rules! visit {
    ($see:ident: $($part:expr),*) => {{ $($part.visit($see);)* }};
}

/// Implements [`Visit`] and [`VisitMut`] by taking a node apart. The patterns name every field, so that a new one cannot
/// be missed. `as` gives the [`NodeMut`] for a list of such nodes.
macro_rules! visits {
    ($($node:ty $(as $list:ident)?, $see:ident { $($pattern:pat => $body:expr),* $(,)? })*) => {$(
        impl Visit for $node {
            fn visit<'t>(&'t self, $see: &mut dyn FnMut(Node<'t>)) {
                match self { $($pattern => $body),* }
            }
        }

        const _: () = {
            #[allow(unused_imports)]
            use super::visit_mut::{CallChildren, Children, NodeMut as Node};

            impl Children for $node {
                fn visit(&mut self, $see: &mut dyn FnMut(Node<'_>)) {
                    match self { $($pattern => $body),* }
                }

                $(fn list(items: &mut List<Self>) -> Option<Node<'_>> {
                    Some(Node::$list(items))
                })?
            }
        };
    )*};
}

impl<T: Visit> Visit for Spanned<T> {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        self.node.visit(see);
    }
}

impl<T: Visit> Visit for Box<T> {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        T::visit(self, see);
    }
}

impl<T: Visit> Visit for Option<T> {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        self.as_slice().visit(see);
    }
}

impl<T: Visit> Visit for Vec<T> {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        self.as_slice().visit(see);
    }
}

impl<T: Visit> Visit for [T] {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        self.iter().for_each(|item| item.visit(see));
    }
}

impl<T: Visit> Visit for (Name, T) {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        self.1.visit(see);
    }
}

impl Visit for Steps {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        see(Node::Steps(self));
        for step in self {
            see(Node::Step(step));
            let Step { verb, guard, otherwise, name: _, tags } = &step.node;
            visit!(see: guard, verb, otherwise, tags);
        }
    }
}

impl Visit for Name {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        see(Node::Word(self));
    }
}

impl Visit for String {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        see(Node::Text(self));
    }
}

impl Visit for Expr {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        see(Node::Expr(self));
        match self {
            Self::Number(_) | Self::Invalid(_) => {}
            Self::Quoted(word) | Self::Name(word) => word.visit(see),
            Self::Variable(name) => see(Node::Variable(name)),
            Self::Apply(applied) => {
                see(Node::Word(applied.callee.name()));
                applied.arguments.visit(see);
            }
            Self::Property(owner, name) => visit!(see: owner, name),
            Self::Phrase(parts) | Self::And(parts) | Self::Or(parts) => parts.visit(see),
            Self::Where(sides) | Self::Arith(_, sides) | Self::Compare(_, sides) | Self::Meets(_, sides) => {
                sides.visit(see)
            }
            Self::Not(inner) => inner.visit(see),
            Self::List(parts) => parts.visit(see),
        }
    }
}

impl Visit for Body {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        see(Node::Body(self));
        let Self { targets, announced, steps, modes, choose: _ } = self;
        visit!(see: targets, announced, steps, modes);
    }
}

impl Visit for Message {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        self.holes.iter().for_each(|(text, hole)| visit!(see: text, hole));
        self.end.visit(see);
    }
}

impl Visit for Definition {
    fn visit<'t>(&'t self, see: &mut dyn FnMut(Node<'t>)) {
        self.params.iter().for_each(|param| param.default.visit(see));
        self.body.visit(see);
    }
}

impl Call {
    pub fn visit_as<'t>(&'t self, kind: DefinitionKind, see: &mut dyn FnMut(Node<'t>)) {
        see(Node::Call(kind, self));
        self.arguments.visit(see);
    }
}

visits! {
    Argument, see {
        Self::Expr(expr) => expr.visit(see),
        Self::Condition(condition) => condition.visit(see),
        Self::Words(words) => words.visit(see),
        Self::Symbol(symbol) => symbol.visit(see),
        Self::Steps(steps) => steps.visit(see),
        Self::Duration(duration) => duration.visit(see),
        Self::Keywords(keywords) => keywords.visit(see),
        Self::Abilities(abilities) => abilities.visit(see),
        Self::Nothing => {},
    }
    Symbol, see {
        Self::Named(name) => name.visit(see),
        Self::Variable(name) => see(Node::Variable(name)),
        Self::Invalid => {},
    }
    Words, see {
        Self::Plain(word) => word.visit(see),
        Self::Computed(expr) => expr.visit(see),
        Self::List(words) => words.visit(see),
        Self::Token(_) => {},
    }
    Condition, see {
        Self::Expr(expr) => expr.visit(see),
        Self::All(parts) | Self::Any(parts) => parts.visit(see),
        Self::Not(inner) => inner.visit(see),
        Self::Can(steps) => steps.visit(see),
        Self::Call(call) => call.visit_as(DefinitionKind::Condition, see),
    }
    Ability, see {
        Self { kind, condition, zones, label, text, cue: _, permanent: _, once: _ } => {
            visit!(see: condition, kind, zones, label, text)
        }
    }
    AbilityKind, see {
        Self::Triggered { when, phase: _, body, retroactive: _, immediate: _ } => visit!(see: when, body),
        Self::Replacement(Replacement { triggers, phase: _, order: _, steps, instead, then }) => {
            visit!(see: triggers, steps, instead, then)
        },
        Self::Forbid(triggers) => triggers.visit(see),
        Self::Static { to, condition, change } => visit!(see: to, condition, change),
        Self::Activated { cost, body, immediate: _ } => visit!(see: cost, body),
        Self::Spell { cost, body } => visit!(see: cost, body),
        Self::Keyword(call) => call.visit_as(DefinitionKind::Keyword, see),
        Self::Gap(_) | Self::Invalid(_) => {},
    }
    Mode, see { Self { text, condition, cost, body, times: _, weight: _ } => visit!(see: text, condition, cost, body) }
    Target, see { Self { from, bounds, by, limit } => visit!(see: from, bounds, by, limit) }
    Trigger as Triggers, see {
        Self::Call(call) => call.visit_as(DefinitionKind::Trigger, see),
        Self::Inline(pattern) => pattern.visit(see),
    }
    EventPattern, see {
        Self { events, like, state, condition, phase: _, zones, looks_back: _, once_each: _, cue: _ } => {
            visit!(see: events, like, state, condition, zones)
        }
    }
    Change, see {
        Self {
            layer: _, copy, keep: _, controller, reword, types, lose_types, set_words, lose_words, words, lose, keywords,
            abilities, abilities_of, activated_of, base, set, add, fix, swap: _, permanent: _, label, cue: _,
        } => {
            visit!(see: copy, controller, types, lose_types, set_words, lose_words, words, lose, keywords, abilities);
            visit!(see: reword, abilities_of, activated_of, base, set, add, fix, label)
        }
    }
    Lost, see { Self::All => {}, Self::Keyword(name) => name.visit(see) }
    Granted<Call> as Keywords, see {
        Self::Written(call) => call.visit_as(DefinitionKind::Keyword, see),
        Self::Variable(name) => see(Node::Variable(name)),
    }
    Granted<Ability> as Abilities, see {
        Self::Written(ability) => ability.visit(see),
        Self::Variable(name) => see(Node::Variable(name)),
    }
    Duration, see {
        Self::Call(call) => call.visit_as(DefinitionKind::Duration, see),
        Self::Variable(name) => see(Node::Variable(name)),
        Self::Inline(expiry) => expiry.visit(see),
    }
    Expiry, see { Self { when, times, condition } => visit!(see: when, times, condition) }
    Verb, see {
        Self::Call(call) => call.visit_as(DefinitionKind::Effect, see),
        Self::Primitive(primitive) => primitive.visit(see),
        Self::Combinator(combinator) => combinator.visit(see),
        Self::Variable(name) => see(Node::Variable(name)),
        Self::Invalid(_) => {},
    }
    Primitive, see {
        Self::Move { what, to } => visit!(see: what, to),
        Self::Create { card, count, to } => visit!(see: card, count, to),
        Self::Set { on, writes } => visit!(see: on, writes),
        Self::Counters { name, on, amount, .. } => visit!(see: name, on, amount),
        Self::Modify { what, change, until, stacks } => visit!(see: what, change, until, stacks),
        Self::Delay { ability, until } => visit!(see: ability, until),
        Self::Unmodify { from, granting } => visit!(see: from, granting),
        Self::Shuffle { zone, of } => visit!(see: zone, of),
        Self::Show { what, to } => visit!(see: what, to),
        Self::Retarget { what, by, to, must: _ } => visit!(see: what, by, to),
        Self::Pay { price, by, extra, owe: _, check: _ } => visit!(see: price, by, extra),
        Self::Raise(occurrence) => occurrence.visit(see),
        Self::Amend { amount, target, to, tag } => visit!(see: amount, target, to, tag),
        Self::Cancel | Self::Resolve => {},
        Self::Lose { who } => who.visit(see),
        Self::Schedule { turn, phases, steps, skip_to } => visit!(see: turn, phases, steps, skip_to),
        Self::Advance { to } => to.visit(see),
        Self::Billing(step) => step.visit(see),
        Self::Announce { what, ability, pricing } => {
            visit!(see: what, ability, pricing)
},
        Self::Copy { what, controller, retarget, to, setup } => visit!(see: what, controller, retarget, to, setup),
    }
    Combinator, see {
        Self::Do(steps) | Self::Then(steps) | Self::Together(steps) => steps.visit(see),
        Self::Each { name: _, over, steps } => visit!(see: over, steps),
        Self::Repeat { times, condition, steps } => visit!(see: times, condition, steps),
        Self::Let(values) | Self::Update(values) => values.visit(see),
        Self::Give(value) => value.visit(see),
        Self::Choose { question, asking } => visit!(see: question, asking),
        Self::May { steps, otherwise, asking } => visit!(see: steps, otherwise, asking),
        Self::OneOf { options, random: _, asking } => visit!(see: options, asking),
        Self::Later { steps, idle: _ } => steps.visit(see),
        Self::Buffer | Self::Settle => {},
        Self::Require { that, rule: _, message } => visit!(see: that, message),
        Self::Because { about, text, after, by } => visit!(see: about, text, after, by),
        Self::Permit(occurrence) => occurrence.visit(see),
    }
    Destination, see {
        Self { zone, at, controller, top, inherit, setup } => visit!(see: zone, at, controller, top, inherit, setup)
    }
    Granting, see { Self::This => {}, Self::Keyword(name) => name.visit(see) }
    Billing, see {
        Self::Produce { pool, amount, to, only, when_spent, .. } => visit!(see: pool, amount, to, only, when_spent),
        Self::Owe(steps) => steps.visit(see),
        Self::Reprice { less, times, leaving, at_least, swap, swap_for, .. } => {
            visit!(see: less, times, leaving, at_least, swap, swap_for)
        },
        Self::Substitute { with, pools, steps } => visit!(see: with, pools, steps),
        Self::Offer { event, target, number, more } => visit!(see: event, target, number, more),
    }
    Pricing, see {
        Self { steps, ask, max_x, min_modes, max_modes } => visit!(see: steps, ask, max_x, min_modes, max_modes)
    }
    Payment, see { Self::Price(price) => price.visit(see), Self::CostOf(card) => card.visit(see) }
    Occurrence, see {
        Self { event, source, target, player, amount, position } => {
            visit!(see: event, source, target, player, amount, position)
        }
    }
    Asking, see { Self { by, prompt, routine: _, default } => visit!(see: by, prompt, default) }
    Question, see {
        Self::Number { min, max } => visit!(see: min, max),
        Self::Things { among, bounds, optional, target: _ } => visit!(see: among, bounds, optional),
    }
    Candidates, see { Self::From(set) | Self::Word(set) => set.visit(see), Self::Listed(words) => words.visit(see) }
    Bounds, see { Self { count, min, max } => visit!(see: count, min, max) }
    Alternative, see { Self { text, condition, steps } => visit!(see: text, condition, steps) }
    DefinitionBody, see {
        Self::Effect { steps, waiver: _ } => steps.visit(see),
        Self::Trigger(pattern) => pattern.visit(see),
        Self::Condition(test) | Self::Test(test) => test.visit(see),
        Self::Keyword { abilities, permanent: _, opaque: _ } => abilities.visit(see),
        Self::Value(value) => value.visit(see),
        Self::Duration(expiry) => expiry.visit(see),
        Self::Pending => {},
    }
}
