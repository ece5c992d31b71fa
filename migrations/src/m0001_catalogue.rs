//! Games, their vocabulary and their cards. JSON is kept as text, because Postgres would reorder its keys.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, boolean, integer, text, text_null};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for table in [games(), definitions(), sets(), cards(), faces(), printings(), abilities(), uses()] {
            manager.create_table(table).await?;
        }
        let database = manager.get_connection();
        database
            .execute_unprepared(
                r#"CREATE UNIQUE INDEX cards_by_key ON cards (game, "key");
                   CREATE INDEX printings_by_set ON printings (game, set_code);
                   CREATE INDEX uses_by_name ON uses (kind, name)"#,
            )
            .await?;
        for kind in ["effect", "trigger", "condition"] {
            let view = format!(
                "CREATE VIEW {kind}s AS SELECT card_id, face, ability, name, arguments FROM uses WHERE kind = '{kind}'"
            );
            database.execute_unprepared(&view).await?;
        }
        Ok(())
    }
}

type Names<'a> = &'a [&'static str];

fn table(name: &'static str, key: Names, columns: impl IntoIterator<Item = ColumnDef>) -> TableCreateStatement {
    let mut table = Table::create().table(name).take();
    for column in columns {
        table.col(column);
    }
    let mut primary = Index::create();
    for &column in key {
        primary.col(column);
    }
    table.primary_key(&mut primary).take()
}

/// Rows that go when their parent does.
fn part_of(parent: &'static str, columns: Names, parent_columns: Names) -> ForeignKeyCreateStatement {
    let mut link = ForeignKey::create();
    for (&column, &parent_column) in columns.iter().zip(parent_columns) {
        link.from_col(column).to_col(parent_column);
    }
    link.to_tbl(parent).on_delete(ForeignKeyAction::Cascade).take()
}

fn games() -> TableCreateStatement {
    table("games", &["key"], [text("key"), text("name"), text("rules"), big_integer("revision")])
}

fn definitions() -> TableCreateStatement {
    let columns = [
        text("game"),
        text("kind"),
        text("name"),
        integer("position"),
        text("description"),
        text("body"),
        big_integer("revision"),
    ];
    table("definitions", &["game", "kind", "name"], columns)
        .foreign_key(&mut part_of("games", &["game"], &["key"]))
        .take()
}

fn sets() -> TableCreateStatement {
    table("sets", &["game", "code"], [text("game"), text("code"), text_null("name")])
        .foreign_key(&mut part_of("games", &["game"], &["key"]))
        .take()
}

fn cards() -> TableCreateStatement {
    let columns = [
        big_integer("id"),
        text("game"),
        text("key"),
        text("name"),
        boolean("token"),
        boolean("draft"),
        text("details"),
        big_integer("revision"),
    ];
    table("cards", &["id"], columns).foreign_key(&mut part_of("games", &["game"], &["key"])).take()
}

fn faces() -> TableCreateStatement {
    let columns = [
        big_integer("card_id"),
        integer("position"),
        text("name"),
        text_null("cost"),
        text("types"),
        text("subtypes"),
        text_null("type_line"),
        text("stats"),
        text("tags"),
        text_null("text"),
        text("details"),
    ];
    table("faces", &["card_id", "position"], columns).foreign_key(&mut part_of("cards", &["card_id"], &["id"])).take()
}

fn printings() -> TableCreateStatement {
    let columns = [
        big_integer("card_id"),
        integer("position"),
        text("game"),
        text("set_code"),
        text_null("set_name"),
        text_null("number"),
        text_null("rarity"),
        text_null("image"),
        text("details"),
    ];
    table("printings", &["card_id", "position"], columns)
        .foreign_key(&mut part_of("cards", &["card_id"], &["id"]))
        .foreign_key(&mut part_of("sets", &["game", "set_code"], &["game", "code"]))
        .take()
}

fn abilities() -> TableCreateStatement {
    let columns = [
        big_integer("card_id"),
        integer("face"),
        integer("position"),
        boolean("keyword"),
        text("body"),
        text("text"),
        text_null("gap"),
    ];
    table("abilities", &["card_id", "face", "position"], columns)
        .foreign_key(&mut part_of("faces", &["card_id", "face"], &["card_id", "position"]))
        .take()
}

/// `kind` and `name` join `definitions`, but not by a foreign key: a built-in step has no row there.
fn uses() -> TableCreateStatement {
    let columns = [
        big_integer("card_id"),
        integer("face"),
        integer("ability"),
        integer("position"),
        text("kind"),
        text("name"),
        text("arguments"),
    ];
    table("uses", &["card_id", "face", "ability", "position"], columns)
        .foreign_key(&mut part_of("abilities", &["card_id", "face", "ability"], &["card_id", "face", "position"]))
        .take()
}
