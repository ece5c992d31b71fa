//! How a change moves the win rates of some decks. Both versions play the same seeds, so their games come in pairs.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use crate::play::{Figures, Share};

/// The standard normal's 97.5th percentile.
const Z: f64 = 1.959_964;

#[derive(Clone, Serialize)]
pub struct WinRates {
    /// How many seeds were played on both versions.
    pub games: usize,
    pub decks: Vec<WinRateChange>,
    /// Whatever could make the figures mean little.
    pub warnings: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct WinRateChange {
    pub before: Share,
    pub after: Share,
    /// The rate after, less the rate before.
    pub change: f64,
    /// The lower end of its 95% interval, by Agresti and Min's method for pairs.
    pub low: f64,
    pub high: f64,
}

impl WinRates {
    pub fn between(figures: [Figures; 2]) -> Self {
        let [before, after] = &figures;
        let winners: HashMap<i64, _> = after.endings.iter().map(|ending| (ending.seed, ending.winner)).collect();
        let pairs = before.endings.iter().filter_map(|ending| Some([ending.winner, *winners.get(&ending.seed)?]));
        let pairs: Vec<[Option<usize>; 2]> = pairs.collect();
        let of_deck = |deck: usize| WinRateChange::of(pairs.iter().map(|pair| pair.map(|winner| winner == Some(deck))));
        let mut warnings = BTreeSet::new();
        for (version, figures) in ["before", "after"].into_iter().zip(&figures) {
            warnings.extend(figures.warnings.iter().cloned());
            let unplayable = &figures.unplayable;
            warnings.extend((!unplayable.is_empty()).then(|| format!("not run in full: {}", unplayable.join(", "))));
            let unfinished = figures.unfinished;
            warnings
                .extend((unfinished > 0).then(|| format!("{unfinished} games {version} the change were unfinished")));
        }
        let decks = (0..before.wins.len().min(after.wins.len())).map(of_deck).collect();
        Self { games: pairs.len(), decks, warnings: warnings.into_iter().collect() }
    }
}

impl WinRateChange {
    /// Each pair says whether the deck won before, and after.
    fn of(pairs: impl Iterator<Item = [bool; 2]> + Clone) -> Self {
        let count = |wanted: [bool; 2]| pairs.clone().filter(|&pair| pair == wanted).count();
        let (games, kept, lost, gained) =
            (pairs.clone().count(), count([true, true]), count([true, false]), count([false, true]));
        let (before, after) = (Share::of(kept + lost, games), Share::of(kept + gained, games));
        // Half a game is added to each of the four kinds of pair.
        let (total, net, flips) = (games as f64 + 2.0, gained as f64 - lost as f64, (gained + lost) as f64 + 1.0);
        let (centre, margin) = (net / total, Z * (flips - net * net / total).sqrt() / total);
        let (low, high) = ((centre - margin).max(-1.0), (centre + margin).min(1.0));
        Self { change: after.rate - before.rate, before, after, low, high }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sums over every outcome of 60 pairs, so nothing is sampled.
    #[test]
    fn the_interval_holds_the_true_change_about_95_times_in_100() {
        const GAMES: usize = 60;
        let factorial = |n: usize| (1..=n).map(|each| each as f64).product::<f64>();
        for (loses, gains) in [(0.05_f64, 0.05_f64), (0.02, 0.2), (0.25, 0.15)] {
            let mut held = 0.0;
            for (lost, gained) in (0..=GAMES).flat_map(|lost| (0..=GAMES - lost).map(move |gained| (lost, gained))) {
                let same = GAMES - lost - gained;
                let pairs = [vec![[true, false]; lost], vec![[false, true]; gained], vec![[true, true]; same]].concat();
                let change = WinRateChange::of(pairs.into_iter());
                let ways = factorial(GAMES) / factorial(lost) / factorial(gained) / factorial(same);
                let chance =
                    loses.powi(lost as i32) * gains.powi(gained as i32) * (1.0 - loses - gains).powi(same as i32);
                held += if (change.low..=change.high).contains(&(gains - loses)) { ways * chance } else { 0.0 };
            }
            assert!((0.935..0.975).contains(&held), "{loses} and {gains}: {held}");
        }
    }
}
