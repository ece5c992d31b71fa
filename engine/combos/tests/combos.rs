//! Loops among invented cards, in Magic and in a game of its own.

use std::sync::LazyLock;

use cardwright_combos::{Report, USUAL_WORK, find};
use cardwright_engine::{Catalog, Status, simulate};

const CARDS: &str = r#"
game: mtg
cards:
  - {name: Digger, cost: "{G}", types: creature, stats: &small {power: 1, toughness: 1}, text: "{T}: Add {G}{G}."}
  - {name: Miner, cost: "{G}", types: creature, stats: *small, text: "{T}: Add {G}."}
  - {name: Charm, cost: "{2}", types: artifact, text: "{G}: Untap target creature."}
  - {name: Blue Charm, cost: "{2}", types: artifact, text: "{U}: Untap target creature."}
  - {name: Slow Charm, cost: "{2}", types: artifact, text: "{G}: Untap target creature. Activate only once each turn."}
  - {name: Blood Charm, cost: "{2}", types: artifact, text: "Pay 1 life: Untap target creature."}
  - {name: Leech, cost: "{B}", types: enchantment, text: "Whenever you gain life, each opponent loses 1 life."}
  - {name: Tick, cost: "{B}", types: enchantment, text: "Whenever an opponent loses life, you may gain 1 life."}
  - {name: Pyre, cost: "{1}", types: artifact, text: "Sacrifice a creature: Add {B}{B}."}
  - {name: Nest, cost: "{1}", types: artifact, text: "{2}: Create a 1/1 black Rat creature token."}
  - {name: Matron, cost: "{G}", types: creature, stats: *small, text: "{G}, {T}: Create a 1/1 green Elf creature token."}
  - {name: Bell, cost: "{U}", types: enchantment, text: "Whenever a creature enters, untap all creatures."}
  - {name: Key, cost: "{1}", types: artifact, text: "{1}, {T}: Untap target artifact."}
  - {name: Trinket, cost: "{1}", types: artifact, text: "{1}, Sacrifice this artifact: Draw a card."}
  - {name: Glade, types: land, text: "This land enters tapped.\n{T}: Add {G} or {U}."}
  - {name: Riddle, cost: "{2}", types: artifact, text: "Ponder the unknowable."}
"#;

const FORGE: &str = "
game: forge
rules:
  zones: {hand: {seen_by: owner}, table: {in_play: true}}
  resources: {ore: {}, gold: {}}
  phases: {main: {main: true}}
  actions:
    play: {object: your card in hand, do: [move: {what: self, to: table}]}
    activate: {object: your card in table, do: [announce: {ability: $ability}]}
  sandbox: {players: [{id: ann, resources: {gold: 3}}, {id: bo}]}
cards:
  - name: Mine
    abilities:
      - activate: [require: {that: you.gold >= 1, rule: cost, message: No gold}, set: {on: you, gold: it.gold - 1}]
        do: [set: {on: you, ore: it.ore + 1}]
  - name: Mint
    abilities:
      - activate: [require: {that: you.ore >= 1, rule: cost, message: No ore}, set: {on: you, ore: it.ore - 1}]
        do: [set: {on: you, gold: it.gold + 2}]
";

static MAGIC: LazyLock<Catalog> = LazyLock::new(|| {
    let seed = cardwright_seed::documents();
    let files = seed.iter().filter(|file| file.game == "mtg").map(|file| (file.path, file.text));
    Catalog::from_files(files.chain([("cards.yaml", CARDS)])).unwrap()
});

fn search(catalog: &Catalog, cards: &str, work: u64) -> Report {
    let report = find(catalog, &Vec::from_iter(cards.split(", ").map(str::to_owned)), work, || true).unwrap();
    for combo in &report.combos {
        let run = simulate(catalog, &combo.scenario).unwrap();
        assert_eq!((run.status, &run.unused_choices[..]), (Status::Completed, &[][..]), "{cards}");
    }
    report
}

fn loops(catalog: &Catalog, cards: &str) -> Vec<String> {
    let combos = search(catalog, cards, USUAL_WORK / 100).combos.into_iter();
    combos.map(|combo| format!("{}: {}", combo.cards.join(" + "), combo.gains.join(", "))).collect()
}

#[test]
fn a_loop_comes_with_its_gains_and_only_the_cards_that_it_needs() {
    assert_eq!(loops(&MAGIC, "Digger, Charm, Leech"), ["charm + digger: {G} mana"]);
    assert_eq!(search(&MAGIC, "Digger, Charm", USUAL_WORK).combos[0].needs[..2], ["Charm in play", "Digger in play"]);
}

#[test]
fn new_tokens_take_the_place_of_those_that_are_used_up() {
    assert_eq!(loops(&MAGIC, "Pyre, Nest"), ["nest + pyre: deaths"]);
}

#[test]
fn abilities_that_set_each_other_off_are_a_loop() {
    assert_eq!(loops(&MAGIC, "Leech, Tick"), ["leech + tick: life, loss of life for an opponent"]);
}

#[test]
fn what_runs_out_or_gains_nothing_is_no_loop() {
    for cards in ["Miner, Charm", "Digger, Blue Charm", "Digger, Slow Charm", "Digger, Blood Charm", "Nest"] {
        assert_eq!(loops(&MAGIC, cards), [""; 0], "{cards}");
    }
}

#[test]
fn a_deck_is_searched_in_groups_whose_abilities_feed_each_other() {
    let report =
        search(&MAGIC, "Digger, Charm, Leech, Tick, Riddle, Forest, Shock, Divination, Glorious Anthem", USUAL_WORK);
    let found: Vec<String> = report.combos.iter().map(|combo| combo.cards.join(" + ")).collect();
    assert_eq!(found, ["charm + digger", "leech + tick"]);
    assert_eq!(report.unplayable, ["riddle"]);
    assert!(report.groups < 20, "{}", report.groups);
}

#[test]
fn three_cards_that_each_feed_the_next_go_before_those_that_only_use_themselves_up() {
    let report = search(&MAGIC, "Matron, Bell, Miner, Key, Trinket, Glade, Leech, Shock, Unsummon", USUAL_WORK / 60);
    assert_eq!(Vec::from_iter(report.combos.iter().map(|combo| combo.cards.join(" + "))), ["bell + matron + miner"]);
    assert_eq!(search(&MAGIC, "Key, Trinket, Glade, Miner, Shock, Divination", 0).groups, 0);
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let report = search(&MAGIC, "Digger, Charm", 0);
    assert_eq!((report.combos.len(), report.unfinished), (0, report.groups));
}

#[test]
fn a_game_of_ones_own_is_searched_on_its_sandbox() {
    assert_eq!(loops(&Catalog::from_files([("forge.yaml", FORGE)]).unwrap(), "Mine, Mint"), ["mine + mint: gold"]);
}
