//! Changing words in a card's text. The changed text is read again, so only what is printed changes, and never what a
//! keyword or a symbol stands for.

use crate::card::{Card, Face};
use crate::compile::{CompiledCard, CompiledFace};
use crate::game::Game;
use crate::ir::{SUBTYPES, bits};
use crate::word::Word;

#[derive(Debug)]
pub enum Reworded {
    /// It has none of the words.
    Same,
    /// A card whose one face has the abilities of the new text.
    Read(Box<CompiledCard>),
    Unreadable,
}

impl Game {
    /// What a face of a card does once the first word of each pair has become the second, one pair after another.
    pub fn reworded(&self, card: &CompiledCard, face: &CompiledFace, swaps: &[[Word; 2]]) -> Reworded {
        let subtypes = face.traits.words.iter().filter(|(tag, _)| *tag == SUBTYPES);
        let printed = Face {
            name: face.name.clone(),
            text: Some(face.text.clone()),
            types: bits(face.traits.types).map(|index| self.rules.types[index].clone()).collect(),
            subtypes: subtypes.filter_map(|&(_, word)| card.spellings.get(word).map(str::to_owned)).collect(),
            ..Face::default()
        };
        let changed = swaps.iter().fold(printed.clone(), |face, &swap| self.with_swap(face, swap));
        if changed == printed {
            return Reworded::Same;
        }
        let compile = |face: Face| {
            let (key, name, faces) = (card.key.clone(), face.name.clone(), vec![face]);
            self.compile_card(&Card { key, name, faces, ..Card::default() }).0
        };
        // A text that was generated may say no more than the types do.
        let blank = |face: &Face| Face { text: Some(String::new()), ..face.clone() };
        let is_blank = compile(blank(&printed)).faces[0].generated_text() == face.text;
        let read = compile(if is_blank { blank(&changed) } else { changed });
        let has_new_gap = read.faces[0].gaps().count() > face.gaps().count();
        if has_new_gap { Reworded::Unreadable } else { Reworded::Read(Box::new(read)) }
    }

    /// Whether a text has one of the forms of a word that can be changed.
    pub fn has_word(&self, text: &str, word: Word) -> bool {
        let mut forms = self.rules.word_forms.iter().filter(|(known, _)| *known == word).flat_map(|(_, forms)| forms);
        forms.any(|form| text.split(|letter: char| !letter.is_alphabetic()).any(|own| own.eq_ignore_ascii_case(form)))
    }

    fn with_swap(&self, mut face: Face, swap: [Word; 2]) -> Face {
        let forms = |word| self.rules.word_forms.iter().find(|(known, _)| *known == word).map(|(_, forms)| forms);
        let [Some(old), Some(new)] = swap.map(forms) else { return face };
        let respell = |word: &str| match old.iter().zip(new).find(|(old, _)| old.eq_ignore_ascii_case(word)) {
            Some((_, new)) => new.clone(),
            None => word.to_owned(),
        };
        let respell_all = |text: &str| {
            let words = text.split_inclusive(|letter: char| !letter.is_alphabetic());
            let parts = words.map(|word| word.split_at(word.trim_end_matches(|end: char| !end.is_alphabetic()).len()));
            parts.map(|(word, rest)| respell(word) + rest).collect::<String>()
        };
        // A word in its own name is not used as that word.
        let around_name = |text: &str| text.split(&face.name).map(respell_all).collect::<Vec<_>>().join(&face.name);
        face.text = face.text.as_deref().map(around_name);
        for subtype in &mut face.subtypes {
            *subtype = respell(subtype);
        }
        face.subtypes.dedup();
        face
    }
}
