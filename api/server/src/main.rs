//! The `cardwright` program: a GraphQL server and the commands beside it, as front ends to `cardwright-app`.
//!
//! - `graphql` has one module for each part of the API, and `cli` one for each command.
//! - `http` admits or refuses requests, and knows nothing of what they ask.
//! - `work` shares threads, time and memory among them.

mod cli;
mod client;
mod graphql;
mod http;
mod limits;
mod work;

use alloc_metrics::MetricAlloc;
use mimalloc::MiMalloc;

/// It counts what each thread holds, which is how a request's memory is known.
#[global_allocator]
static ALLOCATOR: MetricAlloc<MiMalloc> = MetricAlloc::new(MiMalloc);

fn main() -> std::process::ExitCode {
    cli::main()
}
