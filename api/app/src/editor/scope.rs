//! The names that a file itself gives: variables, and a scenario's ids and cards.

use cardwright_lang::builtin::StepKind;
use cardwright_lang::layout::{Kind, SCENARIO, Shape};

use super::cursor::{Cursor, Level};
use super::syntax::{Body, Node};

pub(super) struct Local<'a> {
    pub name: &'a str,
    pub what: &'static str,
    /// Where it is given, unless the language gives it.
    pub place: Option<&'a Node>,
    /// What it stands for, as that is written.
    pub meaning: &'a str,
}

impl<'a> Local<'a> {
    fn at(place: &'a Node, what: &'static str, meaning: Option<&'a Node>) -> Self {
        let meaning = meaning.map(|node| node.get("from").or(node.get("type")).unwrap_or(node));
        Self { name: place.text(), what, place: Some(place), meaning: meaning.map_or("", Node::text) }
    }
}

fn keys<'a>(map: Option<&'a Node>, what: &'static str) -> impl Iterator<Item = Local<'a>> {
    map.into_iter().flat_map(Node::pairs).map(move |pair| Local::at(&pair.key, what, pair.value.as_ref()))
}

/// What a step names for those after it.
fn results(step: &Node) -> impl Iterator<Item = Local<'_>> {
    let holders = [step].into_iter().chain(step.pairs().iter().filter_map(|pair| pair.value.as_ref()));
    let named = holders.filter_map(|holder| holder.get("as")).map(|name| Local::at(name, "result", None));
    named.chain(keys(step.get("let"), "value"))
}

fn variables<'a>(level: &Level<'a>) -> Vec<Local<'a>> {
    let (node, key) = (level.node, level.key());
    if let Body::List(steps) = &node.body {
        return steps[..level.index].iter().rev().flat_map(results).collect();
    }
    let mut found: Vec<_> = keys(node.get("targets"), "target").chain(keys(node.get("params"), "parameter")).collect();
    let earlier = ["announced", "activate", "cost"].into_iter().filter(|_| ["do", "spell", "modes"].contains(&key));
    found.extend(earlier.flat_map(|field| node.list(field)).flat_map(results));
    let given: &[&str] = match level.shape {
        Shape::BuiltIn(StepKind::Each) if key == "do" => {
            found.extend(keys(Some(node), "member").filter(|own| !["do", "as", "tags"].contains(&own.name)));
            &[]
        }
        Shape::Record(record) if record.name == "action_rule" => &["target", "position", "ability"],
        _ if key == "pricing" => &["modes"],
        _ => &[],
    };
    found.extend(given.iter().map(|name| Local { name, what: "argument", place: None, meaning: "" }));
    found
}

impl<'a> Cursor<'a> {
    /// Those that can be used here, the nearest first.
    pub fn locals(&self, kind: Kind) -> Vec<Local<'a>> {
        let scenario =
            || self.around.iter().find(|level| level.node.get("state").is_some_and(|state| !state.pairs().is_empty()));
        let ids = |list, what| {
            let entries =
                scenario().and_then(|level| level.node.get("state")).map_or(&[][..], |state| state.list(list));
            entries.iter().filter_map(move |entry| Some(Local::at(entry.get("id")?, what, entry.get("card"))))
        };
        match kind {
            Kind::Variable => self.around.iter().rev().flat_map(variables).collect(),
            Kind::Player => ids("players", "player").collect(),
            Kind::Id => ids("objects", "object").chain(ids("players", "player")).collect(),
            Kind::Card => {
                self.own_cards().filter_map(|card| Some(Local::at(card.get("name")?, "card", None))).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn local(&self, kinds: &[Kind], name: &str) -> Option<Local<'a>> {
        kinds.iter().flat_map(|&kind| self.locals(kind)).find(|local| local.name == name)
    }

    /// The cards that exist for this scenario only.
    pub fn own_cards(&self) -> impl Iterator<Item = &'a Node> {
        self.around.first().filter(|level| level.is(&SCENARIO)).map_or(&[][..], |level| level.node.list("cards")).iter()
    }
}
