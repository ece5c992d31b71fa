//! The starter games and their cards, written in the card language and embedded in the program.
//!
//! This crate is internal, apart from [`catalog`]: the rest may change in any release.

use cardwright_lang::{Catalog, Finding};
use include_dir::{Dir, include_dir};

static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/games");

/// One native file.
#[derive(Clone, Copy, Debug)]
pub struct SeedFile {
    pub game: &'static str,
    /// Such as `duelyst/cards/lyonar.yaml`.
    pub path: &'static str,
    pub text: &'static str,
}

/// The keys of the starter games.
pub fn games() -> Vec<&'static str> {
    let mut games: Vec<&str> = documents().iter().map(|file| file.game).collect();
    games.dedup();
    games
}

/// Every file, game by game. A game's files make sense only together, since each uses the others' definitions.
pub fn documents() -> Vec<SeedFile> {
    let (mut files, mut folders) = (Vec::new(), vec![&GAMES]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().filter_map(|file| {
            let path = file.path().to_str().filter(|path| path.ends_with(".yaml"))?;
            Some(SeedFile { game: path.split(['/', '\\']).next()?, path, text: file.contents_utf8()? })
        }));
    }
    files.sort_by_key(|file| (file.game, !file.path.ends_with("rules.yaml"), file.path));
    files
}

/// Compiles one starter game with its cards.
///
/// # Errors
/// If there is no starter game with that key.
pub fn catalog(game: &str) -> Result<Catalog, Vec<Finding>> {
    if !games().contains(&game) {
        return Err(vec![Finding::unknown("unknown-game", "game", game, games())]);
    }
    Catalog::from_files(documents().iter().filter(|file| file.game == game).map(|file| (file.path, file.text)))
}
