//! What abilities do, cost and wait for. Many abilities share a deed, so a search tests each distinct one once.

use cardwright_lang::deeds::{Deed, Part};
use serde::{Deserialize, Serialize};

use super::Values;
use crate::bits::Postings;
use crate::fields::DeedField;

#[derive(Serialize, Deserialize)]
pub(crate) struct Deeds {
    /// The abilities that have each. A deed's place here is its row in the other fields.
    pub distinct: Values<Deed>,
    /// By [`DeedField`].
    pub words: [Values<String>; 4],
    pub parts: Values<Part>,
}

impl Deeds {
    /// With the deeds of each ability, in the order of their rows.
    pub fn new<'a>(abilities: impl ExactSizeIterator<Item = &'a [Deed]>) -> Self {
        let mut distinct = Values::<Deed>::new(abilities.len());
        for (ability, deeds) in (0..).zip(abilities) {
            deeds.iter().for_each(|deed| distinct.push(ability, deed));
        }
        let count = distinct.postings.len();
        let (mut words, mut parts) =
            (std::array::from_fn(|_| Values::<String>::new(count)), Values::<Part>::new(count));
        for (row, (deed, _)) in (0..).zip(distinct.iter()) {
            parts.push(row, &deed.part);
            let plain = [&deed.verbs, &deed.object, &deed.manner].map(|text| (DeedField::Plain, text));
            for (field, text) in plain.into_iter().chain([
                (DeedField::From, &deed.from),
                (DeedField::To, &deed.to),
                (DeedField::Kind, &deed.kind),
            ]) {
                text.split_whitespace().for_each(|word| words[field as usize].push(row, word));
            }
        }
        Self { distinct, words, parts }
    }

    /// Each distinct deed, with the abilities that have it.
    pub fn iter(&self) -> impl Iterator<Item = (&Deed, &Postings)> {
        self.distinct.iter()
    }
}
