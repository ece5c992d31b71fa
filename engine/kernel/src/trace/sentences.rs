//! From the recorded trace to the one in a result.

use std::fmt::Write;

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
            let names = &self.names[entry.names.clone()];
            let narrator = Narrator { moment: (!is_secret).then_some(index), names, ..narrator };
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
        Self { narrator, entry, event, target, amount }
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
        while let Some(open) = memchr::memchr(b'{', rest.as_bytes())
            && let Some(length) = memchr::memchr(b'}', &rest.as_bytes()[open..])
        {
            text.push_str(&rest[..open]);
            if self.fill(&rest[open + 1..open + length], &mut text).is_none() {
                text.push_str("nothing");
            }
            rest = &rest[open + length + 1..];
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

    /// `None` if there is nothing to fill the hole with.
    fn fill(&self, hole: &str, text: &mut String) -> Option<()> {
        let (Entry { remark, source, ability, .. }, narrator) = (self.entry, &self.narrator);
        let zone = |zone: ZoneId| clipped(&narrator.state.rules().zones[zone].text);
        let position = || self.event?.position.map(Position::from);
        match hole {
            "source" => narrator.write_label(*source, text),
            "target" => narrator.write_label(self.target?, text),
            "player" => {
                let player = self.event.map(|event| event.player).or_else(|| remark.value.things().first()?.object());
                narrator.write_label(player?, text);
            }
            "amount" => text.push_str(itoa::Buffer::new().format(self.amount.unwrap_or(0))),
            "value" => match remark.value {
                Value::Number(number) => text.push_str(itoa::Buffer::new().format(number)),
                _ => text.push_str(&clipped(&narrator.value(&remark.value))),
            },
            "position" => write!(text, "{}", position()?).ok()?,
            "from" => text.push_str(&zone(self.event?.zones()?.0)),
            "to" => {
                text.push_str(&zone(self.event?.zones()?.1));
                if let Some(space) = position() {
                    write!(text, " at {space}").ok()?;
                }
            }
            "ability" => text.push_str(&clipped(&ability.as_ref()?.text)),
            "word" => text.push_str(&clipped(remark.word)),
            "reason" => text.push_str(&clipped(remark.reason.as_ref()?)),
            "modifier" => text.push_str(&clipped(&narrator.modifier(remark.modifier.as_ref()?))),
            _ => text.extend(["{", &clipped(hole), "}"]),
        }
        Some(())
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
