//! What can be targeted, and choosing modes and targets as decisions.

use cardwright_lang::ir::{Body, Kind, Num, Target};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;

use crate::machine::chooser::Pick;
use crate::machine::events::questions;
use crate::machine::steps::choice::{self, Ask};
use crate::machine::{Flow, Machine, eval, policy};
use crate::state::{Bodies, Context, Event, ObjectId, StackItem, Thing, Things, Topics, Value};
use crate::trace::Remark;

/// How much of the number to choose these modes take up. `None` if one is unknown, or chosen too often.
pub(super) fn weight_of(body: &Body, modes: &[usize]) -> Option<usize> {
    let is_allowed =
        |index, mode: &Body| modes.iter().filter(|&&other| other == index).count() <= 1 + mode.repeats.len();
    modes
        .iter()
        .map(|&index| body.modes.get(index).filter(|mode| is_allowed(index, mode)).map(|mode| mode.weight))
        .sum()
}

/// The modes are in order.
pub(super) fn with_modes<'a>(body: &'a Body, modes: &[usize]) -> Bodies<'a> {
    let mut bodies = Bodies::new();
    bodies.push(body);
    for alike in modes.chunk_by(usize::eq) {
        let mode = &body.modes[alike[0]];
        bodies.extend(std::iter::once(mode).chain(&mode.repeats).take(alike.len()));
    }
    bodies
}

pub(super) fn illegal<T>(m: &mut Machine, given: Thing, legal: &[Thing]) -> Flow<T> {
    m.reject("target", |words| {
        format!("{} is not a legal target. Legal: {}", words.labels(&[given]), words.labels(legal))
    })
}

pub(super) fn options<'a>(m: &mut Machine<'a>, target: &'a Target, context: &Context<'a>) -> Flow<Pick> {
    options_needing(m, target, Some(&target.min), context)
}

/// For an action's own target. If that is one thing, the action is refused without it, and so has no other outcome.
pub(super) fn options_of_action<'a>(m: &mut Machine<'a>, target: &'a Target, context: &Context<'a>) -> Flow<Pick> {
    let is_one = matches!((&target.min, &target.max), (Num::Const(1), Num::Const(1)));
    options_needing(m, target, (!is_one).then_some(&target.min), context)
}

fn options_needing<'a>(
    m: &mut Machine<'a>,
    target: &'a Target,
    count: Option<&'a Num>,
    context: &Context<'a>,
) -> Flow<Pick> {
    let scope = context.scope();
    let described = match target.kind {
        Kind::Spaces if target.limit.is_none() && !questions::may_be_forbidden(m, built_in::TARGET) => {
            eval::with_offered(m, &target.from, count, &scope, Things::from_slice)?
        }
        _ => eval::things(m, &target.from, &scope)?,
    };
    let options = targetable(m, described, context)?;
    let options = joining(m, target, &[], options, context)?;
    let (min, max) = (eval::quantity(m, &target.min, &scope)?, eval::quantity(m, &target.max, &scope)?);
    Ok(Pick { options, kind: target.kind, min, max, optional: false })
}

/// Leaves out what has gone, and what an ability forbids targeting.
pub(super) fn targetable<'a>(m: &mut Machine<'a>, mut things: Things, context: &Context<'a>) -> Flow<Things> {
    things.retain(|thing| m.state.object_of(*thing).is_none_or(|object| !object.is_gone()));
    if !questions::may_be_forbidden(m, built_in::TARGET) {
        return Ok(things);
    }
    let mut kept = Things::new();
    for thing in things {
        let event = Event { position: thing.space(), ..m.state.new_event(built_in::TARGET, thing.object(), context) };
        if !questions::is_forbidden(m, event)? {
            kept.push(thing);
        }
    }
    Ok(kept)
}

/// Whether these may be its targets together.
pub(super) fn is_within_limit<'a>(
    m: &mut Machine<'a>,
    target: &'a Target,
    group: &[Thing],
    context: &Context<'a>,
) -> Flow<bool> {
    let Some(limit) = target.limit.as_ref().filter(|_| !group.is_empty()) else { return Ok(true) };
    let mut context = context.clone();
    context.frame.put(target.slot, Value::of(group));
    eval::holds(m, limit, &context.scope())
}

/// The options that may join those already chosen.
pub(super) fn joining<'a>(
    m: &mut Machine<'a>,
    target: &'a Target,
    chosen: &[Thing],
    options: Things,
    context: &Context<'a>,
) -> Flow<Things> {
    if target.limit.is_none() {
        return Ok(options);
    }
    let mut kept = Things::new();
    for option in options.into_iter().filter(|option| !chosen.contains(option)) {
        kept.extend(is_within_limit(m, target, &[chosen, &[option]].concat(), context)?.then_some(option));
    }
    Ok(kept)
}

/// Picks more targets. Under a limit they come one at a time, so that only what fits is offered.
pub(super) fn pick_more<'a>(
    m: &mut Machine<'a>,
    (target, context): (&'a Target, &Context<'a>),
    earlier: &[Thing],
    mut pick: Pick,
    ask: Ask<'_, 'a>,
) -> Flow<Things> {
    if target.limit.is_none() {
        return choice::pick(m, pick, ask);
    }
    let mut more = Things::new();
    while more.len() < pick.max {
        pick.options = joining(m, target, &[earlier, &more].concat(), pick.options, context)?;
        let one = Pick { options: pick.options.clone(), min: usize::from(more.len() < pick.min), max: 1, ..pick };
        let Some(&next) = choice::pick(m, one, ask)?.first() else { break };
        more.push(next);
    }
    Ok(more)
}

/// A target chosen while something resolves: the action's next target answers it, if there is one.
pub(in crate::machine) fn follow_up<'a>(m: &mut Machine<'a>, mut pick: Pick, ask: Ask<'_, 'a>) -> Flow<Things> {
    m.read = Topics::ALL;
    pick.options = targetable(m, pick.options, ask.context)?;
    let supplied = &mut m.arguments.targets;
    if pick.kind == Kind::Spaces || supplied.is_empty() || pick.options.is_empty() {
        return choice::pick(m, pick, ask);
    }
    let given: Things = supplied.drain(..pick.max.min(supplied.len())).map(Thing::from).collect();
    match given.iter().find(|thing| !pick.options.contains(thing)) {
        Some(&wrong) => illegal(m, wrong, &pick.options),
        None if given.len() < pick.min.min(pick.options.len()) => {
            m.reject("target", |_| format!("It needs {} targets, and has {}", pick.min, given.len()))
        }
        None if (1..given.len()).any(|nth| given[..nth].contains(&given[nth])) => {
            m.reject("target", |_| "Its targets must all be different".to_owned())
        }
        None => choice::trace_answer(m, &Value::of(&given), ask).map(|()| given),
    }
}

pub(super) fn pick_modes<'a>(
    m: &mut Machine<'a>,
    body: &'a Body,
    (fewest, most): (usize, usize),
    context: &Context<'a>,
) -> Flow<Vec<usize>> {
    let (mut open, mut picked) = (Vec::new(), Vec::new());
    for (index, mode) in body.modes.iter().enumerate() {
        let mut is_possible = eval::holds_if_any(m, mode.condition.as_ref(), &context.scope())?;
        for target in &mode.targets {
            let Pick { options, min, .. } = options(m, target, context)?;
            is_possible &= options.len() >= min;
        }
        open.extend(is_possible.then_some((index, mode.text.as_str())));
    }
    loop {
        let with = |index| weight_of(body, &[&picked[..], &[index]].concat());
        open.retain(|&(index, _)| with(index).is_some_and(|weight| weight <= most));
        if open.is_empty() {
            break;
        }
        let stop = (weight_of(body, &picked) >= Some(fewest)).then_some((body.modes.len(), "No more modes"));
        let offered: Vec<_> = open.iter().copied().chain(stop).collect();
        let answer = choice::option(m, &offered, Ask::to_choose("a mode", context))?;
        if answer == body.modes.len() {
            break;
        }
        picked.push(answer);
    }
    picked.sort_unstable();
    Ok(picked)
}

/// Asks for a trigger's modes and targets. `None` if it cannot have them.
pub(in crate::machine) fn prepare_trigger<'a>(
    m: &mut Machine<'a>,
    body: &'a Body,
    mut context: Context<'a>,
) -> Flow<Option<StackItem<'a>>> {
    let modes = pick_modes(m, body, body.mode_count, &context)?;
    let bodies = with_modes(body, &modes);
    if weight_of(body, &modes) >= Some(body.mode_count.0) && pick_targets(m, &bodies, &mut context)? {
        return Ok(Some(StackItem::new(None, bodies, context)));
    }
    m.record(&context, || {
        Remark::new(TraceKind::Prevented, "{source} has no legal target for this ability: {ability}")
    })?;
    Ok(None)
}

/// The player who chooses a target. Where it could be one of several, its controller says which.
pub(super) fn chooser<'a>(m: &mut Machine<'a>, target: &'a Target, context: &Context<'a>) -> Flow<ObjectId> {
    let Some(by) = &target.by else { return Ok(context.you) };
    let among =
        Pick { options: eval::things(m, by, &context.scope())?, kind: Kind::Objects, min: 1, max: 1, optional: false };
    let chosen = choice::pick(m, among, Ask::to_choose("who chooses the target", context))?;
    Ok(chosen.iter().find_map(|thing| m.state.object_of(*thing)).map_or(context.you, |object| object.controller))
}

/// False if one of them cannot be filled.
pub(super) fn pick_targets<'a>(m: &mut Machine<'a>, bodies: &[&'a Body], context: &mut Context<'a>) -> Flow<bool> {
    for target in bodies.iter().flat_map(|body| &body.targets) {
        let pick = options(m, target, context)?;
        if pick.options.len() < pick.min {
            return Ok(false);
        }
        let ask = Ask { player: chooser(m, target, context)?, ..Ask::to_choose(&target.text, context) };
        let fewest = pick.min;
        let chosen = match target.limit {
            None => policy::triggers::choose_targets(m, pick, ask)?,
            Some(_) => pick_more(m, (target, context), &[], pick, ask)?,
        };
        if target.limit.is_some() && chosen.len() < fewest {
            return Ok(false);
        }
        context.frame.put(target.slot, Value::of(&chosen));
    }
    Ok(true)
}
