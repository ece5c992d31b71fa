//! Validation rules, the decomposition audit, and the comparison of two effects by running them.
//!
//! This crate is internal: its API may change in any release. It never knows the database or GraphQL.

pub mod audit;
pub mod rules;
mod scope;

pub use scope::{Remark, Scope, Subject};
