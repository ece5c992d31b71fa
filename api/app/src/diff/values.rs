//! Where two versions of something written differ.

use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Debug, Serialize)]
pub struct Difference {
    /// Such as `$.stats.attack`.
    pub path: String,
    pub before: Option<Value>,
    pub after: Option<Value>,
}

pub fn differences(before: Option<&Value>, after: Option<&Value>) -> Vec<Difference> {
    let mut found = Vec::new();
    compare("$", before, after, &mut found);
    found
}

fn compare(path: &str, before: Option<&Value>, after: Option<&Value>, found: &mut Vec<Difference>) {
    match (before, after) {
        (Some(Value::Object(old)), Some(Value::Object(new))) => {
            for name in old.keys().chain(new.keys().filter(|&name| !old.contains_key(name))) {
                compare(&format!("{path}.{name}"), old.get(name), new.get(name), found);
            }
        }
        (Some(Value::Array(old)), Some(Value::Array(new))) => {
            for index in 0..old.len().max(new.len()) {
                compare(&format!("{path}[{index}]"), old.get(index), new.get(index), found);
            }
        }
        _ if before == after => {}
        _ => found.push(Difference { path: path.into(), before: before.cloned(), after: after.cloned() }),
    }
}

/// The same, and also each map whose fields have changed places, as phases or parameters may.
pub(super) fn differences_in_order(before: &Value, after: &Value) -> Vec<Difference> {
    let mut found = differences(Some(before), Some(after));
    compare_order("$", before, after, &mut found);
    found
}

fn compare_order(path: &str, before: &Value, after: &Value, found: &mut Vec<Difference>) {
    match (before, after) {
        (Value::Object(old), Value::Object(new)) => {
            let [first, second] = [(old, new), (new, old)]
                .map(|(own, other)| Value::from_iter(own.keys().filter(|&name| other.contains_key(name)).cloned()));
            if first != second {
                found.push(Difference { path: format!("{path}.*"), before: Some(first), after: Some(second) });
            }
            for (name, old, new) in old.iter().filter_map(|(name, old)| Some((name, old, new.get(name)?))) {
                compare_order(&format!("{path}.{name}"), old, new, found);
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                compare_order(&format!("{path}[{index}]"), old, new, found);
            }
        }
        _ => {}
    }
}
