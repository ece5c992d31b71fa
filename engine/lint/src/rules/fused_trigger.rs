use cardwright_lang::Severity;

use super::{Remarks, Rule};
use crate::Scope;
use crate::audit::Described;
use crate::tree;

pub const RULE: Rule = Rule {
    code: "fused-trigger",
    severity: Severity::Info,
    explanation: "An effect does nothing but leave one fixed trigger with fixed steps. Every pairing of a trigger and \
        an effect would need its own definition; take the steps as a parameter.",
    bad: "game: azurlane
effects:
  ReadyCubeAtEnd: {do: [delay: {when: EndOfTurn, do: ReactivateCube}]}
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: ReadyCubeAtEnd}]}",
    good: "game: azurlane
effects:
  AtEnd: {params: {steps: steps}, do: [delay: {when: EndOfTurn, do: $steps}]}
cards:
  - {name: Flare, types: event, abilities: [{when: WhenPlayedFromHand, do: {AtEnd: [ReactivateCube]}}]}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for effect in scope.effects() {
        let [step] = tree::items(&effect.body["do"]) else { continue };
        let granted = tree::items(&step["modify"]["abilities"]).iter().chain([&step["delay"]]);
        let is_open = || Described::of(effect).params.iter().any(|param| param.holds_effects());
        if granted.into_iter().any(|ability| ability.get("when").is_some() && ability.get("do").is_some()) && !is_open()
        {
            let message =
                format!("`{}` is one trigger fused with one effect; take the steps as a parameter", effect.name);
            remarks.add(None, effect.path(), message);
        }
    }
}
