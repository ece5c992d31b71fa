//! An imported card whose own text says otherwise than its data is not playable: one of the two is wrong.

use std::sync::Arc;

use cardwright_lang::tree::{Ability, AbilityKind, Gap, Write};
use cardwright_lang::{Game, GameSource, Listing, Placed};
use cardwright_lint::{Remark, Scope, Subject, rules};

use super::files::File;

/// Gives each such card a gap that says why. Its abilities stay, and run as the data has them.
pub(super) fn mark(files: &mut [&mut File], game: &GameSource) {
    let translated = files.iter_mut().filter(|file| !file.format.is_authored() && !file.format.is_printed());
    let mut cards = translated.flat_map(|file| &mut file.reading.document.cards).peekable();
    let Some(game) = cards.peek().and_then(|_| Game::compile(game).ok()).map(Arc::new) else { return };
    for Placed { value: card, .. } in cards {
        let compiled = Arc::new(Listing::of(Arc::new(game.compile_written(card).0)));
        let own = &[Subject { card: &&*card, compiled: &compiled }];
        let scope = Scope { game: &game, cards: own, definitions: &[], has_conventions: false, everything: own };
        for Remark { finding, .. } in rules::check_only("text-mismatch", &scope) {
            let on_face =
                |face: &usize| finding.path.as_ref().is_some_and(|path| path.contains(&format!(".faces[{face}]")));
            let face = (0..card.faces.len()).find(on_face).unwrap_or(0);
            let gap = Gap { reason: format!("its text and its data disagree: {}", finding.message), ..Gap::default() };
            card.faces[face].abilities.push(Ability::from(AbilityKind::Gap(gap)).write());
        }
    }
}
