//! Where the answers to decisions come from.

use std::borrow::Cow;

use cardwright_lang::ir::{Kind, Routine};

use super::play::foresight::Foresight;
use crate::scenario::{Answer, DecisionKind};
use crate::state::{Dice, DicePosition, Things, Value};

#[derive(Clone)]
pub(crate) struct Chooser<'a> {
    pub(super) script: Cow<'a, [Answer]>,
    /// The entries of the script that have been used, in that order.
    used: Vec<usize>,
    is_used: Vec<bool>,
    /// How many decisions have had more than one legal answer.
    pub(super) decisions: usize,
    /// An answer may wait for a later action than the present one.
    pub actions_done: usize,
    pub(super) fallback: Fallback,
    /// One bit for each seat whose decisions a random fallback leaves open.
    pub waits_for: u8,
    /// The routine decisions that are not given their defaults.
    pub asks: &'a [Routine],
    /// What the fallback has answered, if a record is kept.
    pub invented: Option<Vec<Answer>>,
    /// While an action is under way that offers only the answers with which it stands.
    pub(super) foresight: Option<Box<Foresight>>,
}

/// What happens when the script has no answer.
#[derive(Clone)]
pub(super) enum Fallback {
    Stop,
    First,
    Random(Dice),
}

pub(super) struct ChooserMark {
    used: usize,
    decisions: usize,
    invented: usize,
    dice: Option<DicePosition>,
}

impl<'a> Chooser<'a> {
    fn with(fallback: Fallback) -> Self {
        let (script, used, is_used) = (Cow::Borrowed(&[][..]), Vec::new(), Vec::new());
        Self {
            script,
            used,
            is_used,
            decisions: 0,
            actions_done: 0,
            fallback,
            waits_for: 0,
            asks: &[],
            invented: None,
            foresight: None,
        }
    }

    pub fn scripted(script: &'a [Answer], autopilot: Option<u64>) -> Self {
        let mut chooser = autopilot.map_or(Self::with(Fallback::Stop), Self::random);
        chooser.follow(script.into());
        Self { invented: Some(Vec::new()), ..chooser }
    }

    /// How many decisions and actions there have been.
    pub fn progress(&self) -> (usize, usize) {
        (self.decisions, self.actions_done)
    }

    /// One with no script, that goes on from this [progress](Self::progress).
    pub fn resumed((decisions, actions_done): (usize, usize), asks: &'a [Routine]) -> Self {
        Self { decisions, actions_done, asks, ..Self::scripted(&[], None) }
    }

    pub fn first_answers() -> Self {
        Self::with(Fallback::First)
    }

    pub fn random(seed: u64) -> Self {
        Self::with(Fallback::Random(Dice::new(seed, Dice::ANSWERS)))
    }

    /// One that answers as this one's fallback is about to, and keeps no record.
    pub fn imitation(&self) -> Self {
        Self { asks: self.asks, ..Self::with(self.fallback.clone()) }
    }

    /// Takes answers from this script in place of the last.
    pub fn follow(&mut self, script: Cow<'a, [Answer]>) {
        (self.used, self.is_used) = (Vec::new(), vec![false; script.len()]);
        self.script = script;
    }

    /// One that goes on from here with this script, and then takes the first answers.
    pub fn with_script(&self, script: Vec<Answer>) -> Self {
        let Self { decisions, actions_done, asks, .. } = *self;
        let mut chooser = Self { decisions, actions_done, asks, ..Self::first_answers() };
        chooser.follow(script.into());
        chooser
    }

    /// Leaves it with no script. Gives the answers that were used or invented, and those that were not.
    pub fn take_script(&mut self) -> (Vec<Answer>, Vec<Answer>) {
        let (mut used, mut unused) = (Vec::new(), Vec::new());
        for (answer, &is_used) in std::mem::take(&mut self.script).into_owned().into_iter().zip(&self.is_used) {
            if is_used { used.push(answer) } else { unused.push(answer) }
        }
        used.extend(self.invented.iter_mut().flat_map(|invented| invented.drain(..)));
        self.follow(Cow::default());
        (used, unused)
    }

    /// Undoing winds the random answers back. After this, they are others.
    pub fn stir(&mut self, seed: usize) {
        if let Fallback::Random(dice) = &mut self.fallback {
            dice.stir(seed as i64);
        }
    }

    pub fn has_decided(&self) -> bool {
        self.decisions > 0
    }

    pub fn unused(&self) -> impl Iterator<Item = (usize, &Answer)> {
        self.script.iter().enumerate().filter(|&(entry, _)| !self.is_used[entry])
    }

    pub(super) fn use_up(&mut self, entry: usize) {
        self.is_used[entry] = true;
        self.used.push(entry);
    }

    #[inline]
    pub(super) fn mark(&self) -> ChooserMark {
        ChooserMark {
            used: self.used.len(),
            decisions: self.decisions,
            invented: self.invented.as_ref().map_or(0, Vec::len),
            dice: if let Fallback::Random(dice) = &self.fallback { Some(dice.position()) } else { None },
        }
    }

    pub(super) fn undo(&mut self, mark: &ChooserMark) {
        self.used.drain(mark.used..).for_each(|entry| self.is_used[entry] = false);
        self.decisions = mark.decisions;
        if let Some(invented) = &mut self.invented {
            invented.truncate(mark.invented);
        }
        if let (Fallback::Random(dice), Some(position)) = (&mut self.fallback, &mark.dice) {
            dice.rewind(position);
        }
    }
}

/// Some things to choose among.
pub(super) struct Pick {
    pub options: Things,
    pub kind: Kind,
    pub min: usize,
    pub max: usize,
    /// Nothing at all is also a legal answer.
    pub optional: bool,
}

impl Pick {
    /// With no more wanted than there are.
    pub fn within_reach(self) -> Self {
        let max = self.max.min(self.options.len());
        Self { min: self.min.min(max), max, ..self }
    }
}

/// A decision's legal answers.
#[derive(Clone, Copy)]
pub(super) enum Legal<'p> {
    Things(&'p Pick),
    Accept,
    Number(i32, i32),
    Options(&'p [(usize, &'p str)]),
}

impl Legal<'_> {
    pub fn kind(self) -> DecisionKind {
        match self {
            Self::Things(Pick { kind: Kind::Spaces, .. }) => DecisionKind::Position,
            Self::Things(Pick { kind: Kind::Words, .. }) => DecisionKind::Word,
            Self::Things(_) => DecisionKind::Objects,
            Self::Accept => DecisionKind::Accept,
            Self::Number(..) => DecisionKind::Number,
            Self::Options(_) => DecisionKind::Option,
        }
    }

    pub fn only_answer(self) -> Option<Value> {
        match self {
            Self::Things(pick) if pick.max == 0 => Some(Value::Empty),
            Self::Things(pick) => (pick.min == pick.options.len() && !pick.optional).then(|| Value::of(&pick.options)),
            Self::Number(min, max) if min == max => Some(Value::Number(min)),
            Self::Options([(index, _)]) => Some(Value::Number(*index as i32)),
            _ => None,
        }
    }

    pub fn allows(self, answer: &Value) -> bool {
        match self {
            Self::Things(pick) => {
                let things = answer.things();
                let is_fresh = |(index, thing)| pick.options.contains(thing) && !things[..index].contains(thing);
                ((pick.min..=pick.max).contains(&things.len()) || (pick.optional && things.is_empty()))
                    && things.iter().enumerate().all(is_fresh)
            }
            Self::Accept => true,
            Self::Number(min, max) => (min..=max).contains(&answer.number()),
            Self::Options(options) => options.iter().any(|&(index, _)| index as i32 == answer.number()),
        }
    }

    /// A random answer or, with no dice, the first.
    pub fn any_answer(self, mut dice: Option<&mut Dice>) -> Value {
        let mut below = |count: usize| dice.as_deref_mut().map_or(0, |dice| dice.roll(count));
        match self {
            Self::Things(pick) => {
                let declines = pick.optional && below(2) == 1;
                let count = if declines { 0 } else { pick.min + below(pick.max - pick.min + 1) };
                let mut things = Things::from_slice(&pick.options);
                if let Some(dice) = dice {
                    dice.draw(&mut things, count);
                }
                things.truncate(count);
                Value::of(&things)
            }
            Self::Accept => Value::Flag(below(2) == 0),
            Self::Number(min, max) => {
                Value::Number(min.saturating_add(below(max.abs_diff(min).min(20) as usize + 1) as i32))
            }
            Self::Options(options) => Value::Number(options[below(options.len())].0 as i32),
        }
    }
}
