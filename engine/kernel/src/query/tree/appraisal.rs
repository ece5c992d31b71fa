//! How well a player stands. It reads only what every game has: stats, damage, hands, and what a player loses without.

use cardwright_lang::rules::Visibility;

use crate::machine::{Machine, eval};
use crate::query::vitals::Vitals;
use crate::state::{Context, Object, ObjectId};

/// More than any position that is still open is worth.
pub(super) const WIN: f32 = 10_000.0;
/// Full life. Its worth goes as the root, so that the last points count most.
const LIFE: f32 = 36.0;
const CARD_IN_HAND: f32 = 2.0;
const OBJECT_IN_PLAY: f32 = 2.5;
/// For a stat that is as high as is usual among the game's cards.
const STAT: f32 = 1.5;
/// The part of its stats that a tapped object loses, as it cannot defend.
const TAPPED: f32 = 0.2;
/// For each space between a piece and what the enemy must keep.
const SPACE: f32 = 0.04;

pub(super) struct Appraiser {
    vitals: Vitals,
    /// What a point of each stat is worth. The first is the cost.
    weights: Vec<f32>,
}

impl Appraiser {
    pub fn new(m: &mut Machine) -> Self {
        let vitals = Vitals::find(m);
        let cards = m.state.handles().iter().map(|handle| &m.state[handle.current]);
        let cards: Vec<&Object> = cards.filter(|card| !card.token && !vitals.has(card)).collect();
        let weights = m.rules.stats.iter().enumerate().map(|(stat, rule)| {
            let printed = cards.iter().map(|card| card.card.face.traits.stats[stat]);
            let (count, total) = printed
                .filter(|&value| value > 0 && value != rule.default)
                .fold((0, 0), |(count, total), value| (count + 1, total + i64::from(value)));
            if rule.hidden || count == 0 { 0.0 } else { STAT * count as f32 / total as f32 }
        });
        Self { weights: weights.collect(), vitals }
    }

    /// The player's worth, less that of the others.
    pub fn value(&self, m: &mut Machine, player: ObjectId) -> f32 {
        if m.state.has_lost(player) || m.state.is_over() {
            let is_draw = m.state.players_in_turn_order().next().is_none();
            return if is_draw {
                0.0
            } else if m.state.has_lost(player) {
                -WIN
            } else {
                WIN
            };
        }
        let mut total = self.placing(m, player);
        for seat in m.state.players_in_turn_order() {
            let context = Context::of(seat, seat, None);
            let score = m
                .procedures
                .score
                .as_ref()
                .map(|score| m.without_rolling(|m| eval::number(m, score, &context.scope())));
            let worth = self.worth(m, seat) + score.and_then(Result::ok).unwrap_or(0) as f32;
            total += if seat == player { worth } else { -worth };
        }
        total.clamp(-WIN / 2.0, WIN / 2.0)
    }

    fn worth(&self, m: &Machine, player: ObjectId) -> f32 {
        let life = self.vitals.life(m, player).sqrt();
        let hands = m.rules.zones.iter().zip(m.state.zones()).filter(|(rule, _)| rule.visibility == Visibility::Owner);
        let held = hands.flat_map(|(_, zone)| &zone.pile).filter(|&&id| m.state[id].controller == player).count();
        let objects = m.state.in_zones(m.rules.in_play).map(|id| &m.state[id]);
        let objects = objects.filter(|object| object.controller == player).map(|object| {
            let stats =
                object.traits().stats.iter().zip(&self.weights).map(|(&value, weight)| value.max(0) as f32 * weight);
            let (cost, body) = (stats.clone().next().unwrap_or(0.0), stats.skip(1).sum::<f32>());
            let highest = object.traits().stats.iter().skip(1).copied().max().unwrap_or(1).max(1);
            let hurt =
                if self.vitals.has(object) { 0.0 } else { (object.damage as f32 / highest as f32).min(1.0) / 2.0 };
            let exposed = if object.tapped { TAPPED / life.max(0.4) } else { 0.0 };
            OBJECT_IN_PLAY + cost + body * (1.0 - hurt - exposed)
        });
        LIFE * life + CARD_IN_HAND * held as f32 + objects.sum::<f32>()
    }

    /// On a board, pieces close in. One that the player must keep does so only while the player is ahead.
    pub fn placing(&self, m: &Machine, player: ObjectId) -> f32 {
        let Some(board) = m.rules.board.as_ref().filter(|_| !self.vitals.is_empty()) else { return 0.0 };
        let pieces = || m.state.pile(board.zone).iter().map(|&id| &m.state[id]);
        let enemy = pieces().find(|piece| piece.controller != player && self.vitals.has(piece));
        let Some((enemy, there)) = enemy.and_then(|enemy| Some((enemy.controller, enemy.position.unwatched()?))) else {
            return 0.0;
        };
        let is_behind = self.vitals.life(m, player) < self.vitals.life(m, enemy);
        let own = pieces().filter(|piece| piece.controller == player).filter_map(|piece| {
            let spaces = piece.position.unwatched()?.distance(there, false) as f32;
            Some(if is_behind && self.vitals.has(piece) { spaces / 2.0 } else { -spaces })
        });
        SPACE * own.sum::<f32>()
    }
}
