//! Who changed what, and going back. The log holds drafts and withdrawn cards, so only editors read it.

use async_graphql::{ComplexObject, Context, Enum, Object, SimpleObject};
use cardwright_app::diff::differences;
use cardwright_app::error::{Code, Error, Result};
use cardwright_store::{self as store, ChangeFilter, Kind, Role, Subject};

use super::call::Call;
use super::diffs::Difference;
use super::editing::{Edit, EditResult, Presence, Version};
use super::mirror::Mirror;
use super::paging::{PageInfo, bad_cursor};
use super::scalars::Json;

#[derive(Default)]
pub struct HistoryQuery;

#[Object]
impl HistoryQuery {
    /// The revision that this request sees. Every write makes a higher one.
    async fn revision(&self, context: &Context<'_>) -> i64 {
        Call::of(context).snapshot().revision()
    }

    /// Every change to a card, newest first, even after it is deleted. Needs an editor's key.
    async fn card_history(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key.")] key: String,
        #[graphql(desc = "The page's size; 20 if absent.")] first: Option<i32>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<ChangeConnection> {
        let call = Call::of(context);
        let (card, size) = (card_subject(call, &game, &key)?, call.page_size(first)?);
        let newest = after.as_deref().map(place).transpose()?.map_or(i64::MAX, |(revision, _)| revision - 1);
        let newest = newest.min(call.snapshot().revision());
        let changes = call.library.store().read().await?.history(&card, newest, size as u64 + 1).await?;
        Ok(ChangeConnection::new(changes, size, after.is_some()))
    }

    /// What differs between two versions of a card. Needs an editor's key.
    async fn card_differences(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key.")] key: String,
        #[graphql(desc = "The card as of this revision.")] from: i64,
        #[graphql(desc = "The card as of this revision; as it is now if absent.")] to: Option<i64>,
    ) -> Result<Vec<Difference>> {
        let call = Call::of(context);
        let card = card_subject(call, &game, &key)?;
        let to = to.unwrap_or(call.snapshot().revision());
        let written = |change: Option<store::Change>| change.and_then(|change| change.body);
        let (before, after) = (written(as_of(call, &card, from).await?), written(as_of(call, &card, to).await?));
        if before.is_none() && after.is_none() {
            return Err(Error::new(Code::NotFound, format!("there is no card `{key}` at revision {from} or {to}")));
        }
        Ok(Mirror::of(differences(before.as_ref(), after.as_ref())))
    }

    /// Every change to cards, definitions and rules after a revision, oldest first. Needs an editor's key.
    async fn changes(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The last revision already seen; 0 for everything.")] since: i64,
        #[graphql(desc = "Only this game's changes.")] game: Option<String>,
        #[graphql(desc = "The page's size; 20 if absent.")] first: Option<i32>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<ChangeConnection> {
        let call = Call::of(context);
        let game = game.map(|game| editable(call, &game)).transpose()?;
        call.caller.require(Role::Editor, game.as_deref())?;
        let size = call.page_size(first)?;
        let seen = after.as_deref().map(place).transpose()?.unwrap_or_default().max((since, i32::MAX));
        let filter = ChangeFilter { after: seen, game: game.as_deref(), limit: size as u64 + 1 };
        let mut changes = call.library.store().read().await?.changes(&filter).await?;
        let newest = call.snapshot().revision();
        changes.retain(|change| change.revision.id <= newest);
        Ok(ChangeConnection::new(changes, size, after.is_some()))
    }
}

#[derive(Default)]
pub struct HistoryMutation;

#[Object]
impl HistoryMutation {
    /// Stores an earlier version of a card as a new revision. A stored card stays a draft or published as it is now; a
    /// deleted one comes back as it was then. Needs an editor's key.
    async fn restore_card(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key.")] key: String,
        #[graphql(desc = "The card as of this revision; if absent, its last version, which undoes a deletion.")]
        revision: Option<i64>,
        #[graphql(desc = "Refuses the write unless this is still the card's `revision`.")] expected_revision: Option<
            i64,
        >,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<EditResult> {
        let edit = Edit { dry_run, expected_revision, ..Edit::new(context, "restore", &game, Kind::Card, &key)? };
        let (card, newest) = (card_subject(edit.call, &game, &key)?, revision.unwrap_or(i64::MAX));
        let looked_at = if revision.is_some() { 1 } else { 2 };
        let changes = edit.call.library.store().read().await?.history(&card, newest, looked_at).await?;
        let Some((written, draft)) = changes.into_iter().find_map(|change| Some((change.body?, change.draft))) else {
            let when = revision.map_or("any revision".into(), |revision| format!("revision {revision}"));
            return Err(Error::new(Code::NotFound, format!("there is no card `{key}` at {when}")));
        };
        edit.apply(Presence::Either, |stored| Ok(Version::Card(written, stored.is_none().then_some(draft)))).await
    }
}

/// The key of a game that the caller may edit.
fn editable(call: &Call, game: &str) -> Result<String> {
    call.in_time()?;
    let game = call.snapshot().game(&call.caller, game)?.key().to_owned();
    call.caller.require(Role::Editor, Some(&game)).map(|()| game)
}

fn card_subject(call: &Call, game: &str, key: &str) -> Result<Subject> {
    let game = editable(call, game)?;
    if key.contains('\0') {
        return Err(Error::invalid("a key cannot hold the NUL character"));
    }
    Ok(Subject::new(&game, Kind::Card, key))
}

async fn as_of(call: &Call, card: &Subject, revision: i64) -> Result<Option<store::Change>> {
    Ok(call.library.store().read().await?.history(card, revision, 1).await?.pop())
}

fn cursor(change: &store::Change) -> String {
    format!("{}.{}", change.revision.id, change.position)
}

/// The revision and position that a cursor names.
fn place(cursor: &str) -> Result<(i64, i32)> {
    let parts =
        cursor.split_once('.').and_then(|(revision, position)| revision.parse().ok().zip(position.parse().ok()));
    parts.filter(|&(revision, _)| revision > 0).ok_or_else(bad_cursor)
}

/// A page of changes.
#[derive(SimpleObject)]
#[graphql(complex)]
struct ChangeConnection {
    /// The changes on this page.
    nodes: Vec<Change>,
    /// Where this page ends.
    page_info: PageInfo,
}

impl ChangeConnection {
    fn new(mut changes: Vec<store::Change>, size: usize, is_later: bool) -> Self {
        let page_info = PageInfo::cut(&mut changes, size, is_later, cursor);
        Self { nodes: changes.into_iter().map(Change).collect(), page_info }
    }
}

#[ComplexObject]
impl ChangeConnection {
    /// The same changes, each with its cursor, as Relay takes them.
    async fn edges(&self) -> Vec<ChangeEdge<'_>> {
        self.nodes.iter().map(|node| ChangeEdge { cursor: cursor(&node.0), node }).collect()
    }
}

/// A change's place in a list.
#[derive(SimpleObject)]
struct ChangeEdge<'a> {
    /// Pass it as `after` to get the changes that follow this one.
    cursor: String,
    /// The change.
    node: &'a Change,
}

/// What a change did.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "store::Action")]
pub enum ChangeAction {
    /// It was not there before.
    Created,
    /// It replaced an earlier version.
    Updated,
    /// It is gone.
    Deleted,
}

struct Change(store::Change);

/// What one revision did to one card, one definition, or one game's rules.
#[Object]
impl Change {
    /// The revision that it is part of.
    async fn revision(&self) -> i64 {
        self.0.revision.id
    }

    /// When, in RFC 3339.
    async fn time(&self) -> String {
        cardwright_app::clock::timestamp(self.0.revision.time)
    }

    /// The key's name and id, or `admin token`, `command line`, or `cardwright` for starter data.
    async fn author(&self) -> &str {
        &self.0.revision.author
    }

    /// What the revision as a whole did.
    async fn summary(&self) -> &str {
        &self.0.revision.summary
    }

    /// The game's key.
    async fn game(&self) -> &str {
        &self.0.subject.game
    }

    /// `card`, `rules`, or a kind of definition in lower case.
    async fn kind(&self) -> &'static str {
        self.0.subject.kind.into()
    }

    /// The card's key, the definition's name, or for rules the game's key.
    async fn key(&self) -> &str {
        &self.0.subject.key
    }

    /// What it did.
    async fn action(&self) -> ChangeAction {
        self.0.action.into()
    }

    /// Whether this version of a card or definition is a draft.
    async fn draft(&self) -> bool {
        self.0.draft
    }

    /// The version written, as a native file has it; null for a deletion.
    async fn source(&self) -> Option<Json> {
        self.0.body.clone().map(Json)
    }
}
