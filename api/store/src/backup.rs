//! A backup is the change log with the keys and settings, one JSON record a line. It does not depend on the tables'
//! shape or on the kind of database: a restore rebuilds the rest by replaying it.

use std::collections::BTreeMap;
use std::io::{BufRead, Write};

use cardwright_lang::{Card, Definition, Editorial};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cards::StoredCard;
use crate::edit::CardEdit;
use crate::error::{Error, Result};
use crate::games::definition_row;
use crate::keys::ApiKey;
use crate::log::{Action, ChangeFilter, Kind, Logged, Origin, Revision, Subject};
use crate::tables::{self, BATCH, api_key, change, definition, game, revision, setting};
use crate::transaction::{Reader, Writer};

/// A program that reads only an earlier format would drop notes, private fields and translations, and publish draft
/// definitions.
const FORMAT: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Record {
    CardwrightBackup {
        format: u32,
    },
    Setting {
        name: String,
        value: String,
    },
    Key(ApiKey),
    Revision(Revision),
    Change(Version),
    /// Counts the records before it, so that a file cut short is never taken for a whole one.
    End {
        records: u64,
    },
}

#[derive(Serialize, Deserialize)]
struct Version {
    revision: i64,
    position: i32,
    subject: Subject,
    action: Action,
    draft: bool,
    body: Value,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    refresh: bool,
}

impl Reader {
    pub async fn back_up(&self, out: &mut impl Write) -> Result<()> {
        let mut records = 0;
        let mut write = |record: Option<Record>| -> Result<()> {
            let mut line = serde_json::to_vec(&record.unwrap_or(Record::End { records }))?;
            line.push(b'\n');
            records += 1;
            out.write_all(&line).map_err(|error| Error::Backup(format!("the backup could not be written: {error}")))
        };
        write(Some(Record::CardwrightBackup { format: FORMAT }))?;
        for row in setting::Entity::find().order_by_asc(setting::Column::Name).all(&self.transaction).await? {
            write(Some(Record::Setting { name: row.name, value: row.value }))?;
        }
        for key in self.keys().await? {
            write(Some(Record::Key(key)))?;
        }
        let mut last = Some(0);
        while let Some(after) = last.take() {
            let page = revision::Entity::find().filter(revision::Column::Id.gt(after));
            for row in page.order_by_asc(revision::Column::Id).limit(BATCH as u64).all(&self.transaction).await? {
                last = Some(row.id);
                write(Some(Record::Revision(Revision::from_row(row)?)))?;
            }
        }
        let mut last = Some((0, 0));
        while let Some(after) = last.take() {
            for change in self.changes(&ChangeFilter { after, game: None, limit: BATCH as u64 }).await? {
                last = Some((change.revision.id, change.position));
                write(Some(Record::Change(Version {
                    revision: change.revision.id,
                    position: change.position,
                    subject: change.subject,
                    action: change.action,
                    draft: change.draft,
                    body: change.body.unwrap_or_default(),
                    refresh: change.is_refresh,
                })))?;
            }
        }
        write(None)
    }
}

/// Each subject's newest version, and the place in the log at which it was created.
type Latest = BTreeMap<Subject, ((i64, i32), Version)>;

impl Writer {
    /// Replaces everything with a backup. Abilities are left without outlines: follow with [`Self::outline_again`].
    ///
    /// The revision returned is newer than any in the backup or the database, so that running servers notice it.
    pub async fn restore(&mut self, backup: impl BufRead, author: &str) -> Result<Revision> {
        let old_head = self.head().await?.map_or(0, |head| head.id);
        game::Entity::delete_many().exec(&self.transaction).await?;
        change::Entity::delete_many().exec(&self.transaction).await?;
        revision::Entity::delete_many().exec(&self.transaction).await?;
        api_key::Entity::delete_many().exec(&self.transaction).await?;
        setting::Entity::delete_many().exec(&self.transaction).await?;
        let latest = self.replay(backup).await?;
        self.rebuild(latest).await?;
        let head = self.head().await?.map_or(0, |head| head.id);
        let summary = format!("restore a backup of revision {head}");
        self.revise_as(old_head.max(head).saturating_add(1), Origin::Command, author, &summary).await
    }

    async fn replay(&self, backup: impl BufRead) -> Result<Latest> {
        let (mut latest, mut revisions, mut changes) = (Latest::new(), Vec::new(), Vec::new());
        let mut is_whole = false;
        // Reading goes on to the very end, where a compressed file has its checksum.
        for (line, before) in backup.lines().zip(0u64..) {
            let damaged = |cause: &dyn std::fmt::Display| match before {
                0 => Error::Backup("this is not a file that `cardwright backup` wrote".into()),
                _ => Error::Backup(format!("the backup is damaged at line {}: {cause}", before + 1)),
            };
            let line = line.map_err(|error| damaged(&error))?;
            let record = serde_json::from_str(&line).map_err(|error| damaged(&error))?;
            if matches!(record, Record::CardwrightBackup { .. }) != (before == 0) || is_whole {
                return Err(damaged(&"that line is out of place"));
            }
            match record {
                Record::CardwrightBackup { format } if format > FORMAT => {
                    return Err(Error::Backup("a newer version of Cardwright wrote this backup; upgrade".into()));
                }
                Record::CardwrightBackup { .. } => {}
                Record::Setting { name, value } => self.set(&name, &value).await?,
                Record::Key(key) => self.put_key(&key).await?,
                Record::Revision(revision) => revisions.push(revision.row()),
                Record::Change(version) => changes.push(apply(&mut latest, version)),
                Record::End { records } if records == before => is_whole = true,
                Record::End { .. } => return Err(damaged(&"lines are missing before it")),
            }
            if is_whole || revisions.len() + changes.len() >= BATCH {
                tables::insert::<revision::Entity>(&self.transaction, std::mem::take(&mut revisions)).await?;
                tables::insert::<change::Entity>(&self.transaction, std::mem::take(&mut changes)).await?;
            }
        }
        is_whole
            .then_some(latest)
            .ok_or_else(|| Error::Backup("the backup is cut short: its last line is missing".into()))
    }

    async fn rebuild(&self, latest: Latest) -> Result<()> {
        let mut versions: Vec<_> = latest.into_values().collect();
        versions.sort_by_key(|(created, _)| *created);
        let mut definitions = Vec::new();
        let mut cards: BTreeMap<String, Vec<StoredCard>> = BTreeMap::new();
        for ((_, Version { revision, subject, draft, body, .. }), position) in versions.into_iter().zip(0..) {
            let damaged = || Error::Backup(format!("the backup's version of `{}` is damaged", subject.key));
            match subject.kind {
                Kind::Rules => self.put_rules(&subject.game, body.as_object().ok_or_else(damaged)?, revision).await?,
                Kind::Definition(kind) => {
                    let definition = Definition { kind, name: subject.key, body };
                    definitions.push(definition_row(&subject.game, &definition, draft, position, revision));
                }
                Kind::Card => {
                    let card = Card::from_value(&body).0.ok_or_else(damaged)?;
                    let notes = Editorial::of(&body).into_notes();
                    cards.entry(subject.game).or_default().push(StoredCard { card, draft, notes, revision });
                }
            }
        }
        tables::insert::<definition::Entity>(&self.transaction, definitions).await?;
        for (game, cards) in &cards {
            for cards in cards.chunks(BATCH) {
                let edits: Vec<_> = cards
                    .iter()
                    .map(|StoredCard { card, draft, notes, .. }| CardEdit {
                        card,
                        draft: *draft,
                        notes: notes.as_ref(),
                        outlines: Vec::new(),
                        is_refresh: false,
                    })
                    .collect();
                self.put_cards(game, edits.iter().zip(cards.iter().map(|stored| stored.revision)).collect()).await?;
            }
        }
        Ok(())
    }
}

fn apply(latest: &mut Latest, version: Version) -> change::Model {
    let (subject, action, place) = (version.subject.clone(), version.action, (version.revision, version.position));
    let body = (action != Action::Deleted).then(|| version.body.to_string());
    let row = Logged { subject: subject.clone(), action, draft: version.draft, body, refresh: version.refresh }
        .row(place.0, place.1);
    let created = latest.remove(&subject).map_or(place, |(created, _)| created);
    if action != Action::Deleted {
        latest.insert(subject, (created, version));
    }
    row
}
