//! A checked list, written out again.

use cardwright_formats::deck::{self as lists, Style};
use cardwright_lang::{Card, Printing};

use super::{Deck, Entry};
use crate::facts::layout;
use crate::searchable::Searchable;

impl<C: Searchable> Deck<C> {
    /// The list with each known card under its proper name, or its key where the name would be ambiguous.
    pub fn write(&self, style: Style) -> String {
        let tidy = |Entry { listed, card, .. }: &Entry<C>| {
            let Some(card) = card.as_deref().map(Searchable::card) else { return listed.clone() };
            let mut entry = match style {
                Style::Arena => self.for_arena(listed, card),
                Style::Plain => lists::Entry { name: card.name.clone(), number: None, ..listed.clone() },
            };
            let is_clear = matches!(self.cards.index.named(&entry.name)[..], [only] if only.card().key == card.key);
            if !is_clear && entry.set.as_ref().and(entry.number.as_ref()).is_none() {
                entry.name.clone_from(&card.key);
            }
            entry
        };
        lists::write(&self.entries.iter().map(tidy).collect::<Vec<_>>(), style)
    }

    /// With the listed printing if Arena has it, or else its newest one there. Given none, Arena picks its own.
    fn for_arena(&self, listed: &lists::Entry, card: &Card) -> lists::Entry {
        let games = |printing: &Printing| printing.details.get::<Vec<String>>("games");
        let code = |printing: &Printing| self.rules.arena_sets.get(&printing.set).unwrap_or(&printing.set).clone();
        let is_listed = |printing: &&Printing| {
            let is_set =
                |set: &String| [&printing.set, &code(printing)].iter().any(|own| own.eq_ignore_ascii_case(set));
            listed.set.as_ref().is_some_and(is_set) && listed.number == printing.number
        };
        let is_on_arena =
            |printing: &&Printing| games(printing).is_some_and(|games| games.iter().any(|it| it == "arena"));
        let on_arena = || card.printings.iter().filter(is_on_arena).filter(|printing| printing.number.is_some());
        let printing = on_arena().find(is_listed).or_else(|| on_arena().next());
        let (set, number) = match printing {
            Some(printing) => (Some(code(printing)), printing.number.clone()),
            None if card.printings.iter().any(|printing| games(printing).is_some()) => (None, None),
            None => (listed.set.clone(), listed.number.clone()),
        };
        let keywords: Vec<String> = card.details.get("keywords").unwrap_or_default();
        let renamed = printing.filter(|it| !it.details.has("lang")).and_then(|it| it.details.text("printed_name"));
        let name = match renamed {
            Some(names) => names.lines().next().unwrap_or_default().to_owned(),
            None if layout(card) != Some("split") => card.faces[0].name.clone(),
            None if keywords.iter().any(|keyword| keyword == "Aftermath") => card.name.replace(" // ", " /// "),
            None => card.name.clone(),
        };
        lists::Entry { name, set, number, ..listed.clone() }
    }
}
