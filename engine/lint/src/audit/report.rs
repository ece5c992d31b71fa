//! The report on a whole catalogue or game.

use std::collections::BTreeMap;
use std::fmt::Write;

use cardwright_lang::names::is_name_part;
use serde::Serialize;

use super::token::identifier_words;
use super::words::says;
use super::{Block, Verdict};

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
        let unsure = || select(Verdict::is_open);
        if let count @ 1.. = unsure().count() {
            page += &format!("The audit is unsure of {count}, where it did not understand every word.\n");
        }
        if let unread @ 1.. = select(|verdict| verdict.is_undescribed).count() {
            page += &format!("With no `description`, {unread} had to be judged by name alone.\n");
        }
        let stale = select(|verdict| verdict.stale_waiver);
        let progress = (dead().map(|verdict| format!("- [ ] Delete dead {}", code(&verdict.name))))
            .chain(due.iter().map(|verdict| format!("- [ ] Decompose {}: {}", code(&verdict.name), reason(verdict))))
            .chain(
                unsure().map(|verdict| format!("- [ ] Reword or waive {}: {}", code(&verdict.name), reason(verdict))),
            )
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
        let unread = select(|verdict| !verdict.unread.is_empty() && !verdict.dead && verdict.waived.is_none());
        let rows = unread.map(|verdict| {
            let judged = if verdict.unsure { "unsure" } else { "decompose" };
            row(&[code(&verdict.name), judged.to_owned(), cell(&verdict.unread.join("; "))])
        });
        section(&mut page, "Words that were not understood", "| effect | verdict | words |", rows);
        let single = select(|verdict| !verdict.decompose && !verdict.dead && !verdict.remarks.is_empty());
        let rows = single.map(|verdict| row(&[code(&verdict.name), cell(&verdict.remarks.join("; "))]));
        section(&mut page, "Words that were taken as remarks", "| effect | words |", rows);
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

    /// Someone has yet to say whether it is one action.
    pub fn is_open(&self) -> bool {
        self.unsure && !self.dead && self.waived.is_none()
    }
}

pub(crate) fn ranked(missing: impl Iterator<Item = Missing>) -> Vec<Missing> {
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
    if name.chars().all(is_name_part) { format!("`{name}`") } else { cell(name) }
}
