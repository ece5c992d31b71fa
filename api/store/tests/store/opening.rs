use cardwright_store::{Error, Origin, Store};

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
