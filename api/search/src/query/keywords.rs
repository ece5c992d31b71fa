//! What each keyword means. A new search term is a row of [`KEYWORDS`].

use std::sync::Arc;

use cardwright_formats::magic::COLORS;
use cardwright_lang::deeds::{KINDS, Part};
use cardwright_lang::names::squash;

use super::deed::{self, GROUPS};
use super::languages;
use super::pattern::Pattern;
use super::scope::Scope;
use super::term::{ColorField, Term};
use super::{Operator, QueryError, Quoting, Tree, Written};
use crate::columns::stems;
use crate::facts::colors::{self, Colors};
use crate::facts::mana::{self, Mana};
use crate::facts::{self, RARITIES, fold};
use crate::fields::{Aspect, NumberField, TextField, WordField};
use crate::vocabulary::{DOES, WHEN};

pub(crate) const OPTIONS: [&str; 6] = ["order", "sort", "direction", "dir", "include", "unique"];

#[derive(Clone)]
enum Meaning {
    ExactName,
    Text(TextField),
    Ranked,
    Word(WordField),
    Format(WordField),
    Is,
    IsNot,
    Rarity,
    Colors(ColorField),
    Mana,
    Produces,
    Number(NumberField),
    Stat(&'static str),
    Behaviour(Aspect),
    Deed(Part),
    Role,
    Language,
}

const KEYWORDS: &[(&[&str], Meaning)] = &[
    (&["!"], Meaning::ExactName),
    (&["name", "n"], Meaning::Text(TextField::Name)),
    (&["type", "t"], Meaning::Text(TextField::TypeLine)),
    (&["oracle", "o"], Meaning::Text(TextField::Rules)),
    (&["fo", "fulloracle"], Meaning::Text(TextField::FullRules)),
    (&["flavor", "ft", "flavour"], Meaning::Text(TextField::Flavor)),
    (&["artist", "a"], Meaning::Text(TextField::Artist)),
    (&["text"], Meaning::Ranked),
    (&["keyword", "kw"], Meaning::Word(WordField::Keyword)),
    (&["set", "s", "e", "edition"], Meaning::Word(WordField::Set)),
    (&["game"], Meaning::Word(WordField::Game)),
    (&["in"], Meaning::Word(WordField::EverIn)),
    (&["trigger"], Meaning::Word(WordField::Trigger)),
    (&["effect"], Meaning::Word(WordField::Effect)),
    (&["format", "f", "legal"], Meaning::Format(WordField::Legal)),
    (&["banned"], Meaning::Format(WordField::Banned)),
    (&["restricted"], Meaning::Format(WordField::Restricted)),
    (&["is"], Meaning::Is),
    (&["not"], Meaning::IsNot),
    (&["rarity", "r"], Meaning::Rarity),
    (&["color", "c", "colors", "colour"], Meaning::Colors(ColorField::Color)),
    (&["identity", "id", "ci"], Meaning::Colors(ColorField::Identity)),
    (&["mana", "m"], Meaning::Mana),
    (&["mv", "cmc", "manavalue", "cost"], Meaning::Number(NumberField::ManaValue)),
    (&["usd"], Meaning::Number(NumberField::Dollars)),
    (&["eur"], Meaning::Number(NumberField::Euros)),
    (&["tix"], Meaning::Number(NumberField::Tickets)),
    (&["cn", "number"], Meaning::Number(NumberField::CollectorNumber)),
    (&["pt", "powtou"], Meaning::Number(NumberField::PowerAndToughness)),
    (&["produces"], Meaning::Produces),
    (&["edhrec"], Meaning::Number(NumberField::EdhrecRank)),
    (&["year"], Meaning::Number(NumberField::Year)),
    (&["date", "released"], Meaning::Number(NumberField::Released)),
    (&["power", "pow"], Meaning::Stat("power")),
    (&["toughness", "tou"], Meaning::Stat("toughness")),
    (&["loyalty", "loy"], Meaning::Stat("loyalty")),
    (&["when"], Meaning::Behaviour(Aspect::When)),
    (&["does"], Meaning::Behaviour(Aspect::Does)),
    (&["if"], Meaning::Behaviour(Aspect::If)),
    (&["costs"], Meaning::Deed(Part::Cost)),
    (&["grants"], Meaning::Deed(Part::Granted)),
    (&["role"], Meaning::Role),
    (languages::KEYWORDS, Meaning::Language),
];

/// A game's own stats and tags come first, so that `color:` follows a game with colours of its own.
fn meaning(keyword: &str, scope: &Scope<'_>) -> Option<Meaning> {
    let squashed = if keyword == "!" { keyword.to_owned() } else { squash(keyword) };
    let built_in = KEYWORDS.iter().find(|(names, _)| names.contains(&squashed.as_str()));
    let name = match built_in {
        Some((_, fixed @ (Meaning::Number(NumberField::ManaValue) | Meaning::Text(TextField::Name)))) => {
            return Some(fixed.clone());
        }
        Some((names, Meaning::Colors(_) | Meaning::Rarity)) => names[0],
        _ => &squashed,
    };
    let own = |name| scope.stat(name).map(Meaning::Number).or_else(|| scope.tag(name).map(Meaning::Word));
    let others = [(name != squashed).then_some(&*squashed), (name == "color").then_some(COLORS)];
    let own = own(name).or_else(|| others.into_iter().flatten().find_map(own));
    own.or_else(|| built_in.map(|(_, meaning)| meaning.clone()))
}

pub(crate) fn number_field(name: &str, scope: &Scope<'_>) -> Option<NumberField> {
    match meaning(name, scope)? {
        Meaning::Number(field) => Some(field),
        Meaning::Stat(name) => Some(NumberField::Stat(name.into())),
        _ => None,
    }
}

pub(super) fn resolve(written: &Written, scope: &Scope<'_>, in_ability: bool) -> Result<Tree<Term>, QueryError> {
    let group = GROUPS.into_iter().find(|(keyword, _)| written.group.is_some() && *keyword == written.keyword);
    let meaning = group.map(|(_, part)| Meaning::Deed(part)).or_else(|| meaning(&written.keyword, scope));
    let meaning = meaning.ok_or_else(|| unknown_keyword(written, scope))?;
    if written.quoting == Quoting::Regex && !matches!(meaning, Meaning::Text(_)) {
        return Err(written.bad_value(format!("`{}:` takes no regular expression", written.keyword)));
    }
    let meaning = match meaning {
        _ if !in_ability => meaning,
        Meaning::Word(WordField::Keyword) => Meaning::Behaviour(Aspect::Keyword),
        Meaning::Is => Meaning::Behaviour(Aspect::Kind),
        Meaning::Behaviour(_) | Meaning::Deed(_) | Meaning::Text(TextField::Rules | TextField::FullRules) => meaning,
        _ => {
            let message =
                "only `when:`, `does:`, `costs:`, `grants:`, `if:`, `is:`, `kw:` and `o:` go inside `ability:( … )`";
            return Err(QueryError::new("syntax", message, written.keyword_span.start..written.value_span.end));
        }
    };
    let word = squash(&written.value);
    match meaning {
        Meaning::ExactName => present(written, Term::ExactName { typed: written.value.clone(), squashed: word }),
        Meaning::Text(field) => present(written, text(written, field, scope)?),
        Meaning::Ranked => {
            present(written, Term::Ranked { typed: written.value.clone(), stems: stems(&fold(&written.value)) })
        }
        Meaning::Word(field) => present(written, Term::Word(field, word)),
        Meaning::Format(field) => {
            present(written, Term::Word(field, if word == "edh" { "commander".into() } else { word }))
        }
        Meaning::Is => present(written, flag(written, word, scope)?),
        Meaning::IsNot => Ok(Tree::Not(Box::new(present(written, flag(written, word, scope)?)?))),
        Meaning::Behaviour(aspect) => present(written, behaviour(written, aspect, word, scope)?),
        Meaning::Deed(part) => present(written, Term::Deed(part, Box::new(deed::resolve(written, scope.vocabulary)?))),
        Meaning::Role => present(written, role(written, word, scope)?),
        Meaning::Language => present(written, languages::resolve(written, scope)?),
        Meaning::Rarity => rarity(written, word, scope).map(Tree::Term),
        Meaning::Colors(field) => color(written, field, &word).map(Tree::Term),
        Meaning::Mana => mana(written).map(Tree::Term),
        Meaning::Produces => produces(written, &word),
        Meaning::Number(NumberField::CollectorNumber) if written.value.parse::<u32>().is_err() => {
            present(written, Term::Word(WordField::CollectorNumber, word))
        }
        Meaning::Number(field) => starred_or_number(written, field, scope),
        Meaning::Stat(name) => starred_or_number(written, NumberField::Stat(name.into()), scope),
    }
}

fn unknown_keyword(written: &Written, scope: &Scope<'_>) -> QueryError {
    let span = written.keyword_span.clone();
    if written.keyword == "ability" {
        return QueryError::new("syntax", "`ability:` takes a group, as in `ability:(when:dies does:draw)`", span);
    }
    let built_in = KEYWORDS.iter().flat_map(|(names, _)| names.iter().copied()).chain(OPTIONS).chain(["ability"]);
    let own = scope.vocabulary.stats.iter().chain(&scope.vocabulary.tags).map(String::as_str);
    QueryError::new("unknown-keyword", format!("unknown keyword `{}`", written.keyword), span)
        .suggesting(&written.keyword, own.chain(built_in))
}

/// A term that a card has or lacks, with no order among its values.
fn present(written: &Written, term: Term) -> Result<Tree<Term>, QueryError> {
    match written.operator {
        Operator::Has | Operator::Equal => Ok(Tree::Term(term)),
        Operator::NotEqual => Ok(Tree::Not(Box::new(Tree::Term(term)))),
        _ => {
            let message = format!("`{}` takes `:`, `=` or `!=`", written.keyword);
            Err(QueryError::new("syntax", message, written.keyword_span.end..written.value_span.start))
        }
    }
}

fn text(written: &Written, field: TextField, scope: &Scope<'_>) -> Result<Term, QueryError> {
    let phrase = fold(&written.value);
    let is_rules = matches!(field, TextField::Rules | TextField::FullRules);
    let pattern = |pattern: Pattern| Term::Pattern(field, Arc::new(pattern));
    match (written.quoting, field) {
        (Quoting::Regex, _) => Pattern::regex(written, is_rules).map(pattern),
        _ if is_rules && phrase.contains('~') => Ok(pattern(Pattern::phrase(phrase))),
        (Quoting::Bare, TextField::Name) => Ok(Term::NamePart(squash(&phrase))),
        (_, TextField::TypeLine) if scope.is_subtype(&phrase) => Ok(Term::Subtype(phrase)),
        _ => Ok(Term::Phrase(field, phrase)),
    }
}

fn flag(written: &Written, word: String, scope: &Scope<'_>) -> Result<Term, QueryError> {
    let known = || scope.vocabulary.flags();
    if known().any(|name| name == word || squash(name) == word) || scope.has_word(&WordField::Flag, &word) {
        return Ok(Term::Word(WordField::Flag, word));
    }
    Err(written.unknown_value("`is:` value", known()))
}

fn role(written: &Written, word: String, scope: &Scope<'_>) -> Result<Term, QueryError> {
    let known = || scope.vocabulary.settings.roles.keys().map(String::as_str);
    if known().any(|name| squash(name) == word) {
        return Ok(Term::Word(WordField::Role, word));
    }
    Err(written.unknown_value("role", known()))
}

fn behaviour(written: &Written, aspect: Aspect, word: String, scope: &Scope<'_>) -> Result<Term, QueryError> {
    let (what, shared): (_, &[&str]) = match aspect {
        Aspect::When => ("trigger", &WHEN),
        Aspect::Does => ("effect", &DOES),
        Aspect::If => ("condition", &[]),
        Aspect::Kind => ("kind of ability", &KINDS),
        Aspect::Keyword => return Ok(Term::Behaviour(aspect, word)),
    };
    if shared.iter().any(|name| squash(name) == word) || scope.behaviour(aspect).any(|name| name == word) {
        return Ok(Term::Behaviour(aspect, word));
    }
    Err(written.unknown_value(what, shared.iter().copied().chain(scope.behaviour(aspect))))
}

fn rarity(written: &Written, word: String, scope: &Scope<'_>) -> Result<Term, QueryError> {
    let is_used = scope.has_word(&WordField::Rarity, &word);
    let rank =
        RARITIES.iter().position(|name| *name == word || (!is_used && word.len() == 1 && name.starts_with(&word)));
    match (rank, written.operator) {
        (Some(rank), operator) => Ok(Term::Number(NumberField::Rarity, operator, rank as f64)),
        (None, Operator::Has | Operator::Equal) if is_used => Ok(Term::Word(WordField::Rarity, word)),
        (None, _) if is_used => Err(written.bad_value(format!("the rarity `{}` has no rank; use `r:`", written.value))),
        (None, _) => Err(written.unknown_value("rarity", RARITIES.into_iter().chain(scope.words(&WordField::Rarity)))),
    }
}

fn color(written: &Written, field: ColorField, word: &str) -> Result<Term, QueryError> {
    let operator = written.operator;
    if let Ok(count) = written.value.parse() {
        return Ok(Term::ColorCount(field, operator, count));
    }
    if matches!(word, "m" | "multi" | "multicolor" | "multicolored" | "multicolour") {
        let several = !matches!(operator, Operator::NotEqual | Operator::Less);
        return Ok(Term::ColorCount(field, if several { Operator::AtLeast } else { Operator::Less }, 2));
    }
    let unknown = || written.unknown_value("colour", colors::NAMES.iter().map(|&(name, _)| name));
    let colors = Colors::parse(word).filter(|_| !word.is_empty()).ok_or_else(unknown)?;
    let usual = match field {
        _ if colors.count() == 0 => Operator::Equal,
        ColorField::Color => Operator::AtLeast,
        ColorField::Identity => Operator::AtMost,
    };
    Ok(Term::Colors(field, operator.or(usual), colors))
}

fn mana(written: &Written) -> Result<Term, QueryError> {
    let unreadable = || written.bad_value(format!("`{}` is not a cost such as `2WW` or `{{G/W}}`", written.value));
    let cost = Mana::parse(&written.value).ok_or_else(unreadable)?;
    Ok(Term::Mana { operator: written.operator.or(Operator::AtLeast), cost, typed: written.value.to_uppercase() })
}

fn produces(written: &Written, word: &str) -> Result<Tree<Term>, QueryError> {
    let named = colors::NAMES.iter().find(|(name, _)| *name == word).map(|&(_, letters)| letters);
    let letters = named.map_or(word, |letters| if letters.is_empty() { "c" } else { letters });
    if letters.is_empty() || !letters.chars().all(|letter| "wubrgc".contains(letter)) {
        return Err(written.unknown_value("kind of mana", colors::NAMES.iter().map(|&(name, _)| name)));
    }
    let kinds = |wanted: bool| {
        let kinds = mana::KINDS.into_iter().filter(|kind| letters.contains(kind) == wanted);
        kinds.map(|kind| Tree::Term(Term::Word(WordField::Produces, kind.into()))).collect::<Vec<_>>()
    };
    let no_other = Tree::Not(Box::new(Tree::Any(kinds(false))));
    match written.operator {
        Operator::Has | Operator::AtLeast => Ok(Tree::All(kinds(true))),
        Operator::Equal => Ok(Tree::All(vec![Tree::All(kinds(true)), no_other])),
        Operator::AtMost => Ok(Tree::All(vec![Tree::Any(kinds(true)), no_other])),
        _ => Err(written.bad_value("`produces` takes `:`, `=`, `<=` or `>=`")),
    }
}

/// `pow=*` asks for a star. Compared with a number, a star is 0.
fn starred_or_number(written: &Written, field: NumberField, scope: &Scope<'_>) -> Result<Tree<Term>, QueryError> {
    match (&field, written.value.as_str(), written.operator) {
        (NumberField::Stat(name), "*", Operator::Has | Operator::Equal | Operator::NotEqual) => {
            present(written, Term::Word(WordField::Starred, name.clone()))
        }
        _ => number(written, field, scope).map(Tree::Term),
    }
}

fn number(written: &Written, field: NumberField, scope: &Scope<'_>) -> Result<Term, QueryError> {
    let (value, operator) = (fold(&written.value), written.operator);
    if field == NumberField::Released {
        let day = facts::day(&value).ok_or_else(|| written.bad_value("a date is written as 2024-02-09"))?;
        return Ok(Term::Number(field, operator, f64::from(day)));
    }
    let amount = match value.as_str() {
        "even" | "odd" if matches!(operator, Operator::Has | Operator::Equal | Operator::NotEqual) => {
            return Ok(Term::Parity { field, even: (value == "even") != (operator == Operator::NotEqual) });
        }
        "∞" => Some(f64::INFINITY),
        "*" | "x" | "?" => Some(0.0),
        digits => digits.trim_start_matches('$').parse().ok().filter(|amount: &f64| amount.is_finite()),
    };
    match (amount, number_field(&value, scope)) {
        (Some(amount), _) => Ok(Term::Number(field, operator, amount)),
        (None, Some(other)) => Ok(Term::Compare(field, operator, other)),
        (None, None) => {
            let stats = scope.vocabulary.stats.iter().map(String::as_str).chain(["mv", "even", "odd"]);
            Err(written.bad_value(format!("`{}` is not a number or a stat", written.value)).suggesting(&value, stats))
        }
    }
}
