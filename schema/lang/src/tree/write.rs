//! From the tree back to what a file holds. Parsing the result gives an equal tree.

use serde_json::{Map, Value};

use super::*;
use crate::builtin::StepKind;

pub trait Write {
    /// The node as YAML or JSON would have it, with arguments by name. Null stands for a field that is left out.
    fn write(&self) -> Value;
}

/// A map under construction, which leaves out what says nothing.
#[derive(Default)]
struct Record(Map<String, Value>);

impl Record {
    fn with(mut self, name: &str, part: &(impl Write + ?Sized)) -> Self {
        let value = part.write();
        if !value.is_null() {
            self.0.insert(name.to_owned(), value);
        }
        self
    }

    fn flag(self, name: &str, is_set: bool) -> Self {
        self.with(name, &is_set.then_some(true))
    }

    /// A list that is left out if it is empty.
    fn list<T: Write>(self, name: &str, items: &Vec<T>) -> Self {
        if items.is_empty() { self } else { self.with(name, items) }
    }

    fn named<T: Write>(self, name: &str, entries: &Named<T>) -> Self {
        if entries.is_empty() { self } else { self.with(name, &named(entries)) }
    }

    /// The fields of another record, beside these.
    fn and(mut self, more: &impl Write) -> Self {
        if let Value::Object(more) = more.write() {
            self.0.extend(more);
        }
        self
    }
}

fn field(name: &str, part: &(impl Write + ?Sized)) -> Record {
    Record::default().with(name, part)
}

fn named<T: Write>(entries: &Named<T>) -> Value {
    entries.iter().map(|(name, entry)| (name.to_string(), entry.write())).collect()
}

fn variable(name: &str) -> Value {
    format!("${name}").into()
}

/// One item stands without brackets.
fn one_or_list<T: Write>(items: &Vec<T>) -> Value {
    if let [only] = &items[..] { only.write() } else { items.write() }
}

impl From<Record> for Value {
    fn from(record: Record) -> Self {
        record.0.into()
    }
}

impl<T: Write> Write for Spanned<T> {
    fn write(&self) -> Value {
        self.node.write()
    }
}

impl<T: Write> Write for Box<T> {
    fn write(&self) -> Value {
        T::write(self)
    }
}

impl<T: Write> Write for Option<T> {
    fn write(&self) -> Value {
        self.as_ref().map_or(Value::Null, T::write)
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(&self) -> Value {
        self.iter().map(T::write).collect()
    }
}

/// Implements [`Write`] by taking a node apart. The patterns name every field, so that a new one cannot be missed.
macro_rules! writes {
    ($($node:ty { $($pattern:pat $(if $guard:expr)? => $value:expr),* $(,)? })*) => {$(
        impl Write for $node {
            fn write(&self) -> Value {
                match self { $($pattern $(if $guard)? => Value::from($value)),* }
            }
        }
    )*};
}

impl Write for Value {
    fn write(&self) -> Value {
        self.clone()
    }
}

impl<T: Write> Write for Granted<T> {
    fn write(&self) -> Value {
        match self {
            Self::Written(part) => part.write(),
            Self::Variable(name) => variable(name),
        }
    }
}

impl Write for Ability {
    fn write(&self) -> Value {
        let Self { kind, condition, zones, label, text, cue, permanent, once } = self;
        let marked = |part: &dyn Write| field(kind.marker(), part).with("if", condition);
        let record = match kind {
            AbilityKind::Triggered { when, phase, body, retroactive, immediate } => marked(when)
                .with("phase", phase)
                .and(body)
                .flag("retroactive", *retroactive)
                .flag("immediate", *immediate),
            AbilityKind::Replacement(Replacement { triggers, phase, order, steps, instead, then }) => {
                let record = marked(triggers).with("phase", phase).with("order", &(*order != 0).then_some(*order));
                record.with("do", steps).with("instead", instead).with("then", then)
            }
            AbilityKind::Forbid(triggers) => marked(triggers),
            AbilityKind::Static { to, condition, change } => {
                marked(&Value::from(field("to", to).with("if", condition).and(change)))
            }
            AbilityKind::Activated { cost, body, immediate } => marked(cost).and(body).flag("immediate", *immediate),
            AbilityKind::Spell { cost, body } => {
                let mut record = marked(&body.steps).with("cost", cost).and(body);
                record.0.shift_remove("do");
                record
            }
            AbilityKind::Keyword(call) => marked(call),
            AbilityKind::Gap(Gap { reason, path, activated }) => {
                marked(reason).with("label", label).with("path", path).flag("activated", *activated)
            }
            AbilityKind::Invalid(text) => marked(text),
        };
        let record = record.with("zones", zones).with("label", label).with("text", text).with("cue", cue);
        record.flag("permanent", *permanent).with("once", once).into()
    }
}

impl Write for Step {
    fn write(&self) -> Value {
        let Self { verb, guard, otherwise, name, tags } = self;
        let (verb, arguments) = match &verb.node {
            Verb::Call(call) => (call.name.as_str(), (!call.arguments.is_empty()).then(|| named(&call.arguments))),
            Verb::Primitive(primitive) => (primitive.kind().row().name, arguments(primitive)),
            Verb::Combinator(combinator) => combination(combinator),
            Verb::Variable(name) => return variable(name),
            Verb::Invalid(text) => return text.write(),
        };
        if arguments.is_none() && guard.is_none() && otherwise.is_none() && name.is_none() && tags.is_empty() {
            return verb.into();
        }
        let mut record = field("if", guard);
        record.0.insert(verb.to_owned(), arguments.unwrap_or_default());
        record.with("else", otherwise).with("as", name).list("tags", tags).into()
    }
}

fn arguments(primitive: &Primitive) -> Option<Value> {
    let record = match primitive {
        Primitive::Move { what, to } => field("what", what).and(to),
        Primitive::Create { card, count, to } => field("card", card).with("count", count).and(to),
        Primitive::Set { on, writes } => field("on", on).and(&named(writes)),
        Primitive::Counters { name, on, amount, must } => {
            field("name", name).with("on", on).with("amount", amount).flag("must", *must)
        }
        Primitive::Modify { what, change, until, stacks } => {
            field("what", what).and(change).with("until", until).with("stacks", stacks)
        }
        Primitive::Delay { ability, until } => Record::default().and(ability).with("until", until),
        Primitive::Unmodify { from, granting } => field("from", from).with("granting", granting),
        Primitive::Shuffle { zone, of } => field("zone", zone).with("of", of),
        Primitive::Show { what, to } => field("what", what).with("to", to),
        Primitive::Retarget { what, by, to, must } => {
            field("what", what).with("by", by).with("to", to).flag("must", *must)
        }
        Primitive::Pay { price, by, extra, owe, check } => {
            Record::default().and(price).with("by", by).with("extra", extra).flag("owe", *owe).flag("check", *check)
        }
        Primitive::Raise(occurrence) => Record::default().and(occurrence),
        Primitive::Amend { amount, target, to, tag } => {
            field("amount", amount).with("target", target).with("to", to).list("tag", tag)
        }
        Primitive::Cancel | Primitive::Resolve => return None,
        Primitive::Lose { who } => field("who", who),
        Primitive::Schedule { turn, phases, steps, skip_to } => {
            field("turn", turn).list("phase", phases).list("step", steps).with("skip_to", skip_to)
        }
        Primitive::Advance { to } => field("to", to),
        Primitive::Billing(step) => return Some(billing(step)),
        Primitive::Announce { what, ability, pricing } => {
            pricing.iter().fold(field("what", what).with("ability", ability), |record, own| {
                let record = record.with("pricing", &own.steps).with("ask", &own.ask).with("max_x", &own.max_x);
                record.with("min_modes", &own.min_modes).with("max_modes", &own.max_modes)
            })
        }
        Primitive::Copy { what, controller, retarget, to, setup } => {
            let record = field("what", what).with("controller", controller).with("retarget", retarget);
            record.with("to", to).with("setup", setup)
        }
    };
    Some(record.into())
}

fn billing(step: &Billing) -> Value {
    Value::from(match step {
        Billing::Produce { pool, amount, to, only, when_spent, as_made } => {
            let record = field("pool", pool).with("amount", amount).with("to", to).with("only", only);
            record.with("when_spent", when_spent).flag("as_made", *as_made)
        }
        Billing::Owe(steps) => return steps.write(),
        Billing::Reprice { less, times, strict, leaving, at_least, any_pool, swap, swap_for, waive } => {
            let record = field("less", less).with("times", times).flag("strict", *strict).with("leaving", leaving);
            let record = record.with("at_least", at_least).flag("any_pool", *any_pool);
            record.with("swap", swap).with("for", swap_for).flag("waive", *waive)
        }
        Billing::Substitute { with, pools, steps } => field("with", with).with("pools", pools).with("do", steps),
        Billing::Offer { event, target, number, more } => {
            field("event", event).with("target", target).with("number", number).with("more", more)
        }
    })
}

/// The verb, and its arguments if it takes any.
fn combination(combinator: &Combinator) -> (&'static str, Option<Value>) {
    let (kind, arguments) = match combinator {
        Combinator::Do(steps) => (StepKind::Do, steps.write()),
        Combinator::Then(steps) => return ("then", Some(steps.write())),
        Combinator::Each { name, over, steps } => (StepKind::Each, field(name, over).with("do", steps).into()),
        Combinator::Repeat { times, condition, steps } => {
            (StepKind::Repeat, field("times", times).with("while", condition).with("do", steps).into())
        }
        Combinator::Let(values) => (StepKind::Let, named(values)),
        Combinator::Update(values) => (StepKind::Update, named(values)),
        Combinator::Give(value) => (StepKind::Give, value.write()),
        Combinator::Choose { question, asking } => {
            (StepKind::Choose, Record::default().and(question).and(asking).into())
        }
        Combinator::May { steps, otherwise, asking } => {
            (StepKind::May, field("do", steps).with("else", otherwise).and(asking).into())
        }
        Combinator::OneOf { options, random, asking } => {
            (StepKind::OneOf, field("options", options).flag("random", *random).and(asking).into())
        }
        Combinator::Together(steps) => (StepKind::Together, steps.write()),
        Combinator::Later { steps, idle } => (StepKind::Later, field("do", steps).flag("idle", *idle).into()),
        Combinator::Buffer => (StepKind::Buffer, Value::Null),
        Combinator::Settle => (StepKind::Settle, Value::Null),
        Combinator::Require { that, rule, message } => {
            (StepKind::Require, field("that", that).with("rule", rule).with("message", message).into())
        }
        Combinator::Because { about, text, after, by } => {
            (StepKind::Because, field("about", about).with("text", text).with("after", after).with("by", by).into())
        }
        Combinator::Permit(occurrence) => (StepKind::Permit, occurrence.write()),
    };
    (kind.row().name, Some(arguments).filter(|arguments| !arguments.is_null()))
}

writes! {
    bool { flag => *flag }
    i32 { number => *number }
    usize { number => *number }
    String { text => text.as_str() }
    Name { name => name.as_str() }
    Phase { phase => phase.name() }
    Routine { routine => routine.name() }
    Aspect { aspect => aspect.name() }
    Kept { kept => Kept::NAMES[*kept as usize].0 }
    Period { period => period_name(*period) }
    Expr {
        Self::Number(number) => *number,
        Self::Name(name) if name == "true" || name == "false" => name == "true",
        Self::List(parts) => parts.write(),
        other => other.to_string(),
    }
    Call {
        Self { name, arguments, .. } if arguments.is_empty() => name.write(),
        Self { name, arguments, .. } => field(name, &named(arguments)),
    }
    Argument {
        Self::Expr(expr) => expr.write(),
        Self::Condition(condition) => condition.write(),
        Self::Words(words) => words.write(),
        Self::Symbol(symbol) => symbol.write(),
        Self::Steps(steps) => steps.write(),
        Self::Duration(duration) => duration.write(),
        Self::Keywords(keywords) => one_or_list(keywords),
        Self::Abilities(abilities) => abilities.write(),
        Self::Nothing => (),
    }
    Symbol { symbol => symbol.to_string() }
    Words {
        Self::Plain(word) => word.write(),
        Self::Computed(expr) if expr.starts_with_variable() => expr.write(),
        Self::Computed(expr) => field("of", expr),
        Self::List(words) => words.write(),
        Self::Token(written) => (**written).clone(),
    }
    Condition {
        Self::Expr(expr) => expr.write(),
        Self::All(parts) => parts.write(),
        Self::Any(parts) => field("any_of", parts),
        Self::Not(inner) => field("not", inner),
        Self::Can(steps) => field("can", steps),
        Self::Call(call) => call.write(),
    }
    Body {
        Self { targets, announced, steps, modes, choose } => {
            let steps = Some(steps).filter(|steps| modes.is_empty() || !steps.is_empty()).map(Write::write);
            Record::default().named("targets", targets).with("announced", announced).list("choose", choose).list("modes", modes).with("do", &steps)
        }
    }
    Mode {
        Self { text, condition, cost, times, weight, body } => {
            let record = field("text", text).with("if", condition).with("cost", cost).with("times", &times.map(usize::from));
            record.with("weight", &weight.map(usize::from)).and(body)
        }
    }
    Target {
        Self { from, bounds: None, .. } => from.write(),
        Self { from, bounds: Some(bounds), by, limit } => {
            field("from", from).and(bounds).with("by", by).with("limit", limit)
        },
    }
    Trigger { Self::Call(call) => call.write(), Self::Inline(pattern) => pattern.write() }
    EventPattern {
        Self { events, like, state, condition, phase, zones, looks_back, once_each, cue } => {
            let record = field("event", &(!events.is_empty() || (like.is_empty() && state.is_none())).then(|| one_or_list(events)));
            let record = record.list("like", like).with("state", state);
            let record = record.with("if", condition).with("phase", phase).with("zones", zones);
            record.with("looks_back", looks_back).with("once_each", once_each).with("cue", cue)
        }
    }
    Change {
        Self {
            layer, copy, keep, controller, types, lose_types, set_words, lose_words, words, lose, keywords, abilities,
            abilities_of, activated_of, base, set, add, fix, swap, permanent, label, cue, reword,
        } => {
            let record = field("layer", layer).with("copy", copy).list("keep", keep).with("controller", controller);
            let record = record.with("reword", reword).list("types", types).list("lose_types", lose_types);
            let record = record.named("set_words", set_words).named("lose_words", lose_words).named("words", words);
            let record = record.list("lose", lose).list("keywords", keywords).list("abilities", abilities);
            let record = record.with("abilities_of", abilities_of).with("activated_of", activated_of);
            let record = record.named("base", base).named("set", set).named("add", add).named("fix", fix);
            let record = record.with("swap", &swap.clone().map(Vec::from));
            record.flag("permanent", *permanent).with("label", label).with("cue", cue)
        }
    }
    Lost { Self::All => "all", Self::Keyword(name) => name.write() }
    Duration {
        Self::Call(call) => call.write(),
        Self::Variable(name) => variable(name),
        Self::Inline(expiry) => expiry.write(),
    }
    Expiry {
        Self { when, times, condition } => {
            Record::default().list("when", when).with("times", times).with("while", condition)
        }
    }
    Destination {
        Self { zone, at, controller, top, inherit, setup } => {
            let record = field("to", zone).with("at", at).with("controller", controller).with("top", top);
            record.with("inherit", inherit).with("setup", setup)
        }
    }
    Granting { Self::This => "this", Self::Keyword(name) => name.write() }
    Payment { Self::Price(price) => field("price", price), Self::CostOf(card) => field("card", card) }
    Occurrence {
        Self { event, source, target, player, amount, position } => {
            let record = field("event", event).with("source", source).with("target", target).with("player", player);
            record.with("amount", amount).with("position", position)
        }
    }
    Asking {
        Self { by, prompt, routine, default } => {
            field("by", by).with("prompt", prompt).with("routine", routine).with("default", default)
        }
    }
    Question {
        Self::Number { min, max } => field("number", max).with("min", min),
        Self::Things { among, bounds, optional, target } => {
            Record::default().and(among).and(bounds).with("optional", optional).flag("target", *target)
        },
    }
    Candidates {
        Self::From(set) => field("from", set),
        Self::Word(set) => field("word", set),
        Self::Listed(words) => field("word", words),
    }
    Bounds { Self { count, min, max } => field("count", count).with("min", min).with("max", max) }
    Alternative { Self { text, condition, steps } => field("text", text).with("if", condition).with("do", steps) }
    Message {
        Self { holes, end } => holes.iter().map(|(text, hole)| format!("{text}{{{hole}}}")).collect::<String>() + end
    }
}
