use cardwright_formats::deck::{self, DeckList, Style};

fn read(text: &str) -> DeckList {
    deck::read(text, &["general"]).remove(0)
}

fn summary(text: &str) -> String {
    let list = read(text);
    assert_eq!(list.findings, [], "{text}");
    let entries = list.entries.iter().map(|entry| format!("{} {} [{}]", entry.count, entry.name, entry.section));
    entries.collect::<Vec<_>>().join(", ")
}

#[test]
fn every_export_of_one_deck_reads_alike() {
    for text in [
        "4 Hot // Cold\n1 Ash & Oak\n\n2 Spark\n",
        "\u{feff}\r\n4x Hot // Cold\r\nAsh & Oak\r\n\r\n\r\nSpark x2\r\n\r\n",
        "4\tHot // Cold\r1 x Ash & Oak\rSideboard:\r2,Spark",
        "About\nName Embers\n\nDeck\n4 Hot // Cold (ONE) 7\n1 Ash & Oak (PLST) ONE-12a\n\nSideboard\n2 Spark (ONE) 1",
        "// Name: Embers\n// Spells\n   4 [ONE] Hot // Cold\n\n// Lands\n   1 Ash & Oak\nSB:  2 Spark",
        "4 Hot // Cold (ONE) 7 *F* #!Card Draw #Burn\n1 Ash & Oak (ONE) 12★\nSIDEBOARD (2)\n2 Spark",
        "4x Hot // Cold (one) 7 [Tokens] ^Have,#37d67a^\n1x Ash & Oak (one) 2 *F* [Land]\n2x Spark [Sideboard]",
        "Instants (4)\n4 Hot // Cold\n\nLands\n1 Ash & Oak\n0 Cut Card\n\n// Sideboard\n2 Spark",
        "[metadata]\nName=Embers\n[Main]\n4 Hot // Cold|ONE\n1 Ash & Oak|ONE|2\n[Sideboard]\n2 Spark",
        r#"<?xml version="1.0"?><Deck><Cards Quantity="4" Sideboard="false" Name="Hot // Cold"/>
           <Cards Quantity="1" Name="Ash &amp; Oak"/><Cards Quantity="2" Sideboard="True" Name="Spark"/></Deck>"#,
        r#"<cockatrice_deck><deckname>Embers</deckname><zone name="main"><card number="4" name="Hot // Cold"/>
           <card number="1" name="Ash &#38; Oak"/></zone><zone name="side"><card number="2" name="Spark"/></zone>
           </cockatrice_deck>"#,
        "[metadata]\nName=Embers\nDeck Type=constructed\n\nTags=a\n[Main]\n4 Hot // Cold+|ONE|[7]\n1 Ash & Oak\n[Sideboard]\n2 Spark\n[Avatar]\n[Dungeon]",
        "NAME:Embers\nAUTHOR:Ann\n4 [ONE:7] Hot // Cold\n1 [ONE:2] Ash & Oak\nSB: 2 [ONE:1] Spark\nLAYOUT MAIN:(1,1)(NONE,false,50)|([ONE:7])",
        "Count,Tradelist Count,Name,Edition,Section\n4,0,Hot // Cold,Set One,main\n1,0,\"Ash & Oak\",,main\n2,0,Spark,,sideboard",
        "My deck\r\n\r\nCard Name;Quantity;Collector #;Sideboarded\r\nHot // Cold;4,0;7/99;No\r\n;;;\r\nAsh & Oak;1;;No\r\nSpark;2;;Yes\r\nTotal;7",
        r#"{"cards": {"Hot // Cold": 4, "Ash & Oak": 1}, "sideboard": {"Spark": 2}}"#,
    ] {
        assert_eq!(summary(text), "4 Hot // Cold [main], 1 Ash & Oak [main], 2 Spark [sideboard]", "{text}");
        assert_eq!(read(text).name.as_deref(), text.contains("Embers").then_some("Embers"));
    }
}

#[test]
fn a_blank_line_starts_a_sideboard_only_where_one_fits() {
    assert_eq!(summary("1 Chief\n\n99 Ash"), "1 Chief [main], 99 Ash [main]");
    assert_eq!(summary("4 A\n\n4 B\n\n4 C"), "4 A [main], 4 B [main], 4 C [main]");
    assert_eq!(summary("Commander\n1 Chief\n\n9 Ash"), "1 Chief [commander], 9 Ash [main]");
    assert_eq!(summary("General\n1 Chief\nDeck\n9 Ash"), "1 Chief [general], 9 Ash [main]");
}

#[test]
fn marks_put_a_card_in_its_section() {
    let text = "1 A *CMDR*\n1x B (one) 1 [Commander{top}]\n1x C [Ideas{noDeck}{noPrice},Ramp]";
    assert_eq!(summary(text), "1 A [commander], 1 B [commander], 1 C [maybeboard]");
}

#[test]
fn printings_and_covers_are_read() {
    for text in ["1 A|ONE|[7]", "1 [ONE:7] A", "Name,Set code,Set name,Collector number,Quantity\nA,ONE,Set One,7,1"] {
        let entry = &read(text).entries[0];
        assert_eq!(
            (&*entry.name, entry.set.as_deref(), entry.number.as_deref()),
            ("A", Some("ONE"), Some("7")),
            "{text}"
        );
    }
    assert_eq!(
        read("<cockatrice_deck><bannerCard>Chief</bannerCard></cockatrice_deck>").cover.as_deref(),
        Some("Chief")
    );
    assert_eq!(summary("1 A #!Commander\n[Planes]\n1 B"), "1 A [commander], 1 B [maybeboard]");
}

#[test]
fn a_deck_code_gives_numbers() {
    for code in ["[Sun [2]]MToxLDM6MTAwMDAyMA==\n", "\nMToxLDM6MTAwMDAyMA"] {
        assert_eq!(summary(code), "1 #1 [main], 3 #20 [main]");
    }
    assert_eq!(read("[Sun [2]]MTox").name.as_deref(), Some("Sun [2]"));
    assert_eq!(summary("Bolt"), "1 Bolt [main]");
}

#[test]
fn faults_have_their_lines() {
    for (text, code, line) in [
        ("1 A\n-2 B", "bad-count", 2),
        ("Deck\n\nName,Quantity\nA,1\nB,many", "bad-count", 5),
        ("Name,Quantity\nA,1\n,2", "syntax", 3),
        ("```json\n[{\"cards\": {\"A\": 1}}]\n```", "syntax", 1),
        ("[{\"cards\": {\n\"A\": 2.0,\n\"B\": 2.05}}]", "bad-count", 3),
        ("\n\n99999999999 A", "bad-count", 3),
        ("<Deck>\n<Cards Quantity=\"many\" Name=\"A\"/></Deck>", "bad-count", 2),
        ("<Deck>\n<Cards Quantity=\"1\" Name=\"A\"/>\n", "syntax", 3),
        ("[{\"cards\": {\n\"A\": 1,\n\"B\": 1.5}}]", "bad-count", 3),
    ] {
        let findings = read(text).findings;
        assert_eq!((findings.len(), findings[0].code, findings[0].line), (1, code, Some(line)), "{text}");
    }
    assert_eq!(read(&"1 A\n".repeat(6000)).findings[0].code, "too-large");
}

#[test]
fn a_json_file_holds_several_decks() {
    let decks =
        deck::read(r#"[{"id": "A", "flagship": "X-1", "cubes": {"方": 10}}, {"id": "B", "cards": {"X-2": 4}}]"#, &[]);
    let sections = |deck: &DeckList| deck.entries.iter().map(|entry| entry.section.clone()).collect::<Vec<_>>();
    assert_eq!(decks.iter().map(sections).collect::<Vec<_>>(), [vec!["flagship", "cubes"], vec!["main"]]);
}

#[test]
fn a_written_list_reads_back() {
    for text in [
        "Commander\n1 Chief (ONE) 3\n\nDeck\n9 Ash\n\nSideboard\n2 Spark (ONE) 1\n",
        "Deck\n9 Ash\n\nSideboard\n20 Spark\n",
    ] {
        assert_eq!(deck::write(&read(text).entries, Style::Arena), text);
        assert_eq!(summary(&deck::write(&read(text).entries, Style::Plain)), summary(text));
    }
    assert_eq!(deck::write(&read("9 Ash (ONE) 1\nSB: 2 Spark").entries, Style::Plain), "9 Ash\n\n2 Spark\n");
}
