//! Abilities, with their triggers, targets, changes and durations.

use serde_json::Value;

use super::value::MISSING;
use super::{Parser, own_fields, shown, single, variable};
use crate::builtin::{ABILITY_FIELDS, ABILITY_KINDS, CHANGE_FIELDS};
use crate::definition::DefinitionKind;
use crate::fields;
use crate::finding::Finding;
use crate::names::nearest;
use crate::tree::{
    Ability, AbilityKind, Aspect, Body, Call, Change, Duration, EventPattern, Expiry, Gap, Granted, Kept, List, Lost,
    Mode, Name, Optional, PERIODS, Phase, Replacement, Spanned, Target, Trigger,
};
use crate::walk::{Fields, Walk};

impl Gap {
    /// The reason, if a stored ability is a gap. Unlike any other kind, a gap can be told without its game.
    pub fn reason_in(ability: &Value) -> Option<&str> {
        ability.get("gap")?.as_str()
    }
}

impl Parser<'_> {
    pub fn keyword(&mut self, value: &Value) -> Call {
        self.use_of(DefinitionKind::Keyword, value, "a keyword, or `{Keyword: arguments}`")
    }

    pub fn granted<T>(&mut self, value: &Value, parse: fn(&mut Self, &Value) -> T) -> List<Granted<T>> {
        self.each(value, |this, item| {
            Some(variable(item).map_or_else(|| Granted::Written(parse(this, item)), Granted::Variable))
        })
    }

    pub fn ability(&mut self, value: &Value) -> Ability {
        match self.map(value) {
            Some(fields) => self.ability_among(fields, &[]),
            None => AbilityKind::Invalid(shown(value)).into(),
        }
    }

    /// `also` names the fields that the caller reads itself.
    pub(super) fn ability_among(&mut self, fields: &Fields, also: &[&str]) -> Ability {
        let Some(&(marker, own)) = ABILITY_KINDS.iter().find(|(marker, _)| fields.contains_key(*marker)) else {
            let markers = || ABILITY_KINDS.iter().map(|(marker, _)| *marker);
            let mut names = fields.keys().filter(|name| name.len() > 2 && !also.contains(&name.as_str()));
            let suggestion = names.find_map(|name| nearest(name, markers())).map(str::to_owned);
            let message = format!("an ability needs one of: {}", markers().collect::<Vec<_>>().join(", "));
            self.report(Finding { suggestion, ..Finding::error("missing-field", message) });
            return AbilityKind::Invalid(fields.get("text").or(fields.get("label")).map(shown).unwrap_or_default())
                .into();
        };
        self.only(fields, &[&[marker], own, ABILITY_FIELDS, also]);
        Ability {
            condition: self.optional(fields, "if", Self::condition),
            label: self.text_field(fields, "label"),
            kind: self.ability_kind(marker, fields).unwrap_or_else(|| AbilityKind::Invalid(shown(&fields[marker]))),
            zones: self.zones(fields),
            text: self.text_field(fields, "text"),
            cue: self.text_field(fields, "cue"),
            permanent: self.is_set(fields, "permanent"),
            once: self.flag(fields, "once"),
        }
    }

    fn ability_kind(&mut self, marker: &str, fields: &Fields) -> Option<AbilityKind> {
        let triggers = |this: &mut Self| this.required(fields, marker, Self::triggers).unwrap_or_default();
        Some(match marker {
            "when" => AbilityKind::Triggered {
                body: self.body(fields, "do"),
                when: triggers(self),
                phase: self.phase(fields),
                retroactive: self.is_set(fields, "retroactive"),
                immediate: self.is_set(fields, "immediate"),
            },
            "replace" => {
                if !["do", "instead", "then"].iter().any(|name| fields.contains_key(*name)) {
                    self.fail("missing-field", "a replacement needs `do`, `instead` or `then`");
                }
                let [steps, instead, then] =
                    ["do", "instead", "then"].map(|name| self.optional(fields, name, Self::steps));
                let order = self.field(fields, "order", Self::integer).flatten().unwrap_or(0);
                let (triggers, phase) = (triggers(self), self.phase(fields));
                AbilityKind::Replacement(Replacement { triggers, phase, order, steps, instead, then })
            }
            "forbid" => AbilityKind::Forbid(triggers(self)),
            "static" => self.at(marker, |this| {
                let fields = this.map(&fields[marker])?;
                this.only(fields, &[&["to", "if"], CHANGE_FIELDS]);
                Some(AbilityKind::Static {
                    condition: this.optional(fields, "if", Self::condition),
                    to: this.optional(fields, "to", Self::objects),
                    change: this.change(fields),
                })
            })?,
            "activate" => AbilityKind::Activated {
                cost: self.optional(fields, marker, Self::steps).unwrap_or_default(),
                body: self.body(fields, "do"),
                immediate: self.is_set(fields, "immediate"),
            },
            "spell" => {
                AbilityKind::Spell { cost: self.optional(fields, "cost", Self::steps), body: self.body(fields, marker) }
            }
            "keyword" => AbilityKind::Keyword(self.at(marker, |this| this.keyword(&fields[marker]))),
            _ => AbilityKind::Gap(Gap {
                reason: self.required(fields, marker, Self::text)??,
                path: fields.get("path").and_then(Value::as_str).map(str::to_owned),
                activated: fields.get("activated") == Some(&Value::Bool(true)),
            }),
        })
    }

    fn phase(&mut self, fields: &Fields) -> Optional<Phase> {
        self.field(fields, "phase", |this, name| {
            this.one_of(name, "pipeline phase", &Phase::NAMES).map(|phase| this.here(phase))
        })?
    }

    /// Named triggers, or ones written out as `{event: NAME, if: ...}`.
    fn triggers(&mut self, value: &Value) -> List<Trigger> {
        const WANTED: &str = "a trigger, or `{trigger: arguments}`";
        self.each(value, |this, trigger| {
            let is_own = |name| this.vocabulary.get(DefinitionKind::Trigger, name).is_some();
            let is_of_state = trigger.get("state").is_some() && !is_own("state");
            if is_of_state || trigger.get("event").or(trigger.get("like")).is_some() {
                let fields = this.record(trigger, own_fields(DefinitionKind::Trigger))?;
                return Some(Trigger::Inline(Box::new(this.event_pattern(fields))));
            }
            Some(Trigger::Call(match single(trigger).filter(|_| trigger.is_object()) {
                Some((name, arguments)) => this.at(name, |this| {
                    let definition = this.definition(DefinitionKind::Trigger, name);
                    this.call(name, definition, arguments, &[])
                }),
                None => this.use_of(DefinitionKind::Trigger, trigger, WANTED),
            }))
        })
    }

    pub(super) fn event_pattern(&mut self, fields: &Fields) -> EventPattern {
        if !["like", "event", "state"].iter().any(|name| fields.contains_key(*name)) {
            self.fail("missing-field", "a trigger needs `event`, a `state`, or `like` another trigger");
        }
        EventPattern {
            like: self.field(fields, "like", Self::triggers).unwrap_or_default(),
            events: self.listed(fields, "event", Self::name),
            state: self.optional(fields, "state", Self::condition),
            condition: self.optional(fields, "if", Self::condition),
            phase: self.phase(fields).map(|phase| phase.node),
            zones: self.zones(fields),
            looks_back: self.flag(fields, "looks_back"),
            once_each: self.field(fields, "once_each", |this, name| this.one_of(name, "span", &PERIODS)).flatten(),
            cue: fields.get("cue").and_then(Value::as_str).map(str::to_owned),
        }
    }

    fn body(&mut self, fields: &Fields, steps_field: &str) -> Body {
        let targets = self.named(fields, "targets", Self::target);
        let modes = self.listed(fields, "modes", |this, mode| {
            let fields = this.record(mode, fields::MODE)?;
            let condition = this.optional(fields, "if", Self::condition);
            let (text, cost) = (this.text_field(fields, "text"), this.optional(fields, "cost", Self::steps));
            let [times, weight] = ["times", "weight"].map(|name| this.field(fields, name, Self::mode_factor).flatten());
            Some(Mode { text, condition, cost, times, weight, body: this.body(fields, "do") })
        });
        let choose: Vec<usize> = self.list(fields, "choose", Self::integer);
        let room = |mode: &Spanned<Mode>| usize::from(mode.times.unwrap_or(1) * mode.weight.unwrap_or(1));
        if choose.first() > choose.last() || choose.last() > Some(&modes.iter().map(room).sum()) {
            self.at("choose", |this| {
                this.fail("wrong-arguments", "`choose` is how many of the modes to pick, or the fewest and most")
            });
        }
        if !fields.contains_key(steps_field) && !fields.contains_key("modes") {
            self.fail("missing-field", format!("`{steps_field}` is required"));
        }
        let announced = self.optional(fields, "announced", Self::steps);
        Body {
            targets,
            announced,
            steps: self.optional(fields, steps_field, Self::steps).unwrap_or_default(),
            modes,
            choose,
        }
    }

    fn mode_factor(&mut self, value: &Value) -> Option<u8> {
        let factor =
            value.as_u64().and_then(|factor| u8::try_from(factor).ok()).filter(|factor| (1..=9).contains(factor));
        if factor.is_none() {
            self.fail("wrong-arguments", "a mode's `times` and `weight` are numbers from 1 to 9");
        }
        factor
    }

    fn target(&mut self, value: &Value) -> Target {
        let Value::Object(fields) = value else {
            return Target { from: self.spanned(value, Self::value), bounds: None, by: None, limit: None };
        };
        self.only(fields, &[fields::TARGET]);
        Target {
            from: self.needed(fields, "from", Self::value, MISSING),
            bounds: Some(self.bounds(fields)),
            by: self.optional(fields, "by", Self::objects),
            limit: self.optional(fields, "limit", Self::condition),
        }
    }

    pub(super) fn change(&mut self, fields: &Fields) -> Box<Change> {
        let swapped = self.listed(fields, "swap", Self::name);
        if !matches!(swapped.len(), 0 | 2) {
            self.at("swap", |this| this.fail("wrong-arguments", "`swap` takes two stats"));
        }
        Box::new(Change {
            layer: self.field(fields, "layer", |this, name| this.one_of(name, "aspect", &Aspect::NAMES)).flatten(),
            copy: self.optional(fields, "copy", Self::words),
            keep: self.list(fields, "keep", |this, name| this.one_of(name, "thing to keep", &Kept::NAMES)),
            controller: self.optional(fields, "controller", Self::objects),
            reword: self.optional(fields, "reword", Self::words),
            types: self.listed(fields, "types", Self::name),
            lose_types: self.listed(fields, "lose_types", Self::name),
            set_words: self.named(fields, "set_words", Self::words),
            lose_words: self.named(fields, "lose_words", Self::words),
            words: self.named(fields, "words", Self::words),
            lose: self.listed(fields, "lose", |this, lost| match this.name(lost)? {
                all if all == "all" => Some(Lost::All),
                keyword => Some(Lost::Keyword(this.keyword_name(keyword))),
            }),
            keywords: self.field(fields, "keywords", |this, all| this.granted(all, Self::keyword)).unwrap_or_default(),
            abilities: self
                .field(fields, "abilities", |this, all| this.granted(all, Self::ability))
                .unwrap_or_default(),
            abilities_of: self.optional(fields, "abilities_of", Self::words),
            activated_of: self.optional(fields, "activated_of", Self::words),
            base: self.named(fields, "base", Self::number),
            set: self.named(fields, "set", Self::number),
            add: self.named(fields, "add", Self::number),
            fix: self.named(fields, "fix", Self::number),
            swap: swapped.try_into().ok(),
            label: self.text_field(fields, "label"),
            cue: self.text_field(fields, "cue"),
            permanent: self.is_set(fields, "permanent"),
        })
    }

    /// Checks that there is such a keyword. Its spelling stays the author's, for the rules text.
    pub(super) fn keyword_name(&mut self, name: Name) -> Name {
        self.definition(DefinitionKind::Keyword, &name);
        name
    }

    pub(super) fn duration(&mut self, value: &Value) -> Duration {
        let own = own_fields(DefinitionKind::Duration);
        if let Some(name) = variable(value) {
            Duration::Variable(name)
        } else if single(value).is_some_and(|(name, _)| !own.contains(&name)) {
            Duration::Call(self.use_of(DefinitionKind::Duration, value, "a duration"))
        } else {
            Duration::Inline(Box::new(self.record(value, own).map(|fields| self.expiry(fields)).unwrap_or_default()))
        }
    }

    pub(super) fn expiry(&mut self, fields: &Fields) -> Expiry {
        Expiry {
            when: self.field(fields, "when", Self::triggers).unwrap_or_default(),
            times: self.optional(fields, "times", Self::number),
            condition: self.optional(fields, "while", Self::condition),
        }
    }
}
