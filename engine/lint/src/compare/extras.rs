//! Cards that are made up for one board: plain ones with the traits that are tested for, and one that causes an event.

use cardwright_lang::ir::{COST, Kind, SUBTYPES, bits};
use cardwright_lang::rules::built_in;
use cardwright_lang::tree::{Argument, Definition, Expr, Node, ParamType, Primitive, Symbol, Verb, Visit};
use cardwright_lang::{Card, DefinitionKind, Face, Game, Listing, Stat};
use serde_json::{Map, Value, json};

use super::boards::Dealer;
use super::needs::Needs;

/// Of the game's effects that raise an event, so many of the simplest are used.
const EFFECTS_PER_EVENT: usize = 3;
const MOST_WORDS: usize = 4;
pub const CAUSE: &str = "cause";

/// A way to make an event happen as a card would, so that the game's own rules for it hold.
#[derive(Clone, Copy)]
pub enum Cause<'g> {
    Effect(&'g Definition),
    Move,
    Counters(i32),
    Target,
}

pub fn causes<'g>(game: &'g Game, needs: &Needs) -> Vec<Cause<'g>> {
    let is_callable = |effect: &&Definition| {
        let can_be_given = |holds| matches!(holds, ParamType::Number | ParamType::Set(Kind::Objects));
        effect.params.iter().all(|param| param.default.is_some() || can_be_given(param.holds))
    };
    let mut causes = Vec::new();
    for &event in &needs.events {
        let name = &game.rules.events[event.index()];
        let effects = game.definitions.of_kind(DefinitionKind::Effect).filter(is_callable);
        let mut effects: Vec<&Definition> = effects.filter(|effect| raises(effect, name)).collect();
        // One with no wording is a part of the game's own workings, such as of an action.
        if effects.iter().any(|effect| effect.text.is_some())
            || game.procedures.actions.iter().any(|action| action.events.contains(&event))
        {
            effects.retain(|effect| effect.text.is_some());
        }
        effects.sort_by_key(|effect| (effect.name != *name, effect.params.len(), &effect.name));
        causes.extend(effects.into_iter().take(EFFECTS_PER_EVENT).map(Cause::Effect));
        causes.extend(match event {
            built_in::MOVE => [Cause::Move; EFFECTS_PER_EVENT].to_vec(),
            built_in::COUNTERS => vec![Cause::Counters(1)],
            built_in::COUNTERS_REMOVED => vec![Cause::Counters(-1)],
            built_in::TARGET => vec![Cause::Target],
            _ => Vec::new(),
        });
    }
    causes
}

fn raises(effect: &Definition, event: &str) -> bool {
    let mut found = false;
    effect.visit(&mut |node| {
        if let Node::Step(step) = node
            && let Verb::Primitive(primitive) = &step.verb.node
            && let Primitive::Raise(occurrence) = &**primitive
        {
            found |= matches!(&occurrence.event.node, Symbol::Named(name) if name == event);
        }
    });
    found
}

impl<'a> Dealer<'a> {
    /// An amount near one that is compared with, or else a small one.
    pub(super) fn some_amount(&mut self, needs: &Needs) -> i32 {
        let near = self.one_of(&Vec::from_iter(needs.amounts.iter().copied())).filter(|_| self.below(4) > 0);
        near.unwrap_or_else(|| 1 + self.below(4) as i32)
    }

    fn runs(&self, card: &Card) -> bool {
        let (compiled, findings) = self.bench.catalog.game().compile_written(card);
        compiled.playable && !findings.iter().any(|finding| finding.is_error())
    }

    /// A card with no abilities, and the game's card whose types and stats it starts from. The first has every word.
    pub(super) fn extra(&mut self, needs: &Needs, nth: usize) -> Option<(Card, &'a Listing)> {
        let rules = &self.bench.catalog.game().rules;
        let wanted = self.one_of(&needs.types).unwrap_or_default();
        let types_of = |card: &Listing| card.sides[0].traits.types;
        let fitting: Vec<&Listing> =
            self.kinds.iter().map(|kind| kind[0]).filter(|card| types_of(card) & wanted != 0).collect();
        let model = self.one_of(&fitting).filter(|_| self.below(6) > 0).unwrap_or_else(|| self.some_card());
        // A type that no card has by itself, such as `legendary`, goes with any other.
        let is_added = |types: &&u64| self.kinds.iter().all(|kind| types_of(kind[0]) & !**types != 0);
        let added: Vec<_> =
            needs.types.iter().filter(is_added).filter(|types| types.count_ones() == 1).copied().collect();
        let types = types_of(model) | self.one_of(&added).filter(|_| self.below(2) == 0).unwrap_or_default();
        let (name, printed) = (format!("Extra {nth}"), &model.faces[0]);
        let mut face =
            Face { name: name.clone(), cost: printed.price.as_ref().map(|_| "0".to_owned()), ..Face::default() };
        face.types = bits(types).filter(|&bit| bit > 0).map(|bit| rules.types[bit].clone()).collect();
        for &stat in printed.printed_stats.iter().filter(|&&stat| stat != COST) {
            let is_varied = needs.stats.contains(&stat) && self.below(3) > 0;
            let value = if is_varied { self.some_amount(needs).max(1) } else { printed.traits.stat(stat) };
            face.stats.insert(rules.stats[stat.index()].name.clone(), Stat::Number(value));
        }
        if needs.stats.contains(&COST) && face.cost.is_some() && self.below(3) > 0 {
            face.cost = Some(self.some_amount(needs).to_string());
        }
        let chosen: Vec<_> =
            needs.words.iter().filter(|_| nth == 1 && needs.words.len() <= MOST_WORDS || self.below(3) == 0).collect();
        for (tag, word) in chosen.into_iter().take(MOST_WORDS) {
            let words = if *tag == SUBTYPES {
                &mut face.subtypes
            } else {
                face.tags.entry(rules.tags[tag.index()].name.clone()).or_default()
            };
            words.push(word.clone());
        }
        let token = needs.tests_tokens && self.below(3) == 0;
        let plain = Card { key: format!("extra-{nth}"), name, token, faces: vec![face], ..Card::default() };
        let mut card = plain.clone();
        card.faces[0].keywords.extend(self.one_of(&needs.keywords).filter(|_| self.below(2) == 0).map(Value::from));
        [card, plain].into_iter().find(|card| self.runs(card)).map(|card| (card, model))
    }

    /// A card that does this when it is played. `parties` are expressions for the objects that it may act on.
    pub(super) fn causing(&mut self, cause: Cause<'_>, needs: &Needs, parties: &[String]) -> Option<Card> {
        let (party, mut targets) = (self.one_of(parties)?, None);
        let step = match cause {
            Cause::Effect(effect) => json!({ &effect.name: self.arguments(effect, needs, parties) }),
            Cause::Move => {
                let named = self.one_of(&Vec::from_iter(&needs.destinations)).filter(|_| self.below(6) > 0).cloned();
                let zones: Vec<_> = self.zones.iter().filter(|zone| !self.bench.is_in_play(zone)).cloned().collect();
                json!({"move": {"what": party, "to": named.or_else(|| self.one_of(&zones))?}})
            }
            Cause::Counters(sign) => {
                let amount = sign * self.some_amount(needs).max(1);
                json!({"counters": {"on": party, "name": self.one_of(&needs.counters)?, "amount": amount}})
            }
            Cause::Target => {
                targets = Some(json!({ "aim": party }));
                json!({"show": "$aim"})
            }
        };
        let mut card = self.bench.carry(targets, json!([step])).ok()?;
        (card.key, card.name, card.faces[0].name) = (CAUSE.into(), "Cause".into(), "Cause".into());
        Some(card).filter(|card| self.runs(card))
    }

    fn arguments(&mut self, effect: &Definition, needs: &Needs, parties: &[String]) -> Map<String, Value> {
        let mut given = Map::new();
        for param in &effect.params {
            let default = param.default.as_ref().map(|default| &default.node);
            let is = |word| matches!(default, Some(Argument::Expr(Expr::Name(name))) if name == word);
            let value = match param.holds {
                ParamType::Number if default.is_none() || self.below(2) == 0 => {
                    Some(self.some_amount(needs).max(1).into())
                }
                ParamType::Set(Kind::Objects) if is("you") => self.one_of(&["you", "opponent"]).map(Value::from),
                ParamType::Set(Kind::Objects) if default.is_none() && self.below(4) == 0 => {
                    self.one_of(&["you", "opponent"]).map(Value::from)
                }
                ParamType::Set(Kind::Objects) if default.is_none() || is("self") && self.below(4) > 0 => {
                    self.one_of(parties).map(Value::from)
                }
                _ => None,
            };
            given.extend(value.map(|value| (param.name.to_string(), value)));
        }
        given
    }
}
