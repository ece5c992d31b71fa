//! A hash of a position. It leaves out ids and times, which tell only how the position was reached.

use std::hash::{BuildHasher, Hash, Hasher};

use cardwright_lang::ir::Aspect;
use cardwright_lang::policies::AuraTiming;
use rustc_hash::{FxBuildHasher, FxHasher};
use smallvec::SmallVec;

use super::{Context, Event, HandleId, Modifier, Object, ObjectId, Recall, Stage, State, Thing, Unread, Value};

#[derive(Clone, Copy, Default)]
pub(crate) struct SplitHash {
    pub unplaced: u64,
    /// Of where things stand on the board, and where those stood that have left it and are still referred to.
    pub places: u64,
    /// Of which card has which id, if the rest leaves that out.
    pub names: u64,
}

/// The ids that tell positions apart. The other cards count only by what and where they are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Named {
    All,
    /// A bit for each handle.
    Only(u128),
}

impl Named {
    fn has(self, handle: HandleId) -> bool {
        let Self::Only(bits) = self else { return true };
        bits.checked_shr(handle.index() as u32).is_some_and(|bits| bits & 1 != 0)
    }
}

impl<'a> State<'a> {
    pub fn position_hash(&self, recall: &Recall) -> u64 {
        let mut digest = self.digest(Unread::NONE, Named::All, None);
        let events = self.history.iter().map(|&(_, index)| &self[index]);
        events.filter(|event| recall.can_read(event, self.turn.number)).for_each(|event| digest.event(event));
        digest.add(digest.places);
        digest.hasher.finish()
    }

    /// Without what is unread, or the history before `first_event`.
    pub fn split_hash(&self, unread: Unread, named: Named, first_event: usize) -> SplitHash {
        let digest = self.digest(unread, named, None).with_the_rest(unread, first_event);
        SplitHash { unplaced: digest.hasher.finish(), places: digest.places, names: digest.names }
    }

    /// All that such a hash refers to, each thing with a number that it shares with the rest of its list.
    pub fn mentions(&self, unread: Unread) -> Vec<(Thing, usize)> {
        self.digest(unread, Named::All, Some(Vec::new())).with_the_rest(unread, 0).mentions.unwrap_or_default()
    }

    /// Without the history, and the cards whose order is unread.
    fn digest(&self, unread: Unread, named: Named, mentions: Option<Vec<(Thing, usize)>>) -> Digest<'_, 'a> {
        let numbers = SmallVec::from_elem(0, if named == Named::All { 0 } else { self.handles.len() });
        let (hasher, places, numbered, names) = Default::default();
        let mut digest = Digest { state: self, hasher, places, mentions, named, numbers, numbered, names };
        digest.add((self.turn, &self.schedule, self.dice.preview(), self.derived.unshuffled.bits()));
        match named {
            Named::All => digest.add(self.tally.unnamed),
            Named::Only(_) => digest.names = self.tally.unnamed as u64,
        }
        for zone in &self.zones {
            for object in zone.pile.iter().map(|&id| &self[id]).filter(|object| !unread.leaves_unordered(object)) {
                let name = digest.name(object.handle);
                digest.object(object, name);
            }
            digest.add(zone.pile.len());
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
    named: Named,
    /// For each card whose id is left out, its place from 1 in the order in which they were met.
    numbers: SmallVec<[u32; 64]>,
    numbered: u32,
    names: u64,
}

impl Digest<'_, '_> {
    fn with_the_rest(mut self, unread: Unread, first_event: usize) -> Self {
        for &(kind, index) in &self.state.history[first_event..] {
            if !unread.has_events(kind) && self.state[index].stage == Stage::Happened {
                self.event(&self.state[index]);
            }
        }
        loop {
            let numbered = self.numbered;
            let unordered = self.unordered(unread);
            // One of them may have been numbered after its turn.
            if self.numbered == numbered {
                self.add(unordered);
                return self;
            }
        }
    }

    fn unordered(&mut self, unread: Unread) -> u64 {
        let (state, mut total) = (self.state, 0_u64);
        for object in state.in_zones(unread.orders).map(|id| &state[id]).filter(|it| unread.leaves_unordered(it)) {
            let name = self.known_name(object.handle);
            let own = self.apart(|digest| {
                digest.add(object.zone);
                digest.object(object, name);
            });
            self.names = self.apart(|digest| digest.add((own, object.handle))).wrapping_add(self.names);
            total = total.wrapping_add(own);
        }
        total
    }

    /// What stands for a card's id. It is 0 for one that has not been met.
    fn known_name(&self, handle: HandleId) -> u32 {
        if self.named.has(handle) { !(handle.index() as u32) } else { self.numbers[handle.index()] }
    }

    fn name(&mut self, handle: HandleId) -> u32 {
        if self.known_name(handle) == 0 {
            self.numbered += 1;
            self.numbers[handle.index()] = self.numbered;
            self.names = FxBuildHasher.hash_one((self.names, handle));
        }
        self.known_name(handle)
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

    fn place(&mut self, object: &Object, name: u32) {
        if let Some(space) = object.position.space {
            self.places = self.apart(|digest| digest.add((name, space))).wrapping_add(self.places);
        }
    }

    fn object(&mut self, object: &Object, name: u32) {
        self.place(object, name);
        self.add((name, object.card.card.key_word, object.card.id.face, object.owner, object.base_controller));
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
            let name = self.name(object.handle);
            self.add((name, object.card.card.key_word, object.zone, object.is_gone()));
            if object.is_gone() {
                self.add((&object.traits().stats[..], object.damage, object.controller));
                self.place(object, name);
            }
        }
        self.add(u8::MAX);
    }
}
