//! The `cardwright` program: a GraphQL server and the commands beside it. It never knows the rules of any game.
//!
//! - `library` keeps the stored games as immutable snapshots, and is the only way to write.
//! - `graphql` has one module for each part of the API, and `cli` one for each command.
//! - `http` admits or refuses requests, and knows nothing of what they ask.

mod access;
mod cli;
mod clock;
mod cores;
mod coverage;
mod error;
mod exercise;
mod graphql;
mod http;
mod library;
mod limits;
mod play;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
