//! A query restated in plain words.

use cardwright_lang::deeds::Part;

use super::deed::DeedTerm;
use super::term::{ColorField, Options, Order, Term, Unique};
use super::{Operator, Tree};
use crate::facts::RARITIES;
use crate::fields::{Aspect, DeedField, NumberField, TextField, WordField};
use crate::profiles::TRIGGERS;
use crate::vocabulary::Vocabulary;

pub(crate) fn describe(tree: &Tree<Term>, options: &Options, game: &Vocabulary) -> String {
    let cards = if options.extras { "cards and extras" } else { "cards" };
    let mut sentence = if tree.terms().is_empty() {
        format!("all {cards}")
    } else {
        format!("{cards} where {}", clause(tree, false, game))
    };
    sentence += match options.unique {
        Unique::Cards => "",
        Unique::Prints => ", once for each printing",
        Unique::Art => ", once for each picture",
    };
    match (&options.order, options.descending) {
        (Order::Name, false) | (Order::NamedFirst(_), _) => {}
        (Order::Color, descending) => sentence += if descending { ", by colour, descending" } else { ", by colour" },
        (Order::Set, descending) => sentence += if descending { ", by set, descending" } else { ", by set" },
        (Order::Name, true) => sentence += ", by name, descending",
        (Order::Relevance, false) => sentence += ", best match first",
        (Order::Relevance, true) => sentence += ", best match last",
        (Order::Number(field), descending) => {
            sentence +=
                &format!(", by {}, {}", number_name(field), if descending { "descending" } else { "ascending" });
        }
    }
    sentence
}

fn clause(tree: &Tree<Term>, in_ability: bool, game: &Vocabulary) -> String {
    let joined = |parts: &[Tree<Term>], word: &str| {
        let parts: Vec<_> = parts.iter().filter(|part| !part.terms().is_empty()).collect();
        let nested = |part: &&Tree<Term>| match part {
            Tree::All(inner) | Tree::Any(inner) if inner.len() > 1 && parts.len() > 1 => {
                format!("({})", clause(part, in_ability, game))
            }
            _ => clause(part, in_ability, game),
        };
        parts.iter().map(nested).collect::<Vec<_>>().join(word)
    };
    match tree {
        Tree::Term(term) => statement(term, true, in_ability, game),
        Tree::Not(inner) => match &**inner {
            Tree::Term(term) => statement(term, false, in_ability, game),
            group => format!("not ({})", clause(group, in_ability, game)),
        },
        Tree::All(parts) => joined(parts, " and "),
        Tree::Any(parts) => joined(parts, " or "),
        Tree::Ability(inner) => format!("there is one ability such that ({})", clause(inner, true, game)),
    }
}

fn statement(term: &Term, holds: bool, in_ability: bool, game: &Vocabulary) -> String {
    let pick = |yes: &'static str, no: &'static str| if holds { yes } else { no };
    let (is, has, contains) =
        (pick("is", "is not"), pick("has", "does not have"), pick("contains", "does not contain"));
    match term {
        Term::Never => format!("a term of another game {is} true"),
        Term::NamePart(part) => format!("the name {contains} \"{part}\""),
        Term::ExactName { typed, .. } => format!("the name {is} \"{typed}\""),
        Term::Phrase(field, phrase) => format!("{} {contains} \"{phrase}\"", text_name(*field)),
        Term::Subtype(word) => format!("it {has} the subtype {word}"),
        Term::Pattern(field, pattern) => {
            format!("{} {} {}", text_name(*field), pick("matches", "does not match"), pattern.shown)
        }
        Term::Ranked { typed, .. } => format!("the name, type or text {contains} a form of \"{typed}\""),
        Term::Language { code, .. } => format!("it {is} written in {}", code.as_deref().unwrap_or("any language")),
        Term::Translated(codes, term) => {
            let language = if codes.is_empty() { "another language".to_owned() } else { codes.join(" or ") };
            format!("in {language} {}", statement(term, holds, in_ability, game))
        }
        Term::Word(field, word) => match field {
            WordField::Flag => match game.flag_meaning(word) {
                Some(meaning) => format!("it {is} {meaning}"),
                None => format!("its layout {is} {word}"),
            },
            WordField::Legal => format!("it {is} legal in {word}"),
            WordField::Game | WordField::EverIn => format!("it {} printed in {word}", pick("was", "was not")),
            WordField::Produces => format!("it {} {{{}}}", pick("makes", "does not make"), word.to_uppercase()),
            WordField::Starred => format!("its {word} {has} a star"),
            WordField::Banned => format!("it {is} banned in {word}"),
            WordField::Restricted => format!("it {is} restricted in {word}"),
            _ => format!("it {has} the {} {word}", field.name()),
        },
        Term::Colors(field, operator, colors) => {
            format!("{} {is} {}{}", color_name(*field), comparison(*operator, "exactly "), colors.names().join("-"))
        }
        Term::ColorCount(field, operator, count) => {
            format!("the number of colours in {} {is} {}{count}", color_name(*field), comparison(*operator, ""))
        }
        Term::Mana { operator, typed, .. } => format!("the cost {is} {}{typed}", comparison(*operator, "exactly ")),
        Term::Number(field, operator, number) => {
            let value = match (field, *number as usize) {
                (NumberField::Rarity, rank) => RARITIES[rank].to_owned(),
                (NumberField::Released, day) => format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100),
                _ => number.to_string(),
            };
            format!("the {} {is} {}{value}", number_name(field), comparison(*operator, ""))
        }
        Term::Parity { field, even } => {
            format!("the {} {is} {}", number_name(field), if *even { "even" } else { "odd" })
        }
        Term::Compare(field, operator, other) => {
            format!("the {} {is} {}the {}", number_name(field), comparison(*operator, ""), number_name(other))
        }
        Term::Behaviour(aspect, word) => {
            let subject = if in_ability { "it" } else { pick("an ability", "no ability") };
            let pick = |yes, no| if holds || !in_ability { yes } else { no };
            if let Some((_, moment)) = TRIGGERS.iter().find(|(known, _)| *aspect == Aspect::When && known == word) {
                return format!(
                    "{subject} {} {}",
                    pick("triggers", "does not trigger"),
                    moment.replace("{}", "something")
                );
            }
            let verb = match aspect {
                Aspect::When => pick("is triggered by", "is not triggered by"),
                Aspect::Does => pick("can", "cannot"),
                Aspect::If => pick("has the condition", "lacks the condition"),
                Aspect::Keyword => pick("is the keyword", "is not the keyword"),
                Aspect::Kind => pick("is of the kind", "is not of the kind"),
            };
            format!("{subject} {verb} {}", game.spelled(*aspect, word))
        }
        Term::Deed(part, tree) => {
            let subject =
                if in_ability { format!("it {has}") } else { format!("{} has", pick("an ability", "no ability")) };
            let part = match part {
                Part::Effect => "an effect",
                Part::Cost => "a cost",
                Part::Trigger => "a trigger",
                Part::Granted => "a granted effect",
            };
            format!("{subject} {part} that fits ({})", deed_clause(tree))
        }
    }
}

fn deed_clause(tree: &Tree<DeedTerm>) -> String {
    let nested = |part: &Tree<DeedTerm>| match part {
        Tree::All(_) | Tree::Any(_) => format!("({})", deed_clause(part)),
        _ => deed_clause(part),
    };
    match tree {
        Tree::Term(DeedTerm::Word(DeedField::Plain, word)) => word.clone(),
        Tree::Term(DeedTerm::Word(DeedField::From, word)) => format!("from {word}"),
        Tree::Term(DeedTerm::Word(DeedField::To, word)) => format!("to {word}"),
        Tree::Term(DeedTerm::Word(DeedField::Kind, word)) => format!("of the kind {word}"),
        Tree::Term(DeedTerm::Amount(operator, amount)) => format!("by {}{amount}", comparison(*operator, "")),
        Tree::Not(inner) => format!("not {}", nested(inner)),
        Tree::All(parts) => parts.iter().map(nested).collect::<Vec<_>>().join(", "),
        Tree::Any(parts) => parts.iter().map(nested).collect::<Vec<_>>().join(" or "),
        Tree::Ability(inner) => deed_clause(inner),
    }
}

fn comparison(operator: Operator, equal: &'static str) -> &'static str {
    match operator {
        Operator::Has | Operator::Equal => equal,
        Operator::NotEqual => "other than ",
        Operator::Less => "less than ",
        Operator::AtMost => "at most ",
        Operator::Greater => "more than ",
        Operator::AtLeast => "at least ",
    }
}

fn text_name(field: TextField) -> &'static str {
    match field {
        TextField::Name => "the name",
        TextField::TypeLine => "the type line",
        TextField::Rules => "the text",
        TextField::FullRules => "the text with its reminders",
        TextField::Flavor => "the flavour text",
        TextField::Artist => "the artist's name",
    }
}

fn color_name(field: ColorField) -> &'static str {
    match field {
        ColorField::Color => "its colour",
        ColorField::Identity => "its colour identity",
    }
}

pub(crate) fn number_name(field: &NumberField) -> &str {
    match field {
        NumberField::ManaValue => "total cost",
        NumberField::Dollars => "price in US dollars",
        NumberField::Euros => "price in euros",
        NumberField::Tickets => "price in tickets",
        NumberField::CollectorNumber => "collector number",
        NumberField::PowerAndToughness => "sum of power and toughness",
        NumberField::EdhrecRank => "EDHREC rank",
        NumberField::Year => "year of release",
        NumberField::Released => "release date",
        NumberField::Rarity => "rarity",
        NumberField::Stat(name) => name,
    }
}

impl WordField {
    pub fn name(&self) -> &str {
        match self {
            Self::Keyword => "keyword",
            Self::Flag => "flag",
            Self::Type => "type",
            Self::Set => "set",
            Self::Rarity => "rarity",
            Self::Legal | Self::Banned | Self::Restricted => "format",
            Self::Trigger => "trigger",
            Self::CollectorNumber => "collector number",
            Self::OtherName => "printed name",
            Self::Game => "game",
            Self::EverIn => "set, game or rarity",
            Self::Produces => "mana",
            Self::Starred => "star",
            Self::Role => "role",
            Self::Language => "language",
            Self::Effect => "effect",
            Self::Tag(name) => name,
        }
    }
}
