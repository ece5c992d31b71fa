//! The network: a vector for each feature, a gated recurrent unit in each direction, and a linear output.

use std::array::from_fn;
use std::ops::Range;

use crate::{MARKS, Tags, Word};

/// The length of a word's vector, and of a unit's state.
pub(crate) const WIDTH: usize = 32;
/// A unit's input or the output's: two vectors side by side, and a 1 for the bias.
pub(crate) const JOINED: usize = 2 * WIDTH + 1;

pub(crate) type Vector = [f32; WIDTH];
pub(crate) type Joined = [f32; JOINED];

/// A weight is stored as one byte, in steps of this size.
const QUANTUM: f32 = 1.0 / 64.0;

#[derive(Clone, Copy)]
pub(crate) enum Gate {
    Update,
    Reset,
    Proposal,
}

const OUTPUTS: usize = 2 * 3 * WIDTH * JOINED;
pub(crate) const FEATURES: usize = OUTPUTS + (MARKS + 1) * JOINED;

/// Where the weights of one cell of a gate lie.
pub(crate) fn gate(direction: usize, gate: Gate, cell: usize) -> Range<usize> {
    let start = ((direction * 3 + gate as usize) * WIDTH + cell) * JOINED;
    start..start + JOINED
}

/// Those of a mark or, after the marks, of the answer.
pub(crate) fn output(nth: usize) -> Range<usize> {
    OUTPUTS + nth * JOINED..OUTPUTS + (nth + 1) * JOINED
}

pub(crate) fn feature(number: usize) -> Range<usize> {
    FEATURES + number * WIDTH..FEATURES + (number + 1) * WIDTH
}

pub struct Network {
    pub(crate) weights: Vec<f32>,
}

/// What a unit computed at one word.
pub(crate) struct Unit {
    pub at: usize,
    pub input: Joined,
    /// The input, with the state as the reset gate left it.
    pub gated: Joined,
    pub update: Vector,
    pub reset: Vector,
    pub proposal: Vector,
}

/// A run over a text, with all that training needs to go back over it.
pub(crate) struct Run {
    pub tags: Tags,
    /// In the order in which each direction met the words.
    pub units: [Vec<Unit>; 2],
    /// Both directions' states at each word.
    pub states: Vec<Joined>,
    /// The word at which each cell of the state is greatest. The answer is read from those.
    pub peaks: [usize; JOINED],
}

impl Network {
    /// Networks that were stored one after another, each with this many features.
    pub fn read_all(bytes: &[u8], features: usize) -> Vec<Self> {
        let weight = |byte: &u8| f32::from(byte.cast_signed()) * QUANTUM;
        let stored = bytes.chunks_exact(feature(features).start);
        stored.map(|bytes| Self { weights: bytes.iter().map(weight).collect() }).collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().map(|weight| ((weight / QUANTUM).round() as i8).cast_unsigned()).collect()
    }

    /// In training, `masks` scales each word's vector.
    pub(crate) fn run(&self, words: &[Word], masks: Option<&[Vector]>) -> Run {
        let mut vectors = vec![[0.0; WIDTH]; words.len()];
        for (at, (vector, word)) in vectors.iter_mut().zip(words).enumerate() {
            for &number in word {
                add(vector, 1.0, &self.weights[feature(number)]);
            }
            if let Some(masks) = masks {
                *vector = from_fn(|cell| vector[cell] * masks[at][cell]);
            }
        }
        let mut states = vec![[1.0; JOINED]; words.len()];
        let units = from_fn(|direction| self.sweep(direction, &vectors, &mut states));
        let peaks: [usize; JOINED] = from_fn(|cell| {
            (0..states.len()).max_by(|&a, &b| states[a][cell].total_cmp(&states[b][cell])).unwrap_or_default()
        });
        let pooled: Joined = from_fn(|cell| states.get(peaks[cell]).map_or(0.0, |state| state[cell]));
        let marks = states.iter().map(|state| from_fn(|mark| sigmoid(dot(&self.weights[output(mark)], state))));
        let tags = Tags { odds: dot(&self.weights[output(MARKS)], &pooled), marks: marks.collect() };
        Run { tags, units, states, peaks }
    }

    /// Goes through the words in one direction, and fills in that half of the states.
    fn sweep(&self, direction: usize, vectors: &[Vector], states: &mut [Joined]) -> Vec<Unit> {
        let sum = |which, cell, input: &Joined| dot(&self.weights[gate(direction, which, cell)], input);
        let mut state = [0.0; WIDTH];
        let order = (0..vectors.len()).map(|nth| if direction == 0 { nth } else { vectors.len() - 1 - nth });
        let step = |at: usize| {
            let input = join(&vectors[at], &state);
            let update: Vector = from_fn(|cell| sigmoid(sum(Gate::Update, cell, &input)));
            let reset: Vector = from_fn(|cell| sigmoid(sum(Gate::Reset, cell, &input)));
            let gated = join(&vectors[at], &from_fn(|cell| state[cell] * reset[cell]));
            // The hyperbolic tangent, at the price of one exponential.
            let proposal: Vector = from_fn(|cell| 2.0 * sigmoid(2.0 * sum(Gate::Proposal, cell, &gated)) - 1.0);
            state = from_fn(|cell| state[cell] + update[cell] * (proposal[cell] - state[cell]));
            states[at][direction * WIDTH..][..WIDTH].copy_from_slice(&state);
            Unit { at, input, gated, update, reset, proposal }
        };
        order.map(step).collect()
    }
}

fn join(left: &Vector, right: &Vector) -> Joined {
    let mut joined = [1.0; JOINED];
    joined[..WIDTH].copy_from_slice(left);
    joined[WIDTH..2 * WIDTH].copy_from_slice(right);
    joined
}

pub(crate) fn sigmoid(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

/// Eight sums are kept apart, since the compiler may not reorder one to use vector instructions.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let sums = a.iter().zip(b).fold([0.0; 8], |sums, (a, b)| from_fn(|lane| sums[lane] + a[lane] * b[lane]));
    sums.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

pub(crate) fn add(sums: &mut [f32], factor: f32, terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
