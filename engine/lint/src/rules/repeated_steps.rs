use cardwright_lang::Severity;
use cardwright_lang::tree::{Node, Span, Steps, Visit, Write};
use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "repeated-steps",
    severity: Severity::Info,
    explanation: "The same run of steps is written out on four or more cards of a file, or a card spells out \
        the steps of an effect that has a name. A named effect keeps cards alike and makes them searchable.",
    bad: "game: azurlane
cards:
  - {name: Flare, types: event, abilities: [{when: Counter, do: [ReactivateCube, gain_cubes: 1]}]}
  - {name: Beacon, types: event, abilities: [{when: Counter, do: [ReactivateCube, gain_cubes: 1]}]}
  - {name: Signal, types: event, abilities: [{when: Counter, do: [ReactivateCube, gain_cubes: 1]}]}
  - {name: Rocket, types: event, abilities: [{when: Counter, do: [ReactivateCube, gain_cubes: 1]}]}",
    good: "game: azurlane
effects:
  Refuel: {do: [ReactivateCube, gain_cubes: 1]}
cards:
  - {name: Flare, types: event, abilities: [{when: Counter, do: Refuel}]}
  - {name: Beacon, types: event, abilities: [{when: Counter, do: Refuel}]}
  - {name: Signal, types: event, abilities: [{when: Counter, do: Refuel}]}
  - {name: Rocket, types: event, abilities: [{when: Counter, do: Refuel}]}",
    check,
};

const FEWEST_CARDS: usize = 4;
const LONGEST_RUN: usize = 6;
/// Costs and the like are meant to be alike from card to card.
const FIELDS: [&str; 4] = ["do", "spell", "then", "else"];

/// Gives equal steps equal numbers.
#[derive(Default)]
struct Numbering(IndexSet<Value>);

impl Numbering {
    fn of(&mut self, steps: &Steps) -> Vec<usize> {
        steps.iter().map(|step| self.0.insert_full(step.write()).0).collect()
    }
}

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let mut numbering = Numbering::default();
    let (mut lists, named) = (Vec::new(), named_runs(scope, &mut numbering));
    for (index, ability) in scope.authored() {
        ability.parse(scope.game).tree.visit(&mut |node| {
            if let Node::Steps(steps) = node
                && steps.len() > 1
                && steps[0].span.field_name().is_some_and(|field| FIELDS.contains(&field))
            {
                lists.push((
                    index,
                    numbering.of(steps),
                    steps.iter().map(|step| step.span.clone()).collect::<Vec<_>>(),
                ));
            }
        });
    }
    // Each run, with where it first stands and the cards that have it.
    let mut runs: IndexMap<&[usize], (&Span, Vec<usize>)> = IndexMap::new();
    for (index, steps, spans) in &lists {
        cardwright_interrupt::point();
        let mut start = 0;
        while start < steps.len() {
            let found = named.iter().find(|(_, body)| steps[start..].starts_with(body));
            if let Some((name, body)) = found {
                let message = format!("these {} steps are the effect `{name}`", body.len());
                remarks.add(Some(*index), &spans[start], message).suggestion = Some((*name).to_owned());
            }
            start += found.map_or(1, |(_, body)| body.len());
        }
        for (start, run) in (2..=LONGEST_RUN).flat_map(|length| steps.windows(length).enumerate()) {
            let (_, cards) = runs.entry(run).or_insert_with(|| (&spans[start], Vec::new()));
            cards.extend(Some(*index).filter(|index| cards.last() != Some(index)));
        }
    }
    runs.retain(|_, (_, cards)| cards.len() >= FEWEST_CARDS);
    let mut covered = std::collections::HashSet::new();
    for (run, (_, cards)) in &runs {
        covered.extend([&run[1..], &run[..run.len() - 1]].map(|part| (part, cards.len())));
    }
    runs.retain(|run, (_, cards)| !covered.contains(&(*run, cards.len())) && named.iter().all(|(_, body)| body != run));
    for (run, (path, cards)) in &runs {
        let others: Vec<&str> =
            cards[1..FEWEST_CARDS].iter().map(|&index| scope.cards[index].card.name.as_str()).collect();
        let message = format!(
            "these {} steps are on {} cards, such as {}; name them as an effect",
            run.len(),
            cards.len(),
            others.join(", ")
        );
        remarks.add(Some(cards[0]), path, message);
    }
}

/// The effects that are several steps and take no arguments, longest first.
fn named_runs<'a>(scope: &Scope<'a>, numbering: &mut Numbering) -> Vec<(&'a str, Vec<usize>)> {
    let plain = scope.all_effects().filter(|effect| effect.params.is_empty());
    let bodies =
        plain.filter_map(|effect| Some((effect.name.as_str(), effect.steps().filter(|steps| steps.len() > 1)?)));
    let mut named: Vec<_> = bodies.map(|(name, steps)| (name, numbering.of(steps))).collect();
    named.sort_by_key(|(_, body)| std::cmp::Reverse(body.len()));
    named
}
