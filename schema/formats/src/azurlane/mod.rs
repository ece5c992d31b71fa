//! The Azur Lane TCG's card files: a JSON array of cards, each with trigger-condition-effect entries.

mod entry;
mod offer;
mod text;

use std::collections::HashSet;

use cardwright_lang::{Card, Document, Editorial, Face, Finding, Game, Placed, Printing, Severity, Stat};
use serde::Deserialize;
use serde_json::{Map, Value};

use self::text::TextJudge;
use crate::json_rows::json_values;
use crate::reading::Options;

/// How the files write a field with no value.
const NONE: &str = "-";

/// Each `cardType`, its types in the language, and whether it has a cost and a power.
const CARD_TYPES: [(&str, &[&str], bool, bool); 5] = [
    ("ShipCard", &["ship"], true, true),
    ("EventCard", &["event"], true, false),
    ("FlagshipCard", &["flagship"], false, true),
    ("FlagshipAwakenedCard", &["awakened", "flagship"], false, true),
    ("CubeCard", &["cube"], false, false),
];

const SUPPORT_SCOPES: [(&str, &[&str]); 4] =
    [("Hand", &["Hand"]), ("Battlefield", &["Battlefield"]), ("Both", &["Hand", "Battlefield"]), (NONE, &[])];

/// Where each part of a translated card came from.
const FIELDS: [(&str, &str); 16] = [
    (".text", ".effects"),
    (".abilities", ".effects"),
    (".key", ".id"),
    (".types", ".cardType"),
    (".subtypes[0]", ".shipType"),
    (".subtypes", ".shipType"),
    (".stats.power", ".power"),
    (".stats.support", ".supportValue"),
    (".stats.durability", ".durability"),
    (".tags.color", ".color"),
    (".tags.faction", ".faction"),
    (".tags.country", ".factionCountry"),
    (".tags.support_from", ".supportScope"),
    (".printings[0].rarity", ".rarity"),
    (".printings[0].set", ".cardSet"),
    (".printings[0].image", ".imageSrc"),
];
const ENTRY_FIELDS: [(&str, &str); 4] =
    [(".when", ".triggerEvent"), (".if", ".condition"), (".do", ".effectId"), (".label", ".effectLabel")];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    id: String,
    name: String,
    card_type: String,
    cost: Option<u16>,
    power: Option<i32>,
    durability: Option<i32>,
    support_value: Option<i32>,
    support_scope: Option<String>,
    color: Option<String>,
    faction: Option<String>,
    faction_country: Option<Vec<String>>,
    ship_type: Option<String>,
    rarity: Option<String>,
    card_set: Option<String>,
    image_src: Option<String>,
    effects: Option<Vec<Value>>,
    #[serde(rename = "draft")]
    _draft: Option<bool>,
    #[serde(rename = "notes")]
    _notes: Option<String>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

pub(crate) fn recognises(head: &str) -> bool {
    json_values(head, "cardType").next().is_some()
}

/// Turns a path into a translated card, such as `$[3].abilities[0].if`, into the file's own field names.
pub fn source_path(path: &str) -> String {
    let Some((card, rest)) = path.split_once(']') else { return path.to_owned() };
    let renamed = |fields: &[(&str, &'static str)], rest: &'_ str| {
        fields.iter().find_map(|(ours, theirs)| Some((*theirs, rest.strip_prefix(ours)?.to_owned())))
    };
    match renamed(&FIELDS, rest) {
        Some((field @ ".effects", rest)) => {
            let (entry, inside) = rest.split_at(rest.find(']').map_or(0, |end| end + 1));
            format!("{card}]{field}{entry}{}", renamed(&ENTRY_FIELDS, inside).map_or(inside, |(field, _)| field))
        }
        Some((field @ ".factionCountry", index)) => format!("{card}]{field}{index}"),
        Some((field, _)) => format!("{card}]{field}"),
        None => path.to_owned(),
    }
}

pub(crate) fn read(text: &str, options: &Options<'_>) -> (Document, Vec<Finding>) {
    let (rows, game) = match rows_and_game(text, options) {
        Ok(both) => both,
        Err(finding) => return (Document::default(), vec![*finding]),
    };
    let (mut document, mut findings, mut ids) = (Document::default(), Vec::new(), HashSet::new());
    let refusal = if options.skip_bad_rows { Severity::Warning } else { Severity::Error };
    let mut judge = TextJudge::new(&game, options.prefer_text);
    for (index, row) in rows.iter().enumerate() {
        cardwright_interrupt::point();
        let path = format!("$[{index}]");
        let id = row["id"].as_str().map(str::to_owned);
        let mut own = Vec::new();
        match card(row, &path, &game, &mut own) {
            Ok(mut card) if ids.insert(card.key.clone()) => {
                judge.judge(&mut card, offer::listed(&row["effects"]), &path, &mut own);
                document.mark(&path, Editorial::of(row));
                document.cards.push(Placed { path, value: card });
            }
            Ok(card) => own.push(
                Finding::new(refusal, "duplicate-key", format!("an earlier card has the id `{}`", card.key))
                    .at(path + ".id"),
            ),
            Err(finding) => own.push(Finding { severity: refusal, ..finding.within(&path) }),
        }
        findings.extend(own.into_iter().map(|finding| Finding { card: id.clone(), ..finding }));
    }
    findings.extend(judge.ranking());
    (document, findings)
}

fn rows_and_game(text: &str, options: &Options<'_>) -> Result<(Vec<Value>, Game), Box<Finding>> {
    let rows = match serde_json::from_str(cardwright_lang::source::without_bom(text)) {
        Ok(Value::Array(rows)) => rows,
        Ok(card) if card.get("cardType").is_some() => {
            return Err(Box::new(Finding::error("wrong-type", "put the card in a JSON array: `[ ... ]`").at("$")));
        }
        Ok(_) => return Err(Box::new(Finding::error("wrong-type", "expected a JSON array of cards").at("$"))),
        Err(_) if text.trim().is_empty() => return Err(Box::new(Finding::error("empty-file", "the file is empty"))),
        Err(error) => {
            let (line, column) = (error.line().try_into().ok(), error.column().try_into().ok());
            return Err(Box::new(Finding {
                line,
                column,
                ..Finding::error(if error.is_eof() { "truncated" } else { "syntax" }, error.to_string())
            }));
        }
    };
    let game = options.game.and_then(|source| Game::compile(source).ok());
    let game = game.ok_or_else(|| {
        Finding::error("unknown-game", "these cards need their game's vocabulary, and that game is missing")
    })?;
    Ok((rows, game))
}

/// Reads a value, or says which field is wrong. Paths start at the value.
fn typed<T: serde::de::DeserializeOwned>(value: &Value) -> Result<T, Box<Finding>> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = Some(error.path().to_string())
            .filter(|path| path != ".")
            .map_or_else(|| "$".to_owned(), |path| format!("$.{path}"));
        let message = error.inner().to_string();
        Box::new(
            Finding::error(if message.starts_with("missing field") { "missing-field" } else { "wrong-type" }, message)
                .at(path),
        )
    })
}

/// Spreadsheets and scripts write 2 as `"2"` or `2.0`.
fn with_whole_numbers(row: &Value) -> Result<Value, Box<Finding>> {
    let mut row = row.clone();
    for field in ["cost", "power", "durability", "supportValue"] {
        let Some(value) = row.get_mut(field).filter(|value| !value.is_null()) else { continue };
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        *value = match number.filter(|number| number.fract() == 0.0 && number.abs() <= f64::from(i32::MAX)) {
            Some(number) => (number as i32).into(),
            None if *value == NONE => Value::Null,
            None => {
                return Err(Box::new(
                    Finding::error("wrong-type", format!("`{field}` must be a whole number, not {value}"))
                        .at(format!("$.{field}")),
                ));
            }
        };
    }
    Ok(row)
}

fn named<'t, T>(
    table: &'t [T],
    name_of: fn(&T) -> &'static str,
    field: &str,
    name: &str,
) -> Result<&'t T, Box<Finding>> {
    let found = table.iter().find(|row| name_of(row).eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| {
        Box::new(Finding::unknown("unknown-name", field, name, table.iter().map(name_of)).at(format!("$.{field}")))
    })
}

fn card(row: &Value, path: &str, game: &Game, findings: &mut Vec<Finding>) -> Result<Card, Box<Finding>> {
    let row: Row = typed(&with_whole_numbers(row)?)?;
    if let Some((field, _)) = [("id", &row.id), ("name", &row.name)].iter().find(|(_, text)| text.trim().is_empty()) {
        return Err(Box::new(Finding::error("missing-field", format!("`{field}` is blank")).at(format!("$.{field}"))));
    }
    let &(_, types, has_cost, has_power) = named(&CARD_TYPES, |row| row.0, "cardType", &row.card_type)?;
    let (_, scopes) =
        named(&SUPPORT_SCOPES, |row| row.0, "supportScope", row.support_scope.as_deref().unwrap_or(NONE))?;
    let given = |text: Option<String>| text.filter(|text| !text.is_empty() && text != NONE);
    let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    // A stat that the card's type does not have is written as 0; any other value is kept, for the validator to see.
    let stat =
        |value: Option<i32>, applies: bool| if applies { value.or(Some(0)) } else { value.filter(|&value| value != 0) };
    let stats = [
        ("power", stat(row.power, has_power)),
        ("support", stat(row.support_value, !scopes.is_empty())),
        ("durability", row.durability),
    ];
    let tags = [
        ("color", given(row.color).iter().flat_map(|colors| colors.split("And")).map(str::to_owned).collect()),
        ("faction", given(row.faction).into_iter().collect()),
        ("country", row.faction_country.into_iter().flatten().filter_map(|country| given(Some(country))).collect()),
        ("support_from", owned(scopes)),
    ];
    let entries = row.effects.unwrap_or_default();
    let abilities: Vec<Value> = entries
        .iter()
        .enumerate()
        .map(|(index, entry)| entry::ability(entry, &format!("{path}.effects[{index}]"), index, game, findings))
        .collect();
    let labels: Vec<&str> = abilities.iter().filter_map(|ability| ability["label"].as_str()).collect();
    let face = Face {
        name: row.name.clone(),
        cost: stat(row.cost.map(i32::from), has_cost).map(|cost| cost.to_string()),
        types: owned(types),
        subtypes: given(row.ship_type).into_iter().collect(),
        stats: stats.into_iter().filter_map(|(name, value)| Some((name.to_owned(), Stat::Number(value?)))).collect(),
        tags: tags
            .into_iter()
            .filter(|(_, words): &(_, Vec<String>)| !words.is_empty())
            .map(|(name, words)| (name.to_owned(), words))
            .collect(),
        text: (!labels.is_empty()).then(|| labels.join("\n")),
        abilities,
        ..Face::default()
    };
    for field in row.others.keys() {
        findings.push(
            Finding::warning(
                "unknown-field",
                format!("no rule reads `{field}`; it is kept among the card's details, which anyone can read"),
            )
            .at(format!("{path}.{field}")),
        );
    }
    let printing = Printing {
        set: given(row.card_set).unwrap_or_else(|| NONE.to_owned()),
        rarity: given(row.rarity),
        image: given(row.image_src),
        ..Printing::default()
    };
    Ok(Card {
        key: row.id,
        name: row.name,
        token: false,
        faces: vec![face],
        printings: vec![printing],
        details: row.others.into_iter().collect(),
    })
}
