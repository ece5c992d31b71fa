//! Printing. Results go to standard output, and everything else to standard error.
//!
//! Any text may hold a user's, so every line is made inert, and only the functions that take lines can break one.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr, stdout};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use cardwright_lang::{Finding, Severity};
use serde::Serialize;

use super::inert::{inert, inert_json, inert_within};

/// Of a larger file, a finding shows the place but not the text.
const LARGEST_QUOTED: u64 = 32 << 20;

pub fn print(line: impl Display) {
    print_lines([line]);
}

pub fn print_lines(lines: impl IntoIterator<Item = impl Display>) {
    write(stdout(), &joined(lines));
}

pub fn print_json(value: impl Serialize) {
    write(stdout(), &inert_json(&serde_json::to_string_pretty(&value).unwrap_or_default()));
    write(stdout(), "\n");
}

/// A line that we mean a CI runner to obey.
pub fn print_command(command: &str) {
    write(stdout(), &(inert_within(command) + "\n"));
}

pub fn print_findings<'a>(findings: impl IntoIterator<Item = &'a Finding>) {
    write(stdout(), &snippets(findings));
}

pub fn note(line: impl Display) {
    note_lines([line]);
}

pub fn note_lines(lines: impl IntoIterator<Item = impl Display>) {
    write(stderr(), &joined(lines));
}

pub fn note_findings<'a>(findings: impl IntoIterator<Item = &'a Finding>) {
    write(stderr(), &snippets(findings));
}

fn joined(lines: impl IntoIterator<Item = impl Display>) -> String {
    lines.into_iter().map(|line| inert(&line.to_string()) + "\n").collect()
}

/// A reader that stops early, as `head` does, is no error.
fn write(mut stream: impl Write, text: &str) {
    let _ = stream.write_all(text.as_bytes());
}

pub fn takes_colour(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Such as `2 errors and 1 warning`.
pub fn tally(findings: &[Finding]) -> String {
    let count = |severity| findings.iter().filter(|finding| finding.severity == severity).count();
    format!("{} and {}", counted(count(Severity::Error), "error"), counted(count(Severity::Warning), "warning"))
}

/// Each finding, over the line of its file that it is about. It may be in colour, so its parts are made inert.
fn snippets<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> String {
    let is_coloured = takes_colour(stdout()) && takes_colour(stderr());
    let renderer = if is_coloured { Renderer::styled() } else { Renderer::plain() };
    let mut files: HashMap<&str, Vec<String>> = HashMap::new();
    let mut render = |finding: &'a Finding| {
        let lines = finding
            .file
            .as_deref()
            .filter(|_| finding.sheet.is_none())
            .map(|file| files.entry(file).or_insert_with(|| lines_of(file)));
        let line = lines.zip(finding.line).and_then(|(lines, line)| lines.get((line as usize).checked_sub(1)?));
        renderer.render(&[snippet(finding, line.map(String::as_str))]) + "\n\n"
    };
    findings.into_iter().map(&mut render).collect()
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
    let mut group = Group::with_title(level.primary_title(inert_within(&finding.message)).id(finding.code));
    let [file, path] = [&finding.file, &finding.path].map(|text| text.as_deref().map(inert_within));
    let number = finding.line.filter(|_| finding.sheet.is_none()).map(|line| line as usize);
    if let (Some(line), Some(number)) = (line, number) {
        let column = finding.column.map(|column| column.saturating_sub(1) as usize);
        let indent = line.len() - line.trim_start().len();
        let start = column.and_then(|column| line.char_indices().nth(column)).map_or(indent, |(at, _)| at);
        let (before, line) = (inert_within(&line[..start]), inert_within(line));
        let start = line.floor_char_boundary(before.len());
        let word = line[start..].char_indices().skip(1).find(|&(_, c)| c.is_whitespace() || ":,]}".contains(c));
        let marked = AnnotationKind::Primary.span(start..word.map_or(line.len(), |(length, _)| start + length));
        let quoted = Snippet::source(line).line_start(number).path(file);
        group = group.element(quoted.annotation(marked.label(path)));
    } else {
        if let Some(file) = file {
            group = group.element(number.into_iter().fold(Origin::path(file), Origin::line));
        }
        let place = finding.place_in_workbook().map(|place| inert_within(&place)).or(path);
        group = group.elements(place.map(|place| Level::NOTE.message(format!("at {place}"))));
    }
    group.elements(
        finding.suggestion.iter().map(|fix| Level::HELP.message(format!("did you mean `{}`?", inert_within(fix)))),
    )
}
