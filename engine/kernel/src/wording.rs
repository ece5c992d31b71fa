//! Putting objects, values and trace entries into words.

use std::borrow::Cow;

use cardwright_lang::ir::{Aspect, Edit, Piece, Template, Types};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::word::Word;

use crate::run::{Flow, Run};
use crate::state::{Id, Stage};
use crate::trace::{Entry, ModifierNote};
use crate::value::{Context, ObjectId, Thing, Value};
use crate::{Name, TraceEntry, TraceLevel};

const MOST_LISTED: usize = 40;

/// Users' text is repeated in many entries, so a result would otherwise grow as its length times theirs.
pub(crate) fn clipped(text: &str) -> Cow<'_, str> {
    const LONGEST: usize = 1_000;
    if text.len() <= LONGEST {
        text.into()
    } else {
        format!("{}…", &text[..text.floor_char_boundary(LONGEST)]).into()
    }
}

impl<'a> Run<'a> {
    pub fn id_of(&self, id: ObjectId) -> Name {
        match self.state.handles[self.state.objects[id].handle].name {
            Id::Given(name) => name.into(),
            Id::Numbered(number) => Name::numbered('#', number),
        }
    }

    /// What a caller's id stands for now.
    pub fn find_object(&self, id: &str) -> Option<ObjectId> {
        let number = id.strip_prefix('#').and_then(|number| number.parse().ok());
        let found = self.state.handles.iter().find(|handle| match handle.name {
            Id::Given(name) => name == id,
            Id::Numbered(own) => Some(own) == number,
        });
        found.map(|handle| handle.current)
    }

    pub fn label(&self, id: ObjectId) -> String {
        let mut label = String::new();
        self.write_label(id, &mut label);
        label
    }

    fn write_label(&self, id: ObjectId, text: &mut String) {
        if self.is_hidden(id) {
            text.push_str("a hidden card");
        } else if id < self.state.players {
            text.push_str(&self.id_of(id));
        } else {
            text.extend([&*clipped(&self.state.objects[id].card.face.name), " (", &self.id_of(id), ")"]);
        }
    }

    pub fn labels(&self, things: &[Thing<'a>]) -> String {
        let label = |thing: &Thing| match *thing {
            Thing::Object(id) => self.label(id),
            Thing::Space(space) => space.to_string(),
            Thing::Word(word) => self.spell(word).to_owned(),
            Thing::Card(card) => card.face.name.clone(),
            Thing::Event(event) => format!("a {} event", self.rule_of(event).name),
        };
        let mut labels: Vec<String> = things.iter().take(MOST_LISTED).map(label).collect();
        labels.extend((things.len() > MOST_LISTED).then(|| format!("and {} more", things.len() - MOST_LISTED)));
        if labels.is_empty() { "nothing".to_owned() } else { labels.join(", ") }
    }

    /// A word as some card, the game or the scenario wrote it.
    pub fn spell(&self, word: Word) -> &'a str {
        let cards = self.state.objects.iter().map(|object| &object.card.card.spellings);
        let stored = self.catalog.cards().iter().map(|card| &card.spellings);
        let mut known = [&self.catalog.game().spellings].into_iter().chain(self.own_words).chain(cards).chain(stored);
        known.find_map(|spellings| spellings.get(word)).or_else(|| Some(&self.catalog.by_key(word)?.key)).unwrap_or("?")
    }

    fn shown(&self, value: &Value<'a>) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
            _ => self.labels(value.things()),
        }
    }

    pub fn fill(&mut self, template: &'a Template, context: &mut Context<'a>) -> Flow<String> {
        let mut text = String::new();
        for piece in template {
            match piece {
                Piece::Text(words) => text.push_str(words),
                Piece::Value(expr) => {
                    let value = self.value(expr, context)?;
                    text.push_str(&self.shown(&value));
                }
            }
        }
        Ok(text)
    }

    /// `None` for an edit that adds nothing.
    pub fn describe_edit(&self, edit: &Edit, value: &Value<'a>) -> Option<String> {
        let stat = |stat: &usize| &self.rules.stats[*stat].name;
        let types = |types: Types| {
            self.rules
                .types
                .iter()
                .enumerate()
                .filter(|(index, _)| types & 1 << index != 0)
                .map(|(_, name)| name.as_str())
                .collect::<Vec<_>>()
                .join(" ")
        };
        Some(match edit {
            Edit::Copy(_) => format!("the traits of {}", self.shown(value)),
            Edit::Control(_) => format!("{} as controller", self.shown(value)),
            Edit::Types { add, remove: 0 } => format!("the type {}", types(*add)),
            Edit::Types { add: 0, remove } => format!("no type {}", types(*remove)),
            Edit::Types { add, remove } => format!("the type {} for {}", types(*add), types(*remove)),
            Edit::Words { tag, .. } => format!("the {} {}", self.rules.tags[usize::from(*tag)].name, self.shown(value)),
            Edit::LoseAll => "no abilities".to_owned(),
            Edit::Lose(keyword) => format!("no {}", self.spell(*keyword)),
            Edit::Grant(ability) if ability.text.ends_with('.') => format!("\"{}\"", ability.text),
            Edit::Grant(ability) => ability.text.clone(),
            Edit::Stat { aspect: Aspect::Add, .. } if value.number() == 0 => return None,
            Edit::Stat { aspect: Aspect::Add, stat: id, .. } => format!("{:+} {}", value.number(), stat(id)),
            Edit::Stat { stat: id, .. } => format!("{} {}", stat(id), value.number()),
            Edit::Swap(a, b) => format!("its {} and {} switched", stat(a), stat(b)),
        })
    }

    fn describe_modifier(&self, modifier: &ModifierNote<'a>) -> String {
        let edits = modifier
            .change
            .edits
            .iter()
            .zip(modifier.values.iter())
            .filter_map(|(edit, value)| self.describe_edit(edit, value));
        let mut text = Some(edits.collect::<Vec<_>>().join(", "))
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| "no change".to_owned());
        text.extend(modifier.change.label.iter().flat_map(|label| [" (", label, ")"]));
        text.extend(modifier.until.iter().flat_map(|until| [" ", &until.text]));
        text
    }

    pub fn trace_entries(&self) -> Vec<TraceEntry> {
        let mut entries: Vec<TraceEntry> = Vec::with_capacity(self.trace.len());
        for (index, entry) in self.trace.iter().enumerate() {
            let event = entry.note.event.map(|event| &self.state.events[event]);
            let (target, amount) =
                event.map_or((entry.note.target, entry.note.amount), |event| (event.target, event.amount));
            let was_stopped = event.is_some_and(|event| event.stage == Stage::Cancelled);
            let has_words = self.options.trace != TraceLevel::Bare;
            if self.gives_away(entry) {
                entries.push(crate::view::veiled(index, entry.parent, &entries));
                continue;
            }
            let text = if has_words { self.sentence(entry, target, amount, was_stopped) } else { String::new() };
            let cue = entry.note.modifier.as_ref().and_then(|modifier| modifier.change.cue.as_deref());
            let cue = cue.or_else(|| {
                entry
                    .ability
                    .filter(|_| matches!(entry.note.kind, TraceKind::Trigger | TraceKind::Replaced))?
                    .cue
                    .as_deref()
            });
            let cue = cue.or_else(|| self.rule_of(entry.note.event?).cue.as_deref());
            entries.push(TraceEntry {
                index,
                parent: entry.parent,
                depth: entry.parent.map_or(0, |parent| entries[parent].depth + 1),
                kind: if was_stopped { TraceKind::Prevented } else { entry.note.kind },
                source: self.shown_id(entry.source),
                target: target.and_then(|target| self.shown_id(target)),
                amount,
                text,
                ability: entry.ability.filter(|_| has_words).map(|ability| clipped(&ability.text).into()),
                phase: entry.phase.map(|phase| phase.name()),
                cue: cue.map(|cue| clipped(cue).into()),
            });
        }
        entries
    }

    /// Users' text fills holes, and is never searched for more of them.
    fn sentence(&self, entry: &Entry<'a>, target: Option<ObjectId>, amount: Option<i32>, was_stopped: bool) -> String {
        let (note, event) = (&entry.note, entry.note.event.map(|event| &self.state.events[event]));
        let zone = |zone: u8| Cow::from(&self.rules.zones[usize::from(zone)].name);
        let (position, zones) = (event.and_then(|event| event.position), event.and_then(|event| event.zones));
        let mut text = String::with_capacity(128);
        text.push_str(if was_stopped { "Prevented: " } else { "" });
        let mut rest = note.text;
        while let Some((before, hole, after)) = first_hole(rest) {
            text.push_str(before);
            rest = after;
            let object = match hole {
                "source" => Some(entry.source),
                "target" => target,
                "player" => event.map(|event| event.player),
                _ => None,
            };
            if let Some(id) = object {
                self.write_label(id, &mut text);
                continue;
            }
            let filling: Option<Cow<str>> = match hole {
                "target" | "player" => None,
                "amount" => Some(amount.unwrap_or(0).to_string().into()),
                "position" => position.map(|space| space.to_string().into()),
                "from" => zones.map(|(from, _)| zone(from)),
                "to" => zones.map(|(_, to)| position.map_or(zone(to), |at| format!("{} at {at}", zone(to)).into())),
                "ability" => entry.ability.map(|ability| ability.text.as_str().into()),
                "word" => Some(note.word.into()),
                "reason" => note.reason.as_deref().map(Cow::from),
                "value" => Some(self.shown(&note.value).into()),
                "modifier" => note.modifier.as_ref().map(|modifier| self.describe_modifier(modifier).into()),
                _ => Some(format!("{{{hole}}}").into()),
            };
            text.push_str(&clipped(filling.as_deref().unwrap_or("nothing")));
        }
        text.push_str(rest);
        if text.starts_with("a hidden card") {
            text.replace_range(..1, "A");
        }
        if !text.ends_with(['.', '"']) {
            text.push('.');
        }
        text
    }
}

/// The text before, in and after the first pair of braces.
fn first_hole(text: &str) -> Option<(&str, &str, &str)> {
    let open = text.bytes().position(|byte| byte == b'{')?;
    let close = open + text[open..].bytes().position(|byte| byte == b'}')?;
    Some((&text[..open], &text[open + 1..close], &text[close + 1..]))
}
