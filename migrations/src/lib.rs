//! The database schema, as the steps that build it. A released step never changes: add another.
//!
//! This crate is internal: its API may change in any release.

mod m0001_catalogue;
mod m0002_history_and_keys;
mod m0003_notes_and_draft_definitions;
mod m0004_refreshes;
mod m0005_private_fields_and_translations;

use sea_orm_migration::{MigrationTrait, MigratorTrait};

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m0001_catalogue::Migration),
            Box::new(m0002_history_and_keys::Migration),
            Box::new(m0003_notes_and_draft_definitions::Migration),
            Box::new(m0004_refreshes::Migration),
            Box::new(m0005_private_fields_and_translations::Migration),
        ]
    }
}
