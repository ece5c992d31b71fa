//! The closed list of ways in which objects, zones and the turn can change.

use std::mem::replace;
use std::sync::Arc;

use cardwright_lang::ir::{NoteId, ZoneId};
use cardwright_lang::word::Word;

use super::journal::Undo;
use super::{
    Borne, CardRef, Concerns, Earmark, Fate, Handle, HandleId, HandleName, ModifierId, Object, ObjectId, Schedule,
    Space, Standing, State, Summary, Topics, Turn, Value, View,
};

/// Making one gives the change that undoes it.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Change<'a> {
    Write(ObjectId, Property<'a>),
    /// An object takes this place in the pile of its zone.
    Enter(ObjectId, usize),
    Leave(ObjectId),
    Reorder(ZoneId, Vec<ObjectId>),
    /// A handle now stands for this object.
    Rebind(HandleId, ObjectId),
    Attach(Borne<'a>),
    Detach(ObjectId, ModifierId),
    Turn(Turn),
    Earmarks(Vec<Earmark<'a>>),
    Schedule(Box<Schedule>),
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Property<'a> {
    Tapped(bool),
    FaceDown(bool),
    Token(bool),
    Damage(i32),
    Host(Option<ObjectId>),
    Position(Option<Space>),
    Controller(ObjectId),
    Owner(ObjectId),
    Card(CardRef<'a>),
    Note(NoteId, Value),
    Counters(Vec<(Word, i32)>),
    Targets(Value),
    Dooms(u32),
    Stamped(u32),
    TimesLeft(ModifierId, i32),
    Fate(Fate),
    View(Option<Arc<View<'a>>>),
}

impl<'a> State<'a> {
    /// It is inlined, so that each caller keeps only the code for its own kind of change.
    #[inline(always)]
    pub fn apply(&mut self, change: Change<'a>) {
        let topics = self.prepare_for(&change);
        self.touch(topics);
        self.tally.writes += u64::from(topics != Topics::NONE);
        let inverse = self.perform(change);
        self.remember(Undo::Change(inverse));
    }

    #[inline(always)]
    pub fn write(&mut self, id: ObjectId, property: Property<'a>) {
        self.apply(Change::Write(id, property));
    }

    /// A new card, token or player, in no pile yet.
    pub fn introduce(&mut self, name: Option<&'a str>, object: Object<'a>) -> ObjectId {
        self.notice_face(object.card.face);
        self.tally.unnamed += usize::from(name.is_none());
        let current = self.create(Object { handle: HandleId::new(self.handles.len()), ..object });
        let name = name.map_or(HandleName::Numbered(self.tally.unnamed), HandleName::Given);
        self.handles.push(Handle { name, current });
        current
    }

    /// One more of what has just been introduced, without working its summary out again.
    pub fn introduce_copy(&mut self, original: ObjectId) -> ObjectId {
        let (handle, arrived) = (HandleId::new(self.handles.len()), self.tick());
        let current = ObjectId::new(self.objects.insert(Object { handle, arrived, ..self[original].clone() }));
        self.remember(Undo::Created(current));
        self.tally.unnamed += 1;
        self.handles.push(Handle { name: HandleName::Numbered(self.tally.unnamed), current });
        current
    }

    /// What stands for an ability of `source` while it is on the stack.
    pub fn create_ability(&mut self, source: ObjectId, controller: ObjectId, targets: Value) -> ObjectId {
        self.tally.stacked += 1;
        let (handle, ability_number, arrived) = (self[source].handle, self.tally.stacked, self.tick());
        let blank = Object::new(self.cards.ability(), controller);
        self.create(Object { handle, ability_number, arrived, targets, host: Some(source), ..blank })
    }

    /// A new incarnation, in no pile yet.
    #[inline]
    pub fn create(&mut self, mut object: Object<'a>) -> ObjectId {
        object.notes.iter().filter(|(_, value)| !value.is_blank()).for_each(|(note, _)| object.summary.add_note(*note));
        let id = ObjectId::new(self.objects.insert(object));
        self.summarise(id);
        self.remember(Undo::Created(id));
        id
    }

    /// Says that searches for abilities will now find this object, or no longer will.
    pub fn touch_abilities_of(&mut self, id: ObjectId) {
        self.touch(self.ability_topics(id));
    }

    #[inline]
    fn ability_topics(&self, id: ObjectId) -> Topics {
        let concerns = self[id].summary.concerns;
        let topic = |wanted, topic| if concerns.meets(wanted) { topic } else { Topics::NONE };
        topic(Concerns::EVENTS, Topics::LISTENERS) | topic(Concerns::ONGOING, Topics::ONGOING)
    }

    /// Does the book-keeping that a change calls for, and gives the topics that it touches.
    #[inline(always)]
    fn prepare_for(&mut self, change: &Change<'a>) -> Topics {
        match change {
            Change::Write(id, property) => self.prepare_write(*id, property),
            Change::Enter(id, _) if !self[*id].counters.is_empty() => {
                self.outdate(*id, Topics::COUNTERS) | Topics::zone(self[*id].zone) | self.ability_topics(*id)
            }
            Change::Enter(id, _) | Change::Leave(id) => Topics::zone(self[*id].zone) | self.ability_topics(*id),
            Change::Reorder(zone, _) => Topics::zone(*zone),
            Change::Rebind(_, id) => Topics::zone(self[*id].zone),
            Change::Attach(Borne { modifier, .. }) => {
                self.notice_modifier(modifier);
                self.outdate(modifier.bearer, Topics::MODIFIERS | Topics::aspects(modifier.edited()))
            }
            Change::Detach(bearer, id) => {
                let modifier = self.modifier(*bearer, *id).map(|borne| &borne.modifier);
                let (aspects, is_aura) = modifier.map_or((0, false), |own| (own.edited(), own.is_aura()));
                let lost = if is_aura { Topics::AURA_LOST } else { Topics::NONE };
                self.outdate(*bearer, Topics::MODIFIERS | Topics::aspects(aspects) | lost)
            }
            Change::Turn(Turn { number, active, lost, .. })
                if (*number, *active, *lost) == (self.turn.number, self.turn.active, self.turn.lost) =>
            {
                Topics::PHASE
            }
            Change::Schedule(_) => Topics::PHASE,
            // The pool itself changes with them.
            Change::Earmarks(_) => Topics::NONE,
            Change::Turn(_) => Topics::PHASE | Topics::TURN,
        }
    }

    #[inline(always)]
    fn prepare_write(&mut self, id: ObjectId, property: &Property<'a>) -> Topics {
        match property {
            Property::Tapped(_) => Topics::TAPPED,
            Property::FaceDown(_) => Topics::FACE_DOWN,
            Property::Token(_) => Topics::zone(self[id].zone),
            Property::Damage(_) => Topics::DAMAGE,
            Property::Host(_) => Topics::HOST,
            Property::Position(_) => Topics::POSITION,
            Property::Controller(_) | Property::Owner(_) => self.outdate(id, Topics::CONTROL),
            Property::Card(card) => {
                self.notice_face(card.face);
                self.outdate(id, Topics::TRAITS)
            }
            Property::Note(note, _) => Topics::note(*note),
            Property::Counters(_) => self.outdate(id, Topics::COUNTERS | Topics::STATS),
            Property::Stamped(_) => Topics::ONGOING,
            Property::Fate(_) => Topics::zone(self[id].zone),
            Property::Targets(_) | Property::Dooms(_) => {
                self.touch(Topics::AGENDA);
                Topics::NONE
            }
            // What a view follows from has been announced already.
            Property::TimesLeft(..) | Property::View(_) => Topics::NONE,
        }
    }

    fn outdate(&mut self, id: ObjectId, topics: Topics) -> Topics {
        if self.derived().outdated.last() != Some(&id) {
            self.edit_derived().outdated.push(id);
        }
        topics
    }

    #[inline(always)]
    pub(super) fn perform(&mut self, change: Change<'a>) -> Change<'a> {
        match change {
            Change::Write(id, property) => Change::Write(id, self.swap_property(id, property)),
            Change::Enter(id, place) => {
                let object = &self.objects.items[id];
                self.zones[object.zone].insert(place, id, object);
                self.concerned.add(id, object.summary.concerns);
                Change::Leave(id)
            }
            Change::Leave(id) => {
                let zone = &mut self.zones[self.objects.items[id].zone];
                // One that waits to enter with others is in no pile, and a card may still name it.
                let Some(place) = zone.remove(id) else { return Change::Turn(self.turn) };
                if self[id].summary.concerns.meets(Concerns::OUTWARD) {
                    self.concerned.remove(id);
                }
                Change::Enter(id, place)
            }
            Change::Reorder(zone, pile) => Change::Reorder(zone, self.zones[zone].reorder(pile, &self.objects.items)),
            Change::Rebind(handle, id) => Change::Rebind(handle, replace(&mut self.handles[handle].current, id)),
            Change::Attach(borne) => self.attach(borne),
            Change::Detach(bearer, id) => self.detach(bearer, id),
            Change::Earmarks(earmarks) => Change::Earmarks(replace(&mut self.earmarks, earmarks)),
            Change::Turn(turn) => Change::Turn(replace(&mut self.turn, turn)),
            Change::Schedule(schedule) => self.swap_schedule(schedule),
        }
    }

    #[cold]
    fn swap_schedule(&mut self, mut schedule: Box<Schedule>) -> Change<'a> {
        std::mem::swap(&mut self.schedule, &mut schedule);
        Change::Schedule(schedule)
    }

    fn attach(&mut self, borne: Borne<'a>) -> Change<'a> {
        let (bearer, id, rank) = (borne.modifier.bearer, borne.modifier.id, borne.modifier.rank);
        self.modifier_counts[usize::from(borne.modifier.is_aura())] += 1;
        if let Err(place) = self.bearers.binary_search(&bearer) {
            self.bearers.insert(place, bearer);
        }
        let modifiers = &mut self.objects.items[bearer].modifiers;
        let place = modifiers.partition_point(|other| (other.modifier.rank, other.modifier.id) < (rank, id));
        modifiers.insert(place, borne);
        Change::Detach(bearer, id)
    }

    fn detach(&mut self, bearer: ObjectId, id: ModifierId) -> Change<'a> {
        let modifiers = &mut self.objects.items[bearer].modifiers;
        let place = modifiers.iter().rposition(|borne| borne.modifier.id == id).expect("the modifier is on its bearer");
        let borne = modifiers.remove(place);
        if let (true, Ok(place)) = (modifiers.is_empty(), self.bearers.binary_search(&bearer)) {
            self.bearers.remove(place);
        }
        self.modifier_counts[usize::from(borne.modifier.is_aura())] -= 1;
        Change::Attach(borne)
    }

    #[inline(always)]
    fn swap_property(&mut self, id: ObjectId, property: Property<'a>) -> Property<'a> {
        let object = &mut self.objects.items[id];
        let old = match property {
            Property::Tapped(new) => Property::Tapped(replace(&mut object.tapped, new)),
            Property::FaceDown(new) => Property::FaceDown(replace(&mut object.face_down, new)),
            Property::Token(new) => {
                object.is_token_reversed ^= object.token != new;
                Property::Token(replace(&mut object.token, new))
            }
            Property::Damage(new) => Property::Damage(replace(&mut object.damage, new)),
            Property::Host(new) => Property::Host(replace(&mut object.host, new)),
            Property::Position(new) => Property::Position(replace(&mut object.position.space, new)),
            Property::Controller(new) => Property::Controller(replace(&mut object.base_controller, new)),
            Property::Owner(new) => Property::Owner(replace(&mut object.owner, new)),
            Property::Card(new) => Property::Card(replace(&mut object.card, new)),
            Property::Counters(new) => Property::Counters(replace(&mut object.counters, new)),
            Property::Targets(new) => Property::Targets(replace(&mut object.targets, new)),
            Property::Dooms(new) => Property::Dooms(replace(&mut object.dooms, new)),
            Property::Stamped(new) => Property::Stamped(replace(&mut object.stamped, new)),
            Property::Fate(new) => Property::Fate(replace(&mut object.fate, new)),
            Property::View(new) => Property::View(replace(&mut object.view, new)),
            Property::TimesLeft(modifier, new) => {
                let borne = object.modifiers.iter_mut().find(|borne| borne.modifier.id == modifier);
                Property::TimesLeft(modifier, borne.map_or(new, |borne| replace(&mut borne.times_left, new)))
            }
            Property::Note(note, new) => {
                if new.is_blank() {
                    object.summary.drop_note(note, self.rules.notes.len());
                } else {
                    object.summary.add_note(note);
                    self.zones[object.zone].summary.add_note(note);
                }
                match object.notes.iter_mut().find(|(known, _)| *known == note) {
                    Some((_, value)) => Property::Note(note, replace(value, new)),
                    None => {
                        object.notes.push((note, new));
                        Property::Note(note, Value::None)
                    }
                }
            }
        };
        match old {
            Property::Controller(_) | Property::Card(_) | Property::View(_) => self.summarise_again(id),
            Property::Tapped(_)
            | Property::FaceDown(_)
            | Property::Owner(_)
            | Property::Dooms(_)
            | Property::Host(_)
            | Property::Counters(_) => {
                object.standing = Standing::of(object);
                self.zones[object.zone].update(id, object.standing);
            }
            _ => {}
        }
        old
    }

    fn summarise_again(&mut self, id: ObjectId) {
        let before = (self[id].summary.concerns, self[id].standing);
        self.summarise(id);
        let Object { zone, standing, summary: Summary { concerns: now, .. }, .. } = self[id];
        if (now, standing) != before && self.zones[zone].update(id, standing) && now != before.0 {
            self.concerned.remove(id);
            self.concerned.add(id, now);
        }
    }

    pub(super) fn summarise(&mut self, id: ObjectId) {
        let (mut summary, zone) = (self[id].summary.restarted(self[id].traits().types), self[id].zone);
        self.objects.items[id].summary.types = summary.types;
        self.for_each_held(id, |ability, _| summary.add_ability(ability, zone));
        let object = &mut self.objects.items[id];
        object.summary = summary;
        object.controller = object.view.as_ref().map_or(object.base_controller, |view| view.controller);
        object.standing = Standing::of(object);
        self.zones[object.zone].summary.absorb(&summary);
        self.concerns |= summary.concerns;
    }
}
