//! Sources of each colour, against what the spells need.

use cardwright_formats::deck::MAIN;
use cardwright_search::deck::at_least;
use serde::Serialize;

use super::Report;
use super::pieces::{Piece, Pieces};
use crate::error::Result;

/// A cost is well served at this chance.
const ENOUGH: f64 = 0.9;
/// A dearer card is judged on this turn.
const LATEST_TURN: i32 = 10;
const USUAL_X: i32 = 2;

/// One kind of mana that the deck's costs ask for.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ColorSources {
    pub color: String,
    /// Over all copies.
    pub symbols: u32,
    /// The lands that make it or fetch a land that does.
    pub lands: u32,
    /// The other cards that make it.
    pub others: u32,
    /// `None` in a deck with no lands.
    pub hardest: Option<HardestCost>,
}

/// The cost whose symbols the lands are least likely to meet in time.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HardestCost {
    pub name: String,
    pub symbols: u32,
    pub turn: i32,
    /// Of having the symbols on that turn, given enough lands.
    pub chance: f64,
    /// How many of the lands would have to make the colour for a chance of 90%.
    pub lands_wanted: u32,
}

/// The numbers of cards that the chance of a colour depends on.
#[derive(Clone, Copy)]
struct Draw {
    library: u32,
    lands: u32,
    drawn: u32,
}

impl Draw {
    /// The chance of `symbols` sources, among the hands that have at least `needed` lands.
    fn chance(self, sources: u32, symbols: u32, needed: u32) -> f64 {
        let tail = |count: u32| at_least(count as usize, self.library, self.lands, self.drawn);
        let needed = needed.min(self.lands).min(self.drawn);
        let with = |held: u32| (tail(held) - tail(held + 1)) * at_least(symbols as usize, self.lands, sources, held);
        ((needed..=self.drawn.min(self.lands)).map(with).sum::<f64>() / tail(needed)).clamp(0.0, 1.0)
    }
}

impl Report {
    /// In the game's order. There are none in a game whose costs are plain numbers.
    pub fn sources(&self) -> Result<Vec<ColorSources>> {
        let (deck, pieces) = (self.played(), Pieces::of(self)?);
        let known = deck.counted().filter_map(|it| Some((it, pieces.get(&it.card.as_ref()?.card.key)?)));
        let known: Vec<_> = known.collect();
        let copies = |test: &dyn Fn(&Piece) -> bool| -> u32 {
            known.iter().filter(|(_, piece)| test(piece)).map(|(entry, _)| entry.listed.count).sum()
        };
        let library: u32 = deck.counted().filter(|it| it.listed.section == MAIN).map(|it| it.listed.count).sum();
        let all_lands = copies(&|piece| piece.is_land).min(library);
        let color = |(pool, name): (usize, &String)| {
            let lands = copies(&|piece| piece.is_land && piece.gives(pool)).min(all_lands);
            let needing = || known.iter().filter(|(_, piece)| piece.needs[pool] > 0);
            let costs = needing().filter(|_| all_lands > 0).map(|(entry, piece)| {
                cardwright_interrupt::point();
                let cost = piece.cost.unwrap_or(0) + if piece.has_x { USUAL_X } else { 0 };
                let (turn, symbols) = (cost.clamp(1, LATEST_TURN), piece.needs[pool]);
                let draw = Draw { library, lands: all_lands, drawn: deck.drawn_by(turn as u8, false).min(library) };
                let chance = move |sources| draw.chance(sources, symbols, symbols.max(turn as u32));
                (chance(lands), entry, turn, symbols, chance)
            });
            let hardest = costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(chance, entry, turn, symbols, with)| {
                let (mut too_few, mut lands_wanted) = (0, all_lands);
                while lands_wanted - too_few > 1 {
                    let middle = too_few.midpoint(lands_wanted);
                    if with(middle) >= ENOUGH { lands_wanted = middle } else { too_few = middle }
                }
                let name = entry.card.as_ref().map_or(&entry.listed.name, |card| &card.card.name).clone();
                HardestCost { name, symbols, turn, chance, lands_wanted }
            });
            ColorSources {
                color: name.clone(),
                symbols: needing().map(|(entry, piece)| entry.listed.count * piece.needs[pool]).sum(),
                lands,
                others: copies(&|piece| !piece.is_land && piece.gives(pool)),
                hardest,
            }
        };
        Ok(pieces.pools.iter().enumerate().map(color).filter(|color| color.symbols > 0).collect())
    }
}
