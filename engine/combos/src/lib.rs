//! Finds the loops that some cards make, by playing them.
//!
//! This crate is internal: its API may change in any release. It knows no game's name, and no clock.
//!
//! What the cards' abilities need and give picks the groups that are worth trying (`goods`, `effects`, `facts`,
//! `groups`). Each group is put on the game's board (`table`) and searched for moves that leave the player with no less
//! than before (`search`, `moves`, `holdings`). Those moves are then played round after round (`proof`). `partners` uses
//! the same board to show one card setting off another's trigger.

mod effects;
mod facts;
mod goods;
mod groups;
mod holdings;
mod moves;
mod partners;
mod proof;
mod search;
mod table;

use cardwright_engine::{Catalog, Finding, Scenario};
use cardwright_lang::CompiledCard;
use serde::Serialize;

pub use partners::{Demonstration, Trials};
use table::{Piece, Table};

/// The most different cards in one search.
pub const MAX_CARDS: usize = 250;
/// The work that a whole deck is usually given, in the engine's units.
pub const USUAL_WORK: u64 = 125_000_000;
/// The work that a group gets in each pass over those that are not settled, and how many tenths of what is left the pass
/// keeps back for going deeper.
const PASSES: [(u64, u64); 3] = [(FIRST_WORK, 8), (1_000_000, 1), (6_400_000, 0)];
/// So little would hardly lay three cards out.
const FIRST_WORK: u64 = 100_000;

/// A loop that can be repeated without limit.
#[derive(Clone, Debug, Serialize)]
pub struct Combo {
    /// The keys of the cards that it takes.
    pub cards: Vec<String>,
    /// What each round adds, in words.
    pub gains: Vec<String>,
    /// Where its cards start and what else it takes, in words.
    pub needs: Vec<String>,
    /// It starts the loop and goes round it a few times.
    pub scenario: Scenario,
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub combos: Vec<Combo>,
    /// The keys of the cards that were left out, because the engine does not run them in full.
    pub unplayable: Vec<String>,
    /// How many groups of cards were worth trying.
    pub groups: usize,
    /// How many of those still had moves to try when the work ran out.
    pub unfinished: usize,
}

/// Searches the cards with these keys or names until `work` is spent, or `go_on` says no. The same cards and work always
/// give the same loops.
///
/// # Errors
/// If a card is unknown, there are too many, or the game's board is wrong.
pub fn find(
    catalog: &Catalog,
    cards: &[String],
    mut work: u64,
    go_on: impl Fn() -> bool,
) -> Result<Report, Box<Finding>> {
    let mut known: Vec<&CompiledCard> = Vec::new();
    for name in cards {
        let card: &CompiledCard = catalog.find(name)?;
        if !known.iter().any(|other| other.key == card.key) {
            known.push(card);
        }
        if known.len() > MAX_CARDS {
            let message = format!("combos are looked for among at most {MAX_CARDS} different cards");
            return Err(Box::new(Finding::error("too-large", message)));
        }
    }
    known.sort_by_key(|card| &card.key);
    let unplayable = known.extract_if(.., |card| !card.playable).map(|card| card.key.clone()).collect();
    let table = Table::new(catalog)?;
    let pieces: Vec<Piece<'_>> = table.pieces(&known);
    let mut open = groups::candidates(&pieces);
    let mut report = Report { unplayable, groups: open.len(), ..Report::default() };
    for (pass, (most, tenths)) in PASSES.into_iter().enumerate() {
        let kept = work / 10 * tenths;
        open.retain(|(doubt, group)| {
            let is_within = |combo: &Combo| combo.cards.iter().all(|key| group.iter().any(|it| it.card.key == *key));
            if report.combos.iter().any(is_within) {
                return false;
            }
            // A part of a few cards whose abilities do not seem to feed each other.
            let is_hopeless = doubt.is_none() && group.len() < pieces.len() && pass + 1 == PASSES.len();
            let allowance = most.min(work.saturating_sub(kept));
            if is_hopeless || (pass == 0 && group.len() > 2) || allowance < FIRST_WORK || !go_on() {
                return true;
            }
            let outcome = search::run(&table, group, allowance, &go_on);
            work = work.saturating_sub(outcome.work);
            let is_open = outcome.combo.is_none() && !outcome.is_exhausted;
            if let Some(combo) = outcome.combo {
                report.combos.retain(|larger| !combo.cards.iter().all(|key| larger.cards.contains(key)));
                report.combos.push(combo);
            }
            is_open
        });
    }
    report.combos.sort_by(|a, b| (a.cards.len(), &a.cards).cmp(&(b.cards.len(), &b.cards)));
    Ok(Report { unfinished: open.len(), ..report })
}
