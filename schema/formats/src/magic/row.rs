//! One printing of a Magic card, in Scryfall's field names, and the card that it describes.

use std::collections::BTreeSet;

use cardwright_lang::languages::{self, Translation};
use cardwright_lang::{Card, Details, Face, GameSource, Printing, Stat};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{BY_PRINTING, COLOR_LETTERS, COLORS, EXTRA, LEGALITIES, ORACLE_ID, REPRINTS, unknown_type};

const TOKEN_LAYOUTS: [&str; 3] = ["token", "double_faced_token", "emblem"];
const OTHER_EXTRA_LAYOUTS: [&str; 6] = ["art_series", "planar", "scheme", "vanguard", "reversible_card", "front_card"];
const EXTRA_SET_TYPES: [&str; 2] = ["token", "memorabilia"];

/// A row, or one of its faces. Fields that are not named here are skipped, so new ones do no harm.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(expecting = "a card object")]
pub(super) struct Row {
    pub name: String,
    pub object: Option<String>,
    pub id: Option<String>,
    pub oracle_id: Option<String>,
    pub lang: Option<String>,
    pub layout: Option<String>,
    pub card_faces: Option<Vec<Row>>,

    pub mana_cost: Option<String>,
    pub type_line: Option<String>,
    pub oracle_text: Option<String>,
    pub power: Option<String>,
    pub toughness: Option<String>,
    pub loyalty: Option<String>,
    pub defense: Option<String>,
    pub colors: Option<Vec<String>>,

    pub cmc: Option<f64>,
    pub color_identity: Option<Vec<String>>,
    pub keywords: Option<Vec<String>>,
    pub legalities: Option<IndexMap<String, String>>,
    pub reserved: Option<bool>,
    pub edhrec_rank: Option<f64>,
    pub game_changer: Option<bool>,
    pub produced_mana: Option<Vec<String>>,

    pub set: Option<String>,
    pub set_name: Option<String>,
    pub set_type: Option<String>,
    pub collector_number: Option<String>,
    pub rarity: Option<String>,
    pub released_at: Option<String>,
    pub artist: Option<String>,
    pub illustration_id: Option<String>,
    pub flavor_text: Option<String>,
    pub flavor_name: Option<String>,
    pub printed_name: Option<String>,
    pub printed_type_line: Option<String>,
    pub printed_text: Option<String>,
    pub games: Option<Vec<String>>,
    pub reprint: Option<bool>,
    pub prices: Option<Map<String, Value>>,
    pub image_uris: Option<Images>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub(super) struct Images {
    pub normal: Option<String>,
}

impl Row {
    fn faces(&self) -> &[Self] {
        self.card_faces.as_deref().filter(|faces| !faces.is_empty()).unwrap_or(std::slice::from_ref(self))
    }

    fn layout(&self) -> &str {
        self.layout.as_deref().unwrap_or("normal")
    }

    pub fn is_english(&self) -> bool {
        self.lang.as_deref().is_none_or(|lang| lang == "en")
    }

    /// Its language's code and what each face says, if it is printed in another language than English.
    pub fn translations(&self) -> Option<(String, Vec<Translation>)> {
        let language = languages::code(self.lang.as_deref().filter(|_| !self.is_english())?)?;
        let filled = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
        let of_face = |face: &Self| Translation {
            name: filled(&face.printed_name),
            type_line: filled(&face.printed_type_line),
            text: filled(&face.printed_text),
        };
        let faces: Vec<Translation> = self.faces().iter().map(of_face).collect();
        (!faces.iter().all(Translation::is_empty)).then_some((language, faces))
    }

    pub fn is_extra(&self) -> bool {
        TOKEN_LAYOUTS.iter().chain(&OTHER_EXTRA_LAYOUTS).any(|&layout| layout == self.layout())
            || self.set_type.as_deref().is_some_and(|kind| EXTRA_SET_TYPES.contains(&kind))
    }

    /// The detail that identifies its card, and that detail's value.
    pub fn identifier(&self) -> Option<(&'static str, &str)> {
        let id = self.oracle_id.as_deref().or(self.faces()[0].oracle_id.as_deref())?;
        Some((if self.layout() == "reversible_card" { REPRINTS } else { ORACLE_ID }, id))
    }

    /// Its status in each of the `wanted` formats in which it has one.
    fn legalities(&self, wanted: fn(&str) -> bool) -> Map<String, Value> {
        let given =
            self.legalities.iter().flatten().filter(|(format, status)| *status != "not_legal" && wanted(format));
        given.map(|(format, status)| (format.clone(), status.clone().into())).collect()
    }

    /// The card, with no key and no printing yet.
    pub fn card(&self, game: Option<&GameSource>) -> Card {
        let mut faces: Vec<Face> = self.faces().iter().map(|face| face.face(self, game)).collect();
        // Some files print an Adventure's cost on its land. A land has no cost, and no colour from one.
        if let ("adventure", [land, spell]) = (self.layout(), &mut faces[..])
            && land.types.iter().any(|name| name == "land")
            && land.cost.is_some()
            && spell.cost.is_none()
        {
            (spell.cost, spell.tags) = (land.cost.take(), std::mem::take(&mut land.tags));
        }
        let (id_name, id) = self.identifier().unzip();
        let details = present([
            (id_name.unwrap_or(ORACLE_ID), id.map(Value::from)),
            ("layout", Some(self.layout()).filter(|&layout| layout != "normal").map(Value::from)),
            (EXTRA, self.is_extra().then_some(true.into())),
            ("mana_value", self.cmc.map(number)),
            (COLORS, self.colors.as_deref().filter(|_| faces.len() > 1).map(|colors| letters(colors).into())),
            ("color_identity", self.color_identity.as_deref().map(|colors| letters(colors).into())),
            ("keywords", self.keywords.clone().filter(|keywords| !keywords.is_empty()).map(Value::from)),
            (LEGALITIES, Some(self.legalities(|_| true).into())),
            ("reserved", self.reserved.filter(|&reserved| reserved).map(Value::from)),
            ("game_changer", self.game_changer.filter(|&is| is).map(Value::from)),
            ("produced_mana", self.produced_mana.clone().map(Value::from)),
            ("edhrec_rank", self.edhrec_rank.map(number)),
        ]);
        let token = TOKEN_LAYOUTS.contains(&self.layout());
        Card { name: self.name.clone(), token, faces, details, ..Card::default() }
    }

    fn face(&self, row: &Self, game: Option<&GameSource>) -> Face {
        let filled = |text: &Option<String>| text.clone().filter(|text| !text.is_empty());
        let line = self.type_line.as_deref().unwrap_or_default();
        let (types, subtypes) = line.split_once('—').unwrap_or((line, ""));
        // Files from before 2024 call kindred cards tribal.
        let renamed =
            |name: String| if name == "tribal" && declares(game, "types", "kindred") { "kindred".into() } else { name };
        let (types, unknown_types): (Vec<_>, Vec<_>) = types
            .split_whitespace()
            .map(str::to_lowercase)
            .map(renamed)
            .partition(|name| declares(game, "types", name));
        let stats = [
            ("power", &self.power),
            ("toughness", &self.toughness),
            ("loyalty", &self.loyalty),
            ("defense", &self.defense),
        ];
        let stats = stats.into_iter().filter_map(|(name, value)| Some((name.to_owned(), stat(value.as_deref()?))));
        let mut face = Face {
            name: self.name.clone(),
            cost: filled(&self.mana_cost),
            types,
            subtypes: subtypes.split_whitespace().map(str::to_owned).collect(),
            stats: stats.collect(),
            text: filled(&self.oracle_text),
            ..Face::default()
        };
        let colors = match (&self.colors, &face.cost) {
            (Some(colors), _) => letters(colors),
            (None, Some(cost)) => COLOR_LETTERS.chars().filter(|&color| cost.contains(color)).collect(),
            (None, None) => letters(row.colors.as_deref().unwrap_or_default()),
        };
        // With no tag a face has the colours of its cost, which a card with devoid does not.
        if !colors.is_empty() || face.cost.iter().any(|cost| cost.contains(|c| COLOR_LETTERS.contains(c))) {
            face.tags.insert(COLORS.into(), colors.chars().map(String::from).collect());
        }
        if face.type_line() != line {
            face.type_line = Some(line.to_owned());
        }
        if !unknown_types.is_empty() || face.types.is_empty() {
            face.abilities.push(unknown_type(line));
        }
        face
    }

    pub fn printing(&self) -> Option<Printing> {
        let set = self.set.as_deref()?.to_lowercase();
        let all = |field: fn(&Self) -> &Option<String>| {
            let mut texts: Vec<&str> = Vec::new();
            for text in std::iter::once(self).chain(self.faces()).filter_map(|part| field(part).as_deref()) {
                if !text.is_empty() && !texts.iter().any(|known| known.contains(text)) {
                    texts.push(text);
                }
            }
            (!texts.is_empty()).then(|| texts.join("\n").into())
        };
        let image = |part: &Self| part.image_uris.as_ref()?.normal.clone();
        let prices = self.prices.iter().flatten().filter(|(_, price)| !price.is_null());
        let prices: Map<_, _> = prices.map(|(currency, price)| (currency.clone(), price.clone())).collect();
        // The two sources list them in different orders.
        let games = self.games.as_ref().map(|games| Vec::from_iter(BTreeSet::from_iter(games.iter().cloned())));
        let own_legalities = self.legalities(|format| BY_PRINTING.contains(&format));
        Some(Printing {
            set,
            set_name: self.set_name.clone(),
            number: self.collector_number.clone(),
            rarity: self.rarity.clone(),
            image: image(self).or_else(|| image(&self.faces()[0])),
            details: present([
                ("scryfall_id", self.id.clone().map(Value::from)),
                ("lang", self.lang.clone().filter(|_| !self.is_english()).map(Value::from)),
                ("released_at", self.released_at.clone().map(Value::from)),
                ("artist", all(|part| &part.artist)),
                ("illustration_id", all(|part| &part.illustration_id)),
                ("flavor_text", all(|part| &part.flavor_text)),
                ("flavor_name", all(|part| &part.flavor_name)),
                ("printed_name", all(|part| &part.printed_name)),
                ("reprint", self.reprint.filter(|&is| is).map(Value::from)),
                ("games", games.map(Value::from)),
                (LEGALITIES, (!own_legalities.is_empty()).then(|| own_legalities.into())),
                ("back_image", self.faces().get(1).and_then(image).map(Value::from)),
                ("prices", (!prices.is_empty()).then(|| prices.into())),
            ]),
        })
    }
}

/// Whether the game's rules list `name` in a section. With no game or no such section, anything passes.
fn declares(game: Option<&GameSource>, section: &str, name: &str) -> bool {
    match game.and_then(|game| game.rules.get(section)) {
        Some(Value::Object(names)) => names.contains_key(name),
        Some(Value::Array(names)) => names.iter().any(|known| known == name),
        _ => true,
    }
}

/// Exports write a whole number as `3` or as `3.0`.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { Value::from(value as i64) } else { value.into() }
}

fn stat(printed: &str) -> Stat {
    let number = printed.parse::<i32>().ok().filter(|number| number.to_string() == printed);
    number.map_or_else(|| Stat::Printed(printed.to_owned()), Stat::Number)
}

fn letters(colors: &[String]) -> String {
    COLOR_LETTERS.chars().filter(|&letter| colors.iter().any(|color| color.chars().eq([letter]))).collect()
}

fn present<const N: usize>(entries: [(&str, Option<Value>); N]) -> Details {
    entries.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
