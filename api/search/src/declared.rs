//! The facts that a game declares by queries. They are worked out as cards are indexed, and so cost a search nothing.

use cardwright_lang::deeds::word;
use cardwright_lang::names::squash;
use cardwright_lang::{Finding, GameSource};

use crate::bits::{Bits, Row};
use crate::evaluate::{Evaluator, Gaps};
use crate::fields::WordField;
use crate::query::deed::meaning_of;
use crate::query::scope::{Scope, resolve, resolve_leniently};
use crate::query::{Query, QueryError};
use crate::searchable::{OneFace, Searchable};
use crate::segment::Segment;
use crate::settings::{DeclaredFlag, PATH, Settings};
use crate::vocabulary::Vocabulary;

/// Of the values of `is:`, of roles, and of words.
const MOST_DECLARED: usize = 100;

/// The columns of these cards, in their order.
pub(crate) fn segment_of(cards: &[&dyn Searchable], game: &Vocabulary) -> Segment {
    let (mut segment, all) = (Segment::new(cards, game.is_colored()), Bits::all(cards.len()));
    if let Some(hidden) = &game.settings.hidden {
        segment.extras = matching(hidden, &segment, game, all.clone()).or(&segment.extras);
    }
    let mut fronts = None;
    for (name, DeclaredFlag { cards: query, front, detail, .. }) in game.settings.is.iter().take(MOST_DECLARED) {
        let mut rows = all.clone();
        if let Some(query) = query {
            rows = matching(query, &segment, game, rows);
        }
        if let Some(query) = front {
            let Fronts { owners, segment: faces } = fronts.get_or_insert_with(|| Fronts::of(cards, game));
            let mut fitting = matching(query, &segment, game, all.clone());
            let own = matching(query, faces, game, Bits::all(owners.len()));
            for (face, &owner) in (0..).zip(&*owners) {
                if own.contains(face) { fitting.insert(owner) } else { fitting.remove(owner) }
            }
            rows = rows.and(&fitting);
        }
        if let Some(detail) = detail {
            rows = rows.filter(|row| cards[row as usize].card().details.get(detail) == Some(true));
        }
        rows.iter().for_each(|row| segment.add_words(row, WordField::Flag, [name.as_str()]));
    }
    for (name, role) in game.settings.roles.iter().take(MOST_DECLARED) {
        let rows = matching(&role.cards, &segment, game, all.clone());
        rows.iter().for_each(|row| segment.add_words(row, WordField::Role, [name.as_str()]));
    }
    segment
}

/// The front faces of the cards that have several.
struct Fronts {
    owners: Vec<Row>,
    segment: Segment,
}

impl Fronts {
    fn of(cards: &[&dyn Searchable], game: &Vocabulary) -> Self {
        let several = (0..).zip(cards).filter(|(_, card)| card.card().faces.len() > 1);
        let (owners, faces): (_, Vec<_>) = several.map(|(row, &card)| (row, OneFace::new(card, 0))).unzip();
        let faces: Vec<&dyn Searchable> = faces.iter().map(|face| face as &dyn Searchable).collect();
        Self { owners, segment: Segment::new(&faces, game.is_colored()) }
    }
}

/// A query with a mistake, which [`check_rules`] refuses, matches nothing.
fn matching(query: &str, segment: &Segment, game: &Vocabulary, within: Bits) -> Bits {
    let (all, none) = (Bits::all(segment.rows), within.emptied());
    let tree = parse(query).map(|query| resolve_leniently(&query, &Scope::new(game, vec![(segment, &all)])));
    tree.and_then(|tree| Evaluator::new(segment, Gaps::DoNothing).rows(&tree, within)).unwrap_or(none)
}

/// A regular expression can be stopped for being slow, and a fact must not depend on that.
fn parse(query: &str) -> Result<Query, QueryError> {
    let refusal = || QueryError::new("syntax", "this query cannot have a regular expression", 0..0);
    Some(Query::parse(query)?).filter(|query| query.patterns() == 0).ok_or_else(refusal)
}

/// What is wrong with the `search` section of a game's rules.
pub fn check_rules(game: &GameSource) -> Vec<Finding> {
    let settings = match Settings::of(game) {
        Ok(settings) => settings,
        Err(mistake) => return vec![*mistake],
    };
    let sizes = [("is", settings.is.len()), ("words", settings.words.len()), ("roles", settings.roles.len())];
    if let Some((field, _)) = sizes.into_iter().find(|&(_, size)| size > MOST_DECLARED) {
        let message = format!("`{field}` has {MOST_DECLARED} values at most");
        return vec![Finding::error("bad-rules", message).at(format!("{PATH}.{field}"))];
    }
    let mut known = Vocabulary::of(game);
    known.settings.is.clear();
    known.settings.roles.clear();
    let fault = |known: &Vocabulary, path: String, query: &Option<String>| {
        let cause = parse(query.as_ref()?).and_then(|query| resolve(&query, &[Scope::new(known, Vec::new())])).err()?;
        Some(Finding::error("bad-rules", cause.to_string()).at(path))
    };
    let mut faults = Vec::from_iter(fault(&known, format!("{PATH}.hidden"), &settings.hidden));
    for (name, meaning) in &settings.words {
        let is_taken = known.deed_words.contains(&word(name));
        let cause = meaning_of(meaning, &known).err().map(|cause| cause.to_string());
        let cause = is_taken.then(|| format!("`{name}` already has a meaning")).or(cause);
        faults.extend(cause.map(|cause| Finding::error("bad-rules", cause).at(format!("{PATH}.words.{name}"))));
    }
    for (name, flag) in settings.is {
        let path = format!("{PATH}.is.{name}");
        if known.flags().any(|taken| squash(taken) == squash(&name)) {
            faults.push(Finding::error("bad-rules", format!("`is:{name}` already has a meaning")).at(&path));
        }
        faults.extend(fault(&known, format!("{path}.cards"), &flag.cards));
        faults.extend(fault(&known, format!("{path}.front"), &flag.front));
        known.settings.is.insert(name, flag);
    }
    for (name, role) in settings.roles {
        let path = format!("{PATH}.roles.{name}");
        let complaint = if squash(&name).is_empty() {
            Some("a role's name needs a letter or a digit".to_owned())
        } else if known.settings.roles.keys().any(|taken| squash(taken) == squash(&name)) {
            Some(format!("`role:{name}` already has a meaning"))
        } else {
            role.cards.trim().is_empty().then(|| "an empty query would give every card this role".to_owned())
        };
        faults.extend(complaint.map(|complaint| Finding::error("bad-rules", complaint).at(&path)));
        faults.extend(fault(&known, format!("{path}.cards"), &Some(role.cards.clone())));
        known.settings.roles.insert(name, role);
    }
    faults
}
