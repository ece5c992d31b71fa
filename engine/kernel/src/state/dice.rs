//! The only source of randomness. Its method is fixed here, so that no library update changes what a seed gives.

use rand_core::RngCore;
use rand_pcg::Pcg32;

#[derive(Clone, Debug)]
pub(crate) struct Dice {
    generator: Pcg32,
    /// Set when every branch is being tried in turn: each roll so far, with how many sides it had.
    pub branch: Option<Vec<Roll>>,
    rolled: usize,
    /// Past the end of the branch, it rolls at random.
    is_sampling: bool,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Roll {
    pub result: usize,
    pub sides: usize,
}

impl Roll {
    /// Counts on like an odometer, to the rolls with which the next branch begins. False after the last.
    pub fn next_branch(rolls: &mut Vec<Self>) -> bool {
        while rolls.pop_if(|roll| roll.result + 1 >= roll.sides).is_some() {}
        rolls.last_mut().map(|last| last.result += 1).is_some()
    }
}

/// How far some dice have got, to come back to.
#[derive(Clone, Debug)]
pub(crate) struct DicePosition {
    generator: Pcg32,
    rolled: usize,
    known_rolls: usize,
}

#[inline]
fn below(generator: &mut Pcg32, sides: usize) -> usize {
    ((u64::from(generator.next_u32()) * sides as u64) >> 32) as usize
}

impl Dice {
    /// Streams that stay independent under one seed.
    pub const GAME: u64 = 0x0a02_bdbf_7bb3_c0a7;
    pub const ANSWERS: u64 = 1;
    pub const PLAYERS: u64 = 2;
    pub const DEALS: u64 = 3;

    pub fn new(seed: u64, stream: u64) -> Self {
        Self {
            generator: Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), stream),
            branch: None,
            rolled: 0,
            is_sampling: false,
        }
    }

    /// Dice that begin with these rolls. With a seed, the later ones are random.
    pub fn forced(branch: Vec<Roll>, seed: Option<u64>) -> Self {
        Self { branch: Some(branch), is_sampling: seed.is_some(), ..Self::new(seed.unwrap_or(0), Self::GAME) }
    }

    /// Dice that roll as these would, and keep their rolls as a branch.
    pub fn recording(&self) -> Self {
        Self { generator: self.generator.clone(), ..Self::forced(Vec::new(), Some(0)) }
    }

    /// Makes the rolls to come depend on this seed as well.
    pub fn stir(&mut self, seed: i64) {
        self.generator = Self::new(self.preview() ^ seed.cast_unsigned(), Self::GAME).generator;
    }

    /// An index below `sides`. Past the end of a forced branch, that is 0.
    #[inline]
    pub fn roll(&mut self, sides: usize) -> usize {
        if self.branch.is_some() { self.follow_branch(sides) } else { below(&mut self.generator, sides) }
    }

    #[cold]
    fn follow_branch(&mut self, sides: usize) -> usize {
        let branch = self.branch.get_or_insert_default();
        if self.rolled == branch.len() {
            branch.push(Roll { result: if self.is_sampling { below(&mut self.generator, sides) } else { 0 }, sides });
        }
        self.rolled += 1;
        branch[self.rolled - 1].result.min(sides.saturating_sub(1))
    }

    pub fn position(&self) -> DicePosition {
        let known_rolls = self.branch.as_ref().map_or(0, Vec::len);
        DicePosition { generator: self.generator.clone(), rolled: self.rolled, known_rolls }
    }

    pub fn rewind(&mut self, position: &DicePosition) {
        (self.generator, self.rolled) = (position.generator.clone(), position.rolled);
        if let Some(branch) = &mut self.branch {
            branch.truncate(position.known_rolls);
        }
    }

    /// Tells generators apart by what they will give next.
    pub fn preview(&self) -> u64 {
        self.generator.clone().next_u64()
    }

    /// Brings `count` members, drawn at random, to the front.
    pub fn draw<T>(&mut self, items: &mut [T], count: usize) {
        for index in 0..count.min(items.len().saturating_sub(1)) {
            items.swap(index, index + self.roll(items.len() - index));
        }
    }
}

super::packed!(struct Dice { generator, branch, rolled, is_sampling });
