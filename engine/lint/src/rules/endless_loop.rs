use std::collections::BTreeSet;

use cardwright_lang::ir::{AbilityKind, EventId, Op, Primitive, Question, Step};
use cardwright_lang::rules::built_in;
use cardwright_lang::word::Word;
use cardwright_lang::{Catalog, Severity};

use super::{Remarks, Rule};
use crate::Scope;
use crate::compare::Bench;

pub const RULE: Rule = Rule {
    code: "endless-loop",
    severity: Severity::Warning,
    explanation: "A triggered ability causes the event that it waits for. It is reported only after a run with one or \
        two copies of the card has used up its budget.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: ship
    stats: {power: 300}
    abilities:
      - when: OnMaxCubeCountChanged
        do: [raise: cube_gained]",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: ship
    stats: {power: 300}
    abilities:
      - when: OnMaxCubeCountChanged
        do: [gain_cubes: 1]",
    check,
};

/// Each trial is several runs, and a write must stay quick.
const MOST_TRIALS: usize = 200;

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    if scope.game.rules.policies.ancestor_check {
        return;
    }
    let suspects = scope.authored().filter_map(|(index, written)| {
        let ability = written.compiled().filter(|ability| !ability.once)?;
        let AbilityKind::Triggered { body, .. } = &ability.kind else { return None };
        let mut events = BTreeSet::new();
        causes(scope, &body.steps, &mut events);
        events.retain(|&event| ability.listens_to(event));
        (!events.is_empty()).then_some((index, written.path, events))
    });
    let suspects: Vec<_> = suspects.take(MOST_TRIALS).collect();
    if suspects.is_empty() {
        return;
    }
    let named = suspects.iter().flat_map(|&(index, ..)| &scope.cards[index].compiled.references);
    let named: Vec<Word> = named.chain(&scope.game.references).map(|reference| Word::of(&reference.name)).collect();
    let sandbox = scope.game.source().rules.get("sandbox").map(ToString::to_string).unwrap_or_default();
    let needed = scope.everything.iter().map(|subject| subject.compiled).filter(|card| {
        card.token
            || named.contains(&card.key_word)
            || named.contains(&card.sides[0].traits.name)
            || sandbox.contains(&card.key)
            || sandbox.contains(&card.name)
    });
    let catalog = Catalog::of(scope.game.clone(), needed.cloned().collect());
    let Ok(bench) = Bench::new(&catalog) else { return };
    for (index, path, events) in suspects {
        let names = events.iter().map(|&event| &scope.game.rules.events[event]);
        let mut trials =
            names.filter_map(|event| Some((event, bench.copies_that_loop(scope.cards[index].card, event)?)));
        if let Some((event, copies)) = trials.next() {
            let with = if copies == 1 { "by itself" } else { "with a second copy of the card" };
            let message = format!("this causes the `{event}` event that it waits for, and never stops {with}");
            remarks.add(Some(index), format!("{path}.when"), message);
        }
    }
}

/// Adds the events that the steps can raise, and those that these raise in turn.
fn causes(scope: &Scope<'_>, steps: &[Step], events: &mut BTreeSet<EventId>) {
    for step in steps {
        match &step.op {
            Op::Block(steps) | Op::Together(steps) => causes(scope, steps, events),
            Op::Each { steps, .. } | Op::Repeat { steps, .. } | Op::Later { steps, .. } => causes(scope, steps, events),
            Op::If { then, otherwise, .. } => {
                [then, otherwise].into_iter().for_each(|steps| causes(scope, steps, events))
            }
            Op::Choose(choice) => {
                if let Question::Options { options, .. } = &choice.question {
                    options.iter().for_each(|option| causes(scope, &option.steps, events));
                }
            }
            Op::Primitive(primitive) => {
                let event = match &**primitive {
                    Primitive::Raise(occurrence) => occurrence.event,
                    Primitive::Move { .. } | Primitive::Create { .. } => built_in::MOVE,
                    Primitive::Modify { .. } => built_in::MODIFIED,
                    Primitive::Counters { .. } => built_in::COUNTERS,
                    _ => continue,
                };
                if events.insert(event) {
                    causes(scope, &scope.game.procedures.events[event].steps, events);
                }
            }
            _ => {}
        }
    }
}
