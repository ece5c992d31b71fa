//! Where in a card a query matched.

use std::ops::Range;

use super::{Hit, Results};
use crate::bits::Bits;
use crate::columns::stems;
use crate::declared::segment_of;
use crate::evaluate::{Evaluator, Gaps};
use crate::facts::fold;
use crate::fields::TextField;
use crate::query::term::Term;
use crate::searchable::{OneFace, Searchable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighlightField {
    Name,
    TypeLine,
    Text,
}

/// One field of one face, with the parts of it that matched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub face: usize,
    pub field: HighlightField,
    pub text: String,
    /// Byte ranges of `text`, in order and apart.
    pub matches: Vec<Range<usize>>,
}

impl<C: Searchable> Results<C> {
    /// The face that by itself satisfies the most terms; the earliest, if several do.
    pub fn matched_face(&self, hit: &Hit<C>) -> usize {
        let (game, card) = (&self.games[hit.game], hit.card.card());
        if card.faces.len() == 1 {
            return 0;
        }
        let faces: Vec<OneFace<'_>> = (0..card.faces.len()).map(|face| OneFace::new(&*hit.card, face)).collect();
        let entries: Vec<&dyn Searchable> = faces.iter().map(|face| face as &dyn Searchable).collect();
        let segment = segment_of(&entries, &game.index.vocabulary);
        let mut satisfied = vec![0; faces.len()];
        for term in game.tree.wanted_terms() {
            if matches!(term, Term::Ranked { .. }) {
                highlights(&*hit.card, &[term]).iter().for_each(|highlight| satisfied[highlight.face] += 1);
            } else if let Ok(rows) = Evaluator::new(&segment, Gaps::DoNothing).term(term, Bits::all(faces.len())) {
                rows.iter().for_each(|face| satisfied[face as usize] += 1);
            }
        }
        (0..faces.len()).rev().max_by_key(|&face| satisfied[face]).unwrap_or(0)
    }

    /// The names, type lines and texts in which the query's words, phrases and expressions are found.
    pub fn highlights(&self, hit: &Hit<C>) -> Vec<Highlight> {
        highlights(&*hit.card, &self.games[hit.game].tree.wanted_terms().collect::<Vec<_>>())
    }
}

fn highlights(entry: &dyn Searchable, terms: &[&Term]) -> Vec<Highlight> {
    let mut highlights = Vec::new();
    for (at, face) in entry.card().faces.iter().enumerate() {
        let fields = [
            (HighlightField::Name, face.name.clone()),
            (HighlightField::TypeLine, face.type_line()),
            (HighlightField::Text, entry.text(at).to_owned()),
        ];
        for (field, text) in fields {
            let matches = joined(terms.iter().flat_map(|term| find(term, field, &text, &face.name)).collect());
            if !matches.is_empty() {
                highlights.push(Highlight { face: at, field, text, matches });
            }
        }
    }
    highlights
}

fn find(term: &Term, field: HighlightField, text: &str, name: &str) -> Vec<Range<usize>> {
    let view = |searched: TextField| match (searched, field) {
        (TextField::Rules, HighlightField::Text) => View::new(text, outside_reminders(text)),
        (TextField::Name, HighlightField::Name)
        | (TextField::TypeLine, HighlightField::TypeLine)
        | (TextField::FullRules, HighlightField::Text) => View::new(text, |_, _| true),
        _ => View::default(),
    };
    match term {
        Term::NamePart(part) | Term::ExactName { squashed: part, .. } if field == HighlightField::Name => {
            View::new(text, |_, c| c.is_alphanumeric()).occurrences(part)
        }
        Term::Phrase(searched, phrase) => view(*searched).occurrences(phrase),
        Term::Subtype(wanted) => view(TextField::TypeLine).words(|c| c != ' ', |word| word == wanted),
        Term::Pattern(searched, pattern) => {
            let view = view(*searched);
            view.sources(pattern.matcher().find_all(&view.folded, &fold(name)))
        }
        Term::Ranked { stems: wanted, .. } => View::new(text, outside_reminders(text))
            .words(|c| c.is_alphanumeric() || c == '\'', |word| stems(word).iter().any(|stem| wanted.contains(stem))),
        _ => Vec::new(),
    }
}

fn outside_reminders(text: &str) -> impl FnMut(usize, char) -> bool {
    let mut reminder_end = 0;
    move |at, _| {
        if at >= reminder_end && (text[at..].starts_with('(') || text[at..].starts_with(" (")) {
            reminder_end = text[at..].find(')').map_or(0, |close| at + close + 1);
        }
        at >= reminder_end
    }
}

/// Some characters of a text, folded, with the place in the text of each folded byte.
#[derive(Default)]
struct View {
    folded: String,
    origins: Vec<Range<usize>>,
}

impl View {
    fn new(text: &str, mut keep: impl FnMut(usize, char) -> bool) -> Self {
        let mut view = Self::default();
        for (at, c) in text.char_indices().filter(|&(at, c)| keep(at, c)) {
            let origin = at..at + c.len_utf8();
            view.folded += &fold(&text[origin.clone()]);
            view.origins.resize(view.folded.len(), origin);
        }
        view
    }

    fn sources(&self, ranges: impl IntoIterator<Item = Range<usize>>) -> Vec<Range<usize>> {
        let filled = ranges.into_iter().filter(|range| !range.is_empty());
        filled.map(|range| self.origins[range.start].start..self.origins[range.end - 1].end).collect()
    }

    fn occurrences(&self, phrase: &str) -> Vec<Range<usize>> {
        self.sources(self.folded.match_indices(phrase).map(|(at, found)| at..at + found.len()))
    }

    fn words(&self, is_in_word: fn(char) -> bool, wanted: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
        let mut start = 0;
        self.sources(self.folded.split_inclusive(|c| !is_in_word(c)).filter_map(|piece| {
            let (at, word) = (start, piece.trim_end_matches(|c| !is_in_word(c)));
            start += piece.len();
            wanted(word).then(|| at..at + word.len())
        }))
    }
}

fn joined(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
    ranges
}
