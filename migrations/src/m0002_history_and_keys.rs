//! The change log, which is also each card's history; API keys; and the database's own settings.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{big_integer, big_integer_null, boolean, integer, text, text_null};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let revisions = Table::create()
            .table("revisions")
            .col(big_integer("id").primary_key())
            .col(big_integer("created_at"))
            .col(text("origin"))
            .col(text("author"))
            .col(text("summary"))
            .take();
        let changes = Table::create()
            .table("changes")
            .col(big_integer("revision"))
            .col(integer("position"))
            .col(text("game"))
            .col(text("kind"))
            .col(text("key"))
            .col(text("action"))
            .col(boolean("draft"))
            .col(text_null("body"))
            .primary_key(Index::create().col("revision").col("position"))
            .foreign_key(ForeignKey::create().from_col("revision").to("revisions", "id"))
            .take();
        let api_keys = Table::create()
            .table("api_keys")
            .col(text("id").primary_key())
            .col(text("name"))
            .col(text("role"))
            .col(text_null("game"))
            .col(text("hash"))
            .col(big_integer("created_at"))
            .col(big_integer_null("revoked_at"))
            .take();
        let settings = Table::create().table("settings").col(text("name").primary_key()).col(text("value")).take();
        for table in [revisions, changes, api_keys, settings] {
            manager.create_table(table).await?;
        }
        let mut by_subject = Index::create();
        by_subject.name("changes_by_subject").table("changes").col("game").col("kind").col("key").col("revision");
        manager.create_index(by_subject).await
    }
}
