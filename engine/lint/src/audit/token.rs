//! From a description to lower-case words and marks, with its symbols and abbreviations spelled out.

use indexmap::IndexSet;

use super::symbol::{Symbol, spelled_out};
use super::verbs::verb;
use super::words::{self, DETERMINERS, JOINTS, PLACES, PREPOSITIONS, STATS, among, is_amount, is_noun, is_signed};

const SHORT_FORMS: &[(&str, &str)] = &[
    ("dmg", "damage"),
    ("dam", "damage"),
    ("opp", "opponent"),
    ("opps", "opponents"),
    ("oppo", "opponent"),
    ("opp's", "opponent's"),
    ("tgt", "target"),
    ("ea", "each"),
    ("foreach", "for each"),
    ("sac", "sacrifice"),
    ("sacs", "sacrifices"),
    ("amt", "amount"),
    ("rng", "random"),
    ("adj", "adjacent"),
    ("whereas", "but"),
    ("gy", "graveyard"),
    ("eot", "end of turn"),
    ("sot", "start of turn"),
    ("til", "until"),
    ("till", "until"),
    ("iff", "if"),
    ("versus", "vs"),
    ("u", "you"),
    ("ur", "your"),
    ("cant", "can't"),
    ("cannot", "can't"),
    ("dont", "don't"),
    ("doesnt", "doesn't"),
    ("wont", "won't"),
    ("noop", "no-op"),
];

/// Wordings of several words that mean what one does.
const PHRASES: &[(&str, &str)] = &[
    ("is allowed to", "may"),
    ("are allowed to", "may"),
    ("gets to", "may"),
    ("is forced to", "must"),
    ("is made to", "must"),
    ("has to", "must"),
    ("have to", "must"),
    ("can not", "can't"),
    ("no op", "no-op"),
    ("followed by", "then"),
    ("after which", "then"),
    ("after that", "then"),
    ("after this ,", "then"),
    ("after this the", "then the"),
    ("must to", "must"),
    ("again and again", "repeatedly"),
    ("over and over", "repeatedly"),
    ("in case", "if"),
    ("failing that", "otherwise"),
    ("if not ,", "otherwise"),
    ("in all other cases", "otherwise"),
    ("one after another", "repeatedly"),
    ("in return for which", "then"),
    ("so long as", "while"),
    ("a bit of", "some"),
    ("as well as", "plus"),
    ("on top of that", "also"),
    ("or else", "otherwise"),
    ("but only", "only"),
    ("in exchange for", "then gain"),
    ("at the cost of", "then pay"),
    ("at a cost of", "then pay"),
];

/// A name from the engine's code, such as `DiedEvent`, keeps its capitals.
pub fn is_code(word: &str) -> bool {
    word.contains(char::is_uppercase)
}

/// Each mark and symbol is a word of its own.
pub fn plain_tokens(text: &str) -> Vec<String> {
    let (mut found, _) = cut(text);
    let written = found.join(" ");
    for (phrase, plain) in PHRASES.iter().filter(|(phrase, _)| written.contains(phrase)) {
        while let Some(at) = words::find(&found, phrase) {
            found.splice(at..at + phrase.split(' ').count(), plain.split(' ').map(str::to_owned));
        }
    }
    found
}

/// The symbols that no token stands for, each once. One that cannot be printed is given by its code.
pub fn unknown_symbols(text: &str) -> Vec<String> {
    let (_, unknown) = cut(text);
    unknown.iter().map(|&c| if c == '\\' { c.to_string() } else { c.escape_debug().to_string() }).collect()
}

/// The tokens, with symbols as the words that they stand for. The marks that are left are `, ; . : ? — ( )`.
pub fn tokens(text: &str) -> Vec<String> {
    let found = plain_tokens(text);
    let mut spelled: Vec<String> = Vec::new();
    for (at, token) in found.iter().enumerate() {
        spelled.extend(spell(token, &spelled, &found[at + 1..]).split(' ').map(str::to_owned));
    }
    spelled
}

/// The tokens, and the symbols that are not known.
fn cut(text: &str) -> (Vec<String>, IndexSet<char>) {
    let text: Vec<char> = spelled_out(text).chars().collect();
    let mut unknown = IndexSet::new();
    let (mut found, mut at, mut in_call) = (Vec::<String>::new(), 0, false);
    while let Some(&c) = text.get(at) {
        let (before, rest) = (at.checked_sub(1).map_or(' ', |before| text[before]), &text[at..]);
        if let length @ 1.. = word_length(before, rest) {
            found.extend(plain_words(&rest[..length].iter().collect::<String>()));
            at += length;
            continue;
        }
        let next_line = || rest.iter().find(|c| !c.is_whitespace()).is_some_and(|c| !c.is_lowercase());
        let mark = match c {
            // In `draw(2)`, the brackets hold the verb's object.
            '(' | ')' if in_call || c == '(' && before.is_alphanumeric() => {
                in_call = c == '(';
                None
            }
            ',' if in_call => None,
            '\n' => next_line().then(|| ".".to_owned()),
            '*' if before.is_alphanumeric() && rest.get(1).is_some_and(|c| c.is_alphanumeric()) => Some("×".to_owned()),
            _ => match Symbol::of(c) {
                Symbol::Word(word) => Some(word),
                Symbol::Layout => None,
                Symbol::Unknown => {
                    unknown.insert(c);
                    None
                }
            },
        };
        found.extend(mark);
        at += 1;
    }
    (found, unknown)
}

/// How many of these characters make a word, a signed number, or a placeholder such as `{n}`.
fn word_length(before: char, text: &[char]) -> usize {
    let is_at = |at: usize, test: fn(char) -> bool| text.get(at).copied().is_some_and(test);
    let starts_amount = |at: usize| {
        is_at(at, |c| c.is_numeric() || c == '{')
            || is_at(at, |c| c.is_ascii_uppercase() || "xyn".contains(c)) && !is_at(at + 1, char::is_alphabetic)
    };
    let mut at = 0;
    while let Some(&c) = text.get(at) {
        let closer = [('{', '}'), ('<', '>')].into_iter().find(|&(opener, _)| opener == c).map(|(_, closer)| closer);
        let inside = text[at + 1..].iter().take(24).take_while(|c| c.is_alphanumeric() || "_./".contains(**c)).count();
        let is_inner = at > 0 && is_at(at + 1, char::is_alphanumeric);
        at += match c {
            _ if closer.is_some() && text.get(at + inside + 1).copied() == closer => inside + 2,
            _ if c.is_alphanumeric() || c == '%' || c == '×' && starts_amount(at + 1) => 1,
            '+' | '-' | '−'
                if starts_amount(at + 1) && (at == 0 && !before.is_numeric() || at > 0 && text[at - 1] == '/') =>
            {
                1
            }
            '\'' | '-' | '_' if is_inner => 1,
            '.' | '–' if is_inner && text[at - 1].is_numeric() && is_at(at + 1, char::is_numeric) => 1,
            // `Scaling.cs` is one name, and `10+` one amount.
            '.' if at > 1
                && text[at - 1].is_alphabetic()
                && (is_at(at + 1, char::is_lowercase) || is_inner && text[1..at].iter().any(|c| c.is_uppercase()))
                && text[0].is_uppercase()
                && !is_at(1, char::is_uppercase) =>
            {
                1
            }
            '+' if at > 0 && text[at - 1].is_numeric() && !is_inner => 1,
            '/' if at > 0 && (starts_amount(at + 1) || is_at(at + 1, |c| "+-−".contains(c))) => 1,
            _ => break,
        };
    }
    at
}

fn plain_words(written: &str) -> Vec<String> {
    let unsigned = written.trim_start_matches(['+', '-', '−']);
    let is_signed_letter = unsigned.len() == 1 && written.len() > 1 && !unsigned.starts_with(char::is_numeric);
    if is_signed_letter || unsigned.starts_with(['{', '<']) {
        return vec![if unsigned.len() < written.len() { "+x" } else { "x" }.to_owned()];
    }
    let word = written.to_lowercase().replace(['−', '–'], "-").replace('×', "x");
    let parts = identifier_words(written);
    let is_event = parts.len() > 1 && among("on when if per", &parts[0]);
    let has_humps = parts.len() > 1 && written.chars().all(|c| c.is_alphabetic() || c == '.');
    if has_humps && !is_event && written.starts_with(char::is_uppercase) && parts.iter().all(|part| part.len() > 1) {
        return vec![written.to_owned()];
    }
    let digits = word.trim_end_matches(char::is_alphabetic);
    let words = if is_event || word.contains('_') || has_humps && parts.iter().all(|part| part.len() > 1) {
        parts
    } else if digits.ends_with(char::is_numeric) && words::is_quantity(&word[digits.len()..]) {
        // `3dmg`
        vec![digits.to_owned(), word[digits.len()..].to_owned()]
    } else {
        vec![word]
    };
    let long = |word: &String| {
        SHORT_FORMS.iter().find(|(short, _)| short == word).map_or(word.as_str(), |row| row.1).to_owned()
    };
    words.iter().flat_map(|word| long(word).split(' ').map(str::to_owned).collect::<Vec<_>>()).collect()
}

/// What a symbol stands for depends on its neighbours.
fn spell(token: &str, before: &[String], after: &[String]) -> String {
    let last = |back: usize| before.len().checked_sub(back).map_or("", |at| before[at].as_str());
    let next = |ahead: usize| after.get(ahead).map_or("", String::as_str);
    let phrase = before.rsplit(|word| among(JOINTS, word) || among(". : ? — (", word)).next().unwrap_or_default();
    let is_bare = |ahead: usize| !is_amount(next(ahead)) && !among(DETERMINERS, next(ahead));
    let spelled = match token {
        // `deck -> hand` and `hp -> 1` say where something goes.
        "→" | ">"
            if is_noun(PLACES, next(0)) && is_bare(1)
                || among("your its their owner's", next(0)) && is_noun(PLACES, next(1)) =>
        {
            "to"
        }
        "→" if is_amount(next(0)) && !is_signed(next(0)) && among(" . , ;", next(1)) => "to",
        "→" if after
            .iter()
            .take_while(|word| !among(". , ;", word))
            .all(|word| words::is_actor(word) || words::is_small(word) && !is_amount(word)) =>
        {
            "to"
        }
        "→" => "then",
        ">" if verb(next(0)).is_some() && !words::has(phrase, "if when while") => "then",
        ">" | "≥" => "above",
        "<" | "≤" => "below",
        "=" => "equals",
        "@" => "at",
        "+" if words::has(phrase, "equals equal") && verb(next(0)).is_none() => "with",
        "+" if is_amount(next(0)) && (phrase.is_empty() || among(" . , ;", next(1))) => "with",
        "+" => "plus",
        "/" if is_noun(STATS, last(1)) && (is_noun(STATS, next(0)) || is_signed(next(0))) => "and",
        "/" if is_amount(last(2)) && !is_amount(next(0)) && is_bare(1) && !words::is_quantity(next(0)) => "per",
        "/" => "or",
        // In `draw 1 +2 gold`, the signed number opens a phrase of its own.
        _ if is_signed(token)
            && phrase.iter().any(|word| is_amount(word))
            && !among(PREPOSITIONS, last(1))
            && words::is_quantity(next(0))
            && verb(last(1)).is_none() =>
        {
            return format!(", {token}");
        }
        _ => token,
    };
    spelled.to_owned()
}

/// The lower-case words of `DrawThenDiscard` or `draw_then_discard`.
pub fn identifier_words(name: &str) -> Vec<String> {
    let (mut words, mut previous) = (vec![String::new()], ' ');
    for c in name.chars().take(super::text::MOST_CHARACTERS) {
        if !c.is_alphanumeric() || (c.is_uppercase() && !previous.is_uppercase()) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| c.is_alphanumeric()) {
            word.extend(c.to_lowercase());
        }
        previous = c;
    }
    words.retain(|word| !word.is_empty());
    words
}
