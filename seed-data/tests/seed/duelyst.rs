//! What Duelyst's scenarios cannot say: traces, random outcomes and whole games.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use cardwright_engine::{
    Options, Scenario, Simulation, Status, Strategy, TraceKind, TraceLevel, play_out, simulate, simulate_with,
};
use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde_json::json;

use crate::{catalog, scenarios};

const PIPELINE_PAGE: &str = include_str!("../../../docs/pipeline.md");
const GAME_PAGE: &str = include_str!("../../../docs/duelyst.md");

static SCENARIOS: LazyLock<Vec<Scenario>> = LazyLock::new(|| scenarios::of_game("duelyst"));

/// Cards whose effect is a random pick, with a board and the events or damage that each seed may lead to.
const RANDOM_CARDS: [(&str, &str, &[&str]); 2] = [
    ("Unstable Leviathan", "endTurn: {times: 2}", &["Damage g1 4", "Damage g2 4", "Damage unit 4"]),
    ("Purgatos, The Realmkeeper", "attack: {attacker: unit, target: wall}", &["Damage g2 3", "Heal g1 3"]),
];

fn blocks<'p>(page: &'p str, language: &'p str) -> impl Iterator<Item = &'p str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn read(text: &str) -> Scenario {
    Scenario::read_all(text).unwrap().remove(0)
}

/// Two generals, and `rest` of the scenario after more `objects`.
fn board(objects: &str, rest: &str) -> Scenario {
    read(&format!(
        "{{game: duelyst, state: {{players: [{{id: p1, resources: {{mana: 9}}}}, id: p2], objects: [
          {{id: g1, card: Argeon Highmayne, owner: p1, zone: board, position: {{x: 0, y: 2}}, damage: 5}},
          {{id: g2, card: Kaleos Xaan, owner: p2, zone: board, position: {{x: 8, y: 2}}}}, {objects}]}}, {rest}}}"
    ))
}

fn detailed(scenario: &Scenario) -> Simulation {
    let mut options = Options::default();
    options.trace = TraceLevel::Detailed;
    simulate_with(catalog("duelyst"), scenario, options).unwrap()
}

fn named(name: &str) -> &'static Scenario {
    SCENARIOS.iter().find(|scenario| scenario.name.as_deref() == Some(name)).expect(name)
}

#[test]
fn the_pipeline_page_shows_the_real_trace() {
    let scenario = read(blocks(PIPELINE_PAGE, "yaml").next().unwrap());
    let result = simulate(catalog("duelyst"), &scenario).unwrap();
    let lines = result.trace.iter().map(|entry| {
        let cause = entry.parent.map(|parent| parent.to_string()).unwrap_or_default();
        format!("{:>2} {cause:>5}  {:<13}  {}\n", entry.index, entry.phase.unwrap_or_default(), entry.text)
    });
    let trace = format!(" # cause  phase          text\n{}", lines.collect::<String>());
    assert!(blocks(PIPELINE_PAGE, "text").next() == Some(&trace), "the trace is now:\n{trace}");
    assert_eq!(scenario.mismatches(catalog("duelyst"), &result), [""; 0]);
}

#[test]
fn the_game_page_s_example_holds() {
    let scenario = read(blocks(GAME_PAGE, "yaml").next().unwrap());
    assert_eq!(scenario.mismatches(catalog("duelyst"), &simulate(catalog("duelyst"), &scenario).unwrap()), [""; 0]);
}

#[test]
fn a_card_can_listen_at_every_phase_and_hears_them_in_order() {
    let triggers = [
        "overwatch",
        "before",
        "execute",
        "action",
        "after",
        "cache_update",
        "cleanup",
        "after_cleanup",
        "active_change",
        "aura_removal",
        "aura_addition",
    ];
    let listen = |kind: &str, phase: &str| json!({kind: {"event": "damage"}, "phase": phase, "do": []});
    let mut abilities: Vec<_> = triggers.iter().map(|phase| listen("when", phase)).collect();
    abilities.extend([listen("replace", "modify"), listen("replace", "modify_for_validation")]);
    abilities.reverse();
    let card = json!({"name": "Probe", "types": "minion", "stats": {"health": 1}, "abilities": abilities});
    let scenario = board(
        "{id: probe, card: Probe, owner: p1, zone: board, position: {x: 4, y: 2}},
         {id: fire, card: Phoenix Fire, owner: p1, zone: hand}",
        &format!("cards: [{card}], actions: [play: {{object: fire, targets: [g2]}}]"),
    );
    let trace = detailed(&scenario).trace;
    let heard: Vec<_> =
        trace.iter().filter(|entry| entry.source.as_deref() == Some("probe")).filter_map(|entry| entry.phase).collect();
    assert_eq!(heard, [&["modify_for_validation", "modify"][..], &triggers].concat());
}

#[test]
fn only_a_detailed_trace_shows_the_steps_that_changed_nothing() {
    for (name, words) in [
        ("Two Taygetes stop after one echo each", "ignores what it caused itself"),
        ("Celestial Phantom's kill is dropped when its hit was lethal", "is dropped, because"),
        ("A dispelled watcher does not trigger", "has lost this ability: Whenever this card takes damage"),
        ("Frostbone Naga's damage all lands before any damage trigger", "The damage event is stored"),
        ("Frostbone Naga's damage all lands before any damage trigger", "The stored damage event is heard"),
        ("Bonuses come before doubling and reductions after it, whoever listens first", "The amount goes from 4 to 8"),
    ] {
        let scenario = named(name);
        let shows = |result: &Simulation| result.trace.iter().any(|entry| entry.text.contains(words));
        let (full, usual) = (detailed(scenario), simulate(catalog("duelyst"), scenario).unwrap());
        assert_eq!((shows(&full), shows(&usual)), (true, false), "{name}: {words}");
        assert_eq!(full.state.hash(), usual.state.hash());
    }
}

#[test]
fn watchers_buffs_damage_and_summons_carry_cues() {
    let result = detailed(named("Grailmaster gains a new keyword for each summon"));
    let other = detailed(named("A spell watcher's buff lands before the spell's damage"));
    let cues: Vec<_> =
        result.trace.iter().chain(&other.trace).filter_map(|entry| Some((entry.kind, entry.cue.as_deref()?))).collect();
    for cue in [
        (TraceKind::Trigger, "FX.Modifiers.ModifierAnySummonWatch"),
        (TraceKind::Play, "FX.Modifiers.ModifierGenericSpawn"),
        (TraceKind::ModifierAdded, "FX.Modifiers.ModifierGenericBuff"),
        (TraceKind::Damage, "FX.Modifiers.ModifierGenericDamageSmall"),
    ] {
        assert!(cues.contains(&cue), "{cue:?} is not among {cues:?}");
    }
}

#[test]
fn a_random_effect_has_one_outcome_each_time_and_all_of_them_in_the_end() {
    for (card, action, outcomes) in RANDOM_CARDS {
        let mut scenario = board(
            &format!(
                "{{id: unit, card: '{card}', owner: p1, zone: board, position: {{x: 4, y: 2}}}},
                 {{card: Komodo Charger, owner: p1, zone: deck}}, {{card: Komodo Charger, owner: p2, zone: deck}}{}",
                if action.contains("wall") {
                    ", {id: wall, card: Swamp Entangler, owner: p2, zone: board, position: {x: 5, y: 2}}"
                } else {
                    ""
                }
            ),
            &format!("actions: [{action}]"),
        );
        let mut seen = BTreeSet::new();
        for seed in 0..24 {
            scenario.seed = seed;
            let trace = simulate(catalog("duelyst"), &scenario).unwrap().trace;
            let effects = trace.iter().filter(|entry| {
                matches!(entry.kind, TraceKind::Damage | TraceKind::Heal) && entry.target.as_deref() != Some("wall")
            });
            let effects = effects
                .map(|entry| format!("{:?} {} {}", entry.kind, entry.target.as_ref().unwrap(), entry.amount.unwrap()));
            seen.insert(effects.collect::<Vec<_>>().join(", "));
        }
        assert_eq!(Vec::from_iter(seen), outcomes, "{card}");
    }
}

#[test]
fn every_card_with_more_than_keywords_is_in_a_scenario() {
    let catalog = catalog("duelyst");
    let mut met: HashSet<String> = RANDOM_CARDS.iter().map(|(card, ..)| (*card).to_owned()).collect();
    for scenario in SCENARIOS.iter() {
        met.extend(scenario.state.objects.iter().map(|object| object.card.clone()));
    }
    let unmet = catalog.cards().iter().filter(|card| {
        !met.contains(&card.name) && card.faces[0].outlines.iter().any(|outline| outline.keyword.is_none())
    });
    assert_eq!(unmet.map(|card| card.name.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn text_is_generated() {
    for (card, text) in [
        (
            "Lady Locke",
            "Provoke\nOpening Gambit: This turn, whenever a friendly minion is summoned, give it +1 attack, +1 health and Provoke.",
        ),
        ("Ancestral Divination", "Draw cards equal to the number of friendly minions."),
        ("Heaven's Eclipse", "Draw 3 random spells in your deck."),
        ("Aegis Barrier", "Give target friendly minion \"Cannot be targeted by enemy spells.\" Draw a card."),
        ("Plasma Storm", "Destroy each minion whose attack is at most 3."),
        ("Grandmaster Nosh-Rak", "Blast, Flying\nDamage to the enemy general is doubled."),
        ("Iron Shroud", "Summon an Iron Dervish on a random empty space near your general."),
    ] {
        assert_eq!(catalog("duelyst").find(card).unwrap().faces[0].text, text);
    }
}

#[test]
fn whole_games_with_random_decks_leave_a_sound_board() {
    let catalog = catalog("duelyst");
    let of_types = |types: &[&str]| -> Vec<&str> {
        let names = &catalog.game().rules.types;
        let bits = (0..names.len()).filter(|&index| types.contains(&names[index].as_str())).fold(0, |a, b| a | 1 << b);
        let cards = catalog.cards().iter().filter(|card| card.faces[0].traits.types & bits != 0);
        cards.map(|card| card.key.as_str()).collect()
    };
    let (generals, others) = (of_types(&["general"]), of_types(&["minion", "spell", "artifact"]));
    for seed in 0..4 {
        let mut random = Pcg32::new(seed, 0);
        let mut objects = Vec::new();
        for (owner, index) in ["p1", "p2"].into_iter().flat_map(|owner| (0..40).map(move |index| (owner, index))) {
            let cards = if index == 0 { &generals } else { &others };
            objects
                .push(json!({"card": cards[random.next_u32() as usize % cards.len()], "owner": owner, "zone": "deck"}));
        }
        let state = json!({"setUp": true, "players": [{"id": "p1"}, {"id": "p2"}], "objects": objects});
        let start = read(&json!({"game": "duelyst", "seed": seed, "state": state}).to_string());
        let game = play_out(catalog, &start, &[Strategy::Random], 24, Options::default()).unwrap();
        let result = game.result;
        assert_eq!((game.fault, result.limit, result.status), (None, None, Status::Completed), "seed {seed}");
        let mut spaces = HashSet::new();
        for object in &result.state.objects {
            assert_ne!(object.zone, "pending", "seed {seed}: {object:?}");
            if let Some((space, &health)) = object.position.zip(object.stats.get("health")) {
                let is_invulnerable = object.keywords.iter().any(|keyword| *keyword == "Invulnerable");
                assert!(
                    spaces.insert((space.x, space.y)) && (health > 0 || is_invulnerable || result.game_over),
                    "seed {seed}: {object:?}"
                );
            }
        }
    }
}

#[test]
fn text_names_a_zone_unless_it_is_where_artifacts_are_worn() {
    let text = |zones: &str| {
        let file = format!("{{name: Charm, types: artifact, abilities: [{{when: cast, zones: {zones}, do: [draw]}}]}}");
        let card = cardwright_lang::Document::read(&file).0.cards.remove(0).value;
        catalog("duelyst").game().compile_card(&card).0.faces[0].text.clone()
    };
    assert_eq!(text("artifacts"), "Whenever you cast a spell, draw a card.");
    assert_eq!(text("[artifacts, board]"), text("artifacts"));
    assert!(text("[artifacts, hand]").starts_with("While this card is in the artifacts or hand"));
}

#[test]
fn a_factions_sentinels_look_alike_to_the_opponent_until_they_are_revealed() {
    let seen = |card: &str, viewer, stop_after| {
        let hand = format!("{{id: card, card: {card}, owner: p1, zone: hand}}");
        let scenario = board(&hand, "actions: [play: {object: card, position: {x: 1, y: 2}}, endTurn: {}]");
        let mut options = Options::default();
        (options.trace, options.viewer, options.stop_after) = (TraceLevel::Detailed, Some(viewer), stop_after);
        let result = simulate_with(catalog("duelyst"), &scenario, options).unwrap();
        json!([result.trace, result.state]).to_string()
    };
    for [one, other] in [["Bound Tormentor", "Xerroloth"], ["Mizuchi", "Hundred-Handed Rakushi"]] {
        assert!(seen(one, 0, None).contains(one));
        assert!(seen(one, 1, None).contains("p1 summons Watchful Sentinel"));
        for stop_after in (0..12).map(Some).chain([None]) {
            assert_eq!(seen(one, 1, stop_after), seen(other, 1, stop_after), "{one}, up to {stop_after:?}");
        }
    }
    assert!(seen("Void Talon", 1, None).contains("Void Talon"), "what is being built is no secret");
}
