//! Searching and looking up, beyond the first page of names.

use serde_json::json;

use crate::docs::run_examples;
use crate::harness::{Place, assert_has, column, in_project};

#[cfg(unix)]
#[test]
fn every_example_on_the_search_page_runs() {
    assert!(run_examples("docs/search.md") > 0);
    let (place, page) = (Place::new(), std::fs::read_to_string(in_project("docs/search.md")).unwrap());
    let server = place.serve(&[]);
    let cells = page.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    let examples: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(examples.len() > 50);
    for example in examples {
        server.anyone().ask_with("query($q: String!) { searchCards(query: $q) { totalCount } }", json!({"q": example}));
    }
}

#[test]
fn a_filter_means_what_its_query_means() {
    let place = Place::new();
    let server = place.serve(&[]);
    let ask = |query: &str, filter| {
        let request = r#"query($q: String!, $f: CardFilter) { searchCards(game: "mtg", query: $q, filter: $f, first: 200) { nodes { key } } }"#;
        column(&server.anyone().ask_with(request, json!({"q": query, "f": filter}))["nodes"], "key")
    };
    for (query, filter) in [
        (
            "t:creature cost>=2 cost<=3 -bears",
            json!({"types": ["creature"], "cost": {"min": 2, "max": 3}, "not": {"name": "bears"}}),
        ),
        (
            "ability:(when:dies does:heal) id:b",
            json!({"abilities": [{"when": "dies", "does": ["heal"]}], "identity": "b"}),
        ),
        (
            "pow>2 or o:damage",
            json!({"any": [{"terms": [{"keyword": "pow", "operator": "GREATER", "value": "2"}]}, {"rulesText": "damage"}]}),
        ),
    ] {
        let found = ask("", filter);
        assert!(!found.is_empty() && found == ask(query, json!(null)), "{query}");
    }
    let wide = json!({"f": {"any": vec![json!({}); 2000]}});
    let refusal = server.anyone().try_send("query($f: CardFilter) { searchCards(filter: $f) { totalCount } }", wide);
    assert_eq!(refusal.unwrap().code(), "LIMIT_EXCEEDED");
}

#[test]
fn a_search_explains_itself() {
    let place = Place::new();
    let server = place.serve(&[]);
    let found = server.anyone().ask(
        r#"{ searchCards(game: "mtg", query: "grizz t:bear") {
            search { description unjudgedCount facet(name: "color") { value count } }
            matches { face highlights { field fragments { text matched } } } } }"#,
    );
    assert_has(found["search"]["description"].as_str().unwrap(), "the name contains \"grizz\"");
    assert_eq!(found["search"]["facet"], json!([{"value": "green", "count": 1}]));
    let fragments = json!([{"text": "Grizz", "matched": true}, {"text": "ly Bears", "matched": false}]);
    assert_eq!(found["matches"][0]["highlights"][0], json!({"field": "NAME", "fragments": fragments}));
}

#[test]
fn names_are_looked_up_and_forgiven() {
    let place = Place::new();
    let server = place.serve(&[]);
    let suggested = server.anyone().ask(r#"{ suggestCards(text: "bludtide pristess", first: 1) { name } }"#);
    assert_eq!(column(&suggested, "name"), ["Bloodtide Priestess"]);
    let found = server.anyone().ask(
        r#"{ lookUpCards(game: "mtg", names: ["CRIB SWAP", "Harsh Mersy"]) { card { key } candidates { key } } }"#,
    );
    assert_eq!(
        (&found[0], &found[1]["card"]),
        (&json!({"card": {"key": "crib-swap"}, "candidates": []}), &json!(null))
    );
    assert_eq!(found[1]["candidates"][0]["key"], "harsh-mercy");
}

#[test]
fn a_list_of_plain_fields_reads_the_same_through_a_fragment() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    server.admin().import(r#"{game: pond, cards: [{name: "A \"quoted\" \\ 蛙", details: {odd: [1.5, null]}}]}"#);
    let nodes =
        |fields: &str| server.anyone().ask(&format!("{{ searchCards {{ nodes {{ {fields} }} }} }}"))["nodes"].clone();
    for fields in ["key called: name cost rarity playable gaps details revision", "name name", "__typename name"] {
        assert_eq!(nodes(fields), nodes(&format!("... on Card {{ {fields} }}")), "{fields}");
    }
    assert_eq!(nodes("name key @skip(if: true)")[0], json!({"name": "A \"quoted\" \\ 蛙"}));
}

#[test]
fn a_colour_that_only_one_game_has_is_no_cause_for_a_warning() {
    let place = Place::new();
    let found = place.serve(&[]).anyone().ask(r#"{ searchCards(query: "c:white") { search { warnings } } }"#);
    assert_eq!(found["search"]["warnings"], json!([]));
}

#[test]
fn a_game_declares_its_own_search_facts() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let own = "{rules: {tags: {colors: {}}}, cards: [{name: Plum, types: animal, stats: {size: 9}, tags: {colors: [purple]}}]}";
    assert_eq!(server.admin().import(own)["report"]["ok"], true);
    for query in ["colors:purple", "c:purple"] {
        assert_eq!(server.anyone().find(query), ["Plum"]);
    }
    assert_eq!(server.anyone().find("tadpole"), ["Tadpole"]);

    let declared =
        "{rules: {search: {hidden: 'is:token', is: {big: {cards: size>3}, leader: {cards: 'is:big', front: cost>1}}}}}";
    assert_eq!(server.admin().import(declared)["report"]["ok"], true);
    assert_eq!(
        [server.anyone().find("is:big"), server.anyone().find("is:leader")],
        [&["Heron", "Plum"][..], &["Heron"]]
    );
    assert_eq!(["tadpole", "tadpole include:extras"].map(|query| server.anyone().find(query).len()), [0, 1]);
    let mistaken = server.admin().import("{rules: {search: {is: {big: {cards: sise>3}}}}}");
    assert_eq!(mistaken["report"]["findings"][0]["path"], "$.rules.search.is.big.cards");
}
