use cardwright_lang::{Severity, Stat};

use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "impossible-stat",
    severity: Severity::Warning,
    explanation: "A stat is below the game's `floor` for it, or breaks the game's `conventions` for that kind of card.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: ship
    stats: {power: 0}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: ship
    stats: {power: 300}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let conventions = remarks.conventions.clone();
    for (index, side) in scope.faces() {
        // The cost is stat 0, whatever the game.
        let value_of = |name: &str| match side.face.stats.get(name) {
            None if name == "cost" => side.face.cost.as_ref().map(|_| Stat::Number(side.compiled.traits.stats[0])),
            other => other.cloned(),
        };
        let mut report = |name: &str, message: String| {
            let field = if name == "cost" { "" } else { "stats." };
            remarks.add(Some(index), format!("{}.{field}{name}", side.path), message);
        };
        for stat in &scope.game.rules.stats {
            if let (Some(Stat::Number(value)), Some(floor)) = (value_of(&stat.name), stat.floor)
                && value < floor
            {
                report(&stat.name, format!("{} is never below {floor}, but is printed as {value}", stat.name));
            }
        }
        for kind in conventions.for_face(side.face) {
            for (name, &least) in &kind.at_least {
                let found = match value_of(name) {
                    Some(Stat::Number(value)) if value < least => value.to_string(),
                    Some(_) => continue,
                    None => "none".to_owned(),
                };
                report(name, format!("{} has at least {least} {name}, but this has {found}", kind.name()));
            }
            for (name, value) in kind.lacks.iter().filter_map(|name| Some((name, value_of(name)?))) {
                report(name, format!("{} has no {name}, but this has {value}", kind.name()));
            }
        }
    }
}
