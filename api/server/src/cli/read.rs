//! `cardwright read`

use std::process::ExitCode;

use cardwright_app::error::Result;
use cardwright_app::reading::{self, TextPassage};
use cardwright_lang::Face;

use super::database::OneGame;
use super::{exit_code, output};

/// As many as fit a few lines; `--json` lists them all.
const MOST_EXPECTED: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: OneGame,
    /// The card's name, if the text uses it
    #[arg(long)]
    name: Option<String>,
    /// The card's types, such as `instant`
    #[arg(long, alias = "type", value_delimiter = ',')]
    types: Vec<String>,
    /// The card's subtypes
    #[arg(long, alias = "subtype", value_delimiter = ',')]
    subtypes: Vec<String>,
    /// Print the reading as JSON
    #[arg(long)]
    json: bool,
    /// The text, in quotes; each argument is a line
    #[arg(required = true, value_name = "TEXT")]
    lines: Vec<String>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let view = args.game.view().await?;
    let (name, text) = (args.name.unwrap_or_default(), Some(args.lines.join("\n")));
    let face = Face { name, text, types: args.types, subtypes: args.subtypes, ..Face::default() };
    let reading = reading::read(&view.game, &face)?;
    match args.json {
        true => output::print_json(&reading),
        false => {
            let hash = (!reading.whole).then(|| format!("# hash: {}", reading.hash));
            output::print_lines(reading.passages.iter().flat_map(lines).chain(hash));
        }
    }
    Ok(exit_code(reading.whole))
}

/// YAML that can be pasted under a card's `abilities`.
fn lines(passage: &TextPassage) -> Vec<String> {
    let mut lines: Vec<String> = passage.text.lines().map(|line| format!("# {line}")).collect();
    if !passage.abilities.is_empty() {
        lines.extend(serde_saphyr::to_string(&passage.abilities).unwrap_or_default().lines().map(str::to_owned));
    }
    if let Some(gap) = &passage.gap {
        lines.push(format!("#   gap: {}", gap.reason));
        if !gap.rest.is_empty() || !gap.expected.is_empty() {
            lines.extend([format!("#   read: {}", gap.read), format!("#   left: {}", gap.rest)]);
        }
        if let Some(shown) = gap.expected.chunks(MOST_EXPECTED).next() {
            let more = if shown.len() < gap.expected.len() { " …" } else { "" };
            lines.push(format!("#   expected: {}{more}", shown.join(" ")));
        }
    }
    lines
}
