//! How large a scenario's parts may be. Its budgets bound what it does; these bound what it brings.

use cardwright_lang::Finding;
use serde_json::Value;

use super::Scenario;

const MOST_ACTIONS: usize = 20_000;
const MOST_DEALS: usize = 2_000;
const MOST_CARDS: usize = 500;
const MOST_ON_AN_OBJECT: usize = 32;
const LONGEST_NAME: usize = 200;
const LARGEST_CARD: usize = 32_000;
const LARGEST_MODIFIER: usize = 4_000;

fn within(size: usize, most: usize, unit: &str, path: impl FnOnce() -> String) -> Result<(), Box<Finding>> {
    let too_large =
        || Finding::error("too-large", format!("this has {size} {unit}, and a scenario allows {most}")).at(path());
    if size <= most { Ok(()) } else { Err(Box::new(too_large())) }
}

fn bytes(value: &Value) -> usize {
    value.to_string().len()
}

impl Scenario {
    pub(crate) fn check_size(&self) -> Result<(), Box<Finding>> {
        within(self.actions.len(), MOST_ACTIONS, "entries", || "$.actions".into())?;
        within(self.choices.len(), MOST_ACTIONS, "entries", || "$.choices".into())?;
        within(self.deals.len(), MOST_DEALS, "entries", || "$.deals".into())?;
        within(self.cards.len(), MOST_CARDS, "entries", || "$.cards".into())?;
        for (index, card) in self.cards.iter().enumerate() {
            within(bytes(card), LARGEST_CARD, "bytes of JSON", || format!("$.cards[{index}]"))?;
        }
        for (index, player) in self.state.players.iter().enumerate() {
            within(player.id.len(), LONGEST_NAME, "bytes", || format!("$.state.players[{index}].id"))?;
        }
        for (index, object) in self.state.objects.iter().enumerate() {
            let path = |field: &str| format!("$.state.objects[{index}].{field}");
            within(object.id.as_ref().map_or(0, String::len), LONGEST_NAME, "bytes", || path("id"))?;
            within(object.counters.len(), MOST_ON_AN_OBJECT, "kinds", || path("counters"))?;
            within(
                object.counters.keys().map(String::len).max().unwrap_or(0),
                LONGEST_NAME,
                "bytes in a name",
                || path("counters"),
            )?;
            within(object.modifiers.len(), MOST_ON_AN_OBJECT, "entries", || path("modifiers"))?;
            within(
                object.modifiers.iter().map(bytes).max().unwrap_or(0),
                LARGEST_MODIFIER,
                "bytes of JSON in an entry",
                || path("modifiers"),
            )?;
        }
        Ok(())
    }
}
