//! Noting which definitions and cards are used, and where they are named.

use super::Compiler;
use crate::definition::DefinitionKind;
use crate::ir::{Set, SetField};
use crate::mention::{Mention, Mentioned};
use crate::tree::{DefinitionId, Span};

impl Compiler<'_> {
    /// The definitions that were expanded since this was last asked, in order.
    pub fn take_expanded(&mut self) -> Vec<DefinitionId> {
        self.expanded.sort_unstable();
        self.expanded.dedup();
        // A copy, since cards keep it and it has far fewer items than there is room for.
        let ids = self.expanded.clone();
        self.expanded.clear();
        ids
    }

    /// What an expanded definition names is written in that definition, and not here.
    pub(super) fn mention_at(&mut self, of: Mentioned, span: &Span) {
        if let Some(mentions) = self.trail.mentions.as_mut().filter(|_| !self.trail.pinned) {
            mentions.push(Mention { of, span: span.clone() });
        }
    }

    pub(super) fn mention(&mut self, of: Mentioned) {
        if self.trail.mentions.is_some() {
            self.mention_at(of, &self.trail.span.clone());
        }
    }

    /// Nothing is noted unless there is such a definition.
    pub(super) fn mention_word(&mut self, kind: DefinitionKind, name: &str) {
        if self.trail.mentions.is_some()
            && let Some(definition) = self.vocabulary.get_loosely(kind, name)
        {
            self.mention(Mentioned::Word(definition.id));
        }
    }

    /// These are noted inside definitions too, since the name may be an argument, as in `named 'Tadpole'`.
    pub(super) fn mention_tested_names(&mut self, sides: [&Set; 2]) {
        if let Some(mentions) = &mut self.trail.mentions
            && let [Set::Read(_, SetField::Name), Set::Words(names)] | [Set::Words(names), Set::Read(_, SetField::Name)] =
                sides
        {
            let span = &self.trail.span;
            mentions.extend(names.iter().map(|&name| Mention { of: Mentioned::Name(name), span: span.clone() }));
        }
    }
}
