//! Looking for the ways in which a player can act.

use cardwright_lang::ir::{Node, PhaseId};
use cardwright_lang::policies::TriggerTiming;
use cardwright_lang::procedures::ActionRule;

use crate::machine::play::actions::{self, Attempt, Candidate};
use crate::machine::play::{
    ArgumentsRead, Asked, HIGHEST_X, Missing, Offer, candidates, highest_that_stands, stack, turns,
};
use crate::machine::{Chooser, Flow, Halt, Machine, eval};
use crate::scenario::{Act, Action, Advance, EndTurn, Position, Resolve};
use crate::state::{Context, ObjectId, Objects, Value};

const MOST_OTHER_TARGETS: usize = 64;
/// Where X decides what can be targeted, each value up to this is tried.
const HIGHEST_AIMING_X: i32 = 20;

/// An action's own target and position.
pub(super) type Aim = (Option<ObjectId>, Option<Position>);

/// For each target, no position comes first.
pub(super) fn aims<'a>(m: &mut Machine<'a>, candidate: Candidate<'a>) -> Flow<Vec<Aim>> {
    let mut aims = Vec::new();
    list_aims(m, candidate, &mut aims).map(|()| aims)
}

/// As [`aims`], in place of what a list holds.
pub(super) fn list_aims<'a>(m: &mut Machine<'a>, candidate: Candidate<'a>, aims: &mut Vec<Aim>) -> Flow {
    let rule = candidate.rule;
    aims.clear();
    let mut context = Context::of(candidate.object.unwrap_or(candidate.actor), candidate.actor, None);
    m.without_rolling(|m| {
        let mut targets = Objects::new();
        if let Some((set, _)) = &rule.target {
            eval::for_each_object(m, set, &context.scope(), |_, target| targets.push(target))?;
        }
        for target in targets.iter().copied().map(Some).chain(rule.target.is_none().then_some(None)) {
            let Some((set, _)) = &rule.position else {
                aims.push((target, None));
                continue;
            };
            target.iter().for_each(|&target| context.frame.put(ActionRule::TARGET, Value::one(target)));
            let count = eval::with_offered(m, set, None, &context.scope(), |spaces| {
                aims.reserve(1 + spaces.len());
                aims.push((target, None));
                aims.extend(spaces.iter().map(|thing| (target, thing.space().map(Position::from))));
                spaces.len()
            })?;
            m.spend(4 * count)?;
        }
        Ok(())
    })
}

/// What came of trying an action's own steps.
pub(super) struct Probe<'a> {
    pub is_legal: bool,
    pub read: ArgumentsRead,
    pub asked: Asked<'a>,
}

/// Runs an action's own steps, with these answers for whatever it lacks, and undoes them.
pub(super) fn probe<'a>(m: &mut Machine<'a>, attempt: &Attempt<'a>, answers: Chooser<'a>) -> Flow<Probe<'a>> {
    let outcome = m.trial(answers, |m| actions::begin(m, attempt));
    Probe::after(m, outcome.map(drop))
}

impl<'a> Probe<'a> {
    pub fn after(m: &mut Machine<'a>, outcome: Flow) -> Flow<Self> {
        m.spend(8)?;
        let asked = m.arguments.asked.take().map(|asked| *asked).unwrap_or_default();
        Ok(Self { is_legal: outcome != Err(Halt::Rejected), read: m.arguments_read, asked })
    }
}

/// Whether an action would be accepted, with all that it sets in motion.
pub(super) fn is_accepted(m: &mut Machine, action: &Action) -> Flow<bool> {
    let outcome = m.trial(Chooser::first_answers(), |m| actions::take(m, action));
    m.spend(8).map(|()| outcome != Err(Halt::Rejected))
}

pub(super) fn highest_x<'a>(m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow<i32> {
    highest_that_stands(attempt.x.min(HIGHEST_X), HIGHEST_X, |x| {
        Ok(probe(m, &Attempt { x, ..attempt.clone() }, Chooser::first_answers())?.is_legal)
    })
}

/// The legal values of X, lowest first, if it decides what can be targeted or paid with. Any may then be the only one.
pub(super) fn aiming_xs<'a>(
    m: &mut Machine<'a>,
    attempt: &Attempt<'a>,
    read: ArgumentsRead,
    asked: &Asked<'a>,
) -> Flow<Vec<i32>> {
    let reads_x = |Offer { target, .. }: &Offer| {
        Node::Set(&target.from).reads_x() || target.limit.as_ref().is_some_and(|limit| Node::Cond(limit).reads_x())
    };
    let mut legal = Vec::new();
    if read.x_in_dues || asked.offers.iter().any(reads_x) {
        for x in 0..=HIGHEST_AIMING_X {
            let is_legal = probe(m, &Attempt { x, ..attempt.clone() }, Chooser::first_answers())?.is_legal;
            legal.extend(is_legal.then_some(x));
        }
    }
    Ok(legal)
}

/// The first modes, target and X may cost too much, or be forbidden, where others are not. Gives the first that are legal.
pub(super) fn payable_way<'a>(
    m: &mut Machine<'a>,
    attempt: &Attempt<'a>,
    refused: &Probe<'a>,
) -> Flow<Option<(Attempt<'a>, Probe<'a>)>> {
    if !refused.read.was_priced {
        return Ok(None);
    }
    let mut others = Vec::new();
    if let Some((body, _)) = refused.asked.modes.as_ref().filter(|_| attempt.modes.is_none()) {
        let all: Vec<usize> = (0..body.modes.len()).collect();
        let fewest = all.windows(refused.asked.mode_count.0.max(1));
        others.extend(fewest.map(|modes| Attempt { modes: Some(modes.to_vec()), ..attempt.clone() }));
    } else if let Some(first) = refused.asked.offers.first().filter(|_| attempt.targets.is_empty()) {
        let targets = first.options.iter().filter_map(|thing| thing.object()).take(MOST_OTHER_TARGETS);
        others.extend(targets.map(|target| Attempt { targets: vec![target], ..attempt.clone() }));
    }
    others.extend((refused.read.x && attempt.x == 0).then(|| Attempt { x: 1, ..attempt.clone() }));
    for other in others {
        let found = probe(m, &other, Chooser::first_answers())?;
        if found.is_legal {
            return Ok(Some((other, found)));
        }
    }
    Ok(None)
}

/// An attempt with what it was asked for filled in.
pub(super) fn completed<'a>(attempt: &Attempt<'a>, asked: &Asked<'a>) -> Attempt<'a> {
    Attempt {
        targets: [attempt.targets.as_slice(), &asked.targets].concat(),
        position: attempt.position.or(asked.position.map(Position::from)),
        modes: asked.modes.as_ref().map(|(_, modes)| modes.clone()),
        missing: Missing::Rejects,
        is_listed: attempt.is_listed && asked.position.is_none(),
        ..*attempt
    }
}

/// An attempt as a scenario writes it. `active` is whose turn it was.
pub(super) fn written(m: &Machine, attempt: &Attempt, has_x: bool, active: ObjectId) -> Action {
    let (Candidate { rule, actor, object, ability }, words) = (attempt.candidate, m.narrator());
    let is_implied = actor == active || (object.is_some() && !rule.any_owner);
    Action::from(Act {
        name: rule.name.clone(),
        object: object.map(|id| words.id(id).into()),
        player: (!is_implied).then(|| words.id(actor).into()),
        target: attempt.target.map(|id| words.id(id).into()),
        targets: words.ids(attempt.targets.iter().copied()),
        position: attempt.position,
        ability: Some(ability).filter(|&ability| ability != 0),
        x: (has_x || attempt.x != 0).then_some(attempt.x),
        modes: attempt.modes.clone(),
        hold: attempt.hold,
    })
}

/// Each later phase, nearest first, and then the end of the turn.
pub(super) fn ways_to_pass(m: &Machine) -> Vec<Action> {
    let mut phases: Vec<PhaseId> = Vec::new();
    for planned in m.state.coming_steps().filter(|planned| planned.opens_phase && !planned.is_skipped) {
        phases.extend(Some(m.rules.steps[planned.step].phase).filter(|phase| !phases.contains(phase)));
    }
    let phases = phases.into_iter().map(|phase| advance_to_phase(m, phase));
    phases.chain([Action::EndTurn(EndTurn::default())]).collect()
}

/// The first of [`ways_to_pass`].
pub(super) fn next_phase(m: &Machine) -> Action {
    let next = m.state.coming_steps().find(|planned| planned.opens_phase && !planned.is_skipped);
    next.map_or(Action::EndTurn(EndTurn::default()), |next| advance_to_phase(m, m.rules.steps[next.step].phase))
}

fn advance_to_phase(m: &Machine, phase: PhaseId) -> Action {
    Action::Advance(Advance { phase: Some(m.rules.phases[phase].clone()), ..Advance::default() })
}

/// Whether players can answer each other, and so pass one step or one resolution at a time.
pub(super) fn has_priority(m: &Machine) -> bool {
    m.rules.policies.triggers == TriggerTiming::Stacked
}

/// Everyone passing once: the top of the stack resolves or, if there is none, the next step begins.
pub(super) fn pass_once(m: &Machine) -> Action {
    match stack::live_items(&m.state).next() {
        Some(_) => Action::Resolve(Resolve::default()),
        None => Action::Advance(Advance { hold: true, ..Advance::default() }),
    }
}

/// Staying in this step, if that finishes something, as it does while attackers are not yet final.
pub(super) fn finishing(m: &mut Machine) -> Option<Action> {
    let step = &m.rules.steps[m.state.turn().step].name;
    let stay = || Action::Advance(Advance { step: Some(step.clone()), hold: true, ..Advance::default() });
    candidates::opens_with_change(m, *turns::ADVANCE).then(stay)
}
