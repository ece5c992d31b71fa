//! Listing what a player might do, and ruling most of it out without changing anything.
//!
//! An action's preconditions are whatever its own steps require before their first change. They are checked by
//! running those very steps, so there is no second set of rules to fall out of step.

use cardwright_lang::ir::{Ability, Op, Set, Step};
use cardwright_lang::procedures::ActionRule;
use cardwright_lang::word::Word;
use smallvec::SmallVec;

use super::actions::{self, Attempt, Candidate};
use super::announce::activated_abilities;
use super::{ArgumentsRead, Missing};
use crate::machine::events::offers::{may_have_offers, offers_for};
use crate::machine::payment::Bill;
use crate::machine::{Chooser, Flow, Halt, Machine, eval, steps, traits};
use crate::state::{Context, Frame, ObjectId, Topics};

/// One player's candidates, from which those that cannot be legal are weeded out as they come up.
#[derive(Default)]
pub(crate) struct Shortlist<'a> {
    candidates: Vec<(Candidate<'a>, Progress)>,
    /// The player's objects for the last action that was listed.
    objects: Vec<ObjectId>,
    /// Abilities that can pay are left to the payments that use them.
    omits_sources: bool,
    /// For [`Attempt::known_to_hold`], of the last candidate that was taken out.
    known_to_hold: usize,
    /// Empty, and kept for its room.
    frame: Frame,
}

/// How far a candidate has been checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    /// What the game does before the action changes something, and its preconditions can be checked only then.
    Unopened,
    /// It meets the preconditions that are the same for every object.
    Open,
    Possible,
}

impl<'a> Shortlist<'a> {
    pub fn without_sources() -> Self {
        Self { omits_sources: true, ..Self::default() }
    }

    /// Lists a player's actions, one for each object and ability.
    pub fn fill(&mut self, m: &mut Machine<'a>, actor: ObjectId) -> Flow {
        self.candidates.clear();
        m.till.forget_supply();
        // What comes before an action may depend on the action's name, but seldom does anything.
        let mut opens_idly: Option<(&ActionRule, ArgumentsRead)> = None;
        let mut last_general: Option<(&ActionRule, ArgumentsRead, Flow)> = None;
        let (mut listed, mut game, mut own) = (None, m.state.game_context(None), Context::of(actor, actor, None));
        for rule in &m.procedures.actions {
            if rule.offers.is_some_and(|(event, fewest)| fewest == 0 && !m.state.interest().in_event(event))
                || (rule.spends.is_some() && !m.state.interest().has_optional_resources)
            {
                continue;
            }
            if !m.procedures.before_action.is_empty()
                && opens_idly.is_none_or(|(known, read)| read.may_tell_apart(known.word, rule.word))
            {
                let opening = check(m, rule.word, &m.procedures.before_action, &mut game);
                opens_idly = opening.is_ok().then_some((rule, m.arguments_read));
            }
            let general = &rule.steps[..rule.general_steps];
            let progress = match opens_idly {
                _ if m.is_plain() => Progress::Possible,
                None if !m.procedures.before_action.is_empty() => Progress::Unopened,
                _ => {
                    let same = last_general.filter(|(known, read, _)| {
                        known.general_digest == rule.general_digest && !read.may_tell_apart(known.word, rule.word)
                    });
                    let known = same.unwrap_or_else(|| {
                        let outcome = check(m, rule.word, general, &mut own);
                        (rule, m.arguments_read, outcome)
                    });
                    match last_general.insert(known).2 {
                        Ok(()) => Progress::Open,
                        Err(Halt::Rejected) => continue,
                        Err(_) => Progress::Possible,
                    }
                }
            };
            let bare = Candidate { rule, actor, object: None, ability: 0 };
            let Some((set, _)) = &rule.object else {
                self.candidates.push((bare, progress));
                continue;
            };
            if rule.numbers_abilities && self.omits_sources {
                listed = None;
                m.without_rolling(|m| self.list_holders(m, bare, set))?;
            } else if listed.replace((rule.object_digest, rule.any_owner)) != Some((rule.object_digest, rule.any_owner))
            {
                self.objects.clear();
                m.without_rolling(|m| {
                    eval::for_each_object(m, set, &own.scope(), |state, object| {
                        // A description such as `card in hand` covers every player's, and each acts with their own.
                        if rule.any_owner || state[object].controller == actor {
                            self.objects.push(object);
                        }
                    })
                })?;
            }
            if !self.objects.is_empty() {
                self.add(m, bare, progress)?;
            }
        }
        Ok(())
    }

    /// Few objects have an ability to activate, so those are found first, and then put to the action's test.
    fn list_holders(&mut self, m: &mut Machine<'a>, bare: Candidate<'a>, set: &'a Set) -> Flow {
        self.objects.clear();
        let (state, context) = (&m.state, Context::of(bare.actor, bare.actor, None));
        for zone in state.zones().iter().filter(|zone| zone.summary.may_have_activated()) {
            for &id in &zone.pile {
                if state[id].summary.may_have_activated() && (bare.rule.any_owner || state[id].controller == bare.actor)
                {
                    self.objects.push(id);
                }
            }
        }
        let mut kept = 0;
        for at in 0..self.objects.len() {
            self.objects[kept] = self.objects[at];
            kept += usize::from(eval::is_among(m, set, self.objects[at].into(), &context.scope())?);
        }
        self.objects.truncate(kept);
        Ok(())
    }

    fn add(&mut self, m: &mut Machine<'a>, bare: Candidate<'a>, progress: Progress) -> Flow {
        let before = self.candidates.len();
        let with = |id, ability| (Candidate { object: Some(id), ability, ..bare }, progress);
        if bare.rule.numbers_abilities {
            for &id in &self.objects {
                let is_open = |ability: &Ability| {
                    ability.zones.contains(m.state[id].zone) && !(self.omits_sources && ability.source.is_some())
                };
                for (number, held) in (0..).zip(activated_abilities(&m.state, id)) {
                    self.candidates.extend(is_open(held.ability).then(|| with(id, number)));
                }
            }
        } else if let Some((event, fewest)) = bare.rule.offers {
            for &id in &self.objects {
                let offers = if may_have_offers(m, event, id) { offers_in(m, with(id, 0).0)?.len() } else { 0 };
                let count = offers.max(fewest);
                (0..count as i32).for_each(|number| self.candidates.push(with(id, number)));
            }
        } else {
            self.candidates.extend(self.objects.iter().map(|&id| with(id, 0)));
        }
        if bare.rule.spends.is_some() {
            self.candidates.extract_if(before.., |(own, _)| !own.has_cost_to_fit(&m.state)).for_each(drop);
        }
        m.spend(4 * (self.candidates.len() - before))
    }

    pub fn reverse(&mut self) {
        self.candidates.reverse();
    }

    pub fn retain(&mut self, keep: impl Fn(&Candidate<'a>) -> bool) {
        self.candidates.retain(|(candidate, _)| keep(candidate));
    }

    pub fn is_empty(&self) -> bool {
        self.candidates.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Candidate<'a>> {
        self.candidates.iter().map(|&(candidate, _)| candidate)
    }

    /// Takes out the next candidate that meets its preconditions. `pick` says which of so many to look at, and the
    /// last takes its place.
    pub fn next(&mut self, m: &mut Machine<'a>, mut pick: impl FnMut(usize) -> usize) -> Flow<Option<Candidate<'a>>> {
        while !self.is_empty() {
            m.spend(1)?;
            let (candidate, progress) = self.candidates.swap_remove(pick(self.candidates.len()));
            self.known_to_hold = 0;
            let is_possible = match progress {
                Progress::Unopened => self.judge_when_opened(m, candidate),
                Progress::Open => self.judge_when_open(m, candidate),
                Progress::Possible => true,
            };
            if is_possible {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    /// The candidate that was last taken out, to be tried before anything changes.
    pub fn attempt(&self, candidate: Candidate<'a>, missing: Missing) -> Attempt<'a> {
        Attempt { known_to_hold: self.known_to_hold, ..candidate.bare(missing) }
    }

    fn judge_when_open(&mut self, m: &mut Machine<'a>, candidate: Candidate<'a>) -> bool {
        let (rule, mut context) = (candidate.rule, candidate.context_in(std::mem::take(&mut self.frame)));
        let mut steps = &rule.steps[rule.general_steps..];
        let outcome = checking(m, rule.word, |m| {
            m.read = Topics::NONE;
            while let [Step { op: Op::Require { test, .. }, .. }, later @ ..] = steps {
                if !eval::holds(m, test, &context.scope())? {
                    return Err(Halt::Rejected);
                }
                steps = later;
            }
            if will_hold_again(m) {
                self.known_to_hold = rule.steps.len() - steps.len();
                if let [Step { op: Op::Permit(occurrence), marks: 0, .. }, later @ ..] = steps {
                    steps::permit(m, occurrence, &context)?;
                    self.known_to_hold += usize::from(will_hold_again(m));
                    steps = later;
                }
            }
            go_on_checking(m, steps, &mut context)
        });
        self.frame = context.frame;
        self.frame.clear();
        may_be_legal(m, outcome)
    }

    /// While the changes that come before this action stand, every other that they also come before is judged too.
    fn judge_when_opened(&mut self, m: &mut Machine<'a>, candidate: Candidate<'a>) -> bool {
        m.trial(Chooser::first_answers(), |m| {
            let opening = actions::open(m, candidate.rule.word, None);
            let read = m.arguments_read;
            let mut is_possible = |other| opening.map_or_else(|halt| halt != Halt::Rejected, |()| judge(m, other));
            self.candidates.retain_mut(|(other, progress)| {
                if *progress != Progress::Unopened || read.may_tell_apart(candidate.rule.word, other.rule.word) {
                    return true;
                }
                *progress = Progress::Possible;
                is_possible(*other)
            });
            is_possible(candidate)
        })
    }
}

/// The offers that a candidate's `ability` numbers.
#[inline(never)]
pub(crate) fn offers_in<'a>(m: &mut Machine<'a>, candidate: Candidate<'a>) -> Flow<SmallVec<[&'a Ability; 2]>> {
    let (rule, steps) = (candidate.rule, &candidate.rule.before_offers);
    let Some(((event, _), object)) = rule.offers.zip(candidate.object) else { return Ok(SmallVec::new()) };
    let find = |m: &mut Machine<'a>| m.without_rolling(|m| offers_for(m, event, object, candidate.actor));
    if steps.is_empty() || check(m, rule.word, steps, &mut candidate.context()).is_ok() {
        return find(m);
    }
    m.trial(Chooser::first_answers(), |m| match steps::perform(m, steps, &mut candidate.context()) {
        Err(Halt::Rejected) => Ok(SmallVec::new()),
        outcome => outcome.and_then(|()| traits::sync(m)).and_then(|()| find(m)),
    })
}

/// Whether what the game does before this action would change anything.
pub(crate) fn opens_with_change(m: &mut Machine, action: Word) -> bool {
    check(m, action, &m.procedures.before_action, &mut m.state.game_context(None)).is_err()
}

fn judge<'a>(m: &mut Machine<'a>, candidate: Candidate<'a>) -> bool {
    let outcome = check(m, candidate.rule.word, &candidate.rule.steps, &mut candidate.context());
    may_be_legal(m, outcome)
}

/// What tried other steps, or looked at the target or position, may come out otherwise when the action is taken.
#[inline]
fn will_hold_again(m: &Machine) -> bool {
    !m.read.meets(Topics::UNFORESEEN) && !m.arguments_read.target && !m.arguments_read.position
}

/// False if a check has refused an action whatever its target and position.
fn may_be_legal(m: &Machine, outcome: Flow) -> bool {
    outcome != Err(Halt::Rejected) || m.arguments_read.target || m.arguments_read.position
}

/// Runs steps up to their first change.
#[inline]
fn check<'a>(m: &mut Machine<'a>, action: Word, steps: &'a [Step], context: &mut Context<'a>) -> Flow {
    checking(m, action, |m| if steps.is_empty() { Ok(()) } else { go_on_checking(m, steps, context) })
}

#[inline(always)]
fn checking<'a>(m: &mut Machine<'a>, action: Word, work: impl FnOnce(&mut Machine<'a>) -> Flow) -> Flow {
    (m.doing, m.arguments_read) = (Some(action), ArgumentsRead::default());
    m.arguments.missing = Missing::Rejects;
    if !m.arguments.owed.is_empty() {
        m.arguments.owed = Bill::default();
    }
    traits::sync(m)?;
    let explains = std::mem::replace(&mut m.explains, false);
    m.is_checking = true;
    let outcome = work(m);
    (m.is_checking, m.explains) = (false, explains);
    outcome
}

/// Most preconditions are only tests, and are made here, without the interpreter.
#[inline(always)]
fn go_on_checking<'a>(m: &mut Machine<'a>, mut steps: &'a [Step], context: &mut Context<'a>) -> Flow {
    while let [step, later @ ..] = steps {
        steps = match &step.op {
            Op::Require { test, .. } if eval::holds(m, test, &context.scope())? => later,
            Op::Require { .. } => return Err(Halt::Rejected),
            Op::If { test, then, otherwise } if later.is_empty() => {
                if eval::holds(m, test, &context.scope())? {
                    then
                } else {
                    otherwise
                }
            }
            Op::Permit(occurrence) if step.marks == 0 => steps::permit(m, occurrence, context).map(|()| later)?,
            _ if steps::changes_at_once(step) => return Err(Halt::WouldChange),
            _ => return interpret(m, steps, context),
        };
    }
    Ok(())
}

#[inline(never)]
fn interpret<'a>(m: &mut Machine<'a>, steps: &'a [Step], context: &mut Context<'a>) -> Flow {
    m.arguments.owed = Bill::default();
    steps::perform(m, steps, context)
}
