//! What happens around each root field. However one ends, the reply can still report the writes before it.

use std::any::Any;
use std::borrow::Cow;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering;

use async_graphql::output::TooLarge;
use async_graphql::parser::types::{Field, OperationType};
use async_graphql::registry::Registry;
use async_graphql::{
    ContainerType, Context, ContextSelectionSet, ObjectType, OutputType, Positioned, ServerResult, Value,
};
use cardwright_app::error::Error;
use futures_util::FutureExt;

use super::call::Call;

/// The mutations that store nothing.
const SIMULATIONS: [&str; 13] = [
    "__typename",
    "simulate",
    "resume",
    "startGame",
    "makeMove",
    "simulateAll",
    "odds",
    "solve",
    "bestMoves",
    "playout",
    "playoutScenario",
    "findCombos",
    "searchCombos",
];

pub fn is_write(operation: OperationType, field: &Field) -> bool {
    operation == OperationType::Mutation && !SIMULATIONS.contains(&field.name.node.as_str())
}

/// `Query` or `Mutation`.
#[derive(Default)]
pub struct Root<T>(T);

impl<T: ObjectType> ContainerType for Root<T> {
    async fn resolve_field(&self, context: &Context<'_>) -> ServerResult<Option<Value>> {
        let (call, operation) = (Call::of(context), context.query_env.operation.node.ty);
        if call.is_halted.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let is_write = is_write(operation, &context.item.node);
        let resolve = async {
            cardwright_interrupt::point();
            call.reply_size.limit_to(call.limits.max_reply_bytes);
            if is_write {
                // What is stored must be reported. `guard` has bounded the result in another way.
                call.reply_size.limit_to(usize::MAX);
            }
            Ok(self.0.resolve_field(context).await?.map(|value| call.reply_size.finish(value)))
        };
        let outcome = AssertUnwindSafe(resolve).catch_unwind().await;
        call.job.end_commit();
        let halts = outcome.as_ref().map_or(true, |field| field.is_err() && operation == OperationType::Mutation);
        call.is_halted.fetch_or(halts, Ordering::Relaxed);
        call.has_written.fetch_or(is_write && !halts, Ordering::Relaxed);
        outcome.unwrap_or_else(|payload| {
            let error = async_graphql::Error::new_with_source(stopped(call, payload));
            Err(context.set_error_path(error.into_server_error(context.item.pos)))
        })
    }
}

/// Why a field unwound.
fn stopped(call: &Call, payload: Box<dyn Any + Send>) -> Error {
    if payload.is::<TooLarge>() {
        return call.job.stop(call.limits.reply_too_large());
    }
    call.job.cause_of_unwinding()
}

impl<T: ObjectType> OutputType for Root<T> {
    fn type_name() -> Cow<'static, str> {
        T::type_name()
    }

    fn create_type_info(registry: &mut Registry) -> String {
        T::create_type_info(registry)
    }

    async fn resolve(&self, context: &ContextSelectionSet<'_>, field: &Positioned<Field>) -> ServerResult<Value> {
        self.0.resolve(context, field).await
    }
}

impl<T: ObjectType> ObjectType for Root<T> {}
