//! Bringing a new version's changes into rules that a user has changed too.

use serde_json::{Map, Value};

use super::sameness::same_text;

type Fields = Map<String, Value>;

/// The sections of the rules, and the entries of each. Below that, parts of two versions need not fit together.
const LEVELS: usize = 2;

/// `new`, with each change that `theirs` made to `base`.
pub(super) fn merged_rules(base: &Fields, theirs: &Fields, new: &Fields) -> Fields {
    merged(base, theirs, new, LEVELS)
}

fn merged(base: &Fields, theirs: &Fields, new: &Fields, levels: usize) -> Fields {
    let value = |name: &str| match [base, theirs, new].map(|fields| fields.get(name)) {
        [None, None, new] => new.cloned(),
        [Some(base), Some(theirs), new] if same_text(base, theirs) => new.cloned(),
        [Some(Value::Object(base)), Some(Value::Object(theirs)), Some(Value::Object(new))] if levels > 1 => {
            Some(merged(base, theirs, new, levels - 1).into())
        }
        [_, theirs, _] => theirs.cloned(),
    };
    // The order of phases and zones means something. It is theirs if they changed it.
    let shared =
        |fields: &Fields, with: &Fields| fields.keys().filter(|name| with.contains_key(*name)).cloned().collect();
    let is_reordered = Vec::ne(&shared(base, theirs), &shared(theirs, base) as &Vec<String>);
    let (first, second) = if is_reordered { (theirs, new) } else { (new, theirs) };
    let (mut names, mut next): (Vec<&String>, _) = (first.keys().collect(), 0);
    for name in second.keys() {
        next = 1 + names.iter().position(|&known| known == name).unwrap_or_else(|| {
            names.insert(next, name);
            next
        });
    }
    names.into_iter().filter_map(|name| Some((name.clone(), value(name)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_keeps_what_only_it_changed_and_the_user_wins_the_rest() {
        let [base, theirs, new] = [
            "{name: A, phases: {dawn: 1, noon: 1, dusk: 1}, checks: [1], score: 1, gone: 1}",
            "{name: B, phases: {dawn: 1, tea: 1, noon: 3, dusk: 1}, checks: [3], gone: 1, own: 1}",
            "{name: A, phases: {night: 2, dawn: 2, noon: 2}, checks: [2], score: 2, layouts: 2}",
        ]
        .map(|text| cardwright_lang::source::parse(text).unwrap().as_object().unwrap().clone());
        assert_eq!(
            Value::from(merged_rules(&base, &theirs, &new)).to_string().replace('"', ""),
            "{name:B,phases:{night:2,dawn:2,tea:1,noon:3},checks:[3],own:1,layouts:2}"
        );
    }
}
