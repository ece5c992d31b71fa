//! What a card's abilities need before they can run again, and what they give. These are rough and generous: they only
//! say which cards are worth playing together.

use cardwright_engine::Catalog;
use cardwright_lang::ir::{
    Ability, AbilityKind, Body, Cond, Edit, Node, Num, Op, Pattern, Set, SetField, Step, Test, Types,
};
use cardwright_lang::rules::{Visibility, built_in};
use cardwright_lang::{CompiledCard, Game};

use crate::effects::Effects;
use crate::goods::{
    CARD, COPY, COUNTER, EVENTS, Events, Goods, MANA, MOVES, OBJECT, REPLAY, RESOURCE, RETURN, TIME, UNTAP,
};

/// One ability, as a trade.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Trade {
    /// It uses up all of these.
    pub costs: Goods,
    /// If there are any, it waits for one of these.
    pub cues: Goods,
    pub gives: Goods,
    /// The types of what has it: all, if it is granted to other cards.
    pub holder: Types,
    /// The types of the cards that it can untap or bring back. With none, it does that only to its own.
    pub reach: Types,
}

#[derive(Debug, Default)]
pub(crate) struct Facts {
    /// With those of the abilities that it grants, and of the tokens that it makes.
    pub trades: Vec<Trade>,
    /// The events that it changes or forbids for other cards.
    pub alters: Goods,
    /// It changes other objects for as long as it lasts, which may help any loop.
    pub modifies: bool,
}

/// What an ability is on.
#[derive(Clone, Copy)]
struct Holder {
    types: Types,
    is_token: bool,
}

/// A card, and the tokens that it makes.
pub(crate) fn with_tokens<'c>(catalog: &'c Catalog, card: &'c CompiledCard) -> impl Iterator<Item = &'c CompiledCard> {
    let named = card.references.iter().filter_map(|reference| catalog.find(&reference.name).ok());
    let tokens = named.filter(|card| card.token).map(|card| -> &CompiledCard { card });
    [card].into_iter().chain(card.tokens.iter().map(|token| -> &CompiledCard { token })).chain(tokens)
}

impl Facts {
    /// `supply` has the types of what the board pays with.
    pub fn of(catalog: &Catalog, events: &Events<'_>, card: &CompiledCard, supply: Types) -> Self {
        let mut facts = Self::default();
        for (nth, face) in
            with_tokens(catalog, card).enumerate().flat_map(|(nth, it)| it.faces.iter().map(move |face| (nth, face)))
        {
            // A keyword's parts follow it.
            let abilities = face.abilities.iter().filter(|it| !matches!(it.kind, AbilityKind::Keyword { .. }));
            for own in abilities.filter(|it| face.traits.types & supply == 0 || !is_like_the_supply(it)) {
                Node::Ability(own).for_each(|node| {
                    let Node::Ability(ability) = node else { return };
                    let holder = match std::ptr::eq(ability, &**own) || ability.delayed {
                        true => Holder { types: face.traits.types, is_token: nth > 0 },
                        false => Holder { types: Types::MAX, is_token: false },
                    };
                    facts.add(events, ability, holder, supply);
                });
            }
        }
        // A card that costs nothing is something to use up each time that it comes back, and pays for its own return.
        let holder = card.faces[0].traits.types;
        if card.faces[0].price.as_ref().is_some_and(|price| price.total() == 0) && holder & supply == 0 {
            let mut played = Effects::of(events, []);
            played.replay();
            let gives = played.gives & !(REPLAY | RETURN) | MANA;
            facts.trades.push(Trade { costs: REPLAY, gives, holder, ..Trade::default() });
        }
        facts
    }

    pub fn gives(&self, goods: Goods) -> bool {
        self.trades.iter().any(|trade| trade.gives & goods != 0)
    }

    fn add(&mut self, events: &Events<'_>, ability: &Ability, holder: Holder, supply: Types) {
        let (game, patterns) = (events.game, ability.kind.patterns());
        let heard = patterns.iter().fold(0, |goods, pattern| goods | events.cue(pattern));
        let is_about_itself = patterns.iter().all(Pattern::is_about_self);
        let mentions = |test: &dyn Fn(Node<'_>) -> bool| Node::Ability(ability).any(&mut |node| test(node));
        let mut trade = Trade { cues: heard, holder: holder.types, reach: Types::MAX, ..Trade::default() };
        // What stops a counter from being put on pays any cost that puts one.
        if !matches!(ability.kind, AbilityKind::Triggered { .. }) && heard & events.bit(built_in::COUNTERS) != 0 {
            self.trades.push(Trade { gives: COUNTER, ..trade });
        }
        let altered = if is_about_itself { 0 } else { heard };
        let (cost, body) = match &ability.kind {
            AbilityKind::Activated { cost, body, .. } => {
                let actions = game.procedures.actions.iter().filter(|action| action.numbers_abilities);
                trade.gives = actions.flat_map(|action| &action.events).fold(0, |goods, &id| goods | events.bit(id));
                (&cost[..], body)
            }
            AbilityKind::Spell { cost, body } => {
                trade.costs = REPLAY;
                (&cost[..], body)
            }
            AbilityKind::Triggered { body, .. } => (&[][..], body),
            AbilityKind::Replacement { steps, then, .. } => {
                self.alters |= altered;
                trade.gives = Effects::of(events, steps.iter().chain(then)).gives;
                trade.costs = if is_about_itself && heard & comings_and_goings(events) != 0 { RETURN } else { 0 };
                return self.trades.extend((trade.gives != 0).then_some(trade));
            }
            AbilityKind::Forbid { .. } => return self.alters |= altered,
            AbilityKind::Static { change, .. } => {
                return self.modifies |=
                    !ability.is_defining() && !change.edits.iter().all(|it| matches!(it, Edit::Stat { .. }));
            }
            _ => return,
        };
        let paid = Effects::of(events, cost);
        trade.costs |= cost.iter().fold(0, |all, step| all | spent(events, step));
        trade.gives |= (paid.gives & !(OBJECT | CARD | COUNTER | RESOURCE)) | of_body(events, body);
        trade.reach = match reach(body, is_about_itself) {
            _ if trade.gives & TIME != 0 => Types::MAX,
            _ if is_about_itself && heard & MOVES != 0 && body.targets.is_empty() => 0,
            types => types,
        };
        if mentions(&|node| matches!(node, Node::Set(Set::Read(_, SetField::Card)))) && trade.gives & OBJECT != 0 {
            trade.gives |= RETURN;
        }
        // What comes out of a deck is another card each time.
        if mentions(&|node| looks_in(game, node, Visibility::Nobody)) {
            trade.gives &= !(REPLAY | RETURN);
        }
        if is_about_itself && heard & comings_and_goings(events) != 0 {
            trade.costs |= RETURN;
        }
        // A cost that looks at what has happened allows only so many uses in a turn.
        if has(cost, &|node| matches!(node, Node::Set(Set::Past(_)) | Node::Num(Num::Turn))) {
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
        let trades = [trade].into_iter().chain((trade.costs & COUNTER != 0).then_some(renewed));
        for mut trade in trades {
            // Each token is a new one, and so is there to be used once for each time that one is made.
            if holder.is_token && trade.costs & RETURN != 0 {
                trade.costs = trade.costs & !(RETURN | UNTAP) | OBJECT;
            }
            self.trades.extend((!self.trades.contains(&trade)).then_some(trade));
        }
    }
}

fn comings_and_goings(events: &Events<'_>) -> Goods {
    Effects::of_arrival(events).gives & EVENTS | MOVES
}

/// It taps for one mana, as the board's own cards do.
fn is_like_the_supply(ability: &Ability) -> bool {
    let is_small = |made: &Vec<(_, i32)>| made.iter().map(|(_, amount)| amount).sum::<i32>() <= 1;
    ability.source.as_ref().is_some_and(|it| it.only_taps && !it.makes.is_empty() && it.makes.iter().all(is_small))
}

fn has(steps: &[Step], test: &dyn Fn(Node<'_>) -> bool) -> bool {
    steps.iter().any(|step| Node::Step(step).any(&mut |node| test(node)))
}

fn is_choice(node: Node<'_>) -> bool {
    matches!(node, Node::Step(Step { op: Op::Choose(_), .. }))
}

fn looks_in(game: &Game, node: Node<'_>, visibility: Visibility) -> bool {
    let (Node::Set(Set::Pool(zones)) | Node::Cond(Cond::Test(_, Test::In(zones)))) = node else { return false };
    let mut zones = zones.iter().filter_map(|zone| game.rules.zones.get(zone.index()));
    zones.all(|zone| zone.visibility == visibility)
}

/// What one step of a cost uses up. If it moves something, that is the card itself, one in hand, or another in play.
fn spent(events: &Events<'_>, step: &Step) -> Goods {
    let (spends, step) = (Effects::of(events, [step]).spends, std::slice::from_ref(step));
    let is_itself = |test: &Cond| matches!(test, Cond::Is(sides) if matches!(**sides, [Set::Var(_), Set::This]));
    let takes_itself = |node: Node<'_>| match node {
        Node::Set(Set::Filter { from, .. }) => matches!(**from, Set::This),
        Node::Cond(test) => is_itself(test),
        _ => false,
    };
    let spares_itself = |node: Node<'_>| matches!(node, Node::Cond(Cond::Not(test)) if is_itself(test));
    let moved = match spends & OBJECT {
        0 => 0,
        _ if !has(step, &is_choice) || (has(step, &takes_itself) && !has(step, &spares_itself)) => RETURN,
        _ if has(step, &|node| looks_in(events.game, node, Visibility::Owner)) => CARD,
        _ => OBJECT,
    };
    spends & !OBJECT | moved
}

/// The types that a body's targets may have or, with no targets, that its steps speak of.
fn reach(body: &Body, is_about_itself: bool) -> Types {
    let is_of_others = |node: Node<'_>| {
        is_choice(node) || matches!(node, Node::Set(Set::Pool(_) | Set::Read(_, SetField::Host | SetField::Note(_))))
    };
    let own = match &body.targets[..] {
        [] if body.steps.is_empty() || (is_about_itself && !has(&body.steps, &is_of_others)) => 0,
        [] => types_in(body.steps.iter().map(Node::Step)),
        targets => targets.iter().fold(0, |all, target| all | types_in([Node::Set(&target.from)])),
    };
    body.modes.iter().fold(own, |all, mode| all | reach(mode, is_about_itself))
}

/// All, if none is asked for.
fn types_in<'n>(nodes: impl IntoIterator<Item = Node<'n>>) -> Types {
    let (mut named, mut denied) = (0, 0);
    for node in nodes {
        node.for_each(|node| match node {
            Node::Cond(Cond::Test(_, Test::Type(types))) => named |= types,
            Node::Cond(Cond::Not(inner)) => {
                denied |= if let Cond::Test(_, Test::Type(types)) = **inner { types } else { 0 }
            }
            _ => {}
        });
    }
    if named & !denied == 0 { !denied } else { named & !denied }
}

fn of_body(events: &Events<'_>, body: &Body) -> Goods {
    let aimed = if body.targets.is_empty() { 0 } else { events.bit(built_in::TARGET) };
    body.modes.iter().fold(Effects::of(events, &body.steps).gives | aimed, |goods, mode| goods | of_body(events, mode))
}
