use cardwright_lang::{Definition, DefinitionKind, Notes};
use cardwright_store::{Action, ApiKey, ChangeFilter, GameEdit, Kind, Origin, Role, Store, Subject};
use serde_json::json;

use crate::{card, databases, putting, write};

/// Revisions 2 to 5: two cards and two terms arrive, one of each is edited, and one card is deleted.
fn notes() -> Notes {
    Notes { text: Some("Too strong?".into()), private: [("Artist".into(), "Ann".into())].into() }
}

async fn edit_a_little(store: &Store) {
    let term = |name: &str, body| Definition { kind: DefinitionKind::Term, name: name.into(), body };
    let cards = [card(json!({"name": "Owl", "cost": "1"})), card(json!({"name": "Elk"}))];
    let (zed, ant) = (term("zed", json!(1)), term("ant", json!(2)));
    let notes = notes();
    let mut noted = putting(&cards);
    noted.put[1].notes = Some(&notes);
    write(store, Origin::Starter, GameEdit { define: vec![(&zed, false), (&ant, true)], ..noted }).await;
    write(store, Origin::Api, putting(&[card(json!({"name": "Owl", "cost": "2"}))])).await;
    write(store, Origin::Api, GameEdit { delete: vec!["owl", "never-there"], ..GameEdit::default() }).await;
    write(store, Origin::Starter, GameEdit { define: vec![(&term("zed", json!(3)), false)], ..GameEdit::default() })
        .await;
}

#[tokio::test]
async fn the_log_keeps_every_version() {
    for database in databases().await {
        let store = database.with_game().await;
        edit_a_little(&store).await;
        let reader = store.read().await.unwrap();
        let owl = Subject::new("g", Kind::Card, "owl");
        let history = reader.history(&owl, i64::MAX, 10).await.unwrap();
        let seen: Vec<_> = history.iter().map(|change| (change.revision.id, change.action)).collect();
        assert_eq!(seen, [(4, Action::Deleted), (3, Action::Updated), (2, Action::Created)]);
        assert_eq!(history[2].body.as_ref().unwrap()["cost"], "1");
        assert_eq!(reader.changed_by_users().await.unwrap(), [owl]);
        let zed = Subject::new("g", Kind::Definition(DefinitionKind::Term), "zed");
        assert_eq!(reader.changed_since(4, None).await.unwrap(), [zed]);

        let page = reader.changes(&ChangeFilter { after: (2, 2), game: Some("g"), limit: 2 }).await.unwrap();
        let seen: Vec<_> = page.iter().map(|change| (change.revision.id, change.subject.key.as_str())).collect();
        assert_eq!(seen, [(2, "elk"), (3, "owl")]);

        let game = reader.game("g").await.unwrap().unwrap();
        let names: Vec<_> = game.source.definitions.iter().map(|definition| definition.name.as_str()).collect();
        assert_eq!(names, ["zed", "ant"], "an edited definition keeps its place");
        assert_eq!(game.drafts, [(DefinitionKind::Term, "ant".into())].into());
        assert_eq!(reader.cards("g").await.unwrap()[0].notes, Some(notes()));
    }
}

#[tokio::test]
async fn a_backup_restores_on_either_database() {
    let source = databases().await.pop().unwrap();
    let store = source.with_game().await;
    edit_a_little(&store).await;
    let (id, name, hash) = ("k".into(), "site".into(), "00".into());
    let key = ApiKey { id, name, role: Role::Editor, game: None, hash, created_at: 1, revoked_at: None };
    let writer = store.write().await.unwrap();
    writer.put_key(&key).await.unwrap();
    writer.set("colour", "green").await.unwrap();
    writer.commit().await.unwrap();
    let original = store.read().await.unwrap();
    let mut backup = Vec::new();
    original.back_up(&mut backup).await.unwrap();

    for database in databases().await {
        let target = database.with_game().await;
        write(&target, Origin::Api, putting(&[card(json!({"name": "Replaced", "printings": [{"set": "x"}]}))])).await;
        let last_line = backup[..backup.len() - 1].iter().rposition(|&byte| byte == b'\n').unwrap();
        for (bytes, cause) in
            [(&backup[..=last_line], "cut short"), (&backup[..last_line - 5], "damaged at line"), (b"{}", "not a file")]
        {
            let error = target.write().await.unwrap().restore(bytes, "test").await.unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
        assert_eq!(target.read().await.unwrap().cards("g").await.unwrap()[0].card.name, "Replaced");

        let mut writer = target.write().await.unwrap();
        assert_eq!(writer.restore(&backup[..], "test").await.unwrap().id, 6);
        writer.commit().await.unwrap();
        let restored = target.read().await.unwrap();
        let all = ChangeFilter { after: (0, 0), game: None, limit: 100 };
        assert_eq!(restored.changes(&all).await.unwrap(), original.changes(&all).await.unwrap());
        assert_eq!(restored.game("g").await.unwrap(), original.game("g").await.unwrap());
        assert_eq!(restored.cards("g").await.unwrap(), original.cards("g").await.unwrap());
        assert_eq!(restored.keys().await.unwrap(), std::slice::from_ref(&key));
        assert_eq!(restored.setting("colour").await.unwrap().unwrap(), "green");
    }
}
