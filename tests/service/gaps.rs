//! What the engine does not run is never called playable.

use serde_json::json;

use crate::harness::{Place, assert_has};

#[test]
fn a_card_with_text_and_no_behaviour_is_not_playable_and_strict_refuses_it() {
    let place = Place::with_pond();
    place.write("toad.yaml", "game: pond\ncards: [{name: Toad, types: animal, text: Catch two flies.}]");
    place.write("newts.csv", "name,types,text\nNewt,animal,Catch a fly.\nEft,animal,(It only sits.)\n");
    place.ok(&["import", "--game", "pond", "toad.yaml", "newts.csv"]);
    let server = place.serve(&[]);
    assert_eq!(server.anyone().find("-is:playable"), ["Newt", "Toad"]);
    for name in ["Toad", "Newt"] {
        let card = server.anyone().ask(&format!(r#"{{ card(game: "pond", name: "{name}") {{ playable gaps }} }}"#));
        assert_eq!(card["playable"], false);
        assert_has(card["gaps"].to_string(), "no keyword or ability");
        let state =
            json!({"players": [{"id": "a"}, {"id": "b"}], "objects": [{"card": name, "owner": "a", "zone": "hand"}]});
        let scenario = json!({"s": {"game": "pond", "strict": true, "state": state}});
        let answer = server.anyone().try_send("mutation($s: Scenario!) { simulate(input: $s) { status } }", scenario);
        assert_has(answer.unwrap().text(), &format!("the engine cannot run all of {name}"));
    }
}
