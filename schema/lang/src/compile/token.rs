//! Tokens that are written where they are made, and so need no stored card.

use std::sync::Arc;

use serde_json::Value;

use super::Compiler;
use crate::card::Card;
use crate::finding::Finding;
use crate::ir::Set;
use crate::mention::Mentioned;
use crate::names::slug;
use crate::walk::Walk;
use crate::word::digest;

const MAX_TOKEN_DEPTH: usize = 3;
const MAX_TOKENS: usize = 200;

impl Compiler<'_> {
    pub(super) fn token(&mut self, written: &Value) -> Option<Set> {
        let (card, findings) = Card::token_from_value(written);
        self.adopt(findings);
        self.mention(Mentioned::Token);
        let mut card = card?;
        card.key = format!("token-{}-{:08x}", slug(&card.name), digest(&written.to_string()) >> 32);
        let mut inner = Compiler::new(self.rules, self.vocabulary, self.keywords);
        // So a keyword whose token has that keyword is found to be recursive.
        inner.expanding.clone_from(&self.expanding);
        inner.token_depth = self.token_depth + 1;
        if inner.token_depth > MAX_TOKEN_DEPTH || self.tokens.len() >= MAX_TOKENS {
            self.fail(
                "too-large",
                format!("tokens nest {MAX_TOKEN_DEPTH} deep at most, and a card may write {MAX_TOKENS}"),
            );
            return None;
        }
        let (mut token, findings) = inner.card(&card, &[]);
        self.adopt(findings);
        if let Some(gap) = token.faces.iter().find_map(|face| face.gaps().next()) {
            self.outline.gap.get_or_insert_with(|| format!("its token has a gap: {gap}"));
        }
        // Those have places of their own, inside the token.
        let mentions = self.trail.mentions.take();
        for reference in std::mem::take(&mut token.references) {
            self.card_named(&reference.name);
        }
        self.names_tested.extend(token.names_tested.iter().map(|&name| (name, self.trail.span.clone())));
        self.trail.mentions = mentions;
        self.expanded.extend(token.faces.iter().flat_map(|face| &face.definitions));
        let key = self.spellings.learn(&token.key);
        for token in std::mem::take(&mut token.tokens).into_iter().chain([Arc::new(token)]) {
            if self.tokens.iter().all(|known| known.key != token.key) {
                self.tokens.push(token);
            }
        }
        Some(Set::Card(key))
    }

    fn adopt(&mut self, findings: Vec<Finding>) {
        for finding in findings {
            self.report(Finding { card: None, path: None, ..finding });
        }
    }
}
