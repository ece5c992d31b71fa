//! Decisions. A run never pauses: with no answer it stops, and is run again with one more.

use cardwright_lang::ir::{Alternative, Choice, Kind, Question, Template, Zones};
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::word::Word;

use super::{naming, remembering, routine, run, sight};
use crate::machine::chooser::{Fallback, Legal, Pick};
use crate::machine::play::{foresight, targets};
use crate::machine::{Flow, Halt, Machine, eval};
use crate::outcome::{Decision, Labelled};
use crate::scenario::{Answer, DecisionKind, Position};
use crate::state::{Context, ObjectId, Space, Thing, Things, Topics, Value};
use crate::trace::{Narrator, Remark};

/// After this many decisions, a run that takes the first answers declines what it is offered.
const MOST_ACCEPTED: usize = 32;

/// Who is asked, and in what words. The words are made only when someone has to read them.
#[derive(Clone, Copy)]
pub(in crate::machine) struct Ask<'c, 'a> {
    pub player: ObjectId,
    pub prompt: Prompt<'a>,
    pub context: &'c Context<'a>,
}

#[derive(Clone, Copy)]
pub(in crate::machine) enum Prompt<'a> {
    Written(&'a Template),
    Choose(&'a str),
}

impl<'c, 'a> Ask<'c, 'a> {
    /// Asks an ability's controller to choose something.
    pub fn to_choose(what: &'a str, context: &'c Context<'a>) -> Self {
        Self { player: context.you, prompt: Prompt::Choose(what), context }
    }

    pub fn question(self, m: &mut Machine<'a>) -> Flow<String> {
        match self.prompt {
            Prompt::Written(template) => eval::fill(m, template, &self.context.scope()),
            Prompt::Choose(what) => Ok(format!("Choose {what}")),
        }
    }
}

pub(super) fn choose<'a>(m: &mut Machine<'a>, choice: &'a Choice, context: &mut Context<'a>) -> Flow<Value> {
    if routine::is_nothing(m, choice) {
        return Ok(Value::Empty);
    }
    let scope = context.scope();
    let Some(player) = eval::player(m, &choice.by, &scope)? else { return Ok(Value::None) };
    let ask = Ask { player, prompt: Prompt::Written(&choice.prompt), context };
    let answer = |m: &mut Machine<'a>, legal: Legal| match choice.routine {
        None => decide(m, legal, ask),
        Some(kind) => {
            let default = choice.default.as_ref().map(|default| eval::value(m, default, &scope)).transpose()?;
            routine::decide(m, kind, legal, default, ask)
        }
    };
    match &choice.question {
        Question::Things { from, kind, min, max, optional, target } => {
            let options = match choice.routine {
                None if *kind == Kind::Spaces => eval::with_offered(m, from, Some(min), &scope, Things::from_slice)?,
                _ => eval::things(m, from, &scope)?,
            };
            let (min, max) = (eval::quantity(m, min, &scope)?, eval::quantity(m, max, &scope)?);
            // One who must take them all gets them in the order of their pile.
            if (2..=min).contains(&options.len()) {
                let objects = options.iter().filter_map(|&thing| m.state.object_of(thing));
                objects.for_each(|object| m.unread.read_orders(&m.state, Zones::of(object.zone)));
            }
            let among = Pick { options, kind: *kind, min, max, optional: eval::holds(m, optional, &scope)? };
            if *kind == Kind::Cards {
                return Ok(Value::of(&naming::name_cards(m, among, ask)?));
            }
            if choice.routine.is_some_and(|kind| !routine::is_asked(m, kind)) {
                return answer(m, Legal::Things(&among.within_reach()));
            }
            Ok(Value::of(&if *target { targets::follow_up(m, among, ask) } else { pick(m, among, ask) }?))
        }
        Question::Number { min, max } => {
            let min = eval::number(m, min, &scope)?;
            let legal = Legal::Number(min, eval::number(m, max, &scope)?.max(min));
            answer(m, legal)
        }
        Question::Accept => answer(m, Legal::Accept),
        Question::Options { options, random } => match alternative(m, options, *random, ask)? {
            Some(chosen) => run(m, &chosen.steps, context),
            None => Ok(Value::None),
        },
    }
}

fn alternative<'a>(
    m: &mut Machine<'a>,
    options: &'a [Alternative],
    random: bool,
    ask: Ask<'_, 'a>,
) -> Flow<Option<&'a Alternative>> {
    let mut open = Vec::new();
    for (index, option) in options.iter().enumerate() {
        open.extend(eval::holds(m, &option.test, &ask.context.scope())?.then_some((index, option.text.as_str())));
    }
    let index = match random {
        _ if open.is_empty() => return Ok(None),
        true => eval::before_rolling(m).map(|()| open[m.state.dice.roll(open.len())].0)?,
        false => option(m, &open, ask)?,
    };
    Ok(Some(&options[index]))
}

/// Takes all that there are if there are too few. Words and spaces are asked for one at a time.
pub(in crate::machine) fn pick<'a>(m: &mut Machine<'a>, mut pick: Pick, ask: Ask<'_, 'a>) -> Flow<Things> {
    if pick.options.is_empty() && pick.min > 0 {
        return Ok(Things::new());
    }
    pick = pick.within_reach();
    if m.options.viewer.is_some() || remembering::is_on(m) {
        let offered: Vec<_> = pick.options.iter().filter_map(|thing| thing.object()).collect();
        let face_up: Vec<_> = offered.into_iter().filter(|&id| !m.state[id].face_down).collect();
        sight::show_to(m, m.state.decider(ask.player), face_up.into_iter());
    }
    if !matches!(pick.kind, Kind::Spaces | Kind::Words) {
        return Ok(Things::from_slice(decide(m, Legal::Things(&pick), ask)?.things()));
    }
    let (mut picked, (min, max)) = (Things::new(), (pick.min, pick.max));
    (pick.min, pick.max) = (1, 1);
    let may_decline = std::mem::take(&mut pick.optional);
    while picked.len() < max {
        let may_stop = picked.len() >= min || (may_decline && picked.is_empty());
        if may_stop && !decide(m, Legal::Accept, ask)?.flag() {
            break;
        }
        picked.extend_from_slice(decide(m, Legal::Things(&pick), ask)?.things());
        pick.options.retain(|option| picked.last() != Some(option));
    }
    Ok(picked)
}

pub(in crate::machine) fn option<'a>(m: &mut Machine<'a>, options: &[(usize, &str)], ask: Ask<'_, 'a>) -> Flow<usize> {
    Ok(decide(m, Legal::Options(options), ask)?.number() as usize)
}

pub(in crate::machine) fn decide<'a>(m: &mut Machine<'a>, legal: Legal, ask: Ask<'_, 'a>) -> Flow<Value> {
    m.read = Topics::ALL;
    m.spend(1 + m.chooser.script.len() / 8 + if let Legal::Things(pick) = legal { pick.options.len() } else { 0 })?;
    let only = legal.only_answer();
    // A source that pays by itself takes no answer that was meant for something else.
    if let (Some(inner), Prompt::Written(question)) = (&mut m.till.inner, ask.prompt)
        && let Some(planned) =
            only.clone().or_else(|| inner.course.answer(ask.player, legal, std::ptr::from_ref(question).addr()))
    {
        return Ok(planned);
    }
    let player = if m.state.has_left(ask.player) && only.is_none() { stand_in(m, ask)? } else { ask.player };
    let ask = Ask { player: m.state.decider(player), ..ask };
    let answer = match (scripted_answer(m, legal, ask.player, only.is_some()), only) {
        (given, Some(only)) => {
            if let Some((entry, Some(_))) = given {
                m.chooser.use_up(entry);
            }
            return Ok(only);
        }
        (Some((entry, Some(value))), None) => {
            m.chooser.use_up(entry);
            if let Some(seed) = m.chooser.script[entry].seed {
                m.state.dice.stir(seed);
            }
            value
        }
        (Some((entry, None)), None) => {
            let decision = describe(m, legal, ask)?;
            let (prompt, answers) = (&decision.prompt, decision.legal_answers());
            return m.reject("illegal-choice", |_| {
                format!("choices[{entry}] is not a legal answer to \"{prompt}\". Legal: {answers}")
            });
        }
        (None, None) => unscripted_answer(m, legal, ask)?,
    };
    m.chooser.decisions += 1;
    if let Legal::Options(options) = legal {
        let text = options.iter().find(|&&(index, _)| index as i32 == answer.number()).map_or("", |&(_, text)| text);
        m.record(ask.context, || {
            let remark = Remark::new(TraceKind::Choice, "{target} chooses: {reason}").target(ask.player);
            Remark { reason: Some(text.to_owned()), ..remark }
        })?;
    } else {
        trace_answer(m, &answer, ask)?;
    }
    Ok(answer)
}

/// Who decides for a player who has left the game. An ability's controller picks another player, and for a rule it is
/// the next in turn order.
#[inline(never)]
fn stand_in<'a>(m: &mut Machine<'a>, ask: Ask<'_, 'a>) -> Flow<ObjectId> {
    let (you, present) = (ask.context.you, m.state.players_in_turn_order());
    if ask.context.instance.is_none() || m.state.has_lost(you) {
        let later = present.clone().filter(|&player| player > ask.player).min();
        return Ok(later.or(present.min()).unwrap_or(ask.player));
    }
    let options = present.filter(|&player| player != you).map(Thing::from).collect();
    let one = Pick { options, kind: Kind::Objects, min: 1, max: 1, optional: false };
    let chosen = pick(m, one, Ask::to_choose("who decides for the player who has left the game", ask.context))?;
    Ok(chosen.first().and_then(|thing| thing.object()).unwrap_or(you))
}

/// The entry of the script that is for this decision, with its answer if that is legal.
fn scripted_answer(m: &Machine, legal: Legal, player: ObjectId, is_forced: bool) -> Option<(usize, Option<Value>)> {
    let due = || m.chooser.unused().filter(|(_, answer)| answer.from_action <= m.chooser.actions_done);
    let is_for = |answer: &Answer| m.state.find(&answer.player) == Some(player) && answer.kind() == Some(legal.kind());
    let numbered = due().find(|(_, answer)| !is_forced && answer.decision == Some(m.chooser.decisions));
    let (entry, answer) = numbered.or_else(|| due().find(|(_, answer)| answer.decision.is_none() && is_for(answer)))?;
    Some((entry, read_answer(m, answer, legal).filter(|value| is_for(answer) && legal.allows(value))))
}

fn unscripted_answer<'a>(m: &mut Machine<'a>, legal: Legal, ask: Ask<'_, 'a>) -> Flow<Value> {
    let mut options = Vec::new();
    let legal = foresight::narrowed(&mut m.chooser, legal, &mut options)?;
    let value = match &mut m.chooser.fallback {
        Fallback::Random(dice) if m.chooser.waits_for & 1 << ask.player.index() == 0 => legal.any_answer(Some(dice)),
        Fallback::Stop | Fallback::Random(_) => {
            m.decision = Some(Box::new(describe(m, legal, ask)?));
            return Err(Halt::Awaiting);
        }
        // A process that may be repeated at will has to end.
        Fallback::First if matches!(legal, Legal::Accept) => Value::Flag(m.chooser.decisions < MOST_ACCEPTED),
        Fallback::First => legal.any_answer(None),
    };
    if m.chooser.invented.is_some() {
        let answer = Answer {
            decision: Some(m.chooser.decisions),
            ..write_answer(m.narrator(), ask.player, legal.kind(), &value)
        };
        m.chooser.invented.get_or_insert_default().push(answer);
    }
    Ok(value)
}

pub(in crate::machine) fn trace_answer<'a>(m: &mut Machine<'a>, answer: &Value, ask: Ask<'_, 'a>) -> Flow {
    let remark = || Remark::new(TraceKind::Choice, "{target} chooses {value}").target(ask.player).value(answer.clone());
    m.record(ask.context, remark).map(drop)
}

/// `None` if it names an object that is not offered.
fn read_answer(m: &Machine, answer: &Answer, legal: Legal) -> Option<Value> {
    if let Some(ids) = &answer.objects {
        let offered = if let Legal::Things(pick) = legal { &pick.options[..] } else { &[] };
        let find = |id: &String| {
            let now = m.state.find(id).filter(|&now| offered.contains(&now.into()));
            // An option may be an object as it was, such as a copy's old target that has since left.
            now.or_else(|| offered.iter().filter_map(|thing| thing.object()).find(|&was| *m.narrator().id(was) == **id))
        };
        return Some(Value::objects(&ids.iter().map(find).collect::<Option<Vec<_>>>()?));
    }
    (answer.position.map(|position| Value::one(Space::from(position))))
        .or_else(|| answer.word.as_deref().map(|word| Value::one(Word::of(word))))
        .or(answer.accept.map(Value::Flag))
        .or(answer.number.or(answer.option).map(Value::Number))
}

fn write_answer(words: Narrator, player: ObjectId, kind: DecisionKind, value: &Value) -> Answer {
    let mut answer = Answer { player: words.id(player).into(), ..Answer::default() };
    let mut things = value.things().iter().copied();
    match kind {
        DecisionKind::Objects => answer.objects = Some(words.ids(things)),
        DecisionKind::Position => answer.position = things.find_map(Thing::space).map(Position::from),
        DecisionKind::Word => answer.word = things.find_map(Thing::word).map(|word| words.spell(word).to_owned()),
        DecisionKind::Accept => answer.accept = Some(value.flag()),
        DecisionKind::Number => answer.number = Some(value.number()),
        DecisionKind::Option => answer.option = Some(value.number()),
    }
    answer
}

/// The decision as the viewer sees it. One who is to decide gets to see the cards on offer, unless they are face down.
fn describe<'a>(m: &mut Machine<'a>, legal: Legal, ask: Ask<'_, 'a>) -> Flow<Decision> {
    let (index, player) = (m.chooser.decisions, String::from(m.narrator().id(ask.player)));
    if m.options.viewer.is_some_and(|viewer| viewer != ask.player.index()) {
        let prompt = format!("{player} is deciding");
        return Ok(Decision { index, prompt, source: player.clone(), player, ..Decision::default() });
    }
    let prompt = ask.question(m)?;
    let (words, kind) = (m.narrator(), legal.kind());
    let source = words.id(ask.context.this).into();
    let mut decision = Decision { index, player, prompt, source, kind, min: 1, max: 1, ..Decision::default() };
    match legal {
        Legal::Things(Pick { options, min, max, optional, .. }) => {
            let options = options.iter().copied();
            (decision.min, decision.max, decision.optional) = (*min as i32, *max as i32, *optional || *min == 0);
            decision.objects = words.ids(options.clone());
            decision.positions = options.clone().filter_map(Thing::space).map(Position::from).collect();
            decision.words = options.clone().filter_map(Thing::word).map(|word| words.spell(word).to_owned()).collect();
            m.looked_at = options.filter_map(Thing::object).filter(|&id| !m.state[id].face_down).collect();
        }
        Legal::Number(min, max) => (decision.min, decision.max) = (min, max),
        Legal::Options(options) => {
            decision.options = options.iter().map(|&(index, text)| Labelled { index, text: text.to_owned() }).collect();
        }
        Legal::Accept => {}
    }
    Ok(decision)
}
