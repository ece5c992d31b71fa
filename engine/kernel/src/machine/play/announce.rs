//! A player putting a spell or an activated ability in motion: its modes, targets and cost.

use cardwright_lang::ir::{AbilityKind, Body, Cond, Kind, Node, Num, Set, Slot, Step, Target};

use super::targets::{self, with_modes};
use super::{Missing, Offer, stack};
use crate::machine::chooser::Pick;
use crate::machine::steps::choice::{self, Ask};
use crate::machine::{Flow, Halt, Machine, eval, steps};
use crate::state::{Bodies, Context, Instance, ObjectId, StackItem, State, Thing, Things, Topics, Value};

#[inline(never)]
pub(in crate::machine) fn announce<'a>(
    m: &mut Machine<'a>,
    what: &'a Set,
    ability: Option<&'a Num>,
    context: &Context<'a>,
) -> Flow {
    m.read = Topics::ALL;
    let Some(&id) = eval::present_objects(m, what, &context.scope())?.first() else { return Ok(()) };
    let instance = match ability {
        Some(index) => {
            Some(eval::number(m, index, &context.scope()).and_then(|index| activated_ability(m, id, index))?)
        }
        None => m.state.instances(id).find(|instance| matches!(instance.ability.kind, AbilityKind::Spell { .. })),
    };
    let mut own =
        instance.as_ref().map_or_else(|| Context::of(id, context.you, None), |instance| m.state.context_of(instance));
    (own.you, own.x, own.parent) = (context.you, context.x, context.parent);
    let (mut bodies, mut is_immediate) = (Bodies::new(), false);
    if let Some(Instance { ability, .. }) = instance
        && let AbilityKind::Activated { cost, body, .. } | AbilityKind::Spell { cost, body } = &ability.kind
    {
        if !eval::holds_if_any(m, ability.condition.as_ref(), &own.scope())? {
            return m.reject("condition", |words| format!("{} cannot be used now: {}", words.label(id), ability.text));
        }
        if !m.is_checking {
            bodies = declare(m, body, &mut own)?;
        } else if depends_on_targets(cost, body) {
            return Err(Halt::WouldChange);
        }
        steps::perform(m, cost, &mut own)?;
        bodies.iter().try_for_each(|mode| steps::perform(m, &mode.cost, &mut own))?;
        is_immediate = matches!(ability.kind, AbilityKind::Activated { immediate: true, .. });
    }
    if m.is_checking {
        return Err(Halt::WouldChange);
    }
    let item = StackItem::new(ability.is_none().then_some(id), bodies, own);
    if is_immediate { stack::run_bodies(m, item) } else { stack::push(m, item) }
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
fn declare<'a>(m: &mut Machine<'a>, body: &'a Body, context: &mut Context<'a>) -> Flow<Bodies<'a>> {
    if m.arguments.missing == Missing::Halts && !(body.targets.is_empty() && body.modes.is_empty()) {
        return Err(Halt::NeedsArguments);
    }
    let modes = declare_modes(m, body, context)?;
    let bodies = with_modes(body, &modes);
    let mut all = bodies.iter().flat_map(|body| &body.targets);
    while let Some(target) = all.next() {
        let mut reserved = 0;
        for later in all.clone().filter(|later| later.kind != Kind::Spaces) {
            reserved += eval::quantity(m, &later.min, &context.scope())?;
        }
        let chosen = supplied_target(m, target, reserved, context)?;
        context.frame.put(target.slot, Value::of(&chosen));
    }
    Ok(bodies.clone())
}

fn declare_modes<'a>(m: &mut Machine<'a>, body: &'a Body, context: &Context<'a>) -> Flow<Vec<usize>> {
    let mut modes = match m.arguments.modes.take().filter(|modes| !modes.is_empty()) {
        Some(modes) => modes,
        None => targets::pick_modes(m, body, context)?,
    };
    if m.arguments.missing == Missing::Asks && !body.modes.is_empty() {
        m.arguments.asked.get_or_insert_default().modes = Some((body, modes.clone()));
    }
    let (count, (fewest, most)) = (modes.len(), body.mode_count);
    modes.sort_unstable();
    modes.dedup();
    if modes.len() < count || !(fewest..=most).contains(&count) || modes.iter().any(|&mode| mode >= body.modes.len()) {
        return m.reject("modes", |words| {
            format!(
                "{} takes {fewest} to {most} different modes out of {}",
                words.label(context.this),
                body.modes.len()
            )
        });
    }
    Ok(modes)
}

/// `reserved` of the action's targets are left for later ones.
fn supplied_target<'a>(
    m: &mut Machine<'a>,
    target: &'a Target,
    reserved: usize,
    context: &Context<'a>,
) -> Flow<Things> {
    let Pick { options: mut legal, min, max, kind, .. } = targets::options(m, target, context)?;
    let (is_open, is_space) = (m.arguments.missing == Missing::Asks, kind == Kind::Spaces);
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
        let more = choice::pick(
            m,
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
