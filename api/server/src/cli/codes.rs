//! `cardwright codes`

use std::process::ExitCode;

use cardwright_app::error::{Error, Result};
use cardwright_lint::rules::{self, Rule};
use serde_json::json;

use super::output;

#[derive(clap::Args)]
pub struct Args {
    /// Only this rule
    code: Option<String>,
    /// Print JSON, not Markdown
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let unknown = |code| Error::unknown("rule", code, rules::ALL.iter().map(|rule| rule.code));
    let only = args.code.as_deref().map(|code| rules::find(code).ok_or_else(|| unknown(code))).transpose()?;
    if args.json {
        let listed = only.map_or(rules::ALL, std::slice::from_ref).iter();
        let described = listed.map(|Rule { code, severity, explanation, bad, good, .. }| {
            json!({"code": code, "severity": severity, "explanation": explanation, "bad": bad, "good": good})
        });
        output::print_json(described.collect::<Vec<_>>());
    } else {
        output::print_lines(only.map_or_else(rules::reference, Rule::markdown).trim().lines());
    }
    Ok(ExitCode::SUCCESS)
}
