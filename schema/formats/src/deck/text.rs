//! Lists with a card on each line: Arena, MTGO, Moxfield, Archidekt, Apprentice, Forge, XMage and plain.

use cardwright_lang::names::squash;

use super::{DeckList, MAIN, MAYBE, SIDEBOARD, USUAL_SIDEBOARD, line, section_named};

/// Headings that group the cards of a section. No card has such a name.
const GROUPS: [&str; 13] = [
    "creatures",
    "lands",
    "spells",
    "instants",
    "sorceries",
    "artifacts",
    "enchantments",
    "planeswalkers",
    "battles",
    "minions",
    "otherspells",
    "about",
    "metadata",
];

/// How XMage starts the lines that list no card.
const REMARKS: [&str; 3] = ["AUTHOR:", "LAYOUT MAIN:", "LAYOUT SIDEBOARD:"];
/// Forge's sections for what is no part of the deck, which are the names of cards unless they are in brackets.
const BESIDE_THE_DECK: [&str; 2] = ["conspiracy", "dungeon"];

pub(super) fn read(text: &str, sections: &[&str]) -> DeckList {
    let mut deck = DeckList::default();
    let mut section = MAIN;
    let mut filled = false;
    let mut in_header = false;
    let mut has_settings = false;
    // Where each run of cards starts that has only a blank line above it.
    let mut unheaded = Vec::new();
    let mut after_blank = false;
    for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let line = line.trim();
        let comment = line.strip_prefix("//").or_else(|| line.strip_prefix('#')).map(str::trim);
        let heading = comment.unwrap_or(line).trim_end_matches(|c: char| !c.is_alphabetic());
        let is_counted = line.starts_with(|c: char| c.is_ascii_digit());
        let is_bracketed = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let is_bracketed = is_bracketed.is_some_and(|inside| !inside.contains(']'));
        if line.is_empty() {
            (after_blank, in_header) = (true, false);
            if filled && ![SIDEBOARD, MAYBE].contains(&section) {
                section = MAIN;
            }
            continue;
        } else if let Some(name) = deck_name(comment.unwrap_or(line), in_header) {
            deck.name = Some(name.to_owned());
        } else if REMARKS.iter().any(|remark| line.starts_with(remark))
            || (has_settings && !is_counted && line.contains('='))
        {
            continue;
        } else if is_bracketed && BESIDE_THE_DECK.contains(&squash(line).as_str()) {
            section = MAYBE;
        } else if let Some(named) = section_named(heading, sections).filter(|_| !is_counted) {
            // A comment such as `// Tokens` is a player's own group of cards in the deck.
            if comment.is_none() || squash(heading) != "tokens" {
                (section, filled, in_header) = (named, false, false);
            }
        } else if comment.is_some() || is_bracketed || (!is_counted && is_group(line, heading)) {
            has_settings |= is_bracketed;
            in_header = matches!(squash(heading).as_str(), "about" | "metadata");
        } else {
            if after_blank && deck.entries.last().is_some_and(|last| last.section == MAIN) {
                unheaded.push(deck.entries.len());
            }
            let (count, entry) = line::read(line, number, section, sections);
            deck.add(count, entry);
            (filled, in_header) = (true, false);
        }
        after_blank = false;
    }
    if let [start] = unheaded[..] {
        split_sideboard(&mut deck, start);
    }
    deck
}

/// `Name: …` in a comment, or `Name …` under Arena's `About`.
fn deck_name(line: &str, in_header: bool) -> Option<&str> {
    let rest = line.get(..4).filter(|word| word.eq_ignore_ascii_case("name")).map(|_| &line[4..])?;
    rest.trim_start().strip_prefix([':', '=']).or(in_header.then_some(rest)).map(str::trim)
}

/// `Creatures`, `Ramp:` or `Ramp (12)`.
fn is_group(line: &str, heading: &str) -> bool {
    let total = line.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).map(|(_, total)| total);
    GROUPS.contains(&squash(heading).as_str())
        || line.ends_with(':')
        || total.is_some_and(|total| total.parse::<u32>().is_ok())
}

/// MTGO sets the sideboard off with one blank line. A longer list after the blank line is the deck itself.
fn split_sideboard(deck: &mut DeckList, start: usize) {
    let has_sideboard = deck.entries.iter().any(|entry| entry.section == SIDEBOARD);
    let (before, after) = deck.entries.split_at_mut(start);
    let [above, below] =
        [&*before, &*after].map(|entries| entries.iter().fold(0, |sum: u32, entry| sum.saturating_add(entry.count)));
    if !has_sideboard && (below <= USUAL_SIDEBOARD || below < above / 2) {
        after.iter_mut().filter(|entry| entry.section == MAIN).for_each(|entry| entry.section = SIDEBOARD.into());
        deck.has_unheaded_sideboard = true;
    }
}
