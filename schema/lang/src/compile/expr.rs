//! Typing the operators and phrases of an expression.

use super::{Binding, Compiler, Typed};
use crate::ir::{Arith, Cond, Kind, Num, PLAYER_TYPE, SEATS, Set, SetField, Slot, Test, Zones};
use crate::tree::{Expr, Operator};
use crate::walk::Walk;

impl Compiler<'_> {
    /// Adjectives in the tree are about the thing in `subject`.
    pub(super) fn expr(&mut self, tree: &Expr, subject: Slot) -> Typed {
        self.node(|this| Some(this.operator(tree, subject))).unwrap_or(Typed::Invalid)
    }

    fn operator(&mut self, tree: &Expr, subject: Slot) -> Typed {
        match tree {
            Expr::Number(number) => Typed::Num(Num::Const(*number)),
            Expr::Quoted(text) => Typed::Set(Set::Words([self.spellings.learn(text)].into()), Kind::Words),
            Expr::Variable(name) => self.variable(name, subject),
            Expr::Name(name) => self.name(name, subject),
            Expr::Apply(applied) => self.apply(applied, subject),
            Expr::Property(owner, name) => self.property(owner, name),
            Expr::Phrase(atoms) => self.phrase(atoms, subject),
            Expr::Where(parts) => self.filtered(parts, subject),
            Expr::Arith(operator, sides) => {
                let operator = match operator {
                    Operator::Add => Arith::Add,
                    Operator::Subtract => Arith::Subtract,
                    Operator::Multiply => Arith::Multiply,
                    Operator::Divide => Arith::Divide,
                    Operator::Remainder => Arith::Remainder,
                };
                Typed::Num(Num::Arith(operator, Box::new(self.two_numbers(sides))))
            }
            Expr::Compare(comparison, sides) => {
                Typed::Cond(Cond::Compare(*comparison, Box::new(self.two_numbers(sides))))
            }
            Expr::Meets(_, sides) => Typed::Cond(self.meets(sides)),
            Expr::Not(inner) => match self.expr(inner, subject) {
                Typed::Cond(test) => Typed::Cond(test.negated()),
                Typed::Filter(test) => Typed::Filter(test.negated()),
                other => self
                    .mistyped(&other, "a condition; to leave things out of a set, write `SET where it is not THING`"),
            },
            Expr::And(parts) => self.junction(parts, subject, Cond::all),
            Expr::Or(parts) => self.junction(parts, subject, Cond::any),
            Expr::List(_) => self.value(tree),
            Expr::Invalid(_) => self.unparsed().unwrap_or(Typed::Invalid),
        }
    }

    fn two_numbers(&mut self, sides: &[Expr; 2]) -> [Num; 2] {
        [self.number(&sides[0]), self.number(&sides[1])]
    }

    fn variable(&mut self, name: &str, subject: Slot) -> Typed {
        match self.lookup(name) {
            Some(Binding::Value(value)) => value,
            Some(Binding::EnumWord(word)) => match &word.meaning {
                // It is a mistake only now that it is used as an expression.
                Expr::Invalid(source) => {
                    let reparsed = self.parser().source(source);
                    self.expr(&reparsed, subject)
                }
                meaning => self.expr(meaning, subject),
            },
            Some(_) => self.invalid("wrong-type", format!("`${name}` cannot be part of an expression")),
            None => Typed::Invalid,
        }
    }

    pub(super) fn invalid(&mut self, code: &'static str, message: String) -> Typed {
        self.fail(code, message);
        Typed::Invalid
    }

    pub(super) fn mistyped(&mut self, found: &Typed, wanted: &str) -> Typed {
        match found {
            Typed::Invalid => Typed::Invalid,
            _ => self.invalid("wrong-type", format!("found {}, but expected {wanted}", found.described())),
        }
    }

    /// `and` and `or` of conditions, or `or` of sets.
    fn junction(&mut self, parts: &[Expr], subject: Slot, join: fn(Vec<Cond>) -> Cond) -> Typed {
        let parts: Vec<Typed> = parts.iter().map(|part| self.expr(part, subject)).collect();
        if parts.iter().any(|part| matches!(part, Typed::Invalid)) {
            return Typed::Invalid;
        }
        if parts.iter().any(|part| matches!(part, Typed::Set(..))) {
            return match join(Vec::new()) {
                Cond::Any(_) => self.union(parts, subject),
                _ => self.invalid(
                    "wrong-type",
                    "`and` joins conditions. For the things in either set write `a or b`, and for those in both `a b`"
                        .into(),
                ),
            };
        }
        let about_subject = parts.iter().any(|part| matches!(part, Typed::Filter(_)));
        let mut tests = Vec::new();
        for part in parts {
            match part {
                Typed::Cond(test) | Typed::Filter(test) => tests.push(test),
                other => return self.mistyped(&other, "a condition"),
            }
        }
        if about_subject { Typed::Filter(join(tests)) } else { Typed::Cond(join(tests)) }
    }

    pub(super) fn union(&mut self, parts: Vec<Typed>, subject: Slot) -> Typed {
        let (mut sets, mut kind) = (Vec::new(), Kind::Any);
        for part in parts {
            match self.closed(part, subject) {
                Typed::Set(set, part_kind) if kind.fits(part_kind) => {
                    sets.push(set);
                    kind = if kind == Kind::Any { part_kind } else { kind };
                }
                other => return self.mistyped(&other, kind.name()),
            }
        }
        Typed::Set(Set::Union(sets), kind)
    }

    /// The first particular set in a phrase is where it looks; every other word narrows that.
    fn phrase(&mut self, atoms: &[Expr], subject: Slot) -> Typed {
        let (mut domain, mut tests, mut invalid) = (None, Vec::new(), false);
        for atom in atoms {
            let typed = match atom {
                Expr::Apply(applied) if applied.is_prefix => self.apply(applied, subject),
                _ => self.expr(atom, subject),
            };
            match typed {
                Typed::Set(set, kind) if domain.is_none() && !set.is_description() => domain = Some((set, kind)),
                Typed::Set(set, _) => tests.push(Cond::is(Set::Var(subject), set)),
                Typed::Filter(test) | Typed::Cond(test) => tests.push(test),
                other => {
                    self.mistyped(&other, "a word that describes things; to compare a number, use `where`");
                    invalid = true;
                }
            }
        }
        match domain {
            _ if invalid => Typed::Invalid,
            Some((from, kind)) if tests.is_empty() => Typed::Set(from, kind),
            Some((from, kind)) => Typed::Set(narrowed(from, subject, Cond::all(tests)), kind),
            None => Typed::Filter(Cond::all(tests)),
        }
    }

    fn filtered(&mut self, [things, test]: &[Expr; 2], subject: Slot) -> Typed {
        let things = self.expr(things, subject);
        let kind = if let Typed::Set(_, kind) = things { kind } else { Kind::Any };
        let test = self.about(subject, kind, |this| this.test(test));
        match things {
            Typed::Filter(first) => Typed::Filter(Cond::all(vec![first, test])),
            Typed::Set(set, _) if set.is_description() => {
                Typed::Filter(Cond::all(vec![Cond::is(Set::Var(subject), set), test]))
            }
            Typed::Set(set, kind) => Typed::Set(narrowed(set, subject, test), kind),
            other => self.mistyped(&other, "a set before `where`"),
        }
    }

    fn meets(&mut self, [left, right]: &[Expr; 2]) -> Cond {
        if let Some((it, _)) = self.scope.it.filter(|_| left.is_name("it")) {
            // Testing `it` directly is quicker, and lets a phrase see which zones its words name.
            let findings = self.trail.findings.len();
            match self.expr(right, it) {
                Typed::Filter(test) => return test,
                _ => self.trail.findings.truncate(findings),
            }
        }
        let ((left, left_kind), (right, right_kind)) = (self.set(left), self.set(right));
        self.mention_tested_names([&left, &right]);
        let describes =
            |set: &Set| set.is_description() || matches!(set, Set::Union(sets) if sets.iter().any(Set::is_description));
        if !left_kind.fits(right_kind) && !describes(&right) {
            self.fail("wrong-type", format!("{} are never {}", left_kind.name(), right_kind.name()));
        }
        if let (Set::Read(_, SetField::Name), Set::Words(names)) | (Set::Words(names), Set::Read(_, SetField::Name)) =
            (&left, &right)
        {
            self.names_tested.extend(names.iter().map(|&name| (name, self.trail.span.clone())));
        }
        self.as_type_test(&left, &right).unwrap_or_else(|| Cond::is(left, right))
    }

    /// `it.types has 'event'`, which is how to name a type whose word means something else.
    fn as_type_test(&self, left: &Set, right: &Set) -> Option<Cond> {
        let (Set::Read(of, SetField::Types), Set::Words(words), Some((it, _))) = (left, right, self.scope.it) else {
            return None;
        };
        let places = words.iter().map(|word| self.rules.type_words.iter().position(|known| known == word));
        let types = places.into_iter().try_fold(0, |types, place| Some(types | 1 << place?))?;
        (matches!(**of, Set::Var(slot) if slot == it) && types & PLAYER_TYPE == 0)
            .then_some(Cond::Test(it, Test::Type(types)))
    }

    /// Turns a description into the set of things that match it.
    pub(super) fn closed(&mut self, typed: Typed, subject: Slot) -> Typed {
        let Typed::Filter(test) = typed else { return typed };
        let zones = self.zones_named(&test, subject).unwrap_or(self.rules.in_play);
        Typed::Set(narrowed(Set::Pool(zones), subject, test), Kind::Objects)
    }

    fn has_open_alternative(&self, test: &Cond, subject: Slot) -> bool {
        let is_open = |test| self.zones_named(test, subject).is_none() || self.has_open_alternative(test, subject);
        matches!(test, Cond::Any(tests) if tests.iter().any(is_open))
    }

    /// The zones outside which nothing passes the test, if it names any.
    fn zones_named(&self, test: &Cond, subject: Slot) -> Option<Zones> {
        match test {
            Cond::Test(slot, Test::In(zones)) if *slot == subject => Some(*zones),
            Cond::Test(slot, Test::Type(PLAYER_TYPE)) if *slot == subject => Some(Zones::of(SEATS)),
            Cond::All(tests) => {
                // An alternative that names no zone looks in play only if nothing beside it says where to look.
                let is_firm = |test: &&Cond| !self.has_open_alternative(test, subject);
                let named = |test: &Cond| self.zones_named(test, subject);
                let firm = tests.iter().filter(is_firm).filter_map(named).reduce(|a, b| a & b);
                firm.or_else(|| tests.iter().filter_map(named).reduce(|a, b| a & b))
            }
            Cond::Any(tests) => {
                let zones = tests.iter().fold(Zones::NONE, |zones, test| {
                    zones | self.zones_named(test, subject).unwrap_or(self.rules.in_play)
                });
                Some(zones).filter(|&zones| zones != self.rules.in_play)
            }
            Cond::Is(sides) => match &**sides {
                [Set::Var(slot), Set::Filter { from, .. }] if *slot == subject => match **from {
                    Set::Pool(zones) if zones != self.rules.in_play => Some(zones),
                    _ => None,
                },
                _ => None,
            },
            _ => None,
        }
    }

    /// Any value that can be kept or passed on.
    pub(super) fn value(&mut self, tree: &Expr) -> Typed {
        if let Expr::List(parts) = tree {
            let parts = self.parts(parts, Self::value);
            return self.union(parts, Slot::default());
        }
        let subject = self.slot();
        let typed = self.expr(tree, subject);
        self.closed(typed, subject)
    }

    pub(super) fn number(&mut self, tree: &Expr) -> Num {
        match self.value(tree) {
            Typed::Num(number) => number,
            other => {
                self.mistyped(
                    &other,
                    if matches!(other, Typed::Set(..)) {
                        "a number; try `count(...)`, or `is` to compare things"
                    } else {
                        "a number"
                    },
                );
                Num::Const(0)
            }
        }
    }

    pub(super) fn test(&mut self, tree: &Expr) -> Cond {
        let subject = self.scope.it.map_or_else(|| self.slot(), |(it, _)| it);
        match self.expr(tree, subject) {
            Typed::Cond(test) => test,
            Typed::Filter(test) if self.scope.it.is_some() => test,
            other => {
                self.mistyped(&other, "a condition, such as `any(...)` or `self is ...`");
                Cond::Const(false)
            }
        }
    }

    pub(super) fn set(&mut self, tree: &Expr) -> (Set, Kind) {
        let typed = self.value(tree);
        self.as_set(typed)
    }

    pub(super) fn as_set(&mut self, typed: Typed) -> (Set, Kind) {
        match typed {
            Typed::Set(set, kind) => (set, kind),
            other => {
                self.mistyped(&other, "a set");
                (Set::NONE, Kind::Any)
            }
        }
    }

    pub(super) fn set_of(&mut self, tree: &Expr, wanted: Kind) -> Set {
        match tree {
            Expr::Quoted(name) if wanted == Kind::Cards => self.card_named(name),
            _ => {
                let found = self.set(tree);
                self.converted(found, wanted)
            }
        }
    }

    /// Objects stand for their spaces or their cards where those are wanted.
    pub(super) fn converted(&mut self, (set, kind): (Set, Kind), wanted: Kind) -> Set {
        match (kind, wanted) {
            (Kind::Objects | Kind::Any, Kind::Spaces) => set.read(SetField::Position),
            (Kind::Objects | Kind::Any, Kind::Cards) => set.read(SetField::Card),
            _ if kind.fits(wanted) => set,
            _ => {
                self.mistyped(&Typed::Set(set, kind), wanted.name());
                Set::NONE
            }
        }
    }
}

pub(super) fn narrowed(from: Set, slot: Slot, test: Cond) -> Set {
    Set::Filter { from: Box::new(from), slot, test: Box::new(test) }
}
