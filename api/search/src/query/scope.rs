//! What one game knows, against which a query's names are checked.

use cardwright_formats::magic::COLORS;
use cardwright_lang::deeds::Part;
use cardwright_lang::names::{squash, squashes_to};

use super::deed::DeedTerm;
use super::term::{Options, Order, Term, Unique};
use super::{Query, QueryError, Tree, Written, keywords, languages};
use crate::bits::{Bits, union};
use crate::fields::{Aspect, NumberField, TextField, WordField};
use crate::segment::Segment;
use crate::vocabulary::Vocabulary;

const MOSTLY: usize = 20;

pub(crate) struct Scope<'a> {
    pub vocabulary: &'a Vocabulary,
    /// Each segment with its visible rows.
    segments: Vec<(&'a Segment, &'a Bits)>,
}

impl<'a> Scope<'a> {
    pub fn new(vocabulary: &'a Vocabulary, segments: Vec<(&'a Segment, &'a Bits)>) -> Self {
        Self { vocabulary, segments }
    }

    pub fn stat(&self, squashed: &str) -> Option<NumberField> {
        self.vocabulary.stats.iter().any(|stat| squashes_to(stat, squashed)).then(|| NumberField::Stat(squashed.into()))
    }

    /// Magic's colours are a tag too, but are compared as sets.
    pub fn tag(&self, squashed: &str) -> Option<WordField> {
        let is_set = squashed == COLORS && self.vocabulary.is_colored();
        let is_tag = !is_set && self.vocabulary.tags.iter().any(|tag| squashes_to(tag, squashed));
        is_tag.then(|| WordField::Tag(squashed.into()))
    }

    pub fn is_subtype(&self, word: &str) -> bool {
        self.segments.iter().any(|(segment, visible)| {
            segment.subtypes.get(word).is_some_and(|rows| !union([rows], visible).without(&segment.extras).is_empty())
        })
    }

    pub fn has_word(&self, field: &WordField, squashed: &str) -> bool {
        self.segments.iter().any(|(segment, visible)| !segment.with_word(field, squashed, visible).is_empty())
    }

    /// Whether a visible card has a deed of this kind.
    pub fn has_kind(&self, part: Part, kind: &DeedTerm) -> bool {
        self.segments.iter().any(|(segment, visible)| {
            let having = segment.deeds.abilities(part, &Tree::Term(kind.clone()), &segment.abilities.all());
            !segment.abilities.owners_of(&having, visible).is_empty()
        })
    }

    /// Whether a term names a type, layout or set of the cards that a search otherwise leaves out.
    fn names_extras(&self, term: &Term) -> bool {
        let (mut hidden, mut shown) = (0, 0);
        for &(segment, visible) in self.segments.iter().filter(|(segment, _)| !segment.extras.is_empty()) {
            let rows = match term {
                Term::Word(field @ (WordField::Flag | WordField::Set), word) => segment.with_word(field, word, visible),
                Term::Phrase(TextField::TypeLine, word)
                    if !word.contains(' ') && segment.subtypes.get(word).is_none() =>
                {
                    segment.text(TextField::TypeLine).with_word(word, visible)
                }
                _ => return false,
            };
            let all = rows.count();
            let extras = rows.and(&segment.extras).count();
            (hidden, shown) = (hidden + extras, shown + all - extras);
        }
        // A few joke cards have the type of a token or a plane.
        hidden > MOSTLY * shown
    }

    /// The words that visible cards have.
    pub fn words(&self, field: &WordField) -> impl Iterator<Item = &'a str> {
        let columns = self.segments.iter().filter_map(|&(segment, _)| segment.words.get(field));
        columns.flat_map(|words| words.iter()).map(|(squashed, _)| squashed).filter(|word| self.has_word(field, word))
    }

    /// The game's own words of this kind, and whatever they expand to.
    pub fn behaviour(&self, aspect: Aspect) -> impl Iterator<Item = &'a str> {
        let declared = self.vocabulary.behaviour.iter().filter(move |(kind, ..)| *kind == aspect);
        let used = self.segments.iter().flat_map(move |&(segment, visible)| {
            let abilities = &segment.abilities;
            let is_visible = move |word: &&str| {
                let having = abilities.words(aspect).rows(word, &abilities.all());
                having.iter().any(|ability| visible.contains(abilities.owners[ability as usize]))
            };
            let is_whole = visible.count() == segment.rows;
            abilities
                .words(aspect)
                .iter()
                .map(|(squashed, _)| squashed)
                .filter(move |word| is_whole || is_visible(word))
        });
        declared.map(|(_, word, _)| word.as_str()).chain(used)
    }
}

/// The query's tree for each game. A term is an error only if none of the games understands it.
pub(crate) fn resolve(query: &Query, scopes: &[Scope<'_>]) -> Result<(Vec<Tree<Term>>, Options), QueryError> {
    query.check_size()?;
    let mut faults: Vec<Vec<Option<QueryError>>> = Vec::new();
    let mut trees = Vec::new();
    for scope in scopes {
        let mut own = Vec::new();
        trees.push(languages::widened(query.tree.map(false, &mut |written, in_ability| {
            let term = keywords::resolve(written, scope, in_ability);
            own.push(term.as_ref().err().cloned());
            term.unwrap_or(Tree::Term(Term::Never))
        })));
        faults.push(own);
    }
    for term in 0..faults.first().map_or(0, Vec::len) {
        let errors: Option<Vec<&QueryError>> = faults.iter().map(|own| own[term].as_ref()).collect();
        let most_helpful = |error: &&QueryError| (error.code == "unknown-keyword", error.suggestion.is_none());
        if let Some(error) = errors.into_iter().flatten().min_by_key(most_helpful) {
            return Err(error.clone());
        }
    }
    let is_ranked = trees.iter().flat_map(Tree::wanted_terms).any(|term| matches!(term, Term::Ranked { .. }));
    let mut options = Options { order: if is_ranked { Order::Relevance } else { Order::Name }, ..Options::default() };
    let exact = trees.iter().flat_map(Tree::wanted_terms).find_map(|term| match term {
        Term::ExactName { squashed, .. } => Some(squashed),
        _ => None,
    });
    if let Some(name) = exact.filter(|_| !is_ranked && query.options.iter().all(|it| !it.keyword.starts_with("dir"))) {
        options.order = Order::NamedFirst(name.clone());
    }
    options.extras =
        scopes.iter().zip(&trees).any(|(scope, tree)| tree.wanted_terms().any(|it| scope.names_extras(it)));
    query.options.iter().try_for_each(|option| set_option(&mut options, option, scopes))?;
    Ok((trees, options))
}

/// The tree in which a term that the game does not understand holds for no card.
pub(crate) fn resolve_leniently(query: &Query, scope: &Scope<'_>) -> Tree<Term> {
    let term = |written: &Written, in_ability| keywords::resolve(written, scope, in_ability);
    languages::widened(
        query.tree.map(false, &mut |written, in_ability| term(written, in_ability).unwrap_or(Tree::Term(Term::Never))),
    )
}

fn set_option(options: &mut Options, written: &Written, scopes: &[Scope<'_>]) -> Result<(), QueryError> {
    const ORDERS: [&str; 12] = [
        "name",
        "relevance",
        "mv",
        "cost",
        "power",
        "toughness",
        "rarity",
        "released",
        "edhrec",
        "usd",
        "color",
        "set",
    ];
    match (written.keyword.as_str(), squash(&written.value).as_str()) {
        ("include", "extras") => options.extras = true,
        ("include", _) => return Err(written.unknown_value("`include:` value", ["extras"])),
        ("unique", "cards") => options.unique = Unique::Cards,
        ("unique", "prints") => options.unique = Unique::Prints,
        ("unique", "art") => options.unique = Unique::Art,
        ("unique", _) => return Err(written.unknown_value("`unique:` value", ["cards", "prints", "art"])),
        ("direction" | "dir", "asc" | "ascending") => options.descending = false,
        ("direction" | "dir", "desc" | "descending") => options.descending = true,
        ("direction" | "dir", _) => return Err(written.unknown_value("direction", ["asc", "desc"])),
        (_, "name") => options.order = Order::Name,
        (_, "relevance") => options.order = Order::Relevance,
        (_, "color" | "colour") => options.order = Order::Color,
        (_, "set") => options.order = Order::Set,
        (_, "rarity") => options.order = Order::Number(NumberField::Rarity),
        (_, name) => {
            let stats = scopes.iter().flat_map(|scope| &scope.vocabulary.stats).map(String::as_str);
            let field = scopes.iter().find_map(|scope| keywords::number_field(name, scope));
            options.order = Order::Number(field.ok_or_else(|| written.unknown_value("order", stats.chain(ORDERS)))?);
        }
    }
    Ok(())
}
