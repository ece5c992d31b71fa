//! The games and cards that come with the program.
//!
//! Whatever no user has ever written or deleted follows the program's version. The rest is never touched. Of a
//! game's rules, that goes for each entry of each section.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use cardwright_lang::word::Word;
use cardwright_lang::{Card, Catalog, Document, Finding, Game, GameSource};
use cardwright_store::{Kind, Origin, Reader, Subject};
use serde_json::Value;

use super::drafts::Drafts;
use super::loaded_game::LoadedGame;
use super::loading::Games;
use super::merging::merged_rules;
use super::placing::{Wanted, WantedCard};
use super::plan::{GamePlan, Plan};
use super::{Library, Snapshot, Write, files};
use crate::access::{self, Caller};
use crate::cores::on_all_cores;
use crate::error::{Code, Error, Result};

const FINGERPRINT: &str = "starter_fingerprint";
const VERSION: &str = "starter_version";
const WITH_CARDS: &str = "starter_cards";
/// With a game's key: the rules as the program last offered them, whatever users have made of them since.
const OFFERED_RULES: &str = "starter_rules_";

pub struct Starter<'a> {
    /// Each native file's path and text.
    pub files: Vec<(&'a str, &'a str)>,
    pub version: &'a str,
    /// Whether a new database gets the cards. It remembers the answer.
    pub with_cards: bool,
}

impl Starter<'_> {
    pub fn built_in(with_cards: bool, games: &Games) -> Self {
        let games = games.among(cardwright_seed::games());
        let files = cardwright_seed::documents().into_iter().filter(|file| games.contains(&file.game));
        let files = files.map(|file| (file.path, file.text)).collect();
        Self { files, version: env!("CARGO_PKG_VERSION"), with_cards }
    }

    /// What a new database would hold, for commands that have none.
    pub fn snapshot(&self) -> Result<Snapshot> {
        let mut plan = Plan::new(&Snapshot::default());
        for (source, cards) in self.games(self.with_cards)?.into_values() {
            let cards = cards.into_iter().map(published).collect();
            plan.add(GamePlan::new(None, source, Drafts::new(), cards, 0));
        }
        Ok(plan.result)
    }

    fn games(&self, with_cards: bool) -> Result<BTreeMap<String, (GameSource, Vec<Card>)>> {
        let mut games = BTreeMap::<String, (GameSource, Vec<Card>)>::new();
        let documents = on_all_cores(self.files.len(), |at| Document::read(self.files[at].1));
        for ((path, _), (document, findings)) in self.files.iter().zip(documents) {
            let Some(key) = document.game.clone() else {
                let cause = Error::of_findings(Code::Internal, findings);
                return Err(Error::new(Code::Internal, format!("the starter file {path} names no game. {cause}")));
            };
            let (source, cards) = games.entry(key.clone()).or_default();
            source.key = key;
            files::absorb(source, &document);
            cards.extend(document.cards.into_iter().filter(|_| with_cards).map(|card| card.value));
        }
        Ok(games)
    }

    fn fingerprint(&self) -> String {
        access::hash(&self.files.iter().map(|(_, text)| access::hash(text)).collect::<String>())
    }

    /// During a rolling upgrade an older server may start after a newer one, and must not undo its work.
    async fn is_due(&self, database: &Reader) -> Result<bool> {
        let numbers =
            |version: &str| version.split(['.', '-']).map_while(|part| part.parse().ok()).collect::<Vec<u64>>();
        let stored_version = database.setting(VERSION).await?.unwrap_or_default();
        Ok(database.setting(FINGERPRINT).await? != Some(self.fingerprint())
            && numbers(&stored_version) <= numbers(self.version))
    }
}

impl Library {
    pub(super) async fn refresh_starter(&self, starter: &Starter<'_>) -> Result<()> {
        if !starter.is_due(&self.store.read().await?).await? {
            return Ok(());
        }
        let (_turn, mut writer, base) = self.begin().await?;
        if !starter.is_due(&writer).await? {
            return Ok(());
        }
        let with_cards = writer.setting(WITH_CARDS).await?.map_or(starter.with_cards, |stored| stored == "true");
        let theirs: HashSet<Subject> = writer.changed_by_users().await?.into_iter().collect();
        let mut plan = Plan::new(&base);
        for (key, (source, cards)) in starter.games(with_cards)? {
            let (old, setting) = (base.games.get(&key), format!("{OFFERED_RULES}{key}"));
            if old.is_none() && theirs.contains(&Subject::new(&key, Kind::Rules, &key)) {
                // A user has deleted it.
                continue;
            }
            let offered_rules = match writer.setting(&setting).await? {
                Some(rules) => serde_json::from_str(&rules).ok(),
                None => last_starter_rules(&writer, &key).await?,
            };
            let upgrade = Upgrade { old, source, cards, theirs: &theirs, offered_rules };
            match upgrade.plan(base.revision() + 1) {
                Some(game) => {
                    writer.set(&setting, &Value::from(upgrade.source.rules).to_string()).await?;
                    plan.add(game);
                }
                None => tracing::warn!(game = key, "this version's starter game conflicts with edits, and is left out"),
            }
        }
        let caller = Caller::admin("cardwright", Origin::Starter);
        let write = Write { caller: &caller, summary: format!("starter games of {}", starter.version), deadline: None };
        if !plan.is_empty() {
            plan.store(&mut writer, &write).await?;
        }
        writer.set(FINGERPRINT, &starter.fingerprint()).await?;
        writer.set(VERSION, starter.version).await?;
        writer.set(WITH_CARDS, &with_cards.to_string()).await?;
        self.commit(writer, &write, plan.result).await
    }
}

/// A database with no starter cards lacks the tokens that a starter game's own definitions make, such as Treasure. The
/// engine then gets the program's, which are neither stored nor searched.
pub(super) fn with_missing_tokens(catalog: Catalog) -> Catalog {
    let game = catalog.game().clone();
    if game.references.iter().all(|named| catalog.referenced(Word::of(&named.name)).is_some()) {
        return catalog;
    }
    let files = cardwright_seed::documents().into_iter();
    let files = files.filter(|file| file.game == game.key() && file.path.contains("cards"));
    let cards = files.flat_map(|file| Document::read(file.text).0.cards).filter(|card| card.value.token);
    let compiled = cards.map(|card| game.compile_card(&card.value));
    catalog.with_spare_tokens(compiled.filter(|(_, mistakes)| mistakes.is_empty()).map(|(token, _)| token))
}

/// Version 0.1.0 kept what it offered only in the log.
async fn last_starter_rules(database: &Reader, game: &str) -> Result<Option<Value>> {
    let history = database.history(&Subject::new(game, Kind::Rules, game), i64::MAX, i32::MAX as u64).await?;
    Ok(history.into_iter().find(|change| change.revision.origin == Origin::Starter).and_then(|change| change.body))
}

/// One starter game meeting what is stored under its key.
struct Upgrade<'a> {
    old: Option<&'a Arc<LoadedGame>>,
    source: GameSource,
    cards: Vec<Card>,
    theirs: &'a HashSet<Subject>,
    offered_rules: Option<Value>,
}

impl Upgrade<'_> {
    fn plan(&self, revision: i64) -> Option<GamePlan> {
        let drafts = || self.old.map(|old| old.game.drafts.clone()).unwrap_or_default();
        let plan = |source| GamePlan::new(self.old.cloned(), source, drafts(), self.cards(), revision);
        // A new game that does not compile is the program's own fault, and storing it says why.
        let Some(old) = self.old else { return Some(plan(self.source(true))) };
        let compiles = |plan: &GamePlan| plan.after.compiled().is_ok() && plan.after.public().is_ok();
        // A definition that the starter game has dropped stays while a user's card or definition needs it.
        let tidy = Some(self.source(true)).filter(|source| mistakes(source).is_empty()).map(plan);
        tidy.filter(|tidy| compiles(tidy) && tidy.broken_cards().is_empty())
            .or_else(|| self.fitted(self.source(false), &old.game.source).map(plan).filter(compiles))
    }

    /// The game with each new definition that does not fit the users' own left as it was, or left out.
    fn fitted(&self, mut source: GameSource, old: &GameSource) -> Option<GameSource> {
        loop {
            let mistakes = mistakes(&source);
            if mistakes.is_empty() {
                return Some(source);
            }
            let mut has_changed = false;
            source.definitions.retain_mut(|new| {
                if !mistakes.iter().any(|mistake| mistake.is_under(&new.path())) {
                    return true;
                }
                let before = old.definitions.iter().find(|old| (old.kind, &old.name) == (new.kind, &new.name));
                if before != Some(new) {
                    tracing::warn!(
                        game = old.key,
                        "the new {} `{}` conflicts with edits, and is left out",
                        new.kind.name(),
                        new.name
                    );
                    has_changed = true;
                }
                before.map(|before| new.clone_from(before)).is_some()
            });
            if !has_changed {
                return None;
            }
        }
    }

    fn is_ours(&self, kind: Kind, key: &str) -> bool {
        !self.theirs.contains(&Subject::new(&self.source.key, kind, key))
    }

    fn source(&self, retires: bool) -> GameSource {
        let mut source = self.old.map_or(&self.source, |old| &old.game.source).clone();
        if self.is_ours(Kind::Rules, &source.key) {
            source.rules.clone_from(&self.source.rules);
        } else if let Some(Value::Object(offered)) = &self.offered_rules {
            source.rules = merged_rules(offered, &source.rules, &self.source.rules);
        }
        let offered = &self.source.definitions;
        source.definitions.retain(|old| {
            let is_offered = offered.iter().any(|new| (new.kind, &new.name) == (old.kind, &old.name));
            is_offered || !retires || !self.is_ours(Kind::Definition(old.kind), &old.name)
        });
        for new in offered.iter().filter(|new| self.is_ours(Kind::Definition(new.kind), &new.name)) {
            source.define(new.clone());
        }
        source
    }

    /// A card that the starter set has dropped stays: decks and scenarios may name it.
    fn cards(&self) -> Wanted {
        let ours = self.cards.iter().filter(|card| self.is_ours(Kind::Card, &card.key));
        ours.cloned().map(published).collect()
    }
}

fn mistakes(source: &GameSource) -> Vec<Finding> {
    Game::compile(source).map_or_else(|mistakes| mistakes, |game| game.grammar_mistakes())
}

fn published(card: Card) -> (String, Option<WantedCard>) {
    (card.key.clone(), Some(WantedCard { card, draft: false, notes: None, is_printed: false }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::{IndexFolder, Intake, Proposal, validate};

    const RULES: &str = "{game: g, rules: {zones: {field: {in_play: true}}, phases: {main: {main: true}}}}";
    const FIRST: &str = "{game: g, terms: {kept: 'true', edited: 'true', needed: 'true', dropped: 'true'},
        cards: [{name: Kept, cost: '1'}, {name: Edited, cost: '1'}, {name: Deleted, cost: '1'}]}";
    const SECOND: &str = "{game: g, terms: {kept: 'false', edited: 'false', needed: 'true'},
        cards: [{name: Kept, cost: '2'}, {name: Edited, cost: '2'}, {name: Deleted, cost: '2'}, {name: Added, cost: '2'}]}";

    async fn open(url: &str, version: &str, text: &str) -> Library {
        let starter = Starter { files: vec![("rules", RULES), ("rest", text)], version, with_cards: true };
        Library::open(url, IndexFolder::new(url, None), &starter, Games::All).await.unwrap()
    }

    fn contents(library: &Library) -> String {
        let loaded = library.snapshot().games["g"].clone();
        let terms =
            loaded.game.source.definitions.iter().map(|term| format!("{}={}", term.name, term.body.as_str().unwrap()));
        let cards = loaded
            .cards
            .values()
            .map(|record| format!("{}={}", record.card.name, record.card.faces[0].cost.as_ref().unwrap()));
        terms.chain(cards).collect::<Vec<_>>().join(" ")
    }

    #[tokio::test]
    async fn an_upgrade_refreshes_only_what_no_user_has_touched() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}/cards.db", folder.path().display());
        let (library, caller) = (open(&url, "0.9.0", FIRST).await, Caller::operator());
        let edit = |base: &Snapshot| {
            let mut intake = Intake::new(base, &caller);
            intake.read(None, &b"{game: g, terms: {edited: needed}, cards: [{name: Edited, cost: '9'}]}"[..], None);
            let removals = vec![Subject::new("g", Kind::Card, "deleted")];
            validate(base, &caller, Proposal { removals, ..intake.finish() }).sound()
        };
        library.write(Write { caller: &caller, summary: String::new(), deadline: None }, edit).await.unwrap();

        let upgraded = "kept=false edited=needed needed=true Added=2 Edited=9 Kept=2";
        assert_eq!(contents(&open(&url, "0.10.0", SECOND).await), upgraded);
        assert_eq!(contents(&open(&url, "0.9.0", FIRST).await), upgraded, "an older server undoes nothing");
        let without_needed = SECOND.replace(", needed: 'true'", "");
        assert_eq!(contents(&open(&url, "0.11.0", &without_needed).await), upgraded, "what an edit needs stays");
    }

    #[tokio::test]
    async fn an_upgrade_does_not_bring_a_deleted_game_back() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}/cards.db", folder.path().display());
        let (library, caller) = (open(&url, "1", FIRST).await, Caller::operator());
        let delete = |base: &Snapshot| crate::library::delete_game(base, &caller, "g", "g");
        library.write(Write { caller: &caller, summary: String::new(), deadline: None }, delete).await.unwrap();
        assert!(open(&url, "2", SECOND).await.snapshot().games.is_empty());
    }

    #[tokio::test]
    async fn an_upgrade_brings_a_grammar_to_a_game_whose_rules_and_words_were_edited() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}/cards.db", folder.path().display());
        let (library, caller) = (open(&url, "1", "{game: g, rules: {types: {a: {}}}}").await, Caller::operator());
        let theirs = "{game: g, rules: {types: {a: {}, own: {}}}, effects: {nap: {do: []}},
            cards: [{name: Owl, types: own, text: Hoot.}]}";
        let edit = |base: &Snapshot| {
            let mut intake = Intake::new(base, &caller);
            intake.read(None, theirs.as_bytes(), None);
            validate(base, &caller, intake.finish()).sound()
        };
        library.write(Write { caller: &caller, summary: String::new(), deadline: None }, edit).await.unwrap();

        for (version, added) in [("2", "b"), ("3", "c")] {
            let newer = format!(
                "{{game: g, rules: {{types: {{a: {{}}, {added}: {{}}}}}}, grammar: {{calls: {{ability: {{hoot.: {{spell: []}}}}}}}},
                effects: {{nap: {{params: {{hours: number}}, do: []}}, sleep: {{do: [nap: 8]}}}}}}"
            );
            let view = open(&url, version, &newer).await.snapshot().view(&caller, "g").unwrap().clone();
            assert_eq!(view.game.rules.types[1..], ["a", "own", added]);
            assert!(view.get("owl").unwrap().compiled.playable);
            let names: Vec<_> = view.game.source().definitions.iter().map(|each| each.name.as_str()).collect();
            assert_eq!(names, ["nap", "calls"], "what does not fit their own `nap` is left out");
        }
    }
}
