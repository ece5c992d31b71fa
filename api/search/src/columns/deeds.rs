//! What abilities do, cost and wait for. Many abilities share a deed, so a search tests each distinct one once.

use cardwright_lang::deeds::{Deed, Part};
use serde::{Deserialize, Serialize};

use super::Values;
use crate::bits::{Bits, Postings, Row, union};
use crate::query::Tree;
use crate::query::deed::{DeedTerm, Field};

#[derive(Serialize, Deserialize)]
pub(crate) struct Deeds {
    /// The abilities that have each. A deed's place here is its row in the other fields.
    distinct: Values<Deed>,
    /// By [`Field`].
    words: [Values<String>; 4],
    parts: Values<Part>,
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
            let plain = [&deed.verbs, &deed.object, &deed.manner].map(|text| (Field::Plain, text));
            for (field, text) in
                plain.into_iter().chain([(Field::From, &deed.from), (Field::To, &deed.to), (Field::Kind, &deed.kind)])
            {
                text.split_whitespace().for_each(|word| words[field as usize].push(row, word));
            }
        }
        Self { distinct, words, parts }
    }

    /// Each distinct deed, with the abilities that have it.
    pub fn iter(&self) -> impl Iterator<Item = (&Deed, &Postings)> {
        self.distinct.iter()
    }

    /// The abilities of `within` that have one deed of this part which satisfies the whole tree.
    pub fn abilities(&self, part: Part, tree: &Tree<DeedTerm>, within: &Bits) -> Bits {
        let deeds = self.rows(tree, union(self.parts.get(&part), &Bits::all(self.distinct.postings.len())));
        union(deeds.iter().map(|deed| &self.distinct.postings[deed as usize]), within)
    }

    fn rows(&self, tree: &Tree<DeedTerm>, within: Bits) -> Bits {
        match tree {
            Tree::Term(DeedTerm::Word(field, word)) => union(self.words[*field as usize].get(word), &within),
            Tree::Term(DeedTerm::Amount(operator, wanted)) => {
                let amount = |row: Row| self.distinct.postings.get_index(row as usize)?.0.amount;
                within.filter(|row| amount(row).is_some_and(|amount| operator.accepts(Some(amount.cmp(wanted)))))
            }
            Tree::Not(inner) => within.clone().without(&self.rows(inner, within)),
            Tree::All(parts) => parts.iter().fold(within, |rows, part| self.rows(part, rows)),
            Tree::Any(parts) => {
                parts.iter().fold(within.emptied(), |rows, part| rows.or(&self.rows(part, within.clone())))
            }
            Tree::Ability(inner) => self.rows(inner, within),
        }
    }
}
