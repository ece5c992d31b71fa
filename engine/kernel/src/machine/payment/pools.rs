//! What players have in their pools: adding to it, listing it, and spending it.

use std::sync::Arc;

use cardwright_lang::ir::{Produce, Types};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::Rules;

use super::need::{Amounts, Demand, Group, Means, Use, no_amounts};
use super::solver::Draw;
use super::{Payer, heeded};
use crate::machine::events::{pipeline, questions};
use crate::machine::{Flow, Halt, Limit, Machine, eval, steps};
use crate::state::{Change, Context, Earmark, Event, ObjectId, Objects, Property, Thing, Value};
use crate::trace::{Remark, Write};

#[inline]
pub(super) fn held(m: &Machine, player: ObjectId, pool: usize) -> i32 {
    m.state[player].note(m.rules.pools[pool]).number().max(0)
}

pub(super) fn produce<'a>(m: &mut Machine<'a>, step: &'a Produce, context: &Context<'a>) -> Flow {
    let (rules, scope) = (m.rules, context.scope());
    let amount = eval::number(m, &step.amount, &scope)?;
    if amount == 0 || (amount < 0 && !step.as_made) {
        return Ok(());
    }
    let (words, players) = (eval::things(m, &step.pool, &scope)?, eval::objects(m, &step.to, &scope)?);
    let model = model_earmark(m, step, context);
    m.till.is_made_marked = model.is_some();
    for (pool, &word) in rules.pool_words.iter().enumerate().filter(|&(_, &word)| words.contains(&word.into())) {
        for player in players.iter().map(|&id| m.state[id].controller).collect::<Objects>() {
            let amount = amount.max(-held(m, player, pool));
            if model.is_some() || !m.state.earmarks().is_empty() {
                let mut earmarks = standing(m)?;
                match &model {
                    Some(model) if amount > 0 => earmarks.push(Earmark { player, pool, amount, ..model.clone() }),
                    Some(_) => take_back(&mut earmarks, player, pool, -amount),
                    None => {}
                }
                m.state.apply(Change::Earmarks(earmarks));
            }
            let note = rules.pools[pool];
            let now = m.state[player].note(note).number().checked_add(amount).ok_or(Halt::Limit(Limit::Arithmetic))?;
            m.state.write(player, Property::Note(note, Value::Number(now)));
            let remark = || Remark::new(TraceKind::Change, "{target} now has {value} {word}").target(player);
            m.record(context, || {
                remark().word(&rules.notes[note].text).value(Value::Number(now)).write(Write::resource(
                    note,
                    now - amount,
                    now,
                ))
            })?;
        }
        if !m.till.made.contains(&Thing::from(word)) {
            m.till.made.push(word.into());
        }
    }
    Ok(())
}

/// The maker and terms of what a step adds, if it is not like the rest of a pool.
#[inline]
fn model_earmark<'a>(m: &Machine<'a>, step: &'a Produce, context: &Context<'a>) -> Option<Earmark<'a>> {
    if step.as_made {
        return m.state.earmarks().last().filter(|_| m.till.is_made_marked).cloned();
    }
    let types = m.state[context.this].summary.types;
    let maker = heeded(m, m.rules.payments.spent).map(|_| context.this);
    let terms = (step.only.is_some() || !step.then.is_empty()).then(|| (step, Arc::new(context.clone())));
    let is_marked = terms.is_some() || maker.is_some() || m.rules.makers.iter().any(|own| own & types != 0);
    is_marked.then_some(Earmark { player: context.you, pool: 0, amount: 0, maker, types, terms })
}

/// From the newest first.
fn take_back(earmarks: &mut Vec<Earmark>, player: ObjectId, pool: usize, mut amount: i32) {
    for earmark in earmarks.iter_mut().rev().filter(|own| (own.player, own.pool) == (player, pool)) {
        let taken = earmark.amount.min(amount);
        (earmark.amount, amount) = (earmark.amount - taken, amount - taken);
    }
    earmarks.retain(|earmark| earmark.amount > 0);
}

/// The earmarks that are still backed by something, as any step may empty a pool.
pub(super) fn standing<'a>(m: &mut Machine<'a>) -> Flow<Vec<Earmark<'a>>> {
    let mut kept: Vec<Earmark> = Vec::new();
    m.spend(m.state.earmarks().len().pow(2) / 16)?;
    for earmark in m.state.earmarks() {
        let is_beside = |other: &&Earmark| (other.player, other.pool) == (earmark.player, earmark.pool);
        let taken: i32 = kept.iter().filter(is_beside).map(|other| other.amount).sum();
        let amount = earmark.amount.min(held(m, earmark.player, earmark.pool) - taken);
        kept.extend((amount > 0).then(|| Earmark { amount, ..earmark.clone() }));
    }
    Ok(kept)
}

/// Whether it may be spent on this payment, if that is not so of every payment.
pub(super) fn restriction<'a>(m: &mut Machine<'a>, earmark: &Earmark<'a>, payer: Payer) -> Flow<Option<bool>> {
    if is_barred(m, earmark.maker, payer)? {
        return Ok(Some(false));
    }
    let Some((Produce { only: Some(only), .. }, context)) = &earmark.terms else { return Ok(None) };
    eval::contains(m, only, payer.subject.unwrap_or(payer.player).into(), &context.scope()).map(Some)
}

/// The event of spending what something made, if any ability listens to it. With no known maker, the payer stands in.
fn spending<'a>(m: &Machine<'a>, maker: Option<ObjectId>, payer: Payer) -> Option<Event<'a>> {
    let context = || Context::of(maker.unwrap_or(payer.player), payer.player, None);
    heeded(m, m.rules.payments.spent).map(|kind| m.state.new_event(kind, payer.subject, &context()))
}

fn is_barred(m: &mut Machine, maker: Option<ObjectId>, payer: Payer) -> Flow<bool> {
    spending(m, maker, payer).map_or(Ok(false), |event| questions::is_forbidden(m, event))
}

/// Adds the uses in which a part of what one gives pays for symbols that ask what made it.
pub(super) fn add_by_maker(rules: &Rules, uses: &mut impl Extend<Use>, used: &Use, types: Types, payer: Payer) {
    let mut variants = vec![used.gives.clone()];
    for (maker, _) in rules.makers.iter().enumerate().filter(|&(_, maker)| maker & types != 0) {
        let (place, mut next) = (rules.pools.len() + maker, 0);
        while let Some(gives) = variants.get(next).cloned() {
            for pool in (0..rules.pools.len()).filter(|&pool| gives[pool] > 0 && gives[place] < payer.by_makers) {
                let mut moved = gives.clone();
                (moved[pool], moved[place]) = (moved[pool] - 1, moved[place] + 1);
                if !variants.contains(&moved) {
                    variants.push(moved);
                }
            }
            next += 1;
        }
    }
    uses.extend(variants.into_iter().skip(1).map(|gives| Use { gives, ..used.clone() }));
}

/// What the payer has in their pools and may spend on this.
pub(super) fn list<'a>(m: &mut Machine<'a>, payer: Payer) -> Flow<Vec<Group>> {
    let (rules, mut groups) = (m.rules, Vec::new());
    let group = |pool, earmark, count, effort| {
        let mut gives = no_amounts(rules);
        gives[pool] = 1;
        Group { members: Objects::new(), count, uses: [Use::new(Means::Pool(pool, earmark), gives)].into(), effort }
    };
    let mut plain: Amounts = (0..rules.pools.len()).map(|pool| held(m, payer.player, pool)).collect();
    if !m.state.earmarks().is_empty() {
        for (place, earmark) in standing(m)?.iter().enumerate().filter(|(_, earmark)| earmark.player == payer.player) {
            plain[earmark.pool] -= earmark.amount;
            let restriction = restriction(m, earmark, payer)?;
            if restriction != Some(false) {
                // What is good for less goes first, and what is good for more last.
                let effort = if restriction.is_some() { -1 } else { 1 };
                let mut group = group(earmark.pool, Some(place), earmark.amount, effort);
                group.uses[0].is_restricted = restriction.is_some();
                let used = group.uses[0].clone();
                add_by_maker(rules, &mut group.uses, &used, earmark.types, payer);
                groups.push(group);
            }
        }
    }
    if is_barred(m, None, payer)? {
        return Ok(groups);
    }
    let filled = plain.iter().enumerate().filter(|&(_, &count)| count > 0);
    groups.extend(filled.map(|(pool, &count)| group(pool, None, count, 0)));
    Ok(groups)
}

/// Takes draws out of the pools, and gives how much came from each.
pub(super) fn spend<'a>(
    m: &mut Machine<'a>,
    payer: Payer,
    groups: &[Group],
    draws: &[Draw],
    context: &Context<'a>,
) -> Flow<Amounts> {
    let (rules, player, mut spent) = (m.rules, payer.player, no_amounts(m.rules));
    let (mut earmarks, mut riders, mut makers) = (standing(m)?, Vec::new(), Vec::new());
    for draw in draws {
        let Means::Pool(pool, earmark) = draw.of(groups).means else { continue };
        spent[pool] += draw.times;
        if let Some(earmark) = earmark.map(|place| &mut earmarks[place]) {
            earmark.amount -= draw.times;
            makers.extend(earmark.maker.zip(Some(draw.times)));
            riders.extend(earmark.terms.clone().filter(|(step, _)| !step.then.is_empty()).zip(Some(draw.times)));
        }
    }
    if !m.state.earmarks().is_empty() {
        earmarks.retain(|earmark| earmark.amount > 0);
        m.state.apply(Change::Earmarks(earmarks));
    }
    for (&note, &paid) in rules.pools.iter().zip(&spent).filter(|&(_, &paid)| paid > 0) {
        let had = m.state[player].note(note).number();
        m.state.write(player, Property::Note(note, Value::Number(had - paid)));
        m.record(context, || {
            pays(player, paid, &rules.notes[note].text).write(Write::resource(note, had, had - paid))
        })?;
    }
    for (maker, amount) in makers {
        if let Some(event) = spending(m, Some(maker), payer) {
            pipeline::notify(m, Event { amount: Some(amount), entry: context.parent, ..event })?;
        }
    }
    for (((step, made_in), times), subject) in riders.into_iter().filter_map(|rider| Some((rider, payer.subject?))) {
        let mut own = Context { parent: context.parent, ..Context::clone(&made_in) };
        own.frame.put(step.slot, Value::one(subject));
        (0..times).try_for_each(|_| steps::perform(m, &step.then, &mut own))?;
    }
    Ok(spent)
}

pub(super) fn has_others(m: &Machine, player: ObjectId, demand: &Demand) -> bool {
    demand.others.iter().all(|&(note, amount)| m.state[player].note(note).number() >= amount)
}

/// Pays the part of a demand that no pool does.
pub(super) fn spend_others<'a>(m: &mut Machine<'a>, player: ObjectId, demand: &Demand, context: &Context<'a>) -> Flow {
    let rules = m.rules;
    for &(note, amount) in &demand.others {
        let remark = || pays(player, amount, &rules.notes[note].text);
        match rules.paid_through.iter().find(|&&(resource, _)| resource == note) {
            Some(&(_, kind)) => {
                let parent = m.record(context, remark)?;
                let event = m.state.new_event(kind, Some(player), context);
                let event = pipeline::propose(m, Event { player, amount: Some(amount), entry: parent, ..event })?;
                pipeline::process(m, &[event], None)?;
            }
            None => {
                let had = m.state[player].note(note).number();
                m.state.write(player, Property::Note(note, Value::Number(had - amount)));
                m.record(context, || remark().write(Write::resource(note, had, had - amount)))?;
            }
        }
    }
    Ok(())
}

fn pays(player: ObjectId, amount: i32, resource: &str) -> Remark<'_> {
    Remark::new(TraceKind::Pay, "{target} pays {amount} {word}").target(player).amount(amount).word(resource)
}
