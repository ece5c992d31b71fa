//! A hash of a position. It leaves out ids and times, which tell only how the position was reached.

use std::hash::{Hash, Hasher};

use cardwright_lang::ir::Aspect;
use cardwright_lang::policies::AuraTiming;
use rustc_hash::FxHasher;

use super::{Context, Event, Modifier, Object, ObjectId, Recall, Stage, State, Thing, Unread, Value};

#[derive(Clone, Copy, Default)]
pub(crate) struct SplitHash {
    pub unplaced: u64,
    /// Of where things stand on the board, and where those stood that have left it and are still referred to.
    pub places: u64,
}

impl<'a> State<'a> {
    pub fn position_hash(&self, recall: &Recall) -> u64 {
        let mut digest = self.digest(Unread::NONE, None);
        let events = self.history.iter().map(|&(_, index)| &self[index]);
        events.filter(|event| recall.can_read(event, self.turn.number)).for_each(|event| digest.event(event));
        digest.add(digest.places);
        digest.hasher.finish()
    }

    /// Without what is unread, or the history before `first_event`.
    pub fn split_hash(&self, unread: Unread, first_event: usize) -> SplitHash {
        let digest = self.digest(unread, None).with_history(unread, first_event);
        SplitHash { unplaced: digest.hasher.finish(), places: digest.places }
    }

    /// All that such a hash refers to, each thing with a number that it shares with the rest of its list.
    pub fn mentions(&self, unread: Unread) -> Vec<(Thing, usize)> {
        self.digest(unread, Some(Vec::new())).with_history(unread, 0).mentions.unwrap_or_default()
    }

    fn digest(&self, unread: Unread, mentions: Option<Vec<(Thing, usize)>>) -> Digest<'_, 'a> {
        let mut digest = Digest { state: self, hasher: FxHasher::default(), places: 0, mentions };
        digest.add((self.turn, &self.schedule, self.dice.preview(), self.tally.unnamed));
        for zone in &self.zones {
            let mut unordered = 0_u64;
            for object in zone.pile.iter().map(|&id| &self[id]) {
                if unread.leaves_unordered(object) {
                    unordered = unordered.wrapping_add(digest.apart(|digest| digest.object(object)));
                } else {
                    digest.object(object);
                }
            }
            digest.add((zone.pile.len(), unordered));
        }
        for item in &self.agenda.stack {
            digest.references(item.spell);
            item.bodies.iter().for_each(|body| digest.add(&body.text));
            digest.context(&item.context);
            item.added.iter().flat_map(|(_, frame)| frame.values()).for_each(|value| digest.value(value));
        }
        for earmark in &self.earmarks {
            let amount = earmark.amount.min(self[earmark.player].note(self.rules.pools[earmark.pool]).number());
            if amount > 0 {
                digest.add((earmark.player, earmark.pool, amount, earmark.types, earmark.maker));
                earmark.terms.iter().for_each(|(_, context)| digest.context(context));
            }
        }
        for spent in self.agenda.spent_triggers.iter().filter(|spent| spent.turn == self.turn.number) {
            digest.references([spent.instance.holder]);
            digest.add(&spent.instance.ability.text);
        }
        digest
    }
}

struct Digest<'s, 'a> {
    state: &'s State<'a>,
    hasher: FxHasher,
    places: u64,
    mentions: Option<Vec<(Thing, usize)>>,
}

impl Digest<'_, '_> {
    fn with_history(mut self, unread: Unread, first_event: usize) -> Self {
        for &(kind, index) in &self.state.history[first_event..] {
            if !unread.has_events(kind) && self.state[index].stage == Stage::Happened {
                self.event(&self.state[index]);
            }
        }
        self
    }

    fn mention(&mut self, things: &[Thing]) {
        if let Some(mentions) = &mut self.mentions {
            let list = mentions.len();
            mentions.extend(things.iter().map(|&thing| (thing, list)));
        }
    }

    fn add(&mut self, part: impl Hash) {
        part.hash(&mut self.hasher);
    }

    fn place(&mut self, object: &Object) {
        if let Some(space) = object.position.space {
            self.places = self.apart(|digest| digest.add((object.handle, space))).wrapping_add(self.places);
        }
    }

    fn object(&mut self, object: &Object) {
        self.place(object);
        self.add((object.handle, object.card.card.key_word, object.card.id.face, object.owner, object.base_controller));
        self.add((object.tapped, object.face_down, object.damage, object.turn));
        self.references(object.host);
        self.value(&object.targets);
        // Counters and notes are kept in the order in which they came, which is no part of the position.
        let mut marks = 0_u64;
        for counter in &object.counters {
            marks = marks.wrapping_add(self.apart(|digest| digest.add(counter)));
        }
        for (note, value) in object.notes.iter().filter(|(_, value)| !value.is_blank()) {
            marks = marks.wrapping_add(self.apart(|digest| {
                digest.add(note);
                digest.value(value);
            }));
        }
        // An aura that is always current follows from the rest.
        let has_settled_auras = self.state.rules.policies.auras == AuraTiming::Settled;
        for borne in object.modifiers.iter().filter(|borne| has_settled_auras || borne.modifier.is_traced()) {
            let own = self.apart(|digest| {
                digest.add(borne.times_left);
                digest.modifier(&borne.modifier);
            });
            // Nor is the order of those that only add to stats, with no other between them.
            if borne.modifier.edited() == Aspect::Add.bit() {
                marks = marks.wrapping_add(own);
            } else {
                self.add((std::mem::take(&mut marks), own));
            }
        }
        self.add(marks);
    }

    fn apart(&mut self, fill: impl FnOnce(&mut Self)) -> u64 {
        let outer = std::mem::take(&mut self.hasher);
        fill(self);
        let own = std::mem::replace(&mut self.hasher, outer).finish();
        // This hasher is nearly linear, so plain sums of its results would collide.
        own.wrapping_mul(own.rotate_left(29) | 1)
    }

    fn modifier(&mut self, modifier: &Modifier) {
        let texts = (modifier.made_by.map(|maker| &maker.ability.text), modifier.until.map(|until| &until.text));
        self.add((modifier.origin, modifier.controller, modifier.x, texts));
        self.references([modifier.source]);
        for (edit, value) in modifier.edits(!0) {
            use cardwright_lang::ir::Edit;
            self.add(edit.aspect().bit());
            match edit {
                Edit::Copy(_) | Edit::Control(_) | Edit::LoseAll | Edit::KeepName | Edit::Reword(_) => {}
                Edit::KeepAbilities => self.add(false),
                Edit::KeepAbility => self.add(true),
                Edit::Types { add, remove } => self.add((add, remove)),
                Edit::Words { tag, how, .. } => self.add((tag, how)),
                Edit::Borrow { only_activated, .. } => self.add((only_activated, true)),
                Edit::Lose(keyword) => self.add(keyword),
                Edit::Grant(ability) => self.add(&ability.text),
                Edit::Stat { stat, .. } => self.add(stat),
                Edit::Swap(a, b) => self.add((a, b)),
            }
            self.value(value);
        }
        modifier.frame.values().for_each(|value| self.value(value));
        if let Some(model) = &modifier.model {
            self.add((model.traits.name, model.traits.types, &model.traits.words, &model.traits.stats));
            model.abilities.iter().for_each(|(ability, _)| self.add(&ability.text));
        }
    }

    fn context(&mut self, context: &Context) {
        self.references([context.this, context.you]);
        self.add((context.x, context.instance.map(|instance| &instance.ability.text)));
        context.event.iter().for_each(|&event| self.event(&self.state[event]));
        context.frame.values().for_each(|value| self.value(value));
    }

    fn event(&mut self, event: &Event) {
        self.add((event.kind, event.amount, event.position, event.marks, event.turn, event.zones(), event.counter()));
        self.references([event.source, event.player]);
        self.references(event.target);
    }

    fn value(&mut self, value: &Value) {
        self.add((value.number(), value.flag(), value.things().len()));
        self.mention(value.things());
        value.things().iter().for_each(|&thing| self.thing(thing));
    }

    fn thing(&mut self, thing: Thing) {
        match (thing.object(), self.state.event_of(thing)) {
            (Some(id), _) => self.references([id]),
            (_, Some(event)) => self.event(event),
            _ => self.add(thing.bits()),
        }
    }

    fn references(&mut self, ids: impl IntoIterator<Item = ObjectId>) {
        for id in ids {
            let object = &self.state[id];
            self.mention(&[id.into()]);
            self.add((object.handle, object.zone, object.is_gone()));
            if object.is_gone() {
                self.add((&object.traits().stats[..], object.damage, object.controller));
                self.place(object);
            }
        }
        self.add(u8::MAX);
    }
}
