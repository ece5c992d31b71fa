//! The zip archive that a workbook is, and the limits on what comes out of it.

use std::fmt::Display;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use cardwright_lang::Finding;
use zip::ZipArchive;

pub(super) const ZIP: &[u8] = b"PK\x03\x04";
/// How .xls files start, and .xlsx files that have a password.
pub(super) const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
const MOST_PARTS: usize = 10_000;
/// Each of its few bytes for a cell format takes hundreds in memory.
const MOST_STYLE_BYTES: u64 = 8 << 20;
const MOST_TABS: usize = 200;
/// A workbook has at most one cell for each so many bytes that it may unpack to.
const BYTES_PER_CELL: u64 = 64;

pub(super) struct Archive<'f> {
    file: &'f [u8],
    pub parts: ZipArchive<Interruptible<'f>>,
}

impl<'f> Archive<'f> {
    /// Unpacks every part once, and keeps none: the sizes that an archive states may be false.
    pub fn open(file: &'f [u8], most_bytes: u64) -> Result<Self, Box<Finding>> {
        if !file.starts_with(ZIP) {
            let message = match file.starts_with(COMPOUND_FILE) {
                true => "this is an .xls file, or a workbook with a password; save it as .xlsx without one",
                false => "the file is not an .xlsx or .ods workbook",
            };
            return Err(Box::new(Finding::error("encoding", message)));
        }
        let mut parts = ZipArchive::new(Interruptible(Cursor::new(file))).map_err(damaged)?;
        if !["xl/workbook.xml", "_rels/.rels", "content.xml"].iter().any(|name| parts.index_for_name(name).is_some()) {
            let message = "the file is a zip archive and no workbook; unpack it first, or compress it with gzip";
            return Err(Box::new(Finding::error("encoding", message)));
        }
        if parts.len() > MOST_PARTS {
            return Err(too_large(format!("a workbook has at most {MOST_PARTS} parts")));
        }
        let mut left = most_bytes;
        for index in 0..parts.len() {
            let mut part = parts.by_index(index).map_err(damaged)?.take(left.saturating_add(1));
            let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
            if size > MOST_STYLE_BYTES && part.get_ref().name_raw().to_ascii_lowercase().ends_with(b"styles.xml") {
                return Err(too_large(format!(
                    "the workbook has over {MOST_STYLE_BYTES} bytes of formats; clear some"
                )));
            }
            let over = || too_large(format!("the workbook unpacks to over {most_bytes} bytes; split it"));
            left = left.checked_sub(size).ok_or_else(over)?;
        }
        Ok(Self { file, parts })
    }

    pub fn is_open_document(&self) -> bool {
        self.parts.index_for_name("content.xml").is_some()
    }

    pub fn file(&self) -> Interruptible<'f> {
        Interruptible(Cursor::new(self.file))
    }
}

/// Lets a server stop a library in the middle of a part. It gives a little at a time, since that may unpack a thousandfold.
pub(super) struct Interruptible<'f>(Cursor<&'f [u8]>);

impl Read for Interruptible<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        cardwright_interrupt::point();
        let length = buffer.len().min(512);
        self.0.read(&mut buffer[..length])
    }
}

impl Seek for Interruptible<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

/// What the sheets may still hold. A few bytes can repeat a cell, or a long text, a million times.
#[derive(Clone)]
pub(super) struct Budget {
    most_bytes: u64,
    tabs: usize,
    cells: u64,
    bytes: u64,
}

impl Budget {
    pub fn new(most_bytes: u64) -> Self {
        Self { most_bytes, tabs: 0, cells: 0, bytes: 0 }
    }

    pub fn spend_tab(&mut self) -> Result<(), Box<Finding>> {
        self.tabs += 1;
        if self.tabs > MOST_TABS {
            Err(too_large(format!("a workbook has at most {MOST_TABS} sheets")))
        } else {
            Ok(())
        }
    }

    pub fn spend(&mut self, cells: u64, bytes: u64) -> Result<(), Box<Finding>> {
        cardwright_interrupt::point();
        (self.cells, self.bytes) = (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        let (most_bytes, most_cells) = (self.most_bytes, self.most_bytes / BYTES_PER_CELL);
        if self.cells > most_cells {
            return Err(too_large(format!(
                "up to here the workbook spans over {most_cells} cells; clear any that lie far from its tables, or split it"
            )));
        }
        if self.bytes > most_bytes {
            return Err(too_large(format!("up to here the workbook holds over {most_bytes} bytes of text; split it")));
        }
        Ok(())
    }
}

pub(super) fn too_large(message: String) -> Box<Finding> {
    Box::new(Finding::error("too-large", message))
}

pub(super) fn damaged(cause: impl Display) -> Box<Finding> {
    Box::new(Finding::error("unreadable", format!("the workbook cannot be read: {cause}")))
}
