//! What each of a deck's cards makes and needs.

use std::collections::{HashMap, HashSet};

use cardwright_engine::{Game, NotTaken, ObjectSetup, Options, PlayerSetup, Scenario, Setup, TraceLevel};
use cardwright_formats::deck::MAIN;
use cardwright_lang::ir::{Ability, AbilityKind, Node, Op, Primitive, Step, Way};
use cardwright_lang::rules::Visibility;
use cardwright_lang::word::Word;
use cardwright_search::{Operator, Query};

use super::Report;
use crate::error::Result;
use crate::library::Entry;

/// A bit for each of the game's pools, such as Magic's colours.
pub(super) type Pools = u64;

const WORK_TO_FETCH: u64 = 200_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Piece {
    pub is_land: bool,
    /// Of its front face, as one number.
    pub cost: Option<i32>,
    pub has_x: bool,
    /// For each pool, how many symbols of its cost nothing else can pay.
    pub needs: Vec<u32>,
    pub makes_mana: bool,
    pub makes: Pools,
    /// What the lands make that it can fetch from this deck.
    pub finds: Pools,
    /// Making mana may use it up.
    pub is_spent: bool,
    /// It has an ability that puts a card into play.
    pub may_fetch: bool,
}

pub(super) struct Pieces {
    /// Their names, in the order of their bits.
    pub pools: Vec<String>,
    by_key: HashMap<String, Piece>,
}

impl Piece {
    pub fn gives(&self, pool: usize) -> bool {
        (self.makes | self.finds) >> pool & 1 == 1
    }
}

impl Pieces {
    pub fn of(report: &Report) -> Result<Self> {
        let (deck, rules) = (report.played(), &report.view.game.rules);
        let notes = &rules.pools[..rules.pools.len().min(Pools::BITS as usize)];
        let pools: Vec<String> = notes.iter().map(|note| rules.notes[note.index()].name.clone()).collect();
        let lands = deck.lands().map(|query| deck.matching(&Query::parse(query)?)).transpose()?;
        // Only a game with Magic's mana has this term.
        let producers =
            |pool: &String| deck.matching(&Query::term("produces", Operator::Has, pool)).unwrap_or_default();
        let stated: Vec<HashSet<&str>> = pools.iter().map(producers).collect();
        let bit = |word: Word| pools.iter().position(|pool| Word::of(pool) == word).map_or(0, |at| 1 << at);
        let moves_into_play = |node: Node<'_>| match node {
            Node::Step(Step { op: Op::Primitive(step), .. }) => {
                matches!(&**step, Primitive::Move { to, .. } if rules.in_play.contains(to.zone))
            }
            _ => false,
        };
        let fetches = |ability: &Ability| {
            matches!(ability.kind, AbilityKind::Activated { .. })
                && Node::Ability(ability).any(&mut |it| moves_into_play(it))
        };
        let piece = |card: &Entry| {
            let (key, faces) = (card.card.key.as_str(), &card.compiled.faces);
            let is_land = lands.as_ref().map(|lands| lands.contains(key));
            // A spell's other face counts only if it can be played as a land.
            let abilities =
                || faces.iter().take(if is_land == Some(true) { 2 } else { 1 }).flat_map(|it| &it.abilities);
            let sources = || abilities().filter_map(|ability| ability.source.as_deref());
            let mut makes = sources().flat_map(|it| it.makes.iter().flatten()).fold(0, |all, (it, _)| all | bit(*it));
            if !card.compiled.playable || sources().any(|source| source.makes.is_empty()) {
                makes |= (0..pools.len()).filter(|&at| stated[at].contains(key)).fold(0, |all, at| all | 1 << at);
            }
            let (price, makes_mana) = (faces[0].price.as_ref(), sources().next().is_some());
            let symbols = |pool| {
                let all = price.iter().flat_map(|price| &price.symbols);
                all.filter(|ways| matches!(ways[..], [Way::Resource { note, .. }] if note == pool)).count() as u32
            };
            Piece {
                is_land: is_land.unwrap_or(makes_mana && price.is_none()),
                cost: price.map(|price| price.total()),
                has_x: price.is_some_and(|price| price.x > 0),
                needs: notes.iter().copied().map(symbols).collect(),
                makes_mana,
                makes,
                finds: 0,
                is_spent: sources().any(|source| !source.only_taps),
                may_fetch: abilities().any(|ability| fetches(ability)),
            }
        };
        let mut by_key = HashMap::new();
        for card in deck.entries.iter().filter_map(|entry| entry.card.as_deref()) {
            cardwright_interrupt::point();
            by_key.entry(card.card.key.clone()).or_insert_with(|| piece(card));
        }
        let fetchers = by_key.iter().filter(|(_, piece)| piece.is_land && piece.may_fetch);
        let finds = |key: &String| {
            fetched(report, key).iter().filter_map(|it| by_key.get(it)).fold(0, |all, it| all | it.makes)
        };
        let finds: Vec<(String, Pools)> = fetchers.map(|(key, _)| (key.clone(), finds(key))).collect();
        for (key, pools) in finds {
            by_key.entry(key).or_default().finds = pools;
        }
        Ok(Self { pools, by_key })
    }

    /// `None` for what is not in the list, such as a token.
    pub fn get(&self, key: &str) -> Option<&Piece> {
        self.by_key.get(key)
    }

    pub fn all(&self) -> impl Iterator<Item = &Piece> {
        self.by_key.values()
    }
}

/// The keys of the deck's cards among which a card's abilities let its player choose, when it is alone in play.
fn fetched(report: &Report, key: &str) -> Vec<String> {
    const ID: &str = "fetcher";
    let (view, rules) = (&report.view, &report.view.game.rules);
    let pile = rules.zones.iter().find(|zone| zone.visibility == Visibility::Nobody);
    let Some((pile, table)) = pile.zip(rules.in_play.iter().next()) else { return Vec::new() };
    let mut scenario = Scenario::default();
    view.key().clone_into(&mut scenario.game);
    scenario.state.players.extend((1..=rules.players.0).map(|seat| {
        let mut player = PlayerSetup::default();
        player.id = format!("p{seat}");
        player
    }));
    let object = |card: &str, zone: &str| {
        let mut object = ObjectSetup::default();
        (object.card, object.owner, object.zone) = (card.to_owned(), "p1".to_owned(), zone.to_owned());
        object
    };
    let library = report.played().entries.iter().filter(|entry| entry.listed.section == MAIN);
    let mut fetcher = object(key, &rules.zones[table].name);
    fetcher.id = Some(ID.to_owned());
    let library = library.filter_map(|entry| Some(object(&entry.card.as_ref()?.card.key, &pile.name)));
    scenario.state.objects.extend(library.chain([fetcher]));
    let mut options = Options::default();
    (options.trace, options.max_work) = (TraceLevel::Off, WORK_TO_FETCH);
    let Ok(setup) = Setup::new(view.catalog(), &scenario) else { return Vec::new() };
    let Ok(mut game) = Game::start(&setup, options) else { return Vec::new() };
    let (state, mut keys) = (game.state(), Vec::new());
    for legal in game.first_players_actions(|id| id == ID) {
        if let Some(NotTaken::Awaiting(choice)) = game.clone().step_until_stopped(&legal.action, &[]) {
            let is_offered = |id: &str| choice.objects.iter().any(|offered| offered == id);
            let offered = state.objects.iter().filter(|object| object.zone == *pile.name && is_offered(&object.id));
            keys.extend(offered.map(|object| object.card.to_string()));
        }
    }
    keys
}
