//! What a rule does once its pattern has matched.

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::kinds::{Kind, KindList, KindNames, Kinds};
use crate::listed;
use crate::template::{Scope, Template};
use crate::token::{Lexicon, WordId};

const FIELDS: [&str; 13] = [
    "gives", "is", "also", "if", "assumes", "with", "mentions", "sends", "forgets", "spoils", "renames", "apart",
    "cost",
];
/// In `if`, the card's types and subtypes.
const FACE: &str = "face";
/// In `if`, words that are somewhere in the face's text.
const TEXT: &str = "text";

#[derive(Debug)]
pub struct Rule {
    /// The entry and the pattern, to name it by.
    pub label: String,
    /// It is one word of a list, and nobody wrote it.
    pub is_listed: bool,
    pub holes: usize,
    pub gives: Template,
    /// Its kinds, in place of those of its parts.
    pub is: Option<KindList>,
    pub also: KindList,
    /// Each holds if the face's kinds fit one of its lists.
    pub face: Vec<KindList>,
    /// The face's text must have one of these wordings, if there are any.
    pub wordings: Vec<Vec<WordId>>,
    pub tests: Vec<(usize, Vec<KindList>)>,
    /// Mentioned only while its parts are read.
    pub assumes: Vec<(KindList, Template)>,
    /// The same, but a part must use one of them.
    pub with: Vec<(KindList, Template)>,
    pub mentions: Vec<(KindList, Template)>,
    pub sends: Vec<(Kind, Template)>,
    pub forgets: Forgets,
    /// What its parts mention of these kinds cannot be referred to afterwards, and still hides what came before.
    pub spoils: Kinds,
    /// A name in what was mentioned before it, and what its parts must call that instead.
    pub renames: Vec<(String, Template)>,
    /// Its parts neither see nor send to anything outside it.
    pub apart: bool,
    pub cost: i64,
    pub names: Vec<Arc<str>>,
    pub channels: Vec<Kind>,
}

/// Which of the things that a phrase's parts mention are forgotten after it: those with any of some kinds, or all.
#[derive(Debug)]
pub enum Forgets {
    Kinds(Kinds),
    All,
}

impl Rule {
    pub fn suits(&self, face: &Kinds) -> bool {
        self.face.is_empty() || self.face.iter().any(|list| face.fits(&list.with, &list.without))
    }

    /// `body` is a template, or a map with `gives` among other fields.
    pub fn compile(
        label: String,
        holes: &[String],
        body: &Value,
        kinds: &mut KindNames,
        lexicon: &mut Lexicon,
    ) -> Result<Self, String> {
        let none = Map::new();
        let fields = body.as_object().filter(|fields| fields.contains_key("gives")).unwrap_or(&none);
        if let Some(stray) = fields.keys().find(|name| !FIELDS.contains(&name.as_str())) {
            return Err(format!("a rule has no `{stray}`; its fields are {}", FIELDS.join(", ")));
        }
        let used = holes.iter().map(|name| name.starts_with('_')).collect();
        let mut scope = Scope { kinds, holes, used, names: Vec::new(), channels: Vec::new() };
        let (mut face, mut wordings, mut tests) = (Vec::new(), Vec::new(), Vec::new());
        for (part, wanted) in entries(fields, "if")? {
            let wanted = listed(wanted);
            if part == TEXT {
                let words =
                    |text: &Value| text.as_str().map(|text| lexicon.learn(text)).filter(|words| !words.is_empty());
                wordings = wanted.iter().map(words).collect::<Option<_>>().ok_or("`text` takes words")?;
                continue;
            }
            let wanted = wanted.iter().map(|kinds| kind_list(&mut scope, kinds)).collect::<Result<_, _>>()?;
            if part == FACE { face = wanted } else { tests.push((scope.hole(part)?, wanted)) }
        }
        let send = |(channel, value): (&String, &Value)| Ok((scope.kinds.learn(channel), scope.template(value)?));
        let sends = entries(fields, "sends")?.map(send).collect::<Result<_, String>>()?;
        let mut kinds_in = |name| fields.get(name).map(|kinds| kind_list(&mut scope, kinds)).transpose();
        let (is, also) = (kinds_in("is")?, kinds_in("also")?.unwrap_or_default());
        let apart = fields.get("apart").map_or(Some(false), Value::as_bool).ok_or("`apart` is true or false")?;
        let forgets = match apart || fields.get("forgets").is_some_and(|kinds| kinds == "all") {
            true => Forgets::All,
            false => Forgets::Kinds(kinds_in("forgets")?.unwrap_or_default().with),
        };
        let spoils = kinds_in("spoils")?.unwrap_or_default().with;
        let rename = |(old, new): (&String, &Value)| Ok((old.clone(), scope.template(new)?));
        let renames = entries(fields, "renames")?.map(rename).collect::<Result<_, String>>()?;
        let assumes = mentioned(&mut scope, fields, "assumes")?;
        let cost = fields.get("cost").map_or(Some(0), Value::as_i64).filter(|cost| (-1000..=1000).contains(cost));
        let (with, mentions) = (mentioned(&mut scope, fields, "with")?, mentioned(&mut scope, fields, "mentions")?);
        let gives = scope.template(fields.get("gives").unwrap_or(body))?;
        if let Some((name, _)) = holes.iter().zip(&scope.used).find(|(_, used)| !**used) {
            return Err(format!(
                "nothing uses `<{name}>`, so its words would be lost; name it `_{name}` if that is meant"
            ));
        }
        let (cost, Scope { names, channels, .. }) = (cost.ok_or("`cost` is a whole number from -1000 to 1000")?, scope);
        let holes = holes.len();
        Ok(Self {
            label,
            is_listed: false,
            holes,
            gives,
            is,
            also,
            face,
            wordings,
            tests,
            assumes,
            with,
            mentions,
            sends,
            forgets,
            spoils,
            renames,
            apart,
            cost,
            names,
            channels,
        })
    }
}

fn entries<'v>(
    fields: &'v Map<String, Value>,
    name: &str,
) -> Result<impl Iterator<Item = (&'v String, &'v Value)> + use<'v>, String> {
    let map = fields.get(name).map(|value| value.as_object().ok_or_else(|| format!("`{name}` is a map")));
    Ok(map.transpose()?.into_iter().flatten())
}

fn kind_list(scope: &mut Scope, kinds: &Value) -> Result<KindList, String> {
    scope.kind_list(kinds.as_str().ok_or("kinds are words with spaces between them")?)
}

fn mentioned(scope: &mut Scope, fields: &Map<String, Value>, name: &str) -> Result<Vec<(KindList, Template)>, String> {
    entries(fields, name)?.map(|(kinds, value)| Ok((scope.kind_list(kinds)?, scope.template(value)?))).collect()
}
