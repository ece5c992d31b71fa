//! Saying the reading of a card's text in the file's own entries, or naming what their engine lacks for that.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use cardwright_lang::Face;
use indexmap::IndexMap;
use regex::{Captures, Regex};
use serde::Deserialize;
use serde_json::{Value, json};

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let table = cardwright_lang::source::parse(include_str!("offers.yaml")).expect("the table is YAML");
    serde_json::from_value(table).expect("a sound table")
});
static HOLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"<(\w+)>").expect("a sound pattern"));

#[derive(Deserialize)]
struct Table {
    keywords: Vec<Row>,
    triggers: Vec<Row>,
    conditions: Vec<Row>,
    effects: Vec<Row>,
    words: HashMap<String, HashMap<String, String>>,
    lacks: Lacks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    ours: Pattern,
    theirs: Value,
    on: Option<String>,
    #[serde(default)]
    or_when: Vec<String>,
    #[serde(default)]
    or_if: Value,
}

#[derive(Deserialize)]
struct Lacks {
    abilities: Names,
    keywords: Names,
    triggers: Names,
    conditions: Names,
    steps: Names,
}

#[derive(Deserialize)]
#[serde(try_from = "IndexMap<String, String>")]
struct Names(Vec<(Regex, String)>);

/// JSON with holes, which is matched as text.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Pattern {
    regex: Regex,
    holes: Vec<String>,
    /// How many steps it takes, if it is a run of them.
    length: usize,
}

/// One entry, and the other ways in which it may be written.
pub(super) struct Entry {
    pub written: Value,
    pub or_when: &'static [String],
    pub or_if: Value,
}

/// One keyword or ability of a reading, as entries. They stand for all of it only if nothing is lacking.
#[derive(Default)]
pub(super) struct Offer {
    pub entries: Vec<Entry>,
    pub lacks: BTreeSet<&'static str>,
}

impl TryFrom<IndexMap<String, String>> for Names {
    type Error = regex::Error;

    fn try_from(names: IndexMap<String, String>) -> Result<Self, Self::Error> {
        names.into_iter().map(|(pattern, name)| Ok((Regex::new(&pattern)?, name))).collect::<Result<_, _>>().map(Self)
    }
}

impl Names {
    fn of(&self, part: &Value) -> &str {
        let text = part.to_string();
        self.0.iter().find(|(pattern, _)| pattern.is_match(&text)).map_or("abilities of other kinds", |(_, name)| name)
    }
}

impl TryFrom<Value> for Pattern {
    type Error = regex::Error;

    fn try_from(written: Value) -> Result<Self, Self::Error> {
        // Without quotes, a hole takes a number as it does a word.
        let text = regex::escape(&unquoted(&written));
        let holes = HOLE.captures_iter(&text).map(|hole| hole[1].to_owned()).collect();
        let regex = Regex::new(&format!("^{}$", HOLE.replace_all(&text, "(-?[[:word:]]+|[<=>]+)")))?;
        Ok(Self { regex, holes, length: listed(&written).len() })
    }
}

impl Row {
    /// The row's own values, filled in from a part that fits it.
    fn fit(&'static self, part: &Value, face: &Face) -> Option<Entry> {
        let text = unquoted(part);
        let found = self.ours.regex.captures(&text).filter(|_| self.on.iter().all(|on| face.types.contains(on)))?;
        let mut values = HashMap::new();
        for (hole, value) in self.ours.holes.iter().zip(found.iter().skip(1).flatten()) {
            let value = TABLE.words.get(hole).map_or(Some(value.as_str()), |words| Some(words.get(value.as_str())?))?;
            if values.insert(hole.as_str(), value).is_some_and(|earlier| earlier != value) {
                return None;
            }
        }
        let fill = |template: &Value| {
            serde_json::from_str(&HOLE.replace_all(&template.to_string(), |hole: &Captures<'_>| values[&hole[1]])).ok()
        };
        Some(Entry { written: fill(&self.theirs)?, or_when: &self.or_when, or_if: fill(&self.or_if)? })
    }
}

fn unquoted(value: &Value) -> String {
    value.to_string().replace('"', "")
}

pub(super) fn listed(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        one => std::slice::from_ref(one),
    }
}

/// One for each keyword of a face that was read, then one for each ability.
pub(super) fn offers(read: &Face) -> Vec<Offer> {
    let keywords = read.keywords.iter().map(|keyword| {
        let mut offer = Offer::default();
        offer.entries = offer.parts(keyword, &TABLE.keywords, &TABLE.lacks.keywords, read);
        offer
    });
    keywords.chain(read.abilities.iter().map(|ability| Offer::of_ability(ability, read))).collect()
}

impl Offer {
    fn of_ability(ability: &Value, face: &Face) -> Self {
        let mut offer = Self::default();
        if ability.get("when").is_none() {
            offer.lacks.insert(TABLE.lacks.abilities.of(ability));
            return offer;
        }
        let triggers = offer.parts(&ability["when"], &TABLE.triggers, &TABLE.lacks.triggers, face);
        let triggers: Value = triggers.into_iter().map(|trigger| trigger.written).collect();
        offer.guarded(&ability["if"], &ability["do"], face);
        for Entry { written, .. } in &mut offer.entries {
            if let Value::Object(fields) = written {
                fields.shift_insert(0, "triggerEvent".into(), triggers.clone());
            }
        }
        offer
    }

    /// The parts that fit a row. The others are named as lacking.
    fn parts(&mut self, parts: &Value, rows: &'static [Row], names: &'static Names, face: &Face) -> Vec<Entry> {
        let fit = |part| {
            let found = rows.iter().find_map(|row| row.fit(part, face));
            self.lacks.extend(found.is_none().then(|| names.of(part)));
            found
        };
        listed(parts).iter().filter_map(fit).collect()
    }

    fn guarded(&mut self, conditions: &Value, steps: &Value, face: &Face) {
        // Where a cost is tested for, the cost is what is lacking.
        let body = steps.to_string();
        let is_for_cost = |test: &Value| {
            let tested = test.as_str().and_then(|test| test.strip_prefix("count(")?.rsplit_once(") >= "));
            tested.is_some_and(|(cards, _)| body.contains(&json!(cards).to_string()))
        };
        let conditions = listed(conditions).iter().filter(|test| !is_for_cost(test)).cloned().collect();
        let conditions = self.parts(&conditions, &TABLE.conditions, &TABLE.lacks.conditions, face);
        let first = self.entries.len();
        self.steps(listed(steps), face);
        match &mut self.entries[first..] {
            _ if conditions.is_empty() => {}
            [] => {}
            [Entry { written, .. }] => {
                let own = conditions.into_iter().map(|condition| condition.written);
                written["condition"] = own.chain(listed(&written["condition"]).iter().cloned()).collect();
            }
            // Each entry would test it afresh, when the one before may have changed the answer.
            _ => drop(self.lacks.insert("one condition for several effects")),
        }
    }

    fn steps(&mut self, mut steps: &[Value], face: &Face) {
        while let Some(step) = steps.first() {
            let fit =
                |row: &'static Row| Some((row.fit(&steps.get(..row.ours.length)?.into(), face)?, row.ours.length));
            let (entry, length) = TABLE.effects.iter().find_map(fit).unzip();
            match entry {
                Some(entry) => self.entries.push(entry),
                None if step.get("then").is_some() && step.get("else").is_none() && !asks_if_done(step) => {
                    self.guarded(&step["if"], &step["then"], face);
                }
                None => self.unsaid(step, face),
            }
            steps = &steps[length.unwrap_or(1)..];
        }
    }

    /// Names what a step lacks, and what the steps inside it do.
    fn unsaid(&mut self, step: &Value, face: &Face) {
        let mut verb = step.clone();
        if let Some(fields) = verb.as_object_mut().filter(|fields| !fields.contains_key("then")) {
            fields.shift_remove("if");
        }
        let name = if asks_if_done(step) { "" } else { TABLE.lacks.steps.of(&verb) };
        self.lacks.extend(Some(name).filter(|name| !name.is_empty()));
        let options = listed(&step["one_of"]["options"]).iter().map(|option| &option["do"]);
        for inner in [&step["may"]["do"], &step["then"], &step["else"]].into_iter().chain(options) {
            self.steps(listed(inner), face);
        }
    }
}

/// "If you did", which belongs to the `may` before it.
fn asks_if_done(step: &Value) -> bool {
    step["if"].as_str().is_some_and(|test| test.trim_start_matches("not ").starts_with("$did"))
}
