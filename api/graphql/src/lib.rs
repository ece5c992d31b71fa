//! async-graphql, with three parts of its executor replaced.
//!
//! - [`collect`] settles which fields run. async-graphql overlooks variables' defaults in `@skip`, gives an omitted
//!   variable null in place of its argument's default, and runs a field again for each fragment that has it.
//! - [`executor`] runs a request, and does not check one again that is known to be valid.
//! - [`output`] resolves each object. async-graphql cannot bound or stop that, and leaves failed fields out.
//!
//! The server depends on this crate under the name `async-graphql`. That is how the code that the derive macros write
//! comes to call our `resolve_container`, for every type and with none of the cost of an extension.

pub mod collect;
pub mod executor;
pub mod output;

pub use upstream::*;

pub mod resolver_utils {
    pub use upstream::resolver_utils::*;

    pub use crate::output::resolve_container;
}
