//! The boards on which a card is used: one of plain cards, and others of cards that have what it speaks of.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use cardwright_engine::Scenario;
use cardwright_lang::ir::{AbilityKind, COST, Cond, Node, NoteId, Set, SetField, Test, Way, Zones};
use cardwright_lang::rules::Visibility;
use cardwright_lang::word::Word;
use cardwright_lang::{Catalog, CompiledCard};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::oddities;
use super::spaces::Table;

pub const CARD: &str = "card";
pub const PLAYERS: [&str; 2] = ["p1", "p2"];
/// How much each player has in every pool, unless the card costs more.
const FUNDS: i32 = 8;
/// How many plain cards of each kind a player has in play.
const FILLERS: usize = 2;
/// On a fitted board, how many cards are drawn for what the card speaks of, and how many for nothing.
const FITTING: usize = 5;
const STRAYS: usize = 3;
/// How many more an odd board has, each for a sort of ability.
const ODD_STRAYS: usize = 4;
/// Of so many cards with one wanted trait, the one with most of the others is taken.
const COMPARED: usize = 24;
const FEW_ABILITIES: usize = 4;
const SOURCES_OF_EACH_POOL: usize = 3;

pub struct Dealer<'c> {
    pub catalog: &'c Catalog,
    /// In a game that is played on spaces.
    pub table: Option<Table<'c>>,
    /// The playable cards with the fewest abilities, for each type.
    kinds: Vec<Vec<&'c CompiledCard>>,
    /// The playable cards with few abilities.
    simple: Vec<&'c CompiledCard>,
    /// The same, by the sorts of ability that they have. Few cards need this.
    sorts: OnceLock<Vec<Vec<&'c CompiledCard>>>,
    /// For each pool, the free cards that do nothing but tap to add to it.
    sources: Vec<Vec<&'c CompiledCard>>,
    seed: u64,
}

/// A board in the making.
pub struct Layout<'c> {
    pub card: &'c CompiledCard,
    pub seed: u64,
    /// The resources, beside the pools, that the players have plenty of.
    pub funded: Vec<NoteId>,
    /// The card costs nothing, and lacks its keywords that forbid something, such as playing it before a goal is met.
    pub is_unlocked: bool,
    /// A keyword that the card is given.
    pub granted: Option<&'c str>,
    /// Its fitted boards have [oddities].
    pub is_odd: bool,
}

pub fn is_spell(card: &CompiledCard) -> bool {
    card.faces[0].abilities.iter().any(|ability| matches!(ability.kind, AbilityKind::Spell { .. }))
}

fn reads_its_host(card: &CompiledCard) -> bool {
    let is_host = &mut |node| matches!(node, Node::Set(Set::Read(of, SetField::Host)) if matches!(**of, Set::This));
    card.faces[0].abilities.iter().any(|ability| Node::Ability(ability).any(is_host))
}

fn tests_faces(card: &CompiledCard) -> bool {
    let is_test = &mut |node| matches!(node, Node::Cond(Cond::Test(_, Test::FaceDown)));
    card.faces[0].abilities.iter().any(|ability| Node::Ability(ability).any(is_test))
}

/// The names, subtypes and tags in its abilities.
pub fn words_spoken(card: &CompiledCard) -> Vec<Word> {
    let mut words = Vec::new();
    for ability in card.faces.iter().flat_map(|face| &face.abilities) {
        Node::Ability(ability).for_each(|node| match node {
            Node::Set(Set::Words(some)) => words.extend_from_slice(some),
            Node::Cond(Cond::Test(_, Test::Word(_, word))) => words.push(*word),
            _ => {}
        });
    }
    words
}

fn unlocking(card: &CompiledCard) -> Value {
    let locks = card.faces[0].abilities.iter().filter_map(|ability| match &ability.kind {
        AbilityKind::Keyword { name, parts, .. } => {
            parts.iter().any(|part| matches!(part.kind, AbilityKind::Forbid { .. })).then_some(&**name)
        }
        _ => None,
    });
    json!([{"set": {"cost": 0}, "lose": locks.collect::<Vec<_>>()}])
}

pub fn one_of<T: Copy>(items: &[T], random: &mut Pcg32) -> Option<T> {
    items.get(random.next_u32() as usize % items.len().max(1)).copied()
}

impl<'c> Dealer<'c> {
    pub fn new(catalog: &'c Catalog, seed: u64) -> Self {
        let playable = catalog.cards().iter().filter(|card| card.playable && !card.token);
        let simple = playable.filter(|card| matches!(&card.sides[..], [only] if only.ability_count <= FEW_ABILITIES));
        let simple: Vec<&CompiledCard> = simple.map(|card| &***card).collect();
        let is_quiet = |card: &&CompiledCard| match &card.faces[0].abilities[..] {
            [only] => matches!(only.kind, AbilityKind::Activated { .. } | AbilityKind::Spell { .. }),
            abilities => abilities.is_empty(),
        };
        let quiet = |test: &dyn Fn(&CompiledCard) -> bool| {
            simple.iter().copied().filter(is_quiet).filter(|card| test(card)).collect::<Vec<_>>()
        };
        let types: BTreeSet<_> = simple.iter().map(|card| card.faces[0].traits.types).collect();
        let kinds = types.into_iter().filter(|types| types.count_ones() == 1);
        let kinds =
            kinds.map(|types| quiet(&|card| card.faces[0].traits.types == types)).filter(|kind| !kind.is_empty());
        let rules = &catalog.game().rules;
        let adds_to = |card: &CompiledCard, pool: NoteId| {
            let mut sources = card.faces[0].abilities.iter().filter(|ability| ability.condition.is_none());
            let made = [[(Word::of(&rules.notes[pool].name), 1)]];
            card.faces[0].price.is_none()
                && sources.any(|ability| {
                    ability.source.as_ref().is_some_and(|own| own.only_taps && !own.has_price && own.makes == made)
                })
        };
        let sources = rules.pools.iter().map(|&pool| quiet(&|card| adds_to(card, pool))).collect();
        Self {
            catalog,
            table: Table::of(catalog),
            kinds: kinds.collect(),
            sources,
            simple,
            sorts: OnceLock::new(),
            seed,
        }
    }

    /// The card in this zone, among the plainest cards of each type.
    pub fn plain(&self, layout: &Layout, zone: &str) -> Result<Scenario, String> {
        let (mut random, mut objects) = (Pcg32::seed_from_u64(layout.seed), Vec::new());
        self.fill(&mut objects, |in_play| {
            let each = |kind: &Vec<_>| if in_play { FILLERS * usize::from(!is_spell(kind[0])) } else { 1 };
            let kinds = self.kinds.iter().flat_map(|kind| std::iter::repeat_n(kind, each(kind)));
            kinds.filter_map(|kind| one_of(kind, &mut random)).collect()
        });
        self.board(layout, zone, objects)
    }

    /// The card in this zone, among cards with the types, words and keywords that it tests for, and sources to pay with
    /// once the pools have emptied.
    pub fn fitted(&self, layout: &Layout, zone: &str, random: &mut Pcg32) -> Result<Scenario, String> {
        let (wanted, mut objects) = (self.traits_tested(layout.card), Vec::new());
        let bearing = |name| {
            let is_bearer = |card: &&CompiledCard| card.faces[0].traits.name == name && card.faces[0].price.is_some();
            one_of(&self.simple.iter().copied().filter(is_bearer).collect::<Vec<_>>(), random)
        };
        let names = BTreeSet::from_iter(words_spoken(layout.card));
        let mut cards: Vec<_> = names.into_iter().filter_map(bearing).take(FITTING).collect();
        cards.extend((0..FITTING).filter_map(|_| self.fitting(&wanted, random)));
        cards.extend((0..STRAYS).filter_map(|_| one_of(&self.simple, random)));
        if layout.is_odd {
            let sorts: Vec<_> = self.sorts.get_or_init(|| oddities::by_sort(&self.simple)).iter().collect();
            cards.extend((0..ODD_STRAYS).filter_map(|_| one_of(one_of(&sorts, random)?, random)));
        }
        self.fill(&mut objects, |in_play| cards.iter().copied().filter(|card| !(in_play && is_spell(card))).collect());
        let rules = &self.catalog.game().rules;
        let in_play = rules.in_play.iter().next().map(|zone| &rules.zones[zone].name);
        for source in self.sources.iter().filter_map(|cards| one_of(cards, random)) {
            objects.push(
                json!({"card": source.key, "owner": PLAYERS[0], "zone": in_play, "copies": SOURCES_OF_EACH_POOL}),
            );
        }
        let mut board = self.board(layout, zone, objects)?;
        if layout.is_odd {
            oddities::disturb(self.catalog, &mut board, tests_faces(layout.card), random);
        }
        Ok(board)
    }

    fn traits_tested(&self, card: &CompiledCard) -> Vec<Test> {
        let (rules, mut tests) = (&self.catalog.game().rules, Vec::new());
        for face in &card.faces {
            for ability in &face.abilities {
                Node::Ability(ability).for_each(|node| {
                    if let Node::Cond(Cond::Test(_, test @ (Test::Type(_) | Test::Word(..) | Test::Keyword(_)))) = node
                    {
                        tests.push(*test);
                    }
                });
            }
            for way in face.price.iter().flat_map(|price| price.symbols.iter().flatten()) {
                if let Way::MadeBy(maker) = *way {
                    tests.push(Test::Type(rules.makers[maker]));
                }
            }
        }
        tests
    }

    /// A card with one of the traits, and with as many as are easily found of some of the others.
    fn fitting(&self, wanted: &[Test], random: &mut Pcg32) -> Option<&'c CompiledCard> {
        let first = one_of(&wanted.iter().collect::<Vec<_>>(), random)?;
        let bearers: Vec<_> = self.simple.iter().copied().filter(|card| has(card, first)).collect();
        let others: Vec<_> = wanted.iter().filter(|_| random.next_u32().is_multiple_of(2)).collect();
        let drawn = (0..COMPARED).filter_map(|_| one_of(&bearers, random));
        drawn.max_by_key(|card| others.iter().filter(|test| has(card, test)).count())
    }

    /// Gives each player some cards in each zone. `cards` is told whether the zone is in play.
    fn fill(&self, objects: &mut Vec<Value>, mut cards: impl FnMut(bool) -> Vec<&'c CompiledCard>) {
        let rules = &self.catalog.game().rules;
        for (index, zone) in Zones::ALL.iter().zip(&rules.zones) {
            let (in_play, copies) =
                (rules.in_play.contains(index), if zone.visibility == Visibility::Nobody { 3 } else { 1 });
            for owner in PLAYERS.into_iter().filter(|_| in_play || zone.ends_tokens) {
                let (cards, first) = (cards(in_play), objects.len());
                let id = |nth: usize| format!("o{}", first + nth);
                let host = cards.iter().position(|card| card.faces[0].printed_stats.iter().any(|&stat| stat != COST));
                objects.extend(cards.iter().enumerate().map(|(nth, card)| {
                    let tapped = in_play && owner == PLAYERS[1] && nth % FILLERS == 1;
                    let mut object =
                        json!({"card": card.key, "owner": owner, "zone": zone.name, "copies": copies, "tapped": tapped});
                    match host.filter(|_| in_play) {
                        Some(host) if host == nth => object["id"] = id(host).into(),
                        Some(host) if reads_its_host(card) => object["attachedTo"] = id(host).into(),
                        _ => {}
                    }
                    object
                }));
            }
        }
    }

    fn board(
        &self,
        Layout { card, funded, is_unlocked, granted, .. }: &Layout,
        zone: &str,
        mut objects: Vec<Value>,
    ) -> Result<Scenario, String> {
        let game = self.catalog.game();
        objects.insert(0, json!({"id": CARD, "card": card.key, "owner": PLAYERS[0], "zone": zone}));
        if *is_unlocked {
            objects[0]["modifiers"] = unlocking(card);
        }
        if let Some(keyword) = granted {
            objects[0]["modifiers"] = json!([{"keywords": [keyword]}]);
        }
        let plenty = FUNDS.max(card.faces[0].traits.stats[COST.index()]);
        let funded = game.rules.pools.iter().chain(funded).map(|&note| &game.rules.notes[note]);
        let funds: Value = funded.map(|note| (note.name.as_str(), plenty.max(note.resource.unwrap_or(0)))).collect();
        let players = PLAYERS.map(|id| json!({"id": id, "resources": funds}));
        let scenario =
            json!({"game": game.key(), "seed": self.seed >> 40, "state": {"players": players, "objects": objects}});
        let dealt = Scenario::from_value(&scenario).map_err(|finding| finding.to_string())?;
        match &self.table {
            Some(table) => table.set_out(dealt),
            None => Ok(dealt),
        }
    }
}

fn has(card: &CompiledCard, test: &Test) -> bool {
    let face = &card.faces[0];
    match *test {
        Test::Type(types) => face.traits.types & types != 0,
        Test::Word(tag, word) => face.traits.words.contains(&(tag, word)),
        Test::Keyword(keyword) => face.abilities.iter().any(|ability| ability.is_keyword(keyword)),
        _ => false,
    }
}
