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
    let found = look_up(&view, &text)?;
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
        output::print_lines(lines(rule, rank == 0 && !text.is_empty()));
    }
    Ok(ExitCode::SUCCESS)
}

fn card_names(rule: &Rule) -> Vec<&str> {
    rule.cards().iter().map(|entry| entry.summary.name()).collect()
}

pub fn lines(rule: &Rule, with_source: bool) -> Vec<String> {
    let (mut lines, names) = (rule.description.lines().map(str::to_owned).collect::<Vec<_>>(), card_names(rule));
    lines.extend((!names.is_empty()).then(|| {
        format!(
            "{}, such as {}",
            output::counted(names.len(), "card"),
            names[..names.len().min(CARDS_NAMED)].join(", ")
        )
    }));
    let source = rule.source.as_ref().filter(|_| with_source).and_then(|source| serde_saphyr::to_string(source).ok());
    lines.extend(source.iter().flat_map(|source| source.lines()).map(|line| format!("| {line}")));
    let heading = format!("{} ({})", rule.name, json!(rule.kind).as_str().unwrap_or_default());
    let body = lines.iter().filter(|line| !line.is_empty()).map(|line| format!("    {line}"));
    [heading].into_iter().chain(body).collect()
}
