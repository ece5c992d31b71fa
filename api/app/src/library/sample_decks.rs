//! A game's `sample_decks`, with their queries run.

use cardwright_search::{Query, search};
use serde::Deserialize;

use super::view::View;
use crate::error::{Error, Result};

/// So many cards, each drawn from a pool: a listed card is a pool of one.
pub type Recipe = Vec<(usize, Vec<String>)>;

pub fn sample_recipes(view: &View) -> Result<Vec<Recipe>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Part {
        count: usize,
        cards: String,
    }
    let written = view
        .game
        .source()
        .rules
        .get("sample_decks")
        .ok_or_else(|| Error::invalid("give the decks: this game has no `sample_decks`"))?;
    let recipes = Vec::<Vec<Part>>::deserialize(written)
        .map_err(|cause| Error::invalid(format!("the game's `sample_decks`: {cause}")))?;
    let pool = |Part { count, cards }: Part| {
        let results = Query::parse(&cards).and_then(|query| search([view.index()], &query));
        let results = results.map_err(|cause| Error::invalid(format!("`{cards}`, in `sample_decks`: {cause}")))?;
        let keys: Vec<String> = results
            .page(results.total_count(), None)?
            .hits
            .iter()
            .filter(|hit| hit.card.compiled.playable)
            .map(|hit| hit.card.compiled.key.clone())
            .collect();
        if keys.is_empty() {
            Err(Error::invalid(format!("no playable card matches `{cards}`, in the game's `sample_decks`")))
        } else {
            Ok((count, keys))
        }
    };
    let recipes =
        recipes.into_iter().map(|parts| parts.into_iter().map(pool).collect()).collect::<Result<Vec<Recipe>>>()?;
    if recipes.is_empty() { Err(Error::invalid("the game's `sample_decks` is empty")) } else { Ok(recipes) }
}
