//! A game's grammar and layouts. The grammar is built when it is first needed, which most commands never come to.

use std::sync::OnceLock;

use cardwright_reader::{Grammar, Mistake, Source};
use serde_json::Value;

use super::LAYOUT;
use crate::card::Card;
use crate::definition::{DefinitionKind, GameSource};
use crate::finding::Finding;
use crate::game::Game;
use crate::walk::{Trail, Walk};

#[derive(Debug)]
pub(crate) struct LazyGrammar {
    exists: bool,
    built: OnceLock<Result<Grammar, Vec<Finding>>>,
}

impl LazyGrammar {
    pub fn of(source: &GameSource) -> Self {
        Self { exists: source.has_grammar(), built: OnceLock::new() }
    }
}

fn build(game: &GameSource) -> Result<Grammar, Vec<Finding>> {
    let (entries, others): (Vec<_>, Vec<_>) =
        game.definitions.iter().partition(|each| each.kind == DefinitionKind::Grammar);
    let source = Source {
        entries: entries.iter().map(|each| (each.name.as_str(), &each.body)).collect(),
        definitions: others.iter().map(|each| (each.kind.section(), each.name.as_str(), &each.body)).collect(),
        rules: &game.rules,
    };
    let finding =
        |Mistake { path, message }| Finding::error("bad-grammar", message).at(format!("$.{}", path.join(".")));
    Grammar::compile(&source).map_err(|mistakes| mistakes.into_iter().map(finding).collect())
}

impl Game {
    /// Whether its cards' text is read.
    pub fn has_grammar(&self) -> bool {
        self.grammar.exists
    }

    pub(super) fn grammar(&self) -> Result<&Grammar, &[Finding]> {
        self.grammar.built.get_or_init(|| build(self.source())).as_ref().map_err(Vec::as_slice)
    }

    /// What is wrong with its grammar and layouts, which [`Self::compile`] does not look at.
    pub fn grammar_mistakes(&self) -> Vec<Finding> {
        let mut trail = Trail::new();
        trail.at("rules", |trail| {
            trail.entries(&self.source().rules, "layouts", |trail, _, layout| {
                let fields = trail.record(layout, &["keywords", "description"])?;
                Some(trail.list(fields, "keywords", |trail, keyword| {
                    let errors = self.parse_keyword(keyword, &trail.span).errors;
                    trail.findings.extend(errors);
                    Some(())
                }))
            })
        });
        trail.findings.extend_from_slice(self.grammar().err().unwrap_or_default());
        trail.findings
    }

    /// What the card's layout gives each face, or why that is not known. Text does not say how faces work together.
    pub(super) fn layout_keywords(&self, card: &Card) -> Result<&[Value], String> {
        let Some(layouts) = self.source().rules.get("layouts") else { return Ok(&[]) };
        let Some(name) = card.details.text(LAYOUT) else {
            let reason = "a card with several faces needs one of the game's `layouts` as its `details.layout`";
            return if card.faces.len() > 1 { Err(reason.into()) } else { Ok(&[]) };
        };
        let layout = layouts.get(&*name).ok_or_else(|| format!("the game has no rules for the layout `{name}`"))?;
        Ok(match &layout["keywords"] {
            Value::Array(keywords) => keywords,
            Value::Null => &[],
            one => std::slice::from_ref(one),
        })
    }
}
