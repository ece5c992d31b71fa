//! How much of a game's cards the engine runs, and what stands in the way of the rest.

use std::collections::{BTreeMap, BTreeSet};

use cardwright_engine::Scenario;
use cardwright_lang::Listing;
use serde::Serialize;

use crate::library::View;
use crate::size::{self, GameSize};

/// How many of one game's cards run. Tokens are left out.
#[derive(Serialize)]
pub struct Coverage {
    pub game: String,
    pub total: CoverageCounts,
    /// Each set in which a card has a printing, by code.
    pub sets: Vec<SetCoverage>,
    /// The reasons why cards do not run, from the one that blocks the most.
    pub gaps: Vec<GapCoverage>,
    /// Only if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<GameSize>,
}

/// Counts of cards.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CoverageCounts {
    pub stored: usize,
    pub playable: usize,
    /// Those of the playable cards that got abilities from their text, by the game's grammar.
    pub read: usize,
    /// Those of the read cards with some abilities that the grammar holds written by hand.
    pub by_hand: usize,
    /// Those that have an `id` in one of the given scenarios that has an `expect`.
    pub covered: usize,
}

/// The cards of one set.
#[derive(Serialize)]
pub struct SetCoverage {
    pub set: String,
    pub counts: CoverageCounts,
}

/// One reason why cards do not run.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GapCoverage {
    pub reason: String,
    pub cards: usize,
    pub only_gap_of: usize,
    pub example: String,
}

impl CoverageCounts {
    fn add(&mut self, card: &Listing, covered: bool) {
        self.stored += 1;
        self.playable += usize::from(card.playable);
        self.read += usize::from(card.playable && card.was_read());
        self.by_hand += usize::from(card.playable && card.is_by_hand);
        self.covered += usize::from(covered);
    }
}

/// Lists at most `most_gaps` gaps.
pub fn of(view: &View, scenarios: &[&Scenario], most_gaps: usize, with_size: bool) -> Coverage {
    let checked = scenarios.iter().filter(|scenario| scenario.expect.is_some() && scenario.game == view.key());
    let named = checked.flat_map(|scenario| &scenario.state.objects).filter(|object| object.id.is_some());
    let names: BTreeSet<&str> = named.map(|object| object.card.as_str()).collect();
    let covered: BTreeSet<&str> =
        names.into_iter().filter_map(|name| Some(&*view.catalog().find(name).ok()?.key)).collect();
    let mut total = CoverageCounts::default();
    let (mut sets, mut gaps) = (BTreeMap::<String, CoverageCounts>::new(), BTreeMap::<&str, GapCoverage>::new());
    for entry in view.cards().filter(|entry| !entry.card.token) {
        let covered = covered.contains(&*entry.card.key);
        total.add(&entry.compiled, covered);
        for set in entry
            .card
            .printings
            .iter()
            .map(|printing| printing.set.to_lowercase())
            .filter(|set| !set.is_empty())
            .collect::<BTreeSet<_>>()
        {
            sets.entry(set).or_default().add(&entry.compiled, covered);
        }
        let reasons: BTreeSet<&str> = entry.gaps().collect();
        for &reason in &reasons {
            let first =
                || GapCoverage { reason: reason.into(), cards: 0, only_gap_of: 0, example: entry.card.name.clone() };
            let gap = gaps.entry(reason).or_insert_with(first);
            gap.cards += 1;
            gap.only_gap_of += usize::from(reasons.len() == 1);
        }
    }
    let mut gaps: Vec<GapCoverage> = gaps.into_values().collect();
    gaps.sort_by_key(|gap| std::cmp::Reverse(gap.cards));
    gaps.truncate(most_gaps);
    let sets = sets.into_iter().map(|(set, counts)| SetCoverage { set, counts }).collect();
    Coverage { game: view.key().to_owned(), total, sets, gaps, size: with_size.then(|| size::of(view)) }
}
