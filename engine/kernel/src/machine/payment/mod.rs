//! Costs: putting a total together, and paying it from pools, from sources and with substitutes.
//!
//! | module | its job |
//! | --- | --- |
//! | [`bill`] | the total cost, with its increases, reductions and floor |
//! | [`pools`], [`sources`] | what there is to pay with, as the groups of [`need`] |
//! | [`supply`] | ruling a price out quickly |
//! | [`solver`], [`plan`] | the ways to pay, and the best of them |
//! | [`settle`], [`routine`] | carrying one out, and letting the player choose |

mod bill;
mod course;
mod need;
mod plan;
mod pools;
mod routine;
mod settle;
mod solver;
mod sources;
mod supply;

use cardwright_lang::ir::{Billing, Due, EventId, Num, PriceOf, Set};

pub(crate) use bill::Bill;
pub(super) use bill::{Dues, charge};
use course::Inner;
use plan::{Planner, Reach};
use settle::{Rest, Settlement};
use supply::Supply;

use super::events::{offers, pipeline};
use super::play::Missing;
use super::{Flow, Halt, Machine, eval};
use crate::state::{Context, Event, ObjectId, Things, Topics, Value};

/// What paying keeps between steps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Till {
    /// While a source is being used for a payment.
    pub(super) inner: Option<Box<Inner>>,
    /// The pools that have been added to since an ability last began.
    pub(super) made: Things,
    /// What was last added has an earmark, which is then the newest.
    is_made_marked: bool,
    /// Whose it is and at how many writes, for the preconditions of one list of actions.
    supply: Option<(ObjectId, u64, Supply)>,
}

impl Till {
    pub fn forget_supply(&mut self) {
        self.supply = None;
    }
}

/// Who pays, and for what.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Payer {
    pub player: ObjectId,
    /// The spell, or the holder of the ability. Other costs have none.
    pub subject: Option<ObjectId>,
    pub is_for_spell: bool,
    /// What the rest of the cost taps.
    pub taps: Option<ObjectId>,
    /// How many of the bill's symbols ask what made their payment.
    pub by_makers: i32,
}

#[inline(never)]
pub(super) fn step<'a>(m: &mut Machine<'a>, step: &'a Billing, context: &mut Context<'a>) -> Flow<Value> {
    m.read = Topics::ALL;
    match step {
        Billing::Offer(offer) => return offers::offer(m, offer, context),
        Billing::Reprice(change) => bill::reprice(m, change, context)?,
        Billing::Substitute(step) => m.arguments.owed.terms().substitutes.push((step, context.clone())),
        Billing::Owe(cost) => {
            let dues = charge(m, cost, context)?;
            if !dues.is_empty() {
                m.spend(4 + context.frame.weight())?;
                m.arguments.owed.terms().dues.push((dues, context.clone()));
            }
        }
        Billing::Produce(_) if m.is_checking => return Err(Halt::WouldChange),
        Billing::Produce(step) => pools::produce(m, step, context)?,
    }
    Ok(Value::None)
}

#[inline(never)]
pub(super) fn pay<'a>(
    m: &mut Machine<'a>,
    by: &'a Set,
    price: &'a PriceOf,
    extra: &'a Num,
    due: Due,
    context: &Context<'a>,
) -> Flow {
    m.read = Topics::ALL;
    let scope = context.scope();
    let price = match price {
        PriceOf::Written(price) => Some(price),
        PriceOf::Card(card) => {
            eval::first(m, card, &scope)?.and_then(|card| eval::card_of(m, card)?.face.price.as_ref())
        }
    };
    let Some((price, player)) = price.zip(eval::player(m, by, &scope)?) else {
        return m.reject("cost", |words| format!("{} has no cost that can be paid", words.label(context.this)));
    };
    if m.state.has_left(player) {
        return m.reject("cost", |words| format!("{} has left the game", words.label(player)));
    }
    if price.x > 0 && due != Due::Never {
        m.arguments_read.x = true;
        if m.arguments.missing == Missing::Halts {
            return Err(Halt::NeedsArguments);
        }
    }
    let (extra, payer) = (eval::number(m, extra, &scope)?, Payer { player, ..Payer::default() });
    if due == Due::Never {
        let mut bill = m.arguments.owed.clone();
        bill.add(price, extra)?;
        return check(m, &bill, payer, context);
    }
    m.arguments.owed.add(price, extra)?;
    if due == Due::Later || m.arguments.owed.is_open { Ok(()) } else { settle(m, payer, context, None) }
}

/// Rejects a bill that plainly cannot be paid. For a player with no sources, that is any that cannot.
fn check<'a>(m: &mut Machine<'a>, bill: &Bill<'a>, payer: Payer, context: &Context<'a>) -> Flow {
    if heeded(m, m.rules.payments.due).is_some() {
        return Ok(());
    }
    let key = (payer.player, m.state.writes());
    if !m.is_checking || m.till.supply.as_ref().is_none_or(|(player, writes, _)| (*player, *writes) != key) {
        m.till.supply = Some((key.0, key.1, Supply::of(m, payer.player)));
    }
    let Some((.., supply)) = &m.till.supply else { return Ok(()) };
    let (mut may_pay, has_sources) = (supply.may_cover(m, bill, context.x), supply.has_sources);
    if !m.is_checking {
        m.till.forget_supply();
        if may_pay && !has_sources && bill.terms.is_none() && m.state.earmarks().is_empty() {
            let (groups, demands) = (pools::list(m, payer)?, bill.demands(m.rules, context.x)?);
            may_pay = !Planner::new(m, payer.player, &groups).plans(m, &demands, Reach::Everything, 1)?.is_empty();
        }
    }
    if may_pay { Ok(()) } else { settle::refuse(m, payer, context) }
}

/// One of the game's events of paying, if any ability listens to it.
#[inline]
fn heeded(m: &Machine, kind: Option<EventId>) -> Option<EventId> {
    kind.filter(|&kind| m.state.interest().in_event(kind))
}

/// Pays all that is owed, and then the rest of the cost.
pub(super) fn settle<'a>(m: &mut Machine<'a>, payer: Payer, context: &Context<'a>, rest: Rest<'_, 'a>) -> Flow {
    if let Some(kind) = heeded(m, m.rules.payments.due).filter(|_| !m.is_checking) {
        m.arguments.owed.is_open = true;
        pipeline::notify(m, Event { player: payer.player, ..m.state.new_event(kind, payer.subject, context) })?;
    }
    let bill = std::mem::take(&mut m.arguments.owed);
    if m.is_checking {
        return check(m, &bill, payer, context).and(Err(Halt::WouldChange));
    }
    if bill.is_empty() {
        return rest.map_or(Ok(()), |rest| rest(m));
    }
    let (payer, mut demands) =
        (Payer { by_makers: bill.by_makers() as i32, ..payer }, bill.demands(m.rules, context.x)?);
    m.spend(demands.len() * bill.symbols.len())?;
    if let Some(resource) = bill.terms.as_ref().and_then(|terms| terms.insisted) {
        let amount = routine::ask_how_much(m, payer.player, resource, &demands, context)?;
        demands.retain(|demand| demand.others.contains(&(resource, amount)));
    }
    let Some(inner) = &mut m.till.inner else {
        // No action is under way for a source that is used in a payment.
        let doing = m.doing.take();
        let outcome = Settlement { payer, bill: &bill, demands: &demands, context, rest, clashes: 0, doing }
            .run(m, &mut Vec::new());
        m.doing = doing;
        return outcome;
    };
    // A source's own price is part of the plan under way.
    match inner.keep.clone() {
        Some(keep) => drop(settle::pay_from_pools(m, payer, &demands, &keep, context)?),
        None => {
            let mut needs: Vec<_> =
                demands.iter().filter(|own| own.others.is_empty()).map(|own| own.need.clone()).collect();
            needs.extend(needs.is_empty().then(|| demands[0].need.clone()));
            inner.prices = Some(needs);
        }
    }
    bill.pay_dues(m, payer, |m| rest.map_or(Ok(()), |rest| rest(m)))
}
