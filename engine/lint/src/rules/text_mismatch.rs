use cardwright_lang::names::squash;
use cardwright_lang::tree::{Expr, Node, Span, Visit};
use cardwright_lang::{DefinitionKind, Severity};

use super::{Remarks, Rule};
use crate::Scope;
use crate::printed_text::{numbers, without_reminders};
use crate::scope::CardFace;

pub const RULE: Rule = Rule {
    code: "text-mismatch",
    severity: Severity::Warning,
    explanation: "A card's printed text, or an ability's label, states a number, keyword or duration that its data \
        contradicts.",
    bad: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - label: One of your units gets +200 power for this battle.
        when: Counter
        do: {SelectAndGivePower: [300, Self, CurrentBattle]}",
    good: "game: azurlane
cards:
  - key: T01-001
    name: Flare
    types: event
    abilities:
      - label: One of your units gets +200 power for this battle.
        when: Counter
        do: {SelectAndGivePower: [200, Self, CurrentBattle]}",
    check,
};

fn check(scope: &Scope<'_>, remarks: &mut Remarks) {
    for (index, side) in scope.faces().filter(|(_, side)| side.compiled.read.is_none()) {
        let is_labelled = side.compiled.outlines.iter().any(|outline| outline.label.is_some());
        let is_whole = !side.compiled.outlines.is_empty() && side.compiled.gaps().next().is_none();
        if let Some(text) = side.face.text.as_deref().filter(|_| is_whole && !is_labelled) {
            let found = swapped_number(scope, text, &side).into_iter().chain(lone_keywords(scope, text, &side));
            for message in found {
                remarks.add(Some(index), format!("{}.text", side.path), message);
            }
        }
        let abilities: Vec<_> = side.abilities().collect();
        for (at, ability) in abilities.iter().enumerate().filter(|(_, ability)| ability.outline.gap.is_none()) {
            let Some(label) = &ability.outline.label else { continue };
            // One printed line may take several abilities to say, and is then the label of the first.
            let unlabelled = abilities[at + 1..].iter().take_while(|next| next.outline.label.is_none());
            let running = unlabelled.filter(|next| next.outline.gap.is_none());
            let continued: Vec<u32> = running.flat_map(|next| numbers(&next.outline.text)).collect();
            if let Some(message) = mislabelled(label, &ability.outline.text, &continued) {
                remarks.add(Some(index), format!("{}.label", ability.path), message);
            }
        }
    }
}

/// 0 and 1 are said in too many ways to be compared: `no`, `a`, `another`.
fn first_absent(wanted: &[u32], among: &[u32]) -> Option<u32> {
    wanted.iter().copied().find(|number| *number > 1 && !among.contains(number))
}

/// Wordings differ, so over a whole card only a number that stands in another's place counts.
fn swapped_number(scope: &Scope<'_>, text: &str, side: &CardFace<'_>) -> Option<String> {
    let mut data = numbers(&side.compiled.generated_text());
    let done = first_absent(&data, &numbers(text))?;
    let mut see = |node: Node<'_>| match node {
        Node::Expr(Expr::Number(number)) => data.push(number.unsigned_abs()),
        Node::Word(words) | Node::Text(words) => data.extend(numbers(words)),
        _ => {}
    };
    for keyword in &side.face.keywords {
        scope.game.parse_keyword(keyword, &Span::ROOT).tree.visit_as(DefinitionKind::Keyword, &mut see);
    }
    for ability in &side.face.abilities {
        scope.game.parse_ability(ability, &Span::ROOT).tree.visit(&mut see);
    }
    let said = first_absent(&numbers(&without_reminders(text)), &data)?;
    Some(format!("the text says {said} where the data has {done}"))
}

/// The keywords that the text lists on a line of their own, and that the card does not have.
fn lone_keywords(scope: &Scope<'_>, text: &str, side: &CardFace<'_>) -> Vec<String> {
    let own = side.compiled.outlines.iter().filter_map(|outline| outline.keyword.as_ref());
    let data = squash(&own.fold(side.compiled.generated_text(), |data, keyword| data + &keyword.name));
    let text = without_reminders(text);
    let lists = text.lines().filter_map(|line| {
        let keyword = |part: &str| scope.game.definitions.get_loosely(DefinitionKind::Keyword, part.trim());
        line.split([',', ';']).map(keyword).collect::<Option<Vec<_>>>()
    });
    let missing = lists.flatten().filter(|keyword| !data.contains(&keyword.words[0]));
    missing.map(|keyword| format!("the text lists the keyword `{}`, and the data does not", keyword.name)).collect()
}

/// `continued` has the numbers of the further abilities that the label may speak for.
fn mislabelled(label: &str, generated: &str, continued: &[u32]) -> Option<String> {
    let (said, done) = (numbers(label), numbers(generated));
    let plain = without_reminders(label).to_lowercase();
    let is_signed = |number: &u32| ['+', '-'].iter().any(|sign| plain.contains(&format!("{sign}{number}")));
    let signed: Vec<u32> =
        said.iter().copied().filter(is_signed).filter(|number| !continued.contains(number)).collect();
    let is_brief = plain.contains("this turn") || plain.contains("until end of turn");
    let problem = match (first_absent(&done, &said).filter(|_| !said.is_empty()), first_absent(&signed, &done)) {
        (Some(number), _) => format!("the data has {number}, which the label does not"),
        (_, Some(number)) => format!("the label says {number}, which the data does not"),
        _ if is_brief && !signed.is_empty() && !generated.contains("turn") => {
            "the label ends the change with the turn, and the data does not".to_owned()
        }
        _ => return None,
    };
    Some(format!("{problem}. The data reads: {generated}"))
}
