//! What some steps give and use up.

use std::ptr;

use cardwright_lang::ir::{Billing, Cond, EventId, Expr, Field, Node, Op, Primitive, Step, ZoneId};
use cardwright_lang::rules::{Visibility, built_in};

use crate::goods::{
    CARD, COPY, COUNTER, DAMAGE, EVENTS, Events, Goods, MANA, MOVES, OBJECT, REPLAY, RESOURCE, RETURN, TAP, TIME,
    UNTAP, destinations, move_to,
};

/// What comes of an event, or of something's arrival in a zone.
pub(crate) fn consequences(events: &Events<'_>, id: Option<EventId>, arrival: Option<ZoneId>) -> Goods {
    let mut effects = Effects { depth: 1, ..Effects::of(events, []) };
    match (arrival, id) {
        (Some(zone), _) => effects.arrival(zone),
        (None, Some(id)) => effects.raise(id, None),
        (None, None) => {}
    }
    effects.gives
}

/// What some steps do, with what the game does for each event that they raise.
pub(crate) struct Effects<'g> {
    events: &'g Events<'g>,
    pub gives: Goods,
    /// What they use up, if they are a cost.
    pub spends: Goods,
    /// How many events deep it is.
    depth: usize,
    raised: Vec<EventId>,
}

impl<'g> Effects<'g> {
    pub fn of<'s>(events: &'g Events<'g>, steps: impl IntoIterator<Item = &'s Step>) -> Self {
        let mut effects = Self { events, gives: 0, spends: 0, depth: 0, raised: Vec::new() };
        steps.into_iter().for_each(|step| effects.step(step));
        effects
    }

    pub fn of_arrival(events: &'g Events<'g>) -> Self {
        let mut effects = Self::of(events, []);
        events.game.rules.in_play.iter().for_each(|zone| effects.arrival(zone));
        effects
    }

    fn step(&mut self, step: &Step) {
        // What a granted ability does is a trade of its own, and how a card is set up as it arrives gives nothing.
        let mut apart = Vec::new();
        Node::Step(step).for_each(|node| {
            let primitive = match node {
                Node::Step(step @ Step { op: Op::Primitive(primitive), .. })
                    if !apart.contains(&ptr::from_ref(step)) =>
                {
                    self.primitive(primitive);
                    Some(&**primitive)
                }
                _ => None,
            };
            if matches!(node, Node::Ability(_))
                || matches!(primitive, Some(Primitive::Move { .. } | Primitive::Create { .. }))
            {
                node.for_each(|inner| {
                    apart.extend(if let Node::Step(it) = inner { Some(ptr::from_ref(it)) } else { None })
                });
            }
        });
    }

    fn primitive(&mut self, primitive: &Primitive) {
        match primitive {
            Primitive::Move { to, .. } => {
                let is_counters = |node: Node<'_>| matches!(node, Node::Step(Step { op: Op::Primitive(it), .. }) if matches!(**it, Primitive::Counters { .. }));
                if to.setup.iter().any(|step| Node::Step(step).any(&mut |node| is_counters(node))) {
                    self.gives |= self.events.bit(built_in::COUNTERS);
                }
                self.arrival(to.zone);
                self.gives |= if self.events.game.rules.in_play.contains(to.zone) { RETURN } else { 0 };
            }
            Primitive::Create { to, .. } => self.arrival(to.zone),
            Primitive::Set { writes, .. } => writes.iter().for_each(|write| self.write(write)),
            // The game's own events touch counters only for a few kinds of card.
            Primitive::Counters { .. } if self.depth == 0 => {
                self.gives |=
                    COUNTER | self.events.bit(built_in::COUNTERS) | self.events.bit(built_in::COUNTERS_REMOVED);
                self.spends |= COUNTER;
            }
            Primitive::Pay { .. } => self.spends |= MANA,
            Primitive::Billing(Billing::Produce(_)) => self.gives |= MANA,
            Primitive::Raise(occurrence) => self.raise(occurrence.event, None),
            Primitive::Schedule(_) => self.gives |= TIME | UNTAP | MANA | EVENTS,
            Primitive::Copy(_) | Primitive::Announce { .. } => {
                self.gives |= COPY;
                self.replay();
            }
            _ => {}
        }
    }

    fn write(&mut self, (field, value): &(Field, Expr)) {
        let rules = &self.events.game.rules;
        match (field, value) {
            (Field::Tapped, Expr::Cond(Cond::Const(false))) => {
                (self.gives, self.spends) = (self.gives | UNTAP, self.spends | TAP)
            }
            (Field::Tapped, _) => (self.gives, self.spends) = (self.gives | TAP, self.spends | UNTAP),
            // The game's checks decide what becomes of the damaged.
            (Field::Damage, _) if self.gives & DAMAGE == 0 => {
                let game = self.events.game;
                let mut checks = Self { gives: DAMAGE, depth: 1, ..Self::of(self.events, []) };
                game.procedures.checks.iter().flatten().for_each(|step| checks.step(step));
                self.gives |= DAMAGE | (checks.gives & (MOVES | EVENTS));
            }
            (Field::Note(note), _) if rules.pools.contains(note) => self.gives |= MANA,
            (Field::Note(note), _) if note.index() < rules.resources().len() => {
                (self.gives, self.spends) = (self.gives | RESOURCE, self.spends | RESOURCE);
            }
            _ => {}
        }
    }

    fn arrival(&mut self, zone: ZoneId) {
        let rules = &self.events.game.rules;
        if self.gives & move_to(zone) != 0 {
            return;
        }
        self.gives |= move_to(zone);
        self.raise(built_in::MOVE, Some(zone));
        if rules.in_play.contains(zone) {
            self.gives |= OBJECT;
            return;
        }
        self.spends |= OBJECT;
        if rules.zones[zone].visibility == Visibility::Owner {
            self.gives |= CARD;
            // What the game's own events bring to hand is drawn, and is not the same card again.
            if self.depth == 0 {
                self.replay();
            }
        }
    }

    pub fn replay(&mut self) {
        let game = self.events.game;
        let actions =
            game.procedures.actions.iter().filter(|action| action.target.is_none() && !action.numbers_abilities);
        self.gives |=
            actions.flat_map(|action| &action.events).fold(REPLAY | RETURN, |goods, &id| goods | self.events.bit(id));
        game.rules.in_play.iter().for_each(|zone| self.arrival(zone));
    }

    fn raise(&mut self, id: EventId, destination: Option<ZoneId>) {
        if self.raised.contains(&id) && destination.is_none() {
            return;
        }
        self.raised.push(id);
        self.gives |= self.events.bit(id);
        self.depth += 1;
        let rule = &self.events.game.procedures.events[id.index()];
        for step in rule.steps.iter().chain(rule.total.iter().flat_map(|(_, steps)| steps)) {
            let wanted = if let Op::If { test, .. } = &step.op { destinations(test) } else { Vec::new() };
            if destination.is_none_or(|zone| wanted.is_empty() || wanted.contains(&zone)) {
                self.step(step);
            }
        }
        self.depth -= 1;
    }
}
