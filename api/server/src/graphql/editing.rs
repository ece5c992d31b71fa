//! Writing one card or definition at a time. Each write passes the same check as an import.

use async_graphql::{ComplexObject, Context, Object, SimpleObject};
use cardwright_app::error::{Code, Error, Result};
use cardwright_app::library::{Counts, File, Proposal, Snapshot, validate};
use cardwright_lang::{self as lang, Document, Editorial, Placed};
use cardwright_store::{Kind, Role, Subject};
use serde_json::Value;

use super::call::Call;
use super::cards::Card;
use super::definitions::DefinitionKind;
use super::diffs::{Diff, DryRun, TrialsInput};
use super::importing::Report;
use super::scalars::Json;

/// What a write did. One that is refused is an error instead, with its findings in `extensions`.
#[derive(SimpleObject)]
#[graphql(complex)]
pub struct EditResult {
    /// The revision afterwards.
    revision: i64,
    /// The card as it now is, if a card was written.
    card: Option<Card>,
    /// How many cards everyone can now see, and could not before.
    published: usize,
    /// How many cards were written as drafts.
    drafts: usize,
    /// How many definitions everyone can now see, and could not before. Publishing a draft publishes those it needs.
    published_definitions: usize,
    /// Any warnings.
    report: Report,
    #[graphql(skip)]
    dry_run: DryRun,
}

#[ComplexObject]
impl EditResult {
    /// What the write would touch; null unless this is a dry run.
    async fn diff(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "What to try on both versions.")] trials: Option<TrialsInput>,
    ) -> Result<Option<Diff>> {
        self.dry_run.diff(Call::of(context), trials)
    }
}

#[derive(Default)]
pub struct EditMutation;

#[Object]
impl EditMutation {
    /// Adds a card whose key is not taken. Needs an editor's key.
    async fn create_card(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card as a native file writes it.")] card: Json,
        #[graphql(desc = "Makes it a draft, which only editors see.")] draft: Option<bool>,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<EditResult> {
        let key = lang::Card::from_value(&card.0).0.map(|card| card.key).unwrap_or_default();
        let edit = Edit { dry_run, ..Edit::new(context, "create", &game, Kind::Card, &key)? };
        edit.apply(Presence::Absent, |_| Ok(Version::Card(card.0, draft))).await
    }

    /// Replaces a card, publishes it or makes it a draft. Needs an editor's key.
    #[allow(clippy::too_many_arguments, reason = "they are the field's arguments")]
    async fn update_card(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key, which stays even if its name changes.")] key: String,
        #[graphql(desc = "The whole card as a native file writes it; if absent, it stays as it is.")] card: Option<
            Json,
        >,
        #[graphql(desc = "Whether it is a draft; if absent, that stays as it is unless `card` says.")] draft: Option<
            bool,
        >,
        #[graphql(desc = "Refuses the write unless this is still the card's `revision`.")] expected_revision: Option<
            i64,
        >,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<EditResult> {
        let edit = Edit { dry_run, expected_revision, ..Edit::new(context, "update", &game, Kind::Card, &key)? };
        edit.apply(Presence::Stored, |stored| {
            Ok(Version::Card(card.map(|card| card.0).or(stored).unwrap_or_default(), draft))
        })
        .await
    }

    /// Removes a card that no other card and no part of its game needs. Its history stays. Needs an editor's key.
    async fn delete_card(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key.")] key: String,
        #[graphql(desc = "Refuses the write unless this is still the card's `revision`.")] expected_revision: Option<
            i64,
        >,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<EditResult> {
        let edit = Edit { dry_run, expected_revision, ..Edit::new(context, "delete", &game, Kind::Card, &key)? };
        edit.apply(Presence::Stored, |_| Ok(Version::None)).await
    }

    /// Adds a word to a game's vocabulary. Needs an editor's key.
    #[allow(clippy::too_many_arguments, reason = "they are the field's arguments")]
    async fn create_definition(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Its kind.")] kind: DefinitionKind,
        #[graphql(desc = "Its name.")] name: String,
        #[graphql(desc = "What a native file has under its name.")] source: Json,
        #[graphql(desc = "Makes it a draft, which only editors see.")] draft: Option<bool>,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<EditResult> {
        let edit = Edit { dry_run, ..Edit::new(context, "create", &game, Kind::Definition(kind.into()), &name)? };
        edit.apply(Presence::Absent, |_| Ok(Version::Definition(kind.into(), source.0, draft))).await
    }

    /// Replaces a definition, publishes it or makes it a draft, unless that would break a card or another definition.
    /// Needs an editor's key.
    #[allow(clippy::too_many_arguments, reason = "they are the field's arguments")]
    async fn update_definition(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Its kind.")] kind: DefinitionKind,
        #[graphql(desc = "Its name.")] name: String,
        #[graphql(desc = "What a native file has under its name; if absent, it stays as it is.")] source: Option<Json>,
        #[graphql(desc = "Whether it is a draft; if absent, that stays as it is.")] draft: Option<bool>,
        #[graphql(desc = "Refuses the write unless this is still its `revision`.")] expected_revision: Option<i64>,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<EditResult> {
        let edit = Edit::new(context, "update", &game, Kind::Definition(kind.into()), &name)?;
        let edit = Edit { dry_run, expected_revision, ..edit };
        let body = |stored: Option<Value>| source.map(|source| source.0).or(stored).unwrap_or_default();
        edit.apply(Presence::Stored, |stored| Ok(Version::Definition(kind.into(), body(stored), draft))).await
    }

    /// Removes a definition that nothing uses. Needs an editor's key.
    async fn delete_definition(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Its kind.")] kind: DefinitionKind,
        #[graphql(desc = "Its name.")] name: String,
        #[graphql(desc = "Refuses the write unless this is still its `revision`.")] expected_revision: Option<i64>,
        #[graphql(desc = "Checks the write, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<EditResult> {
        let edit = Edit::new(context, "delete", &game, Kind::Definition(kind.into()), &name)?;
        Edit { dry_run, expected_revision, ..edit }.apply(Presence::Stored, |_| Ok(Version::None)).await
    }
}

/// A write to one card or definition.
pub(super) struct Edit<'a> {
    pub call: &'a Call,
    pub verb: &'static str,
    pub subject: Subject,
    pub expected_revision: Option<i64>,
    pub dry_run: Option<bool>,
}

/// What an edit needs of its subject beforehand.
pub(super) enum Presence {
    Absent,
    Stored,
    Either,
}

/// What its subject is to be.
pub(super) enum Version {
    None,
    /// The card, and whether it is a draft.
    Card(Value, Option<bool>),
    Definition(lang::DefinitionKind, Value, Option<bool>),
}

impl<'a> Edit<'a> {
    pub fn new(context: &Context<'a>, verb: &'static str, game: &str, kind: Kind, key: &str) -> Result<Self> {
        let (call, game) = (Call::of(context), game.trim().to_lowercase());
        call.caller.require(Role::Editor, Some(&game))?;
        Ok(Self { call, verb, subject: Subject::new(&game, kind, key), expected_revision: None, dry_run: None })
    }

    /// `version` is given the subject as it is stored, once no one else can change it.
    pub async fn apply(
        self,
        presence: Presence,
        version: impl FnOnce(Option<Value>) -> Result<Version>,
    ) -> Result<EditResult> {
        let Subject { game, kind, key } = &self.subject;
        let caller = &self.call.caller;
        let decide = |base: &Snapshot| {
            self.check(base, &presence)?;
            let loaded = base.game(caller, game)?;
            let stored = match *kind {
                Kind::Definition(kind) => {
                    let mut all = loaded.game.source.definitions.iter();
                    all.find(|old| (old.kind, &old.name) == (kind, key)).map(|old| old.body.clone())
                }
                _ => loaded.cards.get(key.as_str()).map(|record| record.card.to_value()),
            };
            validate(base, caller, self.proposal(version(stored)?)?).sound()
        };
        let summary = format!("{} the {} {key}", self.verb, <&str>::from(*kind));
        let plan = self.call.write(summary, self.dry_run.unwrap_or(false), decide).await?;
        let card = plan.result.view(caller, game)?.get(key).filter(|_| *kind == Kind::Card).cloned().map(Card);
        let (Counts { published, drafts, published_definitions, .. }, revision) =
            (plan.counts, self.call.snapshot().revision());
        let (dry_run, report) = (DryRun::of(&plan, self.dry_run), Report::new(plan.findings));
        Ok(EditResult { revision, card, published, drafts, published_definitions, report, dry_run })
    }

    fn check(&self, base: &Snapshot, presence: &Presence) -> Result<()> {
        let Subject { game, kind, key } = &self.subject;
        let (loaded, what) = (base.game(&self.call.caller, game)?, <&str>::from(*kind));
        let revision = match *kind {
            Kind::Definition(kind) => loaded.game.revisions.get(&(kind, key.clone())).copied(),
            _ => loaded.cards.get(key.as_str()).map(|record| record.revision),
        };
        let conflict = |state: String| Err(Error::new(Code::Conflict, format!("the {what} `{key}` {state}")));
        match (presence, revision, self.expected_revision) {
            (Presence::Absent, Some(_), _) => conflict("already exists".into()),
            (Presence::Stored, None, _) => Err(match *kind {
                Kind::Definition(kind) => {
                    let own = loaded.game.source.definitions.iter().filter(|definition| definition.kind == kind);
                    Error::unknown(what, key, own.map(|definition| definition.name.as_str()))
                }
                _ => Error::unknown(what, key, loaded.cards.keys().map(|key| &**key)),
            }),
            (_, Some(now), Some(expected)) if now != expected => {
                conflict(format!("is at revision {now}, not {expected}; read it again"))
            }
            (_, None, Some(_)) => conflict("has been deleted".into()),
            _ => Ok(()),
        }
    }

    fn proposal(&self, version: Version) -> Result<Proposal> {
        let Subject { game, key, .. } = &self.subject;
        let file = match version {
            Version::None => return Ok(Proposal { files: Vec::new(), removals: vec![self.subject.clone()] }),
            Version::Definition(kind, body, draft) => {
                let mut document = Document::default();
                let findings = document.define(lang::Definition { kind, name: key.clone(), body });
                File { draft, ..File::of(game, document, findings) }
            }
            Version::Card(written, draft) => {
                let (card, findings) = lang::Card::from_value(&written);
                let Some(card) = card else { return Err(Error::of_findings(Code::InvalidInput, findings)) };
                if written["key"].as_str().is_some_and(|own| !own.trim().is_empty() && own != key) {
                    return Err(Error::invalid(format!("a card's key cannot change: this one's is `{key}`")));
                }
                let cards = vec![Placed { path: "$".into(), value: lang::Card { key: key.clone(), ..card } }];
                let mut document = Document { cards, ..Document::default() };
                document.mark("$", Editorial::of(&written));
                File { draft, ..File::of(game, document, findings) }
            }
        };
        Ok(Proposal { files: vec![file], removals: Vec::new() })
    }
}
