use cardwright_lang::tree::{Combinator, Node, Verb, Visit};
use cardwright_lang::{DefinitionKind, Severity};

use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "unused-name",
    severity: Severity::Warning,
    explanation: "A name given by `as`, `let` or `params` is never read, which often means that a later step reads the \
        wrong thing.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: [choose: {from: enemy ship, as: prey}, set: {on: enemy ship, tapped: true}]}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - {when: WhenPlayedFromHand, do: [choose: {from: enemy ship, as: prey}, set: {on: $prey, tapped: true}]}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for (index, ability) in scope.authored() {
        let parsed = ability.parse(scope.game);
        check_steps(&parsed.tree, |name| ability.may_read(&parsed, &parsed.tree, name), Some(index), remarks);
    }
    for definition in scope.own_definitions().filter(|definition| !definition.is_opaque()) {
        check_steps(definition, |name| definition.reads(name), None, remarks);
        // A keyword's parameter may be there only to be shown, or for the rules to ask about.
        let params = definition.params.iter().enumerate().filter(|_| definition.kind != DefinitionKind::Keyword);
        for (_, param) in params.filter(|(place, param)| !definition.reads(&param.name) && !definition.shows(*place)) {
            let span = definition.span.field("params").field(&param.name);
            remarks.add(None, span, format!("the parameter `{}` is never read", param.name));
        }
    }
}

fn check_steps(tree: &impl Visit, is_read: impl Fn(&str) -> bool, card: Option<usize>, remarks: &mut Remarks) {
    tree.visit(&mut |node| {
        let Node::Step(step) = node else { return };
        let mut names: Vec<_> = step.name.iter().map(|name| (&name.node, &name.span)).collect();
        if let Verb::Combinator(combinator) = &step.verb.node
            && let Combinator::Let(values) = &**combinator
        {
            names.extend(values.iter().map(|(name, value)| (name, &value.span)));
        }
        for (name, span) in names.into_iter().filter(|(name, _)| !is_read(name)) {
            remarks.add(card, span, format!("`${name}` is never read"));
        }
    });
}
