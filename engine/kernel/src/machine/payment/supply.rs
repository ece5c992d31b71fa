//! The quick test of whether something could be paid for. It may say yes wrongly, but never no.

use cardwright_lang::ir::Way;

use super::need::Amounts;
use super::{Bill, pools, sources};
use crate::machine::Machine;
use crate::state::ObjectId;

/// The most that a player could have in each pool, and in all together.
#[derive(Clone, Debug)]
pub(super) struct Supply {
    each: Amounts,
    pub total: i32,
    /// Some source gives what only trying it can tell.
    pub is_unknown: bool,
    pub has_sources: bool,
}

impl Supply {
    pub fn of(m: &Machine, player: ObjectId) -> Self {
        let each: Amounts = (0..m.rules.pools.len()).map(|pool| pools::held(m, player, pool)).collect();
        let total = each.iter().copied().fold(0, i32::saturating_add);
        let mut supply = Self { each, total, is_unknown: false, has_sources: false };
        sources::holders(&m.state, player).for_each(|holder| {
            let (is_tapped, mut most) = (m.state[holder].tapped, 0);
            m.state.for_each_held(holder, |ability, _| {
                let Some(source) = ability.source.as_deref().filter(|source| !(source.taps && is_tapped)) else {
                    return;
                };
                supply.has_sources = true;
                supply.is_unknown |= !source.taps || source.makes.is_empty();
                for made in &source.makes {
                    let mut together = 0_i32;
                    for &(word, amount) in made {
                        if let Some(pool) = m.rules.pool_words.iter().position(|&own| own == word) {
                            supply.each[pool] = supply.each[pool].saturating_add(amount);
                        }
                        together = together.saturating_add(amount);
                    }
                    most = most.max(together);
                }
            });
            supply.total = supply.total.saturating_add(most);
            supply.is_unknown |= most > 0 && sources::watches_itself(m, holder);
        });
        supply.is_unknown |= supply.has_sources && sources::are_watched(m);
        supply
    }

    pub fn may_cover(&self, m: &Machine, bill: &Bill, x: i32) -> bool {
        if self.is_unknown || bill.terms.is_some() {
            return true;
        }
        let mut total = i64::from(bill.generic_with(x).max(0));
        for (index, &ways) in bill.symbols.iter().enumerate() {
            if let &[Way::Resource { note, amount }] = ways
                && let Some(pool) = m.rules.place_of_pool(note)
            {
                let times = 1 + bill.symbols[..index].iter().filter(|&&earlier| earlier == ways).count() as i32;
                if amount * times > self.each[pool] {
                    return false;
                }
                total += i64::from(amount);
            }
        }
        total <= self.total.into()
    }
}
