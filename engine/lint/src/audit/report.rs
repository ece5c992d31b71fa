//! The audit of a whole catalogue or game.

use std::collections::BTreeMap;
use std::fmt::Write;

use cardwright_lang::{Definition, DefinitionKind};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use super::clause::says;
use super::text::identifier_words;
use super::{Block, Described, Pattern, Verdict, judge};
use crate::{Remark, Scope, rules, tree};

/// How many of the things that a missing primitive unblocks are named in Markdown.
const MOST_NAMED: usize = 5;

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub verdicts: Vec<Verdict>,
    /// Most useful first.
    pub missing: Vec<Missing>,
    /// Runs of steps that many cards write out.
    pub repeated: Vec<String>,
    /// The effects that are already written as chains of steps.
    pub chains: Vec<String>,
}

/// Something that the engine lacks.
#[derive(Clone, Debug, Serialize)]
pub struct Missing {
    pub name: String,
    pub description: String,
    /// The effects of a catalogue, or the cards of a game, that wait for it.
    pub unblocks: Vec<String>,
}

/// The name of the effect behind a gap that an importer left.
pub(crate) fn unopened(ability: &Value) -> Option<&str> {
    let reason = ability.get("gap")?.as_str()?;
    let quoted = reason.split('`').nth(1)?;
    let name = match quoted.split_once('.') {
        Some((position, name)) => position.eq_ignore_ascii_case("effect").then_some(name),
        None => reason.contains("effect `").then_some(quoted),
    };
    name.filter(|name| name.starts_with(char::is_uppercase) && !name.contains('.'))
}

impl Report {
    /// A primitive is missing unless the name of one of the catalogue's own building blocks shows that it is there.
    pub fn of_catalogue(verdicts: Vec<Verdict>) -> Self {
        let blocks = verdicts.iter().filter(|verdict| !verdict.decompose && !verdict.dead);
        let names: Vec<Vec<String>> = blocks.map(|verdict| identifier_words(&verdict.name)).collect();
        let mut waiting: BTreeMap<Block, Vec<String>> = BTreeMap::new();
        for verdict in verdicts.iter().filter(|verdict| verdict.is_due()) {
            verdict.needs.iter().for_each(|&block| waiting.entry(block).or_default().push(verdict.name.clone()));
        }
        waiting.retain(|block, _| !names.iter().any(|name| says(name, block.signs)));
        let missing = waiting.into_iter().map(|(block, unblocks)| Missing {
            name: block.name.to_owned(),
            description: block.description.to_owned(),
            unblocks,
        });
        Self { missing: ranked(missing), verdicts, ..Self::default() }
    }

    /// The language has every combinator, so what a game is missing is whatever its cards' gaps name.
    pub fn of_game(scope: &Scope<'_>) -> Self {
        let (mut uses, mut foreign, mut gaps) = (BTreeMap::new(), BTreeMap::new(), IndexMap::new());
        for (index, ability) in scope.abilities() {
            let note = |cards: &mut Vec<usize>| cards.extend(Some(index).filter(|index| cards.last() != Some(index)));
            ability.outline.effects.iter().for_each(|used| note(uses.entry(used.name.as_str()).or_default()));
            unopened(ability.value).into_iter().for_each(|name| note(foreign.entry(name).or_default()));
            ability.outline.gap.iter().for_each(|reason| note(gaps.entry(reason.as_str()).or_default()));
        }
        let (remarks, mut report) = (rules::check_shapes(scope), Self::default());
        for effect in scope.definitions.iter().filter(|definition| definition.kind == DefinitionKind::Effect) {
            let mut verdict = shape_of(effect, &remarks);
            verdict.uses = Some(uses.get(effect.name.as_str()).map_or(0, Vec::len) as i64);
            if !verdict.decompose && !verdict.dead && tree::items(&effect.body["do"]).len() > 1 {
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

    pub fn markdown(&self) -> String {
        let select = |keep: fn(&Verdict) -> bool| self.verdicts.iter().filter(move |verdict| keep(verdict));
        let mut due: Vec<&Verdict> = select(Verdict::is_due).collect();
        due.sort_by_key(|verdict| (verdict.difficulty, std::cmp::Reverse(verdict.uses)));
        let dead = || select(|verdict| verdict.dead && verdict.waived.is_none());
        let waived = || select(|verdict| verdict.waived.is_some());
        let mut page = format!(
            "# Effect decomposition\n\n{} effect{}: {} to decompose, {} dead, {} waived.\n",
            self.verdicts.len(),
            if self.verdicts.len() == 1 { "" } else { "s" },
            due.len(),
            dead().count(),
            waived().count()
        );
        if let unread @ 1.. = select(|verdict| verdict.is_undescribed).count() {
            page += &format!("With no `description`, {unread} had to be judged by name alone.\n");
        }
        let stale = select(|verdict| verdict.stale_waiver);
        let progress = (dead().map(|verdict| format!("- [ ] Delete dead {}", code(&verdict.name))))
            .chain(due.iter().map(|verdict| format!("- [ ] Decompose {}: {}", code(&verdict.name), reason(verdict))))
            .chain(
                stale.map(|verdict| {
                    format!("- [ ] Remove the waiver of {}, which no longer applies", code(&verdict.name))
                }),
            )
            .chain(self.repeated.iter().map(|run| format!("- [ ] {}", cell(run))))
            .chain(self.chains.iter().map(|name| format!("- [x] {} is a chain of steps", code(name))));
        section(&mut page, "Progress", "", progress);
        let rows =
            dead().map(|verdict| row(&[code(&verdict.name), cell(verdict.reasons.last().map_or("", String::as_str))]));
        section(&mut page, "Dead effects", "| effect | why |", rows);
        let rows = due.iter().map(|verdict| {
            let difficulty = verdict.difficulty.map_or("", |difficulty| difficulty.name()).to_owned();
            row(&[code(&verdict.name), verdict.pattern_names(), cell(&verdict.chain.join(" → ")), difficulty])
        });
        section(&mut page, "Chains", "| effect | patterns | chain | difficulty |", rows);
        let advised = select(|verdict| {
            !verdict.decompose && !verdict.dead && verdict.waived.is_none() && !verdict.advice.is_empty()
        });
        let rows = advised.map(|verdict| row(&[code(&verdict.name), cell(&verdict.advice.join("; "))]));
        section(&mut page, "Smaller changes", "| effect | advice |", rows);
        let rows =
            waived().map(|verdict| row(&[code(&verdict.name), cell(verdict.waived.as_deref().unwrap_or_default())]));
        section(&mut page, "Left as they are", "| effect | reason |", rows);
        let rows = self.missing.iter().map(|Missing { name, description, unblocks }| {
            let mut named = unblocks.iter().take(MOST_NAMED).map(|name| cell(name)).collect::<Vec<_>>().join(", ");
            named += if unblocks.len() > MOST_NAMED { ", …" } else { "" };
            row(&[cell(name), format!("{}: {named}", unblocks.len()), cell(description)])
        });
        section(&mut page, "Missing primitives", "| primitive | unblocks | description |", rows);
        page
    }
}

impl Verdict {
    /// It is work still to do.
    pub fn is_due(&self) -> bool {
        self.decompose && !self.dead && self.waived.is_none()
    }
}

/// An opaque effect is judged by its description, and one with a body by what the rules found in it.
fn shape_of(effect: &Definition, remarks: &[Remark]) -> Verdict {
    let described = Described::of(effect);
    let mut verdict = match effect.is_opaque() {
        true => judge(&Described { waive: None, ..described.clone() }),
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

fn ranked(missing: impl Iterator<Item = Missing>) -> Vec<Missing> {
    let mut missing: Vec<Missing> = missing.collect();
    missing.sort_by(|a, b| b.unblocks.len().cmp(&a.unblocks.len()).then_with(|| a.name.cmp(&b.name)));
    missing
}

fn reason(verdict: &Verdict) -> String {
    cell(verdict.reasons.first().map_or("", String::as_str))
}

fn section(page: &mut String, title: &str, heading: &str, lines: impl Iterator<Item = String>) {
    let lines: Vec<String> = lines.collect();
    let _ = write!(page, "\n## {title}\n\n");
    if lines.is_empty() {
        *page += "None.\n";
    } else if !heading.is_empty() {
        let _ = writeln!(page, "{heading}\n|{}", " --- |".repeat(heading.matches('|').count() - 1));
    }
    lines.iter().for_each(|line| page.extend([line.as_str(), "\n"]));
}

fn row(cells: &[String]) -> String {
    format!("| {} |", cells.join(" | "))
}

/// A team's own words, which must not become markup.
fn cell(text: &str) -> String {
    text.chars().fold(String::new(), |mut safe, c| {
        safe.extend("\\|<>[]*`&".contains(c).then_some('\\'));
        safe.push(if c.is_control() { ' ' } else { c });
        safe
    })
}

fn code(name: &str) -> String {
    if name.chars().all(tree::is_name_part) { format!("`{name}`") } else { cell(name) }
}
