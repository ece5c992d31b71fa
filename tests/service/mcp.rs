//! `cardwright mcp`, spoken to line by line as a client would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::harness::{PROGRAM, Place, assert_has, column};

struct Session {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Session {
    fn start(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut session = Self { replies: BufReader::new(process.stdout.take().unwrap()), process };
        let client = json!({"name": "test", "version": "1"});
        let hello = session
            .ask("initialize", json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}));
        assert_eq!(hello["result"]["serverInfo"]["name"], "cardwright");
        session.send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
        session
    }

    fn send(&mut self, message: Value) {
        self.process.stdin.as_mut().unwrap().write_all(format!("{message}\n").as_bytes()).unwrap();
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}));
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    #[track_caller]
    fn call(&mut self, tool: &str, arguments: Value, fails: bool) -> String {
        let reply = self.ask("tools/call", json!({"name": tool, "arguments": arguments}));
        assert_eq!(reply["result"]["isError"], fails, "{reply}");
        let text = reply["result"]["content"][0]["text"].as_str().unwrap();
        assert!(text.len() < 6_100, "{text}");
        text.to_owned()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn every_tool_is_read_only_and_answers_its_own_example() {
    let place = Place::new();
    let mut session = Session::start(place.command(PROGRAM).arg("mcp"));
    let tools = session.ask("tools/list", json!({}))["result"]["tools"].clone();
    let expected = [
        ("search_cards", "Lightning Bolt  {R}"),
        ("describe_game", "zones: board, artifacts, hand"),
        ("look_up_rule", "Deathtouch (keyword)"),
        ("check_deck", "60 cards"),
        ("simulate", "Grizzly Bears (bear) in graveyard"),
        ("legal_actions", r#"{"play":{"object":"shock""#),
        ("solve", "FOUND: a line of 1 move"),
        ("validate", "0 errors"),
    ];
    assert_eq!(column(&tools, "name"), expected.map(|(name, _)| name));
    for (tool, (name, part)) in tools.as_array().unwrap().iter().zip(expected) {
        assert_eq!(tool["annotations"]["readOnlyHint"], true);
        let example = tool["description"].as_str().unwrap().split_once("Example: ").unwrap().1;
        assert_has(session.call(name, serde_json::from_str(example).unwrap(), false), part);
        assert_has(
            std::fs::read_to_string(crate::harness::in_project("docs/mcp.md")).unwrap(),
            &format!("| `{name}` |"),
        );
    }

    let first = session.call("search_cards", json!({"query": "", "first": 200}), false);
    let skip: usize = first.rsplit_once(": ").unwrap().1.trim_end_matches(')').parse().unwrap();
    assert_eq!(skip, first.lines().count() - 1);
    let next = session.call("search_cards", json!({"query": "", "first": 200, "skip": skip - 1}), false);
    assert_eq!(next.lines().next(), first.lines().nth(skip - 1));

    drop(session.process.stdin.take());
    assert!(session.process.wait().unwrap().success());
    assert_eq!(std::fs::read_dir(place.path("")).unwrap().count(), 0, "nothing is written");
}

#[test]
fn an_error_says_how_to_mend_the_call_and_drafts_stay_hidden() {
    let mut place = Place::with_pond();
    place.write("drafts.yaml", "game: pond\ncards: [{name: Secret Newt, types: [animal]}]");
    place.write("loud.yaml", "game: pond\ncards: [{name: \"Loud\\nnot run: \\e[2J\", types: [animal]}]");
    place.ok(&["import", "drafts.yaml", "loud.yaml"]);
    place.database = Some("sqlite://cardwright.db".into());
    let mut session = Session::start(place.command(PROGRAM).arg("mcp").env("CARDWRIGHT_MAX_WORK", "1"));
    let with = |card: &str, zone: &str| {
        let state = json!({"players": [{"id": "a"}, {"id": "b"}], "objects": [{"id": "f", "card": card, "owner": "a", "zone": zone}]});
        json!({"scenario": {"game": "pond", "state": state, "actions": [{"play": {"object": "f"}}]}})
    };
    for (tool, arguments, part) in [
        ("search_cards", json!({"q": "frog"}), "unknown field `q`, expected one of `query`"),
        ("search_cards", json!({"query": 3}), "query: invalid type"),
        ("search_cards", json!({"query": "frog", "game": "pnd"}), "did you mean `pond`?); the games are"),
        ("search_cards", json!({"query": "frog", "first": 201}), "from 0 to 200"),
        ("search_cards", json!({"query": "frog", "skip": -1}), "`skip` is a number"),
        ("search_cards", json!({"query": "x".repeat(100_000)}), "Ask for less."),
        ("look_up_rule", json!({"game": "pond", "words": "zebra"}), "try fewer"),
        ("simulate", json!({}), "A call that works: {\"scenario\""),
        ("simulate", json!({"scenario": "game: pond\nstate: {playrs: []}"}), "did you mean `players`?"),
        ("simulate", with("Frog", "hnd"), "did you mean `hand`?"),
        ("simulate", with("Secret Newt", "hand"), "Find the card's name with search_cards"),
    ] {
        assert_has(session.call(tool, arguments, true), part);
    }
    assert_has(
        session.ask("tools/call", json!({"name": "import"}))["error"]["message"].to_string(),
        "use search_cards",
    );
    let huge = session.ask("tools/call", json!({"name": "validate", "arguments": {"text": "x".repeat(3 << 20)}}));
    assert_eq!(huge["error"]["code"], -32600);
    assert_has(session.call("simulate", with("Frog", "hand"), true), "The limit on work was reached");
    assert_has(
        session.call("validate", json!({"text": "game: pond\ncards: [{name: A, types: [anmal]}]"}), false),
        "line 2",
    );
    assert_has(session.call("search_cards", json!({"query": "loud"}), false), r"Loud\nnot run: \u001b[2J");
    assert_has(session.call("search_cards", json!({"query": "newt"}), false), "0 of 0 cards");
    let mut trusted = Session::start(place.command(PROGRAM).args(["mcp", "--drafts"]));
    assert_has(trusted.call("search_cards", json!({"query": "newt"}), false), "Secret Newt");
    assert_has(place.fails(&["mcp", "--database", "sqlite://typo.db"]), "there is no such database");
}
