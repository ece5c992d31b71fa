//! Errors as a reply lists them.

use cardwright_app::error::{Code, Error};
use serde_json::{Value, json};

/// The error as GraphQL lists it. However large the input was, this is small.
pub fn error_json(error: &Error) -> Value {
    const MOST_FINDINGS: usize = 20;
    let mut extensions = json!({"code": error.code});
    if !error.findings.is_empty() {
        extensions["findings"] = error.findings.iter().take(MOST_FINDINGS).map(|found| json!(found)).collect();
    }
    let advice = if error.code == Code::Unauthenticated { "; send a key as `Authorization: Bearer KEY`" } else { "" };
    let mut listed = json!({"message": format!("{}{advice}", error.message), "extensions": extensions});
    shorten(&mut listed);
    listed
}

/// Messages quote their input, which may be megabytes long.
fn shorten(value: &mut Value) {
    const KEPT: usize = 500;
    match value {
        Value::String(text) if text.len() > 2 * KEPT => {
            let middle = text.floor_char_boundary(KEPT)..text.ceil_char_boundary(text.len() - KEPT);
            text.replace_range(middle, " … ");
        }
        Value::Array(items) => items.iter_mut().for_each(shorten),
        Value::Object(fields) => fields.values_mut().for_each(shorten),
        _ => {}
    }
}
