//! An editor, as far as `cardwright lsp` can tell.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{PROGRAM, Place};

/// Marks the cursor in a test's text.
const CURSOR: char = '‸';

pub struct Editor<'p> {
    place: &'p Place,
    pub process: Child,
    messages: Receiver<Value>,
    texts: HashMap<String, String>,
    pub version: i64,
    /// Every `publishDiagnostics` so far.
    pub published: Vec<Value>,
}

impl<'p> Editor<'p> {
    pub fn start(place: &'p Place) -> Self {
        let mut process =
            place.command(PROGRAM).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(process.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            let mut header = String::new();
            while output.read_line(&mut header).and(output.read_line(&mut header)).is_ok_and(|read| read > 0) {
                let mut body = vec![0; std::mem::take(&mut header)["Content-Length:".len()..].trim().parse().unwrap()];
                output.read_exact(&mut body).unwrap();
                let _ = sender.send(serde_json::from_slice(&body).unwrap());
            }
        });
        let mut editor = Self { place, process, messages, texts: HashMap::new(), version: 0, published: Vec::new() };
        assert_eq!(editor.ask("textDocument/hover", json!({}))["error"]["code"], -32002);
        let hello = editor.ask("initialize", json!({"capabilities": {}, "rootUri": editor.uri("work")}));
        assert_eq!(hello["result"]["serverInfo"]["name"], "cardwright");
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, file: &str) -> String {
        url::Url::from_file_path(self.place.path(file)).unwrap().into()
    }

    pub fn send(&mut self, body: &str) {
        let message = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.process.stdin.as_mut().unwrap().write_all(message.as_bytes()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    #[track_caller]
    fn receive(&mut self) -> Value {
        let message = self.messages.recv_timeout(Duration::from_secs(120)).expect("a message");
        self.published.extend(Some(message["params"].clone()).filter(|params| params["diagnostics"].is_array()));
        message
    }

    #[track_caller]
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(&json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string());
        std::iter::repeat_with(|| self.receive()).find(|message| message["id"] == 1).unwrap()
    }

    /// Opens or changes a file without saving it. Gives the parameters of a request at the cursor.
    pub fn write(&mut self, file: &str, text: &str) -> Value {
        let before = text.split(CURSOR).next().unwrap();
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({"line": before.matches('\n').count(), "character": character});
        let (uri, text) = (self.uri(file), text.replace(CURSOR, ""));
        if self.texts.get(&uri) != Some(&text) {
            self.version += 1;
            let document = json!({"uri": uri, "version": self.version, "languageId": "yaml", "text": text});
            let method = if self.texts.insert(uri.clone(), text.clone()).is_some() { "didChange" } else { "didOpen" };
            let params = json!({"textDocument": document, "contentChanges": [{"text": text}]});
            self.notify(&format!("textDocument/{method}"), params);
        }
        json!({"textDocument": {"uri": uri}, "position": position})
    }

    /// Writes a file, and waits until it has been checked.
    #[track_caller]
    pub fn check(&mut self, file: &str, text: &str) -> Vec<String> {
        self.write(file, text);
        while !self.published.iter().any(|report| report["version"] == self.version) {
            self.receive();
        }
        self.findings(file)
    }

    /// Waits until a file's findings are these, each as its code and the text that it underlines.
    #[track_caller]
    pub fn await_findings(&mut self, file: &str, expected: &[&str]) {
        while self.findings(file) != expected {
            self.receive();
        }
    }

    fn findings(&self, file: &str) -> Vec<String> {
        let uri = self.uri(file);
        let last = self.published.iter().rfind(|report| report["uri"] == uri);
        let shown = |finding: &Value| {
            format!("{} {}", finding["code"].as_str().unwrap(), self.split(&uri, &finding["range"])[1])
        };
        last.map(|report| report["diagnostics"].as_array().unwrap().iter().map(shown).collect()).unwrap_or_default()
    }

    /// A file's text before a range, in it, and after it.
    pub fn split(&self, uri: &str, range: &Value) -> [String; 3] {
        let saved = || std::fs::read_to_string(url::Url::parse(uri).unwrap().to_file_path().unwrap()).unwrap();
        let text = self.texts.get(uri).cloned().unwrap_or_else(|| saved().trim_start_matches('\u{feff}').to_owned());
        let units: Vec<u16> = text.encode_utf16().collect();
        let [start, end] = ["start", "end"].map(|side| {
            let [line, character] = ["line", "character"].map(|part| range[side][part].as_u64().unwrap() as usize);
            text.split_inclusive('\n').take(line).map(|line| line.encode_utf16().count()).sum::<usize>() + character
        });
        [&units[..start], &units[start..end], &units[end..]].map(|part| String::from_utf16(part).unwrap())
    }

    pub fn edited(&self, file: &str, edit: &Value) -> String {
        let [before, _, after] = self.split(&self.uri(file), &edit["range"]);
        before + edit["newText"].as_str().unwrap() + &after
    }

    /// The result of a request at the cursor.
    #[track_caller]
    pub fn at(&mut self, method: &str, file: &str, text: &str) -> Value {
        let mut params = self.write(file, text);
        params["range"] = json!({"start": params["position"], "end": params["position"]});
        params["context"] = json!({"diagnostics": [], "triggerKind": 1});
        let reply = self.ask(&format!("textDocument/{method}"), params);
        assert!(reply["error"].is_null(), "{text}: {reply}");
        reply["result"].clone()
    }
}

impl Drop for Editor<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
