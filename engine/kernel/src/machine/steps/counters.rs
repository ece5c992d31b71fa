//! Adding and removing counters.

use cardwright_lang::ir::{Num, Set};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;
use cardwright_lang::word::Word;

use super::modifiers;
use crate::machine::events::{entering, pipeline, questions};
use crate::machine::{Flow, Halt, Limit, Machine, eval};
use crate::state::{Change, Context, Detail, Event, EventList, Modifier, ObjectId, Origin, Property, Topics, Value};
use crate::trace::{Remark, Write};

/// Adding counters is an event. So is removing them, where any ability listens.
#[inline(never)]
pub(super) fn counters<'a>(
    m: &mut Machine<'a>,
    on: &'a Set,
    name: &'a Set,
    amount: &'a Num,
    must: bool,
    context: &Context<'a>,
) -> Flow<Value> {
    let scope = context.scope();
    let objects = eval::present_objects(m, on, &scope)?;
    let (names, amount) = (eval::things(m, name, &scope)?, eval::number(m, amount, &scope)?);
    let placings = objects.iter().flat_map(|&id| names.iter().filter_map(move |name| Some((id, name.word()?))));
    let event_of = |m: &Machine<'a>, kind, (id, name), amount| Event {
        amount: Some(amount),
        detail: Detail::Counter(name),
        ..m.state.new_event(kind, Some(id), context)
    };
    if must {
        let mut is_allowed = false;
        for placing in placings.clone() {
            is_allowed = is_allowed || !questions::is_forbidden(m, event_of(m, built_in::COUNTERS, placing, amount))?;
        }
        if !is_allowed {
            return m.reject("cost", |_| "Nothing can get those counters".to_owned());
        }
    }
    let mut events = EventList::new();
    for (id, name) in placings {
        if amount > 0 && entering::owes_counters(m, id, name, amount) {
            continue;
        }
        let is_heard = amount < 0 && m.state.interest().in_event(built_in::COUNTERS_REMOVED);
        let removed = if is_heard { amount.saturating_neg().min(m.state[id].count_counters(Some(name))) } else { 0 };
        if amount > 0 || removed > 0 {
            let (kind, amount) =
                if amount > 0 { (built_in::COUNTERS, amount) } else { (built_in::COUNTERS_REMOVED, removed) };
            events.push(pipeline::propose(m, event_of(m, kind, (id, name), amount))?);
        } else {
            add(m, id, name, amount, context)?;
        }
    }
    pipeline::process(m, &events, None)?;
    Ok(Value::objects(&objects))
}

pub(in crate::machine) fn add<'a>(
    m: &mut Machine<'a>,
    id: ObjectId,
    name: Word,
    amount: i32,
    context: &Context<'a>,
) -> Flow {
    m.read |= Topics::COUNTERS;
    m.spend(1 + 2 * m.state[id].counters.len())?;
    let before = m.state[id].count_counters(Some(name));
    let after = before.checked_add(amount).ok_or(Halt::Limit(Limit::Arithmetic))?.max(0);
    if after == before || m.state[id].is_gone() {
        return Ok(());
    }
    let mut counters = m.state[id].counters.clone();
    match counters.iter().position(|(counter, _)| *counter == name) {
        Some(index) if after == 0 => drop(counters.remove(index)),
        Some(index) => counters[index].1 = after,
        None => counters.push((name, after)),
    }
    m.state.write(id, Property::Counters(counters));
    if after > before || after == 0 {
        follow(m, id, name)?;
    }
    let text = || match after {
        0 => "{target} now has no {value} counters",
        1 => "{target} now has 1 {value} counter",
        _ => "{target} now has {amount} {value} counters",
    };
    let remark = || Remark::new(TraceKind::Change, text()).target(id);
    m.record(context, || remark().amount(after).value(Value::one(name)).write(Write::counter(name, before, after)))
        .map(drop)
}

/// Gives or takes away what the game's rules grant with counters of this name. It is as new as the newest of them.
pub(crate) fn follow(m: &mut Machine, id: ObjectId, name: Word) -> Flow {
    let Some((_, change)) = m.procedures.counter_changes.iter().find(|(own, _)| *own == name) else { return Ok(()) };
    if let Some(held) = m.state[id].modifiers.iter().find(|borne| std::ptr::eq(borne.modifier.change, change)) {
        m.state.apply(Change::Detach(id, held.modifier.id));
    }
    if m.state[id].count_counters(Some(name)) == 0 {
        return Ok(());
    }
    let context = Context::of(id, m.state[id].controller, None);
    let values = modifiers::values_of(m, change, !0, &context.scope())?;
    let made = modifiers::make(m, id, change, values, None, &context.scope())?;
    modifiers::add(m, Modifier { origin: Origin::Aura { is_traced: false }, ..made }, 0, &context)
}
