//! Replacements that are offered to a player, such as other ways to play a card. None applies unless it is taken.

use cardwright_lang::ir::{Ability, AbilityKind, EventId, Offer, Phase};
use cardwright_lang::procedures::TraceKind;
use smallvec::SmallVec;

use super::listeners::{applying, gather, listeners};
use super::pipeline;
use super::replacements::{is_replacement, order_of};
use crate::machine::steps::choice::{self, Ask};
use crate::machine::steps::{self, modifiers};
use crate::machine::{Flow, Halt, Machine, eval};
use crate::state::{Concerns, Context, Event, EventIndex, Instance, ObjectId, Objects, Topics, Value};
use crate::trace::Remark;

type Offers<'a> = SmallVec<[(Instance<'a>, Context<'a>); 1]>;

/// In ascending `order`.
fn open_offers<'a>(m: &mut Machine<'a>, event: EventIndex) -> Flow<Offers<'a>> {
    let mut offers = Offers::new();
    for instance in listeners(m, event, Phase::Modify, is_replacement)? {
        offers.extend(applying(m, &instance, event, Phase::Modify)?.map(|context| (instance, context)));
    }
    offers.sort_by_key(|(own, _)| order_of(own));
    Ok(offers)
}

#[inline]
pub(in crate::machine) fn may_have_offers(m: &Machine, kind: EventId, object: ObjectId) -> bool {
    m.state.may_concern_any(Concerns::event(kind, Phase::Modify))
        || m.state[object].summary.may_hear_its_own(kind, Phase::Modify)
        || m.is_plain()
}

/// The abilities that offer a player something for an object, in the order in which they are numbered.
#[inline]
pub(in crate::machine) fn offers_for<'a>(
    m: &mut Machine<'a>,
    kind: EventId,
    object: ObjectId,
    player: ObjectId,
) -> Flow<SmallVec<[&'a Ability; 2]>> {
    if !may_have_offers(m, kind, object) {
        return Ok(SmallVec::new());
    }
    let event = m.state.suppose(m.state.new_event(kind, Some(object), &Context::of(object, player, None)));
    let offers = open_offers(m, event);
    m.state.withdraw(event);
    Ok(offers?.iter().map(|(instance, _)| instance.ability).collect())
}

/// The objects for which a player is offered something.
pub(in crate::machine) fn offered(m: &mut Machine, kind: EventId, player: ObjectId) -> Flow<Objects> {
    m.read = Topics::ALL;
    let mut found = Objects::new();
    if !m.state.interest().at(kind, Phase::Modify) {
        return Ok(found);
    }
    let is_for_others = |ability: &Ability, _| {
        ability.kind.patterns().iter().any(|own| own.event == kind && (ability.delayed || !own.is_about_self()))
    };
    let may_be_any = m.is_plain() || !gather(m, Concerns::event(kind, Phase::Modify), is_for_others)?.is_empty();
    let state = &m.state;
    let zones = state.zones().iter().filter(|zone| may_be_any || zone.summary.may_hear_its_own(kind, Phase::Modify));
    let objects = zones.flat_map(|zone| &zone.pile).copied().filter(|&id| !state.is_player(id));
    let objects: Objects =
        objects.filter(|&id| may_be_any || state[id].summary.may_hear_its_own(kind, Phase::Modify)).collect();
    for id in objects {
        if !offers_for(m, kind, id, player)?.is_empty() {
            found.push(id);
        }
    }
    Ok(found)
}

/// Gives how many were taken.
pub(in crate::machine) fn offer<'a>(m: &mut Machine<'a>, step: &'a Offer, context: &Context<'a>) -> Flow<Value> {
    let scope = context.scope();
    let Some(object) = eval::first_object(m, &step.target, &scope)? else { return Ok(Value::Number(0)) };
    let number = usize::try_from(eval::number(m, &step.number, &scope)?).ok();
    let (takes_more, count) =
        (eval::holds(m, &step.more, &scope)?, offers_for(m, step.event, object, context.you)?.len());
    let is_required = number.is_some() || !takes_more;
    if is_required && number.unwrap_or(0) >= count {
        let name = m.rules.events[step.event].replace('_', " ");
        return m.reject("no-such-offer", |words| match count {
            0 => format!("{} has no {name}", words.label(object)),
            _ => format!("{} has {count} of {name}, numbered from 0", words.label(object)),
        });
    }
    if count == 0 {
        return Ok(Value::Number(0));
    }
    if m.is_checking {
        return Err(Halt::WouldChange);
    }
    let event = pipeline::propose(m, Event { source: object, ..m.state.new_event(step.event, Some(object), context) })?;
    let (mut offers, mut taken) = (open_offers(m, event)?, 0);
    while !offers.is_empty() && (taken == 0 || takes_more) {
        let may_stop = taken > 0 || !is_required;
        let Some(place) = number
            .filter(|_| taken == 0)
            .map_or_else(|| choose(m, &offers, may_stop, context), |place| Ok(Some(place)))?
        else {
            break;
        };
        // Only later ones are offered next, so that each set of them is reached in one way.
        let Some((instance, mut own)) = offers.drain(..=place.min(offers.len() - 1)).next_back() else { break };
        let AbilityKind::Replacement { steps, .. } = &instance.ability.kind else { break };
        own.x = context.x;
        let remark = || Remark::new(TraceKind::Choice, "{target} uses this of {source}: {ability}").target(context.you);
        own.parent = m.record(&own, remark)?;
        modifiers::use_up(m, instance.id(), &own)?;
        steps::perform(m, steps, &mut own)?;
        taken += 1;
    }
    Ok(Value::Number(taken))
}

fn choose<'a>(m: &mut Machine<'a>, offers: &Offers<'a>, may_stop: bool, context: &Context<'a>) -> Flow<Option<usize>> {
    let texts =
        may_stop.then_some("None of these").into_iter().chain(offers.iter().map(|(own, _)| own.ability.text.as_str()));
    let options: Vec<(usize, &str)> = texts.enumerate().collect();
    let chosen =
        if options.len() > 1 { choice::option(m, &options, Ask::to_choose("which to use", context))? } else { 0 };
    Ok(chosen.checked_sub(usize::from(may_stop)))
}
