//! The names that a game and the language supply, kind by kind.

use super::Layout;
use crate::builtin::{self, EXPRESSIONS, STEPS};
use crate::compile::properties;
use crate::definition::DefinitionKind;
use crate::names::squash;
use crate::parse::{PARAM_TYPES, RESERVED};
use crate::rules::Rules;
use crate::tree::Definition;
use crate::vocabulary::Vocabulary;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Among effects are the built-in steps.
    Defined(DefinitionKind),
    /// A keyword, `all` or `this`.
    Granted,
    /// A keyword as a result shows it, with its arguments after its name.
    ShownKeyword,
    Zone,
    /// A zone, or a word that stands for several or for none.
    Zones,
    Type,
    Subtype,
    Stat,
    /// A stat as a result shows it.
    ShownStat,
    Tag,
    Resource,
    /// What the step `set` can write.
    Writable,
    Counter,
    Event,
    EventTag,
    Phase,
    Step,
    Action,
    Format,
    Enum(usize),
    ParamType,
    /// A word of an expression.
    Word,
    /// What follows a dot in an expression.
    Property,
    /// A name that the author makes up here.
    Free,
    // The layout has no names of the rest: they come from the file itself, or from the stored cards.
    Card,
    Game,
    Variable,
    /// A scenario's id for an object or a player.
    Id,
    Player,
}

/// A name, and what it stands for.
#[derive(Clone, Copy)]
pub struct Entry<'l> {
    pub name: &'l str,
    /// Such as `zone` or `effect`.
    pub what: &'static str,
    pub definition: Option<&'l Definition>,
    /// The section of the rules that declares it.
    pub section: Option<&'static str>,
    /// How the language's own word is written, and what it means.
    pub built_in: Option<(&'static str, &'static str)>,
}

impl<'l> Entry<'l> {
    pub fn new(name: &'l str, what: &'static str) -> Self {
        Self { name, what, definition: None, section: None, built_in: None }
    }

    pub fn description(&self) -> &'l str {
        self.definition.map(|own| own.description.as_str()).or(self.built_in.map(|(_, text)| text)).unwrap_or_default()
    }
}

impl Kind {
    /// Whether a name that is not among [`Layout::names`] is a mistake.
    pub fn is_closed(self) -> bool {
        use Kind::{Card, Counter, Format, Free, Game, Id, Player, Property, ShownKeyword, Subtype, Word, Zones};
        !matches!(
            self,
            ShownKeyword | Zones | Subtype | Counter | Format | Word | Property | Free | Card | Game | Id | Player
        )
    }
}

impl Layout {
    /// Whether only the names that it lists can be of this kind.
    pub fn knows_all(&self, kind: Kind) -> bool {
        self.game.is_some() && kind.is_closed()
    }

    /// Whether this could be a name of that kind. A variable could be any.
    pub fn allows(&self, kind: Kind, name: &str) -> bool {
        !self.knows_all(kind) || name.starts_with('$') || self.find(kind, name).is_some()
    }

    /// The name as it is spelled, or else in another letter case or with other spaces.
    pub fn find(&self, kind: Kind, name: &str) -> Option<Entry<'_>> {
        let (names, squashed) = (self.names(kind), squash(name));
        let is_loose = !matches!(kind, Kind::Word | Kind::Property) && !squashed.is_empty();
        let loosely = || names.iter().find(|entry| is_loose && squash(entry.name) == squashed);
        names.iter().find(|entry| entry.name == name).or_else(loosely).copied()
    }

    /// A name may come twice, and then the first counts.
    pub fn names(&self, kind: Kind) -> Vec<Entry<'_>> {
        let mut names = self.game.as_ref().map(|(rules, all)| self.of_game(kind, rules, all)).unwrap_or_default();
        let plain = |what| move |name| Entry::new(name, what);
        match kind {
            Kind::Defined(DefinitionKind::Effect) => {
                names.extend(STEPS.iter().filter(|step| step.name != "if").map(|step| Entry {
                    built_in: Some((step.name, step.description)),
                    ..Entry::new(step.name, "step")
                }))
            }
            Kind::Granted => names.extend(["all", "this"].map(plain("word"))),
            Kind::Zones => names.push(Entry::new("anywhere", "word")),
            Kind::ParamType => names.extend(PARAM_TYPES.map(|(name, _)| name).map(plain("type"))),
            Kind::Word => {
                names.extend(builtin::expression_names().zip(EXPRESSIONS).map(|(name, &meaning)| Entry {
                    built_in: Some(meaning),
                    ..Entry::new(name, if meaning.0.contains('(') { "function" } else { "word" })
                }));
                names.extend(self.names(Kind::Property));
                names.extend(RESERVED.map(plain("operator")));
            }
            Kind::Property => names.extend(properties().map(|(name, _)| name).map(plain("property"))),
            _ => {}
        }
        names
    }

    fn of_game<'l>(&'l self, kind: Kind, rules: &'l Rules, vocabulary: &'l Vocabulary) -> Vec<Entry<'l>> {
        let all = |kinds: &[Kind]| kinds.iter().flat_map(|&kind| self.of_game(kind, rules, vocabulary)).collect();
        let stats = || rules.stats.iter();
        let notes = || declared("note", "notes", rules.notes[rules.resources().len()..].iter().map(|note| &note.name));
        let [terms, conditions, keywords] =
            [DefinitionKind::Term, DefinitionKind::Condition, DefinitionKind::Keyword].map(Kind::Defined);
        match kind {
            Kind::Defined(kind) => {
                let entry = |own: &'l Definition| Entry { definition: Some(own), ..Entry::new(&own.name, kind.name()) };
                vocabulary.of_kind(kind).map(entry).collect()
            }
            Kind::Granted | Kind::ShownKeyword => all(&[keywords]),
            Kind::Zone | Kind::Zones => declared("zone", "zones", rules.zone_names()),
            Kind::Type => declared("type", "types", &rules.types),
            Kind::Subtype => declared("subtype", "subtypes", rules.subtypes.iter().flat_map(|(_, words)| words)),
            Kind::Stat => declared("stat", "stats", stats().map(|stat| &stat.name)),
            Kind::ShownStat => [
                declared("stat", "stats", stats().map(|stat| &stat.reads_as)),
                declared("stat", "reports", &self.reports),
            ]
            .concat(),
            Kind::Tag => declared("tag", "tags", rules.tags.iter().map(|tag| &tag.name)),
            Kind::Resource => declared("resource", "resources", rules.resources().iter().map(|note| &note.name)),
            Kind::Writable => {
                let own = builtin::writable(rules).skip(rules.notes.len()).map(|(name, ..)| Entry::new(name, "field"));
                [all(&[Kind::Resource]), notes(), own.collect()].concat()
            }
            Kind::Counter => declared("counter", "counters", rules.counters.iter().map(|counter| &counter.spelling)),
            Kind::Event => declared("event", "events", rules.events.iter().filter(|name| !name.is_empty())),
            Kind::EventTag => declared("event tag", "event_tags", &rules.event_tags),
            Kind::Phase => declared("phase", "phases", &rules.phases),
            Kind::Step => declared("step of the turn", "phases", rules.step_names()),
            Kind::Action => declared("action", "actions", &rules.actions),
            Kind::Format => declared("format", "formats", &self.formats),
            Kind::Enum(index) => declared("word", "enums", rules.enums[index].1.iter().map(|(word, _)| word)),
            Kind::ParamType => declared("type", "enums", rules.enums.iter().map(|(name, _)| name)),
            Kind::Word => [
                all(&[terms, conditions, Kind::Type, keywords, Kind::Subtype]),
                declared("group of subtypes", "subtypes", rules.subtypes.iter().map(|(group, _)| group)),
            ]
            .concat(),
            Kind::Property => {
                let stats = declared("stat", "stats", stats().map(|stat| &stat.reads_as));
                [stats, all(&[Kind::Resource, Kind::Tag]), notes(), all(&[terms])].concat()
            }
            Kind::Free | Kind::Card | Kind::Game | Kind::Variable | Kind::Id | Kind::Player => Vec::new(),
        }
    }
}

fn declared<'l, N: AsRef<str> + ?Sized + 'l>(
    what: &'static str,
    section: &'static str,
    names: impl IntoIterator<Item = &'l N>,
) -> Vec<Entry<'l>> {
    names.into_iter().map(|name| Entry { section: Some(section), ..Entry::new(name.as_ref(), what) }).collect()
}
