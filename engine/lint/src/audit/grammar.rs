//! A description read by a game's own grammar, which gives the very steps that would replace the effect.

use cardwright_lang::tree::{AbilityKind, Body, Combinator, Span, Step, Verb, Write};
use cardwright_lang::{Face, Game};
use serde_json::Value;

use super::Pattern;
use super::text::MOST_CHARACTERS;

#[derive(Default)]
pub struct Chain {
    /// As a card file would have them.
    pub steps: Vec<String>,
    pub patterns: Vec<(Pattern, String)>,
}

impl Chain {
    /// `None` unless the grammar reads every word, as the text of some type of card, into abilities that run steps.
    pub fn read(game: &Game, description: &str) -> Option<Self> {
        let text = description.trim();
        if !game.has_grammar() || text.is_empty() || text.chars().nth(MOST_CHARACTERS).is_some() {
            return None;
        }
        let text =
            if text.ends_with(|c: char| c.is_ascii_alphanumeric()) { format!("{text}.") } else { text.to_owned() };
        game.rules.types[1..].iter().find_map(|card_type| {
            let reading =
                game.read(&Face { text: Some(text.clone()), types: vec![card_type.clone()], ..Face::default() });
            // A passage with no text holds what the type gives by itself.
            let own = reading.passages.iter().filter(|passage| !passage.text.is_empty());
            let mut chain = reading.is_whole().then(Self::default)?;
            let mut count = 0;
            for ability in own.flat_map(|passage| &passage.abilities) {
                count += chain.add(&game.parse_ability(ability, &Span::ROOT).tree.kind)?;
            }
            if count > 1 {
                chain.note(Pattern::Pipeline, &format!("{count} steps"));
            }
            (!chain.steps.is_empty()).then_some(chain)
        })
    }

    fn note(&mut self, pattern: Pattern, what: &str) {
        self.patterns.push((pattern, format!("the game's grammar reads it as {what}")));
    }

    /// How many of its steps act.
    fn add(&mut self, ability: &AbilityKind) -> Option<usize> {
        let (body, cost) = match ability {
            AbilityKind::Triggered { when, body, .. } => {
                self.steps.push(format!("when: {}", flow(&when.write())));
                self.note(Pattern::TriggerAndEffect, "a trigger and its steps");
                (body, None)
            }
            AbilityKind::Activated { cost, body, .. } => (body, Some(cost)),
            AbilityKind::Spell { cost, body } => (body, cost.as_ref()),
            _ => return None,
        };
        let cost = cost.filter(|cost| !cost.is_empty());
        self.steps.extend(cost.map(|cost| format!("cost: {}", flow(&cost.write()))));
        Some(usize::from(cost.is_some()) + self.add_body(body))
    }

    fn add_body(&mut self, body: &Body) -> usize {
        let targets = body.targets.iter().map(|(name, target)| format!("target ${name}: {}", flow(&target.write())));
        self.steps.extend(targets);
        self.steps.extend(body.steps.iter().map(|step| bare(&step.write())));
        for (nth, mode) in body.modes.iter().enumerate() {
            self.steps.push(format!("mode {}", nth + 1));
            self.note(Pattern::ChoiceGate, "a choice of modes");
            self.add_body(&mode.body);
        }
        body.steps.iter().map(|step| self.look_into(step)).sum()
    }

    /// Notes the patterns of a step, and counts the actions in it.
    fn look_into(&mut self, step: &Step) -> usize {
        if step.guard.is_some() {
            self.note(Pattern::Conditional, "a step with an `if`");
        }
        let Verb::Combinator(combinator) = &step.verb.node else {
            if step.name.is_some() {
                self.note(Pattern::DataBus, "a step whose result a later one reads");
            }
            return 1;
        };
        let (inner, pattern) = match &**combinator {
            Combinator::Do(steps) | Combinator::Then(steps) | Combinator::Together(steps) => (&steps[..], None),
            Combinator::Each { steps, .. } => (&steps[..], Some((Pattern::ForEach, "an `each`"))),
            Combinator::Repeat { steps, .. } => (&steps[..], Some((Pattern::Repeat, "a `repeat`"))),
            Combinator::May { steps, otherwise, .. } => {
                let is_gate = otherwise.is_some() || step.name.is_some() || steps.len() > 1;
                (&steps[..], is_gate.then_some((Pattern::ChoiceGate, "a `may` on which more depends")))
            }
            Combinator::OneOf { .. } => (&[][..], Some((Pattern::ChoiceGate, "a `one_of`"))),
            Combinator::Later { steps, .. } => (&steps[..], None),
            Combinator::Choose { .. } => return 1,
            _ => return 0,
        };
        if let Some((pattern, what)) = pattern {
            self.note(pattern, what);
        }
        inner.iter().map(|step| self.look_into(step)).sum()
    }
}

/// YAML on one line.
fn flow(value: &Value) -> String {
    match value {
        Value::Object(_) => format!("{{{}}}", bare(value)),
        Value::Array(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Value::String(text)
            if text.starts_with(|c: char| c.is_alphabetic() || c == '$')
                && !text.contains([',', ':', '{', '}', '[', ']', '#']) =>
        {
            text.clone()
        }
        other => other.to_string(),
    }
}

/// The same, without the braces around a map.
fn bare(value: &Value) -> String {
    let Value::Object(fields) = value else { return flow(value) };
    fields.iter().map(|(name, field)| format!("{name}: {}", flow(field))).collect::<Vec<_>>().join(", ")
}
