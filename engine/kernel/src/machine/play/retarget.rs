//! New targets for a spell or ability that has some. It keeps their number, and may keep one that is illegal.

use cardwright_lang::ir::{Set, Slot, Target};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::built_in;

use super::targets;
use crate::machine::chooser::Pick;
use crate::machine::events::pipeline;
use crate::machine::steps::choice::{self, Ask};
use crate::machine::{Flow, Machine, eval, traits};
use crate::state::{Context, Event, ObjectId, Objects, Property, StackItem, Stage, Thing, Things, Topics, Value};
use crate::trace::Remark;

#[inline(never)]
pub(in crate::machine) fn retarget<'a>(
    m: &mut Machine<'a>,
    what: &'a Set,
    by: &'a Set,
    to: Option<&'a Set>,
    must: bool,
    context: &Context<'a>,
) -> Flow {
    m.read = Topics::ALL;
    let scope = context.scope();
    let Some(player) = eval::player(m, by, &scope)? else { return Ok(()) };
    let wanted = to.map(|to| eval::things(m, to, &scope)).transpose()?;
    for id in eval::present_objects(m, what, &scope)? {
        let Some(place) = m.state.agenda().stack.iter().position(|item| item.object() == Some(id)) else { continue };
        let mut item = m.state.agenda().stack[place].clone();
        traits::text::follow_text(&m.state, &mut item)?;
        let before: Things = item.targets().collect();
        if must || wanted.is_some() {
            change_one(m, &mut item, wanted.as_deref(), Ask { player, ..Ask::to_choose("a target", context) })?;
        } else {
            choose_anew(m, &mut item, player, context)?;
        }
        let after: Objects = item.targets().filter_map(Thing::object).collect();
        if item.targets().eq(before.iter().copied()) {
            continue;
        }
        let remark = || Remark::new(TraceKind::Change, "{target} now targets {value}").target(id);
        let own =
            Context { parent: m.record(context, || remark().value(Value::objects(&after)))?, ..item.context.clone() };
        m.state.write(id, Property::Targets(Value::objects(&after)));
        m.state.edit_agenda().stack[place] = item;
        for &new in after.iter().filter(|&&target| !before.contains(&target.into())) {
            pipeline::notify(m, m.state.new_event(built_in::TARGET, Some(new), &own))?;
        }
    }
    Ok(())
}

/// The legal targets that it does not have already.
fn others<'a>(m: &mut Machine<'a>, target: &'a Target, context: &Context<'a>) -> Flow<Things> {
    let mut options = targets::options(m, target, context)?.options;
    options.retain(|option| !context.frame.get(target.slot).things().contains(option));
    Ok(options)
}

pub(super) fn choose_anew<'a>(
    m: &mut Machine<'a>,
    item: &mut StackItem<'a>,
    player: ObjectId,
    context: &Context<'a>,
) -> Flow {
    item.for_each_part(|bodies, own| {
        for target in bodies.iter().flat_map(|body| &body.targets) {
            let before = Things::from_slice(own.frame.get(target.slot).things());
            let options = before.iter().copied().chain(others(m, target, own)?).collect();
            let pick = Pick { options, kind: target.kind, min: before.len(), max: before.len(), optional: false };
            let ask = Ask { player, ..Ask::to_choose(&target.text, context) };
            let chosen = targets::pick_more(m, (target, own), &[], pick, ask)?;
            if chosen.len() < before.len() {
                continue;
            }
            let dropped = before.iter().filter(|old| !chosen.contains(old));
            for (&old, &new) in dropped.zip(chosen.iter().filter(|new| !before.contains(new))) {
                replace(m, own, target, [old, new]);
            }
        }
        Ok(())
    })
}

/// Makes one thing each of its targets. False if that is not legal for them all.
pub(super) fn aim_all<'a>(m: &mut Machine<'a>, item: &mut StackItem<'a>, wanted: Thing) -> Flow<bool> {
    for target in item.bodies.iter().flat_map(|body| &body.targets) {
        let count = item.context.frame.get(target.slot).things().len();
        if count > 1 || (count == 1 && !targets::options(m, target, &item.context)?.options.contains(&wanted)) {
            return Ok(false);
        }
        item.context.frame.put(target.slot, Value::of(&[wanted][..count]));
    }
    Ok(true)
}

/// Changes one target, to one of the `wanted` if they are given. Nothing changes if none of those is legal.
fn change_one<'a>(m: &mut Machine<'a>, item: &mut StackItem<'a>, wanted: Option<&[Thing]>, ask: Ask<'_, 'a>) -> Flow {
    let (mut open, mut changeable) = (Vec::new(), Things::new());
    item.for_each_part(|bodies, own| {
        for target in bodies.iter().flat_map(|body| &body.targets) {
            let mut options = others(m, target, own)?;
            options.retain(|option| wanted.is_none_or(|wanted| wanted.contains(option)));
            let all = own.frame.get(target.slot).things();
            for &old in all {
                let rest: Things = all.iter().copied().filter(|&other| other != old).collect();
                let options = targets::joining(m, target, &rest, options.clone(), own)?;
                if !options.is_empty() && !changeable.contains(&old) {
                    changeable.push(old);
                    open.push((target, options));
                }
            }
        }
        Flow::Ok(())
    })?;
    let Some(kind) = open.first().map(|(target, _)| target.kind) else { return Ok(()) };
    let one_of = |options, kind| Pick { options, kind, min: 1, max: 1, optional: false };
    let prompt = choice::Prompt::Choose("the target to change");
    let old = choice::pick(m, one_of(changeable.clone(), kind), Ask { prompt, ..ask })?[0];
    let (target, options) = open.swap_remove(changeable.iter().position(|&known| known == old).unwrap_or(0));
    let new = choice::pick(m, one_of(options, target.kind), ask)?[0];
    item.for_each_part(|bodies, own| {
        if bodies.iter().flat_map(|body| &body.targets).any(|other| std::ptr::eq(other, target)) {
            replace(m, own, target, [old, new]);
        }
        Ok(())
    })
}

/// The new target takes the old one's place, also in the events that were announced about it, such as its share.
fn replace<'a>(m: &mut Machine<'a>, context: &mut Context<'a>, target: &Target, [old, new]: [Thing; 2]) {
    let ability = context.instance.map(|instance| std::ptr::from_ref(instance.ability));
    let mut follow = |slot: Slot, thing: Thing| match m.state.event_of(thing) {
        Some(event)
            if event.target == old.object()
                && event.creator.map(|creator| std::ptr::from_ref(creator.ability)) == ability =>
        {
            m.state.log_event(Event { target: new.object(), stage: Stage::Summed, ..event.clone() }).into()
        }
        _ if slot == target.slot && thing == old => new,
        _ => thing,
    };
    for (slot, value) in context.frame.named_mut().filter(|(_, value)| value.is_set()) {
        *value = Value::of(&value.things().iter().map(|&thing| follow(*slot, thing)).collect::<Things>());
    }
}
