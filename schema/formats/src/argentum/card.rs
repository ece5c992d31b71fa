//! One definition as a card: its printed data, and each part translated or left as a gap.

use cardwright_lang::names::slug;
use cardwright_lang::reading::{LAYOUT, Reading};
use cardwright_lang::tree::{Gap, Write};
use cardwright_lang::{Card, Face, Game, Printing, Stat};
use serde_json::{Map, Value};

use super::rewrite::{Rewriter, plain, splice};
use super::table::TABLE;
use super::{agreement, kindred};
use crate::magic::COLORS;

/// The fields that are read here rather than by the table.
const PRINTED: [&str; 9] = [
    "name",
    "manaCost",
    "typeLine",
    "oracleText",
    "creatureStats",
    "startingLoyalty",
    "script",
    "cardFaces",
    "setCode",
];

/// A keyword or ability, with where it came from.
struct Part {
    written: Value,
    path: String,
    /// It holds a number among the card's activated abilities.
    is_activated: bool,
}

/// A definition that is no card at all.
#[derive(Debug, thiserror::Error)]
pub(super) enum BadCard {
    #[error("a card needs a `name`")]
    Nameless,
    #[error("{0} has no `typeLine`")]
    NoTypeLine(String),
}

/// The card, and the tokens that it defines.
pub(super) fn translate(definition: &Value, set: Option<&str>, game: &Game) -> Result<(Card, Vec<Card>), BadCard> {
    let others = definition["cardFaces"].as_array().into_iter().flatten().enumerate();
    let mut sides = vec![(definition, "$".to_owned())];
    sides.extend(others.map(|(index, face)| (face, format!("$.cardFaces[{index}]"))));
    sides.extend(definition.get("backFace").map(|face| (face, "$.backFace".to_owned())));
    // A split card's own record only sums up its halves.
    let is_split = definition["layout"] == "SPLIT" && sides.len() > 1;
    let (mut card, mut tokens, mut paths) = (Card::default(), Vec::new(), Vec::new());
    for (side, path) in sides.into_iter().skip(usize::from(is_split)) {
        let mut face = printed(side)?;
        let mut rewriter = Rewriter::new(game, &side["keywords"]);
        let mut fields = fields(side, &face, &path);
        if !std::ptr::eq(side, definition) {
            let shared = ["layout", "backFace"].into_iter().filter(|field| is_split || *field == "backFace");
            fields.extend(shared.filter_map(|field| Some((field.into(), definition.get(field)?.clone(), "$".into()))));
        }
        let mut parts = translated(fields, &mut rewriter);
        if let Some(text) = &face.text {
            parts.iter_mut().for_each(|part| kindred::widen(&mut part.written, text, game));
        }
        install(&mut face, parts, game);
        paths.push(format!("{path}.oracleText"));
        tokens.append(&mut rewriter.tokens);
        card.faces.push(face);
    }
    if game.has_grammar() {
        mark_shortfalls(game, &mut card.faces, paths, &tokens);
    }
    card.name = printed(definition)?.name;
    card.key = slug(&card.name);
    card.printings.extend(printing(definition, set));
    if let Some(layout) = layout(definition) {
        card.details.edit(|details| drop(details.insert(LAYOUT.into(), layout.into())));
    }
    Ok((card, tokens))
}

/// Gives a gap to each translation that would run in place of a text, and leaves some of it out.
fn mark_shortfalls(game: &Game, faces: &mut [Face], paths: Vec<String>, tokens: &[Card]) {
    if faces.iter().flat_map(|face| &face.abilities).any(|ability| Gap::reason_in(ability).is_some()) {
        return;
    }
    let readings: Vec<Reading> = faces.iter().map(|face| game.read(face)).collect();
    if readings.iter().all(Reading::is_whole) {
        return;
    }
    for ((face, reading), path) in faces.iter_mut().zip(readings).zip(paths) {
        let shortfall = agreement::shortfall(game, face, reading, tokens);
        face.abilities.extend(shortfall.map(|reason| gap(Gap::at(reason, path), false)));
    }
}

/// How its faces work together, in Scryfall's words, so that its text can be read.
fn layout(definition: &Value) -> Option<String> {
    match definition["layout"].as_str().filter(|&layout| layout != "NORMAL") {
        Some("OMEN") => Some("adventure".into()),
        Some(layout) => Some(layout.to_lowercase()),
        None => definition.get("backFace").map(|_| "transform".into()),
    }
}

fn printed(side: &Value) -> Result<Face, BadCard> {
    let text = |field: &str| side[field].as_str().map(str::trim).filter(|text| !text.is_empty());
    let name = text("name").ok_or(BadCard::Nameless)?;
    let line = text("typeLine").ok_or_else(|| BadCard::NoTypeLine(name.to_owned()))?;
    let (types, subtypes) = line.split_once('—').unwrap_or((line, ""));
    let mut face = Face {
        name: name.to_owned(),
        cost: text("manaCost").map(str::to_owned),
        types: types.split_whitespace().map(str::to_lowercase).collect(),
        subtypes: subtypes.split_whitespace().map(str::to_owned).collect(),
        text: text("oracleText").map(str::to_owned),
        ..Face::default()
    };
    let stats = &side["creatureStats"];
    for (name, value) in
        [("power", &stats["power"]), ("toughness", &stats["toughness"]), ("loyalty", &side["startingLoyalty"])]
    {
        let number = value.as_i64().and_then(|number| number.try_into().ok());
        if !value.is_null() {
            face.stats.insert(name.into(), number.map_or_else(|| Stat::Printed("*".into()), Stat::Number));
        }
    }
    Ok(face)
}

fn printing(definition: &Value, set: Option<&str>) -> Option<Printing> {
    let text = |field: &str| definition["metadata"][field].as_str().map(str::to_owned);
    let details = [("artist", "artist"), ("flavor_text", "flavorText")];
    Some(Printing {
        set: definition["setCode"].as_str().or(set)?.to_lowercase(),
        number: text("collectorNumber"),
        rarity: Some(text("rarity").map_or_else(|| "common".into(), |rarity| rarity.to_lowercase())),
        image: text("imageUri"),
        details: details.into_iter().filter_map(|(name, field)| Some((name, text(field)?))).collect(),
        ..Printing::default()
    })
}

/// Each field that has a rules meaning, one member at a time, with its path and in the table's order.
fn fields(side: &Value, face: &Face, path: &str) -> Vec<(String, Value, String)> {
    let (mut all, mut spell) = (Vec::new(), Map::new());
    for (record, path) in [(side, path.to_owned()), (&side["script"], format!("{path}.script"))] {
        for (field, value) in record.as_object().into_iter().flatten() {
            match value {
                _ if PRINTED.contains(&field.as_str()) || TABLE.is_cosmetic(field) => {}
                _ if TABLE.settings.spell_fields.contains(field) => drop(spell.insert(field.clone(), value.clone())),
                Value::Array(items) => all.extend(
                    items
                        .iter()
                        .enumerate()
                        .map(|(at, item)| (field.clone(), item.clone(), format!("{path}.{field}[{at}]"))),
                ),
                _ => all.push((field.clone(), value.clone(), format!("{path}.{field}"))),
            }
        }
    }
    all.extend((!spell.is_empty()).then(|| ("spell".into(), spell.into(), format!("{path}.script"))));
    for stat in ["power", "toughness"].into_iter().filter(|stat| side["creatureStats"][stat].is_object()) {
        all.push((stat.into(), side["creatureStats"][stat].clone(), format!("{path}.creatureStats.{stat}")));
    }
    let chapters = side["script"]["sagaChapters"].as_array().into_iter().flatten();
    let last_chapter = chapters.filter_map(|chapter| chapter["chapter"].as_u64()).max();
    all.extend(last_chapter.map(|last| ("lastChapter".into(), last.into(), format!("{path}.script.sagaChapters"))));
    let words = face.types.iter().chain(&face.subtypes);
    all.extend(words.map(|word| ("typeLine".into(), word.as_str().into(), format!("{path}.typeLine"))));
    all.sort_by_key(|(field, ..)| TABLE.rules["Card"].get_index_of(field));
    all
}

fn translated(fields: Vec<(String, Value, String)>, rewriter: &mut Rewriter) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for (field, node, path) in fields {
        let (mut abilities, is_activated) = (Vec::new(), field == "activatedAbilities");
        splice(
            &mut abilities,
            rewriter.part(&field, &node, &path).unwrap_or_else(|problem| gap(problem, is_activated)),
        );
        // A land may list the mana ability that its type gives it.
        abilities.retain(|ability| field != "typeLine" || parts.iter().all(|part| part.written != *ability));
        parts.extend(abilities.into_iter().map(|written| Part { written, path: path.clone(), is_activated }));
    }
    parts
}

fn gap(gap: Gap, activated: bool) -> Value {
    let label = format!("Not run: {}.", gap.reason);
    Gap { activated, ..gap }.labelled(label).write()
}

/// Puts the parts on the face. One that the game cannot compile becomes a gap.
fn install(face: &mut Face, mut parts: Vec<Part>, game: &Game) {
    for colored in parts.extract_if(.., |part| part.written.get(COLORS).is_some()) {
        face.tags.entry(COLORS.into()).or_default().push(plain(&colored.written[COLORS]));
    }
    let lay_out = |face: &mut Face, parts: &mut Vec<Part>| {
        parts.sort_by_key(|part| part.written.get("keywords").is_none());
        face.keywords = parts.iter().filter_map(|part| part.written.get("keywords").cloned()).collect();
        face.abilities = parts[face.keywords.len()..].iter().map(|part| part.written.clone()).collect();
    };
    lay_out(face, &mut parts);
    if parts.is_empty() {
        return;
    }
    let (compiled, findings) = game.compile_written(&Card { faces: vec![face.clone()], ..Card::default() });
    if findings.is_empty() {
        return;
    }
    for (part, outline) in parts.iter_mut().zip(&compiled.faces[0].outlines) {
        if let Some(problem) = outline.gap.as_ref().filter(|_| Gap::reason_in(&part.written).is_none()) {
            let reason = format!("its translation does not compile: {problem}");
            part.written = gap(Gap::at(reason, part.path.clone()), part.is_activated);
        }
    }
    lay_out(face, &mut parts);
}
