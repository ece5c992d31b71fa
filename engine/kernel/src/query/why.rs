//! Why an object is as it is, and why its abilities did not fire.

use cardwright_lang::ir::{AbilityKind, Aspects, Edit, StatId};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::{Catalog, CompiledFace, Finding};
use serde::Serialize;

use crate::game::{Game, Setup};
use crate::machine::traits::{self, Applied};
use crate::machine::{Flow, Machine};
use crate::options::{Options, TraceLevel};
use crate::outcome::GameObject;
use crate::scenario::Scenario;
use crate::state::{HandleId, Modifier, ObjectId};
use crate::trace::Narrator;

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
    let setup = Setup::new(catalog, scenario)?;
    let mut game = Game::load(&setup, options)?;
    let seen: Vec<GameObject> = game.simulate().state.objects.into_iter().filter(|object| !object.hidden).collect();
    let m = &mut game.machine;
    let Some((object, found)) = seen.iter().find(|object| object.id == id).cloned().zip(m.state.find(id)) else {
        return Err(Box::new(Finding::unknown(
            "unknown-name",
            "object",
            id,
            seen.iter().map(|object| object.id.as_str()),
        )));
    };
    let changes = contributions(m, found)
        .map_err(|_| Finding::error("limit", "working out this object's traits passes a limit"))?;
    let of = |stat| changes.iter().filter(move |(changed, _)| *changed == stat).map(|(_, change)| change.clone());
    let (face, handle) = (m.state[found].card.face, m.state[found].handle);
    let shown =
        m.rules.stats.iter().zip((0..).map(StatId::new)).filter(|(rule, _)| object.stats.get(&rule.reads_as).is_some());
    let stats = shown.map(|(rule, stat)| StatHistory {
        name: rule.reads_as.clone(),
        printed: face.traits.stat(stat),
        changes: of(Some(stat)).collect(),
        value: m.state[found].traits().stat(stat),
    });
    let printed = face.outlines.iter().filter(|outline| outline.keyword.is_some());
    let printed =
        printed.map(|outline| Contribution { text: format!("{} (printed)", outline.text), ..Contribution::default() });
    let (stats, traits) = (stats.collect(), printed.chain(of(None)).collect());
    Ok(Explanation { object, stats, traits, silences: silences(&setup, options, handle, face)? })
}

/// Each change to an object, in the order applied, with the stat that it is to.
fn contributions(m: &mut Machine, id: ObjectId) -> Flow<Vec<(Option<StatId>, Contribution)>> {
    let (mut budget, words, mut found) = (m.budget.clone(), m.narrator(), Vec::new());
    budget.renew();
    traits::derive(&m.state, &mut budget, id, !0, |applied, view| {
        let changes = match applied {
            Applied::Modifier(modifier, layer) => made_by(words, modifier, layer),
            Applied::Counters { name, count, stat } => {
                let text = format!("{count} × {} counter", words.spell(name));
                vec![(Some(stat), Contribution { text, ..Contribution::default() })]
            }
        };
        let valued = |(stat, change): (Option<StatId>, _)| {
            (stat, Contribution { value: stat.map(|stat| view.traits.stat(stat)), ..change })
        };
        found.extend(changes.into_iter().map(valued));
    })?;
    Ok(found)
}

fn made_by(words: Narrator, modifier: &Modifier, layer: Aspects) -> Vec<(Option<StatId>, Contribution)> {
    let source = words.shown_id(modifier.source).map(String::from);
    let lasts = modifier.until.map(|until| until.text.as_str());
    let common = Contribution {
        ability: modifier.made_by.filter(|_| source.is_some()).map(|maker| maker.ability.text.clone()),
        duration: lasts.or(modifier.is_aura().then_some("while its source's ability applies")).map(str::to_owned),
        source,
        ..Contribution::default()
    };
    let mut changes = Vec::new();
    for (edit, text) in modifier.edits(layer).filter_map(|(edit, value)| Some((edit, words.edit(edit, value)?))) {
        let stats = match *edit {
            Edit::Stat { stat, .. } => vec![Some(stat)],
            Edit::Swap(a, b) => vec![Some(a), Some(b)],
            Edit::Copy(_) => (0..words.state.rules().stats.len()).map(StatId::new).map(Some).chain([None]).collect(),
            _ => vec![None],
        };
        changes.extend(stats.into_iter().map(|stat| (stat, Contribution { text: text.clone(), ..common.clone() })));
    }
    changes
}

/// Runs the scenario again, with a trace that also has what this card's triggers passed over.
fn silences(
    setup: &Setup,
    options: Options,
    handle: HandleId,
    face: &CompiledFace,
) -> Result<Vec<Silence>, Box<Finding>> {
    let mut game = Game::load(setup, Options { trace: TraceLevel::Detailed, stop_after: None, ..options })?;
    game.machine.trace.watched = Some(handle);
    let (trace, m) = (game.simulate().trace, &game.machine);
    let mut silences = Vec::new();
    for ability in face.abilities.iter().filter(|ability| matches!(ability.kind, AbilityKind::Triggered { .. })) {
        let own = m.trace.entries.iter().zip(&trace).filter(|(entry, _)| {
            m.state[entry.source].handle == handle && entry.ability.is_some_and(|own| std::ptr::eq(own, &**ability))
        });
        let entries: Vec<_> = own.map(|(_, worded)| worded).collect();
        let silence = |reason: &str, occasion: Option<usize>| Silence {
            ability: ability.text.clone(),
            reason: reason
                .trim_end_matches('.')
                .trim_end_matches(ability.text.trim_end_matches('.'))
                .trim_end_matches(": ")
                .to_owned(),
            occasion: occasion.map(|parent| trace[parent].text.clone()),
        };
        let held_back = entries.iter().filter(|entry| {
            matches!(entry.kind, TraceKind::Skipped | TraceKind::ConditionFailed | TraceKind::Prevented)
        });
        silences.extend(held_back.map(|entry| silence(&entry.text, entry.parent)));
        silences.extend(entries.is_empty().then(|| silence("Nothing happened that it listens for", None)));
    }
    Ok(silences)
}
