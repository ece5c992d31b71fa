//! The kinds of thing that abilities need and give.

use cardwright_lang::ir::{Cond, EventId, Node, Pattern, Test, ZoneId};
use cardwright_lang::rules::built_in;
use cardwright_lang::{CompiledCard, Game};

/// A set of the things below, of moves to each zone, and of kinds of event.
pub(crate) type Goods = u128;

pub(crate) const UNTAP: Goods = 1;
pub(crate) const TAP: Goods = 1 << 1;
pub(crate) const MANA: Goods = 1 << 2;
/// Something in play to sacrifice.
pub(crate) const OBJECT: Goods = 1 << 3;
pub(crate) const COUNTER: Goods = 1 << 4;
/// A card goes back to where it is played from, or is copied.
pub(crate) const REPLAY: Goods = 1 << 5;
pub(crate) const COPY: Goods = 1 << 6;
pub(crate) const TIME: Goods = 1 << 7;
pub(crate) const RESOURCE: Goods = 1 << 8;
pub(crate) const DAMAGE: Goods = 1 << 9;
/// The same card, or a copy of it, comes into play again.
pub(crate) const RETURN: Goods = 1 << 10;
/// Something in hand to discard.
pub(crate) const CARD: Goods = 1 << 11;
/// These are of use only to the card that they are done to.
pub(crate) const AIMED: Goods = UNTAP | REPLAY | RETURN;
const FIRST_MOVE: usize = 12;
const FIRST_EVENT: usize = 24;
pub(crate) const EVENTS: Goods = Goods::MAX << FIRST_EVENT;
pub(crate) const MOVES: Goods = (1 << FIRST_EVENT) - (1 << FIRST_MOVE);

pub(crate) fn move_to(zone: ZoneId) -> Goods {
    1 << (FIRST_MOVE + zone.index() % (FIRST_EVENT - FIRST_MOVE))
}

/// A game may have more kinds of event than there are bits, so only those that the cards listen to get one.
pub(crate) struct Events<'g> {
    pub game: &'g Game,
    heard: Vec<EventId>,
}

impl<'g> Events<'g> {
    /// With these, some kinds may share a bit.
    pub fn all(game: &'g Game) -> Self {
        Self { game, heard: (0..game.rules.events.len()).map(EventId::new).collect() }
    }

    pub fn heard_by<'c>(game: &'g Game, cards: impl Iterator<Item = &'c CompiledCard>) -> Self {
        let mut heard = vec![built_in::MOVE, built_in::COUNTERS];
        for ability in cards.flat_map(|card| &card.faces).flat_map(|face| &face.abilities) {
            Node::Ability(ability).for_each(|node| {
                let Node::Ability(ability) = node else { return };
                for pattern in ability.kind.patterns() {
                    heard.extend((!heard.contains(&pattern.event)).then_some(pattern.event));
                }
            });
        }
        Self { game, heard }
    }

    pub fn bit(&self, id: EventId) -> Goods {
        let place = self.heard.iter().position(|&heard| heard == id);
        place.map_or(0, |place| 1 << (FIRST_EVENT + place % (Goods::BITS as usize - FIRST_EVENT)))
    }

    pub fn cue(&self, pattern: &Pattern) -> Goods {
        self.cue_of(pattern.event, destinations(&pattern.test))
    }

    /// What a trigger waits for that hears this event, if that is a move to one of these zones or anywhere.
    pub fn cue_of(&self, id: EventId, zones: Vec<ZoneId>) -> Goods {
        let zones = zones.into_iter().filter(|zone| zone.index() < self.game.rules.zones.len());
        let moves = zones.fold(0, |all, zone| all | move_to(zone));
        if id == built_in::MOVE && moves != 0 { moves } else { self.bit(id) }
    }
}

/// The zones to which a test wants something to be moving. None, if it does not say.
pub(crate) fn destinations(test: &Cond) -> Vec<ZoneId> {
    let mut zones = Vec::new();
    Node::Cond(test).for_each(|node| {
        if let Node::Cond(Cond::Test(_, Test::To(wanted))) = node {
            zones.extend(wanted.iter());
        }
    });
    zones
}
