use cardwright_migrations::Migrator;
use cardwright_store::{Error, Origin, Store};
use sea_orm::Database;
use sea_orm_migration::MigratorTrait;

use crate::databases;

#[tokio::test(flavor = "multi_thread")]
async fn many_start_and_write_at_once_on_an_empty_database() {
    for database in databases().await {
        let start = |_| {
            let url = database.url.clone();
            tokio::spawn(async move {
                let mut writer = Store::open(&url).await.unwrap().write().await.unwrap();
                let revision = writer.revise(Origin::Api, "test", "").await.unwrap();
                writer.commit().await.unwrap();
                revision.id
            })
        };
        let mut revisions = Vec::new();
        for task in (0..4).map(start).collect::<Vec<_>>() {
            revisions.push(task.await.unwrap());
        }
        revisions.sort_unstable();
        assert_eq!(revisions, [1, 2, 3, 4]);
    }
}

#[tokio::test]
async fn tables_from_before_notes_and_draft_definitions_keep_their_rows() {
    for mut database in databases().await {
        if database.url.starts_with("sqlite") {
            database.url += "?mode=rwc";
        }
        Migrator::up(&Database::connect(&database.url).await.unwrap(), Some(2)).await.unwrap();
        for row in [
            "games (key, name, rules, revision) VALUES ('g', 'G', '{}', 1)",
            "definitions (game, kind, name, position, description, body, revision) VALUES ('g', 'term', 'zed', 0, '', '1', 1)",
            "cards (id, game, key, name, token, draft, details, revision) VALUES (1, 'g', 'owl', 'Owl', false, true, '{}', 1)",
            "faces (card_id, position, name, types, subtypes, stats, tags, details) VALUES (1, 0, 'Owl', '[]', '[]', '{}', '{}', '{}')",
        ] {
            database.sql(&format!("INSERT INTO {row}")).await;
        }
        let reader = Store::open(&database.url).await.unwrap().read().await.unwrap();
        let (game, cards) = (reader.game("g").await.unwrap().unwrap(), reader.cards("g").await.unwrap());
        assert_eq!((game.source.definitions.len(), game.drafts.len()), (1, 0));
        assert_eq!((cards[0].card.name.as_str(), cards[0].draft, &cards[0].notes), ("Owl", true, &None));
    }
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    for database in databases().await {
        let running = database.with_game().await;
        database.sql("INSERT INTO seaql_migrations VALUES ('m9999_future', 0)").await;
        assert!(matches!(Store::open(&database.url).await, Err(Error::Newer(name)) if name == "m9999_future"));
        assert!(matches!(running.write().await, Err(Error::Newer(_))));
        assert_eq!(database.sql("SELECT summary FROM revisions").await, ["an edit"]);
    }
}

#[tokio::test]
async fn a_bad_url_is_named_without_its_password() {
    for url in ["cards.db", "mysql://me:secret@localhost/cards", "postgres://me:secret@:port/x", "sqlite://"] {
        assert!(matches!(Store::open(url).await, Err(Error::Url)), "{url}");
    }
}
