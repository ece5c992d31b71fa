//! `cardwright keys`

use std::process::ExitCode;

use cardwright_app::access::{Caller, role_name};
use cardwright_app::clock::timestamp;
use cardwright_app::error::Result;
use cardwright_app::library::Games;
use cardwright_store::{ApiKey, Role};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use super::database::Database;
use super::output;

#[derive(clap::Args)]
#[command(mut_arg("index", |flag| flag.global(true)))]
#[command(mut_arg("database", |flag| flag.global(true)), mut_arg("no_seed", |flag| flag.global(true)))]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// Print the keys as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make a key and print its token, which is shown only this once
    Create {
        /// Who or what it is for; history shows it
        name: String,
        /// What it may do
        #[arg(long, ignore_case = true, value_parser = roles())]
        role: Role,
        /// The one game that the role holds for
        #[arg(long)]
        game: Option<String>,
    },
    /// List every key
    List,
    /// Stop a key from working
    Revoke {
        /// The key's id, as `list` shows it
        id: String,
    },
}

fn roles() -> impl TypedValueParser<Value = Role> {
    let names = PossibleValuesParser::new([Role::Reader, Role::Editor, Role::Admin].map(role_name));
    names.try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let games = match &args.action {
        Action::Create { game: Some(game), .. } => Games::named(Some(game)),
        _ => Games::NONE,
    };
    let (library, caller) = (args.database.open(games).await?, Caller::operator());
    let (json, lines) = match args.action {
        Action::Create { name, role, game } => {
            let (key, token) = library.create_key(&caller, &name, role, game.as_deref()).await?;
            (json!({"key": as_json(&key), "token": token}), vec![token])
        }
        Action::List => {
            let keys = library.snapshot().keys.clone();
            (keys.iter().map(as_json).collect(), keys.iter().map(as_line).collect())
        }
        Action::Revoke { id } => {
            let key = library.revoke_key(&caller, &id).await?;
            (as_json(&key), vec![as_line(&key)])
        }
    };
    library.store().close().await?;
    match (args.json, lines.is_empty()) {
        (true, _) => output::print_json(json),
        (false, true) => output::note("there are no keys"),
        (false, false) => output::print_lines(lines),
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(key: &ApiKey) -> Value {
    json!({
        "id": key.id, "name": key.name, "role": role_name(key.role).to_uppercase(), "game": key.game,
        "createdAt": timestamp(key.created_at), "revokedAt": key.revoked_at.map(timestamp),
    })
}

fn as_line(key: &ApiKey) -> String {
    let state = if key.revoked_at.is_some() { "revoked" } else { "active" };
    let (role, game) = (role_name(key.role), key.game.as_deref().unwrap_or("every game"));
    format!("{}  {state:7}  {role:6}  {game:12}  {}  {}", key.id, timestamp(key.created_at), key.name)
}
