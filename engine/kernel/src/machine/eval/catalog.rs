//! Looking through every card of a game. Its types and words rule most of them out in one pass.

use cardwright_lang::ir::{Cond, Node, Set, SetField, Slot, TagId, Test, Types};
use cardwright_lang::word::Word;
use smallvec::SmallVec;

use super::select::is_unrepeatable;
use super::sets::with_members;
use crate::machine::{Flow, Machine};
use crate::state::{Scope, Thing};

/// What a card needs in order to pass a test: one type of each group, and each word.
#[derive(Default)]
struct Needs {
    types: SmallVec<[Types; 2]>,
    words: SmallVec<[(TagId, Word); 2]>,
    keywords: SmallVec<[Word; 2]>,
}

/// Lists the cards that may pass a test.
#[inline(never)]
pub(super) fn push_likely<'a>(m: &mut Machine<'a>, test: &'a Cond, subject: Slot, scope: &Scope<'_, 'a>) -> Flow {
    let mut needs = Needs::default();
    needs.add(m, test, subject, scope)?;
    let (cards, start) = (*m.state.cards(), m.scratch.len());
    for (id, card) in cards.stored() {
        let (traits, abilities) = (&card.sides[0].traits, || &card.faces[0].abilities);
        if needs.types.iter().all(|&types| traits.types & types != 0)
            && needs.words.iter().all(|word| traits.words.contains(word))
            && needs.keywords.iter().all(|&keyword| abilities().iter().any(|ability| ability.is_keyword(keyword)))
        {
            m.scratch.push(id.into());
        }
    }
    m.spend(cards.catalog.cards().len() / 4 + m.scratch.len() - start)
}

impl Needs {
    fn add<'a>(&mut self, m: &mut Machine<'a>, test: &'a Cond, subject: Slot, scope: &Scope<'_, 'a>) -> Flow {
        let is_subject = |set: &Set| matches!(set, Set::Var(slot) if *slot == subject);
        let varies = &mut |node| match node {
            Node::Set(Set::Var(slot)) | Node::Cond(Cond::Test(slot, _)) => *slot == subject,
            _ => is_unrepeatable(node),
        };
        match test {
            Cond::All(parts) => return parts.iter().try_for_each(|part| self.add(m, part, subject, scope)),
            Cond::Test(slot, Test::Type(types)) if *slot == subject => self.types.push(*types),
            Cond::Test(slot, Test::Word(tag, word)) if *slot == subject => self.words.push((*tag, *word)),
            Cond::Test(slot, Test::Keyword(keyword)) if *slot == subject => self.keywords.push(*keyword),
            Cond::Is(sides) => {
                if let [Set::Read(of, SetField::Words(tag)), wanted @ (Set::Words(_) | Set::Var(_) | Set::Read(..))] =
                    &**sides
                    && is_subject(of)
                    && !Node::Set(wanted).any(varies)
                {
                    let only = |things: &[Thing]| if let [thing] = things { thing.word() } else { None };
                    let word = with_members(m, wanted, scope, |m, members| Ok(only(&m.scratch[members])))?;
                    self.words.extend(word.map(|word| (*tag, word)));
                }
            }
            _ => {}
        }
        Ok(())
    }
}
