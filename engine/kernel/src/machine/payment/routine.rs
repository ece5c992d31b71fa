//! A payment as a routine decision: saying which was assumed, or asking.

use cardwright_lang::ir::{Kind, NoteId, Routine};
use cardwright_lang::rules::Rules;

use super::need::{Demand, Group, Means};
use super::plan::{Plan, Planner, Reach};
use super::settle::{Move, Settlement, moves_of, refuse};
use super::sources::Survey;
use crate::machine::chooser::{Legal, Pick};
use crate::machine::steps::choice::{self, Ask, Prompt};
use crate::machine::steps::routine;
use crate::machine::{Flow, Machine};
use crate::state::{Context, ObjectId, State, Thing};
use crate::trace::Narrator;

/// How many payments are offered, the default first.
const MOST_OFFERED: usize = 200;
/// How many others are tried, to learn whether the default was the only one.
const MOST_TRIED: usize = 8;

pub(super) fn assume<'a>(
    m: &mut Machine<'a>,
    bill: &mut Settlement<'_, '_, 'a>,
    survey: &mut Survey,
    groups: &[Group],
    plan: &Plan,
) -> Flow {
    if !m.trace.is_on() || !m.aside(|m| has_rival(m, bill, survey, groups, plan))? {
        return Ok(());
    }
    let (rules, subject) = (m.rules, bill.payer.subject.unwrap_or(bill.context.this));
    routine::assume(m, Routine::Payment, bill.payer.player, bill.context, |words| {
        format!("Choose how to pay for {}: {}", words.label(subject), describe(words, rules, groups, plan))
    })
}

/// The default never depends on whether anyone is told of it, so what it had no need to look at is looked at only now.
fn has_rival<'a>(
    m: &mut Machine<'a>,
    bill: &mut Settlement<'_, '_, 'a>,
    survey: &mut Survey,
    groups: &[Group],
    plan: &Plan,
) -> Flow<bool> {
    if (0..groups.len()).any(|group| open_count(&m.state, groups, plan, group).is_some()) {
        return Ok(true);
    }
    survey.is_thorough = true;
    let all = survey.has_skipped.then(|| survey.groups(m, bill.bill)).transpose()?;
    let (mut known, groups) = (all.is_none().then(|| plan.clone()), all.as_deref().unwrap_or(groups));
    for other in Planner::new(m, bill.payer.player, groups).plans(m, bill.demands, Reach::Everything, MOST_TRIED)? {
        let is_new = known.as_ref().is_none_or(|known| !is_alike(groups, known, &other));
        if is_new && bill.works(m, &other, groups)? && known.replace(other).is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Asks for a payment, and then which members pay where those differ.
pub(super) fn ask<'a>(
    m: &mut Machine<'a>,
    bill: &mut Settlement<'_, '_, 'a>,
    groups: &mut [Group],
    default: Plan,
) -> Flow<(Plan, Vec<Move>)> {
    let (player, context) = (bill.payer.player, bill.context);
    let planner = Planner::new(m, player, groups);
    let mut found = planner.plans(m, bill.demands, Reach::Everything, MOST_OFFERED)?;
    found.sort_by_cached_key(|plan| (planner.cost(plan), planner.effort(plan)));
    let mut plans: Vec<Plan> = Vec::new();
    for plan in std::iter::once(default).chain(found) {
        let is_new = plans.len() < MOST_OFFERED && !plans.iter().any(|known| is_alike(groups, known, &plan));
        if is_new && bill.works(m, &plan, groups)? {
            plans.push(plan);
        }
    }
    if plans.is_empty() {
        return refuse(m, bill.payer, context);
    }
    let texts: Vec<String> = plans.iter().map(|plan| describe(m.narrator(), m.rules, groups, plan)).collect();
    let options: Vec<(usize, &str)> = texts.iter().map(String::as_str).enumerate().collect();
    let ask = |what| Ask { player, prompt: Prompt::Choose(what), context };
    let plan = plans.swap_remove(if plans.len() > 1 { choice::option(m, &options, ask("how to pay"))? } else { 0 });
    for group in 0..groups.len() {
        if let Some(count) = open_count(&m.state, groups, &plan, group) {
            let options = groups[group].members.iter().map(|&id| Thing::from(id)).collect();
            let pick = Pick { options, kind: Kind::Objects, min: count, max: count, optional: false };
            let chosen = choice::decide(m, Legal::Things(&pick), ask("which of these pay"))?;
            groups[group].members = chosen.things().iter().filter_map(|thing| thing.object()).collect();
        }
    }
    let moves = moves_of(&plan, groups);
    Ok((plan, moves))
}

/// Asks how much of a resource that is no pool will pay. It is never none.
#[inline(never)]
pub(super) fn ask_how_much<'a>(
    m: &mut Machine<'a>,
    player: ObjectId,
    resource: NoteId,
    demands: &[Demand],
    context: &Context<'a>,
) -> Flow<i32> {
    let (name, others) = (&m.rules.notes[resource].text, demands.iter().flat_map(|demand| &demand.others));
    let mut amounts: Vec<i32> = others.filter(|&&(note, _)| note == resource).map(|&(_, amount)| amount).collect();
    amounts.sort_unstable();
    amounts.dedup();
    if amounts.is_empty() {
        return m.reject("cost", |_| format!("The cost that is paid has no symbol that {name} may pay"));
    }
    let texts: Vec<String> = amounts.iter().map(|amount| format!("{amount} {name}")).collect();
    let options: Vec<(usize, &str)> = texts.iter().map(String::as_str).enumerate().collect();
    let ask = Ask { player, prompt: Prompt::Choose("how much to pay"), context };
    Ok(amounts[if amounts.len() > 1 { choice::option(m, &options, ask)? } else { 0 }])
}

/// How many of a group a plan uses, if it could matter which.
fn open_count(state: &State, groups: &[Group], plan: &Plan, group: usize) -> Option<usize> {
    let count = plan.draws.iter().filter(|draw| draw.group == group).map(|draw| draw.times as usize).sum();
    let members = &groups[group].members;
    let looks = |&id: &ObjectId| {
        let (object, is_host) =
            (&state[id], state.in_zones(state.rules().in_play).any(|on| state[on].host == Some(id)));
        let is_special = is_host || object.view.is_some() || object.host.is_some();
        (object.card.id, object.damage, is_special.then_some(id))
    };
    let is_open = (1..members.len()).contains(&count)
        && members.windows(2).all(|pair| pair[0] != pair[1])
        && members.windows(2).any(|pair| looks(&pair[0]) != looks(&pair[1]));
    is_open.then_some(count)
}

/// Whether two plans use up the same things and leave the same in the pools.
fn is_alike(groups: &[Group], one: &Plan, other: &Plan) -> bool {
    let outcome = |plan: &Plan| {
        let mut used = vec![(0, 0); groups.len()];
        for draw in &plan.draws {
            used[draw.group].0 += draw.times;
            used[draw.group].1 += draw.times * draw.of(groups).harm;
        }
        let spare = super::solver::surplus(groups, &plan.draws, &plan.demand.need).unwrap_or(0);
        let mut draws = if spare > 0 { plan.draws.to_vec() } else { Vec::new() };
        draws.sort_unstable();
        (used, draws)
    };
    one.demand.others == other.demand.others && outcome(one) == outcome(other)
}

fn describe(words: Narrator, rules: &Rules, groups: &[Group], plan: &Plan) -> String {
    let name = |pool: usize| rules.notes[rules.pools[pool]].name.as_str();
    let mut parts = Vec::new();
    for draw in &plan.draws {
        if let Means::Pool(pool, _) = draw.of(groups).means {
            parts.push(format!("{} {}", draw.times, name(pool)));
        }
    }
    for used in moves_of(plan, groups) {
        let gives = plan.draws[used.draw].of(groups).gives.iter().take(rules.pools.len()).enumerate();
        let given = gives.filter(|&(_, &given)| given > 0).map(|(pool, given)| format!("{given} {}", name(pool)));
        let (label, given) = (words.label(used.holder), given.collect::<Vec<_>>().join(" and "));
        parts.push(if given.is_empty() { label } else { format!("{label} for {given}") });
    }
    parts.extend(plan.demand.others.iter().map(|&(note, amount)| format!("{amount} {}", rules.notes[note].name)));
    if parts.is_empty() { "nothing".to_owned() } else { parts.join(", ") }
}
