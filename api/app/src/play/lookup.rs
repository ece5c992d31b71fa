//! Looking up a game's rules by word.

use std::sync::Arc;

use cardwright_engine::{self as engine, Scenario};
use cardwright_lang::names::{fold, squash};
use cardwright_lang::{DefinitionKind, Outline};
use serde::Serialize;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::library::{Entry, View};

/// How many of the cards that use a definition are tried for an example.
const CARDS_TRIED: usize = 3;
/// Each word is looked for in every rule.
const LONGEST_SEARCH: usize = 4000;

/// The kinds of thing that can be looked up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleKind {
    Keyword,
    Trigger,
    Effect,
    Condition,
    Duration,
    Term,
    Phase,
    Action,
    Zone,
}

const DEFINED: [(RuleKind, DefinitionKind); 6] = [
    (RuleKind::Keyword, DefinitionKind::Keyword),
    (RuleKind::Trigger, DefinitionKind::Trigger),
    (RuleKind::Effect, DefinitionKind::Effect),
    (RuleKind::Condition, DefinitionKind::Condition),
    (RuleKind::Duration, DefinitionKind::Duration),
    (RuleKind::Term, DefinitionKind::Term),
];

#[derive(Serialize)]
pub struct Rule {
    #[serde(skip)]
    pub view: Arc<View>,
    pub kind: RuleKind,
    pub name: String,
    pub description: String,
    /// As the game's file writes it; `None` for a step that the language supplies.
    pub source: Option<Value>,
}

/// The rules with every word of `text` in their name or meaning: an exact name first, then by name, then by meaning.
pub fn look_up(view: &Arc<View>, text: &str) -> Result<Vec<Rule>> {
    if text.chars().nth(LONGEST_SEARCH).is_some() {
        return Err(Error::limit(format!("a search may have {LONGEST_SEARCH} characters at most")));
    }
    let game = &view.game;
    let defined = game.vocabulary().filter_map(|word| {
        let (kind, _) = DEFINED.into_iter().find(|&(_, kind)| kind == word.kind)?;
        let source = game.written(word.kind, word.name);
        Some(Rule { view: view.clone(), kind, name: word.name.into(), description: word.description.into(), source })
    });
    let sections = [(RuleKind::Phase, "phases"), (RuleKind::Action, "actions"), (RuleKind::Zone, "zones")];
    let declared = sections.into_iter().flat_map(|(kind, section)| {
        game.source().rules.get(section).and_then(Value::as_object).into_iter().flatten().map(move |(name, body)| {
            let description = body["description"].as_str().unwrap_or_default().into();
            Rule { view: view.clone(), kind, name: name.clone(), description, source: Some(body.clone()) }
        })
    });
    let (whole, folded) = (squash(text), fold(text));
    let rank = |rule: &Rule| {
        let (name, meaning) = (squash(&rule.name), fold(&rule.description));
        let mentions = |word: &str| name.contains(&squash(word)) || meaning.contains(word);
        [name == whole, name.contains(&whole), folded.split_whitespace().all(mentions)].iter().position(|&holds| holds)
    };
    let mut found: Vec<_> = defined.chain(declared).filter_map(|rule| Some((rank(&rule)?, rule))).collect();
    found.sort_by_cached_key(|(rank, rule)| (*rank, rule.name != text, rule.kind, rule.name.to_lowercase()));
    Ok(found.into_iter().map(|(_, rule)| rule).collect())
}

impl Rule {
    pub fn definition_kind(&self) -> Option<DefinitionKind> {
        DEFINED.into_iter().find(|&(kind, _)| kind == self.kind).map(|(_, kind)| kind)
    }

    /// The cards that name it.
    pub fn cards(&self) -> &[Arc<Entry>] {
        self.definition_kind().map_or(&[], |kind| self.view.users(kind, &self.name))
    }

    /// A scenario that shows it: for a phase, playing into it; otherwise a card that uses it, found by seeded play.
    pub fn example(&self) -> Option<Scenario> {
        let catalog = self.view.catalog();
        if self.kind == RuleKind::Phase {
            let mut scenario = engine::sandbox(catalog, None).ok()?;
            let rules = &self.view.game.rules;
            let is_later = rules.phases.iter().position(|phase| *phase == self.name)? > rules.main_phase.index();
            let action = if is_later {
                serde_json::json!({"advance": {"phase": self.name}})
            } else {
                serde_json::json!({"endTurn": {}})
            };
            scenario.actions.push(serde_json::from_value(action).ok()?);
            return Some(scenario);
        }
        let uses_it = |outline: &Outline| {
            let uses =
                outline.keyword.iter().chain(&outline.triggers).chain(&outline.conditions).chain(&outline.effects);
            uses.map(|used| &used.name).chain(&outline.durations).any(|name| *name == self.name)
        };
        let mut cards: Vec<_> = self.cards().iter().filter(|entry| entry.compiled.playable).collect();
        cards.sort_by_key(|entry| {
            (entry.compiled.token, entry.outlines().count(), entry.compiled.sides[0].traits.stats[0])
        });
        cards.into_iter().take(CARDS_TRIED).find_map(|entry| {
            let ability = entry.faces[0].outlines.iter().position(uses_it)?;
            engine::example(catalog, &entry.card.key, ability).ok()?
        })
    }
}
