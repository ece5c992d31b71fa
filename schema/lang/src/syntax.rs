//! The grammar of expressions.

use crate::ir::{Arith, Comparison};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ast<'s> {
    Number(i32),
    Quoted(&'s str),
    Variable(&'s str),
    Name(&'s str),
    Call(&'s str, Vec<Ast<'s>>),
    Property(Box<Ast<'s>>, &'s str),
    /// Words side by side: `enemy minion near self`.
    Phrase(Vec<Ast<'s>>),
    Where(Box<[Ast<'s>; 2]>),
    Arith(Arith, Box<[Ast<'s>; 2]>),
    Compare(Comparison, Box<[Ast<'s>; 2]>),
    /// `is`, `has` and `overlaps`, which all ask whether two sets meet.
    Is(&'s str, Box<[Ast<'s>; 2]>),
    Not(Box<Ast<'s>>),
    And(Vec<Ast<'s>>),
    Or(Vec<Ast<'s>>),
}

pub(crate) const COMPARISONS: [(&str, Comparison); 6] = [
    ("<=", Comparison::LessOrEqual),
    (">=", Comparison::GreaterOrEqual),
    ("==", Comparison::Equal),
    ("!=", Comparison::NotEqual),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
];
const RESERVED: [&str; 7] = ["and", "or", "not", "is", "has", "overlaps", "where"];
const MAX_DEPTH: usize = 24;

type Parsed<'s> = Result<Ast<'s>, String>;

pub(crate) fn parse(source: &str) -> Parsed<'_> {
    let mut parser = Parser { rest: source.trim_start(), depth: 0 };
    let tree =
        parser.or().and_then(|tree| if parser.rest.is_empty() { Ok(tree) } else { Err(parser.expected("the end")) });
    tree.map_err(|problem| format!("{problem} in `{}`", source.chars().take(200).collect::<String>()))
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && text.chars().all(is_name_letter)
        && !RESERVED.contains(&text)
}

fn is_name_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

struct Parser<'s> {
    rest: &'s str,
    depth: usize,
}

impl<'s> Parser<'s> {
    fn expected(&self, what: &str) -> String {
        match self.rest.split_whitespace().next() {
            Some(found) => format!("expected {what} at `{}`", found.chars().take(40).collect::<String>()),
            None => format!("expected {what} at the end"),
        }
    }

    fn skip(&mut self, length: usize) {
        self.rest = self.rest[length..].trim_start();
    }

    fn peek_word(&self) -> &'s str {
        &self.rest[..self.rest.find(|c| !is_name_letter(c)).unwrap_or(self.rest.len())]
    }

    fn eat(&mut self, token: &str) -> bool {
        let found =
            if token.starts_with(is_name_letter) { self.peek_word() == token } else { self.rest.starts_with(token) };
        if found {
            self.skip(token.len());
        }
        found
    }

    fn close(&mut self) -> Result<(), String> {
        if self.eat(")") { Ok(()) } else { Err(self.expected("`)`")) }
    }

    /// Counts one more level, so that no tree is deep enough to overflow the stack.
    fn deepen(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(format!("more than {MAX_DEPTH} levels of nesting")) } else { Ok(()) }
    }

    fn or(&mut self) -> Parsed<'s> {
        let depth = self.depth;
        self.deepen()?;
        let tree = self.joined("or", Ast::Or, |parser| parser.joined("and", Ast::And, Self::not));
        self.depth = depth;
        tree
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Vec<Ast<'s>>) -> Ast<'s>,
        part: fn(&mut Self) -> Parsed<'s>,
    ) -> Parsed<'s> {
        let depth = self.depth;
        let mut parts = vec![part(self)?];
        while self.eat(word) {
            self.depth = depth;
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.swap_remove(0) } else { join(parts) })
    }

    fn not(&mut self) -> Parsed<'s> {
        if self.eat("not") {
            self.deepen()?;
            return Ok(Ast::Not(Box::new(self.not()?)));
        }
        let left = self.filtered()?;
        if let Some(&(_, comparison)) = COMPARISONS.iter().find(|(symbol, _)| self.eat(symbol)) {
            return Ok(Ast::Compare(comparison, Box::new([left, self.filtered()?])));
        }
        let Some(verb) = ["is", "has", "overlaps"].into_iter().find(|verb| self.eat(verb)) else { return Ok(left) };
        let negated = self.eat("not");
        let test = Ast::Is(verb, Box::new([left, self.filtered()?]));
        Ok(if negated { Ast::Not(Box::new(test)) } else { test })
    }

    fn filtered(&mut self) -> Parsed<'s> {
        const SUMS: &[(&str, Arith)] = &[("+", Arith::Add), ("-", Arith::Subtract)];
        const PRODUCTS: &[(&str, Arith)] = &[("*", Arith::Multiply), ("/", Arith::Divide), ("%", Arith::Remainder)];
        let left = self.chain(SUMS, |parser| parser.chain(PRODUCTS, Self::phrase))?;
        Ok(if self.eat("where") { Ast::Where(Box::new([left, self.or()?])) } else { left })
    }

    fn chain(&mut self, operators: &[(&str, Arith)], part: fn(&mut Self) -> Parsed<'s>) -> Parsed<'s> {
        let mut left = part(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(symbol, _)| self.eat(symbol)) {
            self.deepen()?;
            left = Ast::Arith(operator, Box::new([left, part(self)?]));
        }
        Ok(left)
    }

    fn phrase(&mut self) -> Parsed<'s> {
        if self.eat("-") {
            return Ok(match self.atom()? {
                Ast::Number(number) => Ast::Number(-number),
                other => Ast::Arith(Arith::Subtract, Box::new([Ast::Number(0), other])),
            });
        }
        self.eat("+");
        let mut atoms = vec![self.atom()?];
        let starts_atom = |c: char| is_name_letter(c) || matches!(c, '$' | '(' | '\'' | '"');
        while self.rest.starts_with(starts_atom) && !RESERVED.contains(&self.peek_word()) {
            atoms.push(self.atom()?);
        }
        Ok(if atoms.len() == 1 { atoms.swap_remove(0) } else { Ast::Phrase(atoms) })
    }

    fn atom(&mut self) -> Parsed<'s> {
        let depth = self.depth;
        let mut tree = self.primary()?;
        while self.eat(".") {
            self.deepen()?;
            tree = Ast::Property(Box::new(tree), self.name()?);
        }
        self.depth = depth;
        Ok(tree)
    }

    fn name(&mut self) -> Result<&'s str, String> {
        let word = self.peek_word();
        if !is_name(word) {
            return Err(self.expected("a name or value"));
        }
        self.skip(word.len());
        Ok(word)
    }

    fn primary(&mut self) -> Parsed<'s> {
        if self.eat("$") {
            return self.name().map(Ast::Variable);
        }
        if self.eat("(") {
            let inner = self.or()?;
            return self.close().map(|()| inner);
        }
        if let Some(quote) = self.rest.chars().next().filter(|c| matches!(c, '\'' | '"')) {
            let (text, _) = self.rest[1..].split_once(quote).ok_or("a quote is never closed")?;
            self.skip(text.len() + 2);
            return Ok(Ast::Quoted(text));
        }
        let word = self.peek_word();
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            let number = word.parse().map_err(|_| self.expected("a whole number in range"))?;
            self.skip(word.len());
            return Ok(Ast::Number(number));
        }
        // A space before the bracket makes it the next word of a phrase, not a list of arguments.
        let is_call = self.rest[word.len()..].starts_with('(');
        let name = self.name()?;
        if !(is_call && self.eat("(")) {
            return Ok(Ast::Name(name));
        }
        let mut arguments = Vec::new();
        while !self.rest.starts_with(')') && (arguments.is_empty() || self.eat(",")) {
            arguments.push(self.or()?);
        }
        self.close().map(|()| Ast::Call(name, arguments))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_takes_the_rest_and_phrases_bind_tightest() {
        let expected = parse("(a b) where ((c < (1 + (2 * 3))) or (not (d is e)))").unwrap();
        assert_eq!(parse("a b where c < 1 + 2 * 3 or d is not e").unwrap(), expected);
    }

    #[test]
    fn mistakes_name_their_place() {
        assert_eq!(parse("count(a, ").unwrap_err(), "expected a name or value at the end in `count(a, `");
        assert!(parse("a = 1").unwrap_err().starts_with("expected the end at `=`"));
    }

    #[test]
    fn no_shape_nests_without_limit() {
        for unit in ["(", "not ", "1+", "a where ", "f(", "a."] {
            assert!(parse(&unit.repeat(5000)).unwrap_err().contains("nesting"), "{unit}");
        }
    }
}
