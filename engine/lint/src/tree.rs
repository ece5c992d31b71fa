//! Questions about what an author wrote, as a JSON tree.

use serde_json::Value;

/// Calls `see` with every value under `value`, itself included, and its path.
pub fn visit<'v>(value: &'v Value, path: &str, see: &mut impl FnMut(&str, &'v Value)) {
    see(path, value);
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| visit(item, &format!("{path}[{index}]"), see));
        }
        Value::Object(fields) => fields.iter().for_each(|(name, field)| visit(field, &format!("{path}.{name}"), see)),
        _ => {}
    }
}

/// Calls `see` with every key and every string.
pub fn texts<'v>(value: &'v Value, see: &mut impl FnMut(&'v str)) {
    match value {
        Value::String(text) => see(text),
        Value::Array(items) => items.iter().for_each(|item| texts(item, see)),
        Value::Object(fields) => {
            for (name, field) in fields {
                see(name);
                texts(field, see);
            }
        }
        _ => {}
    }
}

/// Whether the field at `path` is one that holds steps.
pub fn holds_steps(path: &str) -> bool {
    [".do", ".spell", ".then", ".else"].iter().any(|field| path.ends_with(field))
}

pub fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether `$name` is read anywhere in `value`.
pub fn reads(value: &Value, name: &str) -> bool {
    let mut found = false;
    texts(value, &mut |text| {
        let mut variables = text.split('$').skip(1);
        found |= variables.any(|rest| rest.strip_prefix(name).is_some_and(|after| !after.starts_with(is_name_part)));
    });
    found
}

/// A list's items; anything else counts as a list of one.
pub fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        single => std::slice::from_ref(single),
    }
}
