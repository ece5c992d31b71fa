//! Steps.

use std::borrow::Cow;

use serde_json::Value;

use super::value::MISSING;
use super::{Parser, shown, variable};
use crate::builtin::{self, CHANGE_FIELDS, DECORATIONS, StepKind};
use crate::definition::DefinitionKind;
use crate::fields;
use crate::finding::Finding;
use crate::ir::Type;
use crate::tree::{
    Alternative, Argument, Asking, Billing, Candidates, Combinator, Condition, Destination, Expr, Granting, Message,
    Name, Named, Occurrence, Optional, Payment, Primitive, Question, Routine, Spanned, Step, Steps, Symbol, Verb,
    Words,
};
use crate::walk::{Fields, Walk};

pub(crate) const BESIDE_VERB: [&str; 5] = ["as", "tags", "if", "then", "else"];

/// A built-in step's arguments by name. One that is not in a map is the first.
fn by_name(kind: StepKind, arguments: &Value) -> Cow<'_, Fields> {
    match (arguments, kind.row().fields.first()) {
        (Value::Object(fields), _) => Cow::Borrowed(fields),
        (Value::Null, _) | (_, None) => Cow::Owned(Fields::new()),
        (first, Some(name)) => Cow::Owned(Fields::from_iter([((*name).to_owned(), first.clone())])),
    }
}

/// The fields whose names the author picks, which are all but `fixed` and the decorations.
fn free_fields<'v>(fields: &'v Fields, fixed: &'v str) -> impl Iterator<Item = (&'v String, &'v Value)> {
    fields.iter().filter(move |(name, _)| *name != fixed && !DECORATIONS.contains(&name.as_str()))
}

impl Parser<'_> {
    pub fn steps(&mut self, value: &Value) -> Steps {
        self.each(value, |this, step| Some(this.step(step)))
    }

    pub(super) fn needed_steps(&mut self, fields: &Fields, name: &str) -> Spanned<Steps> {
        let steps = self.required(fields, name, |this, steps| this.spanned(steps, Self::steps));
        steps.unwrap_or_else(|| self.here(vec![self.here(self.plain_step(Verb::Invalid(String::new())))]))
    }

    fn plain_step(&self, verb: Verb) -> Step {
        Step { verb: self.here(verb), guard: None, otherwise: None, name: None, tags: Vec::new() }
    }

    fn step(&mut self, value: &Value) -> Step {
        if let Some(name) = variable(value) {
            return self.plain_step(Verb::Variable(name));
        }
        if let Value::String(verb) = value {
            return self.step_of(&Fields::from_iter([(verb.clone(), Value::Null)]));
        }
        match self.expect(value, "a step", value.as_object()) {
            Some(fields) => self.step_of(fields),
            None => self.plain_step(Verb::Invalid(shown(value))),
        }
    }

    fn step_of(&mut self, fields: &Fields) -> Step {
        let guard = self.optional(fields, "if", Self::condition);
        let written = fields.iter().find(|(name, _)| !BESIDE_VERB.contains(&name.as_str()));
        let verb = match written {
            Some((name, arguments)) => {
                let is_stray =
                    |other: &&String| *other != name && !["as", "tags", "if", "else"].contains(&other.as_str());
                for other in fields.keys().filter(is_stray) {
                    let message = format!(
                        "`{other}` stands beside `{name}`: start a new step with `- `, or indent it under `{name}`"
                    );
                    self.at(other, |this| this.fail("unknown-field", message));
                }
                self.at(name, |this| this.spanned(arguments, |this, arguments| this.verb(name, arguments)))
            }
            None => {
                let Spanned { node, span } = self.needed_steps(fields, "then");
                Spanned { node: Verb::Combinator(Box::new(Combinator::Then(node))), span }
            }
        };
        let otherwise = self.optional(fields, "else", Self::steps);
        let is_branch = match written {
            Some(_) => fields.contains_key("else"),
            None => fields.get("then").is_some_and(|then| !then.is_null()),
        };
        if is_branch && guard.is_none() {
            self.fail("missing-field", "`then` and `else` need an `if`");
        }
        let (mut tags, mut name) = (self.listed(fields, "tags", Self::name), self.result_name(fields));
        // The arguments of these are steps or the author's own names, so a decoration there is not theirs.
        let is_wrapper = |verb: &str| matches!(verb, "do" | "together" | "owe" | "let" | "update");
        if let Some((verb, Value::Object(arguments))) = written.filter(|(verb, _)| !is_wrapper(verb))
            && DECORATIONS.iter().any(|name| arguments.contains_key(*name))
        {
            self.at(verb, |this| {
                tags.splice(..0, this.listed(arguments, "tags", Self::name));
                name = name.take().or_else(|| this.result_name(arguments));
            });
        }
        Step { verb, guard, otherwise, name, tags }
    }

    fn result_name(&mut self, fields: &Fields) -> Optional<Name> {
        self.field(fields, "as", Self::spanned_name)?
    }

    fn spanned_name(&mut self, name: &Value) -> Optional<Name> {
        self.name(name).map(|name| self.here(name))
    }

    /// A game's own effect wins over a built-in step of its name, except inside that effect.
    fn verb(&mut self, name: &str, arguments: &Value) -> Verb {
        let is_own = self.effect != Some(name) && self.vocabulary.get(DefinitionKind::Effect, name).is_some();
        let Some(kind) = (!is_own).then(|| builtin::step(name)).flatten() else {
            let definition = self.definition(DefinitionKind::Effect, name);
            return Verb::Call(self.call(name, definition, arguments, DECORATIONS));
        };
        let (row, fields) = (kind.row(), by_name(kind, arguments));
        if !row.fields.is_empty() {
            self.only(&fields, &[row.fields, DECORATIONS, if row.changes { CHANGE_FIELDS } else { &[] }]);
        } else if kind.takes_nothing() && !matches!(arguments, Value::Null | Value::Bool(true)) {
            self.fail("wrong-arguments", format!("`{name}` takes no arguments"));
        }
        self.is_short_form = !arguments.is_object() && !fields.is_empty();
        self.built_in(kind, arguments, &fields).unwrap_or_else(|| Verb::Invalid(name.to_owned()))
    }

    fn built_in(&mut self, kind: StepKind, arguments: &Value, fields: &Fields) -> Option<Verb> {
        let primitive = |primitive| Verb::Primitive(Box::new(primitive));
        let combinator = |combinator| Verb::Combinator(Box::new(combinator));
        let no_words = || Words::Computed(MISSING.into());
        Some(match kind {
            StepKind::Move => primitive(Primitive::Move {
                what: self.needed(fields, "what", Self::objects, MISSING),
                to: self.destination(fields),
            }),
            StepKind::Create => primitive(Primitive::Create {
                card: self.needed(fields, "card", Self::words, no_words()),
                count: self.optional(fields, "count", Self::number),
                to: self.destination(fields),
            }),
            StepKind::Set => {
                let fields = self.map(arguments)?;
                primitive(Primitive::Set {
                    on: self.optional(fields, "on", Self::objects),
                    writes: self.writes(fields),
                })
            }
            StepKind::Counters => primitive(Primitive::Counters {
                name: self.needed(fields, "name", Self::words, no_words()),
                on: self.optional(fields, "on", Self::objects),
                amount: self.optional(fields, "amount", Self::number),
                must: self.is_set(fields, "must"),
            }),
            StepKind::Modify => primitive(self.modify(fields)),
            StepKind::Delay => {
                let fields = self.map(arguments)?;
                let until = self.optional(fields, "until", Self::duration);
                primitive(Primitive::Delay {
                    ability: Box::new(self.ability_among(fields, &["until", "as", "tags"])),
                    until,
                })
            }
            StepKind::Unmodify => primitive(Primitive::Unmodify {
                from: self.optional(fields, "from", Self::objects),
                granting: self.field(fields, "granting", Self::granting).flatten(),
            }),
            StepKind::Shuffle => primitive(Primitive::Shuffle {
                of: self.optional(fields, "of", Self::objects),
                zone: self.needed(fields, "zone", Self::symbol, Symbol::Invalid),
            }),
            StepKind::Show => primitive(Primitive::Show {
                what: self.needed(fields, "what", Self::objects, MISSING),
                to: self.optional(fields, "to", Self::objects),
            }),
            StepKind::Retarget => primitive(Primitive::Retarget {
                what: self.needed(fields, "what", Self::objects, MISSING),
                by: self.optional(fields, "by", Self::objects),
                to: self.optional(fields, "to", Self::objects),
                must: self.is_set(fields, "must"),
            }),
            StepKind::Pay => primitive(Primitive::Pay {
                price: match self.optional(fields, "card", Self::objects) {
                    Some(card) => Payment::CostOf(card),
                    None => Payment::Price(self.needed(fields, "price", Self::symbol, Symbol::Invalid)),
                },
                by: self.optional(fields, "by", Self::objects),
                extra: self.optional(fields, "extra", Self::number),
                owe: self.is_set(fields, "owe"),
                check: self.is_set(fields, "check"),
            }),
            StepKind::Produce => primitive(Primitive::Billing(self.produce(fields))),
            StepKind::Reprice => primitive(Primitive::Billing(self.reprice(fields))),
            StepKind::Substitute => primitive(Primitive::Billing(self.substitute(fields))),
            StepKind::Offer => primitive(Primitive::Billing(self.offer(fields))),
            StepKind::Owe => primitive(Primitive::Billing(Billing::Owe(self.steps(arguments)))),
            StepKind::Raise => primitive(Primitive::Raise(self.occurrence(fields))),
            StepKind::Amend => primitive(Primitive::Amend {
                amount: self.optional(fields, "amount", Self::number),
                target: self.optional(fields, "target", Self::objects),
                tag: self.listed(fields, "tag", Self::name),
                to: self.optional(fields, "to", Self::symbol),
            }),
            StepKind::Cancel => primitive(Primitive::Cancel),
            StepKind::Lose => primitive(Primitive::Lose { who: self.needed(fields, "who", Self::objects, MISSING) }),
            StepKind::Schedule => primitive(Primitive::Schedule {
                turn: self.optional(fields, "turn", Self::objects),
                phases: self.listed(fields, "phase", Self::name),
                steps: self.listed(fields, "step", Self::name),
                skip_to: self.field(fields, "skip_to", Self::spanned_name).flatten(),
            }),
            StepKind::Advance => {
                primitive(Primitive::Advance { to: self.required(fields, "to", Self::spanned_name)?? })
            }
            StepKind::Announce => primitive(Primitive::Announce {
                what: self.optional(fields, "what", Self::objects),
                ability: self.optional(fields, "ability", Self::number),
                pricing: self.pricing(fields),
            }),
            StepKind::Resolve => primitive(Primitive::Resolve),
            StepKind::Copy => primitive(Primitive::Copy {
                what: self.optional(fields, "what", Self::objects),
                controller: self.optional(fields, "controller", Self::objects),
                retarget: self.optional(fields, "retarget", Self::condition),
                to: self.optional(fields, "to", Self::objects),
                setup: self.optional(fields, "setup", Self::steps),
            }),
            StepKind::Do => combinator(Combinator::Do(self.steps(arguments))),
            // `if` stands beside a verb, and is never one.
            StepKind::If => return None,
            StepKind::Each => combinator(self.each_of(arguments)?),
            StepKind::Repeat => {
                let times = self.optional(fields, "times", Self::number);
                let condition = self.optional(fields, "while", Self::condition);
                if times.is_none() && condition.is_none() {
                    self.fail("missing-field", "`repeat` needs `times` or `while`");
                }
                combinator(Combinator::Repeat { times, condition, steps: self.needed_steps(fields, "do") })
            }
            StepKind::Let => combinator(Combinator::Let(self.assignments(arguments)?)),
            StepKind::Update => combinator(Combinator::Update(self.assignments(arguments)?)),
            StepKind::Give => combinator(Combinator::Give(self.value(arguments))),
            StepKind::Choose => {
                combinator(Combinator::Choose { question: self.question(fields)?, asking: self.asking(fields) })
            }
            StepKind::May => combinator(Combinator::May {
                steps: self.needed_steps(fields, "do"),
                asking: self.asking(fields),
                otherwise: self.optional(fields, "else", Self::steps),
            }),
            StepKind::OneOf => combinator(self.one_option(fields)),
            StepKind::Together => combinator(Combinator::Together(self.steps(arguments))),
            StepKind::Later => combinator(Combinator::Later {
                idle: self.is_set(fields, "idle"),
                steps: self.needed_steps(fields, "do"),
            }),
            StepKind::Buffer => combinator(Combinator::Buffer),
            StepKind::Settle => combinator(Combinator::Settle),
            StepKind::Require => combinator(Combinator::Require {
                that: self.needed(fields, "that", Self::condition, Condition::Expr(MISSING)),
                message: self.optional(fields, "message", Self::message),
                rule: self.text_field(fields, "rule"),
            }),
            StepKind::Because => combinator(Combinator::Because {
                about: self.needed(fields, "about", Self::objects, MISSING),
                text: self.needed(fields, "text", Self::message, Message::default()),
                after: self.optional(fields, "after", Self::objects),
                by: self.optional(fields, "by", Self::objects),
            }),
            StepKind::Permit => combinator(Combinator::Permit(self.occurrence(fields))),
        })
    }

    fn destination(&mut self, fields: &Fields) -> Destination {
        Destination {
            zone: self.needed(fields, "to", Self::symbol, Symbol::Invalid),
            at: self.optional(fields, "at", Self::spaces),
            controller: self.optional(fields, "controller", Self::objects),
            inherit: self.optional(fields, "inherit", Self::objects),
            setup: self.optional(fields, "setup", Self::steps),
            top: self.optional(fields, "top", Self::condition),
        }
    }

    fn writes(&mut self, fields: &Fields) -> Named<Argument> {
        let known = builtin::writable(self.rules);
        let write = |this: &mut Self, name: &str, value: &Value| {
            let argument = match known.clone().find(|(known, ..)| *known == name) {
                Some((.., Type::Number)) => Argument::Expr(this.number(value)),
                Some((.., Type::Flag)) => Argument::Condition(this.condition(value)),
                Some((.., Type::Set(kind))) => this.set(value, kind),
                None => {
                    this.report(Finding::unknown("unknown-field", "field", name, known.clone().map(|(name, ..)| name)));
                    return None;
                }
            };
            Some((name.into(), this.here(argument)))
        };
        free_fields(fields, "on").filter_map(|(name, value)| self.at(name, |this| write(this, name, value))).collect()
    }

    fn modify(&mut self, fields: &Fields) -> Primitive {
        Primitive::Modify {
            what: self.optional(fields, "what", Self::objects),
            change: self.change(fields),
            until: self.optional(fields, "until", Self::duration),
            stacks: self.optional(fields, "stacks", Self::condition),
        }
    }

    /// One of a scenario object's `modifiers`, as the steps that put it on `bearer`.
    pub fn modifier(&mut self, value: &Value, bearer: &Expr) -> Steps {
        const OWN: [&str; 2] = ["source", "notes"];
        let Some(fields) = self.map(value) else { return Vec::new() };
        self.only(fields, &[&OWN, &["until", "stacks"], CHANGE_FIELDS]);
        let bearer = || Some(bearer.clone().into());
        let notes =
            self.field(fields, "notes", |this, notes| this.map(notes).map(|notes| this.writes(notes))).flatten();
        let set = notes.map(|writes| Primitive::Set { on: bearer(), writes });
        let mut modify = fields.keys().any(|name| !OWN.contains(&name.as_str())).then(|| self.modify(fields));
        if let Some(Primitive::Modify { what, .. }) = &mut modify {
            *what = bearer();
        }
        let steps = set.into_iter().chain(modify);
        steps.map(|primitive| self.here(self.plain_step(Verb::Primitive(Box::new(primitive))))).collect()
    }

    fn granting(&mut self, value: &Value) -> Option<Granting> {
        let name = self.name(value)?;
        Some(if name == "this" { Granting::This } else { Granting::Keyword(self.keyword_name(name)) })
    }

    fn occurrence(&mut self, fields: &Fields) -> Occurrence {
        let event = |this: &mut Self, name: &Value| this.name(name).map_or(Symbol::Invalid, Symbol::Named);
        Occurrence {
            event: self.needed(fields, "event", event, Symbol::Invalid),
            target: self.optional(fields, "target", Self::objects),
            source: self.optional(fields, "source", Self::objects),
            player: self.optional(fields, "player", Self::objects),
            amount: self.optional(fields, "amount", Self::number),
            position: self.optional(fields, "position", Self::spaces),
        }
    }

    fn each_of(&mut self, arguments: &Value) -> Option<Combinator> {
        let fields = self.map(arguments)?;
        let mut loops = free_fields(fields, "do");
        let (Some((name, set)), None) = (loops.next(), loops.next()) else {
            let message = "`each` takes `do` and one name with its set, as in `{player: players, do: [...]}`";
            self.fail("wrong-arguments", message);
            return None;
        };
        let over = self.at(name, |this| this.spanned(set, Self::value));
        Some(Combinator::Each { name: name.into(), over, steps: self.needed_steps(fields, "do") })
    }

    fn assignments(&mut self, arguments: &Value) -> Option<Named<Expr>> {
        let named = self.map(arguments)?.iter();
        Some(named.map(|(name, value)| (name.into(), self.at(name, |this| this.spanned(value, Self::value)))).collect())
    }

    fn asking(&mut self, fields: &Fields) -> Asking {
        if fields.contains_key("default") && !fields.contains_key("routine") {
            self.fail("missing-field", "`default` needs `routine`: any other decision is always asked");
        }
        Asking {
            prompt: self.optional(fields, "prompt", Self::message),
            by: self.optional(fields, "by", Self::objects),
            routine: self
                .field(fields, "routine", |this, kind| this.one_of(kind, "routine", &Routine::NAMES))
                .flatten(),
            default: self.optional(fields, "default", Self::value),
        }
    }

    fn question(&mut self, fields: &Fields) -> Option<Question> {
        let mut given = ["from", "word", "number"].into_iter().filter(|name| fields.contains_key(*name));
        let (Some(what), None) = (given.next(), given.next()) else {
            self.fail("wrong-arguments", "`choose` takes one of `from`, `word` and `number`");
            return None;
        };
        if what == "number" {
            let min = self.optional(fields, "min", Self::number);
            return Some(Question::Number { min, max: self.needed(fields, what, Self::number, MISSING) });
        }
        let candidates = |this: &mut Self, value: &Value| match what {
            "from" => Candidates::From(this.value(value)),
            _ if value.is_array() => Candidates::Listed(this.words(value)),
            _ => Candidates::Word(this.value(value)),
        };
        Some(Question::Things {
            among: self.needed(fields, what, candidates, Candidates::From(MISSING)),
            bounds: Box::new(self.bounds(fields)),
            optional: self.optional(fields, "optional", Self::condition),
            target: self.is_set(fields, "target"),
        })
    }

    fn one_option(&mut self, fields: &Fields) -> Combinator {
        let options = self.listed(fields, "options", |this, option| {
            let option = this.record(option, fields::OPTION)?;
            Some(Alternative {
                steps: this.needed_steps(option, "do"),
                text: this.text_field(option, "text"),
                condition: this.optional(option, "if", Self::condition),
            })
        });
        if fields.get("options").is_none_or(|options| options.as_array().is_some_and(Vec::is_empty)) {
            self.fail("missing-field", "`options` is required");
        }
        Combinator::OneOf { options, random: self.is_set(fields, "random"), asking: self.asking(fields) }
    }
}
