//! Dropping the objects and events that nothing can refer to any more, so that a long game stays small.

use super::{Context, Detail, EventIndex, Fate, Modifier, Object, ObjectId, Recall, State, Thing, Value};

/// In [`State::load`]. Few games get this far.
pub(super) const FIRST_COLLECTION: usize = 4_096;

impl<'a> State<'a> {
    /// An object is about twice the size of an event.
    fn load(&self) -> usize {
        2 * self.objects.len() + self.events.len()
    }

    pub fn is_due_for_collection(&self) -> bool {
        self.load() >= self.collect_at && self.can_collect()
    }

    pub fn can_collect(&self) -> bool {
        !self.has_open_mark() && self.agenda.is_settled() && self.agenda.stack.is_empty()
    }

    /// The ids of what is dropped are used again, so nothing outside the state may hold one.
    pub fn collect(&mut self, recall: &Recall) {
        let mut reach = Reach {
            state: self,
            objects: vec![false; self.objects.items.len()],
            events: vec![false; self.events.items.len()],
            pending: Vec::new(),
        };
        reach.roots(recall);
        while let Some(thing) = reach.pending.pop() {
            reach.follow(thing);
        }
        let Reach { objects, events, .. } = reach;
        for object in &mut self.objects.items {
            if matches!(object.fate, Fate::Became(next) if !objects[next]) {
                object.fate = Fate::Ended;
            }
        }
        self.derived.sightings.retain(|id| objects[id]);
        self.history.retain(|&(_, index)| events[index]);
        self.objects
            .sweep(&objects, |object| *object = Object { fate: Fate::Ended, ..Object::new(object.card, object.owner) });
        self.events.sweep(&events, |event| event.result = Value::None);
        self.collect_at = FIRST_COLLECTION.max(2 * self.load());
    }
}

struct Reach<'s, 'a> {
    state: &'s State<'a>,
    objects: Vec<bool>,
    events: Vec<bool>,
    /// Reached, and not yet looked into.
    pending: Vec<Thing>,
}

impl Reach<'_, '_> {
    fn roots(&mut self, recall: &Recall) {
        let State { handles, history, agenda, derived, turn, .. } = self.state;
        self.objects(handles.iter().map(|handle| handle.current));
        let state = self.state;
        let readable =
            history.iter().map(|&(_, index)| index).filter(|&index| recall.can_read(&state[index], turn.number));
        self.events(readable.chain(agenda.unsettled.iter().copied()));
        self.objects(agenda.spent_triggers.iter().map(|spent| spent.instance.holder));
        state.earmarks.iter().flat_map(|earmark| &earmark.terms).for_each(|(_, context)| self.context(context));
        self.objects(state.earmarks.iter().filter_map(|earmark| earmark.maker));
        if let Some(item) = &agenda.resolving {
            self.objects(item.spell);
            self.context(&item.context);
            self.values(item.added.iter().flat_map(|(_, frame)| frame.values()));
        }
        self.objects(derived.outdated.iter().copied().chain(derived.modified.iter().map(|&(id, _)| id)));
        self.objects(derived.auras.iter().flat_map(|group| &group.sources).map(|source| source.holder));
        self.objects(derived.auras.iter().flat_map(|group| &group.reads).map(|(source, _)| source.holder));
        self.objects(derived.triggered.iter().map(|instance| instance.holder));
        for instance in derived.awake.iter().chain(derived.auras.iter().flat_map(|group| &group.ongoing)) {
            self.objects([instance.holder]);
            instance.grant.iter().for_each(|grant| self.modifier(grant));
        }
    }

    fn follow(&mut self, thing: Thing) {
        let state = self.state;
        if let Some(object) = state.object_of(thing) {
            self.objects(object.host);
            self.values(object.notes.iter().map(|(_, value)| value).chain([&object.targets]));
            object.modifiers.iter().for_each(|borne| self.modifier(&borne.modifier));
            object.abilities().filter_map(|(_, grant)| grant).for_each(|grant| self.modifier(grant));
        } else if let Some(event) = state.event_of(thing) {
            let about = if let Detail::Ability(instance) = event.detail { Some(instance) } else { None };
            self.objects([event.source, event.player].into_iter().chain(event.target));
            self.objects(event.creator.iter().chain(&about).map(|instance| instance.holder));
            self.events(event.cause);
            self.values([&event.result]);
        }
    }

    fn modifier(&mut self, modifier: &Modifier) {
        self.objects([modifier.bearer, modifier.source].into_iter().chain(modifier.made_by.map(|maker| maker.holder)));
        self.values(modifier.values.iter().chain(modifier.frame.values()));
        let copied = modifier.model.iter().flat_map(|model| &model.abilities);
        copied.filter_map(|(_, grant)| grant.as_ref()).for_each(|grant| self.modifier(grant));
    }

    fn context(&mut self, context: &Context) {
        self.objects([context.this].into_iter().chain(context.instance.map(|instance| instance.holder)));
        self.events(context.event);
        self.values(context.frame.values());
    }

    fn values<'v>(&mut self, values: impl IntoIterator<Item = &'v Value>) {
        for thing in values.into_iter().flat_map(Value::things) {
            self.objects(thing.object());
            self.events(thing.event());
        }
    }

    fn objects(&mut self, ids: impl IntoIterator<Item = ObjectId>) {
        let new = ids.into_iter().filter(|&id| !std::mem::replace(&mut self.objects[id], true));
        self.pending.extend(new.map(Thing::from));
    }

    fn events(&mut self, indexes: impl IntoIterator<Item = EventIndex>) {
        let new = indexes.into_iter().filter(|&index| !std::mem::replace(&mut self.events[index], true));
        self.pending.extend(new.map(Thing::from));
    }
}
