//! Joining conditions so that they are quick to test, in whatever order their author wrote them.

use super::{Arith, Cond, Num, PLAYER_TYPE, Set, SetField, Test};

/// About how many members a listed set has.
const USUAL_SIZE: u32 = 8;

impl Cond {
    /// The cheapest tests come first, unless the order could show.
    pub fn all(tests: Vec<Self>) -> Self {
        let parts = |test| if let Self::All(parts) = test { parts } else { vec![test] };
        let mut tests: Vec<Self> = tests.into_iter().flat_map(parts).collect();
        tests.retain(|test| !matches!(test, Self::Const(true)));
        if tests.iter().all(|test| test.cost().is_some()) {
            tests.sort_by_cached_key(Self::cost);
        }
        if tests.len() == 1 { tests.swap_remove(0) } else { Self::All(tests) }
    }

    /// Card types next to each other become one test. The player type stays apart, since it says where to look.
    pub fn any(mut tests: Vec<Self>) -> Self {
        tests.dedup_by(|next, kept| match (next, kept) {
            (Self::Test(slot, Test::Type(more)), Self::Test(same, Test::Type(types)))
                if slot == same && (*types | *more) & PLAYER_TYPE == 0 =>
            {
                *types |= *more;
                true
            }
            _ => false,
        });
        if matches!(tests[..], [Self::Test(_, Test::Type(_))]) { tests.swap_remove(0) } else { Self::Any(tests) }
    }

    /// A rough count of steps. `None` if it may draw a random number or stop the run, or is not worth judging.
    fn cost(&self) -> Option<u32> {
        match self {
            Self::Const(_) | Self::Var(_) | Self::Test(..) | Self::Phase(..) | Self::Doing(_) => Some(1),
            Self::AboutThisAbility => Some(1),
            Self::Not(inner) => inner.cost(),
            Self::All(tests) | Self::Any(tests) => total(tests.iter().map(Self::cost)),
            Self::Compare(_, sides) => total(sides.iter().map(Num::cost)),
            Self::Exists(set) => set.cost(),
            // Being one particular thing rules most out.
            Self::Is(sides) if matches!(sides[1], Set::This | Set::You) => sides[0].cost(),
            Self::Is(sides) => total([sides[0].cost(), sides[1].cost_of_membership()]),
            Self::Can(_) | Self::Allowed(_) | Self::Heard(_) | Self::Mentioned(..) => None,
        }
    }
}

impl Num {
    fn cost(&self) -> Option<u32> {
        match self {
            Self::Const(_) | Self::Var(_) | Self::Turn | Self::Began | Self::X => Some(1),
            Self::Forbidders(_) => None,
            Self::Read(set, _) | Self::Count(set) => set.cost(),
            // An earlier test may be what keeps the divisor from 0.
            Self::Arith(Arith::Divide | Arith::Remainder, sides) if !matches!(sides[1], Self::Const(1..)) => None,
            Self::Arith(_, sides) => total(sides.iter().map(Self::cost)),
            Self::If(test, branches) => total([test.cost(), branches[0].cost(), branches[1].cost()]),
            Self::Distance { between, .. } => total(between.iter().map(Set::cost)),
            Self::Pending | Self::Fold { .. } | Self::Counters(_) | Self::Symbols(_) | Self::Random(_) => None,
        }
    }
}

impl Set {
    fn cost(&self) -> Option<u32> {
        match self {
            Self::Var(_) | Self::This | Self::You | Self::Active | Self::Event | Self::Words(_) => Some(1),
            Self::Pool(_) | Self::Spaces | Self::Past(_) | Self::Queued(_) => Some(USUAL_SIZE),
            Self::Read(of, SetField::Occupants) => total([of.cost(), Some(USUAL_SIZE)]),
            Self::Read(of, _) => total([of.cost()]),
            Self::Filter { from, test, .. } => total([from.cost(), Some(test.cost()?.saturating_mul(USUAL_SIZE))]),
            Self::Union(sets) => total(sets.iter().map(Self::cost)),
            _ => None,
        }
    }

    fn cost_of_membership(&self) -> Option<u32> {
        match self {
            Self::Pool(_) | Self::Spaces => Some(1),
            Self::Filter { from, test, .. } => total([from.cost_of_membership(), test.cost()]),
            _ => self.cost(),
        }
    }
}

fn total(parts: impl IntoIterator<Item = Option<u32>>) -> Option<u32> {
    parts.into_iter().try_fold(1, |sum: u32, part| Some(sum.saturating_add(part?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::{Comparison, Slot};

    const IT: Slot = Slot::new(0);

    const TAPPED: Cond = Cond::Test(IT, Test::Tapped);

    fn positive(number: Num) -> Cond {
        Cond::Compare(Comparison::Greater, Box::new([number, Num::Const(0)]))
    }

    fn starts_with_tapped(first: Cond) -> bool {
        matches!(Cond::all(vec![first, TAPPED]), Cond::All(tests) if matches!(tests[0], Cond::Test(..)))
    }

    #[test]
    fn cheap_tests_go_first_unless_another_is_random_or_divides() {
        assert!(starts_with_tapped(positive(Num::Count(Box::new(Set::Spaces)))));
        let drawn = Set::Random(Box::new(Set::Spaces), Box::new(Num::Const(1)));
        assert!(!starts_with_tapped(Cond::Exists(Box::new(drawn))));
        assert!(!starts_with_tapped(positive(Num::Arith(Arith::Divide, Box::new([Num::Const(6), Num::X])))));
    }

    #[test]
    fn card_types_merge_and_the_player_type_does_not() {
        let either = |a, b| Cond::any(vec![Cond::Test(IT, Test::Type(a)), Cond::Test(IT, Test::Type(b))]);
        assert!(matches!(either(2, 4), Cond::Test(IT, Test::Type(6))));
        assert!(matches!(either(2, PLAYER_TYPE), Cond::Any(_)));
    }
}
