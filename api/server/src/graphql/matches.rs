//! What a search can say beside its cards. Nothing here is worked out unless it is asked for.

use async_graphql::{Context, Enum, Object, SimpleObject};
use cardwright_app::error::Result;
use cardwright_app::library::Entry;
use cardwright_search::{self as search, Hit, Results};

use super::call::Call;
use super::cards::{Card, Printing};

/// The search that a page of cards came from.
pub struct Searched {
    pub results: Results<Entry>,
    pub hits: Vec<Hit<Entry>>,
}

pub struct SearchSummary<'a>(pub &'a Results<Entry>);

/// A search as a whole, over all of its pages.
#[Object]
impl SearchSummary<'_> {
    /// The query in plain words.
    async fn description(&self) -> String {
        self.0.description()
    }

    /// The formats, sets, keywords and tag values in the query that no card has, each with the nearest that one has.
    async fn warnings(&self) -> Vec<String> {
        self.0.warnings()
    }

    /// How many cards a term about behaviour could not judge, because the engine does not know all their abilities.
    async fn unjudged_count(&self, context: &Context<'_>) -> Option<Result<usize>> {
        Some(Call::of(context).in_time().and_then(|()| Ok(self.0.unjudged_count()?)))
    }

    /// The names that `facet` takes. Each is also a keyword of the search syntax.
    async fn facet_names(&self) -> Vec<&str> {
        self.0.facet_names()
    }

    /// How many results have each value: numbers in order, words with the commonest first.
    async fn facet(
        &self,
        context: &Context<'_>,
        #[graphql(
            desc = "Such as `color`, `type`, `cost`, `rarity`, `set`, `faction`, `role`, `trigger` or `effect`."
        )]
        name: String,
        #[graphql(desc = "How many values, from 0 to 200; 20 if absent.")] first: Option<i32>,
    ) -> Option<Result<Vec<Count>>> {
        let call = Call::of(context);
        let values = || {
            call.in_time()?;
            Ok(self.0.facet(&name)?.values.into_iter().take(call.page_size(first)?).map(Count::from).collect())
        };
        Some(values())
    }
}

/// How many cards have one value.
#[derive(SimpleObject)]
pub struct Count {
    /// As a card spells it.
    value: String,
    /// A card with several values counts under each.
    count: usize,
}

impl From<search::FacetValue> for Count {
    fn from(search::FacetValue { value, count }: search::FacetValue) -> Self {
        Self { value, count }
    }
}

pub struct CardMatch<'a> {
    pub results: &'a Results<Entry>,
    pub hit: &'a Hit<Entry>,
}

/// A card that a search found, and where it matched.
#[Object]
impl CardMatch<'_> {
    /// The card.
    async fn card(&self) -> Card {
        Card(self.hit.card.clone())
    }

    /// Which of its printings this result is, in a search with `unique:prints` or `unique:art`.
    async fn printing(&self) -> Option<Printing<'_>> {
        self.hit.printing().map(Printing)
    }

    /// Pass it as `after` to get the cards that follow this one.
    async fn cursor(&self) -> String {
        self.results.cursor(self.hit)
    }

    /// The face, counted from 0, that by itself satisfies the most terms.
    async fn face(&self) -> usize {
        self.results.matched_face(self.hit)
    }

    /// The names, type lines and texts that hold the query's words, phrases or expressions.
    async fn highlights(&self) -> Vec<Highlight> {
        self.results.highlights(self.hit).into_iter().map(Highlight::from).collect()
    }
}

/// One field of one face, cut where matches start and end.
#[derive(SimpleObject)]
struct Highlight {
    /// Counted from 0.
    face: usize,
    /// Which of the face's fields it is.
    field: HighlightField,
    /// Joined, they are the whole field. They are plain text, not HTML.
    fragments: Vec<Fragment>,
}

/// A field that a search highlights.
#[derive(Enum, Clone, Copy, PartialEq, Eq)]
#[graphql(remote = "search::HighlightField")]
enum HighlightField {
    /// The face's name.
    Name,
    /// Its type line.
    TypeLine,
    /// Its rules text.
    Text,
}

/// A run of text.
#[derive(SimpleObject)]
struct Fragment {
    /// As the card spells it.
    text: String,
    /// Whether the query matched it.
    matched: bool,
}

impl From<search::Highlight> for Highlight {
    fn from(search::Highlight { face, field, text, matches }: search::Highlight) -> Self {
        let inner_cuts = matches.iter().flat_map(|range| [range.start, range.end]);
        let cuts: Vec<usize> = std::iter::once(0).chain(inner_cuts).chain([text.len()]).collect();
        let runs = cuts.windows(2).enumerate().filter(|(_, run)| run[0] < run[1]);
        let fragments = runs.map(|(at, run)| Fragment { text: text[run[0]..run[1]].to_owned(), matched: at % 2 == 1 });
        Self { face, field: field.into(), fragments: fragments.collect() }
    }
}
