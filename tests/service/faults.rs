//! Whatever fails, every acknowledged write is there afterwards, and none is there in part.
#![cfg(unix)]

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::harness::{PROGRAM, Place, Server, assert_has, column, eventually};
use crate::postgres::Postgres;

const CARDS_IN_A_WRITE: usize = 5;

/// Numbered writes of several cards each, and which of them a server said were stored.
#[derive(Default)]
struct Writes {
    started: AtomicUsize,
    acknowledged: Mutex<Vec<usize>>,
}

impl Writes {
    /// Makes one write, and returns its error's code if it failed.
    fn one(&self, server: &Server, padding: usize) -> Result<(), String> {
        let number = self.started.fetch_add(1, Ordering::Relaxed);
        let card = |part| {
            format!("- {{name: Shoal {number} {part}, text: x{}, printings: [set: s{number}]}}\n", "x".repeat(padding))
        };
        let answer = server.admin().try_import(&(0..CARDS_IN_A_WRITE).map(card).collect::<String>());
        let answer = answer.map_err(|_| "no answer")?;
        if answer.json()["data"]["importCards"]["created"] != CARDS_IN_A_WRITE {
            return Err(answer.code());
        }
        self.acknowledged.lock().unwrap().push(number);
        Ok(())
    }

    /// Writes through every server at once, causes the fault in the midst of that, and goes on until writes fail.
    fn until(&self, servers: &[&Server], fault: impl FnOnce()) -> Vec<String> {
        let stored = || self.acknowledged.lock().unwrap().len();
        let enough = stored() + 6;
        std::thread::scope(|threads| {
            let write =
                |&server| threads.spawn(move || std::iter::repeat_with(|| self.one(server, 0)).find_map(Result::err));
            let writers: Vec<_> = servers.iter().map(write).collect();
            eventually("some writes are stored", || (stored() >= enough).then_some(()));
            fault();
            writers.into_iter().map(|writer| writer.join().unwrap().unwrap()).collect()
        })
    }

    fn assert_whole_in(&self, place: &Place) {
        let mut sizes = BTreeMap::<usize, usize>::new();
        for name in column(&place.json(&["search", "shoal", "--first", "100000"])["nodes"], "name") {
            *sizes.entry(name.split(' ').nth(1).unwrap().parse().unwrap()).or_default() += 1;
        }
        assert!(sizes.values().all(|&size| size == CARDS_IN_A_WRITE), "a write is there in part: {sizes:?}");
        let acknowledged = self.acknowledged.lock().unwrap();
        assert!(acknowledged.iter().all(|number| sizes.contains_key(number)), "of {acknowledged:?}, only {sizes:?}");
    }
}

#[test]
fn a_server_is_killed_during_writes() {
    let (place, writes) = (Place::with_pond(), Writes::default());
    for _ in 0..3 {
        let server = place.serve(&[]);
        assert_eq!(writes.until(&[&server; 3], || server.signal("KILL")), ["no answer"; 3]);
    }
    writes.assert_whole_in(&place);
}

#[test]
fn the_disk_fills() {
    let (place, writes) = (Place::with_pond(), Writes::default());
    // Past this many blocks of 512 bytes a file cannot grow, and with the signal ignored the write fails instead.
    let blocks = std::fs::metadata(place.path("cardwright.db")).unwrap().len() / 512 + 2000;
    let limited = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\"");
    let server = place.start(place.command("sh").args(["-c", &limited, PROGRAM]));
    assert_eq!((0..1000).find_map(|_| writes.one(&server, 10_000).err()).unwrap(), "STORAGE_FAILED");
    assert_has(server.log(), "may be full");
    assert_has(server.get("/metrics").text(), "cardwright_database_up 0");
    let stored = writes.acknowledged.lock().unwrap().len();
    assert!(stored > 0);
    let served = server.anyone().ask(r#"{ searchCards(query: "shoal") { totalCount } }"#);
    assert_eq!(served["totalCount"], stored * CARDS_IN_A_WRITE);

    // With no room still, the next write is refused in the same way rather than left hanging.
    assert_eq!(writes.one(&server, 100_000), Err("STORAGE_FAILED".into()));
    writes.one(&place.serve(&[]), 10_000).unwrap();
    eventually("the database is up again", || (server.get("/readyz").json()["database"] == true).then_some(()));
    writes.assert_whole_in(&place);
}

#[test]
fn postgres_restarts_under_two_servers() {
    let Some(postgres) = Postgres::start("restarting Postgres under two servers") else { return };
    let (place, writes) = (postgres.place(), Writes::default());
    let [first, second] = std::thread::scope(|threads| {
        [(); 2].map(|()| threads.spawn(|| place.serve(&["--no-seed"]))).map(|starting| starting.join().unwrap())
    });
    place.import_pond();
    assert_eq!(writes.until(&[&first, &second], || assert!(postgres.crash())), ["DATABASE_UNAVAILABLE"; 2]);

    for server in [&first, &second] {
        assert_eq!(server.anyone().find("frog"), ["Frog"]);
        assert_eq!(writes.one(server, 0), Err("DATABASE_UNAVAILABLE".into()));
        eventually("the loss is reported", || (server.get("/readyz").json()["database"] == false).then_some(()));
        assert_eq!(server.get("/readyz").status, 200);
    }

    postgres.resume();
    eventually("writes work again", || writes.one(&first, 0).ok());
    let revision = first.admin().import("{name: Newt}")["revision"].clone();
    eventually("the other server catches up", || (second.anyone().ask("{ revision }") == revision).then_some(()));
    assert_eq!(second.anyone().find("shoal or newt"), first.anyone().find("shoal or newt"));
    writes.assert_whole_in(&place);
}

#[test]
fn servers_work_behind_a_pooler_in_either_mode() {
    let Some(postgres) = Postgres::start("a pooler before Postgres") else { return };
    for mode in ["transaction", "session"] {
        let Some((_pooler, place)) = postgres.pooled(mode) else { return };
        place.import_pond();
        let servers = [(); 2].map(|()| place.serve(&[]));
        for round in 0..6 {
            let name = format!("Carp {mode} {round}");
            assert_eq!(servers[round % 2].admin().import(&format!("{{name: {name}}}"))["created"], 1);
            eventually("the other follows", || servers[1 - round % 2].anyone().find(&name).pop());
        }
        assert!(servers.iter().all(|server| !server.log().contains("ERROR")));
    }
}
