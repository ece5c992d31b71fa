//! Reading rules text.

/// The text without what stands in brackets, which only explains.
pub fn without_reminders(text: &str) -> String {
    let mut depth = 0_usize;
    let is_kept = |&c: &char| {
        let was = depth;
        depth = match c {
            '(' | '（' => depth + 1,
            ')' | '）' => depth.saturating_sub(1),
            _ => depth,
        };
        was == 0 && depth == 0
    };
    text.chars().filter(is_kept).collect()
}

/// Every number that stands by itself, in digits or in words, without its sign. Ids such as `SD01-010` hold none.
pub fn numbers(text: &str) -> Vec<u32> {
    const WORDS: [&str; 11] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let is_id = |word: &&str| word.starts_with(|c: char| c.is_ascii_alphabetic()) && word.contains(char::is_numeric);
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').filter(|word| !is_id(word));
    let number = |word: &str| match word.to_ascii_lowercase().as_str() {
        "twice" | "double" | "both" => Some(2),
        word => word.parse().ok().or_else(|| (0..).zip(WORDS).find(|&(_, name)| name == word).map(|(value, _)| value)),
    };
    words.flat_map(|word| word.split('-')).filter_map(number).collect()
}

/// `None` for a word with no letters.
pub fn is_latin(word: &str) -> Option<bool> {
    let mut letters = word.chars().filter(|c| c.is_alphabetic()).peekable();
    letters.peek()?;
    Some(letters.any(|c| c < '\u{250}'))
}
