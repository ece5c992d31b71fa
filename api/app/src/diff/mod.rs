//! What a change touches: the cards, definitions and rules that differ between two snapshots, and what that does in play.

mod boards;
mod cards;
mod scenarios;
mod values;
mod vocabulary;
mod win_rates;
mod wording;

use std::collections::BTreeSet;
use std::sync::Arc;

use cardwright_engine::{Options, Scenario};
use cardwright_store::Action;
use serde::Serialize;

use crate::access::Caller;
use crate::error::Result;
use crate::library::{Snapshot, View};
pub use boards::Board;
pub use cards::CardChange;
pub use scenarios::ScenarioChange;
pub use values::{Difference, differences};
pub use vocabulary::DefinitionChange;
use vocabulary::Vocabularies;
pub use win_rates::{WinRateChange, WinRates};
pub use wording::Style;

/// For how many cards a board is sought, unless the caller says.
pub const USUAL_BOARDS: usize = 20;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diff {
    /// Only those that differ.
    pub games: Vec<GameDiff>,
    /// How many were run on both versions.
    pub scenarios_run: usize,
    /// Those that fail on either.
    pub scenarios: Vec<ScenarioChange>,
    pub win_rates: Option<WinRates>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameDiff {
    pub game: String,
    pub action: Action,
    /// Paths start at the rules.
    pub rules: Vec<Difference>,
    pub definitions: Vec<DefinitionChange>,
    pub card_count: usize,
    /// In the order of their keys.
    pub cards: Vec<CardChange>,
}

/// What to try on both versions.
pub struct Trials<'a> {
    /// For at most how many cards to seek a board.
    pub boards: usize,
    /// A game's own `examples` are run too.
    pub scenarios: &'a [Scenario],
    pub options: Options,
    /// Once it says no, no more boards are sought.
    pub has_time: &'a dyn Fn() -> bool,
}

/// Something as it was, and as it is. Either may not exist.
type Versions<'a, T> = [Option<&'a T>; 2];

fn action<T>(versions: Versions<'_, T>) -> Action {
    match versions {
        [None, _] => Action::Created,
        [_, None] => Action::Deleted,
        _ => Action::Updated,
    }
}

impl Diff {
    /// Compares what `caller` sees of one game, or of all.
    pub fn between(
        snapshots: [&Snapshot; 2],
        caller: &Caller,
        game: Option<&str>,
        trials: &Trials<'_>,
    ) -> Result<Self> {
        let mut keys: BTreeSet<&str> =
            snapshots.iter().flat_map(|each| each.games.keys()).map(String::as_str).collect();
        if let Some(game) = game {
            keys = [snapshots[0].game(caller, game).or_else(|_| snapshots[1].game(caller, game))?.key()].into();
        }
        let (mut diff, mut boards_left) = (Self::default(), trials.boards);
        for key in keys {
            let [old, new] = snapshots.map(|snapshot| snapshot.game(caller, key).ok());
            if old.map(Arc::as_ptr) == new.map(Arc::as_ptr) {
                continue;
            }
            let [old, new] = [old, new].map(|loaded| loaded.map(|loaded| loaded.view(caller)).transpose());
            let views: Versions<'_, View> = [old?, new?].map(|view| view.map(|view| &**view));
            let vocabularies = Vocabularies::of(views);
            let mut cards = cards::changes(views, &vocabularies, caller);
            let (rules, mut definitions) = (vocabularies.rules(), vocabularies.definitions());
            let stored = snapshots.map(|snapshot| snapshot.games.get(key).map(|loaded| &*loaded.game));
            vocabulary::keep_changed(&mut definitions, stored);
            if cards.is_empty() && rules.is_empty() && definitions.is_empty() && action(views) == Action::Updated {
                continue;
            }
            if let [Some(old), Some(new)] = views {
                boards::seek([old, new], &vocabularies, &mut cards, &mut boards_left, trials);
            }
            // A scenario that is about drafts would fail without them, and its name and reasons would give them away.
            let whole = snapshots.map(|snapshot| snapshot.view(&Caller::operator(), key).ok());
            let (run, changed) = scenarios::changes(views, whole.map(|view| view.map(|view| &**view)), trials);
            diff.scenarios_run += run;
            diff.scenarios.extend(changed);
            let (game, card_count) = (key.into(), cards.len());
            diff.games.push(GameDiff { game, action: action(views), rules, definitions, card_count, cards });
        }
        Ok(diff)
    }

    /// Whether a scenario fails that did not before.
    pub fn breaks_scenarios(&self) -> bool {
        self.scenarios.iter().any(|scenario| scenario.passed_before)
    }
}
