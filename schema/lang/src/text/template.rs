//! Filling in a definition's `text`.
//!
//! `{name}` is an argument and `{name:STYLE}` a form of it:
//!
//! | style | gives |
//! | --- | --- |
//! | `+` | a number with its sign |
//! | `#noun`, `+#noun` | `3 noun`, or `noun equal to ...` for a number that is worked out |
//! | `#noun/nouns` | the same for things that are counted: `a noun`, `3 nouns` |
//! | `s` | the `s` of a plural, or of a verb after a third person |
//! | `a`, `each`, `bare`, `'s` | `a minion`, `each minion`, `minion`, `its` |
//! | `plural` | `minions`, in a term |
//! | `none` | nothing |
//!
//! A part in `[brackets]` appears only if one of its arguments was given. Neighbouring parts that start
//! with `&` form a list: `a, b and c`.

use serde_json::Value;

use super::phrase::possessive;
use super::{Writer, get, items, listed, plain, quoted, signed, spaced, with_article};
use crate::definition::DefinitionKind;
use crate::vocabulary::{Entry, ParamType};

/// A number with its noun, in one of the `#` styles.
pub(super) fn amount_of(number: &str, style: &str) -> String {
    let (sign, nouns) = style.split_once('#').unwrap_or_default();
    let counted = nouns.split_once('/');
    let many = counted.map_or(nouns, |(_, many)| many);
    match (number, counted) {
        ("1", Some((one, _))) => with_article(one),
        ("that much", Some(_)) => format!("that many {many}"),
        ("that much", None) => format!("that much {many}"),
        _ if number.contains(' ') && !number.starts_with('-') => {
            format!("{}{many} equal to {number}", if sign == "+" { "extra " } else { "" })
        }
        _ if sign == "+" => format!("{} {many}", signed(number.to_owned())),
        _ => format!("{number} {many}"),
    }
}

impl Writer<'_> {
    pub(super) fn argument(&self, kind: DefinitionKind, holds: ParamType, value: &Value, style: &str) -> String {
        use crate::ir::Kind::{Cards, Words};
        match (holds, style) {
            _ if value.is_null() => String::new(),
            (ParamType::Number, "+") => signed(self.expression(value)),
            (ParamType::Number, "s") => if *value == 1 { "" } else { "s" }.to_owned(),
            (ParamType::Number, _) if style.contains('#') => amount_of(&self.expression(value), style),
            (ParamType::Number, _) => self.expression(value),
            (ParamType::Set(Cards), "a") if value.as_str().is_some_and(|name| !name.starts_with('$')) => {
                with_article(&plain(value))
            }
            (ParamType::Set(Words | Cards), _) => self.word(value),
            (_, "bare") => self.description(value),
            (_, "'s") => possessive(&self.subject(value)),
            (_, "s") => if self.subject(value) == "you" { "" } else { "s" }.to_owned(),
            (ParamType::Filter, _) if kind != DefinitionKind::Effect => self.indefinite(value),
            (ParamType::Set(_) | ParamType::Filter, "a") => self.indefinite(value),
            (ParamType::Set(_) | ParamType::Filter, _) => self.subject(value),
            (ParamType::Condition, _) => self.condition(value),
            (ParamType::Steps, _) => self.steps(value),
            (ParamType::Duration, _) => self.duration(value),
            (ParamType::Keywords, _) => listed(items(value).iter().map(|keyword| self.granted(keyword)), "and"),
            (ParamType::Abilities, _) => {
                listed(items(value).iter().map(|ability| quoted(&self.ability(ability))), "and")
            }
            (ParamType::Enum(index), _) => self
                .vocabulary
                .enum_text(index, value)
                .map_or_else(|| spaced(&plain(value)).to_lowercase(), str::to_owned),
            (ParamType::Zone | ParamType::Price, _) => plain(value),
        }
    }

    pub(super) fn filled(
        &self,
        entry: &Entry,
        is_given: &dyn Fn(usize) -> bool,
        argument: &dyn Fn(usize, &str) -> String,
    ) -> String {
        let Some(template) = get(&entry.body, "text").as_str() else {
            let arguments = (0..entry.params.len()).filter(|&index| is_given(index)).map(|index| argument(index, ""));
            return [spaced(&entry.name)].into_iter().chain(arguments).collect::<Vec<_>>().join(" ");
        };
        let hole = |piece: &'_ str| {
            let (hole, after) = piece.split_once('}')?;
            let (name, style) = hole.split_once(':').unwrap_or((hole, ""));
            Some((entry.params.iter().position(|param| param.name == name)?, style.to_owned(), after.to_owned()))
        };
        let (mut text, mut list) = (String::new(), Vec::new());
        for (index, part) in template.split(['[', ']']).enumerate().filter(|(_, part)| !part.is_empty()) {
            let is_optional = index % 2 == 1;
            let mut pieces = part.split('{');
            let mut words = pieces.next().unwrap_or_default().to_owned();
            if is_optional && !pieces.clone().filter_map(hole).any(|(param, ..)| is_given(param)) {
                continue;
            }
            for piece in pieces {
                match hole(piece) {
                    Some((_, style, after)) if style == "none" => words.push_str(&after),
                    Some((param, style, after)) => words.extend([argument(param, &style), after]),
                    None => words.extend(["{", piece]),
                }
            }
            match words.strip_prefix('&').filter(|_| is_optional) {
                Some(item) => list.push(item.to_owned()),
                None => text.extend([listed(list.drain(..), "and"), words]),
            }
        }
        (text + &listed(list, "and")).trim().to_owned()
    }
}
