//! Card definitions of the Argentum engine, translated into the language by the table in `table/`.
//!
//! `table/README.md` explains the table. Whatever it does not cover becomes a gap with its path.

mod agreement;
mod card;
mod filter;
mod follow;
mod kindred;
mod passes;
mod rewrite;
mod table;

use std::sync::{Arc, Mutex, PoisonError};

use cardwright_lang::{Document, Finding, Game, GameSource, Placed};
use serde_json::Value;

use crate::reading::Options;

pub(crate) fn recognises(head: &str) -> bool {
    let has = |field: &str| head.contains(&format!("\"{field}\""));
    head.starts_with(['/', '{']) && has("typeLine") && has("manaCost")
}

pub(crate) fn read(text: &str, options: &Options<'_>) -> (Document, Vec<Finding>) {
    let (mut document, mut findings) = (Document::default(), Vec::new());
    let Some(game) = options.game.and_then(compiled) else {
        let message =
            "Argentum's cards are translated into a game's own words, so Magic's rules have to be loaded first";
        return (document, vec![Finding::error("unknown-game", message)]);
    };
    // Comment lines are blanked rather than dropped, so that errors keep their line numbers.
    let lines = text.lines().map(|line| if line.trim_start().starts_with("//") { "" } else { line });
    let json = lines.collect::<Vec<_>>().join("\n");
    let mut values = serde_json::Deserializer::from_str(&json).into_iter::<Value>();
    let (mut tokens, mut line, mut counted) = (Vec::new(), 1, 0);
    for index in 0.. {
        let start = json.len() - json[values.byte_offset()..].trim_start().len();
        line += json[counted..start].matches('\n').count();
        counted = start;
        let definition = match values.next() {
            None => break,
            Some(Ok(definition)) => definition,
            Some(Err(error)) => {
                let (line, column) = (error.line().try_into().ok(), error.column().try_into().ok());
                let code = if error.is_eof() { "truncated" } else { "syntax" };
                findings.push(Finding { line, column, ..Finding::error(code, format!("this is not JSON: {error}")) });
                break;
            }
        };
        let path = format!("$[{index}]");
        match card::translate(&definition, options.file.and_then(set_code), &game) {
            Ok((card, made)) => {
                document.cards.push(Placed { path: path.clone(), value: card });
                tokens.extend(made.into_iter().map(|value| Placed { path: path.clone(), value }));
            }
            Err(problem) => {
                let report = if options.skip_bad_rows { Finding::warning } else { Finding::error };
                findings
                    .push(Finding { line: line.try_into().ok(), ..report("bad-card", problem.to_string()).at(path) });
            }
        }
    }
    tokens.sort_by(|a, b| a.value.key.cmp(&b.value.key));
    tokens.dedup_by(|a, b| a.value.key == b.value.key);
    document.cards.extend(tokens);
    (document, findings)
}

/// A set's file is named after its code, as in `ONS.json`.
fn set_code(file: &str) -> Option<&str> {
    let stem = file.rsplit(['/', '\\']).next()?.split('.').next()?;
    let is_code = (3..=4).contains(&stem.len()) && stem.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    is_code.then_some(stem)
}

/// An import is usually many files for one game, which is compiled once for them all.
fn compiled(source: &GameSource) -> Option<Arc<Game>> {
    static LATEST: Mutex<Option<Arc<Game>>> = Mutex::new(None);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if latest.as_ref().is_none_or(|game| game.source() != source) {
        *latest = cardwright_interrupt::shielded(|| Game::compile(source)).ok().map(Arc::new);
    }
    latest.clone()
}
