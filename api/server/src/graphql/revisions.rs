//! Whole revisions: listing and reverting them, and the writes that change many things in one.

use async_graphql::{Context, Object};
use cardwright_app::error::Result;
use cardwright_app::library::{self, Plan, Snapshot};
use cardwright_store::{RevisionSummary, Role};

use super::call::Call;
use super::definitions::DefinitionKind;
use super::importing::ImportResult;

const LONGEST_SUMMARY: usize = 500;

#[derive(Default)]
pub struct RevisionQuery;

#[Object]
impl RevisionQuery {
    /// The revisions, newest first. Needs an editor's key.
    async fn revisions(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Only those that changed this game, which may have been deleted since.")] game: Option<String>,
        #[graphql(desc = "How many; 20 if absent.")] first: Option<i32>,
        #[graphql(desc = "Only those before this one.")] before: Option<i64>,
    ) -> Result<Vec<Revision>> {
        let call = Call::of(context);
        let newest = before.map_or(i64::MAX, |next| next.saturating_sub(1)).min(call.snapshot().revision());
        let page = call.library.revisions(&call.caller, game.as_deref(), newest, call.page_size(first)?).await?;
        Ok(page.into_iter().map(Revision).collect())
    }
}

struct Revision(RevisionSummary);

/// One write.
#[Object]
impl Revision {
    /// Its number.
    async fn revision(&self) -> i64 {
        self.0.revision.id
    }

    /// When, in RFC 3339.
    async fn time(&self) -> String {
        cardwright_app::clock::timestamp(self.0.revision.time)
    }

    /// As in `Change`.
    async fn author(&self) -> &str {
        &self.0.revision.author
    }

    /// What it did.
    async fn summary(&self) -> &str {
        &self.0.revision.summary
    }

    /// The keys of the games that it changed, among those asked for.
    async fn games(&self) -> Vec<&str> {
        self.0.changes.keys().map(String::as_str).collect()
    }

    /// How many cards, definitions and rules it changed in them.
    async fn change_count(&self) -> usize {
        self.0.changes.values().sum()
    }
}

#[derive(Default)]
pub struct RevisionMutation;

#[Object]
impl RevisionMutation {
    /// Undoes all that one revision did, as a new revision. Needs an editor's key, or an admin's if that made or
    /// deleted a game.
    async fn revert_revision(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The revision to undo.")] revision: i64,
        #[graphql(desc = "Also puts back what was changed again since, which is otherwise a `CONFLICT`.")]
        overwrite: Option<bool>,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<ImportResult> {
        let call = Call::of(context);
        let reversal = call.library.reversal(&call.snapshot(), &call.caller, revision).await?;
        write(call, reversal.summary(), dry_run, |base| reversal.plan(base, overwrite == Some(true))).await
    }

    /// Gives a card another name, there and wherever it is named. Its key stays. Needs an editor's key.
    async fn rename_card(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key, or its name or that of one face.")] card: String,
        #[graphql(desc = "The new name.")] to: String,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<ImportResult> {
        let call = allowed(context, Role::Editor, &game)?;
        let decide = |base: &Snapshot| library::rename_card(base, &call.caller, &game, &card, &to);
        write(call, format!("rename the card {card} to {to}"), dry_run, decide).await
    }

    /// Gives a definition another name, there and wherever it is used. Needs an editor's key.
    async fn rename_definition(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Its kind.")] kind: DefinitionKind,
        #[graphql(desc = "Its name.")] name: String,
        #[graphql(desc = "The new name.")] to: String,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<ImportResult> {
        let (call, kind) = (allowed(context, Role::Editor, &game)?, cardwright_lang::DefinitionKind::from(kind));
        let decide = |base: &Snapshot| library::rename_definition(base, &call.caller, &game, kind, [&name, &to]);
        write(call, format!("rename the {} {name} to {to}", kind.name()), dry_run, decide).await
    }

    /// Publishes a set's drafts, with the draft definitions that they need and their tokens. Needs an editor's key.
    async fn publish_set(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The set's code or name.")] set: String,
        #[graphql(desc = "The keys or names of more drafts to publish with it.")] also: Option<Vec<String>>,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<ImportResult> {
        let (call, also) = (allowed(context, Role::Editor, &game)?, also.unwrap_or_default());
        let decide = |base: &Snapshot| library::publish_set(base, &call.caller, &game, &set, &also);
        write(call, format!("publish the set {set}"), dry_run, decide).await
    }

    /// Deletes a game with its definitions and cards. Reverting the revision brings it back. Needs an admin's key.
    async fn delete_game(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The game's key again.")] confirm: String,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<ImportResult> {
        let call = allowed(context, Role::Admin, &game)?;
        let decide = |base: &Snapshot| library::delete_game(base, &call.caller, &game, &confirm);
        write(call, format!("delete the game {confirm}"), dry_run, decide).await
    }
}

/// Someone without the role is refused before they take the lock.
fn allowed<'a>(context: &Context<'a>, role: Role, game: &str) -> Result<&'a Call> {
    let call = Call::of(context);
    call.caller.require(role, Some(&game.trim().to_lowercase())).map(|()| call)
}

async fn write(
    call: &Call,
    summary: String,
    dry_run: Option<bool>,
    decide: impl FnOnce(&Snapshot) -> Result<Plan>,
) -> Result<ImportResult> {
    // It quotes names as they were typed.
    let summary = summary.chars().filter(|c| !c.is_control()).take(LONGEST_SUMMARY).collect();
    let plan = call.write(summary, dry_run == Some(true), |base| decide(base)?.sound()).await?;
    Ok(ImportResult::new(call, plan, dry_run))
}
