//! From the recorded trace to the one in a result.

use std::borrow::Cow;

use cardwright_lang::ir::{NOWHERE, Phase, ZoneId};
use cardwright_lang::procedures::TraceKind;

use super::{Entry, Narrator, Trace, clipped};
use crate::options::TraceLevel;
use crate::outcome::{Assumption, Name, TraceEntry};
use crate::scenario::Position;
use crate::state::{Event, ObjectId, Stage, Value};

impl<'a> Trace<'a> {
    pub fn worded(&self, narrator: Narrator<'_, 'a>) -> Vec<TraceEntry> {
        let has_words = self.level != TraceLevel::Bare;
        let mut entries: Vec<TraceEntry> = Vec::with_capacity(self.entries.len());
        for (index, entry) in self.entries.iter().enumerate() {
            let parent = entry.parent.map(|parent| parent.index());
            let depth = parent.map_or(0, |parent| entries[parent].depth + 1);
            // Which of the cards that the viewer knows another player has picked is that player's secret.
            let is_secret = entry.remark.kind == TraceKind::Choice && entry.remark.target != narrator.viewer;
            let narrator = Narrator { moment: (!is_secret).then_some(index), ..narrator };
            let told = Told::new(narrator, entry);
            // It is filled in where it lies, since it is too large to be moved for nothing.
            entries.extend(std::iter::once_with(|| blank(index, parent, depth)));
            let shown = &mut entries[index];
            if told.gives_away() {
                // It stands in for the entry, so that the others keep their indexes.
                shown.text.push_str("Something happens out of sight.");
                continue;
            }
            shown.kind = if told.was_stopped() { TraceKind::Prevented } else { entry.remark.kind };
            shown.source = narrator.shown_id(entry.source);
            shown.target = told.target.and_then(|target| narrator.shown_id(target));
            (shown.amount, shown.phase) = (told.amount, entry.phase.map(Phase::name));
            shown.cue = told.cue().map(|cue| clipped(cue).into());
            if has_words {
                shown.text = told.sentence();
                shown.ability = entry.ability.map(|ability| clipped(&ability.text).into());
            }
            // An event that was stopped changed nothing.
            if !told.was_stopped() {
                told.show_changes(shown);
            }
        }
        entries
    }

    pub fn assumptions(&self, narrator: Narrator<'_, 'a>) -> Vec<Assumption> {
        let assumption = |(entry, Entry { remark, .. }): (usize, &Entry)| {
            let (kind, player) = (remark.routine?, narrator.id(remark.target?).into());
            Some(Assumption { kind, player, text: clipped(remark.reason.as_ref()?).into(), entry })
        };
        self.entries.iter().enumerate().filter_map(assumption).collect()
    }
}

/// An entry with its event as that turned out.
struct Told<'s, 'a> {
    narrator: Narrator<'s, 'a>,
    entry: &'s Entry<'a>,
    event: Option<&'s Event<'a>>,
    target: Option<ObjectId>,
    amount: Option<i32>,
}

impl<'s, 'a> Told<'s, 'a> {
    fn new(narrator: Narrator<'s, 'a>, entry: &'s Entry<'a>) -> Self {
        let event = entry.remark.event.map(|event| &narrator.state[event]);
        let (target, amount) =
            event.map_or((entry.remark.target, entry.remark.amount), |event| (event.target, event.amount));
        Self { narrator: Narrator { names: &entry.names, ..narrator }, entry, event, target, amount }
    }

    fn was_stopped(&self) -> bool {
        self.event.is_some_and(|event| event.stage == Stage::Cancelled)
    }

    /// Whether it would tell what a hidden card is, even without naming it.
    fn gives_away(&self) -> bool {
        let Entry { remark, ability, source, .. } = self.entry;
        let is_on_hidden = remark.target.is_some_and(|target| self.narrator.is_hidden(target));
        (ability.is_some() && self.narrator.is_hidden(*source)) || (is_on_hidden && remark.kind != TraceKind::Move)
    }

    fn show_changes(&self, shown: &mut TraceEntry) {
        let state = self.narrator.state;
        shown.to_position = self.event.and_then(|event| event.position).map(Position::from);
        if let Some((from, to)) = self.event.and_then(Event::zones) {
            let name = |zone: ZoneId| (zone != NOWHERE).then(|| Name::from(&*clipped(&state.rules().zones[zone].name)));
            (shown.from_zone, shown.to_zone) = (name(from), name(to));
            shown.from_position = self.target.and_then(|left| state[left].position.unwatched()).map(Position::from);
        }
        if let Some(write) = self.entry.remark.write {
            write.describe(self.narrator, shown);
        }
    }

    fn cue(&self) -> Option<&'s str> {
        let Entry { remark, ability, .. } = self.entry;
        let events = &self.narrator.state.cards().catalog.game().procedures.events;
        let own = ability.filter(|_| matches!(remark.kind, TraceKind::Trigger | TraceKind::Replaced));
        (remark.modifier.as_ref().and_then(|modifier| modifier.change.cue.as_deref()))
            .or_else(|| own?.cue.as_deref())
            .or_else(|| events[self.event?.kind].cue.as_deref())
    }

    /// Users' text fills holes, and is never searched for more of them.
    fn sentence(&self) -> String {
        let mut text = String::with_capacity(128);
        if self.was_stopped() {
            text.push_str("Prevented: ");
        }
        let mut rest = self.entry.remark.text;
        while let Some(open) = memchr::memchr(b'{', rest.as_bytes()) {
            text.push_str(&rest[..open]);
            rest = self.fill(&rest[open..], &mut text);
        }
        text.push_str(rest);
        if text.starts_with("a hidden card") || text.starts_with("the ability #") {
            text[..1].make_ascii_uppercase();
        }
        if !text.ends_with(['.', '"']) {
            text.push('.');
        }
        text
    }

    /// Fills the hole that `rest` starts with, and gives what follows it.
    fn fill<'t>(&self, rest: &'t str, text: &mut String) -> &'t str {
        let player =
            || self.event.map(|event| event.player).or_else(|| self.entry.remark.value.things().first()?.object());
        let named = (rest.strip_prefix("{source}").map(|after| (Some(self.entry.source), after)))
            .or_else(|| rest.strip_prefix("{target}").map(|after| (self.target, after)))
            .or_else(|| rest.strip_prefix("{player}").map(|after| (player(), after)));
        if let Some((object, after)) = named {
            match object {
                Some(id) => self.narrator.write_label(id, text),
                None => text.push_str("nothing"),
            }
            return after;
        }
        let Some(close) = rest.bytes().position(|byte| byte == b'}') else {
            text.push_str(rest);
            return "";
        };
        let zone = |zone: ZoneId| clipped(&self.narrator.state.rules().zones[zone].text);
        let (position, zones) = (self.event.and_then(|event| event.position), self.event.and_then(Event::zones));
        match (&rest[1..close], position.map(Position::from), zones) {
            ("amount", ..) => text.push_str(itoa::Buffer::new().format(self.amount.unwrap_or(0))),
            ("value", ..) if matches!(self.entry.remark.value, Value::Number(_)) => {
                text.push_str(itoa::Buffer::new().format(self.entry.remark.value.number()));
            }
            ("position", Some(space), _) => text.push_str(&space.to_string()),
            ("from", _, Some((from, _))) => text.push_str(&zone(from)),
            ("to", space, Some((_, to))) => {
                text.push_str(&zone(to));
                if let Some(space) = space {
                    text.extend([" at ", &space.to_string()]);
                }
            }
            (hole, ..) => text.push_str(&clipped(self.filling(hole).as_deref().unwrap_or("nothing"))),
        }
        &rest[close + 1..]
    }

    fn filling(&self, hole: &str) -> Option<Cow<'s, str>> {
        let remark = &self.entry.remark;
        match hole {
            "position" | "from" | "to" => None,
            "ability" => self.entry.ability.map(|ability| ability.text.as_str().into()),
            "word" => Some(remark.word.into()),
            "reason" => remark.reason.as_deref().map(Cow::from),
            "value" => Some(self.narrator.value(&remark.value).into()),
            "modifier" => remark.modifier.as_ref().map(|modifier| self.narrator.modifier(modifier).into()),
            _ => Some(format!("{{{hole}}}").into()),
        }
    }
}

fn blank(index: usize, parent: Option<usize>, depth: usize) -> TraceEntry {
    TraceEntry {
        index,
        parent,
        depth,
        kind: TraceKind::Event,
        source: None,
        target: None,
        amount: None,
        text: String::new(),
        ability: None,
        phase: None,
        cue: None,
        from_zone: None,
        to_zone: None,
        from_position: None,
        to_position: None,
        field: None,
        old_value: None,
        new_value: None,
    }
}
