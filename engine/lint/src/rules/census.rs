//! How often each subtype and tag value occurs, for the rules that judge a value beside the others.

use std::collections::{BTreeMap, HashMap};

use cardwright_lang::Face;

use super::Remarks;
use crate::Scope;

/// A file with fewer cards says little by itself, so it is judged beside the game's.
const FEWEST_CARDS: usize = 50;
const MOST_SAMPLED: usize = 1000;
/// A field with more different values is free text, where none is out of place.
const MOST_VALUES: usize = 1000;

pub type Counts<'a> = BTreeMap<&'a str, usize>;

/// The counts of each tag; subtypes are under `None`.
pub struct Census<'a>(HashMap<Option<&'a str>, Counts<'a>>);

fn fields(face: &Face) -> impl Iterator<Item = (Option<&str>, &Vec<String>)> {
    face.tags.iter().map(|(name, words)| (Some(name.as_str()), words)).chain([(None, &face.subtypes)])
}

impl<'a> Census<'a> {
    pub fn take(scope: &Scope<'a>) -> Self {
        let (cards, stride) = match scope.cards.len() {
            0 | FEWEST_CARDS.. => (scope.cards, 1),
            _ => (scope.everything, scope.everything.len().div_ceil(MOST_SAMPLED).max(1)),
        };
        let mut counts: HashMap<_, Counts<'_>> = HashMap::new();
        for (field, words) in cards.iter().step_by(stride).flat_map(|subject| &subject.card.faces).flat_map(fields) {
            let counts = counts.entry(field).or_default();
            words.iter().for_each(|word| *counts.entry(word).or_default() += 1);
        }
        counts.retain(|_, counts| counts.len() <= MOST_VALUES);
        Self(counts)
    }

    /// Reports each of the file's values for which `judge` gives a message and perhaps a suggestion.
    pub fn report(
        &self,
        scope: &Scope<'a>,
        remarks: &mut Remarks,
        judge: impl Fn(&str, &Counts<'_>) -> Option<(String, Option<String>)>,
    ) {
        let mut judged = HashMap::new();
        for (index, side) in scope.faces() {
            for (field, words) in fields(side.face) {
                let Some(counts) = self.0.get(&field) else { continue };
                for (place, word) in words.iter().enumerate() {
                    if let Some((message, fix)) = judged.entry((field, word)).or_insert_with(|| judge(word, counts)) {
                        let field = field.map_or("subtypes".to_owned(), |tag| format!("tags.{tag}"));
                        let finding = remarks.add(Some(index), format!("{}.{field}[{place}]", side.path), &*message);
                        finding.suggestion.clone_from(fix);
                    }
                }
            }
        }
    }
}
