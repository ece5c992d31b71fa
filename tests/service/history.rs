//! Nothing is lost: every version can be listed, compared and brought back.

use serde_json::json;

use crate::harness::{Place, column};

#[test]
fn versions_are_listed_compared_and_restored() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    admin.import("{name: Newt, cost: '1', stats: {size: 1}}");
    admin.import("{name: Newt, types: [animal], stats: {size: 2}}");
    admin.ask(r#"mutation { deleteCard(game: "pond", key: "newt") { revision } }"#);

    let history = |after| {
        let query = r#"query($after: String) { cardHistory(game: "pond", key: "newt", first: 2, after: $after) {
            nodes { revision action author } pageInfo { endCursor } } }"#;
        admin.ask_with(query, json!({"after": after}))
    };
    let newest = history(json!(null));
    assert_eq!(column(&newest["nodes"], "action"), ["DELETED", "UPDATED"]);
    let oldest = history(newest["pageInfo"]["endCursor"].clone());
    assert_eq!(oldest["nodes"], json!([{"revision": 3, "action": "CREATED", "author": "admin token"}]));

    assert_eq!(
        admin.ask(r#"{ cardDifferences(game: "pond", key: "newt", from: 3, to: 4) { path before after } }"#),
        json!([
            {"path": "$.cost", "before": "1", "after": null},
            {"path": "$.stats.size", "before": 1, "after": 2},
            {"path": "$.types", "before": null, "after": ["animal"]},
        ])
    );

    let restore = |rest| {
        format!(
            r#"mutation {{ restoreCard(game: "pond", key: "newt" {rest}) {{ card {{ revision faces {{ stats }} }} }} }}"#
        )
    };
    assert_eq!(admin.ask(&restore(""))["card"], json!({"revision": 6, "faces": [{"stats": {"size": 2}}]}));
    assert_eq!(admin.ask(&restore("revision: 3"))["card"], json!({"revision": 7, "faces": [{"stats": {"size": 1}}]}));
    assert_eq!(admin.send(&restore("revision: 2")).code(), "NOT_FOUND");
    assert_eq!(admin.send(&restore("revision: 4, expectedRevision: 6")).code(), "CONFLICT");
    assert_eq!(admin.find("newt size=1"), ["Newt"]);
}

#[test]
fn changes_are_followed_page_by_page() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let admin = server.admin();
    admin.import("{name: Newt}");
    let query = r#"query($after: String) { changes(since: 1, game: "pond", first: 4, after: $after) {
        nodes { kind key } pageInfo { hasNextPage endCursor } } }"#;
    let first = admin.ask(query);
    let second = admin.ask_with(query, json!({"after": first["pageInfo"]["endCursor"]}));
    assert_eq!(column(&first["nodes"], "kind"), ["rules", "effect", "trigger", "card"]);
    assert_eq!(column(&second["nodes"], "key"), ["heron", "token-tadpole", "newt"]);
    assert_eq!(second["pageInfo"]["hasNextPage"], false);
    assert_eq!(admin.send(r#"{ changes(since: 0, after: "x") { nodes { key } } }"#).code(), "INVALID_INPUT");
}

#[test]
fn a_command_beside_a_server_is_followed_and_can_be_waited_for() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    place.write("newt.yaml", "{name: Newt}");
    let revision = place.json(&["import", "--game", "pond", "newt.yaml"])["revision"].clone();
    assert_eq!(server.anyone().with_header("cardwright-min-revision", &revision).find("newt"), ["Newt"]);
    assert_eq!(server.anyone().send("{ revision }").header("cardwright-revision"), "3");

    let early = server.anyone().with_header("cardwright-min-revision", 99).send("{ revision }");
    assert_eq!((early.status, early.code().as_str(), early.header("retry-after")), (503, "REVISION_NOT_REACHED", "1"));
}
