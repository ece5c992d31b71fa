//! Looking through every card of a game. What is printed on them settles most of a test in one pass.

use cardwright_lang::Listing;
use cardwright_lang::ir::{Cond, Node, Set, SetField, Slot, TagId, Test, Types};
use cardwright_lang::word::Word;
use smallvec::SmallVec;

use super::select::{Mask, is_unrepeatable};
use super::sets::with_members;
use crate::machine::{Flow, Machine};
use crate::state::{FaceId, Scope, Thing};

/// What a card needs in order to pass a test.
#[derive(Default)]
struct Needs {
    /// One of each group.
    types: SmallVec<[Types; 2]>,
    lacked_types: Types,
    is_token: Option<bool>,
    words: SmallVec<[(TagId, Word); 2]>,
    keywords: SmallVec<[Word; 2]>,
    lacked_keywords: SmallVec<[Word; 2]>,
}

/// Lists the cards that may pass some tests. Gives the tests that are still to be put to them.
#[inline(never)]
pub(super) fn push_likely<'a>(
    m: &mut Machine<'a>,
    tests: &'a [Cond],
    subject: Slot,
    scope: &Scope<'_, 'a>,
) -> Flow<Mask> {
    let (mut needs, mut rest) = (Needs::default(), 0);
    for (nth, test) in tests.iter().enumerate() {
        let is_settled = needs.add(test, subject, true) || needs.add_word(m, test, subject, scope)?;
        rest |= Mask::from(!is_settled) << nth;
    }
    let (cards, start) = (*m.state.cards(), m.scratch.len());
    match needs.words.first() {
        Some(&(tag, word)) => needs.push_those_met(cards.stored_with(tag, word), &mut m.scratch),
        None => needs.push_those_met(cards.stored(), &mut m.scratch),
    }
    m.spend(cards.catalog.cards().len() / 4 + m.scratch.len() - start).map(|()| rest)
}

impl Needs {
    fn push_those_met<'c>(&self, cards: impl Iterator<Item = (FaceId, &'c Listing)>, found: &mut Vec<Thing>) {
        // This rules most cards out, and takes no loop.
        let types = self.types.first().copied();
        for (id, card) in cards {
            if types.is_none_or(|types| card.sides[0].traits.types & types != 0) && self.are_met_by(card) {
                found.push(id.into());
            }
        }
    }

    /// Its first word and types are known to be there. Keywords come last, since they compile the card.
    #[inline(always)]
    fn are_met_by(&self, card: &Listing) -> bool {
        let traits = &card.sides[0].traits;
        let has = |&keyword: &Word| card.faces[0].abilities.iter().any(|ability| ability.is_keyword(keyword));
        traits.types & self.lacked_types == 0
            && self.types.iter().skip(1).all(|&types| traits.types & types != 0)
            && self.is_token.is_none_or(|is_token| card.token == is_token)
            && self.words.iter().skip(1).all(|word| traits.words.contains(word))
            && self.keywords.iter().all(has)
            && !self.lacked_keywords.iter().any(has)
    }

    /// Takes on what it can of seeing that a test gives `wanted`. True if that is all of it.
    fn add(&mut self, test: &Cond, subject: Slot, wanted: bool) -> bool {
        match (test, wanted) {
            (Cond::Not(inner), _) => self.add(inner, subject, !wanted),
            (Cond::All(parts), true) | (Cond::Any(parts), false) => {
                parts.iter().filter(|part| !self.add(part, subject, wanted)).count() == 0
            }
            (Cond::Test(slot, test), _) => *slot == subject && self.add_test(test, wanted),
            (Cond::Is(sides), _) => match &**sides {
                [of, described @ Set::Filter { slot, test, .. }] if described.is_description() => {
                    // A card's card is itself.
                    let of = if let Set::Read(of, SetField::Card) = of { of } else { of };
                    matches!(of, Set::Var(own) if *own == subject) && self.add(test, *slot, wanted)
                }
                _ => false,
            },
            _ => false,
        }
    }

    fn add_test(&mut self, test: &Test, wanted: bool) -> bool {
        match (*test, wanted) {
            (Test::Type(types), true) => self.types.push(types),
            (Test::Type(types), false) => self.lacked_types |= types,
            (Test::Word(tag, word), true) => self.words.push((tag, word)),
            (Test::Keyword(keyword), true) => self.keywords.push(keyword),
            (Test::Keyword(keyword), false) => self.lacked_keywords.push(keyword),
            (Test::Token, _) => return *self.is_token.get_or_insert(wanted) == wanted,
            _ => return false,
        }
        true
    }

    /// Takes on `it.TAG is WORD`, where the word may have to be worked out. False for any other test.
    fn add_word<'a>(
        &mut self,
        m: &mut Machine<'a>,
        test: &'a Cond,
        subject: Slot,
        scope: &Scope<'_, 'a>,
    ) -> Flow<bool> {
        let varies = &mut |node| match node {
            Node::Set(Set::Var(slot)) | Node::Cond(Cond::Test(slot, _)) => *slot == subject,
            _ => is_unrepeatable(node),
        };
        if let Cond::Is(sides) = test
            && let [Set::Read(of, SetField::Words(tag)), wanted @ (Set::Words(_) | Set::Var(_) | Set::Read(..))] =
                &**sides
            && matches!(**of, Set::Var(slot) if slot == subject)
            && !Node::Set(wanted).any(varies)
        {
            let only = |things: &[Thing]| if let [thing] = things { thing.word() } else { None };
            let word = with_members(m, wanted, scope, |m, members| Ok(only(&m.scratch[members])))?;
            self.words.extend(word.map(|word| (*tag, word)));
            return Ok(word.is_some());
        }
        Ok(false)
    }
}
