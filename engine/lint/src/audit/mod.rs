//! The decomposition audit: an effect is primitive only if it is one action on the state.

pub mod catalogue;
mod clause;
mod grammar;
mod marked;
mod params;
mod pattern;
mod predicate;
mod reach;
mod reading;
mod remark;
mod report;
mod shape;
mod step;
mod symbol;
mod tagger;
mod text;
mod token;
mod verbs;
mod weighing;
mod witness;
mod words;

use cardwright_lang::Game;
use cardwright_lang::tree::Definition;
use serde::{Deserialize, Serialize};

pub use pattern::{Block, Difficulty, Pattern};
pub(crate) use report::ranked;
pub use report::{Missing, Report};

/// An effect whose body cannot be seen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Described {
    pub name: String,
    #[serde(default)]
    pub description: Option<String>,
    #[serde(default)]
    pub params: Vec<Parameter>,
    /// How many cards use it, where that is known.
    #[serde(default)]
    pub uses: Option<i64>,
    #[serde(default)]
    pub implemented: Option<bool>,
    /// The team's reason for leaving it as it is.
    #[serde(default)]
    pub waive: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    #[serde(rename = "type", default)]
    pub holds: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub name: String,
    /// It is more than one action. A waiver does not change that.
    pub decompose: bool,
    /// No second action was found, but some words were not understood, so it may have one.
    pub unsure: bool,
    /// The phrases that were not understood, whatever the verdict.
    pub unread: Vec<String>,
    /// The phrases that were taken to add no step, such as a duration or a note on the code.
    pub remarks: Vec<String>,
    /// Nothing uses it.
    pub dead: bool,
    pub patterns: Vec<Pattern>,
    pub reasons: Vec<String>,
    /// Changes short of decomposing it.
    #[serde(skip)]
    pub advice: Vec<String>,
    /// The steps that would replace it.
    pub chain: Vec<String>,
    pub difficulty: Option<Difficulty>,
    #[serde(serialize_with = "block_names")]
    pub needs: Vec<Block>,
    pub uses: Option<i64>,
    pub waived: Option<String>,
    /// It has a waiver, and nothing is left to waive.
    pub stale_waiver: bool,
    /// It came with no description.
    #[serde(skip)]
    pub is_undescribed: bool,
}

fn block_names<S: serde::Serializer>(blocks: &[Block], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(blocks.iter().map(|block| block.name))
}

/// Judges an effect by its description and parameters, and by its name where those say too little.
pub fn judge(effect: &Described) -> Verdict {
    judge_in(None, effect)
}

/// The same, but a description that the game's grammar can read is judged by the steps that it reads as.
pub fn judge_in(game: Option<&Game>, effect: &Described) -> Verdict {
    cardwright_interrupt::point();
    let mut verdict = Verdict { name: effect.name.clone(), uses: effect.uses, ..Verdict::default() };
    if let Some(param) = effect.params.iter().find(|param| param.holds_effects()) {
        verdict.reasons.push(format!("it takes other effects in `{}`, so it is already a building block", param.name));
    } else {
        verdict.read(game, effect);
    }
    if effect.uses.map_or(effect.implemented == Some(false), |uses| uses <= 0) {
        verdict.dead = true;
        verdict.reasons.push(match (effect.uses, effect.implemented) {
            (Some(_), Some(false)) => "no card uses it, and nothing implements it".into(),
            (Some(_), _) => "no card uses it".into(),
            (None, _) => "nothing implements it".into(),
        });
    }
    verdict.waive(effect.waive.as_deref());
    verdict
}

impl Verdict {
    fn read(&mut self, game: Option<&Game>, effect: &Described) {
        self.is_undescribed = effect.description.as_deref().is_none_or(|text| text.trim().is_empty());
        let real = game.and_then(|game| grammar::Chain::read(game, effect.description.as_deref()?));
        let mut reading = witness::best_reading(effect);
        if real.is_none() {
            reading = weighing::weigh(reading, effect);
            reading.unread.extend(text::unread(effect.description.as_deref().unwrap_or_default()));
        }
        let mut found = shape::patterns(&reading);
        if let Some(real) = &real {
            // One step of the language may act on a whole group, which only the words show.
            found.retain(|&(pattern, _)| pattern == Pattern::ForEach);
            found.splice(..0, real.patterns.iter().cloned());
        } else {
            if reading.steps.is_empty() {
                // With no action to remark on, none of its words was understood.
                reading.unread.append(&mut reading.remarks);
            }
            self.unsure = found.is_empty() && (!reading.unread.is_empty() || reading.steps.is_empty());
            (self.unread, self.remarks) = (reading.unread.clone(), reading.remarks.clone());
            let silent = reading.steps.iter().filter(|step| step.act.is_silent() && reading.steps.len() > 1);
            self.remarks.extend(silent.map(|step| words::quote(&step.words)));
        }
        self.decompose = !found.is_empty();
        if !self.decompose {
            self.reasons.push(match (&real, reading.actions().next().or(reading.steps.first())) {
                (Some(real), _) => format!("the game's grammar reads it as one step: {}", real.steps.join("; ")),
                _ if !self.unread.is_empty() => {
                    format!("these words were not understood: \"{}\"", self.unread.join("\", \""))
                }
                (_, Some(step)) => format!("it is one action: \"{}\"", step.quote()),
                (_, None) => "no action was found in its name or description".into(),
            });
        }
        let flags = effect.params.iter().filter(|param| param.is_exception());
        self.advice.extend(flags.map(|flag| format!("the flag `{}` could be a decorator", flag.name)));
        found.extend(self.advice.iter().map(|advice| (Pattern::Decorator, advice.clone())));
        let patterns: Vec<Pattern> = found.iter().map(|&(pattern, _)| pattern).collect();
        if self.decompose {
            (self.chain, self.needs) = shape::chain(&reading, &patterns);
            if let Some(real) = &real {
                self.chain.clone_from(&real.steps);
            }
        }
        found.into_iter().for_each(|(pattern, reason)| self.add(pattern, reason));
        if reading.is_of_name && !reading.steps.is_empty() && real.is_none() {
            self.reasons.push("this goes by its name, since its description says too little".into());
        }
    }

    /// Records a pattern, with what follows from it.
    pub(crate) fn add(&mut self, pattern: Pattern, reason: String) {
        if !self.patterns.contains(&pattern) {
            self.patterns.push(pattern);
            self.patterns.sort();
            self.reasons.push(reason);
        }
        if self.decompose {
            self.needs.extend(pattern.blocks());
            self.needs.sort();
            self.needs.dedup();
            self.difficulty = Some(Difficulty::of(&self.patterns));
        }
    }

    pub(crate) fn waive(&mut self, reason: Option<&str>) {
        let Some(reason) = reason.map(str::trim).filter(|reason| !reason.is_empty()) else { return };
        self.stale_waiver = !self.decompose && !self.unsure && !self.dead && self.advice.is_empty();
        self.waived = (!self.stale_waiver).then(|| reason.to_owned());
    }

    /// Such as `FOR_EACH, CONDITIONAL`.
    pub fn pattern_names(&self) -> String {
        self.patterns.iter().map(|pattern| pattern.name()).collect::<Vec<_>>().join(", ")
    }
}

impl Described {
    /// A definition, as far as it can be known without its body.
    pub fn of(definition: &Definition) -> Self {
        let params = definition.params.iter();
        let params = params.map(|param| Parameter { name: param.name.to_string(), holds: param.type_name.to_string() });
        Self {
            name: definition.name.clone(),
            description: Some(definition.description.clone()),
            params: params.collect(),
            waive: definition.waiver().map(str::to_owned),
            ..Self::default()
        }
    }
}
