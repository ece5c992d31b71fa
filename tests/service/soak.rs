//! A steady mix of reads, writes and simulations, which must bring no errors and leave memory flat.
#![cfg(target_os = "linux")]

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{Client, Place, Server};

const SEARCH: &str =
    "query($q: String!) { searchCards(query: $q) { totalCount nodes { key text abilities { text } } } }";
const SEARCHES: [&str; 5] = ["", "bolt", "text:damage", "is:playable cost<=3 -shoal", "does:feed or o:/draws? /"];
const SIMULATE: &str = "mutation($s: Scenario!) { simulate(input: $s) { status mismatches trace { kind text } } }";
/// Writes go round this many cards, so the catalogue does not grow, and the index is rebuilt now and then.
const CARDS: usize = 400;
const PERIODS: u32 = 10;

/// A name, the requests to send each second, and the request with a given number.
type Load = (&'static str, u32, fn(&Client, usize));

const MIX: [Load; 3] = [("searches", 50, search), ("simulations", 50, simulate), ("writes", 5, write)];

fn search(client: &Client, number: usize) {
    assert!(client.ask_with(SEARCH, json!({"q": SEARCHES[number % SEARCHES.len()]}))["totalCount"].is_u64());
}

fn simulate(client: &Client, number: usize) {
    let scenario = json!({
        "game": "mtg",
        "seed": number,
        "cards": [{"name": format!("Bear {number}"), "types": ["creature"], "stats": {"power": 2, "toughness": 2}}],
        "state": {
            "players": [{"id": "p1", "resources": {"R": 1}}, {"id": "p2"}],
            "objects": [
                {"id": "bolt", "card": "Lightning Bolt", "owner": "p1", "zone": "hand"},
                {"id": "bear", "card": format!("Bear {number}"), "owner": "p2", "zone": "battlefield"},
            ],
        },
        "actions": [{"play": {"object": "bolt", "targets": ["bear"]}}],
        "expect": {"objects": [{"id": "bear", "zone": "graveyard"}]},
    });
    assert_eq!(client.ask_with(SIMULATE, json!({"s": scenario}))["mismatches"], json!([]));
}

fn write(client: &Client, number: usize) {
    assert_eq!(client.import(&shoal(number % CARDS, number + 1).to_string())["updated"], 1);
    assert_eq!(client.find(&format!("shoal size={}", number + 1)).len(), 1);
}

fn shoal(card: usize, size: usize) -> Value {
    json!({"name": format!("Shoal {card}"), "stats": {"size": size}, "abilities": [{"when": "splashes", "do": [{"feed": 1}]}]})
}

fn resident_megabytes(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
}

/// Returns the server's mean memory in each tenth of the time.
fn soak(time: Duration) -> Vec<u64> {
    let place = Place::new();
    place.write("pond.yaml", crate::harness::POND);
    place.ok(&["import", "pond.yaml"]);
    let server = place.serve(&["--log", "warn,cardwright::cli=info"]);
    server.admin().import(&(0..CARDS).map(|card| shoal(card, 0)).collect::<Value>().to_string());
    let (started, sent) = (Instant::now(), MIX.map(|_| AtomicUsize::new(0)));
    let memory = std::thread::scope(|threads| {
        for ((_, rate, send), sent) in MIX.into_iter().zip(&sent) {
            let client = server.admin();
            threads.spawn(move || {
                while started.elapsed() < time {
                    let number = sent.fetch_add(1, Ordering::Relaxed);
                    send(&client, number);
                    let next = Duration::from_secs(number as u64 + 1) / rate;
                    std::thread::sleep(next.saturating_sub(started.elapsed()));
                }
            });
        }
        let sample = |_| {
            std::thread::sleep(time / PERIODS / 10);
            resident_megabytes(&server)
        };
        (0..PERIODS).map(|_| (0..10).map(sample).sum::<u64>() / 10).collect()
    });
    for ((name, ..), sent) in MIX.iter().zip(sent) {
        println!("{} {name}, no errors", sent.into_inner());
    }
    println!("resident MB in each tenth: {memory:?}");
    assert!(!server.log().contains("WARN") && !server.log().contains("ERROR"), "{}", server.log());
    memory
}

#[test]
fn a_moment_of_the_mix_brings_no_errors() {
    soak(Duration::from_secs(1));
}

#[test]
#[ignore = "takes ten minutes; docs/operating.md has the command"]
fn ten_minutes_of_the_mix_leave_memory_flat() {
    let memory = soak(Duration::from_secs(600));
    // Caches and the allocator's own reserves fill in the first minutes.
    let (settled, last) = (memory[2..5].iter().max().unwrap(), memory[7..].iter().min().unwrap());
    assert!(*last <= settled + settled / 10, "memory grew: {memory:?}");
}
