use cardwright_lang::Severity;
use indexmap::IndexMap;
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;
use crate::tree;

pub const RULE: Rule = Rule {
    code: "repeated-steps",
    severity: Severity::Info,
    explanation: "The same run of steps is written out on four or more cards of a file. A named effect would keep them \
        alike and make them searchable.",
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

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    if scope.cards.len() < FEWEST_CARDS {
        return;
    }
    // Each run, with where it first stands and the cards that have it.
    let mut runs: IndexMap<&[Value], (String, Vec<usize>)> = IndexMap::new();
    for (index, ability) in scope.authored() {
        tree::visit(ability.value, &ability.path, &mut |path, value| {
            let is_steps = [".do", ".spell", ".then", ".else"].iter().any(|field| path.ends_with(field));
            let steps = if is_steps { tree::items(value) } else { &[] };
            for (start, run) in (2..=LONGEST_RUN).flat_map(|length| steps.windows(length).enumerate()) {
                let (_, cards) = runs.entry(run).or_insert_with(|| (format!("{path}[{start}]"), Vec::new()));
                cards.extend(Some(index).filter(|index| cards.last() != Some(index)));
            }
        });
    }
    runs.retain(|_, (_, cards)| cards.len() >= FEWEST_CARDS);
    let mut covered = std::collections::HashSet::new();
    for (run, (_, cards)) in &runs {
        covered.extend([&run[1..], &run[..run.len() - 1]].map(|part| (part, cards.len())));
    }
    for (run, (path, cards)) in runs.iter().filter(|(run, (_, cards))| !covered.contains(&(**run, cards.len()))) {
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
