//! Everything that a game in progress holds, as plain data.
//!
//! Its fields are private. Objects, zones and the turn are written only by a [`Change`]; events and the agenda only
//! through the journal. So anything can be undone, and whatever is derived from the state knows when it is stale.

mod agenda;
mod board;
mod cards;
mod change;
mod checksum;
mod collect;
mod concerned;
mod context;
mod derived;
mod dice;
mod earmark;
mod event;
mod hash;
mod ids;
mod interest;
mod invariants;
mod journal;
mod memory;
mod modifier;
mod object;
mod packing;
mod reachable;
mod recall;
mod rewordings;
mod schedule;
mod sightings;
mod standing;
mod summary;
mod topics;
mod unread;
mod value;
mod zone;

use std::ops::Index;
use std::sync::Arc;

use cardwright_lang::ir::{Ability, EventId, TurnStepId, ZoneId, Zones, bits};
use cardwright_lang::procedures::Procedures;
use cardwright_lang::rules::Rules;

pub(crate) use agenda::{
    Agenda, Batch, Bodies, Buffered, Continuation, Entrant, EventList, Queued, SpentTrigger, StackItem,
};
pub(crate) use board::{FAR, Look, Onlooker, Place, Places, Spot, by_order};
pub(crate) use cards::{CardRef, Cards, FaceId};
pub(crate) use change::{Change, Property};
pub(crate) use concerned::Concerned;
pub(crate) use context::{Context, Frame, Instance, InstanceId, Scope, SpareFrames};
use derived::News;
pub(crate) use derived::{AuraGroup, Derived, Watcher};
pub(crate) use dice::{Dice, DicePosition, Roll};
pub(crate) use earmark::Earmark;
pub(crate) use event::{Detail, Event, Hearers, Stage};
pub(crate) use hash::{Named, SplitHash};
use ids::Arena;
pub(crate) use ids::{EntryIndex, EventIndex, HandleId, ModifierId, ObjectId, Objects};
pub(crate) use interest::Interest;
pub(crate) use invariants::Breach;
use journal::Journal;
pub(crate) use journal::Mark;
pub(crate) use memory::{Disguise, Mask, Memory};
pub(crate) use modifier::{Borne, EditValues, Modifier, Origin, Rank};
pub(crate) use object::{Fate, Handle, HandleName, Object, View};
pub(crate) use packing::{Pack, Packer, Sources, Unpacker, packed};
pub(crate) use reachable::Reachable;
pub(crate) use recall::{Recall, is_this_turn};
pub(crate) use rewordings::Rewordings;
pub(crate) use schedule::{Planned, Schedule};
pub(crate) use sightings::Sightings;
pub(crate) use standing::{BySeat, Screen, Standing};
pub(crate) use summary::{Clues, Concerns, Summary, is_wakeful};
pub(crate) use topics::Topics;
pub(crate) use unread::Unread;
pub(crate) use value::{Space, Thing, Things, Total, Value};
pub(crate) use zone::Zone;

/// The ids of abilities on the stack are this and a number, so that they take none from tokens.
pub(crate) const ABILITY_PREFIX: &str = "#a";

#[derive(Clone, Debug)]
pub(crate) struct State<'a> {
    rules: &'a Rules,
    procedures: &'a Procedures,
    cards: Cards<'a>,
    players: usize,
    turn: Turn,
    schedule: Schedule,
    objects: Arena<Object<'a>>,
    handles: Vec<Handle<'a>>,
    zones: Vec<Zone>,
    /// The objects that have modifiers, in order of id.
    bearers: Vec<ObjectId>,
    /// How many modifiers there are from effects, and how many from auras.
    modifier_counts: [usize; 2],
    events: Arena<Event<'a>>,
    /// The events in the order in which they were raised, which cards can read.
    history: Vec<(EventId, EventIndex)>,
    agenda: Agenda<'a>,
    earmarks: Vec<Earmark<'a>>,
    derived: Derived<'a>,
    /// What each of the game's checks read when it last did nothing.
    checks_read: Vec<Topics>,
    interest: Interest,
    concerned: Concerned,
    /// Of every object that there has been.
    concerns: Concerns,
    tally: Tally,
    journal: Journal<'a>,
    /// How many objects and events there may be before those that nothing refers to are dropped.
    collect_at: usize,
    pub dice: Dice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub number: i32,
    pub step: TurnStepId,
    /// The steps from this one up to the present one were skipped just before it.
    pub skipped_from: TurnStepId,
    /// Players can act in this step.
    pub has_priority: bool,
    pub active: ObjectId,
    /// One bit for each seat that has lost.
    pub lost: u8,
}

/// The counters that a mark copies whole.
#[derive(Clone, Debug, Default)]
struct Tally {
    /// Ticks for everything that needs an order.
    clock: u32,
    /// Counts changes, so that checks know when they are done.
    writes: u64,
    unnamed: usize,
    /// How many abilities have gone on the stack.
    stacked: u32,
    news: News,
}

impl<'a> State<'a> {
    /// `expected` is about how many objects it will come to hold.
    pub fn new(cards: Cards<'a>, players: usize, seed: i64, expected: usize) -> Self {
        let game = cards.catalog.game();
        let (rules, procedures) = (&game.rules, &game.procedures);
        let mut state = Self {
            rules,
            procedures,
            cards,
            players,
            turn: Turn::default(),
            schedule: Schedule::default(),
            objects: Arena::with_capacity(expected + 32),
            handles: Vec::with_capacity(expected + 4),
            zones: vec![Zone::default(); rules.zones.len()],
            bearers: Vec::new(),
            modifier_counts: [0; 2],
            events: Arena::with_capacity(16),
            history: Vec::with_capacity(16),
            agenda: Agenda::default(),
            earmarks: Vec::new(),
            derived: Derived::default(),
            checks_read: vec![Topics::ALL; procedures.checks.len()],
            interest: Interest::new(rules.events.len()),
            concerned: Concerned::default(),
            concerns: Concerns::default(),
            tally: Tally::default(),
            journal: Journal::default(),
            collect_at: collect::FIRST_COLLECTION,
            dice: Dice::new(seed.cast_unsigned(), Dice::GAME),
        };
        state.journal.reserve(32);
        procedures.inherent.iter().flatten().for_each(|ability| state.notice_ability(ability));
        procedures
            .subtype_abilities
            .iter()
            .flat_map(|(_, all)| all)
            .for_each(|ability| state.notice_with_parts(ability));
        state
    }

    /// Makes room for a whole game at once, since growing the tables means copying them.
    pub fn reserve_for_game(&mut self) {
        self.events.items.reserve(3_072);
        self.history.reserve(3_072);
        self.journal.reserve(1_024);
    }

    #[inline]
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    #[inline]
    pub fn procedures(&self) -> &'a Procedures {
        self.procedures
    }

    #[inline]
    pub fn cards(&self) -> &Cards<'a> {
        &self.cards
    }

    #[inline]
    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn seats(&self) -> impl ExactSizeIterator<Item = ObjectId> + Clone + use<> {
        (0..self.players).map(ObjectId::new)
    }

    #[inline]
    pub fn is_player(&self, id: ObjectId) -> bool {
        id.index() < self.players
    }

    #[inline]
    pub fn has_lost(&self, id: ObjectId) -> bool {
        self.is_player(id) && self.turn.lost & 1 << id.index() != 0
    }

    /// Whether a player has lost a game that goes on without them.
    #[inline]
    pub fn has_left(&self, id: ObjectId) -> bool {
        self.has_lost(id) && !self.is_over()
    }

    /// Those still in the game, from the active player on.
    #[inline]
    pub fn players_in_turn_order(&self) -> impl Iterator<Item = ObjectId> + Clone + use<> {
        let (active, lost) = (self.turn.active.index(), self.turn.lost);
        (active..self.players).chain(0..active).filter(move |seat| lost & 1 << seat == 0).map(ObjectId::new)
    }

    /// Who makes a player's decisions: a player who has a host is controlled by that other player.
    pub fn decider(&self, player: ObjectId) -> ObjectId {
        self[player].host.unwrap_or(player)
    }

    /// How many turns it is from the active player to this one.
    pub fn seats_from_active(&self, player: ObjectId) -> usize {
        let (seat, active) = (player.index(), self.turn.active.index());
        if seat < active { seat + self.players - active } else { seat - active }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.turn.lost != 0 && self.players - (self.turn.lost.count_ones() as usize) < 2
    }

    #[inline]
    pub fn objects(&self) -> &[Object<'a>] {
        &self.objects.items
    }

    #[inline]
    pub fn object_of(&self, thing: Thing) -> Option<&Object<'a>> {
        self.objects.items.get(thing.object_place())
    }

    #[inline]
    pub fn event_of(&self, thing: Thing) -> Option<&Event<'a>> {
        thing.event().map(|index| &self[index])
    }

    pub fn object_count(&self) -> usize {
        self.objects.len()
    }

    pub fn handles(&self) -> &[Handle<'a>] {
        &self.handles
    }

    /// What an object has since become, unless that has ceased to exist.
    pub fn latest(&self, id: ObjectId) -> Option<ObjectId> {
        Some(self.handles[self[id].handle].current).filter(|&now| !self[now].is_gone())
    }

    /// What a caller's id stands for now.
    pub fn find(&self, name: &str) -> Option<ObjectId> {
        if let Some(number) = name.strip_prefix(ABILITY_PREFIX).and_then(|number| number.parse::<u32>().ok()) {
            return self
                .agenda
                .stack
                .iter()
                .filter_map(|item| item.ability)
                .find(|&id| self[id].ability_number == number);
        }
        let found = match name.strip_prefix('#').and_then(|number| number.parse::<usize>().ok()) {
            // No handle comes before its number.
            Some(number) => (self.handles.get(number..)?.iter())
                .find(|handle| matches!(handle.name, HandleName::Numbered(own) if own == number)),
            None => self.handles.iter().find(|handle| matches!(handle.name, HandleName::Given(own) if own == name)),
        };
        found.map(|handle| handle.current)
    }

    #[inline]
    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    #[inline]
    pub fn pile(&self, zone: ZoneId) -> &[ObjectId] {
        &self.zones[zone].pile
    }

    pub fn in_zones(&self, zones: Zones) -> impl Iterator<Item = ObjectId> {
        zones.iter().map_while(|zone| self.zones.get(zone.index())).flat_map(|zone| &zone.pile).copied()
    }

    /// An object's abilities in the order in which they listen: those of its types, then its own.
    #[inline]
    pub fn held(&self, holder: ObjectId) -> impl Iterator<Item = (&'a Ability, Option<&Arc<Modifier<'a>>>)> {
        self.inherent(holder).map(|ability| (ability, None)).chain(self[holder].abilities())
    }

    /// [`Self::held`], in plain loops for the searches that run most.
    #[inline]
    pub fn for_each_held(&self, holder: ObjectId, mut visit: impl FnMut(&'a Ability, Option<&Arc<Modifier<'a>>>)) {
        let object = &self[holder];
        for card_type in bits(object.summary.types & self.procedures.types_with_abilities) {
            self.procedures.inherent[card_type].iter().for_each(|ability| visit(ability, None));
        }
        match &object.view {
            None => object.card.face.abilities.iter().for_each(|ability| visit(ability, None)),
            Some(view) => view.abilities.iter().for_each(|(ability, grant)| visit(ability, grant.as_ref())),
        }
    }

    /// The abilities that an object has through its types.
    #[inline]
    pub fn inherent(&self, holder: ObjectId) -> impl Iterator<Item = &'a Ability> + use<'a> {
        let procedures = self.procedures;
        let types = bits(self[holder].summary.types & procedures.types_with_abilities);
        types.flat_map(move |card_type| &procedures.inherent[card_type]).map(|ability| &**ability)
    }

    pub fn instances(&self, holder: ObjectId) -> impl Iterator<Item = Instance<'a>> {
        self.held(holder).map(move |(ability, grant)| Instance { holder, ability, grant: grant.cloned() })
    }

    /// The context in which an ability runs, with the names that it was granted with.
    #[inline(always)]
    pub fn context_of(&self, instance: &Instance<'a>) -> Context<'a> {
        let mut context = Context::of(instance.holder, self[instance.holder].controller, None);
        if let Some(grant) = &instance.grant {
            (context.frame, context.x) = (grant.frame.clone(), grant.x);
            context.this = if instance.ability.delayed { grant.source } else { instance.holder };
        }
        context.instance = Some(instance.id());
        context
    }

    /// The context in which the game's own procedures run.
    #[inline]
    pub fn game_context(&self, parent: Option<EntryIndex>) -> Context<'a> {
        Context::of(self.turn.active, self.turn.active, parent)
    }

    pub fn bearers(&self) -> &[ObjectId] {
        &self.bearers
    }

    pub fn modifier(&self, bearer: ObjectId, id: ModifierId) -> Option<&Borne<'a>> {
        self[bearer].modifiers.iter().rfind(|borne| borne.modifier.id == id)
    }

    /// Oldest first.
    pub fn modifiers_where(&self, test: impl Fn(&Modifier<'a>) -> bool) -> Vec<Arc<Modifier<'a>>> {
        let mut found = Vec::new();
        for &bearer in &self.bearers {
            for borne in self[bearer].modifiers.iter().filter(|borne| test(&borne.modifier)) {
                found.push(borne.modifier.clone());
            }
        }
        if found.len() > 1 {
            found.sort_unstable_by_key(|modifier| modifier.id);
        }
        found
    }

    pub fn modifier_count(&self) -> usize {
        self.modifier_counts.iter().sum()
    }

    pub fn aura_modifier_count(&self) -> usize {
        self.modifier_counts[1]
    }

    pub fn history(&self) -> &[(EventId, EventIndex)] {
        &self.history
    }

    #[inline]
    pub fn new_event(&self, kind: EventId, target: Option<ObjectId>, context: &Context<'a>) -> Event<'a> {
        Event::new(kind, target, self.turn.number, context)
    }

    /// An event, its cause, and so on back.
    pub fn causes(&self, event: EventIndex) -> impl Iterator<Item = &Event<'a>> {
        std::iter::successors(Some(&self[event]), |event| event.cause.map(|cause| &self[cause]))
    }

    #[inline]
    pub fn agenda(&self) -> &Agenda<'a> {
        &self.agenda
    }

    #[inline]
    pub fn derived(&self) -> &Derived<'a> {
        &self.derived
    }

    pub fn checks_read(&self) -> &[Topics] {
        &self.checks_read
    }

    #[inline]
    pub fn interest(&self) -> &Interest {
        &self.interest
    }

    #[inline]
    pub fn concerns(&self) -> Concerns {
        self.concerns
    }

    #[inline]
    pub fn concerned(&self) -> &Concerned {
        &self.concerned
    }

    /// False if nothing that is present or lingers has one of these concerns about others.
    #[inline]
    pub fn may_concern_any(&self, concerns: Concerns) -> bool {
        self.concerned.all().meets(concerns) || (!self.agenda.lingering.is_empty() && self.concerns.meets(concerns))
    }

    pub fn now(&self) -> u32 {
        self.tally.clock
    }

    #[inline]
    pub fn tick(&mut self) -> u32 {
        self.tally.clock += 1;
        self.tally.clock
    }

    pub fn writes(&self) -> u64 {
        self.tally.writes
    }
}

impl<'a> Index<ObjectId> for State<'a> {
    type Output = Object<'a>;

    #[inline]
    fn index(&self, id: ObjectId) -> &Object<'a> {
        &self.objects.items[id]
    }
}

impl<'a> Index<EventIndex> for State<'a> {
    type Output = Event<'a>;

    #[inline]
    fn index(&self, index: EventIndex) -> &Event<'a> {
        &self.events.items[index]
    }
}
