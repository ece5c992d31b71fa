//! Why an action is not legal. The reason is the one that the action's own steps give.

use cardwright_lang::procedures::ActionRule;
use cardwright_lang::{Catalog, Finding};
use serde::Serialize;

use super::{legal, search};
use crate::game::{Game, Setup};
use crate::machine::play::Missing;
use crate::machine::play::actions::{self, Attempt, Candidate};
use crate::machine::play::announce::count_activated;
use crate::machine::play::candidates::offers_in;
use crate::machine::{Chooser, Flow, Halt, Machine, Refusal, eval};
use crate::options::{Options, TraceLevel};
use crate::scenario::{Action, Scenario};
use crate::state::{Context, ObjectId};

/// Whether something may be done now and, if not, why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// What was tried, in words.
    pub text: String,
    pub legal: bool,
    /// The name of the rule that forbids it, and the reason in words.
    pub rule: Option<String>,
    pub message: Option<String>,
    /// The object whose ability imposes the rule, unless it is one of the game's own.
    pub source: Option<String>,
}

impl Verdict {
    fn of(text: String, refusal: Option<Refusal>) -> Self {
        match refusal {
            None => Self { text, legal: true, rule: None, message: None, source: None },
            Some(Refusal { rule, message, source }) => {
                Self { text, legal: false, rule: Some(rule), message: Some(message), source }
            }
        }
    }
}

pub(super) fn refusal(rule: &str, message: String) -> Refusal {
    Refusal { rule: rule.to_owned(), message, source: None }
}

/// Whether an action, with just the arguments that it has, could follow the scenario's own. Decisions that come up in
/// it get their first answers. With [`Options::viewer`], it must be that player's action, and name no hidden card.
///
/// # Errors
/// If the scenario cannot be loaded, or trying the action passes a limit.
pub fn why_not(
    catalog: &Catalog,
    scenario: &Scenario,
    action: &Action,
    options: Options,
) -> Result<Verdict, Box<Finding>> {
    let setup = Setup::new(catalog, scenario)?;
    let (game, obstacle) = at_end(&setup, options)?;
    of_action(game, obstacle, action)
}

/// `obstacle` is what keeps everyone from acting, if anything does.
pub(super) fn of_action(mut game: Game, obstacle: Option<Refusal>, action: &Action) -> Result<Verdict, Box<Finding>> {
    let m = &mut game.machine;
    let Some(act) = action.as_act() else {
        let refusal = obstacle.map_or_else(|| refusal_of(m, |m| actions::take(m, action)), |why| Ok(Some(why)));
        return refusal.map(|why| Verdict::of("Pass".to_owned(), why)).map_err(|halt| Box::new(game.finding(halt)));
    };
    for id in act.object.iter().chain(&act.player).chain(&act.target).chain(&act.targets) {
        find(m, id)?;
    }
    let judge = |m: &mut Machine| {
        let attempt = match actions::look_up(m, &act) {
            Ok(attempt) => attempt,
            Err(_) => return Ok(Verdict::of(act.name.replace('_', " "), Some(std::mem::take(&mut m.refusal)))),
        };
        let text = legal::title(m, attempt.candidate, attempt.target.is_some())?;
        let obstacle = obstacle.or_else(|| not_the_viewers(m, attempt.candidate.actor));
        let refusal =
            obstacle.map_or_else(|| refusal_of(m, |m| actions::complete(m, &attempt)), |why| Ok(Some(why)))?;
        Ok(Verdict::of(text, refusal))
    };
    judge(m).map_err(|halt| Box::new(game.finding(halt)))
}

/// For each of the game's actions that is for a card like this, and each of its abilities: whether there is some way to
/// take it once the scenario's actions are done. If no action is for it, each says what it would need.
///
/// # Errors
/// If the scenario cannot be loaded or has no such object, or trying the actions passes a limit.
pub fn why_not_card(
    catalog: &Catalog,
    scenario: &Scenario,
    id: &str,
    options: Options,
) -> Result<Vec<Verdict>, Box<Finding>> {
    let setup = Setup::new(catalog, scenario)?;
    let (game, obstacle) = at_end(&setup, options)?;
    of_card(game, obstacle, id)
}

pub(super) fn of_card(mut game: Game, obstacle: Option<Refusal>, id: &str) -> Result<Vec<Verdict>, Box<Finding>> {
    let card = find(&game.machine, id)?;
    judge_card(&mut game.machine, card, obstacle).map_err(|halt| Box::new(game.finding(halt)))
}

/// The game after the scenario's actions, and what keeps everyone from acting there, if anything does.
pub(super) fn at_end<'a>(setup: &'a Setup, options: Options) -> Result<(Game<'a>, Option<Refusal>), Box<Finding>> {
    let mut game = Game::load(setup, Options { trace: TraceLevel::Off, stop_after: None, ..options })?;
    let obstacle = match game.play_script() {
        _ if game.is_over() => Some(refusal("game-over", "The game is over".to_owned())),
        Ok(()) | Err(Halt::Rejected) => None,
        Err(Halt::Awaiting) => {
            let open = game.machine.decision.take().unwrap_or_default();
            Some(refusal("decision", format!("{} has yet to answer: {}", open.player, open.prompt)))
        }
        Err(halt) => return Err(Box::new(game.finding(halt))),
    };
    game.machine.budget.renew();
    Ok((game, obstacle))
}

/// To the viewer, a hidden card's id is as unknown as any other.
pub(super) fn find(m: &Machine, id: &str) -> Result<ObjectId, Box<Finding>> {
    let words = m.narrator();
    m.state.find(id).filter(|&found| !words.is_hidden(found)).ok_or_else(|| {
        let known: Vec<_> = m.state.handles().iter().filter_map(|handle| words.shown_id(handle.current)).collect();
        Box::new(Finding::unknown("unknown-name", "object", id, known.iter().map(|id| id.as_str())))
    })
}

/// Another player's reasons could give their hand away.
fn not_the_viewers(m: &Machine, actor: ObjectId) -> Option<Refusal> {
    let is_another = m.options.viewer.is_some_and(|viewer| viewer != actor.index());
    is_another.then(|| refusal("control", format!("That is an action of {}", m.narrator().id(actor))))
}

fn refusal_of<'a>(m: &mut Machine<'a>, take: impl FnOnce(&mut Machine<'a>) -> Flow) -> Flow<Option<Refusal>> {
    let outcome = m.trial(Chooser::first_answers(), |m| {
        m.explains = true;
        take(m)
    });
    match outcome {
        Err(Halt::Rejected) => Ok(Some(std::mem::take(&mut m.refusal))),
        Err(Halt::Limit(limit)) => Err(Halt::Limit(limit)),
        _ => Ok(None),
    }
}

fn judge_card(m: &mut Machine, card: ObjectId, obstacle: Option<Refusal>) -> Flow<Vec<Verdict>> {
    let (mut verdicts, mut misfits) = (Vec::new(), Vec::new());
    let obstacle = obstacle.or_else(|| {
        m.state[card]
            .is_gone()
            .then(|| refusal("no-such-object", format!("{} no longer exists", m.narrator().label(card))))
    });
    if obstacle.is_some() {
        return Ok(vec![Verdict::of(format!("Act with {}", m.narrator().label(card)), obstacle)]);
    }
    for rule in &m.procedures.actions {
        let Some((set, wanted)) = &rule.object else { continue };
        let asker = m.options.viewer.map_or(m.state.turn().active, ObjectId::new);
        let actor = if rule.any_owner { asker } else { m.state[card].controller };
        let (bare, scope) =
            (Candidate { rule, actor, object: Some(card), ability: 0 }, Context::of(actor, actor, None));
        let count = count_ways(m, rule, card, actor)?;
        if !m.without_rolling(|m| eval::is_among(m, set, card.into(), &scope.scope()))? {
            let why = refusal("object", format!("{} is not {wanted}", m.narrator().label(card)));
            misfits.extend((count > 0 && bare.has_cost_to_fit(&m.state)).then_some((bare, why)));
            continue;
        }
        for candidate in (0..count as i32).map(|ability| Candidate { ability, ..bare }) {
            if !candidate.has_cost_to_fit(&m.state) {
                continue;
            }
            let why = not_the_viewers(m, actor).map_or_else(|| judge(m, candidate), |why| Ok(Some(why)))?;
            verdicts.push(Verdict::of(legal::title(m, candidate, rule.target.is_some())?, why));
        }
    }
    if verdicts.is_empty() {
        for (candidate, why) in misfits {
            verdicts.push(Verdict::of(legal::title(m, candidate, candidate.rule.target.is_some())?, Some(why)));
        }
    }
    Ok(verdicts)
}

/// How many values the action's `ability` has for the card.
fn count_ways<'a>(m: &mut Machine<'a>, rule: &'a ActionRule, card: ObjectId, actor: ObjectId) -> Flow<usize> {
    Ok(match rule.offers {
        _ if rule.numbers_abilities => count_activated(&m.state, card),
        Some((_, fewest)) => offers_in(m, Candidate { rule, actor, object: Some(card), ability: 0 })?.len().max(fewest),
        None => 1,
    })
}

/// `None` if it is among the legal actions. Otherwise, why the most complete way to try it fails.
fn judge<'a>(m: &mut Machine<'a>, candidate: Candidate<'a>) -> Flow<Option<Refusal>> {
    let (bare, mut listed) = (candidate.bare(Missing::Asks), Vec::new());
    legal::list_by_mode(m, bare.clone(), &mut listed)?;
    if !listed.is_empty() {
        return Ok(None);
    }
    let aims = search::aims(m, candidate)?;
    let (target, position) =
        aims.iter().find(|(_, position)| position.is_some()).or(aims.first()).copied().unwrap_or_default();
    let attempt = Attempt { target, position, ..bare };
    let stated = refusal_of(m, |m| actions::begin(m, &attempt).map(drop))?;
    Ok(Some(match (&candidate.rule.target, stated) {
        // With nothing to aim at, a rule that looks at the target has no reason of its own.
        (Some((_, wanted)), stated) if aims.is_empty() && (stated.is_none() || m.arguments_read.target) => {
            refusal("target", format!("It needs {wanted}, and there is none"))
        }
        (_, Some(stated)) => stated,
        // It stands by itself, but leaves a declaration that cannot be finished.
        (_, None) => {
            let finish = |m: &mut Machine<'a>| {
                actions::begin(m, &attempt)?;
                search::finishing(m).map_or(Ok(()), |finishing| actions::take(m, &finishing))
            };
            refusal_of(m, finish)?.unwrap_or_else(|| refusal("action", "No way was found to finish it".to_owned()))
        }
    }))
}
