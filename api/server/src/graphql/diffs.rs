//! What a change touches: between two revisions, or in a dry run.

use std::time::Instant;

use async_graphql::{ComplexObject, Context, InputObject, Object, SimpleObject};
use cardwright_app::access::Caller;
use cardwright_app::diff::{self, Style, Trials, USUAL_BOARDS};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::{Plan, Snapshot};
use cardwright_engine::Scenario;
use cardwright_lang as lang;
use cardwright_store::Action;

use super::call::Call;
use super::definitions::DefinitionKind;
use super::history::ChangeAction;
use super::mirror::{Mirror, mirror};
use super::playouts::{PlayoutInput, Share};
use super::scalars::Json;
use super::simulation::{MOST_IN_A_BATCH, ScenarioInput};

const MOST_BOARDS: usize = 200;
const MOST_CARDS: usize = 2000;

#[derive(Default)]
pub struct DiffQuery;

#[Object]
impl DiffQuery {
    /// What differs between two revisions. Needs an editor's key.
    async fn diff(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Only this game, which may have been deleted since.")] game: Option<String>,
        #[graphql(desc = "The old version is as of this revision.")] from: i64,
        #[graphql(desc = "The new is as of this one; as it is now if absent.")] to: Option<i64>,
        #[graphql(desc = "What to try on both versions.")] trials: Option<TrialsInput>,
    ) -> Result<Diff> {
        let call = Call::of(context);
        let now = call.snapshot();
        let as_of = |revision| call.library.as_of(&now, &call.caller, game.as_deref(), revision);
        let (before, after) = (as_of(from).await?, as_of(to.unwrap_or(now.revision())).await?);
        trials.unwrap_or_default().diff(call, [&before, &after])
    }
}

/// What to try on the old version and the new.
#[derive(Default, InputObject)]
pub struct TrialsInput {
    /// For how many cards to seek a board on which the two differ, at most 200; 20 if absent.
    boards: Option<usize>,
    /// At most 2,000. The game's own `examples` are run too.
    scenarios: Option<Vec<ScenarioInput>>,
    /// Decks whose win rates to compare.
    playout: Option<PlayoutInput>,
    /// How many games they play on each version, at most 10,000; 100 if absent.
    games: Option<usize>,
}

impl TrialsInput {
    /// The boards get a quarter of the time limit, and so do the games on each version.
    fn diff(self, call: &Call, snapshots: [&Snapshot; 2]) -> Result<Diff> {
        let (boards, scenarios) = (self.boards.unwrap_or(USUAL_BOARDS), self.scenarios.unwrap_or_default());
        if boards > MOST_BOARDS || scenarios.len() > MOST_IN_A_BATCH {
            return Err(Error::limit(format!(
                "a diff takes at most {MOST_BOARDS} boards and {MOST_IN_A_BATCH} scenarios"
            )));
        }
        let scenarios = scenarios.into_iter().map(ScenarioInput::read).collect::<Result<Vec<_>>>()?;
        let comparison = Comparison { snapshots: snapshots.map(Snapshot::clone), boards, scenarios };
        let mut diff = comparison.as_seen_by(call, &call.caller)?;
        if let Some(playout) = &self.playout {
            let play = |side: usize| playout.play(call, snapshots[side], self.games, call.limits.time() / 4);
            diff.win_rates = Some(diff::WinRates::between([play(0)?, play(1)?]));
        }
        let (markdown_with_drafts, rates) = (markdown(&diff), diff.win_rates.clone());
        let diff::Diff { games, scenarios_run, scenarios, win_rates } = diff;
        let (games, scenarios, win_rates) = (Mirror::of(games), Mirror::of(scenarios), Mirror::of(win_rates));
        Ok(Diff { games, scenarios_run, scenarios, win_rates, markdown_with_drafts, rates, comparison })
    }
}

/// Two versions, and what is tried on both.
struct Comparison {
    snapshots: [Snapshot; 2],
    boards: usize,
    scenarios: Vec<Scenario>,
}

impl Comparison {
    fn as_seen_by(&self, call: &Call, caller: &Caller) -> Result<diff::Diff> {
        let (time, began) = (call.limits.time() / 4, std::cell::OnceCell::new());
        let has_time = &|| began.get_or_init(Instant::now).elapsed() < time && call.in_time().is_ok();
        let trials =
            Trials { boards: self.boards, scenarios: &self.scenarios, options: call.engine_options(), has_time };
        let mut diff = diff::Diff::between(self.snapshots.each_ref(), caller, None, &trials)?;
        diff.games.iter_mut().for_each(|game| game.cards.truncate(MOST_CARDS));
        Ok(diff)
    }
}

fn markdown(diff: &diff::Diff) -> String {
    diff.lines(Style::Markdown).join("\n") + "\n"
}

/// The two versions of a write that was only planned. One that is stored has none, since its result must not fail.
pub struct DryRun(Option<[Snapshot; 2]>);

impl DryRun {
    pub fn of(plan: &Plan, is_dry_run: Option<bool>) -> Self {
        Self((is_dry_run == Some(true) && plan.is_sound()).then(|| [plan.base.clone(), plan.result.clone()]))
    }

    pub fn diff(&self, call: &Call, trials: Option<TrialsInput>) -> Result<Option<Diff>> {
        self.0.as_ref().map(|snapshots| trials.unwrap_or_default().diff(call, snapshots.each_ref())).transpose()
    }
}

/// What a change touches.
#[derive(SimpleObject)]
#[graphql(complex)]
pub struct Diff {
    /// The games that differ.
    games: Vec<GameDiff>,
    /// How many scenarios were run on both versions. Those of a game that does not differ are not.
    scenarios_run: usize,
    /// Those that fail on either.
    scenarios: Vec<ScenarioChange>,
    /// Null unless a `playout` was asked for.
    win_rates: Option<WinRates>,
    #[graphql(skip)]
    markdown_with_drafts: String,
    #[graphql(skip)]
    rates: Option<diff::WinRates>,
    #[graphql(skip)]
    comparison: Comparison,
}

#[ComplexObject]
impl Diff {
    /// All of it that everyone may see, for a pull request.
    async fn markdown(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "Show drafts too.")] drafts: Option<bool>,
    ) -> Result<String> {
        if drafts == Some(true) {
            return Ok(self.markdown_with_drafts.clone());
        }
        let call = Call::of(context);
        let public = self.comparison.as_seen_by(call, &call.caller.as_reader())?;
        Ok(markdown(&diff::Diff { win_rates: self.rates.clone(), ..public }))
    }
}

impl Mirror<Action> for ChangeAction {
    fn of(source: Action) -> Self {
        source.into()
    }
}

impl Mirror<lang::DefinitionKind> for DefinitionKind {
    fn of(source: lang::DefinitionKind) -> Self {
        source.into()
    }
}

mirror! {
    /// How two versions of a game differ.
    GameDiff of diff::GameDiff {
        /// The game's key.
        game: String,
        /// What became of the game as a whole.
        action: ChangeAction,
        /// Where its rules differ. By those, any card may play otherwise.
        rules: Vec<Difference>,
        /// The definitions that differ.
        definitions: Vec<DefinitionChange>,
        /// How many cards differ.
        card_count: usize,
        /// The first 2,000 of them, in the order of their keys.
        cards: Vec<CardChange>,
    }

    /// One place at which two versions of something differ.
    Difference of diff::Difference {
        /// The place in its `source`, such as $.stats.attack. A last `*` stands for the order of a map's fields.
        path: String,
        /// What was there; null if nothing was.
        before: Option<Json>,
        /// What came there; null if nothing did.
        after: Option<Json>,
    }

    /// How two versions of a definition differ.
    DefinitionChange of diff::DefinitionChange {
        /// Its kind.
        kind: DefinitionKind,
        /// Its name.
        name: String,
        /// Its name before, if it was renamed.
        renamed_from: Option<String>,
        /// What became of it.
        action: ChangeAction,
        /// Only editors see a draft.
        draft: bool,
        /// In what is written, and in $.draft.
        differences: Vec<Difference>,
        /// It runs otherwise and the rules are built from it, so any card may play otherwise.
        used_by_rules: bool,
    }

    /// How two versions of a card differ.
    CardChange of diff::CardChange {
        /// Its key.
        key: String,
        /// Its newer name.
        name: String,
        /// What became of it.
        action: ChangeAction,
        /// Only editors see a draft.
        draft: bool,
        /// Its cost or stats differ.
        numbers: bool,
        /// Its rules text differs, printed or generated.
        text: bool,
        /// What it does is written otherwise, on it or in something that it is built from.
        behaviour: bool,
        /// In what is written, and in $.draft and $.playable. What $.notes say is left out.
        differences: Vec<Difference>,
        /// Its old text, if that differs.
        text_before: Option<String>,
        /// Its new text, if that differs.
        text_after: Option<String>,
        /// The changed things that it is built from, such as `effect feed` or `card Tadpole`.
        through: Vec<String>,
        /// A board on which the two versions end differently.
        board: Option<Board>,
        /// Why it has none, though one was asked for.
        no_board: Option<String>,
    }

    /// A board that has been played on both versions.
    #[graphql(name = "DifferingBoard")]
    Board of diff::Board {
        /// How the two runs end differently, in words.
        differences: Vec<String>,
        /// A scenario for the old version. If it has its own copy of the card, that is free to play.
        before: Json,
        /// The same board, for the new.
        after: Json,
    }

    /// A scenario that fails on the old version, the new, or both.
    ScenarioChange of diff::ScenarioChange {
        /// Its name.
        name: String,
        /// It passes on the old version.
        passed_before: bool,
        /// It passes on the new.
        passes: bool,
        /// Why it fails on the new.
        reasons: Vec<String>,
    }

    /// How some decks fare on the two versions, with the same seeds.
    WinRates of diff::WinRates {
        /// How many seeds were played on both; fewer than were asked for if the time ran out.
        games: usize,
        /// For each deck, its change.
        decks: Vec<WinRateChange>,
        /// Whatever could make the figures mean little.
        warnings: Vec<String>,
    }

    /// How one deck's win rate moves.
    WinRateChange of diff::WinRateChange {
        /// Its wins on the old version.
        before: Share,
        /// Its wins on the new.
        after: Share,
        /// The rate after, less the rate before.
        change: f64,
        /// The lower end of the change's 95% interval.
        low: f64,
        /// The upper end.
        high: f64,
    }
}
