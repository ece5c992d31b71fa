//! Everything that a run knows, as plain data.

use std::collections::VecDeque;
use std::rc::Rc;

use cardwright_lang::ir::{
    Ability, AbilityKind, Body, Change, Duration, EventId, Events, Marks, NOWHERE, NoteId, Pattern, Phase, Slot, Step,
    Traits, ZoneId, Zones,
};
use cardwright_lang::word::Word;
use smallvec::SmallVec;

use crate::Position;
use crate::dice::Dice;
use crate::value::{
    CardRef, Context, EntryIndex, EventIndex, Grant, Instance, InstanceId, ObjectId, Objects, Things, Value,
};

#[derive(Clone, Debug)]
pub(crate) struct State<'a> {
    pub objects: Vec<Object<'a>>,
    pub handles: Vec<Handle<'a>>,
    /// Each zone's objects, all players' together; a pile is one owner's, top first.
    pub zones: Vec<Vec<ObjectId>>,
    pub modifiers: Vec<Modifier<'a>>,
    /// Every event raised so far, which is also the history that cards can read.
    pub events: Vec<Event<'a>>,
    pub players: usize,
    pub active: ObjectId,
    pub turn: i32,
    pub phase: usize,
    /// One bit for each seat that has lost.
    pub lost: u8,
    /// Ticks for everything that needs an order.
    pub clock: u32,
    /// Counts real changes, so that checks know when they are done.
    pub writes: u64,
    pub unnamed: usize,
    pub random: Dice,
    pub waiting: Waiting<'a>,
    pub derived: Derived<'a>,
    pub interest: Interest,
}

/// The name that stays with a card through every zone change.
#[derive(Clone, Debug)]
pub(crate) struct Handle<'a> {
    pub name: Id<'a>,
    pub current: ObjectId,
    pub ceased: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Id<'a> {
    Given(&'a str),
    Numbered(usize),
}

/// Once it has left its zone it is never written again, and so is its own last known information.
#[derive(Clone, Debug)]
pub(crate) struct Object<'a> {
    pub handle: usize,
    pub card: CardRef<'a>,
    pub owner: ObjectId,
    pub controller: ObjectId,
    pub zone: ZoneId,
    pub position: Option<Position>,
    pub tapped: bool,
    pub face_down: bool,
    pub token: bool,
    pub gone: bool,
    pub damage: i32,
    /// How many queued events will remove it.
    pub dooms: u32,
    pub arrived: u32,
    pub turn: i32,
    pub host: Option<ObjectId>,
    pub counters: Vec<(Word, i32)>,
    pub notes: Vec<(NoteId, Value<'a>)>,
    pub targets: Vec<ObjectId>,
    /// What modifiers make of it; `None` when it is just as printed.
    pub view: Option<Box<View<'a>>>,
}

#[derive(Clone, Debug)]
pub(crate) struct View<'a> {
    pub card: CardRef<'a>,
    pub controller: ObjectId,
    pub traits: Traits,
    pub abilities: Vec<(&'a Ability, Option<Rc<Grant<'a>>>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Modifier<'a> {
    pub bearer: ObjectId,
    pub change: &'a Change,
    /// One for each edit, worked out when the modifier was made.
    pub values: Rc<[Value<'a>]>,
    pub grant: Rc<Grant<'a>>,
    pub controller: ObjectId,
    pub made_by: Option<Instance<'a>>,
    /// Kept in place by the static ability that made it.
    pub is_aura: bool,
    pub until: Option<&'a Duration>,
    pub times_left: i32,
    pub made: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Event<'a> {
    pub kind: EventId,
    pub source: ObjectId,
    pub target: Option<ObjectId>,
    pub player: ObjectId,
    pub amount: Option<i32>,
    pub position: Option<Position>,
    pub word: Option<Word>,
    /// Of a move: from and to.
    pub zones: Option<(ZoneId, ZoneId)>,
    pub marks: Marks,
    pub turn: i32,
    pub raised: u32,
    pub cause: Option<EventIndex>,
    pub creator: Option<Instance<'a>>,
    /// The instance, or with no ability the grant, that an `activate`, `deactivate` or `expire` is about.
    pub about: Option<InstanceId>,
    /// Its own trace entry once it has one, and until then its cause's.
    pub entry: Option<EntryIndex>,
    pub stage: Stage,
    /// Its listeners have had their turn, up to the phases of settling.
    pub heard: bool,
    pub result: Things<'a>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Proposed,
    Queued,
    Cancelled,
    Happened,
}

/// What has been set in motion and not yet happened.
#[derive(Clone, Debug, Default)]
pub(crate) struct Waiting<'a> {
    pub queue: VecDeque<Queued<'a>>,
    pub idle: VecDeque<Continuation<'a>>,
    /// `Some` while events are held back from their listeners.
    pub buffer: Option<Vec<Buffered>>,
    /// The events since the game last settled.
    pub wave: Vec<EventIndex>,
    /// Objects that have left play but still listen, with the time at which they left.
    pub lingering: Vec<(ObjectId, u32)>,
    /// The open batch: when it began, and its events so far.
    pub batch: Option<(u32, Vec<EventIndex>)>,
    pub triggers: Vec<(Context<'a>, &'a Body)>,
    pub stack: Vec<StackItem<'a>>,
    /// The spell that last began to resolve, in case it copies itself.
    pub resolving: Option<StackItem<'a>>,
    /// The abilities with `once_each` that have triggered this turn: the turn, and when their batch began.
    pub spent_triggers: Vec<(InstanceId, i32, u32)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Queued<'a> {
    Event(EventIndex),
    Steps(Continuation<'a>),
}

#[derive(Clone, Debug)]
pub(crate) struct Continuation<'a> {
    pub steps: &'a [Step],
    pub context: Context<'a>,
    /// A name that takes the results of these events before the steps go on.
    pub awaits: Option<(Slot, Vec<EventIndex>)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Buffered {
    Hearing(EventIndex, Phase),
    Settling(Vec<EventIndex>, u32),
}

#[derive(Clone, Debug)]
pub(crate) struct StackItem<'a> {
    pub spell: Option<ObjectId>,
    /// The ability's own body, then its chosen modes.
    pub bodies: SmallVec<[&'a Body; 2]>,
    /// The events raised as it took its targets.
    pub targeting: std::ops::Range<EventIndex>,
    pub context: Context<'a>,
}

/// Book-keeping for derived traits.
#[derive(Clone, Debug, Default)]
pub(crate) struct Derived<'a> {
    pub stale: bool,
    /// More has changed than objects' own marks, such as their damage, notes and places.
    pub stale_traits: bool,
    /// While above 0, views stay as they are.
    pub frozen: u32,
    pub viewed: Vec<ObjectId>,
    /// Objects whose modifiers have changed, with the trace entry that says so.
    pub touched: Vec<(ObjectId, Option<EntryIndex>)>,
    pub known_auras: Vec<InstanceId>,
    /// How much had happened when auras last lost members, and when they last gained them.
    pub auras_refreshed: [Option<(u64, usize, usize)>; 2],
    pub awake: Vec<Instance<'a>>,
}

/// What any ability seen in this run could care about. It only grows, and lets most searches be skipped.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interest {
    pub events: [Events; Phase::NAMES.len()],
    pub zones: Zones,
    pub static_aspects: u16,
    pub static_zones: Zones,
    pub retroactive: bool,
}

impl Interest {
    pub fn notice(&mut self, ability: &Ability) {
        for pattern in ability.kind.patterns() {
            self.notice_pattern(pattern);
            self.zones |= pattern.zones.unwrap_or(ability.zones);
        }
        match &ability.kind {
            AbilityKind::Static { change, .. } => {
                self.static_aspects |= change.aspects();
                self.static_zones |= ability.zones;
            }
            AbilityKind::Triggered { retroactive, .. } => self.retroactive |= retroactive,
            _ => {}
        }
    }

    pub fn notice_pattern(&mut self, pattern: &Pattern) {
        self.events[pattern.phase as usize] |= 1 << pattern.event;
    }

    pub fn at(&self, kind: EventId, phase: Phase) -> bool {
        self.events[phase as usize] & 1 << kind != 0
    }

    pub fn ever(&self, kind: EventId) -> bool {
        self.events.iter().any(|events| events & 1 << kind != 0)
    }
}

impl<'a> Object<'a> {
    pub fn new(handle: usize, card: CardRef<'a>, owner: ObjectId) -> Self {
        Self {
            handle,
            card,
            owner,
            controller: owner,
            zone: NOWHERE,
            position: None,
            tapped: false,
            face_down: false,
            token: card.card.token,
            gone: false,
            damage: 0,
            dooms: 0,
            arrived: 0,
            turn: 0,
            host: None,
            counters: Vec::new(),
            notes: Vec::new(),
            targets: Vec::new(),
            view: None,
        }
    }

    pub fn traits(&self) -> &Traits {
        self.view.as_ref().map_or(&self.card.face.traits, |view| &view.traits)
    }

    pub fn shown_card(&self) -> CardRef<'a> {
        self.view.as_ref().map_or(self.card, |view| view.card)
    }

    pub fn current_controller(&self) -> ObjectId {
        self.view.as_ref().map_or(self.controller, |view| view.controller)
    }

    pub fn abilities(&self) -> impl Iterator<Item = (&'a Ability, Option<&Rc<Grant<'a>>>)> {
        let printed = if self.view.is_none() { self.card.face.abilities.as_slice() } else { &[] };
        let modified =
            self.view.iter().flat_map(|view| &view.abilities).map(|(ability, grant)| (*ability, grant.as_ref()));
        printed.iter().map(|ability| (&**ability, None)).chain(modified)
    }

    pub fn note(&self, note: NoteId) -> &Value<'a> {
        self.notes.iter().find(|(id, _)| *id == note).map_or(&Value::None, |(_, value)| value)
    }

    pub fn set_note(&mut self, note: NoteId, value: Value<'a>) {
        match self.notes.iter_mut().find(|(id, _)| *id == note) {
            Some((_, old)) => *old = value,
            None => self.notes.push((note, value)),
        }
    }

    /// Whether both are untouched copies of one card in one pile.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let is_plain = |object: &Self| {
            let has_marks =
                object.tapped || object.damage != 0 || !object.counters.is_empty() || !object.notes.is_empty();
            !has_marks && !object.gone && object.view.is_none() && object.host.is_none() && object.position.is_none()
        };
        let place = |object: &Self| (object.zone, object.owner, object.controller, object.face_down, object.turn);
        self.card == other.card && place(self) == place(other) && is_plain(self) && is_plain(other)
    }

    pub fn is_in(&self, zones: Zones) -> bool {
        zones & 1 << self.zone != 0
    }
}

impl<'a> State<'a> {
    pub fn new(zones: usize, seed: i64) -> Self {
        Self {
            objects: Vec::with_capacity(64),
            handles: Vec::with_capacity(64),
            zones: vec![Vec::new(); zones],
            modifiers: Vec::new(),
            events: Vec::with_capacity(32),
            players: 0,
            active: 0,
            turn: 0,
            phase: 0,
            lost: 0,
            clock: 0,
            writes: 0,
            unnamed: 0,
            random: Dice::new(seed.cast_unsigned(), Dice::GAME),
            waiting: Waiting::default(),
            derived: Derived::default(),
            interest: Interest::default(),
        }
    }

    pub fn tick(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    pub fn changed(&mut self) {
        self.marked();
        self.derived.stale_traits = true;
    }

    /// After a change that conditions may read, but that gives no object other abilities or modifiers.
    pub fn marked(&mut self) {
        self.writes += 1;
        self.derived.stale = true;
    }

    /// A new object with a handle of its own, in no zone yet.
    pub fn introduce(&mut self, name: Option<&'a str>, card: CardRef<'a>, owner: ObjectId) -> ObjectId {
        let id = self.objects.len();
        self.unnamed += usize::from(name.is_none());
        self.objects.push(Object::new(self.handles.len(), card, owner));
        self.handles.push(Handle {
            name: name.map_or(Id::Numbered(self.unnamed), Id::Given),
            current: id,
            ceased: false,
        });
        card.face.abilities.iter().for_each(|ability| self.interest.notice(ability));
        id
    }

    /// Puts a new object last in a zone, with no event.
    pub fn place(&mut self, id: ObjectId, zone: ZoneId) {
        (self.objects[id].zone, self.objects[id].arrived) = (zone, self.tick());
        self.zones[usize::from(zone)].push(id);
        self.changed();
    }

    /// Those still in the game, from the active player on.
    pub fn players_in_turn_order(&self) -> impl Iterator<Item = ObjectId> + use<> {
        let (players, active, lost) = (self.players, self.active, self.lost);
        (0..players).map(move |offset| (active + offset) % players).filter(move |seat| lost & 1 << seat == 0)
    }

    pub fn piles(&self, zones: Zones) -> impl Iterator<Item = &[ObjectId]> {
        bits(zones.into()).map_while(|zone| Some(self.zones.get(zone)?.as_slice()))
    }

    pub fn in_zones(&self, zones: Zones) -> impl Iterator<Item = ObjectId> {
        self.piles(zones).flatten().copied()
    }

    pub fn present(&self, things: &Things) -> Objects {
        things.iter().filter_map(|thing| thing.object()).filter(|&id| !self.objects[id].gone).collect()
    }

    pub fn is_over(&self) -> bool {
        self.lost != 0 && self.players_in_turn_order().count() < 2
    }
}

/// The places of the bits that are set, from the lowest.
pub(crate) fn bits(set: u64) -> impl Iterator<Item = usize> {
    let remaining = std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)));
    remaining.take_while(|&set| set != 0).map(|set| set.trailing_zeros() as usize)
}
