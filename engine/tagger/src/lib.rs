//! A small recurrent network that marks the words of a text and answers one question about the whole of it.
//!
//! It knows no language: a word is the list of its features. This is a crate of its own so that debug builds can
//! optimise it.

mod network;
mod training;

pub use network::Network;
pub use training::Lesson;

/// How many kinds of mark there are. A word may have several.
pub const MARKS: usize = 4;

/// The numbers of a word's features.
pub type Word = Vec<usize>;

/// What a network makes of a text.
#[derive(Clone, Debug, Default)]
pub struct Tags {
    /// The log-odds that the answer is yes.
    pub odds: f32,
    /// For each word, the probability of each mark.
    pub marks: Vec<[f32; MARKS]>,
}

impl Tags {
    /// The mean of what several networks make of it, which is steadier than any one of them.
    pub fn of(networks: &[Network], words: &[Word]) -> Self {
        let mut mean = Self { odds: 0.0, marks: vec![[0.0; MARKS]; words.len()] };
        let share = 1.0 / networks.len() as f32;
        for network in networks {
            cardwright_interrupt::point();
            let tags = network.run(words, None).tags;
            mean.odds += share * tags.odds;
            network::add(mean.marks.as_flattened_mut(), share, tags.marks.as_flattened());
        }
        mean
    }
}
