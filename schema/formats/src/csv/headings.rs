//! What a heading means: by the game's mapping, by a field's own name, or by what designers commonly call it.

use std::collections::{HashMap, HashSet};

use cardwright_lang::GameSource;
use cardwright_lang::languages::{self, ENGLISH, TRANSLATION_FIELDS};
use cardwright_lang::names::squash;
use serde_json::Value;

use super::mapping::Mapping;
use super::table::{MOST_COLUMNS, Row, column_name};

const TEXT_COLUMNS: [&str; 6] = ["key", "name", "cost", "type_line", "text", "notes"];
pub(super) const LIST_COLUMNS: [&str; 2] = ["types", "subtypes"];
/// These hold YAML or JSON, as a native file would.
pub(super) const NESTED_COLUMNS: [&str; 5] = ["keywords", "abilities", "faces", "printings", "details"];
pub(super) const PRINTING_COLUMNS: [&str; 5] = ["set", "set_name", "number", "rarity", "image"];
const OWN_COLUMNS: [&[&str]; 5] =
    [&["game", "token", "draft"], &TEXT_COLUMNS, &LIST_COLUMNS, &NESTED_COLUMNS, &PRINTING_COLUMNS];
pub(super) const PRIVATE: &str = "private.";
/// The field of a column that is not read.
pub(super) const IGNORED: &str = "ignore";

/// These lists are squashed. Of two headings for one field, the earlier in its list wins.
pub(super) const NAMES: &[&str] = &["cardname", "cardtitle", "card", "title"];
const COMMON: [(&str, &[&str]); 13] = [
    ("key", &["cardkey"]),
    ("name", NAMES),
    ("cost", &["manacost", "castingcost", "cardcost", "playcost", "energycost", "mana", "energy"]),
    (
        "text",
        &[
            "rulestext",
            "ruletext",
            "cardtext",
            "oracletext",
            "abilitytext",
            "effecttext",
            "rules",
            "effect",
            "effects",
            "ability",
            "description",
        ],
    ),
    ("types", &["type", "cardtype", "cardtypes"]),
    ("subtypes", &["subtype", "creaturetype", "miniontype", "unittype", "tribe", "tribes", "race"]),
    ("keywords", &["keyword"]),
    ("notes", &["note"]),
    ("token", &["istoken"]),
    ("draft", &["isdraft"]),
    ("set", &["setcode", "cardset", "expansion", "edition"]),
    ("number", &["collectornumber", "collectorno", "cardnumber", "cardno", "setnumber"]),
    ("image", &["imageurl", "imagefile", "picture"]),
];
/// A heading in one of these means the first of the same list that the game declares.
const SAME: [(&str, &[&str]); 7] = [
    ("stats", &["attack", "power", "atk", "att", "pow", "pwr", "strength", "str", "p", "a"]),
    ("stats", &["health", "toughness", "hp", "hitpoints", "life", "tou", "tough", "t", "h"]),
    ("stats", &["defense", "defence", "def"]),
    ("stats", &["durability", "dur"]),
    ("stats", &["loyalty", "loy"]),
    ("tags", &["faction", "class"]),
    ("tags", &["color", "colors", "colour", "colours"]),
];

pub(super) struct Meaning {
    /// Such as `stats.power`.
    pub field: String,
    /// The stat after the slash, in a column such as `P/T`.
    pub second: Option<String>,
    /// 0 for a field's own name and for the game's mapping. A common name gives way to any of a lower rank.
    pub rank: usize,
    /// What it fills if it gives way, unless it is then private.
    pub otherwise: Option<String>,
}

impl Meaning {
    fn new(field: impl Into<String>, rank: usize) -> Self {
        Self { field: field.into(), second: None, rank, otherwise: None }
    }
}

pub(crate) struct Headings<'g> {
    pub(super) game: Option<&'g GameSource>,
    pub mapping: Mapping,
    /// The places of the mapping's columns, by their headings as [`plain`] gives them.
    mapped: HashMap<String, usize>,
    languages: Vec<String>,
}

impl<'g> Headings<'g> {
    /// Mistakes in the game's mapping are reported with its rules.
    pub fn new(game: Option<&'g GameSource>) -> Self {
        let mapping = game.and_then(|game| Mapping::of(game).ok()).unwrap_or_default();
        let mapped = mapping.columns.keys().map(|heading| plain(heading)).zip(0..).collect();
        Self { game, mapping, mapped, languages: game.map_or(vec![ENGLISH.into()], GameSource::languages) }
    }

    pub(super) fn meaning(&self, heading: &str) -> Option<Meaning> {
        cardwright_interrupt::point();
        let unmapped = || {
            let common = || self.common(heading).or_else(|| self.pair(heading)).or_else(|| self.glossed(heading));
            self.exact(heading).map(|field| Meaning::new(field, 0)).or_else(common).or_else(|| self.translated(heading))
        };
        grouped(heading).map(|field| Meaning::new(field, 0)).or_else(|| self.by_mapping(heading)).or_else(unmapped)
    }

    /// How much a row looks like the header; 0 unless a column says which card a row is.
    pub fn score(&self, row: &Row) -> usize {
        let mut fields = HashSet::new();
        let known = row.cells.iter().take(MOST_COLUMNS).filter_map(|cell| self.meaning(cell));
        let score = known.filter(|it| fields.insert(it.field.clone())).map(|it| 1 + usize::from(it.rank == 0)).sum();
        if fields.contains("name") || fields.contains("key") { score } else { 0 }
    }

    /// Whether these headings say more of each row than a glossary or a list of people would.
    pub fn describe_cards(&self, headings: &[String]) -> bool {
        let fields: Vec<String> = headings.iter().filter_map(|heading| Some(self.meaning(heading)?.field)).collect();
        let is_vague = |field: &String| {
            ["name", "text", "notes", "image", "game", IGNORED].contains(&field.as_str()) || field.starts_with(PRIVATE)
        };
        !fields.iter().all(is_vague)
    }

    /// The heading that an export gives a field: the game's own for it, or else the shortest that means it.
    pub(super) fn for_field(&self, field: &str) -> String {
        let short = match field.split_once('.') {
            Some(("stats" | "tags" | "private", name)) => name.to_owned(),
            Some(("translations", rest)) => {
                rest.split_once('.').map_or_else(String::new, |(language, part)| format!("{part} ({language})"))
            }
            _ => field.to_owned(),
        };
        let means_it =
            |heading: &&String| self.meaning(heading).is_some_and(|it| it.field == field && it.second.is_none());
        let full = if field.contains('.') { field.to_owned() } else { format!("card.{field}") };
        self.mapping.columns.keys().chain([&short]).find(means_it).cloned().unwrap_or(full)
    }

    pub(super) fn by_mapping(&self, heading: &str) -> Option<Meaning> {
        let (own, target) = self.mapping.columns.get_index(*self.mapped.get(&plain(heading))?)?;
        self.target(own, target)
    }

    /// What an entry of the game's mapping means.
    pub(super) fn target(&self, heading: &str, target: &str) -> Option<Meaning> {
        let field = match target {
            "private" => format!("{PRIVATE}{heading}"),
            "public" => format!("details.{heading}"),
            IGNORED => IGNORED.to_owned(),
            _ => {
                let field = grouped(target).or_else(|| self.exact(target)).map(|field| Meaning::new(field, 0));
                let meaning = field.or_else(|| self.pair(target)).or_else(|| self.translated(target))?;
                return Some(Meaning { rank: 0, ..meaning });
            }
        };
        Some(Meaning::new(field, 0))
    }

    pub(super) fn field_names(&self) -> impl Iterator<Item = &'g str> {
        let own = OWN_COLUMNS.iter().flat_map(|names| names.iter().copied());
        own.chain(self.declared("stats")).chain(self.declared("tags"))
    }

    pub(super) fn declared(&self, section: &str) -> impl Iterator<Item = &'g str> + use<'g> {
        let section = self.game.and_then(|game| game.rules.get(section));
        let listed = section.and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str);
        section.and_then(Value::as_object).into_iter().flat_map(|names| names.keys().map(String::as_str)).chain(listed)
    }

    fn exact(&self, heading: &str) -> Option<String> {
        let column = column_name(heading);
        self.field_named(|name| name.eq_ignore_ascii_case(&column))
    }

    fn field_named(&self, fits: impl Fn(&str) -> bool) -> Option<String> {
        let own = OWN_COLUMNS.iter().flat_map(|names| names.iter()).find(|name| fits(name));
        let in_section = |section| Some(format!("{section}.{}", self.declared(section).find(|name| fits(name))?));
        own.map(|name| (*name).to_owned()).or_else(|| in_section("stats")).or_else(|| in_section("tags"))
    }

    fn common(&self, heading: &str) -> Option<Meaning> {
        let word = plain(heading);
        // A lone `#` counts the rows, and a lone letter could be anything.
        if word.len() < 2 || heading == "#" {
            return None;
        }
        self.by_common_name(&word)
    }

    fn by_common_name(&self, word: &str) -> Option<Meaning> {
        let rank = |names: &[&str]| Some(2 + names.iter().position(|name| *name == word)?);
        let of_a_field = || COMMON.iter().find_map(|(field, names)| Some(Meaning::new(*field, rank(names)?)));
        let of_the_game = || {
            let (section, names) = SAME.iter().find(|(_, names)| names.contains(&word))?;
            let own = names.iter().find_map(|name| self.declared(section).find(|own| squash(own) == *name))?;
            Some(Meaning::new(format!("{section}.{own}"), rank(names)?))
        };
        let spelled = self.field_named(|name| squash(name) == word).map(|field| Meaning::new(field, 1));
        spelled.or_else(of_a_field).or_else(of_the_game)
    }

    /// `P/T`, or `ATK / HP`.
    fn pair(&self, heading: &str) -> Option<Meaning> {
        let stat = |half| Some(self.by_common_name(&plain(half))?.field).filter(|field| field.starts_with("stats."));
        let (first, second) = heading.split_once('/')?;
        let (first, second) = (stat(first)?, stat(second)?);
        Some(Meaning { second: Some(second).filter(|second| *second != first), ..Meaning::new(first, 20) })
    }

    /// `Health (HP)`.
    fn glossed(&self, heading: &str) -> Option<Meaning> {
        let (outer, inner) = heading.strip_suffix(')')?.split_once('(')?;
        self.common(outer).filter(|outer| self.common(inner).is_some_and(|inner| inner.field == outer.field))
    }

    /// `Name (de)`, `text_fr` or `German Name`.
    fn translated(&self, heading: &str) -> Option<Meaning> {
        const MOST_WORDS: usize = 7;
        let words = heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !["", "in"].contains(word));
        let words: Vec<&str> =
            Some(words.take(MOST_WORDS + 1).collect::<Vec<_>>()).filter(|all| all.len() <= MOST_WORDS)?;
        let read = |part: &[&str], language: &[&str]| {
            let (part, language) = (part.join(" "), squash(&language.concat()));
            let declared = || self.languages.iter().map(String::as_str).find(|code| squash(code) == language);
            let language = languages::known(&language).or_else(declared)?;
            let Meaning { field, rank, .. } = self.by_mapping(&part).or_else(|| self.common(&part))?;
            let part = if field == "types" { "type_line" } else { &field };
            let translation = TRANSLATION_FIELDS.contains(&part).then(|| format!("translations.{language}.{part}"))?;
            Some(match language == self.languages[0] {
                true => Meaning { otherwise: Some(translation), ..Meaning::new(field, 20 + rank) },
                false => Meaning::new(translation, 1 + rank),
            })
        };
        (1..words.len())
            .map(|at| words.split_at(at))
            .find_map(|(left, right)| read(left, right).or_else(|| read(right, left)))
    }
}

/// Such as `stats.power`, `private.Artist` or `card.text`, which no mapping can take for anything else.
fn grouped(heading: &str) -> Option<String> {
    let (group, name) = heading.split_once('.').filter(|(_, name)| !name.is_empty())?;
    match group.to_lowercase().as_str() {
        group @ ("stats" | "tags" | "details" | "private") => Some(format!("{group}.{name}")),
        "card" => OWN_COLUMNS.iter().any(|names| names.contains(&name)).then(|| name.to_owned()),
        "translations" => {
            let (language, part) = name.split_once('.').filter(|(_, part)| TRANSLATION_FIELDS.contains(part))?;
            Some(format!("translations.{}.{part}", languages::code(language)?))
        }
        _ => None,
    }
}

/// Its letters and digits, so that spaces, line breaks and marks such as `*` do not count.
fn plain(heading: &str) -> String {
    Some(squash(&heading.replace('#', "number"))).filter(|word| !word.is_empty()).unwrap_or_else(|| heading.to_owned())
}
