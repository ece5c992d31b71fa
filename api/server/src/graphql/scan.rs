//! What a request's text shows before it is parsed.

use cardwright_app::error::{Error, Result};

const MAX_JSON_VALUES: usize = 500_000;
/// A value is held in this many forms at once on its way to a resolver, with no interrupt point between.
const FORMS: usize = 4;
/// About what a parsed value takes, and a list or object besides.
const VALUE_BYTES: usize = 100;
const CONTAINER_BYTES: usize = 300;

/// The memory that it takes to bring this JSON to a resolver.
pub fn memory_to_read(json: &[u8]) -> Result<usize> {
    let (values, containers) = count(outside_strings(json));
    if values.max(containers) > MAX_JSON_VALUES {
        return Err(Error::limit(format!("the request holds over {MAX_JSON_VALUES} JSON values")));
    }
    Ok(FORMS * (json.len() + values * VALUE_BYTES + containers * CONTAINER_BYTES))
}

/// The memory for a file's lists and maps in brackets, and for one copy of them. Parsers take those in with no interrupt
/// point. Each format quotes in its own way, so strings count too.
pub fn memory_to_parse(text: &str) -> usize {
    if cardwright_formats::workbook::is_encoded(text.as_bytes()) {
        return WORKBOOK_BYTES;
    }
    let (values, containers) = count(text.bytes());
    2 * (values * VALUE_BYTES + containers * CONTAINER_BYTES)
}

/// Nothing tells how much a workbook holds until it is unpacked.
const WORKBOOK_BYTES: usize = 64 << 20;

/// The commas, and the opening brackets.
fn count(bytes: impl Iterator<Item = u8>) -> (usize, usize) {
    bytes.fold((0, 0), |(commas, brackets), byte| {
        (commas + usize::from(byte == b','), brackets + usize::from(byte == b'[' || byte == b'{'))
    })
}

/// The bytes of JSON that are not in its strings.
fn outside_strings(json: &[u8]) -> impl Iterator<Item = u8> {
    let (mut in_string, mut is_escaped) = (false, false);
    json.iter().copied().filter(move |&byte| {
        in_string ^= byte == b'"' && !is_escaped;
        is_escaped = in_string && byte == b'\\' && !is_escaped;
        !in_string
    })
}

/// Outside GraphQL's strings and comments: the deepest nesting of brackets, and the length of the longest name.
pub fn extent(query: &str) -> (usize, usize) {
    const BLOCK: &[u8] = b"\"\"\"";
    let (mut rest, mut depth, mut deepest) = (query.as_bytes(), 0usize, 0);
    let (mut name, mut longest) = (0, 0);
    while let [byte, tail @ ..] = rest {
        name = if byte.is_ascii_alphanumeric() || *byte == b'_' { name + 1 } else { 0 };
        longest = longest.max(name);
        rest = match byte {
            b'#' => &tail[tail.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(tail.len())..],
            // The parser reads a block that never ends as an empty string and the start of another.
            b'"' if rest.starts_with(BLOCK) => after(&rest[3..], BLOCK, &[b"\\\"\"\""]).unwrap_or(&rest[2..]),
            b'"' => after(tail, b"\"", &[b"\\\\", b"\\\""]).unwrap_or_default(),
            b'[' | b'{' | b'(' => {
                depth += 1;
                deepest = deepest.max(depth);
                tail
            }
            b']' | b'}' | b')' => {
                depth = depth.saturating_sub(1);
                tail
            }
            _ => tail,
        };
    }
    (deepest, longest)
}

/// What follows the first `end` that is no part of an escape.
fn after<'a>(mut text: &'a [u8], end: &[u8], escapes: &[&[u8]]) -> Option<&'a [u8]> {
    while !text.starts_with(end) {
        text = text.get(escapes.iter().find(|escape| text.starts_with(escape)).map_or(1, |escape| escape.len())..)?;
    }
    Some(&text[end.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_strings_and_comments_do_not_count_or_hide_others() {
        for (query, depth) in [
            (r#"{a(b: "[[[\"[[")}"#, 2),
            (r#"{a(b: "\\", c: [[1]])}"#, 4),
            ("{a # [[[ \"\r(b: [1])}", 3),
            (r#"{a(b: """ " [[ \""" [[ """, c: [1])}"#, 3),
            (r#"{a(b: ["""x" [[[1]]]])}"#, 6),
            (r#"{a(b: ["]]]]" [1]])}"#, 4),
        ] {
            assert_eq!(extent(query).0, depth, "{query}");
        }
    }
}
