//! What a player could use to pay: sources, which are abilities that add to pools, and a bill's substitutes.
//!
//! What a source gives is read from its steps where those are simple and nothing watches it. Otherwise it is tried,
//! with each answer to its decisions, and undone.

use cardwright_lang::ir::{Ability, AbilityKind, COST, Source, Types, ZoneId, Zones};
use cardwright_lang::procedures::{ActionRule, TraceKind};
use smallvec::SmallVec;

use super::course::{Course, Inner};
use super::need::{Amounts, Group, Means, Picks, Use, no_amounts};
use super::{Bill, Payer, heeded, pools};
use crate::machine::play::actions::Candidate;
use crate::machine::play::announce::activated_abilities;
use crate::machine::{Chooser, Flow, Halt, Machine, eval, steps};
use crate::state::{Concerns, Context, EntryIndex, Instance, Object, ObjectId, Objects, State, Value};
use crate::trace::Remark;

/// Of the different answers to one source's decisions.
const MOST_COURSES: usize = 256;
/// Of one source in one payment.
const MOST_REPEATS: usize = 64;

pub(super) const HARM_OF_SUBSTITUTE: i32 = 1;
const HARM_OF_MORE_STEPS: i32 = 2;
const HARM_OF_LEAVING: i32 = 3;

/// One thing to use, and the ability by which.
pub(super) type Banned = (ObjectId, Option<i32>);

/// The action by which sources are used.
fn activation<'a>(m: &Machine<'a>) -> Option<&'a ActionRule> {
    m.procedures.actions.iter().find(|rule| rule.numbers_abilities)
}

/// A player's objects that may have a source that works where they are.
pub(super) fn holders(state: &State, player: ObjectId) -> impl Iterator<Item = ObjectId> {
    let zones = state.zones().iter().enumerate().filter(|(_, zone)| zone.summary.may_have_source());
    let zones: Zones = zones.map(|(zone, _)| ZoneId::new(zone)).collect();
    state.in_zones(zones).filter(move |&id| state[id].summary.may_have_source() && state[id].controller == player)
}

/// Whether some ability may change what using a source does.
pub(super) fn are_watched(m: &Machine) -> bool {
    let (interest, concerns) = (m.state.interest(), m.state.concerns());
    activation(m).is_some_and(|rule| {
        let is_heard = |&kind| interest.phases(kind).any(|phase| concerns.meets(Concerns::event(kind, phase)));
        rule.events.iter().any(is_heard) || heeded(m, m.rules.payments.spent).is_some()
    })
}

/// Whether an object's own abilities may.
pub(super) fn watches_itself(m: &Machine, holder: ObjectId) -> bool {
    let summary = &m.state[holder].summary;
    let is_heard = |&kind| m.state.interest().phases(kind).any(|phase| summary.may_hear_its_own(kind, phase));
    summary.concerns.meets(Concerns::OWN_EVENTS) && activation(m).is_some_and(|rule| rule.events.iter().any(is_heard))
}

/// Takes the game's action for an ability, in the middle of a payment.
pub(super) fn activate<'a>(
    m: &mut Machine<'a>,
    (holder, ability): (ObjectId, i32),
    inner: Inner,
    parent: Option<EntryIndex>,
) -> Flow<Inner> {
    let Some(rule) = activation(m) else { return Err(Halt::Rejected) };
    let actor = m.state[holder].controller;
    let mut context = Context { parent, ..Candidate { rule, actor, object: Some(holder), ability }.context() };
    context.parent =
        m.record(&context, || Remark::new(TraceKind::Pay, "{target} uses {source} to pay").target(actor))?;
    let outer = (std::mem::take(&mut m.arguments), m.arguments_read, m.till.inner.replace(Box::new(inner)));
    let outcome = steps::perform(m, &rule.steps, &mut context);
    (m.arguments, m.arguments_read) = (outer.0, outer.1);
    let inner = std::mem::replace(&mut m.till.inner, outer.2);
    outcome.map(|()| inner.map(|inner| *inner).unwrap_or_default())
}

pub(super) struct Survey<'s> {
    pub payer: Payer,
    pub banned: &'s [Banned],
    /// Also the sources that plainly cost more than tapping.
    pub is_thorough: bool,
    /// Some such were left out.
    pub has_skipped: bool,
}

impl Survey<'_> {
    /// All that could pay, with what is in the pools first.
    pub fn groups<'a>(&mut self, m: &mut Machine<'a>, bill: &Bill<'a>) -> Flow<Vec<Group>> {
        let mut groups = pools::list(m, self.payer)?;
        let mut substitutes = self.substitutes(m, bill)?;
        let (holders, are_watched): (Objects, _) = (holders(&m.state, self.payer.player).collect(), are_watched(m));
        m.spend(holders.len() + substitutes.len())?;
        // Most are copies of a few lands. Each of those is surveyed once, and has the group that it joined, if any.
        let mut surveyed = SmallVec::<[(ObjectId, Option<usize>); 8]>::new();
        let has_action = activation(m).is_some();
        for holder in holders.into_iter().filter(|_| has_action) {
            let is_ordinary = !are_watched && substitutes.is_empty() && self.is_ordinary(m, holder);
            let twin = surveyed.iter().find(|(other, _)| is_ordinary && are_alike(&m.state[*other], &m.state[holder]));
            if let Some(&(_, group)) = twin {
                group.into_iter().for_each(|group| groups[group].add(holder, 1));
                continue;
            }
            let mut once = self.sources_of(m, holder, are_watched || watches_itself(m, holder), &mut groups)?;
            once.extend(substitutes.extract_if(.., |(id, _)| *id == holder).map(|(_, used)| used));
            let group = join(m, &mut groups, holder, 1, once);
            if is_ordinary && surveyed.len() < surveyed.inline_size() && has_only_plain_sources(m, holder) {
                surveyed.push((holder, group));
            }
        }
        substitutes.sort_by_key(|&(id, _)| id);
        for own in substitutes.chunk_by(|a, b| a.0 == b.0) {
            join(m, &mut groups, own[0].0, 1, own.iter().map(|(_, used)| used.clone()).collect());
        }
        Ok(groups)
    }

    /// Nothing about this payment sets it apart from other copies of its card.
    fn is_ordinary(&self, m: &Machine, holder: ObjectId) -> bool {
        let object = &m.state[holder];
        let is_as_printed = object.view.is_none() && object.counters.is_empty() && object.host.is_none();
        is_as_printed && self.banned.is_empty() && self.payer.taps != Some(holder) && !m.is_plain()
    }

    fn substitutes<'a>(&self, m: &mut Machine<'a>, bill: &Bill<'a>) -> Flow<Vec<(ObjectId, Use)>> {
        let mut found = Vec::new();
        for (place, (step, context)) in bill.terms.iter().flat_map(|terms| &terms.substitutes).enumerate() {
            let scope = context.scope();
            for id in eval::present_objects(m, &step.with, &scope)? {
                let words = eval::things(m, &step.pools, &scope.about(step.slot, id))?;
                let named = |&pool: &usize| words.contains(&m.rules.pool_words[pool].into());
                let mut pools: SmallVec<[usize; 4]> = (0..m.rules.pools.len()).filter(named).collect();
                let mut gives = no_amounts(m.rules);
                pools.extend(pools.is_empty().then_some(gives.len() - 1));
                for pool in pools.into_iter().filter(|_| !self.banned.contains(&(id, None))) {
                    gives.fill(0);
                    gives[pool] = 1;
                    found.push((
                        id,
                        Use { harm: HARM_OF_SUBSTITUTE, ..Use::new(Means::Substitute(place), gives.clone()) },
                    ));
                }
            }
        }
        Ok(found)
    }

    /// Gives the uses that tap it, of which only one can be had. Nor can two that use it up, which become one
    /// group. Each other source becomes a group of its own.
    fn sources_of<'a>(
        &mut self,
        m: &mut Machine<'a>,
        holder: ObjectId,
        is_watched: bool,
        groups: &mut Vec<Group>,
    ) -> Flow<SmallVec<[Use; 1]>> {
        let (mut once, is_tapped) = (SmallVec::new(), m.state[holder].tapped || self.payer.taps == Some(holder));
        let mut last = SmallVec::new();
        let abilities: SmallVec<[Instance; 2]> = activated_abilities(&m.state, holder).collect();
        for (instance, index) in abilities.iter().zip(0..) {
            let Some(source) = instance.ability.source.as_deref() else { continue };
            if (source.taps && is_tapped)
                || !instance.ability.zones.contains(m.state[holder].zone)
                || self.banned.contains(&(holder, Some(index)))
            {
                continue;
            }
            if !source.only_taps && !self.is_thorough {
                self.has_skipped = true;
            } else if source.is_plain() && !is_watched {
                if is_ready(m, instance)? {
                    self.read(m, holder, index, source, &mut once);
                }
            } else if source.taps {
                once.extend(self.try_out(m, (holder, index), source)?);
            } else {
                let uses = self.try_out(m, (holder, index), source)?;
                match if uses.is_empty() { (0, false) } else { repeats(m, (holder, index))? } {
                    (1, true) => last.extend(uses),
                    (times, _) => _ = join(m, groups, holder, times, uses.into()),
                }
            }
        }
        join(m, groups, holder, 1, last);
        Ok(once)
    }

    fn read(&self, m: &Machine, holder: ObjectId, index: i32, source: &Source, uses: &mut SmallVec<[Use; 1]>) {
        for (made, pick) in source.makes.iter().zip(0..) {
            let mut gives = no_amounts(m.rules);
            for (pool, word) in m.rules.pool_words.iter().enumerate() {
                gives[pool] = made.iter().filter(|(own, _)| own == word).map(|(_, amount)| amount).sum();
            }
            let used = Use::new(Means::Ability(index, Picks::from_slice(&[pick])), gives);
            if self.payer.by_makers > 0 {
                pools::add_by_maker(m.rules, uses, &used, m.state[holder].summary.types, self.payer);
            }
            uses.push(used);
        }
    }

    fn try_out(&self, m: &mut Machine, ability: (ObjectId, i32), source: &Source) -> Flow<Vec<Use>> {
        let (mut uses, mut picks): (Vec<Use>, _) = (Vec::new(), Picks::new());
        for _ in 0..MOST_COURSES {
            let inner = Inner::noting(Course::new(self.payer.player, picks.clone()));
            let outcome = m.trial(Chooser::first_answers(), |m| self.observe(m, ability, inner, source));
            let (found, course) = match outcome {
                Err(Halt::Limit(limit)) => return Err(Halt::Limit(limit)),
                outcome => outcome.unwrap_or_default(),
            };
            for used in found.into_iter().filter(|used| used.gives.iter().any(|&given| given > 0)) {
                let is_as_good =
                    |known: &Use| (&known.gives, &known.takes) == (&used.gives, &used.takes) && known.harm <= used.harm;
                if !uses.iter().any(is_as_good) {
                    uses.push(used);
                }
            }
            let Some(next) = course.next_picks() else { break };
            picks = next;
        }
        Ok(uses)
    }

    /// Uses a source without paying its price, and sees what came of it.
    fn observe(
        &self,
        m: &mut Machine,
        (holder, index): (ObjectId, i32),
        inner: Inner,
        source: &Source,
    ) -> Flow<(Vec<Use>, Course)> {
        let (rules, player) = (m.rules, self.payer.player);
        let pools_now =
            |m: &Machine| (0..rules.pools.len()).map(|pool| pools::held(m, player, pool)).collect::<Amounts>();
        let (before, marked, lasting) = (pools_now(m), pools::standing(m)?.len(), lasting_resources(m, player));
        let Inner { course, prices, .. } = activate(m, (holder, index), inner, None)?;
        let mut used = Use::new(Means::Ability(index, course.picks()), no_amounts(rules));
        used.gives
            .iter_mut()
            .zip(pools_now(m).iter().zip(&before))
            .for_each(|(given, (now, was))| *given = (now - was).max(0));
        let mut types: Types = 0;
        for earmark in pools::standing(m)?.iter().skip(marked).filter(|earmark| earmark.player == player) {
            match pools::restriction(m, earmark, self.payer)? {
                Some(false) => used.gives[earmark.pool] = (used.gives[earmark.pool] - earmark.amount).max(0),
                restriction => {
                    (used.is_restricted, types) = (used.is_restricted || restriction.is_some(), types | earmark.types)
                }
            }
        }
        used.harm = (lasting - lasting_resources(m, player)).clamp(0, 1_000) as i32
            + if source.only_taps && source.only_produces { 0 } else { HARM_OF_MORE_STEPS }
            + if m.state[holder].is_gone() { HARM_OF_LEAVING } else { 0 };
        let mut uses = vec![used.clone()];
        pools::add_by_maker(rules, &mut uses, &used, types, self.payer);
        let Some(prices) = prices.filter(|prices| !prices.iter().any(|price| price.is_met())) else {
            return Ok((uses, course));
        };
        let priced =
            |used: Use| prices.iter().map(move |price| Use { takes: Some(Box::new(price.clone())), ..used.clone() });
        Ok((uses.into_iter().flat_map(priced).collect(), course))
    }
}

fn are_alike(one: &Object, other: &Object) -> bool {
    let is_set = |(_, value): &&(_, Value)| !value.is_blank();
    (one.card, one.zone, one.tapped, one.face_down) == (other.card, other.zone, other.tapped, other.face_down)
        && one.notes.iter().filter(is_set).eq(other.notes.iter().filter(is_set))
}

fn has_only_plain_sources(m: &Machine, holder: ObjectId) -> bool {
    let is_plain = |(ability, _): (&Ability, _)| {
        ability.source.as_deref().is_none_or(|source| source.is_plain() && ability.condition.is_none())
    };
    !watches_itself(m, holder) && m.state.held(holder).all(is_plain)
}

fn lasting_resources(m: &Machine, player: ObjectId) -> i64 {
    let is_lasting = |note: &_| !m.rules.pools.contains(note) && note.index() < m.rules.resources().len();
    m.state[player].notes.iter().filter(|(note, _)| is_lasting(note)).map(|(_, value)| i64::from(value.number())).sum()
}

/// Whether a plain source's condition holds, and its cost can be paid.
fn is_ready<'a>(m: &mut Machine<'a>, instance: &Instance<'a>) -> Flow<bool> {
    let Ability { kind: AbilityKind::Activated { cost, .. }, condition, .. } = instance.ability else {
        return Ok(false);
    };
    let context = m.state.context_of(instance);
    for test in condition.iter().chain(Source::requirements(cost)) {
        if !eval::holds(m, test, &context.scope())? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How many times in a row a source can be used, and whether its holder is then gone.
fn repeats(m: &mut Machine, ability: (ObjectId, i32)) -> Flow<(usize, bool)> {
    let player = m.state[ability.0].controller;
    m.trial(Chooser::first_answers(), |m| {
        for times in 0..MOST_REPEATS {
            let inner = Inner::noting(Course::new(player, Picks::new()));
            match if m.state[ability.0].is_gone() { Err(Halt::Rejected) } else { activate(m, ability, inner, None) } {
                Err(Halt::Limit(limit)) => return Err(Halt::Limit(limit)),
                Err(_) => return Ok((times, m.state[ability.0].is_gone())),
                Ok(_) => {}
            }
        }
        Ok((MOST_REPEATS, false))
    })
}

/// Adds something to the group that it is like, or to a new one. Gives that group.
fn join(
    m: &Machine,
    groups: &mut Vec<Group>,
    holder: ObjectId,
    times: usize,
    uses: SmallVec<[Use; 1]>,
) -> Option<usize> {
    if uses.is_empty() || times == 0 {
        return None;
    }
    // What can fight, or has other abilities to use, or can give more kinds, is worth keeping.
    let has_stats = m.state[holder].shown_card().face.printed_stats.iter().any(|&stat| stat != COST);
    let is_other =
        |(ability, _): (&Ability, _)| matches!(ability.kind, AbilityKind::Activated { .. }) && ability.source.is_none();
    let has_other_uses = m.state[holder].abilities().any(is_other);
    let worth = if m.rules.in_play.contains(m.state[holder].zone) {
        30 * i32::from(has_stats) + 20 * i32::from(has_other_uses)
    } else {
        0
    };
    let effort = 10 + uses.len().min(9) as i32 + worth;
    let place = groups.iter().rposition(|group| group.effort == effort && group.uses == uses).unwrap_or_else(|| {
        groups.push(Group { members: Objects::new(), count: 0, uses, effort });
        groups.len() - 1
    });
    groups[place].add(holder, times);
    Some(place)
}

impl Group {
    fn add(&mut self, holder: ObjectId, times: usize) {
        (0..times).for_each(|_| self.members.push(holder));
        self.count += times as i32;
    }
}
