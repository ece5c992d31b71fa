//! Opening a file of any format, gzipped or not.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use cardwright_lang::{Document, Finding, GameSource, source};
use flate2::read::MultiGzDecoder;

use crate::csv::Sheet;
use crate::format::{Format, Reader};

const HEAD_BYTES: u64 = 64 << 10;
pub const MAX_TEXT_BYTES: u64 = 256 << 20;
const OTHER_ARCHIVES: [(&[u8], &str); 4] =
    [(b"PK\x03\x04", "zip"), (b"\xfd7zXZ", "xz"), (b"BZh9", "bzip2"), (b"\x28\xb5\x2f\xfd", "zstd")];

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// The game that the cards are for, where it is known before the file is read.
    pub game: Option<&'a GameSource>,
    /// Makes a bad row a warning, so that the other rows can be stored. A truncated or corrupt file is still an error.
    pub skip_bad_rows: bool,
    /// The file's name or path, for formats that say things only there.
    pub file: Option<&'a str>,
    /// The most that is held, once decompressed, of a format that is not streamed; [`MAX_TEXT_BYTES`] if absent.
    pub max_text_bytes: Option<u64>,
    /// Whether a sheet's rows are whole cards, rather than changes to the fields that it has columns for.
    pub replace: bool,
}

/// A file whose format is known and whose cards are not read yet.
pub struct Source<'a> {
    format: Format,
    game: Option<String>,
    input: Box<dyn BufRead + 'a>,
}

/// What a file held. Nothing of it may be stored if any finding is an error.
#[derive(Debug, Default)]
pub struct Reading {
    pub document: Document,
    pub findings: Vec<Finding>,
    /// The file's text, unless it was streamed.
    pub text: Option<String>,
    /// Present if its cards are rows, each of which changes only some fields of a stored card.
    pub sheet: Option<Sheet>,
    /// The line of each streamed card, by its path.
    pub(crate) lines: HashMap<String, u32>,
}

impl<'a> Source<'a> {
    /// Looks at the start of `input`, and detects its format unless one is given.
    pub fn open(input: impl Read + 'a, format: Option<Format>) -> Result<Self, Box<Finding>> {
        let (mut head, mut rest) = split_head(Box::new(input))?;
        if head.starts_with(&[0x1f, 0x8b]) {
            (head, rest) = split_head(Box::new(MultiGzDecoder::new(Cursor::new(head).chain(rest))))?;
        }
        if let Some((_, kind)) = OTHER_ARCHIVES.iter().find(|(magic, _)| head.starts_with(magic)) {
            let message = format!("the file is a {kind} archive; unpack it first, or compress it with gzip");
            return Err(Box::new(Finding::error("encoding", message)));
        }
        if matches!(head.as_slice(), [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            head = whole_text(&mut Cursor::new(head).chain(&mut rest), &Options::default())?.into_bytes();
        }
        if head.starts_with("\u{feff}".as_bytes()) {
            head.drain(..3);
        }
        let format = format.unwrap_or_else(|| Format::detect(&String::from_utf8_lossy(&head)));
        let game = (format == Format::Csv).then(|| crate::csv::game_named(&String::from_utf8_lossy(&head))).flatten();
        let ends_lines_with_returns = head.contains(&b'\r') && !head.contains(&b'\n');
        let mut input: Input = Box::new(Cursor::new(head).chain(rest));
        if ends_lines_with_returns && matches!(format.spec().reader, Reader::Stream(_)) {
            input = Box::new(ReturnsAsNewlines(input));
        }
        Ok(Self { format, game, input: Box::new(BufReader::with_capacity(1 << 16, input)) })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The game that the file names, where its reader needs that game before it starts.
    pub fn game(&self) -> Option<&str> {
        self.game.as_deref()
    }

    pub fn read(mut self, options: &Options<'_>) -> Reading {
        match self.format.spec().reader {
            Reader::Stream(read) => read(&mut self.input, options),
            Reader::Text(read) => match whole_text(&mut self.input, options) {
                Ok(text) => {
                    let (document, mut findings) = read(&text, options);
                    source::locate(&text, &mut findings);
                    Reading { document, findings, text: Some(text), ..Reading::default() }
                }
                Err(finding) => Reading { findings: vec![*finding], ..Reading::default() },
            },
        }
    }
}

impl Reading {
    /// Gives lines to later findings about the document, such as the compiler's, whose paths start at a card's.
    pub fn locate(&self, findings: &mut [Finding]) {
        if let Some(text) = &self.text {
            return source::locate(text, findings);
        }
        for finding in findings.iter_mut().filter(|finding| finding.line.is_none()) {
            let path = finding.path.as_deref().unwrap_or_default();
            finding.line = path.match_indices(']').find_map(|(end, _)| self.lines.get(&path[..=end])).copied();
        }
    }
}

type Input<'a> = Box<dyn Read + 'a>;

/// For JSON, in which a bare carriage return can only be white space.
struct ReturnsAsNewlines<'a>(Input<'a>);

impl Read for ReturnsAsNewlines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        buffer[..length].iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        Ok(length)
    }
}

fn split_head(mut input: Input<'_>) -> Result<(Vec<u8>, Input<'_>), Box<Finding>> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(|error| unreadable(&error, &head))?;
    Ok((head, input))
}

pub(crate) fn whole_text(input: &mut dyn Read, options: &Options<'_>) -> Result<String, Box<Finding>> {
    let (mut bytes, most) = (Vec::new(), options.max_text_bytes.unwrap_or(MAX_TEXT_BYTES));
    input.take(most.saturating_add(1)).read_to_end(&mut bytes).map_err(|error| unreadable(&error, &bytes))?;
    if bytes.len() as u64 > most {
        let message = format!("the file holds over {most} bytes of text; split it");
        return Err(Box::new(Finding::error("too-large", message)));
    }
    Ok(source::decode(&bytes)?.into_owned())
}

fn unreadable(error: &io::Error, read: &[u8]) -> Box<Finding> {
    let breaks = read.iter().filter(|&&byte| byte == b'\n').count();
    io_finding(error, u32::try_from(breaks + 1).unwrap_or(u32::MAX))
}

pub(crate) fn io_finding(error: &io::Error, line: u32) -> Box<Finding> {
    let finding = match error.kind() {
        io::ErrorKind::UnexpectedEof => Finding::error("truncated", "the compressed file ends early; fetch it again"),
        _ => Finding::error("unreadable", format!("the file cannot be read: {error}")),
    };
    Box::new(Finding { line: Some(line), ..finding })
}
