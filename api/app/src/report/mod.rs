//! One report for a deck. Each part is worked out only when it is asked for.

mod goldfish;
mod pieces;
mod sources;

use std::sync::Arc;

use cardwright_formats::deck::DeckList;
use cardwright_search::deck::{self, Deck, Measure, RoleCount, Swaps};
pub use goldfish::{CardTiming, Goldfish, Plan, TurnFigures};
pub use sources::{ColorSources, HardestCost};

use crate::error::Result;
use crate::library::{Entry, View};
use crate::play::ComboReport;

pub struct Report {
    pub view: Arc<View>,
    pub deck: Deck<Entry>,
    /// The list under the format that it is laid out for, where its verdict is on the game's usual rules.
    led: Option<Deck<Entry>>,
}

impl Report {
    pub fn new(view: Arc<View>, list: DeckList, format: Option<&str>) -> Result<Self> {
        let check = |format| deck::check(view.game.source(), view.index(), list.clone(), format);
        let deck = check(format)?;
        let led_format = deck.led_format.clone().filter(|_| deck.format.is_none());
        let led = led_format.as_deref().map(|format| check(Some(format))).transpose()?;
        Ok(Self { view, deck, led })
    }

    fn played(&self) -> &Deck<Entry> {
        self.led.as_ref().unwrap_or(&self.deck)
    }

    pub fn roles(&self) -> Vec<RoleCount> {
        self.played().roles()
    }

    /// The names of the deck's cards that the engine does not run in full, or that are unknown.
    pub fn unplayable(&self) -> Vec<String> {
        let name = |entry: &deck::Entry<Entry>| match &entry.card {
            Some(card) => (!card.compiled.playable).then(|| card.card.name.clone()),
            None => Some(entry.listed.name.clone()),
        };
        let mut names: Vec<String> = self.played().counted().filter_map(name).collect();
        names.sort();
        names.dedup();
        names
    }

    /// Among the known cards of the deck itself. It stops when `work` is spent, or `go_on` says no.
    pub fn combos(&self, work: u64, go_on: impl Fn() -> bool) -> Result<ComboReport> {
        let keys: Vec<String> =
            self.played().counted().filter_map(|entry| Some(entry.card.as_ref()?.card.key.clone())).collect();
        Ok(cardwright_combos::find(self.view.catalog(), &keys, work, go_on)?)
    }

    /// For the card of the list that has this name or key.
    pub fn swaps(&self, card: &str, measure: Measure, first: usize) -> Result<Swaps<Entry>> {
        // A name that several cards share is clear if the list has only one of them.
        let named = self.view.index().named(card);
        let mut listed = self.deck.entries.iter().filter_map(|entry| entry.card.as_ref());
        let entry = match listed.find(|own| named.iter().any(|other| other.card.key == own.card.key)) {
            Some(entry) => entry,
            None => self.view.require(card)?,
        };
        Ok(self.played().swaps(self.view.game.source(), &entry.card.key, measure, first)?)
    }
}
