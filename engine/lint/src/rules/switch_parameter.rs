use cardwright_lang::Severity;

use super::{Remarks, Rule};
use crate::Scope;
use crate::audit::Described;
use crate::tree;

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
    for effect in scope.effects() {
        let params = Described::of(effect).params;
        for flag in params.iter().filter(|param| param.holds == "condition" && !param.is_exception()) {
            let (variable, mut switches) = (format!("${}", flag.name), false);
            tree::visit(&effect.body["do"], "", &mut |_, step| {
                let test = step.get("if").and_then(|test| test.as_str()).unwrap_or_default();
                switches |= test.trim().trim_start_matches("not ") == variable;
            });
            if switches {
                let message = format!("`{}` switches what `{}` does; split it in two", flag.name, effect.name);
                remarks.add(None, format!("{}.params.{}", effect.path(), flag.name), message);
            }
        }
    }
}
