//! `cardwright backup`

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::database::Database;
use super::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: Database,
    /// Print the revision saved as JSON
    #[arg(long)]
    json: bool,
    /// A new file, such as cards.backup.gz
    file: PathBuf,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let unwritable = |cause| Error::of_file(&args.file, cause);
    if args.file.exists() {
        return Err(Error::of_file(&args.file, "the file exists; a backup never overwrites one"));
    }
    let library = args.database.must_exist()?.connect().await?;
    let reader = library.store().read().await?;
    let revision = reader.head().await?.ok_or_else(|| Error::invalid("the database is empty"))?.id;

    // The file gets its name only once it is whole, and only its owner can read it.
    let folder = std::path::absolute(&args.file).map_err(unwritable)?.with_file_name("");
    let mut packed = GzEncoder::new(tempfile::NamedTempFile::new_in(folder).map_err(unwritable)?, Compression::fast());
    reader.back_up(&mut packed).await?;
    drop(reader);
    library.store().close().await?;
    let mut file = packed.finish().map_err(unwritable)?;
    file.flush().and_then(|()| file.as_file().sync_all()).map_err(unwritable)?;
    file.persist(&args.file).map_err(|cause| unwritable(cause.error))?;
    match args.json {
        true => output::print_json(json!({"revision": revision})),
        false => output::print(format_args!("saved revision {revision} in {}", args.file.display())),
    }
    Ok(ExitCode::SUCCESS)
}
