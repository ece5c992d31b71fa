//! `lang:`, and how terms about names and text come to read translations.

use cardwright_lang::languages;
use cardwright_lang::names::squash;

use super::scope::Scope;
use super::term::Term;
use super::{QueryError, Tree, Written};
use crate::fields::{TextField, WordField};

pub(super) const KEYWORDS: &[&str] = &["lang", "language"];
const ANY: &str = "any";

/// Every card has its game's own language, and so some language.
pub(super) fn resolve(written: &Written, scope: &Scope<'_>) -> Result<Term, QueryError> {
    if squash(&written.value) == ANY {
        return Ok(Term::Language { code: None, is_own: true });
    }
    let unknown = || written.unknown_value("language", scope.words(&WordField::Language).chain([ANY]));
    let code = languages::code(&written.value).ok_or_else(unknown)?;
    Ok(Term::Language { is_own: code == scope.vocabulary.language, code: Some(code) })
}

/// Makes each term about names and text read the languages that the query asks for, besides the cards' own.
pub(super) fn widened(tree: Tree<Term>) -> Tree<Term> {
    let asked = tree.wanted_terms().filter_map(|term| match term {
        Term::Language { code, .. } => Some(code.clone()),
        _ => None,
    });
    let asked: Vec<Option<String>> = asked.collect();
    if asked.is_empty() {
        tree
    } else {
        reading(&tree, &asked.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default())
    }
}

/// The same search in every language, if it looks for some name or text and asks for no language.
pub(crate) fn in_any_language(tree: &Tree<Term>) -> Option<Tree<Term>> {
    let asks = tree.wanted_terms().any(|term| matches!(term, Term::Language { .. }));
    (!asks && tree.wanted_terms().any(reads_words)).then(|| reading(tree, &[]))
}

fn reading(tree: &Tree<Term>, languages: &[String]) -> Tree<Term> {
    tree.map(false, &mut |term, in_ability| {
        let own = Tree::Term(term.clone());
        if in_ability || !reads_words(term) {
            return own;
        }
        Tree::Any(vec![own, Tree::Term(Term::Translated(languages.to_vec(), Box::new(term.clone())))])
    })
}

fn reads_words(term: &Term) -> bool {
    match term {
        Term::Phrase(field, _) | Term::Pattern(field, _) => !matches!(field, TextField::Flavor | TextField::Artist),
        Term::NamePart(_) | Term::ExactName { .. } | Term::Subtype(_) | Term::Ranked { .. } => true,
        _ => false,
    }
}
