//! Runs the examples on the manual's pages.
//!
//! A page's fenced blocks run in order, in a folder of their own: `yaml NAME` is written to that file, `sh run` is a
//! script that must succeed, and `graphql` is sent by an admin, with the `json variables` block after it if there is one.

use std::path::Path;

use serde_json::json;

use crate::harness::{PROGRAM, Place, in_project};

/// Each fenced block's label and text.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()).collect()
}

/// Returns how many examples there were.
pub fn run_examples(page: &str) -> usize {
    let text = std::fs::read_to_string(in_project(page)).unwrap().replace("\r\n", "\n");
    let (place, blocks, mut server, mut examples) = (Place::new(), blocks(&text), None, 0);
    for (at, &(label, example)) in blocks.iter().enumerate() {
        match label.split_once(' ').unwrap_or((label, "")) {
            ("graphql", "") => {
                let variables = blocks.get(at + 1).filter(|(label, _)| *label == "json variables");
                let variables = variables.map_or(json!({}), |(_, json)| serde_json::from_str(json).unwrap());
                let answer = server.get_or_insert_with(|| place.serve(&[])).admin().ask_with(example, variables);
                assert!(answer["mismatches"].as_array().is_none_or(Vec::is_empty), "{page}: {answer}");
            }
            ("sh", "run") => {
                let path =
                    format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
                let ran = place.command("sh").args(["-ec", example]).env("PATH", path).output().unwrap();
                let printed = String::from_utf8_lossy(&ran.stdout) + String::from_utf8_lossy(&ran.stderr);
                assert!(ran.status.success(), "{page}:\n{example}\n{printed}");
            }
            (_, file) if file.contains('.') => {
                place.write(file, format!("{example}\n"));
                continue;
            }
            _ => continue,
        }
        examples += 1;
    }
    examples
}

#[test]
fn the_api_examples_run() {
    assert!(run_examples("README.md") > 0);
    assert!(run_examples("docs/api.md") > 0);
}

#[cfg(unix)]
#[test]
fn the_command_examples_run() {
    assert!(run_examples("docs/cli.md") > 0);
    assert!(run_examples("docs/duelyst.md") > 0);
    assert!(run_examples("docs/editors.md") > 0);
    assert!(run_examples("docs/games.md") > 0);
    assert!(run_examples("docs/operating.md") > 0);
    assert!(run_examples("docs/workbench.md") > 0);
}
