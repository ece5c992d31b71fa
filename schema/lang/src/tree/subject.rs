//! Whether a trigger watches its own card.

use super::{Argument, Call, Condition, Definition, DefinitionBody, EventPattern, Expr, Relation, Trigger};

impl Definition {
    /// Whether a trigger that is given no arguments watches its own card.
    pub fn watches_self(&self) -> bool {
        let mut defaults = self.params.iter().flat_map(|param| &param.default);
        matches!(&self.body, DefinitionBody::Trigger(pattern)
            if pattern_names_self(pattern) || defaults.any(|default| argument_names_self(default)))
    }
}

impl Call {
    /// Whether one of its arguments is `self`, or a test such as `it is self`.
    pub fn names_self(&self) -> bool {
        self.arguments.iter().any(|(_, argument)| argument_names_self(argument))
    }
}

fn pattern_names_self(pattern: &EventPattern) -> bool {
    let is_like = |trigger: &Trigger| match trigger {
        Trigger::Call(call) => call.names_self(),
        Trigger::Inline(pattern) => pattern_names_self(pattern),
    };
    pattern.like.iter().any(|trigger| is_like(trigger)) || pattern.condition.as_deref().is_some_and(test_names_self)
}

fn argument_names_self(argument: &Argument) -> bool {
    match argument {
        Argument::Expr(expr) => names_self(expr),
        Argument::Condition(test) => test_names_self(test),
        _ => false,
    }
}

fn test_names_self(test: &Condition) -> bool {
    match test {
        Condition::Expr(expr) => names_self(expr),
        Condition::All(tests) | Condition::Any(tests) => tests.iter().any(|test| test_names_self(test)),
        Condition::Can(_) => false,
        Condition::Call(call) => call.names_self(),
        Condition::Not(_) => false,
    }
}

fn names_self(expr: &Expr) -> bool {
    match expr {
        Expr::Meets(Relation::Is, sides) => sides[1].is_name("self"),
        Expr::Where(parts) => names_self(&parts[1]),
        Expr::And(parts) => parts.iter().any(names_self),
        Expr::Or(parts) => parts.iter().all(names_self),
        Expr::List(parts) => parts.iter().all(|part| names_self(part)),
        other => other.is_name("self"),
    }
}
