//! The board on which cards are tried, and where on it they start.

use cardwright_engine::{
    Action, Catalog, Finding, Game, ObjectSetup, Options, Position, Scenario, Setup, TraceLevel, sandbox,
};
use cardwright_lang::CompiledCard;
use cardwright_lang::ir::{FIRST_ZONE, Types, ZoneId};
use cardwright_lang::rules::{Rules, Visibility};
use serde_json::json;

use crate::facts::{Facts, with_tokens};
use crate::goods::Events;

/// No single move of a loop takes more, unless it is itself endless.
const WORK_PER_MOVE: u64 = 60_000;
const BOARD_PATH: &str = "$.rules.deck.combo_board";

/// The first player is the one who loops.
pub(crate) struct Table<'c> {
    pub catalog: &'c Catalog,
    pub rules: &'c Rules,
    pub board: Scenario,
    /// The keys of the board's cards that are there only to pay, as lands are.
    supply: Vec<String>,
    supply_types: Types,
    pub hand: String,
}

/// A card that is being tried.
pub(crate) struct Piece<'c> {
    pub card: &'c CompiledCard,
    pub facts: Facts,
    /// The zone in which it stays by itself once it is played, and the spaces that it can take there.
    stays: Option<(String, Vec<Position>)>,
}

pub(crate) fn options() -> Options {
    let mut options = Options::default();
    (options.trace, options.max_work) = (TraceLevel::Off, WORK_PER_MOVE);
    options
}

impl<'c> Table<'c> {
    pub fn new(catalog: &'c Catalog) -> Result<Self, Box<Finding>> {
        let (game, mut board) = (catalog.game(), sandbox(catalog, None)?);
        let rules = &game.rules;
        let within = |finding: Box<Finding>| {
            Box::new(Finding {
                message: format!("on the game's board for combos: {}", finding.message),
                ..finding.at(BOARD_PATH)
            })
        };
        if let Some(state) = game.source().rules.get("deck").and_then(|deck| deck.get("combo_board")) {
            board = Scenario::from_value(&json!({"game": game.key(), "state": state})).map_err(within)?;
        }
        board.state.arriving = true;
        Game::start(&Setup::new(catalog, &board).map_err(within)?, options()).map_err(within)?;
        let (mut supply, mut supply_types) = (Vec::new(), 0);
        for object in &board.state.objects {
            let card: &CompiledCard = catalog.find(&object.card)?;
            if card.faces[0].abilities.iter().any(|ability| ability.source.is_some()) {
                supply.push(card.key.clone());
                supply_types |= card.faces[0].traits.types;
            }
        }
        let zones = &rules.zones[FIRST_ZONE.index()..];
        let hand = zones.iter().find(|zone| zone.visibility == Visibility::Owner).or(zones.last());
        Ok(Self {
            catalog,
            rules,
            board,
            supply,
            supply_types,
            hand: hand.map(|zone| zone.name.clone()).unwrap_or_default(),
        })
    }

    pub fn player(&self) -> &str {
        &self.board.state.players[0].id
    }

    pub fn is_supply(&self, key: &str) -> bool {
        self.supply.iter().any(|known| known == key)
    }

    fn zone(&self, name: &str) -> Option<ZoneId> {
        self.rules.zones.iter().position(|zone| zone.name == name).map(ZoneId::new)
    }

    pub fn is_in_play(&self, zone: &str) -> bool {
        self.zone(zone).is_some_and(|zone| self.rules.in_play.contains(zone))
    }

    /// A pile that is drawn from. A loop may go on until one is empty, and still counts.
    pub fn is_deck(&self, zone: &str) -> bool {
        self.zone(zone).is_some_and(|zone| self.rules.zones[zone].visibility == Visibility::Nobody)
    }

    /// Those of the cards that can add something to the board.
    pub fn pieces(&self, cards: &[&'c CompiledCard]) -> Vec<Piece<'c>> {
        let events =
            Events::heard_by(self.catalog.game(), cards.iter().flat_map(|card| with_tokens(self.catalog, card)));
        cards.iter().filter_map(|card| self.piece(&events, card)).collect()
    }

    fn piece(&self, events: &Events<'_>, card: &'c CompiledCard) -> Option<Piece<'c>> {
        if card.faces.iter().all(|face| face.abilities.is_empty())
            && card.faces[0].price.as_ref().is_none_or(|it| it.total() > 0)
            || self.is_supply(&card.key)
        {
            return None;
        }
        Some(Piece {
            card,
            facts: Facts::of(self.catalog, events, card, self.supply_types),
            stays: self.where_it_stays(card),
        })
    }

    fn object(&self, card: &CompiledCard, zone: &str, position: Option<Position>) -> ObjectSetup {
        let mut object = ObjectSetup::default();
        (object.id, object.card, object.position) = (Some(card.key.clone()), card.key.clone(), position);
        (object.owner, object.zone) = (self.player().to_owned(), zone.to_owned());
        object
    }

    /// Only playing a card tells whether the game's rules leave it in play.
    fn where_it_stays(&self, card: &CompiledCard) -> Option<(String, Vec<Position>)> {
        let mut scenario = self.board.clone();
        scenario.state.objects.push(self.object(card, &self.hand, None));
        let setup = Setup::new(self.catalog, &scenario).ok()?;
        let mut options = options();
        options.autopilot = Some(0);
        let mut game = Game::start(&setup, options).ok()?;
        let play = game.first_players_actions(|id| id == card.key).into_iter().find(|play| play.object.is_some())?;
        // What it triggers may take it away again, so it is judged before that happens.
        let mut held = play.action.as_act()?;
        held.hold = true;
        game.step(&held.into(), &[]).ok()?;
        if game.state().stack.iter().any(|item| item.id == card.key) {
            game.step(&Action::Resolve(Default::default()), &[]).ok()?;
        }
        let object = game.state().objects.into_iter().find(|object| object.id == card.key)?;
        // A card may be played in place of another, but cannot start there.
        let is_free = |space: &Position| self.board.state.objects.iter().all(|other| other.position != Some(*space));
        let spaces = play.positions.into_iter().filter(is_free).collect();
        (self.is_in_play(&object.zone) && object.attached_to.is_none()).then(|| (object.zone.into(), spaces))
    }

    /// Each way to lay the cards out, with how many of them start in hand though they could start in play.
    pub fn starts(&self, group: &[&Piece<'_>]) -> Vec<(usize, Scenario)> {
        let mut starts = vec![(0, self.board.clone())];
        for (nth, piece) in group.iter().enumerate() {
            let in_play =
                piece.stays.as_ref().map(|(zone, spaces)| self.object(piece.card, zone, spaces.get(nth).copied()));
            let listens = piece.card.faces.len() > 1
                || piece.card.faces[0]
                    .abilities
                    .iter()
                    .any(|it| !it.kind.patterns().is_empty() || it.zones != self.rules.active_zones());
            let in_hand = (in_play.is_none() || listens).then(|| self.object(piece.card, &self.hand, None));
            let places = [(0, in_play.clone()), (usize::from(in_play.is_some()), in_hand)];
            let with = |(held, start): &(usize, Scenario), (more, object): &(usize, Option<ObjectSetup>)| {
                let mut start = start.clone();
                start.state.objects.push(object.clone()?);
                Some((held + more, start))
            };
            starts =
                starts.iter().flat_map(|start| places.iter().filter_map(move |place| with(start, place))).collect();
        }
        starts
    }
}
