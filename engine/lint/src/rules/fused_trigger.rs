use cardwright_lang::Severity;
use cardwright_lang::tree::{Ability, AbilityKind, Granted, Primitive, Verb};

use super::{Remarks, Rule};
use crate::Scope;
use crate::audit::Described;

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
    for effect in scope.own_effects() {
        let Some([step]) = effect.steps().map(|steps| &steps[..]) else { continue };
        let is_open = || Described::of(effect).params.iter().any(|param| param.holds_effects());
        if leaves_trigger(&step.verb) && !is_open() {
            let message =
                format!("`{}` is one trigger fused with one effect; take the steps as a parameter", effect.name);
            remarks.add(None, &effect.span, message);
        }
    }
}

fn leaves_trigger(verb: &Verb) -> bool {
    let is_triggered =
        |ability: &Ability| matches!(&ability.kind, AbilityKind::Triggered { body, .. } if !body.steps.is_empty());
    let Verb::Primitive(primitive) = verb else { return false };
    match &**primitive {
        Primitive::Delay { ability, .. } => is_triggered(ability),
        Primitive::Modify { change, .. } => {
            change.abilities.iter().any(|granted| matches!(&granted.node, Granted::Written(own) if is_triggered(own)))
        }
        _ => false,
    }
}
