//! Held games of the starter games, played at random.

use std::collections::BTreeSet;

use cardwright_engine::play::{Match, Move, Saved};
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
