//! `cardwright compare`

use std::path::Path;
use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use cardwright_lang::source;
use cardwright_lint::compare::{Comparison, Settings, USUAL_BOARDS, Verdict};
use serde_json::{Value, json};

use super::database::OneGame;
use super::files;
use super::{exit_code, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: OneGame,
    /// How many boards to try
    #[arg(long, default_value_t = USUAL_BOARDS as u32, value_parser = clap::value_parser!(u32).range(1..))]
    boards: u32,
    /// Another seed gives other boards
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print the comparison as JSON
    #[arg(long)]
    json: bool,
    /// A card's name, steps in YAML, or a file that holds steps or a card
    original: String,
    /// The same. Steps beside a card stand in for that card's own
    rewrite: String,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let view = args.game.view().await?;
    let settings = Settings { boards: args.boards as usize, seed: args.seed, has_time: &|| true };
    let sides = [side(&args.original)?, side(&args.rewrite)?];
    let comparison = view.compare(&sides, settings)?;
    if args.json {
        output::print_json(&comparison);
    } else {
        output::print_lines(lines(&comparison));
    }
    Ok(exit_code(comparison.verdict == Verdict::NoDifference))
}

fn side(argument: &str) -> Result<Value> {
    let path = Path::new(argument);
    if path.is_file() || [".yaml", ".yml", ".json"].iter().any(|extension| argument.ends_with(extension)) {
        return source::parse(&files::text(path)?).map_err(|cause| Error::of_file(path, cause));
    }
    // A name is not read as YAML, since many hold a colon or a comma.
    Ok(if argument.starts_with(['[', '{']) { source::parse(argument)? } else { argument.into() })
}

/// With a counterexample this is a scenario file, whose comments say what differs.
fn lines(comparison: &Comparison) -> Vec<String> {
    let Comparison { summary, partly_explored, undecided, printed, untested, .. } = comparison;
    let Some(found) = &comparison.counterexample else {
        let partly = (*partly_explored > 0)
            .then(|| format!("; {partly_explored} of them had too many choices to follow in full"));
        let open = (*undecided > 0).then(|| format!("; {undecided} more could not be decided"));
        let heading = format!("{summary}{}{}", partly.unwrap_or_default(), open.unwrap_or_default());
        return [heading].into_iter().chain(printed.iter().chain(untested).map(|part| format!("  {part}"))).collect();
    };
    let comments = [summary].into_iter().chain(printed).chain(&found.differences).map(|line| format!("# {line}"));
    comments.chain([&found.original, &found.rewrite].map(|scenario| format!("- {}", json!(scenario)))).collect()
}
