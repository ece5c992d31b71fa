//! Every test runs on SQLite, and also on Postgres when `CARDWRIGHT_TEST_POSTGRES` holds a server's URL.

mod cards;
mod history;
mod opening;

use std::io::Write;
use std::sync::Once;
use std::sync::atomic::{AtomicU32, Ordering};

use cardwright_lang::Card;
use cardwright_store::{CardEdit, GameEdit, Origin, Store};
use sea_orm::{ConnectionTrait, Database, Statement};
use serde_json::{Map, Value};

/// An empty database that lasts as long as this does.
struct Scratch {
    url: String,
    _folder: tempfile::TempDir,
}

async fn databases() -> Vec<Scratch> {
    static MADE: AtomicU32 = AtomicU32::new(0);
    static SKIPPED: Once = Once::new();
    let folder = tempfile::tempdir().unwrap();
    let mut all = vec![Scratch { url: format!("sqlite://{}/cards.db", folder.path().display()), _folder: folder }];
    let Ok(server) = std::env::var("CARDWRIGHT_TEST_POSTGRES") else {
        // The test harness would hide `eprintln!`.
        let note = b"skipped: the store's tests on Postgres; set CARDWRIGHT_TEST_POSTGRES to a server's URL\n";
        SKIPPED.call_once(|| std::io::stderr().write_all(note).unwrap());
        return all;
    };
    let name = format!("cardwright_test_{}_{}", cardwright_store::now(), MADE.fetch_add(1, Ordering::Relaxed));
    Database::connect(&server).await.unwrap().execute_unprepared(&format!("CREATE DATABASE {name}")).await.unwrap();
    let url = format!("{server}{}dbname={name}", if server.contains('?') { '&' } else { '?' });
    all.push(Scratch { url, _folder: tempfile::tempdir().unwrap() });
    all
}

impl Scratch {
    /// Opens it with the game `g`, as revision 1.
    async fn with_game(&self) -> Store {
        let store = Store::open(&self.url).await.unwrap();
        write(&store, Origin::Starter, GameEdit { rules: Some(&Map::new()), ..GameEdit::default() }).await;
        store
    }

    /// The first column of each row.
    async fn sql(&self, query: &str) -> Vec<String> {
        let database = Database::connect(&self.url).await.unwrap();
        let rows = database.query_all_raw(Statement::from_string(database.get_database_backend(), query)).await;
        rows.unwrap().iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
    }
}

async fn write(store: &Store, origin: Origin, edit: GameEdit<'_>) -> i64 {
    let mut writer = store.write().await.unwrap();
    let revision = writer.revise(origin, "test", "an edit").await.unwrap();
    writer.edit(&revision, &GameEdit { game: "g", ..edit }).await.unwrap();
    writer.commit().await.unwrap();
    revision.id
}

fn putting(cards: &[Card]) -> GameEdit<'_> {
    let put = cards
        .iter()
        .map(|card| CardEdit { card, draft: false, notes: None, outlines: Vec::new(), is_refresh: false })
        .collect();
    GameEdit { game: "g", put, ..GameEdit::default() }
}

fn card(written: Value) -> Card {
    Card::from_value(&written).0.unwrap()
}
