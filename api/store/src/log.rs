//! The change log. Each change keeps the whole version that it wrote, so the log is also the history.
//!
//! The one exception is a refresh of prices, which the card's next refresh replaces: daily ones would pile up for ever.

use cardwright_lang::DefinitionKind;
use sea_orm::sea_query::Query;
use sea_orm::{ColumnTrait, Condition, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Select};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::edit::GameEdit;
use crate::error::{Error, Result};
use crate::tables::{self, BATCH, change, revision, variant, word};
use crate::transaction::{Reader, Writer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    pub id: i64,
    /// Milliseconds since 1970.
    pub time: i64,
    pub origin: Origin,
    pub author: String,
    pub summary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// The program itself, writing its starter games. What only it has written, it may refresh.
    Starter,
    Command,
    Api,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Kind {
    Rules,
    Definition(DefinitionKind),
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Created,
    Updated,
    Deleted,
}

/// Something that has a history. A game's rules have the game's own key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Subject {
    pub game: String,
    pub kind: Kind,
    pub key: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub revision: Revision,
    /// Its place within the revision.
    pub position: i32,
    pub subject: Subject,
    pub action: Action,
    pub draft: bool,
    /// What it wrote, as a native file has it. A deletion has none.
    pub body: Option<Value>,
    pub is_refresh: bool,
}

/// A page of the log, oldest first.
pub struct ChangeFilter<'a> {
    /// The revision and position of the last change already seen.
    pub after: (i64, i32),
    pub game: Option<&'a str>,
    pub limit: u64,
}

impl From<Kind> for &'static str {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Rules => "rules",
            Kind::Definition(kind) => kind.name(),
            Kind::Card => "card",
        }
    }
}

impl TryFrom<String> for Kind {
    type Error = Error;

    fn try_from(word: String) -> Result<Self> {
        let mut kinds = [Self::Card, Self::Rules].into_iter().chain(DefinitionKind::ALL.map(Self::Definition));
        kinds.find(|&kind| <&str>::from(kind) == word).ok_or_else(|| Error::Damaged(format!("unknown kind `{word}`")))
    }
}

impl Subject {
    pub fn new(game: &str, kind: Kind, key: &str) -> Self {
        Self { game: game.into(), kind, key: key.into() }
    }
}

impl Action {
    pub(crate) fn of_write(existed: bool) -> Self {
        if existed { Self::Updated } else { Self::Created }
    }
}

impl Revision {
    pub(crate) fn row(&self) -> revision::Model {
        let Self { id, time: created_at, origin, author, summary } = self.clone();
        revision::Model { id, created_at, origin: word(origin), author, summary }
    }

    pub(crate) fn from_row(row: revision::Model) -> Result<Self> {
        let revision::Model { id, created_at: time, origin, author, summary } = row;
        Ok(Self { id, time, origin: variant(origin)?, author, summary })
    }
}

impl Reader {
    pub async fn head(&self) -> Result<Option<Revision>> {
        let newest = revision::Entity::find().order_by_desc(revision::Column::Id).one(&self.transaction).await?;
        newest.map(Revision::from_row).transpose()
    }

    pub async fn revision(&self, id: i64) -> Result<Option<Revision>> {
        revision::Entity::find_by_id(id).one(&self.transaction).await?.map(Revision::from_row).transpose()
    }

    /// Everything that a revision after `id` created, updated or deleted, in one game or in all.
    pub async fn changed_since(&self, id: i64, game: Option<&str>) -> Result<Vec<Subject>> {
        let wanted = Condition::all()
            .add(change::Column::Revision.gt(id))
            .add_option(game.map(|game| change::Column::Game.eq(game)));
        self.subjects(change::Entity::find().filter(wanted)).await
    }

    /// Everything that anyone but the starter data has ever created, updated or deleted.
    pub async fn changed_by_users(&self) -> Result<Vec<Subject>> {
        let theirs = Query::select()
            .column(revision::Column::Id)
            .from(revision::Entity)
            .and_where(revision::Column::Origin.ne(word(Origin::Starter)))
            .take();
        self.subjects(change::Entity::find().filter(change::Column::Revision.in_subquery(theirs))).await
    }

    pub async fn changes(&self, filter: &ChangeFilter<'_>) -> Result<Vec<Change>> {
        let (revision, position) = filter.after;
        let later =
            Condition::any().add(change::Column::Revision.gt(revision)).add(change::Column::Position.gt(position));
        let page = change::Entity::find()
            .filter(change::Column::Revision.gte(revision))
            .filter(later)
            .filter(Condition::all().add_option(filter.game.map(|game| change::Column::Game.eq(game))))
            .order_by_asc(change::Column::Revision)
            .order_by_asc(change::Column::Position)
            .limit(filter.limit);
        self.with_revisions(page).await
    }

    /// The subject's changes up to and including revision `newest`, newest first.
    pub async fn history(&self, subject: &Subject, newest: i64, limit: u64) -> Result<Vec<Change>> {
        let page = change::Entity::find()
            .filter(change::Column::Game.eq(&subject.game))
            .filter(change::Column::Kind.eq(word(subject.kind)))
            .filter(change::Column::Key.eq(&subject.key))
            .filter(change::Column::Revision.lte(newest))
            .order_by_desc(change::Column::Revision)
            .limit(limit);
        self.with_revisions(page).await
    }

    async fn subjects(&self, changes: Select<change::Entity>) -> Result<Vec<Subject>> {
        let columns = [change::Column::Game, change::Column::Kind, change::Column::Key];
        let rows: Vec<(String, String, String)> =
            changes.select_only().columns(columns).into_tuple().all(&self.transaction).await?;
        let subject = |(game, kind, key): (String, String, String)| Ok(Subject { game, kind: kind.try_into()?, key });
        let mut subjects = rows.into_iter().map(subject).collect::<Result<Vec<_>>>()?;
        // With DISTINCT, SQLite would scan the whole index of subjects instead of the newest revisions.
        subjects.sort_unstable();
        subjects.dedup();
        Ok(subjects)
    }

    async fn with_revisions(&self, changes: Select<change::Entity>) -> Result<Vec<Change>> {
        let rows = changes.all(&self.transaction).await?;
        let mut ids: Vec<i64> = rows.iter().map(|row| row.revision).collect();
        ids.dedup();
        let mut revisions = std::collections::HashMap::new();
        for ids in ids.chunks(BATCH) {
            let wanted = revision::Entity::find().filter(revision::Column::Id.is_in(ids.iter().copied()));
            for row in wanted.all(&self.transaction).await? {
                revisions.insert(row.id, Revision::from_row(row)?);
            }
        }
        let change = |row: change::Model| {
            let lost = || Error::Damaged(format!("revision {} is missing", row.revision));
            Ok(Change {
                revision: revisions.get(&row.revision).ok_or_else(lost)?.clone(),
                position: row.position,
                subject: Subject { game: row.game, kind: row.kind.try_into()?, key: row.key },
                action: variant(row.action)?,
                draft: row.draft,
                body: row.body.as_deref().map(serde_json::from_str).transpose()?,
                is_refresh: row.refresh,
            })
        };
        rows.into_iter().map(change).collect()
    }
}

/// A change on its way into the log.
pub(crate) struct Logged {
    pub subject: Subject,
    pub action: Action,
    pub draft: bool,
    pub body: Option<String>,
    pub refresh: bool,
}

impl Logged {
    pub fn deletion(subject: Subject) -> Self {
        Self { subject, action: Action::Deleted, draft: false, body: None, refresh: false }
    }

    pub fn row(self, revision: i64, position: i32) -> change::Model {
        let Self { subject: Subject { game, kind, key }, action, draft, body, refresh } = self;
        change::Model { revision, position, game, kind: word(kind), key, action: word(action), draft, body, refresh }
    }
}

impl Writer {
    /// Starts the next revision.
    pub async fn revise(&mut self, origin: Origin, author: &str, summary: &str) -> Result<Revision> {
        let id = self.head().await?.map_or(1, |head| head.id + 1);
        self.revise_as(id, origin, author, summary).await
    }

    pub(crate) async fn revise_as(&mut self, id: i64, origin: Origin, author: &str, summary: &str) -> Result<Revision> {
        let revision = Revision { id, time: crate::now(), origin, author: author.into(), summary: summary.into() };
        tables::insert::<revision::Entity>(&self.transaction, vec![revision.row()]).await?;
        self.logged = 0;
        Ok(revision)
    }

    /// Writes an edit, and logs each part of it under `revision`.
    pub async fn edit(&mut self, revision: &Revision, edit: &GameEdit<'_>) -> Result<()> {
        self.edit_game(revision.id, edit).await?;
        self.edit_cards(revision.id, edit).await
    }

    pub(crate) async fn forget_refreshes(&self, game: &str, keys: impl Iterator<Item = &String>) -> Result<()> {
        let old = change::Entity::delete_many()
            .filter(change::Column::Game.eq(game))
            .filter(change::Column::Kind.eq(word(Kind::Card)))
            .filter(change::Column::Key.is_in(keys))
            .filter(change::Column::Refresh.eq(true));
        Ok(old.exec(&self.transaction).await.map(drop)?)
    }

    pub(crate) async fn log(&mut self, revision: i64, changes: Vec<Logged>) -> Result<()> {
        let rows: Vec<_> =
            changes.into_iter().zip(self.logged..).map(|(change, position)| change.row(revision, position)).collect();
        self.logged = rows.last().map_or(self.logged, |row| row.position + 1);
        tables::insert::<change::Entity>(&self.transaction, rows).await
    }
}
