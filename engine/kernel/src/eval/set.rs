//! Listing a set, and testing whether something is in it.

use cardwright_lang::ir::{EventId, SEATS, Set, SetField, Slot};
use cardwright_lang::procedures::ActionRule;
use smallvec::smallvec;

use crate::Position;
use crate::run::{Flow, Run, rejected};
use crate::state::{Queued, Stage};
use crate::value::{CardRef, Context, ObjectId, Objects, Thing, Things, add_new};

impl<'a> Run<'a> {
    pub fn things(&mut self, set: &'a Set, context: &mut Context<'a>) -> Flow<Things<'a>> {
        if let Some(thing) = self.lone(set, context) {
            return Ok(Things::from_buf_and_len([thing; 2], 1));
        }
        Ok(match set {
            Set::Var(slot) => {
                let things = Things::from_slice(self.variable(*slot, context));
                self.spend(things.len()).map(|()| things)?
            }
            Set::This => smallvec![Thing::Object(context.this)],
            Set::You => smallvec![Thing::Object(context.you)],
            Set::Active => smallvec![Thing::Object(self.state.active)],
            Set::Event => context.event.into_iter().map(Thing::Event).collect(),
            Set::Read(of, field) => {
                let mut found = Things::new();
                for thing in self.things(of, context)? {
                    self.read_things(thing, *field, &mut found);
                }
                self.spend_on(found)?
            }
            Set::Filter { from, slot, test } => {
                let mut kept = Things::new();
                for &thing in &self.things(from, context)? {
                    context.focus(*slot, thing);
                    if self.holds(test, context)? {
                        kept.push(thing);
                    }
                }
                kept
            }
            _ => {
                let things = self.listed(set, context)?;
                self.spend(things.len())?;
                things
            }
        })
    }

    /// Most sets in rules are one thing, such as `event.target.controller`. This finds it without building a list.
    #[inline]
    pub(super) fn lone(&self, set: &Set, context: &Context<'a>) -> Option<Thing<'a>> {
        match set {
            Set::Var(slot) if !context.is_action || *slot > ActionRule::POSITION => match context.get(*slot).things() {
                &[thing] => Some(thing),
                _ => None,
            },
            Set::This => Some(Thing::Object(context.this)),
            Set::You => Some(Thing::Object(context.you)),
            Set::Active => Some(Thing::Object(self.state.active)),
            Set::Event => context.event.map(Thing::Event),
            Set::Read(of, field) => self.lone_property(of, *field, context),
            _ => None,
        }
    }

    #[inline(never)]
    fn lone_property(&self, of: &Set, field: SetField, context: &Context<'a>) -> Option<Thing<'a>> {
        self.read_one(self.lone(of, context)?, field)?
    }

    /// Stops at the first member found.
    pub(super) fn exists(&mut self, set: &'a Set, context: &mut Context<'a>) -> Flow<bool> {
        let Set::Filter { from, slot, test } = set else { return Ok(!self.things(set, context)?.is_empty()) };
        for thing in self.things(from, context)? {
            context.focus(*slot, thing);
            if self.holds(test, context)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn variable<'c>(&mut self, slot: Slot, context: &'c Context<'a>) -> &'c [Thing<'a>] {
        if context.is_action {
            self.action.asked.reads_target |= slot == ActionRule::TARGET;
            self.action.asked.reads_position |= slot == ActionRule::POSITION;
        }
        context.get(slot).things()
    }

    /// Pays for a set that was built by checking each new member against the others.
    fn spend_on(&mut self, things: Things<'a>) -> Flow<Things<'a>> {
        self.spend(1 + things.len() * things.len() / 64).map(|()| things)
    }

    fn listed(&mut self, set: &'a Set, context: &mut Context<'a>) -> Flow<Things<'a>> {
        Ok(match set {
            Set::Pool(zones) => {
                let players = self.state.players_in_turn_order().filter(|_| zones & 1 << SEATS != 0);
                let piles = || self.state.piles(zones & !(1 << SEATS));
                let mut listed = Vec::with_capacity(piles().map(<[_]>::len).sum());
                piles().for_each(|pile| listed.extend(pile.iter().copied().map(Thing::Object)));
                listed.extend(players.map(Thing::Object));
                listed.into()
            }
            Set::Spaces => self.spaces().map(Thing::Space).collect(),
            Set::Words(words) => words.iter().copied().map(Thing::Word).collect(),
            Set::Card(name) => match self.card_named(*name) {
                Some(card) => smallvec![Thing::Card(card)],
                None => {
                    return rejected(
                        "unknown-card",
                        format!("An effect needs the card `{}`, which this game lacks", self.spell(*name)),
                    );
                }
            },
            Set::Catalog => self.catalog.cards().iter().map(|card| Thing::Card(CardRef::front(card))).collect(),
            Set::Variant(of, suffix) => {
                let keys = self
                    .things(of, context)?
                    .into_iter()
                    .filter_map(|thing| self.card_of(thing))
                    .map(|card| card.card.key_word.followed_by(suffix));
                let find =
                    |key| self.own_cards.iter().find(|card| card.key_word == key).or_else(|| self.catalog.by_key(key));
                keys.filter_map(find).map(|card| Thing::Card(CardRef::front(card))).collect()
            }
            Set::Past(kind) => self.past(*kind)?,
            Set::Queued(kind) => self.queued(*kind)?,
            Set::Union(sets) => {
                let mut all = Things::new();
                for set in sets {
                    add_new(&mut all, self.things(set, context)?);
                }
                self.spend_on(all)?
            }
            Set::If(test, branches) => {
                let branch = usize::from(!self.holds(test, context)?);
                self.things(&branches[branch], context)?
            }
            Set::Space(coordinates) => {
                let space =
                    Position { x: self.number(&coordinates[0], context)?, y: self.number(&coordinates[1], context)? };
                self.is_on_board(space).then_some(Thing::Space(space)).into_iter().collect()
            }
            Set::Reach { from, steps, through } => self.reach(from, steps, through, context)?,
            _ => self.rearranged(set, context)?,
        })
    }

    fn rearranged(&mut self, set: &'a Set, context: &mut Context<'a>) -> Flow<Things<'a>> {
        Ok(match set {
            Set::Map { over, slot, value } => {
                let mut all = Things::new();
                for thing in self.things(over, context)? {
                    context.focus(*slot, thing);
                    add_new(&mut all, self.things(value, context)?);
                }
                self.spend_on(all)?
            }
            Set::Sort { over, slot, key } => {
                let mut keyed = Vec::new();
                for thing in self.things(over, context)? {
                    context.focus(*slot, thing);
                    keyed.push((self.number(key, context)?, thing));
                }
                keyed.sort_by_key(|&(key, _)| key);
                keyed.into_iter().map(|(_, thing)| thing).collect()
            }
            Set::First(of, count) | Set::Random(of, count) => {
                let (mut things, count) = (self.things(of, context)?, self.quantity(count, context)?);
                if matches!(set, Set::Random(..)) {
                    self.state.random.draw(&mut things, count);
                }
                things.truncate(count);
                things
            }
            Set::Reverse(of) => self.things(of, context)?.into_iter().rev().collect(),
            _ => self.things(set, context)?,
        })
    }

    fn queued(&mut self, kind: EventId) -> Flow<Things<'a>> {
        self.spend(self.state.waiting.queue.len() / 16)?;
        let events = self.state.waiting.queue.iter().filter_map(|item| match *item {
            Queued::Event(event) if self.state.events[event].kind == kind => Some(Thing::Event(event)),
            _ => None,
        });
        Ok(events.collect())
    }

    fn past(&mut self, kind: EventId) -> Flow<Things<'a>> {
        self.spend(self.state.events.len() / 16)?;
        let events = self
            .state
            .events
            .iter()
            .enumerate()
            .filter(|(_, event)| event.kind == kind && event.stage == Stage::Happened);
        Ok(events.map(|(index, _)| Thing::Event(index)).collect())
    }

    /// Tests one thing without listing the set, so a description also matches what has left play.
    pub fn contains(&mut self, set: &'a Set, thing: Thing<'a>, context: &mut Context<'a>) -> Flow<bool> {
        self.spend(1)?;
        Ok(match set {
            Set::Pool(_) => true,
            Set::Spaces => thing.space().is_some(),
            Set::Var(slot) => self.variable(*slot, context).contains(&thing),
            Set::Words(words) => thing.word().is_some_and(|word| words.contains(&word)),
            Set::Filter { from, slot, test } => {
                (set.is_description() || self.contains(from, thing, context)?) && {
                    context.focus(*slot, thing);
                    self.holds(test, context)?
                }
            }
            Set::Union(sets) => {
                for set in sets {
                    if self.contains(set, thing, context)? {
                        return Ok(true);
                    }
                }
                false
            }
            _ => match self.lone(set, context) {
                Some(only) => only == thing,
                None => self.things(set, context)?.contains(&thing),
            },
        })
    }

    /// Whether listing the set would give this thing. A space is tested by itself, which is much quicker.
    pub fn is_among(&mut self, set: &'a Set, thing: Thing<'a>, context: &mut Context<'a>) -> Flow<bool> {
        match set {
            Set::If(test, branches) => {
                let branch = usize::from(!self.holds(test, context)?);
                self.is_among(&branches[branch], thing, context)
            }
            Set::Filter { from, slot, test } if thing.space().is_some() => Ok(self.is_among(from, thing, context)?
                && {
                    context.focus(*slot, thing);
                    self.holds(test, context)?
                }),
            _ => Ok(self.things(set, context)?.contains(&thing)),
        }
    }

    /// The set's objects, including any that have since left their zone.
    pub fn objects(&mut self, set: &'a Set, context: &mut Context<'a>) -> Flow<Objects> {
        if let Some(Thing::Object(id)) = self.lone(set, context) {
            return Ok(Objects::from_buf_and_len([id; 4], 1));
        }
        Ok(self.things(set, context)?.into_iter().filter_map(Thing::object).collect())
    }

    pub fn present_objects(&mut self, set: &'a Set, context: &mut Context<'a>) -> Flow<Objects> {
        let things = self.things(set, context)?;
        Ok(self.state.present(&things))
    }

    /// The player that a set names: its first member, or that member's controller.
    pub fn player(&mut self, set: &'a Set, context: &mut Context<'a>) -> Flow<Option<ObjectId>> {
        Ok(self.objects(set, context)?.first().map(|&id| self.state.objects[id].current_controller()))
    }
}
