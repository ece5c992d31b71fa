//! The schema, and reading cards through it.

use async_graphql::parser::types::{TypeKind, TypeSystemDefinition};
use serde_json::json;

use crate::harness::{Place, assert_has, column, in_project};

#[test]
fn the_committed_schema_is_current_and_everything_in_it_is_described() {
    let sdl = Place::new().ok(&["schema", "--graphql"]);
    let committed = std::fs::read_to_string(in_project("api/server/schema.graphql")).unwrap().replace("\r\n", "\n");
    assert!(sdl == committed, "run `cargo run -- schema --graphql > api/server/schema.graphql`");

    let mut parts = Vec::new();
    for definition in async_graphql::parser::parse_schema(&sdl).unwrap().definitions {
        let TypeSystemDefinition::Type(owner) = definition else { continue };
        let mut add = |name: &str, described: bool| parts.push((format!("{}.{name}", owner.node.name.node), described));
        add("", owner.node.description.is_some());
        match &owner.node.kind {
            TypeKind::Object(object) => {
                for field in object.fields.iter().map(|field| &field.node) {
                    add(&field.name.node, field.description.is_some());
                    field.arguments.iter().for_each(|each| add(&each.node.name.node, each.node.description.is_some()));
                }
            }
            TypeKind::InputObject(input) => {
                input.fields.iter().for_each(|each| add(&each.node.name.node, each.node.description.is_some()));
            }
            TypeKind::Enum(options) => {
                options.values.iter().for_each(|each| add(&each.node.value.node, each.node.description.is_some()));
            }
            _ => {}
        }
    }
    parts.retain(|(_, described)| !described);
    assert_eq!(parts, []);
}

#[test]
fn cards_lead_to_definitions_and_back() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let anyone = server.anyone();
    let frog = anyone.ask(
        r#"{ card(game: "Pond", name: "FROG") { key typeLine cost playable
            abilities { triggers { name arguments } effects { name arguments } } } }"#,
    );
    let ability =
        json!({"triggers": [{"name": "splashes", "arguments": null}], "effects": [{"name": "feed", "arguments": 1}]});
    assert_eq!(
        frog,
        json!({"key": "frog", "typeLine": "Animal", "cost": "1", "playable": true, "abilities": [ability]})
    );
    assert_eq!(anyone.ask(r#"{ card(game: "pond", key: "newt") { key } }"#), json!(null));

    let page = |after| {
        let query = r#"query($after: String) { definition(game: "pond", kind: TRIGGER, name: "splashes") {
            cardCount cards(first: 1, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } } } }"#;
        anyone.ask_with(query, json!({"after": after}))
    };
    let first = page(json!(null));
    let second = page(first["cards"]["pageInfo"]["endCursor"].clone());
    assert_eq!(first["cardCount"], 2);
    assert_eq!([&first, &second].map(|page| column(&page["cards"]["nodes"], "name")), [["Frog"], ["Heron"]]);
    assert_eq!([&first, &second].map(|page| page["cards"]["pageInfo"]["hasNextPage"] == true), [true, false]);
    assert_eq!(anyone.find("when:splashes does:feed"), ["Frog"]);
    assert_has(server.get("/schema.json?game=pond").text(), "feed");
}

#[test]
fn errors_have_a_code_and_the_nearest_name_and_null_what_failed() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let anyone = server.anyone();
    let reply = anyone.send(r#"{ revision card(game: "ponds", key: "frog") { key } }"#).json();
    assert_eq!(reply["data"], json!({"revision": 2, "card": null}));
    assert_eq!(reply["errors"][0]["path"], json!(["card"]));
    assert_eq!(reply["errors"][0]["extensions"]["code"], "NOT_FOUND");
    assert_eq!(reply["errors"][0]["extensions"]["findings"][0]["suggestion"], "pond");

    let reply = anyone.send(r#"{ revision searchCards(query: "frog typ:animal") { totalCount } }"#).json();
    assert_eq!(reply["data"], json!(null));
    assert_eq!(reply["errors"][0]["extensions"]["findings"][0]["column"], 6);
    for (query, code) in
        [("{ nothing }", "BAD_REQUEST"), ("{", "BAD_REQUEST"), (r#"{ card(game: "pond") { key } }"#, "INVALID_INPUT")]
    {
        assert_eq!(anyone.send(query).code(), code, "{query}");
    }

    server.admin().import("{key: other-frog, name: Frog}");
    assert_has(anyone.send(r#"{ card(game: "pond", name: "frog") { key } }"#).text(), "frog, other-frog");
}
