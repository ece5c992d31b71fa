//! Paying from sources, as queries and results show it.

use cardwright_engine::{Catalog, Options, Scenario, TraceLevel, legal_actions, play_out, simulate, simulate_with};

fn bazaar() -> Catalog {
    Catalog::from_files([("bazaar.yaml", include_str!("bazaar.yaml"))]).unwrap()
}

/// Each card is p1's, and has its name and place as its id.
fn market(stalls: &[&str], wares: &[&str], rest: &str) -> Scenario {
    let placed = stalls.iter().map(|card| (card, "field")).chain(wares.iter().map(|card| (card, "hand")));
    let objects: Vec<String> =
        placed.enumerate().map(|(place, (card, zone))| format!("{card}{place} {card} p1 {zone}")).collect();
    let mut scenario = crate::scenario(&objects.join(","), rest);
    scenario.game = "bazaar".into();
    scenario
}

#[test]
fn legal_actions_are_those_that_can_be_paid_for() {
    let scenario = market(&["Salter", "Changer"], &["Brew", "Brine", "Bulk", "Feast", "Favour", "Rug"], "{}");
    let listed = legal_actions(&bazaar(), &scenario, Options::default()).unwrap();
    let bought: Vec<_> = listed.iter().filter(|legal| ["play", "haggle"].contains(&legal.name.as_str())).collect();
    let objects: Vec<&str> = bought.iter().filter_map(|legal| legal.object.as_deref()).collect();
    assert_eq!(objects, ["Brew2", "Bulk4", "Feast5", "Favour6", "Rug7"]);
    assert_eq!(bought[1].max_x, Some(2));
    assert!(bought[4].text.contains("Cheap"), "{}", bought[4].text);
    for legal in bought {
        let mut taken = scenario.clone();
        taken.actions.push(legal.action.clone());
        assert_eq!(crate::score(&simulate(&bazaar(), &taken).unwrap()), 6, "{}", legal.text);
    }
}

#[test]
fn a_payment_is_assumed_only_where_another_could_differ() {
    let assumed = |stalls: &[&str]| {
        let result = simulate(&bazaar(), &market(stalls, &["Bread"], "actions: [play: {object: Bread2}]")).unwrap();
        assert_eq!(crate::score(&result), 6);
        result.assumed.len()
    };
    assert_eq!(assumed(&["Salter", "Salter"]), 0);
    assert_eq!(assumed(&["Salter", "Teahouse"]), 1);
    assert_eq!(assumed(&["Lender", "Teahouse"]), 1);
}

#[test]
fn random_games_pay_the_same_with_a_trace_and_without_short_cuts() {
    let catalog = bazaar();
    for seed in 0..8 {
        let stalls = ["Salter", "Lender", "Teahouse", "Changer", "Salter", "Teahouse"];
        let mut scenario = market(&stalls, &["Bread", "Brew", "Brine", "Bulk", "Feast", "Favour", "Rug"], "{}");
        scenario.seed = seed;
        let game = play_out(&catalog, &scenario, &[], 7, Options::default()).unwrap();
        assert_eq!((&game.fault, &game.result.limit), (&None, &None), "seed {seed}");
        let mut options = Options::default();
        (options.trace, options.plain) = (TraceLevel::Detailed, true);
        assert_eq!(simulate_with(&catalog, &game.scenario, options).unwrap().state, game.result.state, "seed {seed}");
    }
}

#[test]
fn only_the_numbers_and_options_with_which_an_offer_stands_are_asked_for() {
    let decision = |steps: &str| {
        let mut scenario =
            market(&["Salter", "Salter", "Teahouse"], &["Tip"], "actions: [act: {name: haggle, object: Tip3}]");
        let offer = format!("{{replace: {{event: bargain, if: event.target is self}}, zones: hand, do: {steps}}}");
        let card = format!("{{name: Tip, cost: 9, types: ware, abilities: [spell: [gain], {offer}]}}");
        scenario.cards.push(crate::yaml(&card));
        simulate(&bazaar(), &scenario).unwrap().decision.unwrap()
    };
    let times = decision("[{choose: {number: 50, min: 1}, as: n}, repeat: {times: $n, do: [owe: [pay: '{S}']]}]");
    assert_eq!((times.min, times.max), (1, 2));
    let which = decision("[one_of: {options: [{text: Dear, do: [owe: [pay: 4]]}, {text: Fair, do: [owe: [pay: 3]]}]}]");
    assert_eq!(which.options.iter().map(|option| option.index).collect::<Vec<_>>(), [1]);
}
