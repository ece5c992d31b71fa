//! Printing. Results go to standard output, and everything else to standard error.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use cardwright_lang::{Finding, Severity};
use serde::Serialize;

/// Of a larger file, a finding shows the place but not the text.
const LARGEST_QUOTED: u64 = 32 << 20;

/// A reader that stops early, as `head` does, is no error.
pub fn print(text: impl Display) {
    let _ = writeln!(std::io::stdout().lock(), "{text}");
}

pub fn print_json(value: impl Serialize) {
    print(serde_json::to_string_pretty(&value).unwrap_or_default());
}

pub fn note(text: impl Display) {
    let _ = writeln!(std::io::stderr().lock(), "{text}");
}

/// Text from a card, without the control characters that a terminal would obey.
pub fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

pub fn takes_colour(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn log_warnings() {
    let log = tracing_subscriber::fmt().with_writer(std::io::stderr).with_ansi(false).without_time().with_target(false);
    log.with_env_filter("cardwright=warn").init();
}

pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Such as `2 errors and 1 warning`.
pub fn tally(findings: &[Finding]) -> String {
    let count = |severity| findings.iter().filter(|finding| finding.severity == severity).count();
    format!("{} and {}", counted(count(Severity::Error), "error"), counted(count(Severity::Warning), "warning"))
}

/// Each finding, over the line of its file that it is about.
pub fn snippets<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> String {
    let is_coloured = takes_colour(std::io::stdout()) && takes_colour(std::io::stderr());
    let renderer = if is_coloured { Renderer::styled() } else { Renderer::plain() };
    let mut files: HashMap<&str, Vec<String>> = HashMap::new();
    let mut render = |finding: &'a Finding| {
        let lines = finding.file.as_deref().map(|file| files.entry(file).or_insert_with(|| lines_of(file)));
        let line = lines.zip(finding.line).and_then(|(lines, line)| lines.get((line as usize).checked_sub(1)?));
        renderer.render(&[snippet(finding, line.map(String::as_str))]) + "\n"
    };
    findings.into_iter().map(&mut render).collect::<Vec<_>>().join("\n")
}

fn lines_of(file: &str) -> Vec<String> {
    let is_small = std::fs::metadata(file).is_ok_and(|file| file.is_file() && file.len() <= LARGEST_QUOTED);
    let text = is_small.then(|| super::files::text(file.as_ref()).ok()).flatten().unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

fn snippet<'a>(finding: &'a Finding, line: Option<&'a str>) -> Group<'a> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Info => Level::INFO,
    };
    let mut group = Group::with_title(level.primary_title(plain(&finding.message)).id(finding.code));
    let number = finding.line.map(|line| line as usize);
    if let (Some(line), Some(number)) = (line, number) {
        let column = finding.column.map(|column| column.saturating_sub(1) as usize);
        let indent = line.len() - line.trim_start().len();
        let start = column.and_then(|column| line.char_indices().nth(column)).map_or(indent, |(at, _)| at);
        let word = line[start..].char_indices().skip(1).find(|&(_, c)| c.is_whitespace() || ":,]}".contains(c));
        let marked = AnnotationKind::Primary.span(start..word.map_or(line.len(), |(length, _)| start + length));
        let quoted = Snippet::source(line).line_start(number).path(finding.file.as_deref());
        group = group.element(quoted.annotation(marked.label(finding.path.as_deref())));
    } else {
        if let Some(file) = &finding.file {
            group = group.element(number.into_iter().fold(Origin::path(file), Origin::line));
        }
        group = group.elements(finding.path.iter().map(|path| Level::NOTE.message(format!("at {}", plain(path)))));
    }
    group.elements(finding.suggestion.iter().map(|fix| Level::HELP.message(format!("did you mean `{}`?", plain(fix)))))
}
