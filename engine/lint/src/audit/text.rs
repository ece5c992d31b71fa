//! From a description or an identifier to sentences.

use super::symbol::plain_mark;
use super::token::{identifier_words, is_code, tokens, unknown_symbols};
use super::verbs::{Act, verb, verb_of_noun};
use super::words::{OUTCOME_HEADINGS, TIMES, TRIGGER_HEADINGS, among, has, has_noun, is_amount, quote, starts_with};

/// More than any description needs, and few enough that reading stays quick.
pub const MOST_CHARACTERS: usize = 4000;

/// How a sentence stands to the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Own,
    /// It follows a colon or a dash, so it may explain what came before.
    Gloss,
    /// It is in brackets.
    Aside,
}

#[derive(Debug, Default)]
pub struct Sentence {
    /// Commas and semicolons are words too.
    pub words: Vec<String>,
    pub place: Place,
}

#[derive(Debug, Default)]
pub struct Text {
    pub prose: Vec<Sentence>,
    /// Each quotation that stands alone, which is usually a card that uses the effect.
    pub examples: Vec<Vec<Sentence>>,
    /// Each quotation inside a sentence, such as an ability that is granted, and the cost of each example.
    pub quotations: Vec<String>,
}

impl Sentence {
    /// It names something in the engine's code.
    pub fn is_technical(&self) -> bool {
        self.words
            .iter()
            .any(|word| is_code(word) && verb(&identifier_words(word)[0]).is_none() || word.ends_with("Effect"))
    }
}

impl Text {
    pub fn read(description: &str) -> Self {
        let (mut prose, mut examples, mut quotations) = (String::new(), Vec::new(), Vec::new());
        for (index, part) in tidy(description).split('"').enumerate() {
            let before = prose.trim_end();
            if index % 2 == 0 || !part.trim().contains(' ') {
                prose += part;
            } else if before.is_empty() {
                prose = format!("{part} — ");
            } else if before.ends_with(['.', ':']) {
                let (cost, effect) = part.split_at(part.rfind("}:").map_or(0, |end| end + 2));
                quotations.extend((!cost.is_empty()).then(|| quote(&tokens(cost))));
                examples.push(sentences(effect));
                prose += ". ";
            } else {
                prose += if part.ends_with('.') { " something. " } else { " something " };
                quotations.push(quote(&tokens(part)));
            }
        }
        Self { prose: sentences(&prose), examples, quotations }
    }
}

/// As much of a description as is read, with one spelling for each mark.
pub fn tidy(description: &str) -> String {
    description.chars().take(MOST_CHARACTERS).map(plain_mark).collect()
}

/// What no reading takes in: symbols that mean nothing here, and the end of a description that is too long.
pub fn unread(description: &str) -> Vec<String> {
    let is_cut_short = description.chars().nth(MOST_CHARACTERS).is_some();
    let end = is_cut_short.then(|| format!("all after the first {MOST_CHARACTERS} characters"));
    unknown_symbols(&tidy(description)).into_iter().chain(end).collect()
}

fn sentences(text: &str) -> Vec<Sentence> {
    let (mut done, mut current, mut asides) = (Vec::new(), Sentence::default(), Vec::<Sentence>::new());
    let (tokens, mut depth) = (tokens(text), 0_usize);
    for (at, token) in tokens.iter().enumerate() {
        let is_last = at + 1 == tokens.len();
        let words = &mut current.words;
        let opener = (among(": —", token) && !is_last).then(|| heading(words, token == ":")).flatten();
        // The `1)` or `1.` of a list.
        let is_numbering = |words: &[String]| words.last().is_some_and(|word| word.parse::<u8>().is_ok());
        match token.as_str() {
            "(" => {
                asides.extend((depth == 0).then(|| Sentence { words: Vec::new(), place: Place::Aside }));
                depth += 1;
            }
            ")" if depth > 0 => depth -= 1,
            _ if depth > 0 => {
                let word = if among(". : ? —", token) { "," } else { token };
                asides.last_mut().into_iter().for_each(|aside| aside.words.push(word.to_owned()));
            }
            ")" | "." if is_numbering(words) && (token == ")" || words.len() == 1) && !is_last => {
                words.pop();
                words.extend((!words.is_empty()).then(|| "then".to_owned()));
            }
            ")" => {}
            "?" if !is_last && !words.is_empty() && words.len() <= 5 => open_with(words, "if"),
            ":" | "—" if opener.is_some() => open_with(words, opener.unwrap_or_default()),
            ":" if is_cost(words) => words.push("then".to_owned()),
            "." | "?" | ":" | "—" => {
                let place = if among(": —", token) && !words.is_empty() { Place::Gloss } else { Place::Own };
                done.push(std::mem::replace(&mut current, Sentence { words: Vec::new(), place }));
                done.append(&mut asides);
            }
            _ => words.push(token.clone()),
        }
    }
    done.push(current);
    done.append(&mut asides);
    done.retain(|sentence| sentence.words.iter().any(|word| !among(", ;", word)));
    if let Some(first) = done.first_mut() {
        with_verb_for_noun(&mut first.words);
    }
    done
}

/// Where the words since the last comma or semicolon begin.
fn last_phrase(words: &[String]) -> usize {
    words.iter().rposition(|word| among(", ;", word)).map_or(0, |mark| mark + 1)
}

/// Makes the last phrase one that opens a clause: `kill?` becomes `if kill,`.
fn open_with(words: &mut Vec<String>, opener: &str) {
    let at = last_phrase(words);
    if !opener.is_empty() && !starts_with(&words[at..], "if") {
        words.insert(at, opener.to_owned());
    }
    words.push(",".to_owned());
}

/// If the words before a colon say when or whether, the word that they lack to say so in full.
fn heading(words: &[String], is_colon: bool) -> Option<&'static str> {
    let head = &words[last_phrase(words)..];
    let is_timing = starts_with(head, "each every") && has_noun(head, TIMES);
    if is_timing || starts_with(head, "if when whenever on upon at after while for per else otherwise then once until")
    {
        return Some("");
    }
    if head.len() <= 4 && has(head, "start end beginning") && has_noun(head, TIMES) {
        return Some("at");
    }
    match head {
        _ if !is_colon => None,
        [word] if among(TRIGGER_HEADINGS, word) => Some("on"),
        [word] if among(OUTCOME_HEADINGS, word) || word.starts_with(char::is_numeric) => Some("if"),
        [one, two] if among("words gasp breath wish gambit", two) && among("last dying opening", one) => Some("on"),
        _ => has(head, "if chance").then_some("").or(has(head, "above below").then_some("if")),
    }
}

/// `Pay 2: draw a card`
fn is_cost(words: &[String]) -> bool {
    let pays = |word: &String| {
        verb(word).is_some_and(|verb| verb.act == Act::Pay || among("discard sacrifice tap exhaust lose", verb.lemma))
    };
    matches!(words, [first, object, ..] if pays(first) && words.len() <= 5 && (is_amount(object) || among("a an this", object)))
}

/// `The destruction of all lands` becomes `destroy all lands`.
fn with_verb_for_noun(words: &mut Vec<String>) {
    let at = words.iter().take_while(|word| among("the a an mass", word)).count();
    if let [noun, next, ..] = &words[at..]
        && next == "of"
        && let Some(verb) = verb_of_noun(noun)
    {
        words.splice(..at + 2, [verb.lemma.to_owned()]);
    }
}

/// A name as the sentence that it abbreviates.
pub fn name_sentence(name: &str) -> Sentence {
    let mut words = identifier_words(name);
    words.retain(|word| word != "effect" && word != "modifier");
    for word in words.iter_mut().filter(|word| *word == "cant") {
        *word = "can't".into();
    }
    // `OnDeathDraw` is "when death, draw".
    if starts_with(&words, "on when whenever if")
        && let Some(action) = (2..words.len()).find(|&at| verb(&words[at]).is_some())
    {
        words.insert(action, ",".into());
    }
    Sentence { words, place: Place::Own }
}
