//! Expressions in words.

use super::Writer;
use super::grammar::{Form, Phrase, listed, plural_of, spaced, with_article};
use crate::card::Card;
use crate::definition::DefinitionKind;
use crate::tree::{
    Application, Callee, Comparison, DefinitionBody, Expr, Function, OPENERS, Operator, Optional, Relation, Words,
};

/// How a description is introduced.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Article {
    None,
    Indefinite,
    Each,
    /// No article, and its noun is plural.
    Plural,
}

/// The key `token-1-1-white-soldier` as `1/1 white soldier`.
fn token_words(key: &str) -> String {
    let mut text = String::new();
    for word in key.split('-').skip(1) {
        let joins_numbers = word.parse::<u32>().is_ok() && text.parse::<u32>().is_ok();
        text.extend((!text.is_empty()).then_some(if joins_numbers { '/' } else { ' ' }));
        text.push_str(word);
    }
    text
}

/// `1/1 Soldier creature`.
fn token_text(token: &Card) -> String {
    let face = &token.faces[0];
    let stats: Vec<String> = face.stats.values().map(ToString::to_string).collect();
    [stats.join("/"), face.name.clone(), face.types.join(" ")].join(" ").trim().to_owned()
}

/// The word and its argument, if the atom is one such as `in hand`.
fn prefixed(atom: &Expr) -> Option<(&str, &Expr)> {
    match atom {
        Expr::Apply(applied) if applied.is_prefix => Some((applied.callee.name(), applied.arguments.first()?)),
        _ => None,
    }
}

impl Writer<'_> {
    /// `an enemy minion`.
    pub(super) fn indefinite(&mut self, expr: &Expr) -> Phrase {
        self.phrase(expr, Article::Indefinite)
    }

    /// `each enemy minion`.
    pub(super) fn every(&mut self, expr: &Expr) -> Phrase {
        self.phrase(expr, Article::Each)
    }

    /// `each enemy minion`; this card if nothing is written.
    pub(super) fn subject(&mut self, expr: &Optional<Expr>) -> Phrase {
        expr.as_ref().map_or_else(|| Phrase::new("this card"), |expr| self.every(expr))
    }

    /// `enemy minion`.
    pub(super) fn description(&mut self, expr: &Expr) -> Phrase {
        self.phrase(expr, Article::None)
    }

    /// `an enemy minion`, to say what an action needs.
    pub fn one(&mut self, expr: &Expr) -> String {
        self.indefinite(expr).text
    }

    pub(super) fn words(&mut self, words: &Words) -> String {
        match words {
            Words::Plain(key) if key.starts_with("token-") => token_words(key),
            Words::Plain(word) => word.to_string(),
            Words::Token(written) => Card::token_from_value(written).0.as_ref().map(token_text).unwrap_or_default(),
            Words::Computed(expr) => self.one(expr),
            Words::List(words) => self.each(words, "and", Self::words),
        }
    }

    /// The word for one such thing, for mentioning it again.
    pub(super) fn noun(&self, expr: &Expr) -> String {
        let noun = match expr {
            Expr::Name(name) => Some(name),
            Expr::Where(parts) => return self.noun(&parts[0]),
            Expr::Phrase(atoms) => {
                let kept = atoms.iter().filter(|atom| !matches!(prefixed(atom), Some(("non", Expr::Name(_)))));
                let names = kept.map_while(|atom| if let Expr::Name(name) = atom { Some(name) } else { None });
                names.take_while(|name| !self.vocabulary.is_prefix(name)).last()
            }
            _ => None,
        };
        let noun = noun.filter(|noun| self.vocabulary.term(noun).is_none_or(|term| term.text.is_none()));
        noun.map_or_else(|| "target".to_owned(), |noun| spaced(noun))
    }

    /// Whether it describes things, and so needs an article, rather than naming them.
    fn describes(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Name(name) => match self.vocabulary.term(name) {
                Some(term) => matches!(term.body, DefinitionBody::Test(_)),
                None => ![
                    "self", "you", "it", "event", "active", "nothing", "turn", "began", "grantor", "X", "true",
                    "false", "catalog",
                ]
                .contains(&name.as_str()),
            },
            Expr::Phrase(atoms) => atoms.first().is_some_and(|first| {
                !matches!(first, Expr::Variable(_) | Expr::Property(..)) && !first.is_name("self")
            }),
            Expr::Where(parts) => self.describes(&parts[0]),
            Expr::Or(parts) => parts.iter().all(|part| self.describes(part)),
            _ => false,
        }
    }

    pub(super) fn phrase(&mut self, expr: &Expr, article: Article) -> Phrase {
        if matches!(article, Article::Indefinite | Article::Each) && self.describes(expr) {
            let bare = self.description(expr);
            return match article {
                _ if ["your ", "each ", "any", "the ", "this ", "what "]
                    .iter()
                    .any(|word| bare.text.starts_with(word)) =>
                {
                    bare
                }
                Article::Each => Phrase::new(format!("each {bare}")),
                _ => Phrase::new(with_article(&bare.text)),
            };
        }
        Phrase::new(match expr {
            Expr::Number(number) => return Phrase::numeral(*number),
            Expr::Quoted(text) | Expr::Invalid(text) => text.to_string(),
            Expr::Variable(name) => return self.mention(name),
            Expr::Name(name) if article == Article::Plural && self.describes(expr) => {
                return Phrase::plural(plural_of(&self.name(name).text));
            }
            Expr::Name(name) => return self.name(name),
            Expr::Apply(applied) => return Phrase::of_words(self.application(applied)),
            Expr::Property(owner, name) => return self.property(owner, name, article),
            Expr::Phrase(atoms) => return self.side_by_side(atoms, article == Article::Plural),
            Expr::Where(parts) => self.narrowed(parts, article == Article::Plural),
            Expr::Arith(operator, sides) => match expr.negated() {
                Some(Expr::Number(number)) => return Phrase::numeral(number.saturating_neg()),
                Some(amount) => format!("-{}", self.description(amount)),
                None => self.arithmetic(*operator, sides),
            },
            Expr::Compare(comparison, sides) => self.comparison(*comparison, sides),
            Expr::Meets(relation, sides) => self.meeting(*relation, sides, false),
            Expr::Not(inner) => match &**inner {
                Expr::Meets(relation, sides) => self.meeting(*relation, sides, true),
                other => format!("not {}", self.description(other)),
            },
            Expr::And(parts) => listed(parts.iter().map(|part| self.phrase(part, article).text), "and"),
            Expr::Or(parts) => listed(parts.iter().map(|part| self.phrase(part, article).text), "or"),
            Expr::List(parts) => return Phrase::all(parts.iter().map(|part| self.phrase(part, article)).collect()),
        })
    }

    fn name(&mut self, name: &str) -> Phrase {
        Phrase::new(match (name, self.vocabulary.term(name)) {
            ("self", _) => "this card",
            ("active", _) => "the active player",
            ("event", _) => "that",
            ("turn", _) => "the turn",
            ("grantor", _) => "what granted this",
            ("began", _) => "the moment that this began to resolve",
            ("players", _) => "player",
            ("catalog", _) => "card",
            ("present", None) => "",
            (_, Some(term)) => return Phrase::of_words(self.applied(term, &[])),
            ("you", _) => return Phrase::you(),
            ("it", _) => return Phrase::it(),
            _ => return Phrase::new(spaced(name)),
        })
    }

    fn property(&mut self, owner: &Expr, name: &str, article: Article) -> Phrase {
        match (owner.is_name("event"), name) {
            (true, "amount") => Phrase::that_much(),
            (true, "player") => Phrase::new("that player"),
            (true, "target" | "source") => Phrase::new(format!("the {name}")),
            (_, "result") => Phrase::it(),
            (true, _) => Phrase::new(format!("that event's {}", spaced(name))),
            (_, "now") => self.phrase(owner, article),
            (_, "position") => Phrase::new(format!("{} space", self.every(owner).possessive())),
            _ => Phrase::new(format!("{} {}", self.every(owner).possessive(), spaced(name).to_lowercase())),
        }
    }

    fn side_by_side(&mut self, atoms: &[Expr], is_plural: bool) -> Phrase {
        // `your card in hand` and `card in hand owned_by you` read as `card in your hand`.
        let is_yours = |atom: &Expr| {
            atom.is_name("your") || matches!(prefixed(atom), Some(("owned_by", who)) if who.is_name("you"))
        };
        let names_pile =
            atoms.iter().any(is_yours) && atoms.iter().any(|atom| matches!(prefixed(atom), Some(("in", _))));
        let (mut words, mut noun, mut is_qualified) = (Vec::<Phrase>::new(), None, false);
        for atom in atoms.iter().filter(|atom| !(names_pile && is_yours(atom))) {
            let has_noun = noun.is_some_and(|noun: usize| !OPENERS.contains(&words[noun].text.as_str()));
            let word = match prefixed(atom) {
                Some(("in", zones)) if names_pile => {
                    is_qualified = true;
                    Phrase::new(format!("in your {}", self.description(zones)))
                }
                Some((prefix, _)) => {
                    is_qualified |= prefix != "non" && noun.is_some();
                    self.description(atom)
                }
                None if has_noun && self.is_keyword(atom) => {
                    is_qualified = true;
                    Phrase::new(format!("with {}", self.description(atom)))
                }
                None => {
                    let mut word = self.description(atom);
                    if word.text.is_empty() {
                        continue;
                    }
                    if noun.is_some()
                        && !self.describes(atom)
                        && ["the ", "what "].iter().any(|it| word.text.starts_with(it))
                    {
                        word.text.insert_str(0, "among ");
                    }
                    is_qualified |=
                        noun.is_some() && word.text.contains(' ') && !word.text.starts_with(char::is_uppercase);
                    noun = if is_qualified || !self.describes(atom) { noun } else { Some(words.len()) };
                    word
                }
            };
            words.push(word);
        }
        if let Some(noun) = noun.filter(|_| is_plural) {
            words[noun] = Phrase::plural(plural_of(&words[noun].text));
        }
        // That this card is still yours goes without saying.
        let is_own = atoms.first().is_some_and(|first| first.is_name("self"));
        words.retain(|word| !(word.text.is_empty() || (is_own && word.text == "you control")));
        // A word with no text, such as a check that a thing is still there, leaves the other as it is.
        if words.len() == 1 {
            return words.swap_remove(0);
        }
        Phrase::new(words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" "))
    }

    /// One that a card has, and not one that it is, such as `Stunned`.
    fn is_keyword(&self, atom: &Expr) -> bool {
        matches!(atom, Expr::Name(name)
            if !name.ends_with("ed") && self.vocabulary.term(name).is_none() && self.vocabulary.get(DefinitionKind::Keyword, name).is_some())
    }

    fn narrowed(&mut self, [things, test]: &[Expr; 2], is_plural: bool) -> String {
        let things = self.phrase(things, if is_plural { Article::Plural } else { Article::None });
        let is_property = |side: &Expr| matches!(side, Expr::Name(name) if name != "turn" && name != "X");
        let words = self.description(test).text;
        match (test, words.strip_prefix("it is ")) {
            (Expr::Compare(_, sides), _) if is_property(&sides[0]) => format!("{things} whose {words}"),
            _ if words.starts_with("name is ") => format!("{things} whose {words}"),
            (Expr::Compare(..) | Expr::Meets(..), _) if words.starts_with("its ") => {
                format!("{things} whose {}", &words["its ".len()..])
            }
            (_, Some(rest)) if !is_plural => format!("{things} that is {rest}"),
            _ => format!("{things} where {words}"),
        }
    }

    fn arithmetic(&mut self, operator: Operator, sides: &[Expr; 2]) -> String {
        let word = match operator {
            Operator::Add => "plus",
            Operator::Subtract => "minus",
            Operator::Multiply => "times",
            Operator::Divide => "divided by",
            Operator::Remainder => "modulo",
        };
        let [left, right] = sides.each_ref().map(|side| match side {
            Expr::Arith(inner, _) if *inner != operator => format!("({})", self.description(side)),
            _ => self.description(side).text,
        });
        format!("{left} {word} {right}")
    }

    fn comparison(&mut self, comparison: Comparison, sides: &[Expr; 2]) -> String {
        let verb = match comparison {
            Comparison::Less => "is less than",
            Comparison::LessOrEqual => "is at most",
            Comparison::Equal => "is",
            Comparison::NotEqual => "is not",
            Comparison::GreaterOrEqual => "is at least",
            Comparison::Greater => "is more than",
        };
        let [left, right] = sides.each_ref().map(|side| self.description(side));
        format!("{left} {verb} {right}").trim().to_owned()
    }

    fn meeting(&mut self, relation: Relation, [left, right]: &[Expr; 2], is_negated: bool) -> String {
        let is_property = matches!(left, Expr::Name(name) if self.vocabulary.term(name).is_none());
        let subject = self.phrase(left, if is_property { Article::None } else { Article::Indefinite });
        let verb = match (relation, is_negated) {
            (Relation::Is, false) => subject.verb("be"),
            (Relation::Is, true) => subject.verb("be") + " not",
            (Relation::Has, false) => subject.verb("have"),
            (Relation::Has, true) => subject.verb("lack"),
            (Relation::Overlaps, false) => "include one of".to_owned(),
            (Relation::Overlaps, true) => "include none of".to_owned(),
        };
        format!("{subject} {verb} {}", self.description(right))
    }

    fn application(&mut self, Application { callee, arguments, .. }: &Application) -> String {
        let text = match callee {
            Callee::Function(function) => self.function(*function, arguments),
            Callee::Defined(name) => self.vocabulary.term(name).map(|term| self.applied(term, arguments)),
        };
        text.unwrap_or_else(|| {
            let arguments: Vec<String> = arguments.iter().map(|argument| self.description(argument).text).collect();
            format!("{}({})", spaced(callee.name()), arguments.join(", "))
        })
    }

    /// `None` where it reads as well as it is written.
    fn function(&mut self, function: Function, arguments: &[Expr]) -> Option<String> {
        use Article::{Each, Indefinite, None as Bare, Plural};
        let (name, count) = (function.name(), arguments.len());
        let mut say = |index: usize, article| Some(self.phrase(arguments.get(index)?, article));
        Some(match function {
            Function::In | Function::From | Function::To | Function::Tagged => format!("{name} {}", say(0, Bare)?),
            Function::Pays => format!("with {} in its cost", say(0, Bare)?),
            Function::Does => format!("with {}", say(0, Bare)?),
            Function::Count => format!("the number of {}", say(0, Plural)?),
            Function::Any | Function::None => {
                let is_any = function == Function::Any;
                let things = say(0, if is_any { Indefinite } else { Bare })?;
                match things.text.strip_prefix("what ").filter(|_| things.form == Form::Result) {
                    Some(happened) => format!("{} {happened}", if is_any { "anything" } else { "nothing" }),
                    None => format!("there is {}{things}", if is_any { "" } else { "no " }),
                }
            }
            Function::Random if count == 1 => format!("a random {}", say(0, Bare)?),
            Function::Random => format!("{} random {}", say(1, Bare)?, say(0, Plural)?),
            Function::First | Function::Last if count == 1 => format!("the {name} {}", say(0, Bare)?),
            Function::First | Function::Last => format!("the {name} {} {}", say(1, Bare)?, say(0, Plural)?),
            Function::Sum => {
                format!("the total {} of {}", say(1, Bare)?.text.trim_start_matches("its "), say(0, Each)?)
            }
            Function::Highest | Function::Lowest => {
                format!("the {name} {} of any {}", say(1, Bare)?.text.trim_start_matches("its "), say(0, Bare)?)
            }
            Function::Min => format!("the lesser of {} and {}", say(0, Bare)?, say(1, Bare)?),
            Function::Max => format!("the greater of {} and {}", say(0, Bare)?, say(1, Bare)?),
            Function::If => format!("{} if {}, otherwise {}", say(1, Indefinite)?, say(0, Bare)?, say(2, Indefinite)?),
            Function::Counters => {
                let counter = say(1, Bare).map_or_else(String::new, |counter| format!("{counter} "));
                format!("the number of {counter}counters on {}", say(0, Each)?)
            }
            Function::Printed | Function::Unaided => format!("{} {name} {}", say(0, Each)?.possessive(), say(1, Bare)?),
            Function::Distance | Function::Steps => {
                format!("the distance from {} to {}", say(0, Indefinite)?, say(1, Indefinite)?)
            }
            Function::Roll => format!("the roll of a d{}", say(0, Bare)?),
            Function::Symbols => format!("the number of {} symbols in the costs of {}", say(1, Bare)?, say(0, Each)?),
            Function::Past => format!("earlier {}", say(0, Bare)?),
            Function::Phase => format!("it is the {} phase", say(0, Bare)?.text.to_lowercase()),
            Function::Step => format!("it is the {} step", say(0, Bare)?.text.to_lowercase()),
            Function::Sorted => say(0, Each)?.text,
            Function::Card => say(0, Bare)?.text,
            Function::Kind
            | Function::Compare
            | Function::Doing
            | Function::ThisDoes
            | Function::Can
            | Function::Allowed
            | Function::Forbidding
            | Function::Heard
            | Function::Mentioned
            | Function::Each
            | Function::Variant
            | Function::Space
            | Function::Reach
            | Function::Offered
            | Function::Queued => return None,
        })
    }
}
