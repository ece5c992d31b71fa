use cardwright_lang::languages::Translation;
use cardwright_lang::{Card, Definition, DefinitionKind, Face, Outline, Printing, Stat, Use};
use cardwright_store::{CardEdit, GameEdit, Origin};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Map, Value, json};

use crate::{card, databases, putting, write};

struct Maker(Pcg32);

impl Maker {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.next_u32() % bound
    }

    fn some<T>(&mut self, fewest: u32, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..fewest + self.below(3)).map(|_| make(self)).collect()
    }

    fn text(&mut self) -> String {
        const PARTS: [&str; 9] = ["a", "Æther", "覺醒", "'; DROP TABLE cards; --", "\"", "\\", "\r\n", "%_", "$1 ?"];
        self.some(1, |maker| PARTS[maker.below(9) as usize]).concat()
    }

    fn maybe(&mut self) -> Option<String> {
        [None, Some(String::new()), Some(self.text())].into_iter().nth(self.below(3) as usize).flatten()
    }

    fn map(&mut self) -> Map<String, Value> {
        self.some(0, |maker| (maker.text(), json!({"z": 1.5, "a": [maker.text(), null]}))).into_iter().collect()
    }

    fn face(&mut self) -> Face {
        let stat = |maker: &mut Self| match maker.below(2) {
            0 => Stat::Number(maker.0.next_u32().cast_signed()),
            _ => Stat::Printed("3".into()),
        };
        Face {
            name: self.text(),
            cost: self.maybe(),
            types: self.some(0, Self::text),
            subtypes: self.some(0, Self::text),
            type_line: self.maybe(),
            stats: self.some(0, |maker| (maker.text(), stat(maker))).into_iter().collect(),
            tags: self.some(0, |maker| (maker.text(), maker.some(0, Self::text))).into_iter().collect(),
            text: self.maybe(),
            keywords: self.some(0, |maker| maker.text().into()),
            abilities: self.some(0, |maker| maker.map().into()),
            translations: self
                .some(0, |maker| {
                    (maker.text(), Translation { name: maker.maybe(), type_line: None, text: maker.maybe() })
                })
                .into_iter()
                .collect(),
            details: self.map().iter().collect(),
        }
    }

    fn card(&mut self, number: u32) -> Card {
        let printing = |maker: &mut Self| Printing {
            set: maker.text(),
            set_name: maker.maybe(),
            number: maker.maybe(),
            rarity: maker.maybe(),
            image: maker.maybe(),
            details: maker.map().iter().collect(),
        };
        Card {
            key: format!("{number:04}"),
            name: self.text(),
            token: self.below(2) == 0,
            faces: self.some(1, Self::face),
            printings: self.some(0, printing),
            details: self.map().iter().collect(),
        }
    }
}

#[tokio::test]
async fn a_card_survives_writing_and_reading_back() {
    for database in databases().await {
        let store = database.with_game().await;
        let mut maker = Maker(Pcg32::seed_from_u64(7));
        // The first round is more than one batch, and the second replaces some of its cards.
        for count in [520, 40] {
            let cards: Vec<Card> = (0..count).map(|number| maker.card(number)).collect();
            write(&store, Origin::Api, putting(&cards)).await;
            let mut stored = store.read().await.unwrap().cards("g").await.unwrap();
            stored.sort_by(|a, b| a.card.key.cmp(&b.card.key));
            assert_eq!(stored.len(), 520);
            for (stored, card) in stored.iter().zip(&cards) {
                assert_eq!(&stored.card, card);
                assert_eq!(stored.card.to_value().to_string(), card.to_value().to_string(), "keys keep their order");
            }
        }
    }
}

#[tokio::test]
async fn sql_joins_sets_cards_abilities_and_effects() {
    const JOIN: &str = "
        SELECT sets.name || ': ' || faces.name || ': ' || abilities.text || ': ' || definitions.description
        FROM effects
        JOIN abilities ON (abilities.card_id, abilities.face, abilities.position)
            = (effects.card_id, effects.face, effects.ability)
        JOIN faces ON (faces.card_id, faces.position) = (abilities.card_id, abilities.face)
        JOIN cards ON cards.id = faces.card_id
        JOIN definitions ON (definitions.game, definitions.kind, definitions.name) = (cards.game, 'effect', effects.name)
        JOIN printings ON printings.card_id = cards.id
        JOIN sets ON (sets.game, sets.code) = (printings.game, printings.set_code)";
    let draw = Definition { kind: DefinitionKind::Effect, name: "draw".into(), body: json!({"description": "Draws"}) };
    let owl = card(json!({"name": "Owl", "abilities": [{}], "printings": [{"set": "one", "set_name": "First"}]}));
    let outline = |text: &str| {
        let effects = vec![Use { name: "draw".into(), arguments: 1.into() }];
        [Outline { text: text.into(), effects, ..Outline::default() }]
    };
    let (before, after) = (outline("Draw 1."), outline("Draw a card."));
    let edit = |outlines| {
        vec![CardEdit { card: &owl, draft: false, notes: None, outlines: vec![outlines], is_refresh: false }]
    };
    for database in databases().await {
        let store = database.with_game().await;
        write(
            &store,
            Origin::Api,
            GameEdit { define: vec![(&draw, false)], put: edit(&before), ..GameEdit::default() },
        )
        .await;
        assert_eq!(database.sql(JOIN).await, ["First: Owl: Draw 1.: Draws"]);

        let writer = store.write().await.unwrap();
        writer.outline_again("g", &edit(&after)).await.unwrap();
        writer.commit().await.unwrap();
        assert_eq!(database.sql(JOIN).await, ["First: Owl: Draw a card.: Draws"]);

        write(&store, Origin::Api, GameEdit { delete: vec!["owl"], ..GameEdit::default() }).await;
        let left = "SELECT name FROM uses UNION SELECT name FROM faces UNION SELECT code FROM sets";
        assert_eq!(database.sql(left).await, [""; 0]);
    }
}

#[tokio::test]
async fn a_write_that_is_not_committed_stores_nothing() {
    for database in databases().await {
        let store = database.with_game().await;
        let mut writer = store.write().await.unwrap();
        let revision = writer.revise(Origin::Api, "test", "").await.unwrap();
        writer.edit(&revision, &putting(&[card(json!({"name": "Owl"}))])).await.unwrap();
        drop(writer);
        assert_eq!(store.read().await.unwrap().cards("g").await.unwrap(), []);
        assert_eq!(write(&store, Origin::Api, GameEdit::default()).await, 2);
    }
}
