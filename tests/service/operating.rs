//! Health, metrics, logs, CORS, compression and stopping.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::harness::{Place, assert_has, eventually, in_project};

const REVISION: &str = r#"{"query": "{ revision }"}"#;

#[test]
fn requests_are_counted_and_logged_with_their_ids() {
    let place = Place::with_pond();
    let server = place.serve(&["--log-format", "json"]);
    assert_eq!(server.post(&[("x-request-id", "from-proxy.1")], REVISION).header("x-request-id"), "from-proxy.1");
    let failed = server.post(&[("x-request-id", "not \"plain\"")], r#"{"query": "{ nothing }"}"#);

    let lines: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let answered: Vec<_> = lines.iter().filter(|line| line["route"] == "/graphql").collect();
    assert_eq!(
        [&answered[0]["span"]["id"], &answered[1]["span"]["id"]],
        ["from-proxy.1", failed.header("x-request-id")]
    );
    assert_eq!((&answered[0]["status"], &answered[1]["code"]), (&json!(200), &json!("BAD_REQUEST")));
    assert!(!server.log().contains("plain"));

    let metrics = server.get("/metrics").text();
    assert_has(&metrics, "cardwright_requests_total{route=\"/graphql\",status=\"200\"} 2\n");
    assert_has(&metrics, "cardwright_errors_total{code=\"BAD_REQUEST\"} 1\n");
    assert_has(&metrics, "cardwright_graphql_seconds_count 2\n");
    assert_has(&metrics, "cardwright_revision 2\n");
}

#[test]
fn listed_sites_may_call_and_large_replies_are_compressed() {
    let place = Place::with_pond();
    let server = place.serve(&["--cors-origin", "https://decks.example/"]);
    let preflight = |origin| {
        let wanted = ("access-control-request-headers", "authorization,traceparent");
        let headers = [("origin", origin), ("access-control-request-method", "POST"), wanted];
        server.try_send("OPTIONS", "/graphql", &headers, b"").unwrap()
    };
    assert_eq!(preflight("https://decks.example").header("access-control-allow-origin"), "https://decks.example");
    assert_has(preflight("https://decks.example").header("access-control-allow-headers"), "authorization,traceparent");
    assert_eq!(preflight("https://other.example").header("access-control-allow-origin"), "");

    let fetch = |codings| server.try_send("GET", "/schema.graphql", &[("accept-encoding", codings)], b"").unwrap();
    let (packed, mut unpacked) = (fetch("br, gzip;q=0.8"), Vec::new());
    flate2::read::GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
    assert_eq!((packed.header("content-encoding"), unpacked), ("gzip", fetch("gzip;q=0").body));
}

#[test]
fn a_login_that_a_proxy_passes_on_is_no_key() {
    let place = Place::with_pond();
    let status = |flags, value| place.serve(flags).post(&[("authorization", value)], REVISION).status;
    assert_eq!(
        [status(&[], "Basic YTpi"), status(&["--private"], "Basic YTpi"), status(&[], "Token a")],
        [200, 401, 401]
    );
}

#[test]
fn another_site_cannot_embed_a_query() {
    let place = Place::with_pond();
    let server = place.serve(&[]);
    let status = |mode, destination| {
        let headers = [("sec-fetch-site", "cross-site"), ("sec-fetch-mode", mode), ("sec-fetch-dest", destination)];
        server.try_send("GET", "/graphql?query=%7Brevision%7D", &headers, b"").unwrap().status
    };
    assert_eq!([status("cors", "empty"), status("navigate", "document"), status("no-cors", "image")], [200, 200, 403]);
}

#[cfg(unix)]
#[test]
fn a_signal_drains_the_server_and_a_request_under_way_is_finished() {
    let place = Place::with_pond();
    let mut server = place.serve(&["--drain-seconds", "2"]);
    let mut under_way = TcpStream::connect(&server.address).unwrap();
    let head = "POST /graphql HTTP/1.1\r\ncontent-type: application/json\r\ncontent-length";
    write!(under_way, "{head}: {}\r\n\r\n", REVISION.len()).unwrap();
    assert_eq!(server.get("/readyz").json(), json!({"ready": true, "database": true, "revision": 2}));

    server.signal("TERM");
    eventually("it is not ready", || (server.get("/readyz").status == 503).then_some(()));
    eventually("it stops accepting", || TcpStream::connect(&server.address).err());
    under_way.write_all(REVISION.as_bytes()).unwrap();
    assert_has(std::io::read_to_string(under_way).unwrap(), r#"{"data":{"revision":2}}"#);
    assert!(server.process.wait().unwrap().success());
    assert!(!place.path("cardwright.db-wal").exists(), "the database is one whole file again");
}

#[test]
fn every_setting_is_a_flag_and_a_variable_and_is_documented() {
    let read = |page| std::fs::read_to_string(in_project(page)).unwrap();
    let pages = read("docs/operating.md") + &read("docs/limits.md");
    let help = Place::new().ok(&["serve", "--help"]);
    assert!(!help.contains(crate::harness::ADMIN));
    let flags: Vec<_> =
        help.lines().filter_map(|line| line.trim_start().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.contains(&"listen"));
    for flag in flags {
        assert_has(&help, &format!("[env: CARDWRIGHT_{}", flag.to_uppercase().replace('-', "_")));
        assert!(pages.contains(&format!("`--{flag}")), "--{flag} is not in the docs");
    }
}
