use cardwright_lang::{Card, Finding, Severity, face_span};

use super::{Remarks, Rule};
use crate::Scope;
use crate::stated_numbers::Stated;

pub const RULE: Rule = Rule {
    code: "translation-differs",
    severity: Severity::Warning,
    explanation: "A card's text in another language has other numbers than its own text, as happens when the card is \
        changed after it was translated.",
    bad: "game: mtg
cards:
  - name: Second Thought
    cost: \"{2}{U}\"
    types: sorcery
    text: Draw two cards.
    translations: {de: {name: Zweiter Gedanke, text: Ziehe drei Karten.}}",
    good: "game: mtg
cards:
  - name: Second Thought
    cost: \"{2}{U}\"
    types: sorcery
    text: Draw two cards.
    translations: {de: {name: Zweiter Gedanke, text: Ziehe zwei Karten.}}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let language = &scope.game.source().languages()[0];
    for (index, subject) in scope.cards.iter().enumerate().filter(|(_, it)| it.compiled.has_translations) {
        for finding in findings(subject.card, language, |face| &subject.compiled.faces[face].text) {
            remarks.add(Some(index), finding.path.unwrap_or_default(), finding.message);
        }
    }
}

/// `text` gives a face's own, which is in `language`. Paths start at the card.
pub fn findings<'t>(card: &Card, language: &str, text: impl Fn(usize) -> &'t str) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (at, face) in card.faces.iter().enumerate().filter(|(_, face)| !face.translations.is_empty()) {
        let own = Stated::in_text(text(at), language);
        for (code, translation) in &face.translations {
            let Some(other) = translation.text.as_deref().map(|text| Stated::in_text(text, code)) else { continue };
            let message = match own.difference(&other) {
                (Some(own), Some(other)) => {
                    format!("the text in `{code}` says {other} where the card's own says {own}")
                }
                (Some(own), None) => format!("the card's text says {own}, and the text in `{code}` does not"),
                (None, Some(other)) => format!("the text in `{code}` says {other}, and the card's own does not"),
                (None, None) => continue,
            };
            let path = format!("{}.translations.{code}.text", face_span(card, at));
            findings.push(Finding::new(RULE.severity, RULE.code, message).at(path));
        }
    }
    findings
}
