//! Effects that change the words of an object's text.

use cardwright_lang::ir::{AbilityKind, Aspect, Body, Edit, SUBTYPES};
use cardwright_lang::reading::Reworded;
use cardwright_lang::word::Word;

use crate::machine::{Flow, Halt, Limit};
use crate::state::{Frame, Modifier, StackItem, State, Value, View};

fn swap_in(value: &Value) -> Option<[Word; 2]> {
    let [old, new] = value.things() else { return None };
    Some([old.word()?, new.word()?])
}

/// Changes its subtypes, and puts the abilities of the new text in place of those that nothing granted.
#[inline(never)]
pub(super) fn reword<'a>(state: &State<'a>, view: &mut View<'a>, modifier: &Modifier<'a>, value: &Value) -> Flow {
    let Some([old, new]) = swap_in(value) else { return Ok(()) };
    for word in view.traits.words.iter_mut().filter(|word| **word == (SUBTYPES, old)) {
        word.1 = new;
    }
    let borne = state[modifier.bearer].modifiers.iter().map(|borne| &borne.modifier);
    let earlier = borne.filter(|other| (other.rank, other.id) < (modifier.rank, modifier.id));
    let edits = earlier.flat_map(|other| other.edits(!0)).filter(|(edit, _)| matches!(edit, Edit::Reword(_)));
    let swaps = edits.filter_map(|(_, value)| swap_in(value)).chain([[old, new]]).collect();
    let cards = state.cards();
    let face = match cards.rewordings.get(cards.catalog.game(), view.card, swaps) {
        Reworded::Same => view.card.face,
        Reworded::Read(card) => &card.faces[0],
        Reworded::Unreadable => return Err(Halt::Limit(Limit::Text)),
    };
    // What is permanent comes from the card's layout.
    view.abilities.retain(|(ability, grant)| ability.permanent || grant.is_some());
    let printed = face.abilities.iter().filter(|ability| !ability.permanent);
    view.abilities.splice(..0, printed.map(|ability| (&**ability, None)));
    Ok(())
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
    let mut spells = view.abilities.iter().filter_map(|(ability, _)| match &ability.kind {
        AbilityKind::Spell { body, .. } => Some(body),
        _ => None,
    });
    let (Some(&old), Some(new)) = (item.bodies.first(), spells.next()) else { return Ok(()) };
    let mut frame: Frame = item.context.frame.clone();
    for body in &mut item.bodies {
        let same = with_all_modes(old).zip(with_all_modes(new)).find(|(own, _)| std::ptr::eq(*own, *body));
        let Some((_, same)) = same.filter(|(_, same)| same.targets.len() == body.targets.len()) else {
            return Err(Halt::Limit(Limit::Text));
        };
        for (before, after) in body.targets.iter().zip(&same.targets) {
            frame.put(after.slot, item.context.frame.get(before.slot).clone());
        }
        *body = same;
    }
    item.context.frame = frame;
    Ok(())
}
