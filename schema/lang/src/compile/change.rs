//! Continuous changes, and how long they last.

use std::sync::Arc;

use serde_json::Value;

use super::value::{single, variable};
use super::{Binding, Compiler};
use crate::definition::DefinitionKind;
use crate::ir::{Aspect, Change, Duration, Edit, Kind, Num, TagId};
use crate::rules::position;
use crate::vocabulary::own_fields;
use crate::walk::{Fields, Walk};
use crate::word::Word;

impl Compiler<'_> {
    /// Edits come out in the order of their aspects, so that a change can take abilities away and then give some.
    pub(super) fn change(&mut self, fields: &Fields) -> Arc<Change> {
        let rules = self.rules;
        let mut edits = Vec::new();
        edits.extend(self.set_field(fields, "copy", Kind::Cards).map(Edit::Copy));
        edits.extend(self.objects(fields, "controller").map(Edit::Control));
        let [add, remove] = ["types", "lose_types"]
            .map(|name| self.field(fields, name, |this, types| rules.type_bits(this, types)).unwrap_or(0));
        edits.extend((add | remove != 0).then_some(Edit::Types { add, remove }));
        for (name, replace) in [("set_words", true), ("words", false)] {
            edits.extend(self.entries(fields, name, |this, tag, words| {
                let tag = position(this, "tag", tag, rules.tags.iter().map(|tag| tag.name.as_str()))? as TagId;
                Some(Edit::Words { tag, words: this.read_set(words, Kind::Words), replace })
            }));
        }
        edits.extend(self.list(fields, "lose", |this, lost| match this.text(lost)?.as_str() {
            "all" => Some(Edit::LoseAll),
            keyword => Some(Edit::Lose(Word::of(&this.entry(DefinitionKind::Keyword, keyword)?.name))),
        }));
        edits.extend(self.field(fields, "keywords", Self::read_keywords).into_iter().flatten().map(Edit::Grant));
        edits.extend(self.field(fields, "abilities", Self::read_abilities).into_iter().flatten().map(Edit::Grant));
        self.stat_edits(fields, &mut edits);
        let (label, cue) = (self.text_field(fields, "label"), self.text_field(fields, "cue").map(Arc::from));
        Arc::new(Change { edits, permanent: self.flag(fields, "permanent") == Some(true), label, cue })
    }

    fn stat_edits(&mut self, fields: &Fields, edits: &mut Vec<Edit>) {
        let rules = self.rules;
        for (name, aspect) in [("base", Aspect::Base), ("set", Aspect::Set), ("add", Aspect::Add), ("fix", Aspect::Fix)]
        {
            edits.extend(self.entries(fields, name, |this, stat, value| {
                let (stat, value) = (rules.stat(this, stat)?, this.read_number(value));
                let is_shown = stat != crate::ir::COST && !rules.stats[stat].hidden;
                if aspect == Aspect::Add && is_shown && may_be_positive(&value) {
                    this.note_behaviour(DefinitionKind::Effect, &["buff".to_owned()]);
                }
                Some(Edit::Stat { aspect, stat, value })
            }));
        }
        let swapped = self.list(fields, "swap", |this, stat| this.text(stat).and_then(|stat| rules.stat(this, &stat)));
        match swapped[..] {
            [] => {}
            [a, b] => edits.push(Edit::Swap(a, b)),
            _ => self.at("swap", |this| this.fail("wrong-arguments", "`swap` takes two stats")),
        }
    }

    /// A named duration or one written out. `None` lasts until its bearer changes zones.
    pub(super) fn read_duration(&mut self, value: &Value) -> Option<Arc<Duration>> {
        if let Some(name) = variable(value) {
            return self.bound(name, "a duration", |binding| {
                if let Binding::Duration(duration) = binding { Some(duration) } else { None }
            })?;
        }
        let text = self.writer().duration(value);
        let fields = own_fields(DefinitionKind::Duration);
        let Some((name, arguments)) = single(value).filter(|(name, _)| !fields.contains(name)) else {
            let written = self.record(value, fields)?;
            return Some(self.duration_body(written, text));
        };
        let entry = self.entry(DefinitionKind::Duration, name)?;
        if self.is_authored() {
            self.outline.durations.push(entry.name.clone());
        }
        let arguments = self.paired(entry, arguments, &[]);
        let expand = |this: &mut Self| {
            this.expand(entry, arguments, &mut Vec::new(), |this| Some(this.duration_body(&entry.body, text)))
        };
        if value.is_object() { self.at(name, expand) } else { expand(self) }
    }

    pub(super) fn duration_body(&mut self, fields: &Fields, text: String) -> Arc<Duration> {
        let (slot, (ends, times, holds)) = self.aside(|this| {
            this.about_each(Kind::Objects, |this| {
                let ends = this.field(fields, "when", Self::patterns).unwrap_or_default();
                (
                    ends,
                    this.field(fields, "times", Self::read_number),
                    this.field(fields, "while", Self::read_condition),
                )
            })
        });
        Arc::new(Duration { text, ends, times: times.unwrap_or(Num::Const(1)), holds, slot })
    }
}

fn may_be_positive(number: &Num) -> bool {
    match number {
        Num::Const(amount) => *amount > 0,
        Num::Arith(crate::ir::Arith::Subtract, sides) => may_be_positive(&sides[0]),
        Num::Arith(crate::ir::Arith::Multiply, sides) => sides.iter().all(may_be_positive),
        _ => true,
    }
}
