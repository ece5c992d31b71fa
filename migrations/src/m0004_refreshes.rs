//! Marks the changes that only bring new prices, and finds one game's newest changes without reading the others'.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::boolean;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let refresh = boolean("refresh").default(false).take();
        manager.alter_table(Table::alter().table("changes").add_column(refresh).take()).await?;
        manager
            .create_index(Index::create().name("changes_by_game").table("changes").col("game").col("revision").take())
            .await
    }
}
