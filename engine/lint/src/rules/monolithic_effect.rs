use cardwright_lang::{DefinitionKind, Severity};

use super::{Remarks, Rule};
use crate::Scope;
use crate::audit::{Described, Verdict, judge};

pub const RULE: Rule = Rule {
    code: "monolithic-effect",
    severity: Severity::Warning,
    explanation: "An effect with no `do` lives in another engine. If its name or description says \"A then B\", \
        \"A if B\" or \"A for every B\", it is a chain of smaller effects. Write the chain, or say in `waive` why it stays whole.",
    bad: "game: azurlane
effects:
  Resupply: {description: 'Draw a card, then discard a card.'}",
    good: "game: azurlane
effects:
  DrawCard: {description: Draw a card.}
  DiscardCard: {description: Discard a card.}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let mut others = Vec::new();
    for definition in scope.game.source().definitions.iter().filter(|definition| definition.is_opaque()) {
        let verdict = judge(&Described::of(definition));
        if !verdict.decompose || verdict.waived.is_some() {
            continue;
        }
        if scope.definitions.iter().any(|own| own.kind == DefinitionKind::Effect && own.name == definition.name) {
            remarks.add(None, definition.path(), advice(&verdict));
        } else {
            others.push(verdict);
        }
    }
    // An effect that is defined elsewhere is reported where this file uses it.
    for (index, subject) in scope.cards.iter().enumerate().filter(|_| !others.is_empty()) {
        for ability in subject.abilities() {
            let is_used = |verdict: &&Verdict| ability.outline.effects.iter().any(|used| used.name == verdict.name);
            for verdict in others.iter().filter(is_used) {
                remarks.add(Some(index), &ability.path, advice(verdict));
            }
        }
    }
}

pub(super) fn advice(verdict: &Verdict) -> String {
    let Verdict { name, reasons, chain, .. } = verdict;
    let reason = reasons.first().map_or("", String::as_str);
    format!("decompose `{name}` ({}): {reason}. As a chain: {}", verdict.pattern_names(), chain.join(" → "))
}
