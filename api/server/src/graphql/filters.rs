//! A search as typed values, for tools that should not build strings.

use async_graphql::{Enum, InputObject};
use cardwright_search::{Operator, Query};

/// Conditions that must all hold. Each means what its term means in the search syntax, and needs no quoting.
#[derive(InputObject)]
pub struct CardFilter {
    /// Part of the name, as `name:"…"`.
    name: Option<String>,
    /// Each is part of the type line, as `t:`.
    types: Option<Vec<String>>,
    /// Part of the rules text, as `o:`.
    rules_text: Option<String>,
    /// Keywords that it has, as `kw:`.
    keywords: Option<Vec<String>>,
    /// Its total cost, as `cost`.
    cost: Option<Bounds>,
    /// A format in which it may be played, as `f:`.
    format: Option<String>,
    /// Colour letters that hold its colour identity, as `id:`.
    identity: Option<String>,
    /// Whether the engine runs all of it, as `is:playable`.
    playable: Option<bool>,
    /// Any other terms, the game's own stats and tags among them.
    terms: Option<Vec<TermFilter>>,
    /// It has an ability that satisfies each of these, as `ability:( … )`.
    abilities: Option<Vec<AbilityFilter>>,
    /// Every one of these holds.
    all: Option<Vec<CardFilter>>,
    /// At least one of these holds.
    any: Option<Vec<CardFilter>>,
    /// This does not hold.
    not: Option<Box<CardFilter>>,
}

/// A range of numbers, with its ends included.
#[derive(InputObject)]
struct Bounds {
    /// The least.
    min: Option<f64>,
    /// The most.
    max: Option<f64>,
}

/// One term of the search syntax, or one option such as `order`.
#[derive(InputObject)]
struct TermFilter {
    /// Such as `power`, `color`, `faction` or `set`.
    keyword: String,
    /// If absent, what `:` means for the keyword.
    operator: Option<Comparison>,
    /// Taken as it is: quotes and parentheses in it are text.
    value: String,
}

/// How a card's number, colours or cost compares with a value.
#[derive(Enum, Clone, Copy, PartialEq, Eq)]
enum Comparison {
    /// `=`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    Greater,
    /// `>=`
    AtLeast,
}

/// What one ability must be.
#[derive(InputObject)]
struct AbilityFilter {
    /// What triggers it, as `when:`.
    when: Option<String>,
    /// Things that it can do, as `does:`.
    does: Option<Vec<String>>,
    /// A condition that it has, as `if:`.
    condition: Option<String>,
}

fn each<'a>(keyword: &'a str, values: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = Query> {
    values.into_iter().map(move |value| Query::term(keyword, Operator::Has, value))
}

impl CardFilter {
    pub fn query(&self) -> Query {
        let bounds = self.cost.iter().flat_map(|cost| [(Operator::AtLeast, cost.min), (Operator::AtMost, cost.max)]);
        let playable =
            self.playable.map(|wanted| Query::term(if wanted { "is" } else { "not" }, Operator::Has, "playable"));
        Query::all(
            each("name", &self.name)
                .chain(each("type", self.types.iter().flatten()))
                .chain(each("oracle", &self.rules_text))
                .chain(each("keyword", self.keywords.iter().flatten()))
                .chain(bounds.filter_map(|(operator, bound)| Some(Query::term("cost", operator, &bound?.to_string()))))
                .chain(each("format", &self.format))
                .chain(each("identity", &self.identity))
                .chain(playable)
                .chain(self.terms.iter().flatten().map(TermFilter::query))
                .chain(self.abilities.iter().flatten().map(AbilityFilter::query))
                .chain(self.all.iter().flatten().map(Self::query))
                .chain(self.any.iter().map(|filters| Query::any(filters.iter().map(Self::query))))
                .chain(self.not.iter().map(|filter| filter.query().negated())),
        )
    }
}

impl TermFilter {
    fn query(&self) -> Query {
        let operator = match self.operator {
            None => Operator::Has,
            Some(Comparison::Equal) => Operator::Equal,
            Some(Comparison::NotEqual) => Operator::NotEqual,
            Some(Comparison::Less) => Operator::Less,
            Some(Comparison::AtMost) => Operator::AtMost,
            Some(Comparison::Greater) => Operator::Greater,
            Some(Comparison::AtLeast) => Operator::AtLeast,
        };
        Query::term(&self.keyword, operator, &self.value)
    }
}

impl AbilityFilter {
    fn query(&self) -> Query {
        let terms =
            each("when", &self.when).chain(each("does", self.does.iter().flatten())).chain(each("if", &self.condition));
        Query::all(terms).in_one_ability()
    }
}
