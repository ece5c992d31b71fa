//! MTGJSON's set files and AllPrintings, read one set at a time.

use std::fmt;
use std::io::BufRead;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::collection::Collection;
use super::row::{Images, Row};
use crate::json_rows::{EachRow, JsonRow, Progress, at_line, json_values};
use crate::reading::{Options, Reading};

/// The file, its `data`, and a set within that.
const MAX_DEPTH: usize = 2;
const LAYOUTS_WITH_A_BACK: [&str; 4] = ["transform", "modal_dfc", "double_faced_token", "reversible_card"];

/// One face of one printing.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a card object")]
struct FaceRecord {
    name: String,
    face_name: Option<String>,
    side: Option<String>,
    layout: Option<String>,
    language: Option<String>,
    #[serde(default)]
    identifiers: Identifiers,
    mana_cost: Option<String>,
    mana_value: Option<f64>,
    converted_mana_cost: Option<f64>,
    #[serde(rename = "type")]
    type_line: Option<String>,
    text: Option<String>,
    power: Option<String>,
    toughness: Option<String>,
    loyalty: Option<String>,
    defense: Option<String>,
    colors: Option<Vec<String>>,
    color_identity: Option<Vec<String>>,
    keywords: Option<Vec<String>>,
    legalities: Option<IndexMap<String, String>>,
    is_reserved: Option<bool>,
    is_reprint: Option<bool>,
    is_game_changer: Option<bool>,
    edhrec_rank: Option<f64>,
    set_code: Option<String>,
    number: Option<String>,
    rarity: Option<String>,
    original_release_date: Option<String>,
    artist: Option<String>,
    flavor_text: Option<String>,
    flavor_name: Option<String>,
    face_flavor_name: Option<String>,
    printed_name: Option<String>,
    availability: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Identifiers {
    scryfall_id: Option<String>,
    scryfall_oracle_id: Option<String>,
    scryfall_illustration_id: Option<String>,
}

/// A set's own fields may follow its cards, so the cards wait here until it ends.
#[derive(Default)]
struct Set {
    code: Option<String>,
    name: Option<String>,
    kind: Option<String>,
    released: Option<String>,
    /// The faces of each printing, with the path and line of the first.
    printings: IndexMap<String, (String, u32, Vec<FaceRecord>)>,
}

pub(crate) fn recognises(head: &str) -> bool {
    let has = |field| json_values(head, field).next().is_some();
    has("baseSetSize") || has("scryfallOracleId") || (has("meta") && has("data"))
}

pub(crate) fn read(input: &mut dyn BufRead, options: &Options<'_>) -> Reading {
    let mut cards = Collection::new(options);
    let (progress, mut found) = (&Progress::default(), false);
    let sets = Sets { progress, cards: &mut cards, found: &mut found, path: "$".into(), depth: 0 };
    let outcome = progress.through(input, |json| json.deserialize_map(sets)).and_then(|()| {
        let message = "the file has no set with `cards`; use a set file or AllPrintings";
        found.then_some(()).ok_or_else(|| at_line(progress.line(), "empty-file", message))
    });
    cards.finish(outcome)
}

/// Reads an object that is a set or holds sets. A list, as the files of other kinds have here, holds none.
struct Sets<'a, 'o> {
    progress: &'a Progress,
    cards: &'a mut Collection<'o>,
    found: &'a mut bool,
    path: String,
    depth: usize,
}

impl<'de> DeserializeSeed<'de> for Sets<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Sets<'_, '_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a set, or sets by their codes")
    }

    fn visit_seq<List: SeqAccess<'de>>(self, list: List) -> Result<(), List::Error> {
        EachRow(self.progress, |_: JsonRow<'_>, _| {}).visit_seq(list)
    }

    fn visit_map<Fields: MapAccess<'de>>(self, mut fields: Fields) -> Result<(), Fields::Error> {
        let (Self { progress, cards, found, path, depth }, mut set) = (self, Set::default());
        while let Some(key) = fields.next_key::<String>()? {
            let path = format!("{path}.{key}");
            match key.as_str() {
                "cards" | "tokens" => {
                    *found = true;
                    let take = |row: JsonRow<'_>, index| set.take_entry(&row, cards, format!("{path}[{index}]"));
                    fields.next_value_seed(EachRow(progress, take))?;
                }
                "code" => set.code = fields.next_value()?,
                "name" => set.name = fields.next_value()?,
                "type" => set.kind = fields.next_value()?,
                "releaseDate" => set.released = fields.next_value()?,
                _ if (key == "data" || !key.contains(char::is_lowercase)) && depth < MAX_DEPTH => {
                    fields.next_value_seed(Sets { progress, cards, found, path, depth: depth + 1 })?;
                }
                _ => drop(progress.row(&fields.next_value::<Box<RawValue>>()?)),
            }
        }
        for (path, line, mut faces) in std::mem::take(&mut set.printings).into_values() {
            faces.sort_by(|a, b| a.side.cmp(&b.side));
            faces.dedup_by(|a, b| a.side == b.side);
            cards.add(&set.row(&faces), path, line);
        }
        Ok(())
    }
}

impl Set {
    fn take_entry(&mut self, row: &JsonRow<'_>, cards: &mut Collection<'_>, path: String) {
        match row.parse::<FaceRecord>() {
            Ok(entry) => {
                // The halves of a meld pair and their result are three cards, not the faces of one.
                let is_face = entry.side.is_some() && entry.layout.as_deref() != Some("meld");
                let printing = entry.identifiers.scryfall_id.as_ref().or(entry.number.as_ref());
                let key = if is_face { format!("{} {printing:?}", entry.name) } else { path.clone() };
                self.printings.entry(key).or_insert_with(|| (path, row.line, Vec::new())).2.push(entry);
            }
            Err(finding) => cards.reject(*finding, &path),
        }
    }

    fn row(&self, faces: &[FaceRecord]) -> Row {
        let front = &faces[0];
        let layout = front.layout.as_deref().map(|layout| if layout == "aftermath" { "split" } else { layout });
        let has_back = layout.is_some_and(|layout| LAYOUTS_WITH_A_BACK.contains(&layout));
        let image = |side: &str| {
            let id = front.identifiers.scryfall_id.as_deref()?;
            let address =
                format!("https://cards.scryfall.io/normal/{side}/{}/{}/{id}.jpg", id.get(..1)?, id.get(1..2)?);
            Some(Images { normal: Some(address) })
        };
        let mut row = front.face();
        if faces.len() > 1 {
            let mut parts: Vec<Row> = faces.iter().map(FaceRecord::face).collect();
            parts[1].image_uris = image("back").filter(|_| has_back);
            let colored = if layout == Some("split") { faces } else { &faces[..1] };
            let colors = colored.iter().flat_map(|face| face.colors.clone().unwrap_or_default());
            let colors = (!has_back).then(|| colors.collect());
            row = Row { name: front.name.clone(), colors, card_faces: Some(parts), ..Row::default() };
        }
        let mut keywords: Vec<String> =
            faces.iter().flat_map(|face| face.keywords.clone().unwrap_or_default()).collect();
        keywords.sort();
        keywords.dedup();
        let status = |(format, status): (&String, &String)| (format.clone(), status.to_lowercase().replace(' ', "_"));
        Row {
            id: front.identifiers.scryfall_id.clone(),
            oracle_id: front.identifiers.scryfall_oracle_id.clone(),
            lang: front.language.clone().filter(|language| language != "English"),
            layout: layout.map(str::to_owned),
            cmc: front.mana_value.or(front.converted_mana_cost),
            color_identity: front.color_identity.clone(),
            keywords: Some(keywords),
            legalities: Some(front.legalities.iter().flatten().map(status).collect()),
            reserved: front.is_reserved,
            reprint: front.is_reprint,
            game_changer: front.is_game_changer,
            edhrec_rank: front.edhrec_rank,
            set: front.set_code.clone().or_else(|| self.code.clone()),
            set_name: self.name.clone(),
            set_type: self.kind.clone(),
            collector_number: front.number.clone(),
            rarity: front.rarity.clone(),
            released_at: front.original_release_date.clone().or_else(|| self.released.clone()),
            games: front.availability.clone(),
            image_uris: image("front"),
            ..row
        }
    }
}

impl FaceRecord {
    fn face(&self) -> Row {
        Row {
            name: self.face_name.clone().unwrap_or_else(|| self.name.clone()),
            mana_cost: self.mana_cost.clone(),
            type_line: self.type_line.clone(),
            oracle_text: self.text.as_deref().map(without_loyalty_brackets),
            illustration_id: self.identifiers.scryfall_illustration_id.clone(),
            power: self.power.clone(),
            toughness: self.toughness.clone(),
            loyalty: self.loyalty.clone(),
            defense: self.defense.clone(),
            colors: self.colors.clone(),
            artist: self.artist.clone(),
            flavor_text: self.flavor_text.clone(),
            flavor_name: self.face_flavor_name.clone().or_else(|| self.flavor_name.clone()),
            printed_name: self.printed_name.clone(),
            ..Row::default()
        }
    }
}

/// MTGJSON writes a loyalty cost as `[+1]:`, where the card and its searchers have `+1:`.
fn without_loyalty_brackets(text: &str) -> String {
    let plain = |line: &str| match line.strip_prefix('[').and_then(|rest| rest.split_once("]:")) {
        Some((cost, rest)) => format!("{cost}:{rest}"),
        None => line.to_owned(),
    };
    text.lines().map(plain).collect::<Vec<_>>().join("\n")
}
