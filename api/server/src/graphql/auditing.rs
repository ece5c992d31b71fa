//! Which effects to decompose.

use async_graphql::{Context, Enum, InputObject, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_lint::audit;

use super::call::Call;
use super::scalars::Json;

#[derive(Default)]
pub struct AuditQuery;

#[Object]
impl AuditQuery {
    /// The effects in a file that `cardwright audit` reads, each as an `EffectDescription`.
    async fn read_effects(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "A list in CSV, JSON, JSON Lines or YAML.")] text: String,
    ) -> Result<Json> {
        Call::of(context).prepare_to_parse(&text)?;
        Ok(Json::of(audit::catalogue::read(&text)?))
    }

    /// Judges effects that live in someone else's engine; one verdict each, in order.
    async fn audit_effects(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The effects.")] effects: Vec<EffectDescription>,
        #[graphql(desc = "A game whose grammar reads the descriptions, where it can.")] grammar: Option<String>,
    ) -> Result<Vec<EffectVerdict>> {
        Ok(judge_all(Call::of(context), grammar.as_deref(), effects)?.into_iter().map(EffectVerdict).collect())
    }

    /// What to decompose, delete and build first, for a stored game or for a list of another engine's effects.
    async fn decomposition_report(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "A game's key. Give this or `effects`.")] game: Option<String>,
        #[graphql(desc = "Another engine's effects, its building blocks included.")] effects: Option<
            Vec<EffectDescription>,
        >,
        #[graphql(desc = "A game whose grammar reads the descriptions of `effects`, where it can.")] grammar: Option<
            String,
        >,
    ) -> Result<DecompositionReport> {
        let call = Call::of(context);
        Ok(DecompositionReport(match (game, effects) {
            (Some(game), None) => call.view(&game)?.decomposition(),
            (None, Some(effects)) => audit::Report::of_catalogue(judge_all(call, grammar.as_deref(), effects)?),
            _ => return Err(Error::invalid("give one of `game` and `effects`")),
        }))
    }
}

struct DecompositionReport(audit::Report);

/// The audit of a whole game or list of effects.
#[Object]
impl DecompositionReport {
    /// One for each effect, those that an importer could not open included.
    async fn verdicts(&self) -> Vec<EffectVerdict> {
        self.0.verdicts.iter().cloned().map(EffectVerdict).collect()
    }

    /// What the engine lacks, ordered by how much each unblocks.
    async fn missing(&self) -> Vec<MissingPrimitive> {
        let missing = self.0.missing.iter().cloned();
        missing
            .map(|audit::Missing { name, description, unblocks }| MissingPrimitive { name, description, unblocks })
            .collect()
    }

    /// Runs of steps that many of a game's cards write out, and that could be named effects.
    async fn repeated(&self) -> &[String] {
        &self.0.repeated
    }

    /// The whole report as a page, with a list to tick off.
    async fn markdown(&self) -> String {
        self.0.markdown()
    }
}

/// Something that the engine lacks.
#[derive(SimpleObject)]
struct MissingPrimitive {
    /// Its name.
    name: String,
    /// What it does or, in a game, why the cards do not run.
    description: String,
    /// The effects of a list, or the cards of a game, that wait for it.
    unblocks: Vec<String>,
}

fn judge_all(call: &Call, grammar: Option<&str>, effects: Vec<EffectDescription>) -> Result<Vec<audit::Verdict>> {
    let game = grammar.map(|key| call.view(key).map(|view| view.game.clone())).transpose()?;
    effects
        .into_iter()
        .map(|effect| call.in_time().map(|()| audit::judge_in(game.as_deref(), &effect.into())))
        .collect()
}

/// An effect whose body cannot be seen.
#[derive(InputObject)]
struct EffectDescription {
    /// Its name in that engine.
    name: String,
    /// What it does, in English.
    description: Option<String>,
    /// What it takes.
    params: Option<Vec<Parameter>>,
    /// How many cards use it.
    uses: Option<i32>,
    /// Whether the engine can run it.
    implemented: Option<bool>,
    /// Your reason for leaving it as it is.
    waive: Option<String>,
}

/// Something that an effect takes.
#[derive(InputObject)]
struct Parameter {
    /// Its name.
    name: String,
    /// Its type, as that engine writes it, such as `GroupFilter` or `List<Effect>`.
    #[graphql(name = "type")]
    holds: String,
}

impl From<EffectDescription> for audit::Described {
    fn from(EffectDescription { name, description, params, uses, implemented, waive }: EffectDescription) -> Self {
        let params = params.into_iter().flatten().map(|Parameter { name, holds }| audit::Parameter { name, holds });
        Self { name, description, params: params.collect(), uses: uses.map(i64::from), implemented, waive }
    }
}

struct EffectVerdict(audit::Verdict);

/// Whether an effect is one action on the state, and if not, what it is made of.
#[Object]
impl EffectVerdict {
    /// The effect's name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// It is more than one action. A waiver does not change this.
    async fn decompose(&self) -> bool {
        self.0.decompose
    }

    /// No second action was found, but not every word was understood, so it may have one.
    async fn unsure(&self) -> bool {
        self.0.unsure
    }

    /// The phrases that were not understood, whatever the verdict.
    async fn unread(&self) -> &[String] {
        &self.0.unread
    }

    /// The phrases that were taken to add no step, such as a duration, a limit or a note on the code.
    async fn remarks(&self) -> &[String] {
        &self.0.remarks
    }

    /// No card uses it or, where uses are not known, nothing implements it.
    async fn dead(&self) -> bool {
        self.0.dead
    }

    /// The shapes that it has. One action with a flag that makes an exception has `DECORATOR` alone.
    async fn patterns(&self) -> Vec<Pattern> {
        self.0.patterns.iter().map(|&pattern| pattern.into()).collect()
    }

    /// Why, quoting the words that were read.
    async fn reasons(&self) -> &[String] {
        &self.0.reasons
    }

    /// The steps that would replace it.
    async fn chain(&self) -> &[String] {
        &self.0.chain
    }

    /// How hard the rewrite is, if there is one to make.
    async fn difficulty(&self) -> Option<Difficulty> {
        self.0.difficulty.map(Difficulty::from)
    }

    /// The primitives and combinators that the chain uses.
    async fn needs(&self) -> Vec<&str> {
        self.0.needs.iter().map(|block| block.name).collect()
    }

    /// The reason for which it is left as it is.
    async fn waived(&self) -> Option<&str> {
        self.0.waived.as_deref()
    }

    /// It has a waiver, and nothing is left to waive.
    async fn stale_waiver(&self) -> bool {
        self.0.stale_waiver
    }
}

/// A shape that an effect of more than one action can have.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "audit::Pattern")]
enum Pattern {
    /// A then B; or gather, select and move.
    Pipeline,
    /// A for every B.
    ForEach,
    /// A if B.
    Conditional,
    /// A later step needs what an earlier one acted on.
    DataBus,
    /// A player picks between two outcomes.
    ChoiceGate,
    /// A player may copy the spell after it has acted.
    ChainGate,
    /// An exception to the rules rides on an action.
    Decorator,
    /// Every player's choice feeds one later step.
    AggregateChoices,
    /// A player picks a number that a later step computes with.
    SelectNumber,
    /// A filter depends on other objects of the same resolution.
    ContextFilter,
    /// Steps run again.
    Repeat,
    /// A trigger is fused with its effect.
    TriggerAndEffect,
}

/// How much must flow between the steps of a rewrite.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "audit::Difficulty")]
enum Difficulty {
    /// The steps are independent.
    Easy,
    /// One step reads another's result or choice.
    Medium,
    /// Results or choices cross a loop.
    Hard,
}
