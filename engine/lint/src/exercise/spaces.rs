//! Boards for a game that is played on spaces. Its sandbox supplies what cards alone do not, such as leaders.

use cardwright_engine::{ObjectSetup, Position, Scenario};
use cardwright_lang::ir::Types;
use cardwright_lang::rules::{Board, Visibility};
use cardwright_lang::word::{Word, digest};
use cardwright_lang::{Catalog, CompiledCard};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::boards::{one_of, words_spoken};
use crate::compare::Bench;

pub struct Table<'c> {
    catalog: &'c Catalog,
    board: &'c Board,
    /// The zones beside the board that get cards.
    piles: Vec<String>,
    fixtures: Vec<&'c CompiledCard>,
    /// The types of the sandbox's own fixtures.
    fixed_types: Types,
}

/// A card with no cost is never played. It is there from the start.
fn is_fixture(card: &CompiledCard) -> bool {
    card.faces[0].price.is_none()
}

fn types(card: &CompiledCard) -> Types {
    card.faces[0].traits.types
}

impl<'c> Table<'c> {
    pub fn of(catalog: &'c Catalog) -> Option<Self> {
        let rules = &catalog.game().rules;
        let (board, bench) = (rules.board.as_ref()?, Bench::new(catalog).ok());
        let unseen =
            rules.zones.iter().filter(|zone| zone.visibility == Visibility::Nobody).map(|zone| zone.name.as_str());
        let open = bench.iter().flat_map(|bench| [Some(bench.hand.as_str()), bench.discard_zone()]).flatten();
        let cards = catalog.cards().iter().filter(|card| card.playable && !card.token).map(|card| &***card);
        // A leader may turn into a variant of itself, whose gap would be no fault of the card that is being tried.
        let broken: Vec<_> = catalog.cards().iter().filter(|card| !card.playable).collect();
        let is_sound = |card: &CompiledCard| !broken.iter().any(|other| other.key.starts_with(&card.key));
        let fixtures = cards.filter(|card| is_fixture(card) && is_sound(card)).collect();
        let laid_out = bench.iter().flat_map(|bench| &bench.table.state.objects);
        let laid_out = laid_out.filter_map(|object| catalog.find(&object.card).ok()).filter(|card| is_fixture(card));
        let fixed_types = laid_out.fold(0, |all, card| all | types(card));
        Some(Self { catalog, board, piles: unseen.chain(open).map(str::to_owned).collect(), fixtures, fixed_types })
    }

    /// A leader is, even one that is printed with a cost.
    pub fn is_there_from_start(&self, card: &CompiledCard) -> bool {
        is_fixture(card) || types(card) & self.fixed_types != 0
    }

    /// Sets out a scenario's objects on the sandbox. The first is the card that is being tried.
    pub fn set_out(&self, dealt: Scenario) -> Result<Scenario, String> {
        let bench = Bench::new(self.catalog).map_err(|finding| finding.to_string())?;
        let card_of = |object: &ObjectSetup| self.catalog.find(&object.card).map_err(|finding| finding.to_string());
        let keys: String = dealt.state.objects.iter().map(|object| object.card.as_str()).collect();
        let (mut table, mut random) = (bench.table.clone(), Pcg32::seed_from_u64(digest(&keys)));
        table.seed = dealt.seed;
        let seats: Vec<String> = table.state.players.iter().map(|player| player.id.clone()).collect();
        if dealt.state.players.iter().any(|own| !seats.contains(&own.id)) {
            return Err("the game's sandbox needs the players `p1` and `p2`".into());
        }
        for (player, funded) in table.state.players.iter_mut().zip(dealt.state.players) {
            player.resources.extend(funded.resources);
        }
        let spoken = dealt.state.objects.first().map(card_of).transpose()?.map(|card| words_spoken(card));
        let fit = |card: &CompiledCard| {
            let traits = &card.faces[0].traits;
            let has = |word: &&Word| traits.name == **word || traits.words.iter().any(|(_, own)| own == *word);
            spoken.iter().flatten().filter(has).count()
        };
        for leader in table.state.objects.iter_mut().filter(|object| object.position.is_some()) {
            let own = types(card_of(leader)?);
            let mut alike: Vec<_> = self.fixtures.iter().filter(|card| types(card) == own).collect();
            // A card may work only under the leaders that it speaks of.
            let least = 1 + random.next_u32() as usize % alike.iter().map(|card| fit(card)).max().unwrap_or(0).max(1);
            if alike.iter().any(|card| fit(card) >= least) {
                alike.retain(|card| fit(card) >= least);
            }
            leader.card = one_of(&alike, &mut random).map_or(&leader.card, |card| &card.key).clone();
        }
        for (nth, mut object) in dealt.state.objects.into_iter().enumerate() {
            let (card, is_tried) = (card_of(&object)?, nth == 0);
            if is_tried && self.is_there_from_start(card) && self.stand_in(&mut table, &object, card) {
                continue;
            }
            if !is_tried && self.is_there_from_start(card) {
                continue;
            }
            if !is_tried {
                // It may be left out, or copied to piles, so nothing can refer to it.
                (object.id, object.attached_to) = Default::default();
            }
            if !is_tried && nth % 2 == 1 {
                let in_pile = |zone: &String| {
                    let mut copy = object.clone();
                    (copy.zone, copy.tapped) = (zone.clone(), false);
                    copy
                };
                table.state.objects.extend(self.piles.iter().map(in_pile));
            }
            if object.zone == self.catalog.game().rules.zones[self.board.zone].name {
                let free: Vec<_> = bench.free_spaces(&table, &object.owner).into_iter().flatten().collect();
                // One space stays free for the card.
                if !is_tried && (free.len() < 2 || !self.takes_a_space(card)) {
                    continue;
                }
                object.position = free.into_iter().min_by_key(|space| self.offset(*space) + random.next_u32() % 4);
            }
            table.state.objects.push(object);
        }
        Ok(table)
    }

    /// Puts the card in the place of its owner's first object of the same kind, if there is one.
    fn stand_in(&self, table: &mut Scenario, tried: &ObjectSetup, card: &CompiledCard) -> bool {
        let is_alike =
            |other: &ObjectSetup| self.catalog.find(&other.card).is_ok_and(|other| types(other) & types(card) != 0);
        let Some(other) = table.state.objects.iter_mut().find(|other| other.owner == tried.owner && is_alike(other))
        else {
            return false;
        };
        (other.id, other.card, other.copies) = (tried.id.clone(), tried.card.clone(), None);
        true
    }

    fn takes_a_space(&self, card: &CompiledCard) -> bool {
        self.board.exclusive.is_empty() || self.board.exclusive.iter().any(|group| group & types(card) != 0)
    }

    /// Objects crowd the middle, so that they are within reach of each other.
    fn offset(&self, space: Position) -> u32 {
        space.x.abs_diff(self.board.width / 2) + space.y.abs_diff(self.board.height / 2)
    }
}
