//! Legal actions, found by trying each of the game's actions on everything that it could apply to.

use cardwright_lang::ir::{Kind, Op, Primitive, Set, Step, Target};
use cardwright_lang::procedures::ActionRule;
use cardwright_lang::word::Word;
use cardwright_lang::{Catalog, Finding};
use serde::Serialize;

use crate::actions::Attempt;
use crate::choice::Chooser;
use crate::load::Prepared;
use crate::run::{Asked, Flow, Halt, Run, Supplied};
use crate::simulate::play;
use crate::state::State;
use crate::value::{Context, ObjectId, Thing, Things, Value};
use crate::{Act, Action, Advance, EndTurn, Labelled, Options, Position, Scenario, Status, TraceLevel};

const HIGHEST_X: i32 = 1_024;

/// Something that a player may do. `action` is one way to do it; the other fields say what else its arguments may be.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LegalAction {
    pub player: String,
    /// The game's name for the action, or `advance` or `endTurn`.
    pub name: String,
    pub object: Option<String>,
    pub text: String,
    /// Can be appended to the scenario as it is.
    pub action: Action,
    /// Each legal value of the action's own target, such as what an attack can be aimed at.
    pub aims: Vec<String>,
    /// Each legal `position`.
    pub positions: Vec<Position>,
    /// What can fill the action's `targets`, in order.
    pub targets: Vec<TargetOptions>,
    /// Where several modes are chosen together. A choice of one mode is listed as one action for each.
    pub modes: Option<ModeOptions>,
    /// The highest `x` that can be paid, where the cost has one.
    pub max_x: Option<i32>,
}

/// One of a card's targets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TargetOptions {
    pub text: String,
    pub min: usize,
    pub max: usize,
    pub objects: Vec<String>,
}

/// A card's modes, and how many to choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ModeOptions {
    pub min: usize,
    pub max: usize,
    pub options: Vec<Labelled>,
}

/// Every action that any player may take once the scenario's own are done. There are none while a decision is
/// awaited, after the game has ended, or with [`Options::stop_after`]. With [`Options::viewer`], only that player's
/// are listed.
///
/// # Errors
/// If the scenario cannot be loaded, or the search passes [`Options::max_work`].
pub fn legal_actions(
    catalog: &Catalog,
    scenario: &Scenario,
    options: Options,
) -> Result<Vec<LegalAction>, Box<Finding>> {
    ask_at_end(catalog, scenario, options, |run| run.list_actions())
}

/// What the rest of an action may be, given the modes, `x`, first `targets` and other arguments that it already has.
/// `None` if the engine finds no legal way to finish it.
///
/// # Errors
/// As [`legal_actions`].
pub fn complete_action(
    catalog: &Catalog,
    scenario: &Scenario,
    begun: &Action,
    options: Options,
) -> Result<Option<LegalAction>, Box<Finding>> {
    ask_at_end(catalog, scenario, options, |run| run.complete(begun))
}

/// The answer is empty where nobody can act.
fn ask_at_end<T: Default>(
    catalog: &Catalog,
    scenario: &Scenario,
    options: Options,
    question: impl FnOnce(&mut Run) -> Flow<T>,
) -> Result<T, Box<Finding>> {
    let prepared = Prepared::new(catalog, scenario)?;
    let (mut run, result) = play(catalog, scenario, &prepared, Options { trace: TraceLevel::Off, ..options }, &|_| {})?;
    if options.stop_after.is_some()
        || result.game_over
        || !matches!(result.status, Status::Completed | Status::Rejected)
    {
        return Ok(T::default());
    }
    question(&mut run)
        .map_err(|_| Box::new(Finding::error("limit", "listing the legal actions takes more work than is allowed")))
}

/// A copy of the state to come back to after each try.
pub(super) struct Bookmark<'a> {
    state: State<'a>,
    /// How many events there were. With nothing on the stack they can no longer change, and `state` leaves them out.
    events: usize,
}

impl<'a> Run<'a> {
    pub(super) fn bookmark(&mut self) -> Bookmark<'a> {
        let events = self.state.events.len();
        if !self.state.waiting.stack.is_empty() {
            return Bookmark { state: self.state.clone(), events };
        }
        let history = std::mem::take(&mut self.state.events);
        let state = self.state.clone();
        self.state.events = history;
        Bookmark { state, events }
    }

    /// Most tries are refused before they change anything, and then there is nothing to copy back.
    pub(super) fn return_to(&mut self, Bookmark { state, events }: &Bookmark<'a>) -> Flow {
        let now = &mut self.state;
        if (now.writes, now.clock, now.events.len(), now.waiting.stack.len())
            == (state.writes, state.clock, *events, state.waiting.stack.len())
            && now.waiting.buffer.is_none()
            && now.waiting.queue.is_empty()
            && now.waiting.idle.is_empty()
        {
            now.random.clone_from(&state.random);
            return Ok(());
        }
        let mut history = std::mem::replace(now, state.clone()).events;
        if state.events.len() < *events {
            history.truncate(*events);
            now.events = history;
        }
        self.spend((state.objects.len() + state.events.len()) / 4)
    }

    /// Tries something and undoes it. Gives whether it was accepted, and what it asked for.
    pub(super) fn dry_run(
        &mut self,
        mark: &Bookmark<'a>,
        chooser: Chooser<'a>,
        attempt: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow<(bool, Asked)> {
        let chooser = std::mem::replace(&mut self.chooser, chooser);
        let level = std::mem::replace(&mut self.options.trace, TraceLevel::Off);
        let outcome = attempt(self);
        (self.chooser, self.options.trace) = (chooser, level);
        self.return_to(mark)?;
        self.spend(1)?;
        Ok((!outcome.is_err_and(|halt| matches!(*halt, Halt::Rejected { .. })), std::mem::take(&mut self.action).asked))
    }

    fn try_out(&mut self, mark: &Bookmark<'a>, attempt: &Attempt<'a>) -> Flow<(bool, Asked)> {
        self.dry_run(mark, Chooser::first_answers(), |run| run.attempt(attempt.clone(), false))
    }

    /// A player's actions, one for each object and ability, with nothing else filled in.
    pub(super) fn candidates(&mut self, player: ObjectId) -> Flow<Vec<Attempt<'a>>> {
        let mut candidates = Vec::new();
        for rule in &self.procedures.actions {
            let objects: Vec<Option<ObjectId>> = match &rule.object {
                Some((set, _)) => {
                    self.objects(set, &mut Context::of(player, player, None))?.into_iter().map(Some).collect()
                }
                None => vec![None],
            };
            let numbers_abilities = announces_ability(&rule.steps);
            for object in objects {
                let abilities = object.filter(|_| numbers_abilities).map_or(1, |id| self.activated_abilities(id).len());
                let supplied = Supplied { name: Some(Word::of(&rule.name)), is_open: true, ..Supplied::default() };
                let attempt = |ability| Attempt {
                    rule,
                    actor: player,
                    object,
                    target: None,
                    ability,
                    x: 0,
                    hold: false,
                    supplied: supplied.clone(),
                };
                // A description such as `card in hand` covers every player's, and each acts with their own.
                let is_theirs =
                    object.is_none_or(|id| self.state.objects[id].current_controller() == player || rule.any_owner);
                candidates.extend((0..abilities as i32).filter(|_| is_theirs).map(attempt));
            }
        }
        Ok(candidates)
    }

    /// Whether it is refused before its position is even looked at, which saves listing the positions.
    pub(super) fn is_hopeless(&mut self, mark: &Bookmark<'a>, attempt: &Attempt<'a>) -> Flow<bool> {
        if attempt.rule.position.is_none() || attempt.rule.target.is_some() {
            return Ok(false);
        }
        let (is_legal, asked) = self.try_out(mark, attempt)?;
        Ok(!is_legal && !asked.reads_position)
    }

    /// Each pair of the action's own target and position; no position comes first.
    pub(super) fn arguments(&mut self, attempt: &Attempt<'a>) -> Flow<Vec<(Option<ObjectId>, Option<Position>)>> {
        let mut context = Context::of(attempt.object.unwrap_or(attempt.actor), attempt.actor, None);
        let mut members =
            |run: &mut Self, domain: &'a Option<(Set, String)>, target: Option<ObjectId>| -> Flow<Option<Things<'a>>> {
                context.put(ActionRule::TARGET, Value::objects(target));
                domain.as_ref().map(|(set, _)| run.things(set, &mut context)).transpose()
            };
        let targets = members(self, &attempt.rule.target, None)?
            .map_or(vec![None], |things| things.into_iter().map(Thing::object).collect());
        let mut pairs = Vec::new();
        for target in targets {
            let positions = members(self, &attempt.rule.position, target)?.into_iter().flatten().map(Thing::space);
            pairs.extend([None].into_iter().chain(positions).map(|position| (target, position)));
        }
        Ok(pairs)
    }

    /// The action that an open attempt came to, with the answers that it got.
    pub(super) fn written_out(&self, attempt: &Attempt<'a>, asked: &Asked) -> Action {
        let controller = attempt
            .object
            .filter(|_| !attempt.rule.any_owner)
            .map_or(self.state.active, |id| self.state.objects[id].current_controller());
        Action::from(Act {
            name: attempt.rule.name.clone(),
            object: attempt.object.map(|id| self.id_of(id).into()),
            player: (controller != attempt.actor).then(|| self.id_of(attempt.actor).into()),
            target: attempt.target.map(|id| self.id_of(id).into()),
            targets: attempt.supplied.targets.iter().chain(&asked.targets).map(|&id| self.id_of(id).into()).collect(),
            position: attempt.supplied.position.or(asked.position),
            ability: Some(attempt.ability).filter(|&ability| ability != 0),
            x: asked.reads_x.then_some(attempt.x),
            modes: asked.mode_options.is_some().then(|| asked.modes.clone()),
            hold: false,
        })
    }

    /// Tells an open action's caller what one of its targets could be.
    pub fn note_target(&mut self, target: &Target, legal: &Things<'a>, min: usize, max: usize) {
        if target.kind == Kind::Spaces {
            self.action.asked.reads_position = true;
        } else if self.action.is_open {
            let objects = legal.iter().filter_map(|thing| thing.object()).map(|id| self.id_of(id).into()).collect();
            self.action.asked.target_options.push(TargetOptions {
                text: target.text.clone(),
                min,
                max: max.min(legal.len()),
                objects,
            });
        }
    }

    fn list_actions(&mut self) -> Flow<Vec<LegalAction>> {
        let (mark, viewer) = (self.bookmark(), self.options.viewer);
        let mut listed = Vec::new();
        for player in self.state.players_in_turn_order().filter(|&player| viewer.is_none_or(|viewer| viewer == player))
        {
            for candidate in self.candidates(player)? {
                let Some(found) = self.describe_action(&mark, candidate.clone())? else { continue };
                let Some(modes) = found.modes.clone().filter(|modes| (modes.min, modes.max) == (1, 1)) else {
                    listed.push(found);
                    continue;
                };
                for mode in modes.options {
                    let supplied = Supplied { modes: Some(vec![mode.index]), ..candidate.supplied.clone() };
                    let found = self.describe_action(&mark, Attempt { supplied, ..candidate.clone() })?;
                    listed.extend(found.map(|found| LegalAction {
                        modes: None,
                        text: format!("{}: {}", found.text, mode.text),
                        ..found
                    }));
                }
            }
        }
        for action in self
            .ways_to_pass()
            .into_iter()
            .filter(|_| viewer.is_none_or(|viewer| viewer == self.state.active))
            .collect::<Vec<_>>()
        {
            if self.dry_run(&mark, Chooser::first_answers(), |run| run.take(&action))?.0 {
                let (name, text) = match &action {
                    Action::Advance(advance) => ("advance", format!("Play on to the {} phase", advance.phase)),
                    _ => ("endTurn", "End the turn".to_owned()),
                };
                listed.push(self.legal(self.state.active, name, text, action));
            }
        }
        Ok(listed)
    }

    fn complete(&mut self, begun: &Action) -> Flow<Option<LegalAction>> {
        let Some(act) = begun.as_act() else {
            return Ok(self.list_actions()?.into_iter().find(|legal| legal.action == *begun));
        };
        let is_allowed = |attempt: &Attempt| self.options.viewer.is_none_or(|viewer| viewer == attempt.actor);
        let Some(mut attempt) = self.look_up(&act).ok().filter(is_allowed) else { return Ok(None) };
        let mark = self.bookmark();
        let identity = |attempt: &Attempt<'a>| (&attempt.rule.name, attempt.object, attempt.ability);
        // An open attempt's object is taken on trust.
        if !self.candidates(attempt.actor)?.iter().any(|candidate| identity(candidate) == identity(&attempt)) {
            return Ok(None);
        }
        attempt.supplied.is_open = true;
        let Some(found) = self.describe_action(&mark, attempt)? else { return Ok(None) };
        // A target or mode that nothing takes is only noticed once the action has run in full.
        let (is_legal, _) = self.dry_run(&mark, Chooser::first_answers(), |run| run.take(&found.action))?;
        Ok(is_legal.then_some(found))
    }

    /// Each later phase, nearest first, and then the end of the turn.
    pub(super) fn ways_to_pass(&self) -> Vec<Action> {
        let phases = self.rules.phases[self.state.phase + 1..]
            .iter()
            .map(|phase| Action::Advance(Advance { phase: phase.clone() }));
        phases.chain([Action::EndTurn(EndTurn::default())]).collect()
    }

    fn legal(&self, player: ObjectId, name: &str, text: String, action: Action) -> LegalAction {
        let (aims, positions, targets) = Default::default();
        LegalAction {
            player: self.id_of(player).into(),
            name: name.to_owned(),
            object: None,
            text,
            action,
            aims,
            positions,
            targets,
            modes: None,
            max_x: None,
        }
    }

    fn describe_action(&mut self, mark: &Bookmark<'a>, mut attempt: Attempt<'a>) -> Flow<Option<LegalAction>> {
        let mut found: Option<LegalAction> = None;
        let mut position_matters = true;
        let (given_target, given_position) = (attempt.target, attempt.supplied.position);
        for (target, position) in self.arguments(&attempt)? {
            let is_as_given = given_target.or(target) == target && given_position.or(position) == position;
            if !is_as_given || (position.is_some() && !position_matters) {
                continue;
            }
            (attempt.target, attempt.supplied.position) = (target, position);
            let (is_legal, asked) = self.try_out(mark, &attempt)?;
            position_matters = position.is_some() || asked.reads_position;
            if !is_legal {
                continue;
            }
            if found.is_none() {
                found = Some(self.first_way(mark, &attempt, asked)?);
            }
            let aim = target.map(|id| self.id_of(id).into());
            if let Some(found) = &mut found {
                found.aims.extend(aim.filter(|aim| !found.aims.contains(aim)));
                found.positions.extend(position.filter(|position| !found.positions.contains(position)));
            }
        }
        Ok(found)
    }

    fn first_way(&mut self, mark: &Bookmark<'a>, attempt: &Attempt<'a>, asked: Asked) -> Flow<LegalAction> {
        let (name, object) = (&attempt.rule.name, attempt.object);
        // "Attack Recruit" would read as if the Recruit were the target.
        let with = if attempt.target.is_some() { " with" } else { "" };
        let mut text = object.map_or_else(|| name.clone(), |id| format!("{name}{with} {}", self.label(id)));
        if let Some(id) = object.filter(|_| announces_ability(&attempt.rule.steps)) {
            text = format!("{text}: {}", self.activated_abilities(id)[attempt.ability as usize].ability.text);
        }
        text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let max_x = asked.reads_x.then(|| self.highest_x(mark, attempt)).transpose()?;
        let action = self.legal(attempt.actor, name, text, self.written_out(attempt, &asked));
        Ok(LegalAction {
            object: object.map(|id| self.id_of(id).into()),
            targets: asked.target_options,
            modes: asked.mode_options,
            max_x,
            ..action
        })
    }

    pub(super) fn highest_x(&mut self, mark: &Bookmark<'a>, attempt: &Attempt<'a>) -> Flow<i32> {
        let (mut payable, mut too_high) = (0, HIGHEST_X + 1);
        while too_high - payable > 1 {
            let x = (payable + too_high) / 2;
            if self.try_out(mark, &Attempt { x, ..attempt.clone() })?.0 { payable = x } else { too_high = x }
        }
        Ok(payable)
    }
}

fn announces_ability(steps: &[Step]) -> bool {
    steps.iter().any(|step| match &step.op {
        Op::Primitive(primitive) => matches!(**primitive, Primitive::Announce { ability: Some(_), .. }),
        Op::Block(steps) | Op::Together(steps) | Op::Each { steps, .. } => announces_ability(steps),
        Op::If { then, otherwise, .. } => announces_ability(then) || announces_ability(otherwise),
        _ => false,
    })
}
