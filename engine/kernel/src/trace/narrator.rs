//! Putting objects and values into words, for a reader who may not see everything.

use std::borrow::Cow;

use cardwright_lang::ir::{Aspect, Edit, NOWHERE, StatId, Types, Wording, bits};
use cardwright_lang::rules::Visibility;
use cardwright_lang::word::Word;

use crate::outcome::Name;
use crate::scenario::Position;
use crate::state::{ABILITY_PREFIX, Fate, HandleName, Modifier, Object, ObjectId, State, Thing, Value};

pub(super) const MOST_LISTED: usize = 40;

/// Users' text is repeated in many entries, so a result would otherwise grow as its length times theirs.
pub(crate) fn clipped(text: &str) -> Cow<'_, str> {
    const LONGEST: usize = 1_000;
    if text.len() <= LONGEST {
        text.into()
    } else {
        format!("{}…", &text[..text.floor_char_boundary(LONGEST)]).into()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Narrator<'s, 'a> {
    pub state: &'s State<'a>,
    /// With none, everything is seen.
    pub viewer: Option<ObjectId>,
    /// The cards among which the viewer is choosing, and so is looking at.
    pub looked_at: &'s [ObjectId],
    /// The entry of the trace at which what the viewer has been shown counts. With none, it does not.
    pub moment: Option<usize>,
    /// What some objects were called at the moment that is being told of.
    pub names: &'s [(ObjectId, &'a str)],
}

/// What an object is called now, or the source of an ability on the stack.
pub(super) fn name_of<'a>(state: &State<'a>, id: ObjectId) -> &'a str {
    let source = state[id].host.filter(|_| state[id].is_ability());
    state[source.unwrap_or(id)].name()
}

impl<'s, 'a> Narrator<'s, 'a> {
    /// One who sees everything.
    pub fn of(state: &'s State<'a>) -> Self {
        Self { state, viewer: None, looked_at: &[], names: &[], moment: None }
    }

    /// A card that has since come into view was that card all along, so its last move can name it.
    #[inline]
    pub fn is_hidden(&self, id: ObjectId) -> bool {
        let Some(viewer) = self.viewer.filter(|_| !self.looked_at.contains(&id)) else { return false };
        let is_unseen = |object: &Object| match self.state.rules().zones[object.zone].visibility {
            _ if object.zone == NOWHERE => !object.is_ability(),
            Visibility::Everyone => object.face_down && object.controller != viewer,
            Visibility::Owner => object.controller != viewer,
            Visibility::Nobody => true,
        };
        let is_shown = |id| self.moment.is_some_and(|entry| self.state.derived().sightings.has(viewer, id, entry));
        let is_unseen = |id: ObjectId| is_unseen(&self.state[id]) && !is_shown(id);
        is_unseen(id) && !matches!(self.state[id].fate, Fate::Became(next) if !is_unseen(next))
    }

    pub fn id(&self, id: ObjectId) -> Name {
        if self.state[id].is_ability() {
            return format!("{ABILITY_PREFIX}{}", self.state[id].ability_number).as_str().into();
        }
        match self.state.handles()[self.state[id].handle].name {
            HandleName::Given(name) => name.into(),
            HandleName::Numbered(number) => Name::numbered("#", number),
        }
    }

    pub fn ids(&self, things: impl IntoIterator<Item = impl Into<Thing>>) -> Vec<String> {
        things.into_iter().filter_map(|thing| thing.into().object()).map(|id| self.id(id).into()).collect()
    }

    #[inline]
    pub fn shown_id(&self, id: ObjectId) -> Option<Name> {
        (!self.is_hidden(id)).then(|| self.id(id))
    }

    pub fn label(&self, id: ObjectId) -> String {
        let mut label = String::new();
        self.write_label(id, &mut label);
        label
    }

    pub(super) fn write_label(&self, id: ObjectId, text: &mut String) {
        if self.is_hidden(id) {
            text.push_str("a hidden card");
        } else if self.state.is_player(id) {
            self.write_id(id, text);
        } else if let Some(source) = self.state[id].host.filter(|_| self.state[id].is_ability()) {
            text.extend(["the ability ", &self.id(id), " of "]);
            self.write_label(source, text);
        } else {
            let then = self.names.iter().find(|(named, _)| *named == id);
            let name = then.map_or_else(|| name_of(self.state, id), |&(_, name)| name);
            text.push_str(&clipped(name));
            text.push_str(" (");
            self.write_id(id, text);
            text.push(')');
        }
    }

    #[inline]
    fn write_id(&self, id: ObjectId, text: &mut String) {
        match self.state.handles()[self.state[id].handle].name {
            HandleName::Given(name) if !self.state[id].is_ability() => text.push_str(name),
            _ => text.push_str(&self.id(id)),
        }
    }

    pub fn labels(&self, things: &[Thing]) -> String {
        let label = |&thing: &Thing| {
            (thing.object().map(|id| self.label(id)))
                .or_else(|| thing.space().map(|space| Position::from(space).to_string()))
                .or_else(|| thing.word().map(|word| self.spell(word).to_owned()))
                .or_else(|| thing.card().map(|card| self.state.cards().printed(card).name.to_owned()))
                .or_else(|| Some(format!("a {} event", self.state.rules().events[self.state.event_of(thing)?.kind])))
                .unwrap_or_default()
        };
        let mut labels: Vec<String> = things.iter().take(MOST_LISTED).map(label).collect();
        labels.extend((things.len() > MOST_LISTED).then(|| format!("and {} more", things.len() - MOST_LISTED)));
        if labels.is_empty() { "nothing".to_owned() } else { labels.join(", ") }
    }

    /// A word as some card, the game or the scenario wrote it.
    pub fn spell(&self, word: Word) -> &'a str {
        let (cards, catalog) = (self.state.cards(), self.state.cards().catalog);
        let present = self.state.handles().iter().map(|handle| &self.state[handle.current].card.card.spellings);
        let others = cards.own.iter().map(|card| &card.spellings);
        let mut known = [&catalog.game().spellings].into_iter().chain(cards.own_words).chain(present).chain(others);
        let stored = || catalog.cards().iter().find_map(|card| card.spelling(word));
        known
            .find_map(|spellings| spellings.get(word))
            .or_else(stored)
            .or_else(|| Some(&catalog.by_key(word)?.key))
            .unwrap_or("?")
    }

    pub fn counter_name(&self, word: Word) -> Cow<'a, str> {
        let rules = self.state.rules();
        if let Some(rule) = rules.counters.iter().find(|rule| rule.name == word) {
            return rule.spelling.as_str().into();
        }
        // Words are alike in any case, and a blood counter is not to be spelled as the subtype Blood is.
        let name = self.spell(word);
        let is_subtype = rules.subtypes.iter().flat_map(|(_, all)| all).any(|own| own == name);
        if is_subtype { name.to_lowercase().into() } else { name.into() }
    }

    pub fn value(&self, value: &Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
            _ => self.labels(value.things()),
        }
    }

    /// `None` for an edit that adds nothing.
    pub fn edit(&self, edit: &Edit, value: &Value) -> Option<String> {
        let rules = self.state.rules();
        let stat = |stat: &StatId| &rules.stats[*stat].name;
        let types = |types: Types| bits(types).map(|index| rules.types[index].as_str()).collect::<Vec<_>>().join(" ");
        Some(match edit {
            Edit::Copy(_) => format!("the traits of {}", self.value(value)),
            Edit::Control(_) => format!("{} as controller", self.value(value)),
            Edit::Types { add, remove: 0 } => format!("the type {}", types(*add)),
            Edit::Types { add: 0, remove } => format!("no type {}", types(*remove)),
            Edit::Types { add, remove } => format!("the type {} for {}", types(*add), types(*remove)),
            Edit::KeepName => "its own name".to_owned(),
            Edit::KeepAbilities => "the abilities that it had".to_owned(),
            Edit::Reword(_) => {
                let [old, new] = value.things() else { return None };
                format!("{} in place of {} in its text", self.labels(&[*new]), self.labels(&[*old]))
            }
            Edit::KeepAbility => "the ability that made it a copy".to_owned(),
            Edit::Words { tag, how: Wording::Remove, .. } => format!("some {} lost", rules.tags[*tag].name),
            Edit::Words { tag, .. } => format!("the {} {}", rules.tags[*tag].name, self.value(value)),
            Edit::Borrow { .. } if value.things().is_empty() => return None,
            Edit::Borrow { only_activated: true, .. } => format!("the activated abilities of {}", self.value(value)),
            Edit::Borrow { .. } => format!("the abilities of {}", self.value(value)),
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

    pub(super) fn modifier(&self, modifier: &Modifier<'a>) -> String {
        let mut text = self.changes(modifier);
        text.extend(modifier.until.iter().flat_map(|until| [" ", &until.text]));
        text
    }

    /// What a modifier does, without how long.
    pub fn changes(&self, modifier: &Modifier<'a>) -> String {
        let edits: Vec<String> = modifier.edits(!0).filter_map(|(edit, value)| self.edit(edit, value)).collect();
        let mut text = if edits.is_empty() { "no change".to_owned() } else { edits.join(", ") };
        text.extend(modifier.change.label.iter().flat_map(|label| [" (", label, ")"]));
        text
    }
}
