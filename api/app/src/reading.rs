//! Trying a game's grammar on some text.

use cardwright_lang::reading::Passage;
use cardwright_lang::{Card, Face, Game};
use serde::Serialize;
use serde_json::Value;

use crate::error::{Error, Result};

/// What a game's grammar makes of some rules text.
#[derive(Serialize)]
pub struct TextReading {
    /// Whether all of it was read, and runs.
    pub whole: bool,
    /// The key under which a grammar's `by_hand` can hold abilities for all of this text.
    pub hash: String,
    /// Its lines, in order. Lines that belong together, such as a list of modes, are one passage.
    pub passages: Vec<TextPassage>,
}

/// One line of rules text, or several that belong together.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextPassage {
    /// Its words, without reminders. Empty for what a type gives by itself.
    pub text: String,
    /// The abilities that it gives, as a native file writes them.
    pub abilities: Vec<Value>,
    pub generated_text: String,
    /// Whether the grammar could not read it, and holds these abilities written by hand.
    pub by_hand: bool,
    /// Why it does not run, if it does not.
    pub gap: Option<TextGap>,
}

/// How far a reading got.
#[derive(Serialize)]
pub struct TextGap {
    pub reason: String,
    pub read: String,
    pub rest: String,
    /// What could have come next: words, and the grammar's categories in angle brackets.
    pub expected: Vec<String>,
}

/// Reads the text of `face`.
pub fn read(game: &Game, face: &Face) -> Result<TextReading> {
    if !game.has_grammar() {
        return Err(Error::invalid(format!("the game `{}` has no grammar, so it reads no text", game.key())));
    }
    let compile = |abilities: Vec<Value>| {
        let face = Face { abilities, text: None, ..face.clone() };
        game.compile_written(&Card { name: face.name.clone(), faces: vec![face], ..Card::default() })
    };
    if let Some(mistake) = compile(Vec::new()).1.into_iter().next() {
        return Err(Box::new(cardwright_lang::Finding { card: None, path: None, ..mistake }).into());
    }
    let passages = game.read(face).passages;
    // Together, since one ability can rule out another.
    let (compiled, _) = compile(passages.iter().flat_map(|passage| passage.abilities.clone()).collect());
    let mut outlines = compiled.faces[0].outlines.iter();
    let passage = |Passage { text, abilities, gap, by_hand, .. }| {
        let outlines: Vec<_> = outlines.by_ref().take(Vec::len(&abilities)).collect();
        let gap = gap.map(|gap| TextGap { reason: gap.reason, read: gap.read, rest: gap.rest, expected: gap.expected });
        let unrun = outlines.iter().find_map(|outline| outline.gap.clone());
        let unrun =
            unrun.map(|reason| TextGap { reason, read: text.clone(), rest: String::new(), expected: Vec::new() });
        let generated_text = outlines.iter().map(|outline| outline.text.as_str()).collect::<Vec<_>>().join("\n");
        TextPassage { text, abilities, generated_text, by_hand, gap: gap.or(unrun) }
    };
    let passages: Vec<_> = passages.into_iter().map(passage).collect();
    let whole = passages.iter().all(|passage| passage.gap.is_none());
    Ok(TextReading { whole, hash: game.text_hash(face).unwrap_or_default(), passages })
}
