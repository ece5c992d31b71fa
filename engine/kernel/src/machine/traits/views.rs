//! What its modifiers and counters make of one object, layer by layer.

use std::sync::Arc;

use cardwright_lang::ir::{Ability, AbilityKind, Aspect, Aspects, Edit, SUBTYPES, StatId, TagId, Wording};
use cardwright_lang::rules::Rules;
use cardwright_lang::word::Word;

use crate::machine::budget::Budget;
use crate::machine::{Flow, Halt, Limit, Machine};
use crate::state::{CardRef, Modifier, Object, ObjectId, Objects, Property, State, Thing, Value, View};

/// Something that has just been applied to a view.
pub(crate) enum Applied<'s, 'a> {
    /// A modifier's edits in one layer.
    Modifier(&'s Modifier<'a>, Aspects),
    Counters {
        name: Word,
        count: i32,
        stat: StatId,
    },
}

/// The aspects in which an object differs from its card.
fn aspects_of(rules: &Rules, object: &Object) -> Aspects {
    let adds = |(name, _): &(Word, i32)| rules.counters.iter().any(|rule| rule.name == *name && !rule.adds.is_empty());
    let is_counted = rules.in_play.contains(object.zone) && object.counters.iter().any(adds);
    let counted = if is_counted { Aspect::Add.bit() } else { 0 };
    object.modifiers.iter().fold(counted, |aspects, borne| aspects | borne.modifier.aspects)
}

/// Whether all that changes it is its own defining abilities. Those come first, so it is never taken back a layer.
fn is_self_defined(rules: &Rules, object: &Object) -> bool {
    rules.policies.dependency
        && object.counters.is_empty()
        && object.modifiers.iter().all(|borne| borne.modifier.is_aura() && borne.modifier.rank.time == 0)
}

/// Makes every object's view take in just these layers.
pub(crate) fn bring_to(m: &mut Machine, layers: Aspects) -> Flow {
    let (derived, is_partial) = (m.state.derived(), layers != !0);
    let looks_at_all = is_partial || derived.is_rewound || m.is_plain();
    if derived.outdated.is_empty() && !looks_at_all {
        return Ok(());
    }
    let mut outdated = Objects::from_slice(&derived.outdated);
    if looks_at_all {
        let counted = m.state.in_zones(m.rules.in_play).filter(|&id| !m.state[id].counters.is_empty());
        let differs = |id: &ObjectId| {
            let object = &m.state[*id];
            let (applied, due) = (object.view.as_ref().map_or(0, |view| view.applied), aspects_of(m.rules, object));
            m.is_plain() || (applied != due & layers && !(applied == due && is_self_defined(m.rules, object)))
        };
        m.state.bearers().iter().copied().chain(counted).filter(differs).for_each(|id| outdated.push(id));
        m.spend(m.state.modifier_count() / 4 + m.state.handles().len() / 16)?;
    }
    outdated.sort_unstable();
    outdated.dedup();
    // Until the end, so that a run which stops at a limit can still show whole views.
    m.state.edit_derived().is_rewound = true;
    for id in outdated {
        if m.state[id].is_gone() {
            continue;
        }
        let view = derive(&m.state, &mut m.budget, id, layers, |_, _| {})?;
        if view.is_some() || m.state[id].view.is_some() {
            m.state.write(id, Property::View(view.map(Arc::new)));
        }
    }
    let derived = m.state.edit_derived();
    derived.outdated.clear();
    derived.is_rewound = is_partial;
    m.room_for_changes()
}

/// `None` if the object is just as printed in these layers.
pub(crate) fn derive<'a>(
    state: &State<'a>,
    budget: &mut Budget,
    id: ObjectId,
    layers: Aspects,
    mut observe: impl FnMut(Applied<'_, 'a>, &View<'a>),
) -> Flow<Option<View<'a>>> {
    let (rules, object) = (state.rules(), &state[id]);
    let applied = aspects_of(rules, object) & layers;
    if applied == 0 {
        return Ok(None);
    }
    let mut view = View { applied, ..printed(object.card, object.base_controller) };
    for layer in rules.layers.iter().map(|layer| layer & applied).filter(|&layer| layer != 0) {
        for modifier in
            object.modifiers.iter().map(|borne| &borne.modifier).filter(|modifier| modifier.aspects & layer != 0)
        {
            apply_all(state, budget, &mut view, modifier, layer)?;
            observe(Applied::Modifier(modifier, layer), &view);
        }
        if layer & Aspect::Add.bit() != 0 && !object.counters.is_empty() && rules.in_play.contains(object.zone) {
            add_counters(rules, object, &mut view, &mut observe)?;
        }
        if layer & Aspect::COPIED != 0 {
            view.copiable = Some(Arc::new(View { copiable: None, ..view.clone() }));
        }
    }
    for (value, floor) in view.traits.stats.iter_mut().zip(rules.stats.iter().map(|stat| stat.floor)) {
        *value = floor.map_or(*value, |floor| floor.max(*value));
    }
    // A view is kept until its action is over, so its room is paid for.
    budget.spend(16 + 2 * view.abilities.len() + view.traits.words.len() + view.traits.stats.len() / 2)?;
    Ok(Some(view))
}

fn add_counters<'a>(
    rules: &Rules,
    object: &Object,
    view: &mut View<'a>,
    observe: &mut impl FnMut(Applied<'_, 'a>, &View<'a>),
) -> Flow {
    for rule in &rules.counters {
        let count = object.count_counters(Some(rule.name));
        for &(stat, each) in rule.adds.iter().filter(|_| count != 0) {
            add(view, stat, each.checked_mul(count))?;
            observe(Applied::Counters { name: rule.name, count, stat }, view);
        }
    }
    Ok(())
}

/// Changes a view in place, for as long as a layer is being worked out.
fn edit<'a>(m: &mut Machine<'a>, id: ObjectId, change: impl FnOnce(&mut Machine<'a>, &mut View<'a>) -> Flow) -> Flow {
    let object = &m.state[id];
    let mut view = object.view.as_deref().cloned().unwrap_or_else(|| printed(object.card, object.base_controller));
    m.spend(16 + 2 * view.abilities.len() + view.traits.words.len())?;
    change(m, &mut view)?;
    m.state.edit_derived().outdated.push(id);
    m.state.write(id, Property::View(Some(Arc::new(view))));
    m.room_for_changes()
}

pub(super) fn take_in<'a>(m: &mut Machine<'a>, modifier: &Arc<Modifier<'a>>, layer: Aspects) -> Flow {
    edit(m, modifier.bearer, |m, view| apply_all(&m.state, &mut m.budget, view, modifier, layer))
}

pub(super) fn take_in_counters(m: &mut Machine) -> Flow {
    let counted: Objects = m.state.in_zones(m.rules.in_play).filter(|&id| !m.state[id].counters.is_empty()).collect();
    counted
        .into_iter()
        .try_for_each(|id| edit(m, id, |m, view| add_counters(m.rules, &m.state[id], view, &mut |_, _| {})))
}

fn printed(card: CardRef<'_>, controller: ObjectId) -> View<'_> {
    // There is room for a granted keyword and its parts.
    let mut abilities = Vec::with_capacity(card.face.abilities.len() + 4);
    abilities.extend(card.face.abilities.iter().map(|ability| (&**ability, None)));
    View {
        card,
        controller,
        traits: card.face.traits.clone(),
        abilities,
        texts: Vec::new(),
        copiable: None,
        applied: 0,
    }
}

#[inline]
fn apply_all<'a>(
    state: &State<'a>,
    budget: &mut Budget,
    view: &mut View<'a>,
    modifier: &Arc<Modifier<'a>>,
    layer: Aspects,
) -> Flow {
    for (edit, value) in modifier.edits(layer) {
        budget.spend(1 + 2 * value.things().len())?;
        apply(state, view, modifier, edit, value)?;
    }
    Ok(())
}

fn apply<'a>(
    state: &State<'a>,
    view: &mut View<'a>,
    modifier: &Arc<Modifier<'a>>,
    edit: &'a Edit,
    value: &Value,
) -> Flow {
    let first = value.things().first().copied().filter(|_| !state.is_player(modifier.bearer));
    match edit {
        Edit::Copy(_) => {
            if let Some(card) = first.and_then(Thing::card) {
                copy(view, state.cards().get(card), modifier);
            }
        }
        Edit::KeepName => view.traits.name = state[modifier.bearer].card.face.traits.name,
        Edit::KeepAbility => modifier.made_by.iter().for_each(|maker| gain(view, maker.ability, modifier)),
        // The copying itself sees to this.
        Edit::KeepAbilities => {}
        Edit::Reword(_) => super::text::reword(state, view, modifier, value)?,
        Edit::Control(_) => view.controller = first.and_then(Thing::object).unwrap_or(view.controller),
        Edit::Types { add, remove } => view.traits.types = view.traits.types & !remove | add,
        Edit::Words { tag, how, .. } => reword(state, view, modifier, (*tag, *how), value.things()),
        Edit::LoseAll => view.abilities.retain(|(ability, _)| ability.permanent),
        Edit::Lose(keyword) => lose(view, *keyword),
        Edit::Grant(ability) => gain(view, ability, modifier),
        Edit::Borrow { only_activated, .. } => borrow(state, view, modifier, value.things(), *only_activated),
        Edit::Stat { aspect: Aspect::Add, stat, .. } => add(view, *stat, Some(value.number()))?,
        Edit::Stat { stat, .. } => view.traits.stats[stat.index()] = value.number(),
        Edit::Swap(a, b) => view.traits.stats.swap(a.index(), b.index()),
    }
    Ok(())
}

/// Where the copy has a value of its own, it does not get the ability that defines the original's.
#[inline(never)]
fn copy<'a>(view: &mut View<'a>, card: CardRef<'a>, modifier: &Arc<Modifier<'a>>) {
    let model = modifier.model.as_deref().cloned().unwrap_or_else(|| printed(card, view.controller));
    let before = std::mem::replace(view, View { applied: view.applied, controller: view.controller, ..model });
    if modifier.change.edits.iter().any(|edit| matches!(edit, Edit::KeepAbilities)) {
        view.texts.extend(before.texts.into_iter().chain([before.card]));
        let kept = before.abilities.into_iter();
        view.abilities.extend(kept.map(|(ability, grant)| (ability, grant.or_else(|| Some(modifier.clone())))));
    }
    let overrides = |own: &Edit, defined: &Edit| match (own, defined) {
        (Edit::Stat { aspect, stat, .. }, Edit::Stat { stat: other, .. }) => *aspect != Aspect::Add && stat == other,
        (Edit::Words { tag, how, .. }, Edit::Words { tag: other, .. }) => *how != Wording::Add && tag == other,
        _ => false,
    };
    view.abilities.retain(|(ability, _)| match &ability.kind {
        AbilityKind::Static { change, .. } if modifier.change.layer.is_some() && ability.is_defining() => {
            !modifier.change.edits.iter().any(|own| change.edits.iter().any(|defined| overrides(own, defined)))
        }
        _ => true,
    });
}

#[inline(never)]
fn borrow<'a>(
    state: &State<'a>,
    view: &mut View<'a>,
    grant: &Arc<Modifier<'a>>,
    cards: &[Thing],
    only_activated: bool,
) {
    let cards = cards.iter().filter_map(|thing| Some(state.cards().get(thing.card()?)));
    if grant.aspects & Aspect::COPIED != 0 && !only_activated {
        view.texts.extend(cards.clone());
    }
    let is_wanted = |ability: &Ability| !only_activated || matches!(ability.kind, AbilityKind::Activated { .. });
    // A face lists the parts of its keywords too.
    let abilities: Vec<_> = match grant.model.as_ref().filter(|_| grant.change.lender().is_some()) {
        Some(lender) => lender.abilities.clone(),
        None => cards.flat_map(|card| &card.face.abilities).map(|ability| (&**ability, None)).collect(),
    };
    for (ability, first) in abilities.into_iter().filter(|(ability, _)| is_wanted(ability)) {
        // What the lender was itself granted keeps the names and amounts that it was granted with.
        let by = match first {
            None => grant.clone(),
            // Using it up has to remove a modifier that the bearer has.
            Some(first) if ability.once => {
                Arc::new(Modifier { frame: first.frame.clone(), x: first.x, ..Modifier::clone(grant) })
            }
            Some(first) => first,
        };
        view.abilities.push((ability, Some(by)));
    }
}

#[inline(never)]
fn reword<'a>(
    state: &State<'a>,
    view: &mut View<'a>,
    modifier: &Arc<Modifier<'a>>,
    (tag, how): (TagId, Wording),
    given: &[Thing],
) {
    let is_dropped = |word: Word| how == Wording::Replace || (how == Wording::Remove && given.contains(&word.into()));
    view.traits.words.retain(|&mut (own, word)| own != tag || !is_dropped(word));
    if how == Wording::Remove {
        return;
    }
    for (word, abilities) in state.procedures().subtype_abilities.iter().filter(|_| tag == SUBTYPES) {
        if given.contains(&(*word).into()) && !view.traits.words.contains(&(tag, *word)) {
            abilities.iter().for_each(|ability| gain(view, ability, modifier));
        }
    }
    view.traits.words.reserve(given.len());
    view.traits.words.extend(given.iter().filter_map(|word| Some((tag, word.word()?))));
}

fn add(view: &mut View, stat: StatId, amount: Option<i32>) -> Flow {
    let total = amount.and_then(|amount| view.traits.stat(stat).checked_add(amount));
    view.traits.stats[stat.index()] = total.ok_or(Halt::Limit(Limit::Arithmetic))?;
    Ok(())
}

fn parts(ability: &Ability) -> &[Arc<Ability>] {
    if let AbilityKind::Keyword { parts, .. } = &ability.kind { parts } else { &[] }
}

fn gain<'a>(view: &mut View<'a>, ability: &'a Ability, grant: &Arc<Modifier<'a>>) {
    view.abilities.push((ability, Some(grant.clone())));
    parts(ability).iter().for_each(|part| gain(view, part, grant));
}

/// A keyword's parts follow it in the list.
fn lose(view: &mut View, keyword: Word) {
    fn size(ability: &Ability) -> usize {
        1 + parts(ability).iter().map(|part| size(part)).sum::<usize>()
    }
    let mut dropping = 0;
    view.abilities.retain(|(ability, _)| {
        if dropping == 0 && ability.is_keyword(keyword) {
            dropping = size(ability);
        }
        let keeps = dropping == 0;
        dropping = dropping.saturating_sub(1);
        keeps
    });
}

/// A stat worked out from the object's own modifiers alone.
#[inline(never)]
pub(in crate::machine) fn unaided(rules: &Rules, object: &Object, stat: StatId) -> i32 {
    let mut stats = object.shown_card().face.traits.stats.to_vec();
    for &layer in &rules.layers {
        let own = object.modifiers.iter().map(|borne| &borne.modifier).filter(|modifier| !modifier.is_aura());
        for (edit, value) in own.flat_map(|modifier| modifier.edits(layer)) {
            match *edit {
                Edit::Stat { aspect: Aspect::Add, stat, .. } => {
                    stats[stat] = stats[stat].saturating_add(value.number())
                }
                Edit::Stat { stat, .. } => stats[stat] = value.number(),
                Edit::Swap(a, b) => stats.swap(a.index(), b.index()),
                _ => {}
            }
        }
    }
    rules.stats[stat].floor.map_or(stats[stat], |floor| floor.max(stats[stat]))
}
