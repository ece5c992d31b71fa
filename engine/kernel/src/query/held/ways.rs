//! Every way in which a player can act, with targets, modes and X multiplied out.

use cardwright_lang::ir::Body;

use crate::machine::play::actions::{Attempt, Candidate};
use crate::machine::play::candidates::Shortlist;
use crate::machine::play::{Missing, Offer};
use crate::machine::{Chooser, Flow, Machine};
use crate::query::declaration;
use crate::query::search::{self, Probe};
use crate::scenario::{Action, Position};
use crate::state::ObjectId;

/// How many ways to take one action, or to answer one decision, are listed.
pub(super) const MOST_WAYS: usize = 1_000;

/// An action with all its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::query) struct Way {
    /// Its place among the game's actions.
    pub rule: usize,
    pub actor: ObjectId,
    pub object: Option<ObjectId>,
    ability: i32,
    pub target: Option<ObjectId>,
    pub position: Option<Position>,
    targets: Vec<ObjectId>,
    modes: Option<Vec<usize>>,
    x: i32,
    pub hold: bool,
    is_listed: bool,
}

crate::state::packed!(struct Way { rule, actor, object, ability, target, position, targets, modes, x, hold, is_listed });

impl Way {
    /// Where players can answer each other, it waits for them.
    pub fn of(m: &Machine, attempt: &Attempt) -> Self {
        let Attempt { candidate: Candidate { rule, actor, object, ability }, target, position, x, is_listed, .. } =
            *attempt;
        let rule = m.procedures.actions.element_offset(rule).expect("it is one of the game's actions");
        let (targets, modes, hold) = (attempt.targets.clone(), attempt.modes.clone(), search::has_priority(m));
        Self { rule, actor, object, ability, target, position, targets, modes, x, hold, is_listed }
    }

    pub fn attempt<'a>(&self, m: &Machine<'a>) -> Attempt<'a> {
        let Self { actor, object, ability, target, position, x, hold, is_listed, .. } = *self;
        let candidate = Candidate { rule: &m.procedures.actions[self.rule], actor, object, ability };
        let (targets, modes) = (self.targets.clone(), self.modes.clone());
        Attempt { target, position, targets, modes, x, hold, is_listed, ..candidate.bare(Missing::Rejects) }
    }

    /// Without its `hold`.
    pub fn written(&self, m: &Machine) -> Action {
        search::written(m, &Attempt { hold: false, ..self.attempt(m) }, self.x != 0, m.state.turn().active)
    }

    /// Whether it only takes an object from one space to another.
    pub fn is_walk(&self, m: &Machine) -> bool {
        self.position.is_some() && self.object.is_some_and(|id| m.state[id].position.is_some())
    }

    pub fn text(&self, m: &mut Machine) -> Flow<String> {
        let mut text = crate::query::legal::title(m, self.attempt(m).candidate, self.target.is_some())?;
        let aims: Vec<_> = self.target.iter().chain(&self.targets).map(|&id| id.into()).collect();
        text.truncate(text.trim_end_matches('.').len());
        text.extend(self.modes.as_ref().map(|modes| format!(", modes {modes:?}")));
        text.extend((self.x != 0).then(|| format!(", X = {}", self.x)));
        text.extend((!aims.is_empty()).then(|| format!(", at {}", m.narrator().labels(&aims))));
        text.extend(self.position.map(|position| format!(", on {position}")));
        Ok(text)
    }
}

/// How much of the list is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::query) enum Breadth {
    /// Each is known to be legal.
    Checked,
    /// Some may be rejected when they are taken.
    Unchecked,
    /// As that, and a choice of targets is not even tried, since each is about to be taken.
    Untried,
    /// As `Unchecked`, with one position for each action.
    Sample,
}

pub(in crate::query) struct Lister {
    breadth: Breadth,
    pub ways: Vec<Way>,
    /// Some action had more than [`MOST_WAYS`].
    pub is_cut: bool,
    /// Where the present action's ways begin, and how many more it may try.
    first: usize,
    tries: usize,
    /// All that the present action takes is known, so that its last target need not be tried.
    is_last_untried: bool,
}

impl Lister {
    /// Abilities that pay are left to the payments that use them.
    pub fn list<'a>(
        m: &mut Machine<'a>,
        player: ObjectId,
        breadth: Breadth,
        is_wanted: impl Fn(&Machine<'a>, &Candidate<'a>) -> bool,
    ) -> Flow<Self> {
        let mut lister = Self::new(breadth);
        Self::for_each_candidate(m, player, is_wanted, |m, candidate| lister.with_each_aim(m, candidate))?;
        Ok(lister)
    }

    /// What [`Self::list`] would multiply out.
    pub fn candidates<'a>(
        m: &mut Machine<'a>,
        player: ObjectId,
        is_wanted: impl Fn(&Machine<'a>, &Candidate<'a>) -> bool,
    ) -> Flow<Vec<Candidate<'a>>> {
        let mut all = Vec::new();
        let keep = |_: &mut Machine<'a>, candidate| {
            all.push(candidate);
            Ok(())
        };
        Self::for_each_candidate(m, player, is_wanted, keep).map(|()| all)
    }

    pub fn of<'a>(m: &mut Machine<'a>, candidate: Candidate<'a>, breadth: Breadth) -> Flow<Self> {
        let mut lister = Self::new(breadth);
        lister.with_each_aim(m, candidate).map(|()| lister)
    }

    fn new(breadth: Breadth) -> Self {
        Self { breadth, ways: Vec::new(), is_cut: false, first: 0, tries: 0, is_last_untried: false }
    }

    fn for_each_candidate<'a>(
        m: &mut Machine<'a>,
        player: ObjectId,
        is_wanted: impl Fn(&Machine<'a>, &Candidate<'a>) -> bool,
        mut visit: impl FnMut(&mut Machine<'a>, Candidate<'a>) -> Flow,
    ) -> Flow {
        let mut shortlist = Shortlist::without_sources();
        shortlist.fill(m, player)?;
        shortlist.retain(|candidate| is_wanted(m, candidate));
        shortlist.reverse();
        while let Some(candidate) = shortlist.next(m, |count| count - 1)? {
            visit(m, candidate)?;
        }
        Ok(())
    }

    fn with_each_aim<'a>(&mut self, m: &mut Machine<'a>, candidate: Candidate<'a>) -> Flow {
        (self.first, self.tries) = (self.ways.len(), MOST_WAYS);
        let (mut position_matters, mut needs_no_probe) = (true, false);
        for (target, position) in search::aims(m, candidate)? {
            let has_sample = self.breadth == Breadth::Sample && self.ways.len() > self.first;
            if position.is_some() && (!position_matters || has_sample) {
                continue;
            }
            let attempt = Attempt { target, position, ..candidate.bare(Missing::Asks) };
            if needs_no_probe {
                self.ways.push(Way::of(m, &attempt));
                continue;
            }
            let probe = declaration::probe(m, &attempt)?;
            position_matters = position.is_some() || probe.read.position;
            let asked = &probe.asked;
            if let Some((body, _)) = asked.modes {
                self.with_each_mode(m, &attempt, (body, asked.mode_count), &mut Vec::new())?;
            } else if probe.read.x || !asked.offers.is_empty() || asked.position.is_some() {
                self.with_each_x(m, &attempt, probe)?;
            } else if probe.is_legal {
                self.ways.push(Way::of(m, &attempt));
                needs_no_probe = self.breadth != Breadth::Checked && position.is_some() && target.is_none();
            }
        }
        Ok(())
    }

    fn may_try(&mut self) -> bool {
        self.is_cut |= self.tries == 0;
        self.tries.checked_sub(1).map(|left| self.tries = left).is_some()
    }

    fn with_each_mode<'a>(
        &mut self,
        m: &mut Machine<'a>,
        attempt: &Attempt<'a>,
        modes @ (body, (fewest, most)): (&'a Body, (usize, usize)),
        chosen: &mut Vec<usize>,
    ) -> Flow {
        let weight: usize = chosen.iter().map(|&mode| body.modes[mode].weight).sum();
        if weight > most || !self.may_try() {
            return Ok(());
        }
        if weight >= fewest {
            let attempt = Attempt { modes: Some(chosen.clone()), ..attempt.clone() };
            let probe = search::probe(m, &attempt, Chooser::first_answers())?;
            // With no modes given, they are asked for as decisions, and so are their targets.
            if chosen.is_empty() { self.add(m, &attempt)? } else { self.with_each_x(m, &attempt, probe)? }
        }
        for mode in chosen.last().copied().unwrap_or(0)..body.modes.len() {
            if chosen.iter().filter(|&&other| other == mode).count() <= body.modes[mode].repeats.len() {
                chosen.push(mode);
                self.with_each_mode(m, attempt, modes, chosen)?;
                chosen.pop();
            }
        }
        Ok(())
    }

    fn with_each_x<'a>(&mut self, m: &mut Machine<'a>, attempt: &Attempt<'a>, probe: Probe<'a>) -> Flow {
        let aiming = search::aiming_xs(m, attempt, probe.read, &probe.asked)?.pop().unwrap_or(0);
        let highest = if probe.read.x { search::highest_x(m, attempt)? } else { 0 };
        self.with_all_targets(m, attempt, &probe)?;
        for x in 1..=highest.max(aiming) {
            if !self.may_try() {
                break;
            }
            let attempt = Attempt { x, ..attempt.clone() };
            let probe = search::probe(m, &attempt, Chooser::first_answers())?;
            self.with_all_targets(m, &attempt, &probe)?;
        }
        Ok(())
    }

    fn with_all_targets<'a>(&mut self, m: &mut Machine<'a>, attempt: &Attempt<'a>, probe: &Probe<'a>) -> Flow {
        self.is_last_untried = self.breadth == Breadth::Untried && probe.is_legal;
        self.with_each_target(m, attempt, &probe.asked.offers, 0)
    }

    /// The targets before `nth` are filled.
    fn with_each_target<'a>(
        &mut self,
        m: &mut Machine<'a>,
        attempt: &Attempt<'a>,
        offers: &[Offer<'a>],
        nth: usize,
    ) -> Flow {
        let Some(offer) = offers.get(nth) else { return self.add(m, attempt) };
        let options: Vec<ObjectId> = offer.options.iter().filter_map(|thing| thing.object()).collect();
        for count in offer.min..=offer.max.min(options.len()) {
            let mut group: Vec<usize> = (0..count).collect();
            loop {
                if !self.may_try() {
                    return Ok(());
                }
                let mut attempt = attempt.clone();
                attempt.targets.extend(group.iter().map(|&index| options[index]));
                if self.is_last_untried && nth + 1 == offers.len() {
                    self.add_new(Way::of(m, &attempt));
                } else {
                    // What the later targets may be can depend on these.
                    let later = search::probe(m, &attempt, Chooser::first_answers())?.asked.offers;
                    self.with_each_target(m, &attempt, if later.len() > nth + 1 { &later } else { offers }, nth + 1)?;
                }
                if !next_group(&mut group, options.len()) {
                    break;
                }
            }
        }
        Ok(())
    }

    fn add<'a>(&mut self, m: &mut Machine<'a>, attempt: &Attempt<'a>) -> Flow {
        let way = Way::of(m, attempt);
        let is_legal = search::probe(m, &way.attempt(m), Chooser::first_answers())?.is_legal;
        if is_legal && m.arguments.targets.is_empty() {
            self.add_new(way);
        }
        Ok(())
    }

    fn add_new(&mut self, way: Way) {
        if !self.ways[self.first..].contains(&way) {
            self.ways.push(way);
        }
    }
}

/// Goes on to the next rising list of indexes below `count`. False after the last.
fn next_group(group: &mut [usize], count: usize) -> bool {
    let Some(at) = (0..group.len()).rfind(|&at| group[at] + group.len() - at < count) else { return false };
    let first = group[at] + 1;
    group[at..].iter_mut().zip(first..).for_each(|(index, next)| *index = next);
    true
}
