//! Running a scenario.

use std::borrow::Cow;

use async_graphql::registry::Registry;
use async_graphql::{Context, InputType, InputValueError, InputValueResult, Object, Value};
use cardwright_engine::{self as engine, Options, TraceLevel};
use serde::Deserialize;

use super::call::Call;
use super::outcome::Simulation;
use super::scenario::Scenario;
use crate::error::Result;

#[derive(Default)]
pub struct SimulationMutation;

#[Object]
impl SimulationMutation {
    /// Runs a scenario and says what happened, and why. Stores nothing and needs no key.
    async fn simulate(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "What to run.")] input: ScenarioInput,
    ) -> Result<Simulation> {
        let (call, scenario) = (Call::of(context), input.read()?);
        let view = call.view(&scenario.game)?;
        let trace = context.look_ahead().field("trace");
        let mut options = call.engine_options();
        if !["text", "ability", "cue"].iter().any(|worded| trace.field(worded).exists()) {
            options.trace = TraceLevel::Bare;
        }
        let result = engine::simulate_with(view.catalog(), &scenario, options)?;
        Ok(Simulation { scenario, result })
    }
}

impl Call {
    /// The engine's options, within this server's limits.
    pub fn engine_options(&self) -> Options {
        let mut options = Options::default();
        options.max_work = self.limits.max_work as u64;
        options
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
        let coerced = Scenario::parse(Some(self.0.clone()))
            .map_or_else(|_| serde_json::json!(self.0), |typed| serde_json::json!(typed));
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
