//! Costs written in symbols, such as `{2}{G/W}`.

use super::NoteId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Price {
    /// What any pool can pay.
    pub generic: i32,
    /// How many times `{X}` appears.
    pub x: i32,
    /// Each other symbol, as the ways to pay it.
    pub symbols: Vec<Vec<Way>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Resource {
        note: NoteId,
        amount: i32,
    },
    Generic(i32),
    /// One from any pool, made by something of the types at this place in the game's `makers`.
    MadeBy(usize),
}

const MAX_SYMBOLS: usize = 32;
const MAX_AMOUNT: i32 = 1_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PriceError {
    #[error("a cost has at most {MAX_SYMBOLS} symbols")]
    TooLong,
    #[error("`{0}` is neither a number from 0 to {MAX_AMOUNT} nor symbols in braces")]
    Malformed(String),
    #[error("this game has no cost symbol `{{{0}}}`")]
    UnknownSymbol(String),
}

impl Price {
    /// Reads a plain number or a row of symbols, which are among the game's `symbols`.
    pub fn parse(text: &str, symbols: &[(String, Way)]) -> Result<Self, PriceError> {
        let amount = |text: &str| text.parse::<i32>().ok().filter(|amount| (0..=MAX_AMOUNT).contains(amount));
        let mut price = Self::default();
        let mut rest = text.trim();
        if let Some(generic) = amount(rest) {
            return Ok(Self { generic, ..price });
        }
        if rest.matches('{').count() > MAX_SYMBOLS {
            return Err(PriceError::TooLong);
        }
        while !rest.is_empty() {
            let (symbol, after) = (rest.strip_prefix('{').and_then(|rest| rest.split_once('}')))
                .ok_or_else(|| PriceError::Malformed(text.to_owned()))?;
            rest = after.trim_start();
            let way = |part: &str| {
                let named = symbols.iter().find(|(name, _)| name.eq_ignore_ascii_case(part));
                (named.map(|&(_, way)| way).or_else(|| amount(part).map(Way::Generic)))
                    .ok_or_else(|| PriceError::UnknownSymbol(part.to_owned()))
            };
            match amount(symbol) {
                Some(generic) => price.generic += generic,
                None if symbol.eq_ignore_ascii_case("X") => price.x += 1,
                None => price.symbols.push(symbol.split('/').map(way).collect::<Result<_, _>>()?),
            }
        }
        Ok(price)
    }

    /// The resources that can pay a symbol which has other ways too.
    pub fn optional_resources(&self) -> impl Iterator<Item = NoteId> {
        let ways = self.symbols.iter().filter(|ways| ways.len() > 1).flatten();
        ways.filter_map(|way| if let Way::Resource { note, .. } = *way { Some(note) } else { None })
    }

    /// The cost as one number: X is 0, and a symbol counts 1 or its generic alternative.
    pub fn total(&self) -> i32 {
        let worth = |way: &Way| if let Way::Generic(amount) = way { *amount } else { 1 };
        self.generic + self.symbols.iter().map(|ways| ways.iter().map(worth).max().unwrap_or(0)).sum::<i32>()
    }
}
