//! Native files: a game's rules, definitions and cards, in any mix.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value};

use crate::card::{Card, Face, Printing, Stat};
use crate::definition::{Definition, DefinitionKind};
use crate::details::Details;
use crate::editorial::Editorial;
use crate::finding::Finding;
use crate::names::slug;
use crate::source;
use crate::walk::{Fields, Trail, Walk, whole_number};

/// The version of the native format that this program writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;

pub const CARD_FIELDS: &[&str] = &["key", "name", "token", "printings", "details", "draft", "notes", "private"];
pub const FACE_FIELDS: &[&str] = &[
    "name",
    "cost",
    "types",
    "subtypes",
    "type_line",
    "stats",
    "tags",
    "text",
    "keywords",
    "abilities",
    "translations",
    "details",
];
pub(crate) const PRINTING_FIELDS: &[&str] = &["set", "set_name", "number", "rarity", "image", "details"];

/// What one file holds, in the language. Importers produce the same from other formats.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    /// The game that the file says it is for.
    pub game: Option<String>,
    pub rules: Option<Map<String, Value>>,
    pub definitions: Vec<Definition>,
    pub cards: Vec<Placed<Card>>,
    /// Whether its cards and definitions are drafts, unless they say.
    pub draft: Option<bool>,
    /// What its cards and definitions say for editors alone, by their paths.
    pub editorial: HashMap<String, Editorial>,
}

/// Something with its path in the file that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed<T> {
    pub path: String,
    pub value: T,
}

impl Document {
    /// Reads a native file's structure. Names are checked when its parts are compiled.
    pub fn read(text: &str) -> (Self, Vec<Finding>) {
        match source::parse(text) {
            Ok(value) => Self::from_value(&value),
            Err(finding) => (Self::default(), vec![*finding]),
        }
    }

    /// Accepts a map of sections, a list of cards, or one card.
    pub fn from_value(value: &Value) -> (Self, Vec<Finding>) {
        let mut trail = Trail::new();
        let mut document = Self::default();
        match value {
            Value::Null => trail.fail("empty-file", "the file is empty"),
            Value::Object(fields) if !fields.contains_key("name") => document.read_sections(&mut trail, fields),
            Value::Object(fields) if fields.contains_key("game") => {
                document.game = trail.text_field(fields, "game");
                let card = fields.iter().filter(|(name, _)| *name != "game").map(|(k, v)| (k.clone(), v.clone()));
                document.read_cards(&mut trail, &card.collect());
            }
            cards => document.read_cards(&mut trail, cards),
        }
        let mut keys = HashSet::new();
        for Placed { path, value: card } in document.cards.iter().filter(|card| !keys.insert(&card.value.key)) {
            let message = format!("an earlier card has the key `{}`; give one of them its own `key`", card.key);
            trail.findings.push(Finding::error("duplicate-key", message).at(path).on_card(&card.key));
        }
        (document, trail.findings)
    }

    fn read_sections(&mut self, trail: &mut Trail, fields: &Fields) {
        let sections = DefinitionKind::ALL.map(DefinitionKind::section);
        trail.only(fields, &[&["$schema", "format", "game", "draft", "rules", "cards"], &sections]);
        trail.field(fields, "format", |trail, value| {
            if trail.integer::<u32>(value).is_some_and(|version| version > FORMAT_VERSION) {
                trail.fail("newer-format", format!("this program reads format {FORMAT_VERSION} at most; upgrade it"));
            }
        });
        self.game = trail.text_field(fields, "game");
        self.draft = trail.flag(fields, "draft");
        self.rules = trail.field(fields, "rules", Trail::map).flatten().cloned();
        for kind in DefinitionKind::ALL {
            trail.entries(fields, kind.section(), |trail, name, body| {
                self.read_definition(trail, Definition { kind, name: name.to_owned(), body: body.clone() });
                Some(())
            });
        }
        trail.field(fields, "cards", |trail, cards| self.read_cards(trail, cards));
    }

    /// Adds a definition as it is written, perhaps with `draft` among its fields. Paths in the findings start at it.
    pub fn define(&mut self, definition: Definition) -> Vec<Finding> {
        let mut trail = Trail::new();
        self.read_definition(&mut trail, definition);
        trail.findings
    }

    fn read_definition(&mut self, trail: &mut Trail, mut definition: Definition) {
        let path = definition.path();
        if let Some(fields) = definition.body.as_object_mut() {
            let draft = trail.flag(fields, "draft");
            fields.shift_remove("draft");
            self.mark(&path, Editorial { draft, ..Editorial::default() });
        }
        self.definitions.push(definition);
    }

    fn read_cards(&mut self, trail: &mut Trail, cards: &Value) {
        self.cards = trail.items(cards, |trail, written| {
            let card = read_card(trail, written)?;
            self.mark(&trail.span.to_string(), Editorial::of(written));
            Some(Placed { value: card, path: trail.span.to_string() })
        });
    }

    /// Keeps what the card or definition at `path` says for editors.
    pub fn mark(&mut self, path: &str, editorial: Editorial) {
        if !editorial.is_empty() {
            self.editorial.insert(path.to_owned(), editorial);
        }
    }

    /// Whether a finding about a whole game is about a part that this file defines.
    pub fn holds(&self, finding: &Finding) -> bool {
        let rules = self.rules.iter().flat_map(|rules| rules.keys()).map(|name| format!("$.rules.{name}"));
        rules.chain(self.definitions.iter().map(Definition::path)).any(|part| finding.is_under(&part))
    }

    /// The document as a native file writes it.
    pub fn to_value(&self) -> Value {
        let mut fields = Map::from_iter([("format".to_owned(), FORMAT_VERSION.into())]);
        fields.extend(self.game.clone().map(|game| ("game".to_owned(), game.into())));
        fields.extend(self.draft.map(|draft| ("draft".to_owned(), draft.into())));
        let marked = |path: &str, written| self.editorial.get(path).cloned().unwrap_or_default().added_to(written);
        fields.extend(self.rules.clone().map(|rules| ("rules".to_owned(), rules.into())));
        for definition in &self.definitions {
            let section = fields.entry(definition.kind.section()).or_insert(Value::Null);
            section[&definition.name] = marked(&definition.path(), definition.body.clone());
        }
        if !self.cards.is_empty() {
            fields.insert(
                "cards".into(),
                self.cards.iter().map(|card| marked(&card.path, card.value.to_value())).collect(),
            );
        }
        fields.into()
    }
}

impl Card {
    /// Reads one card; paths in the findings start at it.
    pub fn from_value(value: &Value) -> (Option<Self>, Vec<Finding>) {
        let mut trail = Trail::new();
        (read_card(&mut trail, value), trail.findings)
    }

    /// Reads a token that is written inside an ability. By default it is named for its subtypes, or else its types.
    pub(crate) fn token_from_value(value: &Value) -> (Option<Self>, Vec<Finding>) {
        let mut trail = Trail::new();
        let token = trail.record(value, FACE_FIELDS).map(|fields| {
            let mut face = read_face(&mut trail, fields, String::new());
            let usual = || if face.subtypes.is_empty() { face.type_line() } else { face.subtypes.join(" ") };
            face.name = trail.text_field(fields, "name").unwrap_or_else(usual);
            Self { name: face.name.clone(), token: true, faces: vec![face], ..Self::default() }
        });
        (token, trail.findings)
    }
}

fn read_card(trail: &mut Trail, value: &Value) -> Option<Card> {
    cardwright_interrupt::point();
    let fields = trail.map(value)?;
    let first_finding = trail.findings.len();
    let name = read_name(trail, fields)?;
    let token = trail.flag(fields, "token").unwrap_or(false);
    let key = trail.text_field(fields, "key").filter(|key| !key.trim().is_empty());
    let key = key.unwrap_or_else(|| if token { format!("token-{}", slug(&name)) } else { slug(&name) });
    let faces = if fields.contains_key("faces") {
        trail.only(fields, &[CARD_FIELDS, &["faces"]]);
        trail.list(fields, "faces", |trail, value| {
            let fields = trail.record(value, FACE_FIELDS)?;
            let name = read_name(trail, fields)?;
            Some(Face { details: read_details(trail, fields), ..read_face(trail, fields, name) })
        })
    } else {
        trail.only(fields, &[CARD_FIELDS, FACE_FIELDS]);
        vec![read_face(trail, fields, name.clone())]
    };
    Editorial::read(trail, fields);
    let printings = trail.list(fields, "printings", read_printing);
    let mut card = Card { key, name, token, faces, printings, details: read_details(trail, fields) };
    crate::mark::unmark(&mut card);
    if card.faces.is_empty() {
        trail.at("faces", |trail| trail.fail("missing-field", "a card needs at least one face"));
    }
    for finding in &mut trail.findings[first_finding..] {
        finding.card = Some(card.key.clone());
    }
    Some(card).filter(|card| !card.faces.is_empty())
}

fn read_name(trail: &mut Trail, fields: &Fields) -> Option<String> {
    let name = trail.required(fields, "name", Trail::text)??;
    if name.trim().is_empty() {
        trail.at("name", |trail| trail.fail("missing-field", "the name is blank"));
        return None;
    }
    Some(name)
}

fn read_face(trail: &mut Trail, fields: &Fields, name: String) -> Face {
    let stats = trail.entries(fields, "stats", |trail, stat, value| match value {
        Value::String(printed) => Some((stat.to_owned(), Stat::Printed(printed.clone()))),
        number => Some((stat.to_owned(), Stat::Number(trail.integer(number)?))),
    });
    let tags =
        trail.entries(fields, "tags", |trail, tag, words| Some((tag.to_owned(), trail.items(words, Trail::text))));
    Face {
        name,
        cost: fields
            .get("cost")
            .and_then(whole_number)
            .map(|cost| cost.to_string())
            .or_else(|| trail.text_field(fields, "cost")),
        types: trail.list(fields, "types", Trail::text),
        subtypes: trail.list(fields, "subtypes", Trail::text),
        type_line: trail.text_field(fields, "type_line"),
        stats: stats.into_iter().collect(),
        tags: tags.into_iter().collect(),
        text: trail.text_field(fields, "text"),
        keywords: trail.list(fields, "keywords", |_, keyword| Some(keyword.clone())),
        abilities: trail.list(fields, "abilities", |_, ability| Some(ability.clone())),
        translations: crate::languages::read(trail, fields),
        details: Details::default(),
    }
}

fn read_printing(trail: &mut Trail, value: &Value) -> Option<Printing> {
    let fields = trail.record(value, PRINTING_FIELDS)?;
    Some(Printing {
        set: trail.text_field(fields, "set").unwrap_or_default(),
        set_name: trail.text_field(fields, "set_name"),
        number: trail.text_field(fields, "number"),
        rarity: trail.text_field(fields, "rarity"),
        image: trail.text_field(fields, "image"),
        details: read_details(trail, fields),
    })
}

fn read_details(trail: &mut Trail, fields: &Fields) -> Details {
    trail.field(fields, "details", Trail::map).flatten().into_iter().flatten().collect()
}
