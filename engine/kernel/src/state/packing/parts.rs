//! Packing references to compiled rules and cards. Each is written as its place in a walk through one of those.

use std::ptr;

use cardwright_lang::ir::{Ability, AbilityKind, Billing, Body, Change, Duration, Node, Op, Primitive, Produce, Step};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Pack, Packer, Sources, Unpacker, packed};
use crate::state::{CardRef, FaceId, State, Value};

/// Something that has parts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Root {
    Rules,
    Scenario,
    Card(u32),
    Reworded(usize),
    /// The abilities of types, and those of a card, without what is inside their steps. Most references are to these.
    Inherent,
    Printed(u32),
}

packed!(enum Root { 0 Rules, 1 Scenario, 2 Card(card), 3 Reworded(nth), 4 Inherent, 5 Printed(card) });

pub(super) type Place = (Root, usize);

macro_rules! parts {
    ($($number:literal $name:ident),*) => {
        #[derive(Clone, Copy)]
        pub(super) enum Part<'a> {
            $($name(&'a $name)),*
        }

        impl Part<'_> {
            /// An ability can have the address of its own body.
            fn key(self) -> (u8, usize) {
                match self {
                    $(Self::$name(part) => ($number, ptr::from_ref(part).addr())),*
                }
            }
        }

        $(impl<'a> Pack<'a> for &'a $name {
            fn pack(&self, to: &mut Packer<'a>) {
                match to.place_of(Part::$name(self)) {
                    Some(place) => to.put(&place),
                    None => to.give_up(),
                }
            }

            fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
                let (root, nth): Place = from.take()?;
                let parts = from.parts.entry(root).or_insert_with(|| from.sources.parts_of(root));
                if let Part::$name(part) = *parts.get(nth)? { Some(part) } else { None }
            }
        })*
    };
}
parts!(0 Ability, 1 Body, 2 Change, 3 Duration, 4 Produce);

impl<'a> Packer<'a> {
    /// Says where this state's parts can be. Nothing is looked through until a part is missed.
    pub(super) fn look_among(&mut self, state: &State<'a>) {
        let views = state.objects().iter().filter_map(|object| object.view.as_deref());
        let modifiers = state.objects().iter().flat_map(|object| &object.modifiers).map(|borne| &borne.modifier);
        let values = modifiers.clone().flat_map(|modifier| modifier.values.iter().chain(modifier.frame.values()));
        let cards = (state.objects().iter().map(|object| object.card.id))
            .chain(views.flat_map(|view| view.texts.iter().chain([&view.card])).map(|card| card.id))
            .chain(values.flat_map(Value::things).filter_map(|thing| thing.card()))
            .chain(self.sources.former.iter().copied());
        let cards: IndexSet<u32, FxBuildHasher> = cards.map(|id| id.card).collect();
        // What lies deeper is mostly from the source of a modifier, or from a card that has moved lately.
        let sources = modifiers.map(|modifier| &state[modifier.source]);
        let mut newest: Vec<_> = state.objects().iter().map(|object| (object.arrived, object.card.id.card)).collect();
        newest.sort_unstable();
        let roots = (cards.iter().copied().map(Root::Printed).chain([Root::Inherent]))
            .chain(sources.map(|source| Root::Card(source.card.id.card)))
            .chain([Root::Scenario, Root::Rules])
            .chain(newest.into_iter().rev().map(|(_, card)| card).chain(cards.iter().copied()).map(Root::Card))
            .chain((0..self.sources.cards.rewordings.count()).map(Root::Reworded));
        self.roots = roots.collect::<IndexSet<_, FxBuildHasher>>().into_iter().rev().collect();
    }

    fn place_of(&mut self, wanted: Part<'a>) -> Option<Place> {
        loop {
            if let Some(&place) = self.places.get(&wanted.key()) {
                return Some(place);
            }
            let root = self.roots.pop()?;
            for (nth, part) in self.sources.parts_of(root).into_iter().enumerate() {
                self.places.entry(part.key()).or_insert((root, nth));
            }
        }
    }
}

impl Unpacker<'_, '_> {
    /// Those of which a part has been unpacked.
    pub fn cards_with_parts(&self) -> impl Iterator<Item = FaceId> {
        self.parts.keys().filter_map(|root| match *root {
            Root::Card(card) | Root::Printed(card) => Some(FaceId { card, face: 0 }),
            _ => None,
        })
    }
}

impl<'a> Sources<'a> {
    fn parts_of(&self, root: Root) -> Vec<Part<'a>> {
        cardwright_interrupt::point();
        let mut walk = Walk(Vec::new());
        let card = match root {
            Root::Rules => {
                let procedures = &self.cards.catalog.game().procedures;
                walk.0.extend(procedures.counter_changes.iter().map(|(_, change)| Part::Change(change)));
                procedures.trees().for_each(|tree| walk.tree(tree));
                None
            }
            Root::Scenario => {
                self.steps.iter().for_each(|step| walk.tree(Node::Step(step)));
                None
            }
            Root::Inherent => {
                let abilities = self.cards.catalog.game().procedures.inherent.iter().flatten();
                abilities.for_each(|ability| walk.ability(ability, &mut Vec::new()));
                None
            }
            Root::Card(card) | Root::Printed(card) => Some(self.cards.get(FaceId { card, face: 0 }).card),
            Root::Reworded(nth) => self.cards.rewordings.card(nth),
        };
        let abilities = card.into_iter().flat_map(|card| &card.faces).flat_map(|face| &face.abilities);
        match root {
            Root::Printed(_) => abilities.for_each(|ability| walk.ability(ability, &mut Vec::new())),
            _ => abilities.for_each(|ability| walk.tree(Node::Ability(ability))),
        }
        walk.0
    }
}

struct Walk<'a>(Vec<Part<'a>>);

impl<'a> Walk<'a> {
    fn tree(&mut self, tree: Node<'a>) {
        let mut repeats = Vec::new();
        tree.for_each(|node| match node {
            Node::Ability(ability) => self.ability(ability, &mut repeats),
            Node::Step(Step { op: Op::Primitive(step), .. }) => self.primitive(step),
            _ => {}
        });
        // A tree's own walk leaves these out, since they say what their modes do.
        let steps = repeats.into_iter().flat_map(|body| [&body.cost, &body.announced, &body.steps]).flatten();
        steps.for_each(|step| self.tree(Node::Step(step)));
    }

    fn ability(&mut self, ability: &'a Ability, repeats: &mut Vec<&'a Body>) {
        self.0.push(Part::Ability(ability));
        match &ability.kind {
            AbilityKind::Triggered { body, .. }
            | AbilityKind::Activated { body, .. }
            | AbilityKind::Spell { body, .. } => {
                self.0.push(Part::Body(body));
                for mode in &body.modes {
                    self.0.extend(mode.repeats.iter().chain([mode]).map(Part::Body));
                    repeats.extend(&mode.repeats);
                }
            }
            AbilityKind::Static { change, .. } => self.0.push(Part::Change(change)),
            _ => {}
        }
    }

    fn primitive(&mut self, step: &'a Primitive) {
        match step {
            Primitive::Modify { change, until, .. } => {
                self.0.push(Part::Change(change));
                self.0.extend(until.as_deref().map(Part::Duration));
            }
            Primitive::Billing(Billing::Produce(produce)) => self.0.push(Part::Produce(produce)),
            _ => {}
        }
    }
}

impl<'a> Pack<'a> for CardRef<'a> {
    fn pack(&self, to: &mut Packer<'a>) {
        to.put(&self.id);
    }

    fn unpack(from: &mut Unpacker<'_, 'a>) -> Option<Self> {
        from.take().map(|id| from.sources.cards.get(id))
    }
}
