//! Training the tagger on the examples, and the test that it was trained on them as they are now.
//!
//! In an example, a sign before a word marks it: `*` an action, `^` a condition, `~` a trigger and `#` a loop.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use cardwright_tagger::{Lesson, MARKS, Network};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::features::{Features, Token};
use crate::audit::words::among;

const TRAIN: &str = "CARDWRIGHT_TRAIN=1 cargo test -p cardwright-lint --lib tagger";
const SIGNS: [char; MARKS] = ['*', '^', '~', '#'];
const NETWORKS: u64 = 5;
/// For each network.
const LESSONS: usize = 130_000;

type Marked = (Token, [bool; MARKS]);

#[derive(Clone)]
struct Example {
    words: Vec<Marked>,
    /// Whether it is a chain, where that is known and its marks are not.
    label: Option<bool>,
}

impl Example {
    /// Marked, or after `- |` for one action and a name in capitals, such as `PIPELINE |`, for a chain.
    fn read(line: &str) -> Self {
        let is_of_label = |c: char| c.is_ascii_uppercase() || "_-".contains(c);
        let labelled = line.split_once(" | ").filter(|(label, _)| label.chars().all(is_of_label));
        let text = labelled.map_or_else(|| line.replace(SIGNS, ""), |(_, text)| text.to_owned());
        let mut words: Vec<Marked> = Token::all(&text).into_iter().map(|token| (token, [false; MARKS])).collect();
        for (mark, sign) in SIGNS.into_iter().enumerate().filter(|_| labelled.is_none()) {
            for (offset, _) in line.match_indices(sign) {
                // With a word in place of the rest, what comes before is cut up as it is in the whole.
                let at = Token::all(&format!("{}word", line[..offset].replace(SIGNS, ""))).len() - 1;
                words.get_mut(at).unwrap_or_else(|| panic!("a sign marks no word: {line}")).1[mark] = true;
            }
        }
        Self { words, label: labelled.map(|(label, _)| label != "-") }
    }

    fn is_chain(&self) -> bool {
        self.label.unwrap_or_else(|| counts(&self.words) != [1, 0, 0, 0] && counts(&self.words) != [0; MARKS])
    }
}

fn counts(words: &[Marked]) -> [usize; MARKS] {
    std::array::from_fn(|mark| words.iter().filter(|(_, marks)| marks[mark]).count())
}

fn unmarked(text: &str) -> Vec<Marked> {
    Example::read(text).words
}

/// The examples of one file, and the parts of them from which others are put together.
#[derive(Default)]
struct Voice {
    examples: Vec<Example>,
    /// One action each, with no stop.
    actions: Vec<Vec<Marked>>,
    /// Conditions and triggers, up to their comma or colon.
    openers: Vec<Vec<Marked>>,
    /// Sentences with no action that open a description, and those that follow.
    preambles: Vec<Vec<Marked>>,
    remarks: Vec<Vec<Marked>>,
}

impl Voice {
    fn read(text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.starts_with("# ") && !line.starts_with("? | "));
        let mut voice = Self { examples: lines.map(Example::read).collect(), ..Self::default() };
        for Example { words, .. } in voice.examples.iter().filter(|example| example.label.is_none()) {
            let is_stop = |(token, _): &Marked| token.word == "." && token.setting().next().is_none();
            let sentences: Vec<&[Marked]> = words.split_inclusive(is_stop).collect();
            let Some((&first, later)) = sentences.split_first() else { continue };
            let is_idle = |sentence: &&[Marked]| counts(sentence) == [0; MARKS];
            let length = first.iter().take_while(|(token, _)| !among(". , ; : ( \" — →", &token.word)).count();
            match counts(&first[..length]) {
                [1, 0, 0, 0] if first[length..].iter().all(is_stop) => voice.actions.push(first[..length].to_vec()),
                [0, 1, 0, 0] | [0, 0, 1, 0] if first.len() > length + 1 => {
                    voice.openers.push(first[..=length].to_vec())
                }
                _ if is_idle(&first) && !later.is_empty() => voice.preambles.push(first.to_vec()),
                _ => {}
            }
            voice.remarks.extend(later.iter().copied().filter(is_idle).map(<[_]>::to_vec));
        }
        voice
    }

    /// The example as it is or, nearly as often, a new one that is put together from parts.
    fn vary(&self, example: &Example, joints: &[Vec<Marked>], random: &mut Pcg32) -> Example {
        let (words, stop) = (&example.words[..], &joints[0][..]);
        let has_stop = words.last().is_some_and(|(token, _)| among(". \"", &token.word));
        let (end, missing_end) = if has_stop { (stop, &[][..]) } else { (&[][..], stop) };
        let way = random.next_u32() % 25;
        let mut any = |parts| pick(parts, random).map(Vec::as_slice);
        let mut parts = || match way {
            _ if example.label.is_some() => None,
            // Sheets join with symbols too.
            0..3 => Some(vec![
                any(&self.actions)?,
                any(&joints[..if has_stop { 9 } else { 12 }])?,
                any(&self.actions)?,
                end,
            ]),
            3 => Some(vec![any(&self.openers)?, any(&self.actions)?, end]),
            4 => Some(vec![any(&self.actions)?, end]),
            5..7 => Some(vec![any(&self.preambles)?, words]),
            7..10 => Some(vec![words, missing_end, any(&self.remarks)?]),
            _ => None,
        };
        parts().map_or_else(|| example.clone(), |parts| Example { words: parts.concat(), label: None })
    }
}

fn pick<'a, T>(items: &'a [T], random: &mut Pcg32) -> Option<&'a T> {
    items.get(random.next_u32() as usize % items.len().max(1))
}

struct Course {
    voices: Vec<Voice>,
    features: BTreeMap<String, Features>,
}

impl Course {
    fn read() -> Self {
        let files = fs::read_dir(folder().join("examples")).unwrap().map(|entry| entry.unwrap().path());
        let mut files: Vec<PathBuf> = files.collect();
        files.sort();
        files.extend(["descriptions.txt", "terse.txt"].map(|cases| folder().join("../../../tests/lint").join(cases)));
        let voices: Vec<Voice> = files.iter().map(|file| Voice::read(&fs::read_to_string(file).unwrap())).collect();
        let mut course = Self { voices, features: BTreeMap::new() };
        let words: Vec<String> = course.tokens().map(|token| token.word.clone()).collect();
        for word in words {
            course.features.entry(word).or_insert_with_key(|word| Features::of(word));
        }
        course
    }

    fn examples(&self) -> impl Iterator<Item = (&Voice, &Example)> {
        self.voices.iter().flat_map(|voice| voice.examples.iter().map(move |example| (voice, example)))
    }

    fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.examples().flat_map(|(_, example)| &example.words).map(|(token, _)| token)
    }

    /// What `features.txt` must hold. A feature that occurs once teaches nothing, and is left out.
    fn listing(&self) -> String {
        let mut uses = BTreeMap::<&str, usize>::new();
        let mut fingerprint = 0_u64;
        let mut note = |byte: u8| fingerprint = (fingerprint ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        for (_, example) in self.examples() {
            note(example.is_chain().into());
            for (token, marks) in &example.words {
                marks.map(u8::from).into_iter().for_each(&mut note);
                for name in self.features[&token.word].names().chain(token.setting()) {
                    name.bytes().for_each(&mut note);
                    *uses.entry(name).or_default() += 1;
                }
            }
        }
        let names = uses.into_iter().filter(|&(_, uses)| uses > 1).map(|(name, _)| format!("{name}\n"));
        format!("{fingerprint:016x}\n{}", names.collect::<String>())
    }

    fn train(&self, listing: &str, seed: u64) -> Network {
        let numbers: HashMap<&str, usize> = listing.lines().skip(1).zip(0..).collect();
        let numbered = |names: Vec<&str>| Vec::from_iter(names.iter().filter_map(|name| numbers.get(name).copied()));
        // Each word in full, as one that only the lists know, and as one that nothing knows.
        let guises: HashMap<&str, [Vec<usize>; 3]> = (self.features.iter())
            .map(|(word, features)| {
                let is_frame = among("small mark", features.form) || features.word.is_empty();
                let hidden = [0, features.word.len(), features.word.len() + features.kinds.len()];
                let guise = |hidden| numbered(features.names().skip(if is_frame { 0 } else { hidden }).collect());
                (word.as_str(), hidden.map(guise))
            })
            .collect();
        let joints = [".", ".", "and", "and", ", and", ",", ", then", "then", ";", "+", "+", "→"].map(unmarked);
        let (examples, mut random) = (Vec::from_iter(self.examples()), Pcg32::seed_from_u64(seed));
        let mut lesson = || {
            let (voice, example) = pick(&examples, &mut random)?;
            let example = voice.vary(example, &joints, &mut random);
            let mut word = |(token, _): &Marked| {
                let guise = [2, 1, 1, 0, 0, 0, 0, 0, 0, 0][random.next_u32() as usize % 10];
                [&guises[token.word.as_str()][guise][..], &numbered(token.setting().collect())].concat()
            };
            let marks = example.words.iter().filter(|_| example.label.is_none()).map(|&(_, marks)| marks).collect();
            Some(Lesson { words: example.words.iter().map(&mut word).collect(), answer: example.is_chain(), marks })
        };
        Network::train(numbers.len(), &Vec::from_iter((0..LESSONS).filter_map(|_| lesson())), seed)
    }
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/audit/tagger")
}

#[test]
fn the_weights_were_learned_from_the_examples_as_they_are() {
    let course = Course::read();
    let listing = course.listing();
    if std::env::var_os("CARDWRIGHT_TRAIN").is_some() {
        let weights: Vec<u8> = (0..NETWORKS).flat_map(|seed| course.train(&listing, seed).to_bytes()).collect();
        fs::write(folder().join("weights.bin"), weights).unwrap();
        fs::write(folder().join("features.txt"), listing).unwrap();
        return;
    }
    assert!(super::FEATURES.lines().eq(listing.lines()), "the tagger is out of date; run `{TRAIN}`");
    assert_eq!(super::NETWORKS.len() as u64, NETWORKS);
}
