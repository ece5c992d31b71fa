//! A team's own fields on its cards, and each face's name and text in other languages. Both are JSON, or null for none.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::text_null;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager.alter_table(Table::alter().table("cards").add_column(text_null("private")).take()).await?;
        manager.alter_table(Table::alter().table("faces").add_column(text_null("translations")).take()).await
    }
}
