use std::collections::HashMap;

use cardwright_lang::Severity;
use cardwright_lang::ir::{AbilityKind, Comparison, Cond, Num, Op, Set, Step};

use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "impossible-condition",
    severity: Severity::Warning,
    explanation: "A condition can never hold, whatever the board, so what it guards never happens.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - when: WhenPlayedFromHand
        if: [HasCubes: [MoreThan, 5], HasCubes: [LessThan, 3]]
        do: ReactivateCube",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - when: WhenPlayedFromHand
        if: [HasCubes: [MoreThan, 5], HasCubes: [LessThan, 8]]
        do: ReactivateCube",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for (index, written) in scope.abilities() {
        let Some(ability) = written.compiled() else { continue };
        let mut report = |field: String, message| {
            remarks.add(Some(index), format!("{}.{field}", written.path), message);
        };
        if ability.condition.as_ref().is_some_and(never) {
            report("if".into(), "this condition can never hold");
        }
        let (AbilityKind::Triggered { body, .. }
        | AbilityKind::Activated { body, .. }
        | AbilityKind::Spell { body, .. }) = &ability.kind
        else {
            continue;
        };
        if body.targets.iter().any(|target| is_empty(&target.from)) {
            report("targets".into(), "nothing can ever fit this target");
        }
        // Inside a definition, a branch that its arguments rule out is no mistake, so only the card's own are read.
        let is_dead = |step: &Step| matches!(&step.op, Op::If { test, .. } if never(test));
        if body.steps.iter().any(is_dead) {
            let tree = written.parse(scope.game).tree;
            let own = tree.kind.body().into_iter().flat_map(|body| body.steps.iter()).zip(&body.steps);
            for guard in own.filter(|(_, step)| is_dead(step)).filter_map(|(own, _)| own.guard.as_ref()) {
                remarks.add(Some(index), &guard.span, "this condition can never hold");
            }
        }
    }
}

fn is_empty(set: &Set) -> bool {
    matches!(set, Set::Filter { from, test, .. } if never(test) || is_empty(from))
}

fn never(condition: &Cond) -> bool {
    let mut parts = Vec::new();
    conjuncts(condition, true, &mut parts);
    let (mut ranges, mut facts) = (HashMap::new(), HashMap::new());
    parts.into_iter().any(|(part, holds)| match part {
        Cond::Const(value) => *value != holds,
        Cond::Any(options) if holds => options.iter().all(never),
        Cond::Exists(set) if holds && is_empty(set) => true,
        Cond::Compare(comparison, sides) => match &**sides {
            [Num::Const(left), Num::Const(right)] => comparison.holds(*left, *right) != holds,
            [number, Num::Const(bound)] => {
                rules_out(&mut ranges, number, |value| comparison.holds(value, *bound) == holds, *bound)
            }
            [Num::Const(bound), number] => {
                rules_out(&mut ranges, number, |value| comparison.holds(*bound, value) == holds, *bound)
            }
            [left, right] => {
                identity(left).is_some_and(|left| Some(left) == identity(right))
                    && Comparison::holds(*comparison, 0, 0) != holds
            }
        },
        _ => identity(part).is_some_and(|fact| *facts.entry(fact).or_insert(holds) != holds),
    })
}

/// Everything that must be true, or must be false, for the condition to be `wanted`.
fn conjuncts<'c>(condition: &'c Cond, wanted: bool, parts: &mut Vec<(&'c Cond, bool)>) {
    match (condition, wanted) {
        (Cond::Not(inner), _) => conjuncts(inner, !wanted, parts),
        (Cond::All(all), true) | (Cond::Any(all), false) => all.iter().for_each(|part| conjuncts(part, wanted, parts)),
        _ => parts.push((condition, wanted)),
    }
}

/// Narrows what a number can be, and says whether nothing is left.
fn rules_out(ranges: &mut HashMap<String, (i64, i64)>, number: &Num, allows: impl Fn(i32) -> bool, bound: i32) -> bool {
    let Some(key) = identity(number) else { return false };
    let (lowest, highest) =
        ranges.entry(key).or_insert((if matches!(number, Num::Count(_)) { 0 } else { i64::MIN }, i64::MAX));
    let excluded = i64::from(!allows(bound));
    if !allows(bound.saturating_sub(1)) {
        *lowest = (*lowest).max(i64::from(bound) + excluded);
    }
    if !allows(bound.saturating_add(1)) {
        *highest = (*highest).min(i64::from(bound) - excluded);
    }
    lowest > highest
}

/// Text that is the same for two expressions that always have the same value. Each filter has a slot of its own,
/// so those are numbered afresh.
fn identity(expression: &impl std::fmt::Debug) -> Option<String> {
    let mut text = Some(format!("{expression:?}")).filter(|text| !text.contains("Random"))?;
    let slots = text.split("slot: ").skip(1).filter_map(|rest| rest.split(',').next()).map(str::to_owned);
    for (nth, slot) in slots.collect::<Vec<_>>().into_iter().enumerate() {
        for (before, after) in [("slot: ", ","), ("Var(", ")"), ("Test(", ",")] {
            text = text.replace(&format!("{before}{slot}{after}"), &format!("{before}#{nth}{after}"));
        }
    }
    Some(text)
}
