use cardwright_lang::Severity;
use cardwright_lang::tree::{Body, Node, Visit};

use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "unused-target",
    severity: Severity::Warning,
    explanation: "An ability declares a target and never reads it, so the player picks something to which nothing \
        happens.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, targets: {prey: enemy ship}, do: [set: {on: enemy ship, tapped: true}]}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, targets: {prey: enemy ship}, do: [set: {on: $prey, tapped: true}]}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for (index, ability) in scope.authored() {
        let parsed = ability.parse(scope.game);
        check_bodies(&parsed.tree, |body, name| ability.may_read(&parsed, body, name), Some(index), remarks);
    }
    for definition in scope.own_definitions() {
        check_bodies(definition, |body, name| body.reads(name), None, remarks);
    }
}

fn check_bodies(tree: &impl Visit, reads: impl Fn(&Body, &str) -> bool, card: Option<usize>, remarks: &mut Remarks) {
    tree.visit(&mut |node| {
        // An ability with no steps declares its target for the game's rules to use, as an aura does.
        if let Node::Body(body) = node
            && !(body.steps.is_empty() && body.modes.is_empty())
        {
            for (name, target) in body.targets.iter().filter(|(name, _)| !reads(body, name)) {
                remarks.add(card, &target.span, format!("the target `${name}` is never read"));
            }
        }
    });
}
