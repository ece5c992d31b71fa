//! Legal actions: those that meet their preconditions, and whose own steps then run without being rejected.

use cardwright_lang::{Catalog, Finding};
use serde::Serialize;

use super::declaration;
use super::search::{self, Probe};
use crate::game::{Game, Setup};
use crate::machine::play::Missing;
use crate::machine::play::actions::{self, Attempt, Candidate};
use crate::machine::play::announce::activated_abilities;
use crate::machine::play::candidates::{Shortlist, offers_in};
use crate::machine::{Chooser, Flow, Halt, Machine};
use crate::options::{Options, TraceLevel};
use crate::outcome::Labelled;
use crate::scenario::{Action, Advance, Position, Scenario};
use crate::state::ObjectId;

/// Something that a player may do. `action` is one way to do it; the other fields say what else its arguments may be.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LegalAction {
    pub player: String,
    /// The game's name for the action, or `advance`, `resolve` or `endTurn`.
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
    ask_at_end(catalog, scenario, options, list)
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
    ask_at_end(catalog, scenario, options, |m| complete(m, begun))
}

impl Game<'_> {
    /// As [`legal_actions`], from where the game stands.
    ///
    /// # Errors
    /// If the search passes [`Options::max_work`].
    pub fn legal_actions(&mut self) -> Result<Vec<LegalAction>, Box<Finding>> {
        self.machine.budget.renew();
        ask(&mut self.machine, list)
    }
}

/// The answer is empty where nobody can act.
fn ask_at_end<T: Default>(
    catalog: &Catalog,
    scenario: &Scenario,
    options: Options,
    question: impl FnOnce(&mut Machine) -> Flow<T>,
) -> Result<T, Box<Finding>> {
    let setup = Setup::new(catalog, scenario)?;
    let mut game = Game::load(&setup, Options { trace: TraceLevel::Off, ..options })?;
    let can_act = options.stop_after.is_none() && matches!(game.play_script(), Ok(()) | Err(Halt::Rejected));
    if can_act { ask(&mut game.machine, question) } else { Ok(T::default()) }
}

pub(crate) fn ask<T: Default>(
    m: &mut Machine,
    question: impl FnOnce(&mut Machine) -> Flow<T>,
) -> Result<T, Box<Finding>> {
    if m.state.is_over() {
        return Ok(T::default());
    }
    question(m)
        .map_err(|_| Box::new(Finding::error("limit", "listing the legal actions takes more work than is allowed")))
}

fn is_shown(m: &Machine, player: ObjectId) -> bool {
    m.options.viewer.is_none_or(|viewer| viewer == player.index())
}

fn list(m: &mut Machine) -> Flow<Vec<LegalAction>> {
    let (mut listed, mut shortlist) = (Vec::new(), Shortlist::default());
    let waiting = declaration::waiting_actions(m);
    for player in m.state.players_in_turn_order() {
        if !is_shown(m, player) {
            continue;
        }
        shortlist.fill(m, player)?;
        shortlist.retain(|candidate| !waiting.contains(&candidate.rule.word));
        shortlist.reverse();
        while let Some(candidate) = shortlist.next(m, |count| count - 1)? {
            list_by_mode(m, candidate.bare(Missing::Asks), &mut listed)?;
        }
    }
    let active = m.state.turn().active;
    let mut passes = search::ways_to_pass(m);
    if search::has_priority(m) {
        passes.extend(search::finishing(m).into_iter().chain([search::pass_once(m)]));
    }
    for action in passes {
        if is_shown(m, active) && search::is_accepted(m, &action)? {
            let (name, text) = match &action {
                Action::Resolve(_) => ("resolve", "Let the top of the stack resolve".to_owned()),
                Action::Advance(advance) => ("advance", passing_text(m, advance)),
                _ => ("endTurn", "End the turn".to_owned()),
            };
            listed.push(plain(m, active, name, text, action));
        }
    }
    Ok(listed)
}

fn passing_text(m: &Machine, advance: &Advance) -> String {
    match advance.goal(m.rules).map(|step| &m.rules.steps[step]) {
        None => "Play on to the next step".to_owned(),
        Some(step) if advance.phase.is_some() => format!("Play on to the {}", m.rules.phase_texts[step.phase]),
        Some(step) => format!("Make what was declared in the {} final", step.text),
    }
}

/// A choice of one mode is listed as one action for each.
pub(crate) fn list_by_mode<'a>(m: &mut Machine<'a>, attempt: Attempt<'a>, listed: &mut Vec<LegalAction>) -> Flow {
    let Some(found) = describe(m, attempt.clone())? else { return Ok(()) };
    let Some(modes) = found.modes.clone().filter(|modes| (modes.min, modes.max) == (1, 1)) else {
        listed.push(found);
        return Ok(());
    };
    for mode in modes.options {
        let found = describe(m, Attempt { modes: Some(vec![mode.index]), ..attempt.clone() })?;
        listed.extend(found.map(|found| LegalAction {
            modes: None,
            text: format!("{}: {}", found.text, mode.text),
            ..found
        }));
    }
    Ok(())
}

fn complete(m: &mut Machine, begun: &Action) -> Flow<Option<LegalAction>> {
    let Some(act) = begun.as_act() else { return Ok(list(m)?.into_iter().find(|legal| legal.action == *begun)) };
    let Some(attempt) = actions::look_up(m, &act).ok().filter(|attempt| is_shown(m, attempt.candidate.actor)) else {
        return Ok(None);
    };
    let (wanted, mut shortlist) = (attempt.candidate, Shortlist::default());
    shortlist.fill(m, wanted.actor)?;
    let identity = (&wanted.rule.name, wanted.object, wanted.ability);
    if !shortlist.iter().any(|listed| (&listed.rule.name, listed.object, listed.ability) == identity) {
        return Ok(None);
    }
    let Some(found) = describe(m, Attempt { missing: Missing::Asks, is_listed: true, ..attempt })? else {
        return Ok(None);
    };
    // A target or mode that nothing takes is only noticed once the action has run in full.
    Ok(search::is_accepted(m, &found.action)?.then_some(found))
}

fn plain(m: &Machine, player: ObjectId, name: &str, text: String, action: Action) -> LegalAction {
    let (object, aims, positions, targets, modes, max_x) = Default::default();
    let (player, name) = (m.narrator().id(player).into(), name.to_owned());
    LegalAction { player, name, object, text, action, aims, positions, targets, modes, max_x }
}

fn describe<'a>(m: &mut Machine<'a>, mut attempt: Attempt<'a>) -> Flow<Option<LegalAction>> {
    let mut found: Option<LegalAction> = None;
    let mut position_matters = true;
    let (given_target, given_position) = (attempt.target, attempt.position);
    for (target, position) in search::aims(m, attempt.candidate)? {
        let is_as_given = given_target.or(target) == target && given_position.or(position) == position;
        if !is_as_given || (position.is_some() && !position_matters) {
            continue;
        }
        (attempt.target, attempt.position) = (target, position);
        let mut probe = declaration::probe(m, &attempt)?;
        if !probe.is_legal
            && attempt.x == 0
            && let Some(&lowest) = search::aiming_xs(m, &attempt, probe.read, &probe.asked)?.first()
        {
            attempt.x = lowest;
            probe = search::probe(m, &attempt, Chooser::first_answers())?;
        }
        if !probe.is_legal
            && attempt.candidate.rule.target.is_none()
            && position.is_none()
            && let Some(other) = search::payable_way(m, &attempt, &probe)?
        {
            (attempt, probe) = other;
        }
        position_matters = position.is_some() || probe.read.position;
        if !probe.is_legal {
            continue;
        }
        let found = match &mut found {
            Some(found) => found,
            None => found.insert(first_way(m, &attempt, probe)?),
        };
        m.spend((found.aims.len() + found.positions.len()) / 8)?;
        let aim = target.map(|id| m.narrator().id(id).into());
        found.aims.extend(aim.filter(|aim| !found.aims.contains(aim)));
        found.positions.extend(position.filter(|position| !found.positions.contains(position)));
    }
    Ok(found)
}

fn first_way<'a>(
    m: &mut Machine<'a>,
    attempt: &Attempt<'a>,
    Probe { read, asked, .. }: Probe<'a>,
) -> Flow<LegalAction> {
    let max_x = read.x.then(|| search::highest_x(m, attempt)).transpose()?;
    let max_x = max_x.max(search::aiming_xs(m, attempt, read, &asked)?.pop());
    // What is listed is kept, so its room is paid for.
    m.spend(64 + 4 * asked.offers.iter().map(|offer| offer.options.len()).sum::<usize>())?;
    let candidate = attempt.candidate;
    let text = title(m, candidate, attempt.target.is_some())?;
    let (words, name) = (m.narrator(), &candidate.rule.name);
    let action = search::written(m, &search::completed(attempt, &asked), read.x, m.state.turn().active);
    let targets = asked.offers.iter().map(|offer| TargetOptions {
        text: offer.target.text.clone(),
        min: offer.min,
        max: offer.max.min(offer.options.len()),
        objects: words.ids(offer.options.iter().copied()),
    });
    let modes = asked.modes.as_ref().map(|(body, _)| ModeOptions {
        min: asked.mode_count.0,
        max: asked.mode_count.1,
        options: body
            .modes
            .iter()
            .enumerate()
            .map(|(index, mode)| Labelled { index, text: mode.text.clone() })
            .collect(),
    });
    Ok(LegalAction {
        object: candidate.object.map(|id| words.id(id).into()),
        targets: targets.collect(),
        modes,
        max_x,
        ..plain(m, candidate.actor, name, text, action)
    })
}

/// An action in words, without its arguments. `is_aimed` if it has a target of its own.
pub(super) fn title<'a>(m: &mut Machine<'a>, candidate: Candidate<'a>, is_aimed: bool) -> Flow<String> {
    let offers = offers_in(m, candidate)?;
    let words = m.narrator();
    let name = &candidate.rule.name;
    // "Attack Recruit" would read as if the Recruit were the target.
    let with = if is_aimed { " with" } else { "" };
    let mut text = name.replace('_', " ");
    text.extend(candidate.object.map(|id| format!("{with} {}", words.label(id))));
    let holder = candidate.object.filter(|_| candidate.rule.numbers_abilities);
    if let Some(used) = holder.and_then(|id| activated_abilities(&m.state, id).nth(candidate.ability as usize)) {
        text = format!("{text}: {}", used.ability.text);
    }
    text.extend(offers.get(candidate.ability as usize).map(|own| format!(": {}", own.text)));
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    Ok(text)
}
