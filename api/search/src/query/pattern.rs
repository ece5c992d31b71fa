//! Regular expressions, and phrases in which `~` stands for the card.

use std::ops::Range;

use regex_automata::nfa::thompson::pikevm::{self, PikeVM};
use regex_automata::nfa::thompson::{self, WhichCaptures};
use regex_automata::{Input, hybrid};
use regex_syntax::hir::{Hir, HirKind};

use super::{QueryError, Tree, Written};
use crate::facts::fold;

const MAX_PATTERN_CHARS: usize = 300;
const MAX_PROGRAM_BYTES: usize = 100_000;
/// For the slow engine: the bytes that it reads in one search, times the expression's length with its counts written out.
const MAX_WORK: usize = 100_000_000;
/// A card calls itself `this` and one of these.
const SELF_NOUNS: [&str; 12] = [
    "spell",
    "card",
    "creature",
    "artifact",
    "enchantment",
    "land",
    "permanent",
    "planeswalker",
    "aura",
    "equipment",
    "vehicle",
    "saga",
];
/// Scryfall's names for symbols, and for changes of power and toughness.
const SHORTHANDS: [(&str, &str); 9] = [
    (r"\ss", r"\{[^{}]+\}"),
    (r"\sm", r"\{(?:[0-9]+|[wubrgcsxyz])(?:/[wubrgp]){0,2}\}"),
    (r"\sc", r"\{(?:[2c]/)?[wubrg](?:/[wubrgp]){0,2}\}"),
    (r"\smh", r"\{[2cwubrg]/[wubrg](?:/p)?\}"),
    (r"\smp", r"\{(?:[wubrgc]/){1,2}p\}"),
    (r"\smr", r"\{w\}\{w\}|\{u\}\{u\}|\{b\}\{b\}|\{r\}\{r\}|\{g\}\{g\}|\{c\}\{c\}|\{x\}\{x\}|\{s\}\{s\}"),
    (r"\spt", r"[0-9x*]+/[0-9x*]+"),
    (r"\spp", r"\+[0-9x]+/\+[0-9x]+"),
    (r"\smm", r"-[0-9x]+/-[0-9x]+"),
];
/// Takes the place of each byte of a card's own name, so that one compiled expression serves every card.
const NAME_MARK: &str = "\u{1}";

#[derive(Debug)]
pub(crate) struct Pattern {
    /// As it would be typed, with its quotes or slashes.
    pub shown: String,
    /// Phrases that any matching text holds.
    pub required: Tree<String>,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    /// The text between one `~` and the next.
    Phrase(Vec<String>),
    Regex(Box<Regex>),
}

#[derive(Debug)]
struct Regex {
    /// Quick, but gives up at a `\b` beside a character that is not ASCII, and once its cache is full.
    lazy: Option<hybrid::dfa::DFA>,
    complete: PikeVM,
    length: usize,
    mentions_self: bool,
}

/// A pattern with the working memory for one search.
pub(crate) struct Matcher<'a> {
    pattern: &'a Pattern,
    lazy: Option<hybrid::dfa::Cache>,
    complete: Option<pikevm::Cache>,
    work: usize,
}

impl Pattern {
    pub fn phrase(folded: String) -> Self {
        let parts: Vec<String> = folded.split('~').map(str::to_owned).collect();
        let required = Tree::All(parts.iter().cloned().map(Tree::Term).collect());
        Self { shown: format!("\"{folded}\""), required, kind: Kind::Phrase(parts) }
    }

    /// `is_rules` says whether `~` stands for the card.
    pub fn regex(written: &Written, is_rules: bool) -> Result<Self, QueryError> {
        let too_large = |message: String| QueryError::new("too-large", message, written.value_span.clone());
        if written.value.chars().count() > MAX_PATTERN_CHARS {
            return Err(too_large(format!("a regular expression may have {MAX_PATTERN_CHARS} characters at most")));
        }
        let source = translate(&written.value, is_rules);
        let mut parser = regex_syntax::ParserBuilder::new().multi_line(true).nest_limit(32).build();
        let hir = parser.parse(&source).map_err(|error| {
            let cause = error.to_string().rsplit("error: ").next().unwrap_or_default().to_owned();
            written.bad_value(format!("the regular expression cannot be read: {cause}"))
        })?;
        let config =
            thompson::Config::new().nfa_size_limit(Some(MAX_PROGRAM_BYTES)).which_captures(WhichCaptures::Implicit);
        let too_complex = |_| too_large("the regular expression repeats too much; make its counts smaller".into());
        let nfa = thompson::Compiler::new().configure(config).build_from_hir(&hir).map_err(too_complex)?;
        let lazy_config = hybrid::dfa::Config::new().unicode_word_boundary(true).minimum_cache_clear_count(Some(0));
        let regex = Regex {
            lazy: hybrid::dfa::Builder::new().configure(lazy_config).build_from_nfa(nfa.clone()).ok(),
            complete: PikeVM::new_from_nfa(nfa).map_err(too_complex)?,
            length: expanded_length(&hir),
            mentions_self: source.contains(NAME_MARK),
        };
        Ok(Self { shown: format!("/{}/", written.value), required: required(&hir), kind: Kind::Regex(Box::new(regex)) })
    }

    pub fn matcher(&self) -> Matcher<'_> {
        Matcher { pattern: self, lazy: None, complete: None, work: 0 }
    }
}

impl Matcher<'_> {
    /// Both `text` and the face's `name` are folded.
    pub fn is_match(&mut self, text: &str, name: &str) -> bool {
        match &self.pattern.kind {
            Kind::Phrase(parts) => {
                parts.iter().all(|part| text.contains(part)) && phrase_matches(parts, text, name).next().is_some()
            }
            Kind::Regex(regex) => {
                self.runs(regex, text) || marked_texts(regex, text, name).any(|marked| self.runs(regex, &marked))
            }
        }
    }

    /// Fails if the search ran out of work, and so took some texts for no match without reading them.
    pub fn finish(self) -> Result<(), QueryError> {
        if self.work <= MAX_WORK {
            return Ok(());
        }
        let message =
            format!("{} takes too long on so many cards; simplify it, or add other terms", self.pattern.shown);
        Err(QueryError::new("too-large", message, 0..0))
    }

    pub fn find_all(&mut self, text: &str, name: &str) -> Vec<Range<usize>> {
        match &self.pattern.kind {
            Kind::Phrase(parts) => phrase_matches(parts, text, name).collect(),
            Kind::Regex(regex) => {
                let cache = self.complete.get_or_insert_with(|| regex.complete.create_cache());
                let texts = marked_texts(regex, text, name).chain([text.to_owned()]);
                texts
                    .flat_map(|text| regex.complete.find_iter(cache, &text).map(|at| at.range()).collect::<Vec<_>>())
                    .collect()
            }
        }
    }

    fn runs(&mut self, regex: &Regex, text: &str) -> bool {
        if self.work > MAX_WORK {
            return false;
        }
        let input = Input::new(text).earliest(true);
        let quick = regex
            .lazy
            .as_ref()
            .map(|dfa| dfa.try_search_fwd(self.lazy.get_or_insert_with(|| dfa.create_cache()), &input));
        if let Some(Ok(found)) = quick {
            return found.is_some();
        }
        self.work = self.work.saturating_add(text.len().saturating_mul(regex.length));
        self.work <= MAX_WORK
            && regex.complete.is_match(self.complete.get_or_insert_with(|| regex.complete.create_cache()), input)
    }
}

/// A face's name, and that name up to its first comma.
fn own_names(name: &str) -> impl Iterator<Item = &str> {
    std::iter::once(name).chain(name.split_once(',').map(|(short, _)| short)).filter(|name| !name.is_empty())
}

/// The text with the card's names marked: both of them, and then the short one alone.
fn marked_texts<'a>(regex: &Regex, text: &'a str, name: &'a str) -> impl Iterator<Item = String> + use<'a> {
    let mark = |text: String, name: &str| text.replace(name, &NAME_MARK.repeat(name.len()));
    let mentions_self = regex.mentions_self;
    let mentioned = own_names(name).filter(move |name| mentions_self && text.contains(name));
    mentioned.map(move |name| own_names(name).fold(text.to_owned(), mark))
}

fn phrase_matches<'a>(parts: &'a [String], text: &'a str, name: &'a str) -> impl Iterator<Item = Range<usize>> {
    let first = parts[0].as_str();
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let start = from + text.get(from..)?.find(first)?;
            from = start + text[start..].chars().next().map_or(1, char::len_utf8);
            if let Some(rest) = after_parts(&parts[1..], &text[start + first.len()..], name) {
                return Some(start..text.len() - rest.len());
            }
        }
    })
}

/// What is left of `text` after it has started with a mention of the card and a part, for each of `parts`.
fn after_parts<'a>(parts: &[String], text: &'a str, name: &str) -> Option<&'a str> {
    let mut rests = vec![text];
    for part in parts {
        let after_mention = |text: &'a str| {
            let nouns = text.strip_prefix("this ").into_iter();
            let nouns = nouns.flat_map(|rest| SELF_NOUNS.iter().filter_map(move |noun| rest.strip_prefix(noun)));
            own_names(name).filter_map(move |name| text.strip_prefix(name)).chain(nouns)
        };
        rests = rests.into_iter().flat_map(after_mention).filter_map(|rest| rest.strip_prefix(part.as_str())).collect();
        rests.sort_unstable_by_key(|rest| rest.len());
        rests.dedup_by_key(|rest| rest.len());
        rests.first()?;
    }
    rests.first().copied()
}

/// Rewrites an expression as people type it into one for folded text.
fn translate(typed: &str, is_rules: bool) -> String {
    let mut source = String::new();
    let mut rest = typed;
    let mut in_class = false;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        match c {
            '\\' if !in_class && shorthand(rest).is_some() => {
                let (name, meaning) = shorthand(rest).unwrap_or_default();
                length = name.len();
                source += &format!("(?:{meaning})");
            }
            '\\' => {
                length += escape_length(&rest[1..]);
                match &rest[..length] {
                    r"\<" | r"\>" => source.push_str(&rest[1..length]),
                    escape => source.push_str(escape),
                }
            }
            '[' if in_class && rest.starts_with("[:") => {
                length = rest.find(":]").map_or(1, |end| end + 2);
                source.push_str(&rest[..length]);
            }
            '[' if in_class => source.push_str(r"\["),
            '[' | ']' => {
                in_class = c == '[';
                source.push(c);
            }
            '{' if !in_class => match repeat_count(rest).filter(|_| can_repeat(&source)) {
                Some(count) => {
                    length = count.len();
                    source.push_str(&count.replace("{,", "{0,"));
                }
                None => source.push_str(r"\{"),
            },
            '~' if is_rules && !in_class => source += &format!("(?:{NAME_MARK}+|this (?:{}))", SELF_NOUNS.join("|")),
            _ if c.is_ascii() => source.push(c.to_ascii_lowercase()),
            _ => source.push_str(&regex_syntax::escape(&fold(&rest[..length]))),
        }
        rest = &rest[length..];
    }
    source
}

/// The shorthand at the start of `text`. Before more letters, as in `target\screature`, `\s` is a space.
fn shorthand(text: &str) -> Option<(&'static str, &'static str)> {
    let ends = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_alphabetic());
    SHORTHANDS.into_iter().find(|(name, _)| text.strip_prefix(name).is_some_and(ends))
}

/// The length of what follows a backslash, with the braces of `\p{Han}` or `\x{2014}`.
fn escape_length(rest: &str) -> usize {
    match rest.as_bytes() {
        [b'p' | b'P' | b'x' | b'u', b'{', ..] => rest.find('}').map_or(1, |end| end + 1),
        _ => rest.chars().next().map_or(0, char::len_utf8),
    }
}

/// The `{2}` or `{1,3}` at the start of `text`.
fn repeat_count(text: &str) -> Option<&str> {
    let inside = &text[1..text.find('}')?];
    let (least, most) = inside.split_once(',').unwrap_or((inside, ""));
    let digits = format!("{least}{most}");
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| &text[..inside.len() + 2])
}

/// With nothing before it to repeat, as in `^{2}: draw`, a count is a mana symbol.
fn can_repeat(source: &str) -> bool {
    let is_escaped = source.chars().rev().nth(1) == Some('\\');
    is_escaped || !(source.is_empty() || source.ends_with(['^', '(', '|']) || source.ends_with("(?:"))
}

fn expanded_length(hir: &Hir) -> usize {
    match hir.kind() {
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Repetition(repeat) => {
            expanded_length(&repeat.sub).saturating_mul(repeat.max.unwrap_or(repeat.min).max(1) as usize)
        }
        kind => kind.subs().iter().map(expanded_length).fold(1, usize::saturating_add),
    }
}

fn required(hir: &Hir) -> Tree<String> {
    match hir.kind() {
        HirKind::Literal(literal) => match std::str::from_utf8(&literal.0) {
            Ok(text) if !text.contains(NAME_MARK) => Tree::Term(text.to_owned()),
            _ => Tree::default(),
        },
        HirKind::Capture(group) => required(&group.sub),
        HirKind::Repetition(repeat) if repeat.min > 0 => required(&repeat.sub),
        HirKind::Concat(parts) => Tree::All(parts.iter().map(required).collect()),
        HirKind::Alternation(parts) => {
            let parts: Vec<_> = parts.iter().map(required).collect();
            if parts.iter().any(|part| part.terms().is_empty()) { Tree::default() } else { Tree::Any(parts) }
        }
        _ => Tree::default(),
    }
}
