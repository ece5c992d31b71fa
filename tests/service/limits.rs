//! Real use passes, and what is past a limit is refused briefly.

use std::io::{Read, Write};
use std::net::TcpStream;

use sea_orm::ConnectionTrait;
use serde_json::json;

use crate::harness::{Place, assert_has, eventually, in_project};

/// What GraphQL clients send to learn a schema.
fn introspection() -> String {
    let wrapped = (0..9).fold("kind name".to_owned(), |inner, _| format!("kind name ofType {{ {inner} }}"));
    format!(
        "{{ __schema {{ queryType {{ name }} mutationType {{ name }} subscriptionType {{ name }} types {{ ...Whole }}
            directives {{ name description locations args {{ ...Input }} }} }} }}
        fragment Whole on __Type {{ kind name description
            fields(includeDeprecated: true) {{ name description args {{ ...Input }} type {{ ...Ref }} isDeprecated deprecationReason }}
            inputFields {{ ...Input }} interfaces {{ ...Ref }} possibleTypes {{ ...Ref }}
            enumValues(includeDeprecated: true) {{ name description isDeprecated deprecationReason }} }}
        fragment Input on __InputValue {{ name description type {{ ...Ref }} defaultValue }}
        fragment Ref on __Type {{ {wrapped} }}"
    )
}

#[test]
fn real_use_passes() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    assert_eq!(server.anyone().ask(&introspection())["queryType"]["name"], "Query");
    let uses = "{ name arguments }";
    let abilities = format!("abilities {{ text label gap triggers {uses} conditions {uses} effects {uses} }}");
    let card = format!(
        "key name text cost source {abilities} faces {{ name stats {abilities} }} printings {{ set number image }}"
    );
    let page =
        server.anyone().ask(&format!(r#"{{ searchCards(query: "frog", first: 200) {{ nodes {{ {card} }} }} }}"#));
    assert_eq!(page["nodes"][0]["name"], "Frog");
    let file: String =
        (0..50).map(|number| format!("- {{name: Carp {number}, text: {}}}\n", "glub ".repeat(12_000))).collect();
    assert_eq!(server.admin().import(&file)["created"], 50);
}

#[test]
fn costly_requests_are_refused_briefly() {
    let place = Place::with_pond();
    let server = place.serve(&["--max-body-bytes", "2000000"]);
    let doubling: String = (0..40).map(|n| format!("fragment F{n} on Query {{ ...F{0} ...F{0} }}", n + 1)).collect();
    let aliases = |count, field: &str| (0..count).map(|n| format!("a{n}: {field} ")).collect::<String>();
    let cycle = (0..6).fold("name".to_owned(), |inner, _| format!("fields {{ type {{ ofType {{ {inner} }} }} }}"));
    let reuse = format!("query($q: String!) {{ {} }}", aliases(100, "searchCards(query: $q, first: 0) { totalCount }"));
    let by_default = reuse.replacen("String!", &format!("String = \"{}\"", "x".repeat(100_000)), 1);
    let deep = format!("{{ __schema {{ queryType {{ {} name {} }} }} }}", "ofType {".repeat(20), "}".repeat(20));
    for (query, variables, cause) in [
        (format!("{{ card(game: {}) {{ key }} }}", "[".repeat(5000)), json!({}), "brackets"),
        (format!("{{ ...F0 }} {doubling}"), json!({}), "selections"),
        ("{ ...F } fragment F on Query { ...F }".into(), json!({}), "selections"),
        (format!("{{ {} }}", aliases(3000, "revision")), json!({}), "selections"),
        (format!("{{ {} }}", aliases(600, "revision")), json!({}), "cost"),
        (
            format!(r#"{{ effects(game: "pond") {{ cards(first: 200) {{ nodes {{ {} }} }} }} }}"#, aliases(30, "text")),
            json!({}),
            "cost",
        ),
        (format!("{{ __schema {{ types {{ {cycle} }} }} }}").replacen("ofType { name }", "name", 1), json!({}), "cost"),
        (deep, json!({}), "nests fields"),
        (format!("{{ revision }} #{}", "x".repeat(200_000)), json!({}), "as variables"),
        (format!("{{ {}: revision }}", "a".repeat(201)), json!({}), "a name or number"),
        (format!("{{ revision({}) }}", "a: 1 ".repeat(10_001)), json!({}), "arguments"),
        (by_default, json!({}), "large variables"),
        (reuse, json!({"q": "x".repeat(100_000)}), "large variables"),
        ("{ revision }".into(), json!({"v": vec![0; 600_000]}), "JSON values"),
        ("{ revision }".into(), json!({"v": "x".repeat(5_000_000)}), "body is over"),
    ] {
        let answer = server.anyone().try_send(&query, variables).unwrap();
        assert_has(answer.text(), cause);
        assert_eq!((answer.status / 100, answer.code().as_str()), (4, "LIMIT_EXCEEDED"), "{cause}");
    }

    let noisy = server.anyone().send(&format!("query {} {{ revision }}", "@x ".repeat(5000)));
    let echo = server
        .anyone()
        .try_send("query($g: String!) { effects(game: $g) { name } }", json!({"g": "x".repeat(1 << 20)}));
    assert!(noisy.body.len() < 10_000 && echo.unwrap().body.len() < 10_000);
    let rules = format!(r#"{{ searchRules(game: "pond", text: "{}") {{ name }} }}"#, "a ".repeat(2001));
    assert_eq!(server.anyone().send(&rules).code(), "LIMIT_EXCEEDED");
    for first in [-1, 201, i32::MAX] {
        let answer = server.anyone().send(&format!(r#"{{ searchCards(query: "", first: {first}) {{ totalCount }} }}"#));
        assert_has(answer.text(), "from 0 to 200");
    }
}

#[test]
fn only_one_operation_posted_as_json_is_run() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let body = r#"{"query": "{ revision }"}"#;
    let typed = |kind| server.try_send("POST", "/graphql", &[("content-type", kind)], body.as_bytes()).unwrap().status;
    assert_eq!([typed("Application/JSON; charset=utf-8"), typed("text/plain")], [200, 415]);
    assert_eq!(server.get("/graphql?query=mutation%7B__typename%7D").status, 405);
    assert_eq!([server.post(&[], format!("[{body}]")).status, server.post(&[], "{").status], [400, 400]);
}

#[test]
fn the_rate_limit_is_for_each_key_and_each_address_behind_a_proxy() {
    let place = Place::with_pond();
    let server = place.serve(&["--max-rate", "1", "--trusted-proxy", "127.0.0.0/8"]);
    let from = |address| server.anyone().with_header("x-forwarded-for", address).send("{ revision }");
    let refused = (0..1000).map(|_| from("192.0.2.1")).find(|answer| answer.status != 200).unwrap();
    assert_eq!((refused.status, refused.code().as_str(), refused.header("retry-after")), (429, "RATE_LIMITED", "1"));
    assert_eq!(from("192.0.2.2").status, 200);
    assert_eq!(server.admin().with_header("x-forwarded-for", "192.0.2.1").send("{ revision }").status, 200);
}

/// Keeps every writer waiting until what it returns is called.
fn hold_the_database(place: &Place) -> impl FnOnce() + use<> {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut options = sea_orm::ConnectOptions::new(format!("sqlite://{}", place.path("cardwright.db").display()));
    options.max_connections(1);
    let connection = runtime.block_on(sea_orm::Database::connect(options)).unwrap();
    runtime.block_on(connection.execute_unprepared("BEGIN IMMEDIATE")).unwrap();
    move || runtime.block_on(connection.execute_unprepared("ROLLBACK")).map(drop).unwrap()
}

#[test]
fn waiting_writes_never_shut_out_reads() {
    let place = Place::with_pond();
    let server = place.serve(&["--max-concurrent", "2"]);
    let (other_writer, (answered, answers)) = (hold_the_database(&place), std::sync::mpsc::channel());
    std::thread::scope(|threads| {
        // One is at work, and two may wait.
        for _ in 0..4 {
            threads.spawn(|| answered.send(server.admin().try_import("{name: Newt}").unwrap().code()));
        }
        assert_eq!(answers.recv().unwrap(), "OVERLOADED");
        assert_eq!(server.anyone().find("frog or newt"), ["Frog"]);
        other_writer();
        assert_eq!([(); 3].map(|()| answers.recv().unwrap()), ["", "", ""]);
    });
}

#[test]
fn overload_is_refused_and_a_write_out_of_time_stores_nothing() {
    let place = Place::with_pond();
    let server = place.serve(&["--max-concurrent", "1", "--max-seconds", "1"]);
    let other_writer = hold_the_database(&place);

    assert_eq!(server.admin().try_import("{name: Newt}").unwrap().code(), "TIMEOUT");
    let refused = server.anyone().send("{ revision }");
    assert_eq!((refused.status, refused.code().as_str(), refused.header("retry-after")), (503, "OVERLOADED", "1"));
    assert_eq!(server.get("/healthz").status, 200);

    other_writer();
    eventually("the worker is free", || (server.anyone().send("{ revision }").status == 200).then_some(()));
    assert_eq!(place.json(&["search", "newt"])["totalCount"], 0);

    let mut stalled = TcpStream::connect(&server.address).unwrap();
    write!(stalled, "POST /graphql HTTP/1.1\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{{").unwrap();
    let mut status = [0; 12];
    stalled.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 408");
}

#[test]
fn the_limits_page_states_every_default() {
    let page = std::fs::read_to_string(in_project("docs/limits.md")).unwrap();
    let help = Place::new().ok(&["serve", "--help"]);
    let flags: Vec<&str> = help.split("--max-").skip(1).collect();
    assert!(flags.len() >= 10);
    for described in flags {
        let flag = format!("`--max-{}`", described.split(' ').next().unwrap());
        let default = described.split_once("[default: ").unwrap().1.split([']', ',']).next().unwrap();
        let row = page.lines().find(|line| line.starts_with('|') && line.contains(&flag));
        assert_has(row.unwrap_or_else(|| panic!("{flag} has no row")).replace(',', ""), &format!("| {default} "));
    }
}

#[test]
fn regular_expressions_and_decompressed_files_have_limits_that_can_be_set() {
    let place = Place::with_pond();
    let server = place.serve(&["--max-regexes", "1"]);
    assert_eq!(server.anyone().find("name:/^fr/"), ["Frog"]);
    let answer = server.anyone().send(r#"{ searchCards(query: "name:/^fr/ name:/og$/") { totalCount } }"#);
    assert_eq!(answer.code(), "LIMIT_EXCEEDED");

    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    write!(packed, "{{game: pond, cards: [name: Newt]}}{}", " ".repeat(5000)).unwrap();
    place.write("newt.yaml.gz", packed.finish().unwrap());
    assert_has(place.fails(&["import", "--max-file-bytes", "1000", "newt.yaml.gz"]), "over 1000 bytes");
    assert_has(place.ok(&["import", "newt.yaml.gz"]), "1 created");
}
