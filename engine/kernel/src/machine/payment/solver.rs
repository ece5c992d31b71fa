//! Finding the ways to meet a need from some groups. It knows nothing of the state.
//!
//! The search goes through the uses in order of preference, and takes each as often as it helps before trying it less
//! often. A use with a price of its own adds that to the need, so that only what comes later in the search, and is
//! used earlier in the game, can pay for it. Dead ends are remembered, so a hopeless need is given up quickly.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::need::{Amounts, Group, Need, Use};
use crate::machine::Flow;
use crate::machine::budget::Budget;

/// How often one use of one group is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Draw {
    pub group: usize,
    pub way: usize,
    pub times: i32,
}

/// In the order of the search.
pub(super) type Draws = SmallVec<[Draw; 4]>;

impl Draw {
    pub fn of(self, groups: &[Group]) -> &Use {
        &groups[self.group].uses[self.way]
    }

    /// Gives how much was left over.
    pub fn apply(self, groups: &[Group], need: &mut Need) -> i32 {
        let used = self.of(groups);
        let spare = need.reduce(&used.gives, self.times);
        if let Some(takes) = used.takes.as_ref().filter(|_| self.times > 0) {
            need.add(takes);
        }
        spare
    }
}

/// How much is left over if the draws meet the need.
pub(super) fn surplus(groups: &[Group], draws: &[Draw], need: &Need) -> Option<i32> {
    let mut need = need.clone();
    let spare = draws.iter().fold(0_i32, |spare, draw| spare.saturating_add(draw.apply(groups, &mut need)));
    need.is_met().then_some(spare)
}

struct Item {
    group: usize,
    way: usize,
    /// No more than this, and than `most_in_all` together, can come from here on.
    most: Amounts,
    most_in_all: i64,
    /// On a group's last item, the most that one of its members can give beyond its own price.
    gain: i64,
}

pub(super) struct Solver<'g> {
    groups: &'g [Group],
    items: SmallVec<[Item; 3]>,
    /// How many of each group are unused.
    pub left: Amounts,
    path: Draws,
    dead_ends: FxHashSet<(usize, Need, Amounts)>,
    found: Vec<Draws>,
    /// How many more times the search may reach a payment.
    wanted: usize,
}

impl<'g> Solver<'g> {
    /// `rank` gives each use that may be taken its place in the order of preference.
    pub fn new<K: Ord>(groups: &'g [Group], rank: impl Fn(&Group, &Use) -> Option<K>) -> Self {
        let mut ranked = SmallVec::<[_; 4]>::new();
        for (place, group) in groups.iter().enumerate() {
            for (way, used) in group.uses.iter().enumerate() {
                ranked.extend(rank(group, used).map(|rank| (rank, place, way)));
            }
        }
        if ranked.len() > 1 {
            let has_prices = ranked.iter().any(|&(_, group, way)| groups[group].uses[way].takes.is_some());
            // What cannot pay for a source has to be taken before any source's price is added.
            let stage = |used: &Use| match used.takes {
                Some(_) => 1,
                None if has_prices && (used.is_restricted || used.is_substitute()) => 0,
                None => 2,
            };
            ranked.sort_by(|a, b| (stage(&groups[a.1].uses[a.2]), a).cmp(&(stage(&groups[b.1].uses[b.2]), b)));
        }
        let item =
            |&(_, group, way): &(K, usize, usize)| Item { group, way, most: Amounts::new(), most_in_all: 0, gain: 0 };
        let (items, left) = (ranked.iter().map(item).collect(), groups.iter().map(|group| group.count).collect());
        let (path, dead_ends, found) = Default::default();
        let mut solver = Self { groups, items, left, path, dead_ends, found, wanted: 0 };
        solver.work_out_bounds();
        solver
    }

    fn work_out_bounds(&mut self) {
        let Some(first) = self.items.first() else { return };
        let mut most = Amounts::from_elem(0, self.groups[first.group].uses[first.way].gives.len());
        let (mut most_in_all, mut gains) = (0, SmallVec::<[Option<i64>; 16]>::from_elem(None, self.groups.len()));
        for item in &self.items {
            let Use { gives, takes, .. } = &self.groups[item.group].uses[item.way];
            let given: i64 = gives.iter().map(|&given| i64::from(given)).sum();
            let gain = given - takes.as_ref().map_or(0, |takes| takes.total());
            gains[item.group] = gains[item.group].max(Some(gain.clamp(0, i32::MAX.into())));
        }
        for item in self.items.iter_mut().rev() {
            let Group { uses, count, .. } = &self.groups[item.group];
            if let Some(gain) = gains[item.group].take() {
                for (place, most) in most.iter_mut().enumerate() {
                    let each = uses.iter().map(|used| used.gives[place]).max().unwrap_or(0);
                    *most = most.saturating_add(each.saturating_mul(*count));
                }
                (item.gain, most_in_all) = (gain, (most_in_all + gain * i64::from(*count)).min(1 << 60));
            }
            (item.most, item.most_in_all) = (most.clone(), most_in_all);
        }
        // After one with a price the search goes back to the first of them.
        let mut priced = self.items.iter_mut().filter(|item| self.groups[item.group].uses[item.way].takes.is_some());
        if let Some(first) = priced.next() {
            priced.for_each(|item| (item.most, item.most_in_all) = (first.most.clone(), first.most_in_all));
        }
    }

    /// Up to `most` payments, the preferred first, none of which has a part to spare.
    pub fn solve(&mut self, need: &Need, most: usize, budget: &mut Budget) -> Flow<Vec<Draws>> {
        self.wanted = most;
        self.search(0, need, budget)?;
        let mut payments: Vec<Draws> = Vec::new();
        for draws in std::mem::take(&mut self.found) {
            let draws = self.trimmed(draws, need);
            if !payments.iter().any(|known| is_same(known, &draws)) {
                payments.push(draws);
            }
        }
        Ok(payments)
    }

    pub fn can_meet(&mut self, need: &Need, budget: &mut Budget) -> Flow<bool> {
        self.wanted = 1;
        let is_met = self.search(0, need, budget)?;
        self.found.clear();
        Ok(is_met)
    }

    fn search(&mut self, from: usize, need: &Need, budget: &mut Budget) -> Flow<bool> {
        if need.is_met() {
            self.found.push(self.path.clone());
            self.wanted -= 1;
            return Ok(true);
        }
        let total = need.total();
        let is_in_reach =
            |item: &Item| total <= item.most_in_all && need.exact.iter().zip(&item.most).all(|(own, most)| own <= most);
        let is_dead_end = || total > self.most_left(from) || self.dead_ends.contains(&self.position(from, need));
        if !self.items.get(from).is_some_and(is_in_reach) || (!self.dead_ends.is_empty() && is_dead_end()) {
            return Ok(false);
        }
        let mut is_met = false;
        for index in from..self.items.len() {
            if !is_in_reach(&self.items[index]) {
                break;
            }
            is_met |= self.try_item(index, need, budget)?;
            if self.wanted == 0 {
                return Ok(true);
            }
        }
        if !is_met {
            budget.spend(4 + self.items.len() / 4)?;
            self.dead_ends.insert(self.position(from, need));
        }
        Ok(is_met)
    }

    fn try_item(&mut self, index: usize, need: &Need, budget: &mut Budget) -> Flow<bool> {
        let (groups, Item { group, way, .. }) = (self.groups, &self.items[index]);
        let (group, way) = (*group, *way);
        let used = &groups[group].uses[way];
        let (mut most, mut next) = (need.has_room_for(&used.gives, self.left[group]), index + 1);
        if let Some(takes) = &used.takes {
            let meets_exact = need.exact.iter().zip(&used.gives).any(|(&own, &given)| own > 0 && given > 0);
            let gains = i64::from(used.gives.iter().sum::<i32>().min(need.generic)) > takes.total();
            most = most.min(i32::from((meets_exact || gains) && self.path.len() < MOST_DRAWS));
            // Those with prices may pay for each other in any order.
            next = self.items.iter().position(|item| groups[item.group].uses[item.way].takes.is_some()).unwrap_or(next);
        }
        let mut is_met = false;
        for times in (1..=most).rev() {
            budget.spend(1)?;
            let (draw, mut rest) = (Draw { group, way, times }, need.clone());
            draw.apply(groups, &mut rest);
            self.left[group] -= times;
            self.path.push(draw);
            let outcome = self.search(next, &rest, budget);
            self.path.pop();
            self.left[group] += times;
            is_met |= outcome?;
            if self.wanted == 0 {
                break;
            }
        }
        Ok(is_met)
    }

    /// As an item's `most_in_all`, but without the members that are used already, as a source that could also stand in.
    fn most_left(&self, from: usize) -> i64 {
        // Sources with a price cannot all pay for each other.
        let is_free =
            |item: &Item| self.groups[item.group].uses[item.way].takes.as_ref().is_none_or(|takes| takes.is_met());
        if !self.items[from..].iter().any(|item| self.left[item.group] > 0 && is_free(item)) {
            return 0;
        }
        self.items[from..].iter().map(|item| item.gain * i64::from(self.left[item.group])).fold(0, i64::saturating_add)
    }

    /// All that the rest of a search depends on.
    fn position(&self, from: usize, need: &Need) -> (usize, Need, Amounts) {
        (from, need.clone(), self.items[from..].iter().map(|item| self.left[item.group]).collect())
    }

    /// A later source may give so much that an earlier one is not needed after all.
    fn trimmed(&self, mut draws: Draws, need: &Need) -> Draws {
        if surplus(self.groups, &draws, need) == Some(0)
            && draws.iter().all(|draw| draw.of(self.groups).takes.is_none())
        {
            return draws;
        }
        let mut order: SmallVec<[usize; 4]> = (0..draws.len()).rev().collect();
        order.sort_by_key(|&place| draws[place].of(self.groups).is_from_pool());
        let mut has_shrunk = true;
        while std::mem::take(&mut has_shrunk) {
            for &place in &order {
                while draws[place].times > 0 {
                    draws[place].times -= 1;
                    if surplus(self.groups, &draws, need).is_none() {
                        draws[place].times += 1;
                        break;
                    }
                    has_shrunk = true;
                }
            }
        }
        draws.retain(|draw| draw.times > 0);
        draws
    }
}

/// Bounds the depth of a search among sources that pay for each other.
const MOST_DRAWS: usize = 128;

fn is_same(one: &Draws, other: &Draws) -> bool {
    let sorted = |draws: &Draws| {
        let mut draws = draws.clone();
        draws.sort_unstable();
        draws
    };
    one.len() == other.len() && sorted(one) == sorted(other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::payment::need::{Means, Picks};
    use crate::state::{Dice, Objects};

    const POOLS: usize = 3;

    fn amounts(dice: &mut Dice, total: usize) -> Amounts {
        let mut amounts = Amounts::from_elem(0, POOLS);
        (0..total).for_each(|_| amounts[dice.roll(POOLS)] += 1);
        amounts
    }

    fn need(dice: &mut Dice, most: usize) -> Need {
        let exact = dice.roll(most + 1);
        Need { exact: amounts(dice, exact), generic: dice.roll(most + 1) as i32 }
    }

    fn group(dice: &mut Dice) -> Group {
        let used = |dice: &mut Dice| {
            let (total, takes) = (1 + dice.roll(2), (dice.roll(3) == 0).then(|| Box::new(need(dice, 1))));
            Use { takes, ..Use::new(Means::Ability(0, Picks::new()), amounts(dice, total)) }
        };
        let uses = (0..=dice.roll(2)).map(|_| used(dice)).collect();
        Group { members: Objects::new(), count: 1 + dice.roll(2) as i32, uses, effort: 0 }
    }

    /// Every pool that paying could leave.
    fn after_paying(pool: &Amounts, need: &Need) -> Vec<Amounts> {
        let mut pools: Vec<Amounts> = vec![pool.iter().zip(&need.exact).map(|(held, own)| held - own).collect()];
        for _ in 0..need.generic {
            let less = |pool: &Amounts, place| (0..POOLS).map(|at| pool[at] - i32::from(at == place)).collect();
            pools = pools.iter().flat_map(|pool| (0..POOLS).map(move |place| less(pool, place))).collect();
        }
        pools.retain(|pool| pool.iter().all(|&held| held >= 0));
        pools
    }

    /// Plays forwards, as a player would: each source in each order, paid for in each way.
    fn can_be_played_out(groups: &[Group], need: &Need) -> bool {
        let start = (Amounts::from_elem(0, POOLS), groups.iter().map(|group| group.count).collect::<Amounts>());
        let (mut seen, mut open) = (FxHashSet::default(), vec![start]);
        while let Some((pool, left)) = open.pop() {
            if !after_paying(&pool, need).is_empty() {
                return true;
            }
            for (place, group) in groups.iter().enumerate().filter(|&(place, _)| left[place] > 0) {
                for used in &group.uses {
                    for mut pool in used.takes.as_ref().map_or(vec![pool.clone()], |takes| after_paying(&pool, takes)) {
                        pool.iter_mut().zip(&used.gives).for_each(|(held, given)| *held += given);
                        let mut left = left.clone();
                        left[place] -= 1;
                        open.extend(seen.insert((pool.clone(), left.clone())).then_some((pool, left)));
                    }
                }
            }
        }
        false
    }

    #[test]
    fn it_finds_a_payment_exactly_when_one_can_be_played_out() {
        let (mut dice, mut payable) = (Dice::new(7, Dice::GAME), 0);
        for _ in 0..1_500 {
            let groups: Vec<Group> = (0..=dice.roll(3)).map(|_| group(&mut dice)).collect();
            let need = need(&mut dice, 3);
            let found = Solver::new(&groups, |_, _| Some(())).solve(&need, 4, &mut Budget::new(u64::MAX)).unwrap();
            assert_eq!(!found.is_empty(), can_be_played_out(&groups, &need), "{need:?} from {groups:#?}");
            assert!(found.iter().all(|draws| surplus(&groups, draws, &need).is_some()));
            payable += usize::from(!found.is_empty());
        }
        assert!((300..1_200).contains(&payable), "{payable} of the cases can be paid");
    }

    #[test]
    fn a_hopeless_need_among_many_sources_takes_little_work() {
        // Each pool has enough, and so have all together, but the first two share their sources.
        let single = |place| Use::new(Means::Pool(place, None), (0..POOLS).map(|at| i32::from(at == place)).collect());
        let group = |uses| Group { members: Objects::new(), count: 1, uses, effort: 0 };
        let duals = (0..29).map(|_| group([single(0), single(1)].into_iter().collect()));
        let groups: Vec<Group> = duals.chain((0..30).map(|_| group([single(2)].into()))).collect();
        let need = Need { exact: Amounts::from_slice(&[15, 15, 0]), generic: 5 };
        assert_eq!(Solver::new(&groups, |_, _| Some(())).can_meet(&need, &mut Budget::new(2_000_000)), Ok(false));
    }

    #[test]
    fn a_source_with_a_price_counts_only_for_what_it_gains() {
        let gives = |amount| Amounts::from_slice(&[amount, 0, 0]);
        let need = |generic| Need { exact: gives(0), generic };
        let plain = Use::new(Means::Ability(0, Picks::new()), gives(1));
        let priced = Use { takes: Some(Box::new(need(1))), gives: gives(2), ..plain.clone() };
        let standing_in = Use { harm: 1, ..Use::new(Means::Substitute(0), gives(1)) };
        let group = |uses: &[Use]| Group { members: Objects::new(), count: 1, uses: uses.into(), effort: 0 };
        let kinds = [group(&[priced]), group(&[plain, standing_in])];
        let groups: Vec<Group> = kinds.iter().cycle().take(40).cloned().collect();
        for (generic, can_be_met) in [(40, true), (41, false)] {
            let mut solver = Solver::new(&groups, |_, used| Some(used.harm));
            assert_eq!(solver.can_meet(&need(generic), &mut Budget::new(100_000)), Ok(can_be_met));
        }
    }
}
