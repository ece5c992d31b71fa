//! A card's partners: the index picks the cards to try, and the engine plays them.

use std::ops::ControlFlow;

use cardwright_combos::{Demonstration, Trials};
use cardwright_engine::Scenario;
use cardwright_lang::deeds::Deed;
use cardwright_search::{Prover, Related, Results};

use crate::error::Result;
use crate::library::{Entry, View};

/// The `first` of `among` that are proved, each with a scenario that shows it. It stops when `work` is spent, or `go_on`
/// says no.
pub fn find_partners(
    view: &View,
    card: &Entry,
    among: &Results<Entry>,
    first: usize,
    work: u64,
    go_on: impl Fn() -> bool,
) -> Result<Vec<(Related<Entry>, Scenario)>> {
    Ok(among.partners_of(card, first, &mut Engine { trials: Trials::new(view.catalog())?, work, go_on }))
}

struct Engine<'c, F> {
    trials: Trials<'c>,
    work: u64,
    go_on: F,
}

impl<F: Fn() -> bool> Prover<Entry> for Engine<'_, F> {
    type Proof = Scenario;

    fn may_lead(&mut self, effect: &Deed, trigger: &Deed) -> bool {
        self.trials.may_lead(effect, trigger)
    }

    fn prove(&mut self, doer: &Entry, listener: &Entry) -> ControlFlow<(), Option<(String, Scenario)>> {
        if self.trials.work() >= self.work || !(self.go_on)() {
            return ControlFlow::Break(());
        }
        let shown = self.trials.set_off(doer.summary.key(), listener.summary.key());
        ControlFlow::Continue(shown.map(|Demonstration { scenario, cause, trigger }| {
            let (doer, listener) = (doer.summary.name(), listener.summary.name());
            let [cause, trigger] = [&cause, &trigger].map(|text| text.trim_end_matches('.'));
            (format!("{doer} (“{cause}”) sets off {listener} (“{trigger}”)."), scenario)
        }))
    }
}
