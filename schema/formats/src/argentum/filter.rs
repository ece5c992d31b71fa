//! Filter strings, as the records that they abbreviate.

use serde_json::{Value, json};

use super::table::TABLE;

#[derive(Debug, thiserror::Error)]
#[error("the filter word `{0}` is not translated")]
pub(super) struct UnknownWord(String);

pub(super) fn parse(text: &str) -> Result<Value, UnknownWord> {
    let (mut cards, mut states, mut record) = (Vec::new(), Vec::new(), json!({}));
    let mut words = text.split_whitespace().peekable();
    while let Some(word) = words.next() {
        if let Some(first) = word.strip_prefix("name:") {
            let rest = std::iter::from_fn(|| words.next_if(|word| word.starts_with(char::is_uppercase)));
            let name: Vec<&str> = [first].into_iter().chain(rest).collect();
            cards.push(json!({"type": "NameEquals", "name": name.join(" ")}));
        } else if word.starts_with("ctrl:") || word.starts_with("own:") {
            if record.get("controllerPredicate").is_some() {
                return Err(UnknownWord(word.to_owned()));
            }
            record["controllerPredicate"] = known(word)?;
        } else if ["tapped", "untapped", "attacking", "blocking", "facedown"].contains(&word) {
            states.push(known(word)?);
        } else if word.contains('|') {
            cards.push(
                json!({"type": "Or", "predicates": word.split('|').map(predicate).collect::<Result<Vec<_>, _>>()?}),
            );
        } else {
            cards.push(predicate(word)?);
        }
    }
    for (field, predicates) in [("cardPredicates", cards), ("statePredicates", states)] {
        if !predicates.is_empty() {
            record[field] = predicates.into();
        }
    }
    Ok(record)
}

fn known(word: &str) -> Result<Value, UnknownWord> {
    TABLE.settings.filter_words.get(word).cloned().ok_or_else(|| UnknownWord(word.to_owned()))
}

fn predicate(word: &str) -> Result<Value, UnknownWord> {
    if let Some(keyword) = word.strip_prefix("kw:") {
        return Ok(json!({"type": "HasKeyword", "keyword": keyword.to_uppercase()}));
    }
    if word.starts_with(char::is_uppercase) {
        return Ok(json!({"type": "HasSubtype", "subtype": word}));
    }
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    match word[stem.len()..].parse::<i32>() {
        Ok(number) => {
            let field = if stem.ends_with(">=") {
                "min"
            } else if stem.ends_with("<=") {
                "max"
            } else {
                "value"
            };
            Ok(json!({"type": known(stem)?, field: number}))
        }
        Err(_) => known(word),
    }
}
