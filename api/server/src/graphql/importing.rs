//! Checking a file's text, and storing it.

use async_graphql::{ComplexObject, Context, Enum, InputObject, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Counts, Intake, Plan, Proposal, Snapshot, validate};
use cardwright_lang as lang;
use cardwright_store::{Kind, Role};

use super::call::Call;
use super::diffs::{Diff, DryRun, TrialsInput};

/// Past this, a report only counts what it leaves out.
const MOST_FINDINGS: usize = 5000;

/// The text of a card file.
#[derive(InputObject)]
pub struct CardSource {
    /// The game's key, unless the file or its format says which.
    game: Option<String>,
    /// One of the formats that `cardwright import --help` lists, such as `native` or `scryfall`; detected when absent.
    format: Option<String>,
    /// The whole file. A workbook, .xlsx or .ods, is given in base64.
    pub text: String,
    /// Makes a bad row of a bulk file a warning, so that the other rows can be stored.
    skip_bad_rows: Option<bool>,
    /// Makes each row of a sheet replace its card whole. Otherwise a sheet changes only the columns that it has.
    replace: Option<bool>,
    /// Makes an Azur Lane card whose data differs from its text, or has a gap, run by the text.
    prefer_text: Option<bool>,
}

impl CardSource {
    pub fn read(&self, call: &Call, draft: Option<bool>) -> Result<Proposal> {
        call.prepare_to_parse(&self.text)?;
        let snapshot = call.snapshot();
        let mut intake = Intake::new(&snapshot, &call.caller);
        intake.game = self.game.as_deref();
        intake.format = self.format.as_deref().map(str::parse).transpose()?;
        intake.skip_bad_rows = self.skip_bad_rows.unwrap_or(false);
        intake.replace = self.replace.unwrap_or(false);
        intake.prefer_text = self.prefer_text.unwrap_or(false);
        intake.max_text_bytes = Some(call.limits.max_body_bytes as u64 * 2);
        intake.read(None, self.text.as_bytes(), draft);
        Ok(intake.finish())
    }
}

#[derive(Default)]
pub struct ValidationQuery;

#[Object]
impl ValidationQuery {
    /// Checks a file's text as an import would, without storing it.
    async fn validate_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The file.")] source: CardSource,
    ) -> Result<Report> {
        let call = Call::of(context);
        Ok(Report::new(validate(&call.snapshot(), &call.caller, source.read(call, None)?).findings))
    }
}

#[derive(Default)]
pub struct ImportMutation;

#[Object]
impl ImportMutation {
    /// Stores a file's rules, definitions and cards: all of them or, if the report has an error, none. Needs an
    /// editor's key.
    async fn import_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The file.")] source: CardSource,
        #[graphql(
            desc = "Whether its cards and definitions become drafts. If absent, the file says. If it does not, stored \
                    ones stay as they are, and new ones are published unless the file holds drafts."
        )]
        draft: Option<bool>,
        #[graphql(desc = "If given, the import is a `CONFLICT` unless all that it changes is new, or is listed here \
                          with the revision that it still has. An empty list means that it may only create.")]
        expected_revisions: Option<Vec<VersionInput>>,
        #[graphql(desc = "Says what would happen, and stores nothing.")] dry_run: Option<bool>,
    ) -> Result<ImportResult> {
        let call = Call::of(context);
        call.caller.require_somewhere(Role::Editor)?;
        let proposal = source.read(call, draft)?;
        proposal.games().try_for_each(|game| call.caller.require(Role::Editor, Some(game)))?;
        let expected = expected_revisions.as_ref().map(|all| all.iter().map(VersionInput::read).collect::<Result<_>>());
        let expected = expected.transpose()?;
        let decide = |base: &Snapshot| {
            let plan = validate(base, &call.caller, proposal);
            if let Some(expected) = &expected { plan.expecting(expected) } else { Ok(plan) }
        };
        let plan = call.write("import a file".into(), dry_run.unwrap_or(false), decide).await?;
        Ok(ImportResult::new(call, plan, dry_run))
    }
}

/// A card, a definition or a game's rules, as of the revision that last changed it.
#[derive(InputObject)]
struct VersionInput {
    /// `card`, `rules`, or a kind of definition in lower case.
    kind: String,
    /// The card's key, the definition's name, or for rules the game's key.
    key: String,
    /// Its `revision`.
    revision: i64,
}

impl VersionInput {
    fn read(&self) -> Result<((Kind, &str), i64)> {
        let unknown =
            |_| Error::invalid(format!("`kind` is `card`, `rules` or a kind of definition, not `{}`", self.kind));
        Ok(((self.kind.to_lowercase().try_into().map_err(unknown)?, &self.key), self.revision))
    }
}

/// A card, a definition or a game's rules, as an import wrote it.
#[derive(SimpleObject)]
struct Version {
    /// `card`, `rules`, or a kind of definition in lower case.
    kind: &'static str,
    /// The card's key, the definition's name, or for rules the game's key.
    key: String,
    /// Pass it in `expectedRevisions` to change this again safely.
    revision: i64,
    /// Only editors see a draft.
    draft: bool,
}

/// What an import, or another write of many things, did. If its report is not `ok`, it did nothing.
#[derive(SimpleObject)]
#[graphql(complex)]
pub struct ImportResult {
    /// New cards.
    created: usize,
    /// Stored cards that changed.
    updated: usize,
    /// Cards that were already stored just so.
    unchanged: usize,
    /// Cards that are gone.
    deleted: usize,
    /// Those of the new and changed cards that are drafts.
    drafts: usize,
    /// Cards that everyone can now see, and could not before.
    published: usize,
    /// Definitions that are new or changed; a game's rules count as one.
    definitions: usize,
    /// Definitions that everyone can now see, and could not before.
    published_definitions: usize,
    /// The revision afterwards.
    revision: i64,
    /// Everything that is new or changed.
    written: Vec<Version>,
    /// What is wrong with the file, and what in it cannot be run.
    report: Report,
    #[graphql(skip)]
    dry_run: DryRun,
}

impl ImportResult {
    pub fn new(call: &Call, plan: Plan, dry_run: Option<bool>) -> Self {
        let Counts {
            created, updated, unchanged, deleted, drafts, published, definitions, published_definitions, ..
        } = plan.done();
        let revision = call.snapshot().revision();
        let written = plan.written().map(|new| Version {
            kind: new.kind.into(),
            key: new.key.into(),
            revision: plan.revision.unwrap_or(revision),
            draft: new.draft,
        });
        Self {
            created,
            updated,
            unchanged,
            deleted,
            drafts,
            published,
            definitions,
            published_definitions,
            revision,
            written: written.collect(),
            dry_run: DryRun::of(&plan, dry_run),
            report: Report::new(plan.findings),
        }
    }
}

#[ComplexObject]
impl ImportResult {
    /// What the write would touch; null unless this is a dry run with no error.
    async fn diff(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "What to try on both versions.")] trials: Option<TrialsInput>,
    ) -> Result<Option<Diff>> {
        self.dry_run.diff(Call::of(context), trials)
    }
}

/// Everything found in a file.
#[derive(SimpleObject)]
pub struct Report {
    /// True when no finding is an error.
    ok: bool,
    /// In the file's order. Past 5,000, the least severe are left out and the last finding counts them.
    findings: Vec<Finding>,
}

impl Report {
    pub fn new(mut findings: Vec<lang::Finding>) -> Self {
        let ok = !findings.iter().any(lang::Finding::is_error);
        if findings.len() > MOST_FINDINGS {
            let message = format!("{} more findings are left out", findings.len() - MOST_FINDINGS);
            findings.sort_by_key(|finding| finding.severity);
            findings.truncate(MOST_FINDINGS);
            findings.sort_by_key(|finding| finding.line);
            findings.push(lang::Finding::new(lang::Severity::Info, "more-findings", message));
        }
        Self { ok, findings: findings.into_iter().map(Finding).collect() }
    }
}

/// How much a finding matters.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "lang::Severity")]
pub enum Severity {
    /// Nothing is stored until it is mended.
    Error,
    /// Likely a mistake, or something that cannot be run.
    Warning,
    /// Worth knowing.
    Info,
}

pub struct Finding(pub lang::Finding);

/// One problem, and its place.
#[Object]
impl Finding {
    /// Names the kind of problem, and never changes.
    async fn code(&self) -> &str {
        self.0.code
    }

    /// How much it matters.
    async fn severity(&self) -> Severity {
        self.0.severity.into()
    }

    /// What is wrong.
    async fn message(&self) -> &str {
        &self.0.message
    }

    /// The card's key.
    async fn card(&self) -> Option<&str> {
        self.0.card.as_deref()
    }

    /// In the source file's own field names, such as $[11].effects[0].duration.
    async fn path(&self) -> Option<&str> {
        self.0.path.as_deref()
    }

    /// In a workbook, the name of its sheet.
    async fn sheet(&self) -> Option<&str> {
        self.0.sheet.as_deref()
    }

    /// In a workbook, its cell, such as C7.
    async fn cell(&self) -> Option<String> {
        self.0.cell()
    }

    /// Its line in the source, or its row in a sheet, from 1.
    async fn line(&self) -> Option<u32> {
        self.0.line
    }

    /// Its column in that line, from 1.
    async fn column(&self) -> Option<u32> {
        self.0.column
    }

    /// What to write instead.
    async fn suggestion(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }
}
