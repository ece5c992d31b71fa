//! `cardwright completions`

use std::process::ExitCode;

use cardwright_app::error::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, output};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write for
    shell: Shell,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    // Not straight to the output, where a closed pipe would make the generator panic.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "cardwright", &mut script);
    output::print_lines(String::from_utf8_lossy(&script).trim_end().lines());
    Ok(ExitCode::SUCCESS)
}
