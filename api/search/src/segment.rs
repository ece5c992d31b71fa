//! The columns of a fixed list of cards, whose rows are in name order.

use std::sync::OnceLock;

use cardwright_formats::magic::{self, without_reminders};
use cardwright_lang::names::squash;
use cardwright_lang::{Card, Lazy, Outline, Stat};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::bits::{Bits, Row};
use crate::columns::{Deeds, FullText, Names, Numbers, OnFace, Strings, Text, Values, Words};
use crate::facts::colors::Colors;
use crate::facts::flags::{self, Facts};
use crate::facts::mana::{self, Mana};
use crate::facts::{self, fold};
use crate::fields::{Aspect, NumberField, TextField, WordField};
use crate::packing::{Part, join, pack};
use crate::printings::{self, Printings};
use crate::profiles::Profiles;
use crate::searchable::Searchable;
use crate::translations::Translations;

/// Of a segment that was packed, each column is unpacked when a search first reads it.
pub(crate) struct Segment {
    pub rows: usize,
    pub names: Lazy<Names>,
    /// Folded, for `~` and for suggestions.
    pub face_names: Lazy<Strings>,
    texts: [Lazy<Text>; 6],
    pub subtypes: Lazy<Values<String>>,
    pub words: Lazy<FxHashMap<WordField, Words>>,
    pub numbers: Lazy<FxHashMap<NumberField, Numbers>>,
    pub colors: Values<Colors>,
    pub identities: Values<Colors>,
    pub costs: Lazy<Values<Mana>>,
    pub extras: Bits,
    /// The cards of which the engine does not run everything.
    pub incomplete: Bits,
    pub abilities: Lazy<Abilities>,
    pub ability_text: Lazy<Text>,
    pub deeds: Lazy<Deeds>,
    pub profiles: Lazy<Profiles>,
    pub printings: Lazy<Printings>,
    /// `None` if no card has any.
    pub translations: Option<Lazy<Translations>>,
    full_text: OnceLock<tantivy::Result<FullText>>,
    packed_full_text: Option<Part>,
}

/// A row for each ability of which anything is known.
#[derive(Serialize, Deserialize)]
pub(crate) struct Abilities {
    pub owners: Vec<Row>,
    words: [Words; 5],
}

impl Segment {
    /// `colored` says whether the game has Magic's colours and mana. What else it declares is added by `declared`.
    pub fn new(cards: &[&dyn Searchable], colored: bool) -> Self {
        let (rows, (abilities, ability_text, deeds)) = (cards.len(), Abilities::new(cards));
        let mut segment = Self {
            rows,
            names: Names::new(rows).into(),
            face_names: Lazy::default(),
            texts: std::array::from_fn(|_| Text::new(Strings::default()).into()),
            subtypes: Values::new(rows).into(),
            words: Lazy::default(),
            numbers: Lazy::default(),
            colors: Values::new(rows),
            identities: Values::new(rows),
            costs: Values::new(rows).into(),
            extras: Bits::none(rows),
            incomplete: Bits::none(rows),
            abilities: abilities.into(),
            ability_text: ability_text.into(),
            deeds: deeds.into(),
            profiles: Profiles::new(cards).into(),
            printings: Printings::new(cards).into(),
            translations: Some(Translations::new(cards)).filter(|all| !all.is_empty()).map(Lazy::from),
            full_text: OnceLock::new(),
            packed_full_text: None,
        };
        let mut texts: [Strings; 6] = Default::default();
        for (row, &entry) in (0..).zip(cards) {
            segment.add_text(row, entry, &mut texts, colored);
            segment.add_faces(row, entry);
            segment.add_details(row, entry, colored);
            segment.add_printings(row, entry.card());
        }
        Self { texts: texts.map(|rows| Text::new(rows).into()), ..segment }
    }

    pub fn pack(&self) -> tantivy::Result<Vec<u8>> {
        Ok(join(&[
            pack(&(
                self.rows,
                &self.colors,
                &self.identities,
                &self.extras,
                &self.incomplete,
                self.translations.is_some(),
            )),
            pack(&*self.names),
            pack(&*self.face_names),
            join(&self.texts.each_ref().map(|text| pack(&**text))),
            pack(&*self.subtypes),
            pack(&*self.words),
            pack(&*self.numbers),
            pack(&*self.costs),
            pack(&*self.abilities),
            pack(&*self.ability_text),
            pack(&*self.deeds),
            pack(&*self.profiles),
            pack(&*self.printings),
            self.translations.as_deref().map(pack).unwrap_or_default(),
            self.full_text()?.pack()?,
        ]))
    }

    pub fn unpack(bytes: &Part) -> Self {
        let [
            small,
            names,
            face_names,
            texts,
            subtypes,
            words,
            numbers,
            costs,
            abilities,
            ability_text,
            deeds,
            profiles,
            printings,
            translations,
            full_text,
        ] = bytes.split_in();
        let (rows, colors, identities, extras, incomplete, is_translated): (_, _, _, _, _, bool) = small.unpack();
        Self {
            rows,
            names: names.unpack_later(),
            face_names: face_names.unpack_later(),
            texts: texts.split_in().map(Part::unpack_later),
            subtypes: subtypes.unpack_later(),
            words: words.unpack_later(),
            numbers: numbers.unpack_later(),
            colors,
            identities,
            costs: costs.unpack_later(),
            extras,
            incomplete,
            abilities: abilities.unpack_later(),
            ability_text: ability_text.unpack_later(),
            deeds: deeds.unpack_later(),
            profiles: profiles.unpack_later(),
            printings: printings.unpack_later(),
            translations: is_translated.then(|| translations.unpack_later()),
            full_text: OnceLock::new(),
            packed_full_text: Some(full_text),
        }
    }

    pub fn text(&self, field: TextField) -> &Text {
        &self.texts[field as usize]
    }

    /// Built when it is first wanted: it takes longer than all the other columns together.
    pub fn full_text(&self) -> tantivy::Result<&FullText> {
        let columns = || [TextField::Name, TextField::TypeLine, TextField::Rules].map(|field| &self.text(field).rows);
        let make = || self.packed_full_text.as_ref().map_or_else(|| FullText::new(columns()), FullText::unpack);
        self.full_text.get_or_init(make).as_ref().map_err(Clone::clone)
    }

    pub fn with_word(&self, field: &WordField, squashed: &str, within: &Bits) -> Bits {
        self.words.get(field).map_or_else(|| within.emptied(), |words| words.rows(squashed, within))
    }

    fn add_text(&mut self, row: Row, entry: &dyn Searchable, columns: &mut [Strings; 6], colored: bool) {
        let card = entry.card();
        let face_names = || card.faces.iter().map(|face| &face.name);
        let other_names = face_names().filter(|&name| *name != card.name);
        self.names.push(std::iter::once(&card.name).chain(other_names).map(|name| squash(name)));
        self.face_names.push(face_names().map(|name| fold(name)));
        let type_lines: Vec<String> = card.faces.iter().map(|face| fold(&face.type_line())).collect();
        let texts: Vec<String> = (0..card.faces.len()).map(|face| fold(entry.text(face))).collect();
        for (_, subtypes) in type_lines.iter().filter_map(|line| line.split_once('—')) {
            subtypes.split_whitespace().for_each(|subtype| self.subtypes.push(row, subtype));
        }
        let facts = Facts { card, playable: entry.playable(), texts: &texts };
        let flags = flags::built_in(colored).filter(|flag| (flag.test)(&facts)).map(|flag| flag.name);
        self.add_words(row, WordField::Flag, flags.chain(facts::layout(card)));
        if colored {
            self.add_words(row, WordField::Produces, mana::produced(card, &texts));
        }

        let printed = |detail: &str| {
            let texts = card.printings.iter().filter_map(|printing| printing.details.text(detail));
            let mut texts: Vec<_> = texts.collect();
            texts.sort_unstable();
            texts.dedup();
            texts.iter().map(|text| fold(text)).collect::<Vec<_>>()
        };
        columns[TextField::Name as usize].push([fold(&card.name)]);
        columns[TextField::TypeLine as usize].push(&type_lines);
        columns[TextField::Rules as usize].push(texts.iter().map(|text| without_reminders(text)));
        columns[TextField::FullRules as usize].push(&texts);
        columns[TextField::Flavor as usize].push(printed("flavor_text"));
        columns[TextField::Artist as usize].push(printed("artist"));
    }

    fn add_faces(&mut self, row: Row, entry: &dyn Searchable) {
        for (at, face) in entry.card().faces.iter().enumerate() {
            self.add_words(row, WordField::Type, face.types.iter().map(String::as_str));
            for (name, stat) in &face.stats {
                self.add_number(row, NumberField::Stat(squash(name)), Some(at as u16), Some(facts::stat_value(stat)));
                let is_starred = matches!(stat, Stat::Printed(printed) if printed.contains('*'));
                self.add_words(row, WordField::Starred, is_starred.then_some(name.as_str()));
            }
            let total =
                ["power", "toughness"].into_iter().map(|name| face.stats.get(name).map(facts::stat_value)).sum();
            self.add_number(row, NumberField::PowerAndToughness, Some(at as u16), total);
            for (name, words) in &face.tags {
                self.add_words(row, WordField::Tag(squash(name)), words.iter().map(String::as_str));
            }
            if let Some(cost) = face.cost.as_deref().and_then(Mana::parse) {
                self.costs.push(row, &cost);
            }
            for outline in entry.outlines(at) {
                self.add_words(row, WordField::Keyword, outline.keyword.iter().map(|used| used.name.as_str()));
                self.add_words(row, WordField::Trigger, outline.triggers.iter().map(|used| used.name.as_str()));
                self.add_words(row, WordField::Effect, outline.effects.iter().map(|used| used.name.as_str()));
            }
        }
    }

    fn add_details(&mut self, row: Row, entry: &dyn Searchable, colored: bool) {
        let card = entry.card();
        self.add_words(row, WordField::Language, card.languages());
        if magic::is_extra(card) {
            self.extras.insert(row);
        }
        if !entry.playable() {
            self.incomplete.insert(row);
        }
        if colored {
            Colors::of_card(card).iter().for_each(|colors| self.colors.push(row, colors));
            self.identities.push(row, &Colors::identity(card, |face| entry.text(face).to_owned()));
        }
        self.add_number(row, NumberField::ManaValue, None, facts::mana_value(card, colored));
        self.add_number(
            row,
            NumberField::EdhrecRank,
            None,
            card.details.get("edhrec_rank").as_ref().and_then(facts::number),
        );
        let keywords: Vec<Value> = card.details.get("keywords").unwrap_or_default();
        self.add_words(row, WordField::Keyword, keywords.iter().filter_map(Value::as_str));
        let legalities = facts::legalities(card);
        let formats = |statuses: &'static [&str]| {
            legalities.iter().filter(move |(_, status)| statuses.contains(status)).map(|(format, _)| &**format)
        };
        self.add_words(row, WordField::Legal, formats(&["legal", "restricted"]));
        self.add_words(row, WordField::Banned, formats(&["banned"]));
        self.add_words(row, WordField::Restricted, formats(&["restricted"]));
    }

    fn add_printings(&mut self, row: Row, card: &Card) {
        for printing in &card.printings {
            printings::words(printing, |field, word| {
                if matches!(field, WordField::Set | WordField::Rarity | WordField::Game) {
                    self.add_words(row, WordField::EverIn, [word]);
                }
                self.add_words(row, field, [word]);
            });
            printings::numbers(printing).for_each(|(field, number)| self.add_number(row, field, None, Some(number)));
            for names in ["flavor_name", "printed_name"].into_iter().filter_map(|name| printing.details.text(name)) {
                // Each face's name is on a line of its own.
                self.add_words(row, WordField::OtherName, names.lines().chain([&*names]));
            }
        }
    }

    pub fn add_words<'a>(&mut self, row: Row, field: WordField, words: impl IntoIterator<Item = &'a str>) {
        let mut words = words.into_iter().peekable();
        if words.peek().is_some() {
            let column = self.words.entry(field).or_insert_with(|| Words::new(self.rows));
            words.for_each(|word| column.push(row, word));
        }
    }

    fn add_number(&mut self, row: Row, field: NumberField, face: OnFace, number: Option<f64>) {
        if let Some(number) = number {
            self.numbers.entry(field).or_insert_with(|| Numbers::new(self.rows)).push(row, face, number);
        }
    }
}

impl Abilities {
    /// They come with their texts and deeds.
    fn new(cards: &[&dyn Searchable]) -> (Self, Text, Deeds) {
        let is_known = |outline: &&Outline| {
            outline.gap.is_none() || Aspect::ALL.iter().any(|aspect| !aspect.of(outline).is_empty())
        };
        let mut known: Vec<(Row, &Outline)> = Vec::new();
        for (owner, &entry) in (0..).zip(cards) {
            known.extend(crate::searchable::outlines(entry).filter(is_known).map(|outline| (owner, outline)));
        }
        let mut words = Aspect::ALL.map(|_| Words::new(known.len()));
        let mut text = Strings::default();
        for (row, (_, outline)) in (0..).zip(&known) {
            for aspect in Aspect::ALL {
                aspect.of(outline).iter().for_each(|word| words[aspect as usize].push(row, word));
            }
            text.push([fold(&outline.text)]);
        }
        let deeds = Deeds::new(known.iter().map(|(_, outline)| &outline.behaviour.deeds[..]));
        (Self { owners: known.iter().map(|&(owner, _)| owner).collect(), words }, Text::new(text), deeds)
    }

    pub fn words(&self, aspect: Aspect) -> &Words {
        &self.words[aspect as usize]
    }

    pub fn all(&self) -> Bits {
        Bits::all(self.owners.len())
    }

    /// The cards of `within` that have any of these abilities.
    pub fn owners_of(&self, abilities: &Bits, within: &Bits) -> Bits {
        let mut cards = within.emptied();
        abilities.iter().for_each(|ability| cards.insert(self.owners[ability as usize]));
        cards.and(within)
    }
}
