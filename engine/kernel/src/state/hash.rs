//! A hash of a position. It leaves out ids and times, which tell only how the position was reached.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::{Context, Event, Modifier, Object, ObjectId, Recall, State, Thing, Value};

impl State<'_> {
    pub fn position_hash(&self, recall: &Recall) -> u64 {
        let mut digest = Digest { state: self, hasher: FxHasher::default() };
        digest.add((self.turn, &self.schedule, self.dice.preview(), self.tally.unnamed));
        for zone in &self.zones {
            digest.add(zone.pile.len());
            zone.pile.iter().for_each(|&id| digest.object(&self[id]));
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
        let events = self.history.iter().map(|&(_, index)| &self[index]);
        events.filter(|event| recall.can_read(event, self.turn.number)).for_each(|event| digest.event(event));
        digest.hasher.finish()
    }
}

struct Digest<'s, 'a> {
    state: &'s State<'a>,
    hasher: FxHasher,
}

impl Digest<'_, '_> {
    fn add(&mut self, part: impl Hash) {
        part.hash(&mut self.hasher);
    }

    fn object(&mut self, object: &Object) {
        self.add((object.handle, object.card.card.key_word, object.card.id.face, object.owner, object.base_controller));
        self.add((object.position, object.tapped, object.face_down, object.damage, object.turn));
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
        self.add(marks);
        for borne in object.modifiers.iter().filter(|borne| borne.modifier.is_traced()) {
            self.add(borne.times_left);
            self.modifier(&borne.modifier);
        }
    }

    fn apart(&self, fill: impl FnOnce(&mut Self)) -> u64 {
        let mut digest = Self { state: self.state, hasher: FxHasher::default() };
        fill(&mut digest);
        // This hasher is nearly linear, so plain sums of its results would collide.
        digest.hasher.finish().wrapping_mul(digest.hasher.finish().rotate_left(29) | 1)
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
            self.add((object.handle, object.zone, object.is_gone()));
        }
        self.add(u8::MAX);
    }
}
