//! The syntax tree: abilities and definitions as their authors wrote them, in types.
//!
//! `parse` makes it from YAML or JSON, and an importer may build it directly. The compiler, the rules text and the
//! validator all read it, and [`Write`] turns it back into what a file holds. Where the parser found a mistake, the
//! tree has an `Invalid` node, so that everything around the mistake can still be checked.

mod ability;
mod billing;
mod definition;
mod expr;
mod step;
mod visit;
mod visit_mut;
mod write;

pub use ability::*;
pub use billing::*;
pub use definition::*;
pub use expr::*;
pub use step::*;
pub use visit::{Node, Visit};
pub use visit_mut::{NodeMut, VisitMut};
pub use write::Write;

pub use crate::span::{Span, Spanned};

pub type Name = compact_str::CompactString;

/// A field that may be left out.
pub type Optional<T> = Option<Spanned<T>>;

/// A list. A file may write one item without brackets.
pub type List<T> = Vec<Spanned<T>>;

/// A map whose keys the author picks, in the order written. Each span is that of its key.
pub type Named<T> = Vec<(Name, Spanned<T>)>;

/// A use of one of the game's definitions.
#[derive(Clone, Debug)]
pub struct Call {
    /// As the definition spells it, if there is such a definition.
    pub name: Name,
    /// By parameter, in the order of the parameters, however they were written.
    pub arguments: Named<Argument>,
    /// Where the call is, which is where its arguments are unless it is a bare name.
    pub span: Span,
    /// It is written as just a name.
    pub is_bare: bool,
}

impl Call {
    pub fn new(name: &str, arguments: Named<Argument>) -> Self {
        Self { name: name.into(), is_bare: arguments.is_empty(), arguments, span: Span::ROOT }
    }

    pub fn argument(&self, param: &str) -> Option<&Spanned<Argument>> {
        self.arguments.iter().find(|(name, _)| name == param).map(|(_, argument)| argument)
    }
}

impl PartialEq for Call {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.arguments == other.arguments
    }
}

/// A value for a parameter, in the form that the parameter's type takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Expr(Expr),
    Condition(Condition),
    Words(Words),
    /// A zone, a price, or a word of an enumeration.
    Symbol(Symbol),
    Steps(Steps),
    Duration(Duration),
    Keywords(List<Granted<Call>>),
    Abilities(List<Granted<Ability>>),
    /// The default of a parameter that may simply be left out.
    Nothing,
}

/// The name of a zone, an event or the like, or a price.
#[derive(Clone, Debug, PartialEq)]
pub enum Symbol {
    Named(Name),
    Variable(Name),
    Invalid,
}

/// Words or cards, which are written plainly unless they are worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Words {
    Plain(Name),
    /// `{of: EXPRESSION}`, or an expression that starts with `$`.
    Computed(Spanned<Expr>),
    List(List<Words>),
    /// A token's own fields, as a card's are written.
    Token(Box<serde_json::Value>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Expr(Expr),
    All(List<Condition>),
    Any(List<Condition>),
    Not(Box<Spanned<Condition>>),
    /// The steps would run without being rejected.
    Can(Spanned<Steps>),
    Call(Call),
}

impl Condition {
    pub fn constant(holds: bool) -> Self {
        Self::Expr(Expr::flag(holds))
    }

    /// Whether it is written as just `true`, or just `false`.
    pub fn is_constant(&self, holds: bool) -> bool {
        *self == Self::constant(holds)
    }
}

impl std::fmt::Display for Symbol {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Named(name) => out.write_str(name),
            Self::Variable(name) => write!(out, "${name}"),
            Self::Invalid => Ok(()),
        }
    }
}
