//! Takes the rows of a large JSON file one at a time, each with the line on which it starts.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

use cardwright_lang::Finding;
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, SeqAccess, Visitor};
use serde_json::de::IoRead;
use serde_json::value::RawValue;

use crate::reading::io_finding;

const MAX_ROW_BYTES: usize = 16 << 20;

/// An error after which nothing more of the file can be read.
pub(crate) type Outcome = Result<(), Box<Finding>>;
type Json<'a> = serde_json::Deserializer<IoRead<Counted<'a>>>;

pub(crate) struct JsonRow<'a> {
    json: &'a [u8],
    pub line: u32,
}

impl JsonRow<'_> {
    /// An error's path starts at the row.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Box<Finding>> {
        cardwright_interrupt::point();
        serde_json::from_slice(self.json).map_err(|error| {
            // Paths cost time, so they are tracked only on a second reading of a row that has failed.
            let tracked =
                serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(self.json));
            let field = tracked.err().map(|error| error.path().to_string()).filter(|path| !path.ends_with(['.', '?']));
            let line = self.line.saturating_add(error.line().saturating_sub(1) as u32);
            let finding =
                Finding::error("bad-row", cause(&error)).at(field.map_or("$".into(), |field| format!("$.{field}")));
            Box::new(Finding { line: Some(line), ..finding })
        })
    }
}

/// How far a file has been read.
#[derive(Default)]
pub(crate) struct Progress {
    line_breaks: Cell<u32>,
    bytes_since_row: Cell<usize>,
}

impl Progress {
    /// Reads the whole of a file with `read`.
    pub fn through(
        &self,
        input: &mut dyn BufRead,
        read: impl FnOnce(&mut Json<'_>) -> serde_json::Result<()>,
    ) -> Outcome {
        let mut json = serde_json::Deserializer::from_reader(Counted { input: BufReader::new(input), progress: self });
        read(&mut json).and_then(|()| json.end()).map_err(|error| match error.classify() {
            _ if self.bytes_since_row.get() > MAX_ROW_BYTES => too_long(self.line()),
            serde_json::error::Category::Io => io_finding(&error.into(), self.line()),
            serde_json::error::Category::Eof => at_line(self.line(), "truncated", "the file ends early"),
            _ => at_line(self.line(), "syntax", cause(&error)),
        })
    }

    /// The row that has just been read.
    pub fn row<'a>(&self, json: &'a RawValue) -> JsonRow<'a> {
        self.bytes_since_row.set(0);
        let own_breaks = json.get().bytes().filter(|&byte| byte == b'\n').count() as u32;
        JsonRow { json: json.get().as_bytes(), line: self.line().saturating_sub(own_breaks) }
    }

    pub fn line(&self) -> u32 {
        self.line_breaks.get().saturating_add(1)
    }
}

/// `serde_json` asks for one byte at a time, so the count is never ahead of what it has parsed.
pub(crate) struct Counted<'a> {
    input: BufReader<&'a mut dyn BufRead>,
    progress: &'a Progress,
}

impl Read for Counted<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some(&byte)) = (buffer.first_mut(), self.input.fill_buf()?.first()) else { return Ok(0) };
        self.input.consume(1);
        *slot = byte;
        let Progress { line_breaks, bytes_since_row } = self.progress;
        line_breaks.set(line_breaks.get().saturating_add(u32::from(byte == b'\n')));
        bytes_since_row.set(bytes_since_row.get() + 1);
        if bytes_since_row.get() > MAX_ROW_BYTES { Err(io::ErrorKind::InvalidData.into()) } else { Ok(1) }
    }
}

/// Reads a list, and gives each of its rows to the function, with its index.
pub(crate) struct EachRow<'a, Take>(pub &'a Progress, pub Take);

impl<'de, Take: FnMut(JsonRow<'_>, usize)> DeserializeSeed<'de> for EachRow<'_, Take> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_seq(self)
    }
}

impl<'de, Take: FnMut(JsonRow<'_>, usize)> Visitor<'de> for EachRow<'_, Take> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list of cards")
    }

    fn visit_seq<List: SeqAccess<'de>>(mut self, mut list: List) -> Result<(), List::Error> {
        for index in 0.. {
            let Some(json) = list.next_element::<Box<RawValue>>()? else { break };
            self.1(self.0.row(&json), index);
        }
        Ok(())
    }
}

/// Takes each line that is not blank as a row, so that a broken row spoils no other.
pub(crate) fn each_line(input: &mut dyn BufRead, mut take: impl FnMut(JsonRow<'_>)) -> Outcome {
    let mut json = Vec::new();
    for line in 1..=u32::MAX {
        json.clear();
        let mut limited = (&mut *input).take(MAX_ROW_BYTES as u64 + 1);
        match limited.read_until(b'\n', &mut json).map_err(|error| io_finding(&error, line))? {
            0 => break,
            length if length > MAX_ROW_BYTES => return Err(too_long(line)),
            _ if json.trim_ascii().is_empty() => {}
            _ if !json.ends_with(b"\n")
                && serde_json::from_slice::<&RawValue>(&json).is_err_and(|error| error.is_eof()) =>
            {
                return Err(at_line(line, "truncated", "the file ends early"));
            }
            _ => take(JsonRow { json: json.trim_ascii_end(), line }),
        }
    }
    Ok(())
}

pub(crate) fn at_line(line: u32, code: &'static str, message: impl Into<String>) -> Box<Finding> {
    Box::new(Finding { line: Some(line), ..Finding::error(code, message) })
}

fn too_long(line: u32) -> Box<Finding> {
    at_line(line, "syntax", format!("this row does not end within {} MB", MAX_ROW_BYTES >> 20))
}

/// Without its place, which a finding has apart.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
}

/// What follows each `"field":` in the start of a JSON file.
pub(crate) fn json_values<'a>(head: &'a str, field: &'a str) -> impl Iterator<Item = &'a str> {
    let is_json = head.starts_with(['[', '{']);
    head.match_indices(field).filter(move |&(at, _)| is_json && head[..at].ends_with('"')).filter_map(|(at, field)| {
        Some(head[at + field.len()..].strip_prefix('"')?.trim_start().strip_prefix(':')?.trim_start())
    })
}
