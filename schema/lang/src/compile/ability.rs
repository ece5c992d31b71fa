//! Abilities, their triggers and their targets.

use std::sync::Arc;

use serde_json::Value;

use super::value::{single, variable};
use super::{Binding, Compiler};
use crate::builtin::{ABILITY_FIELDS, ABILITY_KINDS, AIMS_AT_SPACE, CHANGE_FIELDS};
use crate::card::capitalised;
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::ir::{Ability, AbilityKind, Body, Cond, Kind, Num, Op, Pattern, Phase, Primitive, Set, Span, Target, Type};
use crate::outline::Use;
use crate::vocabulary::{Entry, own_fields};
use crate::walk::{Fields, Walk};
use crate::word::Word;

impl<'g> Compiler<'g> {
    pub fn read_abilities(&mut self, value: &Value) -> Vec<Arc<Ability>> {
        self.granted(value, |this, ability| this.ability(ability).map(Arc::new))
    }

    pub(super) fn read_keywords(&mut self, value: &Value) -> Vec<Arc<Ability>> {
        self.granted(value, Self::keyword)
    }

    fn granted(
        &mut self,
        value: &Value,
        read: impl Fn(&mut Self, &Value) -> Option<Arc<Ability>>,
    ) -> Vec<Arc<Ability>> {
        let lists = self.aside(|this| {
            this.items(value, |this, item| match variable(item) {
                Some(name) => this.bound(name, "abilities", |binding| {
                    if let Binding::Abilities(list) = binding { Some(list) } else { None }
                }),
                None => read(this, item).map(|ability| vec![ability]),
            })
        });
        lists.concat()
    }

    pub fn keyword(&mut self, value: &Value) -> Option<Arc<Ability>> {
        let (name, arguments) = self.expect(value, "a keyword, or `{Keyword: arguments}`", single(value))?;
        let entry = self.entry(DefinitionKind::Keyword, name)?;
        if self.is_authored() {
            self.outline.keyword = Some(Use { name: entry.name.clone(), arguments: arguments.clone() });
        }
        if entry.is_opaque() {
            self.note_opaque(entry);
        }
        if let Some((ability, behaviour)) =
            self.keywords.and_then(|cache| cache.get(&entry.name)).filter(|_| arguments.is_null())
        {
            self.note_behaviour(DefinitionKind::Trigger, &behaviour.when);
            self.note_behaviour(DefinitionKind::Condition, &behaviour.conditions);
            self.note_behaviour(DefinitionKind::Effect, &behaviour.does);
            return Some(ability.clone());
        }
        let text = self.writer().keyword(value);
        let expand = |this: &mut Self| {
            let arguments = this.paired(entry, arguments, &[]);
            this.expand(entry, arguments, &mut Vec::new(), |this| Some(this.keyword_parts(entry)))
        };
        let parts = if value.is_object() { self.at(name, expand) } else { expand(self) }?;
        let permanent = entry.body.get("permanent") == Some(&Value::Bool(true));
        let mut behaviour: Vec<Word> = parts.iter().flat_map(|part| part.behaviour.clone()).collect();
        behaviour.extend(entry.words.iter().map(|word| Word::of(word)));
        let parts = parts.into_iter().map(|part| Arc::new(Ability { text: text.clone(), permanent, ..part })).collect();
        let kind = AbilityKind::Keyword { name: entry.name.as_str().into(), word: Word::of(&entry.name), parts };
        Some(Arc::new(Ability { permanent, behaviour, ..Ability::new(kind, !0, text) }))
    }

    pub(super) fn keyword_parts(&mut self, entry: &Entry) -> Vec<Ability> {
        self.flag(&entry.body, "permanent");
        self.list(&entry.body, "abilities", Self::ability)
    }

    pub(super) fn ability(&mut self, value: &Value) -> Option<Ability> {
        let fields = self.map(value)?;
        let Some(&(marker, own)) = ABILITY_KINDS.iter().find(|(marker, _)| fields.contains_key(*marker)) else {
            let markers = || ABILITY_KINDS.iter().map(|(marker, _)| *marker);
            let suggestion = fields
                .keys()
                .filter(|name| name.len() > 2)
                .find_map(|name| crate::names::nearest(name, markers()))
                .map(str::to_owned);
            let message = format!("an ability needs one of: {}", markers().collect::<Vec<_>>().join(", "));
            self.report(Finding { suggestion, ..Finding::error("missing-field", message) });
            return None;
        };
        self.only(fields, &[&[marker], own, ABILITY_FIELDS]);
        self.node(|this| this.scoped(|this| this.ability_of_kind(marker, fields, value)))
    }

    fn ability_of_kind(&mut self, marker: &str, fields: &Fields, value: &Value) -> Option<Ability> {
        self.scope.it = None;
        self.scope.has_event = matches!(marker, "when" | "replace" | "forbid");
        let mut condition = self.field(fields, "if", Self::read_condition);
        let label = self.text_field(fields, "label");
        if self.is_authored() && self.outline.label.is_none() {
            self.outline.label = label;
        }
        let immediate = self.flag(fields, "immediate") == Some(true);
        let kind = match marker {
            "when" => {
                // The body comes first, because a trigger may ask what its ability does.
                let body = self.body(fields, "do");
                let retroactive = self.flag(fields, "retroactive") == Some(true);
                AbilityKind::Triggered {
                    patterns: self.listens_to(fields, marker, None)?,
                    body,
                    retroactive,
                    immediate,
                }
            }
            "replace" => self.replacement(fields)?,
            "forbid" => AbilityKind::Forbid {
                patterns: self.aside(|this| this.listens_to(fields, marker, Some(Phase::Validate)))?,
            },
            "static" => self.at(marker, |this| this.continuous(&fields[marker], &mut condition))?,
            "activate" | "spell" => {
                let cost_field = if marker == "spell" { "cost" } else { marker };
                let cost = self.aside(|this| this.field(fields, cost_field, Self::open_block)).unwrap_or_default().0;
                if marker == "spell" {
                    AbilityKind::Spell { cost, body: self.body(fields, marker) }
                } else {
                    AbilityKind::Activated { cost, body: self.body(fields, "do"), immediate }
                }
            }
            "keyword" => {
                let keyword = self.at(marker, |this| this.keyword(&fields[marker]))?;
                let AbilityKind::Keyword { name, word, parts } = &keyword.kind else { return None };
                AbilityKind::Keyword { name: name.clone(), word: *word, parts: parts.clone() }
            }
            _ => {
                let reason = self.required(fields, marker, Self::text)??;
                self.outline.gap.get_or_insert(reason);
                AbilityKind::Gap
            }
        };
        let zones = self.field(fields, "zones", Self::read_zones);
        let text = self.text_field(fields, "text").unwrap_or_else(|| self.writer().ability(value));
        let aims = matches!(&kind, AbilityKind::Spell { body, .. } | AbilityKind::Activated { body, .. }
            if body.targets.iter().any(|target| target.kind == Kind::Spaces));
        let own_words = [marker].into_iter().chain(aims.then_some(AIMS_AT_SPACE));
        let found = &self.outline.behaviour;
        let behaviour =
            found.when.iter().chain(&found.does).map(String::as_str).chain(own_words).map(Word::of).collect();
        let cue = self.text_field(fields, "cue").or_else(|| self.trigger_cue(fields)).map(Arc::from);
        let [permanent, once] = ["permanent", "once"].map(|name| self.flag(fields, name) == Some(true));
        Some(Ability {
            condition,
            cue,
            permanent,
            once,
            behaviour,
            ..Ability::new(kind, zones.unwrap_or(self.rules.active_zones()), text)
        })
    }

    fn trigger_cue(&self, fields: &Fields) -> Option<String> {
        let entry = self.vocabulary.get(DefinitionKind::Trigger, single(fields.get("when")?)?.0)?;
        entry.body.get("cue")?.as_str().map(str::to_owned)
    }

    fn replacement(&mut self, fields: &Fields) -> Option<AbilityKind> {
        if !["do", "instead", "then"].iter().any(|name| fields.contains_key(*name)) {
            self.fail("missing-field", "a replacement needs `do`, `instead` or `then`");
        }
        let mut steps = self.steps_field(fields, "do");
        if let Some(instead) = self.field(fields, "instead", Self::steps) {
            steps.push(Op::from(Primitive::Cancel).into());
            steps.extend(instead);
        }
        let (then, order) =
            (self.steps_field(fields, "then"), self.field(fields, "order", Self::integer).flatten().unwrap_or(0));
        Some(AbilityKind::Replacement {
            patterns: self.aside(|this| this.listens_to(fields, "replace", Some(Phase::Modify)))?,
            order,
            steps,
            then,
        })
    }

    fn continuous(&mut self, value: &Value, condition: &mut Option<Cond>) -> Option<AbilityKind> {
        let fields = self.map(value)?;
        self.only(fields, &[&["to", "if"], CHANGE_FIELDS]);
        if let Some(inner) = self.field(fields, "if", Self::read_condition) {
            *condition = Some(Cond::all(condition.take().into_iter().chain([inner]).collect()));
        }
        let to = self.objects(fields, "to").unwrap_or(Set::This);
        let (slot, change) = self.about_each(Kind::Objects, |this| this.change(fields));
        Some(AbilityKind::Static { to, slot, change })
    }

    /// An ability's own `phase` and `zones` win over those of its triggers.
    fn listens_to(&mut self, fields: &Fields, marker: &str, usual_phase: Option<Phase>) -> Option<Vec<Pattern>> {
        let mut patterns = self.required(fields, marker, Self::patterns)?;
        let phase = self.field(fields, "phase", Self::read_phase).flatten().or(usual_phase);
        for pattern in &mut patterns {
            pattern.phase = phase.unwrap_or(pattern.phase);
            pattern.zones = pattern.zones.filter(|_| !fields.contains_key("zones"));
        }
        let is_modifying = |phase| matches!(phase, Phase::Modify | Phase::ModifyForValidation);
        if marker == "replace" && !phase.is_some_and(is_modifying) {
            self.at("phase", |this| {
                this.fail("wrong-arguments", "a replacement works at `modify` or `modify_for_validation`")
            });
        }
        Some(patterns)
    }

    fn read_phase(&mut self, value: &Value) -> Option<Phase> {
        self.one_of(value, "pipeline phase", &Phase::NAMES)
    }

    /// Named triggers, or ones written out as `{event: NAME, if: ...}`; any of them fires.
    pub(super) fn patterns(&mut self, value: &Value) -> Vec<Pattern> {
        let lists = self.items(value, |this, trigger| {
            if trigger.get("event").or(trigger.get("like")).is_some() {
                let fields = this.record(trigger, own_fields(DefinitionKind::Trigger))?;
                return Some(this.trigger_body(fields));
            }
            let (name, arguments) = this.expect(trigger, "a trigger, or `{trigger: arguments}`", single(trigger))?;
            let expand = |this: &mut Self| {
                let entry = this.entry(DefinitionKind::Trigger, name)?;
                if this.is_authored() {
                    this.outline.triggers.push(Use { name: entry.name.clone(), arguments: arguments.clone() });
                }
                this.note_behaviour(entry.kind, &entry.words);
                let arguments = this.paired(entry, arguments, &[]);
                this.scoped(|this| {
                    this.scope.has_event = true;
                    this.expand(entry, arguments, &mut Vec::new(), |this| Some(this.trigger_body(&entry.body)))
                })
            };
            if trigger.is_object() { this.at(name, expand) } else { expand(this) }
        });
        lists.concat()
    }

    pub(super) fn trigger_body(&mut self, fields: &Fields) -> Vec<Pattern> {
        self.scoped(|this| {
            this.scope.has_event = true;
            let mut patterns = this.field(fields, "like", Self::patterns).unwrap_or_default();
            let events = this.list(fields, "event", |this, event| this.text(event).map(|event| this.event_id(&event)));
            if !fields.contains_key("like") && !fields.contains_key("event") {
                this.fail("missing-field", "a trigger needs `event`, or `like` another trigger");
            }
            patterns.extend(events.into_iter().map(|event| Pattern {
                event,
                phase: Phase::Action,
                test: Cond::Const(true),
                zones: None,
                looks_back: false,
                once_each: None,
            }));
            let (test, weight) = this.weighed(|this| this.aside(|this| this.field(fields, "if", Self::read_condition)));
            let (phase, zones) = (
                this.field(fields, "phase", Self::read_phase).flatten(),
                this.field(fields, "zones", Self::read_zones),
            );
            let looks_back = this.flag(fields, "looks_back");
            let spans = [("batch", Span::Batch), ("turn", Span::Turn)];
            let once_each = this.field(fields, "once_each", |this, span| this.one_of(span, "span", &spans)).flatten();
            patterns.retain(|_| this.charge(weight));
            for pattern in &mut patterns {
                let earlier = Some(pattern.test.clone()).filter(|earlier| !matches!(earlier, Cond::Const(true)));
                pattern.test = Cond::all(earlier.into_iter().chain(test.clone()).collect());
                pattern.phase = phase.unwrap_or(pattern.phase);
                pattern.zones = zones.or(pattern.zones);
                pattern.once_each = once_each.or(pattern.once_each);
                pattern.looks_back = looks_back.unwrap_or(pattern.looks_back);
            }
            patterns
        })
    }

    fn body(&mut self, fields: &Fields, steps_field: &str) -> Body {
        let targets = self.entries(fields, "targets", Self::target);
        let modes = self.list(fields, "modes", |this, mode| {
            let fields = this.record(mode, &["text", "cost", "targets", "do"])?;
            let text =
                this.text_field(fields, "text").unwrap_or_else(|| capitalised(&this.writer().body(fields, "do")));
            let cost = this.aside(|this| this.steps_field(fields, "cost"));
            Some(Body { text, cost, ..this.scoped(|this| this.body(fields, "do")) })
        });
        let counts: Vec<usize> = self.list(fields, "choose", Self::integer);
        let usual = usize::from(!modes.is_empty());
        let mode_count = (counts.first().copied().unwrap_or(usual), counts.last().copied().unwrap_or(usual));
        if mode_count.0 > mode_count.1 || (mode_count.1 > modes.len() && !counts.is_empty()) {
            self.at("choose", |this| {
                this.fail("wrong-arguments", "`choose` is how many of the modes to pick, or the fewest and most")
            });
        }
        if !fields.contains_key(steps_field) && !fields.contains_key("modes") {
            self.fail("missing-field", format!("`{steps_field}` is required"));
        }
        Body { targets, steps: self.steps_field(fields, steps_field), modes, mode_count, ..Body::default() }
    }

    fn target(&mut self, name: &str, value: &Value) -> Option<Target> {
        let ((from, kind), (min, max)) = match value {
            Value::Object(fields) => {
                self.only(fields, &[&["from", "count", "min", "max"]]);
                (
                    self.required(fields, "from", Self::read_any_set).unwrap_or((Set::NONE, Kind::Any)),
                    self.bounds(fields),
                )
            }
            _ => (self.read_any_set(value), (Num::Const(1), Num::Const(1))),
        };
        if !kind.fits(Kind::Objects) && kind != Kind::Spaces {
            self.fail("wrong-type", format!("a target is an object, player or space, not {}", kind.name()));
        }
        Some(Target {
            slot: self.declare(name, Type::Set(kind)),
            from,
            kind,
            min,
            max,
            text: self.writer().target(value),
        })
    }
}
