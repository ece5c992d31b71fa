//! Going through a compiled ability's steps, and noting a deed for each that changes something.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Calls;
use super::things::{Reach, Size, Things, both, either, zone_words};
use super::values::{Subject, Value};
use crate::compile::{CompiledCard, KeywordCache};
use crate::deeds::{Deed, KINDS, Part, word};
use crate::definition::DefinitionKind;
use crate::ir::{
    Ability, AbilityKind, Arith, Aspect, Billing, Body, CallId, Change, Choice, Cond, Destination, Edit, Expr, Field,
    Num, Occurrence, Op, PLAYER_TYPE, Pattern, PriceOf, Primitive, Produce, Question, Set, SetField, Slot, StatId,
    Step, Zones, bits,
};
use crate::names::squash;
use crate::rules::{Rules, Visibility};
use crate::word::{Spellings, Word};

/// An ability with more deeds than this is known by its first ones.
const MOST_DEEDS: usize = 200;

pub(crate) struct Reader<'r, 'g> {
    pub(super) rules: &'g Rules,
    calls: &'r Calls<'g>,
    keywords: Option<&'g KeywordCache>,
    pub(super) spellings: [&'r Spellings; 2],
    pub(super) tokens: &'r [Arc<CompiledCard>],
    pub(super) variables: FxHashMap<Slot, Value>,
    pub(super) event: Parties,
    /// What its card is attached to.
    pub(super) host: Things,
    /// Where its card is, if that is not in play.
    pub(super) own_zones: Zones,
    deeds: Vec<Deed>,
}

/// What is known of the event that an ability hears.
#[derive(Clone)]
pub(super) struct Parties {
    pub source: Vec<Things>,
    pub target: Vec<Things>,
    pub player: Vec<Things>,
    pub active: Vec<Things>,
}

/// What holds of every step in some part of an ability.
#[derive(Clone, Copy, Default)]
struct Setting {
    part: Part,
    call: CallId,
    /// How often the innermost loop runs.
    times: Option<Size>,
    /// How many more of the same step follow.
    repeats: usize,
    in_keyword: bool,
    is_static: bool,
    is_temporary: bool,
    is_later: bool,
    is_optional: bool,
}

/// A deed but for its object and setting.
#[derive(Clone, Default)]
struct Doing {
    verb: String,
    kind: Vec<String>,
    to: Box<str>,
    amount: Option<Size>,
}

fn doing(verb: &str) -> Doing {
    Doing { verb: verb.to_owned(), ..Doing::default() }
}

impl Doing {
    fn of(self, kind: &str) -> Self {
        Self { kind: vec![word(kind)], ..self }
    }

    fn by(self, amount: Size) -> Self {
        Self { amount: Some(amount), ..self }
    }
}

/// The pools and the amount, if the step adds a fixed amount to fixed pools.
fn production(step: &Step) -> Option<(&[Word], i32)> {
    let Op::Primitive(primitive) = &step.op else { return None };
    match &**primitive {
        Primitive::Billing(Billing::Produce(Produce {
            pool: Set::Words(pools), amount: Num::Const(amount), ..
        })) => Some((pools, *amount)),
        _ => None,
    }
}

/// Those of [`KINDS`] that an ability is, or that a keyword's parts are.
pub(crate) fn kinds(ability: &Ability) -> Vec<String> {
    let at = match &ability.kind {
        AbilityKind::Spell { .. } => 0,
        AbilityKind::Activated { .. } => 1,
        AbilityKind::Triggered { .. } => 2,
        AbilityKind::Static { .. } => 3,
        AbilityKind::Replacement { .. } => 4,
        AbilityKind::Forbid { .. } => 5,
        AbilityKind::Keyword { parts, .. } => return parts.iter().flat_map(|part| kinds(part)).collect(),
        AbilityKind::Gap => return Vec::new(),
    };
    vec![KINDS[at].to_owned()]
}

impl<'r, 'g> Reader<'r, 'g> {
    pub fn new(
        rules: &'g Rules,
        calls: &'r Calls<'g>,
        keywords: Option<&'g KeywordCache>,
        spellings: [&'r Spellings; 2],
        tokens: &'r [Arc<CompiledCard>],
    ) -> Self {
        let that = || vec![Things::reached(Reach::That)];
        let event = Parties { source: that(), target: that(), player: that(), active: that() };
        let host = Things { zones: rules.in_play, ..Things::reached(Reach::Host) };
        let (variables, own_zones, deeds) = Default::default();
        Self { rules, calls, keywords, spellings, tokens, variables, event, host, own_zones, deeds }
    }

    /// `earlier` are the abilities before it on its face.
    pub fn deeds(mut self, ability: &Ability, earlier: &[Arc<Ability>]) -> Vec<Deed> {
        // A card that is played at a target and does nothing to it is going to be attached to it.
        for other in earlier {
            if let AbilityKind::Spell { body: Body { targets, steps, .. }, .. } = &other.kind
                && let ([target], []) = (&targets[..], &steps[..])
                && let [things] = &self.things(&target.from)[..]
            {
                self.host = Things { reach: Reach::Host, ..things.clone() };
            }
        }
        self.ability(ability, Setting::default());
        self.deeds
    }

    fn ability(&mut self, ability: &Ability, setting: Setting) {
        cardwright_interrupt::point();
        let is_own = setting.part == Part::Effect && !setting.is_later;
        let is_elsewhere = !ability.zones.meets(self.rules.in_play);
        let own_zones = std::mem::replace(&mut self.own_zones, if is_elsewhere { ability.zones } else { Zones::NONE });
        let outer = self.event.clone();
        match &ability.kind {
            AbilityKind::Keyword { name, parts, .. } => match self.keywords.and_then(|cache| cache.get(&**name)) {
                Some((_, behaviour, _)) => self.deeds.extend(behaviour.deeds.iter().cloned()),
                None => parts.iter().for_each(|part| self.ability(part, Setting { in_keyword: true, ..setting })),
            },
            AbilityKind::Triggered { patterns, body, .. } => {
                self.hear(patterns, is_own.then_some(""), Setting { part: Part::Trigger, ..setting });
                self.body(body, setting);
            }
            // A keyword's name says more than how it is made.
            AbilityKind::Forbid { patterns } => self.hear(patterns, (!setting.in_keyword).then_some("forbid"), setting),
            AbilityKind::Replacement { patterns, steps, then, .. } => {
                self.hear(patterns, (!setting.in_keyword).then_some("alter"), setting);
                self.steps(steps, setting);
                self.steps(then, setting);
            }
            AbilityKind::Static { to, slot, change } => {
                let to = self.bind(*slot, to);
                self.change(change, &to, Setting { is_static: !setting.is_later, ..setting });
            }
            AbilityKind::Activated { cost, body, .. } | AbilityKind::Spell { cost, body } => {
                self.cost(cost, setting);
                self.body(body, setting);
            }
            AbilityKind::Gap => {}
        }
        (self.event, self.own_zones) = (outer, own_zones);
    }

    fn cost(&mut self, steps: &[Step], setting: Setting) {
        let known = self.deeds.len();
        self.steps(steps, Setting { part: Part::Cost, ..setting });
        if setting.part == Part::Granted {
            self.deeds.truncate(known);
        }
    }

    fn body(&mut self, body: &Body, setting: Setting) {
        for target in &body.targets {
            // One that some way of playing it does without is still one.
            let count = match &target.max {
                Num::If(_, branches) if matches!(branches[0], Num::Const(0)) => self.size(&branches[1]),
                max => self.size(max),
            };
            let aimed = |things: Things| Things { reach: Reach::Target, count: Some(count), ..things };
            let things = either(self.things(&target.from).into_iter().map(aimed));
            self.variables.insert(target.slot, Value::Things(things));
        }
        self.cost(&body.cost, setting);
        self.steps(&body.steps, setting);
        body.modes.iter().for_each(|mode| self.body(mode, setting));
    }

    /// Learns what the events of these patterns are about. With a `verb`, which a trigger leaves blank, each is a deed.
    fn hear(&mut self, patterns: &[Pattern], verb: Option<&str>, setting: Setting) {
        let mut all = [const { Vec::new() }; 4];
        for pattern in patterns.iter().filter(|pattern| !pattern.is_of_state()) {
            let event = self.said(&pattern.test, Subject::Event).pop().unwrap_or_default();
            let [source, target, player] = [SetField::Source, SetField::Target, SetField::Player]
                .map(|party| self.said(&pattern.test, Subject::Party(party)));
            let active = self.said(&pattern.test, Subject::Active);
            let is_open = |party: &[Things]| party.iter().all(Things::is_blank);
            let side = either((if is_open(&player) { &active } else { &player }).iter().map(Things::side));
            let player = both(&player, &[Things { types: PLAYER_TYPE, ..Things::default() }]);
            if let Some(verb) = verb {
                let (subject, to) = match (is_open(&source), is_open(&target)) {
                    (false, is_open) => {
                        let marked =
                            |it: &Things| Things { words: [&it.words[..], &["source".into()]].concat(), ..it.clone() };
                        let ends: Vec<String> = target.iter().map(|things| things.described(self.rules)).collect();
                        (source.iter().map(marked).collect(), if is_open { String::new() } else { ends.join(" ") })
                    }
                    (true, false) if target.iter().any(|it| it.reach > Reach::All) => (target.clone(), String::new()),
                    (true, false) => (both(&target, &side), String::new()),
                    (true, true) => (both(&player, &side), String::new()),
                };
                let subject: Vec<Things> =
                    subject.into_iter().map(|things| Things { zones: event.from, ..things }).collect();
                let to = if to.is_empty() { zone_words(event.to, self.rules) } else { to.into() };
                let kind = event
                    .words
                    .iter()
                    .filter(|it| self.rules.event_tags.iter().any(|tag| word(tag) == **it))
                    .cloned()
                    .collect();
                self.note_pattern(pattern, Doing { kind, to, ..doing(verb) }, &subject, setting);
            }
            let moved = |things: Things| Things { zones: event.to, ..things };
            let target = target.into_iter().map(moved).collect();
            for (all, own) in all.iter_mut().zip([source, target, player, active]) {
                all.extend(own.into_iter().map(|it| Things { reach: it.reach.max(Reach::That), ..it }));
            }
        }
        let [source, target, player, active] =
            all.map(|all| if all.is_empty() { vec![Things::default()] } else { either(all) });
        self.event = Parties { source, target, player, active };
    }

    fn note_pattern(&mut self, pattern: &Pattern, mut doing: Doing, subject: &[Things], setting: Setting) {
        let event = squash(&self.rules.events[pattern.event]);
        if doing.verb.is_empty() {
            doing.verb = event;
        } else {
            let triggers = self.calls.around(pattern.call).filter(|it| it.kind == DefinitionKind::Trigger);
            doing.kind.push(event);
            doing.kind.extend(triggers.flat_map(|trigger| trigger.words.clone()));
        }
        self.note(&doing, subject, Setting { call: pattern.call, ..setting });
    }

    fn bind(&mut self, slot: Slot, set: &Set) -> Vec<Things> {
        let things = self.things(set);
        self.variables.insert(slot, Value::Things(things.clone()));
        things
    }

    /// Gives what the last step does.
    fn steps(&mut self, steps: &[Step], setting: Setting) -> Value {
        let mut last = Value::Unknown;
        // Naming an argument does nothing, so it does not part the steps around it.
        let is_silent = |step: &&Step| matches!(step.op, Op::Value(Expr::Set(Set::You))) && step.bind.is_some();
        for (at, step) in steps.iter().enumerate() {
            // Steps in a row that each add the same to a pool are one deed, as in `{C}{C}`.
            let is_repeat = |other: &&Step| production(step).is_some() && production(other) == production(step);
            if steps[..at].iter().rfind(|it| !is_silent(it)).is_some_and(|earlier| is_repeat(&earlier)) {
                continue;
            }
            let setting = Setting {
                repeats: steps[at + 1..].iter().filter(|it| !is_silent(it)).take_while(is_repeat).count(),
                ..setting
            };
            let call = if step.call == CallId::default() { setting.call } else { step.call };
            last = self.op(&step.op, Setting { call, ..setting });
            if let Some(slot) = step.bind {
                let earlier = self.variables.remove(&slot).unwrap_or_default();
                self.variables.insert(slot, earlier.or(last.clone()));
            }
        }
        last
    }

    fn op(&mut self, op: &Op, setting: Setting) -> Value {
        match op {
            Op::Primitive(primitive) => Value::Things(self.primitive(primitive, setting)),
            Op::Block(steps) | Op::Together(steps) | Op::Later { steps, .. } => self.steps(steps, setting),
            Op::Value(value) => self.value(value),
            Op::If { test, then, otherwise } => match self.truth(test) {
                Some(holds) => self.steps(if holds { then } else { otherwise }, setting),
                None => {
                    // A step that a player may decline is guarded by their answer.
                    let is_optional = setting.is_optional || matches!(test, Cond::Var(_));
                    self.steps(then, Setting { is_optional, ..setting }).or(self.steps(otherwise, setting))
                }
            },
            Op::Each { over, slot, steps } => {
                self.bind(*slot, over);
                self.steps(steps, setting)
            }
            Op::Repeat { times, steps, .. } => {
                let times = Some(times.as_ref().map_or(Size::default(), |times| self.size(times)));
                self.steps(steps, Setting { times, ..setting })
            }
            Op::Choose(choice) => self.choice(choice, setting),
            Op::Buffer | Op::Settle | Op::Require { .. } | Op::Permit(_) | Op::Because(_) => Value::Unknown,
        }
    }

    fn choice(&mut self, choice: &Choice, setting: Setting) -> Value {
        match &choice.question {
            Question::Things { from, max, target, .. } => {
                let (reach, count) = (if *target { Reach::Target } else { Reach::Chosen }, self.size(max));
                let among = self.things(from);
                let is_hidden = |zone: crate::ir::ZoneId| {
                    self.rules.zones.get(zone.index()).is_some_and(|zone| zone.visibility == Visibility::Nobody)
                };
                let is_search = |it: &Things| it.reach == Reach::All && it.zones.iter().any(is_hidden);
                let searches = among.iter().any(is_search);
                let chosen = either(among.into_iter().map(|things| things.picked(reach, count)));
                if searches {
                    self.note(&doing("search"), &chosen, setting);
                }
                Value::Things(chosen)
            }
            Question::Options { options, .. } => {
                options.iter().for_each(|option| drop(self.steps(&option.steps, setting)));
                Value::Unknown
            }
            Question::Number { .. } | Question::Accept => Value::Unknown,
        }
    }

    /// Gives its objects as they are afterwards.
    fn primitive(&mut self, primitive: &Primitive, setting: Setting) -> Vec<Things> {
        let (doing, object) = match primitive {
            Primitive::Move { what, to } => {
                let what = self.things(what);
                return self.send(doing("move"), what, to, setting);
            }
            Primitive::Create { card, count, to } => return self.create(card, count, to, setting),
            Primitive::Raise(occurrence) => return self.raise(occurrence, setting),
            Primitive::Set { on, slot, writes } => {
                let on = self.bind(*slot, on);
                for (field, value) in writes {
                    if let Some(doing) = self.write(*field, value) {
                        self.note(&doing, &on, setting);
                    }
                }
                return on;
            }
            Primitive::Counters { on, name, amount, .. } => return self.counters(on, name, amount, setting),
            Primitive::Modify { what, slot, change, until, .. } => {
                let what = self.bind(*slot, what);
                self.change(change, &what, Setting { is_temporary: until.is_some(), ..setting });
                return what;
            }
            Primitive::Pay { by, price, extra, .. } => {
                let extra = self.size(extra).exact;
                let exact = match price {
                    PriceOf::Written(price) if price.x == 0 => extra.and_then(|more| more.checked_add(price.total())),
                    _ => None,
                };
                (doing("pay").by(Size { exact, is_negative: false }), by)
            }
            Primitive::Billing(Billing::Produce(made)) => {
                let kind = self.words(&made.pool);
                let each = self.size(&made.amount);
                let exact = each.exact.and_then(|each| each.checked_mul(1 + setting.repeats as i32));
                (Doing { kind, ..doing("produce").by(Size { exact, ..each }) }, &made.to)
            }
            Primitive::Billing(Billing::Owe(steps)) => {
                self.cost(steps, setting);
                return Vec::new();
            }
            Primitive::Billing(Billing::Reprice(_)) => (doing("reprice"), &Set::You),
            Primitive::Unmodify { from, .. } => (doing("unmodify"), from),
            Primitive::Shuffle { of, .. } => (doing("shuffle"), of),
            Primitive::Show { what, .. } => (doing("show"), what),
            Primitive::Retarget { what, .. } => (doing("retarget"), what),
            Primitive::Copy(copying) => (doing("copy"), &copying.what),
            Primitive::Lose(who) => (doing("lose"), who),
            Primitive::Schedule(_) => (doing("schedule"), &Set::You),
            Primitive::Amend { .. } | Primitive::Cancel => {
                let verb = if matches!(primitive, Primitive::Cancel) { "cancel" } else { "amend" };
                self.note(&doing(verb), &self.event.target.clone(), setting);
                return Vec::new();
            }
            Primitive::Billing(_) | Primitive::Advance(_) | Primitive::Announce { .. } | Primitive::Resolve => {
                return vec![Things::default()];
            }
        };
        let object = self.things(object);
        self.note(&doing, &object, setting);
        object
    }

    fn words(&mut self, set: &Set) -> Vec<String> {
        self.things(set).into_iter().flat_map(|things| things.words).collect()
    }

    fn send(&mut self, doing: Doing, what: Vec<Things>, to: &Destination, setting: Setting) -> Vec<Things> {
        let zones = Zones::of(to.zone);
        self.note(&Doing { to: zone_words(zones, self.rules), ..doing }, &what, setting);
        what.into_iter().map(|things| Things { zones, ..things }).collect()
    }

    fn create(&mut self, card: &Set, count: &Num, to: &Destination, setting: Setting) -> Vec<Things> {
        let (card, count) = (self.things(card).pop().unwrap_or_default(), self.size(count));
        let owners = to.controller.as_ref().map(|owners| self.things(owners)).filter(|owners| !owners.is_empty());
        let (copied, kind) = card.words.into_iter().partition(|word| word == "copied");
        let made = Things { types: card.types, words: copied, count: Some(count), ..Things::reached(Reach::That) };
        let sides = either(owners.unwrap_or_else(|| vec![Things::you()]).iter().map(Things::side));
        self.send(Doing { kind, ..doing("create").by(count) }, both(&[made], &sides), to, setting)
    }

    fn raise(&mut self, occurrence: &Occurrence, setting: Setting) -> Vec<Things> {
        let object = self.bind(occurrence.slot, occurrence.target.as_ref().unwrap_or(&occurrence.player));
        let amount = occurrence.amount.as_ref().map(|amount| self.size(amount)).or(setting.times);
        self.note(&Doing { amount, ..doing(&squash(&self.rules.events[occurrence.event])) }, &object, setting);
        // The event may have taken them out of play.
        object.into_iter().map(|things| Things { zones: things.zones.without(self.rules.in_play), ..things }).collect()
    }

    /// `None` for what a game notes only for its own use.
    fn write(&self, field: Field, value: &Expr) -> Option<Doing> {
        Some(match (field, value) {
            (Field::Tapped, Expr::Cond(Cond::Const(false))) => doing("untap"),
            (Field::Tapped, _) => doing("tap"),
            (Field::Controller | Field::Owner, _) => doing("control"),
            (Field::Card | Field::Face, _) => doing("become"),
            (Field::Damage, _) => doing("set").of("damage"),
            (Field::Position, _) => doing("set").of("position"),
            (Field::Absent, _) => doing("set").of("absent"),
            (Field::Note(note), _) => {
                let resource = &self.rules.resources().get(note.index())?.name;
                match value {
                    Expr::Num(Num::Arith(Arith::Add, sides)) => doing("gain").by(self.size(&sides[1])),
                    Expr::Num(Num::Arith(Arith::Subtract, sides)) => doing("spend").by(self.size(&sides[1])),
                    _ => doing("set"),
                }
                .of(resource)
            }
            _ => return None,
        })
    }

    fn counters(&mut self, on: &Set, name: &Set, amount: &Num, setting: Setting) -> Vec<Things> {
        let (on, kind, amount) = (self.things(on), self.words(name), self.size(amount));
        let rules = self.rules;
        let counts = |rule: &&crate::rules::CounterRule| kind.iter().any(|name| Word::of(name) == rule.name);
        for &(stat, each) in rules.counters.iter().filter(counts).flat_map(|rule| &rule.adds) {
            // Taking counters off is seldom what a card is for.
            if !amount.is_negative {
                let exact = amount.exact.and_then(|count| count.checked_mul(each));
                self.add_to_stat(stat, Size { exact, is_negative: each < 0 }, &on, setting);
            }
        }
        self.note(&Doing { kind, ..doing("counters").by(amount) }, &on, setting);
        on
    }

    fn add_to_stat(&mut self, stat: StatId, amount: Size, to: &[Things], setting: Setting) {
        let rule = &self.rules.stats[stat];
        let verb = match amount.is_negative {
            _ if stat == crate::ir::COST || rule.hidden => "modify",
            true => "weaken",
            false => "buff",
        };
        if amount.exact != Some(0) {
            self.note(&doing(verb).of(&rule.name).by(amount), to, setting);
        }
    }

    fn change(&mut self, change: &Change, to: &[Things], setting: Setting) {
        for edit in &change.edits {
            let doing = match edit {
                Edit::Stat { aspect: Aspect::Add, stat, value } => {
                    self.add_to_stat(*stat, self.size(value), to, setting);
                    continue;
                }
                Edit::Stat { stat, value, .. } => doing("set").of(&self.rules.stats[*stat].name).by(self.size(value)),
                Edit::Swap(a, b) => {
                    Doing { kind: [a, b].map(|stat| word(&self.rules.stats[*stat].name)).into(), ..doing("set") }
                }
                Edit::Grant(ability) if ability.delayed => {
                    self.ability(ability, Setting { is_later: true, times: None, ..setting });
                    continue;
                }
                Edit::Grant(ability) => match &ability.kind {
                    AbilityKind::Keyword { name, .. } => doing("grant").of(name),
                    _ => {
                        self.ability(ability, Setting { part: Part::Granted, ..Setting::default() });
                        doing("grant").of("ability")
                    }
                },
                Edit::Borrow { .. } => doing("grant").of("ability"),
                Edit::LoseAll => doing("strip").of("ability"),
                Edit::Lose(keyword) => Doing { kind: self.spelled(&[*keyword]), ..doing("strip") },
                Edit::Control(_) => doing("control"),
                Edit::Copy(_) => doing("become").of("copy"),
                Edit::Types { add, .. } => {
                    Doing { kind: bits(*add).map(|at| word(&self.rules.types[at])).collect(), ..doing("become") }
                }
                Edit::Words { words, .. } => Doing { kind: self.words(words), ..doing("become") },
                Edit::KeepName | Edit::KeepAbility | Edit::KeepAbilities | Edit::Reword(_) => continue,
            };
            self.note(&doing, to, setting);
        }
    }

    /// One deed for each thing that its object may be.
    fn note(&mut self, doing: &Doing, object: &[Things], setting: Setting) {
        let wanted = if setting.part == Part::Trigger { DefinitionKind::Trigger } else { DefinitionKind::Effect };
        let definitions = self.calls.around(setting.call).filter(|definition| definition.kind == wanted);
        let mut verbs = vec![doing.verb.as_str()];
        for word in definitions.flat_map(|definition| &definition.words) {
            // Only the sign tells these apart, whatever a definition is called.
            if !verbs.contains(&word.as_str()) && !matches!(word.as_str(), "buff" | "weaken") {
                verbs.push(word);
            }
        }
        for things in object {
            let amount = doing.amount.or(things.count);
            let manners = [
                ("variable", amount.is_some_and(|amount| amount.exact.is_none())),
                ("static", setting.is_static),
                ("temporary", setting.is_temporary),
                ("later", setting.is_later),
                ("optional", setting.is_optional),
            ];
            let manners: Vec<&str> = manners.into_iter().filter_map(|(word, holds)| holds.then_some(word)).collect();
            let deed = Deed {
                part: setting.part,
                verbs: verbs.join(" ").into(),
                object: things.described(self.rules).into(),
                manner: manners.join(" ").into(),
                from: zone_words(things.zones, self.rules),
                to: doing.to.clone(),
                kind: doing.kind.join(" ").into(),
                // "Any number" is compiled as the greatest number.
                amount: amount.and_then(|amount| amount.exact).filter(|&amount| amount != i32::MAX),
            };
            if self.deeds.len() < MOST_DEEDS && !self.deeds.contains(&deed) {
                self.deeds.push(deed);
            }
        }
    }
}
