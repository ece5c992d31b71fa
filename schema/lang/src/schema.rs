//! A JSON Schema for card, game and scenario files, so that editors can complete and check them.

use serde_json::{Map, Value, json};

use crate::builtin;
use crate::definition::DefinitionKind;
use crate::game::Game;
use crate::layout::{Entry, FILE, Kind, LONE_CARD, Layout, SCENARIO, Shape};
use crate::names::squash;
use crate::parse::takes_in_order;

/// With a game, a name that it does not have is an error. Without one, only the language's own fields are known.
pub fn json_schema(game: Option<&Game>) -> Value {
    let layout = game.map_or_else(Layout::default, |game| Layout::of(game.source()));
    let mut writer = Writer { layout: &layout, shared: Map::new() };
    let [file, card, scenario] = [&FILE, &LONE_CARD, &SCENARIO].map(|root| writer.schema(Shape::Record(root)));
    let has_any = |keys: &[&str]| json!({"anyOf": Value::from_iter(keys.iter().map(|key| json!({"required": [key]})))});
    let by_keys =
        |otherwise: Value| json!({"if": has_any(Layout::SCENARIO_MARKS), "then": scenario, "else": otherwise});
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Cardwright card, game or scenario file",
        "if": {"type": "array"},
        "then": {"items": by_keys(card.clone())},
        "else": by_keys(json!({"if": has_any(&["name"]), "then": card, "else": file})),
        "$defs": writer.shared,
    })
}

struct Writer<'l> {
    layout: &'l Layout,
    shared: Map<String, Value>,
}

impl Writer<'_> {
    fn schema(&mut self, shape: Shape) -> Value {
        match shape {
            Shape::Any => json!({}),
            Shape::Flag => json!({"type": ["boolean", "null"]}),
            Shape::Expression => json!({"type": ["string", "number", "boolean", "array", "null"]}),
            Shape::Among(words) => {
                let word = json!({"enum": words});
                json!({"if": {"type": "string"}, "then": word, "items": {"if": {"type": "string"}, "then": word}})
            }
            Shape::Name(kind) => self.share(
                &format!("{}_name", label(kind)),
                |this| json!({"if": {"type": "string"}, "then": this.name(kind), "items": this.schema(shape)}),
            ),
            Shape::Record(record) => self.share(record.name, |this| this.spelled_out(shape)),
            // An unknown game may have an effect of its own with a step's name, so the step's fields are only offered.
            Shape::BuiltIn(_) if !self.layout.knows_all(Kind::Defined(DefinitionKind::Effect)) => {
                let fields = self.layout.form(shape).fields.into_iter();
                json!({"properties": Map::from_iter(fields.map(|(name, _)| (name.to_owned(), json!({}))))})
            }
            // The arguments of a step such as `do` are steps again, and so are those of an effect with its name.
            Shape::BuiltIn(step) => self.share(&format!("{}_step", step.row().name), |this| this.spelled_out(shape)),
            Shape::Arguments(id) => match self.layout.by_id(id).filter(|own| builtin::step(&own.name).is_some()) {
                Some(own) => {
                    self.share(&format!("own_{}_{}", own.name, own.kind.name()), |this| this.spelled_out(shape))
                }
                None => self.spelled_out(shape),
            },
            Shape::Map(..) => self.spelled_out(shape),
        }
    }

    /// A reference to a schema that is written once, and may refer to itself.
    fn share(&mut self, name: &str, write: impl FnOnce(&mut Self) -> Value) -> Value {
        if !self.shared.contains_key(name) {
            self.shared.insert(name.to_owned(), Value::Null);
            self.shared[name] = write(self);
        }
        json!({"$ref": format!("#/$defs/{name}")})
    }

    fn spelled_out(&mut self, shape: Shape) -> Value {
        cardwright_interrupt::point();
        let (layout, form) = (self.layout, self.layout.form(shape));
        let mut properties: Map<_, _> =
            form.fields.iter().map(|&(name, own)| (name.into(), self.schema(own))).collect();
        let mut schema = json!({"additionalProperties": false});
        if let Some((kind, value)) = form.others {
            let entries = layout.names(kind);
            for entry in &entries {
                if let Some(own) = layout.field(shape, entry.name).filter(|_| !properties.contains_key(entry.name)) {
                    let mut own = self.schema(own);
                    if !entry.description().is_empty() {
                        own["description"] = entry.description().into();
                    }
                    properties.insert(entry.name.to_owned(), own);
                }
            }
            if layout.knows_all(kind) {
                schema["patternProperties"] = json!({any_spelling(&entries): {}});
            } else {
                schema["additionalProperties"] = self.schema(value);
            }
        }
        schema["properties"] = properties.into();
        if !form.required.is_empty() {
            schema["required"] = form.required.into();
        }
        match form.short {
            None => schema["type"] = json!(["object", "array", "null"]),
            Some(short @ (Shape::Name(_) | Shape::Among(_))) => {
                (schema["if"], schema["then"]) = (json!({"type": "string"}), self.schema(short));
            }
            Some(_) => {}
        }
        let definition = if let Shape::Arguments(id) = shape { layout.by_id(id) } else { None };
        let in_order = definition.filter(|own| takes_in_order(own)).map_or(0, |own| own.params.len());
        match shape {
            Shape::Map(..) => schema["type"] = json!(["object", "null"]),
            _ if in_order > 0 => {
                schema["prefixItems"] = (0..in_order).map(|index| self.schema(layout.item(shape, index))).collect();
            }
            _ => schema["items"] = self.schema(layout.item(shape, 0)),
        }
        schema
    }

    fn name(&self, kind: Kind) -> Value {
        let entries = self.layout.names(kind);
        let mut names: Vec<&str> = entries.iter().map(|entry| entry.name).collect();
        names.sort_unstable();
        names.dedup();
        let unknown = format!("The game has no such {}.", label(kind).replace('_', " "));
        if self.layout.knows_all(kind) {
            json!({"examples": names, "pattern": any_spelling(&entries), "patternErrorMessage": unknown})
        } else {
            json!({"examples": names})
        }
    }
}

fn label(kind: Kind) -> String {
    match kind {
        Kind::Defined(DefinitionKind::Effect) => "step".to_owned(),
        Kind::Defined(kind) => kind.name().to_owned(),
        Kind::Step => "turn_step".to_owned(),
        Kind::Enum(index) => format!("word_of_enum_{index}"),
        other => format!("{other:?}").chars().enumerate().fold(String::new(), |mut label, (at, letter)| {
            label.extend((at > 0 && letter.is_uppercase()).then_some('_').into_iter().chain(letter.to_lowercase()));
            label
        }),
    }
}

/// A pattern for a variable, or one of the names in any letter case and with or without a break between its words.
fn any_spelling(entries: &[Entry]) -> String {
    const BREAK: &str = "[ _'-]?";
    let mut pattern = String::from(r"^(\$.*");
    for entry in entries {
        pattern.push('|');
        let mut previous = ' ';
        for letter in entry.name.chars() {
            if letter.is_uppercase() && previous.is_lowercase() {
                pattern.push_str(BREAK);
            }
            match letter {
                '_' | ' ' | '-' if !squash(entry.name).is_empty() => pattern.push_str(BREAK),
                _ if letter.is_ascii_alphabetic() => {
                    pattern.extend(['[', letter.to_ascii_lowercase(), letter.to_ascii_uppercase(), ']']);
                }
                _ if r"\^$.|?*+()[]{}".contains(letter) => pattern.extend(['\\', letter]),
                _ => pattern.push(letter),
            }
            previous = letter;
        }
    }
    pattern + ")$"
}
