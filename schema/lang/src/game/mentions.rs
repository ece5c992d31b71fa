//! The places at which definitions and cards are named. Only the compiler knows what a word means, so it is asked.

use serde_json::Value;

use super::Game;
use crate::card::Card;
use crate::compile::Compiler;
use crate::mention::{BEHAVIOUR, Mention, Mentioned};
use crate::procedures::Procedures;
use crate::tree::{self, DefinitionId};
use crate::walk::Walk;

impl Game {
    fn mentions(&self, compile: impl for<'g> FnOnce(&'g Self, &mut Compiler<'g>)) -> Vec<Mention> {
        cardwright_interrupt::point();
        let mut compiler = self.compiler();
        compiler.trail.mentions = Some(Vec::new());
        compile(self, &mut compiler);
        compiler.trail.mentions.unwrap_or_default()
    }

    /// In one item of a face's `field`, from which the spans start.
    pub(crate) fn mentions_on_face(&self, field: &str, written: &Value) -> Vec<Mention> {
        self.mentions(|_, compiler| {
            compiler.begin(false, &[]);
            let read = if field == "keywords" { Compiler::read_keywords } else { Compiler::read_abilities };
            read(compiler, written);
        })
    }

    /// Spans are those of a native file.
    pub(crate) fn mentions_in_definition(&self, id: DefinitionId) -> Vec<Mention> {
        self.mentions(|game, compiler| {
            let definition = game.definitions.by_id(id);
            compiler.at_span(|_| definition.span.clone(), |compiler| compiler.check_definition(definition));
        })
    }

    /// Spans are those of a native file.
    pub(crate) fn mentions_in_rules(&self) -> Vec<Mention> {
        self.mentions(|game, compiler| {
            compiler.at("rules", |compiler| Procedures::compile(compiler, &game.source().rules));
        })
    }

    /// The definitions that a card's written keywords and abilities name themselves, if only to test for one.
    pub fn named_by_card(&self, card: &Card) -> Vec<&tree::Definition> {
        let mut named = Vec::new();
        for face in &card.faces {
            for (field, items) in BEHAVIOUR.into_iter().zip([&face.keywords, &face.abilities]) {
                items.iter().for_each(|item| self.add_named(self.mentions_on_face(field, item), item, &mut named));
            }
        }
        named
    }

    /// The same for another of this game's definitions.
    pub fn named_by_definition(&self, definition: &tree::Definition) -> Vec<&tree::Definition> {
        let body = self.written(definition.kind, &definition.name).unwrap_or_default();
        let written = serde_json::json!({definition.kind.section(): {&definition.name: body}});
        let mut named = Vec::new();
        self.add_named(self.mentions_in_definition(definition.id), &written, &mut named);
        named
    }

    fn add_named<'g>(&'g self, mentions: Vec<Mention>, root: &Value, named: &mut Vec<&'g tree::Definition>) {
        for Mention { of, span } in mentions {
            match of {
                Mentioned::Call { id, .. } | Mentioned::Word(id) => named.push(self.definitions.by_id(id)),
                Mentioned::Token => {
                    let token = Card::token_from_value(span.nearest_mut(&mut root.clone())).0;
                    named.extend(token.iter().flat_map(|token| self.named_by_card(token)));
                }
                Mentioned::Card(_) | Mentioned::Name(_) => {}
            }
        }
    }
}
