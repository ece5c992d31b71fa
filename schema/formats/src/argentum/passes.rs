//! What the table cannot say by rewriting one value at a time.

use cardwright_lang::names::slug;
use cardwright_lang::tree::{Ability, AbilityKind, Expr, Node, NodeMut, Span, Visit, VisitMut, Write};
use cardwright_lang::word::digest;
use cardwright_lang::{Card, Finding, Game};
use serde_json::Value;

use super::rewrite::plain;

/// `createdTokens` or `first target` as a name of the language.
pub(super) fn identifier(name: &str) -> String {
    let mut spaced = String::new();
    for c in name.chars() {
        spaced.extend((c.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
        spaced.push(c);
    }
    slug(&spaced).replace('-', "_")
}

/// One of the table's abilities or, under `keywords`, a keyword. The passes find their way on this tree, and change what
/// is written only at its spans, so that the rest keeps the table's layout.
pub(super) fn parse(written: &Value, game: &Game) -> Ability {
    match written.get("keywords") {
        Some(keyword) => AbilityKind::Keyword(game.parse_keyword(keyword, &Span::ROOT.field("keywords")).tree).into(),
        None => game.parse_ability(written, &Span::ROOT).tree,
    }
}

/// `change` says whether it has changed an expression.
pub(super) fn change_exprs(ability: &mut Ability, written: &mut Value, mut change: impl FnMut(&mut Expr) -> bool) {
    let mut at = Span::ROOT;
    ability.visit_mut(&mut |node| match node {
        NodeMut::At(span) => at = span.clone(),
        NodeMut::Expr(expr) => {
            let has_changed = change(expr);
            if has_changed {
                at.replace(written, |_| expr.write());
            }
        }
        _ => {}
    });
}

pub(super) fn has_part(expr: &Expr, test: impl Fn(Node) -> bool) -> bool {
    let mut found = false;
    expr.visit(&mut |node| found |= test(node));
    found
}

#[derive(Debug, thiserror::Error)]
pub(super) enum BadToken {
    #[error("a token is not a record")]
    NotARecord,
    #[error("its token has no name")]
    Nameless,
    #[error("its token does not compile: {}", .0.message)]
    Invalid(Box<Finding>),
}

/// A token written inside an effect, as a card whose key describes it. Equal tokens get equal keys.
pub(super) fn token(mut written: Value, game: &Game) -> Result<Card, BadToken> {
    let fields = written.as_object_mut().ok_or(BadToken::NotARecord)?;
    fields.retain(|_, value| value.as_array().is_none_or(|items| !items.is_empty()));
    let mut key = format!("token-{}", slug(&plain(&fields.shift_remove("described").unwrap_or_default())));
    if let Some(abilities) = fields.get("abilities") {
        key += &format!("-with-ability-{:04x}", digest(&abilities.to_string()) % 0x10000);
    }
    fields.extend([("key".to_owned(), key.into()), ("token".to_owned(), true.into())]);
    let (card, findings) = Card::from_value(&written);
    let compiled = card.as_ref().map(|card| game.compile_written(card).1);
    match findings.into_iter().chain(compiled.into_iter().flatten()).next() {
        Some(finding) => Err(BadToken::Invalid(Box::new(finding))),
        None => card.ok_or(BadToken::Nameless),
    }
}
