//! Taking a player action.

use cardwright_lang::ir::{Price, Set};
use cardwright_lang::procedures::{ActionRule, TraceKind};
use cardwright_lang::word::Word;

use super::announce::activated_abilities;
use super::settle::settle;
use super::{Arguments, ArgumentsRead, Missing, foresight, turns};
use crate::machine::{Flow, Machine, eval, steps, traits};
use crate::scenario::{ActView, Action, Position};
use crate::state::{Context, EntryIndex, Frame, ObjectId, Space, State, Thing, Value};
use crate::trace::Remark;

/// One of a game's actions, for one player, object and ability.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    pub rule: &'a ActionRule,
    pub actor: ObjectId,
    pub object: Option<ObjectId>,
    pub ability: i32,
}

impl PartialEq for Candidate<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.rule, other.rule)
            && (self.actor, self.object, self.ability) == (other.actor, other.object, other.ability)
    }
}

/// A player action with its ids looked up.
#[derive(Clone, Debug)]
pub(crate) struct Attempt<'a> {
    pub candidate: Candidate<'a>,
    pub target: Option<ObjectId>,
    pub position: Option<Position>,
    pub targets: Vec<ObjectId>,
    pub modes: Option<Vec<usize>>,
    pub x: i32,
    pub hold: bool,
    pub missing: Missing,
    /// Its object, target and position were drawn from the action's own sets.
    pub is_listed: bool,
    /// How many of the action's first steps are requirements that have just been found to hold for it.
    pub known_to_hold: usize,
}

impl<'a> Candidate<'a> {
    /// With nothing else filled in.
    pub fn bare(self, missing: Missing) -> Attempt<'a> {
        let (target, position, targets, modes) = Default::default();
        Attempt {
            candidate: self,
            target,
            position,
            targets,
            modes,
            x: 0,
            hold: false,
            missing,
            is_listed: true,
            known_to_hold: 0,
        }
    }

    /// Whether its card or ability has a symbol for the resource that its action `spends`, if that spends any.
    pub fn has_cost_to_fit(&self, state: &State) -> bool {
        let Some((wanted, id)) = self.rule.spends.zip(self.object) else { return true };
        if self.rule.numbers_abilities {
            let used = activated_abilities(state, id).nth(self.ability as usize);
            return used.is_some_and(|used| used.ability.optional_resources.contains(&wanted));
        }
        state[id].shown_card().face.price.iter().flat_map(Price::optional_resources).any(|note| note == wanted)
    }

    pub fn context(&self) -> Context<'a> {
        self.context_in(Frame::default())
    }

    /// `frame` is empty, and may have room already.
    #[inline]
    pub(super) fn context_in(&self, mut frame: Frame) -> Context<'a> {
        if self.ability != 0 {
            frame.put(ActionRule::ABILITY, Value::Number(self.ability));
        }
        Context { is_action: true, frame, ..Context::of(self.object.unwrap_or(self.actor), self.actor, None) }
    }
}

pub(crate) fn take(m: &mut Machine, action: &Action) -> Flow {
    match action {
        Action::Advance(advance) => turns::advance(m, advance),
        Action::Resolve(resolve) => turns::resolve(m, resolve.times.unwrap_or(1)),
        Action::EndTurn(end) => turns::end_turns(m, end.times.unwrap_or(1)),
        _ => {
            let attempt = look_up(m, action.view().unwrap_or_default())?;
            complete(m, &attempt)
        }
    }
}

pub(crate) fn look_up<'a, 's>(m: &mut Machine<'a>, act: impl Into<ActView<'s>>) -> Flow<Attempt<'a>> {
    let act = act.into();
    let Some(rule) = m.procedures.actions.iter().find(|rule| rule.name == act.name) else {
        let (name, known) = (act.name, &m.rules.actions);
        return m.reject("no-such-action", |_| {
            format!("This game has no `{name}` action; it has {}, advance, resolve and endTurn", known.join(", "))
        });
    };
    let find = |m: &mut Machine, id: &String| match m.state.find(id).filter(|&found| !m.state[found].is_gone()) {
        Some(found) => Ok(found),
        None => m.reject("no-such-object", |_| format!("`{id}` does not exist at this point")),
    };
    let mut find_any = |id: Option<&String>| id.map(|id| find(m, id)).transpose();
    let (object, target, player) = (find_any(act.object)?, find_any(act.target)?, find_any(act.player)?);
    let controller = object.filter(|_| !rule.any_owner).map(|id| m.state[id].controller);
    let actor = player.or(controller).unwrap_or(m.state.turn().active);
    if let Some(object) = object.filter(|_| controller.is_some_and(|controller| controller != actor)) {
        return m.reject("control", |words| format!("{} does not control {}", words.label(actor), words.label(object)));
    }
    Ok(Attempt {
        candidate: Candidate { rule, actor, object, ability: act.ability.unwrap_or(0) },
        target,
        position: act.position,
        targets: act.targets.iter().map(|id| find(m, id)).collect::<Flow<_>>()?,
        modes: act.modes.cloned(),
        x: act.x.unwrap_or(0),
        hold: act.hold,
        missing: Missing::Rejects,
        is_listed: false,
        known_to_hold: 0,
    })
}

/// Takes an action, with all that it sets in motion.
pub(crate) fn complete<'a>(m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow {
    let entry = begin(m, attempt)?;
    finish(m, attempt.hold, entry)
}

/// Runs an action's own steps, after which it is known to be legal. Gives its trace entry.
#[inline]
pub(crate) fn begin<'a>(m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow<Option<EntryIndex>> {
    if attempt.candidate.rule.has_foresight { foresight::begin(m, attempt) } else { run_steps(m, attempt) }
}

pub(super) fn run_steps<'a>(m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow<Option<EntryIndex>> {
    let Attempt { candidate: Candidate { rule, actor, object, .. }, target, x, .. } = *attempt;
    let (position, began, writes) = (attempt.position.map(Space::from), m.state.now(), m.state.writes());
    let mut context = Context { x, ..attempt.candidate.context() };
    for (slot, given) in
        [(ActionRule::TARGET, target.map(Thing::from)), (ActionRule::POSITION, position.map(Thing::from))]
    {
        if let Some(given) = given {
            m.frames.lend(&mut context.frame).put(slot, Value::One(given));
        }
    }
    let text = || match (&rule.text, object, target) {
        (Some(text), ..) => text,
        (_, Some(_), Some(_)) => "{player} chooses to {word} {target} with {source}",
        (_, Some(_), None) => "{player} chooses to {word} {source}",
        _ => "{player} chooses to {word}",
    };
    let remark = || Remark::new(TraceKind::Action, text()).target(target).word(&rule.verb).value(Value::one(actor));
    context.parent = m.record(&context, remark)?;
    open(m, rule.word, context.parent)?;
    let arguments = &mut m.arguments;
    (arguments.position, arguments.missing, arguments.began) = (position, attempt.missing, began);
    arguments.targets.extend_from_slice(&attempt.targets);
    arguments.modes.clone_from(&attempt.modes);
    if x < 0 {
        return m.reject("action", |_| "X cannot be negative".to_owned());
    }
    if !m.state.turn().has_priority {
        let step = &m.rules.steps[m.state.turn().step].text;
        return m.reject("priority", |_| format!("Nobody can act now, in the {step}. Play on with `advance`"));
    }
    if m.state.has_lost(actor) {
        return m.reject("action", |words| format!("{} has left the game", words.label(actor)));
    }
    if let Some(given) = attempt.position.filter(|&given| !m.state.is_on_board(given.into())) {
        return m.reject("position", |_| format!("{given} is not on the board"));
    }
    if !attempt.is_listed || m.state.writes() != writes {
        check_argument(m, "object", object.map(Thing::from), &rule.object, &context)?;
        check_argument(m, "target", target.map(Thing::from), &rule.target, &context)?;
        if position.is_some() {
            check_argument(m, "position", position.map(Thing::from), &rule.position, &context)?;
        }
    }
    if let Some(resource) = rule.spends {
        if !attempt.candidate.has_cost_to_fit(&m.state) {
            let name = &m.rules.notes[resource].text;
            return m.reject("cost", |_| format!("That cost has no symbol that {name} may pay"));
        }
        m.arguments.owed.insist_on(resource);
    }
    let first = if x == 0 && m.state.writes() == writes { attempt.known_to_hold } else { 0 };
    let outcome = steps::perform(m, &rule.steps[first..], &mut context);
    m.frames.take_back(context.frame);
    outcome.map(|()| context.parent)
}

/// Lets what an action set in motion happen.
pub(crate) fn finish(m: &mut Machine, hold: bool, entry: Option<EntryIndex>) -> Flow {
    m.arguments.missing = Missing::Rejects;
    close(m, hold, entry)?;
    match m.arguments.targets.first() {
        Some(&spare) => {
            m.reject("target", |words| format!("{} is not a legal target: nothing takes it", words.label(spare)))
        }
        None if m.arguments.modes.as_ref().is_some_and(|modes| !modes.is_empty()) => {
            m.reject("modes", |_| "Nothing here has modes".to_owned())
        }
        None => Ok(()),
    }
}

fn check_argument<'a>(
    m: &mut Machine<'a>,
    name: &str,
    given: Option<Thing>,
    domain: &'a Option<(Set, String)>,
    context: &Context<'a>,
) -> Flow {
    match (given, domain) {
        (Some(thing), Some((set, wanted))) if !eval::is_among(m, set, thing, &context.scope())? => {
            m.reject(name, |words| format!("{} is not {wanted}", words.labels(&[thing])))
        }
        (None, Some((_, wanted))) => m.reject(name, |_| format!("This action needs `{name}`: {wanted}")),
        (Some(_), None) => m.reject(name, |_| format!("This action takes no `{name}`")),
        _ => Ok(()),
    }
}

/// Runs what the game does before every action.
pub(crate) fn open(m: &mut Machine, name: Word, entry: Option<EntryIndex>) -> Flow {
    (m.doing, m.arguments, m.arguments_read) = (Some(name), Arguments::default(), ArgumentsRead::default());
    let writes = m.state.writes();
    steps::procedure(m, &m.procedures.before_action, entry)?;
    if m.state.writes() != writes {
        m.arguments = Arguments::default();
    }
    traits::sync(m)
}

pub(crate) fn close(m: &mut Machine, hold: bool, entry: Option<EntryIndex>) -> Flow {
    settle(m, hold, entry)?;
    if m.procedures.after_action.is_empty() {
        return Ok(());
    }
    steps::procedure(m, &m.procedures.after_action, entry)?;
    settle(m, hold, entry)
}
