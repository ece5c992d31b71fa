//! API keys and roles.

use async_graphql::{Context, Enum, Object, SimpleObject};
use cardwright_app::clock::timestamp;
use cardwright_app::error::Result;
use cardwright_store as store;

use super::call::Call;

/// What a key may do. Each role includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "store::Role")]
enum Role {
    /// Reads, searches, validates and simulates, even where reading is closed.
    Reader,
    /// Writes cards, definitions and rules, and sees drafts and history.
    Editor,
    /// Manages keys.
    Admin,
}

#[derive(Default)]
pub struct KeyQuery;

#[Object]
impl KeyQuery {
    /// What the caller may do; null if nothing.
    async fn role(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "In this game; if absent, in every game.")] game: Option<String>,
    ) -> Option<Role> {
        Call::of(context).caller.role(game.map(|game| game.trim().to_lowercase()).as_deref()).map(Role::from)
    }

    /// The keys that the caller manages, revoked ones included, oldest first. Needs an admin's key.
    async fn api_keys(&self, context: &Context<'_>) -> Result<Vec<ApiKey>> {
        let call = Call::of(context);
        call.caller.require_somewhere(store::Role::Admin)?;
        Ok(call.snapshot().keys_for(&call.caller).map(ApiKey::from).collect())
    }
}

#[derive(Default)]
pub struct KeyMutation;

#[Object]
impl KeyMutation {
    /// Makes a key. Needs an admin's key.
    async fn create_api_key(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Who or what it is for; history shows it.")] name: String,
        #[graphql(desc = "What it may do.")] role: Role,
        #[graphql(desc = "The one game that the role holds for; if absent, every game.")] game: Option<String>,
    ) -> Result<NewApiKey> {
        let call = Call::of(context);
        let (key, token) =
            call.write_other(call.library.create_key(&call.caller, &name, role.into(), game.as_deref())).await?;
        Ok(NewApiKey { key: ApiKey::from(&key), token, revision: call.snapshot().revision() })
    }

    /// Stops a key from working, on every server. Needs an admin's key.
    async fn revoke_api_key(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The key's `id`.")] id: String,
    ) -> Result<ApiKey> {
        let call = Call::of(context);
        let key = call.write_other(call.library.revoke_key(&call.caller, &id)).await?;
        Ok(ApiKey::from(&key))
    }
}

/// A key, without its secret.
#[derive(SimpleObject)]
struct ApiKey {
    /// Names it in history and logs; not a secret.
    id: String,
    /// Who or what it is for.
    name: String,
    /// What it may do.
    role: Role,
    /// The one game that the role holds for; null for every game.
    game: Option<String>,
    /// When it was made, in RFC 3339.
    created_at: String,
    /// When it was revoked, if it was.
    revoked_at: Option<String>,
}

impl From<&store::ApiKey> for ApiKey {
    fn from(key: &store::ApiKey) -> Self {
        let store::ApiKey { id, name, role, game, created_at, revoked_at, .. } = key.clone();
        Self {
            id,
            name,
            role: role.into(),
            game,
            created_at: timestamp(created_at),
            revoked_at: revoked_at.map(timestamp),
        }
    }
}

/// A key that was just made.
#[derive(SimpleObject)]
struct NewApiKey {
    /// The key.
    key: ApiKey,
    /// What to send as `Authorization: Bearer TOKEN`. Only its hash is stored, so this is the one time that it is shown.
    token: String,
    /// The revision from which it works.
    revision: i64,
}
