//! What a board must have for the abilities that differ to act: the events that they wait for, and what they test.

use std::collections::BTreeSet;

use cardwright_lang::ir::{
    Ability, AbilityKind, Cond, EventId, Node, NoteId, Num, NumField, Op, Primitive, Set, StatId, Step, TagId, Test,
    TurnStepId, Types, Zones,
};
use cardwright_lang::rules::Rules;
use cardwright_lang::word::Word;
use cardwright_lang::{Card, CompiledCard, Game};

use super::items;

/// How far back the causes of an event are followed: damage, which causes death, which causes a move.
const CAUSES_OF_CAUSES: usize = 2;

/// Each list is in the order of first mention, so that it does not depend on how the game numbers things.
#[derive(Default)]
pub struct Needs {
    /// Those that are waited for or looked back on, and those that lead to them.
    pub events: Vec<EventId>,
    pub types: Vec<Types>,
    pub words: Vec<(TagId, String)>,
    pub keywords: Vec<String>,
    pub counters: Vec<String>,
    pub stats: Vec<StatId>,
    pub resources: Vec<NoteId>,
    pub steps: Vec<TurnStepId>,
    /// The zones that are looked in or left.
    pub zones: BTreeSet<String>,
    pub destinations: BTreeSet<String>,
    /// The zones, out of play, from which an ability works.
    pub homes: BTreeSet<String>,
    /// The numbers that are compared with, and their neighbours.
    pub amounts: BTreeSet<i32>,
    pub reads_damage: bool,
    pub reads_turn: bool,
    pub tests_tokens: bool,
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Needs {
    pub fn of(game: &Game, cards: &[Card; 2]) -> Self {
        let mut needs = Self::default();
        for (own, other) in [(&cards[0], &cards[1]), (&cards[1], &cards[0])] {
            let mut odd = own.clone();
            for (face, twin) in odd.faces.iter_mut().zip(&other.faces) {
                face.keywords.retain(|keyword| !twin.keywords.contains(keyword));
                face.abilities.retain(|ability| !twin.abilities.contains(ability));
            }
            let reached = items::names_reached(game, &items::lists_of(game, &odd));
            let compiled = game.compile_written(&odd).0;
            let spell = |word: Word| {
                let written = || reached.iter().map(|name| name.as_str()).filter(|name| Word::of(name) == word).min();
                compiled.spellings.get(word).or_else(|| game.spellings.get(word)).or_else(written).map(str::to_owned)
            };
            needs.read(game, &compiled, &spell);
        }
        // An event may happen only to what is in some zone, as a discard does.
        for test in needs.events.iter().filter_map(|event| game.procedures.events[event.index()].test.as_ref()) {
            Node::Cond(test).for_each(|node| {
                if let Node::Cond(Cond::Test(_, Test::In(zones))) = node {
                    needs.zones.extend(names(&game.rules, *zones));
                }
            });
        }
        for _ in 0..CAUSES_OF_CAUSES {
            let wanted = needs.events.clone();
            for (index, event) in game.procedures.events.iter().enumerate() {
                if raises(&event.steps, &wanted) || raises(&event.begin, &wanted) {
                    add(&mut needs.events, EventId::new(index));
                }
            }
        }
        needs
    }

    fn read(&mut self, game: &Game, card: &CompiledCard, spell: &dyn Fn(Word) -> Option<String>) {
        let rules = &game.rules;
        let named = |zones| names(rules, zones);
        for ability in card.faces.iter().flat_map(|face| &face.abilities) {
            Node::Ability(ability).for_each(|node| match node {
                Node::Ability(ability) => {
                    ability.kind.patterns().iter().for_each(|pattern| add(&mut self.events, pattern.event));
                    self.homes.extend(named(zones_out_of_play(ability, rules.in_play)));
                }
                Node::Cond(Cond::Test(_, test)) => match *test {
                    Test::Type(types) => add(&mut self.types, types),
                    Test::Word(tag, word) => spell(word).into_iter().for_each(|word| add(&mut self.words, (tag, word))),
                    Test::Keyword(word) => spell(word).into_iter().for_each(|word| add(&mut self.keywords, word)),
                    Test::In(zones) | Test::From(zones) => self.zones.extend(named(zones)),
                    Test::To(zones) => self.destinations.extend(named(zones)),
                    Test::Token => self.tests_tokens = true,
                    _ => {}
                },
                Node::Cond(Cond::Compare(_, sides)) => {
                    for side in sides.iter() {
                        if let Num::Const(bound) = *side {
                            self.amounts.extend([bound.saturating_sub(1), bound, bound.saturating_add(1)]);
                        }
                    }
                }
                Node::Cond(Cond::Phase(first, _)) => add(&mut self.steps, *first),
                Node::Set(Set::Past(event)) => add(&mut self.events, *event),
                Node::Set(Set::Pool(zones)) if zones.iter().count() == 1 => self.zones.extend(named(*zones)),
                Node::Set(Set::Words(words))
                    if self.events.iter().any(|event| rules.events[event.index()].starts_with("counters")) =>
                {
                    words.iter().filter_map(|word| spell(*word)).for_each(|name| add(&mut self.counters, name));
                }
                Node::Num(Num::Turn) => self.reads_turn = true,
                Node::Num(Num::Counters(sets)) => {
                    if let Set::Words(words) = &sets[1] {
                        words.iter().filter_map(|word| spell(*word)).for_each(|name| add(&mut self.counters, name));
                    }
                }
                Node::Num(Num::Read(_, field)) => match *field {
                    NumField::Stat(stat) | NumField::PrintedStat(stat) | NumField::UnaidedStat(stat) => {
                        add(&mut self.stats, stat)
                    }
                    NumField::Note(note) if rules.notes[note].resource.is_some() => add(&mut self.resources, note),
                    NumField::Counters(Some(word)) => {
                        spell(word).into_iter().for_each(|name| add(&mut self.counters, name))
                    }
                    NumField::Damage => self.reads_damage = true,
                    _ => {}
                },
                _ => {}
            });
        }
        self.amounts.retain(|&amount| amount >= 0);
    }
}

fn names(rules: &Rules, zones: Zones) -> impl Iterator<Item = String> {
    (zones & rules.all_zones & Zones::DECLARED).iter().map(|zone| rules.zones[zone].name.clone())
}

fn zones_out_of_play(ability: &Ability, in_play: Zones) -> Zones {
    let zones = ability.kind.patterns().first().and_then(|pattern| pattern.zones).unwrap_or(ability.zones);
    let is_played = matches!(ability.kind, AbilityKind::Spell { .. } | AbilityKind::Keyword { .. });
    if is_played || zones.meets(in_play) { Zones::NONE } else { zones }
}

fn raises(steps: &[Step], events: &[EventId]) -> bool {
    let is_raising = &mut |node| {
        let Node::Step(Step { op: Op::Primitive(primitive), .. }) = node else { return false };
        matches!(&**primitive, Primitive::Raise(occurrence) if events.contains(&occurrence.event))
    };
    steps.iter().any(|step| Node::Step(step).any(is_raising))
}
