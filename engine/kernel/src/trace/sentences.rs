//! From the recorded trace to the one in a result.

use std::borrow::Cow;

use cardwright_lang::ir::{NOWHERE, Phase, ZoneId};
use cardwright_lang::procedures::TraceKind;

use super::{Entry, Narrator, Trace, clipped};
use crate::options::TraceLevel;
use crate::outcome::{Assumption, Name, TraceEntry};
use crate::scenario::Position;
use crate::state::{Event, ObjectId, Stage};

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
            entries.push(if told.gives_away() {
                // It stands in for the entry, so that the others keep their indexes.
                TraceEntry { text: "Something happens out of sight.".to_owned(), ..blank(index, parent, depth) }
            } else {
                told.with_changes(TraceEntry {
                    kind: if told.was_stopped() { TraceKind::Prevented } else { entry.remark.kind },
                    source: narrator.shown_id(entry.source),
                    target: told.target.and_then(|target| narrator.shown_id(target)),
                    amount: told.amount,
                    text: if has_words { told.sentence() } else { String::new() },
                    ability: entry.ability.filter(|_| has_words).map(|ability| clipped(&ability.text).into()),
                    phase: entry.phase.map(Phase::name),
                    cue: told.cue().map(|cue| clipped(cue).into()),
                    ..blank(index, parent, depth)
                })
            });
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

    /// An event that was stopped changed nothing.
    fn with_changes(&self, mut shown: TraceEntry) -> TraceEntry {
        if self.was_stopped() {
            return shown;
        }
        let state = self.narrator.state;
        shown.to_position = self.event.and_then(|event| event.position).map(Position::from);
        if let Some((from, to)) = self.event.and_then(Event::zones) {
            let name = |zone: ZoneId| (zone != NOWHERE).then(|| Name::from(&*clipped(&state.rules().zones[zone].name)));
            (shown.from_zone, shown.to_zone) = (name(from), name(to));
            shown.from_position = self.target.and_then(|left| state[left].position).map(Position::from);
        }
        if let Some(write) = self.entry.remark.write {
            write.describe(self.narrator, &mut shown);
        }
        shown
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
        text.push_str(if self.was_stopped() { "Prevented: " } else { "" });
        let mut rest = self.entry.remark.text;
        while let Some((before, hole, after)) = first_hole(rest) {
            text.push_str(before);
            rest = after;
            let object = match hole {
                "source" => Some(self.entry.source),
                "target" => self.target,
                "player" => {
                    self.event.map(|event| event.player).or_else(|| self.entry.remark.value.things().first()?.object())
                }
                _ => None,
            };
            match object {
                Some(id) => self.narrator.write_label(id, &mut text),
                None => text.push_str(&clipped(self.filling(hole).as_deref().unwrap_or("nothing"))),
            }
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

    fn filling(&self, hole: &str) -> Option<Cow<'s, str>> {
        let remark = &self.entry.remark;
        let zone = |zone: ZoneId| Cow::from(&self.narrator.state.rules().zones[zone].name);
        let position = self.event.and_then(|event| event.position).map(Position::from);
        let zones = self.event.and_then(Event::zones);
        match hole {
            "target" | "player" => None,
            "amount" => Some(self.amount.unwrap_or(0).to_string().into()),
            "position" => position.map(|space| space.to_string().into()),
            "from" => zones.map(|(from, _)| zone(from)),
            "to" => zones.map(|(_, to)| position.map_or(zone(to), |at| format!("{} at {at}", zone(to)).into())),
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

/// The text before, in and after the first pair of braces.
fn first_hole(text: &str) -> Option<(&str, &str, &str)> {
    let open = text.bytes().position(|byte| byte == b'{')?;
    let close = open + text[open..].bytes().position(|byte| byte == b'}')?;
    Some((&text[..open], &text[open + 1..close], &text[close + 1..]))
}
