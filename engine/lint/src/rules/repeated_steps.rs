use cardwright_lang::{DefinitionKind, Severity};
use indexmap::IndexMap;
use serde_json::Value;

use super::{Remarks, Rule};
use crate::Scope;
use crate::tree;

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

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let named = named_runs(scope);
    // Each run, with where it first stands and the cards that have it.
    let mut runs: IndexMap<&[Value], (String, Vec<usize>)> = IndexMap::new();
    for (index, ability) in scope.authored() {
        tree::visit(ability.value, &ability.path, &mut |path, value| {
            let steps = if tree::holds_steps(path) { tree::items(value) } else { &[] };
            let mut start = 0;
            while start < steps.len() {
                let found = named.iter().find(|(_, body)| steps[start..].starts_with(body));
                if let Some((name, body)) = found {
                    let message = format!("these {} steps are the effect `{name}`", body.len());
                    remarks.add(Some(index), format!("{path}[{start}]"), message).suggestion = Some((*name).to_owned());
                }
                start += found.map_or(1, |(_, body)| body.len());
            }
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
fn named_runs<'a>(scope: &Scope<'a>) -> Vec<(&'a str, &'a [Value])> {
    let all = scope.game.source().definitions.iter();
    let plain = all.filter(|each| each.kind == DefinitionKind::Effect && each.body.get("params").is_none());
    let mut named: Vec<_> = plain.map(|effect| (effect.name.as_str(), tree::items(&effect.body["do"]))).collect();
    named.retain(|(_, body)| body.len() > 1);
    named.sort_by_key(|(_, body)| std::cmp::Reverse(body.len()));
    named
}
