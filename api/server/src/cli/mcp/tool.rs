//! What all tools share: reading their arguments, and keeping their replies short.

use std::sync::Arc;

use cardwright_app::access::Caller;
use cardwright_app::error::{Code, Error, Result};
use cardwright_app::library::{Snapshot, View};
use rmcp::handler::server::common::schema_for_type;
use rmcp::model::{self, JsonObject, ToolAnnotations};
use rmcp::schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::cli::inert::inert;
use crate::limits::Limits;
use crate::work::Job;

const REPLY_BYTES: usize = 6_000;
const LINE_BYTES: usize = 2_000;

/// What every call is answered from.
pub struct Context {
    pub snapshot: Snapshot,
    pub caller: Caller,
    pub limits: Arc<Limits>,
}

impl Context {
    pub fn view(&self, game: &str) -> Result<&Arc<View>> {
        self.snapshot.view(&self.caller, game).map_err(|error| self.naming_games(error))
    }

    pub fn views(&self, game: Option<&str>) -> Result<Vec<Arc<View>>> {
        self.snapshot.views(&self.caller, game).map_err(|error| self.naming_games(error))
    }

    fn naming_games(&self, error: Error) -> Error {
        let games: Vec<&str> = self.snapshot.games.keys().map(String::as_str).collect();
        Error { message: format!("{error}; the games are {}", games.join(", ")), ..error }
    }
}

/// The arguments of one tool.
pub trait Call: DeserializeOwned + JsonSchema + 'static {
    const NAME: &str;
    const ABOUT: &str;
    /// Arguments that work on the starter games.
    const EXAMPLE: &str;

    /// The lines of the reply, with what matters most first.
    fn answer(self, context: &Context, job: &Job) -> Result<Vec<String>>;
}

pub struct Tool {
    pub listing: model::Tool,
    pub answer: fn(&Context, &Job, JsonObject) -> Result<String>,
    example: &'static str,
}

impl Tool {
    pub fn of<C: Call>() -> Self {
        let mut schema = JsonObject::clone(&schema_for_type::<C>());
        schema.retain(|key, _| key != "title");
        schema["properties"]["skip"] =
            json!({"type": "integer", "minimum": 0, "description": "Lines to leave out, to read on in a long reply."});
        let listing = model::Tool::new(C::NAME, format!("{} Example: {}", C::ABOUT, C::EXAMPLE), schema)
            .with_annotations(ToolAnnotations::new().read_only(true).idempotent(true).open_world(false));
        Self { listing, answer: answer::<C>, example: C::EXAMPLE }
    }

    /// The error, and how to mend the call.
    pub fn advice(&self, error: &Error) -> String {
        let has = |code| error.findings.iter().any(|finding| finding.code == code);
        let remedy = match error.code {
            Code::Timeout | Code::LimitExceeded => "Ask for less.".to_owned(),
            Code::Overloaded => "Make fewer calls at once.".to_owned(),
            Code::Internal => "The call was not at fault.".to_owned(),
            _ if has("limit") => "Ask for less.".to_owned(),
            _ if has("unknown-card") => "Find the card's name with search_cards, or define it in `cards`.".to_owned(),
            _ => format!("A call that works: {}", self.example),
        };
        format!("{}\n{remedy}", shortened(&error.message))
    }
}

fn answer<C: Call>(context: &Context, job: &Job, mut arguments: JsonObject) -> Result<String> {
    let skip = arguments.remove("skip").unwrap_or_default();
    let skip: Option<usize> =
        serde_json::from_value(skip).map_err(|_| Error::invalid("`skip` is a number of lines, from 0"))?;
    let call: C = serde_path_to_error::deserialize(Value::Object(arguments))
        .map_err(|cause| Error::invalid(format!("the arguments are wrong: {cause}")))?;
    Ok(page(&call.answer(context, job)?, skip.unwrap_or(0)))
}

/// As many lines as fit, and how to get the rest.
fn page(lines: &[String], skip: usize) -> String {
    let mut text = String::new();
    for (at, line) in lines.iter().enumerate().skip(skip) {
        let line = shortened(line);
        if text.len() + line.len() > REPLY_BYTES {
            return format!("{text}({} more lines: call again with \"skip\": {at})", lines.len() - at);
        }
        text.extend([&line, "\n"]);
    }
    if text.is_empty() { format!("(the reply has only {} lines)", lines.len()) } else { text.trim_end().to_owned() }
}

/// One line, which users' text cannot break into several. An error's advice is at its end, so the middle goes.
fn shortened(line: &str) -> String {
    let mut line = inert(line);
    if line.len() > LINE_BYTES {
        let middle = line.floor_char_boundary(LINE_BYTES / 2)..line.ceil_char_boundary(line.len() - LINE_BYTES / 2);
        line.replace_range(middle, " … ");
    }
    line
}
