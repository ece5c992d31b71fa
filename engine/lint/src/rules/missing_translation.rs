use std::collections::BTreeSet;

use cardwright_formats::magic::identity;
use cardwright_lang::languages::Translation;
use cardwright_lang::{Card, Severity};

use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "missing-translation",
    severity: Severity::Warning,
    explanation: "A card lacks its name or its text in one of the game's `languages`. A game that lists none is held to \
        the languages of its other cards. Cards from Scryfall or MTGJSON then do not count.",
    bad: "game: duelyst
cards:
  - name: Reed Sentry
    types: minion
    cost: 2
    stats: {attack: 1, health: 3}
    keywords: [Provoke]
    translations: {de: {name: Schilfwache}}",
    good: "game: duelyst
cards:
  - name: Reed Sentry
    types: minion
    cost: 2
    stats: {attack: 1, health: 3}
    keywords: [Provoke]
    translations: {de: {name: Schilfwache, text: Herausfordern}}",
    check,
};

/// A file could name a new language on every card.
const MOST_LANGUAGES: usize = 50;

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let (declared, is_listed) = (scope.game.source().languages(), scope.game.source().rules.contains_key("languages"));
    let mut wanted: BTreeSet<&str> = declared.iter().map(String::as_str).collect();
    if !is_listed && !scope.cards.is_empty() {
        let cards = scope.everything.iter().filter(|it| it.compiled.has_translations).map(|it| &**it.card);
        wanted.extend(cards.filter(|card| identity(card).is_none()).flat_map(Card::languages));
    }
    wanted.remove(declared[0].as_str());
    let (blank, wanted) = (Translation::default(), Vec::from_iter(wanted.into_iter().take(MOST_LANGUAGES)));
    for (index, side) in scope.faces().filter(|_| !wanted.is_empty()) {
        if !is_listed && identity(scope.cards[index].card).is_some() {
            continue;
        }
        for language in &wanted {
            let own = side.face.translations.get(*language).unwrap_or(&blank);
            let (part, what) = match (own.name.is_none(), own.text.is_none() && !side.compiled.text.is_empty()) {
                (true, true) => ("name", "name or text"),
                (true, false) => ("name", "name"),
                (false, true) => ("text", "text"),
                (false, false) => continue,
            };
            let path = format!("{}.translations.{language}.{part}", side.path);
            remarks.add(Some(index), path, format!("`{}` has no {what} in `{language}`", side.face.name));
        }
    }
}
