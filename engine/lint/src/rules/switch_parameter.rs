use cardwright_lang::Severity;
use cardwright_lang::tree::{Condition, Expr, Node, Step, Visit};

use super::{Remarks, Rule};
use crate::Scope;
use crate::audit::Described;

pub const RULE: Rule = Rule {
    code: "switch-parameter",
    severity: Severity::Info,
    explanation: "A true-or-false parameter picks between the steps of an effect, which is then two effects under one \
        name. Split it, and let cards that need both use `if`. A flag that only adds a step to what the effect always \
        does, as `attacking` may, is no switch.",
    bad: "game: azurlane
effects:
  Clear:
    params: {gently: condition}
    do:
      - if: $gently
        then: [move: {what: enemy ship, to: hand}]
        else: [raise: {event: destroy, target: enemy ship}]
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: {Clear: true}}]}",
    good: "game: azurlane
effects:
  Scatter: {do: [move: {what: enemy ship, to: hand}]}
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: Scatter}]}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for effect in scope.own_effects() {
        let params = Described::of(effect).params;
        for flag in params.iter().filter(|param| param.holds == "condition" && !param.is_exception()) {
            let needed = |step: &Step| match step.guard.as_deref() {
                Some(Condition::Expr(test)) => value_needed(test, &flag.name),
                _ => None,
            };
            // For each value of the flag, whether some step runs only then.
            let mut has_own_steps = [false; 2];
            effect.body.visit(&mut |node| {
                if let Node::Step(step) = node
                    && let Some(value) = needed(step)
                {
                    has_own_steps[usize::from(value)] = true;
                    has_own_steps[usize::from(!value)] |= step.otherwise.is_some();
                }
            });
            let guards_all = effect.steps().is_some_and(|steps| steps.iter().all(|step| needed(step).is_some()));
            if has_own_steps == [true; 2] || (guards_all && has_own_steps.contains(&true)) {
                let message = format!("`{}` switches what `{}` does; split it in two", flag.name, effect.name);
                remarks.add(None, effect.span.field("params").field(&flag.name), message);
            }
        }
    }
}

/// True for `$flag`, and false for `not $flag`.
fn value_needed(test: &Expr, flag: &str) -> Option<bool> {
    match test {
        Expr::Not(inner) => value_needed(inner, flag).map(|value| !value),
        other => matches!(other, Expr::Variable(name) if name == flag).then_some(true),
    }
}
