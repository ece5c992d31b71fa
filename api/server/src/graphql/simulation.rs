//! Running scenarios.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU64, Ordering};

use async_graphql::registry::Registry;
use async_graphql::{Context, InputType, InputValueError, InputValueResult, Lookahead, Object, Value};
use cardwright_app::cores::on_all_cores;
use cardwright_app::error::{Error, Result};
use cardwright_app::play::{Checkpoint, Lens};
use cardwright_engine::{self as engine, Options, TraceLevel};
use serde::Deserialize;
use serde_json::json;

use super::call::Call;
use super::errors::error_json;
use super::outcome::Simulation;
use super::scalars::Json;
use super::scenario::{ActionInput, ChoiceInput, Scenario};

#[derive(Default)]
pub struct SimulationMutation;

#[Object]
impl SimulationMutation {
    /// Runs a scenario and says what happened, and why. Stores nothing and needs no key.
    async fn simulate(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "What to run.")] input: ScenarioInput,
        #[graphql(desc = "Also trace the steps that changed nothing, such as a trigger held back.")] detail: Option<
            bool,
        >,
        #[graphql(desc = "A player's id. What they may not see is hidden in all of the result.")] viewer: Option<
            String,
        >,
        #[graphql(desc = "Stop once the trace entry with this index has happened.")] stop_after: Option<usize>,
    ) -> Result<Simulation> {
        let lens = Lens { detail: detail == Some(true), viewer, stop_after };
        run(Call::of(context), input.read()?, &lens, Wanted::by(&context.look_ahead()))
    }

    /// Goes on from an earlier run's `checkpoint`, with its modifiers, delayed triggers and history intact.
    /// The result covers the earlier run too. If the cards now play that run differently, this is a `CONFLICT`.
    async fn resume(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The `checkpoint` of the earlier run.")] checkpoint: Json,
        #[graphql(desc = "What the players do next.")] actions: Option<Vec<ActionInput>>,
        #[graphql(desc = "More answers.")] choices: Option<Vec<ChoiceInput>>,
        #[graphql(desc = "As in `simulate`.")] detail: Option<bool>,
        #[graphql(desc = "As in `simulate`.")] viewer: Option<String>,
    ) -> Result<Simulation> {
        let (call, checkpoint) = (Call::of(context), Checkpoint::read(&checkpoint.0)?);
        let more = json!({"game": "", "state": {"players": []}, "actions": actions, "choices": choices});
        let view = call.view(checkpoint.game())?;
        let scenario =
            checkpoint.continued(view.catalog(), engine::Scenario::from_value(&more)?, call.engine_options())?;
        run(
            call,
            scenario,
            &Lens { detail: detail == Some(true), viewer, stop_after: None },
            Wanted::by(&context.look_ahead()),
        )
    }

    /// Runs many scenarios on all cores. Each has its own result or error, in order; together they have ten
    /// simulations' work, and those that it does not reach get `LIMIT_EXCEEDED`.
    async fn simulate_all(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "At most 2,000.")] inputs: Vec<ScenarioInput>,
    ) -> Result<Vec<BatchItem>> {
        if inputs.len() > MOST_IN_A_BATCH {
            return Err(Error::limit(format!(
                "a batch holds at most {MOST_IN_A_BATCH} scenarios, not {}",
                inputs.len()
            )));
        }
        let (call, wanted) = (Call::of(context), Wanted::by(&context.look_ahead().field("result")));
        let (scenarios, spent): (Vec<_>, _) =
            (inputs.into_iter().map(ScenarioInput::read).collect(), AtomicU64::new(0));
        let one = |index: usize| {
            if spent.load(Ordering::Relaxed) >= call.shared_work() {
                return Err(Error::limit("the batch's work ran out before this scenario"));
            }
            let simulation = run(call, scenarios[index].clone()?, &Lens::default(), wanted)?;
            let size = simulation.result.trace.len() + simulation.result.state.objects.len();
            spent.fetch_add(simulation.result.work + WORK_PER_RESULT_ITEM * size as u64, Ordering::Relaxed);
            Ok(simulation)
        };
        Ok(on_all_cores(scenarios.len(), one).into_iter().map(BatchItem).collect())
    }
}

pub const MOST_IN_A_BATCH: usize = 2_000;
/// Charging for the size of each result keeps the size of a batch's reply bounded too.
const WORK_PER_RESULT_ITEM: u64 = 200;

/// The parts of a result that take time to put into words, and so are made only if they are selected.
#[derive(Clone, Copy)]
struct Wanted {
    sentences: bool,
    modifiers: bool,
}

impl Wanted {
    fn by(simulation: &Lookahead<'_>) -> Self {
        let (trace, state) = (simulation.field("trace"), simulation.field("state"));
        let is_worded = ["text", "ability", "cue"].iter().any(|worded| trace.field(worded).exists());
        let bearers = [state.field("objects"), state.field("players"), simulation.field("explain").field("object")];
        Self {
            sentences: is_worded || simulation.field("causes").exists(),
            modifiers: bearers.iter().any(|bearer| bearer.field("modifiers").exists()),
        }
    }
}

fn run(call: &Call, scenario: engine::Scenario, lens: &Lens, wanted: Wanted) -> Result<Simulation> {
    let view = call.view(&scenario.game)?;
    let mut options = lens.apply(&scenario, call.engine_options())?;
    options.modifiers = wanted.modifiers;
    if !wanted.sentences && !lens.detail {
        options.trace = TraceLevel::Bare;
    }
    let result = engine::simulate_with(view.catalog(), &scenario, options)?;
    Ok(Simulation { scenario, result, view, options })
}

pub struct BatchItem(Result<Simulation>);

/// What came of one scenario of a batch.
#[Object]
impl BatchItem {
    /// Null if it could not be run.
    async fn result(&self) -> Option<&Simulation> {
        self.0.as_ref().ok()
    }

    /// Why it could not be run, in the form of an entry of `errors`.
    async fn error(&self) -> Option<Json> {
        self.0.as_ref().err().map(|error| Json(error_json(error)))
    }
}

impl Call {
    /// The engine's options, within this server's limits.
    pub fn engine_options(&self) -> Options {
        self.limits.engine_options()
    }

    /// The work that the many runs of one batch or one question of odds may take together.
    pub fn shared_work(&self) -> u64 {
        self.limits.shared_work()
    }
}

/// An argument of the type `Scenario`. GraphQL has checked its shape, so it mostly goes straight to the engine's type.
pub struct ScenarioInput(Value);

impl ScenarioInput {
    pub fn read(self) -> Result<engine::Scenario> {
        if let Ok(scenario) = engine::Scenario::deserialize(self.0.clone()) {
            return Ok(scenario);
        }
        // The longer way takes one item where a list is due, as GraphQL must, and gives a mistake its path.
        let coerced = Scenario::parse(Some(self.0.clone())).map_or_else(|_| json!(self.0), |typed| json!(typed));
        Ok(engine::Scenario::from_value(&coerced)?)
    }
}

impl InputType for ScenarioInput {
    type RawValueType = Self;

    fn type_name() -> Cow<'static, str> {
        Scenario::type_name()
    }

    fn create_type_info(registry: &mut Registry) -> String {
        Scenario::create_type_info(registry)
    }

    fn parse(value: Option<Value>) -> InputValueResult<Self> {
        value.map(Self).ok_or_else(|| InputValueError::expected_type(Value::Null))
    }

    fn to_value(&self) -> Value {
        self.0.clone()
    }

    fn as_raw_value(&self) -> Option<&Self> {
        Some(self)
    }
}
