//! A stored card.

use std::sync::Arc;

use cardwright_lang::{Card, Lazy, Notes};
use cardwright_store::StoredCard;

/// Every snapshot shares it until it changes.
#[derive(Clone)]
pub struct Record {
    pub key: Arc<str>,
    pub card: Arc<Lazy<Card>>,
    pub draft: bool,
    pub notes: Option<Arc<Notes>>,
    pub revision: i64,
}

impl From<StoredCard> for Record {
    fn from(StoredCard { card, draft, notes, revision }: StoredCard) -> Self {
        Self {
            key: card.key.as_str().into(),
            card: Arc::new(card.into()),
            draft,
            notes: notes.map(Into::into),
            revision,
        }
    }
}
