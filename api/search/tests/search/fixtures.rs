//! Cards for tests. An ability here states its outline: `{when: [...], does: [...], if: [...]}`, with `of` for
//! the object of its trigger or cost and `on` for that of its effect.

use std::sync::Arc;

use cardwright_lang::deeds::{Deed, Part};
use cardwright_lang::{Behaviour, Card, Document, GameSource, Outline, Use};
use cardwright_search::{Index, Query, QueryError, Results, Searchable, Vocabulary, search};
use serde_json::Value;

#[derive(Debug)]
pub struct Entry {
    pub card: Card,
    outlines: Vec<Vec<Outline>>,
}

impl Searchable for Entry {
    fn card(&self) -> &Card {
        &self.card
    }

    fn text(&self, face: usize) -> &str {
        self.card.faces[face].text.as_deref().unwrap_or_default()
    }

    fn outlines(&self, face: usize) -> &[Outline] {
        &self.outlines[face]
    }

    fn playable(&self) -> bool {
        self.outlines.iter().flatten().all(|outline| outline.gap.is_none())
    }
}

pub fn entry(card: Card) -> Arc<Entry> {
    let outlines = card.faces.iter().map(|face| face.abilities.iter().map(outline).collect()).collect();
    Arc::new(Entry { card, outlines })
}

fn outline(ability: &Value) -> Outline {
    let words = |field: &str| serde_json::from_value::<Vec<String>>(ability[field].clone()).unwrap_or_default();
    let uses = |field, arguments: &Value| {
        words(field).into_iter().map(|name| Use { name, arguments: arguments.clone() }).collect()
    };
    let deed = |part, verb: String, object: &str| {
        let text = |field: &str| ability[field].as_str().unwrap_or_default().into();
        let amount = ability["amount"].as_i64().map(|amount| amount as i32);
        Deed {
            part,
            verbs: verb.into(),
            object: object.into(),
            from: text("from"),
            kind: text("kind"),
            amount,
            ..Deed::default()
        }
    };
    let parts = [(Part::Trigger, "when", "of"), (Part::Cost, "costs", "of"), (Part::Effect, "does", "on")];
    let deeds = parts.into_iter().flat_map(|(part, field, object)| {
        words(field).into_iter().map(move |verb| deed(part, verb, ability[object].as_str().unwrap_or_default()))
    });
    let (when, does, conditions, kinds) = (words("when"), words("does"), words("if"), words("is"));
    Outline {
        gap: ability["gap"].as_str().map(str::to_owned),
        triggers: uses("when", &ability["of"]),
        effects: uses("does", &Value::Null),
        behaviour: Behaviour { when, does, conditions, kinds, deeds: deeds.collect() },
        ..Outline::default()
    }
}

pub fn game(yaml: &str) -> (GameSource, Vec<Arc<Entry>>) {
    let (document, findings) = Document::read(yaml);
    assert_eq!(findings, []);
    let mut source = GameSource {
        key: document.game.unwrap(),
        rules: document.rules.unwrap_or_default(),
        definitions: document.definitions,
    };
    if source.key == "spells" || source.key == "mtg" {
        let magic = Document::read(include_str!("../../../../seed-data/games/mtg/rules/search.yaml")).0;
        source.rules.extend(magic.rules.unwrap());
    }
    (source, document.cards.into_iter().map(|card| entry(card.value)).collect())
}

pub fn index(yaml: &str) -> Index<Entry> {
    let (source, cards) = game(yaml);
    Index::new(Vocabulary::of(&source), cards)
}

pub fn run(index: &Index<Entry>, query: &str) -> Result<Results<Entry>, QueryError> {
    search([index], &Query::parse(query)?)
}

/// Every result, fetched `size` at a time.
pub fn paged(results: &Results<Entry>, size: usize) -> Vec<Arc<Entry>> {
    let (mut cards, mut after) = (Vec::new(), None);
    loop {
        let page = results.page(size, after.as_deref()).unwrap();
        after = page.hits.last().map(|hit| results.cursor(hit));
        cards.extend(page.hits.into_iter().map(|hit| hit.card));
        if !page.has_next_page {
            return cards;
        }
    }
}

pub fn names(index: &Index<Entry>, query: &str) -> Vec<String> {
    let results = run(index, query).unwrap_or_else(|error| panic!("{query}: {error}"));
    paged(&results, 200).iter().map(|entry| entry.card.name.clone()).collect()
}
