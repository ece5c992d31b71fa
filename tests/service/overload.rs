//! No caller can take all of the server's memory, workers, buffers or connections, or keep work going after leaving.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Place, Server, assert_has, eventually};

const VALIDATE: &str = r#"query($t: String!) { validateCards(source: {game: "pond", text: $t}) { ok } }"#;
/// With this much time, work that ends within a test has been stopped.
const UNHURRIED: [&str; 2] = ["--max-seconds", "3600"];

fn aliases(count: usize, field: &str) -> String {
    (0..count).map(|n| format!("a{n}: {field} ")).collect()
}

fn echo(copies: usize) -> String {
    format!(r#"query($n: [String!]!) {{ lookUpCards(game: "pond", names: $n) {{ {} }} }}"#, aliases(copies, "name"))
}

/// Sends the start of a request whose body has `length` bytes.
fn begin(server: &Server, length: usize, body: &str) -> TcpStream {
    let mut link = TcpStream::connect(&server.address).unwrap();
    link.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    let head = format!("POST /graphql HTTP/1.1\r\ncontent-type: application/json\r\ncontent-length: {length}\r\n\r\n");
    link.write_all((head + body).as_bytes()).unwrap();
    link
}

/// Sends a request, and reads nothing.
fn open(server: &Server, query: &str, variables: Value) -> TcpStream {
    let body = json!({"query": query, "variables": variables}).to_string();
    begin(server, body.len(), &body)
}

fn wait_until_at_work(server: &Server, count: usize) {
    let line = format!("\ncardwright_requests_at_work {count}\n");
    eventually(&line, || server.get("/metrics").text().contains(&line).then_some(()));
}

fn endless_playouts() -> String {
    format!("mutation {{ {} }}", aliases(100, r#"playout(input: {game: "duelyst"}, games: 10000) { games }"#))
}

#[test]
fn a_reply_is_refused_as_it_passes_its_limit() {
    let place = Place::with_pond();
    let server = place.serve(&["--max-reply-bytes", "100000"]);
    let name = |length: usize| json!({"n": ["x".repeat(length)]});
    let whole = server.anyone().try_send(&echo(10), name(9_900)).unwrap();
    assert!(whole.code().is_empty() && whole.body.len() > 99_000);
    let scenario = r#"{game: "pond", state: {players: [{id: "a"}, {id: "b"}]}}"#;
    for (query, variables) in [
        (echo(10), name(10_000)),
        // Built whole, this one would take 3.8 GB.
        (echo(1900), name(2_000_000)),
        (format!("{{ games {{ {} }} }}", aliases(1900, "rules")), json!({})),
        (format!("{{ searchCards(first: 3) {{ nodes {{ {} }} }} }}", aliases(1900, "source")), json!({})),
        (format!("mutation {{ simulate(input: {scenario}) {{ {} }} }}", aliases(1900, "checkpoint")), json!({})),
        (format!("{{ __schema {{ types {{ {} }} }} }}", aliases(50, "description")), json!({})),
        ("query($t: String!) { readYaml(text: $t) }".into(), json!({"t": "x".repeat(100_000)})),
    ] {
        let answer = server.anyone().try_send(&query, variables).unwrap();
        assert_eq!((answer.status, answer.code().as_str()), (400, "LIMIT_EXCEEDED"), "{}", &query[..30]);
        assert_has(answer.text(), "the reply is over 100000 bytes");
    }
}

#[test]
fn a_light_request_with_a_long_reply_is_answered_in_full() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    server.admin().import(&format!("{{name: Eel, text: {}}}", "e".repeat(30_000)));
    let card = server.anyone().ask(&format!(r#"{{ card(game: "pond", key: "eel") {{ {} }} }}"#, aliases(20, "text")));
    assert_eq!(card["a19"].as_str().map(str::len), Some(30_000));
}

#[test]
fn memory_is_metered_whatever_takes_it() {
    let place = Place::with_pond();
    let server = place.serve(&[&UNHURRIED[..], &["--max-memory-bytes", "1"]].concat());
    let sheet =
        |rows: usize| json!({"t": (0..rows).fold("name,cost\n".to_owned(), |text, n| text + &format!("Carp {n},1\n"))});
    let yaml = "query($t: String!) { readYaml(text: $t) }";
    let crowd = json!({"game": "pond", "state": {"players": [{"id": "a"}, {"id": "b"}],
        "objects": [{"card": "Frog", "owner": "a", "zone": "water", "copies": 4000}]}});
    for (query, variables) in [
        (VALIDATE, sheet(20_000)),
        (yaml, json!({"t": format!("[{}]", "[],".repeat(500_000))})),
        (yaml, json!({"t": "- a: b\n".repeat(200_000)})),
        (
            "query($v: JSON!) { compareEffects(game: \"pond\", original: $v, rewrite: []) { boards } }",
            json!({"v": vec![[[0]]; 50_000]}),
        ),
        ("mutation($s: [Scenario!]!) { simulateAll(inputs: $s) { result { status } } }", json!({"s": vec![crowd; 50]})),
    ] {
        let answer = server.anyone().try_send(query, variables).unwrap();
        assert_has(answer.text(), "bytes of memory");
        assert_eq!((answer.status, answer.code().as_str()), (400, "LIMIT_EXCEEDED"), "{query}");
    }
    assert_eq!(server.anyone().ask_with(VALIDATE, sheet(100))["ok"], true);
    let long = json!({"n": ["x".repeat(5_000_000)]});
    let codes = [server.anyone(), server.admin()].map(|client| client.try_send(&echo(1), long.clone()).unwrap().code());
    assert_eq!(codes, ["LIMIT_EXCEEDED", ""]);
}

#[test]
fn requests_that_do_not_fit_together_take_turns() {
    let place = Place::with_pond();
    let server = place.serve(&[&UNHURRIED[..], &["--max-memory-bytes", "20000000"]].concat());
    std::thread::scope(|threads| {
        for _ in 0..8 {
            threads.spawn(|| {
                let found = server.anyone().ask_with(&echo(1), json!({"n": ["x".repeat(4_400_000)]}));
                assert_eq!(found[0]["a0"].as_str().map(str::len), Some(4_400_000));
            });
        }
    });
}

#[test]
fn heavy_work_has_a_share_and_stops_when_its_caller_leaves() {
    let place = Place::new();
    place.ok(&["search", "nothing"]);
    place.import_pond();
    let server = place.serve(&[&UNHURRIED[..], &["--trusted-proxy", "127.0.0.1"]].concat());
    let mut links: Vec<_> = (0..64).map(|_| open(&server, &endless_playouts(), json!({}))).collect();
    wait_until_at_work(&server, 2);
    assert_eq!(server.anyone().find("frog"), ["Frog"]);
    assert_eq!(server.admin().import("{name: Newt}")["created"], 1);
    let other = server.anyone().with_header("x-forwarded-for", "192.0.2.1");
    assert_eq!(
        other.ask(r#"mutation { playout(input: {game: "duelyst", lastTurn: 1}, games: 1) { games } }"#)["games"],
        1
    );

    // Bytes after a request hide the hang-up from the HTTP library.
    links.iter_mut().for_each(|link| link.write_all(b"POST").unwrap());
    drop(links);
    wait_until_at_work(&server, 0);
}

#[test]
fn work_stops_inside_a_field_when_its_time_is_up() {
    let place = Place::with_pond();
    let server = place.serve(&["--max-seconds", "1"]);
    let scenario = json!({"game": "pond", "state": {"players": [{"id": "a"}, {"id": "b"}],
        "objects": [{"card": "Frog", "owner": "a", "zone": "water", "copies": 4000}]}});
    let query = format!("mutation($s: Scenario!) {{ simulate(input: $s) {{ {} }} }}", aliases(999, "state { hash }"));
    assert_eq!(server.anyone().try_send(&query, json!({"s": scenario})).unwrap().code(), "TIMEOUT");
    wait_until_at_work(&server, 0);
}

#[test]
fn a_short_request_that_proves_heavy_stops_in_time_or_when_its_caller_leaves() {
    let place = Place::with_pond();
    let scenario = json!({"s": {"game": "pond", "state": {"players": [{"id": "a"}, {"id": "b"}],
        "objects": [{"card": "Frog", "owner": "a", "zone": "water", "copies": 4000}]}}});
    let (runs, hashes) = (aliases(9, "simulate(input: $s) { ...F }"), aliases(100, "state { hash }"));
    let query = format!("mutation($s: Scenario!) {{ {runs} }} fragment F on Simulation {{ {hashes} }}");
    let hurried = place.serve(&["--max-seconds", "1"]);
    assert_eq!(hurried.anyone().try_send(&query, scenario.clone()).unwrap().code(), "TIMEOUT");

    let server = place.serve(&UNHURRIED);
    let mut link = open(&server, &query, scenario);
    wait_until_at_work(&server, 1);
    assert_eq!(server.anyone().find("frog"), ["Frog"]);
    link.write_all(b"POST").unwrap();
    drop(link);
    let left = "\ncardwright_errors_total{code=\"TIMEOUT\"} 1\n";
    eventually(left, || server.get("/metrics").text().contains(left).then_some(()));
}

#[test]
fn stalled_uploads_give_way() {
    let place = Place::with_pond();
    let server = place.serve(&[&UNHURRIED[..], &["--max-body-bytes", "1000000"]].concat());
    let _stalled: Vec<_> = (0..6).map(|_| begin(&server, 1_000_000, &" ".repeat(999_999))).collect();
    let padded = format!("{}{}", json!({"query": "{ revision }"}), " ".repeat(900_000));
    // The last of them may still be arriving, and then count as later than this one.
    eventually("a large request passes", || (server.post(&[], &padded).status == 200).then_some(()));
}

/// It writes to find out, since reading would let the server send the rest.
fn wait_until_dropped(mut link: TcpStream) {
    eventually("the connection is closed", || link.write_all(b"\r\n").is_err().then_some(()));
}

#[test]
fn unread_replies_are_dropped_in_time_or_to_make_room() {
    let place = Place::with_pond();
    // Long keys make 24 MB with little work.
    let query = echo(600).replace(": name ", &format!("{}: name ", "_".repeat(190)));
    let unread = |server: &Server| {
        eventually("the reply begins", || {
            let (mut link, mut status) = (open(server, &query, json!({"n": vec![""; 200]})), [0; 12]);
            link.read_exact(&mut status).unwrap();
            (&status == b"HTTP/1.1 200").then_some(link)
        })
    };
    wait_until_dropped(unread(&place.serve(&["--max-seconds", "5"])));

    let server = place.serve(&UNHURRIED);
    let [oldest, _others @ ..] = [(); 4].map(|()| unread(&server));
    wait_until_dropped(oldest);
}

#[test]
fn idle_connections_give_way() {
    let place = Place::with_pond();
    let server = place.serve(&[&UNHURRIED[..], &["--max-connections", "3"]].concat());
    let _stalled: Vec<_> = (0..6).map(|_| begin(&server, 100, "{")).collect();
    assert_eq!(server.anyone().find("frog"), ["Frog"]);
}

#[test]
fn a_loopback_server_answers_only_to_its_own_names() {
    let place = Place::with_pond();
    let (plain, proxied) = (place.serve(&[]), place.serve(&["--allowed-host", "Cards.example"]));
    let status = |server: &Server, path, host| server.try_send("GET", path, &[("host", host)], b"").unwrap().status;
    for path in ["/", "/metrics", "/schema.json"] {
        let hosts = ["localhost:4000", "cards.example", "other.example"];
        assert_eq!(hosts.map(|host| status(&plain, path, host)), [200, 421, 421]);
        assert_eq!(hosts.map(|host| status(&proxied, path, host)), [200, 200, 421]);
    }
    assert_has(plain.post(&[("host", "cards.example")], r#"{"query": "{ revision }"}"#).text(), "--allowed-host");
    assert_has(place.fails(&["serve", "--allowed-host", "https://cards.example"]), "no scheme");
}
