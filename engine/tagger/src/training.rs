//! Training, by backpropagation and Adam.

use std::array::from_fn;

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::network::{FEATURES, Gate, JOINED, Joined, Run, Vector, WIDTH, add, feature, gate, output, sigmoid};
use crate::{MARKS, Network, Word};

const BATCH: usize = 32;
/// The first step's size. It falls evenly to nothing.
const RATE: f32 = 0.01;
const DECAY: f32 = 0.05;
/// The share of each word's vector that is hidden in training.
const DROPOUT: f32 = 0.25;

/// A text with its right answer.
pub struct Lesson {
    pub words: Vec<Word>,
    pub answer: bool,
    /// Each word's marks. Empty where only the answer is known.
    pub marks: Vec<[bool; MARKS]>,
}

impl Network {
    /// Goes once through the lessons, in their order.
    pub fn train(features: usize, lessons: &[Lesson], seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut network = Self::random(features, &mut random);
        // Adam's running means of each slope and of its square.
        let mut means = vec![(0.0_f32, 0.0_f32); network.weights.len()];
        let batches = lessons.len().div_ceil(BATCH);
        for (nth, batch) in lessons.chunks(BATCH).enumerate() {
            let mut slopes = vec![0.0; network.weights.len()];
            for lesson in batch.iter().filter(|lesson| !lesson.words.is_empty()) {
                let mut kept = |_| if uniform(&mut random) < DROPOUT { 0.0 } else { 1.0 / (1.0 - DROPOUT) };
                let masks: Vec<Vector> = lesson.words.iter().map(|_| from_fn(&mut kept)).collect();
                network.add_slopes(lesson, &masks, &mut slopes);
            }
            let rate = RATE * (1.0 - nth as f32 / batches as f32);
            let warmth = 1.0 - 0.99_f32.powf(nth as f32 + 1.0);
            for ((weight, slope), (mean, square)) in network.weights.iter_mut().zip(slopes).zip(&mut means) {
                // The means of a rare feature would otherwise sink to subnormal numbers, which are very slow.
                let slope = slope + 1e-9;
                *mean = 0.9 * *mean + 0.1 * slope;
                *square = 0.99 * *square + 0.01 * slope * slope;
                *weight -= rate * (*mean / ((*square / warmth).sqrt() + 0.02) + DECAY * *weight);
            }
        }
        network
    }

    fn random(features: usize, random: &mut Pcg32) -> Self {
        let weight = |at| (uniform(random) - 0.5) * if at < FEATURES { 0.35 } else { 0.1 };
        Self { weights: (0..feature(features).start).map(weight).collect() }
    }

    /// Adds the slope of the lesson's cross-entropy along each weight.
    fn add_slopes(&self, lesson: &Lesson, masks: &[Vector], slopes: &mut [f32]) {
        let run = self.run(&lesson.words, Some(masks));
        let mut of_states = vec![[0.0; JOINED]; lesson.words.len()];
        let error = sigmoid(run.tags.odds) - f32::from(lesson.answer);
        for (cell, (weight, &peak)) in output(MARKS).zip(&run.peaks).enumerate() {
            slopes[weight] += error * run.states[peak][cell];
            of_states[peak][cell] += error * self.weights[weight];
        }
        for (at, marks) in lesson.marks.iter().enumerate() {
            for (mark, &is_due) in marks.iter().enumerate() {
                let error = run.tags.marks[at][mark] - f32::from(is_due);
                add(&mut slopes[output(mark)], error, &run.states[at]);
                add(&mut of_states[at], error, &self.weights[output(mark)]);
            }
        }
        for direction in 0..2 {
            for (at, of_vector) in self.sweep_back(direction, &run, &of_states, slopes) {
                let of_vector: Vector = from_fn(|cell| of_vector[cell] * masks[at][cell]);
                for &number in &lesson.words[at] {
                    add(&mut slopes[feature(number)], 1.0, &of_vector);
                }
            }
        }
    }

    /// Adds the slopes of one direction's gates, and gives those of each word's vector.
    fn sweep_back(
        &self,
        direction: usize,
        run: &Run,
        of_states: &[Joined],
        slopes: &mut [f32],
    ) -> Vec<(usize, Vector)> {
        let mut back = |which, cell, error, input: &Joined, of_input: &mut Joined| {
            add(&mut slopes[gate(direction, which, cell)], error, input);
            add(of_input, error, &self.weights[gate(direction, which, cell)]);
        };
        let (mut of_state, mut of_vectors) = ([0.0; WIDTH], Vec::new());
        for unit in run.units[direction].iter().rev() {
            add(&mut of_state, 1.0, &of_states[unit.at][direction * WIDTH..]);
            let (mut of_input, mut of_gated) = ([0.0; JOINED], [0.0; JOINED]);
            for (cell, slope) in of_state.iter().enumerate() {
                let error = slope * unit.update[cell] * (1.0 - unit.proposal[cell].powi(2));
                back(Gate::Proposal, cell, error, &unit.gated, &mut of_gated);
            }
            for (cell, slope) in of_state.iter().enumerate() {
                let (before, update, reset) = (unit.input[WIDTH + cell], unit.update[cell], unit.reset[cell]);
                let error = slope * (unit.proposal[cell] - before) * update * (1.0 - update);
                back(Gate::Update, cell, error, &unit.input, &mut of_input);
                let error = of_gated[WIDTH + cell] * before * reset * (1.0 - reset);
                back(Gate::Reset, cell, error, &unit.input, &mut of_input);
            }
            of_state = from_fn(|cell| {
                let through_gates = of_input[WIDTH + cell] + of_gated[WIDTH + cell] * unit.reset[cell];
                of_state[cell] * (1.0 - unit.update[cell]) + through_gates
            });
            of_vectors.push((unit.at, from_fn(|cell| of_input[cell] + of_gated[cell])));
        }
        of_vectors
    }
}

fn uniform(random: &mut Pcg32) -> f32 {
    random.next_u32() as f32 / u32::MAX as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tags;

    /// The answer is whether a 0 comes anywhere before a 1, and each such 1 is marked.
    fn lesson(random: &mut Pcg32) -> Lesson {
        let numbers: Vec<usize> = (0..6).map(|_| random.next_u32() as usize % 4).collect();
        let is_marked = |at: usize| numbers[at] == 1 && numbers[..at].contains(&0);
        let marks: Vec<[bool; MARKS]> = (0..numbers.len()).map(|at| [is_marked(at), false, false, false]).collect();
        let words = numbers.iter().map(|&number| vec![number]).collect();
        Lesson { words, answer: marks.iter().any(|marks| marks[0]), marks }
    }

    #[test]
    fn a_stored_network_has_learned_what_depends_on_order() {
        let mut random = Pcg32::seed_from_u64(1);
        let lessons: Vec<Lesson> = (0..30_000).map(|_| lesson(&mut random)).collect();
        let networks = Network::read_all(&Network::train(4, &lessons, 1).to_bytes(), 4);
        for _ in 0..100 {
            let Lesson { words, answer, marks } = lesson(&mut random);
            let tags = Tags::of(&networks, &words);
            assert_eq!(tags.odds > 0.0, answer, "{words:?}");
            assert_eq!(tags.marks.iter().map(|marks| marks.map(|mark| mark > 0.5)).collect::<Vec<_>>(), marks);
        }
        assert!(Tags::of(&networks, &[]).marks.is_empty());
    }

    #[test]
    fn slopes_agree_with_small_steps_along_the_weights() {
        let mut random = Pcg32::seed_from_u64(2);
        let (mut network, lesson) = (Network::random(4, &mut random), lesson(&mut random));
        let loss = |network: &Network| {
            let tags = network.run(&lesson.words, None).tags;
            let found = tags.marks.as_flattened().iter().copied().chain([sigmoid(tags.odds)]);
            let pairs = found.zip(lesson.marks.as_flattened().iter().chain([&lesson.answer]));
            pairs.map(|(found, &is_due)| -f64::from(if is_due { found } else { 1.0 - found }).ln()).sum::<f64>()
        };
        let mut slopes = vec![0.0; network.weights.len()];
        network.add_slopes(&lesson, &[[1.0; WIDTH]; 6], &mut slopes);
        for (at, &slope) in slopes.iter().enumerate().step_by(13) {
            let before = loss(&network);
            network.weights[at] += 0.001;
            let measured = (loss(&network) - before) / 0.001;
            network.weights[at] -= 0.001;
            assert!((measured - f64::from(slope)).abs() < 0.02, "weight {at}: {measured} against {slope}");
        }
    }
}
