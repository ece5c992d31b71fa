//! `cardwright export`

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::{Error, Result};
use cardwright_app::library::Games;
use cardwright_formats::{csv, workbook};
use cardwright_lang::document::FORMAT_VERSION;
use cardwright_lang::source::escaped;
use cardwright_lang::{Card, Document, Editorial};
use cardwright_store::StoredGame;
use serde_json::json;

use super::database::Database;
use super::{files, output};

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
    /// Write cards as an Excel workbook
    #[arg(long, conflicts_with = "csv")]
    xlsx: bool,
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
    let library = args.database.must_exist()?.open(Games::named(args.game.as_deref())).await?;
    library.store().close().await?;
    let snapshot = library.snapshot();
    let games = match &args.game {
        Some(game) => vec![snapshot.game(&Caller::operator(), game)?],
        None => snapshot.games.values().collect(),
    };
    let mut written = Vec::new();
    for loaded in &games {
        let folder = args.folder.join(loaded.key());
        fs::create_dir_all(&folder).map_err(|cause| Error::of_file(&folder, cause))?;
        written.extend(write_game(&folder, &loaded.game)?);
        for (name, draft) in [("cards", false), (files::DRAFTS, true)] {
            let cards = loaded
                .cards
                .values()
                .filter(|record| record.draft == draft)
                .map(|record| (&**record.card, Editorial::stored(draft, record.notes.as_deref())));
            if !args.csv && !args.xlsx {
                written.extend(write_cards(&folder, name, loaded.key(), draft, cards)?);
            } else if cards.clone().next().is_some() {
                let (extension, table) = match args.xlsx {
                    true => ("xlsx", workbook::write(&loaded.game.source, cards)?),
                    false => ("csv", csv::write(&loaded.game.source, cards).into_bytes()),
                };
                let path = folder.join(format!("{name}.{extension}"));
                written.push(fs::write(&path, table).map_err(|cause| Error::of_file(&path, cause)).map(|()| path)?);
            }
        }
    }
    let cards: usize = games.iter().map(|loaded| loaded.cards.len()).sum();
    if args.json {
        let files: Vec<_> = written.iter().map(|path| path.display().to_string()).collect();
        output::print_json(json!({"revision": snapshot.revision(), "cards": cards, "files": files}));
    } else {
        let (cards, files) = (output::counted(cards, "card"), output::counted(written.len(), "file"));
        output::print(format_args!("{cards} in {files} (revision {})", snapshot.revision()));
    }
    Ok(ExitCode::SUCCESS)
}

/// Draft definitions get a file of their own, so that `game.json` can be shown to anyone.
fn write_game(folder: &Path, game: &StoredGame) -> Result<Vec<PathBuf>> {
    let all = game.source.definitions.iter().cloned();
    let (drafts, definitions): (Vec<_>, Vec<_>) = all.partition(|each| game.is_draft(each.kind, &each.name));
    let empty = Document { game: Some(game.source.key.clone()), ..Document::default() };
    let mut files = vec![(
        "game.json".to_owned(),
        Document { rules: Some(game.source.rules.clone()), definitions, ..empty.clone() },
    )];
    if !drafts.is_empty() {
        let editorial = drafts.iter().map(|each| (each.path(), Editorial::stored(true, None))).collect();
        let name = format!("{}.definitions.json", files::DRAFTS);
        files.push((name, Document { definitions: drafts, draft: Some(true), editorial, ..empty }));
    }
    files.iter().map(|(name, file)| write(folder.join(name), &[&format!("{:#}\n", file.to_value())])).collect()
}

/// One card a line, in the order of their keys, so that two exports can be compared.
fn write_cards<'a>(
    folder: &Path,
    name: &str,
    game: &str,
    draft: bool,
    cards: impl Iterator<Item = (&'a Card, Editorial)>,
) -> Result<Vec<PathBuf>> {
    let status = if draft { " \"draft\": true," } else { "" };
    let head = format!("{{\"format\": {FORMAT_VERSION}, \"game\": {},{status} \"cards\": [\n", json!(game));
    let (mut cards, mut written) = (cards.peekable(), Vec::new());
    while cards.peek().is_some() {
        let mut lines = String::new();
        while let Some((card, editorial)) = cards.next_if(|_| lines.len() < FILE_BYTES) {
            lines.extend([if lines.is_empty() { "" } else { ",\n" }, &editorial.added_to(card.to_value()).to_string()]);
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
