//! Made-up Magic cards that are hard to use, and the actions that are listed for them.

use std::sync::{Arc, LazyLock};

use cardwright_engine::{Options, Scenario, legal_actions};
use cardwright_lang::{Catalog, Document, Listing};
use cardwright_lint::exercise::Exerciser;
use serde_json::json;

const CARDS: &str = r#"
game: mtg
cards:
  - {name: Shy Brute, cost: "{R}", types: creature, stats: {power: 3, toughness: 3}, keywords: CannotAttackAlone}
  - {name: Alley Brute, cost: "{R}", types: creature, stats: {power: 3, toughness: 3}, keywords: Menace}
  - {name: Field Hand, cost: "{G}", types: creature, stats: {power: 1, toughness: 1}}
  - {name: Dusk Moth, cost: "{G}", types: creature, subtypes: Insect, stats: {power: 1, toughness: 1}, keywords: Flying}
  - {name: Long Toast, cost: "{G}", types: sorcery, text: "Multikicker {G}\nYou gain 2 life."}
  - {name: Swat, cost: "{G}", types: instant, text: Exile target Insect with flying.}
  - {name: Slip Away, cost: "{G}", types: sorcery, text: Target creature phases out.}
  - {name: Moss Coat, cost: "{G}", types: enchantment, subtypes: Aura, text: "Enchant creature\nEnchanted creature gets +0/+2."}
  - {name: Peel, cost: "{G}", types: instant, text: Destroy target Aura.}
  - {name: Herald, types: creature, stats: {power: 1, toughness: 1}, text: "Whenever this creature attacks, you may gain 1 life."}
  - {name: Waif, types: creature, stats: {power: 1, toughness: 1}}
  - {name: Hush, cost: "{G}", types: sorcery, text: Choose a card name.}
  - {name: Gift of Air, types: sorcery, text: Draw a card.}
  - {name: Last Stand, cost: "{G}", types: instant, text: Exile target face-down creature with power greater than or equal to your life total.}
"#;

fn magic(more: usize) -> Catalog {
    static SEED: LazyLock<Catalog> = LazyLock::new(|| cardwright_seed::catalog("mtg").unwrap());
    let own = Document::read(CARDS).0.cards.into_iter().map(|card| card.value).collect::<Vec<_>>();
    let others = (0..more).map(|nth| cardwright_lang::Card { key: format!("extra-{nth}"), ..own[2].clone() });
    let compiled =
        others.chain(own.clone()).map(|card| Arc::new(Listing::of(Arc::new(SEED.game().compile_card(&card).0))));
    Catalog::of(SEED.game().clone(), SEED.cards().iter().cloned().chain(compiled).collect())
}

fn assert_sound(catalog: &Catalog, name: &str) {
    let trial = Exerciser::new(catalog, 0).exercise(catalog.find(name).unwrap());
    assert_eq!(trial.fault.map(|fault| fault.problem), None, "{name}");
    assert!(trial.actions > 0, "{name}");
}

#[test]
fn cards_that_need_company_a_number_or_a_rare_target_are_used_without_a_fault() {
    let catalog = magic(0);
    ["Shy Brute", "Long Toast", "Swat", "Slip Away", "Peel", "Waif"]
        .into_iter()
        .for_each(|name| assert_sound(&catalog, name));
}

#[test]
fn spells_with_no_cost_or_that_need_an_odd_board_are_used() {
    let catalog = magic(0);
    ["Gift of Air", "Last Stand"].into_iter().for_each(|name| assert_sound(&catalog, name));
}

#[test]
fn a_card_can_be_named_among_very_many() {
    assert_sound(&magic(20_000), "Hush");
}

#[test]
fn a_declaration_that_cannot_be_finished_is_not_listed() {
    let catalog = magic(0);
    let count = |action: &str, [ours, theirs]: [&[&str]; 2], actions| {
        let placed = ours.iter().map(|card| (card, "p1")).chain(theirs.iter().map(|card| (card, "p2")));
        let objects = placed.enumerate().map(
            |(nth, (card, owner))| json!({"id": format!("c{nth}"), "card": card, "owner": owner, "zone": "battlefield"}),
        );
        let state =
            json!({"phase": "combat", "players": [{"id": "p1"}, {"id": "p2"}], "objects": Vec::from_iter(objects)});
        let scenario = Scenario::from_value(&json!({"game": "mtg", "state": state, "actions": actions})).unwrap();
        legal_actions(&catalog, &scenario, Options::default()).unwrap().iter().filter(|it| it.name == action).count()
    };
    assert_eq!(count("attack", [&["Shy Brute"], &[]], json!([])), 0);
    assert_eq!(count("attack", [&["Shy Brute", "Shy Brute"], &[]], json!([])), 2);
    let attack = json!([{"act": {"name": "attack", "object": "c0", "target": "p2"}}]);
    assert_eq!(count("block", [&["Alley Brute"], &["Field Hand"]], attack.clone()), 0);
    assert_eq!(count("block", [&["Alley Brute"], &["Field Hand", "Dusk Moth"]], attack.clone()), 2);
    assert_eq!(count("block", [&["Herald"], &["Field Hand"]], attack), 0, "the trigger is answered first");
}

#[test]
fn cards_of_games_on_spaces_are_used_without_a_fault() {
    let azurlane = cardwright_seed::catalog("azurlane").unwrap();
    azurlane.cards().iter().filter(|card| !card.token).for_each(|card| assert_sound(&azurlane, &card.key));
    let duelyst = cardwright_seed::catalog("duelyst").unwrap();
    let names = ["Kaleos Xaan", "Primus Fist", "Sunstone Bracers", "War Surge", "Juxtaposition", "Hatefurnace"];
    names.into_iter().for_each(|name| assert_sound(&duelyst, name));
}
