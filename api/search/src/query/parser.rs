//! From a query's text to its tree.

use super::deed::GROUPS;
use super::{MAX_DEPTH, MAX_QUERY_CHARS, Operator, Query, QueryError, Quoting, Tree, Written};

type Parsed<T> = Result<T, QueryError>;

pub(super) fn parse(text: &str) -> Parsed<Query> {
    let straight = |c| match c {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => c,
    };
    let chars: Vec<char> = text.chars().take(MAX_QUERY_CHARS + 1).map(straight).collect();
    if chars.len() > MAX_QUERY_CHARS {
        return Err(QueryError::too_large(MAX_QUERY_CHARS, "characters", MAX_QUERY_CHARS..chars.len()));
    }
    let mut parser = Parser { chars, at: 0, options: Vec::new() };
    let tree = parser.alternatives(0)?;
    if parser.peek().is_some() {
        return Err(syntax("this `)` closes nothing", parser.at, 1));
    }
    Ok(Query { tree: tree.unwrap_or_default(), options: parser.options })
}

struct Parser {
    chars: Vec<char>,
    at: usize,
    options: Vec<Written>,
}

fn syntax(message: impl Into<String>, start: usize, length: usize) -> QueryError {
    QueryError::new("syntax", message, start..start + length)
}

fn ends_word(c: Option<char>) -> bool {
    c.is_none_or(|c| c.is_whitespace() || matches!(c, '(' | ')'))
}

fn joined(mut parts: Vec<Tree<Written>>, node: fn(Vec<Tree<Written>>) -> Tree<Written>) -> Option<Tree<Written>> {
    if parts.len() > 1 { Some(node(parts)) } else { parts.pop() }
}

impl Parser {
    fn peek(&self) -> Option<char> {
        self.ahead(0)
    }

    fn ahead(&self, distance: usize) -> Option<char> {
        self.chars.get(self.at + distance).copied()
    }

    fn is_at(&self, text: &str) -> bool {
        text.chars().enumerate().all(|(at, c)| self.ahead(at).is_some_and(|next| next.eq_ignore_ascii_case(&c)))
    }

    fn is_at_word(&self, word: &str) -> bool {
        self.is_at(word) && ends_word(self.ahead(word.len()))
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let start = self.at;
        self.at += self.chars[start..].iter().take_while(|&&c| wanted(c)).count();
        self.chars[start..self.at].iter().collect()
    }

    /// Skips white space, and says whether the group or the query has ended.
    fn is_done(&mut self) -> bool {
        self.take_while(char::is_whitespace);
        matches!(self.peek(), None | Some(')'))
    }

    /// `None` if there are no terms, as when there are only options.
    fn alternatives(&mut self, depth: usize) -> Parsed<Option<Tree<Written>>> {
        let mut parts: Vec<_> = self.sequence(depth)?.into_iter().collect();
        while self.is_at_word("or") {
            let start = self.at;
            self.at += 2;
            let next = self.sequence(depth)?;
            parts.push(next.ok_or_else(|| syntax("`or` needs a term on each side", start, 2))?);
        }
        Ok(joined(parts, Tree::Any))
    }

    /// Before any term, `or` and `and` are words: someone may be starting to type Ornithopter.
    fn sequence(&mut self, depth: usize) -> Parsed<Option<Tree<Written>>> {
        let mut parts = Vec::new();
        while !self.is_done() && (parts.is_empty() || !self.is_at_word("or")) {
            if !parts.is_empty() && self.is_at_word("and") {
                let start = self.at;
                self.at += 3;
                if self.is_done() {
                    return Err(syntax("`and` needs a term on each side", start, 3));
                }
            }
            parts.extend(self.unit(depth)?);
        }
        Ok(joined(parts, Tree::All))
    }

    fn unit(&mut self, depth: usize) -> Parsed<Option<Tree<Written>>> {
        let start = self.at;
        if depth > MAX_DEPTH {
            return Err(QueryError::too_large(MAX_DEPTH, "levels of nesting", start..start + 1));
        }
        if self.peek() == Some('-') && (self.ahead(1) == Some('(') || !ends_word(self.ahead(1))) {
            self.at += 1;
            let inner = self.unit(depth + 1)?.ok_or_else(|| syntax("an option cannot be negated", start, 1))?;
            return Ok(Some(Tree::Not(Box::new(inner))));
        }
        if self.is_at("ability:(") {
            self.at += "ability:".len();
            return Ok(self.group(depth)?.map(|inner| Tree::Ability(Box::new(inner))));
        }
        let opens_group =
            |keyword: &str| self.ahead(keyword.len() + 1) == Some('(') && self.is_at(&[keyword, ":"].concat());
        if let Some((keyword, _)) = GROUPS.into_iter().find(|(keyword, _)| opens_group(keyword)) {
            let keyword_span = start..start + keyword.len();
            self.at = keyword_span.end + 1;
            let group = self.group(depth)?.ok_or_else(|| syntax("this group needs a word", start, self.at - start))?;
            let (value_span, group) = (keyword_span.end + 1..self.at, Some(Box::new(group)));
            let (keyword, value, quoting) = (keyword.to_owned(), String::new(), Quoting::Bare);
            let operator = Operator::Has;
            return Ok(Some(Tree::Term(Written {
                keyword,
                operator,
                value,
                quoting,
                group,
                keyword_span,
                value_span,
            })));
        }
        if self.peek() == Some('(') {
            return self.group(depth);
        }
        let term = self.term()?;
        if term.is_option() {
            self.options.push(term);
            return Ok(None);
        }
        Ok(Some(Tree::Term(term)))
    }

    fn group(&mut self, depth: usize) -> Parsed<Option<Tree<Written>>> {
        let start = self.at;
        self.at += 1;
        if self.is_done() && self.peek().is_some() {
            return Err(syntax("these parentheses are empty", start, self.at + 1 - start));
        }
        let inner = self.alternatives(depth + 1)?;
        if self.peek() != Some(')') {
            return Err(syntax("this `(` is never closed", start, 1));
        }
        self.at += 1;
        Ok(inner)
    }

    fn term(&mut self) -> Parsed<Written> {
        let start = self.at;
        let keyword = self.take_while(|c| c.is_alphanumeric() || c == '_').to_lowercase();
        let keyword_span = start..self.at;
        let operator = Operator::SYMBOLS.into_iter().find(|(symbol, _)| self.is_at(symbol));
        let operator = operator.filter(|(symbol, _)| !ends_word(self.ahead(symbol.len())));
        let (keyword, operator, quotes) = match operator {
            Some((symbol, operator)) if keyword.starts_with(char::is_alphabetic) => {
                self.at += symbol.len();
                (keyword, operator, "\"'/")
            }
            _ if keyword.is_empty() && self.peek() == Some('!') && !ends_word(self.ahead(1)) => {
                self.at += 1;
                ("!".to_owned(), Operator::Has, "\"")
            }
            _ => {
                self.at = start;
                ("name".to_owned(), Operator::Has, "\"")
            }
        };
        let value_start = self.at;
        let (value, quoting) = match self.peek().filter(|&c| quotes.contains(c)) {
            Some('/') => (self.quoted('/')?, Quoting::Regex),
            Some(quote) => (self.quoted(quote)?, Quoting::Quoted),
            None => (self.take_while(|c| !ends_word(Some(c))), Quoting::Bare),
        };
        Ok(Written { keyword, operator, value, quoting, group: None, keyword_span, value_span: value_start..self.at })
    }

    fn quoted(&mut self, quote: char) -> Parsed<String> {
        let start = self.at;
        self.at += 1;
        while let Some(c) = self.peek() {
            self.at += if quote == '/' && c == '\\' { 2 } else { 1 };
            if c == quote {
                return Ok(self.chars[start + 1..self.at - 1].iter().collect());
            }
        }
        Err(syntax(format!("this `{quote}` is never closed"), start, 1))
    }
}
