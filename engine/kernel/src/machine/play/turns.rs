//! The passing of phases and turns.

use cardwright_lang::ir::PhaseId;
use cardwright_lang::procedures::TraceKind;
use cardwright_lang::word::Word;

use super::actions::{close, open};
use super::settle::settle;
use crate::machine::{Flow, Machine, steps};
use crate::state::{Change, EntryIndex, Turn};
use crate::trace::Remark;

fn begin_passing<'a>(m: &mut Machine<'a>, name: &str, remark: impl FnOnce() -> Remark<'a>) -> Flow<Option<EntryIndex>> {
    let entry = m.record(&m.state.game_context(None), remark)?;
    open(m, Word::of(name), entry)?;
    settle(m, false, entry).map(|()| entry)
}

pub(super) fn advance_to(m: &mut Machine, name: &str) -> Flow {
    let (phases, now) = (&m.rules.phases, m.state.turn().phase);
    let named = phases.iter().position(|phase| phase.eq_ignore_ascii_case(name)).map(PhaseId::new);
    let Some(phase) = named.filter(|&phase| phase > now) else {
        return m.reject("phase-order", |_| format!("`{name}` does not come after `{}` in a turn", phases[now]));
    };
    let remark = || Remark::new(TraceKind::Action, "{source} plays on to the {word} phase").word(&phases[phase]);
    let entry = begin_passing(m, "advance", remark)?;
    while m.state.turn().phase != phase {
        next_phase(m, entry)?;
    }
    close(m, false, entry)
}

pub(super) fn end_turns(m: &mut Machine, times: i32) -> Flow {
    if times < 1 {
        return m.reject("times", |_| "`times` must be at least 1".to_owned());
    }
    for _ in 0..times {
        let entry = begin_passing(m, "endTurn", || Remark::new(TraceKind::Action, "{source} ends the turn"))?;
        let turn = m.state.turn().number;
        while m.state.turn().number == turn || m.state.turn().phase != m.rules.main_phase {
            next_phase(m, entry)?;
        }
        close(m, false, entry)?;
    }
    Ok(())
}

fn next_phase(m: &mut Machine, parent: Option<EntryIndex>) -> Flow {
    m.room_for_changes()?;
    steps::procedure(m, &m.procedures.phases[m.state.turn().phase].end, parent)?;
    settle(m, false, parent)?;
    let now = m.state.turn();
    let next = match now.phase.index() + 1 {
        phase if phase < m.rules.phases.len() => Turn { phase: PhaseId::new(phase), ..now },
        _ => {
            let active = m.state.players_in_turn_order().find(|&player| player != now.active).unwrap_or(now.active);
            Turn { number: now.number + 1, phase: PhaseId::new(0), active, ..now }
        }
    };
    begin_phase(m, next, parent)
}

fn begin_phase(m: &mut Machine, turn: Turn, parent: Option<EntryIndex>) -> Flow {
    m.state.apply(Change::Turn(turn));
    let name = &m.rules.phases[turn.phase];
    let remark = || Remark::new(TraceKind::Phase, "Turn {amount}: the {word} phase of {source} begins");
    let entry = m.record(&m.state.game_context(parent), || remark().amount(turn.number).word(name))?;
    steps::procedure(m, &m.procedures.phases[turn.phase].begin, entry)?;
    settle(m, false, entry)
}

/// Runs the game's set-up and plays on to the first main phase.
pub(crate) fn set_up(m: &mut Machine) -> Flow {
    let entry = m.record(&m.state.game_context(None), || Remark::new(TraceKind::Action, "The game is set up"))?;
    steps::procedure(m, &m.procedures.setup, entry)?;
    settle(m, false, entry)?;
    begin_phase(m, Turn { phase: PhaseId::new(0), ..m.state.turn() }, entry)?;
    while m.state.turn().phase != m.rules.main_phase {
        next_phase(m, entry)?;
    }
    Ok(())
}
