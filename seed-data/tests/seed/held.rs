//! Held games of the starter games, played at random.

use std::collections::BTreeSet;

use cardwright_engine::play::{Match, Move, Saved, Snapshot};
use cardwright_engine::{
    Act, Catalog, Options, Scenario, Setup, State, TraceLevel, legal_actions, sandbox, simulate_with,
};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::{CATALOGS, catalog};

pub fn untraced() -> Options {
    let mut options = Options::default();
    (options.trace, options.max_work) = (TraceLevel::Off, 100_000_000);
    options
}

/// Two random decks, with what the game needs to be played.
pub fn dealt(catalog: &Catalog, seed: u64) -> Scenario {
    let mut random = Pcg32::new(seed, 0);
    let (needed, unwanted): (&[(&str, usize)], &[&str]) = match catalog.game().key() {
        "mtg" => (&[("Plains", 4), ("Island", 4), ("Swamp", 4), ("Mountain", 4), ("Forest", 4)], &["land"]),
        "duelyst" => (&[("Argeon Highmayne", 1)], &["general", "tile"]),
        _ => (&[("CW01-001", 1), ("Harbour Cube", 10)], &["flagship", "cube"]),
    };
    let types = catalog.game().rules.types.iter().enumerate();
    let mask: u64 = types.filter(|(_, name)| unwanted.contains(&name.as_str())).map(|(bit, _)| 1 << bit).sum();
    let pool = catalog.cards().iter().filter(|card| {
        let traits = &card.sides[0].traits;
        !card.token && traits.types & mask == 0 && (1..=4).contains(&traits.stats[0])
    });
    let pool: Vec<_> = pool.collect();
    let decks = [(); 2].map(|()| {
        let drawn = (0..24).map(|_| (pool[random.next_u32() as usize % pool.len()].key.clone(), 1));
        needed.iter().map(|&(card, count)| (card.to_owned(), count)).chain(drawn).collect()
    });
    Scenario::from_decks(catalog, &decks, seed.cast_signed()).unwrap()
}

fn state(game: &Match, seat: Option<usize>) -> State {
    game.view(seat).unwrap().state
}

/// A face-down permanent does not show its card.
fn cards(game: &Match) -> Option<BTreeSet<(String, String, String)>> {
    let objects = state(game, None).objects.into_iter();
    let is_shown = |object: &cardwright_engine::GameObject| !object.face_down || object.zone == "durability";
    objects
        .map(|object| is_shown(&object).then(|| (object.id.into(), object.card.into(), object.owner.into())))
        .collect()
}

#[test]
fn a_held_game_can_be_dealt_again_saved_and_replayed_at_any_move() {
    for (catalog, seed) in CATALOGS.iter().flat_map(|catalog| (0..2).map(move |seed| (catalog, seed))) {
        let (start, mut random) = (dealt(catalog, seed), Pcg32::new(seed, 1));
        let setup = Setup::new(catalog, &start).unwrap();
        let mut game = Match::start(&setup, untraced()).unwrap();
        let (mut deals, mut changed) = (0, 0);
        for moves in 0..120 {
            if game.is_over() {
                break;
            }
            let place = format!("{}, seed {seed}, move {moves}", start.game);
            if moves % 10 == 0 || game.decision().is_some() {
                let (seat, before) = (random.next_u32() as usize % 2, game.clone());
                game.redeal(seat, moves).unwrap();
                assert_eq!(state(&game, Some(seat)), state(&before, Some(seat)), "{place}");
                assert!(game.decision().is_some() || cards(&game) == cards(&before), "{place}");
                (deals, changed) = (deals + 1, changed + usize::from(state(&game, None) != state(&before, None)));
            }
            if moves % 37 == 1 {
                let saved: Saved = serde_json::from_str(&serde_json::to_string(&game.save()).unwrap()).unwrap();
                let replayed = simulate_with(catalog, &saved.scenario, untraced()).unwrap();
                assert_eq!(
                    (&replayed.state, replayed.decision.as_ref()),
                    (&state(&game, None), game.decision()),
                    "{place}"
                );
                let setup = Setup::new(catalog, &saved.scenario).unwrap();
                let loaded = Match::load(&setup, &saved, untraced()).unwrap();
                assert_eq!((loaded.hash(), loaded.moves(), loaded.save()), (game.hash(), game.moves(), saved.clone()));
            }
            let (mut fork, index) = (game.clone(), random.next_u32() as usize % game.move_count());
            let wanted = game.moves().swap_remove(index);
            fork.step(&wanted).unwrap_or_else(|why| panic!("{place}: {wanted:?}: {why}"));
            game.step_nth(index).unwrap();
            assert_eq!(fork.hash(), game.hash(), "{place}");
        }
        assert!(game.turn() > 3 && changed * 10 >= deals * 9, "{}: {changed} of {deals}", start.game);
    }
}

fn dealt_again(mut game: Match) -> Option<u64> {
    game.redeal(0, 1).ok().map(|()| game.hash())
}

/// What each seat is shown of one move.
fn shown(mut game: Match, index: usize) -> impl PartialEq + std::fmt::Debug + use<> {
    game.start_trace();
    let is_made = game.step_nth(index).is_ok();
    let views = [0, 1].map(|seat| game.view(Some(seat)).unwrap());
    assert_eq!([0, 1].map(|seat| game.trace(seat).unwrap()), views.each_ref().map(|view| view.trace.clone()));
    (is_made, views.map(|view| (view.state, view.decision, view.trace)), game.move_texts())
}

/// Plays at random, and beside that in a copy that is packed and resumed before each move. Gives the turn that it got to.
fn play_beside_a_resumed_copy(catalog: &Catalog, mut original: Match, most_moves: usize, seed: u64) -> i32 {
    let (mut bytes, mut random) = (original.snapshot().to_bytes(), Pcg32::new(seed, 2));
    for moves in 0..most_moves {
        let snapshot = Snapshot::from_bytes(&bytes).unwrap();
        let place = format!("{}, {:?}, seed {seed}, move {moves}", snapshot.start().game, snapshot.start().name);
        if original.is_over() {
            assert_eq!(snapshot.saved(), Some(original.save()), "{place}");
            break;
        }
        let setup = Setup::new(catalog, snapshot.start()).unwrap();
        let mut resumed = Match::resume(&setup, &snapshot, untraced()).expect(&place);
        resumed.list_moves().unwrap();
        assert_eq!((resumed.hash(), resumed.moves()), (original.hash(), original.moves()), "{place}");
        let index = random.next_u32() as usize % original.move_count();
        if moves % 8 == 1 {
            assert_eq!((snapshot.saved().unwrap(), resumed.save()), (original.save(), original.save()), "{place}");
            assert_eq!(shown(resumed.clone(), index), shown(original.clone(), index), "{place}");
            assert_eq!(dealt_again(resumed.clone()), dealt_again(original.clone()), "{place}");
        }
        // A server traces each move, and the next snapshot must owe nothing to that.
        resumed.start_trace();
        assert_eq!(resumed.step_nth(index).is_ok(), original.step_nth(index).is_ok(), "{place}");
        bytes = resumed.snapshot().to_bytes();
    }
    original.turn()
}

#[test]
fn a_game_that_is_resumed_at_every_move_goes_on_as_the_original() {
    for (catalog, seed) in CATALOGS.iter().flat_map(|catalog| (20..22).map(move |seed| (catalog, seed))) {
        let start = dealt(catalog, seed);
        let setup = Setup::new(catalog, &start).unwrap();
        let turn = play_beside_a_resumed_copy(catalog, Match::start(&setup, untraced()).unwrap(), 120, seed);
        assert!(turn > 3, "{}", start.game);
    }
}

/// These have the rarer things that a state can hold, such as copies, changed texts and mana with strings attached.
#[test]
fn the_scenarios_of_the_rules_can_be_resumed() {
    let (mut resumed, mut replayed) = (0, 0);
    for catalog in CATALOGS.iter() {
        for (seed, start) in (0..).zip(crate::scenarios::of_game(catalog.game().key())).step_by(12) {
            let Ok(setup) = Setup::new(catalog, &start) else { continue };
            let Ok(game) = Match::start(&setup, untraced()) else { continue };
            // An object may have become another card and turned back, and left something of that card behind.
            if !game.is_over() && Match::resume(&setup, &game.snapshot(), untraced()).is_none() {
                replayed += 1;
                continue;
            }
            play_beside_a_resumed_copy(catalog, game, 3, seed);
            resumed += 1;
        }
    }
    assert!(resumed > 100 && replayed < 3, "{resumed} resumed, {replayed} replayed");
}

#[test]
fn the_moves_have_every_way_to_play_a_card_that_the_legal_actions_describe() {
    let (catalog, mut ways) = (catalog("mtg"), 0);
    for card in catalog.cards().iter().filter(|card| !card.token) {
        let start = sandbox(catalog, Some(&card.key)).unwrap();
        let (setup, id) = (Setup::new(catalog, &start).unwrap(), &start.state.objects.last().unwrap().id);
        let moves = Match::start(&setup, untraced()).unwrap().moves();
        for legal in legal_actions(catalog, &start, untraced()).unwrap().iter().filter(|legal| legal.object == *id) {
            let first = legal.action.as_act().unwrap();
            let with = |edit: &dyn Fn(&mut Act)| {
                let mut act = first.clone();
                edit(&mut act);
                act.x = act.x.filter(|&x| x != 0);
                Move::Act(act.into())
            };
            let mut wanted = vec![with(&|_| ()), with(&|act| act.x = legal.max_x)];
            if let ([target], [_]) = (&legal.targets[..], &first.targets[..]) {
                wanted.extend(target.objects.iter().map(|id| with(&|act| act.targets = vec![id.clone()])));
            }
            ways += wanted.len();
            assert_eq!(wanted.iter().find(|wanted| !moves.contains(wanted)), None, "{}", card.name);
        }
    }
    assert!(ways > 80);
}
