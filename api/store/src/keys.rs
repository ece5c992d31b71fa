//! API keys. Only a hash of each secret is kept.

use sea_orm::{EntityTrait, QueryOrder};
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::tables::{self, api_key, variant, word};
use crate::transaction::{Reader, Writer};

/// Each role may do all that the ones before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Reader,
    Editor,
    Admin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ApiKey {
    /// Public: it names the key in history and logs.
    pub id: String,
    pub name: String,
    pub role: Role,
    /// The one game that the role holds for, or none for all of them.
    pub game: Option<String>,
    pub hash: String,
    pub created_at: i64,
    pub revoked_at: Option<i64>,
}

impl Reader {
    /// Every key, revoked ones included, oldest first.
    pub async fn keys(&self) -> Result<Vec<ApiKey>> {
        let rows = api_key::Entity::find().order_by_asc(api_key::Column::CreatedAt).order_by_asc(api_key::Column::Id);
        let key = |api_key::Model { id, name, role, game, hash, created_at, revoked_at }| {
            Ok(ApiKey { id, name, role: variant(role)?, game, hash, created_at, revoked_at })
        };
        rows.all(&self.transaction).await?.into_iter().map(key).collect()
    }
}

impl Writer {
    /// Adds a key, in place of the one with its id if there is one.
    pub async fn put_key(&self, key: &ApiKey) -> Result<()> {
        let ApiKey { id, name, role, game, hash, created_at, revoked_at } = key.clone();
        api_key::Entity::delete_by_id(&id).exec(&self.transaction).await?;
        let row = api_key::Model { id, name, role: word(role), game, hash, created_at, revoked_at };
        tables::insert::<api_key::Entity>(&self.transaction, vec![row]).await
    }
}
