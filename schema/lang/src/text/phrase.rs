//! Expressions in words.

use serde_json::Value;

use super::{Writer, listed, plain, spaced, with_article};
use crate::definition::DefinitionKind;
use crate::ir::{Arith, Comparison};
use crate::syntax::{Ast, parse};
use crate::vocabulary::Entry;

/// How a description is introduced.
#[derive(Clone, Copy, PartialEq)]
enum Article {
    None,
    Indefinite,
    Each,
    /// No article, and its noun is plural.
    Plural,
}

fn plural(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if noun.ends_with('s') => noun.to_owned(),
        None if noun.ends_with('x') || noun.ends_with("sh") || noun.ends_with("ch") => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}

pub(super) fn possessive(owner: &str) -> String {
    match owner {
        "you" => "your".to_owned(),
        "it" => "its".to_owned(),
        _ => format!("{owner}'s"),
    }
}

impl Writer<'_> {
    pub(super) fn expression(&self, value: &Value) -> String {
        self.written(value, Article::Indefinite)
    }

    /// `an enemy minion`.
    pub fn indefinite(&self, value: &Value) -> String {
        self.written(value, Article::Indefinite)
    }

    /// `each enemy minion`; this card if nothing is written.
    pub(super) fn subject(&self, value: &Value) -> String {
        if value.is_null() { "this card".to_owned() } else { self.written(value, Article::Each) }
    }

    /// `enemy minion`.
    pub(super) fn description(&self, value: &Value) -> String {
        self.written(value, Article::None)
    }

    /// The word for one such thing, for mentioning it again.
    pub(super) fn noun(&self, value: &Value) -> String {
        fn find<'s>(writer: &Writer, tree: &Ast<'s>) -> Option<&'s str> {
            match tree {
                Ast::Name(name) => Some(name),
                Ast::Where(parts) => find(writer, &parts[0]),
                Ast::Phrase(atoms) => {
                    let names =
                        atoms.iter().map_while(|atom| if let Ast::Name(name) = atom { Some(*name) } else { None });
                    let names: Vec<&str> =
                        names.take_while(|name| *name == "non" || !writer.takes_word(name)).collect();
                    let is_denied = |at: &usize| names[*at] == "non" || (*at > 0 && names[at - 1] == "non");
                    (0..names.len()).rfind(|at| !is_denied(at)).map(|at| names[at])
                }
                _ => None,
            }
        }
        let tree = value.as_str().and_then(|source| parse(source).ok());
        let noun = tree
            .and_then(|tree| find(self, &tree))
            .filter(|noun| self.term(noun).is_none_or(|term| !term.body.contains_key("text")));
        noun.map_or_else(|| "target".to_owned(), spaced)
    }

    fn written(&self, value: &Value, article: Article) -> String {
        match value {
            Value::String(source) => parse(source).map_or_else(|_| source.clone(), |tree| self.tree(&tree, article)),
            Value::Array(parts) => listed(parts.iter().map(|part| self.written(part, article)), "and"),
            other => plain(other),
        }
    }

    fn term(&self, name: &str) -> Option<&Entry> {
        self.vocabulary.get(DefinitionKind::Term, name).or_else(|| self.vocabulary.get(DefinitionKind::Condition, name))
    }

    fn takes_word(&self, name: &str) -> bool {
        match self.term(name) {
            Some(entry) => entry.params.iter().filter(|param| param.default.is_none()).count() == 1,
            None => matches!(name, "in" | "from" | "to" | "tagged" | "kind" | "does"),
        }
    }

    /// Whether it describes things, and so needs an article, rather than naming them.
    fn describes(&self, tree: &Ast) -> bool {
        match tree {
            Ast::Name(name) => match self.term(name) {
                Some(entry) => entry.body.contains_key("is"),
                None => !["self", "you", "it", "event", "active", "nothing", "turn", "X", "true", "false", "catalog"]
                    .contains(name),
            },
            Ast::Phrase(atoms) => !matches!(atoms[0], Ast::Variable(_) | Ast::Property(..) | Ast::Name("self")),
            Ast::Where(parts) => self.describes(&parts[0]),
            Ast::Or(parts) => parts.iter().all(|part| self.describes(part)),
            _ => false,
        }
    }

    fn tree(&self, tree: &Ast, article: Article) -> String {
        if matches!(article, Article::Indefinite | Article::Each) && self.describes(tree) {
            let text = self.tree(tree, Article::None);
            return match article {
                _ if ["your ", "each ", "any", "the "].iter().any(|word| text.starts_with(word)) => text,
                Article::Each => format!("each {text}"),
                _ => with_article(&text),
            };
        }
        let bare = |tree: &Ast| self.tree(tree, Article::None);
        match tree {
            Ast::Number(number) => number.to_string(),
            Ast::Quoted(text) => (*text).to_owned(),
            Ast::Variable(name) => self.mention(name),
            Ast::Name(name) if article == Article::Plural && self.describes(tree) => plural(&self.name(name)),
            Ast::Name(name) => self.name(name),
            Ast::Call(name, arguments) => self.function(name, arguments),
            Ast::Property(owner, name) => match (&**owner, *name) {
                (Ast::Name("event"), "amount") => "that much".to_owned(),
                (Ast::Name("event"), "player") => "that player".to_owned(),
                (Ast::Name("event"), "target" | "source") => format!("the {name}"),
                (Ast::Name("event"), "result") => "it".to_owned(),
                (_, "now") => self.tree(owner, article),
                (_, "position") => format!("{} space", possessive(&self.tree(owner, Article::Each))),
                _ => format!("{} {}", possessive(&self.tree(owner, Article::Each)), spaced(name).to_lowercase()),
            },
            Ast::Phrase(atoms) => self.phrase(atoms, article == Article::Plural),
            Ast::Where(parts) => {
                let things = self.tree(&parts[0], if article == Article::Plural { article } else { Article::None });
                let test = bare(&parts[1]);
                match (&parts[1], test.strip_prefix("it is ")) {
                    (Ast::Compare(_, sides), _) if matches!(sides[0], Ast::Name(name) if name != "turn" && name != "X") =>
                    {
                        format!("{things} whose {test}")
                    }
                    (_, Some(rest)) if article != Article::Plural => format!("{things} that is {rest}"),
                    _ => format!("{things} where {test}"),
                }
            }
            Ast::Arith(Arith::Subtract, sides) if sides[0] == Ast::Number(0) => format!("-{}", bare(&sides[1])),
            Ast::Arith(operator, sides) => {
                let word =
                    ["plus", "minus", "times", "divided by", "modulo", "or at most", "or at least"][*operator as usize];
                let side = |side: &Ast| {
                    if matches!(side, Ast::Arith(inner, _) if inner != operator) {
                        format!("({})", bare(side))
                    } else {
                        bare(side)
                    }
                };
                format!("{} {word} {}", side(&sides[0]), side(&sides[1]))
            }
            Ast::Compare(comparison, sides) => self.comparison(*comparison, sides),
            Ast::Is(verb, sides) => self.meeting(verb, sides, false),
            Ast::Not(inner) => match &**inner {
                Ast::Is(verb, sides) => self.meeting(verb, sides, true),
                other => format!("not {}", bare(other)),
            },
            Ast::And(parts) => listed(parts.iter().map(|part| self.tree(part, article)), "and"),
            Ast::Or(parts) => listed(parts.iter().map(|part| self.tree(part, article)), "or"),
        }
    }

    fn mention(&self, name: &str) -> String {
        match self.names.borrow_mut().iter_mut().rfind(|entry| entry.0 == name) {
            Some((_, first, later)) => first.take().unwrap_or_else(|| later.clone()),
            None => format!("the {}", spaced(name)),
        }
    }

    fn name(&self, name: &str) -> String {
        match (name, self.term(name)) {
            ("self", _) => "this card".to_owned(),
            ("active", _) => "the active player".to_owned(),
            ("event", _) => "that".to_owned(),
            ("turn", _) => "the turn".to_owned(),
            ("players", _) => "player".to_owned(),
            ("catalog", _) => "card".to_owned(),
            (_, Some(entry)) => self.filled(entry, &|_| false, &|_, _| String::new()),
            _ => spaced(name),
        }
    }

    fn phrase(&self, atoms: &[Ast], is_plural: bool) -> String {
        // `your card in hand` reads as `card in your hand`.
        let names_pile = matches!(atoms, [Ast::Name("your"), ..]) && atoms.contains(&Ast::Name("in"));
        let (mut words, mut noun, mut is_qualified) = (Vec::new(), None, false);
        let mut rest = &atoms[usize::from(names_pile)..];
        while let [atom, after @ ..] = rest {
            rest = after;
            let word = match (atom, after) {
                (Ast::Name("in"), [zones, after @ ..]) if names_pile => {
                    (rest, is_qualified) = (after, true);
                    format!("in your {}", self.tree(zones, Article::None))
                }
                (Ast::Name(name), [argument, after @ ..]) if self.takes_word(name) => {
                    rest = after;
                    is_qualified |= *name != "non" && noun.is_some();
                    self.function(name, std::slice::from_ref(argument))
                }
                _ => {
                    let word = self.tree(atom, Article::None);
                    is_qualified |= noun.is_some() && word.contains(' ') && !word.starts_with(char::is_uppercase);
                    noun = if is_qualified || !self.describes(atom) { noun } else { Some(words.len()) };
                    word
                }
            };
            words.push(word);
        }
        if let Some(noun) = noun.filter(|_| is_plural) {
            words[noun] = plural(&words[noun]);
        }
        words.retain(|word| !word.is_empty());
        words.join(" ")
    }

    fn comparison(&self, comparison: Comparison, [left, right]: &[Ast; 2]) -> String {
        let words = ["less than", "at most", "", "not", "at least", "more than"][comparison as usize];
        [self.tree(left, Article::None), "is".to_owned(), words.to_owned(), self.tree(right, Article::None)]
            .iter()
            .filter(|part| !part.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn meeting(&self, verb: &str, [left, right]: &[Ast; 2], negated: bool) -> String {
        let is_property = matches!(left, Ast::Name(name) if self.term(name).is_none());
        let subject = self.tree(left, if is_property { Article::None } else { Article::Indefinite });
        let verb = match (verb, negated, subject == "you") {
            ("is", false, false) => "is",
            ("is", true, false) => "is not",
            ("is", false, true) => "are",
            ("is", true, true) => "are not",
            ("has", false, _) => "has",
            ("has", true, _) => "lacks",
            (_, false, _) => "include one of",
            (_, true, _) => "include none of",
        };
        format!("{subject} {verb} {}", self.tree(right, Article::None))
    }

    fn function(&self, name: &str, arguments: &[Ast]) -> String {
        let [bare, one, each, many] = [Article::None, Article::Indefinite, Article::Each, Article::Plural]
            .map(|article| move |tree: &Ast| self.tree(tree, article));
        if let Some(entry) = self.term(name).filter(|entry| !entry.params.is_empty()) {
            let is_bare = matches!(name, "non" | "with");
            let argument = |index: usize, style: &str| match (arguments.get(index), style) {
                (Some(tree), "'s") => possessive(&one(tree)),
                (Some(tree), "each") => each(tree),
                (Some(tree), "plural") => many(tree),
                (Some(tree), "s") => {
                    if matches!(tree, Ast::Name("you") | Ast::Number(1)) { "" } else { "s" }.to_owned()
                }
                (Some(tree), _) if is_bare || style == "bare" => bare(tree),
                (Some(tree), _) => one(tree),
                (None, _) => {
                    entry.params[index].default.as_ref().map(|default| self.expression(default)).unwrap_or_default()
                }
            };
            return self.filled(entry, &|index| index < arguments.len(), &argument);
        }
        match (name, arguments) {
            ("in" | "from" | "to" | "tagged", [word]) => format!("{name} {}", bare(word)),
            ("does", [word]) => format!("with {}", bare(word)),
            ("count", [set]) => format!("the number of {}", many(set)),
            ("any", [set]) => format!("there is {}", one(set)),
            ("none", [set]) => format!("there is no {}", bare(set)),
            ("random", [set]) => format!("a random {}", bare(set)),
            ("random", [set, count]) => format!("{} random {}", bare(count), many(set)),
            ("first" | "last", [set]) => format!("the {name} {}", bare(set)),
            ("first" | "last", [set, count]) => format!("the {name} {} {}", bare(count), many(set)),
            ("sum", [set, value]) => format!("the total {} of {}", bare(value), each(set)),
            ("highest" | "lowest", [set, value]) => format!("the {name} {} of any {}", bare(value), bare(set)),
            ("min", [a, b]) => format!("the lesser of {} and {}", bare(a), bare(b)),
            ("max", [a, b]) => format!("the greater of {} and {}", bare(a), bare(b)),
            ("if", [test, a, b]) => format!("{} if {}, otherwise {}", one(a), bare(test), one(b)),
            ("counters", [set, counter @ ..]) => format!(
                "the number of {}counters on {}",
                counter.iter().map(|name| bare(name) + " ").collect::<String>(),
                each(set)
            ),
            ("printed" | "unaided", [set, stat]) => format!("{} {name} {}", possessive(&each(set)), bare(stat)),
            ("distance" | "steps", [a, b]) => format!("the distance from {} to {}", one(a), one(b)),
            ("past", [event]) => format!("earlier {}", bare(event)),
            ("phase", [phase]) => format!("it is the {} phase", bare(phase)),
            ("sorted", [set, _]) => each(set),
            ("card", [card]) => bare(card),
            _ => format!("{}({})", spaced(name), arguments.iter().map(bare).collect::<Vec<_>>().join(", ")),
        }
    }
}
