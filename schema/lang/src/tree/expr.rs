//! Expressions, and how they are written.

use std::fmt;

use super::{List, Name};
pub use crate::ir::Comparison;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i32),
    Quoted(Name),
    Variable(Name),
    /// A bare word. What it means depends on the game and on where it stands.
    Name(Name),
    Apply(Box<Application>),
    Property(Box<Expr>, Name),
    /// Words side by side: `enemy minion near self`.
    Phrase(Vec<Expr>),
    Where(Box<[Expr; 2]>),
    Arith(Operator, Box<[Expr; 2]>),
    Compare(Comparison, Box<[Expr; 2]>),
    /// Whether two sets meet.
    Meets(Relation, Box<[Expr; 2]>),
    Not(Box<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    /// A YAML list of sets, which is their union.
    List(List<Expr>),
    /// What could not be parsed, as it was written.
    Invalid(Name),
}

/// A function, term or named condition with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Application {
    pub callee: Callee,
    pub arguments: Vec<Expr>,
    /// Written before its one argument in a phrase, as in `near self`.
    pub is_prefix: bool,
}

/// The prelude's words that open a phrase, and are not its noun.
pub(crate) const OPENERS: [&str; 4] = ["your", "friendly", "enemy", "other"];

impl Application {
    /// Whether it is a word such as `near`, after which a reader expects a whole phrase. After `non` or `of`, one word
    /// is complete: `non friendly minion`, `card of enemy tapped`.
    pub fn invites_phrase(&self) -> bool {
        self.is_prefix
            && matches!(&self.callee, Callee::Defined(name) if !["non", "with", "of", "owned_by"].contains(&&**name))
    }

    /// Whether its argument goes on into the next word, as in `near your general`.
    pub(crate) fn reads_on(&self) -> bool {
        let last = match self.arguments.first() {
            Some(Expr::Phrase(atoms)) => atoms.last(),
            only => only,
        };
        let opens = |word: &Expr| OPENERS.iter().any(|opener| word.is_name(opener));
        self.invites_phrase() && last.is_some_and(opens)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Callee {
    Function(Function),
    Defined(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

/// These mean the same, and differ in how they read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Is,
    Has,
    Overlaps,
}

macro_rules! functions {
    ($($variant:ident $name:literal)*) => {
        /// The functions that the language supplies. [`crate::builtin::EXPRESSIONS`] describes them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Function { $($variant),* }

        impl Function {
            pub fn named(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$variant),)* _ => None }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }
        }
    };
}

functions! {
    In "in" From "from" To "to" Tagged "tagged" Kind "kind" Does "does" Pays "pays"
    Count "count" Sum "sum" Highest "highest" Lowest "lowest" Min "min" Max "max" Counters "counters"
    Printed "printed" Unaided "unaided" Distance "distance" Steps "steps" Roll "roll"
    Any "any" None "none" Compare "compare" Phase "phase" Step "step" Doing "doing" ThisDoes "this_does" Can "can"
    Allowed "allowed" Forbidding "forbidding" Heard "heard" Mentioned "mentioned"
    Random "random" First "first" Last "last" Sorted "sorted" Each "each" Card "card" Variant "variant"
    Space "space" Reach "reach" Past "past" Queued "queued" Offered "offered" Symbols "symbols" If "if"
}

impl Function {
    /// Whether a phrase writes it before its argument, as in `in hand`.
    pub fn is_prefix(self) -> bool {
        matches!(self, Self::In | Self::From | Self::To | Self::Tagged | Self::Kind | Self::Does)
    }
}

impl Callee {
    pub fn name(&self) -> &str {
        match self {
            Self::Function(function) => function.name(),
            Self::Defined(name) => name,
        }
    }
}

impl Operator {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
        }
    }
}

impl Relation {
    pub fn word(self) -> &'static str {
        match self {
            Self::Is => "is",
            Self::Has => "has",
            Self::Overlaps => "overlaps",
        }
    }
}

/// Each two-letter symbol comes before the one that it starts with.
pub(crate) const COMPARISONS: [(&str, Comparison); 6] = [
    ("<=", Comparison::LessOrEqual),
    (">=", Comparison::GreaterOrEqual),
    ("==", Comparison::Equal),
    ("!=", Comparison::NotEqual),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
];

/// How tightly each form binds, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Or,
    And,
    Test,
    Sum,
    Product,
    Phrase,
    Atom,
}

impl Expr {
    pub fn flag(holds: bool) -> Self {
        Self::Name(if holds { "true" } else { "false" }.into())
    }

    /// Whether it is just this bare word.
    pub fn is_name(&self, word: &str) -> bool {
        matches!(self, Self::Name(name) if name == word)
    }

    /// Whether it is written with a `$` first.
    pub fn starts_with_variable(&self) -> bool {
        !matches!(self, Self::List(_)) && self.to_string().starts_with('$')
    }

    /// Whether it is `random(SET, COUNT)`.
    pub(crate) fn is_random_sample(&self) -> bool {
        matches!(self, Self::Apply(call) if call.callee == Callee::Function(Function::Random) && call.arguments.len() == 2)
    }

    /// What follows the sign in `-x`, which is kept as `0 - x`.
    pub fn negated(&self) -> Option<&Self> {
        match self {
            Self::Arith(Operator::Subtract, sides) if sides[0] == Self::Number(0) => Some(&sides[1]),
            _ => None,
        }
    }

    fn signed_atom(&self) -> Option<&Self> {
        self.negated().filter(|atom| !matches!(atom, Self::Number(_)))
    }

    fn precedence(&self) -> Precedence {
        match self {
            // `where` takes everything after it.
            Self::Or(_) | Self::List(_) | Self::Where(_) | Self::Invalid(_) => Precedence::Or,
            Self::And(_) => Precedence::And,
            Self::Not(_) | Self::Compare(..) | Self::Meets(..) => Precedence::Test,
            Self::Arith(..) if self.signed_atom().is_some() => Precedence::Phrase,
            Self::Arith(Operator::Add | Operator::Subtract, _) => Precedence::Sum,
            Self::Arith(..) => Precedence::Product,
            Self::Phrase(_) | Self::Number(..0) => Precedence::Phrase,
            Self::Apply(applied) if applied.is_prefix => Precedence::Phrase,
            Self::Number(_)
            | Self::Quoted(_)
            | Self::Variable(_)
            | Self::Name(_)
            | Self::Apply(_)
            | Self::Property(..) => Precedence::Atom,
        }
    }

    /// In brackets if it binds more loosely than its place needs.
    fn within(&self, needed: Precedence) -> impl fmt::Display {
        fmt::from_fn(
            move |out| if self.precedence() < needed { write!(out, "({self})") } else { write!(out, "{self}") },
        )
    }
}

fn join(out: &mut fmt::Formatter<'_>, parts: impl Iterator<Item = impl fmt::Display>, between: &str) -> fmt::Result {
    parts.enumerate().try_for_each(|(index, part)| write!(out, "{}{part}", if index == 0 { "" } else { between }))
}

/// The expression in the language. Parsing that gives it back.
impl fmt::Display for Expr {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Precedence::{And, Atom, Phrase, Product, Sum, Test};
        if let Some(atom) = self.signed_atom() {
            return write!(out, "-{}", atom.within(Atom));
        }
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Quoted(text) if text.contains('\'') => write!(out, "\"{text}\""),
            Self::Quoted(text) => write!(out, "'{text}'"),
            Self::Variable(name) => write!(out, "${name}"),
            Self::Name(text) | Self::Invalid(text) => out.write_str(text),
            Self::Apply(applied) => match &applied.arguments[..] {
                [argument] if applied.is_prefix => write!(out, "{} {}", applied.callee.name(), argument.within(Atom)),
                all => write!(out, "{}({})", applied.callee.name(), fmt::from_fn(|out| join(out, all.iter(), ", "))),
            },
            Self::Property(owner, name) => write!(out, "{}.{name}", owner.within(Atom)),
            Self::Phrase(atoms) => {
                // Without brackets, `(near your) general` would be read back as `near (your general)`.
                let needed = |at: usize| match (&atoms[at], atoms.get(at + 1)) {
                    (Self::Apply(applied), Some(Self::Name(_) | Self::Variable(_))) if applied.reads_on() => Atom,
                    (Self::Apply(_), _) => Phrase,
                    _ => Atom,
                };
                join(out, atoms.iter().enumerate().map(|(at, atom)| atom.within(needed(at))), " ")
            }
            Self::Where(parts) => write!(out, "{} where {}", parts[0].within(Sum), parts[1]),
            Self::Arith(operator, sides) => {
                let (left, right) = if self.precedence() == Sum { (Sum, Product) } else { (Product, Phrase) };
                write!(out, "{} {} {}", sides[0].within(left), operator.symbol(), sides[1].within(right))
            }
            Self::Compare(comparison, sides) => {
                let symbol = COMPARISONS.iter().find(|(_, known)| known == comparison).map_or("", |(symbol, _)| symbol);
                write!(out, "{} {symbol} {}", sides[0].within(Sum), sides[1].within(Sum))
            }
            Self::Meets(relation, sides) => {
                write!(out, "{} {} {}", sides[0].within(Sum), relation.word(), sides[1].within(Sum))
            }
            Self::Not(inner) => match &**inner {
                Self::Meets(Relation::Is, sides) => {
                    write!(out, "{} is not {}", sides[0].within(Sum), sides[1].within(Sum))
                }
                other => write!(out, "not {}", other.within(Test)),
            },
            Self::And(parts) => join(out, parts.iter().map(|part| part.within(Test)), " and "),
            Self::Or(parts) => join(out, parts.iter().map(|part| part.within(And)), " or "),
            Self::List(parts) => join(out, parts.iter().map(|part| part.within(And)), " or "),
        }
    }
}
