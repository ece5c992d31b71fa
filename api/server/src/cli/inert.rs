//! Text as it may be shown in a terminal or a log, where some characters are commands.

use std::fmt::Write;

/// `text` as one line that commands neither a terminal nor a CI runner. What would is written as JSON escapes it, so
/// it can still be seen, and JSON keeps its meaning.
pub fn inert(text: &str) -> String {
    let mut line = inert_within(text);
    // GitHub Actions obeys a line that starts so.
    let start = line.len() - line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}').len();
    if line[start..].starts_with("::") {
        line.replace_range(start..=start, "\\u003a");
    }
    line
}

/// The same, for text that does not start its line.
pub fn inert_within(text: &str) -> String {
    escaped(text, false)
}

/// The same for JSON, whose line breaks are its own, and whose lines never start as a command does.
pub fn inert_json(json: &str) -> String {
    escaped(json, true)
}

fn escaped(text: &str, keeps_lines: bool) -> String {
    let (mut line, mut rest) = (String::with_capacity(text.len()), text);
    // Most text is plain, and is copied a run at a time.
    while let Some(at) = first_special(rest, keeps_lines) {
        line.push_str(&rest[..at]);
        let c = rest[at..].chars().next().unwrap_or_default();
        match c {
            '\n' => line.push_str("\\n"),
            '\r' => line.push_str("\\r"),
            '\t' => line.push(c),
            _ if c.is_control() || moves_text(c) || starts_service_message(&rest[at..]) => {
                let _ = write!(line, "\\u{:04x}", u32::from(c));
            }
            _ => line.push(c),
        }
        rest = &rest[at + c.len_utf8()..];
    }
    line + rest
}

/// Whole runs are tested without a branch, which the compiler does many bytes at a time.
fn first_special(text: &str, keeps_lines: bool) -> Option<usize> {
    const RUN: usize = 64;
    let is_plain = |byte: u8| (matches!(byte, b' '..=b'~') & (byte != b'#')) | (keeps_lines & (byte == b'\n'));
    let runs = text.as_bytes().chunks_exact(RUN);
    let start = RUN * runs.take_while(|run| run.iter().fold(true, |all, &byte| all & is_plain(byte))).count();
    text.as_bytes()[start..].iter().position(|&byte| !is_plain(byte)).map(|at| start + at)
}

/// Unicode's line breaks and bidirectional controls.
fn moves_text(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Runners obey `##[`, `##vso[` and `##teamcity[` anywhere in a line.
fn starts_service_message(text: &str) -> bool {
    text.strip_prefix("##")
        .is_some_and(|rest| rest.trim_start_matches(|c: char| c.is_ascii_alphabetic()).starts_with('['))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_shown_and_other_text_is_left_alone() {
        for (text, shown) in [
            ("a\u{1b}[2J\u{7}\u{9b}\r\nb\u{202e}", r"a\u001b[2J\u0007\u009b\r\nb\u202e"),
            (" \u{a0}::error::x", " \u{a0}\\u003a:error::x"),
            ("a ###[error] ##vso[task]", r"a #\u0023#[error] \u0023#vso[task]"),
            ("## Æther 覺醒\tשלום a::b", "## Æther 覺醒\tשלום a::b"),
        ] {
            assert_eq!(inert(text), shown);
            let json = format!("{:#}", serde_json::json!([text]));
            assert_eq!(inert_json(&json), json.lines().map(inert).collect::<Vec<_>>().join("\n"));
            assert_eq!(serde_json::from_str::<[String; 1]>(&inert_json(&json)).unwrap(), [text]);
        }
    }
}
