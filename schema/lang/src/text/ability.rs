//! Abilities, triggers, conditions and durations in words.

use super::expr::Article;
use super::grammar::{Phrase, listed, quoted, sentence, spaced};
use super::{Mood, Variable, Writer, names};
use crate::card::capitalised;
use crate::definition::DefinitionKind;
use crate::ir::ZoneId;
use crate::tree::{
    Ability, AbilityKind, Body, Bounds, Call, Condition, Duration, EventPattern, Expr, Granted, List, Optional,
    Replacement, Spanned, Target, Trigger, period_name,
};

impl Writer<'_> {
    pub fn ability(&mut self, ability: &Ability) -> String {
        if let Some(text) = &ability.text {
            return text.clone();
        }
        let test = &ability.condition;
        sentence(&match &ability.kind {
            AbilityKind::Triggered { when, body, .. } => {
                let opening = self.opening("if", test);
                let zones = ability.zones.as_deref().unwrap_or_default();
                let trigger = match names(zones, "or").as_str() {
                    _ if self.is_while_worn(zones) => self.triggers(when),
                    "" | "anywhere" | "stack" => self.triggers(when),
                    zones => format!("while this card is in the {zones}, {}", self.triggers(when)),
                };
                let body = opening + &self.body(body);
                if trigger.ends_with(':') {
                    format!("{trigger} {}", capitalised(&body))
                } else {
                    format!("{trigger}, {body}")
                }
            }
            AbilityKind::Replacement(replacement) => self.replacement(replacement, test),
            AbilityKind::Forbid(triggers) => self.opening("while", test) + &self.each(triggers, "and", Self::forbidden),
            AbilityKind::Static { to, condition, change } => {
                let opening = self.opening("while", test) + &self.opening("while", condition);
                opening + &self.change(to, change, "have", Mood::Indicative)
            }
            AbilityKind::Activated { cost, body, .. } => {
                let paid = |step| {
                    let text = self.steps(std::slice::from_ref(step));
                    capitalised(text.strip_prefix("pay ").unwrap_or(&text))
                };
                let cost =
                    if cost.is_empty() { "0".to_owned() } else { cost.iter().map(paid).collect::<Vec<_>>().join(", ") };
                let mut only = String::new();
                only.extend(test.iter().map(|test| format!(" Use this only if {}.", self.condition(test))));
                only.extend(ability.zones.iter().map(|zones| format!(" Use this from the {}.", names(zones, "and"))));
                format!("{cost}: {}{only}", sentence(&self.body(body)))
            }
            AbilityKind::Spell { cost, body } => {
                let cost = cost.as_ref().map(|cost| format!("As an additional cost, {}. ", self.steps(cost)));
                let only = test.as_ref().map(|test| format!("Play this only if {}. ", self.condition(test)));
                only.into_iter().chain(cost).chain([sentence(&self.body(body))]).collect()
            }
            AbilityKind::Keyword(keyword) => return self.keyword(keyword),
            AbilityKind::Gap(gap) => return ability.label.as_ref().unwrap_or(&gap.reason).clone(),
            AbilityKind::Invalid(text) => return ability.label.as_ref().unwrap_or(text).clone(),
        })
    }

    /// Whether these are the zone in which a card is worn by its host, and at most those in play. That goes without saying.
    fn is_while_worn(&self, named: &[Spanned<Expr>]) -> bool {
        let zones = self.rules.zones.iter().enumerate();
        let mut out_of_play = zones
            .filter(|(index, _)| !self.rules.in_play.contains(ZoneId::new(*index)))
            .filter(|(_, zone)| named.iter().any(|name| name.is_name(&zone.name)))
            .peekable();
        out_of_play.peek().is_some() && out_of_play.all(|(_, zone)| zone.hears_with_host)
    }

    /// `if ..., `, or nothing.
    fn opening(&mut self, word: &str, test: &Optional<Condition>) -> String {
        test.as_ref().map_or_else(String::new, |test| self.clause(word, test) + ", ")
    }

    /// `if ...`, or `unless ...` for what has no better way to say `not`.
    pub(super) fn clause(&mut self, word: &str, test: &Condition) -> String {
        match test {
            Condition::Not(inner) => format!("unless {}", self.condition(inner)),
            Condition::Expr(Expr::Not(inner)) if !matches!(**inner, Expr::Meets(..)) => {
                format!("unless {}", self.description(inner))
            }
            _ => format!("{word} {}", self.condition(test)),
        }
    }

    fn forbidden(&mut self, trigger: &Trigger) -> String {
        let text = match trigger {
            Trigger::Call(call) => self.call(DefinitionKind::Trigger, call, Mood::Forbidden),
            Trigger::Inline(pattern) if !pattern.like.is_empty() => {
                let text = self.each(&pattern.like, "and", Self::forbidden);
                return pattern
                    .condition
                    .iter()
                    .fold(text, |text, test| format!("{text} {}", self.clause("while", test)));
            }
            Trigger::Inline(pattern) => self.event_pattern(pattern),
        };
        match without_opening(&text) {
            None if text.contains(" cannot ") || text.contains(" must ") => text,
            happening => format!("it cannot happen that {}", happening.unwrap_or(&text)),
        }
    }

    fn replacement(&mut self, replacement: &Replacement, test: &Optional<Condition>) -> String {
        let opening = self.opening("if", test);
        let instead = replacement.instead.as_ref().map(|steps| match self.steps(steps) {
            steps if steps.is_empty() => "prevent that".to_owned(),
            steps => format!("{steps} instead"),
        });
        let [before, after] =
            [&replacement.steps, &replacement.then].map(|steps| steps.as_ref().map(|steps| self.steps(steps)));
        let parts = listed([before, instead, after].into_iter().flatten(), "and");
        format!("as {}, {opening}{parts}", self.happening(&replacement.triggers))
    }

    pub fn body(&mut self, body: &Body) -> String {
        for (name, target) in &body.targets {
            let is_one = |bounds: &Bounds| bounds.max.as_ref().is_some_and(|max| max.node == Expr::Number(1));
            let later = match target.bounds.as_ref().is_none_or(is_one) {
                true => Phrase::new(format!("that {}", self.noun(&target.from))),
                false => Phrase::plural("those targets"),
            };
            let first = Some(Phrase { text: self.target(target), ..later.clone() });
            self.variables.push(Variable { name: name.clone(), first, later });
        }
        let mut text = self.steps(&body.steps);
        if !body.modes.is_empty() {
            let counts: Vec<String> = body.choose.iter().map(usize::to_string).collect();
            let count = if counts.is_empty() { "1".to_owned() } else { counts.join(" to ") };
            let modes = body.modes.iter().map(|mode| {
                let cost = mode.cost.as_ref().map_or_else(String::new, |cost| format!("({}) ", self.steps(cost)));
                let times = mode.times.map_or_else(String::new, |times| format!("(up to {times} times) "));
                let weight = mode.weight.map_or_else(String::new, |weight| format!("(counts as {weight}) "));
                format!("\n• {cost}{times}{weight}{}", sentence(&self.body(&mode.body)))
            });
            text = format!("choose {count}:{} {}", modes.collect::<String>(), sentence(&text)).trim_end().to_owned();
        }
        let unmentioned = body.targets.iter().filter_map(|(name, _)| Some(self.variable(name)?.first.take()?.text));
        match listed(unmentioned, "and") {
            targets if targets.is_empty() => text,
            targets => format!("choose {targets}. {}", capitalised(&text)),
        }
    }

    pub fn target(&mut self, target: &Target) -> String {
        if let Some(bounds) = &target.bounds {
            let by = self.after("chosen by", &target.by);
            let limit = target.limit.as_ref().map(|limit| format!(" such that {}", self.condition(limit)));
            let limit = limit.unwrap_or_default();
            return format!("{} target {}{by}{limit}", self.how_many(bounds), self.counted(bounds, &target.from));
        }
        let description = self.description(&target.from).text;
        match description.strip_prefix("other ") {
            Some(kind) => format!("another target {kind}"),
            None => format!("target {description}"),
        }
    }

    /// A description, in the plural if there may be several.
    pub(super) fn counted(&mut self, Bounds { count, min, max }: &Bounds, things: &Expr) -> Phrase {
        let is_one = count.as_ref().or(max.as_ref()).map_or(min.is_none(), |most| most.node == Expr::Number(1));
        self.phrase(things, if is_one { Article::None } else { Article::Plural })
    }

    pub(super) fn how_many(&mut self, Bounds { count, min, max }: &Bounds) -> Phrase {
        Phrase::new(match [count, min, max].map(|bound| bound.as_ref().map(|bound| self.indefinite(bound))) {
            [Some(count), ..] => return count,
            [_, Some(min), Some(max)] if !min.is_numeral(0) => format!("{min} to {max}"),
            [_, _, Some(max)] => format!("up to {max}"),
            [_, Some(min), None] if !min.is_numeral(0) => format!("at least {min}"),
            [_, Some(_), None] => "any number of".to_owned(),
            [None, None, None] => return Phrase::numeral(1),
        })
    }

    pub fn keyword(&mut self, keyword: &Call) -> String {
        self.call(DefinitionKind::Keyword, keyword, Mood::Indicative)
    }

    /// One whose text is a whole sentence, or has a colon, is quoted.
    pub(super) fn granted_keyword(&mut self, keyword: &Granted<Call>) -> String {
        let text = match keyword {
            Granted::Written(keyword) => self.keyword(keyword),
            Granted::Variable(name) => self.mention(name).text,
        };
        if text.ends_with('.') || text.contains(':') { quoted(&text) } else { text }
    }

    pub(super) fn granted_ability(&mut self, ability: &Granted<Ability>) -> String {
        match ability {
            Granted::Written(ability) => quoted(&self.ability(ability)),
            Granted::Variable(name) => self.mention(name).text,
        }
    }

    pub fn duration(&mut self, duration: &Duration) -> String {
        match duration {
            Duration::Call(call) => self.call(DefinitionKind::Duration, call, Mood::Indicative),
            Duration::Variable(name) => self.mention(name).text,
            Duration::Inline(expiry) => {
                let ends = (!expiry.when.is_empty()).then(|| format!("until {}", self.happening(&expiry.when)));
                let holds = expiry.condition.as_ref().map(|test| format!("while {}", self.condition(test)));
                listed(ends.into_iter().chain(holds), "and")
            }
        }
    }

    fn triggers(&mut self, triggers: &[Spanned<Trigger>]) -> String {
        self.each(triggers, "or", |this, trigger| match trigger {
            Trigger::Call(call) => this.call(DefinitionKind::Trigger, call, Mood::Indicative),
            Trigger::Inline(pattern) => this.event_pattern(pattern),
        })
    }

    fn event_pattern(&mut self, pattern: &EventPattern) -> String {
        let mut test = |word: &str| {
            pattern.condition.as_ref().map_or_else(String::new, |test| format!(" {word} {}", self.condition(test)))
        };
        if let Some(state) = &pattern.state {
            let test = test("and");
            return format!("when {}{test}", self.condition(state));
        }
        if !pattern.events.is_empty() {
            return format!("when {} happens{}", spaced(&names(&pattern.events, "and")), test("and"));
        }
        let test = test("while");
        let period = pattern.once_each.map(|period| format!(" (once each {})", period_name(period)));
        self.triggers(&pattern.like) + &test + &period.unwrap_or_default()
    }

    /// A trigger without its opening word, to follow another.
    fn happening(&mut self, triggers: &List<Trigger>) -> String {
        let text = self.triggers(triggers);
        without_opening(&text).unwrap_or(&text).to_owned()
    }

    pub fn condition(&mut self, condition: &Condition) -> String {
        match condition {
            Condition::Expr(test) => self.indefinite(test).text,
            Condition::All(tests) => self.each(tests, "and", Self::condition),
            Condition::Any(tests) => self.each(tests, "or", Self::condition),
            Condition::Not(test) => format!("it is not so that {}", self.condition(test)),
            Condition::Can(steps) => format!("you can {}", self.sentences(steps, Mood::Infinitive(None))),
            Condition::Call(call) => self.call(DefinitionKind::Condition, call, Mood::Indicative),
        }
    }
}

fn without_opening(trigger: &str) -> Option<&str> {
    ["whenever ", "when ", "at "].iter().find_map(|word| trigger.strip_prefix(word))
}
