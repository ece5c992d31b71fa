//! What a list shows of a card.

use cardwright_lang::Card;
use serde::{Deserialize, Serialize};

/// Its fields are laid end to end: a page of results is otherwise spent waiting for memory.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    fields: Box<str>,
    ends: [usize; 6],
    has_rarity: bool,
    /// A person or an importer wrote some of its keywords or abilities.
    pub(super) has_written_behaviour: bool,
}

impl Summary {
    /// `texts` has each face's.
    pub(super) fn of(card: &Card, texts: &[&str]) -> Self {
        let type_line = card.faces.iter().map(|face| face.type_line()).collect::<Vec<_>>().join(" // ");
        let costs = card.faces.iter().filter_map(|face| face.cost.as_deref()).filter(|cost| !cost.is_empty());
        let cost = costs.collect::<Vec<_>>().join(" // ");
        let rarity = card.printings.iter().find_map(|printing| printing.rarity.as_deref());
        let text = texts.join("\n//\n");
        let (fields, mut end) = ([&card.key, &card.name, &type_line, &cost, rarity.unwrap_or_default(), &text], 0);
        let ends = fields.map(|field| {
            end += field.len();
            end
        });
        let has_written_behaviour = card.faces.iter().any(|face| face.keywords.len() + face.abilities.len() > 0);
        Self { fields: fields.concat().into(), ends, has_rarity: rarity.is_some(), has_written_behaviour }
    }

    fn field(&self, index: usize) -> &str {
        &self.fields[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub fn key(&self) -> &str {
        self.field(0)
    }

    pub fn name(&self) -> &str {
        self.field(1)
    }

    pub fn type_line(&self) -> &str {
        self.field(2)
    }

    pub fn cost(&self) -> Option<&str> {
        Some(self.field(3)).filter(|cost| !cost.is_empty())
    }

    pub fn rarity(&self) -> Option<&str> {
        self.has_rarity.then(|| self.field(4))
    }

    pub fn text(&self) -> &str {
        self.field(5)
    }
}
