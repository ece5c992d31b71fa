//! What could be written at a place.

use std::collections::HashSet;
use std::ops::Range;

use cardwright_lang::layout::{Entry, FILE, Form, Kind, LONE_CARD, SCENARIO, Shape};
use cardwright_lang::names::{is_name_part, squash};
use serde_json::Value;

use super::analysis::Analysis;
use super::cursor::Cursor;
use super::hover::signature;
use super::source::Source;
use super::syntax::Style;

/// It is typed at the cursor, so that there is a scalar even where nothing is written yet.
const PROBE: char = 'ǂ';
const MOST_CARDS: usize = 200;

pub struct Completions {
    /// The text that any of them replaces.
    pub range: Range<usize>,
    pub items: Vec<Completion>,
    /// There were too many cards, so it must be asked again as more is typed.
    pub is_partial: bool,
}

pub struct Completion {
    pub label: String,
    /// What is written.
    pub text: String,
    /// Such as `field`, `effect` or `zone`.
    pub what: &'static str,
    pub detail: String,
    pub description: String,
}

impl Completion {
    fn plain(name: &str, what: &'static str) -> Self {
        Self {
            label: name.to_owned(),
            text: name.to_owned(),
            what,
            detail: what.to_owned(),
            description: String::new(),
        }
    }

    fn of(entry: &Entry) -> Self {
        Self {
            detail: signature(entry),
            description: entry.description().to_owned(),
            ..Self::plain(entry.name, entry.what)
        }
    }
}

/// A name as it must be written in place of a scalar of that style.
pub(super) fn written(name: &str, style: Style, is_json: bool, quote: Option<char>) -> String {
    let is_bare = |c: char| is_name_part(c) || " -'./+$()".contains(c);
    let quoted = Value::from(name).to_string();
    match quote.filter(|_| style == Style::Quoted) {
        Some('\'') => name.replace('\'', "''"),
        Some('"') => quoted[1..quoted.len() - 1].to_owned(),
        None if is_json || !name.chars().all(is_bare) || name.starts_with(['-', '\'']) => quoted,
        _ => name.to_owned(),
    }
}

impl Analysis {
    pub fn complete(&self, source: &Source, offset: usize) -> Option<Completions> {
        let probed = source.with_insertion(offset, PROBE);
        let cursor = self.cursor(&probed, offset)?;
        let (scalar, style) = (cursor.scalar, cursor.scalar.style()?);
        let name = cursor.name();
        let is_word = name.as_ref().is_some_and(|name| name.range != scalar.range || name.kinds == [Kind::Word]);
        let range = name.as_ref().map_or(scalar.range.clone(), |name| name.range.clone());
        let typed = &probed.text[range.start..offset];
        if probed.text[range.clone()].contains(['\n', '\r']) {
            return None;
        }
        let mut offer = Offer { analysis: self, cursor: &cursor, source, typed, is_partial: false };
        let kinds = name.filter(|_| !cursor.is_key).map(|name| name.kinds).unwrap_or_default();
        let quote = probed.text[..scalar.range.start].chars().next_back();
        let spell = |name: &str| written(name, style, source.is_json(), quote);

        let has_colon =
            style == Style::Quoted || probed.text[scalar.range.end..].trim_start_matches(' ').starts_with(':');
        let may_be_key = cursor.is_key || (style == Style::Leading && range == scalar.range);
        let mut items = if may_be_key { offer.keys(is_word) } else { Vec::new() };
        for item in &mut items {
            item.text = spell(&item.label) + if has_colon { "" } else { ": " };
        }
        for mut item in kinds.into_iter().flat_map(|kind| offer.names(kind)) {
            item.text = if is_word { item.text } else { spell(&item.label) };
            items.push(item);
        }
        let fixed = match cursor.layout.form(cursor.shape).short.filter(|_| !cursor.is_key) {
            Some(Shape::Flag) => &["true", "false"][..],
            Some(Shape::Among(words)) => words,
            _ => &[],
        };
        items.extend(fixed.iter().map(|word| Completion::plain(word, "word")));
        // In an expression, `not` is the word before it is the field.
        items.sort_by_key(|item| is_word && (item.what, item.label.as_str()) == ("field", "not"));
        let mut seen = HashSet::new();
        items.retain(|item| !item.label.contains(PROBE) && seen.insert(item.label.clone()));
        Some(Completions { range: range.start..range.end - PROBE.len_utf8(), items, is_partial: offer.is_partial })
    }
}

struct Offer<'a> {
    analysis: &'a Analysis,
    cursor: &'a Cursor<'a>,
    source: &'a Source,
    typed: &'a str,
    is_partial: bool,
}

impl Offer<'_> {
    /// The fields that the map lacks, and the names that it takes as keys.
    fn keys(&self, is_word: bool) -> Vec<Completion> {
        let Cursor { layout, shape, is_key, .. } = *self.cursor;
        let map = self.cursor.around.last().filter(|_| is_key);
        let mut present = map.map(|level| level.node.keys()).unwrap_or_default();
        present.retain(|key| !key.contains(PROBE));
        let mut form = layout.form_beside(shape, &present);
        if self.cursor.around.len() <= usize::from(is_key) {
            // Until its keys tell, a file could be of any kind.
            for root in [&FILE, &LONE_CARD, &SCENARIO] {
                if present.iter().all(|&key| root.names().any(|own| own == key)) {
                    form.fields.extend(layout.form_beside(Shape::Record(root), &present).fields);
                }
            }
        }
        let Form { fields, others, .. } = form;
        let definition = if let Shape::Arguments(id) = shape { layout.by_id(id) } else { None };
        let field = |name: &str| match definition.and_then(|own| own.params.iter().find(|param| param.name == name)) {
            Some(param) => Completion { detail: param.type_name.to_string(), ..Completion::plain(name, "field") },
            None => Completion::plain(name, "field"),
        };
        let mut keys: Vec<_> = fields.iter().map(|(name, _)| field(name)).collect();
        // A name that takes no arguments is offered bare, where it may be.
        let takes_arguments = |entry: &Entry| !layout.field(shape, entry.name).is_some_and(|own| layout.is_empty(own));
        let entries = others.filter(|_| is_key || !is_word).map(|(kind, _)| layout.names(kind)).unwrap_or_default();
        let entries =
            entries.iter().filter(|entry| !present.contains(&entry.name) && (is_key || takes_arguments(entry)));
        // A step begins with its verb, and a trigger is more often named than written out.
        keys.splice(..0, entries.map(Completion::of));
        keys
    }

    fn names(&mut self, kind: Kind) -> Vec<Completion> {
        let locals = self.cursor.locals(kind).into_iter().map(|local| Completion {
            description: local.meaning.to_owned(),
            ..Completion::plain(local.name, local.what)
        });
        // An ability may be a variable, but nobody begins one without its `$`.
        let is_begun =
            kind != Kind::Variable || self.cursor.text[..self.cursor.offset - self.typed.len()].ends_with('$');
        let mut names: Vec<_> = locals.filter(|_| is_begun).collect();
        match kind {
            Kind::Card => names.extend(self.cards()),
            Kind::Game => {
                let keys = self.analysis.projects.get(&self.source.path).map_or(&[][..], |project| &project.keys);
                names.extend(keys.iter().map(|key| Completion::plain(key, "game")));
            }
            Kind::Word => names.extend(self.cursor.locals(Kind::Variable).into_iter().map(|local| Completion {
                description: local.meaning.to_owned(),
                ..Completion::plain(&format!("${}", local.name), local.what)
            })),
            _ => {}
        }
        names.extend(self.cursor.layout.names(kind).iter().map(Completion::of));
        names
    }

    fn cards(&mut self) -> Vec<Completion> {
        let Some(view) = self.cursor.game.and_then(|game| game.last_view.as_ref()) else { return Vec::new() };
        let typed = squash(self.typed);
        self.is_partial = view.card_count() > MOST_CARDS;
        let placed = view.cards().filter_map(|entry| {
            let place = if self.is_partial { squash(entry.summary.name()).find(&typed)? } else { 0 };
            Some((place, &entry.summary))
        });
        let mut cards: Vec<_> = placed.collect();
        cards.sort_by_key(|&(place, _)| place > 0);
        let cards = cards.into_iter().take(MOST_CARDS).map(|(_, card)| Completion {
            detail: card.type_line().to_owned(),
            description: card.text().to_owned(),
            ..Completion::plain(card.name(), "card")
        });
        cards.collect()
    }
}
