//! A game's definitions, parsed and indexed by name.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::names::squash;
use crate::tree::{Definition, DefinitionId, Expr, Function, Name};

#[derive(Debug, Default)]
pub struct Vocabulary {
    pub(crate) definitions: Vec<Definition>,
    by_name: FxHashMap<Name, SmallVec<[usize; 2]>>,
    by_id: Vec<usize>,
    /// The words of each of the game's `enums`, in their order.
    pub(crate) enums: Vec<Vec<Arc<EnumWord>>>,
}

#[derive(Debug)]
pub(crate) struct EnumWord {
    pub word: String,
    /// What it stands for. That is an `Invalid` if it is no expression, as a bare `<=` for `compare` is not.
    pub meaning: Expr,
    /// How rules text says it, if the game gives that.
    pub text: Option<String>,
}

impl Vocabulary {
    pub(crate) fn add(&mut self, definition: Definition) {
        self.by_name.entry(definition.name.as_str().into()).or_default().push(self.definitions.len());
        self.definitions.push(definition);
    }

    /// Once all have been added.
    pub(crate) fn give_ids(&mut self) {
        self.by_id = (0..self.definitions.len()).collect();
        self.by_id.sort_unstable_by_key(|&index| (self.definitions[index].kind, &self.definitions[index].name));
        for (&index, id) in self.by_id.iter().zip(0..) {
            self.definitions[index].id = DefinitionId(id);
        }
    }

    /// The id must be one of this game's.
    pub fn by_id(&self, id: DefinitionId) -> &Definition {
        &self.definitions[self.by_id[id.0 as usize]]
    }

    pub fn get(&self, kind: DefinitionKind, name: &str) -> Option<&Definition> {
        self.by_name.get(name)?.iter().map(|&index| &self.definitions[index]).find(|found| found.kind == kind)
    }

    /// Like [`Self::get`], but `first strike` also finds `FirstStrike`.
    pub fn get_loosely(&self, kind: DefinitionKind, name: &str) -> Option<&Definition> {
        self.get(kind, name).or_else(|| {
            let squashed = squash(name);
            self.of_kind(kind).find(|definition| definition.words[0] == squashed)
        })
    }

    /// The game's own, then those of the prelude that it does not replace.
    pub fn all(&self) -> &[Definition] {
        &self.definitions
    }

    pub fn of_kind(&self, kind: DefinitionKind) -> impl Iterator<Item = &Definition> + Clone {
        self.definitions.iter().filter(move |definition| definition.kind == kind)
    }

    /// The term or condition that a word of an expression names.
    pub(crate) fn term(&self, name: &str) -> Option<&Definition> {
        self.get(DefinitionKind::Term, name).or_else(|| self.get(DefinitionKind::Condition, name))
    }

    /// Whether a word of a phrase takes the next as its argument, as `near` and `in` do.
    pub(crate) fn is_prefix(&self, name: &str) -> bool {
        match self.term(name) {
            Some(term) => term.params.iter().filter(|param| param.default.is_none()).count() == 1,
            None => Function::named(name).is_some_and(Function::is_prefix),
        }
    }

    /// The finding for a name that is not defined, which offers the nearest that is.
    pub(crate) fn unknown(&self, kind: DefinitionKind, name: &str) -> Finding {
        let steps = crate::builtin::STEPS.iter().map(|step| step.name).filter(|_| kind == DefinitionKind::Effect);
        let known = self.of_kind(kind).map(|definition| definition.name.as_str()).chain(steps);
        Finding::unknown(kind.unknown_code(), kind.name(), name, known)
    }
}
