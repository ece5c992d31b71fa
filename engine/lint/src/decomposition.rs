//! The audit of a game that is written in the language, which draws on the rules as well as on descriptions.

use std::collections::BTreeMap;

use cardwright_lang::Game;
use cardwright_lang::tree::Definition;
use indexmap::IndexMap;

use crate::audit::{Described, Missing, Pattern, Report, Verdict, judge, judge_in, ranked};
use crate::{Remark, Scope, rules};

impl Report {
    /// The language has every combinator, so what a game is missing is whatever its cards' gaps name.
    pub fn of_game(scope: &Scope<'_>) -> Self {
        let (mut uses, mut foreign, mut gaps) = (BTreeMap::new(), BTreeMap::new(), IndexMap::new());
        for (index, ability) in scope.abilities() {
            let note = |cards: &mut Vec<usize>| cards.extend(Some(index).filter(|index| cards.last() != Some(index)));
            ability.outline.effects.iter().for_each(|used| note(uses.entry(used.name.as_str()).or_default()));
            ability.foreign_effect().into_iter().for_each(|name| note(foreign.entry(name).or_default()));
            ability.outline.gap.iter().for_each(|reason| note(gaps.entry(reason.as_str()).or_default()));
        }
        let (remarks, mut report) = (rules::check_shapes(scope), Self::default());
        for effect in scope.own_effects() {
            let mut verdict = shape_of(scope.game, effect, &remarks);
            verdict.uses = Some(uses.get(effect.name.as_str()).map_or(0, Vec::len) as i64);
            if !verdict.decompose && !verdict.dead && effect.steps().is_some_and(|steps| steps.len() > 1) {
                report.chains.push(effect.name.clone());
            }
            report.verdicts.push(verdict);
        }
        report.verdicts.extend(foreign.into_iter().map(|(name, cards)| {
            judge(&Described { name: name.to_owned(), uses: Some(cards.len() as i64), ..Described::default() })
        }));
        let name_of = |index: usize| scope.cards[index].card.name.clone();
        let repeated = remarks.iter().filter(|remark| remark.finding.code == "repeated-steps");
        report.repeated =
            repeated.filter_map(|run| Some(format!("{}: {}", name_of(run.card?), run.finding.message))).collect();
        report.missing = ranked(gaps.into_iter().map(|(reason, cards)| Missing {
            name: reason.split('`').nth(1).unwrap_or("(unnamed)").to_owned(),
            description: reason.to_owned(),
            unblocks: cards.into_iter().map(name_of).collect(),
        }));
        report
    }
}

/// An opaque effect is judged by its description, and one with a body by what the rules found in it.
fn shape_of(game: &Game, effect: &Definition, remarks: &[Remark]) -> Verdict {
    let described = Described::of(effect);
    let mut verdict = match effect.is_opaque() {
        true => judge_in(Some(game), &Described { waive: None, ..described.clone() }),
        false => Verdict { name: effect.name.clone(), ..Verdict::default() },
    };
    for Remark { finding, .. } in remarks.iter().filter(|remark| rules::is_waivable(remark, effect)) {
        let message = finding.message.clone();
        let (pattern, chain) = match finding.code {
            "switch-parameter" => (Pattern::Conditional, ["if", "one effect", "or else the other"].as_slice()),
            "fused-trigger" => (Pattern::TriggerAndEffect, ["trigger", "steps given as a parameter"].as_slice()),
            "decorator-parameter" if !effect.is_opaque() => (Pattern::Decorator, [].as_slice()),
            "near-copy" => {
                verdict.advice.push(message.clone());
                verdict.reasons.push(message);
                continue;
            }
            "unused-definition" => {
                verdict.dead = true;
                verdict.reasons.push(message);
                continue;
            }
            _ => continue,
        };
        if chain.is_empty() {
            verdict.advice.push(message.clone());
        } else {
            (verdict.decompose, verdict.chain) = (true, chain.iter().map(|&step| step.to_owned()).collect());
        }
        verdict.add(pattern, message);
    }
    if verdict.reasons.is_empty() {
        verdict.reasons.push("it is written as steps of the language".into());
    }
    verdict.waive(described.waive.as_deref());
    verdict
}
