//! Peak memory while reading ever larger bulk files of the same cards: `cargo bench -p cardwright-formats`.
//!
//! The files are generated as they are read. Like a file of every language, they repeat each printing many times.

use std::io::{Cursor, Read};
use std::time::Instant;

use cardwright_formats::{Options, Source};

const CARDS: usize = 20_000;

struct Bulk {
    bytes_left: usize,
    rows: usize,
    row: Cursor<String>,
}

impl Read for Bulk {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.row.position() as usize == self.row.get_ref().len() && self.bytes_left > 0 {
            let (card, language) = (self.rows % CARDS, self.rows / CARDS);
            let row = format!(
                r#"{}{{"object":"card","oracle_id":"{card}","name":"Card {card}","lang":"l{language}","set":"one",
                "type_line":"Instant","oracle_text":"Draw {card} cards.","related_uris":{{"shop":"{}"}}}}"#,
                if self.rows == 0 { '[' } else { ',' },
                "x".repeat(4000),
            );
            (self.rows, self.bytes_left) = (self.rows + 1, self.bytes_left.saturating_sub(row.len()));
            self.row = Cursor::new(if self.bytes_left == 0 { row + "]" } else { row });
        }
        self.row.read(buffer)
    }
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: usize = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MB", kilobytes / 1000))
}

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    for megabytes in [100, 1000] {
        let start = Instant::now();
        let file = Bulk { bytes_left: megabytes * 1_000_000, rows: 0, row: Cursor::default() };
        let reading = Source::open(file, None).expect("the file opens").read(&Options::default());
        assert_eq!((reading.document.cards.len(), reading.findings.len()), (CARDS, 0));
        let peak = peak_memory().unwrap_or_else(|| "unknown on this system".into());
        println!("{megabytes} MB, {CARDS} cards: {:.1?}, peak memory so far {peak}", start.elapsed());
    }
}
