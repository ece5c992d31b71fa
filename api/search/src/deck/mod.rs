//! Checking a deck list against a game's cards and its deck rules.

mod demands;
mod formats;
mod leaders;
mod legality;
mod numbers;
mod price;
mod resolve;
mod roles;
mod rules;
mod sample;
mod sections;
mod swaps;
mod writing;

use std::sync::Arc;

use cardwright_formats::deck::{self as lists, DeckList};
use cardwright_lang::{Finding, GameSource, Severity};

use crate::facts::colors::Colors;
use crate::index::Index;
use crate::searchable::Searchable;
pub use numbers::{Odds, at_least};
pub use price::{CardPrice, Currency, Price};
pub use resolve::known_entries;
pub use roles::RoleCount;
pub use rules::Goldfishing;
use rules::{DeckRules, Rules};
use sample::{Selection, Selector};
pub use swaps::{Measure, Swap, Swaps};

type Checked<T> = Result<T, Box<Finding>>;

/// A list with its names resolved and its problems found.
pub struct Deck<C> {
    pub id: Option<String>,
    pub name: Option<String>,
    /// The format that was asked for, or that the list's sections imply.
    pub format: Option<String>,
    /// The formats in which it is legal, of those tried: the one that was asked for, or else all.
    pub legal_in: Vec<String>,
    /// A format that the list is laid out for, and that has a leader where the usual rules have none.
    pub led_format: Option<String>,
    /// Only a legend among its cards suggests that format.
    pub is_led_format_guessed: bool,
    pub entries: Vec<Entry<C>>,
    /// In the order of their lines.
    pub problems: Vec<Finding>,
    cards: Arc<Selector<C>>,
    rules: Rules,
    on_curve: Selection,
    /// Its leader was picked from among the cards of the deck itself.
    is_leader_guessed: bool,
}

pub struct Entry<C> {
    /// As written, but in the section where the rules put it.
    pub listed: lists::Entry,
    pub card: Option<Arc<C>>,
    identity: Colors,
}

/// A file's decks, ready to be checked: one, unless the file is a JSON list of them.
pub fn read(game: &GameSource, text: &str) -> Result<Vec<DeckList>, Box<Finding>> {
    Ok(lists::read(text, &DeckRules::of(game)?.section_names()))
}

/// The deck with this id or name, or else the first.
pub fn choose(mut lists: Vec<DeckList>, wanted: Option<&str>) -> Result<DeckList, Box<Finding>> {
    fn labels(list: &DeckList) -> impl Iterator<Item = &str> {
        list.id.iter().chain(&list.name).map(String::as_str)
    }
    let count = lists.len();
    let Some(wanted) = wanted else {
        let mut first = lists.into_iter().next().unwrap_or_default();
        let note = format!("the file holds {count} decks, and this is the first");
        first.findings.extend((count > 1).then(|| Finding::new(Severity::Info, "several-decks", note)));
        return Ok(first);
    };
    match lists.iter().position(|list| labels(list).any(|label| label.eq_ignore_ascii_case(wanted))) {
        Some(at) => Ok(lists.swap_remove(at)),
        // A file that cannot be read says so itself.
        None if count == 1 && lists[0].entries.is_empty() => Ok(lists.remove(0)),
        None => Err(Box::new(Finding::unknown("unknown-deck", "deck", wanted, lists.iter().flat_map(labels)))),
    }
}

/// Fails only if the format is unknown or the game's own deck rules are wrong.
pub fn check<C: Searchable>(
    game: &GameSource,
    index: &Index<C>,
    list: DeckList,
    format: Option<&str>,
) -> Result<Deck<C>, Box<Finding>> {
    let DeckList { id, name, entries, cover, has_unheaded_sideboard, findings: mut problems } = list;
    let all_rules = DeckRules::of(game)?;
    let asked = format.map(str::trim).filter(|format| !format.is_empty()).map(str::to_lowercase);
    let format = asked.clone().or_else(|| all_rules.implied_by(&entries));
    let entries = resolve::entries(index, entries, &mut problems);
    let cards = Arc::new(Selector::new(index, entries.iter().filter_map(|entry| entry.card.as_deref())));
    let mut demands = demands::Demands::default();
    let mut under = |format: Option<String>| {
        let rules = all_rules.for_format(format.as_deref(), index)?;
        let mut deck = Deck {
            id: id.clone(),
            name: name.clone(),
            format,
            legal_in: Vec::new(),
            led_format: None,
            is_led_format_guessed: false,
            entries: entries
                .iter()
                .map(|entry| Entry { listed: entry.listed.clone(), card: entry.card.clone(), ..*entry })
                .collect(),
            problems: problems.clone(),
            on_curve: cards.select(rules.curve.as_deref().unwrap_or_default())?,
            cards: cards.clone(),
            rules,
            is_leader_guessed: false,
        };
        if has_unheaded_sideboard {
            deck.rejoin_sideboard();
        }
        deck.gather(cover.as_deref())?;
        let broken = [deck.broken_rules()?, deck.unmet_demands(&all_rules.wording, &mut demands)?];
        deck.problems.extend(broken.into_iter().flatten());
        Ok::<_, Box<Finding>>(deck)
    };
    let mut deck = under(format)?;
    match asked {
        Some(format) => deck.legal_in.extend(deck.is_legal().then_some(format)),
        None => {
            let formats = all_rules.format_names(index).into_iter().map(|format| under(Some(format)));
            deck = deck.among_formats(formats, all_rules.are_led())?;
        }
    }
    deck.problems.sort_by_key(|problem| (problem.line.is_none(), problem.line));
    Ok(deck)
}

/// What is wrong with the `deck` section of a game's rules.
pub fn check_rules<C: Searchable>(game: &GameSource) -> Vec<Finding> {
    let index = Index::<C>::new(crate::Vocabulary::of(game), []);
    DeckRules::of(game)
        .map_or_else(|finding| vec![*finding], |rules| rules.faults(&Selector::new(&index, std::iter::empty())))
}

impl<C: Searchable> Deck<C> {
    pub fn is_legal(&self) -> bool {
        !self.problems.iter().any(Finding::is_error)
    }

    /// The query for the cards that are played to make mana, if the game has such.
    pub fn lands(&self) -> Option<&str> {
        self.rules.lands.as_deref()
    }

    pub fn goldfishing(&self) -> &Goldfishing {
        &self.rules.goldfish
    }

    /// Whether a card leads the deck, as a commander does.
    pub fn is_leader(&self, entry: &Entry<C>) -> bool {
        self.rules.leader.as_ref().is_some_and(|leader| leader.section == entry.listed.section)
    }
}

impl<C: Searchable> Entry<C> {
    fn is_among(&self, cards: &Selection) -> bool {
        self.card.as_ref().is_some_and(|card| cards.contains(&card.card().key))
    }

    fn name(&self) -> &str {
        self.card.as_ref().map_or(&self.listed.name, |card| &card.card().name)
    }

    fn problem(&self, code: &'static str, message: String) -> Finding {
        let card = self.card.as_ref().map(|card| card.card().key.clone());
        Finding { line: self.listed.line, card, ..Finding::error(code, message) }
    }
}

fn copies<'a, C: 'a>(entries: impl Iterator<Item = &'a Entry<C>>) -> u32 {
    entries.map(|entry| entry.listed.count).sum()
}
