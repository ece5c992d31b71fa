//! Writing a new name wherever a definition or card is named. All else keeps its author's layout.

mod by_word;
mod words;

use serde_json::Value;

use crate::card::Card;
use crate::definition::{DefinitionKind, GameSource};
use crate::document::Document;
use crate::game::Game;
use crate::mention::{BEHAVIOUR, Mention, Mentioned};
use crate::names::squash;
use crate::tree::{DefinitionId, Span};
use crate::word::Word;
pub use words::in_prose;

#[derive(Clone, Debug)]
pub struct Renaming {
    pub of: Renamed,
    pub from: String,
    pub to: String,
}

#[derive(Clone, Debug)]
pub enum Renamed {
    Definition(DefinitionKind),
    Card {
        /// What names it by this needs no change.
        key: String,
        /// An effect that makes a card of its name makes this one.
        is_made: bool,
        /// No other card has its name.
        is_sole: bool,
    },
}

/// Fields that hold a person's words, in which nothing is named.
const PROSE: [&str; 6] = ["label", "text", "cue", "description", "rule", "gap"];

impl Game {
    /// The card with the new names in its written keywords and abilities.
    pub fn renamed_card(&self, card: &Card, renamings: &[Renaming]) -> Card {
        let mut card = card.clone();
        for face in &mut card.faces {
            for (field, items) in BEHAVIOUR.into_iter().zip([&mut face.keywords, &mut face.abilities]) {
                items.iter_mut().for_each(|item| self.rewrite(self.mentions_on_face(field, item), item, renamings));
            }
        }
        card
    }

    /// The game with the new names. Its grammar and examples are not compiled, so there the words around a name decide.
    pub fn renamed(&self, renamings: &[Renaming]) -> GameSource {
        let mut source = self.source().clone();
        let mut whole = Document { rules: Some(source.rules.clone()), ..Document::default() }.to_value();
        let mut mentions = self.mentions_in_rules();
        for written in &source.definitions {
            if let Some(definition) = self.definitions.get(written.kind, &written.name) {
                whole[written.kind.section()][&written.name] = written.body.clone();
                mentions.extend(self.mentions_in_definition(definition.id));
            }
        }
        self.rewrite(mentions, &mut whole, renamings);
        if let Value::Object(rules) = whole["rules"].take() {
            source.rules = rules;
        }
        for definition in source.definitions.iter_mut().filter(|each| each.kind != DefinitionKind::Grammar) {
            definition.body = whole[definition.kind.section()][&definition.name].take();
        }
        for renaming in renamings {
            by_word::rename(&mut source, renaming, self.compiler().is_property(&renaming.from));
        }
        for definition in &mut source.definitions {
            if let Some(renaming) = renamings.iter().find(|each| each.is_of(definition.kind, &definition.name)) {
                definition.name.clone_from(&renaming.to);
            }
        }
        source
    }

    fn rewrite(&self, mut mentions: Vec<Mention>, root: &mut Value, renamings: &[Renaming]) {
        // Renaming a key moves all that is under it, so that is done first.
        mentions.sort_by_cached_key(|each| {
            (std::cmp::Reverse(each.span.depth()), matches!(each.of, Mentioned::Call { .. }))
        });
        let of_definition = |id: DefinitionId| {
            let definition = self.definitions.by_id(id);
            renamings.iter().find(|renaming| renaming.is_of(definition.kind, &definition.name))
        };
        for Mention { of, span } in mentions {
            match of {
                Mentioned::Call { id, is_bare } => {
                    if let Some(renaming) = of_definition(id) {
                        renaming.in_call(root, &span, is_bare);
                    }
                }
                Mentioned::Word(id) => {
                    if let Some(renaming) = of_definition(id) {
                        renaming.in_words(root, &span, self.compiler().is_property(&renaming.from));
                    }
                }
                Mentioned::Card(word) | Mentioned::Name(word) => {
                    let applies = |renaming: &&Renaming| match renaming.of {
                        Renamed::Card { is_made, is_sole, .. } if Word::of(&renaming.from) == word => {
                            if matches!(of, Mentioned::Card(_)) { is_made } else { is_sole }
                        }
                        _ => false,
                    };
                    if let Some(renaming) = renamings.iter().find(applies) {
                        each_text(span.nearest_mut(root), &mut |text| words::card_name(text, renaming));
                    }
                }
                Mentioned::Token => {
                    let token = span.nearest_mut(root);
                    for field in BEHAVIOUR {
                        if let Some(written) = token.get_mut(field) {
                            self.rewrite(self.mentions_on_face(field, written), written, renamings);
                        }
                    }
                }
            }
        }
    }
}

impl Renaming {
    fn is_of(&self, kind: DefinitionKind, name: &str) -> bool {
        matches!(self.of, Renamed::Definition(own) if own == kind) && self.from == name
    }

    /// A call may spell a name in any case, and with spaces.
    fn is_spelled(&self, text: &str) -> bool {
        !text.starts_with(['$', '\'', '"']) && squash(text) == squash(&self.from)
    }

    fn in_call(&self, root: &mut Value, span: &Span, is_bare: bool) {
        match span.nearest_mut(root) {
            Value::String(name) if is_bare && self.is_spelled(name) => name.clone_from(&self.to),
            // An argument inside an expression.
            Value::String(text) if is_bare => words::definition_name(text, self, false),
            _ => self.in_key(root, span),
        }
    }

    fn in_key(&self, root: &mut Value, span: &Span) {
        if let Some((map, key)) = span.as_field().filter(|(_, key)| self.is_spelled(key)) {
            rename_key(map.nearest_mut(root), key, &self.to);
        }
    }

    fn in_words(&self, root: &mut Value, span: &Span, is_property: bool) {
        // A report is the one place where an expression is a key.
        if span.as_field().is_some_and(|(map, _)| map.to_string() == "$.rules.reports") {
            return self.in_key(root, span);
        }
        each_text(span.nearest_mut(root), &mut |text| words::definition_name(text, self, is_property));
    }
}

/// The field keeps its place.
fn rename_key(map: &mut Value, from: &str, to: &str) {
    if let Value::Object(fields) = map {
        let renamed = |(key, value): (String, Value)| (if key == from { to.to_owned() } else { key }, value);
        *fields = std::mem::take(fields).into_iter().map(renamed).collect();
    }
}

fn each_text(value: &mut Value, edit: &mut impl FnMut(&mut String)) {
    match value {
        Value::String(text) => edit(text),
        Value::Array(items) => items.iter_mut().for_each(|item| each_text(item, edit)),
        Value::Object(fields) => {
            let own = fields.iter_mut().filter(|(name, _)| !PROSE.contains(&name.as_str()));
            own.for_each(|(_, field)| each_text(field, edit));
        }
        _ => {}
    }
}
