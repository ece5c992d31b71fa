//! The tagger: a small network that marks the actions, conditions, triggers and loops of a description.
//!
//! It learned from the marked descriptions in `examples`. `training.rs` writes `features.txt` and `weights.bin`.

mod features;
#[cfg(test)]
mod training;

use std::collections::HashMap;
use std::sync::LazyLock;

use cardwright_tagger::{MARKS, Network, Tags};

use features::{Features, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A predicate that changes the game.
    Action,
    Condition,
    Trigger,
    Loop,
}

impl Mark {
    pub const ALL: [Self; MARKS] = [Self::Action, Self::Condition, Self::Trigger, Self::Loop];
}

/// The first line is the fingerprint of what was learned.
const FEATURES: &str = include_str!("features.txt");

static NUMBERS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| FEATURES.lines().skip(1).zip(0..).collect());
static NETWORKS: LazyLock<Vec<Network>> =
    LazyLock::new(|| Network::read_all(include_bytes!("weights.bin"), NUMBERS.len()));

pub struct Tagged {
    pub words: Vec<String>,
    tags: Tags,
}

impl Tagged {
    pub fn of(description: &str) -> Self {
        let tokens = Token::all(description);
        let numbered = |token: &Token| {
            cardwright_interrupt::point();
            let features = Features::of(&token.word);
            features.names().chain(token.setting()).filter_map(|name| NUMBERS.get(name).copied()).collect()
        };
        let tags = Tags::of(&NETWORKS, &tokens.iter().map(numbered).collect::<Vec<_>>());
        Self { words: tokens.into_iter().map(|token| token.word).collect(), tags }
    }

    pub fn probability(&self, at: usize, mark: Mark) -> f32 {
        self.tags.marks[at][mark as usize]
    }

    /// The log-odds that it is more than one action: the mean of the network's own answer and of a count of its marks.
    pub fn odds(&self) -> f32 {
        // The probabilities that the words so far hold no action, or just one, and no other mark.
        let (mut none, mut one) = (1.0, 0.0);
        for [action, others @ ..] in &self.tags.marks {
            let plain: f32 = others.iter().map(|other| 1.0 - other).product();
            (none, one) = (plain * none * (1.0 - action), plain * (one * (1.0 - action) + none * action));
        }
        let single = f32::clamp(none + one, 0.001, 0.999);
        f32::midpoint(self.tags.odds, ((1.0 - single) / single).ln())
    }
}
