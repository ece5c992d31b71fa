//! One entity for each table. `cardwright-migrations` holds their keys and relations.

use sea_orm::{DatabaseTransaction, EntityTrait, IntoActiveModel};

use crate::error::Result;

/// Rows in one statement: few enough for either database's limit on bound values.
pub const BATCH: usize = 500;

macro_rules! table {
    ($module:ident, $name:tt, key { $($key:ident: $key_type:ident),* }, { $($fields:tt)* }) => {
        pub mod $module {
            use sea_orm::entity::prelude::*;

            #[derive(Clone, Debug, DeriveEntityModel)]
            #[sea_orm(table_name = $name)]
            pub struct Model {
                $(#[sea_orm(primary_key, auto_increment = false)] pub $key: $key_type,)*
                $($fields)*
            }

            #[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
            pub enum Relation {}

            impl ActiveModelBehavior for ActiveModel {}
        }
    };
}

table!(game, "games", key { key: String }, {
    pub name: String,
    pub rules: String,
    pub revision: i64,
});

table!(definition, "definitions", key { game: String, kind: String, name: String }, {
    pub position: i32,
    pub description: String,
    pub body: String,
    pub draft: bool,
    pub revision: i64,
});

table!(set, "sets", key { game: String, code: String }, {
    pub name: Option<String>,
});

table!(card, "cards", key { id: i64 }, {
    pub game: String,
    pub key: String,
    pub name: String,
    pub token: bool,
    pub draft: bool,
    pub notes: Option<String>,
    pub private: Option<String>,
    pub details: String,
    pub revision: i64,
});

table!(face, "faces", key { card_id: i64, position: i32 }, {
    pub name: String,
    pub cost: Option<String>,
    pub types: String,
    pub subtypes: String,
    pub type_line: Option<String>,
    pub stats: String,
    pub tags: String,
    pub text: Option<String>,
    pub translations: Option<String>,
    pub details: String,
});

table!(printing, "printings", key { card_id: i64, position: i32 }, {
    pub game: String,
    pub set_code: String,
    pub set_name: Option<String>,
    pub number: Option<String>,
    pub rarity: Option<String>,
    pub image: Option<String>,
    pub details: String,
});

table!(ability, "abilities", key { card_id: i64, face: i32, position: i32 }, {
    pub keyword: bool,
    pub body: String,
    pub text: String,
    pub gap: Option<String>,
});

table!(usage, "uses", key { card_id: i64, face: i32, ability: i32, position: i32 }, {
    pub kind: String,
    pub name: String,
    pub arguments: String,
});

table!(revision, "revisions", key { id: i64 }, {
    pub created_at: i64,
    pub origin: String,
    pub author: String,
    pub summary: String,
});

table!(change, "changes", key { revision: i64, position: i32 }, {
    pub game: String,
    pub kind: String,
    pub key: String,
    pub action: String,
    pub draft: bool,
    pub body: Option<String>,
    pub refresh: bool,
});

table!(api_key, "api_keys", key { id: String }, {
    pub name: String,
    pub role: String,
    pub game: Option<String>,
    pub hash: String,
    pub created_at: i64,
    pub revoked_at: Option<i64>,
});

table!(setting, "settings", key { name: String }, {
    pub value: String,
});

pub async fn insert<E: EntityTrait>(transaction: &DatabaseTransaction, rows: Vec<E::Model>) -> Result<()>
where
    E::Model: IntoActiveModel<E::ActiveModel>,
    E::ActiveModel: Send,
{
    let mut rows = rows.into_iter().map(IntoActiveModel::into_active_model).peekable();
    while rows.peek().is_some() {
        E::insert_many(rows.by_ref().take(BATCH)).exec_without_returning(transaction).await?;
    }
    Ok(())
}

/// The text that stands for an enum's variant in a column.
pub fn word(variant: impl serde::Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(serde_json::Value::String(word)) => word,
        _ => String::new(),
    }
}

pub fn variant<T: serde::de::DeserializeOwned>(word: String) -> Result<T> {
    Ok(serde_json::from_value(word.into())?)
}
