//! The scenario in which a whole game begins.

use cardwright_lang::rules::Visibility;
use cardwright_lang::{Catalog, Finding};

use super::{Board, ObjectSetup, PlayerSetup, Scenario};

impl Scenario {
    /// A game about to be set up. Each deck lists cards by key or name, with their counts. The players are `p1`, `p2`
    /// and so on.
    ///
    /// # Errors
    /// If a card is unknown, or the game has no zone for decks.
    pub fn from_decks(catalog: &Catalog, decks: &[Vec<(String, usize)>], seed: i64) -> Result<Self, Box<Finding>> {
        let game = catalog.game();
        let Some(pile) = game.rules.zones.iter().find(|zone| zone.visibility == Visibility::Nobody) else {
            let message = "decks start in the first zone with `seen_by: nobody`, and this game has none";
            return Err(Box::new(Finding::error("invalid-scenario", message)));
        };
        let mut state = Board { set_up: true, ..Board::default() };
        for (seat, deck) in decks.iter().enumerate() {
            let id = format!("p{}", seat + 1);
            for (nth, (card, count)) in deck.iter().enumerate() {
                let card = catalog.find(card).map_err(|finding| finding.at(format!("$.decks[{seat}][{nth}]")))?;
                state.objects.push(ObjectSetup {
                    card: card.key.clone(),
                    owner: id.clone(),
                    zone: pile.name.clone(),
                    copies: Some(i32::try_from(*count).unwrap_or(i32::MAX)),
                    ..ObjectSetup::default()
                });
            }
            state.players.push(PlayerSetup { id, ..PlayerSetup::default() });
        }
        Ok(Self { game: game.key().to_owned(), state, seed, ..Self::default() })
    }
}
