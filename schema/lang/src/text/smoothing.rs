//! What a template's pieces become beside each other. Each function takes the pieces and the words said for each.

use super::grammar::{Form, infinitive_of, with_article};
use super::template::Filler;
use crate::ir::Kind;
use crate::tree::{Definition, ParamType, Style, TemplatePiece};

pub(super) fn is_ending_of(piece: &TemplatePiece, param: usize) -> bool {
    matches!(piece, TemplatePiece::Hole(of, Style::Ending) if *of == param)
}

/// The parameter of a hole that holds a number by itself.
fn number_in(definition: &Definition, piece: &TemplatePiece) -> Option<usize> {
    let &TemplatePiece::Hole(param, Style::Usual) = piece else { return None };
    (definition.params[param].holds == ParamType::Number).then_some(param)
}

/// The number that counts the things in the hole `at`, as in `{count} {what:bare}` or `{count} untapped {what:bare}`.
pub(super) fn counter_of(definition: &Definition, pieces: &[&TemplatePiece], at: usize) -> Option<usize> {
    let [.., number, TemplatePiece::Text(gap), TemplatePiece::Hole(things, Style::Bare | Style::Indefinite)] =
        pieces[..=at]
    else {
        return None;
    };
    let count = number_in(definition, number)?;
    // In `{count} {what:bare} token{count:s}`, the noun is still to come.
    let is_noun = !pieces[at..].iter().any(|piece| is_ending_of(piece, count));
    let holds_things = matches!(definition.params[*things].holds, ParamType::Filter | ParamType::Set(Kind::Objects));
    let is_close = gap == " " || (gap.ends_with("ed ") && gap.split_whitespace().count() == 1);
    (is_close && is_noun && holds_things).then_some(count)
}

/// `1 card` as `a card`, `that much cards` as `that many cards`, and a long amount after its noun.
pub(super) fn smooth_counts(
    definition: &Definition,
    pieces: &[&TemplatePiece],
    fillers: &[Filler],
    said: &mut [String],
) {
    for (at, param) in pieces.iter().enumerate().filter_map(|(at, piece)| Some((at, number_in(definition, piece)?))) {
        let ends_noun =
            |&end: &usize| is_ending_of(pieces[end], param) || counter_of(definition, pieces, end) == Some(param);
        let (Some(end), Some(amount)) = ((at + 1..pieces.len()).find(ends_noun), &fillers[param].said) else {
            continue;
        };
        let (before, noun) = (said[..at].concat(), said[at + 1..=end].concat());
        let (last, noun) = (before.split_whitespace().next_back().unwrap_or_default(), noun.trim_start());
        // After these a number is a measure, and not a count.
        let is_measure = ["to", "than", "least", "most", "within", "for", "next", "exactly"].contains(&last);
        let words = match amount.form {
            _ if ["the ", "what ", "each "].iter().any(|word| noun.starts_with(word)) => format!("{amount} of {noun}"),
            Form::ThatMuch => format!("that many {noun}"),
            _ if is_measure || noun.starts_with("or ") => continue,
            Form::Numeral(1) if ["top", "bottom", "first", "last"].contains(&last) => noun.to_owned(),
            Form::Numeral(1) => with_article(noun),
            _ if amount.is_wordy() && !["top", "bottom", "first", "last"].contains(&last) => {
                format!("{noun} equal to {amount}")
            }
            _ => continue,
        };
        said[at..=end].fill(String::new());
        said[at] = words;
    }
}

/// An argument may already end in the words that the template goes on with: `{what} spell` of `a creature spell`.
pub(super) fn drop_repeats(pieces: &[&TemplatePiece], said: &mut [String]) {
    for at in
        (1..pieces.len()).filter(|&at| matches!(pieces[at - 1..=at], [TemplatePiece::Hole(..), TemplatePiece::Text(_)]))
    {
        let Some(next) = said[at].strip_prefix(' ') else { continue };
        let words: Vec<&str> = next.split([' ', ',']).take(2).collect();
        let mut openings = (1..=words.len()).rev().map(|count| format!(" {}", words[..count].join(" ")));
        let is_repeat = |opening: &String| {
            let singular = opening.strip_suffix('s').unwrap_or(opening);
            opening.len() > " of".len() && [opening.as_str(), singular].iter().any(|it| said[at - 1].ends_with(it))
        };
        if let Some(opening) = openings.find(is_repeat) {
            let repeat = if said[at - 1].ends_with(&opening) { opening.len() } else { opening.len() - 1 };
            let kept = said[at - 1].len() - repeat;
            said[at - 1].truncate(kept);
        }
    }
}

/// `equip: pay {1}` as `equip {1}`.
pub(super) fn shorten_prices(pieces: &[&TemplatePiece], fillers: &[Filler], said: &mut [String]) {
    for at in 1..pieces.len() {
        if matches!(pieces[at], TemplatePiece::Hole(param, _) if fillers[*param].is_price())
            && let (Some(name), Some(price)) = (said[at - 1].strip_suffix(": "), said[at].strip_prefix("pay "))
        {
            (said[at - 1], said[at]) = (format!("{name} "), price.to_owned());
        }
    }
}

/// `whenever {who} blocks` as `{who} cannot block`. A text of any other shape stays as it is.
pub(super) fn forbid(pieces: &[&TemplatePiece], said: &mut [String]) {
    let [
        TemplatePiece::Text(opening),
        TemplatePiece::Hole(subject, Style::Usual | Style::Indefinite),
        TemplatePiece::Text(predicate),
        rest @ ..,
    ] = pieces
    else {
        return;
    };
    let has_second_verb = |piece: &&TemplatePiece| matches!(piece, TemplatePiece::Text(text) if text.contains(" or ") || text.contains(" and "));
    let Some(predicate) = predicate.strip_prefix(' ') else { return };
    if !["whenever ", "when "].contains(&opening.as_str()) || pieces.iter().any(has_second_verb) {
        return;
    }
    let (verb, object) = predicate.split_at(predicate.find(' ').unwrap_or(predicate.len()));
    let has_ending = object.is_empty() && rest.first().is_some_and(|next| is_ending_of(next, *subject));
    let Some(verb) = (if has_ending { Some(verb.to_owned()) } else { infinitive_of(verb) }) else { return };
    said[0].clear();
    said[2] = match object.strip_prefix(" not ").filter(|_| verb == "do") {
        Some(duty) => format!(" must {duty}"),
        None => format!(" cannot {verb}{object}"),
    };
    if has_ending {
        said[3].clear();
    }
}
