//! How the program behaves in a shell: completions, its version, colour and pipes.

use std::process::Stdio;

use crate::harness::{PROGRAM, Place, assert_has, skipped};

const MISTAKE: &str = "{game: mtg, cards: [{name: Eel, stats: {powr: 2}}]}";

#[test]
fn completions_know_the_commands_and_their_flags() {
    let place = Place::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = place.ok(&["completions", shell]);
        assert_has(&script, "simulate");
        assert_has(&script, "dry-run");
    }
    assert_has(place.fails(&["completions", "csh"]), "possible values: bash");
    assert!(!place.path("cardwright.db").exists());
}

#[cfg(unix)]
#[test]
fn the_manual_s_examples_run() {
    assert!(crate::docs::run_examples("docs/installing.md") > 0);
}

#[test]
fn the_version_is_the_package_s() {
    assert_eq!(Place::new().ok(&["--version"]), format!("cardwright {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn nothing_is_coloured_in_a_pipe_or_a_file() {
    let place = Place::with_pond();
    place.write("eel.yaml", MISTAKE);
    let printed = [place.fails(&["validate", "eel.yaml"]), place.fails(&["serch"]), place.ok(&["--help"])];
    for text in printed.into_iter().chain([place.serve(&[]).log()]) {
        assert!(!text.contains('\u{1b}'), "{text}");
    }
}

#[test]
fn a_terminal_gets_colour_unless_it_is_unwanted() {
    let place = Place::new();
    // This `script` runs a command on a terminal of its own.
    if !place.command("script").arg("--version").output().is_ok_and(|ran| ran.status.success()) {
        return skipped("colour on a terminal, which needs util-linux's `script`");
    }
    place.write("eel.yaml", MISTAKE);
    let is_coloured = |no_color: &str| {
        let line = format!("'{PROGRAM}' validate eel.yaml");
        let ran = place.command("script").args(["-qc", &line, "typescript"]).env("NO_COLOR", no_color).output();
        let printed = String::from_utf8(ran.unwrap().stdout).unwrap();
        assert_has(&printed, "powr");
        // Not any escape: the progress bar is rubbed out with one.
        printed.contains("\u{1b}[0m")
    };
    assert!(is_coloured(""));
    assert!(!is_coloured("1"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let place = Place::with_pond();
    for args in [&["search"][..], &["search", "--json"], &["schema", "--graphql"], &["completions", "bash"], &["-h"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = place.command(PROGRAM).args(args).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(ran.status.success(), "{args:?}");
        assert_eq!(String::from_utf8_lossy(&ran.stderr), "", "{args:?}");
    }
}
