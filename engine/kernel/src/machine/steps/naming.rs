//! Choosing among cards, and not objects: the answer is a name.

use cardwright_lang::ir::Kind;
use cardwright_lang::rules::Visibility;
use cardwright_lang::word::Word;

use super::choice::{Ask, pick};
use super::remembering;
use crate::machine::chooser::Pick;
use crate::machine::{Flow, Machine};
use crate::state::{FaceId, Thing, Things};

/// If there are more names than this, only some are listed. Any of them is still a legal answer.
const MOST_LISTED: usize = 200;

/// A card may be named for any of its faces, and that face is what is given.
#[inline(never)]
pub(super) fn name_cards<'a>(m: &mut Machine<'a>, among: Pick, ask: Ask<'_, 'a>) -> Flow<Things> {
    m.spend(among.options.len())?;
    let cards = among.options.iter().filter_map(|thing| thing.card());
    let printed = |id| m.state.cards().printed(id);
    let faces = cards.flat_map(|id| (0..printed(id).faces as u32).map(move |face| FaceId { face, ..id }));
    let named: Vec<(Word, Thing)> = faces.map(|id| (printed(id).traits.name, id.into())).collect();
    let likely = (named.len() > MOST_LISTED).then(|| likely_names(m, ask));
    let mut options = Things::new();
    for (at, &(name, _)) in named.iter().enumerate() {
        // The first few are always listed, so that what could be a choice is never taken for forced.
        let is_listed = at <= among.min || likely.as_ref().is_none_or(|likely| likely.binary_search(&name).is_ok());
        if is_listed && !options.contains(&name.into()) {
            options.push(name.into());
        }
    }
    let names = pick(m, Pick { options, kind: Kind::Words, ..among }, ask)?;
    let card = |name: &Thing| named.iter().find(|(known, _)| name.word() == Some(*known)).map(|&(_, card)| card);
    Ok(names.iter().filter_map(card).collect())
}

/// The names of the player's own cards, of those that everyone sees, and those that the script has yet to give. A run
/// that hides nothing from its caller lists the names of all its cards.
fn likely_names(m: &Machine, ask: Ask) -> Vec<Word> {
    let hides_nothing = m.options.viewer.is_none() && m.options.autopilot.is_none() && !remembering::is_on(m);
    let objects = m.state.handles().iter().map(|handle| &m.state[handle.current]);
    let known = objects.filter(|object| {
        let is_public = m.rules.zones[object.zone].visibility == Visibility::Everyone;
        hides_nothing || object.owner == ask.player || (is_public && !object.face_down)
    });
    let scripted = m.chooser.unused().filter_map(|(_, answer)| answer.word.as_deref().map(Word::of));
    let mut names: Vec<Word> = known.map(|object| object.card.face.traits.name).chain(scripted).collect();
    names.sort_unstable();
    names
}
