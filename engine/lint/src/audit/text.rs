//! From a description or an identifier to sentences of lower-case words.

use super::words::{among, verb, verb_of_noun};
use crate::printed_text::without_reminders;

/// More than any description needs, and few enough that reading stays quick.
const MOST_CHARACTERS: usize = 4000;

const MODALS: [(&str, &str); 6] = [
    (" is allowed to ", " may "),
    (" are allowed to ", " may "),
    (" gets to ", " may "),
    (" is forced to ", " must "),
    (" is made to ", " must "),
    (" has to ", " must "),
];

#[derive(Debug, Default)]
pub struct Sentence {
    /// Commas and semicolons are words too.
    pub words: Vec<String>,
    /// It follows a colon or a dash, so it explains what came before.
    pub is_gloss: bool,
}

#[derive(Debug, Default)]
pub struct Text {
    pub prose: Vec<Sentence>,
    /// Each quotation that stands alone, which is usually a card that uses the effect.
    pub examples: Vec<Vec<Sentence>>,
}

impl Text {
    pub fn read(description: &str) -> Self {
        let tidy = |c| match c {
            '“' | '”' => '"',
            '’' => '\'',
            '–' => '—',
            c => c,
        };
        let description: String = description.chars().take(MOST_CHARACTERS).map(tidy).collect();
        let (mut prose, mut examples) = (String::new(), Vec::new());
        for (index, part) in without_reminders(&description).split('"').enumerate() {
            let before = prose.trim_end();
            if index % 2 == 0 {
                prose += part;
            } else if before.is_empty() {
                prose = format!("{part} — ");
            } else if before.ends_with(['.', ':']) {
                examples.push(sentences(part.rsplit_once("}:").map_or(part, |(_, effect)| effect)));
                prose += ". ";
            } else {
                prose += if part.ends_with('.') { " something. " } else { " something " };
            }
        }
        Self { prose: sentences(&prose), examples }
    }
}

fn sentences(text: &str) -> Vec<Sentence> {
    let text = text.to_lowercase().replace("e.g.", "— like").replace("i.e.", "—").replace(" - ", " — ");
    let text = text.replace("->", " then ").replace('→', " then ").replace('—', " — ");
    let text = MODALS.iter().fold(text, |text, (phrase, modal)| text.replace(phrase, modal));
    let mut sentences = vec![Sentence::default()];
    for chunk in text.split_whitespace() {
        let word = chunk.trim_matches(|c: char| !c.is_alphanumeric());
        let after = &chunk[chunk.trim_end_matches(|c: char| !c.is_alphanumeric()).len()..];
        let Some(current) = sentences.last_mut() else { break };
        current.words.extend(Some(word.to_owned()).filter(|word| !word.is_empty()));
        if after.contains(['.', '!', '?', ':', '—']) {
            let is_gloss = after.contains([':', '—']);
            sentences.push(Sentence { words: Vec::new(), is_gloss });
        } else if let Some(mark) = after.chars().find(|c| matches!(c, ',' | ';')) {
            current.words.push(mark.to_string());
        }
    }
    sentences.retain(|sentence| !sentence.words.is_empty());
    if let Some(first) = sentences.first_mut() {
        with_verb_for_noun(&mut first.words);
    }
    sentences
}

/// `The destruction of all lands` becomes `destroy all lands`.
fn with_verb_for_noun(words: &mut Vec<String>) {
    let at = words.iter().take_while(|word| among("the a an mass", word)).count();
    if let [noun, next, ..] = &words[at..]
        && next == "of"
        && let Some(verb) = verb_of_noun(noun)
    {
        words.splice(..at + 2, [verb.to_owned()]);
    }
}

/// The lower-case words of `DrawThenDiscard` or `draw_then_discard`.
pub fn identifier_words(name: &str) -> Vec<String> {
    let (mut words, mut previous) = (vec![String::new()], ' ');
    for c in name.chars().take(MOST_CHARACTERS) {
        if !c.is_alphanumeric() || (c.is_uppercase() && !previous.is_uppercase()) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| c.is_alphanumeric()) {
            word.extend(c.to_lowercase());
        }
        previous = c;
    }
    words.retain(|word| !word.is_empty());
    words
}

/// A name as the sentence that it abbreviates.
pub fn name_sentence(name: &str) -> Sentence {
    let mut words = identifier_words(name);
    words.retain(|word| word != "effect" && word != "modifier");
    for word in words.iter_mut().filter(|word| *word == "cant") {
        *word = "can't".into();
    }
    // `OnDeathDraw` is "when death, draw".
    if words.first().is_some_and(|first| ["on", "when", "whenever", "if"].contains(&first.as_str())) {
        let action = (2..words.len()).find(|&at| verb(&words[at]).is_some());
        action.into_iter().for_each(|at| words.insert(at, ",".into()));
    }
    Sentence { words, is_gloss: false }
}
