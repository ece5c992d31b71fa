//! What a bare word or a property means.

use super::expr::narrowed;
use super::{Compiler, Typed};
use crate::builtin;
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::ir::{
    Arith, Cond, Kind, NoteId, Num, NumField, SEATS, SUBTYPES, Set, SetField, Slot, StatId, TagId, Test, Type, Zones,
};
use crate::tree::{Definition, DefinitionBody, Expr};
use crate::walk::Walk;
use crate::word::Word;

#[derive(Clone, Copy)]
enum Property {
    Number(NumField),
    Things(SetField, Kind),
}

const HOLDERS: &[Kind] = &[Kind::Objects, Kind::Cards];
const OBJECTS: &[Kind] = &[Kind::Objects];
const EVENTS: &[Kind] = &[Kind::Events];
const PLACED: &[Kind] = &[Kind::Objects, Kind::Spaces, Kind::Events];

/// Each built-in property, with the kinds of thing that have it.
const PROPERTIES: &[(&str, &[Kind], Property)] = &[
    ("damage", OBJECTS, Property::Number(NumField::Damage)),
    ("x", PLACED, Property::Number(NumField::X)),
    ("y", PLACED, Property::Number(NumField::Y)),
    ("faces", OBJECTS, Property::Number(NumField::Faces)),
    ("ability_count", OBJECTS, Property::Number(NumField::Abilities)),
    ("seat", OBJECTS, Property::Number(NumField::Seat)),
    ("turn", &[Kind::Objects, Kind::Events], Property::Number(NumField::Turn)),
    ("order", &[Kind::Objects, Kind::Events], Property::Number(NumField::Order)),
    ("amount", EVENTS, Property::Number(NumField::Amount)),
    ("owner", OBJECTS, Property::Things(SetField::Owner, Kind::Objects)),
    ("controller", OBJECTS, Property::Things(SetField::Controller, Kind::Objects)),
    ("host", OBJECTS, Property::Things(SetField::Host, Kind::Objects)),
    ("position", PLACED, Property::Things(SetField::Position, Kind::Spaces)),
    ("occupants", PLACED, Property::Things(SetField::Occupants, Kind::Objects)),
    ("now", OBJECTS, Property::Things(SetField::Now, Kind::Objects)),
    ("card", HOLDERS, Property::Things(SetField::Card, Kind::Cards)),
    ("first_face", HOLDERS, Property::Things(SetField::Face(0), Kind::Cards)),
    ("second_face", HOLDERS, Property::Things(SetField::Face(1), Kind::Cards)),
    ("name", &[Kind::Objects, Kind::Cards, Kind::Events], Property::Things(SetField::Name, Kind::Words)),
    ("key", HOLDERS, Property::Things(SetField::Key, Kind::Words)),
    ("types", HOLDERS, Property::Things(SetField::Types, Kind::Words)),
    ("produces", OBJECTS, Property::Things(SetField::Produces, Kind::Words)),
    ("pools_shown", OBJECTS, Property::Things(SetField::PoolsShown, Kind::Words)),
    ("counter_names", OBJECTS, Property::Things(SetField::CounterNames, Kind::Words)),
    ("targets", OBJECTS, Property::Things(SetField::Targets, Kind::Objects)),
    ("source", EVENTS, Property::Things(SetField::Source, Kind::Objects)),
    ("target", EVENTS, Property::Things(SetField::Target, Kind::Objects)),
    ("player", EVENTS, Property::Things(SetField::Player, Kind::Objects)),
    ("cause", EVENTS, Property::Things(SetField::Cause, Kind::Events)),
    ("result", EVENTS, Property::Things(SetField::Result, Kind::Objects)),
];

/// The built-in properties, each with the kinds of thing that have it.
pub fn properties() -> impl Iterator<Item = (&'static str, &'static [Kind])> {
    PROPERTIES.iter().map(|&(name, kinds, _)| (name, kinds))
}

impl<'g> Compiler<'g> {
    pub(super) fn name(&mut self, name: &str, subject: Slot) -> Typed {
        // A game's own word wins, so that a word which the language gains later changes no stored game.
        if let Some(definition) =
            self.vocabulary.term(name).filter(|_| !matches!(name, "self" | "you" | "it" | "event"))
        {
            return self.defined(definition, &[], subject);
        }
        if let Some(constant) = self.constant(name) {
            return constant;
        }
        if let Some(test) = self.adjective(name) {
            if matches!(test, Test::Keyword(_) | Test::Word(..)) {
                self.adjectives.learn(name);
            }
            if matches!(test, Test::Keyword(_)) {
                self.mention_word(DefinitionKind::Keyword, name);
            }
            return Typed::Filter(Cond::Test(subject, test));
        }
        if let Some((_, words)) = self.rules.subtypes.iter().find(|(group, _)| group == name) {
            return Typed::Set(Set::Words(words.iter().map(|word| Word::of(word)).collect()), Kind::Words);
        }
        match (self.find_property(name), self.scope.it) {
            (Some(_), Some(_)) => self.property(&Expr::Name("it".into()), name),
            (Some(_), None) => self.whose(name),
            (None, _) => self.unknown_word(name),
        }
    }

    fn whose(&mut self, name: &str) -> Typed {
        let finding = Finding::error("unbound-name", format!("whose `{name}`? There is no `it` here"));
        self.report(Finding { suggestion: Some(format!("self.{name}")), ..finding });
        Typed::Invalid
    }

    fn constant(&mut self, name: &str) -> Option<Typed> {
        Some(match name {
            "self" => Typed::Set(Set::This, Kind::Objects),
            "grantor" => Typed::Set(Set::Var(crate::ir::Change::GRANTOR), Kind::Objects),
            "you" => Typed::Set(Set::You, Kind::Objects),
            "active" => Typed::Set(Set::Active, Kind::Objects),
            "players" => {
                let slot = self.slot();
                Typed::Set(
                    narrowed(Set::Pool(Zones::of(SEATS)), slot, Cond::Test(slot, Test::In(Zones::of(SEATS)))),
                    Kind::Objects,
                )
            }
            "space" => Typed::Set(Set::Spaces, Kind::Spaces),
            "catalog" => Typed::Set(Set::Catalog, Kind::Cards),
            "stack_ability" | "triggered_ability" | "activated_ability" => {
                let (triggered, activated) = (name != "activated_ability", name != "triggered_ability");
                Typed::Set(Set::StackAbilities { triggered, activated }, Kind::Objects)
            }
            "nothing" => Typed::Set(Set::NONE, Kind::Any),
            "turn" => Typed::Num(Num::Turn),
            "pending" => Typed::Num(Num::Pending),
            "began" => Typed::Num(Num::Began),
            "X" => Typed::Num(Num::X),
            "true" | "false" => Typed::Cond(Cond::Const(name == "true")),
            "this_ability" => Typed::Cond(Cond::AboutThisAbility),
            "event" if self.scope.has_event => Typed::Set(Set::Event, Kind::Events),
            "event" => {
                self.invalid("unbound-name", "there is no `event` here: only triggers and replacements have one".into())
            }
            "it" => match self.scope.it {
                Some((slot, kind)) => Typed::Set(Set::Var(slot), kind),
                None => self.invalid("unbound-name", "there is no `it` here".into()),
            },
            _ => return None,
        })
    }

    /// A term or named condition, with its arguments.
    pub(super) fn defined(&mut self, definition: &'g Definition, arguments: &[Expr], subject: Slot) -> Typed {
        self.mention_word(definition.kind, &definition.name);
        let arguments = self.in_order(definition, arguments);
        if definition.kind == DefinitionKind::Condition {
            self.note_use(definition.kind, &definition.name, None);
            return Typed::Cond(self.named_condition(definition, arguments));
        }
        let it = self.scope.it;
        self.expand(definition, arguments, &mut Vec::new(), |this| Some(this.term(&definition.body, subject, it)))
            .unwrap_or(Typed::Invalid)
    }

    pub(super) fn term(&mut self, body: &DefinitionBody, subject: Slot, it: Option<(Slot, Kind)>) -> Typed {
        match body {
            DefinitionBody::Test(test) => {
                self.scope.it = Some((subject, Kind::Any));
                Typed::Filter(self.visit(test, Self::condition))
            }
            DefinitionBody::Value(value) => {
                self.scope.it = it;
                self.visit(value, Self::value)
            }
            _ => Typed::Invalid,
        }
    }

    fn adjective(&self, name: &str) -> Option<Test> {
        let flags = [
            ("tapped", Test::Tapped),
            ("face_down", Test::FaceDown),
            ("token", Test::Token),
            ("present", Test::Present),
            ("doomed", Test::Doomed),
        ];
        let rules = self.rules;
        (flags.iter().find(|(flag, _)| *flag == name).map(|&(_, test)| test))
            .or_else(|| rules.types.iter().position(|known| known == name).map(|index| Test::Type(1 << index)))
            .or_else(|| {
                rules
                    .notes
                    .iter()
                    .position(|note| note.name == name && note.holds == Type::Flag)
                    .map(NoteId::new)
                    .map(Test::Note)
            })
            .or_else(|| self.vocabulary.get(DefinitionKind::Keyword, name).map(|_| Test::Keyword(Word::of(name))))
            .or_else(|| {
                self.subtype_names().any(|subtype| subtype == name).then(|| Test::Word(SUBTYPES, Word::of(name)))
            })
    }

    fn subtype_names(&self) -> impl Iterator<Item = &'g str> + use<'g> {
        self.rules.subtypes.iter().flat_map(|(_, words)| words).map(String::as_str)
    }

    /// Whether `x.name` reads a property, whatever definition has that name too.
    pub fn is_property(&self, name: &str) -> bool {
        self.find_property(name).is_some()
    }

    fn find_property(&self, name: &str) -> Option<(&'static [Kind], Property)> {
        let rules = self.rules;
        let note = |index: usize| match rules.notes[index].holds {
            Type::Set(kind) => Some((OBJECTS, Property::Things(SetField::Note(NoteId::new(index)), kind))),
            Type::Number => Some((OBJECTS, Property::Number(NumField::Note(NoteId::new(index))))),
            Type::Flag => None,
        };
        let tag = |index: usize| (HOLDERS, Property::Things(SetField::Words(TagId::new(index)), Kind::Words));
        (rules
            .stats
            .iter()
            .position(|stat| stat.reads_as == name)
            .map(|stat| (HOLDERS, Property::Number(NumField::Stat(StatId::new(stat))))))
        .or_else(|| rules.notes.iter().position(|note| note.name == name).and_then(note))
        .or_else(|| rules.tags.iter().position(|tag| tag.name == name).map(tag))
        .or_else(|| PROPERTIES.iter().find(|(known, ..)| *known == name).map(|&(_, kinds, property)| (kinds, property)))
    }

    /// Of several things: numbers add up, sets join, and a test holds if it holds for any.
    pub(super) fn property(&mut self, owner: &Expr, name: &str) -> Typed {
        let (owner, kind) = self.set(owner);
        if let Some((kinds, property)) = self.find_property(name) {
            return match property {
                _ if !kinds.iter().any(|has| has.fits(kind)) => {
                    self.invalid("wrong-type", format!("{} have no `{name}`", kind.name()))
                }
                Property::Number(field) => Typed::Num(Num::Read(Box::new(owner), field)),
                Property::Things(field, kind) => Typed::Set(owner.read(field), kind),
            };
        }
        let slot = self.slot();
        let over = Box::new(owner);
        match self.about(slot, kind, |this| this.name(name, slot)) {
            Typed::Num(value) => Typed::Num(Num::Fold { over, slot, value: Box::new(value), with: Arith::Add }),
            Typed::Set(value, kind) => Typed::Set(Set::Map { over, slot, value: Box::new(value) }, kind),
            Typed::Cond(test) | Typed::Filter(test) => Typed::Cond(Cond::Exists(Box::new(narrowed(*over, slot, test)))),
            Typed::Invalid => Typed::Invalid,
        }
    }

    pub(super) fn unknown_word(&mut self, name: &str) -> Typed {
        let rules = self.rules;
        let kinds = [DefinitionKind::Term, DefinitionKind::Condition, DefinitionKind::Keyword];
        let defined = self
            .vocabulary
            .all()
            .iter()
            .filter(|definition| kinds.contains(&definition.kind))
            .map(|definition| definition.name.as_str());
        let known = (defined.chain(builtin::expression_names()).chain(self.subtype_names()))
            .chain(PROPERTIES.iter().map(|(name, ..)| *name))
            .chain(rules.types.iter().map(String::as_str))
            .chain(rules.stats.iter().map(|stat| stat.reads_as.as_str()))
            .chain(rules.notes.iter().map(|note| note.name.as_str()))
            .chain(rules.tags.iter().map(|tag| tag.name.as_str()));
        let mut finding = Finding::unknown("unknown-name", "word", name, known);
        if self.scope.names.iter().any(|named| named.name == name) {
            finding.suggestion = Some(format!("${name}"));
        }
        if let Some((usage, _)) =
            builtin::EXPRESSIONS.iter().find(|(usage, _)| usage.split(['(', ' ']).next() == Some(name))
        {
            finding = Finding::error("wrong-arguments", format!("`{name}` is written `{usage}`"));
        }
        self.report(finding);
        Typed::Invalid
    }
}
