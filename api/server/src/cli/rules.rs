//! `cardwright rules`

use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use cardwright_app::play::{Rule, look_up};
use serde_json::json;

use super::database::OneGame;
use super::output;

const CARDS_NAMED: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: OneGame,
    /// Print only a scenario that shows the best match
    #[arg(long, conflicts_with = "json")]
    example: bool,
    /// Print the matches as JSON
    #[arg(long)]
    json: bool,
    /// Words of a name or meaning; with none, everything is listed
    words: Vec<String>,
}

pub async fn run(args: Args) -> Result<ExitCode> {
    let view = args.game.view().await?;
    let text = args.words.join(" ");
    let found = look_up(&view, &text);
    let card_names = |rule: &Rule| rule.cards().iter().map(|entry| entry.summary.name().to_owned()).collect::<Vec<_>>();
    if args.json {
        let with_cards = |rule: &Rule| {
            let mut fields = json!(rule);
            fields["cards"] = card_names(rule).into();
            fields
        };
        output::print_json(found.iter().map(with_cards).collect::<Vec<_>>());
        return Ok(ExitCode::SUCCESS);
    }
    let best = found.first().ok_or_else(|| Error::invalid(format!("no rule of this game matches `{text}`")))?;
    if args.example {
        output::print_json(
            best.example().ok_or_else(|| Error::invalid(format!("no example of `{}` was found", best.name)))?,
        );
        return Ok(ExitCode::SUCCESS);
    }
    for (rank, rule) in found.iter().enumerate() {
        output::print(format_args!("{} ({})", rule.name, json!(rule.kind).as_str().unwrap_or_default()));
        let mut lines = rule.description.lines().map(str::to_owned).collect::<Vec<_>>();
        let names = card_names(rule);
        lines.extend((!names.is_empty()).then(|| {
            format!(
                "{}, such as {}",
                output::counted(names.len(), "card"),
                names[..names.len().min(CARDS_NAMED)].join(", ")
            )
        }));
        let source = rule
            .source
            .as_ref()
            .filter(|_| rank == 0 && !text.is_empty())
            .and_then(|source| serde_saphyr::to_string(source).ok());
        lines.extend(source.iter().flat_map(|source| source.lines()).map(|line| format!("| {line}")));
        lines.retain(|line| !line.is_empty());
        output::print_lines(lines.iter().map(|line| format!("    {line}")));
    }
    Ok(ExitCode::SUCCESS)
}
