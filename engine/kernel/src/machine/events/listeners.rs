//! Finding the abilities that listen, in the order in which they do.

use cardwright_lang::ir::{Ability, AbilityKind, EventId, NOWHERE, Pattern, Phase, Zones};
use smallvec::SmallVec;

use crate::machine::policy::departures;
use crate::machine::{Flow, Machine, eval};
use crate::state::{Concerns, Context, Event, EventIndex, Hearers, Instance, ObjectId, Objects, Stage, State, Topics};

pub(in crate::machine) type Instances<'a> = SmallVec<[Instance<'a>; 3]>;

/// Listeners go by seat from the active player, then by zone, then by arrival.
#[inline(always)]
fn place_in_order(state: &State, holder: ObjectId) -> u128 {
    let (object, rules) = (&state[holder], state.rules());
    let host = object.host.filter(|_| rules.zones[object.zone].hears_with_host);
    let place = host.map_or(object, |host| &state[host]);
    let seat = if rules.policies.order_by_owner { place.owner } else { place.controller };
    let parts = [
        state.seats_from_active(seat) as u32,
        place.zone.index() as u32,
        place.arrived,
        host.map_or(0, |_| object.arrived),
    ];
    parts.into_iter().fold(0, |key, part| key << u32::BITS | u128::from(part))
}

#[inline(never)]
fn put_in_order(state: &State, holders: &mut [ObjectId]) {
    if let [first, second] = *holders {
        if (place_in_order(state, first), first) > (place_in_order(state, second), second) {
            holders.reverse();
        }
        return;
    }
    let mut keyed = SmallVec::<[_; 8]>::new();
    holders.iter().for_each(|&holder| keyed.push((place_in_order(state, holder), holder)));
    keyed.sort_unstable();
    holders.iter_mut().zip(&keyed).for_each(|(holder, &(_, next))| *holder = next);
}

/// The wanted abilities of every object that is present or lingers. `wanted` is told where the holder is, and is
/// asked only about holders with one of these concerns.
pub(in crate::machine) fn gather<'a>(
    m: &mut Machine<'a>,
    concerns: Concerns,
    wanted: impl Fn(&Ability, Zones) -> bool,
) -> Flow<Instances<'a>> {
    let mut found = Instances::new();
    gather_with(m, concerns, [None; 3], &wanted, &mut found).map(|()| found)
}

/// As [`gather`], and also from `parties`.
fn gather_with<'a>(
    m: &mut Machine<'a>,
    concerns: Concerns,
    parties: [Option<ObjectId>; 3],
    wanted: &impl Fn(&Ability, Zones) -> bool,
    found: &mut Instances<'a>,
) -> Flow {
    let (state, is_plain) = (&m.state, m.is_plain());
    let (mut holders, mut work) = (Objects::new(), 1);
    if is_plain || concerns.meets(Concerns::OWN_EVENTS) {
        for &holder in state.zones().iter().flat_map(|zone| &zone.pile) {
            holders.extend((is_plain || state[holder].summary.concerns.meets(concerns)).then_some(holder));
        }
        work += state.handles().len() / 8;
    } else if state.concerned().all().meets(concerns) {
        state.concerned().with(concerns).for_each(|holder| holders.push(holder));
        work += state.concerned().count() / 8;
    }
    for party in parties {
        let Some(party) = party else { continue };
        let object = &state[party];
        let is_in_pile = !object.is_gone() && object.zone != NOWHERE;
        if is_in_pile && !holders.contains(&party) {
            holders.push(party);
        }
    }
    for &(holder, _) in &state.agenda().lingering {
        if is_plain || state[holder].summary.concerns.meets(concerns) || parties.contains(&Some(holder)) {
            holders.push(holder);
        }
    }
    if holders.len() > 1 {
        put_in_order(state, &mut holders);
    }
    for &holder in &holders {
        let zone = Zones::of(state[holder].zone);
        state.for_each_held(holder, |ability, grant| {
            work += 1;
            if wanted(ability, zone) {
                found.push(Instance { holder, ability, grant: grant.cloned() });
            }
        });
    }
    m.spend(work)
}

/// Whether an object may listen to an event of its own. A token's summary is for a zone that it has not reached yet.
#[inline(always)]
pub(super) fn may_be_party(state: &State, id: ObjectId, kind: EventId, phase: Phase) -> bool {
    state[id].summary.may_hear_its_own(kind, phase) || state[id].zone == NOWHERE
}

/// False if summaries show that no ability listens to an event in a phase.
#[inline(always)]
pub(super) fn may_have_listeners(m: &mut Machine, event: EventIndex, phase: Phase) -> bool {
    m.read |= Topics::LISTENERS | Topics::HELD_ABILITIES;
    let (state, &Event { kind, source, target, .. }) = (&m.state, &m.state[event]);
    let is_party = |id| may_be_party(state, id, kind, phase);
    state.interest().at(kind, phase)
        && (m.is_plain()
            || state.may_concern_any(Concerns::event(kind, phase))
            || is_party(source)
            || target.is_some_and(is_party)
            || state[event].result.things().iter().filter_map(|thing| thing.object()).any(is_party))
}

/// The abilities of one kind that listen to an event in a phase, whether or not it fits their patterns.
#[inline]
pub(super) fn listeners<'a>(
    m: &mut Machine<'a>,
    event: EventIndex,
    phase: Phase,
    of_kind: fn(&AbilityKind) -> bool,
) -> Flow<Instances<'a>> {
    if may_have_listeners(m, event, phase) { find_listeners(m, event, phase, of_kind) } else { Ok(Instances::new()) }
}

/// As [`listeners`], where there may be some.
#[inline(never)]
pub(super) fn find_listeners<'a>(
    m: &mut Machine<'a>,
    event: EventIndex,
    phase: Phase,
    of_kind: fn(&AbilityKind) -> bool,
) -> Flow<Instances<'a>> {
    let Event { kind, source, target, stage, .. } = m.state[event];
    if stage == Stage::Cancelled && phase <= Phase::Modify {
        return Ok(Instances::new());
    }
    let results = m.state[event].result.things();
    let (result, gives_several) = (results.first().and_then(|thing| thing.object()), results.len() > 1);
    let parties =
        [Some(source), target, result].map(|id| id.filter(|&id| m.state[id].summary.may_hear_its_own(kind, phase)));
    let bit = Ability::event_bit(kind);
    let listens = move |ability: &Ability, zones: Zones| {
        let fits = |pattern: &Pattern| {
            pattern.event == kind && pattern.phase == phase && pattern.zones.unwrap_or(ability.zones).meets(zones)
        };
        ability.event_bits & bit != 0 && ability.kind.patterns().iter().any(fits) && of_kind(&ability.kind)
    };
    let mut found = Instances::new();
    gather_with(m, Concerns::event(kind, phase), parties, &listens, &mut found)?;
    // Another target, or each of several results, would have listeners of its own.
    if gives_several || found.iter().any(|instance| instance.ability.redirects) {
        found = gather(m, Concerns::event(kind, phase) | Concerns::OWN_EVENTS, listens)?;
    }
    // A token is in no zone until it arrives, but may still replace its own arrival.
    if let Some(token) = target.filter(|&id| m.state[id].zone == NOWHERE && !m.state[id].is_gone()) {
        let out_of_play = Zones::ALL.without(m.rules.active_zones());
        found.extend(m.state.instances(token).filter(|instance| listens(instance.ability, out_of_play)));
    }
    Ok(found)
}

/// The context in which an ability reacts to an event, if one of its patterns matches. `batch` is the time at which
/// the batch being heard began.
pub(super) fn matching<'a>(
    m: &mut Machine<'a>,
    instance: &Instance<'a>,
    event: EventIndex,
    phase: Phase,
    batch: Option<u32>,
) -> Flow<Option<Context<'a>>> {
    let Event { kind, entry, hearers, .. } = m.state[event];
    let mut context = m.state.context_of(instance);
    (context.event, context.phase, context.parent) = (Some(event), Some(phase), entry);
    m.spend(1 + context.frame.weight() / 4)?;
    for pattern in instance.ability.kind.patterns() {
        if pattern.event == kind
            && pattern.phase == phase
            && (hearers == Hearers::All || is_early(instance.ability, pattern) == (hearers == Hearers::LookingBack))
            && departures::is_witness(m, instance.holder, pattern, batch)
            && eval::holds(m, &pattern.test, &context.scope())?
        {
            return Ok(Some(context));
        }
    }
    Ok(None)
}

fn is_early(ability: &Ability, pattern: &Pattern) -> bool {
    let waits = matches!(ability.kind, AbilityKind::Triggered { immediate: false, .. });
    waits && pattern.looks_back && pattern.phase == Phase::Action
}

/// As [`matching`], and its `if` holds.
pub(in crate::machine) fn applying<'a>(
    m: &mut Machine<'a>,
    instance: &Instance<'a>,
    event: EventIndex,
    phase: Phase,
) -> Flow<Option<Context<'a>>> {
    let Some(context) = matching(m, instance, event, phase, None)? else { return Ok(None) };
    Ok(eval::holds_if_any(m, instance.ability.condition.as_ref(), &context.scope())?.then_some(context))
}

/// An earlier listener may have removed it.
pub(in crate::machine) fn is_still_held(state: &State, instance: &Instance) -> bool {
    let Instance { holder, ability, grant } = instance;
    let grant = grant.as_ref().map(|grant| grant.id);
    let is_there = !state[*holder].is_gone() || state.agenda().lingering.iter().any(|(id, _)| id == holder);
    let is_used_up = ability.once && grant.is_some_and(|grant| state.modifier(*holder, grant).is_none());
    let mut is_held = false;
    state.for_each_held(*holder, |own, by| is_held |= std::ptr::eq(own, *ability) && by.map(|by| by.id) == grant);
    is_there && !is_used_up && is_held
}
