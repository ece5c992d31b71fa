//! A game's definitions. Every name and parameter is read first, since any body may call any definition.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::value::MISSING;
use super::{Parser, expr, is_name, snug, template};
use crate::definition::{self as stored, DefinitionKind, GameSource};
use crate::document::Document;
use crate::fields;
use crate::finding::Finding;
use crate::ir::Kind;
use crate::names::squash;
use crate::rules::Rules;
use crate::tree::{Argument, Condition, Definition, DefinitionBody, Expr, Optional, Param, ParamType, Span};
use crate::vocabulary::{EnumWord, Vocabulary};
use crate::walk::{Fields, Trail, Walk};

/// Words that every game has unless it defines them itself.
pub const PRELUDE_TEXT: &str = include_str!("../prelude.yaml");
static PRELUDE: LazyLock<Vec<stored::Definition>> =
    LazyLock::new(|| cardwright_interrupt::shielded(|| Document::read(PRELUDE_TEXT).0.definitions));

pub(crate) const PARAM_TYPES: [(&str, ParamType); 14] = [
    ("number", ParamType::Number),
    ("condition", ParamType::Condition),
    ("objects", ParamType::Set(Kind::Objects)),
    ("spaces", ParamType::Set(Kind::Spaces)),
    ("word", ParamType::Set(Kind::Words)),
    ("card", ParamType::Set(Kind::Cards)),
    ("events", ParamType::Set(Kind::Events)),
    ("filter", ParamType::Filter),
    ("zone", ParamType::Zone),
    ("steps", ParamType::Steps),
    ("duration", ParamType::Duration),
    ("keywords", ParamType::Keywords),
    ("abilities", ParamType::Abilities),
    ("price", ParamType::Price),
];

pub(crate) const COMMON_FIELDS: &[&str] = &["description", "text", "params", "means", "reads"];

pub(crate) const fn own_fields(kind: DefinitionKind) -> &'static [&'static str] {
    match kind {
        DefinitionKind::Effect => &["do", "waive"],
        DefinitionKind::Trigger => {
            &["event", "like", "state", "if", "phase", "zones", "looks_back", "once_each", "cue"]
        }
        DefinitionKind::Condition => &["if"],
        DefinitionKind::Keyword => &["abilities", "permanent", "opaque"],
        DefinitionKind::Term => &["is", "value"],
        DefinitionKind::Duration => &["when", "times", "while"],
        DefinitionKind::Grammar => &[],
    }
}

/// The fields of a definition in the game's files, or else in the prelude.
pub(crate) fn written<'s>(source: &'s GameSource, kind: DefinitionKind, name: &str) -> Option<Cow<'s, Fields>> {
    fields(source.definitions.iter().chain(PRELUDE.iter()).find(|each| each.kind == kind && each.name == name)?)
}

/// A term may be just its `is`.
fn fields(definition: &stored::Definition) -> Option<Cow<'_, Fields>> {
    match (&definition.body, definition.kind) {
        (Value::String(_), DefinitionKind::Term) => {
            Some(Cow::Owned(Fields::from_iter([("is".to_owned(), definition.body.clone())])))
        }
        (Value::Null, _) => Some(Cow::Owned(Fields::new())),
        (body, _) => body.as_object().map(Cow::Borrowed),
    }
}

pub(crate) fn vocabulary(trail: &mut Trail, source: &GameSource, rules: &Rules) -> Vocabulary {
    let (mut vocabulary, mut bodies) = (Vocabulary::default(), Vec::new());
    let own = source.definitions.iter().filter(|written| written.kind != DefinitionKind::Grammar);
    let own = own.map(|written| (written, false));
    for (written, built_in) in own.chain(PRELUDE.iter().map(|written| (written, true))) {
        if vocabulary.get(written.kind, &written.name).is_some() {
            continue;
        }
        let span = |_: &Span| Span::ROOT.field(written.kind.section()).field(&written.name);
        trail.at_span(span, |trail| {
            if let Some(fields) = trail.expect(&written.body, "a map of fields", fields(written)) {
                vocabulary.add(Definition { built_in, ..heading(trail, written, &fields, rules) });
                bodies.push(fields);
            }
        });
    }
    vocabulary.give_ids();
    for (index, fields) in bodies.iter().enumerate() {
        cardwright_interrupt::point();
        let definition = &vocabulary.definitions[index];
        let effect = (definition.kind == DefinitionKind::Effect).then_some(definition.name.as_str());
        let mut parser = Parser { effect, ..Parser::new(rules, &vocabulary, trail) };
        let (defaults, body) = parser.at_span(
            |_| definition.span.clone(),
            |parser| (parser.defaults(&definition.params, fields), parser.definition_body(definition.kind, fields)),
        );
        let definition = &mut vocabulary.definitions[index];
        definition.params.iter_mut().zip(defaults).for_each(|(param, default)| param.default = default);
        definition.body = body;
    }
    let word = |name: &str, word: &str, meaning: &str| EnumWord {
        word: word.to_owned(),
        meaning: expr::parse(meaning, &vocabulary).unwrap_or_else(|_| Expr::Invalid(meaning.into())),
        text: source.rules["enums"][name][word]["text"].as_str().map(str::to_owned),
    };
    let enums = rules.enums.iter();
    let enums =
        enums.map(|(name, words)| words.iter().map(|(own, meaning)| Arc::new(word(name, own, meaning))).collect());
    vocabulary.enums = enums.collect();
    vocabulary
}

/// Everything but the body and the values of the defaults.
fn heading(trail: &mut Trail, written: &stored::Definition, fields: &Fields, rules: &Rules) -> Definition {
    trail.only(fields, &[COMMON_FIELDS, own_fields(written.kind)]);
    if !is_name(&written.name) {
        let message = "a name is letters, digits and underscores, and not a word of the grammar such as `and`";
        trail.fail("bad-name", message);
    }
    let text = trail.text_field(fields, "text");
    trail.text_field(fields, "description");
    let params = trail.entries(fields, "params", |trail, name, param| {
        let (type_name, holds) = match param {
            Value::Object(_) => {
                let param = trail.record(param, fields::PARAM)?;
                trail.required(param, "type", |trail, name| param_type(trail, name, rules))??
            }
            name => param_type(trail, name, rules)?,
        };
        let default = param.get("default").map(|_| Argument::Nothing.into());
        Some(Param { name: name.into(), holds, type_name: type_name.into(), default })
    });
    let means = trail.list(fields, "means", Trail::text);
    Definition {
        id: Default::default(),
        kind: written.kind,
        name: written.name.clone(),
        span: trail.span.clone(),
        description: written.description().to_owned(),
        text: text.map(|text| template::parse(&text, &params)),
        params: snug(params),
        words: [&written.name].into_iter().chain(&means).map(|word| squash(word)).collect(),
        means,
        built_in: false,
        body: DefinitionBody::Pending,
    }
}

fn param_type(trail: &mut Trail, name: &Value, rules: &Rules) -> Option<(String, ParamType)> {
    let name = trail.text(name)?;
    let enums = rules.enums.iter().enumerate().map(|(index, (name, _))| (name.as_str(), ParamType::Enum(index)));
    let mut known = enums.chain(PARAM_TYPES);
    let names = known.clone().map(|(name, _)| name);
    let found = known.find(|&(known, _)| known == name).map(|(_, holds)| holds);
    if found.is_none() {
        trail.report(Finding::unknown("unknown-name", "type", &name, names));
    }
    Some((name, found?))
}

impl Parser<'_> {
    fn defaults(&mut self, params: &[Param], fields: &Fields) -> Vec<Optional<Argument>> {
        let default = |param: &Param| {
            let value = fields.get("params")?.get(param.name.as_str())?.get("default")?;
            let span = |span: &Span| span.field("params").field(&param.name).field("default");
            Some(self.at_span(span, |this| this.spanned(value, |this, value| this.argument(param.holds, value))))
        };
        params.iter().map(default).collect()
    }

    fn definition_body(&mut self, kind: DefinitionKind, fields: &Fields) -> DefinitionBody {
        let no_test = Condition::Expr(MISSING);
        match kind {
            DefinitionKind::Effect => DefinitionBody::Effect {
                steps: fields.get("do").map(|steps| self.at("do", |this| this.spanned(steps, Self::steps))),
                waiver: fields.get("waive").map(|reason| reason.as_str().unwrap_or_default().to_owned()),
            },
            DefinitionKind::Trigger => DefinitionBody::Trigger(self.event_pattern(fields)),
            DefinitionKind::Condition => DefinitionBody::Condition(self.needed(fields, "if", Self::condition, no_test)),
            DefinitionKind::Keyword => DefinitionBody::Keyword {
                permanent: self.is_set(fields, "permanent"),
                abilities: self.listed(fields, "abilities", |this, ability| Some(this.ability(ability))),
                opaque: fields.get("opaque") == Some(&Value::Bool(true)),
            },
            DefinitionKind::Term if fields.contains_key("is") => {
                DefinitionBody::Test(self.optional(fields, "is", Self::condition).unwrap_or_else(|| self.here(no_test)))
            }
            DefinitionKind::Term => DefinitionBody::Value(self.needed(fields, "value", Self::value, MISSING)),
            DefinitionKind::Duration => DefinitionBody::Duration(self.expiry(fields)),
            DefinitionKind::Grammar => DefinitionBody::Pending,
        }
    }
}
