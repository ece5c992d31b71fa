//! A place at which a definition or card is named.

use crate::definition::DefinitionId;
use crate::span::Span;
use crate::word::Word;

#[derive(Debug)]
pub(crate) struct Mention {
    pub of: Mentioned,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mentioned {
    Call {
        id: DefinitionId,
        is_bare: bool,
    },
    /// A definition's name in an expression, or where it is not called.
    Word(DefinitionId),
    /// A card, by key or name.
    Card(Word),
    /// What something's name is compared with.
    Name(Word),
    /// A token that is written out. It is compiled apart, so what it names is not listed.
    Token,
}

/// The fields of a face that are in the language.
pub(crate) const BEHAVIOUR: [&str; 2] = ["keywords", "abilities"];
