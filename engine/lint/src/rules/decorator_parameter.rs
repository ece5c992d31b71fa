use cardwright_lang::Severity;

use super::{Remarks, Rule};
use crate::Scope;
use crate::audit::Described;

pub const RULE: Rule = Rule {
    code: "decorator-parameter",
    severity: Severity::Info,
    explanation: "A flag such as `no_regeneration` makes an exception to the rules for one effect, and every similar \
        effect will need it too. Put `tags` on the step, and let a rule react to the tag.",
    bad: "game: azurlane
effects:
  Sink:
    description: Destroy a ship.
    params: {no_rescue: condition}
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: {Sink: true}}]}",
    good: "game: azurlane
effects:
  Sink: {description: Destroy a ship.}
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: Sink}]}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for effect in scope.own_effects() {
        for flag in Described::of(effect).params.iter().filter(|param| param.is_exception()) {
            let message = format!("the flag `{}` of `{}` could be a decorator", flag.name, effect.name);
            remarks.add(None, effect.span.field("params").field(&flag.name), message);
        }
    }
}
