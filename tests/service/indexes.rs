//! The index files are derived. Whatever happens to them, the answers are the database's.

use std::fs::{self, File};
use std::time::SystemTime;

use serde_json::Value;

use crate::harness::{PROGRAM, Place, Server, assert_has, eventually};

const FILE: &str = "cardwright.db-index/pond.index";
const MORE: &str = "{game: pond, effects: {secret: {do: [feed: 2]}}, draft: true,
    cards: [{name: Pike, types: animal, notes: too strong, abilities: [{when: splashes, do: [secret]}]}]}";

/// Enough cards that one edit is not worth a new file.
fn stocked() -> Place {
    let place = Place::with_pond();
    place.write(
        "carp.csv",
        (0..100).fold("name,cost,text\n".to_owned(), |rows, n| rows + &format!("Carp {n},{n},Swims.\n")),
    );
    place.write("more.yaml", MORE);
    place.ok(&["import", "--game", "pond", "carp.csv"]);
    place.ok(&["import", "more.yaml"]);
    place
}

/// What anyone is told, and what an editor is.
fn answers(server: &Server) -> Vec<Value> {
    let scenario = r#"{game: "pond", actions: [{act: {name: "play", object: "h"}}],
        state: {players: [{id: "a"}, {id: "b"}], objects: [{id: "h", card: "Heron", owner: "a", zone: "hand"}]}}"#;
    let page = |query: &str| {
        let card = "key draft notes revision playable gaps source abilities { fullText } faces { generatedText }";
        format!(r#"{{ searchCards(game: "pond", query: "{query}", first: 200) {{ totalCount nodes {{ {card} }} }} }}"#)
    };
    let questions = [
        page(""),
        page("text:swimming cost<9"),
        page("when:splashes or size>3 order:cost"),
        r#"{ suggestCards(game: "pond", text: "pik") { name } }"#.into(),
        r#"{ effects(game: "pond") { name cardCount } }"#.into(),
        format!("mutation {{ simulate(input: {scenario}) {{ status trace {{ text }} state {{ hash }} }} }}"),
    ];
    [server.anyone(), server.admin()]
        .iter()
        .flat_map(|client| questions.iter().map(|query| client.ask(query)))
        .collect()
}

fn written(place: &Place) -> SystemTime {
    fs::metadata(place.path(FILE)).unwrap().modified().unwrap()
}

/// A copy that keeps the file's time, so that nothing shows that it is one.
fn copy_of(place: &Place) -> (Vec<u8>, SystemTime) {
    (fs::read(place.path(FILE)).unwrap(), written(place))
}

fn put_back(place: &Place, (bytes, time): &(Vec<u8>, SystemTime)) {
    place.write(FILE, bytes);
    File::options().write(true).open(place.path(FILE)).unwrap().set_modified(*time).unwrap();
}

#[test]
fn a_start_uses_the_file_that_an_import_left() {
    let place = stocked();
    let before = copy_of(&place);
    let (anyone, editor) = {
        let mut all = answers(&place.serve(&[]));
        (all.remove(0), all.remove(5))
    };
    assert_eq!([&anyone["totalCount"], &editor["totalCount"]], [103, 104]);
    assert!(copy_of(&place) == before);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(place.path(FILE)).unwrap()) & 0o077, 0);
}

#[test]
fn a_file_that_is_missing_damaged_or_foreign_is_rebuilt() {
    let place = stocked();
    let (expected, (whole, time)) = (answers(&place.serve(&[])), copy_of(&place));
    let flipped = |at: usize| whole.iter().enumerate().map(|(place, byte)| byte ^ u8::from(place == at)).collect();
    // The first line ends with the build that wrote it.
    let other_build = (flipped(whole.iter().position(|&byte| byte == b'\n').unwrap() - 1), time);
    let damaged = [Vec::new(), whole[..whole.len() / 2].to_vec(), flipped(whole.len() - 9)];
    let damaged = damaged.map(|bytes| (bytes, SystemTime::now()));
    for spoiled in damaged.into_iter().chain([other_build, copy_of(&Place::with_pond())]) {
        put_back(&place, &spoiled);
        assert_eq!(answers(&place.serve(&[])), expected);
        assert_ne!(copy_of(&place).0, spoiled.0);
    }
    let running = place.serve(&[]);
    fs::remove_dir_all(place.path("cardwright.db-index")).unwrap();
    assert_eq!(answers(&running), expected);
    assert_eq!(answers(&place.serve(&[])), expected);
    assert!(place.path(FILE).exists());
}

#[test]
fn damage_under_a_running_server_gives_no_wrong_answer_and_is_mended() {
    let place = stocked();
    let (expected, server) = (answers(&place.serve(&[])), place.serve(&[]));
    place.write(FILE, vec![7; copy_of(&place).0.len()]);
    let ask = || server.anyone().send(r#"{ searchCards(game: "pond", query: "o:swims") { totalCount } }"#);
    assert_eq!(ask().code(), "INTERNAL");
    eventually("it is mended", || ask().code().is_empty().then_some(()));
    assert_eq!(answers(&server), expected);
}

#[test]
fn a_stale_file_is_caught_up() {
    let place = stocked();
    let (stale, server) = (copy_of(&place), place.serve(&[]));
    place.ok(&["backup", "before.gz"]);
    let original = answers(&server);
    server.admin().import("[{name: Frog, cost: '8', text: Swims far.}, {name: Newt}]");
    server.admin().ask(r#"mutation { deleteCard(game: "pond", key: "carp-3") { revision } }"#);
    let edited = answers(&server);
    assert_ne!(edited, original);
    assert_eq!(answers(&place.serve(&[])), edited);
    assert!(copy_of(&place) == stale);

    server.admin().import("{effects: {feed: {params: {count: number}, text: gorge, do: []}}}");
    let redefined = answers(&server);
    drop(server);
    put_back(&place, &stale);
    assert_eq!(answers(&place.serve(&[])), redefined);

    let newer = copy_of(&place);
    place.ok(&["restore", "--replace", "before.gz"]);
    put_back(&place, &newer);
    assert_eq!(answers(&place.serve(&[])), original);
}

#[test]
fn a_folder_that_cannot_be_written_only_costs_time() {
    let place = stocked();
    let expected = answers(&place.serve(&[]));
    // Permissions would not stop root.
    let server = place.serve(&["--index", "more.yaml/index"]);
    assert_eq!(answers(&server), expected);
    assert_has(server.log(), "the index cannot be kept");
    assert_has(place.ok(&["search", "--game", "pond", "--index", "more.yaml/index", "heron"]), "Heron");
}

#[test]
fn a_kill_while_a_file_is_written_leaves_nothing_that_counts() {
    let place = stocked();
    let (expected, partial) = (answers(&place.serve(&[])), place.path("cardwright.db-index/pond.partial"));
    // The kill may come too late, and then it is tried again.
    let is_left = |_| {
        let _ = fs::remove_file(place.path(FILE));
        let mut search = place.command(PROGRAM).args(["search", "--game", "pond", "no-such-card"]).spawn().unwrap();
        while !partial.exists() && search.try_wait().unwrap().is_none() {}
        search.kill().unwrap();
        search.wait().unwrap();
        partial.exists()
    };
    assert!((0..50).any(is_left));
    assert_eq!(answers(&place.serve(&[])), expected);
    assert!(!partial.exists());
}

#[test]
fn a_command_loads_only_the_games_that_it_uses() {
    let place = stocked();
    fs::remove_dir_all(place.path("cardwright.db-index")).unwrap();
    place.ok(&["keys", "list"]);
    place.ok(&["search", "--game", "Pond", "frog"]);
    let files = fs::read_dir(place.path("cardwright.db-index")).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(files.collect::<Vec<_>>(), ["pond.index"]);
    assert_has(place.fails(&["search", "--game", "pnod", "frog"]), "did you mean `pond`");
}
