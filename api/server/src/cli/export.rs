//! `cardwright export`

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cardwright_lang::document::FORMAT_VERSION;
use cardwright_lang::{Card, Document};
use serde_json::json;

use super::database::Database;
use super::{files, output};
use crate::access::Caller;
use crate::error::{Error, Result};

/// Keeps each file well within what `import` and an editor can hold.
const FILE_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// Only this game
    #[arg(long)]
    game: Option<String>,
    /// Write cards as CSV, for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Print the files written as JSON
    #[arg(long)]
    json: bool,
    /// A new or empty folder; each game gets its own inside it
    folder: PathBuf,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    if fs::read_dir(&args.folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Error::of_file(&args.folder, "the folder is not empty"));
    }
    let library = args.database.must_exist()?.open().await?;
    library.store().close().await?;
    let snapshot = library.snapshot();
    let shelves = match &args.game {
        Some(game) => vec![snapshot.shelf(&Caller::operator(), game)?],
        None => snapshot.shelves.values().collect(),
    };
    let mut written = Vec::new();
    for shelf in &shelves {
        let (source, folder) = (shelf.game.source.clone(), args.folder.join(shelf.key()));
        fs::create_dir_all(&folder).map_err(|cause| Error::of_file(&folder, cause))?;
        let game = Document {
            game: Some(source.key),
            rules: Some(source.rules),
            definitions: source.definitions,
            cards: Vec::new(),
        };
        written.push(write(folder.join("game.json"), &[&format!("{:#}\n", game.to_value())])?);
        for (name, draft) in [("cards", false), (files::DRAFTS, true)] {
            let cards = shelf.cards.values().filter(|kept| kept.draft == draft).map(|kept| &*kept.card);
            if !args.csv {
                written.extend(write_cards(&folder, name, shelf.key(), cards)?);
            } else if cards.clone().next().is_some() {
                let path = folder.join(format!("{name}.csv"));
                let table = cardwright_formats::csv::write(&shelf.game.source, cards);
                written.push(fs::write(&path, table).map_err(|cause| Error::of_file(&path, cause)).map(|()| path)?);
            }
        }
    }
    let cards: usize = shelves.iter().map(|shelf| shelf.cards.len()).sum();
    if args.json {
        let files: Vec<_> = written.iter().map(|path| path.display().to_string()).collect();
        output::print_json(json!({"revision": snapshot.revision(), "cards": cards, "files": files}));
    } else {
        let (cards, files) = (output::counted(cards, "card"), output::counted(written.len(), "file"));
        output::print(format_args!("{cards} in {files} (revision {})", snapshot.revision()));
    }
    Ok(ExitCode::SUCCESS)
}

/// One card a line, in the order of their keys, so that two exports can be compared.
fn write_cards<'a>(
    folder: &Path,
    name: &str,
    game: &str,
    cards: impl Iterator<Item = &'a Card>,
) -> Result<Vec<PathBuf>> {
    let head = format!("{{\"format\": {FORMAT_VERSION}, \"game\": {}, \"cards\": [\n", json!(game));
    let (mut cards, mut written) = (cards.peekable(), Vec::new());
    while cards.peek().is_some() {
        let mut lines = String::new();
        while let Some(card) = cards.next_if(|_| lines.len() < FILE_BYTES) {
            lines.extend([if lines.is_empty() { "" } else { ",\n" }, &card.to_value().to_string()]);
        }
        let part = if written.is_empty() { String::new() } else { format!(".{}", written.len() + 1) };
        written.push(write(folder.join(format!("{name}{part}.json")), &[&head, &lines, "\n]}\n"])?);
    }
    Ok(written)
}

fn write(path: PathBuf, parts: &[&str]) -> Result<PathBuf> {
    let write_parts = || {
        let mut file = BufWriter::new(fs::File::create_new(&path)?);
        parts.iter().try_for_each(|part| file.write_all(escaped(part).as_bytes()))?;
        file.into_inner()?.sync_all()
    };
    write_parts().map_err(|cause: std::io::Error| Error::of_file(&path, cause)).map(|()| path)
}

/// Native files are read as YAML, which refuses or rewrites a few characters that JSON leaves bare in its strings.
fn escaped(json: &str) -> String {
    json.chars().fold(String::with_capacity(json.len()), |mut text, c| {
        match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
                text.push_str(&format!("\\u{:04x}", u32::from(c)));
            }
            _ => text.push(c),
        }
        text
    })
}
