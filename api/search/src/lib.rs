//! The query language and its index, which is derived from the store.
//!
//! This crate is internal: its API may change in any release. It never knows GraphQL or SQL.
//!
//! Build an [`Index`] for each game, parse a [`Query`], and [`search`] one index or several.

mod bits;
mod columns;
pub mod deck;
mod declared;
mod evaluate;
mod facts;
mod fields;
mod index;
pub mod packing;
mod printings;
mod profiles;
mod query;
mod related;
mod results;
mod roles;
mod searchable;
mod segment;
mod settings;
mod suggest;
mod translations;
mod vocabulary;

pub use declared::check_rules;
pub use index::{Index, Rows};
pub use query::deed::search_term;
pub use query::{MAX_PATTERNS, Operator, Query, QueryError};
pub use related::{Prover, Related};
pub use results::{Facet, FacetValue, Highlight, HighlightField, Hit, Page, Results, search};
pub use roles::Role;
pub use searchable::Searchable;
pub use suggest::suggest;
pub use vocabulary::Vocabulary;
