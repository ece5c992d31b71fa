//! Undoing a whole revision, as a new one.

use std::collections::{BTreeMap, HashSet};

use cardwright_lang::{Card, Editorial, Finding};
use cardwright_store::{Kind, Role, Subject, Version};
use serde_json::{Map, Value};

use super::exact::Target;
use super::loaded_game::LoadedGame;
use super::plan::Plan;
use super::sameness::{same_but_for_daily_facts, same_text};
use super::{Library, Snapshot};
use crate::access::Caller;
use crate::error::{Code, Error, Result};

/// What one revision did, read from the log.
pub struct Reversal {
    revision: i64,
    games: BTreeMap<String, Vec<Step>>,
}

/// What it did to one subject.
struct Step {
    subject: Subject,
    before: Option<Version>,
    written: Option<Version>,
}

impl Library {
    /// It takes an editor of each game that the revision changed, and an admin of one that it made or deleted.
    pub async fn reversal(&self, now: &Snapshot, caller: &Caller, revision: i64) -> Result<Reversal> {
        caller.require_somewhere(Role::Editor)?;
        now.require_revision(revision)?;
        let database = self.store.read().await?;
        let subjects = database.changed_in(revision).await?;
        if subjects.is_empty() || subjects.iter().any(|subject| !caller.may(Role::Editor, Some(&subject.game))) {
            // This names no game, of which they may not know.
            caller.require(Role::Editor, None)?;
            return Err(Error::invalid(format!("revision {revision} changed no card, definition or rules")));
        }
        let before = database.versions(&subjects, revision - 1).await?;
        let written = database.versions(&subjects, revision).await?;
        let mut games = BTreeMap::<_, Vec<_>>::new();
        for ((subject, before), written) in subjects.into_iter().zip(before).zip(written) {
            if subject.kind == Kind::Rules && (before.is_none() || written.is_none()) {
                caller.require(Role::Admin, Some(&subject.game))?;
            }
            games.entry(subject.game.clone()).or_default().push(Step { subject, before, written });
        }
        Ok(Reversal { revision, games })
    }
}

impl Reversal {
    pub fn summary(&self) -> String {
        format!("revert revision {}", self.revision)
    }

    /// What has been changed again since is a conflict, unless `overwrites`.
    pub fn plan(self, base: &Snapshot, overwrites: bool) -> Result<Plan> {
        let (mut plan, mut conflicts) = (Plan::new(base), Vec::new());
        plan.reverts = Some(self.revision);
        for (key, steps) in self.games {
            let stored = base.games.get(&key);
            let rules = steps.iter().find(|step| step.subject.kind == Kind::Rules);
            let made_game = rules.is_some_and(|step| step.before.is_none());
            let deleted_game = rules.is_some_and(|step| step.written.is_none());
            match stored {
                None if made_game => continue,
                None if !deleted_game => {
                    let message = format!("the game `{key}` has been deleted since; revert that first");
                    return Err(Error::new(Code::Conflict, message));
                }
                _ => {}
            }
            let mut target = Target::new(&key, stored);
            if let Some(stored) = stored.filter(|_| made_game || deleted_game) {
                for (subject, revision) in added_since(stored, &steps) {
                    conflicts.push(conflict(&subject, &format!("was added in revision {revision}")));
                    target.set(&subject, None)?;
                }
            }
            for step in steps {
                cardwright_interrupt::point();
                let now = stored.and_then(|stored| stored.version(&step.subject));
                let subject = step.subject.clone();
                let (version, conflicting) = step.undone(now);
                conflicts.extend(conflicting.map(|what| conflict(&subject, &what)));
                target.set(&subject, version)?;
            }
            if !overwrites && !conflicts.is_empty() {
                continue;
            }
            match stored.filter(|_| made_game) {
                Some(stored) => plan.delete(stored),
                None => drop(plan.add_exactly(target)),
            }
        }
        if overwrites || conflicts.is_empty() { Ok(plan) } else { Err(Error::of_findings(Code::Conflict, conflicts)) }
    }
}

fn conflict(Subject { kind, key, .. }: &Subject, what: &str) -> Finding {
    let message = format!("the {} `{key}` {what}", if *kind == Kind::Rules { "game" } else { (*kind).into() });
    Finding { card: (*kind == Kind::Card).then(|| key.clone()), ..Finding::error("conflict", message) }
}

/// What the game holds and the steps do not speak of, each with its revision.
fn added_since(stored: &LoadedGame, steps: &[Step]) -> Vec<(Subject, i64)> {
    let known: HashSet<&Subject> = steps.iter().map(|step| &step.subject).collect();
    let definitions = stored.game.revisions.iter().map(|((kind, name), &at)| (Kind::Definition(*kind), &**name, at));
    let cards = stored.cards.values().map(|record| (Kind::Card, &*record.key, record.revision));
    let all = definitions.chain(cards).map(|(kind, key, revision)| (Subject::new(stored.key(), kind, key), revision));
    let mut added: Vec<_> = all.filter(|(subject, _)| !known.contains(subject)).collect();
    added.sort();
    added
}

impl LoadedGame {
    /// As the log would have it.
    fn version(&self, Subject { kind, key, .. }: &Subject) -> Option<Version> {
        let game = &self.game;
        Some(match *kind {
            Kind::Rules => {
                Version { revision: game.rules_revision, draft: false, body: game.source.rules.clone().into() }
            }
            Kind::Definition(kind) => Version {
                revision: *game.revisions.get(&(kind, key.clone()))?,
                draft: game.is_draft(kind, key),
                body: game.source.definitions.iter().find(|each| (each.kind, &each.name) == (kind, key))?.body.clone(),
            },
            Kind::Card => {
                let record = self.cards.get(key.as_str())?;
                let body = Editorial::stored(false, record.notes.as_deref()).added_to(record.card.to_value());
                Version { revision: record.revision, draft: record.draft, body }
            }
        })
    }
}

impl Step {
    /// The version to store in place of `now`, and what else that would undo.
    fn undone(self, now: Option<Version>) -> (Option<Version>, Option<String>) {
        let is_card = self.subject.kind == Kind::Card;
        let is_now = |then: &Option<Version>| match (then, &now) {
            (Some(then), Some(now)) => then.revision == now.revision || is_same(then, now, is_card),
            (then, now) => then.is_none() && now.is_none(),
        };
        if is_now(&self.written) || is_now(&self.before) {
            return (self.before, None);
        }
        let Some(now) = now else {
            // Whoever deleted it no longer meant it to be seen.
            let draft = |before| Version { draft: true, ..before };
            return (self.before.map(draft), Some("has been deleted since".into()));
        };
        let changed = format!("was changed again in revision {}", now.revision);
        match (self.subject.kind, self.before, &self.written) {
            (Kind::Rules, Some(before), Some(written)) => {
                let (rules, is_clean) = undone_sections([&before.body, &written.body, &now.body]);
                (Some(Version { body: rules.into(), ..now }), (!is_clean).then_some(changed))
            }
            // Neither an old draft's text nor what has been withdrawn since may be published.
            (_, before, _) => (before.map(|old| Version { draft: old.draft || now.draft, ..old }), Some(changed)),
        }
    }
}

/// New prices are no one's edit.
fn is_same(a: &Version, b: &Version, is_card: bool) -> bool {
    let is_same_card = || {
        let cards = Card::from_value(&a.body).0.zip(Card::from_value(&b.body).0);
        Editorial::of(&a.body) == Editorial::of(&b.body) && cards.is_some_and(|(a, b)| same_but_for_daily_facts(&a, &b))
    };
    a.draft == b.draft && (same_text(&a.body, &b.body) || (is_card && is_same_card()))
}

/// The rules with only those sections put back that the revision changed, and whether no one has changed them since.
fn undone_sections([before, written, now]: [&Value; 3]) -> (Map<String, Value>, bool) {
    let (mut rules, mut is_clean) = (now.as_object().cloned().unwrap_or_default(), true);
    let names = [before, written].into_iter().filter_map(Value::as_object).flat_map(Map::keys);
    for name in names.filter(|name| !same_text(&before[name], &written[name])) {
        is_clean &= same_text(&now[name], &written[name]) || same_text(&now[name], &before[name]);
        match before.get(name) {
            Some(section) => rules.insert(name.clone(), section.clone()),
            None => rules.shift_remove(name),
        };
    }
    (rules, is_clean)
}
