//! Paying a bill: sources first, then the pools, then the costs that are not prices.

use cardwright_lang::ir::Routine;
use cardwright_lang::word::Word;

use super::course::{Course, Inner};
use super::need::{Amounts, Demand, Group, Means, Need, no_amounts};
use super::plan::{Plan, Planner, Reach};
use super::solver::Draw;
use super::sources::{self, Banned, Survey};
use super::{Bill, Payer, pools, routine};
use crate::machine::steps::routine::is_asked;
use crate::machine::{Chooser, Flow, Halt, Limit, Machine, steps};
use crate::state::{Context, ObjectId, Objects, Property, Value};

/// How many payments may turn out to clash with the rest of their cost.
const MOST_CLASHES: usize = 256;

/// The rest of a cost.
pub(in crate::machine) type Rest<'r, 'a> = Option<&'r mut dyn FnMut(&mut Machine<'a>) -> Flow>;

/// One use of one object.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub holder: ObjectId,
    pub means: Means,
    /// The place in the plan of the draw that it belongs to.
    pub draw: usize,
}

impl Move {
    fn banned(&self) -> Banned {
        (self.holder, if let Means::Ability(index, _) = self.means { Some(index) } else { None })
    }
}

/// A plan's moves in the order of its draws, each group's members from its first on.
pub(super) fn moves_of(plan: &Plan, groups: &[Group]) -> Vec<Move> {
    let (mut moves, mut used) = (Vec::new(), Amounts::from_elem(0, groups.len()));
    for (place, draw) in plan.draws.iter().enumerate() {
        let members = groups[draw.group].members.iter().skip(used[draw.group] as usize).take(draw.times as usize);
        moves.extend(members.map(|&holder| Move { holder, means: draw.of(groups).means.clone(), draw: place }));
        used[draw.group] += draw.times;
    }
    moves
}

pub(super) struct Settlement<'s, 'r, 'a> {
    pub payer: Payer,
    pub bill: &'s Bill<'a>,
    pub demands: &'s [Demand],
    pub context: &'s Context<'a>,
    pub rest: Rest<'r, 'a>,
    pub clashes: usize,
    /// The action that the rest of the cost belongs to.
    pub doing: Option<Word>,
}

impl<'a> Settlement<'_, '_, 'a> {
    pub fn run(&mut self, m: &mut Machine<'a>, banned: &mut Vec<Banned>) -> Flow {
        let (player, is_asked) = (self.payer.player, is_asked(m, Routine::Payment));
        let mut survey = Survey { payer: self.payer, banned, is_thorough: is_asked, has_skipped: false };
        let mut groups = survey.groups(m, self.bill)?;
        let mut best = Planner::new(m, player, &groups).best(m, self.demands, Reach::Substitutes)?;
        if best.is_none() {
            if survey.has_skipped {
                (survey.is_thorough, survey.has_skipped) = (true, false);
                groups = survey.groups(m, self.bill)?;
            }
            best = Planner::new(m, player, &groups).best(m, self.demands, Reach::Everything)?;
        }
        let Some(plan) = best else { return refuse(m, self.payer, self.context) };
        let moves = moves_of(&plan, &groups);
        if is_asked {
            let (plan, moves) = routine::ask(m, self, &mut groups, plan)?;
            return self.carry_out(m, &plan, &groups, &moves);
        }
        let is_plain =
            plan.draws.iter().map(|draw| draw.of(&groups)).all(|used| used.harm == 0 && used.takes.is_none());
        let mark = (!moves.is_empty() && (self.has_rest() || !is_plain)).then(|| m.mark());
        let outcome = routine::assume(m, self, &mut survey, &groups, &plan)
            .and_then(|()| self.carry_out(m, &plan, &groups, &moves));
        let Some(mark) = mark else { return outcome };
        if outcome == Err(Halt::Rejected) {
            m.undo(&mark);
        }
        m.release(mark);
        if outcome == Err(Halt::Rejected) { self.avoid_clash(m, &plan, moves, banned) } else { outcome }
    }

    fn has_rest(&self) -> bool {
        self.rest.is_some() || self.bill.terms.as_ref().is_some_and(|terms| !terms.dues.is_empty())
    }

    /// Something that the plan used was needed again. Any payment that works leaves out one of the moves that clash.
    fn avoid_clash(
        &mut self,
        m: &mut Machine<'a>,
        plan: &Plan,
        mut moves: Vec<Move>,
        banned: &mut Vec<Banned>,
    ) -> Flow {
        self.clashes += 1;
        if self.clashes > MOST_CLASHES {
            return Err(Halt::Limit(Limit::Work));
        }
        if self.clash(m, plan, &[])? {
            return Err(Halt::Rejected);
        }
        let refusal = m.refusal.clone();
        for place in (0..moves.len()).rev() {
            let left_out = moves.remove(place);
            if !self.clash(m, plan, &moves)? {
                moves.insert(place, left_out);
            }
        }
        // The moves of one draw are alike.
        moves.reverse();
        moves.dedup_by_key(|used| used.draw);
        for used in moves {
            banned.push(used.banned());
            let outcome = self.run(m, banned);
            banned.pop();
            if outcome != Err(Halt::Rejected) {
                return outcome;
            }
        }
        m.refusal = refusal;
        Err(Halt::Rejected)
    }

    /// Whether these moves alone keep the rest from being paid, with the answers that the scenario gives.
    fn clash(&mut self, m: &mut Machine<'a>, plan: &Plan, moves: &[Move]) -> Flow<bool> {
        let mark = m.mark();
        let outcome = self.use_sources(m, moves, |_| None).and_then(|()| self.pay_rest(m, &plan.demand, moves));
        m.undo(&mark);
        m.release(mark);
        m.decision = None;
        m.looked_at.clear();
        if let Err(Halt::Limit(limit)) = outcome { Err(Halt::Limit(limit)) } else { Ok(outcome == Err(Halt::Rejected)) }
    }

    pub fn works(&mut self, m: &mut Machine<'a>, plan: &Plan, groups: &[Group]) -> Flow<bool> {
        match m.trial(Chooser::first_answers(), |m| self.carry_out(m, plan, groups, &moves_of(plan, groups))) {
            Err(Halt::Limit(limit)) => Err(Halt::Limit(limit)),
            outcome => Ok(outcome != Err(Halt::Rejected)),
        }
    }

    fn carry_out(&mut self, m: &mut Machine<'a>, plan: &Plan, groups: &[Group], moves: &[Move]) -> Flow {
        let spent = if moves.iter().any(|used| matches!(used.means, Means::Ability(..))) {
            self.pay_with_sources(m, plan, groups, moves)?
        } else {
            pools::spend(m, self.payer, groups, &plan.draws, self.context)?
        };
        if let Some(spell) = self.payer.subject.filter(|_| self.payer.is_for_spell) {
            for (&note, &paid) in m.rules.pools.iter().zip(&spent).filter(|&(_, &paid)| paid > 0) {
                m.state.write(spell, Property::Note(note, Value::Number(paid)));
            }
        }
        self.pay_rest(m, &plan.demand, moves)
    }

    fn pay_with_sources(&self, m: &mut Machine<'a>, plan: &Plan, groups: &[Group], moves: &[Move]) -> Flow<Amounts> {
        // A source's own price must leave what the draws before it in the plan still need.
        let left_by = |place: usize| {
            let mut need = plan.demand.need.clone();
            if plan.draws[place].of(groups).takes.is_some() {
                for draw in &plan.draws[..place] {
                    draw.apply(groups, &mut need);
                }
                need.reduce(&plan.draws[place].of(groups).gives, 1);
            }
            Some(need.exact)
        };
        let (priced, mut order): (Vec<_>, Vec<_>) =
            moves.iter().cloned().partition(|used| plan.draws[used.draw].of(groups).takes.is_some());
        order.extend(priced.into_iter().rev());
        self.use_sources(m, &order, left_by)?;
        let (mut need, mut keep) = (plan.demand.need.clone(), no_amounts(m.rules));
        for group in groups {
            if let Means::Pool(pool, _) = group.uses[0].means {
                keep[pool] += group.count;
            }
        }
        for draw in &plan.draws {
            match draw.of(groups).means {
                Means::Pool(pool, _) => keep[pool] -= draw.times,
                Means::Substitute(_) => _ = draw.apply(groups, &mut need),
                Means::Ability(..) => {}
            }
        }
        pay_from_pools(m, self.payer, &[Demand { need, others: Vec::new() }], &keep, self.context)
    }

    fn use_sources(&self, m: &mut Machine<'a>, moves: &[Move], keep: impl Fn(usize) -> Option<Amounts>) -> Flow {
        for used in moves {
            let Means::Ability(index, picks) = &used.means else { continue };
            if m.state[used.holder].is_gone() {
                return refuse(m, self.payer, self.context);
            }
            let inner = Inner { keep: keep(used.draw), ..Inner::noting(Course::new(self.payer.player, picks.clone())) };
            sources::activate(m, (used.holder, *index), inner, self.context.parent)?;
        }
        Ok(())
    }

    fn pay_rest(&mut self, m: &mut Machine<'a>, demand: &Demand, moves: &[Move]) -> Flow {
        if !pools::has_others(m, self.payer.player, demand) {
            return refuse(m, self.payer, self.context);
        }
        pools::spend_others(m, self.payer.player, demand, self.context)?;
        if let Some(terms) = &self.bill.terms {
            for (place, (step, context)) in terms.substitutes.iter().enumerate() {
                let own = moves.iter().filter(|used| used.means == Means::Substitute(place));
                let objects: Objects = own.map(|used| used.holder).collect();
                if objects.iter().any(|&id| m.state[id].is_gone()) {
                    return refuse(m, self.payer, self.context);
                }
                if !objects.is_empty() {
                    let mut context = context.clone();
                    context.frame.put(step.slot, Value::objects(&objects));
                    steps::perform(m, &step.steps, &mut context)?;
                }
            }
        }
        self.bill.pay_dues(m, self.payer, |m| {
            m.doing = self.doing;
            let outcome = self.rest.as_mut().map_or(Ok(()), |rest| rest(m));
            m.doing = None;
            outcome
        })
    }
}

/// Pays with nothing but the pools, and leaves `keep` in them if it can. Gives how much came from each.
pub(super) fn pay_from_pools<'a>(
    m: &mut Machine<'a>,
    payer: Payer,
    demands: &[Demand],
    keep: &[i32],
    context: &Context<'a>,
) -> Flow<Amounts> {
    for mut keep in [Amounts::from_slice(keep), no_amounts(m.rules)] {
        let mut groups = pools::list(m, payer)?;
        for group in groups.iter_mut().rev() {
            if let Means::Pool(pool, _) = group.uses[0].means {
                let kept = keep[pool].min(group.count);
                (keep[pool], group.count) = (keep[pool] - kept, group.count - kept);
            }
        }
        let plan = match demands {
            [demand] if demand.others.is_empty() && takes_all(&groups, &demand.need) => {
                let all = groups.iter().enumerate().map(|(group, own)| Draw { group, way: 0, times: own.count });
                Some(Plan { demand: demand.clone(), draws: all.collect() })
            }
            _ => Planner::new(m, payer.player, &groups).best(m, demands, Reach::Everything)?,
        };
        if let Some(plan) = plan {
            let spent = pools::spend(m, payer, &groups, &plan.draws, context)?;
            return pools::spend_others(m, payer.player, &plan.demand, context).map(|()| spent);
        }
    }
    refuse(m, payer, context)
}

/// Whether the groups meet a need with nothing left, as they do after most sources.
fn takes_all(groups: &[Group], need: &Need) -> bool {
    let mut need = need.clone();
    groups.iter().all(|group| need.reduce(&group.uses[0].gives, group.count) == 0) && need.is_met()
}

pub(super) fn refuse<T>(m: &mut Machine, payer: Payer, context: &Context) -> Flow<T> {
    if !m.explains {
        return Err(Halt::Rejected);
    }
    let (rules, player) = (m.rules, payer.player);
    let held = (0..rules.pools.len()).map(|pool| (pools::held(m, player, pool), &rules.notes[rules.pools[pool]].name));
    let mut means: Vec<String> =
        held.filter(|&(held, _)| held > 0).map(|(held, name)| format!("{held} {name}")).collect();
    let is_ready = |&id: &ObjectId| !m.state[id].tapped && m.state[id].abilities().any(|(own, _)| own.source.is_some());
    let ready: Vec<_> = sources::holders(&m.state, player).filter(is_ready).map(Into::into).collect();
    m.reject("cost", |words| {
        means.extend((!ready.is_empty()).then(|| words.labels(&ready)));
        let means = if means.is_empty() { "nothing".to_owned() } else { means.join(", ") };
        format!(
            "{} cannot pay for {} with {means}",
            words.label(player),
            words.label(payer.subject.unwrap_or(context.this))
        )
    })
}
