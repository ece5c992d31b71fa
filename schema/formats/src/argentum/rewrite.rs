//! Rewriting a value by the table's rule for its position and tag.

use cardwright_lang::tree::Gap;
use cardwright_lang::{Card, Game};
use serde_json::{Map, Value};

use super::table::{Hole, Pass, Rule, TABLE};
use super::{filter, follow, passes};

/// A table that referred to itself in a circle, or a file nested without end, stops here.
const MAX_DEPTH: usize = 60;

pub(super) type Rewritten<T = Value> = Result<T, Gap>;

pub(super) struct Rewriter<'g> {
    game: &'g Game,
    /// What `<@name>` stands for, innermost last.
    scope: Vec<(String, Value)>,
    path: String,
    depth: usize,
    pub tokens: Vec<Card>,
}

impl<'g> Rewriter<'g> {
    pub fn new(game: &'g Game, keywords: &Value) -> Self {
        let mut scope: Vec<_> = TABLE.settings.scope.clone().into_iter().collect();
        scope.push(("keywords".into(), keywords.clone()));
        Self { game, scope, path: String::new(), depth: 0, tokens: Vec::new() }
    }

    /// One field of a card, or one member of such a field.
    pub fn part(&mut self, field: &str, node: &Value, path: &str) -> Rewritten {
        path.clone_into(&mut self.path);
        let made = self.tokens.len();
        self.by_tag("Card", field, node).inspect_err(|_| self.tokens.truncate(made))
    }

    fn gap<T>(&self, reason: String) -> Rewritten<T> {
        Err(Gap::at(reason, self.path.clone()))
    }

    fn rewrite(&mut self, position: &str, node: &Value) -> Rewritten {
        match (position, node) {
            (_, Value::Array(items)) => self.sequence(position, items),
            ("Name", Value::String(name)) => Ok(passes::identifier(name).into()),
            ("Counted", Value::String(name)) => Ok(passes::identifier(name.trim_end_matches("_count")).into()),
            ("Collected", Value::Object(pairs)) if pairs.len() == 1 => {
                let name = |text: &str| Value::from(passes::identifier(text));
                let pair =
                    pairs.iter().flat_map(|(inner, outer)| [("inner", name(inner)), ("outer", name(&plain(outer)))]);
                Ok(pair.collect())
            }
            ("Lower", Value::String(word)) => Ok(word.to_lowercase().into()),
            ("Capitalised", Value::String(word)) if !word.contains(char::is_lowercase) => {
                let mut letters = word.chars();
                Ok(letters.next().into_iter().chain(letters.flat_map(char::to_lowercase)).collect::<String>().into())
            }
            ("Capitalised", _) => Ok(node.clone()),
            ("Filter", Value::String(text)) => match filter::parse(text) {
                Ok(record) => self.by_tag(position, "_", &record),
                Err(unknown) => self.gap(unknown.to_string()),
            },
            _ => match position.strip_prefix('@') {
                Some(prefix) => self.named(&format!("{prefix}:{}", plain(node)), false),
                None => self.by_tag(position, &tag(node), node),
            },
        }
    }

    /// Rules under the tag `+` take several members of a list at once.
    fn sequence(&mut self, position: &str, items: &[Value]) -> Rewritten {
        let fusions = TABLE.rules.get(position).and_then(|tags| tags.get("+")).map_or(&[][..], Vec::as_slice);
        let (mut all, mut index) = (Vec::new(), 0);
        while index < items.len() {
            let fused = fusions.iter().find_map(|rule| {
                let run = items.get(index..index + rule.takes)?;
                let opens = rule.when.get("0").is_some_and(|first| *first == tag(&run[0]).as_str());
                let run = opens.then(|| Value::from(run))?;
                (self.is_for(rule, &run) && unread(&run, "", rule).is_none()).then_some((rule, run))
            });
            let outer = self.path.len();
            self.path += &format!("[{index}]");
            let result = match &fused {
                Some((rule, run)) => self.apply(rule, run),
                None => self.rewrite(position, &items[index]),
            };
            self.path.truncate(outer);
            splice(&mut all, result?);
            index += fused.map_or(1, |(rule, _)| rule.takes);
        }
        Ok(all.into())
    }

    fn by_tag(&mut self, position: &str, tag: &str, node: &Value) -> Rewritten {
        let rules = TABLE.rules.get(position).and_then(|tags| tags.get(tag).or_else(|| tags.get("_")));
        let name = || match tag {
            "_" => position.to_owned(),
            _ => format!("{position}.{}", tag.rsplit('.').next().unwrap_or(tag)),
        };
        let mut missed = None;
        for rule in rules.into_iter().flatten() {
            if self.is_for(rule, node) {
                match unread(node, "", rule) {
                    None => return self.apply(rule, node),
                    field => missed = field,
                }
            }
        }
        match (missed, rules) {
            (Some(field), _) => {
                Err(Gap::at(format!("`{}.{field}` is not translated", name()), format!("{}.{field}", self.path)))
            }
            (None, Some(_)) => self.gap(format!("this form of `{}` is not translated", name())),
            (None, None) => self.gap(format!("`{}` is not translated", name())),
        }
    }

    fn is_for(&self, rule: &Rule, node: &Value) -> bool {
        let value_at = |path: &str| path.strip_prefix('@').map_or_else(|| find(node, path), |name| self.look_up(name));
        rule.when.iter().all(|(path, pattern)| matches(pattern, value_at(path), node))
            && rule.needs.iter().all(|path| find(node, path).is_some())
    }

    fn apply(&mut self, rule: &Rule, node: &Value) -> Rewritten {
        if self.depth >= MAX_DEPTH {
            return self.gap("it is nested too deeply".into());
        }
        let outer = self.scope.len();
        self.depth += 1;
        let result = self.bind(rule, node).and_then(|()| self.render(&rule.out, node));
        self.depth -= 1;
        self.scope.truncate(outer);
        match (rule.then, result?) {
            (None, out) => Ok(out),
            (Some(Pass::Follow), mut out) => {
                follow::follow_moves(&mut out, self.game);
                Ok(out)
            }
            (Some(Pass::Gap), reason) => self.gap(plain(&reason)),
            (Some(Pass::Token), out) => {
                let token = passes::token(out, self.game).or_else(|error| self.gap(error.to_string()))?;
                let key = token.key.clone();
                self.tokens.push(token);
                Ok(key.into())
            }
        }
    }

    fn bind(&mut self, rule: &Rule, node: &Value) -> Rewritten<()> {
        for (name, template) in &rule.with {
            match self.render(template, node)? {
                Value::Object(names) if name.starts_with("...") => self.scope.extend(names),
                value => self.scope.push((name.clone(), value)),
            }
        }
        if rule.targets.is_empty() { Ok(()) } else { self.declare_targets(&rule.targets, node) }
    }

    /// Names each requirement, and each way in which an effect may refer to what was chosen for it.
    fn declare_targets(&mut self, fields: &[String], node: &Value) -> Rewritten<()> {
        let mut requirements = Vec::new();
        fields.iter().for_each(|field| splice(&mut requirements, node[field].clone()));
        let before = self.look_up("declared").and_then(Value::as_u64).unwrap_or(0);
        let (mut declared, mut chosen, mut place) = (Map::new(), Vec::<String>::new(), 0);
        let (mut names, mut has_player) = (Vec::new(), false);
        for (number, requirement) in (before + 1..).zip(&requirements) {
            let name = if number == 1 { "target".to_owned() } else { format!("target_{number}") };
            let earlier = (!chosen.is_empty()).then(|| format!("({})", chosen.join(" or ")));
            self.scope.push(("earlier".into(), earlier.into()));
            declared.insert(name.clone(), self.rewrite("Requirement", requirement)?);
            let (variable, inner) = (format!("${name}"), requirement.get("baseRequirement").unwrap_or(requirement));
            let count = inner["count"].as_u64().unwrap_or(1).min(20);
            let is_one = count == 1 && inner.get("unlimited").or(inner.get("dynamicMaxCount")).is_none();
            let id = requirement["id"].as_str().unwrap_or_default();
            for nth in 0..count {
                let one = if is_one { variable.clone() } else { format!("nth({variable}, {})", nth + 1) };
                names.extend([(format!("target:{place}"), one.clone()), (format!("bound:{id}[{nth}]"), one)]);
                place += 1;
            }
            names.push((format!("bound:{id}"), variable.clone()));
            if !has_player && matches!(tag(inner).as_str(), "TargetPlayer" | "TargetOpponent") {
                has_player = true;
                names.push(("target_player".into(), variable.clone()));
            }
            self.scope.extend(names.drain(..).map(|(name, meaning)| (name, meaning.into())));
            chosen.push(variable);
        }
        self.scope.push(("targets".into(), (!declared.is_empty()).then_some(declared).into()));
        if !chosen.is_empty() {
            self.scope.push(("declared".into(), (before + chosen.len() as u64).into()));
            self.scope.push(("all_targets".into(), format!("({})", chosen.join(" or ")).into()));
        }
        Ok(())
    }

    fn look_up(&self, name: &str) -> Option<&Value> {
        self.scope.iter().rfind(|(known, _)| known == name).map(|(_, value)| value).filter(|value| !value.is_null())
    }

    fn named(&self, name: &str, optional: bool) -> Rewritten {
        match self.look_up(name) {
            Some(value) => Ok(value.clone()),
            None if optional => Ok(Value::Null),
            None => self.gap(format!("`{}` has no translation here", name.split(':').next().unwrap_or(name))),
        }
    }

    fn render(&mut self, template: &Value, node: &Value) -> Rewritten {
        Ok(match template {
            Value::String(text) => self.fill(text, node)?,
            Value::Array(items) => {
                let mut all = Vec::new();
                for item in items {
                    splice(&mut all, self.render(item, node)?);
                }
                all.into()
            }
            Value::Object(templates) => {
                let (mut fields, mut shared) = (Map::new(), None);
                for (name, template) in templates {
                    match self.render(template, node)? {
                        Value::Null => {}
                        Value::Array(none) if none.is_empty() && name == "if" => {}
                        Value::Object(none) if none.is_empty() && ["set_words", "words"].contains(&name.as_str()) => {}
                        Value::Object(more) if name.starts_with("...") => join(&mut fields, more),
                        Value::Array(several) if name == "..." => shared = Some(several),
                        value => join(&mut fields, Map::from_iter([(plain(&self.fill(name, node)?), value)])),
                    }
                }
                let Some(mut several) = shared else { return Ok(fields.into()) };
                several.iter_mut().filter_map(Value::as_object_mut).for_each(|each| join(each, fields.clone()));
                several.into()
            }
            constant => constant.clone(),
        })
    }

    fn fill(&mut self, template: &str, node: &Value) -> Rewritten {
        let (mut text, mut rest) = (String::new(), template);
        while let Some((before, hole, after)) = Hole::next(rest) {
            let value = self.value_of(&hole, node)?;
            if rest.len() == template.len() && before.is_empty() && after.is_empty() && hole.separator.is_none() {
                return Ok(value);
            }
            let separator = hole.separator.map_or_else(|| " ".to_owned(), |word| format!(" {word} "));
            let joined = |parts: &Vec<Value>| parts.iter().map(plain).collect::<Vec<_>>().join(&separator);
            text.extend([before, &value.as_array().map_or_else(|| plain(&value), joined)]);
            rest = after;
        }
        text += rest;
        Ok(text.split_whitespace().collect::<Vec<_>>().join(" ").into())
    }

    fn value_of(&mut self, hole: &Hole, node: &Value) -> Rewritten {
        let default = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
        let found = match hole.path.strip_prefix('@') {
            Some(name) => Some(self.named(name, hole.optional)?).filter(|value| !value.is_null()),
            None => None,
        };
        let given = if hole.path.starts_with('@') { found.as_ref() } else { find(node, hole.path) };
        let fallback = hole.default.filter(|_| given.is_none()).map(default);
        let Some(value) = given.or(fallback.as_ref()) else { return Ok(Value::Null) };
        let Some(position) = hole.position else { return Ok(value.clone()) };
        let outer = self.path.len();
        if !hole.path.is_empty() && !hole.path.starts_with('@') {
            self.path.extend([".", hole.path]);
        }
        let result = self.rewrite(position, value);
        self.path.truncate(outer);
        result
    }
}

fn tag(node: &Value) -> String {
    match node {
        Value::Object(fields) => fields.get("type").and_then(Value::as_str).unwrap_or("_").to_owned(),
        other => plain(other),
    }
}

pub(super) fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

pub(super) fn splice(all: &mut Vec<Value>, more: Value) {
    match more {
        Value::Array(items) => all.extend(items),
        Value::Null => {}
        one => all.push(one),
    }
}

/// Two values for one field become a list, which for conditions means that both must hold.
fn join(fields: &mut Map<String, Value>, more: Map<String, Value>) {
    for (name, value) in more {
        match fields.get_mut(&name) {
            Some(old) => {
                let mut both = Vec::new();
                [old.take(), value].into_iter().for_each(|part| splice(&mut both, part));
                *old = both.into();
            }
            None => drop(fields.insert(name, value)),
        }
    }
}

fn find<'v>(node: &'v Value, path: &str) -> Option<&'v Value> {
    let step = |node: &'v Value, name: &str| match node {
        Value::Array(items) if name == "last" => items.last(),
        Value::Array(items) => items.get(name.parse::<usize>().ok()?),
        _ => node.get(name),
    };
    path.split('.').filter(|name| !name.is_empty()).try_fold(node, step).filter(|value| !value.is_null())
}

fn matches(pattern: &Value, value: Option<&Value>, node: &Value) -> bool {
    match (pattern, value) {
        (Value::Array(any), _) => any.iter().any(|pattern| matches(pattern, value, node)),
        (Value::String(test), _) if test.starts_with('!') => !matches(&test[1..].into(), value, node),
        (_, None) => pattern.is_null(),
        (Value::String(test), Some(value)) => match test.split_at_checked(1) {
            Some(("*", "")) => true,
            Some(("~", part)) => value.to_string().contains(part),
            Some(("=", path)) => find(node, path) == Some(value),
            _ => tag(value) == *test,
        },
        (_, Some(value)) => pattern == value,
    }
}

/// The path of a field that the rule does not account for.
fn unread(node: &Value, path: &str, rule: &Rule) -> Option<String> {
    let below = |name: &str| if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
    let is_read = |path: &str| rule.reads.iter().any(|read| read == path);
    let is_entered = || rule.reads.iter().any(|read| read.strip_prefix(path).is_some_and(|rest| rest.starts_with('.')));
    match node {
        _ if is_read(path) => None,
        _ if !path.is_empty() && !is_entered() => Some(path.to_owned()),
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| !(TABLE.is_cosmetic(name) || (path.is_empty() && *name == "type")))
            .find_map(|(name, value)| unread(value, &below(name), rule)),
        Value::Array(items) => {
            items.iter().enumerate().find_map(|(at, item)| unread(item, &below(&at.to_string()), rule))
        }
        _ => (!path.is_empty() && !is_read(&below("type"))).then(|| path.to_owned()),
    }
}
