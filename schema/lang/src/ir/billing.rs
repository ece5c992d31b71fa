//! The steps that put a cost together, and the abilities that can pay one.

use super::{
    AbilityKind, Choice, Cond, EventId, Expr, Node, NoteId, Num, Op, Price, PriceOf, Primitive, Question, Set, Slot,
    Step, Test,
};
use crate::word::Word;

#[derive(Clone, Debug)]
pub enum Billing {
    Produce(Produce),
    /// Adds a cost to the next payment.
    Owe(Vec<Step>),
    Reprice(Reprice),
    Substitute(Substitute),
    Offer(Offer),
}

/// Adds to pools.
#[derive(Clone, Debug)]
pub struct Produce {
    pub pool: Set,
    pub amount: Num,
    pub to: Set,
    /// The spells, and holders of abilities, that it may pay for. For any other cost, the player stands in.
    pub only: Option<Set>,
    /// Runs for each that is spent, on what it paid for, held in `slot`.
    pub then: Vec<Step>,
    pub slot: Slot,
    /// It amends what the last source made, and keeps that one's maker and terms.
    pub as_made: bool,
}

/// Changes the next payment.
#[derive(Clone, Debug)]
pub struct Reprice {
    pub less: Price,
    pub times: Num,
    /// A symbol that the cost lacks does not come off its generic part.
    pub strict: bool,
    /// The total below which `less` takes nothing generic.
    pub leaving: Num,
    pub at_least: Num,
    pub any_pool: bool,
    /// Symbols that may be paid as the first of `swap_for`, or as generic if it has none.
    pub swap: Price,
    pub swap_for: Price,
    /// The steps of the ability's own cost that are no price are not run.
    pub waive: bool,
}

/// Lets objects pay a part of the next payment, one each.
#[derive(Clone, Debug)]
pub struct Substitute {
    pub with: Set,
    /// The pools that one stands in for, beside generic costs.
    pub pools: Set,
    pub steps: Vec<Step>,
    pub slot: Slot,
}

/// Lets a player take some of the replacements of an event.
#[derive(Clone, Debug)]
pub struct Offer {
    pub event: EventId,
    pub target: Set,
    /// Which to take first. If it is negative the player is asked.
    pub number: Num,
    /// The player may go on to take others.
    pub more: Cond,
}

/// How an announced spell or ability is priced, and its choices made.
#[derive(Clone, Debug)]
pub struct Pricing {
    pub steps: Vec<Step>,
    /// Holds the number of modes chosen.
    pub modes: Slot,
    /// Modes and targets are decisions, and not the action's own. So is X, up to `max_x`.
    pub asks: Cond,
    pub max_x: Num,
    /// The fewest and most modes, where these are more than its own.
    pub mode_count: [Num; 2],
}

/// What can be told from the steps of an ability that adds to pools at once, and so can be used in a payment.
#[derive(Clone, Debug)]
pub struct Source {
    /// Its cost taps its holder.
    pub taps: bool,
    /// Beyond a price, its cost is no more than that.
    pub only_taps: bool,
    pub has_price: bool,
    pub only_produces: bool,
    /// What it adds to each pool, for each answer to its one decision. Empty if only running it can tell.
    pub makes: Vec<Vec<(Word, i32)>>,
}

fn primitive(step: &Step) -> Option<&Primitive> {
    if let Op::Primitive(primitive) = &step.op { Some(primitive) } else { None }
}

fn is_produce(step: &Step) -> bool {
    matches!(primitive(step), Some(Primitive::Billing(Billing::Produce(_))))
}

fn has_step(steps: &[Step], test: impl Fn(&Step) -> bool) -> bool {
    steps.iter().any(|step| Node::Step(step).any(&mut |node| matches!(node, Node::Step(step) if test(step))))
}

/// Not what an ability that the steps grant would produce.
fn produces(step: &Step) -> bool {
    match &step.op {
        Op::Primitive(_) => is_produce(step),
        Op::Block(steps) | Op::Together(steps) | Op::Each { steps, .. } | Op::Repeat { steps, .. } => {
            steps.iter().any(produces)
        }
        Op::If { then, otherwise, .. } => then.iter().chain(otherwise).any(produces),
        Op::Choose(choice) => matches!(&choice.question, Question::Options { options, .. }
            if options.iter().flat_map(|option| &option.steps).any(produces)),
        _ => false,
    }
}

pub(super) fn optional_resources(kind: &AbilityKind) -> Vec<NoteId> {
    let mut found = Vec::new();
    let AbilityKind::Activated { cost, .. } = kind else { return found };
    for step in cost {
        Node::Step(step).for_each(|node| {
            if let Node::Step(step) = node
                && let Some(Primitive::Pay { price: PriceOf::Written(price), .. }) = primitive(step)
            {
                found.extend(price.optional_resources());
            }
        });
    }
    found
}

fn acts_on_self(step: &Step) -> bool {
    matches!(primitive(step), Some(Primitive::Raise(event)) if matches!(event.target, Some(Set::This)))
}

impl Source {
    pub(super) fn of(kind: &AbilityKind) -> Option<Self> {
        let AbilityKind::Activated { cost, body, immediate: true } = kind else { return None };
        let steps = || body.steps.iter().chain(body.modes.iter().flat_map(|mode| &mode.steps));
        if !body.targets.is_empty() || !steps().any(produces) {
            return None;
        }
        let is_price = |step: &Step| matches!(primitive(step), Some(Primitive::Pay { .. }));
        let others = cost.iter().filter(|step| !matches!(step.op, Op::Require { .. }) && !is_price(step));
        let (taps, mut reading) = (Self::taps_holder(cost), Reading { makes: vec![Vec::new()], ..Reading::default() });
        Some(Self {
            taps,
            only_taps: taps && others.count() == 1,
            has_price: has_step(cost, is_price),
            only_produces: !has_step(&body.steps, |step| primitive(step).is_some() && !is_produce(step)),
            makes: if body.modes.is_empty() && reading.read(&body.steps) { reading.makes } else { Vec::new() },
        })
    }

    /// Whether all about it is known without running it.
    pub fn is_plain(&self) -> bool {
        self.only_taps && !self.has_price && self.only_produces && !self.makes.is_empty()
    }

    pub fn requirements(cost: &[Step]) -> impl Iterator<Item = &Cond> {
        cost.iter().filter_map(|step| if let Op::Require { test, .. } = &step.op { Some(test) } else { None })
    }

    /// Whether a cost needs its holder untapped, and does something to it.
    pub fn taps_holder(cost: &[Step]) -> bool {
        let is_untapped =
            &mut |node| matches!(node, Node::Cond(Cond::Not(inner)) if matches!(**inner, Cond::Test(_, Test::Tapped)));
        cost.iter().any(acts_on_self)
            && Self::requirements(cost).any(|test| {
                matches!(test, Cond::Is(sides) if matches!(sides[0], Set::This)) && Node::Cond(test).any(is_untapped)
            })
    }
}

/// Following a source's steps without a state.
#[derive(Default)]
struct Reading<'t> {
    /// The names that stand for `you`.
    you: Vec<Slot>,
    /// The name of the word that was chosen, and what it was chosen among.
    choice: Option<(Slot, &'t [Word])>,
    makes: Vec<Vec<(Word, i32)>>,
}

impl<'t> Reading<'t> {
    fn is_you(&self, set: &Set) -> bool {
        matches!(set, Set::You) || matches!(set, Set::Var(slot) if self.you.contains(slot))
    }

    /// False if what they produce depends on the state.
    fn read(&mut self, steps: &'t [Step]) -> bool {
        steps.iter().all(|step| match (&step.op, step.bind, primitive(step)) {
            (Op::Value(Expr::Set(set)), Some(slot), _) if self.is_you(set) => {
                self.you.push(slot);
                true
            }
            (Op::Value(_), Some(slot), _) => {
                !self.you.contains(&slot) && self.choice.is_none_or(|(chosen, _)| chosen != slot)
            }
            (Op::Block(steps), ..) => self.read(steps),
            (Op::Choose(choice), slot, _) => slot.is_some_and(|slot| self.choose(choice, slot)),
            (.., Some(Primitive::Billing(Billing::Produce(step)))) => self.produce(step),
            _ => !produces(step) && !has_step(std::slice::from_ref(step), |step| matches!(step.op, Op::Choose(_))),
        })
    }

    fn choose(&mut self, choice: &'t Choice, slot: Slot) -> bool {
        let Question::Things { from: Set::Words(words), min: Num::Const(1), max: Num::Const(1), optional, .. } =
            &choice.question
        else {
            return false;
        };
        if !matches!(optional, Cond::Const(false)) || self.choice.is_some() || !self.is_you(&choice.by) {
            return false;
        }
        (self.choice, self.makes) = (Some((slot, &**words)), vec![self.makes.concat(); words.len()]);
        choice.routine.is_none() && words.len() <= usize::from(u8::MAX)
    }

    fn produce(&mut self, Produce { pool, amount, to, only, then, .. }: &Produce) -> bool {
        let (&Num::Const(amount @ 0..=1_000), true) = (amount, self.is_you(to) && only.is_none() && then.is_empty())
        else {
            return false;
        };
        for (pick, made) in self.makes.iter_mut().enumerate() {
            match (pool, self.choice) {
                (Set::Words(words), _) => made.extend(words.iter().map(|&word| (word, amount))),
                (Set::Var(slot), Some((chosen, words))) if *slot == chosen => made.push((words[pick], amount)),
                _ => return false,
            }
        }
        true
    }
}
