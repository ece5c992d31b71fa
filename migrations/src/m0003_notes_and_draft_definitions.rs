//! Notes on cards for their editors, and definitions that are drafts.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::{boolean, text_null};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager.alter_table(Table::alter().table("cards").add_column(text_null("notes")).take()).await?;
        let draft = boolean("draft").default(false).take();
        manager.alter_table(Table::alter().table("definitions").add_column(draft).take()).await
    }
}
