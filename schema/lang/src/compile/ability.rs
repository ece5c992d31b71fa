//! Abilities, their triggers and their targets.

use std::sync::Arc;

use super::call::by_name;
use super::{Binding, Compiler};
use crate::builtin::{AIMS_AT_SPACE, HAS_OWN_COST, HAS_TARGETS, IS_SOURCE};
use crate::card::capitalised;
use crate::definition::DefinitionKind;
use crate::ir::{
    Ability, AbilityKind, Body, Cond, Kind, Op, Pattern, Phase, Primitive, Set, Span, Target, Type, Zones,
};
use crate::names::squash;
use crate::rules::built_in;
use crate::tree::{self, Call, DefinitionBody, EventPattern, Granted, Optional, Replacement, Spanned, Trigger};
use crate::walk::Walk;
use crate::word::Word;

/// The word that `pays` finds on an activated ability whose cost has this effect.
pub(super) fn paid_with(effect: &str) -> Word {
    Word::of("+").followed_by(effect)
}

impl Compiler<'_> {
    pub(super) fn granted_abilities(&mut self, abilities: &[Spanned<Granted<tree::Ability>>]) -> Vec<Arc<Ability>> {
        self.granted(abilities, |this, ability| this.ability(ability).map(Arc::new))
    }

    pub(super) fn granted_keywords(&mut self, keywords: &[Spanned<Granted<Call>>]) -> Vec<Arc<Ability>> {
        self.granted(keywords, Self::keyword)
    }

    fn granted<T>(
        &mut self,
        items: &[Spanned<Granted<T>>],
        compile: fn(&mut Self, &T) -> Option<Arc<Ability>>,
    ) -> Vec<Arc<Ability>> {
        let one =
            |this: &mut Self, item: &Granted<T>| match item {
                Granted::Written(written) => compile(this, written).map(|ability| vec![ability]),
                Granted::Variable(name) => this.bound(name, "abilities", |binding| {
                    if let Binding::Abilities(list) = binding { Some(list) } else { None }
                }),
            };
        self.aside(|this| items.iter().filter_map(|item| this.visit(item, one)).flatten().collect())
    }

    pub fn keyword(&mut self, call: &Call) -> Option<Arc<Ability>> {
        let definition = self.called(DefinitionKind::Keyword, call)?;
        let DefinitionBody::Keyword { abilities, permanent, opaque: _ } = &definition.body else { return None };
        if let Some((ability, behaviour, expanded)) = self.keywords.and_then(|cache| cache.get(&definition.name)) {
            self.expanded.extend(expanded);
            self.note_behaviour(DefinitionKind::Trigger, &behaviour.when);
            self.note_behaviour(DefinitionKind::Condition, &behaviour.conditions);
            self.note_behaviour(DefinitionKind::Effect, &behaviour.does);
            return Some(ability.clone());
        }
        self.note_if_opaque(definition);
        let parts = self.at_call(call, |this| {
            this.expand(definition, by_name(definition, call), &mut Vec::new(), |this| Some(this.abilities(abilities)))
        })?;
        let (text, permanent) = (self.writer().keyword(call), *permanent);
        let mut behaviour: Vec<Word> = parts.iter().flat_map(|part| part.behaviour.clone()).collect();
        behaviour.extend(definition.words.iter().map(|word| Word::of(word)));
        let parts = parts.into_iter().map(|part| Arc::new(Ability { text: text.clone(), permanent, ..part })).collect();
        let (name, word) = (definition.name.as_str().into(), Word::of(&definition.name));
        Some(Arc::new(Ability {
            permanent,
            behaviour,
            ..Ability::new(AbilityKind::Keyword { name, word, parts }, Zones::ALL, text)
        }))
    }

    pub(super) fn abilities(&mut self, abilities: &[Spanned<tree::Ability>]) -> Vec<Ability> {
        abilities.iter().filter_map(|ability| self.visit(ability, Self::ability)).collect()
    }

    pub(super) fn ability(&mut self, written: &tree::Ability) -> Option<Ability> {
        self.node(|this| this.scoped(|this| this.ability_in_scope(written)))
    }

    fn ability_in_scope(&mut self, written: &tree::Ability) -> Option<Ability> {
        use tree::AbilityKind::{Forbid, Replacement, Triggered};
        self.scope.it = None;
        self.scope.has_event = matches!(written.kind, Triggered { .. } | Replacement(_) | Forbid(_));
        let mut condition = self.optional(&written.condition, Self::condition);
        if self.is_authored() && self.outline.label.is_none() {
            self.outline.label.clone_from(&written.label);
        }
        let kind = self.ability_kind(written, &mut condition)?;
        let zones = written.zones.as_ref().map_or(self.rules.active_zones(), |zones| self.zone_list(zones));
        let text = self.writer().ability(written);
        let aims = matches!(&kind, AbilityKind::Spell { body, .. } | AbilityKind::Activated { body, .. }
            if body.targets.iter().any(|target| target.kind == Kind::Spaces));
        let costs = matches!(&kind, AbilityKind::Spell { cost, body }
            if !cost.is_empty() || body.modes.iter().any(|mode| !mode.cost.is_empty()));
        let targets = matches!(&kind, AbilityKind::Triggered { body, .. } if !body.targets.is_empty());
        let own_words = [written.kind.marker()].into_iter().chain(targets.then_some(HAS_TARGETS));
        let own_words = own_words.chain(aims.then_some(AIMS_AT_SPACE)).chain(costs.then_some(HAS_OWN_COST));
        let found = &self.outline.behaviour;
        let behaviour =
            found.when.iter().chain(&found.does).map(String::as_str).chain(own_words).map(Word::of).collect();
        let cue = written.cue.as_deref().or_else(|| self.trigger_cue(written)).map(Arc::from);
        let (permanent, once) = (written.permanent, written.once == Some(true));
        let mut ability = Ability { condition, cue, permanent, once, behaviour, ..Ability::new(kind, zones, text) };
        ability.behaviour.extend(ability.source.is_some().then(|| Word::of(IS_SOURCE)));
        if let tree::AbilityKind::Activated { cost, .. } = &written.kind {
            ability.behaviour.extend(cost.iter().filter_map(|step| match &step.verb.node {
                tree::Verb::Call(call) => Some(paid_with(&squash(&call.name))),
                _ => None,
            }));
        }
        Some(ability)
    }

    fn ability_kind(&mut self, written: &tree::Ability, condition: &mut Option<Cond>) -> Option<AbilityKind> {
        Some(match &written.kind {
            tree::AbilityKind::Triggered { when, phase, body, retroactive, immediate } => {
                // The body comes first, because a trigger may ask what its ability does.
                let body = self.body(body);
                let patterns = self.listens_to(written, when, phase.as_deref().copied());
                AbilityKind::Triggered { patterns, body, retroactive: *retroactive, immediate: *immediate }
            }
            tree::AbilityKind::Replacement(replacement) => self.replacement(written, replacement),
            tree::AbilityKind::Forbid(triggers) => AbilityKind::Forbid {
                patterns: self.aside(|this| this.listens_to(written, triggers, Some(Phase::Validate))),
            },
            tree::AbilityKind::Static { to, condition: inner, change } => {
                if let Some(inner) = self.optional(inner, Self::condition) {
                    *condition = Some(Cond::all(condition.take().into_iter().chain([inner]).collect()));
                }
                let to = self.objects_or(to, Set::This);
                let (slot, change) = self.about_each(Kind::Objects, |this| this.change(change));
                AbilityKind::Static { to, slot, change }
            }
            tree::AbilityKind::Activated { cost, body, immediate } => {
                let (cost, _) = self.aside(|this| this.open_block(cost));
                AbilityKind::Activated { cost, body: self.body(body), immediate: *immediate }
            }
            tree::AbilityKind::Spell { cost, body } => {
                let (cost, _) = self.aside(|this| this.optional(cost, Self::open_block)).unwrap_or_default();
                AbilityKind::Spell { cost, body: self.body(body) }
            }
            tree::AbilityKind::Keyword(call) => {
                let keyword = self.keyword(call)?;
                let AbilityKind::Keyword { name, word, parts } = &keyword.kind else { return None };
                AbilityKind::Keyword { name: name.clone(), word: *word, parts: parts.clone() }
            }
            tree::AbilityKind::Gap(gap) => {
                self.outline.gap.get_or_insert_with(|| gap.reason.clone());
                AbilityKind::Gap
            }
            tree::AbilityKind::Invalid(_) => return self.unparsed(),
        })
    }

    /// The cue of an ability's one named trigger.
    fn trigger_cue(&self, written: &tree::Ability) -> Option<&str> {
        let tree::AbilityKind::Triggered { when, .. } = &written.kind else { return None };
        let [Spanned { node: Trigger::Call(call), .. }] = &when[..] else { return None };
        match &self.vocabulary.get(DefinitionKind::Trigger, &call.name)?.body {
            DefinitionBody::Trigger(pattern) => pattern.cue.as_deref(),
            _ => None,
        }
    }

    fn replacement(&mut self, written: &tree::Ability, replacement: &Replacement) -> AbilityKind {
        let Replacement { triggers, phase, order, steps, instead, then } = replacement;
        let mut steps = self.steps_if_any(steps);
        if let Some(instead) = self.optional(instead, Self::steps) {
            steps.push(Op::from(Primitive::Cancel).into());
            steps.extend(instead);
        }
        let then = self.steps_if_any(then);
        let patterns = self.aside(|this| {
            let phase = this.replacing_phase(phase);
            this.listens_to(written, triggers, Some(phase))
        });
        AbilityKind::Replacement { patterns, order: *order, steps, then }
    }

    fn replacing_phase(&mut self, phase: &Optional<Phase>) -> Phase {
        let checked = |this: &mut Self, &phase: &Phase| {
            if !matches!(phase, Phase::Modify | Phase::ModifyForValidation) {
                this.fail("wrong-arguments", "a replacement works at `modify` or `modify_for_validation`");
            }
            phase
        };
        self.optional(phase, checked).unwrap_or(Phase::Modify)
    }

    /// An ability's own `phase` and `zones` win over those of its triggers.
    fn listens_to(&mut self, ability: &tree::Ability, when: &[Spanned<Trigger>], phase: Option<Phase>) -> Vec<Pattern> {
        let mut patterns = self.patterns(when);
        for pattern in &mut patterns {
            pattern.phase = phase.unwrap_or(pattern.phase);
            pattern.zones = pattern.zones.filter(|_| ability.zones.is_none());
        }
        patterns
    }

    /// Any of the triggers fires.
    pub(super) fn patterns(&mut self, triggers: &[Spanned<Trigger>]) -> Vec<Pattern> {
        let one = |this: &mut Self, trigger: &Trigger| match trigger {
            Trigger::Inline(pattern) => Some(this.event_pattern(pattern)),
            Trigger::Call(call) => this.at_call(call, |this| this.named_trigger(call)),
        };
        triggers.iter().filter_map(|trigger| self.visit(trigger, one)).flatten().collect()
    }

    fn named_trigger(&mut self, call: &Call) -> Option<Vec<Pattern>> {
        let definition = self.called(DefinitionKind::Trigger, call)?;
        let DefinitionBody::Trigger(pattern) = &definition.body else { return None };
        self.note_behaviour(definition.kind, &definition.words);
        self.scoped(|this| {
            this.scope.has_event = true;
            this.expand(definition, by_name(definition, call), &mut Vec::new(), |this| {
                Some(this.event_pattern(pattern))
            })
        })
    }

    pub(super) fn event_pattern(&mut self, written: &EventPattern) -> Vec<Pattern> {
        let EventPattern { events, like, state, condition, phase, zones, looks_back, once_each, cue: _ } = written;
        self.scoped(|this| {
            this.scope.has_event = true;
            let (mut patterns, call) = (this.patterns(like), this.calls.current());
            patterns.extend(events.iter().map(|event| Pattern {
                event: this.visit(event, |this, event| this.event_id(event)),
                phase: Phase::Action,
                test: Cond::Const(true),
                zones: None,
                looks_back: false,
                once_each: None,
                call,
            }));
            patterns.extend(this.aside(|this| this.optional(state, Self::condition)).map(|test| Pattern {
                // That makes it one of the abilities whose working is followed.
                event: built_in::ACTIVATE,
                phase: Phase::Action,
                test,
                zones: None,
                looks_back: false,
                once_each: Some(Span::Pending),
                call,
            }));
            let (test, weight) = this.weighed(|this| this.aside(|this| this.optional(condition, Self::condition)));
            let zones = zones.as_ref().map(|zones| this.zone_list(zones));
            patterns.retain(|_| this.charge(weight));
            for pattern in &mut patterns {
                let earlier = Some(pattern.test.clone()).filter(|earlier| !matches!(earlier, Cond::Const(true)));
                pattern.test = Cond::all(earlier.into_iter().chain(test.clone()).collect());
                pattern.phase = phase.unwrap_or(pattern.phase);
                pattern.zones = zones.or(pattern.zones);
                pattern.once_each = once_each.filter(|_| !pattern.is_of_state()).or(pattern.once_each);
                pattern.looks_back = looks_back.unwrap_or(pattern.looks_back);
            }
            patterns
        })
    }

    fn body(&mut self, tree::Body { targets, announced, steps, modes, choose }: &tree::Body) -> Body {
        let targets =
            targets.iter().map(|(name, target)| self.visit(target, |this, target| this.target(name, target))).collect();
        let (announced, _) = self.aside(|this| this.optional(announced, Self::open_block)).unwrap_or_default();
        let modes: Vec<Body> = modes.iter().map(|mode| self.visit(mode, Self::mode)).collect();
        let usual = usize::from(!modes.is_empty());
        let mode_count = (choose.first().copied().unwrap_or(usual), choose.last().copied().unwrap_or(usual));
        Body { targets, announced, steps: self.steps(steps), modes, mode_count, ..Body::default() }
    }

    fn mode(&mut self, tree::Mode { text, condition, cost, times, weight, body }: &tree::Mode) -> Body {
        let text = text.clone().unwrap_or_else(|| capitalised(&self.writer().body(body)));
        let mut once = || {
            let cost = self.aside(|this| this.steps_if_any(cost));
            Body { text: text.clone(), cost, ..self.scoped(|this| this.body(body)) }
        };
        let first = once();
        let repeats = (1..times.unwrap_or(1)).map(|_| once()).collect();
        let condition = self.aside(|this| this.optional(condition, Self::condition));
        Body { repeats, condition, weight: weight.map_or(1, usize::from), ..first }
    }

    fn target(&mut self, name: &str, target: &tree::Target) -> Target {
        let (from, kind) = self.visit(&target.from, Self::set);
        let (min, max) = self.bounds(target.bounds.as_ref().unwrap_or(&Default::default()));
        if !kind.fits(Kind::Objects) && kind != Kind::Spaces {
            self.fail("wrong-type", format!("a target is an object, player or space, not {}", kind.name()));
        }
        let by = self.optional(&target.by, Self::objects);
        Target {
            slot: self.declare(name, Type::Set(kind)),
            limit: self.optional(&target.limit, Self::condition),
            by,
            from,
            kind,
            min,
            max,
            text: self.writer().target(target),
        }
    }
}
