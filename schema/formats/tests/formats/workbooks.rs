use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use cardwright_formats::{Options, Reading, Source, csv, deck, workbook};
use cardwright_lang::{Card, Document, Editorial, GameSource, Notes, Severity};
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};
use serde_json::{Value, json};

const CLEAN: &str = "name,cost,types,attack,health,faction,text,rarity
Newt,2,minion,1,3,Bog,\"Slow,\nand small.\",common
Toad,3,minion,3,2,Bog,,rare
Splash,1,spell,,,,Gets wet.,common
";

fn game(more: &str) -> GameSource {
    let text = format!(
        "rules: {{types: {{minion: , spell: , legendary: }}, stats: {{attack: , health: }}, tags: {{faction: }}, {more}}}"
    );
    GameSource { key: "bog".into(), rules: Document::read(&text).0.rules.unwrap(), ..GameSource::default() }
}

fn read(game: &GameSource, file: impl AsRef<[u8]>) -> Vec<Reading> {
    match Source::open_within(file.as_ref(), None, Some(4 << 20)) {
        Ok(source) => source.read_all(&Options { game: Some(game), ..Options::default() }),
        Err(finding) => vec![Reading::failed(*finding)],
    }
}

/// Each as a native file writes it, with what is for editors.
#[track_caller]
fn cards(game: &GameSource, file: impl AsRef<[u8]>) -> Vec<Value> {
    let mut cards = Vec::new();
    for Reading { mut document, findings, .. } in read(game, file) {
        assert!(findings.iter().all(|finding| finding.severity == Severity::Info), "{findings:?}");
        for card in &document.cards {
            let notes = document.editorial.remove(&card.path).and_then(Editorial::into_notes);
            cards.push(Editorial::stored(false, notes.as_ref()).added_to(card.value.to_value()));
        }
    }
    cards
}

/// Each finding's code and place.
fn findings(game: &GameSource, file: impl AsRef<[u8]>) -> Vec<String> {
    let all = read(game, file).into_iter().flat_map(|reading| reading.findings);
    all.map(|it| format!("{} {} {}", it.code, it.sheet.as_deref().unwrap_or("-"), it.cell().unwrap_or("-".into())))
        .collect()
}

/// The rows have bars between their cells. One that looks like a number is written as one, unless it has a space after it.
fn tab<'w>(book: &'w mut Workbook, name: &str, rows: &[&str]) -> &'w mut Worksheet {
    let sheet = book.add_worksheet().set_name(name).unwrap();
    for (cells, row) in rows.iter().zip(0..) {
        for (cell, column) in cells.split('|').zip(0..).filter(|(cell, _)| !cell.is_empty()) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    sheet
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row and cell is its attributes, and a cell has its text too.
fn ods(rows: &[(&str, &[(&str, &str)])]) -> Vec<u8> {
    let cell = |(attributes, text): &(&str, &str)| match (text.parse::<f64>(), *text) {
        (_, "") => format!("<table:table-cell {attributes}/>"),
        (Ok(number), _) => {
            format!("<table:table-cell {attributes} office:value-type='float' office:value='{number}'/>")
        }
        (_, text) => {
            let text = text.replace('\n', "</text:p><text:p>");
            format!(
                "<table:table-cell {attributes} office:value-type='string'><text:p>{text}</text:p></table:table-cell>"
            )
        }
    };
    let row = |(attributes, cells): &(&str, &[(&str, &str)])| {
        format!("<table:table-row {attributes}>{}</table:table-row>", cells.iter().map(cell).collect::<String>())
    };
    let rows: String = rows.iter().map(row).collect();
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:body><table:table table:name='Cards'>{rows}</table:table></office:body>")),
    ])
}

#[test]
fn a_workbook_as_people_save_it_reads_like_a_clean_table() {
    let (mut book, plain) = (Workbook::new(), Format::new());
    tab(&mut book, "Read me", &["Ask before editing", "Name|Text", "Ann|Lead"]);
    let minions = tab(
        &mut book,
        "Minions",
        &[
            "",
            "|Spring set",
            "||Mana\nCost||Stats||||",
            "||Mana\nCost|Card Type|ATK|Health (HP)|Class|Rules Text|Rarity",
            "",
            "",
            "|Newt |2 |Minion|1.0|3||Slow,\r\nand small.|common",
            "|Toad|0|MINION|3.0000000000000004|2|||rare",
            "|Total|5||4|5",
        ],
    );
    minions.merge_range(2, 1, 3, 1, "Card Name", &plain).unwrap().merge_range(2, 4, 2, 5, "Stats", &plain).unwrap();
    minions.merge_range(5, 1, 5, 8, "Cheap ones", &plain).unwrap().merge_range(6, 6, 7, 6, "Bog", &plain).unwrap();
    minions.write_formula(7, 2, Formula::new("=C7+1").set_result("3")).unwrap();
    tab(&mut book, "Old", &["Name|Cost", "Newt|9"]).set_hidden(true);
    tab(&mut book, "Spells", &["Title|Mana|Type|ATK/HP|Effect|Rarity", "Splash|1|Spell|—|Gets wet.|common"]);
    tab(&mut book, "Terms", &["Name|Description", "Wet|Not dry."]);
    tab(&mut book, "Sheet9", &[]);
    let (file, game) = (book.save_to_buffer().unwrap(), game(""));
    assert_eq!(cards(&game, &file), cards(&game, CLEAN));
    assert_eq!(findings(&game, &file), ["sheet-skipped Read me -", "sheet-skipped Old -", "sheet-skipped Terms -"]);
    let encoded = BASE64_STANDARD.encode(&file);
    for text in [format!("data:application/octet-stream;base64,{encoded}"), encoded + "\n"] {
        assert_eq!(cards(&game, text), cards(&game, CLEAN));
    }
    let names = |game| cards(game, &file).iter().map(|card| card["name"].clone()).collect::<Value>();
    assert_eq!(names(&self::game("sheets: {tabs: {minions: false, Terms: true}}")), json!(["Splash", "Wet"]));
}

#[test]
fn an_open_document_reads_the_same() {
    let plain = |text: &'static str| text.split('|').map(|cell| ("", cell)).collect::<Vec<_>>();
    let (mut newt, mut toad) =
        (plain("Newt|2|minion|1|3|Bog|Slow,\nand small.|common"), plain("Toad|3|minion|3|2||rare"));
    newt[5].0 = "table:number-rows-spanned='2'";
    toad[5].0 = "table:number-columns-repeated='2'";
    toad[1].0 = "table:formula='of:=1+2'";
    let file = ods(&[
        ("table:number-rows-repeated='3'", &[("table:number-columns-repeated='1024'", "")]),
        ("", &plain("Card Name|Mana Cost|Type|ATK|HP|Faction|Rules Text|Rarity")),
        ("", &newt),
        ("", &toad),
        ("", &[("table:number-columns-spanned='8'", "Spells")]),
        ("", &plain("Splash|1|spell||||Gets wet.|common")),
        ("table:number-rows-repeated='1048000'", &[("table:number-columns-repeated='16384'", "")]),
    ]);
    assert_eq!(cards(&game(""), file), cards(&game(""), CLEAN));
}

#[test]
fn what_a_spreadsheet_made_of_a_cell_is_never_guessed_at() {
    let mut book = Workbook::new();
    let sheet = tab(&mut book, "Set", &["Name|ATK/HP|Cost|Due", "A", "B", "C||1.125", "D", "E", "F"]);
    let mut date = |row, column, month, day| {
        let date = ExcelDateTime::from_ymd(2031, month, day).unwrap();
        sheet.write_datetime_with_format(row, column, &date, &Format::new().set_num_format("d-mmm")).unwrap();
    };
    [(1, 1, 2, 2), (1, 3, 4, 9), (2, 1, 1, 2), (4, 2, 3, 4)].into_iter().for_each(|(a, b, c, d)| date(a, b, c, d));
    sheet.write_formula(5, 2, Formula::new("=1/0").set_result("#DIV/0!")).unwrap();
    sheet.write(6, 1, "big").unwrap();
    let file = book.save_to_buffer().unwrap();
    let wanted = [
        "private-column Set D1",
        "bad-cell Set B3",
        "bad-cell Set C4",
        "bad-cell Set C5",
        "bad-cell Set C6",
        "wrong-type Set B7",
    ];
    assert_eq!(findings(&game(""), &file), wanted);
    for (order, stats) in [("month/day", [1, 2]), ("day/month", [2, 1])] {
        let document = read(&game(&format!("sheets: {{dates: {order}}}")), &file).remove(0).document;
        let found = [0, 1].map(|at| document.cards[at].value.to_value()["stats"].clone());
        assert_eq!(found, [json!({"attack": 2, "health": 2}), json!({"attack": stats[0], "health": stats[1]})]);
        assert_eq!(document.editorial["$[0]"].private["Due"].as_deref(), Some("2031-04-09"));
    }
    let unsaved = ods(&[("", &[("", "name"), ("", "cost")]), ("", &[("", "A"), ("table:formula='of:=1'", "")])]);
    assert_eq!(findings(&game(""), unsaved), ["bad-cell Cards B2"]);
}

#[test]
fn headings_mean_what_the_game_or_common_use_says() {
    let mapped =
        game("sheets: {columns: {Titel: name, Bite: attack, Text: private, Flavour: public, Scratch: ignore}}");
    for (game, table, wanted) in [
        (
            &game(""),
            "#,Card,Type\n7,A,Legendary Minion — Bog Elf",
            json!({"types": ["legendary", "minion"], "subtypes": ["Bog", "Elf"], "private": {"#": "7"}}),
        ),
        (
            &game(""),
            "Name,Description,Rules Text,Art,Art\nA,b,c,d,e",
            json!({"text": "c", "private": {"Description": "b", "Art": "d", "Art 2": "e"}}),
        ),
        (
            &game(""),
            "Name,,P/T,Status,\nA,b,1/2,,c",
            json!({"stats": {"attack": 1, "health": 2}, "private": {"Status": "", "Column B": "b", "Column E": "c"}}),
        ),
        (
            &game(""),
            "Name,Art,Art (2),Rarity\nA,b,c,rare",
            json!({"printings": [{"rarity": "rare"}], "private": {"Art": "b", "Art (2)": "c"}}),
        ),
        (
            &mapped,
            "Titel,BITE,Text,Flavour,Scratch\nA,1,b,c,d",
            json!({"stats": {"attack": 1}, "details": {"Flavour": "c"}, "private": {"Text": "b"}}),
        ),
        (
            &game(""),
            "Name (EN),German Name,text_jp,Name ID\nA,b,c,d",
            json!({"translations": {"de": {"name": "b"}, "ja": {"text": "c"}}, "private": {"Name ID": "d"}}),
        ),
    ] {
        let mut card = cards(game, table).remove(0);
        card.as_object_mut().unwrap().retain(|field, _| !["key", "name"].contains(&field.as_str()));
        assert_eq!(card, wanted, "{table}");
    }
    let slip = read(&game(""), "name,helth\nA,1").remove(0).findings.remove(0);
    assert_eq!((slip.severity, slip.suggestion.as_deref()), (Severity::Warning, Some("health")));
    let wrong = csv::check_rules(&game("sheets: {columns: {Bite: atack}}")).remove(0);
    assert_eq!(
        (wrong.path.as_deref(), wrong.suggestion.as_deref()),
        (Some("$.rules.sheets.columns.Bite"), Some("attack"))
    );
}

#[test]
fn any_text_in_any_column_comes_back_from_an_export() {
    let odd = [
        "=1+1",
        "'=1",
        "+1",
        "-",
        "1/2",
        "007",
        "1.250",
        "3",
        "0.5",
        "TRUE",
        " a\r\n",
        "_x000D_",
        "\u{1}\u{ffff}",
        "<&>",
        "1e400",
    ];
    let names = [
        "Artist",
        "name",
        "ATK",
        "Description",
        "text (2)",
        "=cmd",
        "Name (de)",
        "Bite",
        "stats.attack",
        "P/T",
        "Effect",
    ];
    let long = "🐸".repeat(20_000);
    let card = |(at, text): (usize, &str)| {
        let private: Value = names.iter().map(|name| (name.to_string(), text)).collect();
        json!({
            "key": format!("k{at}"), "name": format!("n{text}"), "cost": text, "subtypes": [text], "stats": {"attack": text},
            "text": text, "translations": {"en": {"text": text}, "nb": {"name": text}}, "printings": [{"number": text}],
            "details": {"Flavour": text}, "notes": text, "private": private,
        })
    };
    for (texts, rules) in [(&odd[..], ""), (&odd, "sheets: {columns: {Bite: attack, Text: private}}"), (&[&long], "")] {
        let (game, written) = (game(rules), Vec::from_iter(texts.iter().copied().enumerate().map(card)));
        let parts: Vec<(Card, Option<Notes>)> =
            written.iter().map(|card| (Card::from_value(card).0.unwrap(), Editorial::of(card).into_notes())).collect();
        let all = || parts.iter().map(|(card, notes)| (card, Editorial::stored(false, notes.as_ref())));
        let book = workbook::write(&game, all()).unwrap();
        assert_eq!(cards(&game, &book), written);
        assert_eq!(cards(&game, csv::write(&game, all())), written);
        let mut archive = zip::ZipArchive::new(Cursor::new(book)).unwrap();
        let sheet = std::io::read_to_string(archive.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
        assert!(sheet.contains("<c ") && !sheet.contains("<f>"));
    }
}

#[test]
fn a_workbook_past_the_limits_or_damaged_is_refused() {
    let game = game("");
    let repeated = |rows: &str, columns: &str, text: &str| {
        let (rows, columns) =
            (format!("table:number-rows-repeated='{rows}'"), format!("table:number-columns-repeated='{columns}'"));
        ods(&[(&rows, &[(&columns, text)])])
    };
    assert_eq!(findings(&game, repeated("1000000", "16000", "1")), ["too-large Cards A1"]);
    assert_eq!(findings(&game, repeated("100", "100", &"x".repeat(1000))), ["too-large Cards A1"]);
    assert_eq!(findings(&game, repeated("100", "100", "<text:s text:c='30000'/>")), ["too-large Cards A1"]);
    assert_eq!(findings(&game, zipped(&[("xl/workbook.xml", &" ".repeat(5 << 20))])), ["too-large - -"]);
    assert_eq!(findings(&game, zipped(&[("cards.csv", CLEAN)])), ["encoding - -"]);
    assert_eq!(findings(&game, b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1 old"), ["encoding - -"]);

    let mut book = Workbook::new();
    tab(&mut book, "Far", &["name|cost", "A|1"]).write(1_048_575, 16_383, "stray").unwrap();
    let file = book.save_to_buffer().unwrap();
    assert_eq!((cards(&game, &file).len(), findings(&game, &file)), (1, vec!["row-skipped Far -".to_owned()]));
    assert_eq!(findings(&game, &file[..file.len() / 2]), ["unreadable - -"]);
    (2..9).for_each(|row| _ = book.worksheet_from_index(0).unwrap().write(row, 16_383, "stray").unwrap());
    assert_eq!(findings(&game, book.save_to_buffer().unwrap()), ["too-large Far XFD6"]);
}

#[test]
fn a_deck_list_may_be_a_workbook() {
    let mut book = Workbook::new();
    tab(&mut book, "Deck", &["Mine", "", "Qty|Card Name", "4|Newt, the \"Small\"", "2|Toad"]);
    let list = deck::read(&BASE64_STANDARD.encode(book.save_to_buffer().unwrap()), &[]).remove(0);
    let entries: Vec<_> = list.entries.iter().map(|entry| (entry.count, entry.name.as_str(), entry.line)).collect();
    assert_eq!(entries, [(4, "Newt, the \"Small\"", Some(4)), (2, "Toad", Some(5))]);
}
