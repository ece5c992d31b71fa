//! A game's definitions.

use super::{Ability, Argument, Condition, EventPattern, Expiry, Expr, List, Name, Optional, Span, Spanned, Steps};
pub use crate::definition::DefinitionId;
use crate::definition::DefinitionKind;
use crate::ir::Kind;

#[derive(Debug)]
pub struct Definition {
    pub id: DefinitionId,
    pub kind: DefinitionKind,
    pub name: String,
    pub span: Span,
    /// Its `description`, or failing that its `text`.
    pub description: String,
    pub text: Option<Template>,
    pub params: Vec<Param>,
    /// More words that find it in a search by behaviour, as they are written.
    pub means: Vec<String>,
    /// Its name and then what it `means`, squashed.
    pub words: Vec<String>,
    /// From the prelude rather than the game's own files.
    pub built_in: bool,
    pub body: DefinitionBody,
}

#[derive(Debug)]
pub enum DefinitionBody {
    /// With no steps it is opaque. A waiver that is no text is kept as a blank one.
    Effect {
        steps: Optional<Steps>,
        waiver: Option<String>,
    },
    Trigger(EventPattern),
    Condition(Spanned<Condition>),
    Keyword {
        abilities: List<Ability>,
        permanent: bool,
        opaque: bool,
    },
    /// A term with `is`: a test of `it`.
    Test(Spanned<Condition>),
    /// A term with `value`.
    Value(Spanned<Expr>),
    Duration(Expiry),
    /// Until it is parsed, which needs the parameters of every other definition.
    Pending,
}

#[derive(Debug, PartialEq)]
pub struct Param {
    pub name: Name,
    pub holds: ParamType,
    /// The type as it is written.
    pub type_name: Name,
    pub default: Optional<Argument>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamType {
    Number,
    Condition,
    /// Worked out once, when the effect starts.
    Set(Kind),
    /// Worked out each time that the definition uses it.
    Filter,
    Zone,
    Steps,
    Duration,
    Keywords,
    Abilities,
    Price,
    Enum(usize),
}

/// A definition's `text`, as a row of parts.
#[derive(Debug, Default)]
pub struct Template(pub Vec<TemplatePart>);

#[derive(Debug)]
pub struct TemplatePart {
    /// In `[brackets]`: it appears only if one of its arguments was given.
    pub is_optional: bool,
    /// It starts with `&`, and forms a list with its neighbours that do: `a, b and c`.
    pub is_listed: bool,
    pub pieces: Vec<TemplatePiece>,
}

#[derive(Debug)]
pub enum TemplatePiece {
    Text(String),
    /// `{name}` or `{name:STYLE}`, by the parameter's place.
    Hole(usize, Style),
}

/// A form of an argument.
#[derive(Debug, PartialEq, Eq)]
pub enum Style {
    Usual,
    /// `+`: a number with its sign.
    Signed,
    /// `#noun`, `+#noun` or `#noun/nouns`.
    Amount(Unit),
    /// `s`: the ending of a plural noun, or of a verb after a third person.
    Ending,
    /// `a`: `a minion`.
    Indefinite,
    /// `each`: `each minion`.
    Each,
    /// `bare`: `minion`.
    Bare,
    /// `plural`: `minions`.
    Plural,
    /// `'s`: `its`.
    Possessive,
    /// `*count noun`: a pool's symbol, as often as that parameter says. The noun is for a pool that is worked out.
    Symbols(usize, String),
    /// `none`: nothing.
    Hidden,
}

/// What a number is a number of.
#[derive(Debug, PartialEq, Eq)]
pub struct Unit {
    pub is_signed: bool,
    /// The singular, for things that are counted.
    pub one: Option<String>,
    pub many: String,
}

impl Definition {
    pub fn is_opaque(&self) -> bool {
        matches!(self.body, DefinitionBody::Effect { steps: None, .. } | DefinitionBody::Keyword { opaque: true, .. })
    }

    /// The steps of an effect that has some.
    pub fn steps(&self) -> Option<&Spanned<Steps>> {
        match &self.body {
            DefinitionBody::Effect { steps, .. } => steps.as_ref(),
            _ => None,
        }
    }

    pub fn waiver(&self) -> Option<&str> {
        match &self.body {
            DefinitionBody::Effect { waiver, .. } => waiver.as_deref(),
            _ => None,
        }
    }

    /// Whether its `text` has a hole for the parameter in this place.
    pub fn shows(&self, param: usize) -> bool {
        let mut pieces = self.text.iter().flat_map(|text| &text.0).flat_map(|part| &part.pieces);
        pieces.any(|piece| matches!(piece, TemplatePiece::Hole(shown, _) if *shown == param))
    }
}
