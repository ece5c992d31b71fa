//! Opening a file of any format, gzipped or not.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use cardwright_lang::{Finding, source};
use encoding_rs::{Encoding, UTF_8};
use flate2::read::MultiGzDecoder;

use crate::format::{Format, Reader};
use crate::reading::{MAX_TEXT_BYTES, Options, Reading, unreadable, whole_file, whole_text};
use crate::workbook::{self, Workbook};

const HEAD_BYTES: u64 = 64 << 10;
const OTHER_ARCHIVES: [(&[u8], &str); 3] = [(b"\xfd7zXZ", "xz"), (b"BZh9", "bzip2"), (b"\x28\xb5\x2f\xfd", "zstd")];

/// A file whose format is known and whose cards are not read yet.
pub struct Source<'a> {
    format: Format,
    game: Option<String>,
    input: Box<dyn BufRead + 'a>,
    workbook: Option<Workbook>,
}

impl<'a> Source<'a> {
    /// Looks at the start of `input`, and detects its format unless one is given.
    pub fn open(input: impl Read + 'a, format: Option<Format>) -> Result<Self, Box<Finding>> {
        Self::open_within(input, format, None)
    }

    /// The same. A workbook is unpacked at once, to at most `max_bytes`, or [`MAX_TEXT_BYTES`] if that is absent.
    pub fn open_within(
        input: impl Read + 'a,
        format: Option<Format>,
        max_bytes: Option<u64>,
    ) -> Result<Self, Box<Finding>> {
        let (mut head, mut rest) = split_head(Box::new(input))?;
        if head.starts_with(&[0x1f, 0x8b]) {
            (head, rest) = split_head(Box::new(MultiGzDecoder::new(Cursor::new(head).chain(rest))))?;
        }
        let is_workbook = workbook::is_archive(&head) || workbook::is_encoded(&head);
        if format.map_or(is_workbook, |format| format == Format::Workbook || format.is_sheet() && is_workbook) {
            let most = max_bytes.unwrap_or(MAX_TEXT_BYTES);
            let workbook = Workbook::open(&whole_file(&mut Cursor::new(head).chain(rest), most)?, most)?;
            let (game, input) = (workbook.game(), Box::new(io::empty()));
            return Ok(Self { format: Format::Workbook, game, input, workbook: Some(workbook) });
        }
        if let Some((_, kind)) = OTHER_ARCHIVES.iter().find(|(magic, _)| head.starts_with(magic)) {
            let message = format!("the file is a {kind} archive; unpack it first, or compress it with gzip");
            return Err(Box::new(Finding::error("encoding", message)));
        }
        match Encoding::for_bom(&head) {
            Some((encoding, mark)) if encoding == UTF_8 => drop(head.drain(..mark)),
            Some(_) => head = whole_text(&mut Cursor::new(head).chain(&mut rest), &Options::default())?.into_bytes(),
            None => {}
        }
        let format = format.unwrap_or_else(|| Format::detect(&String::from_utf8_lossy(&head)));
        let game = (format == Format::Csv).then(|| crate::csv::game_named(&String::from_utf8_lossy(&head))).flatten();
        let ends_lines_with_returns = head.contains(&b'\r') && !head.contains(&b'\n');
        let mut input: Input = Box::new(Cursor::new(head).chain(rest));
        if ends_lines_with_returns && matches!(format.spec().reader, Reader::Stream(_)) {
            input = Box::new(ReturnsAsNewlines(input));
        }
        Ok(Self { format, game, input: Box::new(BufReader::with_capacity(1 << 16, input)), workbook: None })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The game that the file names, where its reader needs that game before it starts.
    pub fn game(&self) -> Option<&str> {
        self.game.as_deref()
    }

    /// Of a workbook, only its first sheet of cards.
    pub fn read(self, options: &Options<'_>) -> Reading {
        self.read_all(options).swap_remove(0)
    }

    /// One reading, or one for each sheet of cards in a workbook.
    pub fn read_all(mut self, options: &Options<'_>) -> Vec<Reading> {
        if let Some(workbook) = self.workbook {
            return workbook.read(options);
        }
        vec![match self.format.spec().reader {
            Reader::Workbook => Reading::failed(Finding::error("encoding", "a workbook's base64 must be in UTF-8")),
            Reader::Stream(read) => read(&mut self.input, options),
            Reader::Text(read) => match whole_text(&mut self.input, options) {
                Ok(text) => {
                    let (document, mut findings) = read(&text, options);
                    source::locate(&text, &mut findings);
                    Reading { document, findings, text: Some(text), ..Reading::default() }
                }
                Err(finding) => Reading::failed(*finding),
            },
        }]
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
