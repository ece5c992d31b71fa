//! Decisions, and where their answers come from. A run never pauses: with no answer it stops, to be replayed.

use cardwright_lang::ir::{Alternative, Choice, Kind, Question};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::word::Word;

use crate::dice::Dice;
use crate::run::{Flow, Halt, Run, rejected};
use crate::trace::Note;
use crate::value::{Context, ObjectId, Thing, Things, Value};
use crate::{Answer, Decision, DecisionKind, Labelled};

#[derive(Clone)]
pub(crate) struct Chooser<'a> {
    script: &'a [Answer],
    pub used: Vec<bool>,
    /// How many decisions have had more than one legal answer.
    decisions: usize,
    fallback: Fallback,
    /// What the fallback has answered.
    pub invented: Vec<Answer>,
}

/// What happens when the script has no answer.
#[derive(Clone)]
enum Fallback {
    Stop,
    First,
    Random(Dice),
}

pub(crate) struct Pick<'a> {
    pub options: Things<'a>,
    pub kind: Kind,
    pub min: usize,
    pub max: usize,
    /// Nothing at all is also a legal answer.
    pub optional: bool,
}

/// Only put into words when someone has to read it.
type Prompt<'p, 'a> = &'p dyn Fn(&mut Run<'a>) -> Flow<String>;

/// A decision's legal answers.
enum Legal<'p, 'a> {
    Things(&'p Pick<'a>),
    Accept,
    Number(i32, i32),
    Options(&'p [(usize, &'a str)]),
}

impl<'a> Chooser<'a> {
    pub fn scripted(script: &'a [Answer], autopilot: Option<u64>) -> Self {
        let fallback = autopilot.map_or(Fallback::Stop, |seed| Fallback::Random(Dice::new(seed, Dice::ANSWERS)));
        Self { script, used: vec![false; script.len()], decisions: 0, fallback, invented: Vec::new() }
    }

    /// One that answers as this one is about to, and keeps no record.
    pub fn imitation(&self) -> Self {
        Self { fallback: self.fallback.clone(), ..Self::scripted(&[], None) }
    }

    pub fn first_answers() -> Self {
        Self { fallback: Fallback::First, ..Self::scripted(&[], None) }
    }
}

impl<'a> Legal<'_, 'a> {
    fn kind(&self) -> DecisionKind {
        match self {
            Self::Things(Pick { kind: Kind::Spaces, .. }) => DecisionKind::Position,
            Self::Things(Pick { kind: Kind::Words, .. }) => DecisionKind::Word,
            Self::Things(_) => DecisionKind::Objects,
            Self::Accept => DecisionKind::Accept,
            Self::Number(..) => DecisionKind::Number,
            Self::Options(_) => DecisionKind::Option,
        }
    }

    fn only_answer(&self) -> Option<Value<'a>> {
        match *self {
            Self::Things(pick) if pick.max == 0 => Some(Value::Things(Things::new())),
            Self::Things(pick) => {
                (pick.min == pick.options.len() && !pick.optional).then(|| Value::Things(pick.options.clone()))
            }
            Self::Number(min, max) if min == max => Some(Value::Number(min)),
            Self::Options([(index, _)]) => Some(Value::Number(*index as i32)),
            _ => None,
        }
    }

    fn allows(&self, answer: &Value<'a>) -> bool {
        match *self {
            Self::Things(pick) => {
                let things = answer.things();
                let is_fresh = |(index, thing): (usize, &Thing<'a>)| {
                    pick.options.contains(thing) && !things[..index].contains(thing)
                };
                ((pick.min..=pick.max).contains(&things.len()) || (pick.optional && things.is_empty()))
                    && things.iter().enumerate().all(is_fresh)
            }
            Self::Accept => true,
            Self::Number(min, max) => (min..=max).contains(&answer.number()),
            Self::Options(options) => options.iter().any(|&(index, _)| index as i32 == answer.number()),
        }
    }

    /// A random answer or, with no generator, the first.
    fn any_answer(&self, mut random: Option<&mut Dice>) -> Value<'a> {
        let mut below = |count: usize| random.as_deref_mut().map_or(0, |random| random.roll(count));
        match *self {
            Self::Things(pick) => {
                let declines = pick.optional && below(2) == 1;
                let count = if declines { 0 } else { pick.min + below(pick.max - pick.min + 1) };
                let mut things = pick.options.clone();
                if let Some(random) = random {
                    random.draw(&mut things, count);
                }
                things.truncate(count);
                Value::Things(things)
            }
            Self::Accept => Value::Flag(below(2) == 0),
            Self::Number(min, max) => {
                Value::Number(min.saturating_add(below(max.abs_diff(min).min(20) as usize + 1) as i32))
            }
            Self::Options(options) => Value::Number(options[below(options.len())].0 as i32),
        }
    }
}

impl<'a> Run<'a> {
    pub fn choose(&mut self, choice: &'a Choice, context: &mut Context<'a>) -> Flow<Value<'a>> {
        let Some(player) = self.player(&choice.by, context)? else { return Ok(Value::None) };
        self.spend(context.frame.weight())?;
        let asked_in = context.clone();
        let prompt = move |run: &mut Self| run.fill(&choice.prompt, &mut asked_in.clone());
        match &choice.question {
            Question::Things { from, kind, min, max, optional, target } => {
                let options = self.things(from, context)?;
                let (min, max, optional) =
                    (self.quantity(min, context)?, self.quantity(max, context)?, self.holds(optional, context)?);
                let pick = Pick { options, kind: *kind, min, max, optional };
                if *target {
                    self.follow_up(player, pick, &prompt, context)
                } else {
                    self.pick(player, pick, &prompt, context)
                }
                .map(Value::Things)
            }
            Question::Number { min, max } => {
                let min = self.number(min, context)?;
                let legal = Legal::Number(min, self.number(max, context)?.max(min));
                self.decide(player, &legal, &prompt, context)
            }
            Question::Accept => self.decide(player, &Legal::Accept, &prompt, context),
            Question::Options { options, random } => self.run_alternative(player, options, *random, &prompt, context),
        }
    }

    fn run_alternative(
        &mut self,
        player: ObjectId,
        options: &'a [Alternative],
        random: bool,
        prompt: Prompt<'_, 'a>,
        context: &mut Context<'a>,
    ) -> Flow<Value<'a>> {
        let mut open = Vec::new();
        for (index, option) in options.iter().enumerate() {
            open.extend(self.holds(&option.test, context)?.then_some((index, option.text.as_str())));
        }
        let index = match random {
            _ if open.is_empty() => return Ok(Value::None),
            true => open[self.state.random.roll(open.len())].0,
            false => self.option(player, &open, prompt, context)?,
        };
        self.steps(&options[index].steps, context)
    }

    /// A target chosen while something resolves: the action's next target answers it, if there is one.
    pub fn follow_up(
        &mut self,
        player: ObjectId,
        mut pick: Pick<'a>,
        prompt: Prompt<'_, 'a>,
        context: &Context<'a>,
    ) -> Flow<Things<'a>> {
        pick.options = self.targetable(pick.options, context)?;
        if pick.kind == Kind::Spaces || self.action.targets.is_empty() || pick.options.is_empty() {
            return self.pick(player, pick, prompt, context);
        }
        let given: Things =
            self.action.targets.drain(..pick.max.min(self.action.targets.len())).map(Thing::Object).collect();
        match given.iter().find(|thing| !pick.options.contains(thing)) {
            Some(&illegal) => self.illegal_target(illegal, &pick.options),
            None => self.trace_answer(player, Value::Things(given.clone()), context).map(|()| given),
        }
    }

    /// Takes all that there are if there are too few. Words and spaces are asked for one at a time.
    pub fn pick(
        &mut self,
        player: ObjectId,
        mut pick: Pick<'a>,
        prompt: Prompt<'_, 'a>,
        context: &Context<'a>,
    ) -> Flow<Things<'a>> {
        if pick.options.is_empty() && pick.min > 0 {
            return Ok(Things::new());
        }
        pick.max = pick.max.min(pick.options.len());
        pick.min = pick.min.min(pick.max);
        if !matches!(pick.kind, Kind::Spaces | Kind::Words) {
            return Ok(Things::from_slice(self.decide(player, &Legal::Things(&pick), prompt, context)?.things()));
        }
        let (mut picked, (min, max)) = (Things::new(), (pick.min, pick.max));
        (pick.min, pick.max) = (1, 1);
        let may_decline = std::mem::take(&mut pick.optional);
        while picked.len() < max {
            let may_stop = picked.len() >= min || (may_decline && picked.is_empty());
            if may_stop && !self.decide(player, &Legal::Accept, prompt, context)?.flag() {
                break;
            }
            picked.extend_from_slice(self.decide(player, &Legal::Things(&pick), prompt, context)?.things());
            pick.options.retain(|option| !picked.contains(option));
        }
        Ok(picked)
    }

    pub fn option(
        &mut self,
        player: ObjectId,
        options: &[(usize, &'a str)],
        prompt: Prompt<'_, 'a>,
        context: &Context<'a>,
    ) -> Flow<usize> {
        Ok(self.decide(player, &Legal::Options(options), prompt, context)?.number() as usize)
    }

    fn decide(
        &mut self,
        player: ObjectId,
        legal: &Legal<'_, 'a>,
        prompt: Prompt<'_, 'a>,
        context: &Context<'a>,
    ) -> Flow<Value<'a>> {
        self.spend(1 + self.chooser.script.len() / 8)?;
        let (index, only) = (self.chooser.decisions, legal.only_answer());
        let unused = || {
            self.chooser
                .script
                .iter()
                .enumerate()
                .filter(|&(entry, answer)| !self.chooser.used[entry] && answer.from_action <= self.actions_done)
        };
        let numbered = unused().find(|(_, answer)| only.is_none() && answer.decision == Some(index));
        let is_for =
            |answer: &Answer| self.find_object(&answer.player) == Some(player) && answer.kind() == Some(legal.kind());
        let entry = numbered.or_else(|| unused().find(|(_, answer)| answer.decision.is_none() && is_for(answer)));
        let given = entry.map(|(entry, answer)| {
            (entry, self.read_answer(answer).filter(|value| is_for(answer) && legal.allows(value)))
        });
        if let Some(only) = only {
            given
                .filter(|(_, value)| value.is_some())
                .into_iter()
                .for_each(|(entry, _)| self.chooser.used[entry] = true);
            return Ok(only);
        }
        let answer = match (given, &mut self.chooser.fallback) {
            (Some((entry, Some(value))), _) => {
                self.chooser.used[entry] = true;
                value
            }
            (Some((entry, None)), _) => {
                let decision = self.describe(player, legal, prompt, context)?;
                let decision = self.shown_decision(decision);
                return rejected(
                    "illegal-choice",
                    format!(
                        "choices[{entry}] is not a legal answer to \"{}\". Legal: {}",
                        decision.prompt,
                        decision.legal_answers()
                    ),
                );
            }
            (None, Fallback::Stop) => {
                return Err(Box::new(Halt::Awaiting(self.describe(player, legal, prompt, context)?)));
            }
            (None, Fallback::First) => legal.any_answer(None),
            (None, Fallback::Random(random)) => {
                let value = legal.any_answer(Some(random));
                let answer = self.write_answer(player, legal.kind(), &value);
                self.chooser.invented.push(answer);
                value
            }
        };
        self.chooser.decisions += 1;
        match legal {
            Legal::Options(options) => {
                let text =
                    options.iter().find(|&&(index, _)| index as i32 == answer.number()).map_or("", |&(_, text)| text);
                self.record(
                    Note::new(TraceKind::Choice, "{target} chooses: {word}").target(player).word(text),
                    context,
                )?;
            }
            _ => self.trace_answer(player, answer.clone(), context)?,
        }
        Ok(answer)
    }

    fn trace_answer(&mut self, player: ObjectId, answer: Value<'a>, context: &Context<'a>) -> Flow {
        self.record(Note::new(TraceKind::Choice, "{target} chooses {value}").target(player).value(answer), context)
            .map(drop)
    }

    /// `None` if it names an object that does not exist.
    fn read_answer(&self, answer: &Answer) -> Option<Value<'a>> {
        if let Some(ids) = &answer.objects {
            return ids.iter().map(|id| self.find_object(id)).collect::<Option<Vec<_>>>().map(Value::objects);
        }
        let thing =
            answer.position.map(Thing::Space).or(answer.word.as_deref().map(|word| Thing::Word(Word::of(word))));
        thing.map(Value::one).or(answer.accept.map(Value::Flag)).or(answer.number.or(answer.option).map(Value::Number))
    }

    fn write_answer(&self, player: ObjectId, kind: DecisionKind, value: &Value<'a>) -> Answer {
        let mut answer =
            Answer { player: self.id_of(player).into(), decision: Some(self.chooser.decisions), ..Answer::default() };
        let things = value.things().iter();
        match kind {
            DecisionKind::Objects => {
                answer.objects =
                    Some(things.filter_map(|thing| thing.object()).map(|id| self.id_of(id).into()).collect())
            }
            DecisionKind::Position => answer.position = things.copied().find_map(Thing::space),
            DecisionKind::Word => {
                answer.word = things.copied().find_map(Thing::word).map(|word| self.spell(word).to_owned())
            }
            DecisionKind::Accept => answer.accept = Some(value.flag()),
            DecisionKind::Number => answer.number = Some(value.number()),
            DecisionKind::Option => answer.option = Some(value.number()),
        }
        answer
    }

    fn describe(
        &mut self,
        player: ObjectId,
        legal: &Legal<'_, 'a>,
        prompt: Prompt<'_, 'a>,
        context: &Context<'a>,
    ) -> Flow<Decision> {
        let mut decision = Decision {
            index: self.chooser.decisions,
            player: self.id_of(player).into(),
            prompt: prompt(self)?,
            source: self.id_of(context.this).into(),
            kind: legal.kind(),
            min: 1,
            max: 1,
            ..Decision::default()
        };
        match *legal {
            Legal::Things(pick) => {
                (decision.min, decision.max, decision.optional) =
                    (pick.min as i32, pick.max as i32, pick.optional || pick.min == 0);
                decision.objects =
                    pick.options.iter().filter_map(|thing| thing.object()).map(|id| self.id_of(id).into()).collect();
                decision.positions = pick.options.iter().filter_map(|thing| thing.space()).collect();
                decision.words = pick
                    .options
                    .iter()
                    .filter_map(|thing| thing.word())
                    .map(|word| self.spell(word).to_owned())
                    .collect();
            }
            Legal::Number(min, max) => (decision.min, decision.max) = (min, max),
            Legal::Options(options) => {
                decision.options =
                    options.iter().map(|&(index, text)| Labelled { index, text: text.to_owned() }).collect()
            }
            Legal::Accept => {}
        }
        Ok(decision)
    }
}
