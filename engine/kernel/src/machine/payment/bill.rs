//! A total cost, as it is put together.

use cardwright_lang::ir::{Billing, Node, NoteId, Num, Op, Price, Primitive, Reprice, Set, Step, Substitute, Way};
use cardwright_lang::rules::Rules;
use smallvec::SmallVec;

use super::Payer;
use super::need::{Demand, Need, place_of};
use crate::machine::{Flow, Halt, Limit, Machine, eval, steps};
use crate::state::Context;

const MAX_SYMBOLS: usize = 256;
/// Of the different ways to read a bill's symbols.
const MAX_DEMANDS: usize = 2_048;

/// What the next payment has to cover.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bill<'a> {
    pub generic: i32,
    pub x: i32,
    pub symbols: SmallVec<[&'a [Way]; 2]>,
    /// A spell or ability is being priced, so nothing is paid yet.
    pub is_open: bool,
    pub(super) terms: Option<Box<Terms<'a>>>,
}

/// The parts that most bills lack.
#[derive(Clone, Debug, Default)]
pub(super) struct Terms<'a> {
    /// Symbols to take off, each with whether it never comes off the generic part.
    less: Vec<(&'a [Way], bool)>,
    /// Generic amounts to take off, each with the total that it must leave.
    less_leaving: Vec<(i32, i32)>,
    at_least: i32,
    any_pool: bool,
    is_waived: bool,
    swaps: Vec<&'a Reprice>,
    /// A resource that is no pool, and must pay for a part.
    pub insisted: Option<NoteId>,
    pub substitutes: Vec<(&'a Substitute, Context<'a>)>,
    pub dues: Vec<(Dues<'a>, Context<'a>)>,
}

/// The steps of a cost that are left once its price is on the bill.
#[derive(Clone, Copy, Debug)]
pub(in crate::machine) struct Dues<'a> {
    steps: &'a [Step],
    /// A bit for each step that was its price.
    billed: u64,
}

impl<'a> Bill<'a> {
    pub(super) fn add(&mut self, price: &'a Price, extra: i32) -> Flow {
        self.generic = self.generic.saturating_add(price.generic).saturating_add(extra);
        self.x = self.x.saturating_add(price.x);
        price.symbols.iter().for_each(|ways| self.symbols.push(ways));
        if self.symbols.len() > MAX_SYMBOLS { Err(Halt::Limit(Limit::Symbols)) } else { Ok(()) }
    }

    pub(super) fn terms(&mut self) -> &mut Terms<'a> {
        self.terms.get_or_insert_default()
    }

    pub fn insist_on(&mut self, resource: NoteId) {
        self.terms().insisted = Some(resource);
    }

    pub fn is_empty(&self) -> bool {
        self.generic <= 0 && self.x == 0 && self.symbols.is_empty() && self.terms.is_none()
    }

    /// Whether only the price of the spell's or ability's own cost is to be paid.
    pub fn is_waived(&self) -> bool {
        self.terms.as_ref().is_some_and(|terms| terms.is_waived)
    }

    /// Whether a part that is no price, such as discarding X cards, depends on X.
    pub fn dues_have_x(&self) -> bool {
        let mut steps = self.terms.iter().flat_map(|terms| &terms.dues).flat_map(|(dues, _)| dues.steps);
        steps.any(|step| Node::Step(step).reads_x())
    }

    /// Runs the steps that are owed, and the `rest` of the cost. An ability's own cost comes first, so that what is owed
    /// can say that the ability has been paid for.
    #[inline]
    pub(super) fn pay_dues(
        &self,
        m: &mut Machine<'a>,
        payer: Payer,
        rest: impl FnOnce(&mut Machine<'a>) -> Flow,
    ) -> Flow {
        let mut owed = self.terms.iter().flat_map(|terms| &terms.dues);
        let mut pay = |m: &mut Machine<'a>| owed.try_for_each(|(dues, context)| dues.pay(m, &mut context.clone()));
        if payer.is_for_spell { pay(m).and_then(|()| rest(m)) } else { rest(m).and_then(|()| pay(m)) }
    }

    /// The most of its symbols that may ask what made their payment.
    pub(super) fn by_makers(&self) -> usize {
        let asks = |ways: &[Way]| ways.iter().any(|way| matches!(way, Way::MadeBy(_)));
        let mut swapped = self.terms.iter().flat_map(|terms| &terms.swaps).flat_map(|change| &change.swap_for.symbols);
        let all_may = swapped.any(|ways| asks(ways));
        self.symbols.iter().filter(|ways| all_may || asks(ways)).count()
    }

    pub(super) fn generic_with(&self, x: i32) -> i32 {
        self.generic.saturating_add(self.x.saturating_mul(x))
    }

    /// Each way to read its symbols, in the order written, after all reductions and then the floor.
    pub(super) fn demands(&self, rules: &Rules, x: i32) -> Flow<SmallVec<[Demand; 1]>> {
        let need = Need { generic: self.generic_with(x), ..Need::nothing(rules) };
        let mut demands = SmallVec::from_buf([Demand { need, others: Vec::new() }]);
        for ways in &self.symbols {
            vary(&mut demands, ways, |demand, way| demand.add(rules, way))?;
        }
        if let Some(terms) = &self.terms {
            terms.apply(rules, &mut demands)?;
        }
        demands.iter_mut().for_each(|demand| demand.need.generic = demand.need.generic.max(0));
        Ok(demands)
    }
}

/// Each demand becomes one for each way.
fn vary(demands: &mut SmallVec<[Demand; 1]>, ways: &[Way], change: impl Fn(&mut Demand, Way)) -> Flow {
    if let [way] = ways {
        demands.iter_mut().for_each(|demand| change(demand, *way));
        return Ok(());
    }
    for demand in std::mem::take(demands) {
        for &way in ways {
            let mut varied = demand.clone();
            change(&mut varied, way);
            if !demands.contains(&varied) {
                demands.push(varied);
            }
        }
        if demands.len() > MAX_DEMANDS {
            return Err(Halt::Limit(Limit::Symbols));
        }
    }
    Ok(())
}

impl Terms<'_> {
    fn apply(&self, rules: &Rules, demands: &mut SmallVec<[Demand; 1]>) -> Flow {
        for Demand { need, .. } in demands.iter_mut() {
            for &(amount, leaving) in &self.less_leaving {
                need.generic -= i64::from(amount).min(need.total() - i64::from(leaving)).max(0) as i32;
            }
        }
        for &(ways, is_strict) in &self.less {
            vary(demands, ways, |Demand { need, .. }, way| match (place_of(rules, way), way) {
                (Some((place, amount)), _) if need.exact[place] >= amount => need.exact[place] -= amount,
                (_, Way::Generic(amount)) => need.generic = need.generic.saturating_sub(amount),
                _ => need.generic = need.generic.saturating_sub(i32::from(!is_strict)),
            })?;
        }
        for Demand { need, .. } in demands.iter_mut() {
            need.generic = need.generic.max(0);
            need.generic += (i64::from(self.at_least) - need.total()).max(0) as i32;
            if self.any_pool {
                let exact = need.exact[..rules.pools.len()].iter_mut().map(std::mem::take);
                need.generic = exact.fold(need.generic, i32::saturating_add);
            }
        }
        self.swaps.iter().try_for_each(|change| swap(rules, change, demands))
    }
}

/// Each symbol that can be swapped varies the demands in turn.
fn swap(rules: &Rules, change: &Reprice, demands: &mut SmallVec<[Demand; 1]>) -> Flow {
    for &own in change.swap.symbols.iter().flatten() {
        let Some((place, amount)) = place_of(rules, own) else { continue };
        let ways: SmallVec<[Way; 4]> = match change.swap_for.symbols.first() {
            Some(others) => (!change.strict).then_some(own).into_iter().chain(others.iter().copied()).collect(),
            None => [Way::Generic(amount)].into_iter().collect(),
        };
        for _ in 0..demands.iter().map(|demand| demand.need.exact[place]).max().unwrap_or(0) {
            vary(demands, &ways, |demand, way| {
                if demand.need.exact[place] >= amount {
                    demand.need.exact[place] -= amount;
                    demand.add(rules, way);
                }
            })?;
        }
    }
    Ok(())
}

impl Demand {
    fn add(&mut self, rules: &Rules, way: Way) {
        match (place_of(rules, way), way) {
            (Some((place, amount)), _) => self.need.exact[place] += amount,
            (None, Way::Generic(amount)) => self.need.generic = self.need.generic.saturating_add(amount),
            (None, Way::Resource { note, amount }) => self.add_other(note, amount),
            (None, Way::MadeBy(_)) => {}
        }
    }

    fn add_other(&mut self, note: NoteId, amount: i32) {
        match self.others.binary_search_by_key(&note, |&(known, _)| known) {
            Ok(place) => self.others[place].1 += amount,
            Err(place) => self.others.insert(place, (note, amount)),
        }
    }
}

pub(super) fn reprice<'a>(m: &mut Machine<'a>, change: &'a Reprice, context: &Context<'a>) -> Flow {
    let scope = context.scope();
    let (times, leaving) = (eval::number(m, &change.times, &scope)?.max(0), eval::number(m, &change.leaving, &scope)?);
    let at_least = eval::number(m, &change.at_least, &scope)?;
    let (bill, generic) = (&mut m.arguments.owed, change.less.generic.saturating_mul(times));
    if leaving > 0 {
        bill.terms().less_leaving.push((generic, leaving));
    } else {
        bill.generic = bill.generic.saturating_sub(generic);
    }
    let terms = bill.terms();
    (terms.at_least, terms.any_pool) = (terms.at_least.max(at_least), terms.any_pool || change.any_pool);
    terms.is_waived |= change.waive;
    terms.swaps.extend((!change.swap.symbols.is_empty()).then_some(change));
    for ways in &change.less.symbols {
        terms.less.extend(std::iter::repeat_n((ways.as_slice(), change.strict), (times as usize).min(MAX_SYMBOLS)));
    }
    if terms.less.len() > 4 * MAX_SYMBOLS { Err(Halt::Limit(Limit::Symbols)) } else { Ok(()) }
}

/// Whether a step does nothing but work out a price for its controller.
fn is_price(step: &Step) -> bool {
    let are_prices = |steps: &[Step]| steps.iter().all(|step| is_price(step) || matches!(step.op, Op::Value(_)));
    match &step.op {
        Op::Primitive(primitive) => match &**primitive {
            Primitive::Pay { by, .. } => matches!(by, Set::You | Set::Var(_)),
            Primitive::Billing(billing) => matches!(billing, Billing::Reprice(_) | Billing::Substitute(_)),
            _ => false,
        },
        Op::If { then, otherwise, .. } => then.iter().any(is_price) && are_prices(then) && are_prices(otherwise),
        Op::Block(steps) | Op::Repeat { steps, .. } => steps.iter().any(is_price) && are_prices(steps),
        _ => false,
    }
}

fn uses_names(step: &Step) -> bool {
    Node::Step(step).any(&mut |node| matches!(node, Node::Set(Set::Var(_)) | Node::Num(Num::Var(_))))
}

/// Puts the price of a cost on the bill. A price that may depend on what an earlier step gives stays in its place.
pub(in crate::machine) fn charge<'a>(
    m: &mut Machine<'a>,
    cost: &'a [Step],
    context: &mut Context<'a>,
) -> Flow<Dues<'a>> {
    let mut dues = Dues { steps: cost, billed: 0 };
    let Some(last) = cost.iter().take(u64::BITS as usize).rposition(is_price) else { return Ok(dues) };
    let was_open = std::mem::replace(&mut m.arguments.owed.is_open, true);
    let mut are_names_known = true;
    for (index, step) in cost[..=last].iter().enumerate() {
        let is_billed = is_price(step) && (are_names_known || !uses_names(step));
        if is_billed || (are_names_known && matches!(step.op, Op::Value(_))) {
            steps::perform(m, std::slice::from_ref(step), context)?;
            dues.billed |= u64::from(is_billed) << index;
        } else {
            are_names_known &= step.bind.is_none();
        }
    }
    m.arguments.owed.is_open = was_open;
    Ok(dues)
}

impl<'a> Dues<'a> {
    fn is_billed(self, index: usize) -> bool {
        index < u64::BITS as usize && self.billed & 1 << index != 0
    }

    pub fn is_empty(self) -> bool {
        self.steps.iter().enumerate().all(|(index, step)| self.is_billed(index) || matches!(step.op, Op::Value(_)))
    }

    pub fn pay(self, m: &mut Machine<'a>, context: &mut Context<'a>) -> Flow {
        let mut start = 0;
        for end in (0..self.steps.len()).filter(|&index| self.is_billed(index)).chain([self.steps.len()]) {
            steps::perform(m, &self.steps[start..end], context)?;
            start = end + 1;
        }
        Ok(())
    }
}
