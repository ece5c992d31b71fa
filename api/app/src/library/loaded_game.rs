//! One game as it is stored, and the views compiled from it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use cardwright_lang::{Finding, Game, GameSource, Lazy};
use cardwright_search::packing::Part;
use cardwright_store::{Role, StoredCard, StoredGame};

use super::packed::Packed;
use super::record::Record;
use super::view::View;
use crate::access::Caller;
use crate::error::{Code, Error, Result};

/// A game that does not compile keeps its cards, so that it can be exported and mended.
type Compiled = OnceLock<Result<Arc<View>, Vec<Finding>>>;

pub struct LoadedGame {
    pub game: Arc<StoredGame>,
    pub cards: Lazy<BTreeMap<Arc<str>, Record>>,
    /// Built from what is published alone, so no draft has a say in any of its answers.
    public: Compiled,
    /// With no drafts, the two are one.
    with_drafts: Compiled,
    /// Where the views come from, if it is just as its index file has it.
    packed: Option<Packed>,
    /// How many cards have been written or deleted since it was packed, if it ever was with this vocabulary.
    unpacked_edits: Option<usize>,
}

impl LoadedGame {
    pub fn new(game: StoredGame, cards: Vec<StoredCard>) -> Self {
        let cards: BTreeMap<_, _> = cards.into_iter().map(keep).collect();
        Self::of(Arc::new(game), cards.into())
    }

    /// `game` must be as it was when the cards were packed.
    pub(super) fn unpacked(game: Arc<StoredGame>, bytes: &Part) -> Self {
        let packed = Packed::read(bytes);
        let cards = packed.records();
        Self { packed: Some(packed), unpacked_edits: Some(0), ..Self::of(game, cards) }
    }

    /// The same from the bytes that it packed, with its rules still compiled.
    pub(super) fn repacked(&self, bytes: &Part) -> Self {
        let loaded = Self::unpacked(self.game.clone(), bytes);
        let view =
            |(old, packed): (&Arc<View>, &Packed)| OnceLock::from(Ok(Arc::new(packed.view(false, old.game.clone()))));
        Self { public: built(&self.public).zip(loaded.packed.as_ref()).map(view).unwrap_or_default(), ..loaded }
    }

    fn of(game: Arc<StoredGame>, cards: Lazy<BTreeMap<Arc<str>, Record>>) -> Self {
        let (public, with_drafts) = Default::default();
        Self { game, cards, public, with_drafts, packed: None, unpacked_edits: None }
    }

    /// Whether packing it again would spare enough work at each start.
    pub(super) fn is_due_for_packing(&self) -> bool {
        const MOST_EDITS: usize = 256;
        self.unpacked_edits.is_none_or(|edits| edits > 0 && edits > MOST_EDITS.min(self.cards.len() / 16))
    }

    pub(super) fn has_unpacked_edits(&self) -> bool {
        self.unpacked_edits != Some(0)
    }

    pub(super) fn is_compiled(&self) -> bool {
        built(&self.public).is_some()
    }

    /// `None` if the game does not compile.
    pub(super) fn pack(&self) -> Option<Result<Vec<u8>>> {
        let mut views = vec![&**self.public().ok()?, &**self.compiled().ok()?];
        views.dedup_by(|a, b| std::ptr::eq(*a, *b));
        Some(Packed::write(&self.cards, &views))
    }

    pub fn empty(key: &str) -> Self {
        let source = GameSource { key: key.into(), ..GameSource::default() };
        Self::new(StoredGame { source, ..StoredGame::default() }, Vec::new())
    }

    pub fn key(&self) -> &str {
        &self.game.source.key
    }

    pub fn view(&self, caller: &Caller) -> Result<&Arc<View>> {
        let view = if self.is_edited_by(caller) { self.compiled() } else { self.public() };
        view.map_err(|findings| {
            let cause = Error::of_findings(Code::StorageFailed, findings.to_vec());
            Error { message: format!("the stored game `{}` does not compile: {cause}", self.key()), ..cause }
        })
    }

    /// Its rules, and the definitions that `caller` may see.
    pub fn source(&self, caller: &Caller) -> Option<&GameSource> {
        let is_all = self.game.drafts.is_empty() || self.is_edited_by(caller);
        if is_all { Some(&self.game.source) } else { Some(self.public().ok()?.game.source()) }
    }

    fn is_edited_by(&self, caller: &Caller) -> bool {
        caller.may(Role::Editor, Some(self.key()))
    }

    pub fn published_count(&self) -> usize {
        self.public().map_or(0, |view| view.card_count())
    }

    /// What everyone sees, or why its game does not compile.
    pub(super) fn public(&self) -> Result<&Arc<View>, &[Finding]> {
        let compile = || {
            let game = Arc::new(Game::compile(&self.game.published().source)?);
            Ok(Arc::new(match &self.packed {
                Some(packed) => packed.view(false, game),
                None => View::new(game, self.cards.values().filter(|record| !record.draft)),
            }))
        };
        self.public.get_or_init(compile).as_ref().map_err(Vec::as_slice)
    }

    /// Every card compiled, drafts included, or why the game itself does not compile.
    pub(super) fn compiled(&self) -> Result<&Arc<View>, &[Finding]> {
        let compile = || match (&self.packed, self.game.drafts.is_empty()) {
            (Some(packed), _) if !packed.has_drafts() => Ok(self.public()?.clone()),
            (Some(packed), true) => Ok(Arc::new(packed.view(true, self.public()?.game.clone()))),
            (Some(packed), false) => Ok(Arc::new(packed.view(true, Arc::new(Game::compile(&self.game.source)?)))),
            (None, true) => Ok(self.public()?.with(self.cards.values().filter(|record| record.draft))),
            (None, false) => Ok(Arc::new(View::new(Arc::new(Game::compile(&self.game.source)?), self.cards.values()))),
        };
        self.with_drafts.get_or_init(compile).as_ref().map_err(Vec::as_slice)
    }

    /// This game after an edit. Unless the game itself changed, untouched cards are not compiled or indexed again.
    pub fn edited(&self, game: Option<StoredGame>, put: Vec<StoredCard>, delete: &[&str]) -> Self {
        if self.packed.is_some() {
            // Views are built on only once they have been asked for, and these cost next to nothing.
            let _ = (self.public(), self.compiled());
        }
        let unpacked_edits =
            self.unpacked_edits.filter(|_| game.is_none()).map(|edits| edits + put.len() + delete.len());
        let mut cards = self.cards.clone();
        delete.iter().for_each(|&key| drop(cards.remove(key)));
        let put: Vec<_> = put.into_iter().map(keep).collect();
        cards.extend(put.iter().cloned());
        let (drafts, published): (Vec<_>, Vec<_>) =
            put.iter().map(|(_, record)| record).partition(|record| record.draft);

        let versions = |game: &StoredGame| (game.rules_revision, game.published().revisions);
        let is_public_game_kept = game.as_ref().is_none_or(|new| versions(new) == versions(&self.game));
        let public = built(&self.public).filter(|_| is_public_game_kept).map(|old| {
            let gone = delete.iter().copied().chain(drafts.iter().map(|record| &*record.key));
            old.edited(old.compile(published.iter().copied()), gone)
        });
        let has_drafts = || !self.game.drafts.is_empty() || cards.values().any(|record| record.draft);
        let with_drafts = built(&self.with_drafts).filter(|_| game.is_none() && has_drafts()).map(|old| {
            let mut entries = old.compile(drafts.iter().copied());
            match public.as_ref().filter(|public| Arc::ptr_eq(&public.game, &old.game)) {
                Some(public) => entries.extend(published.iter().filter_map(|record| public.get(&record.key).cloned())),
                None => entries.extend(old.compile(published.iter().copied())),
            }
            old.edited(entries, delete.iter().copied())
        });
        let [public, with_drafts] =
            [public, with_drafts].map(|view| view.map(Ok).map(OnceLock::from).unwrap_or_default());
        let game = game.map_or_else(|| self.game.clone(), Arc::new);
        Self { public, with_drafts, unpacked_edits, ..Self::of(game, cards.into()) }
    }

    /// This game as if it had no drafts and no notes.
    pub fn published(&self) -> Self {
        let cards = self.cards.iter().filter(|(_, record)| !record.draft);
        let cards = cards
            .map(|(key, record)| (key.clone(), Record { notes: None, ..record.clone() }))
            .collect::<BTreeMap<_, _>>();
        let game = if self.game.drafts.is_empty() { self.game.clone() } else { Arc::new(self.game.published()) };
        let public = OnceLock::from(self.public().cloned().map_err(<[Finding]>::to_vec));
        Self { with_drafts: public.clone(), public, ..Self::of(game, cards.into()) }
    }

    pub(super) fn prepare(&self) {
        let views = [self.public(), self.compiled()];
        views.iter().flatten().for_each(|view| view.prepare());
        if let Some(findings) = views.into_iter().find_map(Result::err) {
            let cause = Error::of_findings(Code::StorageFailed, findings.to_vec());
            tracing::error!(game = self.key(), %cause, "a stored game does not compile, and is not served");
        }
    }
}

fn built(view: &Compiled) -> Option<&Arc<View>> {
    view.get()?.as_ref().ok()
}

fn keep(stored: StoredCard) -> (Arc<str>, Record) {
    let record = Record::from(stored);
    (record.key.clone(), record)
}
