//! Reading the log by revision: what each did, and what was stored as of one.

use std::collections::{BTreeMap, HashMap};

use sea_orm::{ColumnTrait, Condition, EntityTrait, QueryFilter, QueryOrder, QuerySelect};
use serde_json::Value;

use crate::error::Result;
use crate::log::{Kind, Revision, Subject};
use crate::tables::{BATCH, change, revision, word};
use crate::transaction::Reader;

/// What was stored of a card, a definition or a game's rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub revision: i64,
    pub draft: bool,
    /// As a native file has it, with a card's notes.
    pub body: Value,
}

#[derive(Clone, Debug)]
pub struct RevisionSummary {
    pub revision: Revision,
    /// How many things it changed in each game.
    pub changes: BTreeMap<String, usize>,
}

impl Reader {
    /// Revisions up to and including `newest`, newest first. With a game, only those that changed it.
    pub async fn revisions(&self, game: Option<&str>, newest: i64, limit: u64) -> Result<Vec<RevisionSummary>> {
        let of_game = || Condition::all().add_option(game.map(|game| change::Column::Game.eq(game)));
        let mut page = revision::Entity::find().filter(revision::Column::Id.lte(newest));
        if game.is_some() {
            let ids = change::Entity::find().select_only().column(change::Column::Revision).filter(of_game());
            page = page.filter(revision::Column::Id.in_subquery(sea_orm::QueryTrait::into_query(ids)));
        }
        let rows = page.order_by_desc(revision::Column::Id).limit(limit).all(&self.transaction).await?;
        let Some((last, first)) = rows.first().zip(rows.last()) else { return Ok(Vec::new()) };
        let counts: Vec<(i64, String, i64)> = change::Entity::find()
            .select_only()
            .columns([change::Column::Revision, change::Column::Game])
            .column_as(change::Column::Position.count(), "changes")
            .filter(of_game().add(change::Column::Revision.between(first.id, last.id)))
            .group_by(change::Column::Revision)
            .group_by(change::Column::Game)
            .into_tuple()
            .all(&self.transaction)
            .await?;
        let mut changes = HashMap::<i64, BTreeMap<String, usize>>::new();
        for (revision, game, count) in counts {
            changes.entry(revision).or_default().insert(game, count.try_into().unwrap_or_default());
        }
        let summary = |row: revision::Model| {
            let changes = changes.remove(&row.id).unwrap_or_default();
            Ok(RevisionSummary { revision: Revision::from_row(row)?, changes })
        };
        rows.into_iter().map(summary).collect()
    }

    /// What one revision created, updated or deleted, in the order that it did.
    pub async fn changed_in(&self, revision: i64) -> Result<Vec<Subject>> {
        let rows: Vec<(String, String, String)> = change::Entity::find()
            .select_only()
            .columns([change::Column::Game, change::Column::Kind, change::Column::Key])
            .filter(change::Column::Revision.eq(revision))
            .order_by_asc(change::Column::Position)
            .into_tuple()
            .all(&self.transaction)
            .await?;
        rows.into_iter().map(|(game, kind, key)| Ok(Subject { game, kind: kind.try_into()?, key })).collect()
    }

    /// Each of the subjects as it was stored just after `revision`; `None` if it was not.
    pub async fn versions(&self, subjects: &[Subject], revision: i64) -> Result<Vec<Option<Version>>> {
        let mut groups = BTreeMap::<(&str, Kind), Vec<(&str, usize)>>::new();
        for (at, subject) in subjects.iter().enumerate() {
            groups.entry((&subject.game, subject.kind)).or_default().push((&subject.key, at));
        }
        let mut versions = vec![None; subjects.len()];
        for ((game, kind), keys) in groups {
            for keys in keys.chunks(BATCH) {
                let rows = change::Entity::find()
                    .filter(change::Column::Game.eq(game))
                    .filter(change::Column::Kind.eq(word(kind)))
                    .filter(change::Column::Key.is_in(keys.iter().map(|&(key, _)| key)))
                    .filter(change::Column::Revision.lte(revision));
                // Sorted here, or the database would prefer the index by revision and scan the whole game.
                let mut rows = rows.all(&self.transaction).await?;
                rows.sort_by_key(|row| (row.revision, row.position));
                let newest: HashMap<&str, &change::Model> = rows.iter().map(|row| (row.key.as_str(), row)).collect();
                for &(key, at) in keys {
                    if let Some(change::Model { revision, draft, body: Some(body), .. }) = newest.get(key) {
                        let body = serde_json::from_str(body)?;
                        versions[at] = Some(Version { revision: *revision, draft: *draft, body });
                    }
                }
            }
        }
        Ok(versions)
    }
}
