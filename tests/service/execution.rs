//! A request runs as the GraphQL specification says, and its reply reports whatever it stored.

use serde_json::{Value, json};

use crate::harness::{Client, Place, assert_has};

const DELETE_FROG: &str = r#"deleteCard(game: "pond", key: "frog")"#;
const CREATE_NEWT: &str = r#"createCard(game: "pond", card: {name: "Newt"})"#;
const FAIL: &str = r#"deleteCard(game: "pond", key: "nothing") { revision }"#;
const FROG: &str = r#"card(game: "pond", key: "frog")"#;

fn reply(client: &Client<'_>, query: &str, variables: Value) -> Value {
    client.try_send(query, variables).unwrap().json()
}

#[test]
fn skip_and_include_heed_defaults_and_never_guess() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let (admin, nothing) = (server.admin(), json!({"data": {}}));
    for query in [
        format!("mutation($s: Boolean = true) {{ {DELETE_FROG} @skip(if: $s) {{ revision }} }}"),
        format!("mutation($s: Boolean! = false) {{ {DELETE_FROG} @include(if: $s) {{ revision }} }}"),
        format!("mutation($s: Boolean = true) {{ ... @skip(if: $s) {{ {DELETE_FROG} {{ revision }} }} }}"),
        format!(
            "mutation($s: Boolean = true) {{ ...F @skip(if: $s) }} fragment F on Mutation {{ {DELETE_FROG} {{ revision }} }}"
        ),
        format!("mutation($s: Boolean = true) {{ {DELETE_FROG} @include(if: $s) @skip(if: $s) {{ revision }} }}"),
    ] {
        assert_eq!(reply(&admin, &query, json!({})), nothing, "{query}");
    }
    for (declared, variables) in [
        ("Boolean!", json!({})),
        ("Boolean", json!({})),
        ("Boolean = true", json!({"s": null})),
        ("Boolean!", json!({"s": "true"})),
    ] {
        let query = format!("mutation($s: {declared}) {{ {DELETE_FROG} @skip(if: $s) {{ revision }} }}");
        assert_eq!(admin.try_send(&query, variables).unwrap().code(), "BAD_REQUEST", "{declared}");
    }
    let query = format!("query($s: Boolean = true) {{ {FROG} {{ key @include(if: $s) name @skip(if: $s) }} }}");
    assert_eq!(admin.ask(&query), json!({"key": "frog"}));
    assert_eq!(admin.ask_with(&query, json!({"s": false})), json!({"name": "Frog"}));
}

#[test]
fn an_object_with_every_field_skipped_is_empty_and_skipped_fields_are_still_checked() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let ask = |query: &str| server.anyone().ask(query);
    assert_eq!(ask(&format!("{{ {FROG} {{ name @skip(if: true) }} }}")), json!({}));
    assert_eq!(ask(r#"{ searchCards(query: "frog") { nodes { name @skip(if: true) } } }"#), json!({"nodes": [{}]}));
    assert_eq!(ask("{ __schema { queryType { name @include(if: false) } } }"), json!({"queryType": {}}));
    assert_eq!(ask(r#"{ readYaml(text: "{'': 1}") }"#), json!({"": 1}));
    let wrong = reply(&server.anyone(), &format!("{{ {FROG} {{ nam @skip(if: true) ky }} }}"), json!({}));
    assert_eq!((&wrong["data"], wrong["errors"].as_array().unwrap().len()), (&Value::Null, 2), "{wrong}");
}

#[test]
fn an_omitted_variable_is_an_omitted_argument() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let anyone = server.anyone();
    let search = r#"query($q: String) { searchCards(game: "pond", query: $q) { totalCount } }"#;
    assert_eq!(anyone.ask(search), anyone.ask(r#"{ searchCards(game: "pond") { totalCount } }"#));
    assert_eq!(anyone.try_send(search, json!({"q": null})).unwrap().code(), "BAD_REQUEST");

    // An action has exactly one field, so a null in place of the omitted one would be refused.
    let act = r#"mutation($play: PlayInput) { simulate(input: {game: "pond", state: {players: [{id: "a"}, {id: "b"}]},
        actions: [{play: $play, endTurn: {}}]}) { status } }"#;
    assert_eq!(anyone.ask(act)["status"], "COMPLETED");

    let late = format!(
        r#"mutation($k: String!) {{ a: {DELETE_FROG} {{ revision }} deleteCard(game: "pond", key: $k) {{ revision }} }}"#
    );
    assert_has(server.admin().send(&late).text(), "`$k` needs a value");
    assert_eq!(anyone.find("frog"), ["Frog"]);
}

#[test]
fn fields_with_one_key_run_once_and_must_agree() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let twice = format!(
        "mutation {{ ...A ...B }} fragment A on Mutation {{ {CREATE_NEWT} {{ card {{ key }} }} }}
        fragment B on Mutation {{ {CREATE_NEWT} {{ report {{ ok }} card {{ name }} }} }}"
    );
    let made = server.admin().ask(&twice).to_string();
    assert_eq!(made, r#"{"card":{"key":"newt","name":"Newt"},"report":{"ok":true}}"#);

    for clash in [
        format!(
            "mutation {{ deleteCard(game: \"pond\", key: \"newt\") {{ revision }} ... on Mutation {{ {DELETE_FROG} {{ revision }} }} }}"
        ),
        format!("{{ {FROG} {{ a: key }} {FROG} {{ a: name }} }}"),
    ] {
        assert_has(server.admin().send(&clash).text(), "two different fields");
    }
    assert_eq!(server.anyone().find("frog or newt"), ["Frog", "Newt"]);
}

#[test]
fn mutations_stop_at_the_first_failure_and_earlier_writes_are_reported() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let send = |fields: String| reply(&server.admin(), &format!("mutation {{ {fields} }}"), json!({}));
    let stopped = send(format!("a: {FAIL} b: {DELETE_FROG} {{ revision }}"));
    assert_eq!((&stopped["data"], &stopped["errors"][0]["path"]), (&Value::Null, &json!(["a"])));

    let partly = send(format!("a: {CREATE_NEWT} {{ card {{ key }} }} b: {FAIL} c: {DELETE_FROG} {{ revision }}"));
    assert_eq!(partly["data"], json!({"a": {"card": {"key": "newt"}}, "b": null, "c": null}));
    assert_eq!(server.anyone().find("frog or newt"), ["Frog", "Newt"]);
}

#[test]
fn a_limit_never_hides_a_write() {
    let place = Place::with_pond();
    let server = place.serve(&["--max-reply-bytes", "2000", "--max-seconds", "1"]);
    let send = |fields: String| reply(&server.admin(), &format!("mutation {{ {fields} }}"), json!({}));
    let aliases = |count| (0..count).map(|n| format!("a{n}: source ")).collect::<String>();
    let refused = send(format!("{CREATE_NEWT} {{ card {{ {} }} }}", aliases(500)));
    assert_eq!(refused["errors"][0]["extensions"]["code"], "LIMIT_EXCEEDED");

    let long = format!(r#"createCard(game: "pond", card: {{name: "Eel", text: "{}"}})"#, "e".repeat(3000));
    let large = send(format!("a: {long} {{ card {{ text }} }} b: {DELETE_FROG} {{ revision }}"));
    assert_eq!(large["data"]["a"]["card"]["text"].as_str().map(str::len), Some(3000));
    assert_eq!(large["errors"][0]["extensions"]["code"], "LIMIT_EXCEEDED");

    let games: String = (0..9)
        .map(|n| {
            format!(
                "p{n}: playout(input: {{game: \"pond\", decks: [\"99 Frog\", \"99 Frog\"]}}, games: 10000) {{ games }} "
            )
        })
        .collect();
    server.admin().import("{game: pond, rules: {zones: {hand: {}, water: {in_play: true}, deck: {seen_by: nobody}}}}");
    let late = send(format!(
        r#"a: createCard(game: "pond", card: {{name: "Pike"}}) {{ card {{ key }} }} {games} b: {DELETE_FROG} {{ revision }}"#
    ));
    assert_eq!(
        (&late["data"]["a"]["card"]["key"], &late["errors"][0]["extensions"]["code"]),
        (&json!("pike"), &json!("TIMEOUT")),
        "{late}"
    );
    assert_eq!(server.anyone().find("eel or frog or newt or pike"), ["Eel", "Frog", "Pike"]);
}

#[test]
fn a_failed_field_is_null_up_to_the_nearest_that_may_be() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let query = r#"{ revision definition(game: "pond", kind: EFFECT, name: "feed") { name cards(first: -1) { totalCount } }
        searchCards { search { facet(name: "nothing") { count } description } } }"#;
    let nested = reply(&server.anyone(), query, json!({}));
    assert_eq!(
        nested["data"].as_object().unwrap().keys().collect::<Vec<_>>(),
        ["revision", "definition", "searchCards"]
    );
    let search = &nested["data"]["searchCards"]["search"];
    assert!(nested["data"]["definition"].is_null() && search["facet"].is_null() && search["description"].is_string());
    assert_eq!(nested["errors"].as_array().unwrap().len(), 2);

    let listed = reply(&server.anyone(), r#"{ effects(game: "pond") { cards(first: -1) { totalCount } } }"#, json!({}));
    assert_eq!((&listed["data"], &listed["errors"][0]["path"]), (&Value::Null, &json!(["effects", 0, "cards"])));
}

#[test]
fn a_query_that_has_run_is_still_refused_with_wrong_variables() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let client = server.anyone();
    let query = r#"query Page($text: String!, $first: Int, $filter: CardFilter) {
        searchCards(game: "pond", query: $text, first: $first, filter: $filter) { nodes { key } } }
        query Other { __typename }"#;
    let send = |name: &str, variables: Value| {
        let body = json!({"query": query, "operationName": name, "variables": variables});
        server.post(&[], body.to_string())
    };
    let wrong = [
        json!({"text": 1, "first": 1}),
        json!({"text": "frog", "first": "1"}),
        json!({"text": "frog", "first": 1.5}),
        json!({"text": "frog", "first": 1, "filter": {"nonsense": 1}}),
    ];
    let refusals = || wrong.clone().map(|variables| send("Page", variables).json());
    let before = refusals();
    for refusal in &before {
        assert_has(refusal["errors"][0]["message"].to_string(), "Invalid value");
    }
    let frogs = client.ask(r#"{ searchCards(game: "pond", query: "frog", first: 1) { nodes { key } } }"#);
    for (text, is_found) in [("frog", true), ("zebra", false), ("frog", true)] {
        let found = send("Page", json!({"text": text, "first": 1})).json();
        assert_eq!(found["data"]["searchCards"]["nodes"] == frogs["nodes"], is_found, "{found}");
        assert_eq!(send("Other", wrong[0].clone()).json(), json!({"data": {"__typename": "Query"}}));
    }
    assert_eq!(refusals(), before);
}

#[test]
fn a_request_that_is_known_to_be_valid_gets_the_reply_that_it_first_got() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    let page = "searchCards(game: \"pond\", first: $n) { totalCount nodes { key } }";
    for query in [
        format!("query($n: Int) {{ kind: __typename {FROG} {{ __typename name }} {page} }}"),
        format!("query Named($n: Int) {{ ...F {page} }} fragment F on Query {{ {FROG} {{ key @skip(if: true) }} }}"),
        format!("query($n: Int) {{ __type(name: \"Card\") {{ name }} {page} }}"),
        format!("query($n: Int) {{ ... @skip(if: true) {{ {page} }} }}"),
        "query($n: Int) { revisions(first: $n) { __typename } }".to_owned(),
    ] {
        // The failing page is first seen unknown, and then known from the page that succeeds.
        let ask = |size: i32| reply(&admin, &query, json!({"n": size}));
        let (failed, answered) = (ask(-1), ask(1));
        assert!(answered["errors"].is_null(), "{answered}");
        assert_eq!((ask(-1).to_string(), ask(1).to_string()), (failed.to_string(), answered.to_string()), "{query}");
    }
    let delete = r#"mutation($key: String!) { deleteCard(game: "pond", key: $key) { __typename } __typename }"#;
    let (failed, deleted) =
        [json!({"key": "nothing"}), json!({"key": "frog"})].map(|it| reply(&admin, delete, it)).into();
    assert!(deleted["errors"].is_null() && failed["errors"].is_array(), "{deleted} {failed}");
    assert_eq!(reply(&admin, delete, json!({"key": "nothing"})), failed);
}
