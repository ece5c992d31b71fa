//! Declarations that are made one action at a time, as attacks and blocks are, and judged as a whole.

use cardwright_lang::word::Word;

use super::search::{self, Probe};
use crate::machine::play::Missing;
use crate::machine::play::actions::{self, Attempt};
use crate::machine::play::candidates::Shortlist;
use crate::machine::{Chooser, Flow, Machine};
use crate::state::ObjectId;

/// How many longer declarations are tried, after those with one more action.
const MOST_TRIES: usize = 64;

/// As [`search::probe`]. An action that leaves a declaration open is legal only if a way is found to finish it.
pub(super) fn probe<'a>(m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow<Probe<'a>> {
    m.trial(Chooser::first_answers(), |m| {
        let outcome = actions::begin(m, attempt).map(drop);
        let mut probe = Probe::after(m, outcome)?;
        if outcome.is_ok() && search::has_priority(m) && !is_finished(m)? {
            let search = |tries| Search { begun: attempt, tries };
            probe.is_legal =
                search(usize::MAX).extend(m, None, 1)? || search(MOST_TRIES).extend(m, None, MOST_TRIES)?;
        }
        Ok(probe)
    })
}

/// The actions that would first finish an open declaration, if that takes a decision. What they could then do depends
/// on the answer, so they are not listed until it has been given.
pub(super) fn waiting_actions(m: &mut Machine) -> Vec<Word> {
    if !search::has_priority(m) || search::finishing(m).is_none() {
        return Vec::new();
    }
    let names = m.procedures.actions.iter().map(|rule| rule.word);
    let waits = |&action: &Word| {
        m.trial(Chooser::first_answers(), |m| actions::open(m, action, None).is_ok() && m.chooser.has_decided())
    };
    names.filter(waits).collect()
}

/// Whether an action would leave a declaration that cannot be made final as it stands.
#[cold]
pub(super) fn is_left_unfinished<'a>(m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow<bool> {
    m.trial(Chooser::first_answers(), |m| {
        let (is_taken, read) = (actions::begin(m, attempt).is_ok(), m.arguments_read);
        let is_unfinished = is_taken && !is_finished(m)?;
        m.arguments_read = read;
        Ok(is_unfinished)
    })
}

fn is_finished(m: &mut Machine) -> Flow<bool> {
    search::finishing(m).map_or(Ok(true), |finishing| search::is_accepted(m, &finishing))
}

struct Search<'s, 'a> {
    begun: &'s Attempt<'a>,
    tries: usize,
}

impl<'a> Search<'_, 'a> {
    /// Whether up to `more` further actions finish it. Objects are added in order, so that no set is tried twice.
    fn extend(&mut self, m: &mut Machine<'a>, last: Option<ObjectId>, more: usize) -> Flow<bool> {
        for next in self.additions(m, last)? {
            let Some(tries) = self.tries.checked_sub(1) else { break };
            self.tries = tries;
            let is_found = m.trial(Chooser::first_answers(), |m| -> Flow<bool> {
                let is_taken = actions::begin(m, &next).is_ok();
                Ok(is_taken && (is_finished(m)? || (more > 1 && self.extend(m, next.candidate.object, more - 1)?)))
            })?;
            if is_found {
                return Ok(true);
            }
        }
        m.spend(8).map(|()| false)
    }

    /// The same action with other objects. Joining in against the same target is likeliest to help, and comes first.
    fn additions(&self, m: &mut Machine<'a>, last: Option<ObjectId>) -> Flow<Vec<Attempt<'a>>> {
        let (begun, mut shortlist, mut all) = (self.begun.candidate, Shortlist::default(), Vec::new());
        shortlist.fill(m, begun.actor)?;
        shortlist.retain(|other| other.rule.word == begun.rule.word && other.object >= last);
        while let Some(other) = shortlist.next(m, |count| count - 1)? {
            let aimed = |(target, position)| Attempt { target, position, ..other.bare(Missing::Asks) };
            all.extend(search::aims(m, other)?.into_iter().map(aimed));
        }
        all.sort_by_key(|other| (other.target != self.begun.target, other.candidate.object));
        Ok(all)
    }
}
