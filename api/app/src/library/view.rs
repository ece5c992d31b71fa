//! A compiled game with the cards that one kind of caller may see.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, OnceLock};

use cardwright_lang::tree::{self, Node, Verb, Visit};
use cardwright_lang::{Catalog, DefinitionKind, Finding, Game, Lazy, Outline};
use cardwright_search::packing::Part;
use cardwright_search::{Index, Rows, Vocabulary};

use super::compiling::compile;
use super::entry::Entry;
use super::record::Record;
use super::starter::with_missing_tokens;
use crate::error::{Error, Result};

type Recipe = Box<dyn FnOnce() -> Index<Entry> + Send>;
type Users = HashMap<(DefinitionKind, String), Vec<Arc<Entry>>>;

/// Whatever is derived from the cards is built when first needed, so a view that is only validated is never indexed.
pub struct View {
    pub game: Arc<Game>,
    count: usize,
    cards: Lazy<BTreeMap<Arc<str>, Arc<Entry>>>,
    /// It comes from an index file, so there is nothing to prepare.
    is_unpacked: bool,
    index: LazyLock<Index<Entry>, Recipe>,
    catalog: OnceLock<Catalog>,
    users: OnceLock<Users>,
    dependents: OnceLock<Users>,
}

impl View {
    pub(super) fn new<'a>(game: Arc<Game>, cards: impl Iterator<Item = &'a Record>) -> Self {
        let cards = compile(&game, &BTreeMap::new(), cards).into_iter().map(keyed).collect();
        let recipe = index_all(&game, &cards);
        Self::of(game, cards, recipe)
    }

    fn of(game: Arc<Game>, cards: BTreeMap<Arc<str>, Arc<Entry>>, recipe: Recipe) -> Self {
        let (count, index, (catalog, users, dependents)) = (cards.len(), LazyLock::new(recipe), Default::default());
        Self { game, count, cards: cards.into(), is_unpacked: false, index, catalog, users, dependents }
    }

    /// `rows` gives the `count` cards of the index, none of which is touched until it is needed.
    pub(super) fn unpacked(game: Arc<Game>, index: &Part, count: usize, rows: Arc<dyn Rows<Entry>>) -> Self {
        let index = Index::unpack(Vocabulary::of_game(&game), index, rows.clone());
        let cards = Lazy::new(move || (0..count).map(|row| keyed(rows.card(row).clone())).collect());
        let view = Self { count, cards, is_unpacked: true, ..Self::of(game, BTreeMap::new(), Box::new(|| index)) };
        // An edit builds on an index only once that has been asked for.
        view.index();
        view
    }

    pub(super) fn compile<'a>(&self, cards: impl Iterator<Item = &'a Record>) -> Vec<Arc<Entry>> {
        compile(&self.game, &self.cards, cards)
    }

    /// Indexes only the cards given.
    pub(super) fn edited<'a>(
        self: &Arc<Self>,
        put: Vec<Arc<Entry>>,
        delete: impl Iterator<Item = &'a str>,
    ) -> Arc<Self> {
        let removed: Vec<Arc<str>> = delete.filter_map(|key| Some(self.cards.get_key_value(key)?.0.clone())).collect();
        if put.is_empty() && removed.is_empty() {
            return self.clone();
        }
        let mut cards = self.cards.clone();
        removed.iter().for_each(|key| drop(cards.remove(key)));
        cards.extend(put.iter().cloned().map(keyed));
        let recipe: Recipe = match LazyLock::get(&self.index).cloned() {
            Some(old) => Box::new(move || old.updated(put, removed.iter().map(|key| &**key))),
            None => index_all(&self.game, &cards),
        };
        Arc::new(Self::of(self.game.clone(), cards, recipe))
    }

    /// This view with more cards, sharing its index.
    pub(super) fn with<'a>(self: &Arc<Self>, more: impl Iterator<Item = &'a Record>) -> Arc<Self> {
        let (base, more) = (self.clone(), self.compile(more));
        if more.is_empty() {
            return base;
        }
        let mut cards = self.cards.clone();
        cards.extend(more.iter().cloned().map(keyed));
        Arc::new(Self::of(self.game.clone(), cards, Box::new(move || base.index().updated(more, []))))
    }

    pub(super) fn prepare(&self) {
        if !self.is_unpacked && self.count > 0 {
            self.index().warm();
            self.catalog();
        }
    }

    pub fn card_count(&self) -> usize {
        self.count
    }

    pub fn key(&self) -> &str {
        self.game.key()
    }

    /// In the order of their keys.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = &Arc<Entry>> + Clone {
        self.cards.values()
    }

    pub fn get(&self, key: &str) -> Option<&Arc<Entry>> {
        self.cards.get(key)
    }

    /// The card with this name, however it is spelled. A name that several share is an error that lists their keys.
    pub fn find(&self, name: &str) -> Result<Option<&Arc<Entry>>> {
        match self.index().named(name)[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            ref several => {
                let keys = several.iter().map(|entry| entry.card.key.as_str()).collect::<Vec<_>>().join(", ");
                let message = format!("{} cards are named `{name}`; use a key: {keys}", several.len());
                Err(Error::from(Box::new(Finding::error("ambiguous-card", message))))
            }
        }
    }

    /// The card with this key or name. If there is none, the error suggests the nearest name.
    pub fn require(&self, card: &str) -> Result<&Arc<Entry>> {
        let nearest =
            || cardwright_search::suggest([self.index()], card, 1).into_iter().map(|(_, entry)| &*entry.card.name);
        self.get(card).map_or_else(|| self.find(card)?.ok_or_else(|| Error::unknown("card", card, nearest())), Ok)
    }

    pub fn index(&self) -> &Index<Entry> {
        &self.index
    }

    /// The cards as the engine takes them.
    pub fn catalog(&self) -> &Catalog {
        let compiled = || self.cards().map(|entry| entry.compiled.clone()).collect();
        self.catalog.get_or_init(|| with_missing_tokens(Catalog::of(self.game.clone(), compiled())))
    }

    /// The cards that name a definition, in the order of their keys.
    pub fn users(&self, kind: DefinitionKind, name: &str) -> &[Arc<Entry>] {
        let users = self.users.get_or_init(|| self.by_name(|entry| entry.outlines().flat_map(names_in).collect()));
        users.get(&(kind, name.to_owned())).map_or(&[], Vec::as_slice)
    }

    /// Those, and the cards that use it through other definitions, or in a cost, a token or an ability that they give.
    pub fn dependents(&self, kind: DefinitionKind, name: &str) -> &[Arc<Entry>] {
        let dependents = self.dependents.get_or_init(|| {
            let all = self.game.definitions.all().iter();
            let primitives: HashMap<_, _> = all.map(|each| (each.id, primitives_in(each))).collect();
            self.by_name(|entry| {
                let mut names: Vec<_> = entry.outlines().flat_map(names_in).collect();
                for definition in entry.definitions() {
                    names.push((definition.kind, &definition.name));
                    names.extend(primitives[&definition.id].iter().map(|&step| (DefinitionKind::Effect, step)));
                }
                names
            })
        });
        dependents.get(&(kind, name.to_owned())).map_or(&[], Vec::as_slice)
    }

    fn by_name(&self, names: impl Fn(&Entry) -> Vec<(DefinitionKind, &str)>) -> Users {
        let mut users = HashMap::<_, Vec<Arc<Entry>>>::new();
        for entry in self.cards() {
            for name in names(entry) {
                let cards = users.entry(name).or_default();
                if !cards.last().is_some_and(|last| Arc::ptr_eq(last, entry)) {
                    cards.push(entry.clone());
                }
            }
        }
        users.into_iter().map(|((kind, name), cards)| ((kind, name.to_owned()), cards)).collect()
    }
}

fn primitives_in(definition: &tree::Definition) -> BTreeSet<&'static str> {
    let mut names = BTreeSet::new();
    definition.visit(&mut |node| {
        if let Node::Step(step) = node
            && let Verb::Primitive(primitive) = &step.verb.node
        {
            names.insert(primitive.kind().row().name);
        }
    });
    names
}

fn keyed(entry: Arc<Entry>) -> (Arc<str>, Arc<Entry>) {
    (entry.summary.key().into(), entry)
}

fn index_all(game: &Game, cards: &BTreeMap<Arc<str>, Arc<Entry>>) -> Recipe {
    let (vocabulary, cards): (_, Vec<_>) = (Vocabulary::of_game(game), cards.values().cloned().collect());
    Box::new(move || Index::new(vocabulary, cards))
}

fn names_in(outline: &Outline) -> impl Iterator<Item = (DefinitionKind, &str)> {
    let uses = [
        (DefinitionKind::Keyword, outline.keyword.as_slice()),
        (DefinitionKind::Trigger, &outline.triggers[..]),
        (DefinitionKind::Condition, &outline.conditions[..]),
        (DefinitionKind::Effect, &outline.effects[..]),
    ];
    let durations = outline.durations.iter().map(|name| (DefinitionKind::Duration, name.as_str()));
    uses.into_iter().flat_map(|(kind, uses)| uses.iter().map(move |used| (kind, used.name.as_str()))).chain(durations)
}
