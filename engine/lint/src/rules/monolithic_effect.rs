use cardwright_lang::{DefinitionKind, Severity};

use super::{Remarks, Rule};
use crate::Scope;
use crate::audit::{Described, Verdict, judge, judge_in};

pub const RULE: Rule = Rule {
    code: "monolithic-effect",
    severity: Severity::Warning,
    explanation: "An effect with no `do` lives in another engine. If its name or description says \"A then B\", \"A if \
        B\" or \"A for every B\", it is a chain of smaller effects. An effect that an importer could not \
        open is judged by its name, as information.",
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
    for definition in scope.all_effects().filter(|definition| definition.is_opaque()) {
        let verdict = judge_in(Some(scope.game), &Described::of(definition));
        if !verdict.decompose {
            continue;
        }
        if scope.definitions.iter().any(|own| own.kind == DefinitionKind::Effect && own.name == definition.name) {
            remarks.add(None, &definition.span, advice(&verdict));
        } else if verdict.waived.is_none() {
            others.push(verdict);
        }
    }
    for (index, ability) in scope.abilities().filter(|(_, ability)| ability.outline.gap.is_some()) {
        // An effect that is defined elsewhere is reported where this file uses it.
        let is_used = |verdict: &&Verdict| ability.outline.effects.iter().any(|used| used.name == verdict.name);
        for verdict in others.iter().filter(is_used) {
            remarks.add(Some(index), &ability.path, advice(verdict));
        }
        let foreign =
            ability.foreign_effect().map(|name| judge(&Described { name: name.to_owned(), ..Described::default() }));
        if let Some(verdict) = foreign.filter(|verdict| verdict.decompose) {
            remarks.add(Some(index), &ability.path, advice(&verdict)).severity = Severity::Info;
        }
    }
}

fn advice(verdict: &Verdict) -> String {
    let Verdict { name, reasons, chain, .. } = verdict;
    let reason = reasons.first().map_or("", String::as_str);
    format!("decompose `{name}` ({}): {reason}. As a chain: {}", verdict.pattern_names(), chain.join(" → "))
}
