//! Adding and removing modifiers.

use std::sync::Arc;

use cardwright_lang::ir::{Aspect, Aspects, Change as Edits, Cond, Duration, Edit, Set, SetField, Slot, Which};
use cardwright_lang::procedures::TraceKind;

use crate::machine::events::entering;
use crate::machine::{Flow, Halt, Limit, Machine, eval, traits};
use crate::state::{
    Borne, Change, Context, EditValues, Frame, InstanceId, Modifier, ModifierId, ObjectId, Origin, Property, Rank,
    Scope, Things, Topics, Value,
};
use crate::trace::Remark;

/// How many more modifiers static abilities may keep in place than effects may leave.
const AURA_ALLOWANCE: usize = 10;

#[inline(never)]
pub(super) fn modify<'a>(
    m: &mut Machine<'a>,
    what: &'a Set,
    slot: Slot,
    change: &'a Edits,
    until: Option<&'a Duration>,
    stacks: &'a Cond,
    context: &Context<'a>,
) -> Flow<Value> {
    let scope = context.scope();
    let mut bearers = eval::present_objects(m, what, &scope)?;
    if !eval::holds(m, stacks, &scope)? {
        m.read |= Topics::MODIFIERS;
        let is_repeat =
            |borne: &Borne| std::ptr::eq(borne.modifier.change, change) && borne.modifier.made_by == context.instance;
        bearers.retain(|bearer| !m.state[*bearer].modifiers.iter().any(is_repeat));
    }
    let mut made = Vec::with_capacity(bearers.len());
    for &bearer in &bearers {
        let scope = scope.about(slot, bearer);
        let values = values_of(m, change, !0, &scope)?;
        let mut modifier = make(m, bearer, change, values, until, &scope)?;
        if let Some(lender) = change.lender()
            && let [lender] = eval::objects(m, lender, &scope)?[..]
        {
            modifier.model.clone_from(&m.state[lender].view);
            modifier.frame.put(Edits::GRANTOR, Value::one(lender));
        }
        if until.is_none() && !m.state[bearer].modifiers.is_empty() {
            drop_superseded(m, &modifier);
        }
        let times = until.map(|until| eval::number(m, &until.times, &scope.about(until.slot, bearer)));
        made.push((modifier, times.transpose()?.unwrap_or(0)));
    }
    made.into_iter().try_for_each(|(modifier, times)| add(m, modifier, times, context))?;
    if let Some(id) = entering::entrant(&m.state).filter(|id| bearers.contains(id)) {
        entering::refresh_view(m, id)?;
    }
    Ok(Value::objects(&bearers))
}

/// A lasting change that only overwrites leaves nothing of the same one made before. Without this, a free ability that
/// makes one would pile them up for the whole game.
#[inline(never)]
fn drop_superseded<'a>(m: &mut Machine<'a>, new: &Modifier<'a>) {
    let overwrites = |edit: &Edit| match edit {
        Edit::Types { .. } | Edit::Words { .. } => true,
        Edit::Stat { aspect, .. } => *aspect != Aspect::Add,
        _ => false,
    };
    let is_same = |old: &&Arc<Modifier<'a>>| {
        std::ptr::eq(old.change, new.change) && old.until.is_none() && !old.is_aura() && old.values == new.values
    };
    if new.change.edits.iter().all(overwrites)
        && let Some(old) = m.state[new.bearer].modifiers.iter().map(|borne| &borne.modifier).find(is_same)
    {
        m.state.apply(Change::Detach(new.bearer, old.id));
    }
}

/// The values of a change's edits in these layers, for the bearer that the scope is about.
pub(in crate::machine) fn values_of<'a>(
    m: &mut Machine<'a>,
    change: &'a Edits,
    layers: Aspects,
    scope: &Scope<'_, 'a>,
) -> Flow<EditValues> {
    m.spend(change.edits.len())?;
    let mut values = EditValues::new();
    for edit in &change.edits {
        values.push(match edit {
            _ if !change.applies_in(edit, layers) => Value::None,
            Edit::Control(player) => {
                Value::at_most_one(eval::player(m, player, scope)?.filter(|&player| !m.state.has_left(player)))
            }
            Edit::Borrow { cards: Set::Read(lenders, SetField::Card), .. } => lent_cards(m, lenders, scope)?,
            Edit::Copy(set) | Edit::Words { words: set, .. } | Edit::Borrow { cards: set, .. } | Edit::Reword(set) => {
                eval::set_value(m, set, scope)?
            }
            Edit::Stat { value, .. } => Value::Number(eval::number(m, value, scope)?),
            _ => Value::None,
        });
    }
    Ok(values)
}

/// The cards of those objects that have not lost their abilities.
#[inline(never)]
fn lent_cards<'a>(m: &mut Machine<'a>, lenders: &'a Set, scope: &Scope<'_, 'a>) -> Flow<Value> {
    m.read |= Topics::CARD | Topics::ABILITIES;
    let lenders = eval::objects(m, lenders, scope)?;
    let able =
        lenders.iter().map(|&id| &m.state[id]).filter(|lender| lender.abilities().any(|(own, _)| !own.permanent));
    Ok(Value::of(&able.map(|lender| lender.shown_card().id.into()).collect::<Things>()))
}

/// A modifier from an effect, not yet on its bearer.
pub(in crate::machine) fn make<'a>(
    m: &mut Machine<'a>,
    bearer: ObjectId,
    change: &'a Edits,
    values: EditValues,
    until: Option<&'a Duration>,
    scope: &Scope<'_, 'a>,
) -> Flow<Modifier<'a>> {
    let uses_names = until.is_some() || change.edits.iter().any(|edit| matches!(edit, Edit::Grant(_)));
    let original = match change.edits.first() {
        Some(Edit::Copy(Set::Read(of, SetField::Card))) => eval::first_object(m, of, scope)?,
        _ => None,
    };
    let model = original.and_then(|id| m.state[id].view.as_ref()?.copiable.clone());
    let mut frame = if uses_names { scope.to_context().frame } else { Frame::default() };
    if change.names_grantor && frame.get(Edits::GRANTOR).is_blank() {
        frame.put(Edits::GRANTOR, Value::one(scope.context.this));
    }
    m.spend(16 + 2 * values.len() + frame.weight())?;
    let (time, context) = (m.state.tick(), scope.context);
    Ok(Modifier {
        id: ModifierId::new(time as usize),
        bearer,
        change,
        aspects: change.aspects(),
        values,
        model,
        origin: Origin::Effect,
        rank: Rank { time, ..Rank::default() },
        until,
        made_by: context.instance,
        source: context.this,
        controller: context.you,
        x: context.x,
        frame,
    })
}

pub(in crate::machine) fn add<'a>(
    m: &mut Machine<'a>,
    modifier: Modifier<'a>,
    times_left: i32,
    context: &Context<'a>,
) -> Flow {
    let modifier = Arc::new(modifier);
    attach(m, Borne { modifier: modifier.clone(), times_left })?;
    remark_on(m, &modifier, TraceKind::ModifierAdded, "{target} gets {modifier}", context)
}

pub(in crate::machine) fn attach<'a>(m: &mut Machine<'a>, borne: Borne<'a>) -> Flow {
    let auras = m.state.aura_modifier_count();
    if auras / AURA_ALLOWANCE >= m.options.max_objects || m.state.modifier_count() - auras >= m.options.max_objects {
        return Err(Halt::Limit(Limit::Modifiers));
    }
    m.room_for_changes()?;
    m.state.apply(Change::Attach(borne));
    Ok(())
}

/// Does nothing if it has gone already.
pub(in crate::machine) fn remove<'a>(
    m: &mut Machine<'a>,
    bearer: ObjectId,
    id: ModifierId,
    kind: TraceKind,
    context: &Context<'a>,
) -> Flow {
    let Some(modifier) = m.state.modifier(bearer, id).map(|borne| borne.modifier.clone()) else { return Ok(()) };
    m.state.apply(Change::Detach(bearer, id));
    let text = if kind == TraceKind::ModifierExpired {
        "On {target}, this ends: {modifier}"
    } else {
        "{target} loses {modifier}"
    };
    remark_on(m, &modifier, kind, text, context)
}

fn remark_on<'a>(
    m: &mut Machine<'a>,
    modifier: &Arc<Modifier<'a>>,
    kind: TraceKind,
    text: &'a str,
    context: &Context<'a>,
) -> Flow {
    if modifier.is_traced() {
        let entry = m.record(context, || Remark::new(kind, text).modifier(modifier))?;
        m.state.edit_derived().modified.push((modifier.bearer, entry));
    }
    Ok(())
}

/// Gives an object the damage and modifiers of another. Auras are left to find it by themselves.
pub(super) fn inherit(m: &mut Machine, heir: ObjectId, model: ObjectId) -> Flow {
    if m.state[model].damage != 0 {
        m.state.write(heir, Property::Damage(m.state[model].damage));
    }
    pass_on(m, heir, model, !0)
}

/// Gives an object the modifiers that effects have put on another, if they apply in these layers.
pub(in crate::machine) fn pass_on(m: &mut Machine, heir: ObjectId, model: ObjectId, layers: Aspects) -> Flow {
    let is_passed = |borne: &&Borne| !borne.modifier.is_aura() && borne.modifier.aspects & !layers == 0;
    let held: Vec<Borne> = m.state[model].modifiers.iter().filter(is_passed).cloned().collect();
    for Borne { modifier, times_left } in held {
        m.spend(16 + modifier.frame.weight())?;
        let id = ModifierId::new(m.state.tick() as usize);
        attach(
            m,
            Borne { modifier: Arc::new(Modifier { id, bearer: heir, ..Modifier::clone(&modifier) }), times_left },
        )?;
    }
    Ok(())
}

/// After an ability has been used, in case it works only once.
pub(in crate::machine) fn use_up<'a>(m: &mut Machine<'a>, instance: InstanceId<'a>, context: &Context<'a>) -> Flow {
    if instance.ability.once { remove_grant(m, instance, TraceKind::ModifierExpired, context) } else { Ok(()) }
}

fn remove_grant<'a>(m: &mut Machine<'a>, instance: InstanceId<'a>, kind: TraceKind, context: &Context<'a>) -> Flow {
    let Some(grant) = instance.grant else { return Ok(()) };
    // An aura that it came from has to put it back.
    m.state.touch(Topics::ONGOING);
    remove(m, instance.holder, grant, kind, context)
}

/// Newest first, and what follows from each loss is worked out before the next.
#[inline(never)]
pub(super) fn unmodify<'a>(m: &mut Machine<'a>, from: &'a Set, which: Which, context: &Context<'a>) -> Flow {
    m.read |= Topics::MODIFIERS;
    let bearers = eval::present_objects(m, from, &context.scope())?;
    let is_picked = |modifier: &Modifier| match which {
        Which::Granting(keyword) => {
            modifier.change.edits.iter().any(|edit| matches!(edit, Edit::Grant(ability) if ability.is_keyword(keyword)))
        }
        _ => !modifier.change.permanent,
    };
    if which == Which::This {
        context.instance.map_or(Ok(()), |own| remove_grant(m, own, TraceKind::ModifierRemoved, context))?;
        return traits::sync(m);
    }
    let held = bearers.iter().flat_map(|&bearer| &m.state[bearer].modifiers).map(|borne| &*borne.modifier);
    let mut picked: Vec<_> =
        held.filter(|held| !held.is_aura() && is_picked(held)).map(|held| (held.id, held.bearer)).collect();
    picked.sort_unstable();
    for (id, bearer) in picked.into_iter().rev() {
        remove(m, bearer, id, TraceKind::ModifierRemoved, context)?;
        traits::sync(m)?;
    }
    Ok(())
}
