//! What cards are for. A role is a query that a game has saved under a name.

use cardwright_lang::names::squash;

use crate::bits::{Bits, Row};
use crate::declared::segment_of;
use crate::fields::WordField;
use crate::index::Index;
use crate::searchable::Searchable;
use crate::segment::Segment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role<'a> {
    pub name: &'a str,
    pub description: Option<&'a str>,
    pub query: &'a str,
}

impl<C: Searchable> Index<C> {
    /// In the order in which the game declares them.
    pub fn roles(&self) -> Vec<Role<'_>> {
        let declared = self.vocabulary.settings.roles.iter();
        declared
            .map(|(name, role)| Role { name, description: role.description.as_deref(), query: &role.cards })
            .collect()
    }

    /// Those of the card with this key, if there is one.
    pub fn roles_of(&self, key: &str) -> Vec<&str> {
        let found = self.layers.iter().find_map(|layer| Some((layer.segment(), layer.row_in(key, &layer.visible)?)));
        found.map(|(segment, row)| self.roles_in(segment, row)).unwrap_or_default()
    }

    /// The same for any card of the game, such as a preview or an earlier version.
    pub fn roles_of_card(&self, card: &C) -> Vec<&str> {
        if self.get(card.key()).is_some_and(|listed| std::ptr::eq(&**listed, card)) {
            return self.roles_of(card.key());
        }
        self.roles_in(&segment_of(&[card], &self.vocabulary), 0)
    }

    fn roles_in(&self, segment: &Segment, row: Row) -> Vec<&str> {
        let all = Bits::all(segment.rows);
        let names = self.vocabulary.settings.roles.keys().map(String::as_str);
        names.filter(|name| segment.with_word(&WordField::Role, &squash(name), &all).contains(row)).collect()
    }
}
