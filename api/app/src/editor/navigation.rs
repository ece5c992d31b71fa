//! Where a name is defined: in this file, in its folder, or in a starter game.

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use cardwright_lang::layout::{Entry, Kind};
use cardwright_lang::{Card, PRELUDE_TEXT};
use etcetera::BaseStrategy;
use serde_json::json;

use super::analysis::Analysis;
use super::cursor::Cursor;
use super::ranges::rest_of_line;
use super::source::{Role, Source};
use super::syntax::Node;
use crate::access::hash;
use crate::error::{Error, Result};

pub struct Location {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

/// Finds a definition in one file.
type Search<'a> = Box<dyn for<'n> Fn(&'n Node) -> Option<&'n Node> + 'a>;

impl Analysis {
    /// A starter game's file is first copied to the user's cache folder, since an editor can only open files.
    pub fn definition(&self, source: &Arc<Source>, offset: usize) -> Result<Option<Location>> {
        let Some((cursor, name)) = self.cursor(source, offset).and_then(|at| at.name().map(|name| (at, name))) else {
            return Ok(None);
        };
        if let Some(local) = cursor.local(&name.kinds, name.text) {
            return Ok(local.place.map(|place| Location { source: source.clone(), range: place.range.clone() }));
        }
        let Some(game) = cursor.game else { return Ok(None) };
        let card = cursor.stored_card(name.text).filter(|_| name.kinds.contains(&Kind::Card));
        let search: Search = match (cursor.entry(&name), card) {
            (Some(entry), _) => Box::new(move |root| declaration(root, &entry)),
            (None, Some(card)) => Box::new(move |root| card_with_key(root, &card.card.key)),
            (None, None) => return Ok(None),
        };
        let within = |source: &Arc<Source>| {
            Some(Location { range: search(source.tree())?.range.clone(), source: source.clone() })
        };
        // A file that is half typed is searched as it is now, and not as it was validated.
        let newest = |file: &Arc<Source>| match self.reports.get(&file.path) {
            _ if file.path == source.path => source.clone(),
            Some(report) => report.source.clone(),
            None => file.clone(),
        };
        let mut own = game.files.iter().rev().filter(|file| file.role() == Role::Native).map(newest);
        if let Some(found) = own.find_map(|file| within(&file)).or_else(|| cursor.row_of(&card?.card.key)) {
            return Ok(Some(found));
        }
        let starter = cardwright_seed::documents().into_iter().filter(|file| file.game == game.key);
        let mut starter = starter.map(|file| (file.path, file.text)).chain([("prelude.yaml", PRELUDE_TEXT)]);
        let Some(found) =
            starter.find_map(|(path, text)| within(&Arc::new(Source::new(copy_of(path, text), text.into()))))
        else {
            return Ok(None);
        };
        save_copy(&found.source).map_err(|cause| Error::of_file(&found.source.path, cause))?;
        Ok(Some(found))
    }
}

impl Cursor<'_> {
    fn row_of(&self, key: &str) -> Option<Location> {
        let (name, line) = self.game?.rows.get(key)?;
        let source = self.game?.files.iter().find(|file| file.path == Path::new(name))?.clone();
        Some(Location { range: rest_of_line(&source.text, *line, 1), source })
    }
}

fn declaration<'n>(root: &'n Node, entry: &Entry) -> Option<&'n Node> {
    if let Some(definition) = entry.definition {
        return Some(&root.get(definition.kind.section())?.pair(entry.name)?.key);
    }
    let section = root.get("rules")?.get(entry.section?)?;
    let step = || section.pairs().iter().find_map(|phase| phase.value.as_ref()?.get("steps")?.pair(entry.name));
    let deeper = || section.scalars().into_iter().find(|scalar| scalar.text() == entry.name);
    section.pair(entry.name).or_else(step).map(|pair| &pair.key).or_else(deeper)
}

/// The card's name.
fn card_with_key<'n>(root: &'n Node, key: &str) -> Option<&'n Node> {
    let cards = if root.pair("cards").is_some() { root.list("cards") } else { root.items() };
    let has_key = |card: &&Node| {
        let field = |name| card.get(name).map(Node::text);
        let heading = json!({"name": field("name"), "key": field("key"), "token": field("token") == Some("true")});
        Card::from_value(&heading).0.is_some_and(|card| card.key == key)
    };
    cards.iter().find(has_key)?.get("name")
}

fn copies() -> PathBuf {
    let cache = etcetera::choose_base_strategy().map_or_else(|_| std::env::temp_dir(), |user| user.cache_dir());
    cache.join("cardwright").join("starter")
}

/// Each version has a folder of its own, so that no other file, and no other program's version, is found beside it.
fn copy_of(path: &str, text: &str) -> PathBuf {
    copies().join(&hash(text)[..12]).join(path)
}

pub(super) fn is_starter_copy(path: &Path) -> bool {
    path.starts_with(copies())
}

/// It is read-only, since a change to it would change nothing.
fn save_copy(copy: &Source) -> io::Result<()> {
    if fs::read(&copy.path).is_ok_and(|saved| saved == copy.text.as_bytes()) {
        return Ok(());
    }
    let folder = copy.path.parent().unwrap_or(&copy.path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(copy.text.as_bytes())?;
    let mut permissions = draft.as_file().metadata()?.permissions();
    permissions.set_readonly(true);
    draft.as_file().set_permissions(permissions)?;
    draft.persist(&copy.path).map(drop).map_err(|failure| failure.error)
}
