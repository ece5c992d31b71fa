//! What the index reads off a card.

pub(crate) mod colors;
pub(crate) mod flags;
pub(crate) mod mana;

use std::borrow::Cow;

use cardwright_formats::magic;
use cardwright_lang::details::Text;
use cardwright_lang::names::squash;
use cardwright_lang::{Card, Printing, Stat};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde_json::Value;
use serde_json::value::RawValue;

use mana::Mana;

/// Stands between the faces of a row. No query can hold it, so no match spans two faces.
pub(crate) const FACE_BREAK: char = '\0';
/// From the commonest. `r:` takes the first letter of any of Magic's.
pub(crate) const RARITIES: [&str; 8] =
    ["common", "uncommon", "rare", "special", "epic", "mythic", "legendary", "bonus"];

/// [`cardwright_lang::names::fold`], quicker for the dashes and bullets that fill card text, and with plain line ends.
pub(crate) fn fold(text: &str) -> String {
    let is_plain = text.is_ascii() || text.chars().all(|c| c.is_ascii() || matches!(c, '—' | '•'));
    let mut folded = if is_plain { text.to_ascii_lowercase() } else { cardwright_lang::names::fold(text) };
    if memchr::memchr2(b'\r', FACE_BREAK as u8, folded.as_bytes()).is_some() {
        folded.retain(|c| !matches!(c, '\r' | FACE_BREAK));
    }
    folded
}

/// The first number in a printed value, with its sign; 0 if it has none.
pub(crate) fn stat_value(stat: &Stat) -> f64 {
    let printed = match stat {
        Stat::Number(number) => return f64::from(*number),
        Stat::Printed(printed) if printed.contains('∞') => return f64::INFINITY,
        Stat::Printed(printed) => printed,
    };
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let Some(start) = printed.find(is_numeric) else { return 0.0 };
    let digits = printed[start..].split(|c| !is_numeric(c)).next().unwrap_or_default();
    let sign = if printed[..start].ends_with(['-', '−']) { -1.0 } else { 1.0 };
    sign * digits.parse::<f64>().unwrap_or(0.0)
}

/// What the card costs, as one number. With coloured mana, a card with no cost counts as 0.
pub(crate) fn mana_value(card: &Card, colored: bool) -> Option<f64> {
    let stated = card.details.get("mana_value").as_ref().and_then(number);
    if stated.is_some() || magic::identity(card).is_some() {
        return stated;
    }
    let counted = if layout(card) == Some("split") { card.faces.len() } else { 1 };
    let costs = card.faces.iter().take(counted).filter_map(|face| Mana::parse(face.cost.as_deref()?));
    costs.map(|cost| cost.value()).reduce(|a, b| a + b).or(colored.then_some(0.0))
}

pub(crate) fn layout(card: &Card) -> Option<&str> {
    card.details.get("layout")
}

/// Each format in which the card has a status, with that status.
pub(crate) fn legalities(card: &Card) -> Vec<(Cow<'_, str>, &str)> {
    let formats: IndexMap<Text, &RawValue, FxBuildHasher> = card.details.get("legalities").unwrap_or_default();
    formats.into_iter().map(|(Text(format), status)| (format, status.get().trim_matches('"'))).collect()
}

pub(crate) fn rarity_rank(rarity: &str) -> Option<f64> {
    let rarity = squash(rarity);
    RARITIES.iter().position(|&known| known == rarity).map(|rank| rank as f64)
}

/// In dollars, euros and Magic Online's tickets. A foil's counts where there is no other.
pub(crate) fn prices(printing: &Printing) -> [Option<f64>; 3] {
    let prices: Value = printing.details.get("prices").unwrap_or_default();
    [["usd", "usd_foil"], ["eur", "eur_foil"], ["tix"; 2]].map(|keys| keys.iter().find_map(|key| number(&prices[key])))
}

/// The day of release as the number YYYYMMDD.
pub(crate) fn release_day(printing: &Printing) -> Option<u32> {
    day(printing.details.get("released_at")?)
}

pub(crate) fn day(date: &str) -> Option<u32> {
    let mut parts = date.splitn(3, '-').map(|part| part.parse::<u32>().ok());
    let mut part = |limit: u32| parts.next()?.filter(|&number| number <= limit);
    Some(part(9999)? * 10_000 + part(12)? * 100 + part(31)?)
}

pub(crate) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| number.is_finite())
}
