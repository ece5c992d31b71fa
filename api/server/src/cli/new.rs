//! `cardwright new`

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use cardwright_lang::names::slug;

use super::output;

/// The templates are a working game with this key, which is replaced wherever it stands.
const TEMPLATE_KEY: &str = "my-game";
const FILES: [(&str, &str); 5] = [
    ("rules.yaml", include_str!("../../template/rules.yaml")),
    ("vocabulary.yaml", include_str!("../../template/vocabulary.yaml")),
    ("grammar.yaml", include_str!("../../template/grammar.yaml")),
    ("cards.yaml", include_str!("../../template/cards.yaml")),
    ("scenarios.yaml", include_str!("../../template/scenarios.yaml")),
];

#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder; its name becomes the game's key
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: &Args) -> Result<ExitCode> {
    let failed = |cause| Error::of_file(folder, cause);
    let whole = std::path::absolute(folder).map_err(failed)?;
    let key = slug(&whole.file_name().unwrap_or_default().to_string_lossy());
    if !key.starts_with(|c: char| c.is_ascii_lowercase())
        || !key.is_ascii()
        || cardwright_seed::games().contains(&key.as_str())
    {
        return Err(Error::of_file(
            folder,
            "its name is the game's key: start it with a letter, use only ASCII, and not a starter game's key",
        ));
    }
    fs::create_dir_all(folder).map_err(failed)?;
    if let Some(taken) = FILES.iter().map(|(name, _)| folder.join(name)).find(|path| path.exists()) {
        return Err(Error::of_file(&taken, "it already exists, and nothing was written"));
    }
    for (name, text) in FILES {
        fs::write(folder.join(name), text.replace(TEMPLATE_KEY, &format!("\"{key}\""))).map_err(failed)?;
    }
    let folder = folder.display();
    output::print_lines([
        format!("Wrote the game `{key}`. Try:"),
        format!("  cardwright test --watch {folder}"),
        format!("  cardwright playout --game {key} --cards {folder}"),
    ]);
    Ok(ExitCode::SUCCESS)
}
