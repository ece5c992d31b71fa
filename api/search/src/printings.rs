//! What differs from one printing of a card to the next. A query's terms about it must all hold of one printing.

use std::borrow::Cow;

use cardwright_lang::Printing;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::bits::{Bits, Row};
use crate::columns::{Numbers, Strings, Text, Words};
use crate::facts::flags::REPRINT;
use crate::facts::{self, fold};
use crate::fields::{NumberField, WordField};
use crate::searchable::Searchable;

/// A row for each printing, and a blank one for a card that has none. Empty if no card has several.
#[derive(Serialize, Deserialize)]
pub(crate) struct Printings {
    /// In order.
    pub owners: Vec<Row>,
    /// For each, the first of its card's printings that has the same picture.
    pub pictures: Vec<Row>,
    pub words: FxHashMap<WordField, Words>,
    pub numbers: FxHashMap<NumberField, Numbers>,
    pub flavor: Text,
    pub artist: Text,
}

impl Printings {
    pub fn new(cards: &[&dyn Searchable]) -> Self {
        let (mut owners, mut all) = (Vec::new(), Vec::new());
        if cards.iter().any(|card| card.card().printings.len() > 1) {
            for (owner, card) in (0..).zip(cards) {
                let own = &card.card().printings;
                all.extend(own.iter().map(Some).chain(own.is_empty().then_some(None)));
                owners.resize(all.len(), owner);
            }
        }
        let (mut word_columns, mut number_columns) = (FxHashMap::default(), FxHashMap::default());
        for (row, printing) in (0..).zip(&all).filter_map(|(row, printing)| Some((row, (*printing)?))) {
            words(printing, |field, word| {
                word_columns.entry(field).or_insert_with(|| Words::new(all.len())).push(row, word)
            });
            for (field, number) in numbers(printing) {
                number_columns.entry(field).or_insert_with(|| Numbers::new(all.len())).push(row, None, number);
            }
        }
        let text = |detail: &str| {
            let mut rows = Strings::default();
            all.iter()
                .for_each(|printing| rows.push(printing.and_then(|it| it.details.text(detail)).map(|it| fold(&it))));
            Text::new(rows)
        };
        let mut firsts = FxHashMap::default();
        let first_alike = |(row, printing): (Row, &Option<&Printing>)| {
            *firsts.entry((owners[row as usize], printing.and_then(picture))).or_insert(row)
        };
        Self {
            pictures: (0..).zip(&all).map(first_alike).collect(),
            words: word_columns,
            numbers: number_columns,
            flavor: text("flavor_text"),
            artist: text("artist"),
            owners,
        }
    }

    /// Those of `within` that are printings of these cards.
    pub fn of(&self, cards: &Bits, within: Bits) -> Bits {
        within.filter(|row| cards.contains(self.owners[row as usize]))
    }

    /// The cards, of so many, that have any of these printings.
    pub fn owners_of(&self, printings: &Bits, cards: usize) -> Bits {
        let mut owners = Bits::none(cards);
        printings.iter().for_each(|row| owners.insert(self.owners[row as usize]));
        owners
    }
}

/// The best that its file says of which picture a printing has.
fn picture(printing: &Printing) -> Option<String> {
    let detail = |name| printing.details.text(name).map(Cow::into_owned);
    detail("illustration_id").or_else(|| printing.image.clone()).or_else(|| detail("artist"))
}

pub(crate) fn is_of_a_printing(field: &NumberField) -> bool {
    use NumberField::{CollectorNumber, Dollars, Euros, Rarity, Released, Tickets, Year};
    matches!(field, Rarity | Dollars | Euros | Tickets | Released | Year | CollectorNumber)
}

pub(crate) fn words(printing: &Printing, mut add: impl FnMut(WordField, &str)) {
    if !printing.set.is_empty() {
        add(WordField::Set, &printing.set);
    }
    printing.rarity.iter().for_each(|rarity| add(WordField::Rarity, rarity));
    printing.number.iter().for_each(|number| add(WordField::CollectorNumber, number));
    printing.details.get::<Vec<&str>>("games").into_iter().flatten().for_each(|game| add(WordField::Game, game));
    if printing.details.get(REPRINT) == Some(true) {
        add(WordField::Flag, REPRINT);
    }
}

pub(crate) fn numbers(printing: &Printing) -> impl Iterator<Item = (NumberField, f64)> + use<> {
    let (day, [dollars, euros, tickets]) = (facts::release_day(printing), facts::prices(printing));
    let digits = printing
        .number
        .as_deref()
        .and_then(|number| number.split(|c: char| !c.is_ascii_digit()).rfind(|run| !run.is_empty()));
    let numbers = [
        (NumberField::Rarity, printing.rarity.as_deref().and_then(facts::rarity_rank)),
        (NumberField::Dollars, dollars),
        (NumberField::Euros, euros),
        (NumberField::Tickets, tickets),
        (NumberField::Released, day.map(f64::from)),
        (NumberField::Year, day.map(|day| f64::from(day / 10_000))),
        (NumberField::CollectorNumber, digits.and_then(|digits| digits.parse::<u32>().ok()).map(f64::from)),
    ];
    numbers.into_iter().filter_map(|(field, number)| Some((field, number?)))
}
