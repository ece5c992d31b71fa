//! The sections of a game's rules that its compiler passes over, since they are about searches, decks and boards.

use cardwright_engine::{Options, Scenario, sandbox, simulate_with};
use cardwright_lang::{Finding, GameSource, Severity};
use serde_json::Value;

use super::entry::Entry;
use super::sample_decks::sample_recipes;
use super::view::View;

/// Anyone may validate, and each example costs a run and each part of a sample deck a search.
const MOST_EXAMPLES: usize = 20;
pub(super) const MOST_DECK_PARTS: usize = 200;

/// What is wrong with the sections that are `written`. Those that name cards only warn, since the cards may come later.
pub(super) fn faults(view: &View, written: impl Fn(&str) -> bool) -> Vec<Finding> {
    let (rules, catalog) = (&view.game.source().rules, || view.catalog());
    let section = |name: &str| rules.get(name).filter(|_| written(name));
    // A mistake shows as the board is laid out, so nothing after that is played.
    let mut options = Options::default();
    options.stop_after = Some(0);
    let lay_out = |scenario: Scenario| simulate_with(catalog(), &scenario, options);
    let unchecked = |name: &str, why: String| Finding::warning("not-checked", why).at(format!("$.rules.{name}"));
    let mut warnings = Vec::new();
    if items(section("sample_decks")).iter().map(|deck| items(Some(deck)).len()).sum::<usize>() > MOST_DECK_PARTS {
        warnings.push(unchecked("sample_decks", format!("with over {MOST_DECK_PARTS} parts, these were not checked")));
    } else if section("sample_decks").is_some() {
        let fault = sample_recipes(view).err();
        warnings.extend(fault.map(|error| Finding::error("bad-rules", error.message).at("$.rules.sample_decks")));
    }
    if section("sandbox").is_some() {
        let fault = sandbox(catalog(), None).and_then(lay_out).err();
        warnings.extend(fault.map(|fault| {
            let path = fault.path.as_deref().unwrap_or("$.state").replacen("$.state", "$.rules.sandbox", 1);
            fault.at(path)
        }));
    }
    let examples = items(section("examples"));
    if examples.len() > MOST_EXAMPLES {
        warnings.push(unchecked("examples", format!("only the first {MOST_EXAMPLES} examples were checked")));
    }
    for (index, example) in examples.iter().take(MOST_EXAMPLES).enumerate() {
        let fault = view.example(example).and_then(lay_out).err();
        warnings.extend(fault.map(|fault| fault.within(&format!("$.rules.examples[{index}]"))));
    }
    let warnings = warnings.into_iter().map(|finding| Finding { severity: Severity::Warning, ..finding });
    let errors = [
        GameSource::check_languages,
        cardwright_formats::csv::check_rules,
        cardwright_search::check_rules,
        cardwright_search::deck::check_rules::<Entry>,
    ];
    errors.into_iter().flat_map(|check| check(view.game.source())).chain(warnings).collect()
}

impl View {
    /// One of the game's `examples`.
    pub(crate) fn example(&self, written: &Value) -> Result<Scenario, Box<Finding>> {
        let mut fields = written.as_object().cloned().unwrap_or_default();
        fields.shift_remove("detail");
        fields.insert("game".into(), self.key().into());
        Scenario::from_value(&fields.into())
    }
}

pub(super) fn items(list: Option<&Value>) -> &[Value] {
    list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}
