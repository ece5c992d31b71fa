//! A scratch folder to run commands in, and a server to talk to.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_cardwright");
pub const ADMIN: &str = "an-admin-token-for-tests-only";
pub const POND: &str = include_str!("../fixtures/pond.yaml");

/// A path from the top of the repository.
pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Written past the test harness, which would hide it.
pub fn skipped(what: &str) {
    std::io::stderr().write_all(format!("skipped: {what}\n").as_bytes()).unwrap();
}

/// Waits for something that another process does. The limit is only there to end a failing test.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(outcome) = attempt() {
            return outcome;
        }
        assert!(started.elapsed() < Duration::from_secs(120), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A folder, in which commands use the default database unless `database` is set.
pub struct Place {
    folder: tempfile::TempDir,
    pub database: Option<String>,
}

pub struct Ran {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

impl Place {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), database: None }
    }

    /// Its database has the game `pond`, and no starter cards.
    pub fn with_pond() -> Self {
        let place = Self::new();
        place.import_pond();
        place
    }

    pub fn import_pond(&self) {
        self.write("pond.yaml", POND);
        self.ok(&["import", "--no-seed", "pond.yaml"]);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// A command that runs here, with none of the developer's own settings.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARDWRIGHT_")) {
            command.env_remove(name);
        }
        command.current_dir(self.folder.path()).stdin(Stdio::null()).env("CARDWRIGHT_ADMIN_TOKEN", ADMIN);
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command.envs(self.database.iter().map(|url| ("CARDWRIGHT_DATABASE", url)));
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        let output = self.command(PROGRAM).args(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let ran = Ran { succeeded: output.status.success(), out: text(output.stdout), err: text(output.stderr) };
        assert!(!ran.err.contains("panicked"), "{args:?}: {}", ran.err);
        ran
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> String {
        let ran = self.run(args);
        assert!(ran.succeeded, "{args:?}: {}{}", ran.out, ran.err);
        ran.out
    }

    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.ok(&[args, &["--json"]].concat())).unwrap()
    }

    /// Everything printed by a command that must fail.
    #[track_caller]
    pub fn fails(&self, args: &[&str]) -> String {
        let ran = self.run(args);
        assert!(!ran.succeeded, "{args:?} succeeded: {}", ran.out);
        ran.out + &ran.err
    }

    pub fn serve(&self, args: &[&str]) -> Server {
        self.start(self.command(PROGRAM).arg("serve").args(args))
    }

    /// Runs a command that becomes a server, on a free port of loopback.
    pub fn start(&self, command: &mut Command) -> Server {
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let log = self.path(&format!("server-{}.log", STARTED.fetch_add(1, Ordering::Relaxed)));
        command.env("CARDWRIGHT_LISTEN", "127.0.0.1:0").stderr(File::create(&log).unwrap());
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().into();
        let mut server = Server { process: command.spawn().unwrap(), address: String::new(), log, agent };
        server.address = eventually("the server listens", || {
            assert!(server.process.try_wait().unwrap().is_none(), "the server stopped: {}", server.log());
            let log = server.log();
            Some(log.split_once("listening on http://")?.1.split_once([' ', '"', '\n'])?.0.to_owned())
        });
        server
    }
}

pub struct Server {
    pub process: Child,
    pub address: String,
    log: PathBuf,
    agent: ureq::Agent,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Server {
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Answer, ureq::Error> {
        let request = Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let reply =
            if method == "POST" { self.agent.run(request.body(body)?) } else { self.agent.run(request.body(())?) };
        let (parts, mut body) = reply?.into_parts();
        Ok(Answer { status: parts.status.as_u16(), headers: parts.headers, body: body.read_to_vec()? })
    }

    pub fn get(&self, path: &str) -> Answer {
        self.try_send("GET", path, &[], b"").unwrap()
    }

    pub fn post(&self, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Answer {
        let headers = [headers, &[("content-type", "application/json")]].concat();
        self.try_send("POST", "/graphql", &headers, body.as_ref()).unwrap()
    }

    pub fn anyone(&self) -> Client<'_> {
        Client { server: self, headers: Vec::new() }
    }

    pub fn with_key(&self, token: &str) -> Client<'_> {
        self.anyone().with_header("authorization", format!("Bearer {token}"))
    }

    pub fn admin(&self) -> Client<'_> {
        self.with_key(ADMIN)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.text()))
    }

    /// The first error's code, or nothing.
    #[track_caller]
    pub fn code(&self) -> String {
        self.json()["errors"][0]["extensions"]["code"].as_str().unwrap_or_default().to_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

pub struct Client<'a> {
    server: &'a Server,
    headers: Vec<(&'static str, String)>,
}

impl Client<'_> {
    pub fn with_header(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }

    pub fn try_send(&self, query: &str, variables: Value) -> Result<Answer, ureq::Error> {
        let own = self.headers.iter().map(|(name, value)| (*name, value.as_str()));
        let headers: Vec<_> = own.chain([("content-type", "application/json")]).collect();
        let body = json!({"query": query, "variables": variables}).to_string();
        self.server.try_send("POST", "/graphql", &headers, body.as_bytes())
    }

    pub fn send(&self, query: &str) -> Answer {
        self.try_send(query, json!({})).unwrap()
    }

    /// The value of a request's first field. There must be no error.
    #[track_caller]
    pub fn ask_with(&self, query: &str, variables: Value) -> Value {
        let reply = self.try_send(query, variables).unwrap().json();
        assert!(reply["errors"].is_null(), "{query}: {reply}");
        reply["data"].as_object().unwrap().values().next().unwrap().clone()
    }

    #[track_caller]
    pub fn ask(&self, query: &str) -> Value {
        self.ask_with(query, json!({}))
    }

    /// The names of the cards of `pond` that match a search, tokens included.
    #[track_caller]
    pub fn find(&self, search: &str) -> Vec<String> {
        let query = r#"query($q: String!) { searchCards(game: "pond", query: $q, first: 200) { nodes { name } } }"#;
        column(&self.ask_with(query, json!({"q": search}))["nodes"], "name")
    }

    pub fn try_import(&self, text: &str) -> Result<Answer, ureq::Error> {
        let query = r#"mutation($t: String!) { importCards(source: {game: "pond", text: $t}) {
            created updated unchanged revision report { ok findings { code line path suggestion } } } }"#;
        self.try_send(query, json!({"t": text}))
    }

    /// Imports a native file into `pond`.
    #[track_caller]
    pub fn import(&self, text: &str) -> Value {
        let reply = self.try_import(text).unwrap().json();
        assert!(reply["errors"].is_null(), "{reply}");
        reply["data"]["importCards"].clone()
    }
}

/// One field of each item of a list, as text.
pub fn column(items: &Value, field: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    items.as_array().unwrap().iter().map(|item| text(&item[field])).collect()
}

#[track_caller]
pub fn assert_has(text: impl AsRef<str>, part: &str) {
    assert!(text.as_ref().contains(part), "no `{part}` in:\n{}", text.as_ref());
}
