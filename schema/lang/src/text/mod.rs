//! Rules text, generated from abilities as they are authored. It never fails: what it cannot read, it shows as written.

mod phrase;
mod step;
mod template;

use std::cell::RefCell;

use serde_json::Value;

use crate::card::capitalised;
use crate::compile::single;
use crate::definition::DefinitionKind;
use crate::vocabulary::Vocabulary;
use crate::walk::Fields;

pub(crate) struct Writer<'g> {
    vocabulary: &'g Vocabulary,
    /// What each name stands for: the words for its first mention, until then, and the words for later ones.
    names: RefCell<Vec<(String, Option<String>, String)>>,
}

static ABSENT: Value = Value::Null;

fn get<'v>(fields: &'v Fields, name: &str) -> &'v Value {
    fields.get(name).unwrap_or(&ABSENT)
}

fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        single => std::slice::from_ref(single),
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(words) => listed(words.iter().map(plain), "and"),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// `a, b and c`, leaving out empty parts.
fn listed(parts: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    match parts.split_last() {
        Some((last, earlier @ [_, ..])) => format!("{} {conjunction} {last}", earlier.join(", ")),
        _ => parts.concat(),
    }
}

/// `first_strike` and `FirstStrike` as two words.
fn spaced(name: &str) -> String {
    let mut words = String::new();
    for c in name.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if c == '_' { ' ' } else { c });
    }
    words
}

/// The key `token-1-1-white-soldier` as `1/1 white soldier`.
fn token_words(key: &str) -> String {
    let mut text = String::new();
    for word in key.split('-').skip(1) {
        let joins_numbers = word.parse::<u32>().is_ok() && text.parse::<u32>().is_ok();
        text.extend([
            if joins_numbers {
                "/"
            } else if text.is_empty() {
                ""
            } else {
                " "
            },
            word,
        ]);
    }
    text
}

fn signed(number: String) -> String {
    match number.parse::<i32>() {
        Ok(value) => format!("{value:+}"),
        Err(_) if number.starts_with('-') => number,
        Err(_) if number.contains(' ') => format!("+({number})"),
        Err(_) => format!("+{number}"),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "'"))
}

fn with_article(noun: &str) -> String {
    match noun.to_lowercase() {
        lower if lower.starts_with("other ") => format!("an{noun}"),
        lower if lower.starts_with(['a', 'e', 'i', 'o']) || lower.starts_with("unt") => format!("an {noun}"),
        _ => format!("a {noun}"),
    }
}

fn sentence(text: &str) -> String {
    sentence_end(capitalised(text.trim()))
}

fn sentence_end(text: String) -> String {
    if text.is_empty() || text.ends_with(['.', '"']) { text } else { text + "." }
}

impl<'g> Writer<'g> {
    pub fn new(vocabulary: &'g Vocabulary) -> Self {
        Self { vocabulary, names: RefCell::default() }
    }

    pub fn ability(&self, value: &Value) -> String {
        let Some(fields) = value.as_object() else { return plain(value) };
        let field = |name| get(fields, name);
        if let Some(text) = field("text").as_str() {
            return text.to_owned();
        }
        let condition = |word: &str, value: &Value| {
            if value.is_null() { String::new() } else { format!("{word} {}, ", self.condition(value)) }
        };
        let condition_first = condition("if", field("if"));
        let text = if fields.contains_key("when") {
            let trigger = match listed(items(field("zones")).iter().map(plain), "or").as_str() {
                "" | "anywhere" | "stack" => self.triggers(field("when")),
                zones => format!("while this card is in the {zones}, {}", self.triggers(field("when"))),
            };
            let body = format!("{condition_first}{}", self.body(fields, "do"));
            if trigger.ends_with(':') {
                format!("{trigger} {}", capitalised(&body))
            } else {
                format!("{trigger}, {body}")
            }
        } else if fields.contains_key("replace") {
            let instead = fields.get("instead").map(|steps| match self.steps(steps) {
                steps if steps.is_empty() => "prevent that".to_owned(),
                steps => format!("{steps} instead"),
            });
            let parts = [Some(self.steps(field("do"))), instead, Some(self.steps(field("then")))];
            format!(
                "as {}, {condition_first}{}",
                self.happening(field("replace")),
                listed(parts.into_iter().flatten(), "and")
            )
        } else if fields.contains_key("forbid") {
            format!("{}it cannot happen that {}", condition("while", field("if")), self.happening(field("forbid")))
        } else if let Some(change) = field("static").as_object() {
            let conditions = condition("while", field("if")) + &condition("while", get(change, "if"));
            format!("{conditions}{}", self.change(&self.subject(get(change, "to")), change, "has"))
        } else if fields.contains_key("activate") {
            let cost: Vec<String> = items(field("activate"))
                .iter()
                .map(|step| capitalised(self.steps(step).trim_start_matches("pay ")))
                .collect();
            let only = fields
                .get("if")
                .map_or_else(String::new, |test| format!(" Use this only if {}.", self.condition(test)))
                + &fields
                    .get("zones")
                    .map_or_else(String::new, |zones| format!(" Use this from the {}.", plain(zones)));
            format!(
                "{}: {}{only}",
                if cost.is_empty() { "0".to_owned() } else { cost.join(", ") },
                sentence(&self.body(fields, "do"))
            )
        } else if fields.contains_key("spell") {
            let cost = fields
                .get("cost")
                .map_or_else(String::new, |cost| format!("As an additional cost, {}. ", self.steps(cost)));
            let only = fields
                .get("if")
                .map_or_else(String::new, |test| format!("Play this only if {}. ", self.condition(test)));
            format!("{only}{cost}{}", sentence(&self.body(fields, "spell")))
        } else if fields.contains_key("keyword") {
            return self.keyword(field("keyword"));
        } else {
            return plain(fields.get("label").unwrap_or(field("gap")));
        };
        sentence(&text)
    }

    pub fn body(&self, fields: &Fields, steps_field: &str) -> String {
        let mut names = Vec::new();
        for (name, target) in get(fields, "targets").as_object().into_iter().flatten() {
            let is_one = !target.is_object() || target["max"] == 1;
            let later = if !is_one {
                "those targets".to_owned()
            } else {
                format!("that {}", self.noun(target.get("from").unwrap_or(target)))
            };
            let entry = (name.clone(), Some(self.target(target)), later);
            self.names.borrow_mut().push(entry);
            names.push(name);
        }
        let mut text = self.steps(get(fields, steps_field));
        if let Some(modes) = get(fields, "modes").as_array() {
            let count = fields.get("choose").map_or_else(
                || "1".to_owned(),
                |count| items(count).iter().map(plain).collect::<Vec<_>>().join(" to "),
            );
            let modes = modes.iter().filter_map(Value::as_object).map(|mode| {
                let cost = mode.get("cost").map_or_else(String::new, |cost| format!("({}) ", self.steps(cost)));
                format!("\n• {cost}{}", sentence(&self.body(mode, "do")))
            });
            text = format!("choose {count}:{} {}", modes.collect::<String>(), sentence(&text)).trim_end().to_owned();
        }
        let unmentioned = names
            .into_iter()
            .filter_map(|name| self.names.borrow_mut().iter_mut().rfind(|entry| entry.0 == *name)?.1.take());
        match listed(unmentioned.collect::<Vec<_>>(), "and") {
            targets if targets.is_empty() => text,
            targets => format!("choose {targets}. {}", capitalised(&text)),
        }
    }

    pub fn target(&self, target: &Value) -> String {
        match target.as_object() {
            Some(fields) => format!("{} target {}", self.how_many(fields), self.description(get(fields, "from"))),
            None => match self.description(target) {
                other if other.starts_with("other ") => format!("another target{}", &other["other".len()..]),
                description => format!("target {description}"),
            },
        }
    }

    fn how_many(&self, fields: &Fields) -> String {
        match ["count", "min", "max"].map(|name| fields.get(name).map(|bound| self.expression(bound))) {
            [Some(count), ..] => count,
            [_, Some(min), Some(max)] if min != "0" => format!("{min} to {max}"),
            [_, _, Some(max)] => format!("up to {max}"),
            [_, Some(min), None] if min != "0" => format!("at least {min}"),
            [_, Some(_), None] => "any number of".to_owned(),
            _ => "1".to_owned(),
        }
    }

    pub fn keyword(&self, value: &Value) -> String {
        self.used(DefinitionKind::Keyword, value)
    }

    pub fn duration(&self, value: &Value) -> String {
        match (value.get("when"), value.get("while")) {
            (None, None) => self.used(DefinitionKind::Duration, value),
            (ends, holds) => {
                let ends = ends.map(|ends| format!("until {}", self.happening(ends)));
                listed(ends.into_iter().chain(holds.map(|test| format!("while {}", self.condition(test)))), "and")
            }
        }
    }

    /// A keyword that something is given. One whose text is a whole sentence, or has a colon, is quoted.
    fn granted(&self, keyword: &Value) -> String {
        let text = self.keyword(keyword);
        if text.ends_with('.') || text.contains(':') { quoted(&text) } else { text }
    }

    fn triggers(&self, value: &Value) -> String {
        let each = items(value).iter().map(|trigger| match trigger.get("event") {
            Some(event) => {
                let test = trigger.get("if").map_or_else(String::new, |test| format!(" and {}", self.condition(test)));
                format!("when {} happens{test}", spaced(&plain(event)))
            }
            None if trigger.get("like").is_some() => {
                let test = trigger.get("if").map(|test| format!(" while {}", self.condition(test)));
                let span = trigger.get("once_each").map(|span| format!(" (once each {})", plain(span)));
                self.triggers(&trigger["like"]) + &test.unwrap_or_default() + &span.unwrap_or_default()
            }
            None => self.used(DefinitionKind::Trigger, trigger),
        });
        listed(each, "or")
    }

    /// A trigger without its opening word, to follow another.
    fn happening(&self, value: &Value) -> String {
        let text = self.triggers(value);
        ["whenever ", "when ", "at "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(&text).to_owned()
    }

    pub fn condition(&self, value: &Value) -> String {
        match (value, single(value)) {
            (Value::Array(tests), _) => listed(tests.iter().map(|test| self.condition(test)), "and"),
            (Value::Object(_), Some(("not", test))) => format!("it is not so that {}", self.condition(test)),
            (Value::Object(_), Some(("any_of", tests))) => {
                listed(items(tests).iter().map(|test| self.condition(test)), "or")
            }
            (Value::Object(_), Some(("can", steps))) => format!("you can {}", self.steps(steps)),
            (Value::Object(_), _) => self.used(DefinitionKind::Condition, value),
            _ => self.expression(value),
        }
    }

    fn used(&self, kind: DefinitionKind, value: &Value) -> String {
        single(value).map_or_else(|| plain(value), |(name, arguments)| self.call(kind, name, arguments))
    }

    fn call(&self, kind: DefinitionKind, name: &str, arguments: &Value) -> String {
        let Some(entry) = self.vocabulary.get_loosely(kind, name) else {
            return if name.starts_with('$') {
                self.expression(&name.into())
            } else {
                format!("{} {}", spaced(name), plain(arguments)).trim_end().to_owned()
            };
        };
        let paired = entry.pair(arguments);
        let is_given = |index: usize| paired[index].is_some_and(|value| !value.is_null() && *value != false);
        self.filled(entry, &is_given, &|index, style| {
            let param = &entry.params[index];
            self.argument(entry.kind, param.holds, paired[index].or(param.default.as_ref()).unwrap_or(&ABSENT), style)
        })
    }

    fn word(&self, value: &Value) -> String {
        match (value, value.get("of")) {
            (_, Some(source)) => self.expression(source),
            (Value::String(text), _) if text.starts_with('$') => self.expression(value),
            (Value::String(key), _) if key.starts_with("token-") => token_words(key),
            _ => plain(value),
        }
    }
}
