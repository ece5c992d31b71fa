//! Games' rules and definitions.

use std::collections::{HashMap, HashSet};

use cardwright_lang::{Definition, DefinitionKind, GameSource};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect};
use serde_json::{Map, Value};

use crate::edit::GameEdit;
use crate::error::{Error, Result};
use crate::log::{Action, Kind, Logged, Revision, Subject};
use crate::tables::{self, card, definition, game};
use crate::transaction::{Reader, Writer};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredGame {
    /// Its definitions are in the order that they were first stored.
    pub source: GameSource,
    /// The revision that last changed each definition.
    pub revisions: HashMap<(DefinitionKind, String), i64>,
    pub rules_revision: i64,
    /// The definitions that only editors see.
    pub drafts: HashSet<(DefinitionKind, String)>,
}

impl StoredGame {
    pub fn is_draft(&self, kind: DefinitionKind, name: &str) -> bool {
        self.drafts.contains(&(kind, name.to_owned()))
    }

    /// The game as if it had no drafts.
    #[must_use]
    pub fn published(&self) -> Self {
        let mut game = Self { drafts: HashSet::new(), ..self.clone() };
        game.source.definitions.retain(|definition| !self.is_draft(definition.kind, &definition.name));
        game.revisions.retain(|id, _| !self.drafts.contains(id));
        game
    }
}

impl Reader {
    pub async fn game_keys(&self) -> Result<Vec<String>> {
        let keys = game::Entity::find().select_only().column(game::Column::Key).order_by_asc(game::Column::Key);
        Ok(keys.into_tuple().all(&self.transaction).await?)
    }

    pub async fn game(&self, key: &str) -> Result<Option<StoredGame>> {
        let Some(row) = game::Entity::find_by_id(key).one(&self.transaction).await? else { return Ok(None) };
        let mut source = GameSource { key: row.key, rules: serde_json::from_str(&row.rules)?, definitions: Vec::new() };
        let (mut revisions, mut drafts, rules_revision) = (HashMap::new(), HashSet::new(), row.revision);
        for row in self.definition_rows(key).await? {
            let Kind::Definition(kind) = row.kind.try_into()? else {
                return Err(Error::Damaged(format!("`{}` is not a definition", row.name)));
            };
            revisions.insert((kind, row.name.clone()), row.revision);
            drafts.extend(row.draft.then(|| (kind, row.name.clone())));
            source.definitions.push(Definition { kind, name: row.name, body: serde_json::from_str(&row.body)? });
        }
        Ok(Some(StoredGame { source, revisions, rules_revision, drafts }))
    }

    async fn definition_rows(&self, game: &str) -> Result<Vec<definition::Model>> {
        let rows = definition::Entity::find().filter(definition::Column::Game.eq(game));
        Ok(rows.order_by_asc(definition::Column::Position).all(&self.transaction).await?)
    }
}

impl Writer {
    pub(crate) async fn edit_game(&mut self, revision: i64, edit: &GameEdit<'_>) -> Result<()> {
        let game = edit.game;
        let mut changes = Vec::new();
        if let Some(rules) = edit.rules {
            let existed = game::Entity::find_by_id(game).one(&self.transaction).await?.is_some();
            self.put_rules(game, rules, revision).await?;
            let (subject, body) = (Subject::new(game, Kind::Rules, game), Some(serde_json::to_string(rules)?));
            changes.push(Logged { subject, action: Action::of_write(existed), draft: false, body, refresh: false });
        }
        for &(kind, name) in &edit.undefine {
            if self.remove_definition(game, kind, name).await? {
                changes.push(Logged::deletion(Subject::new(game, Kind::Definition(kind), name)));
            }
        }
        if !edit.define.is_empty() {
            let old = self.definition_rows(game).await?;
            let mut last = old.last().map_or(-1, |row| row.position);
            let mut rows = Vec::new();
            for &(new, draft) in &edit.define {
                let old = old.iter().find(|row| row.kind == new.kind.name() && row.name == new.name);
                match old {
                    Some(_) => drop(self.remove_definition(game, new.kind, &new.name).await?),
                    None => last += 1,
                }
                rows.push(definition_row(game, new, draft, old.map_or(last, |row| row.position), revision));
                changes.push(Logged {
                    subject: Subject::new(game, Kind::Definition(new.kind), &new.name),
                    action: Action::of_write(old.is_some()),
                    draft,
                    body: Some(new.body.to_string()),
                    refresh: false,
                });
            }
            tables::insert::<definition::Entity>(&self.transaction, rows).await?;
        }
        self.log(revision, changes).await
    }

    /// Removes a game with all that it holds, and logs each part, so that the log alone can bring it back.
    pub async fn delete_game(&mut self, revision: &Revision, key: &str) -> Result<()> {
        let mut subjects = vec![Subject::new(key, Kind::Rules, key)];
        for row in self.definition_rows(key).await? {
            subjects.push(Subject::new(key, row.kind.try_into()?, &row.name));
        }
        let cards = card::Entity::find().filter(card::Column::Game.eq(key)).order_by_asc(card::Column::Id);
        let cards: Vec<String> =
            cards.select_only().column(card::Column::Key).into_tuple().all(&self.transaction).await?;
        subjects.extend(cards.iter().map(|card| Subject::new(key, Kind::Card, card)));
        game::Entity::delete_by_id(key).exec(&self.transaction).await?;
        self.log(revision.id, subjects.into_iter().map(Logged::deletion).collect()).await
    }

    pub(crate) async fn put_rules(&self, key: &str, rules: &Map<String, Value>, revision: i64) -> Result<()> {
        let name = rules.get("name").and_then(Value::as_str).unwrap_or(key).to_owned();
        let row = game::Model { key: key.into(), name, rules: serde_json::to_string(rules)?, revision };
        let mut replace = OnConflict::column(game::Column::Key);
        replace.update_columns([game::Column::Name, game::Column::Rules, game::Column::Revision]);
        game::Entity::insert(row.into_active_model())
            .on_conflict(replace)
            .exec_without_returning(&self.transaction)
            .await?;
        Ok(())
    }

    async fn remove_definition(&self, game: &str, kind: DefinitionKind, name: &str) -> Result<bool> {
        let id = (game.to_owned(), kind.name().to_owned(), name.to_owned());
        Ok(definition::Entity::delete_by_id(id).exec(&self.transaction).await?.rows_affected > 0)
    }
}

pub(crate) fn definition_row(
    game: &str,
    definition: &Definition,
    draft: bool,
    position: i32,
    revision: i64,
) -> definition::Model {
    definition::Model {
        game: game.into(),
        kind: definition.kind.name().into(),
        name: definition.name.clone(),
        position,
        description: definition.description().into(),
        body: definition.body.to_string(),
        draft,
        revision,
    }
}
