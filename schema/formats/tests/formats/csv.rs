use cardwright_formats::{Options, Reading, csv};
use cardwright_lang::{Card, Document, Editorial};

use crate::read_with;

const CLEAN: &str = "name,cost,types,power,color,text,abilities,set
Petrel,2,ship,300,\"Blue, Red\",\"Fast, and small.\",\"{when: WhenPlayedIntoBoard, do: Rush}\",T01
Flare,1,event,,Blue,,,
";

fn read(game: &str, text: impl AsRef<[u8]>) -> Reading {
    let catalog = cardwright_seed::catalog(game).unwrap();
    read_with(text, &Options { game: Some(catalog.game().source()), ..Options::default() })
}

#[track_caller]
fn cards(game: &str, text: impl AsRef<[u8]>) -> Vec<Card> {
    let reading = read(game, text);
    assert_eq!(reading.findings, []);
    reading.document.cards.into_iter().map(|placed| placed.value).collect()
}

fn published(cards: &[Card]) -> impl Iterator<Item = (&Card, Editorial)> {
    cards.iter().map(|card| (card, Editorial::default()))
}

#[test]
fn a_table_reads_like_a_native_file() {
    let native = "
- {name: Petrel, cost: 2, types: ship, stats: {power: 300}, tags: {color: [Blue, Red]}, text: 'Fast, and small.',
   abilities: [{when: WhenPlayedIntoBoard, do: Rush}], printings: [set: T01]}
- {name: Flare, cost: 1, types: event, tags: {color: Blue}}";
    let native: Vec<Card> = Document::read(native).0.cards.into_iter().map(|placed| placed.value).collect();
    assert_eq!(cards("azurlane", CLEAN), native);
}

#[test]
fn each_way_of_saving_it_reads_the_same() {
    let european = "\u{feff}sep=;\r\n;;\r\n Name ;COST;Types;Power;Color;Text;Abilities;Set;;\r\n\r\n\
        Petrel;2,00;ship;300.0;Blue, Red;Fast, and small.;{when: WhenPlayedIntoBoard, do: Rush};T01;;\r\n\
        ;;;;;;;;;\r\nFlare ;1;event;;Blue\r\n";
    let tabs = european.replace("sep=;\r\n", "").replace(';', "\t");
    let utf16: Vec<u8> = tabs.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [european.as_bytes(), tabs.as_bytes(), &utf16, CLEAN.replace('\n', "\r").as_bytes()] {
        assert_eq!(cards("azurlane", saved), cards("azurlane", CLEAN));
    }
}

#[test]
fn a_title_above_and_totals_below_are_not_cards() {
    for title in ["Set one\n\n", "Exported: Monday\nBy: design,,\n", "Card,,Rules,,,,,\n"] {
        assert_eq!(cards("azurlane", format!("{title}{CLEAN}Total,3,,300,,,,\n")), cards("azurlane", CLEAN), "{title}");
    }
    assert_eq!(cards("azurlane", "name,cost,types\nTotal,3,event\n")[0].name, "Total");
    let sections = CLEAN.replace("Petrel", "SHIPS\nPetrel").replace("Flare", "Subtotal,2,,300\nEVENTS,,,\nFlare");
    let mut reading = read("azurlane", sections + "* Costs are not final\n");
    assert_eq!(reading.document.cards.len(), 2);
    assert!(reading.findings.pop().unwrap().message.ends_with("row 2, 4, 5, 7") && reading.findings.is_empty());
}

#[test]
fn a_number_is_read_only_where_it_has_one_meaning() {
    for cell in ["1200", "１２００", "1,200", "1.200", "1\u{a0}200", "1,200.00", "1200,0"] {
        assert_eq!(csv::Table::number(cell), Some(1200), "{cell}");
    }
    for cell in ["1,000", "1.000", "1.5", "0.200", "12,00,0", "1.2E+03"] {
        assert_eq!(csv::Table::number(cell), None, "{cell}");
    }
}

#[test]
fn mistakes_name_their_line_and_cause() {
    for (text, code, line) in [
        ("name,powr\nA,1\n", "private-column", 1),
        ("label,cost\nA,1\n", "missing-field", 1),
        ("name,cost,Cost\nA,1,2\n", "syntax", 1),
        ("name,text\n\nA,\"two\nlines\"\n\n\nB,one, two\n", "syntax", 7),
        ("name,text\nA,\"never closed\nB,x\n", "syntax", 2),
        ("name,abilities\nA,{when\n", "syntax", 2),
        ("name,cost\n,1\n", "missing-field", 2),
        ("name,cost\nA,1\nA,2\n", "duplicate-key", 3),
        ("name,game\nA,mtg\n", "wrong-game", 2),
    ] {
        let found: Vec<_> =
            read("azurlane", text).findings.iter().map(|finding| (finding.code, finding.line)).collect();
        assert_eq!(found, [(code, Some(line))], "{text}");
    }
}

#[test]
fn text_that_looks_like_a_formula_stays_text() {
    let catalog = cardwright_seed::catalog("azurlane").unwrap();
    for text in ["=1+1", "+1: draw", "-2 life", "@you", "'=quoted", "'Tis plain"] {
        let mut written = cards("azurlane", CLEAN);
        written[0].faces[0].text = Some(text.into());
        let table = csv::write(catalog.game().source(), published(&written));
        assert!(table.contains(&format!(",'{}", text.strip_prefix("'T").map_or(text, |_| &text[1..]))), "{table}");
        assert_eq!(cards("azurlane", table), written);
    }
}

#[test]
fn any_text_survives_writing_and_reading_back() {
    const PARTS: [&str; 22] = [
        " ", "\r", "\n", "\t", "\"", "'", ",", ";", "=", "-", "[", "\\", "0", "1", ".", "a", "json:", "\u{a0}",
        "\u{85}", "\u{2028}", "\u{feff}", "🐸",
    ];
    let pairs = PARTS.iter().flat_map(|a| PARTS.map(|b| format!("{a}{b}")));
    let odd = ["", "json:\"a\"", "1,200", "3.0", "-0", "0x1F"].map(String::from);
    let long = ["🐸".repeat(40_000), "\" \r".repeat(30_000), "=".repeat(32_767)];
    let card = |(at, text): (usize, String)| {
        let name = format!("{text}x{text}");
        let written = serde_json::json!({
            "key": format!("{text}k{at}"), "name": name, "cost": text, "subtypes": [text], "stats": {"power": text},
            "tags": {"color": [text, "Blue"]}, "text": text, "abilities": [{"label": text}], "details": {"a": text},
            "printings": [{"set": text, "number": text}],
        });
        Card::from_value(&written).0.unwrap()
    };
    let written: Vec<Card> =
        PARTS.map(String::from).into_iter().chain(pairs).chain(odd).chain(long).enumerate().map(card).collect();
    let table = csv::write(cardwright_seed::catalog("azurlane").unwrap().game().source(), published(&written));
    let mut cells = ::csv::Reader::from_reader(table.as_bytes()).into_records().map(Result::unwrap);
    assert!(cells.all(|row| row.iter().all(|cell| cell.encode_utf16().count() <= 32_767)));
    let read = cards("azurlane", table);
    assert_eq!(read.len(), written.len());
    read.iter().zip(&written).for_each(|(read, written)| assert_eq!(read, written));
}

#[test]
fn a_sheet_far_past_all_sense_is_not_read_to_its_end() {
    let stops = |text: String| {
        let reading = read("azurlane", text);
        assert!(reading.document.cards.is_empty() && reading.findings.len() <= 1001);
        reading.findings.last().map(|finding| (finding.code, finding.line.unwrap()))
    };
    assert_eq!(stops(format!("name,cost\n{}", "a,1\n".repeat(5000))), Some(("more-findings", 1003)));
    assert_eq!(stops(format!("name,cost\na{}", ",".repeat(20_000))), Some(("too-large", 2)));
}

#[test]
fn every_starter_card_survives_writing_and_reading_back() {
    for game in cardwright_seed::games() {
        let files = cardwright_seed::documents().into_iter().filter(|file| file.game == game);
        let written: Vec<Card> =
            files.flat_map(|file| Document::read(file.text).0.cards).map(|placed| placed.value).collect();
        let table = csv::write(cardwright_seed::catalog(game).unwrap().game().source(), published(&written));
        cards(game, table).iter().zip(&written).for_each(|(read, written)| assert_eq!(read, written));
    }
}

#[test]
fn no_cell_or_number_is_dropped_or_reworded() {
    assert_eq!(cards("mtg", "name,set,printings\nSpark,AAA,{set: BBB}\n")[0].printings.len(), 2);
    assert!(read("mtg", "name,power,stats.power\nSpark,1,2\n").findings[0].message.contains("the same column"));
    let numbered = cards("mtg", "name,printings\nSpark,\"[{set: 0x1F, number: 1.10}]\"").remove(0).printings.remove(0);
    assert_eq!((numbered.set.as_str(), numbered.number.as_deref()), ("0x1F", Some("1.10")));
}

#[test]
fn magic_costs_and_colours_may_be_typed_short() {
    let short = "Name,Mana Cost,Color\nA,2ww,White\nB,X 10 G,Blue/Green\nC,UB,Gold\nD,3,Colorless\nE,R,UR\n";
    let full = "name,cost,colors\nA,{2}{W}{W},W\nB,{X}{10}{G},U|G\nC,{U}{B},\nD,3,[]\nE,{R},U|R\n";
    assert_eq!(cards("mtg", short), cards("mtg", full));
    assert_eq!(cards("mtg", short)[1].faces[0].tags["colors"], ["U", "G"]);
}
