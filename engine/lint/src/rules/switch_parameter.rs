use cardwright_lang::Severity;
use cardwright_lang::tree::{Condition, Expr, Node, Visit};

use super::{Remarks, Rule};
use crate::Scope;
use crate::audit::Described;

pub const RULE: Rule = Rule {
    code: "switch-parameter",
    severity: Severity::Info,
    explanation: "A true-or-false parameter picks between the steps of an effect, which is then two effects under one \
        name. Split it, and let cards that need both use `if`.",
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
            let mut switches = false;
            effect.body.visit(&mut |node| {
                let Node::Step(step) = node else { return };
                switches |= matches!(step.guard.as_deref(), Some(Condition::Expr(test)) if is_just(test, &flag.name));
            });
            if switches {
                let message = format!("`{}` switches what `{}` does; split it in two", flag.name, effect.name);
                remarks.add(None, effect.span.field("params").field(&flag.name), message);
            }
        }
    }
}

/// `$flag` or `not $flag`.
fn is_just(test: &Expr, flag: &str) -> bool {
    match test {
        Expr::Not(inner) => is_just(inner, flag),
        other => matches!(other, Expr::Variable(name) if name == flag),
    }
}
