//! One line of a list, such as `SB: 2x Fire // Ice (MH2) 290 *F* [Removal] #tag`.

use super::{COMMANDER, Entry, MAYBE, SIDEBOARD, section_named};

/// The count as written, and the rest of the entry.
pub(super) fn read<'a>(line: &'a str, number: u32, section: &str, sections: &[&str]) -> (&'a str, Entry) {
    let mut entry = Entry { section: section.into(), line: Some(number), ..Entry::default() };
    let mut line = line;
    if line.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("sb:")) {
        (line, entry.section) = (line[3..].trim_start(), SIDEBOARD.into());
    }
    let (count, written) = split_count(line).unwrap_or(("1", line));
    let mut name = written;
    if let Some((printing, rest)) = name.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        let (set, number) =
            printing.split_once([':', '#']).map_or((printing, None), |(set, number)| (set, Some(number)));
        (name, entry.set, entry.number) = (rest.trim_start(), Some(set.into()), number.map(Into::into));
    }
    if let Some((rest, tags)) = name.split_once(" #") {
        name = rest;
        // Deckstats marks a commander so. Any other tag is the player's own.
        if tags.split('#').any(|tag| tag.trim().eq_ignore_ascii_case("!commander")) {
            entry.section = COMMANDER.into();
        }
    }
    while let Some((rest, mark)) = split_mark(name).filter(|(rest, _)| !rest.ends_with('|')) {
        name = rest;
        if let Some(section) = marked_section(mark, sections) {
            entry.section = section.into();
        }
    }
    if let Some((rest, set, number)) = split_printing(name) {
        (name, entry.set, entry.number) = (rest, Some(set.into()), number.map(Into::into));
    }
    entry.name = name.trim().into();
    let whole = count.parse().ok().filter(|_| written != entry.name).map(|count| (count, written.to_owned()));
    entry.other_readings = whole.into_iter().chain((written != line).then(|| (1, line.to_owned()))).collect();
    (count, entry)
}

/// `4 Name`, `4x Name`, `4 x Name`, `4,Name` or `Name x4`.
fn split_count(line: &str) -> Option<(&str, &str)> {
    let is_number = |text: &str| {
        text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(|c| c.is_ascii_digit() || "-.".contains(c))
    };
    let leading = line.split_once(|c: char| c.is_whitespace() || matches!(c, ',' | ';')).and_then(|(count, name)| {
        let name = name.trim_start();
        let name = name.strip_prefix(['x', '×']).filter(|rest| rest.starts_with(' ')).unwrap_or(name);
        Some((count.trim_end_matches(['x', 'X', '×']), name.trim_start())).filter(|(count, _)| is_number(count))
    });
    leading.or_else(|| {
        let (name, count) = line.rsplit_once(' ')?;
        Some((count.strip_prefix(['x', 'X', '×']).filter(|count| is_number(count))?, name))
    })
}

/// Takes a last `[category]`, `*F*`, `^label^` or `<variant>` off the line.
fn split_mark(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end();
    let pairs = [('[', ']'), ('*', '*'), ('^', '^'), ('<', '>')];
    let split = |(open, close): (char, char)| text.strip_suffix(close)?.rsplit_once(open);
    pairs.into_iter().find_map(split).filter(|(rest, _)| !rest.trim().is_empty())
}

/// Archidekt lists a card's categories, the main one first, with flags in braces. `Tokens` there is a theme.
fn marked_section<'a>(mark: &str, sections: &[&'a str]) -> Option<&'a str> {
    let category = mark.split(',').next()?;
    let name = category.split('{').next()?;
    let named = section_named(name, sections).filter(|_| !name.eq_ignore_ascii_case("tokens"));
    named.or(category.contains("{noDeck}").then_some(MAYBE))
}

/// Takes `(SET) NUMBER`, `(SET)` or `|SET` off the line.
fn split_printing(text: &str) -> Option<(&str, &str, Option<&str>)> {
    if let Some((name, rest)) = text.split_once('|') {
        // Forge writes a collector number in brackets, and the number of an illustration bare.
        let mut parts = rest.split('|');
        let (set, number) = (parts.next()?, parts.find_map(|part| part.strip_prefix('[')?.strip_suffix(']')));
        return Some((name.trim_end_matches('+'), set, number));
    }
    let (name, rest) = text.rsplit_once(" (")?;
    let (set, number) = rest.split_once(')')?;
    let number = number.trim();
    let is_code = set.len() <= 8 && set.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    (is_code && !number.contains(' ')).then_some((name, set, Some(number).filter(|number| !number.is_empty())))
}
