//! Runs the example clients against a server.

use std::process::Command;

use crate::harness::{PROGRAM, Place, assert_has, in_project, skipped};

/// What a client prints, unless `program` is not installed.
fn output_of(place: &Place, program: &str, command: &mut Command) -> Option<String> {
    if !Command::new(program).arg("--version").output().is_ok_and(|ran| ran.status.success()) {
        skipped(&format!("an example client, which needs {program}"));
        return None;
    }
    let server = place.serve(&[]);
    command.env("CARDWRIGHT_URL", format!("http://{}", server.address)).env("no_proxy", "*");
    let ran = command.output().unwrap();
    let printed = String::from_utf8_lossy(&ran.stdout).into_owned();
    assert!(ran.status.success(), "{printed}{}", String::from_utf8_lossy(&ran.stderr));
    Some(printed)
}

#[test]
fn curl_searches() {
    let place = Place::new();
    if let Some(printed) = output_of(&place, "curl", place.command("sh").arg(in_project("tests/clients/client.sh"))) {
        assert_has(printed, r#""name":"Lightning Bolt""#);
    }
}

#[test]
fn python_simulates_and_plays_a_game() {
    let (place, both) = (Place::new(), r#"python3 "$0/client.py" && python3 -B "$0/game.py""#);
    if let Some(printed) =
        output_of(&place, "python3", place.command("sh").args(["-c", both]).arg(in_project("tests/clients")))
    {
        assert_has(&printed, "  DIE: ");
        assert_has(&printed, " sees: ");
    }
}

#[test]
fn the_official_mcp_client_runs_a_rules_question() {
    let Ok(python) = std::env::var("CARDWRIGHT_TEST_PYTHON") else {
        return skipped("the MCP client, which needs CARDWRIGHT_TEST_PYTHON to name a Python that has `mcp`");
    };
    let (place, folder) = (Place::new(), std::path::Path::new(PROGRAM).parent().unwrap());
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let ran = place.command(&python).arg(in_project("tests/clients/assistant.py")).env("PATH", path).output().unwrap();
    let printed = String::from_utf8_lossy(&ran.stdout) + String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success(), "{printed}");
    assert_has(&printed, "search_cards, describe_game");
    assert_has(&printed, "Grizzly Bears (bear) in battlefield");
}

#[test]
fn typescript_searches_with_generated_types() {
    let (place, project) = (Place::new(), in_project("tests/clients/typescript"));
    if !project.join("node_modules").exists() {
        return skipped("the TypeScript client, which needs `npm install` in tests/clients/typescript");
    }
    for file in ["package.json", "tsconfig.json", "codegen.yml", "client.ts"] {
        std::fs::copy(project.join(file), place.path(file)).unwrap();
    }
    std::os::unix::fs::symlink(project.join("node_modules"), place.path("node_modules")).unwrap();
    place.write("schema.graphql", place.ok(&["schema", "--graphql"]));
    if let Some(printed) = output_of(&place, "npm", place.command("npm").args(["start", "--no-update-notifier"])) {
        assert_has(printed, "Lightning Bolt {R}");
    }
}

#[test]
fn the_manual_shows_the_examples_as_they_are() {
    let read = |path: &str| std::fs::read_to_string(in_project(path)).unwrap();
    for file in ["client.sh", "client.py", "game.py", "typescript/client.ts", "typescript/codegen.yml"] {
        assert_has(read("docs/clients.md"), &read(&format!("tests/clients/{file}")));
    }
    assert_has(read("docs/mcp.md"), &read("tests/clients/assistant.py"));
    assert_has(read("docs/installing.md"), &read("tests/install/embedder/src/main.rs"));
}
