//! Forgiving look-up of a misspelled or partial name.
//!
//! The index of names offers a short list, and each name on it is given a cost: about 1 for each slip of the
//! keyboard, less for leaving out its end or whole words, and a little for being rarely played.

use std::sync::Arc;

use cardwright_lang::names::squash;

use crate::bits::{Bits, Row};
use crate::columns::{END, START};
use crate::facts::fold;
use crate::fields::NumberField;
use crate::index::{Index, Layer};
use crate::searchable::Searchable;
use crate::segment::Segment;

const MAX_TYPED_CHARS: usize = 160;
const SHORTLIST: usize = 32;
const CHUNK: usize = 32;
const SHORT_NAME: usize = 7;
/// The rank in play of a card that has none.
const UNRANKED: u32 = 40_000;

const SLIP: f32 = 1.0;
const UNFINISHED: f32 = 0.5;
const SOME_WORDS: f32 = 0.55;
const SKIPPED_WORD: f32 = 0.08;
const UNFINISHED_WORD: f32 = 0.35;
const INSIDE_A_WORD: f32 = 1.45;
const OTHER_FACE: f32 = 0.05;
const RARELY_PLAYED: f32 = 0.3;

/// The best `first` cards for what was typed, each with the place of its index among `indexes`.
pub fn suggest<'a, C: Searchable + 'a>(
    indexes: impl IntoIterator<Item = &'a Index<C>>,
    text: &str,
    first: usize,
) -> Vec<(usize, &'a Arc<C>)> {
    let mut typed = Typed::new(text);
    if typed.letters.is_empty() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for (game, index) in indexes.into_iter().enumerate() {
        for layer in &index.layers {
            for row in typed.shortlist(layer, first).iter() {
                found.extend(typed.cost(layer.segment(), row).map(|cost| (cost, game, layer.card(row))));
            }
        }
    }
    let tiebreak = |card: &'a C| (card.name().len(), card.name(), card.key());
    found.sort_by(|a, b| a.0.total_cmp(&b.0).then_with(|| tiebreak(a.2).cmp(&tiebreak(b.2))));
    found.into_iter().take(first).map(|(_, game, card)| (game, card)).collect()
}

struct Typed {
    squashed: String,
    letters: Vec<char>,
    words: Vec<Vec<char>>,
    table: Table,
}

fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| word.contains(char::is_alphanumeric))
}

fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|&c| c != '\'')
}

/// How many slips still leave a word or name of this length recognisable.
fn tolerance(length: usize) -> u8 {
    [3, 6, 10, 15, 21].iter().filter(|&&least| length >= least).count() as u8
}

impl Typed {
    fn new(text: &str) -> Self {
        let folded = fold(&text.chars().take(MAX_TYPED_CHARS).collect::<String>());
        let squashed: String = squash(&folded).chars().take(MAX_TYPED_CHARS).collect();
        let words = words(&folded).map(|word| letters(word).take(MAX_TYPED_CHARS).collect()).collect();
        Self { letters: squashed.chars().collect(), squashed, words, table: Table::default() }
    }

    fn shortlist<C: Searchable>(&self, layer: &Layer<C>, first: usize) -> Bits {
        let (segment, cards) = (layer.segment(), layer.real_cards());
        let names = &segment.names;
        let holding = names.containing(&self.squashed, &cards);
        let starting = names.containing(&format!("{START}{}", self.squashed), &holding);
        let mut rows = names.equal_to(&self.squashed, &starting);
        let by_play = |rows: &Bits| rows.iter().map(|row| (play_rank(segment, row), row)).collect();
        least(by_play(&starting), first).for_each(|row| rows.insert(row));
        if self.letters.len() < 4 && starting.count() >= first {
            return rows;
        }
        least(by_play(&holding), first + SHORTLIST / 4).for_each(|row| rows.insert(row));

        let marked = format!("{START}{}{END}", self.squashed);
        let mut shared = vec![0u8; segment.rows.next_multiple_of(CHUNK)];
        // One slip spoils most of a short name's runs of three, so its pairs count too.
        let pairs = names.sharing(&marked, 2).filter(|_| self.letters.len() <= SHORT_NAME);
        for postings in names.sharing(&marked, 3).chain(pairs) {
            postings.for_each(|row| shared[row as usize] += 1);
        }
        let most = shared.iter().copied().fold(0, u8::max);
        let enough = (most / 2).max(1);
        // A whole chunk is tested in a few instructions, and most have no close name.
        let chunks = (0..)
            .step_by(CHUNK)
            .zip(shared.as_chunks::<CHUNK>().0)
            .filter(|(_, counts)| counts.iter().fold(false, |any, &count| any | (count >= enough)));
        let close = chunks
            .flat_map(|(first, counts)| (first..).zip(counts))
            .filter(|&(row, &count)| count >= enough && cards.contains(row));
        let distance =
            |row, count: u8| names.length(row).abs_diff(marked.len()).min(12) as u32 + 5 * u32::from(most - count);
        // A slip spoils at most four runs. Beside a name that near, the distant ones are not worth costing.
        let has_near_name = self.letters.len() > SHORT_NAME && usize::from(most) + 4 >= self.letters.len();
        let length = first + if has_near_name { SHORTLIST / 4 } else { SHORTLIST };
        least(close.map(|(row, &count)| (distance(row, count), row)).collect(), length)
            .for_each(|row| rows.insert(row));
        rows
    }

    fn cost(&mut self, segment: &Segment, row: Row) -> Option<f32> {
        let mut best = f32::INFINITY;
        for (at, name) in segment.names.of(row).enumerate() {
            best = best.min(self.cost_as_a_whole(name) + if at == 0 { 0.0 } else { OTHER_FACE });
        }
        if best > SOME_WORDS {
            best = segment.face_names.faces(row).filter_map(|name| self.cost_by_words(name)).fold(best, f32::min);
        }
        let rarity = (play_rank(segment, row) as f32).ln_1p() / (UNRANKED as f32).ln_1p();
        best.is_finite().then_some(best + RARELY_PLAYED * rarity)
    }

    fn cost_as_a_whole(&mut self, name: &str) -> f32 {
        let limit = tolerance(self.letters.len());
        let (whole, start) = self.table.slips(&self.letters, name.chars(), limit);
        let start = start.filter(|&slips| slips <= tolerance(self.letters.len() - 1));
        let costs = [
            whole.map(|slips| SLIP * f32::from(slips)),
            start.map(|slips| UNFINISHED + 1.2 * SLIP * f32::from(slips)),
            name.contains(&self.squashed).then_some(INSIDE_A_WORD),
        ];
        costs.into_iter().flatten().fold(f32::INFINITY, f32::min)
    }

    /// Each typed word stands for a word of the name, in any order.
    fn cost_by_words(&mut self, name: &str) -> Option<f32> {
        let mut unused: Vec<&str> = words(name).collect();
        let first_word = *unused.first()?;
        let mut total = SOME_WORDS;
        for typed in &self.words {
            let costs = unused.iter().enumerate().filter_map(|(at, word)| {
                let (whole, start) = self.table.slips(typed, letters(word), tolerance(typed.len()));
                let start = start.filter(|&slips| slips <= tolerance(typed.len() / 2));
                let costs = [whole.map(f32::from), start.map(|slips| UNFINISHED_WORD + f32::from(slips))];
                Some((costs.into_iter().flatten().reduce(f32::min)?, at))
            });
            match costs.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((cost, at)) => {
                    total += cost;
                    unused.remove(at);
                }
                None if matches!(typed.iter().collect::<String>().as_str(), "the" | "of" | "a")
                    && self.words.len() > 2 =>
                {
                    total += SLIP;
                }
                None => return None,
            }
        }
        Some(total + SKIPPED_WORD * (unused.len().min(4) + usize::from(unused.first() == Some(&first_word))) as f32)
    }
}

pub(crate) fn play_rank(segment: &Segment, row: Row) -> u32 {
    let rank = segment.numbers.get(&NumberField::EdhrecRank).and_then(|ranks| ranks.of(row).first());
    rank.map_or(UNRANKED, |&(_, rank)| (rank as u32).min(UNRANKED))
}

/// The rows of the `count` least keys.
fn least(mut keyed: Vec<(u32, Row)>, count: usize) -> impl Iterator<Item = Row> {
    if keyed.len() > count {
        keyed.select_nth_unstable(count);
    }
    keyed.into_iter().take(count).map(|(_, row)| row)
}

/// The last three rows of a table of edit distances, kept from one comparison to the next.
#[derive(Default)]
struct Table([Vec<u8>; 3]);

impl Table {
    /// The insertions, deletions, changes and swaps that turn `typed` into all of `name`, and into some start of it.
    /// Either is `None` if it is over `limit`.
    fn slips(&mut self, typed: &[char], name: impl Iterator<Item = char>, limit: u8) -> (Option<u8>, Option<u8>) {
        for row in &mut self.0 {
            row.clear();
            row.extend(0..=typed.len() as u8);
        }
        let within = |slips: u8| Some(slips).filter(|&slips| slips <= limit);
        let (mut best_start, mut previous) = (typed.len() as u8, None);
        let [mut older, mut old, mut new] = self.0.each_mut().map(Vec::as_mut_slice);
        for c in name {
            (older, old, new) = (old, new, older);
            new[0] = old[0] + 1;
            for (at, &letter) in typed.iter().enumerate() {
                let mut slips = (old[at] + u8::from(letter != c)).min(old[at + 1] + 1).min(new[at] + 1);
                if at > 0 && typed[at - 1] == c && previous == Some(letter) {
                    slips = slips.min(older[at - 1] + 1);
                }
                new[at + 1] = slips;
            }
            best_start = best_start.min(new[typed.len()]);
            if new.iter().all(|&slips| slips > limit) {
                return (None, within(best_start));
            }
            previous = Some(c);
        }
        (within(new[typed.len()]), within(best_start))
    }
}
