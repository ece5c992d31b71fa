//! What has been worked out from the state, and what each part read to do so.

use cardwright_lang::ir::Zones;

use super::{EntryIndex, Instance, InstanceId, ObjectId, Sightings, State, Topics};

#[derive(Clone, Debug, Default)]
pub(crate) struct Derived<'a> {
    /// Objects whose views are out of date.
    pub outdated: Vec<ObjectId>,
    /// Some views stop short of the last layer.
    pub is_rewound: bool,
    /// Objects whose modifiers have changed, with the trace entry that says so.
    pub modified: Vec<(ObjectId, Option<EntryIndex>)>,
    /// As the game's policy groups them.
    pub auras: Vec<AuraGroup<'a>>,
    /// What the `while` of all durations read.
    pub durations_read: Topics,
    /// The wakeful abilities that are working.
    pub awake: Vec<Instance<'a>>,
    /// The state triggers that have triggered and not yet left the stack.
    pub triggered: Vec<InstanceId<'a>>,
    pub sightings: Sightings,
    /// The zones in which a search has left out a shuffle; see [`super::Unread::shuffles`].
    pub unshuffled: Zones,
}

/// Static abilities that are brought up to date together.
#[derive(Clone, Debug, Default)]
pub(crate) struct AuraGroup<'a> {
    pub sources: Vec<InstanceId<'a>>,
    /// Those of them that go on in later layers, even if they are lost in between.
    pub ongoing: Vec<Instance<'a>>,
    pub read: Topics,
    /// Of settled auras, what each of them read.
    pub reads: Vec<(InstanceId<'a>, Topics)>,
}

/// Something that is worked out again when what it read has changed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Watcher {
    Traits,
    Checks,
    AuraRemoval,
    AuraAddition,
}

/// The topics that have changed since each watcher last looked.
#[derive(Clone, Debug)]
pub(super) struct News {
    /// Not yet handed to each of them, so that a change is recorded in one place.
    recent: Topics,
    unseen: [Topics; 4],
    /// What derived traits depend on, and whether any of it has changed.
    traits_read: Topics,
    are_traits_stale: bool,
    /// While above 0, derived traits stay as they are.
    frozen: u32,
}

impl Default for News {
    fn default() -> Self {
        let unseen = [Topics::ALL; 4];
        Self { recent: Topics::NONE, unseen, traits_read: Topics::ALL, are_traits_stale: true, frozen: 0 }
    }
}

impl State<'_> {
    #[inline]
    pub fn touch(&mut self, topics: Topics) {
        let news = &mut self.tally.news;
        news.recent |= topics;
        news.are_traits_stale |= topics.meets(news.traits_read);
    }

    /// Tells the watchers that read derived traits, now that these have caught up with the changes.
    pub fn publish_traits(&mut self, changes: Topics) {
        let news = &mut self.tally.news;
        news.unseen[Watcher::Traits as usize + 1..].iter_mut().for_each(|unseen| *unseen |= changes & Topics::TRAITS);
    }

    #[inline]
    pub fn changes(&self, watcher: Watcher) -> Topics {
        self.tally.news.unseen[watcher as usize] | self.tally.news.recent
    }

    pub fn take_changes(&mut self, watcher: Watcher) -> Topics {
        let news = &mut self.tally.news;
        let recent = std::mem::take(&mut news.recent);
        news.unseen.iter_mut().for_each(|unseen| *unseen |= recent);
        news.are_traits_stale &= !matches!(watcher, Watcher::Traits);
        std::mem::take(&mut news.unseen[watcher as usize])
    }

    pub fn set_traits_read(&mut self, read: Topics) {
        self.tally.news.traits_read = read;
    }

    pub fn add_traits_read(&mut self, read: Topics) {
        self.tally.news.traits_read |= read;
    }

    #[inline]
    pub fn are_traits_stale(&self) -> bool {
        self.tally.news.are_traits_stale
    }

    #[inline]
    pub fn is_frozen(&self) -> bool {
        self.tally.news.frozen > 0
    }

    pub fn freeze(&mut self) {
        self.tally.news.frozen += 1;
    }

    pub fn thaw(&mut self) {
        self.tally.news.frozen -= 1;
    }
}

super::packed!(struct News { recent, unseen, traits_read, are_traits_stale, frozen });
