//! What a board may need beyond cards of the right types: seldom-seen abilities, little life, short piles and hidden faces.

use std::mem::discriminant;

use cardwright_engine::{ObjectSetup, Scenario};
use cardwright_lang::ir::{AbilityKind, Cond, Node, Test, Zones};
use cardwright_lang::rules::Visibility;
use cardwright_lang::word::Word;
use cardwright_lang::{Catalog, CompiledCard, DefinitionKind};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::boards::{CARD, PLAYERS};

/// Each oddity comes up one time in this many.
const ONE_IN: u32 = 4;

/// Cards by the sorts of ability that they have: of which kind, working where, and whether it takes targets.
pub fn by_sort<'c>(cards: &[&'c CompiledCard]) -> Vec<Vec<&'c CompiledCard>> {
    let mut sorts = Vec::<(_, Vec<_>)>::new();
    for &card in cards {
        for ability in &card.faces[0].abilities {
            let is_aimed = matches!(&ability.kind, AbilityKind::Activated { body, .. } if !body.targets.is_empty());
            let sort = (discriminant(&ability.kind), ability.zones, is_aimed);
            match sorts.iter_mut().find(|(known, _)| *known == sort) {
                Some((_, members)) => members.push(card),
                None => sorts.push((sort, vec![card])),
            }
        }
    }
    sorts.into_iter().map(|(_, members)| members).collect()
}

/// The plain keywords that the game's actions ask about. One of them may let a card with no cost be played.
pub fn keywords_of_actions(catalog: &Catalog) -> Vec<&str> {
    let (game, mut asked) = (catalog.game(), Vec::new());
    for step in game.procedures.actions.iter().flat_map(|action| &action.steps) {
        Node::Step(step).for_each(|node| {
            if let Node::Cond(Cond::Test(_, Test::Keyword(word))) = node {
                asked.push(*word);
            }
        });
    }
    let plain = game.definitions.of_kind(DefinitionKind::Keyword).filter(|keyword| keyword.params.is_empty());
    plain.map(|keyword| keyword.name.as_str()).filter(|name| asked.contains(&Word::of(name))).collect()
}

/// Makes a few things about a board unusual. With `hides`, that includes turning cards in play face down.
pub fn disturb(catalog: &Catalog, board: &mut Scenario, hides: bool, random: &mut Pcg32) {
    let (rules, mut comes_up) = (&catalog.game().rules, || random.next_u32().is_multiple_of(ONE_IN));
    for player in &mut board.state.players {
        for lasting in rules.resources().iter().filter(|note| note.resource.is_some_and(|start| start > 1)) {
            if comes_up() {
                player.resources.insert(lasting.name.clone(), 1);
            }
        }
    }
    let objects = &mut board.state.objects;
    for (id, zone) in Zones::ALL.iter().zip(&rules.zones) {
        let is_other_there = |object: &ObjectSetup| object.zone == zone.name && object.id.as_deref() != Some(CARD);
        if hides && rules.in_play.contains(id) {
            objects.iter_mut().filter(|object| is_other_there(object)).for_each(|it| it.face_down = comes_up());
        }
        for owner in PLAYERS.into_iter().filter(|_| zone.visibility == Visibility::Nobody && comes_up()) {
            let mut pile = objects.extract_if(.., |object| is_other_there(object) && object.owner == owner);
            let top = pile.next();
            pile.for_each(drop);
            objects.extend(top.map(|mut top| {
                top.copies = None;
                top
            }));
        }
    }
}
