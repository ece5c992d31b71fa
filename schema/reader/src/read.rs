//! Reading a face, passage by passage.

use serde_json::Value;

use crate::chart::{Budget, Chart, Input, PhraseId};
use crate::examples::quoted;
use crate::grammar::{CategoryId, Grammar};
use crate::kinds::Kinds;
use crate::meaning::{Doubt, Failure, Misfit, Reader};
use crate::{Face, Gap, GapKind, Passage, Reading};

/// The steps that reading one face may take.
pub(crate) const BUDGET: usize = 200_000;
pub(crate) const MAX_BYTES: usize = 20_000;
/// How many of the things that were expected a gap's reason names.
const SHOWN: usize = 8;

struct Pass<'g> {
    grammar: &'g Grammar,
    input: &'g Input<'g>,
    chart: Chart<'g>,
    face: &'g Kinds,
    budget: &'g mut Budget,
    notes_rules: bool,
}

impl Grammar {
    /// All of a passage is read, or it is a gap.
    pub fn read(&self, face: &Face) -> Reading {
        self.reading(face, false)
    }

    /// The numbers of the rules that are part of a face's reading, once for each use.
    pub fn rules_that_read(&self, face: &Face) -> Vec<usize> {
        self.reading(face, true).passages.into_iter().flat_map(|passage| passage.rules).collect()
    }

    fn reading(&self, face: &Face, notes_rules: bool) -> Reading {
        let types = || face.types.iter().chain(face.subtypes).map(String::as_str);
        let (kinds, budget, mut passages) = (self.kinds.find(types()), &mut Budget(BUDGET), Vec::new());
        if let Some(category) = self.printed_type {
            for name in types() {
                let input = Input::new(self, name, "");
                if input.tokens.first().is_some_and(|first| self.category(category).can_begin(first.word, 0)) {
                    let (passage, _) = Pass::new(self, &input, &kinds, budget, notes_rules).passage(category, 0);
                    passages.extend(passage.gap.is_none().then(|| Passage { text: String::new(), ..passage }));
                }
            }
        }
        match self.ability {
            Some(ability) if face.text.len() <= MAX_BYTES => {
                passages.extend(self.fill_by_hand(self.passages(ability, face, &kinds, budget, notes_rules), face))
            }
            _ if face.text.trim().is_empty() => {}
            Some(_) => passages.push(Passage::unread(
                face.text,
                GapKind::TooHard,
                format!("the text is longer than {MAX_BYTES} bytes"),
            )),
            None => passages.push(Passage::unread(
                face.text,
                GapKind::Unknown,
                "the game's grammar has no `ability`".into(),
            )),
        }
        Reading { passages }
    }

    /// Reads text as one category, to try a grammar's parts. What it gives is in the passages' `abilities`.
    pub fn read_as(&self, category: &str, face: &Face) -> Option<Reading> {
        let found = self.categories.iter().position(|known| known.name == category && known.built_in.is_none())?;
        let kinds = self.kinds.find(face.types.iter().chain(face.subtypes).map(String::as_str));
        Some(Reading { passages: self.passages(CategoryId(found as u32), face, &kinds, &mut Budget(BUDGET), false) })
    }

    fn passages(
        &self,
        category: CategoryId,
        face: &Face,
        kinds: &Kinds,
        budget: &mut Budget,
        notes_rules: bool,
    ) -> Vec<Passage> {
        let text = self.lexicon.cleaned(face.text);
        let input = Input::new(self, &text, face.name);
        let (mut pass, mut start, mut passages) = (Pass::new(self, &input, kinds, budget, notes_rules), 0, Vec::new());
        while start < input.tokens.len() {
            let (passage, end) = pass.passage(category, start);
            passages.push(passage);
            start = end + 1;
        }
        passages
    }
}

impl<'g> Pass<'g> {
    fn new(grammar: &'g Grammar, input: &'g Input, face: &'g Kinds, budget: &'g mut Budget, notes_rules: bool) -> Self {
        Self { grammar, input, chart: Chart::new(grammar, input), face, budget, notes_rules }
    }

    /// The first line break from a token on, or the end of the text.
    fn line_end(&self, from: usize) -> usize {
        let tokens = &self.input.tokens;
        (from..tokens.len()).find(|&at| &self.input.text[tokens[at].span.clone()] == "\n").unwrap_or(tokens.len())
    }

    /// Reads as many whole lines as make one phrase. Gives where they end.
    fn passage(&mut self, category: CategoryId, start: usize) -> (Passage, usize) {
        let Ok(found) = self.chart.parse(category, start, self.budget) else { return self.too_hard(start) };
        let mut unclear = None;
        for id in found {
            let end = self.chart.phrase(id).end;
            if self.line_end(end) != end {
                continue;
            }
            let outcome = {
                let mut reader = Reader::new(self.grammar, self.input, &self.chart, self.face, self.budget);
                reader.notes_rules = self.notes_rules;
                reader.phrase(id)
            };
            match outcome {
                Ok(meaning) => {
                    if let Some(doubt) = meaning.doubt {
                        return self.gap(start, doubt.phrase, end, GapKind::Ambiguous, self.doubted(&doubt));
                    }
                    let mut abilities: Vec<Value> = meaning.term.items().iter().map(|item| item.to_value()).collect();
                    abilities.iter_mut().for_each(|ability| self.grammar.signatures.tidy(ability));
                    return (
                        Passage {
                            text: self.input.printed(start, end).to_owned(),
                            abilities,
                            gap: None,
                            by_hand: false,
                            rules: meaning.rules,
                        },
                        end,
                    );
                }
                Err(Failure::Exhausted) => return self.too_hard(start),
                Err(Failure::Misfit(at, misfit)) => unclear = Some((at, misfit, end)),
            }
        }
        match unclear {
            Some((at, misfit, end)) => self.gap(start, at, end, GapKind::Unclear, self.explained(at, &misfit)),
            None => self.stuck(start),
        }
    }

    fn too_hard(&self, start: usize) -> (Passage, usize) {
        let (end, reason) = (self.input.tokens.len(), "the text has too many ways to be read, or nests too deeply");
        (Passage::unread(self.input.printed(start, end), GapKind::TooHard, reason.into()), end)
    }

    /// A gap over some tokens, of which those before `at` were read.
    fn gap_at(&self, [start, at, end]: [usize; 3], kind: GapKind, reason: String, expected: Vec<String>) -> Passage {
        let part = |start, end| if start < end { self.input.printed(start, end).to_owned() } else { String::new() };
        let gap = Gap { kind, reason, read: part(start, at), rest: part(at, end), expected };
        Passage::of_gap(part(start, end), gap)
    }

    fn gap(&self, start: usize, at: PhraseId, end: usize, kind: GapKind, reason: String) -> (Passage, usize) {
        (self.gap_at([start, self.chart.phrase(at).start, end], kind, reason, Vec::new()), end)
    }

    fn stuck(&self, start: usize) -> (Passage, usize) {
        let (grammar, at) = (self.grammar, self.chart.furthest);
        let end = self.line_end(at.max(start + 1));
        let states = || self.chart.stuck.iter().map(|&state| grammar.state(state));
        let mut holes: Vec<CategoryId> = states().flat_map(|state| &state.holes).map(|&(hole, _)| hole).collect();
        holes.sort_unstable_by_key(|&hole| &grammar.category(hole).name);
        holes.dedup();
        let mut words: Vec<&str> =
            states().flat_map(|state| &state.words).map(|&(word, _)| grammar.lexicon.spelling(word)).collect();
        words.sort_unstable();
        words.dedup();
        let names = holes.iter().map(|&hole| format!("<{}>", grammar.category(hole).name));
        let expected: Vec<String> = names.chain(words.iter().map(|&word| word.to_owned())).collect();
        let mut reason = match at < end {
            true => format!("the grammar cannot read on from “{}”", self.input.printed(at, end.min(at + SHOWN))),
            false => "the text ends too soon for the grammar".to_owned(),
        };
        let mut shown = Vec::new();
        for example in holes.iter().filter_map(|&hole| grammar.filler(hole)).chain(words.into_iter().map(quoted)) {
            if shown.len() == SHOWN {
                break;
            }
            shown.extend((!shown.contains(&example)).then_some(example));
        }
        if let Some((last, others)) = shown.split_last() {
            let or = if others.is_empty() { "" } else { " or " };
            reason.extend(["; what could come next includes ", &others.join(", "), or, last]);
        }
        (self.gap_at([start, at, end], GapKind::Unknown, reason, expected), end)
    }

    fn printed(&self, id: PhraseId) -> &str {
        self.input.printed(self.chart.phrase(id).start, self.chart.phrase(id).end)
    }

    fn doubted(&self, doubt: &Doubt) -> String {
        let [one, other] = doubt.readings.each_ref().map(|(rule, term)| {
            let meaning: String = term.to_value().to_string().chars().take(200).collect();
            format!("{meaning} (by `{}`)", self.grammar.rules[*rule].label)
        });
        format!("“{}” can mean {one} or {other}", self.printed(doubt.phrase))
    }

    fn explained(&self, at: PhraseId, misfit: &Misfit) -> String {
        let words = self.printed(at);
        match misfit {
            Misfit::Face => format!("“{words}” does not belong on a card of this type"),
            Misfit::Kinds => format!("the parts of “{words}” do not go together"),
            Misfit::Unused => format!("a part of “{words}” would have no effect"),
            Misfit::Unheard => format!("“{words}” cannot stand there"),
            Misfit::Unmentioned => format!("it is not clear what “{words}” refers to"),
            Misfit::Clash(field) => format!("“{words}” gives `{field}` twice"),
            Misfit::Shape => format!("the rules for “{words}” give a value of the wrong shape"),
        }
    }
}
