//! A player putting a spell or an activated ability in motion: its modes, targets and cost.

use cardwright_lang::ir::{AbilityKind, Body, Cond, Kind, Node, Num, Pricing, Set, Slot, Source, Step, Target};
use smallvec::SmallVec;

use super::targets::{self, with_modes};
use super::{HIGHEST_X, Missing, Offer, highest_that_stands, stack};
use crate::machine::chooser::{Legal, Pick};
use crate::machine::payment::{self, Dues, Payer};
use crate::machine::steps::choice::{self, Ask};
use crate::machine::{Chooser, Flow, Halt, Machine, eval, steps};
use crate::state::{Bodies, Context, Instance, ObjectId, Property, StackItem, State, Thing, Things, Topics, Value};

/// Gives the pools that an immediate ability added to.
#[inline(never)]
pub(in crate::machine) fn announce<'a>(
    m: &mut Machine<'a>,
    what: &'a Set,
    ability: Option<&'a Num>,
    pricing: Option<&'a Pricing>,
    context: &Context<'a>,
) -> Flow<Value> {
    m.read = Topics::ALL;
    let Some(&id) = eval::present_objects(m, what, &context.scope())?.first() else { return Ok(Value::Empty) };
    let instance = match ability {
        Some(index) => {
            Some(eval::number(m, index, &context.scope()).and_then(|index| activated_ability(m, id, index))?)
        }
        None => m.state.instances(id).find(|instance| matches!(instance.ability.kind, AbilityKind::Spell { .. })),
    };
    let mut own =
        instance.as_ref().map_or_else(|| Context::of(id, context.you, None), |instance| m.state.context_of(instance));
    (own.you, own.x, own.parent) = (context.you, context.x, context.parent);
    let asks = pricing.map_or(Ok(false), |pricing| eval::holds(m, &pricing.asks, &context.scope()))?;
    let announced = Announced { id, instance, is_spell: ability.is_none(), pricing, asks };
    if let Some(pricing) = pricing.filter(|_| asks) {
        own.x = ask_for_x(m, &announced, pricing, &own, context)?;
    }
    put_in_motion(m, &announced, own, context)
}

/// A spell or an ability whose X, modes and targets are still to be fixed.
struct Announced<'a> {
    id: ObjectId,
    instance: Option<Instance<'a>>,
    is_spell: bool,
    pricing: Option<&'a Pricing>,
    /// Those are decisions, and no part of an action.
    asks: bool,
}

/// `own` is the ability's context, with its X.
fn put_in_motion<'a>(
    m: &mut Machine<'a>,
    announced: &Announced<'a>,
    mut own: Context<'a>,
    context: &Context<'a>,
) -> Flow<Value> {
    let &Announced { id, ref instance, is_spell, pricing, asks } = announced;
    let (mut bodies, mut cost, mut is_immediate) = (Bodies::new(), &[][..], false);
    if let Some(Instance { ability, .. }) = *instance
        && let AbilityKind::Activated { cost: steps, body, .. } | AbilityKind::Spell { cost: steps, body } =
            &ability.kind
    {
        if !eval::holds_if_any(m, ability.condition.as_ref(), &own.scope())? {
            return m.reject("condition", |words| format!("{} cannot be used now: {}", words.label(id), ability.text));
        }
        if !m.is_checking {
            let mode_count = mode_count(m, body, pricing, context)?;
            bodies = if asks { ask(m, body, mode_count, &mut own) } else { declare(m, body, mode_count, &mut own) }?;
        } else if depends_on_targets(steps, body) {
            return Err(Halt::WouldChange);
        }
        (cost, is_immediate) = (steps, matches!(ability.kind, AbilityKind::Activated { immediate: true, .. }));
    }
    let mut item = StackItem::new(is_spell.then_some(id), bodies, own);
    if is_spell && m.state[id].view.is_some() && !m.is_checking {
        add_further_spells(m, &mut item, asks)?;
    }
    if let Some(pricing) = pricing {
        pay_total(m, &mut item, cost, pricing, context)?;
    } else {
        steps::perform(m, cost, &mut item.context)?;
        item.bodies.iter().try_for_each(|mode| steps::perform(m, &mode.cost, &mut item.context))?;
    }
    if m.is_checking {
        return Err(Halt::WouldChange);
    }
    if !is_immediate {
        return stack::push(m, item).map(|()| Value::Empty);
    }
    m.till.made.clear();
    stack::run_bodies(m, item).map(|()| Value::of(&m.till.made))
}

/// A spell that has been given more spell abilities takes their modes and targets too, and does what they say in turn.
#[inline(never)]
fn add_further_spells<'a>(m: &mut Machine<'a>, item: &mut StackItem<'a>, asks: bool) -> Flow {
    let held: Vec<Instance> = m.state.instances(item.context.this).collect();
    let spells = held.iter().filter_map(|instance| match &instance.ability.kind {
        AbilityKind::Spell { cost, body } => Some((cost, body, m.state.context_of(instance).frame)),
        _ => None,
    });
    for (cost, body, frame) in spells.skip(1).collect::<Vec<_>>() {
        let mut own = Context { frame, ..item.context.clone() };
        let bodies =
            if asks { ask(m, body, body.mode_count, &mut own) } else { declare(m, body, body.mode_count, &mut own) }?;
        steps::perform(m, cost, &mut own)?;
        item.added.push((bodies, own.frame));
    }
    Ok(())
}

/// Works out the whole cost before any of it is paid, and uses sources before the costs that could take them away.
fn pay_total<'a>(
    m: &mut Machine<'a>,
    item: &mut StackItem<'a>,
    cost: &'a [Step],
    pricing: &'a Pricing,
    context: &Context<'a>,
) -> Flow {
    let (id, x, is_for_spell) = (item.context.this, item.context.x, item.spell.is_some());
    // An object shows the targets of its latest activation, so that a price can depend on them.
    let has_news = item.targets().next().is_some() || !m.state[id].targets.things().is_empty();
    if has_news && (is_for_spell || (!m.is_checking && !m.state[id].is_gone())) {
        m.state.write(id, Property::Targets(Value::of(&item.targets().collect::<Things>())));
    }
    if m.arguments.missing != Missing::Rejects && cost.iter().any(|step| Node::Step(step).reads_x()) {
        m.arguments_read.x = true;
        if m.arguments.missing == Missing::Halts {
            return Err(Halt::NeedsArguments);
        }
    }
    if m.arguments.missing == Missing::AsksAndHalts
        && m.arguments.asked.is_some()
        && !m.arguments_read.x
        && !has_x(&m.state, id)
    {
        return Err(Halt::WouldChange);
    }
    let mut dues = SmallVec::<[Dues; 2]>::new();
    for cost in
        std::iter::once(cost).chain(item.bodies.iter().map(|mode| &mode.cost[..])).filter(|cost| !cost.is_empty())
    {
        dues.extend(Some(payment::charge(m, cost, &mut item.context)?).filter(|dues| !dues.is_empty()));
    }
    let is_short =
        m.is_checking && dues.first().is_some_and(|first| first.pay(m, &mut item.context) == Err(Halt::Rejected));
    if is_short && !m.state.interest().waives_costs {
        return Err(Halt::Rejected);
    }
    // The events of pricing are the ability's own, so that others can tell which it is.
    let instance = if is_for_spell { context.instance } else { item.context.instance };
    let mut around = Context { x, instance, ..context.clone() };
    if item.bodies.len() > 1 {
        around.frame.put(pricing.modes, Value::Number(item.bodies.len() as i32 - 1));
    }
    (m.arguments.owed.is_open, m.arguments_read.was_priced) = (true, true);
    m.arguments_read.x |= is_for_spell && has_x(&m.state, id) && m.arguments.missing == Missing::Asks;
    steps::perform(m, &pricing.steps, &mut around)?;
    if m.arguments.owed.is_waived() {
        dues.clear();
    }
    let is_x_due = m.arguments.owed.dues_have_x();
    m.arguments_read.x_in_dues |= is_x_due;
    if x > 0 && is_for_spell && m.arguments.owed.x == 0 && !is_x_due && has_x(&m.state, id) {
        return m.reject("cost", |_| "X is 0 when the cost that is paid has no X".to_owned());
    }
    let taps = (!m.is_checking && !m.arguments.owed.is_empty() && Source::taps_holder(cost)).then_some(id);
    let payer = Payer { player: context.you, subject: Some(id), is_for_spell, taps, by_makers: 0 };
    let mut rest = |m: &mut Machine<'a>| dues.iter().try_for_each(|dues| dues.pay(m, &mut item.context));
    payment::settle(
        m,
        payer,
        &Context { x, ..Context::of(id, context.you, context.parent) },
        (!dues.is_empty()).then_some(&mut rest),
    )
}

fn has_x(state: &State, id: ObjectId) -> bool {
    state[id].shown_card().face.price.as_ref().is_some_and(|price| price.x > 0)
}

/// Offers no X that is too high to pay for, or to find targets for.
#[inline(never)]
fn ask_for_x<'a>(
    m: &mut Machine<'a>,
    announced: &Announced<'a>,
    pricing: &'a Pricing,
    own: &Context<'a>,
    context: &Context<'a>,
) -> Flow<i32> {
    if m.is_checking {
        return Err(Halt::WouldChange);
    }
    let most = if has_x(&m.state, announced.id) { eval::number(m, &pricing.max_x, &context.scope())? } else { 0 };
    if most <= 0 && m.arguments.owed.x == 0 {
        return Ok(0);
    }
    let highest = highest_that_stands(0, HIGHEST_X, |x| {
        let before = (m.arguments.clone(), m.arguments_read);
        let own = Context { x, ..own.clone() };
        let outcome = m.trial(Chooser::first_answers(), |m| put_in_motion(m, announced, own, context));
        (m.arguments, m.arguments_read) = before;
        m.spend(8).map(|()| !matches!(outcome, Err(Halt::Rejected)))
    })?;
    Ok(choice::decide(m, Legal::Number(0, highest), Ask::to_choose("X", context))?.number())
}

/// The fewest and most modes.
fn mode_count<'a>(
    m: &mut Machine<'a>,
    body: &Body,
    pricing: Option<&'a Pricing>,
    context: &Context<'a>,
) -> Flow<(usize, usize)> {
    let Some(Pricing { mode_count: [fewest, most], .. }) = pricing.filter(|_| !body.modes.is_empty()) else {
        return Ok(body.mode_count);
    };
    let mut raised =
        |own: usize, to| eval::quantity(m, to, &context.scope()).map(|to| own.max(to.min(body.modes.len())));
    let fewest = raised(body.mode_count.0, fewest)?;
    Ok((fewest, raised(body.mode_count.1.max(fewest), most)?))
}

/// Takes modes and targets as decisions.
fn ask<'a>(m: &mut Machine<'a>, body: &'a Body, count: (usize, usize), context: &mut Context<'a>) -> Flow<Bodies<'a>> {
    let modes = targets::pick_modes(m, body, count, context)?;
    let bodies = with_modes(body, &modes);
    if targets::weight_of(body, &modes) >= Some(count.0) && targets::pick_targets(m, &bodies, context)? {
        return Ok(bodies);
    }
    m.reject("target", |words| format!("{} has no legal target", words.label(context.this)))
}

fn depends_on_targets(cost: &[Step], body: &Body) -> bool {
    let is_target = |slot: &Slot| body.targets.iter().any(|target| target.slot == *slot);
    let names_target =
        &mut |node| matches!(node, Node::Set(Set::Var(slot)) | Node::Cond(Cond::Test(slot, _)) if is_target(slot));
    !body.targets.is_empty() && cost.iter().any(|step| Node::Step(step).any(names_target))
}

/// An object's activated abilities, in the order that `activate` numbers them: its own, then its types'.
pub(crate) fn activated_abilities<'s, 'a>(
    state: &'s State<'a>,
    holder: ObjectId,
) -> impl Iterator<Item = Instance<'a>> + use<'s, 'a> {
    let held = state[holder].abilities().chain(state.inherent(holder).map(|ability| (ability, None)));
    let activated = held.filter(|(ability, _)| matches!(ability.kind, AbilityKind::Activated { .. }));
    activated.map(move |(ability, grant)| Instance { holder, ability, grant: grant.cloned() })
}

pub(crate) fn count_activated(state: &State, holder: ObjectId) -> usize {
    let mut count = 0;
    state.for_each_held(holder, |ability, _| {
        count += usize::from(matches!(ability.kind, AbilityKind::Activated { .. }))
    });
    count
}

fn activated_ability<'a>(m: &mut Machine<'a>, id: ObjectId, index: i32) -> Flow<Instance<'a>> {
    match usize::try_from(index).ok().and_then(|index| activated_abilities(&m.state, id).nth(index)) {
        Some(instance) if instance.ability.zones.contains(m.state[id].zone) => Ok(instance),
        Some(Instance { ability, .. }) => {
            m.reject("zone", |words| format!("{} is in the wrong zone for: {}", words.label(id), ability.text))
        }
        None => m.reject("no-such-ability", |words| {
            let count = count_activated(words.state, id);
            format!("{} has {count} activated abilities, so none is number {index}", words.label(id))
        }),
    }
}

/// Takes modes and targets from the player's action.
fn declare<'a>(
    m: &mut Machine<'a>,
    body: &'a Body,
    count: (usize, usize),
    context: &mut Context<'a>,
) -> Flow<Bodies<'a>> {
    if m.arguments.missing == Missing::Halts && !(body.targets.is_empty() && body.modes.is_empty()) {
        return Err(Halt::NeedsArguments);
    }
    let modes = declare_modes(m, body, count, context)?;
    let bodies = with_modes(body, &modes);
    let mut all = bodies.iter().flat_map(|body| &body.targets);
    while let Some(target) = all.next() {
        if target.by.is_some() {
            let chosen = target_of_another(m, target, context)?;
            context.frame.put(target.slot, Value::of(&chosen));
            continue;
        }
        let mut reserved = 0;
        for later in all.clone().filter(|later| later.kind != Kind::Spaces && later.by.is_none()) {
            reserved += eval::quantity(m, &later.min, &context.scope())?;
        }
        let chosen = supplied_target(m, target, reserved, context)?;
        context.frame.put(target.slot, Value::of(&chosen));
    }
    Ok(bodies.clone())
}

fn declare_modes<'a>(
    m: &mut Machine<'a>,
    body: &'a Body,
    (fewest, most): (usize, usize),
    context: &Context<'a>,
) -> Flow<Vec<usize>> {
    let is_plain = |mode: &Body| mode.repeats.is_empty() && mode.weight == 1;
    let mut modes = match m.arguments.modes.take().filter(|modes| !modes.is_empty()) {
        Some(modes) => modes,
        None if fewest == body.modes.len() && body.modes.iter().all(is_plain) => (0..fewest).collect(),
        None => targets::pick_modes(m, body, (fewest, most), context)?,
    };
    if m.arguments.missing.asks() && !body.modes.is_empty() {
        let asked = m.arguments.asked.get_or_insert_default();
        (asked.modes, asked.mode_count) = (Some((body, modes.clone())), (fewest, most));
    }
    modes.sort_unstable();
    if !targets::weight_of(body, &modes).is_some_and(|weight| (fewest..=most).contains(&weight)) {
        return m.reject("modes", |words| {
            let (card, count) = (words.label(context.this), body.modes.len());
            let different = if body.modes.iter().all(|mode| mode.repeats.is_empty()) { "different " } else { "" };
            format!("{card} takes {fewest} to {most} {different}modes out of {count}")
        });
    }
    for mode in modes.iter().map(|&mode| &body.modes[mode]) {
        if !eval::holds_if_any(m, mode.condition.as_ref(), &context.scope())? {
            return m.reject("modes", |_| format!("This mode cannot be chosen now: {}", mode.text));
        }
    }
    Ok(modes)
}

/// One that another player chooses is their decision, and no part of the action.
fn target_of_another<'a>(m: &mut Machine<'a>, target: &'a Target, context: &Context<'a>) -> Flow<Things> {
    let pick = targets::options(m, target, context)?;
    if pick.options.len() < pick.min {
        return m.reject("target", |words| format!("{} needs {}", words.label(context.this), target.text));
    }
    let player = targets::chooser(m, target, context)?;
    targets::pick_more(m, (target, context), &[], pick, Ask { player, ..Ask::to_choose(&target.text, context) })
}

/// `reserved` of the action's targets are left for later ones.
fn supplied_target<'a>(
    m: &mut Machine<'a>,
    target: &'a Target,
    reserved: usize,
    context: &Context<'a>,
) -> Flow<Things> {
    let Pick { options: mut legal, min, max, kind, .. } = targets::options_of_action(m, target, context)?;
    let (is_open, is_space) = (m.arguments.missing.asks(), kind == Kind::Spaces);
    m.arguments_read.position |= is_space;
    if is_open && !is_space {
        legal.retain(|thing| m.state.object_of(*thing).is_none_or(|object| object.arrived <= m.arguments.began));
        m.arguments.asked.get_or_insert_default().offers.push(Offer { target, options: legal.clone(), min, max });
    }
    let mut chosen = Things::new();
    while chosen.len() < max {
        let (is_needed, given) = (chosen.len() < min, &m.arguments);
        let next = match is_space {
            true => given.position.map(Thing::from),
            false => given.targets.first().filter(|_| is_needed || given.targets.len() > reserved).map(|&id| id.into()),
        };
        match next.map(|next| (next, legal.iter().position(|option| *option == next))) {
            Some((_, Some(index))) => chosen.push(legal.remove(index)),
            Some((next, None)) if is_needed => return targets::illegal(m, next, &legal),
            _ => break,
        }
        legal = targets::joining(m, target, &chosen, legal, context)?;
        if is_space {
            m.arguments.position = None;
        } else {
            m.arguments.targets.remove(0);
        }
    }
    let is_asked = is_open || (is_space && !chosen.is_empty());
    if chosen.len() + if is_asked { legal.len() } else { 0 } < min {
        return m.reject("target", |words| {
            format!("{} needs {}. Legal: {}", words.label(context.this), target.text, words.labels(&legal))
        });
    }
    if is_asked && chosen.len() < max {
        let (min, max) = (min.saturating_sub(chosen.len()), max - chosen.len());
        let more = targets::pick_more(
            m,
            (target, context),
            &chosen,
            Pick { options: legal, kind, min, max, optional: false },
            Ask::to_choose(&target.text, context),
        )?;
        let asked = m.arguments.asked.get_or_insert_default();
        asked.targets.extend(more.iter().filter_map(|thing| thing.object()));
        asked.position = asked.position.or(more.first().and_then(|thing| thing.space()));
        chosen.extend(more);
    }
    Ok(chosen)
}
