//! The inside of `does:( … )`, `when:( … )`, `costs:( … )` and `grants:( … )`, all of which holds of one deed.

use cardwright_lang::deeds::{Deed, Part, word};
use indexmap::IndexSet;

use super::{Operator, Query, QueryError, Quoting, Tree, Written};
use crate::bits::{Bits, Row, union};
use crate::columns::Deeds;
use crate::fields::DeedField;
use crate::vocabulary::Vocabulary;

/// The keywords that take such a group.
pub(crate) const GROUPS: [(&str, Part); 4] =
    [("does", Part::Effect), ("when", Part::Trigger), ("costs", Part::Cost), ("grants", Part::Granted)];
/// In what one of a game's own words stands for.
const MOST_PARTS_OF_A_WORD: usize = 32;

#[derive(Clone, Debug)]
pub(crate) enum DeedTerm {
    Word(DeedField, String),
    Amount(Operator, i32),
}

/// The term that says all there is to say of a deed.
pub fn search_term(deed: &Deed) -> String {
    let fields = [
        ("", &deed.verbs),
        ("", &deed.object),
        ("", &deed.manner),
        ("from:", &deed.from),
        ("to:", &deed.to),
        ("kind:", &deed.kind),
    ];
    let words = fields
        .into_iter()
        .flat_map(|(field, words)| words.split_whitespace().map(move |word| format!("{field}{word}")));
    let words: IndexSet<String> = words.chain(deed.amount.map(|amount| format!("amount={amount}"))).collect();
    let keyword = GROUPS.into_iter().find(|(_, part)| *part == deed.part).map_or("", |(keyword, _)| keyword);
    format!("{keyword}:({})", Vec::from_iter(words).join(" "))
}

/// Of a term that has a group, or one word in place of it.
pub(super) fn resolve(written: &Written, game: &Vocabulary) -> Result<Tree<DeedTerm>, QueryError> {
    let lone = || Tree::Term(Written { keyword: "name".into(), operator: Operator::Has, ..written.clone() });
    let mut leaf = |inner: &Written| match game.settings.words.iter().find(|(name, _)| is_bare(inner, name)) {
        Some((_, meaning)) => meaning_of(meaning, game),
        None => term(inner, game),
    };
    resolve_each(&written.group.as_deref().cloned().unwrap_or_else(lone), &mut leaf)
}

/// What one of the words in a game's `search.words` stands for. It cannot use the others.
pub(crate) fn meaning_of(text: &str, game: &Vocabulary) -> Result<Tree<DeedTerm>, QueryError> {
    let tree = Query::parse(text)?.tree;
    if tree.size() > MOST_PARTS_OF_A_WORD {
        return Err(QueryError::new(
            "too-large",
            format!("a word stands for {MOST_PARTS_OF_A_WORD} parts at most"),
            0..0,
        ));
    }
    resolve_each(&tree, &mut |inner| term(inner, game))
}

fn is_bare(written: &Written, name: &str) -> bool {
    written.keyword == "name" && word(name) == word(&written.value)
}

type Resolved = Result<Tree<DeedTerm>, QueryError>;

fn resolve_each(tree: &Tree<Written>, leaf: &mut impl FnMut(&Written) -> Resolved) -> Resolved {
    let mut fault = None;
    let tree = tree.map(false, &mut |written, _| {
        leaf(written).unwrap_or_else(|error| {
            fault.get_or_insert(error);
            Tree::default()
        })
    });
    fault.map_or(Ok(tree), Err)
}

fn term(written: &Written, game: &Vocabulary) -> Resolved {
    let misplaced = || {
        let message = "only plain words, `from:`, `to:`, `kind:` and `amount` go inside this group";
        QueryError::new("syntax", message, written.keyword_span.start..written.value_span.end)
    };
    let (zones, words) = (|| game.zones.iter(), || game.deed_words.iter());
    let value = word(&written.value);
    let (is_zone, is_word) = (game.zones.contains(&value), game.deed_words.contains(&value));
    let unknown = |what, known: Vec<&String>| Err(written.unknown_value(what, known.into_iter().map(String::as_str)));
    let field = match written.keyword.as_str() {
        _ if written.quoting == Quoting::Regex || written.group.is_some() => return Err(misplaced()),
        "amount" => {
            let amount = written.value.parse().map_err(|_| written.bad_value("an amount is a whole number"))?;
            return Ok(Tree::Term(DeedTerm::Amount(written.operator, amount)));
        }
        "name" if is_word => DeedField::Plain,
        "name" => return unknown("word", words().chain(game.settings.words.keys()).collect()),
        "from" if is_zone => DeedField::From,
        "from" => return unknown("zone", zones().collect()),
        "to" if is_zone || is_word => DeedField::To,
        "to" => return unknown("zone or word", zones().chain(words()).collect()),
        // Cards name counters and tokens freely, so a kind that none has is only a warning.
        "kind" => DeedField::Kind,
        _ => return Err(misplaced()),
    };
    let term = Tree::Term(DeedTerm::Word(field, value));
    match written.operator {
        Operator::Has | Operator::Equal => Ok(term),
        Operator::NotEqual => Ok(Tree::Not(Box::new(term))),
        _ => Err(written.bad_value(format!("`{}` takes `:`, `=` or `!=`", written.keyword))),
    }
}

impl Deeds {
    /// The abilities of `within` that have one deed of this part which satisfies the whole tree.
    pub fn abilities(&self, part: Part, tree: &Tree<DeedTerm>, within: &Bits) -> Bits {
        let deeds = self.rows(tree, union(self.parts.get(&part), &Bits::all(self.distinct.postings.len())));
        union(deeds.iter().map(|deed| &self.distinct.postings[deed as usize]), within)
    }

    fn rows(&self, tree: &Tree<DeedTerm>, within: Bits) -> Bits {
        match tree {
            Tree::Term(DeedTerm::Word(field, word)) => union(self.words[*field as usize].get(word), &within),
            Tree::Term(DeedTerm::Amount(operator, wanted)) => {
                let amount = |row: Row| self.distinct.postings.get_index(row as usize)?.0.amount;
                within.filter(|row| amount(row).is_some_and(|amount| operator.accepts(Some(amount.cmp(wanted)))))
            }
            Tree::Not(inner) => within.clone().without(&self.rows(inner, within)),
            Tree::All(parts) => parts.iter().fold(within, |rows, part| self.rows(part, rows)),
            Tree::Any(parts) => {
                parts.iter().fold(within.emptied(), |rows, part| rows.or(&self.rows(part, within.clone())))
            }
            Tree::Ability(inner) => self.rows(inner, within),
        }
    }
}
