//! Listing a set, and testing whether something is in it.
//!
//! A set is listed on top of the machine's scratch stack, and its users work on it there, so nothing is allocated.

use std::ops::Range;

use cardwright_lang::ir::{EventId, Num, SEATS, Set, SetField, ZoneId, Zones, bits};
use rustc_hash::FxHashSet;

use super::{before_rolling, board, fits, fog, history, holds, number, quantity, read, select, variable};
use crate::machine::events::offers;
use crate::machine::play::stack;
use crate::machine::{Flow, Machine};
use crate::scenario::Position;
use crate::state::{ObjectId, Objects, Queued, Scope, Space, State, Thing, Things, Topics};

/// The work beyond which repeats are found by hashing.
const MOST_SEARCHING: usize = 1_024;

/// Most sets in rules are one thing or none, such as `event.target.controller`, and need no list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lone {
    Nothing,
    One(Thing),
    /// Or it cannot be told without listing them.
    Several,
}

impl<T: Into<Thing>> From<Option<T>> for Lone {
    #[inline]
    fn from(thing: Option<T>) -> Self {
        thing.map_or(Self::Nothing, |thing| Self::One(thing.into()))
    }
}

impl From<&[Thing]> for Lone {
    #[inline]
    fn from(things: &[Thing]) -> Self {
        match things {
            [] => Self::Nothing,
            [thing] => Self::One(*thing),
            _ => Self::Several,
        }
    }
}

#[inline(always)]
pub(super) fn lone(m: &mut Machine, set: &Set, scope: &Scope) -> Lone {
    match set {
        Set::Var(slot) => variable(m, *slot, scope).into(),
        Set::This => Lone::One(scope.context.this.into()),
        Set::You => Lone::One(scope.context.you.into()),
        Set::Active => {
            m.read |= Topics::TURN;
            Lone::One(m.state.turn().active.into())
        }
        Set::Event => scope.context.event.into(),
        Set::Read(of, field) => lone_property(m, of, *field, scope),
        Set::Queued(_) if m.state.agenda().queue.is_empty() => {
            m.read |= Topics::AGENDA;
            Lone::Nothing
        }
        Set::Union(sets) if sets.is_empty() => Lone::Nothing,
        Set::Union(sets) => lone_of_union(m, sets, scope),
        Set::Words(words) if words.len() == 1 => Lone::One(words[0].into()),
        _ => Lone::Several,
    }
}

#[inline(never)]
fn lone_of_union(m: &mut Machine, sets: &[Set], scope: &Scope) -> Lone {
    if sets.iter().all(|set| lone(m, set, scope) == Lone::Nothing) { Lone::Nothing } else { Lone::Several }
}

#[inline(never)]
fn lone_property(m: &mut Machine, of: &Set, field: SetField, scope: &Scope) -> Lone {
    if let (Set::Event, SetField::Source | SetField::Target, Some(event)) = (of, field, scope.context.event) {
        let event = &m.state[event];
        m.read |= Topics::event(event.kind);
        return if field == SetField::Source { Lone::One(event.source.into()) } else { event.target.into() };
    }
    match lone(m, of, scope) {
        Lone::One(thing) => read::one(m, thing, field),
        other => other,
    }
}

/// Lists a set, and gives `work` its place on the scratch stack.
#[inline]
pub(super) fn with_members<'a, T>(
    m: &mut Machine<'a>,
    set: &'a Set,
    scope: &Scope<'_, 'a>,
    work: impl FnOnce(&mut Machine<'a>, Range<usize>) -> Flow<T>,
) -> Flow<T> {
    let start = m.scratch.len();
    let result = push(m, set, scope).and_then(|()| work(m, start..m.scratch.len()));
    m.scratch.truncate(start);
    result
}

pub(crate) fn things<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow<Things> {
    with_things(m, set, scope, Things::from_slice)
}

#[inline]
fn with_things<'a, T>(
    m: &mut Machine<'a>,
    set: &'a Set,
    scope: &Scope<'_, 'a>,
    work: impl FnOnce(&[Thing]) -> T,
) -> Flow<T> {
    with_members(m, set, scope, |m, members| Ok(work(&m.scratch[members])))
}

/// As [`with_things`], for a set from which a player takes `count`; see [`fog::push_offered`].
#[inline]
pub(crate) fn with_offered<'a, T>(
    m: &mut Machine<'a>,
    set: &'a Set,
    count: Option<&'a Num>,
    scope: &Scope<'_, 'a>,
    work: impl FnOnce(&[Thing]) -> T,
) -> Flow<T> {
    let start = m.scratch.len();
    let listed = if m.fog.is_some() { fog::push_offered(m, set, count, scope) } else { push(m, set, scope) };
    let result = listed.map(|()| work(&m.scratch[start..]));
    m.scratch.truncate(start);
    result
}

/// The set's objects, including any that have since left their zone.
#[inline]
pub(crate) fn objects<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow<Objects> {
    let mut found = Objects::new();
    match lone(m, set, scope) {
        Lone::Nothing => {}
        Lone::One(thing) => thing.object().into_iter().for_each(|id| found.push(id)),
        Lone::Several => for_each_object(m, set, scope, |_, id| found.push(id))?,
    }
    Ok(found)
}

pub(crate) fn for_each_object<'a>(
    m: &mut Machine<'a>,
    set: &'a Set,
    scope: &Scope<'_, 'a>,
    mut visit: impl FnMut(&State<'a>, ObjectId),
) -> Flow {
    with_members(m, set, scope, |m, members| {
        m.scratch[members].iter().filter_map(|thing| thing.object()).for_each(|id| visit(&m.state, id));
        Ok(())
    })
}

pub(crate) fn present_objects<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow<Objects> {
    if let Some(id) = only_object(m, set, scope).filter(|&id| !m.state[id].is_gone()) {
        m.read |= Topics::zone(m.state[id].zone);
        return Ok(Objects::from_buf_and_len([id; _], 1));
    }
    let mut found = objects(m, set, scope)?;
    // What is listed from zones is there.
    if set.is_description() && !m.is_plain() {
        return Ok(found);
    }
    let (mut zones, mut has_gone) = (Zones::NONE, false);
    for object in found.iter().map(|&id| &m.state[id]) {
        (zones, has_gone) = (zones | Zones::of(object.zone), has_gone || object.is_gone());
    }
    m.read |= Topics::zones(zones);
    if has_gone {
        found.retain(|id| !m.state[*id].is_gone());
    }
    Ok(found)
}

/// The set's one object, if it is plain that it has just one.
#[inline(always)]
pub(in crate::machine) fn only_object(m: &mut Machine, set: &Set, scope: &Scope) -> Option<ObjectId> {
    if let Lone::One(thing) = lone(m, set, scope) { thing.object() } else { None }
}

#[inline]
pub(in crate::machine) fn first_object<'a>(
    m: &mut Machine<'a>,
    set: &'a Set,
    scope: &Scope<'_, 'a>,
) -> Flow<Option<ObjectId>> {
    Ok(match set {
        Set::This => Some(scope.context.this),
        Set::You => Some(scope.context.you),
        _ => first(m, set, scope)?.and_then(Thing::object),
    })
}

#[inline(never)]
pub(in crate::machine) fn first<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow<Option<Thing>> {
    match lone(m, set, scope) {
        Lone::Nothing => Ok(None),
        Lone::One(thing) => Ok(Some(thing)),
        Lone::Several => with_members(m, set, scope, |m, members| Ok(m.scratch[members].first().copied())),
    }
}

/// The player that a set names: its first member, or that member's controller.
#[inline]
pub(crate) fn player<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow<Option<ObjectId>> {
    m.read |= Topics::CONTROL;
    Ok(first_object(m, set, scope)?.map(|id| m.state[id].controller))
}

/// Puts the set's members on the scratch stack.
#[inline]
pub(super) fn push<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow {
    if matches!(set, Set::Filter { .. }) {
        select::filter(m, set, scope, usize::MAX)
    } else {
        push_unfiltered(m, set, scope)
    }
}

fn push_unfiltered<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow {
    match lone(m, set, scope) {
        Lone::Nothing => {}
        Lone::One(thing) => m.scratch.push(thing),
        Lone::Several => {
            let start = m.scratch.len();
            push_listed(m, set, scope)?;
            m.spend(1 + m.scratch.len() - start)?;
        }
    }
    Ok(())
}

#[inline(never)]
fn push_listed<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow {
    match set {
        Set::Var(slot) => {
            let things = variable(m, *slot, scope);
            m.scratch.extend_from_slice(things);
        }
        Set::Pool(zones) => zones_in_order(m, *zones).for_each(|zone| push_pile(m, zone)),
        Set::Spaces => board::push_spaces(m),
        Set::Words(words) => m.scratch.extend(words.iter().map(|&word| Thing::from(word))),
        Set::Card(name) => match m.state.cards().referenced(*name) {
            Some(card) => m.scratch.push(card.id.into()),
            None => {
                return m.reject("unknown-card", |words| {
                    format!("An effect needs the card `{}`, which this game lacks", words.spell(*name))
                });
            }
        },
        Set::Catalog => m.scratch.extend(m.state.cards().stored().map(|(id, _)| Thing::from(id))),
        Set::Past(_) => history::push_since(m, set, 0)?,
        Set::Union(_) if history::is_past(set) => history::push_since(m, set, 0)?,
        Set::Queued(kind) => push_queued(m, *kind)?,
        Set::Offered(kind) => {
            let objects = offers::offered(m, *kind, scope.context.you)?;
            objects.iter().for_each(|&id| m.scratch.push(id.into()));
        }
        Set::StackAbilities { triggered, activated } => stack::list_abilities(m, *triggered, *activated)?,
        Set::If(test, branches) => {
            let branch = usize::from(!holds(m, test, scope)?);
            push(m, &branches[branch], scope)?;
        }
        Set::Space(coordinates) => {
            let space =
                Space::from(Position { x: number(m, &coordinates[0], scope)?, y: number(m, &coordinates[1], scope)? });
            m.scratch.extend(m.state.is_on_board(space).then_some(Thing::from(space)));
        }
        Set::Reach { from, steps, through } => board::push_reach(m, from, steps, through, scope)?,
        _ => push_rearranged(m, set, scope)?,
    }
    Ok(())
}

/// The sets that are made from the members of others.
fn push_rearranged<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow {
    let start = m.scratch.len();
    match set {
        Set::Union(sets) => sets.iter().try_for_each(|set| push_distinct(m, start, set, scope))?,
        Set::Read(of, field) => replace_each(m, of, scope, |m, thing, found| {
            let before = m.scratch.len();
            read::push_property(m, thing, *field, found);
            m.spend((m.scratch.len() - before + 1) * (m.scratch.len() - found) / 64)
        })?,
        Set::Map { over, slot, value } => {
            replace_each(m, over, scope, |m, thing, found| push_distinct(m, found, value, &scope.about(*slot, thing)))?;
        }
        Set::Variant(of, suffix) => replace_each(m, of, scope, |m, thing, _| {
            let key = read::card_of(m, thing).map(|card| card.card.key_word.followed_by(suffix));
            m.scratch.extend(key.and_then(|key| m.state.cards().by_key(key)).map(|card| Thing::from(card.id)));
            Ok(())
        })?,
        Set::Sort { over, slot, key } => {
            push(m, over, scope)?;
            let mut keyed = Vec::with_capacity(m.scratch.len() - start);
            for at in start..m.scratch.len() {
                keyed.push((number(m, key, &scope.about(*slot, m.scratch[at]))?, m.scratch[at]));
            }
            keyed.sort_by_key(|&(key, _)| key);
            m.scratch.splice(start.., keyed.into_iter().map(|(_, thing)| thing));
        }
        Set::First(of, count) => {
            match (&**of, &**count) {
                (Set::Filter { slot, test, .. }, Num::Const(_) | Num::Var(_))
                    if select::can_stop_early(m, test, *slot) =>
                {
                    let enough = quantity(m, count, scope)?;
                    select::filter(m, of, scope, enough)?;
                }
                _ => push(m, of, scope)?,
            }
            let count = quantity(m, count, scope)?;
            m.scratch.truncate(start.saturating_add(count));
        }
        Set::Random(of, count) => {
            if m.fog.is_some() { fog::push_offered(m, of, Some(count), scope) } else { push(m, of, scope) }?;
            let count = quantity(m, count, scope)?;
            before_rolling(m)?;
            m.state.dice.draw(&mut m.scratch[start..], count);
            m.scratch.truncate(start.saturating_add(count));
        }
        Set::Reverse(of) => {
            push(m, of, scope)?;
            m.scratch[start..].reverse();
        }
        _ => unreachable!("every other set is listed by the callers"),
    }
    Ok(())
}

/// Lists what `each` pushes for each member of a set. It is told where that list begins.
fn replace_each<'a>(
    m: &mut Machine<'a>,
    set: &'a Set,
    scope: &Scope<'_, 'a>,
    mut each: impl FnMut(&mut Machine<'a>, Thing, usize) -> Flow,
) -> Flow {
    let start = m.scratch.len();
    push(m, set, scope)?;
    let found = m.scratch.len();
    (start..found).try_for_each(|at| each(m, m.scratch[at], found))?;
    if found > start {
        m.scratch.copy_within(found.., start);
        m.scratch.truncate(m.scratch.len() - (found - start));
    }
    Ok(())
}

/// Adds to the list that begins at `start` the members of a set that it lacks.
fn push_distinct<'a>(m: &mut Machine<'a>, start: usize, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow {
    let first_new = m.scratch.len();
    push(m, set, scope)?;
    let work = (m.scratch.len() - first_new) * (m.scratch.len() - start) / 64;
    if work > MOST_SEARCHING {
        return drop_repeats(m, start);
    }
    m.spend(work)?;
    let mut kept = first_new;
    for at in first_new..m.scratch.len() {
        if !m.scratch[start..kept].contains(&m.scratch[at]) {
            m.scratch[kept] = m.scratch[at];
            kept += 1;
        }
    }
    m.scratch.truncate(kept);
    Ok(())
}

/// For a set as large as the catalog, where searching for each member would take too long.
#[cold]
fn drop_repeats(m: &mut Machine, start: usize) -> Flow {
    let (all, mut seen) = (m.scratch.split_off(start), FxHashSet::default());
    m.scratch.extend(all.iter().filter(|&thing| seen.insert(thing)));
    m.spend(all.len())
}

pub(super) fn push_new(m: &mut Machine, start: usize, thing: Thing) {
    if !m.scratch[start..].contains(&thing) {
        m.scratch.push(thing);
    }
}

/// The zones of a pool as they are listed, with the players last.
#[inline]
pub(super) fn zones_in_order(m: &mut Machine, zones: Zones) -> impl Iterator<Item = ZoneId> + use<> {
    m.read |= Topics::zones(zones);
    let turned = (zones & m.rules.all_zones).bits().rotate_right(1);
    bits(turned.into()).map(|place| ZoneId::new((place + 1) % Zones::CAPACITY))
}

/// Players are listed in turn order.
fn push_pile(m: &mut Machine, zone: ZoneId) {
    if zone == SEATS {
        m.read |= Topics::TURN;
        m.state.players_in_turn_order().for_each(|player| m.scratch.push(player.into()));
    } else {
        m.unread.read_orders(&m.state, Zones::of(zone));
        m.scratch.extend(m.state.pile(zone).iter().map(|&id| Thing::from(id)));
    }
}

fn push_queued(m: &mut Machine, kind: EventId) -> Flow {
    m.read |= Topics::AGENDA;
    m.spend(m.state.agenda().queue.len() / 16)?;
    for item in &m.state.agenda().queue {
        match *item {
            Queued::Event(event) if m.state[event].kind == kind => m.scratch.push(event.into()),
            _ => {}
        }
    }
    Ok(())
}

/// Stops at the first member found.
#[inline(never)]
pub(super) fn exists<'a>(m: &mut Machine<'a>, set: &'a Set, scope: &Scope<'_, 'a>) -> Flow<bool> {
    match (lone(m, set, scope), set) {
        (Lone::Nothing, _) => Ok(false),
        (Lone::One(_), _) => Ok(true),
        (Lone::Several, Set::Filter { from, slot, test }) => match lone(m, from, scope) {
            Lone::Nothing => Ok(false),
            Lone::One(thing) => fits(m, thing, *slot, test, scope),
            Lone::Several if select::can_stop_early(m, test, *slot) => {
                let start = m.scratch.len();
                let found = select::filter(m, set, scope, 1).map(|()| m.scratch.len() > start);
                m.scratch.truncate(start);
                found
            }
            Lone::Several => with_members(m, from, scope, |m, members| {
                for at in members {
                    if holds(m, test, &scope.about(*slot, m.scratch[at]))? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }),
        },
        (Lone::Several, _) => with_members(m, set, scope, |_, members| Ok(!members.is_empty())),
    }
}

/// Tests one thing without listing the set, so a description also matches what has left play.
#[inline(always)]
pub(crate) fn contains<'a>(m: &mut Machine<'a>, set: &'a Set, thing: Thing, scope: &Scope<'_, 'a>) -> Flow<bool> {
    match set {
        Set::Filter { from, slot, test } => {
            Ok((set.is_description() || holds_thing(m, from, thing, scope)?) && fits(m, thing, *slot, test, scope)?)
        }
        _ => match lone(m, set, scope) {
            Lone::Several => holds_thing(m, set, thing, scope),
            only => Ok(only == Lone::One(thing)),
        },
    }
}

#[inline(never)]
fn holds_thing<'a>(m: &mut Machine<'a>, set: &'a Set, thing: Thing, scope: &Scope<'_, 'a>) -> Flow<bool> {
    m.spend(1)?;
    match set {
        Set::Pool(_) => Ok(true),
        Set::Spaces => Ok(thing.space().is_some()),
        Set::Var(slot) => Ok(variable(m, *slot, scope).contains(&thing)),
        Set::Words(words) => Ok(thing.word().is_some_and(|word| words.contains(&word))),
        Set::Filter { .. } => contains(m, set, thing, scope),
        Set::Union(sets) => {
            for set in sets {
                if contains(m, set, thing, scope)? {
                    return Ok(true);
                }
            }
            Ok(false)
        }
        _ => is_listed(m, set, thing, scope),
    }
}

fn is_listed<'a>(m: &mut Machine<'a>, set: &'a Set, thing: Thing, scope: &Scope<'_, 'a>) -> Flow<bool> {
    with_members(m, set, scope, |m, members| Ok(m.scratch[members].contains(&thing)))
}

/// Whether listing the set would give this thing.
pub(crate) fn is_among<'a>(m: &mut Machine<'a>, set: &'a Set, thing: Thing, scope: &Scope<'_, 'a>) -> Flow<bool> {
    match set {
        Set::If(test, branches) => {
            let branch = usize::from(!holds(m, test, scope)?);
            is_among(m, &branches[branch], thing, scope)
        }
        Set::Filter { from, slot, test } => Ok(is_among(m, from, thing, scope)? && fits(m, thing, *slot, test, scope)?),
        Set::Spaces => Ok(thing.space().is_some_and(|space| m.state.is_on_board(space))),
        Set::Pool(zones) => {
            let is_there = |id: ObjectId| m.state[id].is_present() && !m.state.has_lost(id);
            Ok(thing.object().is_some_and(|id| zones.contains(m.state[id].zone) && is_there(id)))
        }
        _ => is_listed(m, set, thing, scope),
    }
}
