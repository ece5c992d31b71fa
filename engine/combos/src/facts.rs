//! What a card's abilities need before they can run again, and what they give. These are rough and generous: they only
//! say which cards are worth playing together.

use std::ptr;

use cardwright_engine::Catalog;
use cardwright_lang::ir::{
    Ability, AbilityKind, Billing, Body, Cond, Edit, EventId, Expr, Field, Node, Num, Op, Pattern, Primitive, Set,
    SetField, Step, Test, Types, ZoneId,
};
use cardwright_lang::rules::{Visibility, built_in};
use cardwright_lang::{CompiledCard, Game};

/// A set of the things below, and of kinds of event. Kinds share bits where a game has very many.
pub(crate) type Goods = u128;

const UNTAP: Goods = 1;
const TAP: Goods = 1 << 1;
const MANA: Goods = 1 << 2;
/// Something to sacrifice or discard.
const OBJECT: Goods = 1 << 3;
const COUNTER: Goods = 1 << 4;
/// A card goes back to where it is played from, or is copied.
const REPLAY: Goods = 1 << 5;
pub(crate) const COPY: Goods = 1 << 6;
pub(crate) const TIME: Goods = 1 << 7;
const RESOURCE: Goods = 1 << 8;
const DAMAGE: Goods = 1 << 9;
/// The same card, or a copy of it, comes into play again.
const RETURN: Goods = 1 << 10;
const FIRST_MOVE: usize = 11;
const FIRST_EVENT: usize = 23;
const MOVES: Goods = (1 << FIRST_EVENT) - (1 << FIRST_MOVE);

fn move_to(zone: ZoneId) -> Goods {
    1 << (FIRST_MOVE + zone.index() % (FIRST_EVENT - FIRST_MOVE))
}

fn event(id: EventId) -> Goods {
    1 << (FIRST_EVENT + id.index() % (Goods::BITS as usize - FIRST_EVENT))
}

/// One ability, as a trade.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Trade {
    /// It uses up all of these.
    pub costs: Goods,
    /// If there are any, it waits for one of these.
    pub cues: Goods,
    pub gives: Goods,
}

impl Trade {
    pub fn runs_on(&self, goods: Goods) -> bool {
        self.costs & !goods == 0 && (self.cues == 0 || self.cues & goods != 0)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Facts {
    /// With those of the abilities that it grants, and of the tokens that it makes.
    pub trades: Vec<Trade>,
    /// The events that it changes or forbids.
    pub alters: Goods,
    /// It changes other objects for as long as it lasts, which may help any loop.
    pub modifies: bool,
}

impl Facts {
    /// `supply` has the types of what the board pays with.
    pub fn of(catalog: &Catalog, card: &CompiledCard, supply: Types) -> Self {
        let named = card.references.iter().filter_map(|reference| catalog.find(&reference.name).ok());
        let tokens = named.filter(|card| card.token).map(|card| -> &CompiledCard { card });
        let mut facts = Self::default();
        for card in [card].into_iter().chain(card.tokens.iter().map(|token| -> &CompiledCard { token })).chain(tokens) {
            for ability in card.faces.iter().flat_map(|face| &face.abilities) {
                Node::Ability(ability).for_each(|node| {
                    if let Node::Ability(ability) = node {
                        facts.add(catalog.game(), ability, supply);
                    }
                });
            }
        }
        // A card that costs nothing is something to use up each time that it comes back, and pays for its own return.
        if card.faces[0].price.as_ref().is_some_and(|price| price.total() == 0)
            && card.faces[0].traits.types & supply == 0
        {
            let mut played = Effects::of(catalog.game(), []);
            played.replay();
            facts.trades.push(Trade { costs: REPLAY, cues: 0, gives: played.gives & !(REPLAY | RETURN) | MANA });
        }
        facts
    }

    pub fn gives(&self, goods: Goods) -> bool {
        self.trades.iter().any(|trade| trade.gives & goods != 0)
    }

    fn add(&mut self, game: &Game, ability: &Ability, supply: Types) {
        let heard = ability.kind.patterns().iter().fold(0, |goods, pattern| goods | cue(game, pattern));
        // What stops a counter from being put on pays any cost that puts one.
        if !matches!(ability.kind, AbilityKind::Triggered { .. }) && heard & event(built_in::COUNTERS) != 0 {
            self.trades.push(Trade { costs: 0, cues: heard, gives: COUNTER });
        }
        let (cost, body, mut trade) = match &ability.kind {
            AbilityKind::Activated { cost, body, .. } => {
                let actions = game.procedures.actions.iter().filter(|action| action.numbers_abilities);
                let gives = actions.flat_map(|action| &action.events).fold(0, |goods, &id| goods | event(id));
                (&cost[..], body, Trade { gives, ..Trade::default() })
            }
            AbilityKind::Spell { cost, body } => (&cost[..], body, Trade { costs: REPLAY, ..Trade::default() }),
            AbilityKind::Triggered { body, .. } => (&[][..], body, Trade { cues: heard, ..Trade::default() }),
            AbilityKind::Replacement { steps, then, .. } => {
                self.alters |= heard;
                let gives = Effects::of(game, steps.iter().chain(then)).gives;
                return self.trades.extend((gives != 0).then_some(Trade { costs: 0, cues: heard, gives }));
            }
            AbilityKind::Forbid { .. } => return self.alters |= heard,
            AbilityKind::Static { change, .. } => {
                return self.modifies |=
                    !ability.is_defining() && !change.edits.iter().all(|it| matches!(it, Edit::Stat { .. }));
            }
            _ => return,
        };
        let paid = Effects::of(game, cost);
        trade.costs |= paid.spends;
        trade.gives |= (paid.gives & !(OBJECT | COUNTER | RESOURCE)) | of_body(game, body);
        let mentions = |test: &dyn Fn(Node<'_>) -> bool| Node::Ability(ability).any(&mut |node| test(node));
        if mentions(&|node| matches!(node, Node::Set(Set::Read(_, SetField::Card)))) && trade.gives & OBJECT != 0 {
            trade.gives |= RETURN;
        }
        // What comes out of a deck is another card each time.
        if mentions(&|node| looks_in_a_deck(game, node)) {
            trade.gives &= !(REPLAY | RETURN);
        }
        let comings_and_goings = Effects::of_arrival(game).gives | MOVES;
        if ability.kind.patterns().iter().all(Pattern::is_about_self) && heard & comings_and_goings != 0 {
            trade.costs |= RETURN;
        }
        // A cost that looks at what has happened allows only so many uses in a turn.
        if cost.iter().any(|step| {
            Node::Step(step).any(&mut |node| matches!(node, Node::Set(Set::Past(_)) | Node::Num(Num::Turn)))
        }) {
            trade.costs |= TIME;
        }
        // Playing a card again has its price.
        if trade.gives & (REPLAY | COPY) == REPLAY {
            trade.costs |= MANA;
        }
        let untaps_supply =
            |node: Node<'_>| matches!(node, Node::Cond(Cond::Test(_, Test::Type(types))) if types & supply != 0);
        if trade.gives & UNTAP != 0 && mentions(&untaps_supply) {
            trade.gives |= MANA;
        }
        // A card comes back with whatever counters it enters with.
        let renewed = Trade { costs: trade.costs & !COUNTER | RETURN, ..trade };
        for trade in [trade].into_iter().chain((trade.costs & COUNTER != 0).then_some(renewed)) {
            self.trades.extend((!self.trades.contains(&trade)).then_some(trade));
        }
    }
}

fn looks_in_a_deck(game: &Game, node: Node<'_>) -> bool {
    let (Node::Set(Set::Pool(zones)) | Node::Cond(Cond::Test(_, Test::In(zones)))) = node else { return false };
    let mut zones = zones.iter().filter_map(|zone| game.rules.zones.get(zone.index()));
    zones.all(|zone| zone.visibility == Visibility::Nobody)
}

fn of_body(game: &Game, body: &Body) -> Goods {
    let own = Effects::of(game, &body.steps).gives | if body.targets.is_empty() { 0 } else { event(built_in::TARGET) };
    body.modes.iter().fold(own, |goods, mode| goods | of_body(game, mode))
}

/// The zones to which a test wants something to be moving. None, if it does not say.
fn destinations(test: &Cond) -> Vec<ZoneId> {
    let mut zones = Vec::new();
    Node::Cond(test).for_each(|node| {
        if let Node::Cond(Cond::Test(_, Test::To(wanted))) = node {
            zones.extend(wanted.iter());
        }
    });
    zones
}

fn cue(game: &Game, pattern: &Pattern) -> Goods {
    cue_of(game, pattern.event, destinations(&pattern.test))
}

/// What comes of an event, or of something's arrival in a zone.
pub(crate) fn consequences(game: &Game, id: Option<EventId>, arrival: Option<ZoneId>) -> Goods {
    let mut effects = Effects { depth: 1, ..Effects::of(game, []) };
    match (arrival, id) {
        (Some(zone), _) => effects.arrival(zone),
        (None, Some(id)) => effects.raise(id, None),
        (None, None) => {}
    }
    effects.gives
}

/// What a trigger waits for that hears this event, if that is a move to one of these zones or anywhere.
pub(crate) fn cue_of(game: &Game, id: EventId, zones: Vec<ZoneId>) -> Goods {
    let moves =
        zones.into_iter().filter(|zone| zone.index() < game.rules.zones.len()).fold(0, |all, it| all | move_to(it));
    if id == built_in::MOVE && moves != 0 { moves } else { event(id) }
}

/// What some steps do, with what the game does for each event that they raise.
struct Effects<'g> {
    game: &'g Game,
    gives: Goods,
    /// What they use up, if they are a cost.
    spends: Goods,
    /// How many events deep it is.
    depth: usize,
}

impl<'g> Effects<'g> {
    fn of<'s>(game: &'g Game, steps: impl IntoIterator<Item = &'s Step>) -> Self {
        let mut effects = Self { game, gives: 0, spends: 0, depth: 0 };
        steps.into_iter().for_each(|step| effects.step(step));
        effects
    }

    fn of_arrival(game: &'g Game) -> Self {
        let mut effects = Self::of(game, []);
        game.rules.in_play.iter().for_each(|zone| effects.arrival(zone));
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
                    self.gives |= event(built_in::COUNTERS);
                }
                self.arrival(to.zone);
                self.gives |= if self.game.rules.in_play.contains(to.zone) { RETURN } else { 0 };
            }
            Primitive::Create { to, .. } => self.arrival(to.zone),
            Primitive::Set { writes, .. } => writes.iter().for_each(|write| self.write(write)),
            Primitive::Counters { .. } => {
                self.gives |= COUNTER | event(built_in::COUNTERS) | event(built_in::COUNTERS_REMOVED);
                self.spends |= if self.depth == 0 { COUNTER } else { 0 };
            }
            Primitive::Pay { .. } => self.spends |= MANA,
            Primitive::Billing(Billing::Produce(_)) => self.gives |= MANA,
            Primitive::Raise(occurrence) => self.raise(occurrence.event, None),
            Primitive::Schedule(_) => self.gives |= TIME | UNTAP | MANA | Goods::MAX << FIRST_EVENT,
            Primitive::Copy(_) | Primitive::Announce { .. } => {
                self.gives |= COPY;
                self.replay();
            }
            _ => {}
        }
    }

    fn write(&mut self, (field, value): &(Field, Expr)) {
        let rules = &self.game.rules;
        match (field, value) {
            (Field::Tapped, Expr::Cond(Cond::Const(false))) => {
                (self.gives, self.spends) = (self.gives | UNTAP, self.spends | TAP)
            }
            (Field::Tapped, _) => (self.gives, self.spends) = (self.gives | TAP, self.spends | UNTAP),
            // The game's checks decide what becomes of the damaged.
            (Field::Damage, _) if self.gives & DAMAGE == 0 => {
                let game = self.game;
                let mut checks = Self { game, gives: DAMAGE, spends: 0, depth: 1 };
                game.procedures.checks.iter().flatten().for_each(|step| checks.step(step));
                self.gives |= DAMAGE | (checks.gives & Goods::MAX << FIRST_MOVE);
            }
            (Field::Note(note), _) if rules.pools.contains(note) => self.gives |= MANA,
            (Field::Note(note), _) if note.index() < rules.resources().len() => {
                (self.gives, self.spends) = (self.gives | RESOURCE, self.spends | RESOURCE);
            }
            _ => {}
        }
    }

    fn arrival(&mut self, zone: ZoneId) {
        let rules = &self.game.rules;
        if self.gives & move_to(zone) != 0 {
            return;
        }
        self.gives |= move_to(zone);
        let (before, counting) = (self.gives, COUNTER | event(built_in::COUNTERS) | event(built_in::COUNTERS_REMOVED));
        self.raise(built_in::MOVE, Some(zone));
        // The rules give counters to only a few kinds of arrival.
        self.gives &= before | !counting;
        if rules.in_play.contains(zone) {
            self.gives |= OBJECT;
            return;
        }
        self.spends |= OBJECT;
        if rules.zones[zone].visibility == Visibility::Owner {
            self.gives |= OBJECT;
            // What the game's own events bring to hand is drawn, and is not the same card again.
            if self.depth == 0 {
                self.replay();
            }
        }
    }

    fn replay(&mut self) {
        let game = self.game;
        let actions =
            game.procedures.actions.iter().filter(|action| action.target.is_none() && !action.numbers_abilities);
        self.gives |= actions.flat_map(|action| &action.events).fold(REPLAY | RETURN, |goods, &id| goods | event(id));
        game.rules.in_play.iter().for_each(|zone| self.arrival(zone));
    }

    fn raise(&mut self, id: EventId, destination: Option<ZoneId>) {
        if self.gives & event(id) != 0 && destination.is_none() {
            return;
        }
        self.gives |= event(id);
        self.depth += 1;
        let rule = &self.game.procedures.events[id.index()];
        for step in rule.steps.iter().chain(rule.total.iter().flat_map(|(_, steps)| steps)) {
            let wanted = if let Op::If { test, .. } = &step.op { destinations(test) } else { Vec::new() };
            if destination.is_none_or(|zone| wanted.is_empty() || wanted.contains(&zone)) {
                self.step(step);
            }
        }
        self.depth -= 1;
    }
}
