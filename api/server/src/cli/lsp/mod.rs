//! `cardwright lsp`: the Language Server Protocol, over standard input and output.
//!
//! This thread only reads messages and keeps the open files. `checking` validates them on another, and `requests`
//! answers on two more, so that neither a long check nor the proof of a fix holds up a completion.

mod answers;
mod checking;
mod positions;
mod requests;
mod session;
mod transport;

use std::process::ExitCode;
use std::sync::Arc;
use std::thread::{Builder, JoinHandle};

use cardwright_app::editor::Checker;
use cardwright_app::error::{Code, Error, Result};
use cardwright_app::library::Games;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{Initialize, RegisterCapability, Request as _, Shutdown};
use lsp_types::{NumberOrString, Uri, WorkspaceFolder};
use serde_json::{Value, json};

use super::database::Base;
use super::{STACK_BYTES, exit_code};
use requests::Requests;
use session::Session;
use transport::send;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    base: Base,
    /// Some clients add this. There is no other transport.
    #[arg(long, hide = true)]
    stdio: bool,
}

struct Server {
    session: Arc<Session>,
    stage: Stage,
    /// Whether the client can be asked to watch files.
    watches: bool,
}

enum Stage {
    Starting,
    Running(Requests),
    ShutDown,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let checker = Checker::new(args.base.must_exist()?.snapshot(Games::All).await?);
    let mut server = Server { session: Arc::default(), stage: Stage::Starting, watches: false };
    let session = server.session.clone();
    spawn(move || checking::run(&session, checker))?;
    while let Some(message) = transport::receive(&mut std::io::stdin().lock())? {
        match message {
            Message::Request(request) => server.request(request)?,
            Message::Notification(notice) if notice.method == notification::Exit::METHOD => break,
            Message::Notification(notice) => {
                let method = notice.method.clone();
                if let Err(cause) = server.notice(notice) {
                    tracing::warn!(method, %cause, "a notification was not understood");
                }
            }
            Message::Response(_) => {}
        }
    }
    Ok(exit_code(matches!(server.stage, Stage::ShutDown)))
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    let thread = Builder::new().stack_size(STACK_BYTES).spawn(work);
    thread.map_err(|cause| Error::new(Code::Internal, format!("threads cannot be started: {cause}")))
}

fn params<N: notification::Notification>(notice: Notification) -> serde_json::Result<N::Params> {
    serde_json::from_value(notice.params)
}

impl Server {
    fn request(&mut self, request: Request) -> Result<()> {
        let refuse = |code: ErrorCode, why: &str| send(Response::new_err(request.id.clone(), code as i32, why.into()));
        match (&self.stage, request.method.as_str()) {
            (Stage::Starting, Initialize::METHOD) => {
                self.stage = Stage::Running(Requests::start(&self.session)?);
                send(Response::new_ok(request.id, self.initialize(&request.params)));
            }
            (Stage::Starting, _) => refuse(ErrorCode::ServerNotInitialized, "send `initialize` first"),
            (Stage::Running(_), Initialize::METHOD) => refuse(ErrorCode::InvalidRequest, "it is already initialized"),
            (Stage::Running(_), Shutdown::METHOD) => {
                if let Stage::Running(requests) = std::mem::replace(&mut self.stage, Stage::ShutDown) {
                    requests.finish();
                }
                send(Response::new_ok(request.id, ()));
            }
            (Stage::Running(requests), _) => requests.take(request),
            (Stage::ShutDown, _) => refuse(ErrorCode::InvalidRequest, "it has been shut down"),
        }
        Ok(())
    }

    /// Only what is needed is read, so that no capability of a newer client can be a mistake.
    fn initialize(&mut self, hello: &Value) -> Value {
        let folders = hello["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        let roots = folders.chain([&hello["rootUri"]]).filter_map(|uri| uri.as_str()?.parse().ok());
        self.session.change_roots(&Vec::from_iter(roots), &[]);
        self.watches = hello["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true;
        json!({
            "serverInfo": {"name": "cardwright", "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {
                "positionEncoding": "utf-16",
                "textDocumentSync": {"openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL, "save": true},
                "completionProvider": {"triggerCharacters": ["$", ".", "("]},
                "hoverProvider": true,
                "definitionProvider": true,
                "codeActionProvider": {"codeActionKinds": [lsp_types::CodeActionKind::QUICKFIX, answers::FIX_ALL]},
                "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
            },
        })
    }

    fn notice(&self, notice: Notification) -> serde_json::Result<()> {
        use notification::{
            Cancel, DidChangeTextDocument, DidChangeWatchedFiles, DidChangeWorkspaceFolders, DidCloseTextDocument,
            DidOpenTextDocument, DidSaveTextDocument, Initialized,
        };
        let (Stage::Running(requests), session) = (&self.stage, &self.session) else { return Ok(()) };
        match notice.method.as_str() {
            Initialized::METHOD if self.watches => {
                let watchers = json!({"watchers": [{"globPattern": "**/*.{yaml,yml,json,jsonl,csv,tsv,xlsx,ods}"}]});
                let watch =
                    json!({"id": "files", "method": DidChangeWatchedFiles::METHOD, "registerOptions": watchers});
                send(Request::new(1.into(), RegisterCapability::METHOD.into(), json!({"registrations": [watch]})));
            }
            DidOpenTextDocument::METHOD => session.open(params::<DidOpenTextDocument>(notice)?.text_document),
            DidChangeTextDocument::METHOD => session.edit(params::<DidChangeTextDocument>(notice)?),
            DidCloseTextDocument::METHOD => session.close(&params::<DidCloseTextDocument>(notice)?.text_document.uri),
            DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD => session.change(|_| {}),
            DidChangeWorkspaceFolders::METHOD => {
                let event = params::<DidChangeWorkspaceFolders>(notice)?.event;
                let uris = |folders: Vec<WorkspaceFolder>| folders.into_iter().map(|it| it.uri).collect::<Vec<Uri>>();
                session.change_roots(&uris(event.added), &uris(event.removed));
            }
            Cancel::METHOD => requests.cancel(&match params::<Cancel>(notice)?.id {
                NumberOrString::Number(id) => id.into(),
                NumberOrString::String(id) => id.into(),
            }),
            _ => {}
        }
        Ok(())
    }
}
