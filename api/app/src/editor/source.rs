//! One version of one file, and what can be told from it alone. Each thing is worked out at most once.

use std::path::PathBuf;
use std::sync::OnceLock;

use cardwright_engine::Scenario;
use cardwright_formats::Format;
use cardwright_lang::layout::{LONE_CARD, Layout, SCENARIO};
use cardwright_lang::{Document, Finding, source};
use serde_json::Value;

use super::syntax::{self, Node};

/// A larger file is not looked at.
pub(super) const LARGEST_FILE: usize = 4 << 20;

pub struct Source {
    pub path: PathBuf,
    pub text: String,
    role: OnceLock<Role>,
    tree: OnceLock<Node>,
    value: OnceLock<Result<Value, Box<Finding>>>,
    document: OnceLock<(Document, Vec<Finding>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A native file of cards, definitions or rules.
    Native,
    Scenarios,
    /// A sheet, or another program's card file. It counts as it is saved.
    Imported,
    /// It has no key yet, so it could become anything.
    Blank,
    /// Editors offer every YAML and JSON file, and most are someone else's.
    Unrelated,
    TooLarge,
}

impl Source {
    pub fn new(path: PathBuf, text: String) -> Self {
        let (role, tree, value, document) = Default::default();
        Self { path, text, role, tree, value, document }
    }

    /// The same file with one more character. It keeps its role, since half a key says nothing of whose file it is.
    pub(super) fn with_insertion(&self, offset: usize, character: char) -> Self {
        let mut text = self.text.clone();
        text.insert(offset, character);
        Self { role: self.role().into(), ..Self::new(self.path.clone(), text) }
    }

    pub(super) fn tree(&self) -> &Node {
        self.tree.get_or_init(|| syntax::read(&self.text))
    }

    fn has_extension(&self, extensions: [&str; 2]) -> bool {
        self.path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
    }

    pub(super) fn is_json(&self) -> bool {
        self.has_extension(["json", "jsonl"])
    }

    pub(super) fn role(&self) -> Role {
        *self.role.get_or_init(|| {
            let is_yaml = self.has_extension(["yaml", "yml"]) || self.path.extension().is_none();
            let head = &self.text[..self.text.floor_char_boundary(64 << 10)];
            if self.text.len() > LARGEST_FILE {
                return Role::TooLarge;
            } else if !is_yaml && (!self.is_json() || Format::detect(head) != Format::Native) {
                return Role::Imported;
            }
            let first = self.tree().items().first();
            let mut keys = first.map(Node::keys).unwrap_or_default();
            keys.retain(|&key| key != "$schema");
            let root = Layout::root(&keys);
            let known = keys.iter().filter(|&&key| root.names().any(|own| own == key)).count();
            match () {
                () if keys.is_empty() => Role::Blank,
                () if !keys.contains(&"game") && !is_likely(&keys, known, root.is(&LONE_CARD)) => Role::Unrelated,
                () if root.is(&SCENARIO) => Role::Scenarios,
                () => Role::Native,
            }
        })
    }

    /// The keys of the games that it names, even if it is half typed.
    pub(super) fn games(&self) -> impl Iterator<Item = String> {
        let roots = if matches!(self.role(), Role::Native | Role::Scenarios) { self.tree().items() } else { &[] };
        roots.iter().filter_map(game_of)
    }

    /// JSON Lines of scenarios are a list.
    pub(super) fn value(&self) -> Result<&Value, &Finding> {
        let lines = |error: Box<Finding>| {
            let lines = source::without_bom(&self.text).lines().filter(|line| !line.trim().is_empty());
            let values = lines.map(serde_json::from_str::<Value>).collect::<Result<Value, _>>();
            values.map_err(|_| Scenario::read_all(&self.text).err().unwrap_or(error))
        };
        let parse = || {
            source::parse(&self.text)
                .or_else(|error| if self.role() == Role::Scenarios { lines(error) } else { Err(error) })
        };
        self.value.get_or_init(parse).as_ref().map_err(|finding| &**finding)
    }

    pub(super) fn document(&self) -> &(Document, Vec<Finding>) {
        self.document.get_or_init(|| self.value().map(Document::from_value).unwrap_or_default())
    }
}

/// Whether a file that names no game is ours, if `known` of its `keys` are.
fn is_likely(keys: &[&str], known: usize, is_card: bool) -> bool {
    // Half of the world's files have a `name` and some `keywords`, or `rules`, or a `format`.
    let telling: &[&str] = if is_card {
        &["cost", "types", "stats", "abilities", "faces", "text", "type_line"]
    } else {
        &["cards", "effects", "triggers", "conditions", "keywords", "terms", "durations", "grammar", "rules", "state"]
    };
    2 * known > keys.len() && keys.iter().any(|key| telling.contains(key))
}

pub(super) fn game_of(root: &Node) -> Option<String> {
    Some(root.get("game")?.text().trim().to_lowercase())
}
