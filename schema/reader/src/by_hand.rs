//! Abilities that are written by hand for text that is one of a kind, and found by that text's hash.

use sha2::{Digest, Sha256};

use crate::chart::{Budget, Chart, Input};
use crate::read::{BUDGET, MAX_BYTES};
use crate::{Face, Grammar, Passage};

/// The most passages that one hash can stand for.
const LONGEST_RUN: usize = 12;

fn hash_of(lines: &[String]) -> u64 {
    let digest = Sha256::digest(lines.join("\n"));
    digest[..8].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}

impl Grammar {
    /// The key under which abilities for all of this text can be written by hand.
    pub fn hash(&self, face: &Face) -> String {
        let text = self.lexicon.cleaned(face.text);
        format!("{:016x}", hash_of(&[self.plain_words(&text, face.name, &mut Budget(BUDGET))]))
    }

    /// Puts what is written by hand in place of each run of passages that has a gap, the longest first.
    pub(crate) fn fill_by_hand(&self, mut passages: Vec<Passage>, face: &Face) -> Vec<Passage> {
        let has_gap = |run: &[Passage]| run.iter().any(|passage| passage.gap.is_some());
        if self.by_hand.0.is_empty() || face.text.len() > MAX_BYTES || !has_gap(&passages) {
            return passages;
        }
        let budget = &mut Budget(BUDGET);
        let mut words: Vec<_> = passages.iter().map(|each| self.plain_words(&each.text, face.name, budget)).collect();
        let mut start = 0;
        while start < passages.len() {
            let runs = (start + 1..=passages.len().min(start + LONGEST_RUN)).rev().map(|end| start..end);
            let mut runs = runs.filter(|run| has_gap(&passages[run.clone()]));
            if let Some((abilities, run)) =
                runs.find_map(|run| Some((self.by_hand.0.get(&hash_of(&words[run.clone()]))?, run)))
            {
                let lines: Vec<&str> = passages[run.clone()].iter().map(|passage| passage.text.as_str()).collect();
                let passage = Passage {
                    text: lines.join("\n"),
                    abilities: abilities.clone(),
                    gap: None,
                    by_hand: true,
                    rules: Vec::new(),
                };
                passages.splice(run.clone(), [passage]);
                words.drain(start + 1..run.end);
            }
            start += 1;
        }
        passages
    }

    /// The text as the grammar sees it, with `~` wherever the card names itself, so that a new style is no erratum.
    fn plain_words(&self, text: &str, name: &str, budget: &mut Budget) -> String {
        let input = Input::new(self, text, name);
        let (mut chart, mut at, mut words) = (Chart::new(self, &input), 0, String::new());
        while let Some(token) = input.tokens.get(at) {
            let itself = self.itself.and_then(|category| chart.parse(category, at, budget).ok()?.first().copied());
            let printed = &text[token.span.clone()];
            match (itself, token.word) {
                (Some(_), _) => words.push('~'),
                (None, Some(word)) if printed != "\n" => words.push_str(self.lexicon.spelling(word)),
                (None, _) => words.push_str(&printed.to_lowercase()),
            }
            if printed != "\n" {
                words.push(' ');
            }
            at = itself.map_or(at + 1, |phrase| chart.phrase(phrase).end);
        }
        words
    }
}
