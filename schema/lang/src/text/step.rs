//! Steps and changes in words.

use super::grammar::{Phrase, listed, spaced, with_full_stop};
use super::{Mood, Variable, Writer, names};
use crate::card::capitalised;
use crate::definition::DefinitionKind;
use crate::tree::{
    Ability, Candidates, Change, Combinator, Destination, Duration, Expr, Granting, Kept, Lost, Name, Occurrence,
    Optional, Payment, Primitive, Question, Spanned, Step, Unit, Verb, Words,
};

impl Writer<'_> {
    /// Sentences without the first capital and the last full stop.
    pub fn steps(&mut self, steps: &[Spanned<Step>]) -> String {
        self.sentences(steps, Mood::Indicative)
    }

    pub(super) fn sentences(&mut self, steps: &[Spanned<Step>], mood: Mood) -> String {
        let sentences = self.said(steps, mood).into_iter();
        sentences.reduce(|text, next| format!("{} {}", with_full_stop(text), capitalised(&next))).unwrap_or_default()
    }

    /// Steps inside another step, kept to one sentence so that its reach is clear.
    fn clauses(&mut self, steps: &[Spanned<Step>], mood: Mood) -> String {
        self.said(steps, mood).join(", then ")
    }

    /// Each step that has words. Only the first is in that mood.
    fn said(&mut self, steps: &[Spanned<Step>], mood: Mood) -> Vec<String> {
        let mut said = Vec::new();
        for step in steps {
            let text = self.step(step, if said.is_empty() { mood } else { Mood::Indicative });
            said.extend(Some(text).filter(|text| !text.is_empty()));
        }
        said
    }

    fn step(&mut self, step: &Step, mood: Mood) -> String {
        let test = step.guard.as_ref().map(|test| self.clause("if", test));
        let mood = if test.is_some() { Mood::Indicative } else { mood };
        let mut text = match &step.verb.node {
            Verb::Call(call) => self.call(DefinitionKind::Effect, call, mood),
            Verb::Primitive(primitive) => self.primitive(primitive, mood),
            Verb::Combinator(combinator) => self.combinator(combinator, mood),
            Verb::Variable(name) => self.mention(name).text,
            Verb::Invalid(text) => text.clone(),
        };
        if !text.is_empty() && !step.tags.is_empty() {
            text += &format!(" ({})", spaced(&names(&step.tags, "and")));
        }
        match (test, &step.otherwise) {
            (Some(test), Some(otherwise)) => {
                format!("{test}, {text}; otherwise {}", self.clauses(otherwise, Mood::Indicative))
            }
            (Some(test), None) if !text.is_empty() => format!("{test}, {text}"),
            _ => text,
        }
    }

    /// ` WORD ...`, or nothing.
    pub(super) fn after(&mut self, word: &str, expr: &Optional<Expr>) -> String {
        expr.as_ref().map_or_else(String::new, |expr| format!(" {word} {}", self.one(expr)))
    }

    fn primitive(&mut self, primitive: &Primitive, mood: Mood) -> String {
        match primitive {
            Primitive::Move { what, to } => format!("move {} to {}", self.every(what), self.destination(to)),
            Primitive::Create { card, count, to } => {
                let count = count.as_ref().map_or_else(|| "a".to_owned(), |count| self.one(count));
                format!("create {count} {} in {}", self.words(card), self.destination(to))
            }
            Primitive::Set { on, writes } => {
                let whose = self.subject(on).possessive();
                let writes = writes.iter().map(|(name, value)| format!("{} to {}", spaced(name), self.argument(value)));
                format!("set {whose} {}", listed(writes, "and"))
            }
            Primitive::Counters { name, on, amount, .. } => {
                let amount = amount.as_ref().map_or_else(|| Phrase::numeral(1), |amount| self.indefinite(amount));
                let one = format!("{} counter", self.words(name));
                let unit = Unit { is_signed: false, many: format!("{one}s"), one: Some(one) };
                match amount.text.strip_prefix('-') {
                    Some(size) => {
                        let size = size.parse().map_or_else(|_| Phrase::new(size), Phrase::numeral);
                        format!("remove {} from {}", size.of_unit(&unit), self.subject(on))
                    }
                    None => format!("put {} on {}", amount.of_unit(&unit), self.subject(on)),
                }
            }
            Primitive::Modify { what, change, until, stacks: _ } => {
                let text = self.change(what, change, "get", mood);
                until.iter().fold(text, |text, until| format!("{text} {}", self.duration(until)))
            }
            Primitive::Delay { ability, until } => self.delay(ability, until),
            Primitive::Unmodify { from, granting } => match granting {
                Some(Granting::This) => "end this effect".to_owned(),
                Some(Granting::Keyword(keyword)) => {
                    let subject = self.clause_subject(from, mood);
                    subject.before(&format!("{} {}", subject.verb("lose"), spaced(keyword)))
                }
                None => format!("remove all modifiers from {}", self.subject(from)),
            },
            Primitive::Shuffle { zone, of } => format!("shuffle the {}{}", zone.node, self.after("of", of)),
            Primitive::Show { what, to } => format!("show {}{}", self.every(what), self.after("to", to)),
            Primitive::Retarget { what, by: _, to, must } => {
                let verb = if *must || to.is_some() { "change a target of" } else { "choose new targets for" };
                format!("{verb} {}{}", self.every(what), self.after("to", to))
            }
            Primitive::Pay { price, by, extra: _, owe: _, check: _ } => {
                let price = match price {
                    Payment::Price(price) => price.node.to_string(),
                    Payment::CostOf(_) => "its cost".to_owned(),
                };
                match by.as_ref().map(|by| (by, self.every(by))) {
                    Some((by, who)) if !who.is_you() && !mood.leaves_out(Some(by), &who) => {
                        format!("{who} {} {price}", who.verb("pay"))
                    }
                    _ => format!("pay {price}"),
                }
            }
            Primitive::Raise(Occurrence { event, target, amount, .. }) => {
                let target = target.as_ref().map_or_else(String::new, |target| format!(" {}", self.every(target)));
                format!("{}{target}{}", spaced(&event.node.to_string()), self.after("for", amount))
            }
            Primitive::Amend { amount, target, to, tag } => {
                let changes = [("amount", amount), ("target", target)]
                    .map(|(name, value)| value.as_ref().map(|value| format!("the {name} becomes {}", self.one(value))));
                let to = to.as_ref().map(|zone| format!("it goes to the {} instead", zone.node));
                let tag = (!tag.is_empty()).then(|| format!("it counts as {}", spaced(&names(tag, "and"))));
                listed(changes.into_iter().chain([to, tag]).flatten(), "and")
            }
            Primitive::Cancel => "prevent that".to_owned(),
            Primitive::Lose { who } => format!("the game is lost for {}", self.every(who)),
            Primitive::Schedule { turn, phases, steps, skip_to } => {
                let turn = turn.as_ref().map(|who| self.every(who));
                let turn = turn.map(|who| format!("{who} {} an extra turn after this one", who.verb("take")));
                let added = [("phase", phases), ("step", steps)].into_iter().filter(|(_, added)| !added.is_empty());
                let added =
                    added.map(|(kind, added)| format!("add the {} {kind} after this {kind}", names(added, "and")));
                let skip = skip_to.as_ref().map(|step| format!("skip to the {} step", step.node));
                listed(turn.into_iter().chain(added).chain(skip), "and")
            }
            Primitive::Advance { to } => format!("play on to the {} step", to.node),
            Primitive::Billing(step) => self.billing(step),
            Primitive::Announce { what, .. } => format!("announce {}", self.subject(what)),
            Primitive::Resolve => "resolve the top of the stack".to_owned(),
            Primitive::Copy { what, controller, retarget, to, setup } => {
                let retargets = retarget.as_ref().is_some_and(|retarget| !retarget.is_constant(false));
                let targets = if retargets { ", with new targets" } else { "" };
                let setup = setup.as_ref().map(|steps| format!(", and {}", self.clauses(steps, Mood::Indicative)));
                let setup = setup.unwrap_or_default();
                format!(
                    "copy {}{}{targets}{}{setup}",
                    self.subject(what),
                    self.after("for", controller),
                    self.after("targeting", to)
                )
            }
        }
    }

    fn clause_subject(&mut self, expr: &Optional<Expr>, mood: Mood) -> Subject {
        let phrase = self.subject(expr);
        Subject { is_left_out: mood.leaves_out(expr.as_deref(), &phrase), phrase }
    }

    fn destination(&mut self, to: &Destination) -> String {
        let top = if to.top.as_ref().is_some_and(|top| top.is_constant(true)) { "the top of " } else { "" };
        let setup = to.setup.as_ref().map(|steps| format!(", and {}", self.clauses(steps, Mood::Indicative)));
        let (at, controller) = (self.after("at", &to.at), self.after("for", &to.controller));
        format!("{top}the {}{at}{controller}{}", spaced(&to.zone.node.to_string()), setup.unwrap_or_default())
    }

    fn delay(&mut self, ability: &Ability, until: &Optional<Duration>) -> String {
        let ability = self.ability(ability);
        let mut letters = ability.trim_end_matches('.').chars();
        let ability: String = letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
        let until = until.as_ref().map_or_else(|| "once".to_owned(), |until| self.duration(until));
        format!("{until}, {ability}")
    }

    fn combinator(&mut self, combinator: &Combinator, mood: Mood) -> String {
        let plain = Mood::Indicative;
        match combinator {
            Combinator::Do(steps) | Combinator::Then(steps) | Combinator::Together(steps) => self.clauses(steps, mood),
            Combinator::Later { steps, idle: _ } => self.clauses(steps, mood),
            Combinator::Each { name, over, steps } => {
                let (each, later) = (self.every(over), Phrase::new(format!("that {}", spaced(name))));
                self.variables.push(Variable { name: name.clone(), first: None, later });
                format!("for {each}, {}", self.clauses(steps, plain))
            }
            Combinator::Repeat { times, condition, steps } => {
                let times = times.as_ref().map(|times| match self.indefinite(times) {
                    times if times.is_numeral(2) => "twice".to_owned(),
                    times => format!("{times} times"),
                });
                let test = condition.as_ref().map(|test| format!("while {}", self.condition(test)));
                format!("{}, {}", listed(times.into_iter().chain(test), "and"), self.clauses(steps, plain))
            }
            Combinator::Let(values) => {
                for (name, value) in values {
                    // It is to be updated, and stands for what it is then given.
                    if value.is_name("nothing") {
                        continue;
                    }
                    let meaning = self.every(value);
                    // Saying a random pick again would read as another pick.
                    let is_random = meaning.text.contains("random");
                    let later = if is_random { Phrase::new(format!("the {}", spaced(name))) } else { meaning.clone() };
                    self.variables.push(Variable { name: name.clone(), first: Some(meaning), later });
                }
                String::new()
            }
            Combinator::Update(values) => listed(values.iter().map(|(name, value)| self.update(name, value)), "and"),
            Combinator::Choose { question, asking } => match asking.by.as_ref().map(|by| (by, self.every(by))) {
                Some((by, who)) if !who.is_you() && !mood.leaves_out(Some(by), &who) => {
                    format!("{who} {} {}", who.verb("choose"), self.question(question))
                }
                _ => format!("choose {}", self.question(question)),
            },
            Combinator::May { steps, otherwise, asking } => {
                let who = asking.by.as_ref().map_or_else(Phrase::you, |by| self.every(by));
                let text = format!("{who} may {}", self.clauses(steps, Mood::Infinitive(asking.by.as_deref())));
                otherwise.iter().fold(text, |text, steps| format!("{text}; if not, {}", self.clauses(steps, plain)))
            }
            Combinator::OneOf { options, random, asking: _ } => {
                let options: Vec<String> = options.iter().map(|option| self.clauses(&option.steps, plain)).collect();
                format!("{}either {}", if *random { "at random, " } else { "" }, options.join("; or "))
            }
            Combinator::Because { .. } => String::new(),
            Combinator::Require { that, .. } => format!("only if {}", self.condition(that)),
            Combinator::Give(_) | Combinator::Buffer | Combinator::Settle | Combinator::Permit(_) => String::new(),
        }
    }

    /// Passing on a step's result under another name needs no words.
    fn update(&mut self, name: &Name, value: &Expr) -> String {
        let meaning = self.indefinite(value);
        let (later, text) = match value {
            Expr::Variable(_) => (meaning, String::new()),
            _ => (Phrase::of_result(name), format!("{} becomes {meaning}", Phrase::of_result(name))),
        };
        self.variables.push(Variable { name: name.clone(), first: None, later });
        text
    }

    /// What is chosen, to follow `choose`.
    pub fn question(&mut self, question: &Question) -> String {
        let (among, bounds) = match question {
            Question::Number { min, max } => {
                let min = min.as_ref().map_or_else(|| "0".to_owned(), |min| self.one(min));
                return format!("a number from {min} to {}", self.one(max));
            }
            Question::Things { among, bounds, .. } => (&among.node, bounds),
        };
        let count = self.how_many(bounds);
        match among {
            Candidates::Listed(Words::List(words)) => self.each(words, "or", Self::words),
            Candidates::Listed(words) => self.words(words),
            Candidates::From(named) if named.starts_with_variable() || named.is_random_sample() => {
                let among = self.description(named).text;
                match among.strip_prefix("each ") {
                    Some(kind) => format!("{count} {kind}"),
                    None => format!("{} of {among}", count.text.trim_end_matches(" of")),
                }
            }
            Candidates::From(set) | Candidates::Word(set) if count.is_numeral(1) => self.one(set),
            Candidates::From(set) | Candidates::Word(set) => format!("{count} {}", self.counted(bounds, set)),
        }
    }

    /// `gain` is the verb for what is added: a modifier's bearer gets it, and a static ability's has it.
    pub(super) fn change(&mut self, bearer: &Optional<Expr>, change: &Change, gain: &str, mood: Mood) -> String {
        let subject = self.clause_subject(bearer, mood);
        let gains = self.gains(change);
        let Change { copy, keep, controller, types, lose_types, lose, swap, .. } = change;
        let [be, gain, lose_verb, have] = ["be", gain, "lose", "have"].map(|verb| subject.verb(verb));
        let lost = lose.iter().map(|lost| match &lost.node {
            Lost::All => "all abilities".to_owned(),
            Lost::Keyword(keyword) => spaced(keyword),
        });
        let clauses = [
            copy.as_ref().map(|card| format!("{be} a copy of {}", self.words(card))),
            keep.contains(&Kept::Name).then(|| format!("{} {} name", subject.verb("keep"), subject.phrase.own())),
            keep.contains(&Kept::Ability).then(|| format!("{have} this ability")),
            keep.contains(&Kept::Abilities)
                .then(|| format!("{} {} abilities", subject.verb("keep"), subject.phrase.own())),
            change
                .reword
                .as_ref()
                .map(|words| format!("{have} the first of {} changed to the second", self.words(words))),
            controller.as_ref().map(|player| format!("{be} controlled by {}", self.one(player))),
            (!types.is_empty()).then(|| format!("{be} also of type {}", names(types, "and"))),
            (!lose_types.is_empty()).then(|| format!("{be} not of type {}", names(lose_types, "and"))),
            (!lose.is_empty()).then(|| format!("{lose_verb} {}", listed(lost, "and"))),
            (!gains.is_empty()).then(|| format!("{gain} {}", listed(gains, "and"))),
            swap.as_ref().map(|stats| format!("{have} {} {} switched", subject.phrase.own(), names(stats, "and"))),
        ];
        subject.before(&listed(clauses.into_iter().flatten(), "and"))
    }

    fn gains(&mut self, change: &Change) -> Vec<String> {
        let mut gains = Vec::new();
        let has_more = change.add.iter().any(|(_, amount)| amount.node != Expr::Number(0));
        for (stat, amount) in change.add.iter().filter(|(_, amount)| !has_more || amount.node != Expr::Number(0)) {
            gains.push(self.indefinite(amount).of_unit(&Unit { is_signed: true, one: None, many: spaced(stat) }));
        }
        for (stats, word) in [(&change.base, "base "), (&change.set, ""), (&change.fix, "fixed ")] {
            gains.extend(stats.iter().map(|(stat, value)| match self.one(value) {
                value if value.contains(' ') => format!("{word}{} equal to {value}", spaced(stat)),
                value => format!("{word}{} {value}", spaced(stat)),
            }));
        }
        gains.extend(change.keywords.iter().map(|keyword| self.granted_keyword(keyword)));
        gains.extend(change.abilities.iter().map(|ability| self.granted_ability(ability)));
        for (cards, which) in [(&change.abilities_of, "abilities"), (&change.activated_of, "activated abilities")] {
            gains.extend(cards.as_ref().map(|cards| format!("all {which} of {}", self.words(cards))));
        }
        gains.extend(change.lose_words.iter().map(|(tag, words)| format!("none of the {tag} {}", self.words(words))));
        gains.extend(change.words.iter().map(|(tag, words)| format!("the added {tag} {}", self.words(words))));
        gains.extend(change.set_words.iter().map(|(tag, words)| match &words.node {
            Words::List(none) if none.is_empty() => format!("no {tag}"),
            words => format!("the {tag} {}", self.words(words)),
        }));
        gains
    }
}

/// The subject of a clause, which its mood may leave out.
struct Subject {
    phrase: Phrase,
    is_left_out: bool,
}

impl Subject {
    fn verb(&self, infinitive: &str) -> String {
        if self.is_left_out { infinitive.to_owned() } else { self.phrase.verb(infinitive) }
    }

    fn before(&self, predicate: &str) -> String {
        if self.is_left_out { predicate.to_owned() } else { format!("{} {predicate}", self.phrase) }
    }
}
