//! `cardwright rename`

use std::process::ExitCode;

use cardwright_app::access::Caller;
use cardwright_app::error::Result;
use cardwright_app::library::{Games, Snapshot, rename_card, rename_definition};
use cardwright_lang::DefinitionKind;
use cardwright_store::Kind;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::database::Database;
use super::storing::Storing;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// The game's key
    #[arg(long)]
    game: String,
    /// What is renamed
    #[arg(value_parser = kinds())]
    kind: Kind,
    /// Its name, or a card's key
    from: String,
    /// Its new name; a card's key stays
    to: String,
    #[command(flatten)]
    storing: Storing,
}

fn kinds() -> impl TypedValueParser<Value = Kind> {
    let names = ["card"].into_iter().chain(DefinitionKind::ALL.map(DefinitionKind::name));
    PossibleValuesParser::new(names).try_map(Kind::try_from)
}

pub async fn run(Args { database, game, kind, from, to, storing }: Args) -> Result<ExitCode> {
    let (library, caller) = (database.must_exist()?.open(Games::named(Some(&game))).await?, Caller::operator());
    let decide = |base: &Snapshot| match kind {
        Kind::Definition(kind) => rename_definition(base, &caller, &game, kind, [&from, &to]),
        _ => rename_card(base, &caller, &game, &from, &to),
    };
    storing.store(library, format!("rename the {} {from} to {to}", <&str>::from(kind)), decide).await
}
