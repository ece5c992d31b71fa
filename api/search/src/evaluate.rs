//! Which rows of a segment satisfy a query. Cheap terms go first, and each reads only the rows that are left.

use cardwright_lang::names::squash;
use rustc_hash::FxHashMap;

use crate::bits::{Bits, Row};
use crate::columns::{Numbers, Strings, Text, Values};
use crate::facts::colors::Colors;
use crate::facts::fold;
use crate::fields::{NumberField, TextField, WordField};
use crate::query::pattern::Pattern;
use crate::query::term::{ColorField, Term};
use crate::query::{QueryError, Tree};
use crate::segment::Segment;
use crate::translations::Translations;

type Rows = Result<Bits, QueryError>;

/// What to assume of the abilities that the engine does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gaps {
    DoNothing,
    /// They satisfy a term about behaviour wherever that makes the card match.
    Help,
    Hinder,
}

#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    segment: &'a Segment,
    gaps: Gaps,
    /// Whether the rows are abilities rather than cards.
    in_ability: bool,
}

impl<'a> Evaluator<'a> {
    pub fn new(segment: &'a Segment, gaps: Gaps) -> Self {
        Self { segment, gaps, in_ability: false }
    }

    /// The rows of `within` that satisfy `tree`.
    pub fn rows(self, tree: &Tree<Term>, within: Bits) -> Rows {
        // A card's own columns tell whether some printing satisfies one term, but not whether one fails it or satisfies two.
        let printed: Vec<bool> =
            tree.terms().into_iter().filter(|(term, _)| term.is_about_a_printing()).map(|(_, wanted)| wanted).collect();
        if matches!(printed[..], [] | [true]) || self.segment.printings.owners.is_empty() {
            return self.card_rows(tree, within);
        }
        let printings = &*self.segment.printings;
        let found = self.printing_rows(tree, printings.of(&within, Bits::all(printings.owners.len())))?;
        Ok(printings.owners_of(&found, self.segment.rows))
    }

    fn negated(self) -> Self {
        let gaps = match self.gaps {
            Gaps::DoNothing => Gaps::DoNothing,
            Gaps::Help => Gaps::Hinder,
            Gaps::Hinder => Gaps::Help,
        };
        Self { gaps, ..self }
    }

    /// The same, with a row for each printing.
    pub fn printing_rows(self, tree: &Tree<Term>, within: Bits) -> Rows {
        let printings = &*self.segment.printings;
        let text = |field: &TextField| if *field == TextField::Flavor { &printings.flavor } else { &printings.artist };
        match tree {
            _ if !tree.terms().iter().any(|(term, _)| term.is_about_a_printing()) => {
                let cards = self.card_rows(tree, printings.owners_of(&within, self.segment.rows))?;
                Ok(printings.of(&cards, within))
            }
            Tree::Term(Term::Word(field, word)) => {
                Ok(printings.words.get(field).map_or_else(|| within.emptied(), |words| words.rows(word, &within)))
            }
            Tree::Term(Term::Phrase(field, phrase)) => Ok(text(field).containing(phrase, &within)),
            Tree::Term(Term::Pattern(field, pattern)) => matching(pattern, text(field), None, within),
            Tree::Term(term) => Ok(with_number(term, &printings.numbers, &within)),
            Tree::Not(inner) => Ok(within.clone().without(&self.negated().printing_rows(inner, within)?)),
            Tree::All(parts) => by_cost(parts).try_fold(within, |rows, part| self.printing_rows(part, rows)),
            Tree::Any(parts) => by_cost(parts).try_fold(within.emptied(), |found, part| {
                Ok(self.printing_rows(part, within.clone().without(&found))?.or(&found))
            }),
            Tree::Ability(_) => Ok(within.emptied()),
        }
    }

    fn card_rows(self, tree: &Tree<Term>, within: Bits) -> Rows {
        if within.is_empty() {
            return Ok(within);
        }
        match tree {
            Tree::Term(term) => self.term(term, within),
            Tree::Not(inner) => {
                let satisfied = self.negated().card_rows(inner, within.clone())?;
                Ok(within.without(&satisfied))
            }
            Tree::All(parts) => by_cost(parts).try_fold(within, |rows, part| self.card_rows(part, rows)),
            Tree::Any(parts) => by_cost(parts).try_fold(within.emptied(), |found, part| {
                Ok(self.card_rows(part, within.clone().without(&found))?.or(&found))
            }),
            Tree::Ability(inner) if self.in_ability => self.card_rows(inner, within),
            Tree::Ability(inner) => {
                let abilities = Self { in_ability: true, ..self }.card_rows(inner, self.segment.abilities.all())?;
                Ok(self.owners(&abilities, within))
            }
        }
    }

    pub fn term(self, term: &Term, within: Bits) -> Rows {
        let segment = self.segment;
        let text = |field| if self.in_ability { &*segment.ability_text } else { segment.text(field) };
        Ok(match term {
            Term::Never => within.emptied(),
            Term::NamePart(part) => segment.names.containing(part, &within),
            Term::ExactName { squashed, .. } => segment.names.equal_to(squashed, &within),
            Term::Phrase(field, phrase) => text(*field).containing(phrase, &within),
            Term::Subtype(word) => text(TextField::TypeLine).with_word(word, &within),
            Term::Pattern(field, pattern) => {
                matching(pattern, text(*field), Some(&*segment.face_names).filter(|_| !self.in_ability), within)?
            }
            Term::Ranked { stems, .. } => segment.full_text()?.rows(stems, &within)?,
            Term::Word(field @ (WordField::Trigger | WordField::Effect | WordField::Role), word)
                if self.gaps == Gaps::Help =>
            {
                segment.with_word(field, word, &within).or(&within.and(&segment.incomplete))
            }
            Term::Word(field, word) => segment.with_word(field, word, &within),
            Term::Language { code: Some(code), is_own: false } => {
                segment.with_word(&WordField::Language, &squash(code), &within)
            }
            Term::Language { .. } => within,
            Term::Translated(languages, term) => match &segment.translations {
                Some(all) => all.owners_of(&translated(all, languages, term, all.of(&within))?, &within),
                None => within.emptied(),
            },
            Term::Colors(field, operator, wanted) => {
                self.colors(*field).matching(&within, |colors| operator.accepts(colors.compare(*wanted)))
            }
            Term::ColorCount(field, operator, count) => {
                self.colors(*field).matching(&within, |colors| operator.accepts(colors.count().partial_cmp(count)))
            }
            Term::Mana { operator, cost, .. } => {
                segment.costs.matching(&within, |own| operator.accepts(own.compare(cost)))
            }
            Term::Number(..) | Term::Parity { .. } => with_number(term, &segment.numbers, &within),
            Term::Compare(field, operator, other) => match (segment.numbers.get(field), segment.numbers.get(other)) {
                (Some(left), Some(right)) => within.filter(|row| {
                    left.of(row).iter().any(|(face, left)| {
                        let mut beside =
                            right.of(row).iter().filter(|(on, _)| on.zip(*face).is_none_or(|(a, b)| a == b));
                        beside.any(|(_, right)| operator.accepts(left.partial_cmp(right)))
                    })
                }),
                _ => within.emptied(),
            },
            Term::Deed(part, tree) if self.in_ability => segment.deeds.abilities(*part, tree, &within),
            Term::Deed(part, tree) => {
                self.owners(&segment.deeds.abilities(*part, tree, &segment.abilities.all()), within)
            }
            Term::Behaviour(aspect, word) if self.in_ability => segment.abilities.words(*aspect).rows(word, &within),
            Term::Behaviour(aspect, word) => {
                self.owners(&segment.abilities.words(*aspect).rows(word, &segment.abilities.all()), within)
            }
        })
    }

    fn owners(self, abilities: &Bits, within: Bits) -> Bits {
        let known = self.segment.abilities.owners_of(abilities, &within);
        if self.gaps == Gaps::Help { known.or(&within.and(&self.segment.incomplete)) } else { known }
    }

    fn colors(self, field: ColorField) -> &'a Values<Colors> {
        match field {
            ColorField::Color => &self.segment.colors,
            ColorField::Identity => &self.segment.identities,
        }
    }
}

/// The translations, of those in `rows`, that are into one of `languages` and satisfy a term about names or text.
fn translated(all: &Translations, languages: &[String], term: &Term, mut rows: Bits) -> Rows {
    if !languages.is_empty() {
        rows = languages.iter().fold(rows.emptied(), |found, code| found.or(&all.languages.rows(&squash(code), &rows)));
    }
    let containing = |field, phrase: &str, rows: &Bits| {
        all.text(field).map_or_else(|| rows.emptied(), |text| text.containing(phrase, rows))
    };
    Ok(match term {
        Term::NamePart(part) => all.names.containing(part, &rows),
        Term::ExactName { squashed, .. } => all.names.equal_to(squashed, &rows),
        Term::Phrase(field, phrase) => containing(*field, phrase, &rows),
        Term::Subtype(word) => containing(TextField::TypeLine, word, &rows),
        Term::Pattern(field, pattern) => match all.text(*field) {
            Some(text) => matching(pattern, text, Some(&all.face_names), rows)?,
            None => rows.emptied(),
        },
        // Stems are English, and some languages put no spaces between words.
        Term::Ranked { typed, .. } => fold(typed).split_whitespace().fold(rows, |rows, word| {
            let fields = [TextField::Name, TextField::TypeLine, TextField::Rules];
            fields.into_iter().fold(rows.emptied(), |found, field| found.or(&containing(field, word, &rows)))
        }),
        _ => rows.emptied(),
    })
}

fn with_number(term: &Term, columns: &FxHashMap<NumberField, Numbers>, within: &Bits) -> Bits {
    let found = match term {
        Term::Number(field, operator, wanted) => {
            columns.get(field).map(|it| it.matching(within, |number| operator.accepts(number.partial_cmp(wanted))))
        }
        Term::Parity { field, even } => {
            columns.get(field).map(|it| it.matching(within, |number| number.rem_euclid(2.0) == f64::from(!even)))
        }
        _ => None,
    };
    found.unwrap_or_else(|| within.emptied())
}

fn matching(pattern: &Pattern, text: &Text, face_names: Option<&Strings>, within: Bits) -> Rows {
    let mut matcher = pattern.matcher();
    let rows = candidates(&pattern.required, text, within).filter(|row: Row| {
        let mut names = face_names.into_iter().flat_map(|names| names.faces(row));
        text.rows.faces(row).any(|face| matcher.is_match(face, names.next().unwrap_or_default()))
    });
    matcher.finish().map(|()| rows)
}

fn candidates(required: &Tree<String>, text: &Text, within: Bits) -> Bits {
    match required {
        Tree::Term(phrase) => text.candidates(phrase, within),
        Tree::All(parts) => parts.iter().fold(within, |rows, part| candidates(part, text, rows)),
        Tree::Any(parts) => {
            parts.iter().fold(within.emptied(), |rows, part| rows.or(&candidates(part, text, within.clone())))
        }
        Tree::Not(_) | Tree::Ability(_) => within,
    }
}

fn by_cost(parts: &[Tree<Term>]) -> impl Iterator<Item = &Tree<Term>> {
    let mut parts: Vec<_> = parts.iter().collect();
    parts.sort_by_cached_key(|part| cost(part));
    parts.into_iter()
}

/// Terms that read each remaining row come last, the dearest reading last of all.
fn cost(tree: &Tree<Term>) -> u8 {
    match tree {
        Tree::Term(Term::Translated(..)) => 6,
        Tree::Term(Term::Pattern(..)) => 5,
        Tree::Term(Term::Phrase(_, phrase)) if phrase.contains(' ') => 4,
        // Short words are the common ones.
        Tree::Term(Term::Ranked { typed, .. }) if typed.len() <= 3 => 3,
        Tree::Term(Term::Compare(..) | Term::Ranked { .. }) => 2,
        Tree::Term(Term::Phrase(..) | Term::Mana { .. }) => 1,
        Tree::Term(_) => 0,
        Tree::Not(inner) | Tree::Ability(inner) => cost(inner),
        Tree::All(parts) | Tree::Any(parts) => parts.iter().map(cost).max().unwrap_or(0),
    }
}
