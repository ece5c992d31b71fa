//! Seeded properties that hold in every starter game, on random decks of its cards.

use cardwright_engine::{
    Act, Action, ObjectSetup, Options, Playout, Position, Scenario, Status, Strategy, legal_actions, play_out, sandbox,
    simulate, simulate_with,
};
use cardwright_lang::{Card, Catalog, Document};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::CATALOGS;

fn pick<'i, T>(random: &mut Pcg32, items: &'i [T]) -> &'i T {
    &items[random.next_u32() as usize % items.len()]
}

/// The game's sandbox, with random cards in each hand.
fn random_start(catalog: &Catalog, seed: u64) -> Scenario {
    let mut random = Pcg32::new(seed, 0);
    let mut scenario = sandbox(catalog, Some(&catalog.cards()[0].key)).unwrap();
    let in_hand = scenario.state.objects.pop().unwrap();
    for player in scenario.state.players.clone().iter().cycle().take(8) {
        let mut object: ObjectSetup = in_hand.clone();
        (object.id, object.owner, object.card) =
            (None, player.id.clone(), pick(&mut random, catalog.cards()).key.clone());
        scenario.state.objects.push(object);
    }
    scenario.seed = seed.cast_signed();
    scenario
}

fn games(seeds: u64) -> impl Iterator<Item = (&'static Catalog, Playout)> {
    CATALOGS.iter().flat_map(move |catalog| {
        (0..seeds).map(move |seed| {
            let strategies = [if seed % 4 == 3 { Strategy::Greedy } else { Strategy::Random }];
            (catalog, play_out(catalog, &random_start(catalog, seed), &strategies, 7, Options::default()).unwrap())
        })
    })
}

#[test]
fn every_object_is_in_exactly_one_zone_and_a_game_replays_exactly() {
    for (catalog, game) in games(8) {
        let written = serde_json::to_string(&game.scenario).unwrap();
        assert_eq!((&game.fault, &game.result.limit), (&None, &None), "{written}");
        let [first, second] = [(); 2].map(|()| simulate(catalog, &Scenario::read_all(&written).unwrap()[0]).unwrap());
        assert_eq!(
            (first.status, &first.state, &first.unused_choices),
            (Status::Completed, &game.result.state, &vec![]),
            "{written}"
        );
        assert_eq!(first, second);
        let mut places: Vec<_> = first
            .state
            .objects
            .iter()
            .filter(|object| !object.ceased)
            .map(|object| (&object.zone, &object.owner, object.place.unwrap()))
            .collect();
        let count = places.len();
        places.sort();
        places.dedup();
        assert_eq!(places.len(), count);
        assert!(
            first
                .trace
                .iter()
                .all(|entry| !entry.text.is_empty() && entry.parent.is_none_or(|parent| parent < entry.index))
        );
    }
}

/// Working everything out afresh is done only in debug builds.
#[test]
fn the_kernels_short_cuts_change_nothing() {
    let mut plain = Options::default();
    (plain.plain, plain.max_work) = (true, u64::MAX);
    for (catalog, game) in games(8) {
        let mut scenario = game.scenario;
        let [quick, slow] =
            [Options::default(), plain].map(|options| simulate_with(catalog, &scenario, options).unwrap());
        assert_eq!((quick.trace, quick.state), (slow.trace, slow.state));
        scenario.actions.truncate(scenario.actions.len() / 2);
        assert_eq!(legal_actions(catalog, &scenario, Options::default()), legal_actions(catalog, &scenario, plain));
    }
}

#[test]
fn listed_actions_are_accepted_and_others_are_rejected() {
    let mut random = Pcg32::new(7, 0);
    let mut refusals = 0;
    for (catalog, game) in games(3) {
        let mut start = game.scenario;
        start.actions.truncate(random.next_u32() as usize % start.actions.len().min(12));
        let before = simulate(catalog, &start).unwrap();
        start.choices.truncate(start.choices.len() - before.unused_choices.len());
        let status_after = |action: Action| {
            let mut scenario = start.clone();
            scenario.actions.push(action);
            simulate(catalog, &scenario).unwrap().rejection
        };
        let listed = legal_actions(catalog, &start, Options::default()).unwrap();
        for legal in &listed {
            assert_eq!(status_after(legal.action.clone()), None, "{}", legal.text);
            let Some(mut varied) = legal.action.as_act() else { continue };
            varied.target = legal.aims.last().cloned();
            varied.position = legal.positions.last().copied().or(varied.position);
            assert_eq!(status_after(Action::Act(varied)), None, "{}", legal.text);
        }
        let rules = &catalog.game().procedures.actions;
        for _ in 0..30 {
            let (rule, mut act) = (pick(&mut random, rules), Act::default());
            let mut any_object = || {
                Some(pick(&mut random, &before.state.objects))
                    .filter(|object| !object.ceased)
                    .map(|object| object.id.to_string())
            };
            (act.name, act.object, act.target) =
                (rule.name.clone(), rule.object.as_ref().and(any_object()), rule.target.as_ref().and(any_object()));
            act.position = rule
                .position
                .as_ref()
                .map(|_| Position { x: (random.next_u32() % 3) as i32, y: (random.next_u32() % 2) as i32 });
            let is_listed = listed.iter().any(|legal| {
                (legal.name == act.name && legal.object == act.object)
                    && act.target.as_ref().is_none_or(|target| legal.aims.contains(target))
                    && act
                        .position
                        .is_none_or(|position| legal.positions.is_empty() || legal.positions.contains(&position))
            });
            if !is_listed {
                assert!(status_after(Action::Act(act.clone())).is_some(), "{act:?} was accepted");
                refusals += 1;
            }
        }
    }
    assert!(refusals > 100);
}

#[test]
fn a_card_survives_writing_and_reading_back() {
    let mut random = Pcg32::new(11, 0);
    let cards: Vec<Card> = cardwright_seed::documents()
        .iter()
        .flat_map(|file| Document::read(file.text).0.cards)
        .map(|card| card.value)
        .collect();
    let awkward =
        ["no", "null", "007", "1e3", "a: b", "# c", " edge ", "覺醒", "line\nbreak", "'\"", "=1+1", "{T}", "~", "- x"];
    for original in &cards {
        let mut card = original.clone();
        if random.next_u32().is_multiple_of(2) {
            let mut word = || (*pick(&mut random, &awkward)).to_owned();
            (card.key, card.faces[0].name, card.faces[0].text) = (word(), word(), Some(word()));
            card.faces[0].subtypes.push(word());
            card.details = [(word(), word())].into_iter().collect();
            card.faces.push(pick(&mut random, &cards).faces[0].clone());
        }
        for text in [card.to_value().to_string(), serde_saphyr::to_string(&card.to_value()).unwrap()] {
            let (document, findings) = Document::read(&text);
            assert_eq!((document.cards.first().map(|read| &read.value), findings), (Some(&card), vec![]), "{text}");
        }
    }
}

#[test]
fn a_spell_whose_only_target_would_be_itself_is_not_listed() {
    let scenarios = crate::scenarios::of_game("mtg");
    let is_it = |scenario: &Scenario| scenario.name.as_deref() == Some("A spell cannot target itself");
    let mut scenario = scenarios.into_iter().find(is_it).unwrap();
    scenario.actions.clear();
    let listed = legal_actions(crate::catalog("mtg"), &scenario, Options::default()).unwrap();
    assert!(!listed.is_empty() && listed.iter().all(|legal| legal.name != "play"), "{listed:?}");
}
