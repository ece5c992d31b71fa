//! A card's name and text in other human languages.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::definition::GameSource;
use crate::finding::Finding;
use crate::names::squash;
use crate::walk::{Fields, Trail, Walk};

pub const ENGLISH: &str = "en";
pub const TRANSLATION_FIELDS: &[&str] = &["name", "type_line", "text"];

/// Each code, which is Scryfall's where that has one, and then the language's other names, squashed.
const KNOWN: [(&str, &[&str]); 24] = [
    (ENGLISH, &["english", "eng", "enus", "engb"]),
    ("de", &["german", "deutsch", "dede"]),
    ("fr", &["french", "francais", "frfr"]),
    ("es", &["spanish", "espanol", "eses"]),
    ("it", &["italian", "italiano", "itit"]),
    ("pt", &["portuguese", "portugues", "portuguesebrazil", "ptbr"]),
    ("ja", &["japanese", "日本語", "jp", "jajp"]),
    ("ko", &["korean", "한국어", "kr", "kokr"]),
    ("ru", &["russian", "русскии", "ruru"]),
    ("zhs", &["chinese", "simplifiedchinese", "chinesesimplified", "简体中文", "中文", "zh", "cn", "zhcn", "zhhans"]),
    ("zht", &["traditionalchinese", "chinesetraditional", "繁體中文", "zhtw", "zhhant"]),
    ("nl", &["dutch", "nederlands"]),
    ("pl", &["polish", "polski", "plpl"]),
    ("cs", &["czech"]),
    ("sv", &["swedish"]),
    ("da", &["danish"]),
    ("fi", &["finnish"]),
    ("hu", &["hungarian"]),
    ("tr", &["turkish"]),
    ("uk", &["ukrainian"]),
    ("th", &["thai"]),
    ("vi", &["vietnamese"]),
    ("ar", &["arabic"]),
    ("he", &["hebrew"]),
];

/// What a face says in one language. No rule reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Translation {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub type_line: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// By the language's code.
pub type Translations = BTreeMap<String, Translation>;

impl Translation {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// The code of a common language, given by code or by name.
pub fn known(language: &str) -> Option<&'static str> {
    let language = squash(language);
    KNOWN.iter().find(|(code, names)| *code == language || names.contains(&language.as_str())).map(|(code, _)| *code)
}

/// The code of a common language, or any other such as `nb` or `es-mx`.
pub fn code(language: &str) -> Option<String> {
    known(language).map(str::to_owned).or_else(|| {
        let code = language.trim().to_ascii_lowercase().replace('_', "-");
        let mut parts = code.split('-');
        let is_part = |part: &str| (2..=8).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphanumeric());
        let is_first = |part: &str| (2..=3).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphabetic());
        (code.len() <= 20 && code != "any" && parts.next().is_some_and(is_first) && parts.all(is_part)).then_some(code)
    })
}

fn read_code(trail: &mut Trail, language: &str) -> Option<String> {
    let found = code(language);
    if found.is_none() {
        trail.fail("wrong-type", format!("`{language}` is not a language's code, such as `de`, `ja` or `es-mx`"));
    }
    found
}

pub(crate) fn read(trail: &mut Trail, face: &Fields) -> Translations {
    let mut all = Translations::new();
    trail.entries(face, "translations", |trail, language, value| {
        let (code, mut translation) = (read_code(trail, language)?, Translation::default());
        if !value.is_null() {
            let fields = trail.record(value, TRANSLATION_FIELDS)?;
            let mut filled = |name| trail.text_field(fields, name).filter(|text| !text.trim().is_empty());
            translation = Translation { name: filled("name"), type_line: filled("type_line"), text: filled("text") };
        }
        if all.insert(code.clone(), translation).is_some() {
            trail.fail("duplicate-key", format!("the language `{code}` is given twice"));
        }
        Some(())
    });
    all
}

impl GameSource {
    /// The one that its cards are written in, and then those that they are to be translated into.
    pub fn languages(&self) -> Vec<String> {
        let codes = self.read_languages().0;
        if codes.is_empty() { vec![ENGLISH.to_owned()] } else { codes }
    }

    pub fn check_languages(&self) -> Vec<Finding> {
        self.read_languages().1.into_iter().map(|finding| finding.within("$.rules.languages")).collect()
    }

    fn read_languages(&self) -> (Vec<String>, Vec<Finding>) {
        let mut trail = Trail::new();
        let codes = trail.items(self.rules.get("languages").unwrap_or(&Value::Null), |trail, language| {
            let language = trail.text(language)?;
            read_code(trail, &language)
        });
        (codes, trail.findings)
    }
}
