//! Finds the loops that some cards make, by playing them.
//!
//! This crate is internal: its API may change in any release. It knows no game's name, and no clock.
//!
//! What the cards' abilities need and give picks the groups that are worth trying (`facts`, `groups`). Each group is put
//! on the game's board (`table`) and searched for moves that leave the player with no less than before (`search`,
//! `moves`, `holdings`). Those moves are then played round after round (`proof`). `partners` uses the same board to
//! show one card setting off another's trigger.

mod facts;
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
/// Each group is first searched with this much work, and those that it does not settle with four times more.
const FIRST_WORK: u64 = 100_000;
const MOST_WORK_FOR_A_GROUP: u64 = 6_400_000;
/// For a part of a few cards whose abilities do not seem to feed each other.
const MOST_WORK_WITHOUT_HOPE: u64 = 400_000;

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
    let pieces: Vec<Piece<'_>> = known.into_iter().filter_map(|card| table.piece(card)).collect();
    let mut open = groups::candidates(&pieces);
    let mut report = Report { unplayable, groups: open.len(), ..Report::default() };
    let mut allowance = FIRST_WORK;
    while !open.is_empty() && allowance <= MOST_WORK_FOR_A_GROUP {
        // The likeliest groups come first, and some work is kept back for going deeper into them.
        let kept = if allowance * 4 <= MOST_WORK_FOR_A_GROUP { work / 2 } else { 0 };
        open.retain(|(doubt, group)| {
            let is_within = |combo: &Combo| combo.cards.iter().all(|key| group.iter().any(|it| it.card.key == *key));
            if report.combos.iter().any(is_within) {
                return false;
            }
            let is_hopeless = doubt.is_none() && group.len() < pieces.len() && allowance > MOST_WORK_WITHOUT_HOPE;
            // So little work would hardly lay three cards out.
            let is_too_soon = allowance == FIRST_WORK && group.len() > 2;
            if is_hopeless || is_too_soon || work < kept + allowance || !go_on() {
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
        allowance *= 4;
    }
    report.combos.sort_by(|a, b| (a.cards.len(), &a.cards).cmp(&(b.cards.len(), &b.cards)));
    Ok(Report { unfinished: open.len(), ..report })
}
