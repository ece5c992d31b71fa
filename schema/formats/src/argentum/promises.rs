//! Catching definitions that contradict their card's rules text.

use std::sync::LazyLock;

use cardwright_lang::{Card, Face};
use indexmap::IndexMap;
use regex::Regex;
use serde::Deserialize;
use serde_json::Value;

use crate::magic::without_reminders;

static PROMISES: LazyLock<Promises> = LazyLock::new(|| {
    let written =
        cardwright_interrupt::shielded(|| cardwright_lang::source::parse(include_str!("table/promises.yaml")));
    serde_json::from_value(written.expect("the file is YAML")).expect("the file holds promises")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Promises {
    spellings: IndexMap<String, String>,
    ignored: Pattern,
    /// What the text may say, and what the translation must then hold one of.
    text: Vec<(Pattern, String)>,
    /// What the translation may hold, and what the text must then say.
    translation: Vec<(Pattern, Pattern)>,
    /// What the text may say, what the translation must then not hold, and what it would do wrong.
    conflicts: Vec<(Pattern, Pattern, String)>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = regex::Error;

    fn try_from(source: String) -> Result<Self, Self::Error> {
        // Cards are in English, and word boundaries are much quicker to find in ASCII.
        Regex::new(&source.replace(r"\b", r"(?-u:\b)")).map(Self)
    }
}

/// How the face's translation contradicts its text, if it does. `tokens` are those that it defines.
pub(super) fn broken(face: &Face, tokens: &[Card]) -> Option<String> {
    let printed = without_reminders(face.text.as_deref()?).replace(&face.name, "~").replace('’', "'");
    let faces = tokens.iter().flat_map(|token| &token.faces).chain([face]);
    let written: String =
        faces.flat_map(|face| face.keywords.iter().chain(&face.abilities)).map(Value::to_string).collect();
    if written.is_empty() {
        return (!printed.trim().is_empty()).then(|| "the card has text, but its definition has no ability".into());
    }
    let text = plain_text(&printed);
    let written = written.to_lowercase();
    // A card may be called by part of its name, or by its own subtype.
    let known = format!("{written} {} {}", face.name, face.subtypes.join(" ")).to_lowercase();
    for (says, needs) in &PROMISES.text {
        for found in says.0.captures_iter(&text) {
            let mut parts = String::new();
            found.expand(needs, &mut parts);
            let haystack = if needs == "${1}" { &known } else { &written };
            if !parts.to_lowercase().split('|').any(|part| haystack.contains(part)) {
                return Some(format!("the card says \"{}\", but its definition does not", found[0].trim()));
            }
        }
    }
    let unsaid = PROMISES.translation.iter().find_map(|(does, says)| {
        let found = does.0.find(&written).filter(|_| !says.0.is_match(&text))?;
        Some(format!("its definition has `{}`, but the card does not say so", found.as_str().replace('"', "")))
    });
    unsaid.or_else(|| {
        PROMISES.conflicts.iter().find_map(|(says, does, fault)| {
            let found = says.0.find(&text).filter(|_| does.0.is_match(&written))?;
            Some(format!("the card says \"{}\", but its definition {fault}", found.as_str().trim()))
        })
    })
}

/// In lower case and with spellings in digits, except for capitals inside a sentence, which mark types and names.
fn plain_text(printed: &str) -> String {
    let (mut text, mut opens) = (String::new(), true);
    for word in printed.split_inclusive([' ', '\n']) {
        let word = if opens { word.to_lowercase() } else { word.to_owned() };
        let stem = word.trim_end_matches(|c: char| !c.is_alphabetic());
        text.extend([PROMISES.spellings.get(stem).map_or(stem, String::as_str), &word[stem.len()..]]);
        opens = word.ends_with('\n')
            || word.trim_end().ends_with(['.', ':', '—', '•', '|', '"', '}'])
            || word.ends_with("}, ");
    }
    PROMISES.ignored.0.replace_all(&text, "").into_owned()
}
