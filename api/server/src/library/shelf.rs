//! One game as it is stored, and the views compiled from it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use cardwright_lang::{Card, Finding, Game, GameSource};
use cardwright_store::{Role, StoredCard, StoredGame};

use super::view::View;
use crate::access::Caller;
use crate::error::{Code, Error, Result};

pub struct Shelf {
    pub game: Arc<StoredGame>,
    pub cards: BTreeMap<Arc<str>, Kept>,
    /// A game that does not compile keeps its cards, so that it can be exported and mended.
    views: OnceLock<Result<Views, Vec<Finding>>>,
}

/// A stored card, shared by every snapshot until it changes.
#[derive(Clone)]
pub struct Kept {
    pub card: Arc<Card>,
    pub draft: bool,
    pub revision: i64,
}

/// With no drafts, the two are one.
struct Views {
    published: Arc<View>,
    with_drafts: Arc<View>,
}

impl Shelf {
    pub fn new(game: StoredGame, cards: Vec<StoredCard>) -> Self {
        Self { game: Arc::new(game), cards: cards.into_iter().map(keep).collect(), views: OnceLock::new() }
    }

    pub fn empty(key: &str) -> Self {
        let source = GameSource { key: key.into(), ..GameSource::default() };
        Self::new(StoredGame { source, revisions: Default::default() }, Vec::new())
    }

    pub fn key(&self) -> &str {
        &self.game.source.key
    }

    pub fn view(&self, caller: &Caller) -> Result<&Arc<View>> {
        let views = self.views().map_err(|findings| {
            let cause = Error::of_findings(Code::StorageFailed, findings.to_vec());
            Error { message: format!("the stored game `{}` does not compile: {cause}", self.key()), ..cause }
        })?;
        Ok(if caller.may(Role::Editor, Some(self.key())) { &views.with_drafts } else { &views.published })
    }

    pub fn published_count(&self) -> usize {
        self.views().map_or(0, |views| views.published.cards().len())
    }

    /// Every card compiled, drafts included, or why the game itself does not compile.
    pub(super) fn compiled(&self) -> Result<&Arc<View>, &[Finding]> {
        self.views().map(|views| &views.with_drafts)
    }

    /// This shelf after an edit. Unless the game itself changed, untouched cards are not compiled or indexed again.
    pub fn edited(&self, game: Option<StoredGame>, put: Vec<StoredCard>, delete: &[&str]) -> Self {
        let mut cards = self.cards.clone();
        delete.iter().for_each(|&key| drop(cards.remove(key)));
        let put: Vec<_> = put.into_iter().map(keep).collect();
        cards.extend(put.iter().cloned());
        let views = match (&game, self.views.get()) {
            (None, Some(Ok(old))) => OnceLock::from(Ok(Views::of(old.with_drafts.edited(&put, delete)))),
            _ => OnceLock::new(),
        };
        Self { game: game.map_or_else(|| self.game.clone(), Arc::new), cards, views }
    }

    /// This shelf as if it had no drafts.
    pub fn published(&self) -> Self {
        let cards = self.cards.iter().filter(|(_, kept)| !kept.draft).map(|(key, kept)| (key.clone(), kept.clone()));
        let only = |views: &Views| Views { published: views.published.clone(), with_drafts: views.published.clone() };
        let views = OnceLock::from(self.views().map(only).map_err(<[Finding]>::to_vec));
        Self { game: self.game.clone(), cards: cards.collect(), views }
    }

    pub(super) fn prepare(&self) {
        match self.views() {
            Ok(views) => [&views.published, &views.with_drafts].into_iter().for_each(|view| view.prepare()),
            Err(findings) => {
                let cause = Error::of_findings(Code::StorageFailed, findings.to_vec());
                tracing::error!(game = self.key(), %cause, "a stored game does not compile, and is not served");
            }
        }
    }

    fn views(&self) -> Result<&Views, &[Finding]> {
        let compile = || Ok(Views::of(View::new(Arc::new(Game::compile(&self.game.source)?), self.cards.iter())));
        self.views.get_or_init(compile).as_ref().map_err(Vec::as_slice)
    }
}

impl Views {
    fn of(with_drafts: View) -> Self {
        let with_drafts = Arc::new(with_drafts);
        Self { published: with_drafts.published(), with_drafts }
    }
}

fn keep(StoredCard { card, draft, revision }: StoredCard) -> (Arc<str>, Kept) {
    (card.key.as_str().into(), Kept { card: Arc::new(card), draft, revision })
}
