//! The audit, the rules and the comparison, from outside.

mod audit;
