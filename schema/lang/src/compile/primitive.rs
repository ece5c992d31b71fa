//! The primitives: steps that change the state.

use std::sync::Arc;

use serde_json::Value;

use super::Compiler;
use super::step::DECORATIONS;
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::ir::{
    Change, Cond, Destination, Edit, Expr, Field, Kind, Num, Occurrence, PriceOf, Primitive, Set, Type, Which,
};
use crate::rules::BUILT_IN_EVENTS;
use crate::walk::{Fields, Walk};
use crate::word::Word;

const OBJECTS: Option<Type> = Some(Type::Set(Kind::Objects));

const FIELDS: [(&str, Field, Type); 9] = [
    ("owner", Field::Owner, Type::Set(Kind::Objects)),
    ("tapped", Field::Tapped, Type::Flag),
    ("face_down", Field::FaceDown, Type::Flag),
    ("damage", Field::Damage, Type::Number),
    ("host", Field::Host, Type::Set(Kind::Objects)),
    ("position", Field::Position, Type::Set(Kind::Spaces)),
    ("controller", Field::Controller, Type::Set(Kind::Objects)),
    ("card", Field::Card, Type::Set(Kind::Cards)),
    ("face", Field::Face, Type::Number),
];

impl Compiler<'_> {
    pub(super) fn primitive(
        &mut self,
        name: &str,
        arguments: &Value,
        fields: &Fields,
    ) -> Option<(Primitive, Option<Type>)> {
        let count = |this: &mut Self, name: &str, usual: i32| {
            this.field(fields, name, Self::read_number).unwrap_or(Num::Const(usual))
        };
        Some(match name {
            "move" => (
                Primitive::Move {
                    what: self.required_set(fields, "what", Kind::Objects),
                    to: self.destination(fields)?,
                },
                OBJECTS,
            ),
            "create" => {
                let card = self.required_set(fields, "card", Kind::Cards);
                (Primitive::Create { card, count: count(self, "count", 1), to: self.destination(fields)? }, OBJECTS)
            }
            "set" => (self.writes(arguments)?, OBJECTS),
            "counters" => {
                let name = self.required_set(fields, "name", Kind::Words);
                (
                    Primitive::Counters {
                        on: self.objects(fields, "on").unwrap_or(Set::This),
                        name,
                        amount: count(self, "amount", 1),
                    },
                    OBJECTS,
                )
            }
            "modify" => (self.modify(fields), OBJECTS),
            "delay" => (self.delay(arguments)?, None),
            "unmodify" => (
                Primitive::Unmodify {
                    from: self.objects(fields, "from").unwrap_or(Set::This),
                    which: self.which(fields)?,
                },
                None,
            ),
            "shuffle" => {
                let of = self.objects(fields, "of").unwrap_or(Set::You);
                (Primitive::Shuffle { zone: self.required(fields, "zone", Self::read_zone)??, of }, None)
            }
            "pay" => {
                let price = match self.objects(fields, "card") {
                    Some(card) => PriceOf::Card(card),
                    None => PriceOf::Written(self.required(fields, "price", Self::read_price)??),
                };
                (
                    Primitive::Pay {
                        by: self.objects(fields, "by").unwrap_or(Set::You),
                        price,
                        extra: count(self, "extra", 0),
                        owe: self.flag(fields, "owe") == Some(true),
                    },
                    None,
                )
            }
            "raise" => {
                let occurrence = self.occurrence(fields)?;
                if let Some(event) =
                    BUILT_IN_EVENTS.get(usize::from(occurrence.event)).filter(|name| fields["event"] == **name)
                {
                    self.at("event", |this| this.fail("wrong-arguments", format!("only the engine raises `{event}`")));
                }
                (Primitive::Raise(occurrence), OBJECTS)
            }
            "amend" | "cancel" if !self.scope.has_event => {
                self.fail("unbound-name", format!("there is no event to {name} here"));
                return None;
            }
            "amend" => {
                let (amount, target) =
                    (self.field(fields, "amount", Self::read_number), self.objects(fields, "target"));
                let marks = self.field(fields, "tag", Self::read_marks).unwrap_or(0);
                (
                    Primitive::Amend { amount, target, to: self.field(fields, "to", Self::read_zone).flatten(), marks },
                    None,
                )
            }
            "cancel" => (Primitive::Cancel, None),
            "lose" => (Primitive::Lose(self.required_set(fields, "who", Kind::Objects)), None),
            "announce" => {
                let what = self.objects(fields, "what").unwrap_or(Set::This);
                (Primitive::Announce { what, ability: self.field(fields, "ability", Self::read_number) }, None)
            }
            "resolve" => (Primitive::Resolve, None),
            "copy" => {
                let (what, controller) = (
                    self.objects(fields, "what").unwrap_or(Set::This),
                    self.objects(fields, "controller").unwrap_or(Set::You),
                );
                let retarget = self.field(fields, "retarget", Self::read_condition).unwrap_or(Cond::Const(false));
                (Primitive::Copy { what, controller, retarget }, OBJECTS)
            }
            _ => return None,
        })
    }

    fn destination(&mut self, fields: &Fields) -> Option<Destination> {
        let zone = self.required(fields, "to", Self::read_zone);
        let (slot, (at, controller, inherit, setup)) = self.about_each(Kind::Objects, |this| {
            (
                this.set_field(fields, "at", Kind::Spaces),
                this.objects(fields, "controller"),
                this.objects(fields, "inherit"),
                this.steps_field(fields, "setup"),
            )
        });
        let top = self.field(fields, "top", Self::read_condition).unwrap_or(Cond::Const(false));
        Some(Destination { zone: zone??, at, controller, top, inherit, setup, slot })
    }

    fn writes(&mut self, arguments: &Value) -> Option<Primitive> {
        let fields = self.map(arguments)?;
        let on = self.objects(fields, "on").unwrap_or(Set::This);
        let notes = self
            .rules
            .notes
            .iter()
            .enumerate()
            .map(|(index, note)| (note.name.as_str(), Field::Note(index), note.holds));
        let known = notes.chain(FIELDS);
        let written = fields.iter().filter(|(name, _)| *name != "on" && !DECORATIONS.contains(&name.as_str()));
        let (slot, writes) = self.about_each(Kind::Objects, |this| {
            let write = |this: &mut Self, name: &str, value: &Value| {
                let Some((_, field, holds)) = known.clone().find(|(known, ..)| *known == name) else {
                    this.report(Finding::unknown("unknown-field", "field", name, known.clone().map(|(name, ..)| name)));
                    return None;
                };
                let value = match holds {
                    Type::Number => Expr::Num(this.read_number(value)),
                    Type::Flag => Expr::Cond(this.read_condition(value)),
                    Type::Set(kind) => Expr::Set(this.read_set(value, kind)),
                };
                Some((field, value))
            };
            written.filter_map(|(name, value)| this.at(name, |this| write(this, name, value))).collect()
        });
        Some(Primitive::Set { on, slot, writes })
    }

    fn modify(&mut self, fields: &Fields) -> Primitive {
        let what = self.objects(fields, "what").unwrap_or(Set::This);
        let (slot, (change, until)) = self.about_each(Kind::Objects, |this| {
            (this.change(fields), this.field(fields, "until", Self::read_duration).flatten())
        });
        let stacks = self.field(fields, "stacks", Self::read_condition).unwrap_or(Cond::Const(true));
        Primitive::Modify { what, slot, change, until, stacks }
    }

    /// A delayed ability is a modifier on its player.
    fn delay(&mut self, arguments: &Value) -> Option<Primitive> {
        let fields = self.map(arguments)?;
        let until = self.field(fields, "until", Self::read_duration).flatten();
        let mut written = fields.clone();
        written.retain(|name, _| name != "until" && !DECORATIONS.contains(&name.as_str()));
        written.entry("once").or_insert((!fields.contains_key("until")).into());
        let triggers = self.outline.behaviour.when.len();
        let mut ability = self.ability(&written.into())?;
        self.outline.behaviour.when.truncate(triggers);
        (ability.delayed, ability.zones) = (true, self.rules.active_zones());
        let change =
            Arc::new(Change { edits: vec![Edit::Grant(Arc::new(ability))], permanent: true, ..Change::default() });
        Some(Primitive::Modify { what: Set::You, slot: self.slot(), change, until, stacks: Cond::Const(true) })
    }

    fn which(&mut self, fields: &Fields) -> Option<Which> {
        Some(match self.text_field(fields, "granting").as_deref() {
            None => Which::All,
            Some("this") => Which::This,
            Some(keyword) => Which::Granting(Word::of(
                &self.at("granting", |this| this.entry(DefinitionKind::Keyword, keyword))?.name,
            )),
        })
    }

    pub(super) fn occurrence(&mut self, fields: &Fields) -> Option<Occurrence> {
        let event = self.required(fields, "event", |this, name| this.text(name).map(|name| this.event_id(&name)))??;
        let target = self.objects(fields, "target");
        let slot = self.slot();
        let rest = |this: &mut Self| Occurrence {
            event,
            source: this.objects(fields, "source").unwrap_or(Set::This),
            player: this.objects(fields, "player").unwrap_or(Set::You),
            amount: this.field(fields, "amount", Self::read_number),
            position: this.set_field(fields, "position", Kind::Spaces),
            target: None,
            slot,
        };
        let occurrence = if target.is_some() { self.about(slot, Kind::Objects, rest) } else { rest(self) };
        Some(Occurrence { target, ..occurrence })
    }
}
