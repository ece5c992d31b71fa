//! The verdict on a deck for which no format was asked.

use cardwright_lang::{Finding, Severity};

use super::Deck;
use crate::searchable::Searchable;

impl<C: Searchable> Deck<C> {
    /// Where the cards say which formats allow them, the usual rules are no verdict by themselves.
    pub fn is_judged_by_format(&self) -> bool {
        self.known(|_| false).any(|(_, card)| card.details.has("legalities"))
    }

    fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.problems.iter().filter(|problem| problem.is_error())
    }

    /// `self` was checked by the usual rules, or by the format that its headings imply; `formats` is the same list
    /// under each format.
    pub(super) fn among_formats(
        mut self,
        formats: impl Iterator<Item = Result<Self, Box<Finding>>>,
        is_usually_led: bool,
    ) -> Result<Self, Box<Finding>> {
        let (mut legal_in, mut led_format) = (Vec::new(), None);
        let mut nearest: Option<Self> = None;
        let (mut is_first_led, mut is_led_format_guessed) = (true, false);
        for deck in formats {
            let deck = deck?;
            // Many a deck has a legend and is of the size of some format with leaders, so only the first is guessed.
            let is_likely = deck.is_laid_out_for_a_leader() && (is_first_led || !deck.is_leader_guessed);
            if !is_usually_led
                && led_format.is_none()
                && deck.rules.leader.is_some()
                && (is_likely || deck.format == self.format)
            {
                (led_format, is_led_format_guessed) = (deck.format.clone(), deck.is_leader_guessed);
            }
            is_first_led &= deck.rules.leader.is_none();
            // Neither a format that no card speaks of, nor cards that speak of no format, can show a deck to be legal.
            if deck.lacks_card_pool() || (!deck.rules.legality.is_empty() && !deck.is_judged_by_format()) {
                continue;
            }
            legal_in.extend(deck.format.clone().filter(|_| deck.is_legal()));
            let is_eligible = deck.rules.is_constructed() && (self.format.is_none() || deck.has_room_for(&self));
            if is_eligible && nearest.as_ref().is_none_or(|best| deck.distance() < best.distance()) {
                nearest = Some(deck);
            }
        }
        match nearest {
            Some(deck) if self.is_for_another_format() && deck.distance() < self.distance().min((true, 0)) => {
                led_format = led_format.and(deck.format.clone());
                self = deck;
            }
            _ if self.format.is_some() => {}
            Some(deck) if deck.is_legal() && !self.is_legal() => self = deck,
            _ if !self.is_legal() => {}
            Some(deck) if self.is_judged_by_format() => self.adopt_verdict(deck),
            None if self.is_judged_by_format() => {
                self.problems.push(Finding::error("no-format", "the deck is legal in no constructed format"));
            }
            _ if self.lacks_card_pool() => {
                let message = "no legalities have been imported, so only sizes and copies were checked";
                self.problems.push(Finding::warning("not-checked", message));
            }
            _ => {}
        }
        Ok(Self { legal_in, led_format, is_led_format_guessed, ..self })
    }

    fn is_laid_out_for_a_leader(&self) -> bool {
        self.rules.leader.as_ref().is_some_and(|leader| self.section(&leader.section).next().is_some())
            && self.errors().all(|error| error.code != "deck-size")
            && !(self.is_leader_guessed && self.errors().any(|error| error.code == "too-many-copies"))
    }

    fn has_room_for(&self, other: &Self) -> bool {
        other.entries.iter().all(|entry| self.rules.allows(&entry.listed.section))
    }

    /// Several formats share a heading. A wrong size or card pool tells that the first of them was not meant. So does a
    /// leader that it does not take, in a list with printings: that was exported by a program which had checked it.
    fn is_for_another_format(&self) -> bool {
        let is_export = self.entries.iter().all(|entry| entry.listed.number.is_some());
        let tells = |code| matches!(code, "deck-size" | "not-legal") || (is_export && code == "wrong-section");
        self.format.is_some() && self.errors().any(|error| tells(error.code))
    }

    /// How far it is from legal. A format of another shape is further than any ban.
    fn distance(&self) -> (bool, usize) {
        (self.errors().any(|error| error.code == "deck-size"), self.errors().count())
    }

    /// Takes on the problems that the deck has in the constructed format that suits it best.
    fn adopt_verdict(&mut self, nearest: Self) {
        if !nearest.is_legal() {
            let format = nearest.format.as_deref().unwrap_or_default();
            let message = format!("the deck is legal in no constructed format; it comes nearest in {format}");
            self.problems.push(Finding::error("no-format", message));
        }
        let weighty = nearest.problems.into_iter().filter(|problem| problem.severity != Severity::Info);
        let new: Vec<Finding> = weighty.filter(|problem| !self.problems.contains(problem)).collect();
        self.problems.extend(new);
    }
}
