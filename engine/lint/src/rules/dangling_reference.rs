use cardwright_lang::names::squash;
use cardwright_lang::tree::{Argument, Call, Callee, Expr, Function, Node, Relation, Visit, Words};
use cardwright_lang::{DefinitionKind, Finding, Severity};

use super::{Remarks, Rule};
use crate::Scope;

pub const RULE: Rule = Rule {
    code: "dangling-reference",
    severity: Severity::Warning,
    explanation: "A card depends on another by key, and no card has that key: the side that it turns into, a side that \
        the game's `conventions` require, or an id that a condition looks for.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: flagship
    stats: {power: 400}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: flagship
    stats: {power: 400}
  - {key: T01-001覺醒, name: Flare, types: [awakened, flagship], stats: {power: 500}}",
    check,
};

/// Each suggestion compares a key with every card's.
const MOST_SUGGESTED: usize = 50;

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    let (conventions, mut reported) = (remarks.conventions.clone(), 0);
    let mut require = |index: usize, path: String, key: &str, why: &str| {
        if scope.by_key(key).is_some() {
            return;
        }
        reported += 1;
        let finding: &mut Finding = remarks.add(Some(index), path, format!("{why} `{key}`, and no card has that key"));
        let mut keys = scope.everything.iter().map(|other| &other.compiled.key).filter(|_| reported <= MOST_SUGGESTED);
        let wanted = squash(key);
        if let Some(near) = keys.find(|other| squash(other) == wanted) {
            finding.message += &format!("; one is filed as `{near}`");
        }
    };
    for (index, subject) in scope.cards.iter().enumerate() {
        let key = &subject.card.key;
        for kind in subject.card.faces.iter().take(1).flat_map(|face| conventions.for_face(face)) {
            if let Some(suffix) = &kind.variant {
                require(index, "$.key".into(), &format!("{key}{suffix}"), &format!("{} needs the side", kind.name()));
            }
        }
        for ability in subject.abilities() {
            let tree = ability.parse(scope.game).tree;
            let effects = ability.outline.effects.iter();
            let effects =
                effects.filter_map(|used| scope.game.definitions.get(DefinitionKind::Effect, &used.name)?.steps());
            for suffix in effects.flat_map(own_variants).chain(own_variants(&tree)) {
                require(index, format!("{}.do", ability.path), &format!("{key}{suffix}"), "this needs the card");
            }
            tree.visit(&mut |node| {
                let Node::Call(DefinitionKind::Condition, call) = node else { return };
                for named in keys_in(scope, call) {
                    require(index, format!("{}.if", ability.path), named, "this looks for the card");
                }
            });
        }
    }
}

/// The suffix of each `variant(self, 'SUFFIX')`.
fn own_variants(tree: &impl Visit) -> Vec<&str> {
    let mut suffixes = Vec::new();
    tree.visit(&mut |node| {
        if let Node::Expr(Expr::Apply(applied)) = node
            && applied.callee == Callee::Function(Function::Variant)
            && let [whose, Expr::Quoted(suffix)] = &applied.arguments[..]
            && whose.is_name("self")
        {
            suffixes.push(suffix.as_str());
        }
    });
    suffixes
}

/// The arguments that a condition compares with keys, as in `key is $id`.
fn keys_in<'t>(scope: &Scope<'_>, call: &'t Call) -> Vec<&'t str> {
    let Some(condition) = scope.game.definitions.get(DefinitionKind::Condition, &call.name) else { return Vec::new() };
    let mut keys = Vec::new();
    condition.body.visit(&mut |node| {
        if let Node::Expr(Expr::Meets(Relation::Is, sides)) = node
            && let [Expr::Name(property) | Expr::Property(_, property), Expr::Variable(param)] = &**sides
            && property == "key"
            && let Some(Argument::Words(Words::Plain(key))) = call.argument(param).map(|argument| &argument.node)
            && !keys.contains(&key.as_str())
        {
            keys.push(key.as_str());
        }
    });
    keys
}
