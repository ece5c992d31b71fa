//! From a file's text to a JSON value, and from a path in that value back to a line.

mod node;

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_saphyr::Spanned;

use crate::finding::Finding;
use crate::spelling::Place;
use node::Node;

const MAX_DEPTH: usize = 64;

/// Decodes a file as editors save it: UTF-8 or, with a byte order mark, UTF-16.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Box<Finding>> {
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    let is_wrong = |c: char| c == '\0' || (is_damaged && c == char::REPLACEMENT_CHARACTER);
    let Some(at) = text.find(is_wrong) else { return Ok(text) };
    let message = format!("the file is not {} text; save it as UTF-8", encoding.name());
    let line = u32::try_from(text[..at].matches('\n').count() + 1).ok();
    Err(Box::new(Finding { line, ..Finding::error("encoding", message) }))
}

pub fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// Parses YAML or JSON. An empty file is `null`.
pub fn parse(text: &str) -> Result<Value, Box<Finding>> {
    parse_at(Place::Card, text)
}

/// Parses the value of one of a card's fields, such as `printings`.
pub fn parse_field(name: &str, text: &str) -> Result<Value, Box<Finding>> {
    parse_at(Place::Card.field(name), text)
}

fn parse_at(place: Place, text: &str) -> Result<Value, Box<Finding>> {
    let text = without_bom(text);
    let Node(mut value) = parse_values(text)?;
    // JSON quotes all of its text.
    if place.has_doubts(&value)
        && serde_json::from_str::<IgnoredAny>(text).is_err()
        && let Ok(shape) = serde_saphyr::from_str_with_options(text, options(text))
    {
        respell(text, place, &shape, &mut value);
    }
    Ok(value)
}

fn respell(text: &str, place: Place, shape: &Spanned<Shape>, value: &mut Value) {
    match (&shape.value, value) {
        (Shape::List(shapes), Value::Array(items)) => {
            shapes.iter().zip(items).for_each(|(shape, item)| respell(text, place.item(), shape, item));
        }
        (Shape::Map(entries), Value::Object(fields)) => {
            for (name, shape) in entries {
                if let Some(value) = fields.get_mut(&name.value) {
                    respell(text, place.field(&name.value), shape, value);
                }
            }
        }
        (_, scalar) => {
            let span = shape.defined.span();
            let bytes = span.byte_offset().zip(span.byte_len());
            if let Some(typed) = bytes.and_then(|(start, length)| text.get(start as usize..(start + length) as usize)) {
                place.respell(scalar, typed);
            }
        }
    }
}

/// JSON as [`parse`] gives it back: YAML refuses or rewrites a few characters that JSON leaves bare in its strings.
pub fn escaped(json: &str) -> String {
    json.chars().fold(String::with_capacity(json.len()), |mut text, c| {
        match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
                text.push_str(&format!("\\u{:04x}", u32::from(c)));
            }
            _ => text.push(c),
        }
        text
    })
}

fn parse_values(text: &str) -> Result<Node, Box<Finding>> {
    serde_saphyr::from_str_with_options(text, options(text)).map_err(|error| {
        let message = error.without_snippet().to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        let has_documents = cause.contains("from_str_multiple");
        let cause = if has_documents { "`---` starts a second document; make them one, or a list" } else { cause };
        let repeated = cause.split_once(", set DuplicateKeyPolicy").map(|(start, _)| match start.split_once(": ") {
            Some((_, key)) => format!("`{key}` is given twice here; keep one"),
            None => "this field is given twice; keep one".to_owned(),
        });
        let mut finding = Finding::error("syntax", repeated.as_deref().unwrap_or(cause));
        if let Some(place) = error.location() {
            (finding.line, finding.column) = (place.line().try_into().ok(), place.column().try_into().ok());
        }
        if let Some((line, cause)) = pasted(text, finding.line.unwrap_or(1)) {
            finding = Finding { line: Some(line), ..Finding::error("syntax", cause) };
        }
        Box::new(finding)
    })
}

/// What pasting from elsewhere left at or above the line that the parser failed on, which its own words would not name.
fn pasted(text: &str, failed_on: u32) -> Option<(u32, &'static str)> {
    (1..=failed_on).zip(text.lines()).find_map(|(number, line)| {
        let after_key = line.trim_start_matches(|c: char| c.is_alphanumeric() || " -_".contains(c));
        let cause = match line.trim_start() {
            _ if line.starts_with("```") => "this is a Markdown fence; take it out, and the one that closes it",
            line if line.starts_with("//") || line.starts_with("/*") => {
                "JSON and YAML have no such comments; take it out"
            }
            _ if after_key.starts_with(":\u{a0}") => "a no-break space follows the colon; type a plain space",
            _ => return None,
        };
        Some((number, cause))
    })
}

/// Budgets follow the text's size, so that a large honest file passes and a small alias bomb does not.
fn options(text: &str) -> serde_saphyr::Options {
    let nodes = 20_000 + text.len();
    serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        leading_zero_numbers_as_strings: true,
        non_finite_float_policy: serde_saphyr::NonFiniteFloatPolicy::AsString,
        budget: serde_saphyr::budget! {
            max_nodes: nodes,
            max_events: 2 * nodes,
            max_depth: MAX_DEPTH,
            max_total_scalar_bytes: 16 * nodes,
            // Many scenarios may share one anchor. What aliases expand to counts against the budgets above.
            enforce_alias_anchor_ratio: false,
        },
    }
}

/// Gives each finding that has a path, and no line yet, its line and column in `text`.
pub fn locate(text: &str, findings: &mut [Finding]) {
    let mut unplaced =
        findings.iter_mut().filter(|finding| finding.line.is_none() && finding.path.is_some()).peekable();
    if unplaced.peek().is_none() {
        return;
    }
    let text = without_bom(text);
    let Ok(root) = serde_saphyr::from_str_with_options::<Spanned<Shape>>(text, options(text)) else { return };
    for finding in unplaced {
        let place = find(&root, finding.path.as_deref().unwrap_or_default().trim_start_matches('$'), root.referenced);
        (finding.line, finding.column) = (place.line().try_into().ok(), place.column().try_into().ok());
    }
}

/// The place of the deepest node on `path`; a missing field is reported at its parent.
fn find(node: &Spanned<Shape>, path: &str, place: serde_saphyr::Location) -> serde_saphyr::Location {
    match &node.value {
        Shape::List(items) => {
            let step = path.strip_prefix('[').and_then(|rest| rest.split_once(']'));
            let item = step.and_then(|(index, rest)| Some((items.get(index.parse::<usize>().ok()?)?, rest)));
            item.map_or(place, |(item, rest)| find(item, rest, item.referenced))
        }
        Shape::Map(entries) => {
            let ends_step = |rest: &&str| rest.is_empty() || rest.starts_with(['.', '[']);
            let entry = entries.iter().find_map(|(key, value)| {
                Some((key, value, path.strip_prefix('.')?.strip_prefix(key.value.as_str()).filter(ends_step)?))
            });
            entry.map_or(place, |(key, value, rest)| find(value, rest, key.referenced))
        }
        Shape::Scalar => place,
    }
}

/// A document with its places and without its values.
enum Shape {
    Scalar,
    List(Vec<Spanned<Shape>>),
    Map(Vec<(Spanned<String>, Spanned<Shape>)>),
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        cardwright_interrupt::point();
        deserializer.deserialize_any(ShapeVisitor)
    }
}

struct ShapeVisitor;

macro_rules! scalars {
    ($($method:ident($($kind:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $kind)?) -> Result<Shape, E> { Ok(Shape::Scalar) })*
    };
}

impl<'de> Visitor<'de> for ShapeVisitor {
    type Value = Shape;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("any value")
    }

    scalars!(
        visit_unit(),
        visit_none(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Shape, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose()).collect::<Result<_, _>>().map(Shape::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Shape, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Shape::Map)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_lead_back_to_lines_in_yaml_and_json() {
        for (text, line) in
            [("\u{feff}a:\r\n  - x: 1\r\n  - y: 2\r\n    z: 3\r\n", 4), ("{\"a\": [{},\n{\"z\": 3}]}", 2)]
        {
            let mut findings = [Finding::error("test", "").at("$.a[1].z.missing")];
            locate(text, &mut findings);
            assert_eq!(findings[0].line, Some(line));
        }
    }

    #[test]
    fn syntax_errors_have_a_line() {
        let repeated = parse("a: 1\na: 2").unwrap_err();
        assert_eq!((repeated.line, repeated.message.as_str()), (Some(2), "`a` is given twice here; keep one"));
        assert_eq!(parse(&"[".repeat(5000)).unwrap_err().code, "syntax");
        assert!(parse("a: 1\n---\nb: 2").unwrap_err().message.contains("second document"));
        assert_eq!(parse("").unwrap(), Value::Null);
    }

    #[test]
    fn what_pasting_leaves_behind_is_named() {
        for (text, line, cause) in [
            ("```yaml\na: 1\n```", 1, "Markdown fence"),
            ("// ours\n{\n\"a\": 1}", 1, "comments"),
            ("a: 1\nb:\u{a0}2\nc: 3", 2, "no-break space"),
        ] {
            let finding = parse(text).unwrap_err();
            assert_eq!((finding.line, finding.message.contains(cause)), (Some(line), true), "{finding}");
        }
    }

    #[test]
    fn text_keeps_its_spelling() {
        let numbers = [
            "0x1F",
            "0o17",
            "0b11",
            "1e3",
            "1.10",
            "2.0",
            "007",
            "+2",
            "-0",
            "1_000",
            "123456789012345678901234567890",
            ".5",
            "1e999",
            ".Inf",
        ];
        for typed in numbers.into_iter().chain([".NaN", "true", "False", "no", "~", "Null", "1:30", "2020-01-01"]) {
            let card = parse(&format!(
                "\u{feff}# Æ覺\r\ncards:\r\n- name: &n {typed} # why\r\n  key: *n\r\n  text: {typed}\r\n  subtypes: [a, {typed}]\r\n  \
                 tags: {{t: [{typed}]}}\r\n  printings: {{<<: {{set: {typed}}}, number: {typed}}}\r\n  abilities: [label: {typed}]"
            ));
            let card = &card.unwrap()["cards"][0];
            for field in ["/name", "/key", "/text", "/subtypes/1", "/tags/t/0", "/printings/set", "/printings/number"] {
                assert_eq!(card.pointer(field).unwrap(), typed, "{field}");
            }
            assert_eq!(card["abilities"][0]["label"], typed);
        }
    }

    #[test]
    fn what_is_not_text_stays_a_value() {
        let yaml = "name: '.inf'\ntext:\nkey: null\ntypes: ~\ntoken: true\ncost: 2.0\nstats: {number: +2}\n\
            abilities: [spell: [draw: 0x2]]\ndetails: {price: 1.50, code: 0x1F, name: true}";
        let json = r#"{"name": ".inf", "text": null, "key": null, "types": null, "token": true, "cost": 2.0,
            "stats": {"number": 2}, "abilities": [{"spell": [{"draw": 2}]}],
            "details": {"price": 1.5, "code": "0x1F", "name": true}}"#;
        assert_eq!(parse(yaml).unwrap(), serde_json::from_str::<Value>(json).unwrap());
    }

    #[test]
    fn other_encodings_are_read_or_named() {
        assert_eq!(decode(&[0xff, 0xfe, b'a', 0]).unwrap(), "a");
        assert_eq!(decode(b"a\nb\xe9").unwrap_err().line, Some(2));
    }
}
