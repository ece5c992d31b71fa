//! Steps and changes in words.

use serde_json::Value;

use super::template::amount_of;
use super::{Writer, get, items, listed, plain, quoted, spaced};
use crate::builtin;
use crate::card::capitalised;
use crate::compile::{named_arguments, verb};
use crate::definition::DefinitionKind;
use crate::walk::Fields;

fn tagged(text: String, tags: Option<&Value>) -> String {
    match tags {
        Some(tags) if !text.is_empty() => format!("{text} ({})", spaced(&plain(tags))),
        _ => text,
    }
}

impl Writer<'_> {
    /// Sentences without the first capital and the last full stop.
    pub fn steps(&self, value: &Value) -> String {
        let mut text = String::new();
        for step in items(value).iter().map(|step| self.step(step)).filter(|step| !step.is_empty()) {
            text = if text.is_empty() { step } else { format!("{} {}", super::sentence_end(text), capitalised(&step)) };
        }
        text
    }

    /// Steps inside another step, kept to one sentence so that its reach is clear.
    fn clauses(&self, value: &Value) -> String {
        let steps: Vec<String> =
            items(value).iter().map(|step| self.step(step)).filter(|step| !step.is_empty()).collect();
        steps.join(", then ")
    }

    fn step(&self, value: &Value) -> String {
        let Some(fields) = value.as_object() else {
            return value.as_str().map_or_else(|| plain(value), |name| self.verb(name, &Value::Null));
        };
        let test = fields.get("if").map(|test| self.condition(test));
        let text = verb(fields)
            .map_or_else(|| self.clauses(get(fields, "then")), |(name, arguments)| self.verb(name, arguments));
        let text = tagged(text, fields.get("tags"));
        match (test, fields.get("else")) {
            (Some(test), Some(otherwise)) => format!("if {test}, {text}; otherwise {}", self.clauses(otherwise)),
            (Some(test), None) if !text.is_empty() => format!("if {test}, {text}"),
            _ => text,
        }
    }

    fn verb(&self, name: &str, arguments: &Value) -> String {
        let text = match builtin::step(name).filter(|_| self.vocabulary.get(DefinitionKind::Effect, name).is_none()) {
            Some(step) if step.primitive => self.primitive(name, &named_arguments(step, arguments)),
            Some(step) => self.combinator(name, arguments, &named_arguments(step, arguments)),
            None => self.call(DefinitionKind::Effect, name, arguments),
        };
        tagged(text, arguments.get("tags"))
    }

    fn primitive(&self, name: &str, fields: &Fields) -> String {
        let field = |name| get(fields, name);
        let clause = |word: &str, name: &str| {
            fields.get(name).map_or_else(String::new, |value| format!(" {word} {}", self.expression(value)))
        };
        let until = || fields.get("until").map_or_else(String::new, |until| format!(" {}", self.duration(until)));
        let arrival = || {
            let top = if *field("top") == true { "the top of " } else { "" };
            let setup = fields.get("setup").map_or_else(String::new, |steps| format!(", and {}", self.clauses(steps)));
            format!(
                "{top}the {}{}{}{setup}",
                spaced(&plain(field("to"))),
                clause("at", "at"),
                clause("for", "controller")
            )
        };
        match name {
            "move" => format!("move {} to {}", self.subject(field("what")), arrival()),
            "create" => format!(
                "create {} {} in {}",
                fields.get("count").map_or("a".into(), |count| self.expression(count)),
                self.word(field("card")),
                arrival()
            ),
            "set" => {
                let written = fields.iter().filter(|(name, _)| !["on", "as", "tags"].contains(&name.as_str()));
                let writes =
                    written.map(|(name, value)| format!("{} to {}", spaced(name), self.word_or_expression(value)));
                format!("set {} {}", super::phrase::possessive(&self.subject(field("on"))), listed(writes, "and"))
            }
            "counters" => {
                let amount = fields.get("amount").map_or("1".into(), |amount| self.expression(amount));
                let counters = format!(
                    "{} counter{}",
                    self.word(field("name")),
                    if amount.trim_start_matches('-') == "1" { "" } else { "s" }
                );
                match amount.strip_prefix('-') {
                    Some(amount) => format!("remove {amount} {counters} from {}", self.subject(field("on"))),
                    None => format!("put {amount} {counters} on {}", self.subject(field("on"))),
                }
            }
            "modify" => self.change(&self.subject(field("what")), fields, "gets") + &until(),
            "delay" => {
                let ability = self.ability(&fields.clone().into());
                let mut letters = ability.trim_end_matches('.').chars();
                let ability: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
                let until = until();
                if until.is_empty() { format!("once, {ability}") } else { format!("{}, {ability}", until.trim_start()) }
            }
            "unmodify" => match field("granting").as_str() {
                Some("this") => "end this effect".to_owned(),
                Some(keyword) => format!("{} loses {}", self.subject(field("from")), spaced(keyword)),
                None => format!("remove all modifiers from {}", self.subject(field("from"))),
            },
            "shuffle" => format!("shuffle the {}{}", plain(field("zone")), clause("of", "of")),
            "pay" => format!("pay {}{}", fields.get("price").map_or("its cost".into(), plain), clause("from", "by")),
            "raise" => format!(
                "{}{}{}",
                spaced(&plain(field("event"))),
                fields.get("target").map_or_else(String::new, |target| format!(" {}", self.subject(target))),
                clause("for", "amount")
            ),
            "amend" => {
                let to = fields.get("to").map(|zone| format!("it goes to the {} instead", plain(zone)));
                let changes = ["amount", "target"]
                    .map(|name| fields.get(name).map(|value| format!("the {name} becomes {}", self.expression(value))));
                listed(
                    changes
                        .into_iter()
                        .chain([to, fields.get("tag").map(|tag| format!("it counts as {}", spaced(&plain(tag))))])
                        .flatten(),
                    "and",
                )
            }
            "cancel" => "prevent that".to_owned(),
            "lose" => format!("the game is lost for {}", self.subject(field("who"))),
            "copy" => format!(
                "copy {}{}{}",
                self.subject(field("what")),
                clause("for", "controller"),
                if fields.contains_key("retarget") { ", with new targets" } else { "" }
            ),
            _ => format!("{name} {}", self.subject(field("what"))),
        }
    }

    fn word_or_expression(&self, value: &Value) -> String {
        if value.is_object() { self.word(value) } else { self.expression(value) }
    }

    fn combinator(&self, name: &str, arguments: &Value, fields: &Fields) -> String {
        let field = |name| get(fields, name);
        match name {
            "do" | "together" => self.clauses(arguments),
            "each" => {
                let Some((name, set)) = fields.iter().find(|(name, _)| !["do", "as", "tags"].contains(&name.as_str()))
                else {
                    return String::new();
                };
                let each = self.subject(set);
                self.names.borrow_mut().push((name.clone(), None, format!("that {}", spaced(name))));
                format!("for {each}, {}", self.clauses(field("do")))
            }
            "repeat" => {
                let times = fields.get("times").map(|times| match self.expression(times) {
                    times if times == "2" => "twice".to_owned(),
                    times => format!("{times} times"),
                });
                let test = fields.get("while").map(|test| format!("while {}", self.condition(test)));
                format!("{}, {}", listed(times.into_iter().chain(test), "and"), self.clauses(field("do")))
            }
            "let" => {
                for (name, value) in fields {
                    let meaning = self.subject(value);
                    let later =
                        if meaning.contains("random") { format!("the {}", spaced(name)) } else { meaning.clone() };
                    self.names.borrow_mut().push((name.clone(), Some(meaning), later));
                }
                String::new()
            }
            "update" => listed(
                fields.iter().map(|(name, value)| format!("the {} becomes {}", spaced(name), self.expression(value))),
                "and",
            ),
            "choose" => match fields.get("by").map(|by| self.subject(by)).filter(|by| by != "you") {
                Some(by) => self.choice(fields).replacen("choose", &format!("{by} chooses"), 1),
                None => self.choice(fields),
            },
            "may" => {
                let text = format!(
                    "{} may {}",
                    fields.get("by").map_or("you".into(), |by| self.subject(by)),
                    self.clauses(field("do")).trim_start_matches("you ")
                );
                fields
                    .get("else")
                    .map_or_else(|| text.clone(), |otherwise| format!("{text}; if not, {}", self.clauses(otherwise)))
            }
            "one_of" => {
                let options: Vec<String> =
                    items(field("options")).iter().map(|option| self.clauses(&option["do"])).collect();
                format!("{}either {}", if *field("random") == true { "at random, " } else { "" }, options.join("; or "))
            }
            "later" => self.clauses(field("do")),
            "require" => format!("only if {}", self.condition(field("that"))),
            _ => String::new(),
        }
    }

    pub fn choice(&self, fields: &Fields) -> String {
        match (fields.get("number"), fields.get("word"), self.how_many(fields).as_str()) {
            (Some(most), ..) => format!(
                "choose a number from {} to {}",
                fields.get("min").map_or("0".into(), |min| self.expression(min)),
                self.expression(most)
            ),
            (_, Some(Value::Array(words)), _) => format!("choose {}", listed(words.iter().map(plain), "or")),
            (_, None, count) if get(fields, "from").as_str().is_some_and(|from| from.starts_with('$')) => {
                let among = self.description(get(fields, "from"));
                match among.strip_prefix("each ") {
                    Some(kind) => format!("choose {count} {kind}"),
                    None => format!("choose {} of {among}", count.trim_end_matches(" of")),
                }
            }
            (_, word, "1") => format!("choose {}", self.indefinite(word.unwrap_or(get(fields, "from")))),
            (_, word, count) => format!("choose {count} {}", self.description(word.unwrap_or(get(fields, "from")))),
        }
    }

    pub(super) fn change(&self, subject: &str, fields: &Fields, gets: &str) -> String {
        let pairs = |name: &str| get(fields, name).as_object().into_iter().flatten();
        let field = |name| get(fields, name);
        let mut gains: Vec<String> = pairs("add")
            .map(|(stat, amount)| amount_of(&self.expression(amount), &format!("+#{}", spaced(stat))))
            .collect();
        for (name, word) in [("base", "base "), ("set", ""), ("fix", "fixed ")] {
            gains.extend(pairs(name).map(|(stat, value)| match self.expression(value) {
                value if value.contains(' ') => format!("{word}{} equal to {value}", spaced(stat)),
                value => format!("{word}{} {value}", spaced(stat)),
            }));
        }
        gains.extend(items(field("keywords")).iter().map(|keyword| self.granted(keyword)));
        gains.extend(items(field("abilities")).iter().map(|ability| quoted(&self.ability(ability))));
        gains.extend(pairs("words").map(|(tag, words)| format!("the added {tag} {}", self.word(words))));
        gains.extend(pairs("set_words").map(|(tag, words)| {
            if items(words).is_empty() { format!("no {tag}") } else { format!("the {tag} {}", self.word(words)) }
        }));
        let said = |name: &str, say: &dyn Fn(&Value) -> String| fields.get(name).map(say).unwrap_or_default();
        let clauses = [
            said("copy", &|card| format!("is a copy of {}", self.word(card))),
            said("controller", &|player| format!("is controlled by {}", self.expression(player))),
            said("types", &|types| format!("is also of type {}", plain(types))),
            said("lose_types", &|types| format!("is not of type {}", plain(types))),
            said("lose", &|lost| {
                if *lost == "all" {
                    "loses all abilities".to_owned()
                } else {
                    format!("loses {}", spaced(&plain(lost)))
                }
            }),
            if gains.is_empty() { String::new() } else { format!("{gets} {}", listed(gains, "and")) },
            said("swap", &|stats| format!("has its {} switched", plain(stats))),
        ];
        let text = format!("{subject} {}", listed(clauses, "and"));
        [("you has", "you have"), ("you gets", "you get")]
            .iter()
            .find_map(|(wrong, right)| Some(format!("{right}{}", text.strip_prefix(wrong)?)))
            .unwrap_or(text)
    }
}
