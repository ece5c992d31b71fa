use cardwright_lang::tree::{DefinitionBody, Expr, Node, Visit};
use cardwright_lang::{DefinitionKind, Game, Severity};

use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "split-phrase",
    severity: Severity::Warning,
    explanation: "A word such as `near` takes one word, so a type that follows that word describes the thing itself and \
        not what it is near. Brackets say which is meant.",
    bad: "game: duelyst
cards:
  - name: Flare
    cost: 1
    types: spell
    abilities:
      - spell: [destroy: minion near damaged general]",
    good: "game: duelyst
cards:
  - name: Flare
    cost: 1
    types: spell
    abilities:
      - spell: [destroy: minion near (damaged general)]",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for (index, ability) in scope.authored() {
        for message in splits(scope.game, &ability.parse(scope.game).tree) {
            remarks.add(Some(index), &ability.path, message);
        }
    }
    for definition in scope.own_definitions() {
        for message in splits(scope.game, definition) {
            remarks.add(None, &definition.span, message);
        }
    }
}

fn splits(game: &Game, tree: &impl Visit) -> Vec<String> {
    let is_type = |word: &Expr| word.is_name("space") || game.rules.types.iter().any(|name| word.is_name(name));
    let is_adjective = |word: &Expr| match word {
        Expr::Name(name) => match game.definitions.get(DefinitionKind::Term, name) {
            Some(term) => matches!(term.body, DefinitionBody::Test(_)),
            None => !is_type(word) && !["self", "you", "it", "active", "grantor"].contains(&&**name),
        },
        _ => false,
    };
    let mut messages = Vec::new();
    tree.visit(&mut |node| {
        let Node::Expr(Expr::Phrase(atoms)) = node else { return };
        for pair in atoms.windows(2) {
            if let [Expr::Apply(applied), noun] = pair
                && let [word] = &applied.arguments[..]
                && applied.invites_phrase()
                && is_adjective(word)
                && is_type(noun)
            {
                let name = applied.callee.name();
                messages.push(format!(
                    "`{name}` takes only `{word}` here; write `{name} ({word} {noun})`, or put `{noun}` before `{name}`"
                ));
            }
        }
    });
    messages
}
