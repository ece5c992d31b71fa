//! Cards that get their behaviour from their text, by their game's grammar.
//!
//! A reading is made whenever a card is compiled, and is never stored. So a better grammar reads every card again, and
//! what a person wrote is never written over.

mod grammar;
mod reword;

pub use cardwright_reader::{Gap, GapKind, Passage, Reading};
use serde_json::json;

use crate::card::{Card, Face};
use crate::compile::{CompiledCard, ReadBehaviour};
use crate::finding::Finding;
use crate::game::Game;
use crate::tree::Span;
use crate::word::Word;
pub(crate) use grammar::LazyGrammar;
pub use reword::Reworded;

/// The detail that names a card's row in its game's `layouts`.
pub const LAYOUT: &str = "layout";

/// Where a face's abilities came from in its text.
#[derive(Default)]
struct Provenance {
    /// The grammar has some of them written by hand.
    by_hand: bool,
    /// For each of its last abilities, the words that gave it, if they can be told from the others'.
    lines: Vec<Option<String>>,
}

impl Provenance {
    fn of(reading: &Reading) -> Self {
        let mut lines = Vec::new();
        for passage in &reading.passages {
            let (own, count) = (passage.text.lines().count(), passage.count_abilities());
            lines.extend((0..count).map(|nth| match own {
                _ if own == 1 || count == 1 => Some(passage.text.replace('\n', " ")),
                _ => passage.text.lines().nth(nth).filter(|_| own == count).map(str::to_owned),
            }));
        }
        Self { by_hand: reading.passages.iter().any(|passage| passage.by_hand), lines }
    }
}

impl Game {
    /// Always gives a card: an ability with mistakes becomes a gap. Paths in the findings start at the card.
    ///
    /// A face that has text and no abilities is read. So is a card translated from another engine, which keeps its
    /// translation unless all of the reading runs.
    pub fn compile_card(&self, card: &Card) -> (CompiledCard, Vec<Finding>) {
        let has_text = card.faces.iter().any(|face| face.text.is_some());
        // A subtype may be an ability, with no text to say so.
        let is_ability = |name: &String| self.procedures.subtype_abilities.iter().any(|own| own.0 == Word::of(name));
        let has_subtype_ability =
            || card.faces.iter().any(|face| face.is_bare() && face.subtypes.iter().any(is_ability));
        if !self.has_grammar() || !(has_text || card.details.has(LAYOUT) || has_subtype_ability()) {
            return self.compile_written(card);
        }
        if card.is_translated() && !self.rules.policies.keeps_translations {
            let is_printed = has_text && card.faces.iter().all(|face| face.text.is_some() || face.abilities.is_empty());
            let faces = || card.faces.iter().map(|face| self.read_alone(card, face)).unzip();
            let read = is_printed.then(|| self.compile_read(card, faces(), &vec![true; card.faces.len()]));
            return read.filter(|read| read.0.playable).unwrap_or_else(|| self.compile_written(card));
        }
        // Keywords may stand for all of a text.
        let has_keywords = card.faces.iter().any(|face| face.abilities.is_empty() && !face.is_bare());
        let written = has_keywords.then(|| self.compile_written(card));
        let says_more = |at: usize| written.as_ref().is_some_and(|own| own.0.faces[at].has_text_without_behaviour());
        // A blank face still has what its types and layout give, unless someone has written the card.
        let is_unwritten = card.faces.iter().all(Face::is_bare);
        let is_read =
            |(at, face): (_, &Face)| says_more(at) || (face.is_bare() && (is_unwritten || face.text.is_some()));
        let are_read: Vec<bool> = card.faces.iter().enumerate().map(is_read).collect();
        if !are_read.contains(&true) {
            return written.unwrap_or_else(|| self.compile_written(card));
        }
        let faces = card.faces.iter().zip(&are_read);
        let faces = faces.map(
            |(face, &is_read)| if is_read { self.completed(card, face) } else { (face.clone(), Provenance::default()) },
        );
        self.compile_read(card, faces.unzip(), &are_read)
    }

    /// What the card's text alone makes of it, whatever keywords and abilities it has. Details are left out.
    pub fn reading_of(&self, card: &Card) -> Card {
        with_faces(card, card.faces.iter().map(|face| self.read_alone(card, face).0))
    }

    /// The key under which the grammar can hold abilities that are written by hand for all of a face's text.
    pub fn text_hash(&self, face: &Face) -> Option<String> {
        Some(self.grammar().ok()?.hash(&printed(face)))
    }

    /// Reads a face's text. An ability in it may yet fail to compile.
    pub fn read(&self, face: &Face) -> Reading {
        let text = printed(face).text;
        match self.grammar() {
            Ok(grammar) => grammar.read(&printed(face)),
            Err(mistakes) => {
                let reason = format!("the game's grammar has a mistake: {}", mistakes[0]);
                Reading { passages: vec![Passage::unread(text, GapKind::Unknown, reason)] }
            }
        }
    }

    /// The entry and pattern of each rule of its grammar, by number. A word of a list has none.
    pub fn grammar_rules(&self) -> Vec<Option<&str>> {
        self.grammar().map(cardwright_reader::Grammar::rule_names).unwrap_or_default()
    }

    /// The numbers of the rules that are part of a face's reading, once for each use.
    pub fn rules_that_read(&self, face: &Face) -> Vec<usize> {
        self.grammar().map(|grammar| grammar.rules_that_read(&printed(face))).unwrap_or_default()
    }

    /// The face with only what its text and its card's layout give it, and where that came from.
    fn read_alone(&self, card: &Card, face: &Face) -> (Face, Provenance) {
        let reading = self.read(face);
        let mut provenance = Provenance::of(&reading);
        let (mut keywords, mut abilities) = reading.into_fields();
        match self.layout_keywords(card) {
            Ok(more) => keywords.extend_from_slice(more),
            Err(reason) => {
                abilities.push(json!({ "gap": reason }));
                provenance.lines.push(None);
            }
        }
        (Face { keywords, abilities, ..face.clone() }, provenance)
    }

    /// The face with its reading. Keywords that were written stay by themselves, so that they can be told apart.
    fn completed(&self, card: &Card, face: &Face) -> (Face, Provenance) {
        let (read, provenance) = self.read_alone(card, face);
        if face.keywords.is_empty() {
            return (read, provenance);
        }
        let Face { mut keywords, abilities, .. } = read;
        let call = |keyword| self.parse_keyword(keyword, &Span::ROOT).tree;
        let written: Vec<_> = face.keywords.iter().map(call).collect();
        keywords.retain(|keyword| !written.contains(&self.parse_keyword(keyword, &Span::ROOT).tree));
        let keywords = keywords.into_iter().map(|keyword| json!({ "keyword": keyword }));
        (Face { abilities: keywords.chain(abilities).collect(), ..face.clone() }, provenance)
    }

    fn compile_read(
        &self,
        card: &Card,
        (faces, mut provenances): (Vec<Face>, Vec<Provenance>),
        are_read: &[bool],
    ) -> (CompiledCard, Vec<Finding>) {
        let read = with_faces(card, faces.into_iter());
        let mut compiler = self.compiler();
        compiler.printed_lines = provenances.iter_mut().map(|own| std::mem::take(&mut own.lines)).collect();
        let (mut compiled, mut findings) = compiler.card(&read, are_read);
        for (at, face) in read.faces.iter().enumerate().filter(|&(at, _)| are_read[at]) {
            compiled.faces[at].read = Some(ReadBehaviour::of(face, provenances[at].by_hand));
        }
        // What was read is in no file. Its mistakes are the card's gaps, and what it names is named by the text.
        findings.retain(|finding| finding.path.as_deref().and_then(|path| compiled.text_behind(card, path)).is_none());
        for at in 0..compiled.references.len() {
            if let Some(text) = compiled.text_behind(card, &compiled.references[at].path) {
                compiled.references[at].path = text;
            }
        }
        (compiled, findings)
    }
}

fn printed(face: &Face) -> cardwright_reader::Face<'_> {
    let text = face.text.as_deref().unwrap_or_default();
    cardwright_reader::Face { name: &face.name, text, types: &face.types, subtypes: &face.subtypes }
}

fn with_faces(card: &Card, faces: impl Iterator<Item = Face>) -> Card {
    Card {
        key: card.key.clone(),
        name: card.name.clone(),
        token: card.token,
        faces: faces.collect(),
        ..Card::default()
    }
}
