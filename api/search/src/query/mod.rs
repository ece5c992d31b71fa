//! Queries: as written, and then as terms that a game's index can answer.

pub(crate) mod deed;
pub(crate) mod describe;
pub(crate) mod keywords;
pub(crate) mod languages;
mod parser;
pub(crate) mod pattern;
pub(crate) mod scope;
pub(crate) mod term;

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;

use cardwright_lang::names::nearest;

pub(crate) const MAX_QUERY_CHARS: usize = 4000;
pub(crate) const MAX_TERMS: usize = 128;
const MAX_PARTS: usize = 1024;
pub const MAX_PATTERNS: usize = 8;
pub(crate) const MAX_DEPTH: usize = 32;

/// A query whose grammar is sound. Its keywords and values are checked against a game when it is run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub(crate) tree: Tree<Written>,
    /// The `order:`, `direction:` and `include:` terms; the last of each counts.
    pub(crate) options: Vec<Written>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tree<T> {
    Term(T),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
    /// True of a card if one of its abilities satisfies what is inside.
    Ability(Box<Self>),
}

/// A term as typed. A bare word has the keyword `name`, and `!word` has `!`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Written {
    pub keyword: String,
    pub operator: Operator,
    pub value: String,
    pub quoting: Quoting,
    /// In place of a value, as in `does:( … )`.
    pub group: Option<Box<Tree<Written>>>,
    /// In characters; both are empty for a term that was not parsed from text.
    pub keyword_span: Range<usize>,
    pub value_span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quoting {
    Bare,
    Quoted,
    Regex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `:`, whose meaning depends on the keyword.
    Has,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// Why a query cannot be run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryError {
    /// `syntax`, `unknown-keyword`, `bad-value`, `too-large`, `bad-cursor` or `internal`.
    pub code: &'static str,
    pub message: String,
    /// The characters at fault, counted from 0; empty if the fault has no place in a query's text.
    pub span: Range<usize>,
    /// What to write there instead.
    pub suggestion: Option<String>,
}

impl Query {
    pub fn parse(text: &str) -> Result<Self, QueryError> {
        parser::parse(text)
    }

    /// One term, or one option such as `order`. The value is taken as it is, like a quoted one.
    pub fn term(keyword: &str, operator: Operator, value: &str) -> Self {
        let (keyword, value) = (keyword.to_lowercase(), value.to_owned());
        let term = Written {
            keyword,
            operator,
            value,
            quoting: Quoting::Quoted,
            group: None,
            keyword_span: 0..0,
            value_span: 0..0,
        };
        if term.is_option() {
            Self { options: vec![term], ..Self::default() }
        } else {
            Self { tree: Tree::Term(term), options: Vec::new() }
        }
    }

    pub fn all(queries: impl IntoIterator<Item = Self>) -> Self {
        Self::join(queries, Tree::All)
    }

    pub fn any(queries: impl IntoIterator<Item = Self>) -> Self {
        Self::join(queries, Tree::Any)
    }

    #[must_use]
    pub fn negated(self) -> Self {
        Self { tree: Tree::Not(Box::new(self.tree)), ..self }
    }

    /// `ability:( … )` around the query.
    #[must_use]
    pub fn in_one_ability(self) -> Self {
        Self { tree: Tree::Ability(Box::new(self.tree)), ..self }
    }

    fn join(queries: impl IntoIterator<Item = Self>, node: fn(Vec<Tree<Written>>) -> Tree<Written>) -> Self {
        let (trees, options): (Vec<_>, Vec<_>) = queries.into_iter().map(|query| (query.tree, query.options)).unzip();
        Self { tree: node(trees), options: options.concat() }
    }

    /// How many regular expressions it has.
    pub fn patterns(&self) -> usize {
        self.tree.terms().iter().filter(|(term, _)| term.quoting == Quoting::Regex).count()
    }

    pub(crate) fn check_size(&self) -> Result<(), QueryError> {
        let terms = self.tree.terms();
        let in_groups: usize = terms.iter().filter_map(|(term, _)| Some(term.group.as_ref()?.size())).sum();
        if self.tree.size() + in_groups > MAX_PARTS {
            return Err(QueryError::too_large(MAX_PARTS, "terms, groups and negations", 0..0));
        }
        let length = terms.iter().map(|(term, _)| term.value.chars().count()).sum();
        let limits = [
            (terms.len(), MAX_TERMS, "terms"),
            (self.patterns(), MAX_PATTERNS, "regular expressions"),
            (length, MAX_QUERY_CHARS, "characters"),
        ];
        match limits.into_iter().find(|(size, limit, _)| size > limit) {
            Some((_, limit, what)) => Err(QueryError::too_large(limit, what, 0..0)),
            None => Ok(()),
        }
    }
}

impl Written {
    fn is_option(&self) -> bool {
        keywords::OPTIONS.contains(&self.keyword.as_str())
    }

    pub fn bad_value(&self, message: impl Into<String>) -> QueryError {
        QueryError::new("bad-value", message, self.value_span.clone())
    }

    pub fn unknown_value<'a>(&self, what: &str, known: impl IntoIterator<Item = &'a str>) -> QueryError {
        self.bad_value(format!("unknown {what} `{}`", self.value)).suggesting(&self.value, known)
    }
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

impl<T> Tree<T> {
    /// Every term, with whether a card is wanted for satisfying it rather than for failing it.
    pub fn terms(&self) -> Vec<(&T, bool)> {
        let mut terms = Vec::new();
        self.push_terms(true, &mut terms);
        terms
    }

    fn push_terms<'t>(&'t self, wanted: bool, terms: &mut Vec<(&'t T, bool)>) {
        match self {
            Self::Term(term) => terms.push((term, wanted)),
            Self::Not(inner) => inner.push_terms(!wanted, terms),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.push_terms(wanted, terms)),
            Self::Ability(inner) => inner.push_terms(wanted, terms),
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::Term(_) => 1,
            Self::Not(inner) | Self::Ability(inner) => 1 + inner.size(),
            Self::All(parts) | Self::Any(parts) => 1 + parts.iter().map(Self::size).sum::<usize>(),
        }
    }

    pub fn wanted_terms(&self) -> impl Iterator<Item = &T> {
        self.terms().into_iter().filter(|&(_, wanted)| wanted).map(|(term, _)| term)
    }

    /// Replaces each term, in order. `replace` is also told whether the term is inside `ability:( … )`.
    pub fn map<U>(&self, in_ability: bool, replace: &mut impl FnMut(&T, bool) -> Tree<U>) -> Tree<U> {
        match self {
            Self::Term(term) => replace(term, in_ability),
            Self::Not(inner) => Tree::Not(Box::new(inner.map(in_ability, replace))),
            Self::All(parts) => Tree::All(parts.iter().map(|part| part.map(in_ability, replace)).collect()),
            Self::Any(parts) => Tree::Any(parts.iter().map(|part| part.map(in_ability, replace)).collect()),
            Self::Ability(inner) => Tree::Ability(Box::new(inner.map(true, replace))),
        }
    }
}

impl Operator {
    /// Longest first, as the parser tries them.
    pub(crate) const SYMBOLS: [(&str, Self); 7] = [
        ("!=", Self::NotEqual),
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        (":", Self::Has),
        ("=", Self::Equal),
        ("<", Self::Less),
        (">", Self::Greater),
    ];

    /// What `:` means for some keyword.
    pub(crate) fn or(self, meaning: Self) -> Self {
        if self == Self::Has { meaning } else { self }
    }

    /// `None` stands for two sets of which neither holds the other.
    pub(crate) fn accepts(self, order: Option<Ordering>) -> bool {
        match self {
            Self::Has | Self::Equal => order == Some(Ordering::Equal),
            Self::NotEqual => order != Some(Ordering::Equal),
            Self::Less => order.is_some_and(Ordering::is_lt),
            Self::AtMost => order.is_some_and(Ordering::is_le),
            Self::Greater => order.is_some_and(Ordering::is_gt),
            Self::AtLeast => order.is_some_and(Ordering::is_ge),
        }
    }
}

impl QueryError {
    pub(crate) fn new(code: &'static str, message: impl Into<String>, span: Range<usize>) -> Self {
        Self { code, message: message.into(), span, suggestion: None }
    }

    pub(crate) fn too_large(limit: usize, what: &str, span: Range<usize>) -> Self {
        Self::new("too-large", format!("a query may have {limit} {what} at most"), span)
    }

    pub(crate) fn suggesting<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { suggestion: nearest(typed, known).map(str::to_owned), ..self }
    }
}

impl From<tantivy::TantivyError> for QueryError {
    fn from(error: tantivy::TantivyError) -> Self {
        Self::new("internal", format!("the full-text index failed: {error}"), 0..0)
    }
}

impl fmt::Display for QueryError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)?;
        if !self.span.is_empty() {
            write!(out, ", at character {}", self.span.start + 1)?;
        }
        self.suggestion.iter().try_for_each(|suggestion| write!(out, " (did you mean `{suggestion}`?)"))
    }
}

impl std::error::Error for QueryError {}
