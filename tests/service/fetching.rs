//! `cardwright fetch`, against a stand-in for Scryfall on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::harness::{PROGRAM, Place, Ran, assert_has};

/// Gives these replies in turn, and then hangs up. Returns its address, and the head of each request.
fn stand_in(replies: impl FnOnce(&str) -> Vec<Vec<u8>>) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let (replies, (heard, requests)) = (replies(&address), channel());
    std::thread::spawn(move || {
        let mut replies = replies.into_iter();
        for mut stream in listener.incoming().flatten() {
            let head = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
            let _ = heard.send(head.collect::<Vec<_>>().join("\n").to_lowercase());
            stream.write_all(&replies.next().unwrap_or_default()).unwrap();
        }
    });
    (address, requests)
}

fn reply(status: u16, body: impl AsRef<[u8]>) -> Vec<u8> {
    let head = format!("HTTP/1.1 {status} -\r\nconnection: close\r\ncontent-length: {}\r\n\r\n", body.as_ref().len());
    [head.as_bytes(), body.as_ref()].concat()
}

fn listing(address: &str) -> Vec<u8> {
    let file = format!("{address}/files/cards.jsonl.gz");
    reply(200, json!({"jsonl_download_uri": file, "updated_at": "2026-03-04T09:05:06.789+00:00"}).to_string())
}

fn bulk_file() -> Vec<u8> {
    let row = json!({"object": "card", "oracle_id": "a1", "name": "Mire Ox", "mana_cost": "{2}{G}", "set": "tst",
        "type_line": "Creature — Ox", "power": "2", "toughness": "4"});
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    writeln!(file, "{row}").unwrap();
    file.finish().unwrap()
}

fn fetch(place: &Place, api: &str, flags: &[&str]) -> Ran {
    let mut command = place.command(PROGRAM);
    let output = command.env("NO_PROXY", "*").args(["fetch", "--no-seed", "--api", api]).args(flags).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn it_asks_for_the_current_file_by_the_rules_and_imports_it() {
    let place = Place::new();
    for (flags, kind, outcome) in [
        (&[][..], "oracle", "1 created"),
        (&["--all-printings"], "default", "1 unchanged"),
        (&["--all-languages"], "all", "1 unchanged"),
    ] {
        let (api, requests) = stand_in(|address| vec![listing(address), reply(200, bulk_file())]);
        let ran = fetch(&place, &api, flags);
        assert!(ran.succeeded, "{}", ran.err);
        assert_has(ran.out, outcome);
        let requests: Vec<_> = requests.try_iter().collect();
        assert_eq!(requests.len(), 2);
        assert_has(&requests[0], &format!("get /bulk-data/{kind}_cards "));
        assert_has(&requests[1], "get /files/cards.jsonl.gz ");
        for request in requests {
            assert_has(&request, "\nuser-agent: cardwright/");
            assert_has(&request, "\naccept: application/json");
        }
    }
    assert_has(place.ok(&["search", "--database", "sqlite://cardwright.db", "--game", "mtg", "t:ox"]), "Mire Ox");
}

#[test]
fn a_failure_says_why_is_not_retried_and_changes_nothing() {
    type Replies = fn(&str) -> Vec<Vec<u8>>;
    let cases: [(Replies, usize, &str); 6] = [
        (|_| vec![], 1, "check the connection"),
        (|_| vec![reply(429, "{}")], 1, "too many requests"),
        (|_| vec![reply(200, "<h1>Sign in to this network</h1>")], 1, "does not describe a bulk file"),
        (|_| vec![reply(200, "{}")], 1, "names no file"),
        (|address| vec![listing(address), reply(503, "")], 2, "the status 503"),
        (|address| vec![listing(address), reply(200, bulk_file())[..120].to_vec()], 2, "the download stopped"),
    ];
    for (replies, asked, why) in cases {
        let (place, (api, requests)) = (Place::new(), stand_in(replies));
        let ran = fetch(&place, &api, &[]);
        assert!(!ran.succeeded);
        assert_has(&ran.err, why);
        assert_has(&ran.err, "Nothing was changed");
        assert_eq!(requests.try_iter().count(), asked, "{why}");
        assert!(!place.path("cardwright.db").exists(), "{why}");
    }
}
