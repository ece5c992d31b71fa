//! The parts in which two cards differ, and how to tell that a board put one to the test.
//!
//! Two cards agree on every board that never reaches what differs. So a part counts as tested only once some board has
//! ended otherwise with that part taken out.

use std::collections::{BTreeSet, HashMap};

use cardwright_lang::{Card, Face, Game};
use serde_json::{Value, json};

use super::NAMES;
use super::bench::MARK;

const MOST_PARTS: usize = 200;
const LONGEST_QUOTE: usize = 100;
/// Fields that are shown and never run.
const SHOWN: [&str; 5] = ["label", "text", "cue", "prompt", "message"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Step,
    Ability,
    Keyword,
    Trigger,
    Tag,
}

/// An item of a list on one side, with no twin in that list on the other.
pub struct Part {
    pub side: usize,
    pub kind: Kind,
    /// A JSON pointer to the list, which may be written as its one item.
    list: String,
    index: usize,
    probes: Vec<Probe>,
    /// It is a step that some board reached, whether or not it changed anything there.
    has_run: bool,
}

/// A change to a part that shows only where the part is in a position to act.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Probe {
    Remove,
    /// Unlike removing it, this leaves the other activated abilities their numbers.
    Disable,
    /// For a step that does nothing because its amount is 0.
    OneForZero,
    /// Asks for the number [`MARK`] first, which shows that a step ran. That is all that can be shown of one that
    /// cannot be removed, since later ones read what it names.
    Mark,
}

pub struct Parts {
    cards: [Value; 2],
    pub untested: Vec<Part>,
    /// There were too many parts, or too little time, to find them all.
    is_cut_short: bool,
}

impl Parts {
    pub fn of(game: &Game, cards: &[Card; 2], has_time: &dyn Fn() -> bool) -> Self {
        let cards = cards.each_ref().map(Card::to_value);
        let (mut untested, mut is_cut_short) = (Vec::new(), false);
        for side in [0, 1] {
            let (card, other) = (&cards[side], &cards[1 - side]);
            let mut search = Search {
                game,
                side,
                card,
                other: with_definitions(game, other),
                has_time,
                found: &mut untested,
                gave_up: false,
            };
            for ((pointer, face), (_, counterpart)) in faces(card).into_iter().zip(faces(other)) {
                for (field, kind) in [("keywords", Kind::Keyword), ("abilities", Kind::Ability)] {
                    search.list(kind, &format!("{pointer}/{field}"), &face[field], &counterpart[field]);
                }
            }
            is_cut_short |= search.gave_up;
        }
        Self { cards, untested, is_cut_short }
    }

    /// Drops each part for which `shows` holds of some probe, given the card as that probe changes it.
    pub fn test(&mut self, shows: impl Fn(&Part, Probe, Value) -> bool) {
        let cards = &self.cards;
        self.untested.retain_mut(|part| {
            let is_shown = |probe: Probe| shows(part, probe, part.probed(&cards[part.side], probe));
            if part.probes.iter().any(|&probe| probe != Probe::Mark && is_shown(probe)) {
                return false;
            }
            let has_run = part.has_run || (part.probes.contains(&Probe::Mark) && is_shown(Probe::Mark));
            part.has_run = has_run;
            !(has_run && part.probes == [Probe::Mark])
        });
    }

    /// Whether what is untested did at least run.
    pub fn have_all_run(&self) -> bool {
        !self.is_cut_short && self.untested.iter().all(|part| part.has_run)
    }

    /// A line for each untested part, apart from those inside another.
    pub fn in_words(&self) -> Vec<String> {
        let is_inside = |part: &Part, outer: &Part| {
            let prefix = outer.pointer(&self.cards[outer.side]);
            part.side == outer.side && part.list.strip_prefix(&prefix).is_some_and(|rest| rest.starts_with('/'))
        };
        let outermost = self.untested.iter().filter(|part| !self.untested.iter().any(|outer| is_inside(part, outer)));
        let line = |part: &Part| {
            let card = &self.cards[part.side];
            let written = card.pointer(&part.pointer(card)).map(Value::to_string).unwrap_or_default();
            let quote: String = written.chars().take(LONGEST_QUOTE).collect();
            let more = if quote.len() < written.len() { "…" } else { "" };
            let fate = match part.kind {
                _ if part.has_run => "ran, but changed nothing",
                Kind::Step => "never ran",
                _ => "never ran, or changed nothing",
            };
            format!("the {}'s {} {quote}{more} {fate}", NAMES[part.side], part.kind.name())
        };
        let rest = self.is_cut_short.then(|| "they differ in more parts than could be followed".to_owned());
        outermost.map(line).chain(rest).collect()
    }
}

/// A line for each printed trait that differs. Boards need not show these, and never show a cost.
pub fn printed_differences([original, rewrite]: &[Card; 2]) -> Vec<String> {
    fn traits(face: &Face) -> [(&'static str, BTreeSet<String>); 5] {
        let tags = face.tags.iter().flat_map(|(tag, words)| words.iter().map(move |word| format!("{tag} {word}")));
        [
            ("cost", face.cost.iter().cloned().collect::<Vec<_>>()),
            ("types", face.types.clone()),
            ("subtypes", face.subtypes.clone()),
            ("stats", face.stats.iter().map(|(stat, value)| format!("{stat} {value}")).collect()),
            ("tags", tags.collect()),
        ]
        .map(|(name, words)| (name, words.iter().map(|word| word.to_lowercase()).collect()))
    }
    let shown =
        |words: BTreeSet<String>| if words.is_empty() { "none".into() } else { Vec::from_iter(words).join(", ") };
    let pairs = original.faces.iter().zip(&rewrite.faces).flat_map(|(a, b)| traits(a).into_iter().zip(traits(b)));
    let lines = pairs.filter(|(ours, theirs)| ours != theirs).map(|((name, ours), (_, theirs))| {
        format!("no board shows the {name}: {} in the original, {} in the rewrite", shown(ours), shown(theirs))
    });
    let faces = (original.faces.len() != rewrite.faces.len()).then(|| "only one has a further face".to_owned());
    lines.chain(faces).collect()
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Ability => "ability",
            Self::Keyword => "keyword",
            Self::Trigger => "trigger",
            Self::Tag => "tag",
        }
    }
}

impl Part {
    fn pointer(&self, card: &Value) -> String {
        let is_list = card.pointer(&self.list).is_some_and(Value::is_array);
        if is_list { format!("{}/{}", self.list, self.index) } else { self.list.clone() }
    }

    fn probed(&self, card: &Value, probe: Probe) -> Value {
        let mut card = card.clone();
        if let Some(list) = card.pointer_mut(&self.list) {
            let mut changed = items(list).to_vec();
            match probe {
                Probe::Remove => drop(changed.remove(self.index)),
                Probe::Disable => {
                    if let Some(ability) = changed[self.index].as_object_mut() {
                        ability.insert("if".into(), "false".into());
                    }
                }
                Probe::OneForZero => one_for_zero(&mut changed[self.index]),
                Probe::Mark => changed.insert(self.index, json!({"choose": {"number": MARK}})),
            }
            *list = changed.into();
        }
        card
    }
}

/// Walks one side beside the other.
struct Search<'a> {
    game: &'a Game,
    side: usize,
    card: &'a Value,
    /// The other side's card and the definitions that it calls, as JSON.
    other: String,
    has_time: &'a dyn Fn() -> bool,
    found: &'a mut Vec<Part>,
    gave_up: bool,
}

impl Search<'_> {
    fn part(&self, kind: Kind, list: &str, index: usize) -> Part {
        Part { side: self.side, kind, list: list.to_owned(), index, probes: Vec::new(), has_run: false }
    }

    fn compiles(&mut self, part: &Part, probe: Probe) -> bool {
        self.gave_up |= self.found.len() >= MOST_PARTS || !(self.has_time)();
        if self.gave_up {
            return false;
        }
        let probed = part.probed(self.card, probe);
        probed != *self.card && Card::from_value(&probed).0.is_some_and(|card| self.game.compile_card(&card).0.playable)
    }

    /// Finds the parts in a list. True if it differs in a way that is no part of its own, and so counts for its holder.
    fn list(&mut self, kind: Kind, pointer: &str, own: &Value, other: &Value) -> bool {
        let (ours, mut theirs) = (items(own), Vec::from_iter(items(other)));
        let mut has_twin = |item: &Value| theirs.iter().position(|twin| *twin == item).map(|at| theirs.remove(at));
        let mut odd: Vec<usize> = (0..ours.len()).filter(|&index| has_twin(&ours[index]).is_none()).collect();
        if kind == Kind::Step && odd.is_empty() && theirs.is_empty() {
            odd.extend((0..ours.len()).filter(|&index| ours[index] != items(other)[index]));
        }
        let (are_paired, mut differs) = (odd.len() == theirs.len(), false);
        for (nth, index) in odd.into_iter().enumerate() {
            let mut part = self.part(kind, pointer, index);
            let counterpart = if are_paired { theirs[nth] } else { &Value::Null };
            if !self.value(&part.pointer(self.card), &ours[index], counterpart) {
                continue;
            }
            // A word that the other side has elsewhere has only moved, with the step that holds it.
            let has_moved = matches!(kind, Kind::Keyword | Kind::Tag | Kind::Trigger)
                && other.is_null()
                && self.other.contains(&ours[index].to_string());
            part.probes = match kind {
                _ if has_moved => Vec::new(),
                Kind::Ability => vec![Probe::Disable],
                Kind::Step if !self.compiles(&part, Probe::Remove) => vec![Probe::Mark],
                Kind::Step => vec![Probe::Remove, Probe::OneForZero, Probe::Mark],
                Kind::Keyword | Kind::Tag | Kind::Trigger => vec![Probe::Remove],
            };
            part.probes = part.probes.iter().copied().filter(|&probe| self.compiles(&part, probe)).collect();
            // An ability that cannot be probed stays untested; anything else is left to what holds it.
            if part.probes.is_empty() && (kind != Kind::Ability || self.gave_up) {
                differs = true;
            } else {
                self.found.push(part);
            }
        }
        differs
    }

    /// As [`Self::list`], for any value.
    fn value(&mut self, pointer: &str, own: &Value, other: &Value) -> bool {
        if own == other || self.gave_up {
            return false;
        }
        let inner: Vec<(String, &Value, &Value)> = match own {
            Value::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), value, &other[name])).collect(),
            Value::Array(all) => {
                all.iter().enumerate().map(|(at, value)| (at.to_string(), value, &other[at])).collect()
            }
            _ => return true,
        };
        let is_run = |name: &str| !SHOWN.contains(&name);
        let mut differs = match other {
            Value::Object(fields) => fields.keys().any(|name| is_run(name) && own.get(name).is_none()),
            Value::Array(all) => own.as_array().is_none_or(|own| own.len() != all.len()),
            _ => true,
        };
        for (name, own, other) in inner.into_iter().filter(|(name, own, other)| is_run(name) && own != other) {
            let pointer = format!("{pointer}/{}", name.replace('~', "~0").replace('/', "~1"));
            differs |= match self.kind_of_list(&name, &pointer, own) {
                Some(kind) => self.list(kind, &pointer, own, other) || other.is_null(),
                None => self.value(&pointer, own, other),
            };
        }
        differs
    }

    /// A game's effects take steps under names of their own, so steps are known by a step being accepted among them.
    fn kind_of_list(&mut self, name: &str, pointer: &str, value: &Value) -> Option<Kind> {
        match name {
            "abilities" => Some(Kind::Ability),
            "keywords" => Some(Kind::Keyword),
            "when" | "replace" | "forbid" => Some(Kind::Trigger),
            "tags" => Some(Kind::Tag),
            _ => {
                let may_be = value.is_array() || ["do", "then", "else", "instead", "spell", "setup"].contains(&name);
                (may_be && self.compiles(&self.part(Kind::Step, pointer, 0), Probe::Mark)).then_some(Kind::Step)
            }
        }
    }
}

/// The card as JSON, followed by each definition that it names, and each that those name.
fn with_definitions(game: &Game, card: &Value) -> String {
    let (mut text, mut unread) = (card.to_string(), vec![card]);
    let mut bodies: HashMap<&str, Vec<&Value>> = HashMap::new();
    for definition in &game.source().definitions {
        bodies.entry(&definition.name).or_default().push(&definition.body);
    }
    while let Some(value) = unread.pop() {
        let names: Vec<&str> = match value {
            Value::String(name) => vec![name],
            Value::Object(fields) => {
                unread.extend(fields.values());
                fields.keys().map(String::as_str).collect()
            }
            _ => {
                unread.extend(value.as_array().into_iter().flatten());
                continue;
            }
        };
        for body in names.into_iter().filter_map(|name| bodies.remove(name)).flatten() {
            text += &body.to_string();
            unread.push(body);
        }
    }
    text
}

/// Each face of a written card, after a pointer to it.
fn faces(card: &Value) -> Vec<(String, &Value)> {
    match card["faces"].as_array() {
        Some(faces) => faces.iter().enumerate().map(|(at, face)| (format!("/faces/{at}"), face)).collect(),
        None => vec![(String::new(), card)],
    }
}

/// Wherever a list is due, one item will do.
fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

fn one_for_zero(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(one_for_zero),
        Value::Object(fields) => fields.values_mut().for_each(one_for_zero),
        _ if *value == 0 => *value = 1.into(),
        _ => {}
    }
}
