#[test]
fn the_program_runs_its_scenario() {
    let ran = std::process::Command::new(env!("CARGO_BIN_EXE_embedder")).output().unwrap();
    let printed = String::from_utf8(ran.stdout).unwrap();
    assert_eq!(printed, "Lightning Bolt is in the graveyard\nGrizzly Bears is in the graveyard\n");
}
