//! What cards say in other languages. It is kept apart from their own words, so a search of those costs no more for it.

use cardwright_formats::magic::without_reminders;
use cardwright_lang::languages::Translation;
use cardwright_lang::names::squash;
use serde::{Deserialize, Serialize};

use crate::bits::{Bits, Row};
use crate::columns::{Names, Strings, Text, Words};
use crate::facts::fold;
use crate::fields::TextField;
use crate::searchable::Searchable;

/// A row for each language of each card.
#[derive(Serialize, Deserialize)]
pub(crate) struct Translations {
    owners: Vec<Row>,
    pub languages: Words,
    pub names: Names,
    /// Folded, for `~`.
    pub face_names: Strings,
    /// The first of [`TextField`].
    texts: [Text; 4],
}

impl Translations {
    pub fn new(cards: &[&dyn Searchable]) -> Self {
        let cards = (0..).zip(cards).map(|(owner, entry)| (owner, entry.card()));
        let all: Vec<_> =
            cards.flat_map(|(owner, card)| card.languages().into_iter().map(move |it| (owner, card, it))).collect();
        let (mut languages, mut names) = (Words::new(all.len()), Names::new(all.len()));
        let (mut face_names, mut texts): (Strings, [Strings; 4]) = Default::default();
        for (row, &(_, card, language)) in (0..).zip(&all) {
            let faces = |part: fn(&Translation) -> &Option<String>| {
                let parts = card.faces.iter().map(|face| part(face.translations.get(language)?).as_deref());
                parts.map(|text| fold(text.unwrap_or_default())).collect::<Vec<_>>()
            };
            let (name, own_names) = (card.in_language(language).name.map(|name| fold(&name)), faces(|it| &it.name));
            let other_names = own_names.iter().filter(|&own| !own.is_empty() && Some(own) != name.as_ref());
            languages.push(row, language);
            names.push(name.iter().chain(other_names).map(|name| squash(name)));
            face_names.push(&own_names);
            let rules = faces(|it| &it.text);
            texts[TextField::Name as usize].push(name);
            texts[TextField::TypeLine as usize].push(faces(|it| &it.type_line));
            texts[TextField::Rules as usize].push(rules.iter().map(|text| without_reminders(text)));
            texts[TextField::FullRules as usize].push(&rules);
        }
        let owners = all.iter().map(|&(owner, ..)| owner).collect();
        Self { owners, languages, names, face_names, texts: texts.map(Text::new) }
    }

    pub fn is_empty(&self) -> bool {
        self.owners.is_empty()
    }

    /// `None` for what only a printing has.
    pub fn text(&self, field: TextField) -> Option<&Text> {
        self.texts.get(field as usize)
    }

    pub fn rows(&self) -> Bits {
        Bits::all(self.owners.len())
    }

    /// The rows of these cards.
    pub fn of(&self, cards: &Bits) -> Bits {
        self.rows().filter(|row| cards.contains(self.owners[row as usize]))
    }

    /// The cards of `within` that have any of these rows.
    pub fn owners_of(&self, rows: &Bits, within: &Bits) -> Bits {
        let mut cards = within.emptied();
        rows.iter().for_each(|row| cards.insert(self.owners[row as usize]));
        cards.and(within)
    }
}
