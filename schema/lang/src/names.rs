//! Comparing names as people type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Lower case, without accents, ligatures or typographic quotes.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    // Kana voicing marks tell words apart, so only the accents of alphabets are dropped.
    let is_accent = |c: char| is_combining_mark(c) && !matches!(c, '\u{3099}' | '\u{309a}');
    for (index, c) in text.nfkd().filter(|&c| !is_accent(c)).nfc().flat_map(char::to_lowercase).enumerate() {
        if index % 4096 == 4095 {
            cardwright_interrupt::point();
        }
        match c {
            'æ' => folded.push_str("ae"),
            '‘' | '’' => folded.push('\''),
            '“' | '”' => folded.push('"'),
            '−' => folded.push('-'),
            _ => folded.push(c),
        }
    }
    folded
}

/// The folded letters and digits alone.
pub fn squash(text: &str) -> String {
    let mut squashed = fold(text);
    squashed.retain(char::is_alphanumeric);
    squashed
}

/// Whether [`squash`] would give `squashed`.
pub fn squashes_to(text: &str, squashed: &str) -> bool {
    if !text.is_ascii() {
        return squash(text) == squashed;
    }
    text.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase()).eq(squashed.bytes())
}

/// `first_strike` and `FirstStrike` as two words.
pub fn spaced(name: &str) -> String {
    let mut words = String::with_capacity(name.len());
    for c in name.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if c == '_' { ' ' } else { c });
    }
    words
}

/// Whether a name of the language may hold this character.
pub fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The key that a card gets from its name: `Patriarch's Bidding` is `patriarchs-bidding`.
pub fn slug(name: &str) -> String {
    let folded = fold(name).replace('\'', "");
    let words: Vec<&str> = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { folded.trim().to_owned() } else { words.join("-") }
}

/// The candidate that `typed` most likely meant, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_COMPARED: usize = 80;
    let short = |text: &str| squash(text).chars().take(LONGEST_COMPARED).collect::<String>();
    let typed = short(typed);
    let mut best: Option<(f64, &str)> = None;
    for candidate in candidates {
        cardwright_interrupt::point();
        let squashed = short(candidate);
        let likeness =
            (strsim::normalized_damerau_levenshtein(&typed, &squashed) + strsim::jaro_winkler(&typed, &squashed)) / 2.0;
        if likeness >= 0.55 && best.is_none_or(|(score, name)| (likeness, name) > (score, candidate)) {
            best = Some((likeness, candidate));
        }
    }
    best.map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_keeps_other_scripts() {
        assert_eq!(fold("Æther Lim-Dûl’s"), "aether lim-dul's");
        assert_eq!(squash("SD01-001 覺醒 ガ"), "sd01001覺醒ガ");
        assert_eq!(slug("Patriarch's Bidding"), "patriarchs-bidding");
    }

    #[test]
    fn nearest_offers_only_close_names() {
        assert_eq!(nearest("damge", ["destroy", "damage", "draw"]), Some("damage"));
        assert_eq!(nearest("zzz", ["destroy", "damage"]), None);
    }
}
