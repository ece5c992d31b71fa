use cardwright_lang::{Face, Severity};

use super::{Remarks, Rule};
use crate::Scope;
use crate::printed_text::is_latin;

pub const RULE: Rule = Rule {
    code: "reprint-mismatch",
    severity: Severity::Warning,
    explanation: "A reprint's name, cost, stats, subtypes or tags differ from the original's. The game's `conventions` \
        say which keys are reprints.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    cost: 2
  - {key: T01-001-PR, name: Flare, types: event, cost: 3}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    cost: 2
  - {key: T01-001-PR, name: Flare, types: event, cost: 2}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let conventions = remarks.conventions.clone();
    let Some(pattern) = &conventions.reprint else { return };
    for (index, subject) in scope.cards.iter().enumerate() {
        let key = pattern.regex.captures(&subject.card.key).and_then(|groups| groups.get(1));
        let Some(original) = key.and_then(|key| scope.by_key(key.as_str())) else { continue };
        // With other types it is another card under a wrong key, which is not this rule's business.
        for (side, first) in
            subject.faces().zip(&original.card.faces).filter(|(side, first)| side.face.types == first.types)
        {
            let (ours, theirs) = (printed(side.face), printed(first));
            let absent = theirs.iter().filter(|(field, _)| ours.iter().all(|(own, _)| own != field));
            let absent: Vec<_> = absent.map(|(field, _)| (field.clone(), "nothing".to_owned())).collect();
            for (field, value) in ours.iter().chain(&absent) {
                let theirs = theirs.iter().find(|(other, _)| other == field).map_or("nothing", |(_, value)| value);
                let is_translated = field == "name" && is_latin(&side.face.name) != is_latin(&first.name);
                if theirs != value && !is_translated {
                    let message = format!("this reprint has {value}, but `{}` has {theirs}", original.card.key);
                    remarks.add(Some(index), format!("{}.{field}", side.path), message);
                }
            }
        }
    }
}

/// Each printed field, with its value in words.
fn printed(face: &Face) -> Vec<(String, String)> {
    let words = |words: &[String]| {
        let mut sorted = words.to_vec();
        sorted.sort();
        format!("`{}`", sorted.join(", "))
    };
    let mut fields = vec![("name".to_owned(), format!("the name `{}`", face.name))];
    fields.extend(face.cost.iter().map(|cost| ("cost".to_owned(), format!("cost {cost}"))));
    fields.extend((!face.subtypes.is_empty()).then(|| ("subtypes".to_owned(), words(&face.subtypes))));
    fields.extend(face.stats.iter().map(|(name, value)| (format!("stats.{name}"), format!("{name} {value}"))));
    fields.extend(face.tags.iter().map(|(name, values)| (format!("tags.{name}"), words(values))));
    fields
}
