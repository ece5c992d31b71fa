//! Why an object is as it is, and why its abilities did not fire.

use cardwright_lang::ir::{AbilityKind, Comparison, Cond, Edit, StatId};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::word::Word;
use cardwright_lang::{Catalog, Finding};
use serde::Serialize;

use crate::load::Prepared;
use crate::run::{Flow, Run};
use crate::simulate::play;
use crate::state::Modifier;
use crate::trace::ModifierNote;
use crate::value::{Context, ObjectId};
use crate::{GameObject, Options, Scenario, TraceLevel};

/// One object at the end of a scenario, with the reasons for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    pub object: GameObject,
    pub stats: Vec<StatHistory>,
    /// Its printed keywords, and then each change to anything but its stats, in the order applied.
    pub traits: Vec<Contribution>,
    /// Each time that one of its printed triggered abilities could have fired and did not.
    pub silences: Vec<Silence>,
}

/// How a stat got from its printed value to its current one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StatHistory {
    pub name: String,
    pub printed: i32,
    pub changes: Vec<Contribution>,
    /// After the changes, and the game's floor for the stat.
    pub value: i32,
}

/// What one modifier, static ability or kind of counter does to an object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Contribution {
    pub text: String,
    /// The object that it comes from, and that object's ability.
    pub source: Option<String>,
    pub ability: Option<String>,
    pub duration: Option<String>,
    /// The stat's value once this has applied.
    pub value: Option<i32>,
}

/// An ability that did not fire, and the reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Silence {
    pub ability: String,
    pub reason: String,
    /// The text of the entry that it did not react to.
    pub occasion: Option<String>,
}

pub(crate) struct Watch {
    pub handle: usize,
    /// Filled only during the last derivation.
    found: Option<Vec<(Option<StatId>, Contribution)>>,
}

/// Runs a scenario, up to [`Options::stop_after`] if that is set, and explains one of its objects.
///
/// # Errors
/// If the scenario cannot be loaded, or has no object with that id.
pub fn explain(
    catalog: &Catalog,
    scenario: &Scenario,
    id: &str,
    options: Options,
) -> Result<Explanation, Box<Finding>> {
    let prepared = Prepared::new(catalog, scenario)?;
    let (mut run, result) = play(catalog, scenario, &prepared, options, &|_| {})?;
    let Some(object) = result.state.objects.iter().find(|object| object.id == id && !object.hidden).cloned() else {
        let seen = result.state.objects.iter().filter(|object| !object.hidden).map(|object| object.id.as_str());
        return Err(Box::new(Finding::unknown("unknown-name", "object", id, seen)));
    };
    let found = run.find_object(id).unwrap_or_default();
    let handle = run.state.objects[found].handle;
    (run.watch, run.spent, run.depth) = (Some(Watch { handle, found: Some(Vec::new()) }), 0, 0);
    run.state.derived.frozen += 1;
    run.derive().map_err(|_| Finding::error("limit", "working out this object's traits passes a limit"))?;
    let changes = run.watch.take().and_then(|watch| watch.found).unwrap_or_default();
    let (face, now) = (run.state.objects[found].card.face, run.state.objects[found].traits());
    let of = |stat: Option<StatId>| {
        changes.iter().filter(move |(changed, _)| *changed == stat).map(|(_, change)| change.clone())
    };
    let stats = run.rules.stats.iter().enumerate().filter(|(_, stat)| object.stats.get(&stat.reads_as).is_some()).map(
        |(index, stat)| StatHistory {
            name: stat.reads_as.clone(),
            printed: face.traits.stats[index],
            changes: of(Some(index)).collect(),
            value: now.stats[index],
        },
    );
    let printed = face.outlines.iter().filter(|outline| outline.keyword.is_some());
    let printed =
        printed.map(|outline| Contribution { text: format!("{} (printed)", outline.text), ..Contribution::default() });
    let (stats, traits) = (stats.collect(), printed.chain(of(None)).collect());

    let detailed = Options { trace: TraceLevel::Detailed, stop_after: None, ..options };
    let (run, result) =
        play(catalog, scenario, &prepared, detailed, &|run| run.watch = Some(Watch { handle, found: None }))?;
    let mut silences = Vec::new();
    let triggered = face.abilities.iter().filter(|ability| matches!(ability.kind, AbilityKind::Triggered { .. }));
    for ability in triggered {
        let is_its = |index: &usize| {
            run.state.objects[run.trace[*index].source].handle == handle
                && run.trace[*index].ability.is_some_and(|own| std::ptr::eq(own, &**ability))
        };
        let entries: Vec<_> = (0..run.trace.len()).filter(is_its).map(|index| &result.trace[index]).collect();
        let silence = |reason: &str, occasion: Option<usize>| Silence {
            ability: ability.text.clone(),
            reason: reason
                .trim_end_matches('.')
                .trim_end_matches(ability.text.trim_end_matches('.'))
                .trim_end_matches(": ")
                .to_owned(),
            occasion: occasion.map(|parent| result.trace[parent].text.clone()),
        };
        let held_back = entries.iter().filter(|entry| {
            matches!(entry.kind, TraceKind::Skipped | TraceKind::ConditionFailed | TraceKind::Prevented)
        });
        silences.extend(held_back.map(|entry| silence(&entry.text, entry.parent)));
        silences.extend(entries.is_empty().then(|| silence("Nothing happened that it listens for", None)));
    }
    Ok(Explanation { object, stats, traits, silences })
}

impl<'a> Run<'a> {
    fn is_explaining(&self, id: ObjectId) -> bool {
        self.watch.as_ref().is_some_and(|watch| watch.found.is_some() && self.state.handles[watch.handle].current == id)
    }

    fn contribute(&mut self, id: ObjectId, stat: Option<StatId>, contribution: Contribution) {
        let value = stat.map(|stat| self.state.objects[id].traits().stats[stat]);
        self.watch
            .iter_mut()
            .flat_map(|watch| &mut watch.found)
            .for_each(|found| found.push((stat, Contribution { value, ..contribution.clone() })));
    }

    pub fn note_applied(&mut self, modifier: &Modifier<'a>, layer: u16) {
        if !self.is_explaining(modifier.bearer) {
            return;
        }
        let (source, maker) = (
            self.shown_id(modifier.grant.source).map(String::from),
            modifier.made_by.as_ref().map(|instance| instance.ability),
        );
        let is_static = maker.is_some_and(|ability| matches!(ability.kind, AbilityKind::Static { .. }));
        let duration = modifier
            .until
            .map(|until| until.text.clone())
            .or_else(|| is_static.then(|| "while its source's ability applies".to_owned()));
        let ability = maker.filter(|_| source.is_some()).map(|ability| ability.text.clone());
        let note = ModifierNote::of(modifier);
        for (edit, value) in
            note.change.edits.iter().zip(note.values.iter()).filter(|(edit, _)| edit.aspect().bit() & layer != 0)
        {
            let Some(text) = self.describe_edit(edit, value) else { continue };
            let stats = match *edit {
                Edit::Stat { stat, .. } => vec![Some(stat)],
                Edit::Swap(a, b) => vec![Some(a), Some(b)],
                Edit::Copy(_) => (0..self.rules.stats.len()).map(Some).chain([None]).collect(),
                _ => vec![None],
            };
            let contribution = Contribution {
                text,
                source: source.clone(),
                ability: ability.clone(),
                duration: duration.clone(),
                value: None,
            };
            stats.into_iter().for_each(|stat| self.contribute(modifier.bearer, stat, contribution.clone()));
        }
    }

    pub fn note_counters(&mut self, id: ObjectId, stat: StatId, name: Word, count: i32) {
        if self.is_explaining(id) {
            self.contribute(
                id,
                Some(stat),
                Contribution { text: format!("{count} × {} counter", self.spell(name)), ..Contribution::default() },
            );
        }
    }

    /// The part of a condition that fails, with its actual values. It leaves the run as it found it.
    pub fn why_false(&mut self, test: Option<&'a Cond>, context: &mut Context<'a>) -> Option<String> {
        let test = test.filter(|_| matches!(self.options.trace, TraceLevel::Normal | TraceLevel::Detailed))?;
        let (random, spent) = (self.state.random.clone(), self.spent);
        let reason = self.reason(test, false, context);
        (self.state.random, self.spent) = (random, spent);
        reason.ok()
    }

    /// Why a test has the value `is`.
    fn reason(&mut self, test: &'a Cond, is: bool, context: &mut Context<'a>) -> Flow<String> {
        Ok(match test {
            Cond::Not(inner) => self.reason(inner, !is, context)?,
            Cond::All(parts) | Cond::Any(parts) => {
                let mut reasons = Vec::new();
                for part in parts {
                    if self.holds(part, context)? == is {
                        reasons.push(self.reason(part, is, context)?);
                    }
                }
                reasons.dedup();
                reasons.join("; ")
            }
            Cond::Compare(comparison, sides) => {
                let (left, right) = (self.number(&sides[0], context)?, self.number(&sides[1], context)?);
                let (words, is) = match comparison {
                    Comparison::Less => ("less than ", is),
                    Comparison::LessOrEqual => ("at most ", is),
                    Comparison::Equal => ("", is),
                    Comparison::NotEqual => ("", !is),
                    Comparison::GreaterOrEqual => ("at least ", is),
                    Comparison::Greater => ("more than ", is),
                };
                format!("{left} is {}{words}{right}", if is { "" } else { "not " })
            }
            Cond::Exists(set) => {
                let things = self.things(set, context)?;
                format!("{} matches", self.labels(&things))
            }
            Cond::Is(sides) => {
                let things = self.things(&sides[0], context)?;
                format!(
                    "{} {}",
                    self.labels(&things),
                    if is || things.is_empty() { "matches" } else { "does not match" }
                )
            }
            Cond::Phase(_) => format!("it is the {} phase", self.rules.phases[self.state.phase]),
            _ => format!("it is {is}"),
        })
    }
}
