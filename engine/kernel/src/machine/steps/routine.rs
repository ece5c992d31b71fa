//! Routine decisions. Each takes its default, and says so, unless the scenario asks for its kind.

use cardwright_lang::ir::{Ability, Choice, Expr, Num, Question, Routine, Set};
use cardwright_lang::procedures::TraceKind;

use super::choice::{self, Ask};
use crate::machine::chooser::Legal;
use crate::machine::{Flow, Machine};
use crate::state::{Context, ObjectId, Topics, Value};
use crate::trace::{Narrator, Remark};

#[inline]
pub(in crate::machine) fn is_asked(m: &Machine, kind: Routine) -> bool {
    m.chooser.asks.contains(&kind)
}

/// Whether a pick is sure to take nothing and to go unrecorded, so that its options need not be listed.
#[inline]
pub(super) fn is_nothing(m: &Machine, choice: &Choice) -> bool {
    matches!(&choice.default, Some(Expr::Set(Set::Union(parts))) if parts.is_empty())
        && matches!(choice.question, Question::Things { min: Num::Const(0), .. })
        && !m.trace.is_on()
        && choice.routine.is_some_and(|kind| !is_asked(m, kind))
}

/// With no default, or an illegal one, it is the first legal answer.
pub(in crate::machine) fn decide<'a>(
    m: &mut Machine<'a>,
    kind: Routine,
    legal: Legal,
    default: Option<Value>,
    ask: Ask<'_, 'a>,
) -> Flow<Value> {
    if is_asked(m, kind) {
        return choice::decide(m, legal, ask);
    }
    m.read = Topics::ALL;
    let answer = default.filter(|default| legal.allows(default)).unwrap_or_else(|| legal.any_answer(None));
    if m.trace.is_on() && legal.only_answer().is_none() {
        let question = m.aside(|m| ask.question(m))?;
        let joint = if question.ends_with('?') { "" } else { ":" };
        assume(m, kind, ask.player, ask.context, |words| {
            let chosen = match legal {
                Legal::Options(options) => options.iter().find(|(index, _)| *index as i32 == answer.number()),
                _ => None,
            };
            format!("{question}{joint} {}", chosen.map_or_else(|| words.value(&answer), |&(_, text)| text.to_owned()))
        })?;
    }
    Ok(answer)
}

/// Records that a default was taken where another answer was legal.
pub(in crate::machine) fn assume<'a>(
    m: &mut Machine<'a>,
    kind: Routine,
    player: ObjectId,
    context: &Context<'a>,
    text: impl FnOnce(Narrator<'_, 'a>) -> String,
) -> Flow {
    if !m.trace.is_on() {
        return Ok(());
    }
    let remark = Remark::new(TraceKind::Assumed, "Assumed for {target}. {reason}").target(player);
    let reason = Some(text(m.narrator()));
    m.record(context, || Remark { reason, routine: Some(kind), ..remark }).map(drop)
}

/// Which of some abilities comes next, each with its source. Gives its place among them.
pub(in crate::machine) fn order<'a>(
    m: &mut Machine<'a>,
    abilities: &[(ObjectId, &Ability)],
    default: usize,
    ask: Ask<'_, 'a>,
) -> Flow<usize> {
    if abilities.len() < 2 || !(m.trace.is_on() || is_asked(m, Routine::Order)) {
        return Ok(default);
    }
    m.spend(abilities.len())?;
    let words = m.narrator();
    let text = |&(source, ability): &(ObjectId, &Ability)| match words.is_hidden(source) {
        true => words.label(source),
        false => format!("{}: {}", words.label(source), crate::trace::clipped(&ability.text)),
    };
    let texts: Vec<String> = abilities.iter().map(text).collect();
    let options: Vec<(usize, &str)> = texts.iter().map(String::as_str).enumerate().collect();
    let default = Some(Value::Number(default as i32));
    Ok(decide(m, Routine::Order, Legal::Options(&options), default, ask)?.number() as usize)
}
