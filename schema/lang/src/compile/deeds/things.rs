//! What can be told of some objects without running anything.

use crate::deeds::word;
use crate::ir::{FIRST_ZONE, PLAYER_TYPE, Types, Zones};
use crate::rules::Rules;

/// More ways than this to be an effect's object are left out, and so are more words about one.
const MOST_ALTERNATIVES: usize = 6;
const MOST_WORDS: usize = 32;

/// How the objects are picked. A later one says more than an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    #[default]
    Unknown,
    All,
    /// Some that an event, a note or an earlier step names.
    That,
    First,
    Random,
    Chosen,
    Target,
    Host,
    You,
    This,
}

/// A number, as far as it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Size {
    pub exact: Option<i32>,
    pub is_negative: bool,
}

impl Size {
    pub fn of(number: i32) -> Self {
        Self { exact: Some(number), is_negative: number < 0 }
    }
}

/// The default says nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Things {
    pub reach: Reach,
    pub count: Option<Size>,
    pub never_yours: bool,
    pub never_theirs: bool,
    /// They have one of these, if there are any.
    pub types: Types,
    pub not_types: Types,
    /// They were found by a description, so that with no type named they may have any.
    pub is_described: bool,
    pub zones: Zones,
    /// Of an event: the zones between which it moves something.
    pub from: Zones,
    pub to: Zones,
    pub words: Vec<String>,
}

impl Things {
    pub fn reached(reach: Reach) -> Self {
        Self { reach, ..Self::default() }
    }

    pub fn called(word: &str) -> Self {
        Self { words: vec![word.to_owned()], ..Self::default() }
    }

    pub fn you() -> Self {
        Self { types: PLAYER_TYPE, ..Self::reached(Reach::You) }.yours()
    }

    pub fn yours(self) -> Self {
        Self { never_theirs: true, ..self }
    }

    /// Only whose they are.
    pub fn side(&self) -> Self {
        Self { never_yours: self.never_yours, never_theirs: self.never_theirs, ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Some of them. Picking among things that were picked already says nothing new.
    pub fn picked(mut self, reach: Reach, count: Size) -> Self {
        if self.reach <= Reach::First {
            self.add_word((self.reach == Reach::First).then_some("first"));
            (self.reach, self.count) = (reach, Some(count));
        }
        self
    }

    fn add_word(&mut self, word: Option<&str>) {
        if let Some(word) =
            word.filter(|word| self.words.len() < MOST_WORDS && self.words.iter().all(|known| known != word))
        {
            self.words.push(word.to_owned());
        }
    }

    /// `None` if nothing can be both.
    fn and(&self, other: &Self) -> Option<Self> {
        let (never_yours, never_theirs) =
            (self.never_yours || other.never_yours, self.never_theirs || other.never_theirs);
        let zones = |a: Zones, b: Zones| {
            if a.meets(b) {
                a & b
            } else if b == Zones::NONE {
                a
            } else {
                b
            }
        };
        let shared = self.types & other.types;
        let mut both = Self {
            reach: self.reach.max(other.reach),
            count: self.count.or(other.count),
            never_yours,
            never_theirs,
            // An artifact creature has two types, and a creature permanent has one.
            types: if shared == 0 { self.types | other.types } else { shared },
            not_types: self.not_types | other.not_types,
            is_described: self.is_described || other.is_described,
            zones: zones(self.zones, other.zones),
            from: zones(self.from, other.from),
            to: zones(self.to, other.to),
            words: self.words.clone(),
        };
        // A definition's last look at what it was given does not change what the card aims at.
        if self.reach <= Reach::All {
            other.words.iter().for_each(|word| both.add_word(Some(word)));
            both.add_word((shared == 0 && self.types != 0 && other.types != 0).then_some("both"));
        } else if self.types != 0 && (shared == 0 || self.words.iter().any(|word| word == "both")) {
            both.types = self.types;
        }
        (!(never_yours && never_theirs)).then_some(both)
    }

    /// Widens these to take in others that are picked in the same way.
    fn absorb(&mut self, other: &Self) {
        if self.is_blank() || other.is_blank() {
            *self = Self::default();
            return;
        }
        self.types = if self.types == 0 || other.types == 0 { 0 } else { self.types | other.types };
        self.not_types &= other.not_types;
        self.is_described |= other.is_described;
        (self.zones, self.from, self.to) = (self.zones | other.zones, self.from | other.from, self.to | other.to);
        self.words.retain(|word| word != "limited" || other.words.contains(word));
        other.words.iter().filter(|word| *word != "limited").for_each(|word| self.add_word(Some(word)));
    }

    /// Their words, as [`super::Deed::object`] has them.
    pub fn described(&self, rules: &Rules) -> String {
        let mut words: Vec<&str> = vec![match self.reach {
            Reach::Unknown | Reach::That => "that",
            Reach::All => "all",
            Reach::First => "first",
            Reach::Random => "random",
            Reach::Chosen => "chosen",
            Reach::Target => "target",
            Reach::Host => "host",
            Reach::You => "you",
            Reach::This => return "self one your".to_owned(),
        }];
        let is_one = self.count.is_none_or(|count| count.exact.is_some_and(|most| most <= 1));
        words.extend((self.reach != Reach::All).then_some(if is_one { "one" } else { "several" }));
        words.extend((!self.never_yours).then_some("your"));
        words.extend((!self.never_theirs).then_some("enemy"));
        let any = if self.is_described { !PLAYER_TYPE } else { 0 };
        let types = (if self.types == 0 { any } else { self.types }) & !self.not_types;
        words.extend((types & PLAYER_TYPE != 0 && !self.never_theirs).then_some("opponent"));
        words.extend(self.words.iter().map(String::as_str));
        let mut text = words.join(" ");
        for name in crate::ir::bits(types).filter_map(|at| rules.types.get(at)) {
            text.push(' ');
            text += &word(name);
        }
        text
    }
}

pub(super) fn zone_words(zones: Zones, rules: &Rules) -> Box<str> {
    let zones = zones.iter().filter(|&zone| zone >= FIRST_ZONE).filter_map(|zone| rules.zones.get(zone.index()));
    zones.map(|zone| word(&zone.name)).collect::<Vec<_>>().join(" ").into()
}

/// Any of these, with those that differ only in what they are made into one.
pub(super) fn either(all: impl IntoIterator<Item = Things>) -> Vec<Things> {
    let mut kept: Vec<Things> = Vec::new();
    for things in all {
        let manner = |it: &Things| (it.reach, it.never_yours, it.never_theirs);
        match kept.iter().position(|known| manner(known) == manner(&things)) {
            Some(at) => kept[at].absorb(&things),
            None if kept.len() < MOST_ALTERNATIVES => kept.push(things),
            None => {}
        }
    }
    kept
}

/// One of the first, and also one of the second.
pub(super) fn both(first: &[Things], second: &[Things]) -> Vec<Things> {
    either(first.iter().flat_map(|a| second.iter().filter_map(|b| a.and(b))))
}
