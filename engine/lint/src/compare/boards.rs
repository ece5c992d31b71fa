//! Seeded boards, each with the actions to take on it. Small ones come first.

use std::collections::{BTreeMap, BTreeSet};

use cardwright_engine::{Action, EndTurn, LegalAction, ObjectSetup, PlayerSetup, Scenario, legal_actions};
use cardwright_lang::ir::NoteId;
use cardwright_lang::ir::{AbilityKind, Types};
use cardwright_lang::rules::Visibility;
use cardwright_lang::{Card, Catalog, Finding, Listing};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::bench::{Bench, SUBJECT, autopilot, object};
use super::hints::{Hint, Hints, Said};

/// How many different cards one board draws from, so that some of its objects are alike.
const PALETTE: usize = 5;
const SIMPLEST: usize = 8;
const MOST_COPIES: i32 = 4;
const POOL_AMOUNT: i32 = 4;

pub struct Dealer<'a> {
    pub(super) bench: &'a Bench<'a>,
    pub(super) catalogs: &'a [Catalog; 2],
    pub(super) subject: &'a Listing,
    /// The game's cards by their types, simplest first.
    pub(super) kinds: Vec<Vec<&'a Listing>>,
    /// The zones that get cards.
    pub(super) zones: Vec<String>,
    hints: Hints<'a>,
    random: Pcg32,
}

impl<'a> Dealer<'a> {
    pub fn new(
        bench: &'a Bench<'a>,
        catalogs: &'a [Catalog; 2],
        card: &Card,
        said: &Said,
        seed: u64,
    ) -> Result<Self, Box<Finding>> {
        let rules = &bench.catalog.game().rules;
        let mut kinds: BTreeMap<Types, Vec<&Listing>> = BTreeMap::new();
        // On a board, what has no cost is never played: it is a leader, which the sandbox supplies.
        let is_dealt = |other: &Listing| other.sides[0].has_price || rules.board.is_none();
        for other in bench.catalog.cards().iter().filter(|other| other.playable && !other.token && is_dealt(other)) {
            if other.name != card.name && other.key != card.key {
                kinds.entry(other.sides[0].traits.types).or_default().push(other);
            }
        }
        if kinds.is_empty() {
            return Err(Box::new(Finding::error(
                "unknown-card",
                "the game has no playable cards to lay out boards with",
            )));
        }
        kinds.values_mut().for_each(|cards| cards.sort_by_key(|card| card.sides[0].ability_count));
        // By name, so that the same boards come up however the game orders its zones.
        let piles = rules.zones.iter().filter(|zone| zone.visibility == Visibility::Nobody);
        let piles: BTreeSet<&str> = piles.map(|zone| zone.name.as_str()).collect();
        let homes: BTreeSet<&str> = kinds.values().map(|cards| bench.home(cards[0])).collect();
        let zones = homes.into_iter().chain([bench.hand.as_str()]).chain(piles).chain(bench.discard_zone());
        Ok(Self {
            bench,
            catalogs,
            subject: catalogs[0].find(&card.key)?,
            hints: Hints::of(said, kinds.values().flatten().copied()),
            kinds: kinds.into_values().collect(),
            zones: zones.map(str::to_owned).collect(),
            random: Pcg32::seed_from_u64(seed),
        })
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count.max(1)
    }

    pub(super) fn one_of<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    /// `None` if the card cannot be used on the board that came up.
    pub fn deal(&mut self, round: usize) -> Option<Scenario> {
        let mut board = self.table(round);
        let starts_in_play = self.can_be_in_play(self.subject) && self.below(2) == 0;
        let zone = if starts_in_play { self.bench.home(self.subject) } else { &self.bench.hand };
        let mut subject = object(SUBJECT, &self.subject.key, self.bench.player(), zone);
        if starts_in_play {
            subject.position = self.one_of(&self.bench.free_spaces(&board, self.bench.player()))?;
        }
        board.state.objects.push(subject);
        let hint = self.hints.for_round(round);
        if let Some(Hint::Amount(amount)) = hint {
            let rules = &self.bench.catalog.game().rules;
            let resources = rules.notes.iter().enumerate().filter(|(_, note)| note.resource.is_some());
            let names: Vec<_> = resources
                .filter(|&(note, _)| !rules.pools.contains(&NoteId::new(note)))
                .map(|(_, it)| &it.name)
                .collect();
            let set = self.one_of(&names).map(|name| (name.clone(), amount));
            board.state.players.iter_mut().for_each(|player| player.resources.extend(set.clone()));
        }
        self.fill(&mut board, 1 + (round / 6) % 3, hint);
        // Either side may allow what the other does not.
        let legal = legal_actions(&self.catalogs[round % 2], &board, budget()).ok()?;
        let own: Vec<&LegalAction> = legal.iter().filter(|legal| legal.object.as_deref() == Some(SUBJECT)).collect();
        let played: Vec<&LegalAction> =
            own.iter().copied().filter(|legal| matches!(legal.action, Action::Play(_))).collect();
        let first = match starts_in_play {
            false => self.one_of(&played)?,
            true if own.is_empty() || self.below(3) == 0 => self.one_of(&legal.iter().collect::<Vec<_>>())?,
            true => self.one_of(&own)?,
        };
        board.actions.push(self.some_way(first));
        self.go_on(&mut board);
        Some(board)
    }

    /// The sandbox's players and some of its objects. What stands on a space stays, since a game may need it.
    pub(super) fn table(&mut self, round: usize) -> Scenario {
        let (mut board, rules) = (self.bench.table.clone(), &self.bench.catalog.game().rules);
        board.seed = self.below(1_000) as i64;
        let has_piles = self.below(2) == 0;
        board.state.objects.retain_mut(|object| {
            object.copies = object.copies.map(|copies| copies.min(MOST_COPIES));
            // Steps that ready something need something to ready, and a card that is played for free taps nothing.
            let is_open =
                |zone: &_| rules.zones.iter().any(|it| it.name == *zone && it.visibility == Visibility::Everyone);
            object.tapped |= round % 3 == 1 && object.copies.is_some() && is_open(&object.zone);
            object.position.is_some() || (has_piles && !self.bench.is_in_play(&object.zone))
        });
        if round % 5 == 4 && board.state.players.len() < rules.players.1 && rules.board.is_none() {
            let mut player = PlayerSetup::default();
            player.id = format!("p{}", board.state.players.len() + 1);
            board.state.players.push(player);
        }
        if self.below(3) > 0 {
            let pools = rules.pools.iter().map(|&pool| (rules.notes[pool].name.clone(), POOL_AMOUNT));
            board.state.players.iter_mut().for_each(|player| player.resources.extend(pools.clone()));
        }
        board
    }

    pub(super) fn can_be_in_play(&self, card: &Listing) -> bool {
        let face = &card.faces[0];
        let groups = self.bench.catalog.game().rules.board.as_ref().map_or(&[][..], |board| &board.exclusive);
        let takes_a_space = groups.is_empty() || groups.iter().any(|types| types & face.traits.types != 0);
        takes_a_space && !face.abilities.iter().any(|ability| matches!(ability.kind, AbilityKind::Spell { .. }))
    }

    /// Kinds come up both evenly and by how many cards they have, and plain cards more often than others.
    pub(super) fn some_card(&mut self) -> &'a Listing {
        let mut kind = self.below(self.kinds.len());
        if self.below(2) == 0 {
            let mut nth = self.below(self.kinds.iter().map(Vec::len).sum());
            kind = self
                .kinds
                .iter()
                .position(|cards| nth.checked_sub(cards.len()).map(|left| nth = left).is_none())
                .unwrap_or(kind);
        }
        let among = if self.below(3) == 0 { usize::MAX } else { SIMPLEST };
        let place = self.below(self.kinds[kind].len().min(among));
        self.kinds[kind][place]
    }

    pub(super) fn fill(&mut self, board: &mut Scenario, most: usize, hint: Option<Hint<'a>>) {
        let palette: Vec<&Listing> = match hint {
            Some(Hint::Crowd(_)) => vec![self.some_card()],
            Some(Hint::Card(card)) => vec![card, self.some_card()],
            _ => (0..PALETTE).map(|_| self.some_card()).collect(),
        };
        let players: Vec<String> = board.state.players.iter().map(|player| player.id.clone()).collect();
        for (owner, zone) in players
            .iter()
            .flat_map(|owner| self.zones.clone().into_iter().map(move |zone| (owner, zone)))
            .collect::<Vec<_>>()
        {
            let is_in_play = self.bench.is_in_play(&zone);
            let is_at_home = |card: &&Listing| self.can_be_in_play(card) && self.bench.home(card) == zone;
            let permanents: Vec<&Listing> = palette.iter().copied().filter(is_at_home).collect();
            let is_deck = !is_in_play && zone != self.bench.hand && Some(zone.as_str()) != self.bench.discard_zone();
            // An empty deck ends many games, which would hide everything else.
            let count = self.below(most + 1) + if is_deck && self.below(6) > 0 { 3 } else { 0 };
            for _ in 0..if let Some(Hint::Crowd(crowd)) = hint { crowd } else { count } {
                let Some(card) = self.one_of(if is_in_play { &permanents } else { &palette }) else { break };
                let mut placed = object(&format!("o{}", board.state.objects.len()), &card.key, owner, &zone);
                if is_in_play {
                    let controller = if self.below(8) == 0 { self.one_of(&players) } else { None };
                    let spaces = self.bench.free_spaces(board, controller.as_ref().unwrap_or(owner));
                    let Some(space) = self.one_of(&spaces) else { break };
                    (placed.position, placed.tapped) = (space, self.below(4) == 0);
                    placed.controller = controller.filter(|controller| controller != owner);
                }
                board.state.objects.push(placed);
            }
        }
    }

    /// The action with random arguments from among its legal ones.
    pub(super) fn some_way(&mut self, legal: &LegalAction) -> Action {
        let Some(mut act) = legal.action.as_act() else { return legal.action.clone() };
        act.target = self.one_of(&legal.aims).or(act.target);
        act.position = self.one_of(&legal.positions).or(act.position);
        act.x = legal.max_x.map(|most| self.below(most.clamp(0, 3) as usize + 1) as i32);
        if !legal.targets.is_empty() {
            act.targets.clear();
        }
        for target in &legal.targets {
            let mut objects = target.objects.clone();
            for _ in 0..(target.min + self.below(target.max.saturating_sub(target.min) + 1)).min(objects.len()) {
                act.targets.push(objects.swap_remove(self.below(objects.len())));
            }
        }
        act.into()
    }

    /// What lasts, or waits for something, shows only later: on some boards, play goes on.
    fn go_on(&mut self, board: &mut Scenario) {
        let end_turn = || Action::EndTurn(EndTurn::default());
        match self.below(6) {
            0 => board.actions.push(end_turn()),
            1 => board.actions.extend([end_turn(), end_turn()]),
            2 | 3 => {
                let legal = legal_actions(&self.catalogs[0], board, budget()).unwrap_or_default();
                let with_cards: Vec<&LegalAction> = legal.iter().filter(|legal| legal.object.is_some()).collect();
                let action = self.one_of(&with_cards).map(|legal| self.some_way(legal));
                board.actions.extend(action.filter(|action| !names_a_new_object(action)));
            }
            _ => {}
        }
    }
}

/// An object made during the run may have another id on the other side.
pub fn names_a_new_object(action: &Action) -> bool {
    serde_json::json!(action).to_string().contains("\"#")
}

pub fn budget() -> cardwright_engine::Options {
    let mut options = autopilot();
    options.max_work *= 10;
    options
}

/// The board with one thing less, in each way that there is.
pub fn smaller(board: &Scenario) -> Vec<Scenario> {
    let changed = move |change: &dyn Fn(&mut Scenario)| {
        let mut smaller = board.clone();
        change(&mut smaller);
        Some(smaller).filter(|smaller| smaller != board)
    };
    let whole = [
        changed(&|board| board.actions.truncate(board.actions.len().max(2) - 1)),
        changed(&|board| {
            board.state.objects.retain(|object| object.id.as_deref() == Some(SUBJECT) || object.position.is_some())
        }),
        changed(&|board| board.state.players.iter_mut().for_each(|player| player.resources.clear())),
    ];
    let piles: BTreeSet<_> = board.state.objects.iter().map(|object| (&object.zone, &object.owner)).collect();
    let emptied = piles.into_iter().map(move |pile| {
        let stays =
            |object: &ObjectSetup| object.id.as_deref() == Some(SUBJECT) || (&object.zone, &object.owner) != pile;
        changed(&|board| board.state.objects.retain(stays))
    });
    let objects =
        (0..board.state.objects.len()).filter(|&place| board.state.objects[place].id.as_deref() != Some(SUBJECT));
    let fewer = objects.map(move |place| changed(&|board| drop(board.state.objects.remove(place))));
    // An action before the last may not be needed either.
    let earlier = (0..board.actions.len().saturating_sub(1))
        .map(move |place| changed(&|board| drop(board.actions.remove(place))));
    let plain = std::iter::once_with(move || {
        changed(&|board| {
            board.state.objects.iter_mut().for_each(|object| (object.tapped, object.controller) = (false, None))
        })
    });
    let unused = std::iter::once_with(move || {
        changed(&|board| {
            board.cards.retain(|card| board.state.objects.iter().any(|object| card["key"] == *object.card))
        })
    });
    whole.into_iter().chain(earlier).chain(emptied).chain(fewer).chain(plain).chain(unused).flatten().collect()
}
