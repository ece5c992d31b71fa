use cardwright_lint::audit::{Report, catalogue, judge};

const LINES: &str = r#"{"name": "MoveCollection", "description": "Move the cards in a collection to a zone.", "uses": 9}
{"name": "Wipe", "description": "Destroy all creatures.", "params": [{"name": "filter", "type": "Filter"}], "uses": 2}

{"name": "Loot", "description": "Draw a card, then discard a card.", "uses": 5, "file": "ignored"}
{"name": "Old", "description": "Deal damage.", "uses": 0, "implemented": false}
{"name": "Trade", "description": "Draw a card. You may repeat this.", "waive": "It never ends | <b>"}
{"name": "Ping", "description": "Deal damage.", "waive": "Was two steps"}
"#;

const TABLE: &str = "\u{feff}Name;Description;Params;Uses;Implemented;Waive;File\r
MoveCollection;Move the cards in a collection to a zone.;;9;;;\r
Wipe;Destroy all creatures.;filter: Filter;2,0;;;\r
;;;;;;\r
Loot;Draw a card, then discard a card.;;5;;;ignored\r
Old;Deal damage.;;0;FALSE;;\r
Trade;Draw a card. You may repeat this.;;;;It never ends | <b>;\r
Ping;Deal damage.;;;;Was two steps\r
";

#[test]
fn a_catalogue_reads_the_same_in_each_format() {
    let effects = catalogue::read(LINES).unwrap();
    let list = format!("[{}]", LINES.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join(",\n"));
    assert_eq!(effects.len(), 6);
    assert_eq!(catalogue::read(TABLE).unwrap(), effects);
    assert_eq!(catalogue::read(&list).unwrap(), effects);
    assert_eq!(
        catalogue::read(&format!("Our effects\r\n{TABLE}Total;;;16;;;").replace('\u{feff}', "")).unwrap(),
        effects
    );
    let loose = LINES.replace("9}", "9.0}").replace("2}", "\"2\"}").replace('\n', "\r");
    assert_eq!(catalogue::read(&loose).unwrap(), effects);
}

#[test]
fn the_report_says_when_it_had_only_names() {
    let effects = catalogue::read("name,summary\nLoot,Draw and discard\n").unwrap();
    let page = Report::of_catalogue(effects.iter().map(judge).collect()).markdown();
    assert!(page.contains("With no `description`, 1 had to be judged by name alone."), "{page}");
}

#[test]
fn the_report_shows_what_was_not_understood_or_was_passed_over() {
    let effects = catalogue::read("name,description\nReload,Draw 1. Zugzwang.\nMend,Heal 2. Capped at 9.\n").unwrap();
    let page = Report::of_catalogue(effects.iter().map(judge).collect()).markdown();
    for part in [
        "unsure of 1",
        "- [ ] Reword or waive `Reload`",
        "| `Reload` | unsure | zugzwang |",
        "| `Mend` | capped at 9 |",
    ] {
        assert!(page.contains(part), "no `{part}` in:\n{page}");
    }
}

#[test]
fn a_bad_catalogue_is_refused_at_its_line() {
    for (text, line) in [
        ("name,uses\nA,1\n\nB,many\n", 4),
        ("{\"name\": \"A\"}\n{\"name\": \"B\", \"uses\": \"many\"}", 2),
        ("[{\"name\": \"A\"},\n {\"uses\": 1}]", 2),
        ("effect,uses\nA,1\n", 1),
    ] {
        assert_eq!(catalogue::read(text).unwrap_err().line, Some(line), "{text}");
    }
}

#[test]
fn the_report_lists_the_work_and_ranks_what_is_missing() {
    let report = Report::of_catalogue(catalogue::read(LINES).unwrap().iter().map(judge).collect());
    let missing: Vec<_> =
        report.missing.iter().map(|missing| (missing.name.as_str(), missing.unblocks.len())).collect();
    assert_eq!(missing, [("gather", 2), ("sequence", 2), ("for each", 1), ("select", 1)]);
    let page = report.markdown();
    for part in [
        "6 effects: 2 to decompose, 1 dead, 1 waived.",
        "- [ ] Delete dead `Old`",
        "- [ ] Remove the waiver of `Ping`",
        "| `Wipe` | PIPELINE, FOR_EACH | gather (creatures) → move (destroy) | easy |",
        r"| `Trade` | It never ends \| \<b\> |",
    ] {
        assert!(page.contains(part), "no `{part}` in:\n{page}");
    }
}
