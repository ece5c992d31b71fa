//! MTGO's `.dek` and Cockatrice's `.cod`.

use cardwright_lang::Finding;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{DeckList, Entry, MAIN, MAYBE, SIDEBOARD, section_named};

pub(super) fn read(text: &str) -> DeckList {
    let mut deck = DeckList::default();
    let mut reader = Reader::from_str(text);
    let mut zone = MAIN;
    let (mut line, mut counted, mut depth) = (1, 0, 0);
    let fault = loop {
        let start = reader.buffer_position() as usize;
        line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count() as u32;
        counted = start;
        let element = match reader.read_event() {
            Ok(Event::Start(element)) if ["deckname", "bannerCard"].contains(&element.name().as_ref()) => {
                let name = reader.read_text(element.name()).ok();
                let name = name.and_then(|name| Some(quick_xml::escape::unescape(name.trim()).ok()?.into_owned()));
                let field = if element.name().as_ref() == "deckname" { &mut deck.name } else { &mut deck.cover };
                *field = name.filter(|name| !name.is_empty());
                continue;
            }
            Ok(Event::Start(element)) => {
                depth += 1;
                element
            }
            Ok(Event::Empty(element)) => element,
            Ok(Event::End(_)) => {
                depth -= 1;
                continue;
            }
            Ok(Event::Eof) if depth == 0 => return deck,
            Ok(Event::Eof) => break "the file ends early".to_owned(),
            Ok(_) => continue,
            Err(error) => break error.to_string(),
        };
        if let Err(error) = read_element(&element, line, &mut zone, &mut deck) {
            break error.to_string();
        }
    };
    let finding = Finding::error("syntax", format!("the XML cannot be read: {fault}"));
    deck.findings.push(Finding { line: Some(line), ..finding });
    deck
}

fn read_element(element: &BytesStart<'_>, line: u32, zone: &mut &str, deck: &mut DeckList) -> quick_xml::Result<()> {
    let attribute = |name: &str| -> quick_xml::Result<Option<String>> {
        element
            .try_get_attribute(name)?
            .map(|found| Ok(found.normalized_value(XmlVersion::Implicit1_0)?.into_owned()))
            .transpose()
    };
    let (count, name, section) = match element.name().as_ref() {
        "zone" => {
            *zone = section_named(&attribute("name")?.unwrap_or_default(), &[]).unwrap_or(MAYBE);
            return Ok(());
        }
        "card" => (attribute("number")?, attribute("name")?, *zone),
        "Cards" => {
            let is_aside = attribute("Sideboard")?.is_some_and(|flag| flag.eq_ignore_ascii_case("true"));
            (attribute("Quantity")?, attribute("Name")?, if is_aside { SIDEBOARD } else { MAIN })
        }
        _ => return Ok(()),
    };
    let entry = Entry {
        name: name.unwrap_or_default(),
        section: section.into(),
        set: attribute("setShortName")?,
        number: attribute("collectorNumber")?,
        line: Some(line),
        ..Entry::default()
    };
    deck.add(count.as_deref().unwrap_or("1"), entry);
    Ok(())
}
