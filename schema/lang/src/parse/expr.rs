//! The grammar of expressions.

use crate::names::is_name_part;
use crate::tree::{Application, COMPARISONS, Callee, Expr, Function, Name, Operator, Relation};
use crate::vocabulary::Vocabulary;

pub(crate) const RESERVED: [&str; 7] = ["and", "or", "not", "is", "has", "overlaps", "where"];
/// How other languages write an operator, and how this one does. One that is right, but out of place, stands for itself.
const OTHER_SPELLINGS: [(&str, &str); 8] =
    [("==", "=="), ("!=", "!="), ("=<", "<="), ("=>", ">="), ("=", "=="), ("&&", "and"), ("||", "or"), ("!", "not")];
const MAX_DEPTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SyntaxError {
    #[error("expected {wanted} at `{found}`")]
    Unexpected { wanted: &'static str, found: String },
    #[error("expected {wanted} at the end")]
    Unfinished { wanted: &'static str },
    #[error("write `{meant}`, not `{found}`")]
    Misspelled { found: &'static str, meant: &'static str },
    #[error("a quote is never closed")]
    OpenQuote,
    #[error("more than {MAX_DEPTH} levels of nesting")]
    TooDeep,
}

type Parsed<T = Expr> = Result<T, SyntaxError>;

/// The vocabulary says which words of a phrase take the next as their argument, and which names are the game's own.
pub(crate) fn parse(source: &str, vocabulary: &Vocabulary) -> Parsed {
    let mut parser = Parser { rest: source.trim_start(), depth: 0, vocabulary };
    let tree = parser.or()?;
    if parser.rest.is_empty() { Ok(tree) } else { Err(parser.expected("the end")) }
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && text.chars().all(is_name_part)
        && !RESERVED.contains(&text)
}

struct Parser<'s> {
    rest: &'s str,
    depth: usize,
    vocabulary: &'s Vocabulary,
}

impl<'s> Parser<'s> {
    fn expected(&self, wanted: &'static str) -> SyntaxError {
        if let Some(&(found, meant)) = OTHER_SPELLINGS.iter().find(|(found, _)| self.rest.starts_with(found))
            && found != meant
        {
            return SyntaxError::Misspelled { found, meant };
        }
        match self.rest.split_whitespace().next() {
            Some(found) => SyntaxError::Unexpected { wanted, found: found.chars().take(40).collect() },
            None => SyntaxError::Unfinished { wanted },
        }
    }

    fn skip(&mut self, length: usize) {
        self.rest = self.rest[length..].trim_start();
    }

    fn peek_word(&self) -> &'s str {
        &self.rest[..self.rest.find(|c| !is_name_part(c)).unwrap_or(self.rest.len())]
    }

    fn eat(&mut self, token: &str) -> bool {
        let found =
            if token.starts_with(is_name_part) { self.peek_word() == token } else { self.rest.starts_with(token) };
        if found {
            self.skip(token.len());
        }
        found
    }

    fn close(&mut self) -> Parsed<()> {
        if self.eat(")") { Ok(()) } else { Err(self.expected("`)`")) }
    }

    /// Counts one more level, so that no tree is deep enough to overflow the stack.
    fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(SyntaxError::TooDeep) } else { Ok(()) }
    }

    fn or(&mut self) -> Parsed {
        let depth = self.depth;
        self.deepen()?;
        let tree = self.joined("or", Expr::Or, |parser| parser.joined("and", Expr::And, Self::not));
        self.depth = depth;
        tree
    }

    fn joined(&mut self, word: &str, join: fn(Vec<Expr>) -> Expr, part: fn(&mut Self) -> Parsed) -> Parsed {
        let depth = self.depth;
        let mut parts = vec![part(self)?];
        while self.eat(word) {
            self.depth = depth;
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.swap_remove(0) } else { join(parts) })
    }

    fn not(&mut self) -> Parsed {
        if self.eat("not") {
            self.deepen()?;
            return Ok(Expr::Not(Box::new(self.not()?)));
        }
        let left = self.filtered()?;
        if let Some(&(_, comparison)) = COMPARISONS.iter().find(|(symbol, _)| self.eat(symbol)) {
            return Ok(Expr::Compare(comparison, Box::new([left, self.filtered()?])));
        }
        let relations = [Relation::Is, Relation::Has, Relation::Overlaps];
        let Some(relation) = relations.into_iter().find(|relation| self.eat(relation.word())) else { return Ok(left) };
        let negated = self.eat("not");
        let test = Expr::Meets(relation, Box::new([left, self.filtered()?]));
        Ok(if negated { Expr::Not(Box::new(test)) } else { test })
    }

    fn filtered(&mut self) -> Parsed {
        const SUMS: &[Operator] = &[Operator::Add, Operator::Subtract];
        const PRODUCTS: &[Operator] = &[Operator::Multiply, Operator::Divide, Operator::Remainder];
        let left = self.chain(SUMS, |parser| parser.chain(PRODUCTS, Self::phrase))?;
        Ok(if self.eat("where") { Expr::Where(Box::new([left, self.or()?])) } else { left })
    }

    fn chain(&mut self, operators: &[Operator], part: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = part(self)?;
        while let Some(&operator) = operators.iter().find(|operator| self.eat(operator.symbol())) {
            self.deepen()?;
            left = Expr::Arith(operator, Box::new([left, part(self)?]));
        }
        Ok(left)
    }

    fn phrase(&mut self) -> Parsed {
        if self.eat("-") {
            return Ok(match self.atom()? {
                Expr::Number(number) => Expr::Number(-number),
                other => Expr::Arith(Operator::Subtract, Box::new([Expr::Number(0), other])),
            });
        }
        self.eat("+");
        let mut atoms = vec![self.atom()?];
        let starts_atom = |c: char| is_name_part(c) || matches!(c, '$' | '(' | '\'' | '"');
        while self.rest.starts_with(starts_atom) && !RESERVED.contains(&self.peek_word()) {
            atoms.push(self.atom()?);
        }
        Ok(if atoms.len() == 1 { atoms.swap_remove(0) } else { Expr::Phrase(self.with_prefixes(atoms)) })
    }

    /// Joins each word such as `near` or `in` to the one after it, and to the noun after `your` and the like.
    fn with_prefixes(&self, atoms: Vec<Expr>) -> Vec<Expr> {
        let (mut joined, mut atoms) = (Vec::with_capacity(atoms.len()), atoms.into_iter().peekable());
        let is_noun = |atom: &Expr| match atom {
            Expr::Name(name) => !self.vocabulary.is_prefix(name),
            other => matches!(other, Expr::Variable(_)),
        };
        while let Some(atom) = atoms.next() {
            let name = match atom {
                Expr::Name(name) if atoms.len() > 0 && self.vocabulary.is_prefix(&name) => name,
                other => {
                    joined.push(other);
                    continue;
                }
            };
            let mut applied = self.apply(name, atoms.by_ref().take(1).collect(), true);
            while applied.reads_on()
                && let Some(noun) = atoms.next_if(is_noun)
            {
                match &mut applied.arguments[0] {
                    Expr::Phrase(words) => words.push(noun),
                    word => *word = Expr::Phrase(vec![word.clone(), noun]),
                }
            }
            joined.push(Expr::Apply(applied));
        }
        joined
    }

    /// A game's own word wins if it takes arguments.
    fn apply(&self, name: Name, arguments: Vec<Expr>, is_prefix: bool) -> Box<Application> {
        let is_own = || self.vocabulary.term(&name).is_some_and(|term| !term.params.is_empty());
        let callee = Function::named(&name).filter(|_| !is_own()).map_or(Callee::Defined(name), Callee::Function);
        Box::new(Application { callee, arguments, is_prefix })
    }

    fn atom(&mut self) -> Parsed {
        let depth = self.depth;
        let mut tree = self.primary()?;
        while self.eat(".") {
            self.deepen()?;
            tree = Expr::Property(Box::new(tree), self.name()?);
        }
        self.depth = depth;
        Ok(tree)
    }

    fn name(&mut self) -> Parsed<Name> {
        let word = self.peek_word();
        if !is_name(word) {
            return Err(self.expected("a name or value"));
        }
        self.skip(word.len());
        Ok(word.into())
    }

    fn primary(&mut self) -> Parsed {
        if self.eat("$") {
            return self.name().map(Expr::Variable);
        }
        if self.eat("(") {
            let inner = self.or()?;
            return self.close().map(|()| inner);
        }
        if let Some(quote) = self.rest.chars().next().filter(|c| matches!(c, '\'' | '"')) {
            let (text, _) = self.rest[1..].split_once(quote).ok_or(SyntaxError::OpenQuote)?;
            self.skip(text.len() + 2);
            return Ok(Expr::Quoted(text.into()));
        }
        let word = self.peek_word();
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            let number = word.parse().map_err(|_| self.expected("a whole number in range"))?;
            self.skip(word.len());
            return Ok(Expr::Number(number));
        }
        // A space before the bracket makes it the next word of a phrase, not a list of arguments.
        let is_call = self.rest[word.len()..].starts_with('(');
        let name = self.name()?;
        if !(is_call && self.eat("(")) {
            return Ok(Expr::Name(name));
        }
        let mut arguments = Vec::new();
        while !self.rest.starts_with(')') && (arguments.is_empty() || self.eat(",")) {
            arguments.push(self.or()?);
        }
        self.close().map(|()| Expr::Apply(self.apply(name, arguments, false)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(source: &str) -> Parsed {
        super::parse(source, &Vocabulary::default())
    }

    #[test]
    fn where_takes_the_rest_and_phrases_bind_tightest() {
        let expected = parse("(a b) where ((c < (1 + (2 * 3))) or (not (d is e)))").unwrap();
        assert_eq!(parse("a b where c < 1 + 2 * 3 or d is not e").unwrap(), expected);
    }

    #[test]
    fn an_expression_is_written_with_the_brackets_that_it_needs() {
        for source in [
            "a b where c < 1 + 2 * 3 or d is not e",
            "(a where b) or c and (d or e)",
            "1 - (2 - 3) - -x * (4 + -5)",
            "(a or b).c in (hand or deck) (-1)",
            "not (a and b) and not c has \"it's\"",
            "if(any($a where b), -(c + 1), 'd')",
        ] {
            assert_eq!(parse(source).unwrap().to_string(), source);
        }
    }

    #[test]
    fn mistakes_name_their_place() {
        assert_eq!(parse("count(a, ").unwrap_err().to_string(), "expected a name or value at the end");
        assert_eq!(parse("a 1 ]").unwrap_err().to_string(), "expected the end at `]`");
    }

    #[test]
    fn another_languages_operator_is_named() {
        for (source, message) in [
            ("a = 1", "write `==`, not `=`"),
            ("any(a where b=1)", "write `==`, not `=`"),
            ("a => 1", "write `>=`, not `=>`"),
            ("a && b", "write `and`, not `&&`"),
            ("!a", "write `not`, not `!`"),
            ("a == b == c", "expected the end at `==`"),
        ] {
            assert_eq!(parse(source).unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn no_shape_nests_without_limit() {
        for unit in ["(", "not ", "1+", "a where ", "f(", "a."] {
            assert_eq!(parse(&unit.repeat(5000)), Err(SyntaxError::TooDeep), "{unit}");
        }
    }
}
