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
        for deck in formats {
            let deck = deck?;
            if !is_usually_led && (deck.is_laid_out_for_a_leader() || deck.format == self.format) {
                led_format = led_format.or(deck.format.clone().filter(|_| deck.rules.leader.is_some()));
            }
            // Neither a format that no card speaks of, nor cards that speak of no format, can show a deck to be legal.
            if deck.lacks_card_pool() || (deck.rules.legality.is_some() && !deck.is_judged_by_format()) {
                continue;
            }
            legal_in.extend(deck.format.clone().filter(|_| deck.is_legal()));
            if deck.rules.is_constructed() && nearest.as_ref().is_none_or(|best| deck.distance() < best.distance()) {
                nearest = Some(deck);
            }
        }
        match nearest {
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
        Ok(Self { legal_in, led_format, ..self })
    }

    fn is_laid_out_for_a_leader(&self) -> bool {
        self.rules.leader.as_ref().is_some_and(|leader| self.section(&leader.section).next().is_some())
            && self.errors().all(|error| error.code != "deck-size")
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
