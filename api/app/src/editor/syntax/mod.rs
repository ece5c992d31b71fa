//! The structure of YAML or JSON, with the place of each part. Half-typed text has one too.

mod read;

use std::ops::Range;

pub use read::read;

pub struct Node {
    /// A scalar's leaves out its quotes.
    pub range: Range<usize>,
    pub body: Body,
}

pub enum Body {
    Scalar(String, Style),
    List(Vec<Node>),
    Map(Vec<Pair>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// In quotes, or a block after `|` or `>`.
    Quoted,
    Plain,
    /// Plain, and where a colon after it would begin a map.
    Leading,
}

pub struct Pair {
    pub key: Node,
    pub value: Option<Node>,
}

impl Node {
    /// Empty unless it is a scalar.
    pub fn text(&self) -> &str {
        if let Body::Scalar(text, _) = &self.body { text } else { "" }
    }

    pub fn style(&self) -> Option<Style> {
        if let Body::Scalar(_, style) = self.body { Some(style) } else { None }
    }

    pub fn pairs(&self) -> &[Pair] {
        if let Body::Map(pairs) = &self.body { pairs } else { &[] }
    }

    /// Anything but a list counts as a list of one.
    pub fn items(&self) -> &[Self] {
        if let Body::List(items) = &self.body { items } else { std::slice::from_ref(self) }
    }

    pub fn keys(&self) -> Vec<&str> {
        self.pairs().iter().map(|pair| pair.key.text()).collect()
    }

    pub fn pair(&self, key: &str) -> Option<&Pair> {
        self.pairs().iter().find(|pair| pair.key.text() == key)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.pair(key)?.value.as_ref()
    }

    /// The items of the list in a field.
    pub fn list(&self, key: &str) -> &[Self] {
        self.get(key).map_or(&[], Self::items)
    }

    /// A place just after it counts, since that is where one types.
    pub fn touches(&self, offset: usize) -> bool {
        (self.range.start..=self.range.end).contains(&offset)
    }

    /// Its scalars in the order of the file, keys included.
    pub fn scalars(&self) -> Vec<&Self> {
        match &self.body {
            Body::Scalar(..) => vec![self],
            Body::List(items) => items.iter().flat_map(Self::scalars).collect(),
            Body::Map(pairs) => pairs
                .iter()
                .flat_map(|pair| [&pair.key].into_iter().chain(&pair.value))
                .flat_map(Self::scalars)
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn agrees(node: Option<&Node>, value: &Value) -> bool {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        match (node.map(|node| &node.body), value) {
            (Some(Body::Scalar(text, _)), _) if text.starts_with('*') => true,
            (Some(Body::List(own)), Value::Array(items)) => {
                own.len() == items.len() && own.iter().zip(items).all(|(own, item)| agrees(Some(own), item))
            }
            (Some(Body::Map(own)), Value::Object(fields)) => {
                let is_there =
                    |pair: &Pair| fields.get(pair.key.text()).is_some_and(|it| agrees(pair.value.as_ref(), it));
                own.iter().any(|pair| pair.key.text() == "<<") || own.len() == fields.len() && own.iter().all(is_there)
            }
            (Some(Body::Scalar(own, _)), Value::String(text)) => words(own) == words(text),
            (None | Some(Body::Scalar(..)), scalar) => !scalar.is_array() && !scalar.is_object(),
            _ => false,
        }
    }

    #[test]
    fn sound_text_has_the_structure_that_the_real_parser_gives() {
        let own = "\u{feff}---\r\na: &x\r\n- 'it''s' # no\r\n- \"q\\\"\": [b: c, {d: , e}]\r\nf: >-\r\n  g: h\r\n\r\n  i\r\nj: k\r\n  l\r\nm: *x";
        let files = cardwright_seed::documents().into_iter().map(|file| (file.path, file.text));
        for (path, text) in files.chain([("own", own), ("json", "{\"a\":[1,\n{\"b\":null}\n]}")]) {
            assert!(agrees(Some(&read(text)), &cardwright_lang::source::parse(text).unwrap()), "{path}");
        }
    }

    #[test]
    fn any_text_is_read_and_every_range_is_within_it() {
        let pieces = [
            "\n", "\r", " ", "  ", "- ", "-", ": ", ":", "a", "覺", "[", "]", "{", "}", ",", "'", "\"", "\\", "#", "|",
            "&", "!", "---",
        ];
        let mut seed = 1_usize;
        for _ in 0..5_000 {
            let mut piece = |_| {
                seed = seed.wrapping_mul(1_103_515_245).wrapping_add(12_345);
                pieces[(seed >> 16) % pieces.len()]
            };
            let text: String = (0..16).map(&mut piece).collect();
            assert!(read(&text).scalars().iter().all(|scalar| text.get(scalar.range.clone()).is_some()), "{text:?}");
        }
        for opening in ["[", "{a: ", "- ", "a:\n "] {
            read(&opening.repeat(50_000));
        }
    }
}
