//! Searching compiled trees.

use super::{
    Ability, AbilityKind, Billing, Body, Change, Cond, Copying, Destination, Duration, Edit, Expr, Num, Occurrence, Op,
    Pattern, Piece, PriceOf, Primitive, Question, Set, Step,
};

/// Any part of a compiled tree.
#[derive(Clone, Copy, Debug)]
pub enum Node<'t> {
    Num(&'t Num),
    Cond(&'t Cond),
    Set(&'t Set),
    Step(&'t Step),
    Ability(&'t Ability),
}

impl<'t> Node<'t> {
    /// Whether this, or anything inside it, passes the test. It stops at the first that does.
    pub fn any(self, test: &mut impl FnMut(Node<'t>) -> bool) -> bool {
        let mut search = Search(test);
        match self {
            Self::Num(number) => search.number(number),
            Self::Cond(test) => search.condition(test),
            Self::Set(set) => search.set(set),
            Self::Step(step) => search.steps(std::slice::from_ref(step)),
            Self::Ability(ability) => search.ability(ability),
        }
    }

    /// Whether it depends on the X of its action.
    pub fn reads_x(self) -> bool {
        self.any(&mut |node| matches!(node, Node::Num(Num::X)))
    }

    /// Visits this and then everything inside it.
    pub fn for_each(self, mut visit: impl FnMut(Node<'t>)) {
        self.any(&mut |node| {
            visit(node);
            false
        });
    }
}

struct Search<'f, F>(&'f mut F);

impl<'t, F: FnMut(Node<'t>) -> bool> Search<'_, F> {
    fn number(&mut self, number: &'t Num) -> bool {
        (self.0)(Node::Num(number))
            || match number {
                Num::Const(_) | Num::Var(_) | Num::Turn | Num::Pending | Num::Began | Num::X => false,
                Num::Forbidders(occurrence) => self.occurrence(occurrence),
                Num::Read(set, _) | Num::Count(set) => self.set(set),
                Num::Arith(_, sides) => self.numbers(&**sides),
                Num::Fold { over, value, .. } => self.set(over) || self.number(value),
                Num::If(test, branches) => self.condition(test) || self.numbers(&**branches),
                Num::Distance { between: sets, .. } | Num::Counters(sets) | Num::Symbols(sets) => self.sets(&**sets),
                Num::Random(sides) => self.number(sides),
            }
    }

    fn condition(&mut self, test: &'t Cond) -> bool {
        (self.0)(Node::Cond(test))
            || match test {
                Cond::Const(_) | Cond::Var(_) | Cond::Test(..) | Cond::Phase(..) | Cond::Doing(_) => false,
                Cond::AboutThisAbility => false,
                Cond::Not(inner) => self.condition(inner),
                Cond::All(tests) | Cond::Any(tests) => tests.iter().any(|test| self.condition(test)),
                Cond::Compare(_, sides) => self.numbers(&**sides),
                Cond::Exists(set) | Cond::Mentioned(_, set) => self.set(set),
                Cond::Is(sides) => self.sets(&**sides),
                Cond::Can(steps) => self.steps(steps),
                Cond::Allowed(occurrence) | Cond::Heard(occurrence) => self.occurrence(occurrence),
            }
    }

    fn set(&mut self, set: &'t Set) -> bool {
        (self.0)(Node::Set(set))
            || match set {
                Set::Var(_) | Set::This | Set::You | Set::Active | Set::Event | Set::Pool(_) | Set::Spaces => false,
                Set::Words(_) | Set::Card(_) | Set::Catalog | Set::Past(_) | Set::Queued(_) | Set::Offered(_) => false,
                Set::StackAbilities { .. } => false,
                Set::Variant(of, _) | Set::Read(of, _) | Set::Reverse(of) => self.set(of),
                Set::Filter { from, test, .. } => self.set(from) || self.condition(test),
                Set::Union(sets) => self.sets(sets),
                Set::Map { over, value, .. } => self.set(over) || self.set(value),
                Set::Sort { over: of, key: number, .. } | Set::First(of, number) | Set::Random(of, number) => {
                    self.set(of) || self.number(number)
                }
                Set::If(test, branches) => self.condition(test) || self.sets(&**branches),
                Set::Space(coordinates) => self.numbers(&**coordinates),
                Set::Reach { from, steps, through } => self.set(from) || self.number(steps) || self.set(through),
            }
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = &'t Num>) -> bool {
        numbers.into_iter().any(|number| self.number(number))
    }

    fn sets(&mut self, sets: impl IntoIterator<Item = &'t Set>) -> bool {
        sets.into_iter().any(|set| self.set(set))
    }

    fn expression(&mut self, expr: &'t Expr) -> bool {
        match expr {
            Expr::Num(number) => self.number(number),
            Expr::Cond(test) => self.condition(test),
            Expr::Set(set) => self.set(set),
        }
    }

    fn template(&mut self, pieces: &'t [Piece]) -> bool {
        pieces.iter().any(|piece| matches!(piece, Piece::Value(expr) if self.expression(expr)))
    }

    fn occurrence(&mut self, Occurrence { source, target, player, amount, position, .. }: &'t Occurrence) -> bool {
        self.sets([source, player]) || self.sets(target) || self.sets(position) || self.numbers(amount)
    }

    fn steps(&mut self, steps: &'t [Step]) -> bool {
        steps.iter().any(|step| (self.0)(Node::Step(step)) || self.operation(&step.op))
    }

    fn operation(&mut self, op: &'t Op) -> bool {
        match op {
            Op::Primitive(primitive) => self.primitive(primitive),
            Op::Block(steps) | Op::Together(steps) | Op::Later { steps, .. } => self.steps(steps),
            Op::Value(expr) => self.expression(expr),
            Op::If { test, then, otherwise } => self.condition(test) || self.steps(then) || self.steps(otherwise),
            Op::Each { over, steps, .. } => self.set(over) || self.steps(steps),
            Op::Repeat { times, test, steps } => self.numbers(times) || self.condition(test) || self.steps(steps),
            Op::Choose(choice) => {
                self.set(&choice.by)
                    || self.template(&choice.prompt)
                    || self.question(&choice.question)
                    || choice.default.iter().any(|default| self.expression(default))
            }
            Op::Buffer | Op::Settle => false,
            Op::Require { test, message, .. } => self.condition(test) || self.template(message),
            Op::Because(reason) => {
                self.set(&reason.about)
                    || self.sets(reason.after.iter().chain(&reason.by))
                    || self.template(&reason.text)
            }
            Op::Permit(occurrence) => self.occurrence(occurrence),
        }
    }

    fn question(&mut self, question: &'t Question) -> bool {
        match question {
            Question::Things { from, min, max, optional, .. } => {
                self.set(from) || self.numbers([min, max]) || self.condition(optional)
            }
            Question::Number { min, max } => self.numbers([min, max]),
            Question::Accept => false,
            Question::Options { options, .. } => {
                options.iter().any(|option| self.condition(&option.test) || self.steps(&option.steps))
            }
        }
    }

    fn primitive(&mut self, primitive: &'t Primitive) -> bool {
        match primitive {
            Primitive::Move { what, to } => self.set(what) || self.destination(to),
            Primitive::Create { card, count, to } => self.set(card) || self.number(count) || self.destination(to),
            Primitive::Set { on, writes, .. } => self.set(on) || writes.iter().any(|(_, expr)| self.expression(expr)),
            Primitive::Counters { on, name, amount, .. } => self.sets([on, name]) || self.number(amount),
            Primitive::Modify { what, change, until, stacks, .. } => {
                self.set(what)
                    || self.change(change)
                    || until.as_ref().is_some_and(|until| self.duration(until))
                    || self.condition(stacks)
            }
            Primitive::Unmodify { from: set, .. } | Primitive::Shuffle { of: set, .. } | Primitive::Lose(set) => {
                self.set(set)
            }
            Primitive::Pay { by, price, extra, .. } => {
                self.set(by) || matches!(price, PriceOf::Card(card) if self.set(card)) || self.number(extra)
            }
            Primitive::Raise(occurrence) => self.occurrence(occurrence),
            Primitive::Amend { amount, target, .. } => self.numbers(amount) || self.sets(target),
            Primitive::Show { what, to } => self.sets([what, to]),
            Primitive::Retarget { what, by, to, .. } => self.sets([what, by]) || self.sets(to),
            Primitive::Cancel | Primitive::Resolve => false,
            Primitive::Schedule(wanted) => self.sets(&wanted.turn),
            Primitive::Advance(_) => false,
            Primitive::Billing(step) => self.billing(step),
            Primitive::Announce { what, ability, pricing } => {
                self.set(what)
                    || self.numbers(ability)
                    || pricing.iter().any(|own| {
                        self.steps(&own.steps)
                            || self.condition(&own.asks)
                            || self.number(&own.max_x)
                            || self.numbers(&own.mode_count)
                    })
            }
            Primitive::Copy(Copying { what, controller, retarget, to, setup, .. }) => {
                self.sets([what, controller]) || self.condition(retarget) || self.sets(to) || self.steps(setup)
            }
        }
    }

    fn billing(&mut self, step: &'t Billing) -> bool {
        match step {
            Billing::Produce(own) => {
                self.sets([&own.pool, &own.to])
                    || self.sets(&own.only)
                    || self.number(&own.amount)
                    || self.steps(&own.then)
            }
            Billing::Owe(steps) => self.steps(steps),
            Billing::Reprice(own) => self.numbers([&own.times, &own.leaving, &own.at_least]),
            Billing::Substitute(own) => self.sets([&own.with, &own.pools]) || self.steps(&own.steps),
            Billing::Offer(own) => self.set(&own.target) || self.number(&own.number) || self.condition(&own.more),
        }
    }

    fn destination(&mut self, Destination { at, controller, top, inherit, setup, .. }: &'t Destination) -> bool {
        self.sets([at, controller, inherit].into_iter().flatten()) || self.condition(top) || self.steps(setup)
    }

    fn change(&mut self, change: &'t Change) -> bool {
        change.edits.iter().any(|edit| match edit {
            Edit::Copy(set) | Edit::Control(set) | Edit::Words { words: set, .. } => self.set(set),
            Edit::Borrow { cards: set, .. } | Edit::Reword(set) => self.set(set),
            Edit::Grant(ability) => self.ability(ability),
            Edit::Stat { value, .. } => self.number(value),
            Edit::Types { .. } | Edit::LoseAll | Edit::Lose(_) | Edit::Swap(..) => false,
            Edit::KeepName | Edit::KeepAbility | Edit::KeepAbilities => false,
        })
    }

    fn duration(&mut self, Duration { ends, times, holds, .. }: &'t Duration) -> bool {
        self.patterns(ends) || self.number(times) || holds.iter().any(|test| self.condition(test))
    }

    fn patterns(&mut self, patterns: &'t [Pattern]) -> bool {
        patterns.iter().any(|pattern| self.condition(&pattern.test))
    }

    fn body(&mut self, body: &'t Body) -> bool {
        body.targets
            .iter()
            .any(|target| self.set(&target.from) || self.sets(&target.by) || self.numbers([&target.min, &target.max]))
            || body.targets.iter().filter_map(|target| target.limit.as_ref()).any(|limit| self.condition(limit))
            || self.steps(&body.cost)
            || self.steps(&body.announced)
            || body.condition.as_ref().is_some_and(|test| self.condition(test))
            || self.steps(&body.steps)
            || body.modes.iter().any(|mode| self.body(mode))
    }

    fn ability(&mut self, ability: &'t Ability) -> bool {
        (self.0)(Node::Ability(ability))
            || ability.condition.iter().any(|test| self.condition(test))
            || self.patterns(ability.kind.patterns())
            || match &ability.kind {
                AbilityKind::Keyword { parts, .. } => parts.iter().any(|part| self.ability(part)),
                AbilityKind::Triggered { body, .. } => self.body(body),
                AbilityKind::Replacement { steps, then, .. } => self.steps(steps) || self.steps(then),
                AbilityKind::Static { to, change, .. } => self.set(to) || self.change(change),
                AbilityKind::Activated { cost, body, .. } | AbilityKind::Spell { cost, body } => {
                    self.steps(cost) || self.body(body)
                }
                AbilityKind::Forbid { .. } | AbilityKind::Gap => false,
            }
    }
}
