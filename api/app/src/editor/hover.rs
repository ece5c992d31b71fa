//! What a name means, and what a card says.

use std::ops::Range;

use cardwright_lang::layout::{CARD, Entry, Kind, LONE_CARD, Shape};
use cardwright_lang::word::Word;
use cardwright_lang::{Card, CompiledCard};
use serde_json::Value;

use super::analysis::Analysis;
use super::cursor::{Cursor, Name};
use super::source::Source;
use super::syntax::{Body, Node};
use crate::library;

pub struct Hover {
    pub range: Range<usize>,
    /// Plain text.
    pub text: String,
}

impl Analysis {
    /// A name is explained. Anywhere else in a card, it is the text that the card's abilities make.
    pub fn hover(&self, source: &Source, offset: usize) -> Option<Hover> {
        let cursor = self.cursor(source, offset)?;
        let of_name = |name: Name| Some(Hover { text: cursor.explain(source, &name)?, range: name.range });
        cursor.name().and_then(of_name).or_else(|| {
            let text = cursor.explain_key().or_else(|| {
                let card = cursor
                    .around
                    .iter()
                    .rfind(|level| !level.node.pairs().is_empty() && (level.is(&CARD) || level.is(&LONE_CARD)))?;
                cursor.written_card(source, card.node)
            })?;
            Some(Hover { range: cursor.scalar.range.clone(), text })
        })
    }
}

/// Such as `effect scorch(who: objects, amount: number)`.
pub(super) fn signature(entry: &Entry) -> String {
    let params = entry.definition.into_iter().flat_map(|own| &own.params);
    let params =
        params.map(|own| format!("{}{}: {}", own.name, if own.default.is_some() { "?" } else { "" }, own.type_name));
    let step = cardwright_lang::builtin::step(entry.name).filter(|_| entry.what == "step");
    let fields = step.into_iter().flat_map(|step| step.row().fields).map(|&field| field.to_owned());
    let (usage, params) = (entry.built_in.map_or(entry.name, |(usage, _)| usage), Vec::from_iter(params.chain(fields)));
    if params.is_empty() {
        format!("{} {usage}", entry.what)
    } else {
        format!("{} {usage}({})", entry.what, params.join(", "))
    }
}

fn paragraphs<'t>(parts: impl IntoIterator<Item = &'t str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

impl<'a> Cursor<'a> {
    fn explain(&self, source: &Source, name: &Name) -> Option<String> {
        let local = self.local(&name.kinds, name.text);
        if let Some(local) = local.filter(|local| local.what != "card") {
            let card = (local.what == "object").then(|| self.named_card(source, local.meaning)).flatten();
            return Some(paragraphs([
                &format!("{} {}", local.what, local.name),
                card.as_deref().unwrap_or(local.meaning),
            ]));
        }
        match self.entry(name) {
            Some(entry) => Some(paragraphs([&signature(&entry), self.description(&entry)])),
            None => self.named_card(source, name.text).filter(|_| name.kinds.contains(&Kind::Card)),
        }
    }

    fn description(&self, entry: &Entry<'a>) -> &'a str {
        let rules = self.game.and_then(|game| game.last_view.as_ref()).map(|view| &view.game.source().rules);
        let declared = || rules?.get(entry.section?)?.get(entry.name)?.get("description")?.as_str();
        declared().unwrap_or(entry.description())
    }

    /// An argument's name, or a definition's own where it is defined.
    fn explain_key(&self) -> Option<String> {
        let name = Some(self.scalar.text()).filter(|_| self.is_key)?;
        if let Shape::Arguments(id) = self.shape {
            let definition = self.layout.by_id(id)?;
            let param = definition.params.iter().find(|param| param.name == name)?;
            return Some(format!("{name}: {}, an argument of {}", param.type_name, definition.name));
        }
        let [file, _] = &self.around[..] else { return None };
        let kind = cardwright_lang::DefinitionKind::ALL.into_iter().find(|kind| kind.section() == file.key())?;
        let entry = self.layout.find(Kind::Defined(kind), name)?;
        Some(paragraphs([&signature(&entry), entry.description()]))
    }

    /// The stored card that a name means here. A scenario means a card before a token, and an effect a token first.
    pub fn stored_card(&self, name: &str) -> Option<&'a library::Entry> {
        let view = self.game?.last_view.as_ref()?;
        let in_scenario = matches!(self.shape, Shape::Name(_));
        let catalog = view.catalog();
        let card = if in_scenario { catalog.find(name).ok() } else { catalog.referenced(Word::of(name)) };
        view.get(&card?.key).map(|entry| &**entry)
    }

    fn named_card(&self, source: &Source, name: &str) -> Option<String> {
        match self.own_cards().find(|card| card.get("name").is_some_and(|own| own.text().eq_ignore_ascii_case(name))) {
            Some(own) => self.written_card(source, own),
            None => self.stored_card(name).map(|entry| describe(&entry.card, &entry.compiled)),
        }
    }

    /// As it is written now or, while the file cannot be read, as it last was.
    fn written_card(&self, source: &Source, node: &Node) -> Option<String> {
        let game = &self.game?.last_view.as_ref()?.game;
        let Some(written) = source.value().ok().and_then(|root| value_at(source.tree(), root, node)) else {
            let entry = self.stored_card(node.get("key").or(node.get("name"))?.text())?;
            return Some(describe(&entry.card, &entry.compiled));
        };
        let card = Card::from_value(written).0?;
        Some(describe(&card, &game.compile_card(&card).0))
    }
}

/// What the real parser made of `wanted`, given what it made of `node`, which holds that.
fn value_at<'v>(node: &Node, value: &'v Value, wanted: &Node) -> Option<&'v Value> {
    let holds = |inner: &Node| inner.touches(wanted.range.start) && inner.touches(wanted.range.end);
    match &node.body {
        _ if std::ptr::eq(node, wanted) => Some(value),
        Body::List(items) => items.iter().position(holds).and_then(|at| value_at(&items[at], value.get(at)?, wanted)),
        _ => node.pairs().iter().find_map(|pair| {
            value_at(pair.value.as_ref().filter(|inner| holds(inner))?, value.get(pair.key.text())?, wanted)
        }),
    }
}

fn describe(card: &Card, compiled: &CompiledCard) -> String {
    let faces = card.faces.iter().zip(&compiled.faces).map(|(face, compiled)| {
        let stats = face.stats.iter().map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(", ");
        let heading = [face.name.clone(), face.cost.clone().unwrap_or_default(), face.type_line(), stats];
        let heading = heading.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
        let unrun = compiled.faults.iter().chain(compiled.outlines.iter().filter_map(|outline| outline.gap.as_ref()));
        let gaps: Vec<String> = unrun.map(|gap| format!("Not run: {gap}")).collect();
        paragraphs([heading.as_str(), &compiled.generated_text(), &gaps.join("\n")])
    });
    faces.collect::<Vec<_>>().join("\n\n")
}
