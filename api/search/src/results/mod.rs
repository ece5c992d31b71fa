//! The cards that match a query, and what can be said about them. Only the set is computed until more is asked for.

mod facets;
mod highlights;
mod paging;
mod printings;

use std::sync::Arc;

use cardwright_lang::names::nearest;

use crate::bits::Bits;
use crate::evaluate::{Evaluator, Gaps};
use crate::fields::{DeedField, TextField, WordField};
use crate::index::{Index, Layer};
use crate::query::deed::DeedTerm;
use crate::query::describe::describe;
use crate::query::languages::in_any_language;
use crate::query::scope::{Scope, resolve};
use crate::query::term::{Options, Term, Unique};
use crate::query::{Query, QueryError, Tree};
use crate::searchable::Searchable;
use crate::suggest::suggest;
pub use facets::{Facet, FacetValue};
pub use highlights::{Highlight, HighlightField};
pub use paging::{Hit, Page};

/// Holds on to the indexes that it came from, so it outlives later edits.
pub struct Results<C> {
    pub(crate) games: Vec<Found<C>>,
    options: Options,
}

/// One game's share of the results.
pub(crate) struct Found<C> {
    pub index: Index<C>,
    tree: Tree<Term>,
    /// The matching rows of each layer.
    rows: Vec<Bits>,
    /// For each layer in which a card may be several results, the rows of its printings that are.
    printings: Vec<Option<Bits>>,
}

/// Runs a query on one game's index, or on several as if they were one.
pub fn search<'a, C: Searchable + 'a>(
    indexes: impl IntoIterator<Item = &'a Index<C>>,
    query: &Query,
) -> Result<Results<C>, QueryError> {
    let indexes: Vec<&Index<C>> = indexes.into_iter().collect();
    let scopes: Vec<Scope<'_>> = indexes.iter().map(|index| Scope::of(index)).collect();
    let (trees, options) = resolve(query, &scopes)?;
    let run = |trees: Vec<Tree<Term>>| {
        let games = indexes.iter().zip(trees).map(|(index, tree)| Found::new(index, tree, &options));
        Ok::<_, QueryError>(Results { games: games.collect::<Result<_, _>>()?, options: options.clone() })
    };
    let results = run(trees)?;
    // What no card says in its own language may be a translation's words.
    let is_translated = |index: &&Index<C>| index.layers.iter().any(|layer| layer.segment().translations.is_some());
    if indexes.iter().any(is_translated) && results.total_count() == 0 {
        let wider = run(results
            .games
            .iter()
            .map(|game| in_any_language(&game.tree).unwrap_or_else(|| game.tree.clone()))
            .collect())?;
        if wider.total_count() > 0 {
            return Ok(wider);
        }
    }
    Ok(results)
}

fn evaluate<C: Searchable>(
    layer: &Layer<C>,
    tree: &Tree<Term>,
    options: &Options,
    gaps: Gaps,
) -> Result<Bits, QueryError> {
    let within = if options.extras { Bits::clone(&layer.visible) } else { layer.real_cards() };
    Evaluator::new(layer.segment(), gaps).rows(tree, within)
}

impl<C: Searchable> Found<C> {
    fn new(index: &Index<C>, tree: Tree<Term>, options: &Options) -> Result<Self, QueryError> {
        let rows = index.layers.iter().map(|layer| evaluate(layer, &tree, options, Gaps::DoNothing));
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        let layers = index.layers.iter().zip(&rows);
        let printings = layers.map(|(layer, rows)| printings::matching(layer, &tree, options.unique, rows));
        Ok(Self { printings: printings.collect::<Result<_, _>>()?, rows, index: index.clone(), tree })
    }

    fn wanted_terms(&self) -> impl Iterator<Item = &Term> {
        self.tree.wanted_terms()
    }

    pub fn layers(&self) -> impl Iterator<Item = (&Layer<C>, &Bits)> {
        self.index.layers.iter().zip(&self.rows)
    }
}

impl<C: Searchable> Results<C> {
    pub fn total_count(&self) -> usize {
        let layers = self.games.iter().flat_map(|game| game.rows.iter().zip(&game.printings));
        layers.map(|(cards, printings)| printings.as_ref().unwrap_or(cards).count()).sum()
    }

    /// What each result is: `card`, `printing` or `picture`.
    pub fn unit(&self) -> &'static str {
        match self.options.unique {
            Unique::Cards => "card",
            Unique::Prints => "printing",
            Unique::Art => "picture",
        }
    }

    /// Whether a card with this key matches.
    pub fn contains(&self, key: &str) -> bool {
        self.games.iter().flat_map(Found::layers).any(|(layer, rows)| layer.row_in(key, rows).is_some())
    }

    /// Every matching card, in no stated order.
    pub fn cards(&self) -> impl Iterator<Item = &Arc<C>> {
        self.games.iter().flat_map(Found::layers).flat_map(|(layer, rows)| layer.cards_in(rows))
    }

    /// The query in plain words.
    pub fn description(&self) -> String {
        let unknown_terms =
            |game: &&Found<C>| game.tree.terms().iter().filter(|(term, _)| matches!(term, Term::Never)).count();
        let clearest = self.games.iter().min_by_key(unknown_terms);
        clearest.map_or("no cards".into(), |game| describe(&game.tree, &self.options, &game.index.vocabulary))
    }

    /// How many cards might be in or out of the results if all their abilities were known.
    pub fn unjudged_count(&self) -> Result<usize, QueryError> {
        let mut count = 0;
        for game in &self.games {
            for layer in &game.index.layers {
                let [possible, certain] =
                    [Gaps::Help, Gaps::Hinder].map(|gaps| evaluate(layer, &game.tree, &self.options, gaps));
                count += possible?.without(&certain?).count();
            }
        }
        Ok(count)
    }

    /// Names the formats, sets, keywords and tag values in the query that no card has: they may be misspelled.
    pub fn warnings(&self) -> Vec<String> {
        let scopes: Vec<Scope<'_>> = self.games.iter().map(|game| Scope::of(&game.index)).collect();
        let has_colors = self.games.iter().any(|game| game.index.vocabulary.is_colored());
        let mut warnings = Vec::new();
        for (term, _) in self.games.iter().flat_map(|game| game.tree.terms()) {
            let (field, word) = match term {
                Term::Word(WordField::Flag | WordField::Produces | WordField::Starred, _) => continue,
                // One game's tag is another's colours, which are no words.
                Term::Word(WordField::Tag(tag), _) if tag.starts_with("color") && has_colors => continue,
                Term::Word(WordField::Banned | WordField::Restricted, word) => (&WordField::Legal, word),
                Term::Word(field, word) => (field, word),
                Term::Deed(part, tree) => {
                    for (term, _) in tree.terms() {
                        if let DeedTerm::Word(DeedField::Kind, kind) = term
                            && !scopes.iter().any(|scope| scope.has_kind(*part, term))
                        {
                            warnings.push(format!("no card has the kind `{kind}` there"));
                        }
                    }
                    continue;
                }
                _ => continue,
            };
            if !scopes.iter().any(|scope| scope.has_word(field, word)) {
                let guess = nearest(word, scopes.iter().flat_map(|scope| scope.words(field)));
                let guess = guess.map(|guess| format!(" (did you mean `{guess}`?)")).unwrap_or_default();
                warnings.push(format!("no card has the {} `{word}`{guess}", field.name()));
            }
        }
        warnings.extend(self.nearest_name().map(|name| format!("no card has that name (did you mean `{name}`?)")));
        warnings.sort();
        warnings.dedup();
        warnings
    }

    /// For a search of plain words that finds nothing.
    fn nearest_name(&self) -> Option<&str> {
        let terms = self.games.first().filter(|_| self.total_count() == 0)?.tree.terms();
        let words = terms.into_iter().map(|(term, wanted)| match term {
            Term::NamePart(word) | Term::Phrase(TextField::Name, word) | Term::ExactName { typed: word, .. }
                if wanted =>
            {
                Some(word.as_str())
            }
            _ => None,
        });
        let typed = words.collect::<Option<Vec<_>>>()?.join(" ");
        Some(suggest(self.games.iter().map(|game| &game.index), &typed, 1).pop()?.1.name())
    }
}
