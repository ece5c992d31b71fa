//! Finding out, by trying, how to make any game run some steps.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use cardwright_engine::{
    Action, ObjectSetup, Options, Position, Scenario, Status, TraceLevel, legal_actions, sandbox, simulate_with,
};
use cardwright_lang::ir::Types;
use cardwright_lang::{Card, Catalog, DefinitionKind, Face, Finding, Listing};
use serde_json::{Value, json};

use super::zones;

/// The id of the card under test.
pub const SUBJECT: &str = "card";
const CARRIER: &str = "Effect";
/// A number that no game asks for by itself.
pub const MARK: i32 = 7_777;

pub struct Bench<'c> {
    pub catalog: &'c Catalog,
    /// The game's sandbox, with empty hands.
    pub table: Scenario,
    pub hand: String,
    carrier: OnceCell<Option<Carrier>>,
    /// By a card's types, where several zones are in play.
    homes: OnceCell<BTreeMap<Types, String>>,
}

/// A kind of card that runs its steps when it is played.
struct Carrier {
    card_type: String,
    /// The trigger that does it, where the game has no spells.
    trigger: Option<String>,
    /// Where the card is afterwards.
    zone: String,
}

pub fn quiet() -> Options {
    let mut options = Options::default();
    (options.trace, options.max_work, options.max_events, options.max_objects) = (TraceLevel::Off, 400_000, 2_000, 400);
    options
}

pub fn object(id: &str, card: &str, owner: &str, zone: &str) -> ObjectSetup {
    let mut object = ObjectSetup::default();
    (object.id, object.card, object.owner, object.zone) = (Some(id.into()), card.into(), owner.into(), zone.into());
    object
}

impl<'c> Bench<'c> {
    pub fn new(catalog: &'c Catalog) -> Result<Self, Box<Finding>> {
        let mut table = sandbox(catalog, None)?;
        let hand = zones::hand(catalog, &table);
        table.state.objects.retain(|object| object.zone != hand && catalog.find(&object.card).is_ok());
        Ok(Self { catalog, table, hand, carrier: OnceCell::new(), homes: OnceCell::new() })
    }

    pub fn player(&self) -> &str {
        self.table.state.players.first().map_or("", |player| &player.id)
    }

    pub fn is_in_play(&self, zone: &str) -> bool {
        let rules = &self.catalog.game().rules;
        rules.in_play.iter().any(|known| rules.zones[known].name == zone)
    }

    /// The zone in which a card stays when it is in play.
    pub fn home(&self, card: &Listing) -> &str {
        self.home_of(card.sides[0].traits.types)
    }

    fn home_of(&self, types: Types) -> &str {
        let rules = &self.catalog.game().rules;
        if let Some(board) = &rules.board {
            return &rules.zones[board.zone].name;
        }
        let homes = self.homes.get_or_init(|| {
            let singly = (1..rules.types.len()).map(|bit| 1 << bit).filter(|_| rules.in_play.iter().count() > 1);
            singly
                .filter_map(|types| Some((types, zones::home(self.catalog, &self.table, &self.hand, types)?)))
                .collect()
        });
        let own = homes.iter().find(|(known, _)| *known & types != 0).or(homes.iter().next()).map(|(_, zone)| zone);
        own.or(rules.in_play.iter().map(|zone| &rules.zones[zone].name).min()).map_or("", String::as_str)
    }

    /// Where used cards go.
    pub fn discard_zone(&self) -> Option<&str> {
        self.carrier().map(|carrier| carrier.zone.as_str()).filter(|zone| !self.is_in_play(zone))
    }

    /// The spaces that a player's new object could take; `[None]` in a game without a board.
    pub fn free_spaces(&self, scenario: &Scenario, player: &str) -> Vec<Option<Position>> {
        let Some(board) = &self.catalog.game().rules.board else { return vec![None] };
        let is_taken = |space: &Position| {
            let mut there = scenario.state.objects.iter().filter(|object| object.position == Some(*space));
            there.any(|object| !board.per_player || object.controller.as_ref().unwrap_or(&object.owner) == player)
        };
        let spaces = (0..board.width).flat_map(|x| (0..board.height).map(move |y| Position { x, y }));
        spaces.filter(|space| !is_taken(space)).map(Some).collect()
    }

    /// A card that runs the steps when it is played.
    pub fn carry(&self, targets: Option<Value>, steps: Value) -> Result<Card, Box<Finding>> {
        let message = "no card of this game runs steps when it is played with `play`; compare two whole cards";
        let carrier = self.carrier().ok_or_else(|| Finding::error("wrong-arguments", message))?;
        Ok(carrier.card(targets, steps))
    }

    /// Prefers a card that does not stay in play, so that it is no part of what its steps act on.
    fn carrier(&self) -> Option<&Carrier> {
        let game = self.catalog.game();
        let search = || {
            let triggers = game.definitions.of_kind(DefinitionKind::Trigger).map(|entry| Some(entry.name.clone()));
            [None].into_iter().chain(triggers).find_map(|trigger| {
                let working =
                    game.rules.types[1..].iter().filter_map(|card_type| self.try_carrier(card_type, trigger.clone()));
                working.min_by_key(|carrier| self.is_in_play(&carrier.zone))
            })
        };
        self.carrier.get_or_init(search).as_ref()
    }

    fn try_carrier(&self, card_type: &str, trigger: Option<String>) -> Option<Carrier> {
        let carrier = Carrier { card_type: card_type.to_owned(), trigger, zone: String::new() };
        let card = carrier.card(None, json!([{"choose": {"number": MARK}}]));
        let scenario = self.playing(self.table.clone(), &card)?;
        simulate_with(self.catalog, &scenario, quiet()).ok()?.decision.filter(|decision| decision.max == MARK)?;
        let after = simulate_with(self.catalog, &scenario, autopilot()).ok()?;
        Some(Carrier {
            zone: after.state.objects.into_iter().find(|object| object.id == SUBJECT)?.zone.into(),
            ..carrier
        })
    }

    /// The scenario, going on with the first player playing that card.
    fn playing(&self, mut scenario: Scenario, card: &Card) -> Option<Scenario> {
        scenario.cards.push(card.to_value());
        scenario.state.objects.push(object(SUBJECT, &card.key, self.player(), &self.hand));
        let legal = legal_actions(self.catalog, &scenario, Options::default()).ok()?.into_iter();
        let mut own = legal.filter(|legal| legal.object.as_deref() == Some(SUBJECT));
        scenario.actions.push(own.find(|legal| matches!(legal.action, Action::Play(_)))?.action);
        Some(scenario)
    }

    /// How many copies of the card in play it takes for that event, or for playing one more, never to end.
    pub fn copies_that_loop(&self, card: &Card, event: &str) -> Option<usize> {
        let mut card = card.clone();
        super::side::bare(&mut card);
        let holder = format!("first(your card where key is '{}')", card.key.replace('\'', ""));
        let parties = [(&*holder, &*holder), (&holder, "you"), (&holder, "opponent")];
        let starters = parties.into_iter().filter_map(|(source, target)| {
            let occurrence = json!({"event": event, "source": source, "target": target, "player": "you", "amount": 1});
            self.carry(None, json!([{ "raise": occurrence }])).ok()
        });
        let starters: Vec<Card> = starters.chain([card.clone()]).collect();
        let mut scenario = self.table.clone();
        scenario.cards.push(card.to_value());
        let home = self.home_of(self.catalog.game().compile_written(&card).0.faces.first()?.traits.types);
        (1..=2).find(|copy| {
            let mut holder = object(&format!("copy{copy}"), &card.key, self.player(), home);
            holder.position = self.free_spaces(&scenario, self.player()).first().copied().flatten();
            scenario.state.objects.push(holder);
            let runs = starters.iter().filter_map(|starter| self.playing(scenario.clone(), starter));
            let mut results = runs.filter_map(|run| simulate_with(self.catalog, &run, autopilot()).ok());
            results.any(|result| result.status == Status::LimitReached)
        })
    }
}

pub fn autopilot() -> Options {
    let mut options = quiet();
    options.autopilot = Some(0);
    options
}

impl Carrier {
    fn card(&self, targets: Option<Value>, steps: Value) -> Card {
        let mut ability = match &self.trigger {
            Some(trigger) => json!({"when": trigger, "do": steps}),
            None => json!({ "spell": steps }),
        };
        targets.into_iter().for_each(|targets| ability["targets"] = targets);
        let (cost, types) = (Some("0".to_owned()), vec![self.card_type.clone()]);
        let face = Face { name: CARRIER.into(), cost, types, abilities: vec![ability], ..Face::default() };
        Card { key: "compared-effect".into(), name: CARRIER.into(), faces: vec![face], ..Card::default() }
    }
}
