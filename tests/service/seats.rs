//! Playing a game move by move, as clients in their seats do.

use serde_json::{Value, json};

use crate::harness::{Client, Place, assert_has, column};

const START: &str = "mutation($deal: NewGameInput, $scenario: Scenario, $seed: Int) {
    startGame(deal: $deal, scenario: $scenario, seed: $seed) { checkpoint seats { player key } } }";
const MOVE: &str = "mutation($checkpoint: String!, $seat: String!, $move: JSON, $after: Int) {
    makeMove(checkpoint: $checkpoint, seat: $seat, move: $move, after: $after) {
        checkpoint player toMove winner movesMade moves { move text } decision { prompt }
        state { players { id resources } objects {
            id name zone hidden position { x y } attacking blocking modifiers { adds source until } } }
        trace { index parent text target toZone fromPosition { x y } toPosition { x y } field oldValue newValue } } }";

struct Game {
    checkpoint: Value,
    seats: Value,
}

impl Game {
    fn start(client: &Client, variables: Value) -> Self {
        let started = client.ask_with(START, variables);
        Self { checkpoint: started["checkpoint"].clone(), seats: started["seats"].clone() }
    }

    fn variables(&self, player: &str, chosen: Value) -> Value {
        let seat = self.seats.as_array().unwrap().iter().find(|seat| seat["player"] == player).unwrap();
        json!({"checkpoint": self.checkpoint, "seat": seat["key"], "move": chosen})
    }

    #[track_caller]
    fn make(&mut self, client: &Client, player: &str, chosen: Value) -> Value {
        let view = client.ask_with(MOVE, self.variables(player, chosen));
        self.checkpoint = view["checkpoint"].clone();
        view
    }
}

fn refusal(client: &Client, variables: Value) -> String {
    let reply = client.try_send(MOVE, variables).unwrap();
    format!("{} {}", reply.code(), reply.json()["errors"][0]["message"])
}

fn card(id: &str, card: &str, owner: &str, zone: &str) -> Value {
    json!({"id": id, "card": card, "owner": owner, "zone": zone})
}

fn object<'v>(view: &'v Value, id: &str) -> &'v Value {
    view["state"]["objects"].as_array().unwrap().iter().find(|object| object["id"] == id).unwrap()
}

#[test]
fn seats_play_the_starter_games() {
    let place = Place::new();
    let server = place.serve(&[]);
    each_seat_gets_every_entry_once_and_can_follow_the_game_by_their_fields(&server.anyone());
    a_seat_sees_combat_and_modifiers_and_nothing_hidden(&server.anyone());
    a_battle_of_ships_shows_who_attacks_and_who_guards(&server.anyone());
    the_search_player_rates_the_moves_of_the_seat_that_is_to_move(&server.anyone());
    a_seat_learns_why_not_and_nothing_of_hidden_cards(&server.anyone());
    ids_do_not_follow_a_deck_list(&server.anyone());
}

fn ids_do_not_follow_a_deck_list(client: &Client) {
    let is_in_the_lists_order = |seed: i64| {
        let deal = json!({"game": "mtg", "decks": vec!["30 Forest\n30 Mountain"; 2]});
        let view = Game::start(client, json!({"deal": deal, "seed": seed})).make(client, "p1", Value::Null);
        let seen = view["state"]["objects"].as_array().unwrap().iter().filter(|object| object["hidden"] == false);
        let number = |object: &Value| object["id"].as_str().unwrap()[1..].parse::<usize>().unwrap();
        let mut hand: Vec<_> = seen.map(|object| (number(object), object["name"].to_string())).collect();
        assert_eq!(hand.len(), 7);
        hand.sort();
        hand.is_sorted_by_key(|(_, name)| name)
    };
    assert!(!(1..=3).all(is_in_the_lists_order));
}

fn a_seat_learns_why_not_and_nothing_of_hidden_cards(client: &Client) {
    let objects = [
        card("bolt", "Lightning Bolt", "p1", "hand"),
        card("bears", "Grizzly Bears", "p1", "hand"),
        card("land", "Mountain", "p1", "battlefield"),
        card("secret", "Forest", "p2", "hand"),
    ];
    let scenario = json!({"game": "mtg", "state": {"players": [{"id": "p1"}, {"id": "p2"}], "objects": objects}});
    let game = Game::start(client, json!({"scenario": scenario}));
    let ask = |player, arguments: &str| {
        let query = format!(
            "mutation($checkpoint: String!, $seat: String!, $move: JSON) {{
                makeMove(checkpoint: $checkpoint, seat: $seat, move: $move) {{ whyNot({arguments}) {{ legal rule }} }} }}"
        );
        client.try_send(&query, game.variables(player, Value::Null)).unwrap().json()
    };
    let first = |player, arguments| ask(player, arguments)["data"]["makeMove"]["whyNot"][0].clone();
    assert_eq!(first("p1", r#"object: "bolt""#), json!({"legal": true, "rule": null}));
    assert_eq!(first("p1", r#"object: "bears""#), json!({"legal": false, "rule": "cost"}));
    let at_land = r#"action: {play: {object: "bolt", targets: ["land"]}}"#;
    assert_eq!(first("p1", at_land), json!({"legal": false, "rule": "target"}));
    assert_eq!(first("p2", r#"object: "secret""#), json!({"legal": false, "rule": "turn"}));
    let error = |id: &str| ask("p1", &format!(r#"object: "{id}""#))["errors"][0]["message"].to_string().replace(id, "");
    assert_eq!(error("secret"), error("zzzzzz"));
}

fn the_search_player_rates_the_moves_of_the_seat_that_is_to_move(client: &Client) {
    let best = "mutation($checkpoint: String!, $seat: String!, $move: JSON) {
        makeMove(checkpoint: $checkpoint, seat: $seat, move: $move) { bestMoves(budget: 40000, first: 1) { move } } }";
    let players = json!([{"id": "p1", "resources": {"R": 1}}, {"id": "p2", "resources": {"life": 3}}]);
    let objects = json!([{"id": "bolt", "card": "Lightning Bolt", "owner": "p1", "zone": "hand"}]);
    let scenario = json!({"game": "mtg", "state": {"players": players, "objects": objects}});
    let mut game = Game::start(client, json!({"scenario": scenario}));
    let rated = |player| client.ask_with(best, game.variables(player, Value::Null))["bestMoves"].clone();
    assert_eq!(rated("p2"), json!([]));
    let chosen = rated("p1")[0]["move"].clone();
    assert_eq!(game.make(client, "p1", chosen)["winner"], "p1");
}

fn each_seat_gets_every_entry_once_and_can_follow_the_game_by_their_fields(client: &Client) {
    let mut game = Game::start(client, json!({"deal": {"game": "duelyst"}, "seed": 4}));
    let (mut traces, mut player) = ([Vec::new(), Vec::new()], "p1".to_owned());
    for number in 0..14 {
        let looked = game.make(client, &player, Value::Null);
        let moves = looked["moves"].as_array().unwrap();
        let chosen = if number % 4 == 3 { json!("pass") } else { moves[number * 7 % moves.len()]["move"].clone() };
        let chosen = if moves.iter().any(|legal| legal["move"] == chosen) { chosen } else { moves[0]["move"].clone() };
        let view = game.make(client, &player, chosen);
        assert_eq!(view["movesMade"], number + 1);
        traces[usize::from(player == "p2")].extend(view["trace"].as_array().unwrap().clone());
        player = view["toMove"].as_str().unwrap().to_owned();
    }
    for (player, trace) in ["p1", "p2"].into_iter().zip(&mut traces) {
        let view = game.make(client, player, Value::Null);
        trace.extend(view["trace"].as_array().unwrap().clone());
        assert!(
            trace
                .iter()
                .enumerate()
                .all(|(at, entry)| entry["index"] == at && entry["parent"].as_u64() < Some(at as u64))
        );
        let last = |id: &Value, field: &str| {
            trace.iter().rev().find(|entry| entry["target"] == *id && !entry[field].is_null())
        };
        let mut placed = 0;
        for shown in view["state"]["objects"].as_array().unwrap().iter().filter(|shown| shown["zone"] == "board") {
            assert_eq!(last(&shown["id"], "toZone").unwrap()["toZone"], "board");
            assert_eq!(last(&shown["id"], "toPosition").unwrap()["toPosition"], shown["position"]);
            placed += 1;
        }
        assert!(placed >= 2);
        for seat in view["state"]["players"].as_array().unwrap() {
            let paid =
                trace.iter().rev().find(|entry| entry["target"] == seat["id"] && entry["field"] == "resources.mana");
            assert_eq!(paid.unwrap()["newValue"], seat["resources"]["mana"]);
        }
        let mut again = game.variables(player, Value::Null);
        again["after"] = json!(trace.len() - 1);
        assert_eq!(client.ask_with(MOVE, again)["trace"], json!([]));
    }
    assert_eq!(traces[0].len(), traces[1].len());
    assert!(traces[0].iter().any(|entry| !entry["fromPosition"].is_null()));

    let hand = || {
        let view = Game::start(client, json!({"deal": {"game": "duelyst"}})).make(client, "p1", Value::Null);
        column(&view["state"]["objects"], "name")
    };
    assert_ne!(hand(), hand(), "with no seed, no two games are alike");
}

fn a_seat_sees_combat_and_modifiers_and_nothing_hidden(client: &Client) {
    let objects = [
        card("bear", "Grizzly Bears", "p1", "battlefield"),
        card("growth", "Giant Growth", "p1", "hand"),
        card("forest", "Forest", "p1", "battlefield"),
        card("shock", "Shock", "p1", "hand"),
        card("mountain", "Mountain", "p1", "battlefield"),
        card("ogre", "Gray Ogre", "p2", "battlefield"),
        card("secret", "Craw Wurm", "p2", "hand"),
    ];
    let scenario = json!({"game": "mtg", "state": {"players": [{"id": "p1"}, {"id": "p2"}], "objects": objects}, "actions": [
        {"advance": {"phase": "combat"}},
        {"attack": {"attacker": "bear", "target": "p2"}},
        {"block": {"blocker": "ogre", "attacker": "bear"}},
        {"play": {"object": "growth", "targets": ["bear"]}},
    ]});
    let mut game = Game::start(client, json!({"scenario": scenario}));
    let (own, other) = (game.make(client, "p1", Value::Null), game.make(client, "p2", Value::Null));
    assert_eq!(
        (&object(&other, "bear")["attacking"], &object(&other, "ogre")["blocking"]),
        (&json!("p2"), &json!(["bear"]))
    );
    let boost = json!([{"adds": {"power": 3, "toughness": 3}, "source": "growth", "until": "until end of turn"}]);
    assert_eq!(object(&other, "bear")["modifiers"], boost);
    assert!(!own.to_string().contains("Craw Wurm") && !other.to_string().contains("Shock"));
    assert_eq!((&own["toMove"], &other["moves"]), (&json!("p1"), &json!([])));

    assert_has(refusal(client, game.variables("p2", json!("pass"))), "it is p1's move");
    let guess = |id| refusal(client, game.variables("p1", json!({"act": {"play": {"object": id}}})));
    assert_has(guess("secret"), "INVALID_INPUT");
    assert_eq!(guess("secret"), guess("nothing"));
    assert_has(refusal(client, game.variables("p1", json!("fold"))), "unknown variant `fold`");
    let after = game.make(client, "p1", json!("pass"));
    assert_eq!(
        (&object(&after, "ogre")["zone"], &object(&after, "ogre")["blocking"]),
        (&json!("graveyard"), &json!([]))
    );
}

fn a_battle_of_ships_shows_who_attacks_and_who_guards(client: &Client) {
    let unit = |id, card, owner, x, y| json!({"id": id, "card": card, "owner": owner, "zone": "board", "position": {"x": x, "y": y}});
    let objects = [
        unit("own", "Northlight", "p1", 1, 1),
        unit("enemy", "Northlight", "p2", 1, 1),
        unit("guard", "Sandpiper", "p2", 0, 0),
        json!({"card": "Sandpiper", "owner": "p2", "zone": "hand"}),
        json!({"card": "Sandpiper", "owner": "p2", "zone": "durability", "faceDown": true}),
    ];
    let state = json!({"phase": "battle", "players": [{"id": "p1"}, {"id": "p2"}], "objects": objects});
    let attack = json!({"attack": {"attacker": "own", "target": "enemy"}});
    let mut game = Game::start(client, json!({"scenario": {"game": "azurlane", "state": state, "actions": [attack]}}));
    let sides = |view: &Value| json!([object(view, "own")["attacking"], object(view, "guard")["blocking"]]);
    assert_eq!(sides(&game.make(client, "p1", Value::Null)), json!(["enemy", []]));
    let guarded = game.make(client, "p2", json!({"answer": {"player": "p2", "objects": ["guard"]}}));
    assert_eq!(sides(&guarded), json!(["enemy", ["own"]]));
    assert_eq!(sides(&game.make(client, "p2", json!("done"))), json!([null, []]));
}

#[test]
fn a_checkpoint_opens_on_every_server_of_its_database_and_only_as_it_was_made() {
    let frog = |id| json!({"id": id, "card": "Frog", "owner": "p1", "zone": "hand"});
    let state = json!({"players": [{"id": "p1"}, {"id": "p2"}], "objects": [frog("f"), frog("g")]});
    let (start, jump) =
        (json!({"scenario": {"game": "pond", "state": state}}), json!({"act": {"play": {"object": "f"}}}));
    let place = Place::with_pond();
    let mut game = Game::start(&place.serve(&[]).anyone(), start.clone());
    let server = place.serve(&[]);
    let client = server.anyone();
    assert_eq!(game.make(&client, "p1", jump)["state"]["players"][0]["resources"]["flies"], 4);

    let (good, other) = (game.variables("p1", Value::Null), Game::start(&client, start.clone()));
    let with = |name: &str, value: Value| {
        let mut variables = good.clone();
        variables[name] = value;
        refusal(&client, variables)
    };
    let text = game.checkpoint.as_str().unwrap();
    for at in [0, 40, text.len() - 2] {
        let altered = format!("{}{}{}", &text[..at], if &text[at..=at] == "A" { 'B' } else { 'A' }, &text[at + 1..]);
        assert_has(with("checkpoint", altered.into()), "INVALID_INPUT \"that `checkpoint` was altered");
    }
    assert_has(with("checkpoint", "".into()), "was altered");
    assert_has(with("seat", game.checkpoint.clone()), "that `seat` was altered");
    assert_has(with("seat", other.seats[0]["key"].clone()), "another game");

    let secret = "a-secret-of-this-test-that-is-long-enough";
    let own = place.serve(&["--checkpoint-secret", secret]);
    assert_has(refusal(&own.anyone(), good.clone()), "not made by this service");
    let elsewhere = Place::with_pond();
    Game::start(&own.anyone(), start).make(
        &elsewhere.serve(&["--checkpoint-secret", secret]).anyone(),
        "p1",
        Value::Null,
    );
    assert_has(place.fails(&["serve", "--checkpoint-secret", "short"]), "at least 32");

    // A new card moves the others in the catalog, so the game is replayed once.
    let before = client.ask_with(MOVE, good.clone());
    assert_eq!(before["checkpoint"], game.checkpoint);
    server.admin().import("cards: [{name: Adder, cost: '1', types: [animal]}]");
    let replayed = game.make(&client, "p1", Value::Null);
    assert_eq!((&replayed["state"], &replayed["moves"]), (&before["state"], &before["moves"]));
    assert_ne!(replayed["checkpoint"], before["checkpoint"]);
    assert_eq!(game.make(&client, "p1", Value::Null), replayed);

    server
        .admin()
        .import("cards: [{name: Frog, cost: '1', types: [animal], abilities: [{when: splashes, do: [feed: 2]}]}]");
    assert_has(refusal(&client, good), "CONFLICT");
}
