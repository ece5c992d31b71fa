//! Effects that change the words of an object's text.

use cardwright_lang::ir::{Ability, AbilityKind, Aspect, Body, Edit, SUBTYPES};
use cardwright_lang::reading::Reworded;
use cardwright_lang::word::Word;

use crate::machine::{Flow, Halt, Limit};
use crate::state::{Bodies, CardRef, Frame, Modifier, StackItem, State, Value, View};

fn swap_in(value: &Value) -> Option<[Word; 2]> {
    let [old, new] = value.things() else { return None };
    Some([old.word()?, new.word()?])
}

/// Changes its subtypes, and puts the abilities of the new text in place of those of the old.
#[inline(never)]
pub(super) fn reword<'a>(state: &State<'a>, view: &mut View<'a>, modifier: &Modifier<'a>, value: &Value) -> Flow {
    let Some([old, new]) = swap_in(value) else { return Ok(()) };
    for word in view.traits.words.iter_mut().filter(|word| **word == (SUBTYPES, old)) {
        word.1 = new;
    }
    let borne = state[modifier.bearer].modifiers.iter().map(|borne| &borne.modifier);
    let earlier = borne.filter(|other| (other.rank, other.id) < (modifier.rank, modifier.id));
    let edits = earlier.flat_map(|other| other.edits(!0)).filter(|(edit, _)| matches!(edit, Edit::Reword(_)));
    let swaps: Vec<_> = edits.filter_map(|(_, value)| swap_in(value)).chain([[old, new]]).collect();
    if view
        .abilities
        .iter()
        .any(|(ability, grant)| is_exception(ability, grant.as_deref()) && says(state, ability, old))
    {
        return Err(Halt::Limit(Limit::Text));
    }
    // What is permanent comes from the card's layout.
    view.abilities.retain(|(ability, grant)| ability.permanent || grant.is_some());
    view.abilities.splice(..0, abilities_after(state, view.card, &swaps)?.map(|ability| (ability, None)));
    for &card in &view.texts {
        let mut first = None;
        for stale in abilities_after(state, card, &swaps[..swaps.len() - 1])? {
            let place = view.abilities.iter().position(|(own, grant)| std::ptr::eq(*own, stale) && grant.is_some());
            let removed = place.map(|place| (place, view.abilities.remove(place).1));
            first = first.or(removed);
        }
        if let Some((place, grant)) = first {
            let place = place.min(view.abilities.len());
            view.abilities.splice(place..place, abilities_after(state, card, &swaps)?.map(|own| (own, grant.clone())));
        }
    }
    Ok(())
}

/// The abilities of a card's text, once these words have been changed.
fn abilities_after<'a>(
    state: &State<'a>,
    card: CardRef<'a>,
    swaps: &[[Word; 2]],
) -> Flow<impl Iterator<Item = &'a Ability> + use<'a>> {
    let cards = state.cards();
    let face = match cards.rewordings.get(cards.catalog.game(), card, swaps.to_vec()) {
        Reworded::Same => card.face,
        Reworded::Read(card) => &card.faces[0],
        Reworded::Unreadable => return Err(Halt::Limit(Limit::Text)),
    };
    Ok(face.abilities.iter().map(|ability| &**ability).filter(|ability| !ability.permanent))
}

/// Whether it was added in copying. It is then a part of the text, but of no card's, and so cannot be read again.
fn is_exception(ability: &Ability, grant: Option<&Modifier>) -> bool {
    let grants_it = |edit: &Edit| matches!(edit, Edit::Grant(own) if std::ptr::eq(&**own, ability));
    grant.is_some_and(|grant| grant.change.edits.iter().any(grants_it))
}

fn says(state: &State, ability: &Ability, word: Word) -> bool {
    state.cards().catalog.game().has_word(&ability.text, word)
}

fn with_all_modes(body: &Body) -> impl Iterator<Item = &Body> {
    std::iter::once(body).chain(body.modes.iter().flat_map(|mode| std::iter::once(mode).chain(&mode.repeats)))
}

/// Makes a spell do what its text now says, with the modes and targets that it has.
#[inline]
pub(in crate::machine) fn follow_text<'a>(state: &State<'a>, item: &mut StackItem<'a>) -> Flow {
    match item.spell.and_then(|spell| state[spell].view.as_ref()) {
        Some(view) if view.applied & Aspect::Text.bit() != 0 => take_bodies_from(view, item),
        _ => Ok(()),
    }
}

#[inline(never)]
fn take_bodies_from<'a>(view: &View<'a>, item: &mut StackItem<'a>) -> Flow {
    let spells = view.abilities.iter().filter_map(|(ability, _)| match &ability.kind {
        AbilityKind::Spell { body, .. } => Some(body),
        _ => None,
    });
    let added = item.added.iter_mut().map(|(bodies, frame)| (bodies, frame));
    let parts = std::iter::once((&mut item.bodies, &mut item.context.frame)).chain(added);
    parts.zip(spells).try_for_each(|((bodies, frame), new)| follow(bodies, frame, new))
}

fn follow<'a>(bodies: &mut Bodies<'a>, frame: &mut Frame, new: &'a Body) -> Flow {
    let Some(&old) = bodies.first() else { return Ok(()) };
    let names = frame.clone();
    for body in bodies {
        let same = with_all_modes(old).zip(with_all_modes(new)).find(|(own, _)| std::ptr::eq(*own, *body));
        let Some((_, same)) = same.filter(|(_, same)| same.targets.len() == body.targets.len()) else {
            return Err(Halt::Limit(Limit::Text));
        };
        for (before, after) in body.targets.iter().zip(&same.targets) {
            frame.put(after.slot, names.get(before.slot).clone());
        }
        *body = same;
    }
    Ok(())
}
