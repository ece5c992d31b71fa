//! Cards, taken apart into rows and put together again.

use std::collections::{BTreeMap, HashMap};

use cardwright_lang::{Card, DefinitionKind, Editorial, Face, Notes, Printing};
use sea_orm::sea_query::{Expr, ExprTrait, OnConflict, Query};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect, Select};
use serde_json::{from_str, to_string};

use crate::edit::{CardEdit, GameEdit};
use crate::error::{Error, Result};
use crate::log::{Action, Kind, Logged, Subject};
use crate::tables::{self, BATCH, ability, card, face, printing, set, usage};
use crate::transaction::{Reader, Writer};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredCard {
    pub card: Card,
    pub draft: bool,
    /// For editors alone.
    pub notes: Option<Notes>,
    /// The revision that last changed it.
    pub revision: i64,
}

impl Reader {
    /// Every card of a game, in no particular order.
    pub async fn cards(&self, game: &str) -> Result<Vec<StoredCard>> {
        let mut rows = cards_of(game).order_by_asc(card::Column::Id).all(&self.transaction).await?.into_iter();
        let mut cards = Vec::with_capacity(rows.len());
        while rows.len() > 0 {
            cards.extend(self.assemble(rows.by_ref().take(BATCH).collect()).await?);
        }
        Ok(cards)
    }

    /// Those of `keys` that exist, in no particular order.
    pub async fn cards_by_key(&self, game: &str, keys: &[&str]) -> Result<Vec<StoredCard>> {
        let mut cards = Vec::new();
        for keys in keys.chunks(BATCH) {
            let wanted = cards_of(game).filter(card::Column::Key.is_in(keys.iter().copied()));
            cards.extend(self.assemble(wanted.all(&self.transaction).await?).await?);
        }
        Ok(cards)
    }

    async fn assemble(&self, rows: Vec<card::Model>) -> Result<Vec<StoredCard>> {
        let ids: Vec<i64> = rows.iter().map(|row| row.id).collect();
        let mut cards = BTreeMap::new();
        for card::Model { id, key, name, token, draft, notes, private, details, revision, .. } in rows {
            let notes = Notes::of(notes, private.as_deref().map(from_str).transpose()?.unwrap_or_default());
            let card = Card { key, name, token, details: from_str(&details)?, ..Card::default() };
            cards.insert(id, StoredCard { card, draft, notes, revision });
        }
        let stray = |id: i64| Error::Damaged(format!("a part of card {id} has no place"));

        let faces = face::Entity::find().filter(face::Column::CardId.is_in(ids.clone()));
        let mut faces = faces.all(&self.transaction).await?;
        faces.sort_by_key(|row| row.position);
        for row in faces {
            let stored = cards.get_mut(&row.card_id).ok_or_else(|| stray(row.card_id))?;
            push_snugly(&mut stored.card.faces, face_from(row)?);
        }

        let abilities = ability::Entity::find().filter(ability::Column::CardId.is_in(ids.clone()));
        let mut abilities = abilities.all(&self.transaction).await?;
        abilities.sort_by_key(|row| row.position);
        for row in abilities {
            let stored = cards.get_mut(&row.card_id);
            let face = stored.and_then(|stored| stored.card.faces.get_mut(usize::try_from(row.face).ok()?));
            let face = face.ok_or_else(|| stray(row.card_id))?;
            push_snugly(if row.keyword { &mut face.keywords } else { &mut face.abilities }, from_str(&row.body)?);
        }

        let printings = printing::Entity::find().filter(printing::Column::CardId.is_in(ids));
        let mut printings = printings.all(&self.transaction).await?;
        printings.sort_by_key(|row| row.position);
        for printing::Model { card_id, set_code: set, set_name, number, rarity, image, details, .. } in printings {
            let printing = Printing { set, set_name, number, rarity, image, details: from_str(&details)? };
            push_snugly(&mut cards.get_mut(&card_id).ok_or_else(|| stray(card_id))?.card.printings, printing);
        }
        match cards.values().find(|stored| stored.card.faces.is_empty()) {
            Some(stored) => Err(Error::Damaged(format!("the card `{}` has no face", stored.card.key))),
            None => Ok(cards.into_values().collect()),
        }
    }

    async fn card_ids(&self, game: &str, keys: impl Iterator<Item = &str>) -> Result<HashMap<String, i64>> {
        let wanted = cards_of(game).filter(card::Column::Key.is_in(keys));
        let pairs = wanted.select_only().columns([card::Column::Key, card::Column::Id]).into_tuple::<(String, i64)>();
        Ok(pairs.all(&self.transaction).await?.into_iter().collect())
    }
}

/// Most of a card's lists have one item, and a plain push would make room for four.
fn push_snugly<T>(list: &mut Vec<T>, item: T) {
    if list.is_empty() {
        list.reserve_exact(1);
    }
    list.push(item);
}

fn cards_of(game: &str) -> Select<card::Entity> {
    card::Entity::find().filter(card::Column::Game.eq(game))
}

fn face_from(row: face::Model) -> Result<Face> {
    Ok(Face {
        name: row.name,
        cost: row.cost,
        types: from_str(&row.types)?,
        subtypes: from_str(&row.subtypes)?,
        type_line: row.type_line,
        stats: from_str(&row.stats)?,
        tags: from_str(&row.tags)?,
        text: row.text,
        translations: row.translations.as_deref().map(from_str).transpose()?.unwrap_or_default(),
        details: from_str(&row.details)?,
        keywords: Vec::new(),
        abilities: Vec::new(),
    })
}

impl Writer {
    /// Rewrites the rows derived from unchanged cards, after their game changed. It is no part of their history.
    pub async fn outline_again(&self, game: &str, cards: &[CardEdit<'_>]) -> Result<()> {
        for cards in cards.chunks(BATCH) {
            let ids = self.card_ids(game, cards.iter().map(|edit| edit.card.key.as_str())).await?;
            let old = ability::Entity::delete_many().filter(ability::Column::CardId.is_in(ids.values().copied()));
            old.exec(&self.transaction).await?;
            let mut rows = Rows::default();
            for edit in cards {
                if let Some(&id) = ids.get(&edit.card.key) {
                    rows.add_abilities(id, edit);
                }
            }
            self.insert(game, rows).await?;
        }
        Ok(())
    }

    pub(crate) async fn edit_cards(&mut self, revision: i64, edit: &GameEdit<'_>) -> Result<()> {
        let game = edit.game;
        for keys in edit.delete.chunks(BATCH) {
            let removed = self.remove_cards(game, keys.iter().copied()).await?;
            let keys = keys.iter().filter(|&&key| removed.contains_key(key));
            self.log(revision, keys.map(|key| Logged::deletion(Subject::new(game, Kind::Card, key))).collect()).await?;
        }
        for cards in edit.put.chunks(BATCH) {
            let replaced = self.put_cards(game, cards.iter().map(|edit| (edit, revision)).collect()).await?;
            let change = |edit: &CardEdit| Logged {
                subject: Subject::new(game, Kind::Card, &edit.card.key),
                action: Action::of_write(replaced.contains_key(&edit.card.key)),
                draft: edit.draft,
                body: Some(Editorial::stored(false, edit.notes).added_to(edit.card.to_value()).to_string()),
                refresh: edit.is_refresh,
            };
            let refreshed = cards.iter().filter(|edit| edit.is_refresh).map(|edit| &edit.card.key);
            self.forget_refreshes(game, refreshed).await?;
            self.log(revision, cards.iter().map(change).collect()).await?;
        }
        let printed = Query::select()
            .expr(Expr::val(1))
            .from(printing::Entity)
            .and_where(printing::Column::Game.eq(game))
            .and_where(
                Expr::col((printing::Entity, printing::Column::SetCode)).equals((set::Entity, set::Column::Code)),
            )
            .take();
        let empty = set::Entity::delete_many().filter(set::Column::Game.eq(game)).filter(Expr::exists(printed).not());
        empty.exec(&self.transaction).await?;
        Ok(())
    }

    /// Writes one batch of cards, each with its revision, and returns the ids of those that it replaced.
    pub(crate) async fn put_cards(&self, game: &str, cards: Vec<(&CardEdit<'_>, i64)>) -> Result<HashMap<String, i64>> {
        let newest = card::Entity::find().select_only().column(card::Column::Id).order_by_desc(card::Column::Id);
        let mut last_id: i64 = newest.into_tuple().one(&self.transaction).await?.unwrap_or_default();
        let keys: Vec<&str> = cards.iter().map(|(edit, _)| edit.card.key.as_str()).collect();
        let replaced = self.remove_cards(game, keys.into_iter()).await?;
        let mut rows = Rows::default();
        for (edit, revision) in cards {
            let id = replaced.get(&edit.card.key).copied().unwrap_or_else(|| {
                last_id += 1;
                last_id
            });
            rows.add_card(game, id, edit, revision)?;
        }
        self.insert(game, rows).await?;
        Ok(replaced)
    }

    async fn remove_cards(&self, game: &str, keys: impl Iterator<Item = &str>) -> Result<HashMap<String, i64>> {
        let ids = self.card_ids(game, keys).await?;
        if !ids.is_empty() {
            let old = card::Entity::delete_many().filter(card::Column::Id.is_in(ids.values().copied()));
            old.exec(&self.transaction).await?;
        }
        Ok(ids)
    }

    async fn insert(&self, game: &str, rows: Rows) -> Result<()> {
        let mut keep_name = OnConflict::columns([set::Column::Game, set::Column::Code]);
        keep_name.value(set::Column::Name, Expr::cust("COALESCE(excluded.name, sets.name)"));
        let row = |(code, name)| set::Model { game: game.into(), code, name }.into_active_model();
        let sets: Vec<set::ActiveModel> = rows.sets.into_iter().map(row).collect();
        for sets in sets.chunks(BATCH) {
            let upsert = set::Entity::insert_many(sets.to_vec()).on_conflict(keep_name.clone());
            upsert.exec_without_returning(&self.transaction).await?;
        }
        tables::insert::<card::Entity>(&self.transaction, rows.cards).await?;
        tables::insert::<face::Entity>(&self.transaction, rows.faces).await?;
        tables::insert::<printing::Entity>(&self.transaction, rows.printings).await?;
        tables::insert::<ability::Entity>(&self.transaction, rows.abilities).await?;
        tables::insert::<usage::Entity>(&self.transaction, rows.uses).await
    }
}

#[derive(Default)]
struct Rows {
    sets: BTreeMap<String, Option<String>>,
    cards: Vec<card::Model>,
    faces: Vec<face::Model>,
    printings: Vec<printing::Model>,
    abilities: Vec<ability::Model>,
    uses: Vec<usage::Model>,
}

impl Rows {
    fn add_card(&mut self, game: &str, card_id: i64, edit: &CardEdit, revision: i64) -> Result<()> {
        let card = edit.card;
        self.cards.push(card::Model {
            id: card_id,
            game: game.into(),
            key: card.key.clone(),
            name: card.name.clone(),
            token: card.token,
            draft: edit.draft,
            notes: edit.notes.and_then(|notes| notes.text.clone()),
            private: edit.notes.map(|notes| &notes.private).filter(|all| !all.is_empty()).map(to_string).transpose()?,
            details: to_string(&card.details)?,
            revision,
        });
        for (face, position) in card.faces.iter().zip(0..) {
            self.faces.push(face::Model {
                card_id,
                position,
                name: face.name.clone(),
                cost: face.cost.clone(),
                types: to_string(&face.types)?,
                subtypes: to_string(&face.subtypes)?,
                type_line: face.type_line.clone(),
                stats: to_string(&face.stats)?,
                tags: to_string(&face.tags)?,
                text: face.text.clone(),
                translations: Some(&face.translations).filter(|all| !all.is_empty()).map(to_string).transpose()?,
                details: to_string(&face.details)?,
            });
        }
        for (printing, position) in card.printings.iter().zip(0..) {
            let set_name = self.sets.entry(printing.set.clone()).or_default();
            *set_name = printing.set_name.clone().or(set_name.take());
            self.printings.push(printing::Model {
                card_id,
                position,
                game: game.into(),
                set_code: printing.set.clone(),
                set_name: printing.set_name.clone(),
                number: printing.number.clone(),
                rarity: printing.rarity.clone(),
                image: printing.image.clone(),
                details: to_string(&printing.details)?,
            });
        }
        self.add_abilities(card_id, edit);
        Ok(())
    }

    fn add_abilities(&mut self, card_id: i64, edit: &CardEdit) {
        let mut faces = edit.outlines.iter();
        for (written, face) in edit.card.faces.iter().zip(0..) {
            let mut outlines = faces.next().copied().unwrap_or_default().iter();
            let keywords = written.keywords.iter().map(|body| (true, body));
            let bodies = keywords.chain(written.abilities.iter().map(|body| (false, body)));
            for ((keyword, body), ability) in bodies.zip(0..) {
                let outline = outlines.next();
                self.abilities.push(ability::Model {
                    card_id,
                    face,
                    position: ability,
                    keyword,
                    body: body.to_string(),
                    text: outline.map(|outline| outline.text.clone()).unwrap_or_default(),
                    gap: outline.and_then(|outline| outline.gap.clone()),
                });
                let parts = outline.into_iter().flat_map(|outline| {
                    [
                        (DefinitionKind::Keyword, outline.keyword.as_slice()),
                        (DefinitionKind::Trigger, &outline.triggers[..]),
                        (DefinitionKind::Condition, &outline.conditions[..]),
                        (DefinitionKind::Effect, &outline.effects[..]),
                    ]
                });
                let uses = parts.flat_map(|(kind, uses)| uses.iter().map(move |used| (kind, used)));
                self.uses.extend(uses.zip(0..).map(|((kind, used), position)| usage::Model {
                    card_id,
                    face,
                    ability,
                    position,
                    kind: kind.name().into(),
                    name: used.name.clone(),
                    arguments: used.arguments.to_string(),
                }));
            }
        }
    }
}
