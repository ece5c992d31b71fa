//! A definition's `text`.

use super::snug;
use crate::tree::{Param, Style, Template, TemplatePart, TemplatePiece, Unit};

/// Braces that name no parameter are text, as in `{T}`.
pub(super) fn parse(text: &str, params: &[Param]) -> Template {
    let parts = text.split(['[', ']']).enumerate().filter(|(_, part)| !part.is_empty());
    let parts = parts.map(|(index, part)| {
        let is_optional = index % 2 == 1;
        let item = part.strip_prefix('&').filter(|_| is_optional);
        TemplatePart { is_optional, is_listed: item.is_some(), pieces: pieces(item.unwrap_or(part), params) }
    });
    Template(snug(parts.collect()))
}

fn pieces(part: &str, params: &[Param]) -> Vec<TemplatePiece> {
    let mut chunks = part.split('{');
    let mut pieces = vec![TemplatePiece::Text(chunks.next().unwrap_or_default().to_owned())];
    for chunk in chunks {
        let hole = chunk.split_once('}').and_then(|(hole, after)| {
            let (name, form) = hole.split_once(':').unwrap_or((hole, ""));
            Some((TemplatePiece::Hole(params.iter().position(|param| param.name == name)?, style(form, params)), after))
        });
        match hole {
            Some((hole, after)) => pieces.extend([hole, TemplatePiece::Text(after.to_owned())]),
            None => pieces.push(TemplatePiece::Text(format!("{{{chunk}"))),
        }
    }
    pieces.retain(|piece| !matches!(piece, TemplatePiece::Text(text) if text.is_empty()));
    snug(pieces)
}

fn style(written: &str, params: &[Param]) -> Style {
    if let Some(rest) = written.strip_prefix('*') {
        let (count, noun) = rest.split_once(' ').unwrap_or((rest, ""));
        let count = params.iter().position(|param| param.name == count);
        return count.map_or(Style::Usual, |count| Style::Symbols(count, noun.to_owned()));
    }
    if let Some((sign, nouns)) = written.split_once('#') {
        let (one, many) = nouns.split_once('/').map_or((None, nouns), |(one, many)| (Some(one.to_owned()), many));
        return Style::Amount(Unit { is_signed: sign == "+", one, many: many.to_owned() });
    }
    match written {
        "+" => Style::Signed,
        "s" => Style::Ending,
        "a" => Style::Indefinite,
        "each" => Style::Each,
        "bare" => Style::Bare,
        "plural" => Style::Plural,
        "'s" => Style::Possessive,
        "none" => Style::Hidden,
        _ => Style::Usual,
    }
}
