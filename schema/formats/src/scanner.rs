//! Cuts a large JSON file into its rows, holding one at a time and counting lines.

use std::io::{BufRead, Read};

use cardwright_lang::Finding;
use serde::de::DeserializeOwned;

use crate::reading::io_finding;

const MAX_ROW_BYTES: usize = 16 << 20;

/// An error after which nothing more of the file can be read.
pub(crate) type Scanned<T> = Result<T, Box<Finding>>;

pub(crate) struct Scanner<'a> {
    input: &'a mut dyn BufRead,
    line: u32,
    row: Vec<u8>,
    row_line: u32,
}

impl<'a> Scanner<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        Self { input, line: 1, row: Vec::new(), row_line: 1 }
    }

    /// The line on which the row last taken starts.
    pub fn row_line(&self) -> u32 {
        self.row_line
    }

    /// The next byte that is not white space, which stays unread.
    pub fn peek(&mut self) -> Scanned<Option<u8>> {
        loop {
            match self.input.fill_buf().map_err(|error| io_finding(&error, self.line))?.first().copied() {
                Some(byte) if byte.is_ascii_whitespace() => {
                    self.line = self.line.saturating_add(u32::from(byte == b'\n'));
                    self.input.consume(1);
                }
                next => return Ok(next),
            }
        }
    }

    /// What is buffered after the current place: at least a byte, unless the file has ended.
    pub fn ahead(&mut self) -> Scanned<&[u8]> {
        self.input.fill_buf().map_err(|error| io_finding(&error, self.line))
    }

    pub fn end(&mut self) -> Scanned<()> {
        match self.peek()? {
            None => Ok(()),
            Some(_) => Err(self.fail("syntax", "there is more text after the end of the JSON value")),
        }
    }

    /// Calls `item` at each item of a list, with its index; `item` must take it.
    pub fn list(&mut self, mut item: impl FnMut(&mut Self, usize) -> Scanned<()>) -> Scanned<()> {
        self.expect(b"[")?;
        if self.peek()? == Some(b']') {
            return self.expect(b"]").map(drop);
        }
        for index in 0.. {
            item(self, index)?;
            if self.expect(b",]")? == b']' {
                break;
            }
        }
        Ok(())
    }

    /// Calls `entry` at each value of an object, with its key; `entry` must take it.
    pub fn object(&mut self, mut entry: impl FnMut(&mut Self, &str) -> Scanned<()>) -> Scanned<()> {
        self.expect(b"{")?;
        if self.peek()? == Some(b'}') {
            return self.expect(b"}").map(drop);
        }
        loop {
            let key: String = self.value()?;
            self.expect(b":")?;
            entry(self, &key)?;
            if self.expect(b",}")? == b'}' {
                return Ok(());
            }
        }
    }

    /// Takes a value that the file cannot do without.
    pub fn value<T: DeserializeOwned>(&mut self) -> Scanned<T> {
        self.take_value()?;
        self.parse_row().map_err(|finding| Box::new(Finding { code: "syntax", path: None, ..*finding }))
    }

    /// Takes the next JSON value as the current row, by its brackets and quotes alone.
    pub fn take_value(&mut self) -> Scanned<()> {
        self.start_row()?;
        let mut extent = Extent::default();
        loop {
            let buffer = self.input.fill_buf().map_err(|error| io_finding(&error, self.line))?;
            if buffer.is_empty() {
                return Err(self.truncated());
            }
            let end = extent.end_in(buffer);
            let taken = &buffer[..end.unwrap_or(buffer.len())];
            self.line = self.line.saturating_add(taken.iter().filter(|&&byte| byte == b'\n').count() as u32);
            self.row.extend_from_slice(taken);
            let length = taken.len();
            self.input.consume(length);
            self.check_size()?;
            if end.is_some() {
                return Ok(());
            }
        }
    }

    /// Takes the next line as the current row, so that a broken row spoils no other.
    pub fn take_line(&mut self) -> Scanned<()> {
        self.start_row()?;
        let mut limited = (&mut *self.input).take(MAX_ROW_BYTES as u64 + 1);
        limited.read_until(b'\n', &mut self.row).map_err(|error| io_finding(&error, self.line))?;
        self.check_size()?;
        if self.row.pop_if(|last| *last == b'\n').is_some() {
            self.line = self.line.saturating_add(1);
        } else if Extent::default().end_in(&self.row).is_none() {
            return Err(self.truncated());
        }
        Ok(())
    }

    /// Reads the current row. An error's path starts at the row.
    pub fn parse_row<T: DeserializeOwned>(&self) -> Result<T, Box<Finding>> {
        cardwright_interrupt::point();
        serde_json::from_slice(&self.row).map_err(|error| {
            // Paths cost time, so they are tracked only on a second reading of a row that has failed.
            let tracked =
                serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(&self.row));
            let field = tracked.err().map(|error| error.path().to_string()).filter(|path| !path.ends_with(['.', '?']));
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
            let line = self.row_line.saturating_add(error.line().saturating_sub(1) as u32);
            let finding = Finding::error("bad-row", cause).at(field.map_or("$".into(), |field| format!("$.{field}")));
            Box::new(Finding { line: Some(line), ..finding })
        })
    }

    pub fn fail(&self, code: &'static str, message: impl Into<String>) -> Box<Finding> {
        Box::new(Finding { line: Some(self.line), ..Finding::error(code, message) })
    }

    fn start_row(&mut self) -> Scanned<()> {
        self.peek()?;
        self.row.clear();
        self.row_line = self.line;
        Ok(())
    }

    fn check_size(&self) -> Scanned<()> {
        if self.row.len() <= MAX_ROW_BYTES {
            return Ok(());
        }
        let message = format!("the row that starts here does not end within {} MB", MAX_ROW_BYTES >> 20);
        Err(Box::new(Finding { line: Some(self.row_line), ..Finding::error("syntax", message) }))
    }

    fn expect(&mut self, allowed: &[u8]) -> Scanned<u8> {
        let byte = self.peek()?.ok_or_else(|| self.truncated())?;
        if !allowed.contains(&byte) {
            let wanted: Vec<String> = allowed.iter().map(|&byte| format!("`{}`", char::from(byte))).collect();
            return Err(self.fail("syntax", format!("expected {}, not `{}`", wanted.join(" or "), byte.escape_ascii())));
        }
        self.input.consume(1);
        Ok(byte)
    }

    fn truncated(&self) -> Box<Finding> {
        let message = format!("the file ends early, in or after the value that starts on line {}", self.row_line);
        self.fail("truncated", message)
    }
}

/// Finds where a JSON value ends, over any number of buffers.
#[derive(Default)]
struct Extent {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Extent {
    fn end_in(&mut self, bytes: &[u8]) -> Option<usize> {
        for (at, &byte) in bytes.iter().enumerate() {
            match byte {
                _ if self.escaped => self.escaped = false,
                b'\\' if self.in_string => self.escaped = true,
                b'"' if self.in_string && self.depth == 0 => return Some(at + 1),
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b'[' | b'{' => self.depth += 1,
                b']' | b'}' | b',' if self.depth == 0 => return Some(at),
                b']' | b'}' if self.depth == 1 => return Some(at + 1),
                b']' | b'}' => self.depth -= 1,
                _ => {}
            }
        }
        None
    }
}

/// What follows each `"field":` in the start of a JSON file.
pub(crate) fn json_values<'a>(head: &'a str, field: &'a str) -> impl Iterator<Item = &'a str> {
    let is_json = head.starts_with(['[', '{']);
    head.match_indices(field).filter(move |&(at, _)| is_json && head[..at].ends_with('"')).filter_map(|(at, field)| {
        Some(head[at + field.len()..].strip_prefix('"')?.trim_start().strip_prefix(':')?.trim_start())
    })
}
