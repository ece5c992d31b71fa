//! The audit, the comparison and the fixes, from outside. Rules are tested through the command that runs them.

mod audit;
mod compare;
mod exercise;
mod report;
