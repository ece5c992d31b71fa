//! `cardwright restore`

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use flate2::bufread::GzDecoder;
use serde_json::json;

use super::database::Database;
use super::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// Discard the cards, history and keys that the database has
    #[arg(long)]
    replace: bool,
    /// Print the new revision as JSON
    #[arg(long)]
    json: bool,
    /// A file that `backup` wrote
    file: PathBuf,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let unreadable = |cause| Error::of_file(&args.file, cause);
    let mut file = BufReader::new(File::open(&args.file).map_err(unreadable)?);
    let is_packed = file.fill_buf().map_err(unreadable)?.starts_with(&[0x1f, 0x8b]);
    let backup: Box<dyn BufRead> =
        if is_packed { Box::new(BufReader::new(GzDecoder::new(file))) } else { Box::new(file) };
    let library = args.database.connect().await?;
    library.restore(backup, args.replace).await?;
    library.store().close().await?;
    library.save_compiled_indexes();
    let revision = library.snapshot().revision();
    match args.json {
        true => output::print_json(json!({"revision": revision})),
        false => output::print(format_args!("restored {} as revision {revision}", args.file.display())),
    }
    Ok(ExitCode::SUCCESS)
}
