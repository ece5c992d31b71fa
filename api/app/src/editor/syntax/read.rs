//! A reader that never fails. YAML's parsers stop at the first mistake, and text that is being typed nearly always has one.
//!
//! What is left open ends where the indentation says that it must, and a key may lack its colon.

use std::ops::Range;

use cardwright_lang::source::without_bom;

use super::{Body, Node, Pair, Style};

const MAX_DEPTH: usize = 64;

/// Several values in a row, as in JSON Lines, are a list.
pub fn read(text: &str) -> Node {
    let start = text.len() - without_bom(text).len();
    let mut reader = Reader { text, at: start, line: start, depth: 0 };
    let mut roots: Vec<Node> = std::iter::from_fn(|| reader.block(0)).collect();
    match roots.len() {
        0 => reader.nothing(),
        1 => roots.remove(0),
        _ => Node { range: start..text.len(), body: Body::List(roots) },
    }
}

/// It is copied to look ahead. An `indent` is the least column at which a value may go on.
#[derive(Clone, Copy)]
struct Reader<'t> {
    text: &'t str,
    at: usize,
    /// Where the present line starts.
    line: usize,
    depth: usize,
}

fn is_break(byte: Option<u8>) -> bool {
    matches!(byte, None | Some(b'\n' | b'\r'))
}

fn is_blank(byte: Option<u8>) -> bool {
    is_break(byte) || matches!(byte, Some(b' ' | b'\t'))
}

fn is_flow_mark(byte: Option<u8>) -> bool {
    matches!(byte, Some(b',' | b'[' | b']' | b'{' | b'}'))
}

impl Reader<'_> {
    fn peek(&self, ahead: usize) -> Option<u8> {
        self.text.as_bytes().get(self.at + ahead).copied()
    }

    fn advance(&mut self) {
        let is_new_line = is_break(self.peek(0));
        self.at += self.text[self.at..].chars().next().map_or(0, char::len_utf8);
        if is_new_line {
            self.line = self.at;
        }
    }

    fn skip_while(&mut self, holds: impl Fn(Option<u8>) -> bool) {
        while self.peek(0).is_some() && holds(self.peek(0)) {
            self.advance();
        }
    }

    fn skip_line(&mut self) {
        self.skip_while(|byte| !is_break(byte));
    }

    fn skip_spaces(&mut self) {
        self.skip_while(|byte| is_blank(byte) && !is_break(byte));
    }

    /// Also skips comments, anchors, tags and the marks around a document. False at the end of the text.
    fn skip_to_content(&mut self) -> bool {
        loop {
            self.skip_while(is_blank);
            let is_mark = ["---", "..."].iter().any(|mark| self.text[self.at..].starts_with(mark));
            match self.peek(0) {
                Some(b'#') => self.skip_line(),
                Some(b'&' | b'!') => self.skip_while(|byte| !is_blank(byte)),
                Some(_) if is_mark && self.column() == 0 && is_blank(self.peek(3)) => self.at += 3,
                next => return next.is_some(),
            }
        }
    }

    fn column(&self) -> usize {
        self.at - self.line
    }

    fn begins_line(&self) -> bool {
        self.text[self.line..self.at].bytes().all(|byte| is_blank(Some(byte)))
    }

    /// Goes to the next content, unless there is none or it is too far left.
    fn enter(&mut self, indent: usize) -> bool {
        cardwright_interrupt::point();
        let mut ahead = *self;
        let is_within = ahead.skip_to_content() && ahead.column() >= indent;
        if is_within {
            *self = ahead;
        }
        is_within
    }

    fn at_dash(&self) -> bool {
        self.peek(0) == Some(b'-') && is_blank(self.peek(1))
    }

    fn at_key(mut self, in_flow: bool) -> bool {
        !is_flow_mark(self.peek(0)) && {
            self.scan(in_flow);
            self.eat_colon()
        }
    }

    fn eat_colon(&mut self) -> bool {
        self.skip_spaces();
        let is_there = self.peek(0) == Some(b':');
        self.at += usize::from(is_there);
        is_there
    }

    fn nothing(&self) -> Node {
        Node { range: self.at..self.at, body: Body::Scalar(String::new(), Style::Leading) }
    }

    /// Past the deepest level that a file may have, the rest of the line is passed over.
    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Body) -> Node {
        if self.depth >= MAX_DEPTH {
            self.skip_line();
            return self.nothing();
        }
        let start = self.at;
        self.depth += 1;
        let body = read(self);
        self.depth -= 1;
        Node { range: start..self.at, body }
    }

    fn block(&mut self, indent: usize) -> Option<Node> {
        if !self.enter(indent) {
            return None;
        }
        let column = self.column();
        let lacks_colon = |mut ahead: Self| {
            ahead.skip_line();
            ahead.enter(column) && ahead.column() == column && !ahead.at_dash() && ahead.at_key(false)
        };
        Some(if self.at_dash() {
            self.nested(|this| this.list(column))
        } else if self.at_key(false) || (!is_flow_mark(self.peek(0)) && lacks_colon(*self)) {
            self.nested(|this| this.map(column))
        } else {
            self.inline(indent, false, Style::Leading)
        })
    }

    /// Goes to the next line of a block, past whatever is left over on this one.
    fn next_line(&mut self, column: usize) -> bool {
        let mut ahead = *self;
        if !ahead.begins_line() {
            ahead.skip_line();
        }
        let is_within = ahead.enter(column);
        if is_within {
            *self = ahead;
        }
        is_within
    }

    fn list(&mut self, column: usize) -> Body {
        let mut items = Vec::new();
        loop {
            self.at += usize::from(self.at_dash());
            items.push(self.block(column + 1).unwrap_or_else(|| self.nothing()));
            let mut ahead = *self;
            if !ahead.next_line(column) || (ahead.column() == column && !ahead.at_dash()) {
                return Body::List(items);
            }
            *self = ahead;
        }
    }

    fn map(&mut self, column: usize) -> Body {
        let mut pairs = Vec::new();
        loop {
            let key = self.scalar(false, Style::Plain);
            let value = if self.eat_colon() { self.value_of_key(column) } else { None };
            pairs.push(Pair { key, value });
            let mut ahead = *self;
            if !ahead.next_line(column) || (ahead.column() == column && ahead.at_dash()) {
                return Body::Map(pairs);
            }
            *self = ahead;
        }
    }

    fn value_of_key(&mut self, column: usize) -> Option<Node> {
        let mut ahead = *self;
        if !ahead.enter(column) {
            return None;
        }
        if ahead.line == self.line {
            *self = ahead;
            return Some(self.inline(column + 1, false, Style::Plain));
        }
        // A list need not be indented under its key.
        self.block(column + usize::from(!ahead.at_dash()))
    }

    fn inline(&mut self, indent: usize, in_flow: bool, style: Style) -> Node {
        let start = self.at;
        match self.peek(0) {
            Some(b'[' | b'{') => return self.nested(|this| this.flow(indent)),
            Some(b'|' | b'>') if !in_flow => return self.block_scalar(indent),
            Some(quote @ (b'\'' | b'"')) => {
                // With no indentation to go by, as in JSON, a quote that is left open ends with its line.
                let mut ahead = *self;
                if let Some(range) = ahead.quoted(Some(indent).filter(|&indent| indent > 0)) {
                    *self = ahead;
                    return self.unquoted(range, quote);
                }
                return self.scalar(in_flow, style);
            }
            _ => {}
        }
        let mut end = self.scan(in_flow).end;
        loop {
            let mut ahead = *self;
            let goes_on = ahead.enter(indent) && ahead.line != self.line && !(in_flow && is_flow_mark(ahead.peek(0)));
            if !goes_on || (ahead.at_dash() && !in_flow && ahead.column() <= indent) || ahead.at_key(in_flow) {
                return Node { range: start..end, body: Body::Scalar(self.text[start..end].to_owned(), style) };
            }
            *self = ahead;
            end = self.plain(in_flow).end;
        }
    }

    fn block_scalar(&mut self, indent: usize) -> Node {
        self.skip_line();
        let start = self.at;
        loop {
            let mut ahead = *self;
            ahead.skip_while(is_blank);
            if ahead.peek(0).is_none() || ahead.column() < indent {
                return self.unquoted(start..self.at, b'|');
            }
            *self = ahead;
            self.skip_line();
        }
    }

    fn flow(&mut self, indent: usize) -> Body {
        let closer = if self.peek(0) == Some(b'[') { b']' } else { b'}' };
        let (mut items, mut pairs) = (Vec::new(), Vec::new());
        self.at += 1;
        let closes = |reader: &Self| matches!(reader.peek(0), Some(b']' | b'}'));
        loop {
            let mut ahead = *self;
            if !ahead.enter(0) || (ahead.column() < indent && !closes(&ahead)) {
                break;
            }
            *self = ahead;
            if closes(self) {
                self.at += usize::from(self.peek(0) == Some(closer));
                break;
            }
            if self.peek(0) == Some(b',') {
                self.at += 1;
                continue;
            }
            let key = self.inline(indent, true, Style::Leading);
            let has_colon = self.eat_colon();
            let has_value = has_colon && self.enter(indent) && !closes(self) && self.peek(0) != Some(b',');
            let value = has_value.then(|| self.inline(indent, true, Style::Plain));
            match (closer, has_colon) {
                (b'}', _) => pairs.push(Pair { key, value }),
                (_, true) => {
                    items.push(Node { range: key.range.start..self.at, body: Body::Map(vec![Pair { key, value }]) })
                }
                (_, false) => items.push(key),
            }
        }
        if closer == b'}' { Body::Map(pairs) } else { Body::List(items) }
    }

    /// One that stays on its line.
    fn scalar(&mut self, in_flow: bool, style: Style) -> Node {
        let (first, range) = (self.peek(0), self.scan(in_flow));
        match first {
            Some(quote @ (b'\'' | b'"')) => self.unquoted(range, quote),
            _ => Node { body: Body::Scalar(self.text[range.clone()].to_owned(), style), range },
        }
    }

    fn unquoted(&self, range: Range<usize>, quote: u8) -> Node {
        let raw = &self.text[range.clone()];
        let text = match quote {
            b'\'' => raw.replace("''", "'"),
            b'"' if raw.contains('\\') => {
                serde_json::from_str(&format!("\"{raw}\"")).unwrap_or_else(|_| raw.to_owned())
            }
            _ => raw.to_owned(),
        };
        Node { range, body: Body::Scalar(text, Style::Quoted) }
    }

    /// Passes a scalar, or as much of it as is on this line.
    fn scan(&mut self, in_flow: bool) -> Range<usize> {
        let start = self.at + 1;
        match self.peek(0) {
            Some(b'\'' | b'"') => self.quoted(None).unwrap_or(start..self.at),
            _ => self.plain(in_flow),
        }
    }

    /// It takes at least one character, so that reading always gets on.
    fn plain(&mut self, in_flow: bool) -> Range<usize> {
        let (start, ends) = (self.at, |byte| in_flow && is_flow_mark(byte));
        self.advance();
        let mut end = self.at;
        loop {
            let (byte, next) = (self.peek(0), self.peek(1));
            let is_colon = byte == Some(b':') && (is_blank(next) || ends(next));
            if is_break(byte) || ends(byte) || is_colon || (is_blank(byte) && next == Some(b'#')) {
                return start..end;
            }
            self.advance();
            end = if is_blank(byte) { end } else { self.at };
        }
    }

    /// `None` if it is never closed. Only with an `indent` may it go on in further lines.
    fn quoted(&mut self, indent: Option<usize>) -> Option<Range<usize>> {
        let (quote, start) = (self.peek(0), self.at + 1);
        self.at = start;
        loop {
            match (self.peek(0), self.peek(1)) {
                (byte, _) if is_break(byte) => {
                    let indent = indent?;
                    self.skip_while(is_blank);
                    self.peek(0).filter(|_| self.column() >= indent)?;
                }
                (Some(b'\''), Some(b'\'')) if quote == Some(b'\'') => self.at += 2,
                (Some(b'\\'), Some(b'"' | b'\\')) if quote == Some(b'"') => self.at += 2,
                (byte, _) if byte == quote => {
                    self.at += 1;
                    return Some(start..self.at - 1);
                }
                _ => self.advance(),
            }
        }
    }
}
