//! The passing of steps, phases and turns.

use std::sync::LazyLock;

use cardwright_lang::ir::{EventId, TurnStepId};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::procedures::{Priority, Stretch};
use cardwright_lang::word::Word;

use super::actions::{close, open};
use super::settle::settle;
use super::stack;
use crate::machine::events::pipeline;
use crate::machine::{Flow, Halt, Machine, eval, steps, traits};
use crate::scenario::Advance;
use crate::state::{Change, EntryIndex, Event, ObjectId, Planned, Schedule, Stage, Topics, Turn};
use crate::trace::Remark;

/// The names by which `doing` knows the ways to pass.
pub(crate) static ADVANCE: LazyLock<Word> = LazyLock::new(|| Word::of("advance"));
static END_TURN: LazyLock<Word> = LazyLock::new(|| Word::of("endTurn"));
static RESOLVE: LazyLock<Word> = LazyLock::new(|| Word::of("resolve"));

/// Where passing stops: at this step of this turn, or at the next one that begins.
#[derive(Clone, Copy)]
struct Goal {
    turn: i32,
    step: TurnStepId,
}

impl Goal {
    fn is_reached(self, now: Turn) -> bool {
        now.number > self.turn || (now.number == self.turn && (now.skipped_from..=now.step).contains(&self.step))
    }

    fn lies_ahead(self, m: &Machine) -> bool {
        let now = m.state.turn().number;
        self.turn > now || (self.turn == now && m.state.coming_steps().any(|planned| planned.step == self.step))
    }
}

fn begin_passing<'a>(m: &mut Machine<'a>, name: Word, remark: impl FnOnce() -> Remark<'a>) -> Flow<Option<EntryIndex>> {
    let entry = m.record(&m.state.game_context(None), remark)?;
    open(m, name, entry)?;
    if m.state.turn().has_priority {
        settle(m, true, entry)?;
    }
    Ok(entry)
}

fn finish_passing(m: &mut Machine, hold: bool, entry: Option<EntryIndex>) -> Flow {
    if m.state.turn().has_priority { close(m, hold, entry) } else { traits::sync(m) }
}

pub(super) fn advance(m: &mut Machine, wanted: &Advance) -> Flow {
    let (rules, now) = (m.rules, m.state.turn());
    if wanted.is_one_step() {
        return pass_step(m, wanted.hold);
    }
    let Some(step) = wanted.goal(rules) else {
        return m
            .reject("phase-order", |_| "`advance` takes one of this game's phases, or one of its steps".to_owned());
    };
    let goal = Goal { turn: wanted.turn.unwrap_or(now.number), step };
    // A step may be the present one, but a phase is always a later one.
    let stays = wanted.phase.is_none() && goal.turn == now.number && goal.is_reached(now);
    if !stays && !goal.lies_ahead(m) {
        return m.reject("phase-order", |_| {
            let (there, here) = (&rules.steps[step].text, &rules.steps[now.step].text);
            format!("The {there} of turn {} does not come after the {here} of turn {}", goal.turn, now.number)
        });
    }
    let text = match goal.turn == now.number {
        true => "{source} plays on to the {word}",
        false => "{source} plays on to the {word} of turn {amount}",
    };
    let name =
        if wanted.phase.is_some() { &rules.phase_texts[rules.steps[step].phase] } else { &rules.steps[step].text };
    let remark = || Remark { amount: wanted.turn, ..Remark::new(TraceKind::Action, text).word(name) };
    let entry = begin_passing(m, *ADVANCE, remark)?;
    if !stays {
        pass_until(m, goal, entry)?;
    }
    finish_passing(m, wanted.hold, entry)
}

/// Plays on to the next step in which players can act.
fn pass_step(m: &mut Machine, hold: bool) -> Flow {
    let entry = begin_passing(m, *ADVANCE, || Remark::new(TraceKind::Action, "Everyone passes"))?;
    next_step(m, entry)?;
    while !m.state.turn().has_priority {
        next_step(m, entry)?;
    }
    close(m, hold, entry)
}

/// The `advance` step, by which an action moves play into a step of its own.
#[inline(never)]
pub(in crate::machine) fn move_into(m: &mut Machine, step: TurnStepId, parent: Option<EntryIndex>) -> Flow {
    m.read = Topics::ALL;
    let goal = Goal { turn: m.state.turn().number, step };
    if goal.is_reached(m.state.turn()) || !goal.lies_ahead(m) {
        return Ok(());
    }
    m.nested(|m| pass_until(m, goal, parent))
}

fn pass_until(m: &mut Machine, goal: Goal, parent: Option<EntryIndex>) -> Flow {
    loop {
        next_step(m, parent)?;
        if goal.is_reached(m.state.turn()) {
            return Ok(());
        }
    }
}

pub(super) fn end_turns(m: &mut Machine, times: i32) -> Flow {
    if times < 1 {
        return m.reject("times", |_| "`times` must be at least 1".to_owned());
    }
    for _ in 0..times {
        let entry = begin_passing(m, *END_TURN, || Remark::new(TraceKind::Action, "{source} ends the turn"))?;
        pass_until(m, Goal { turn: m.state.turn().number + 1, step: m.rules.main_step }, entry)?;
        finish_passing(m, false, entry)?;
    }
    Ok(())
}

/// Everyone passes, so that the top of the stack resolves. What that triggers goes on the stack and waits.
pub(super) fn resolve(m: &mut Machine, times: i32) -> Flow {
    if times < 1 {
        return m.reject("times", |_| "`times` must be at least 1".to_owned());
    }
    for _ in 0..times {
        let entry = begin_passing(m, *RESOLVE, || Remark::new(TraceKind::Action, "Everyone passes"))?;
        if !stack::drop_dead(m) {
            return m.reject("empty-stack", |_| "The stack is empty, so there is nothing to resolve".to_owned());
        }
        stack::resolve_top(m)?;
        finish_passing(m, true, entry)?;
    }
    Ok(())
}

fn next_step(m: &mut Machine, parent: Option<EntryIndex>) -> Flow {
    m.room_for_changes()?;
    if !m.state.agenda().stack.is_empty() {
        settle(m, false, parent)?;
    }
    let (now, rule) = (m.state.turn(), &m.procedures.turn);
    let (step, next) = (&rule.steps[now.step], m.state.coming_steps().next());
    steps::procedure(m, &step.end, parent)?;
    let repeats = step.priority == Priority::IfNeeded && now.has_priority;
    if !repeats && next.is_none_or(|next| next.opens_phase) {
        steps::procedure(m, &rule.phases[m.rules.steps[now.step].phase].end, parent)?;
    }
    if now.has_priority && step.priority == Priority::Always {
        settle(m, false, parent)?;
    }
    if repeats { begin_step(m, Opens::Step, parent) } else { begin_next(m, Opens::Step, parent) }
}

/// The most that begins together with a step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Opens {
    Step,
    Phase,
    Turn,
}

/// Goes past whatever is skipped.
fn begin_next(m: &mut Machine, mut opens: Opens, parent: Option<EntryIndex>) -> Flow {
    let (rule, mut skipped_from, mut skips_phase) = (&m.procedures.turn, None, false);
    loop {
        m.spend(1)?;
        let next = match take_next(m) {
            Some(next) => next,
            None => {
                (skipped_from, opens) = (None, Opens::Turn);
                next_turn(m, parent)?
            }
        };
        let skipped_from = *skipped_from.get_or_insert(next.step);
        m.state.apply(Change::Turn(Turn { step: next.step, skipped_from, ..m.state.turn() }));
        let phase = &rule.phases[m.rules.steps[next.step].phase];
        if next.opens_phase {
            skips_phase = next.is_skipped && !is_partly_played(m) || !is_played(m, phase, parent)?;
            opens = opens.max(Opens::Phase);
        }
        if !skips_phase && !next.is_skipped && is_played(m, &rule.steps[next.step], parent)? {
            return begin_step(m, opens, parent);
        }
        if opens == Opens::Step && m.state.coming_steps().next().is_none_or(|next| next.opens_phase) {
            steps::procedure(m, &phase.end, parent)?;
        }
    }
}

/// Whether some step of the present phase is still to be played.
fn is_partly_played(m: &Machine) -> bool {
    m.state.coming_steps().take_while(|planned| !planned.opens_phase).any(|planned| !planned.is_skipped)
}

#[inline]
fn take_next(m: &mut Machine) -> Option<Planned> {
    let next = m.state.coming_steps().next();
    if let Some(steps) = &m.state.schedule().steps {
        let steps = steps.get(1..).map(<[_]>::to_vec);
        m.state.apply(Change::Schedule(Box::new(Schedule { steps, ..m.state.schedule().clone() })));
    }
    next
}

/// Gives its first step.
fn next_turn(m: &mut Machine, parent: Option<EntryIndex>) -> Flow<Planned> {
    if m.stops_after_turn {
        return Err(Halt::Paused);
    }
    let number = m.state.turn().number + 1;
    loop {
        m.spend(1)?;
        let is_extra = !m.state.schedule().turns.is_empty();
        let active = next_player(m);
        m.state.apply(Change::Turn(Turn { number, active, ..m.state.turn() }));
        if !m.state.has_lost(active) && goes_ahead(m, m.procedures.turn.whole.due, is_extra, parent)? {
            return Ok(Planned { step: TurnStepId::new(0), opens_phase: true, is_skipped: false });
        }
    }
}

fn next_player(m: &mut Machine) -> ObjectId {
    let Schedule { turns, regular, .. } = m.state.schedule();
    let last = regular.unwrap_or(m.state.turn().active);
    let (extra, rest) = turns.split_last().unzip();
    let next = extra.copied().unwrap_or(ObjectId::new((last.index() + 1) % m.state.seats().len()));
    if extra.is_some() || regular.is_some() {
        let schedule = Schedule { steps: None, turns: rest.unwrap_or_default().to_vec(), regular: extra.map(|_| last) };
        m.state.apply(Change::Schedule(Box::new(schedule)));
    }
    next
}

#[inline]
fn is_played<'a>(m: &mut Machine<'a>, stretch: &'a Stretch, parent: Option<EntryIndex>) -> Flow<bool> {
    if let Some(test) = &stretch.test {
        traits::sync(m)?;
        if !eval::holds(m, test, &m.state.game_context(parent).scope())? {
            return Ok(false);
        }
    }
    goes_ahead(m, stretch.due, false, parent)
}

/// False if an ability stops the event that says that something is due. Its amount is 1 for an extra turn.
#[inline]
fn goes_ahead(m: &mut Machine, due: Option<EventId>, is_extra: bool, parent: Option<EntryIndex>) -> Flow<bool> {
    let Some(kind) = due else { return Ok(true) };
    traits::sync(m)?;
    if !m.state.interest().in_event(kind) {
        return Ok(true);
    }
    let context = m.state.game_context(parent);
    let event = pipeline::propose(
        m,
        Event { amount: is_extra.then_some(1), ..m.state.new_event(kind, Some(context.you), &context) },
    )?;
    pipeline::process(m, &[event], None)?;
    Ok(m.state[event].stage == Stage::Happened)
}

fn begin_step(m: &mut Machine, opens: Opens, parent: Option<EntryIndex>) -> Flow {
    let (turn, rule) = (m.state.turn(), &m.procedures.turn);
    let (name, step) = (&m.rules.steps[turn.step], &rule.steps[turn.step]);
    give_priority(m, step.priority == Priority::Always);
    let remark = || Remark::new(TraceKind::Phase, "Turn {amount}: the {word} of {source} begins");
    let entry = m.record(&m.state.game_context(parent), || remark().amount(turn.number).word(&name.text))?;
    if opens == Opens::Turn {
        steps::procedure(m, &rule.whole.begin, entry)?;
    }
    if opens >= Opens::Phase {
        steps::procedure(m, &rule.phases[name.phase].begin, entry)?;
    }
    steps::procedure(m, &step.begin, entry)?;
    match step.priority {
        Priority::Always => settle(m, true, entry),
        Priority::Never => Ok(()),
        Priority::IfNeeded => {
            traits::sync(m)?;
            let writes = m.state.writes();
            settle(m, true, entry)?;
            give_priority(m, m.state.writes() != writes || !m.state.agenda().stack.is_empty());
            Ok(())
        }
    }
}

#[inline]
fn give_priority(m: &mut Machine, has_priority: bool) {
    if m.state.turn().has_priority != has_priority {
        m.state.apply(Change::Turn(Turn { has_priority, ..m.state.turn() }));
    }
}

/// Runs the game's set-up and plays on to the first main phase.
pub(crate) fn set_up(m: &mut Machine) -> Flow {
    let entry = m.record(&m.state.game_context(None), || Remark::new(TraceKind::Action, "The game is set up"))?;
    steps::procedure(m, &m.procedures.setup, entry)?;
    settle(m, false, entry)?;
    let whole_turn = (0..).map_while(|step| Planned::usual(m.rules, step)).collect();
    m.state.apply(Change::Schedule(Box::new(Schedule { steps: Some(whole_turn), ..m.state.schedule().clone() })));
    begin_next(m, Opens::Turn, entry)?;
    let goal = Goal { turn: m.state.turn().number, step: m.rules.main_step };
    if !goal.is_reached(m.state.turn()) {
        pass_until(m, goal, entry)?;
    }
    settle(m, false, entry)
}
