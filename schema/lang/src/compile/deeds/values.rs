//! What the sets, numbers and conditions of a compiled ability may come to.

use super::Reader;
use super::things::{Reach, Size, Things, both, either};
use crate::deeds::word;
use crate::ir::{
    Arith, Cond, Expr, Node, Num, NumField, PLAYER_TYPE, SEATS, SUBTYPES, Set, SetField, Slot, Test, Types, Zones, bits,
};
use crate::word::Word;

#[derive(Clone, Debug, Default)]
pub(super) enum Value {
    #[default]
    Unknown,
    /// Any of these. Words and cards are things that have only words.
    Things(Vec<Things>),
    Number(Size),
}

impl Value {
    /// What it is if either of two branches may give it.
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Things(a), Self::Things(b)) => Self::Things(either(a.into_iter().chain(b))),
            (Self::Number(a), Self::Number(b)) if a == b => Self::Number(a),
            (Self::Number(a), Self::Number(b)) => {
                Self::Number(Size { exact: None, is_negative: a.is_negative || b.is_negative })
            }
            (Self::Unknown, known) | (known, _) => known,
        }
    }
}

/// What a condition is asked about.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Slot(Slot),
    Event,
    /// The event's source, target or player.
    Party(SetField),
    Active,
}

impl Subject {
    fn is(self, set: &Set) -> bool {
        match (self, set) {
            (Self::Slot(own), Set::Var(slot)) => own == *slot,
            (Self::Event, Set::Event) | (Self::Active, Set::Active) => true,
            (Self::Party(own), Set::Read(of, field)) if matches!(**of, Set::Event) => {
                own == *field || (own, *field) == (SetField::Target, SetField::Result)
            }
            _ => false,
        }
    }

    fn is_in(self, test: &Cond) -> bool {
        Node::Cond(test).any(&mut |node| match node {
            Node::Set(set) => self.is(set),
            Node::Cond(Cond::Test(slot, _)) => self.is(&Set::Var(*slot)),
            _ => false,
        })
    }
}

fn anything() -> Vec<Things> {
    vec![Things::default()]
}

fn limited() -> Vec<Things> {
    vec![Things::called("limited")]
}

impl Reader<'_, '_> {
    pub(super) fn value(&mut self, expr: &Expr) -> Value {
        match expr {
            Expr::Num(number) => Value::Number(self.size(number)),
            Expr::Set(set) => Value::Things(self.things(set)),
            Expr::Cond(_) => Value::Unknown,
        }
    }

    pub(super) fn size(&self, number: &Num) -> Size {
        match number {
            Num::Const(number) => Size::of(*number),
            Num::Var(slot) => match self.variables.get(slot) {
                Some(Value::Number(size)) => *size,
                _ => Size::default(),
            },
            Num::Arith(operator, sides) => {
                let (a, b) = (self.size(&sides[0]), self.size(&sides[1]));
                let exact = a.exact.zip(b.exact).and_then(|(a, b)| match operator {
                    Arith::Add => a.checked_add(b),
                    Arith::Subtract => a.checked_sub(b),
                    Arith::Multiply => a.checked_mul(b),
                    Arith::Min => Some(a.min(b)),
                    Arith::Max => Some(a.max(b)),
                    Arith::Divide | Arith::Remainder => None,
                });
                let is_negative = match operator {
                    Arith::Subtract if a.exact == Some(0) => !b.is_negative,
                    Arith::Multiply | Arith::Divide => a.is_negative != b.is_negative,
                    Arith::Min => a.is_negative || b.is_negative,
                    Arith::Max => a.is_negative && b.is_negative,
                    _ => a.is_negative,
                };
                exact.map_or(Size { exact, is_negative }, Size::of)
            }
            Num::If(_, branches) => {
                Size { exact: None, is_negative: branches.iter().any(|branch| self.size(branch).is_negative) }
            }
            _ => Size::default(),
        }
    }

    /// `None` if only running it can tell. What is done only for the sake of other cards' abilities is taken not to be.
    pub(super) fn truth(&self, test: &Cond) -> Option<bool> {
        let settled = |tests: &[Cond], by: bool| {
            let mut answers = tests.iter().map(|test| self.truth(test));
            answers
                .try_fold(Some(!by), |all, one| if one == Some(by) { None } else { Some(all.and(one)) })
                .unwrap_or(Some(by))
        };
        match test {
            Cond::Const(holds) => Some(*holds),
            Cond::Not(inner) => self.truth(inner).map(|holds| !holds),
            Cond::All(tests) => settled(tests, false),
            Cond::Any(tests) => settled(tests, true),
            Cond::Mentioned(..) | Cond::Heard(_) => Some(false),
            Cond::Compare(comparison, sides) => match **sides {
                [Num::Const(a), Num::Const(b)] => Some(comparison.holds(a, b)),
                _ => None,
            },
            _ => None,
        }
    }

    /// Empty if the set always is.
    pub(super) fn things(&mut self, set: &Set) -> Vec<Things> {
        let one = |things: Things| vec![things];
        match set {
            Set::Var(slot) => match self.variables.get(slot) {
                Some(Value::Things(things)) => things.clone(),
                _ => anything(),
            },
            Set::This => one(Things { zones: self.own_zones, ..Things::reached(Reach::This) }.yours()),
            Set::You => one(Things::you()),
            Set::Active => self.event.active.iter().map(|it| Things { types: PLAYER_TYPE, ..it.side() }).collect(),
            Set::Pool(zones) => {
                let types = if *zones == Zones::of(SEATS) { PLAYER_TYPE } else { 0 };
                one(Things { zones: *zones, types, is_described: true, ..Things::reached(Reach::All) })
            }
            Set::Catalog => one(Things::reached(Reach::All)),
            Set::StackAbilities { .. } => one(Things { reach: Reach::All, ..Things::called("ability") }),
            Set::Words(words) => one(Things { words: self.spelled(words), ..Things::default() }),
            Set::Card(key) => one(self.card(*key)),
            Set::Filter { from, slot, test } => both(&self.things(from), &self.said(test, Subject::Slot(*slot))),
            Set::Union(sets) => either(sets.iter().flat_map(|set| self.things(set)).collect::<Vec<_>>()),
            Set::Read(of, field) => self.read(of, *field),
            Set::Map { over, slot, value } => {
                let over = self.things(over);
                self.variables.insert(*slot, Value::Things(over));
                self.things(value)
            }
            Set::Sort { over, .. } | Set::Reverse(over) => self.things(over),
            Set::First(of, count) | Set::Random(of, count) => {
                let reach = if matches!(set, Set::First(..)) { Reach::First } else { Reach::Random };
                let count = self.size(count);
                self.things(of).into_iter().map(|things| things.picked(reach, count)).collect()
            }
            Set::If(test, branches) => match self.truth(test) {
                Some(holds) => self.things(&branches[usize::from(!holds)]),
                None => either([self.things(&branches[0]), self.things(&branches[1])].concat()),
            },
            _ => one(Things::reached(Reach::That)),
        }
    }

    fn read(&mut self, of: &Set, field: SetField) -> Vec<Things> {
        let that = || Things::reached(Reach::That);
        match (of, field) {
            (Set::Event, SetField::Source) => self.event.source.clone(),
            (Set::Event, SetField::Target | SetField::Result) => self.event.target.clone(),
            (Set::Event, SetField::Player) => self.event.player.clone(),
            (Set::This, SetField::Host) => vec![self.host.clone()],
            (_, SetField::Controller | SetField::Owner) => either(self.things(of).iter().map(|things| match things {
                Things { never_theirs: true, .. } => Things::you(),
                _ => Things { reach: Reach::That, types: PLAYER_TYPE, ..things.side() },
            })),
            (_, SetField::Now) => self.things(of),
            (_, SetField::Card) => {
                let copied = |things: Things| Things { types: things.types, ..Things::called("copied") };
                self.things(of).into_iter().map(copied).collect()
            }
            _ => vec![that()],
        }
    }

    pub(super) fn spelled(&self, words: &[Word]) -> Vec<String> {
        const MOST_WORDS: usize = 8;
        let spelling = |it: &Word| self.spellings.iter().find_map(|known| known.get(*it));
        if words.len() > MOST_WORDS { Vec::new() } else { words.iter().filter_map(spelling).map(word).collect() }
    }

    /// Of a card that is only named, no more is known than that name.
    fn card(&self, key: Word) -> Things {
        let Some(token) = self.tokens.iter().find(|token| token.key_word == key) else {
            let name = self.spellings.iter().find_map(|known| known.get(key)).unwrap_or_default();
            return Things::called(&word(name.strip_prefix("token-").unwrap_or(name)));
        };
        let traits = &token.faces[0].traits;
        let subtypes = traits.words.iter().filter(|(tag, _)| *tag == SUBTYPES);
        let words = subtypes.filter_map(|(_, subtype)| token.spellings.get(*subtype)).map(word).collect();
        Things { types: traits.types, words, ..Things::default() }
    }

    /// What its subject must be for a condition to hold.
    pub(super) fn said(&mut self, test: &Cond, subject: Subject) -> Vec<Things> {
        match test {
            _ if self.truth(test).is_some() => anything(),
            Cond::All(tests) => tests.iter().fold(anything(), |all, test| both(&all, &self.said(test, subject))),
            Cond::Any(tests) => {
                let open: Vec<&Cond> = tests.iter().filter(|test| self.truth(test) != Some(false)).collect();
                either(open.into_iter().flat_map(|test| self.said(test, subject)).collect::<Vec<_>>())
            }
            Cond::Not(inner) => self.denied(inner, subject),
            Cond::Test(slot, test) if subject.is(&Set::Var(*slot)) => vec![self.tested(*test)],
            Cond::Is(sides) if subject.is(&sides[0]) => self.matched(&sides[1]),
            Cond::Is(sides) => match &sides[0] {
                Set::Read(of, SetField::Controller | SetField::Owner) if subject.is(of) => {
                    either(self.things(&sides[1]).iter().map(Things::side))
                }
                Set::Read(of, SetField::Host | SetField::Note(_) | SetField::Position | SetField::Name)
                    if subject.is(of) =>
                {
                    vec![Things::called("linked")]
                }
                _ => self.vaguely(test, subject),
            },
            _ => self.vaguely(test, subject),
        }
    }

    /// A description tests what a thing is, wherever a phrase would look for it.
    fn matched(&mut self, set: &Set) -> Vec<Things> {
        let in_play = self.rules.in_play;
        let loosened = |things: Things| match things.reach {
            Reach::All => Things { reach: Reach::Unknown, zones: things.zones.without(in_play), ..things },
            _ => things,
        };
        self.things(set).into_iter().map(loosened).collect()
    }

    fn denied(&mut self, test: &Cond, subject: Subject) -> Vec<Things> {
        if let Cond::Not(inner) = test {
            return self.said(inner, subject);
        }
        let denial = |things: &Things| {
            let plain = Things { types: 0, is_described: false, zones: Zones::NONE, ..things.clone() };
            let other_side =
                Things { never_yours: things.never_theirs, never_theirs: things.never_yours, ..Things::default() };
            match things.reach {
                Reach::You => other_side,
                Reach::Unknown if plain.is_blank() => Things { not_types: things.types, ..Things::default() },
                Reach::Unknown if things.types == 0 && plain == things.side() => other_side,
                Reach::Unknown => Things::called("limited"),
                _ => Things::called("other"),
            }
        };
        self.said(test, subject).iter().fold(anything(), |all, things| both(&all, &[denial(things)]))
    }

    fn vaguely(&self, test: &Cond, subject: Subject) -> Vec<Things> {
        let measures_board =
            &mut |node| matches!(node, Node::Num(Num::Distance { .. } | Num::Read(_, NumField::X | NumField::Y)));
        match test {
            Cond::Allowed(_) => anything(),
            _ if matches!(subject, Subject::Event | Subject::Active) || !subject.is_in(test) => anything(),
            _ if Node::Cond(test).any(measures_board) => vec![Things::called("linked")],
            _ => limited(),
        }
    }

    fn tested(&self, test: Test) -> Things {
        let having = |mut words: Vec<String>| {
            words.push("limited".to_owned());
            Things { words, ..Things::default() }
        };
        match test {
            Test::Type(types) => Things { types, ..Things::default() },
            Test::In(zones) => Things { zones, ..Things::default() },
            Test::From(from) => Things { from, ..Things::default() },
            Test::To(to) => Things { to, ..Things::default() },
            Test::Present => Things::default(),
            Test::Word(_, subtype) => Things { types: self.type_of(subtype), ..having(self.spelled(&[subtype])) },
            Test::Keyword(keyword) => having(self.spelled(&[keyword])),
            Test::Note(note) => having(vec![word(&self.rules.notes[note].name)]),
            Test::Tapped => having(vec!["tapped".to_owned()]),
            Test::Token => having(vec!["token".to_owned()]),
            Test::FaceDown => having(vec!["facedown".to_owned()]),
            Test::Tagged(marks) => Things {
                words: bits(marks).filter_map(|at| self.rules.event_tags.get(at)).map(|tag| word(tag)).collect(),
                ..Things::default()
            },
            Test::Behaves(_) | Test::Doomed | Test::Event(_) => having(Vec::new()),
        }
    }

    /// The type that a subtype's group is named after, as `creature_type` is.
    fn type_of(&self, subtype: Word) -> Types {
        let Some(name) = self.spellings.iter().find_map(|known| known.get(subtype)) else { return 0 };
        let groups = self.rules.subtypes.iter().filter(|(_, members)| members.iter().any(|member| member == name));
        let named = |part: &str| self.rules.types.iter().position(|known| known == part);
        groups.filter_map(|(group, _)| group.rsplit('_').find_map(named)).fold(0, |types, at| types | 1 << at)
    }
}
