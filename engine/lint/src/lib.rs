//! Validation rules, the decomposition audit, and the comparison of two effects by running them.
//!
//! This crate is internal: its API may change in any release. It never knows the database or GraphQL.

pub mod audit;
pub mod baseline;
pub mod compare;
mod conventions;
mod decomposition;
pub mod exercise;
pub mod fix;
pub mod output;
mod printed_text;
pub mod rules;
mod scope;
mod stated_numbers;

pub use rules::Severities;
pub use scope::{Remark, Scope, Subject};
