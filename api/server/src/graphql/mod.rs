//! The GraphQL API. Each concern is one module, with its own part of `Query` or `Mutation`.
//!
//! A resolver starts from [`Call`], returns the application's `Result`, and may take its time: it has a thread to itself.
//! It can be stopped at any interrupt point, of which each field is one.

mod auditing;
mod call;
mod cards;
mod combos;
mod comparing;
mod connection;
mod coverage;
mod decision;
mod decks;
mod definitions;
mod diffs;
mod documents;
mod editing;
mod envelope;
mod errors;
mod explanation;
mod exporting;
mod filters;
mod games;
mod guard;
mod history;
mod importing;
mod keys;
mod legal;
mod lookup;
mod matches;
mod mirror;
mod odds;
mod outcome;
mod paging;
mod playouts;
mod previews;
mod reading;
mod reply;
mod report;
mod revisions;
mod root;
mod rows;
mod rules;
mod scalars;
mod scan;
mod scenario;
mod search;
mod seats;
mod simulation;
mod solving;
mod state;
mod trace;

use std::sync::Arc;

use async_graphql::executor::Executor;
use async_graphql::{MergedObject, Response};
use cardwright_app::error::Result;

use crate::limits::Limits;
pub use call::Call;
use documents::Validity;
pub use errors::error_json;
pub use guard::Operation;
pub use reply::Reply;
use root::Root;
pub use scan::{memory_to_parse, memory_to_read};

/// Everything that can be read. One request sees one revision.
#[derive(MergedObject, Default)]
struct Query(
    games::GameQuery,
    cards::CardQuery,
    search::SearchQuery,
    lookup::LookupQuery,
    decks::DeckQuery,
    definitions::DefinitionQuery,
    rules::RulesQuery,
    importing::ValidationQuery,
    exporting::ExportQuery,
    previews::PreviewQuery,
    reading::ReadingQuery,
    auditing::AuditQuery,
    coverage::CoverageQuery,
    comparing::ComparisonQuery,
    history::HistoryQuery,
    revisions::RevisionQuery,
    diffs::DiffQuery,
    keys::KeyQuery,
);

/// Simulations, which store nothing, and writes, which need a key. They run in order, until one fails.
#[derive(MergedObject, Default)]
struct Mutation(
    simulation::SimulationMutation,
    seats::SeatMutation,
    odds::OddsMutation,
    solving::SolvingMutation,
    playouts::PlayoutMutation,
    combos::ComboMutation,
    importing::ImportMutation,
    editing::EditMutation,
    history::HistoryMutation,
    revisions::RevisionMutation,
    keys::KeyMutation,
);

pub struct Api {
    executor: Executor<Root<Query>, Root<Mutation>>,
    sdl: String,
    guard: guard::Guard,
}

impl Api {
    pub fn new() -> Self {
        let executor = Executor::new("{ games { key } }");
        let sdl = executor.sdl();
        Self { guard: guard::Guard::new(&sdl), executor, sdl }
    }

    pub fn sdl(&self) -> &str {
        &self.sdl
    }

    /// Reads a request's body, and holds it to the limits.
    pub fn read(&self, body: &[u8], limits: &Limits) -> Result<Operation> {
        self.guard.read(body, limits)
    }

    pub async fn execute(&self, operation: Operation, call: Arc<Call>) -> Result<Reply> {
        let Operation { request, validity, roots, .. } = operation;
        let response = match request {
            Ok((request, document)) => {
                let request = request.data(call.reply_size.clone()).data(call.clone());
                match validity {
                    Validity::Known => self.executor.execute_valid(request, document).await,
                    Validity::Unknown(_) => self.executor.execute(request, document).await,
                }
            }
            Err(mistake) => Response::from_errors(vec![mistake]),
        };
        if let (Validity::Unknown(Some(candidate)), true) = (validity, response.is_ok()) {
            candidate.confirm();
        }
        Reply::new(response, &roots, &call)
    }
}
