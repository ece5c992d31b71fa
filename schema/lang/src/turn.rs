//! A game's turn: its phases, and the steps of those that have several. A phase with no `steps` is one step.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::compile::Compiler;
use crate::ir::{Cond, EventId, PhaseId, Step, TurnStepId};
use crate::procedures::procedure;
use crate::rules::{Rules, position};
use crate::walk::{Fields, Trail, Walk};

#[derive(Clone, Debug)]
pub struct TurnStep {
    pub name: String,
    /// As the trace calls it.
    pub text: String,
    pub phase: PhaseId,
    /// It is the first of its phase.
    pub opens_phase: bool,
}

/// What runs in a turn.
#[derive(Debug, Default)]
pub struct TurnRule {
    /// Of the turn as a whole.
    pub whole: Stretch,
    /// Empty for a phase that is one step.
    pub phases: Vec<Stretch>,
    pub steps: Vec<Stretch>,
}

/// What runs in one turn, phase or step.
#[derive(Debug, Default)]
pub struct Stretch {
    /// Unless this holds, it is skipped.
    pub test: Option<Cond>,
    /// Raised when it is about to begin. It is skipped if an ability stops that event.
    pub due: Option<EventId>,
    pub priority: Priority,
    pub begin: Vec<Step>,
    pub end: Vec<Step>,
}

/// Whether players can act in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Priority {
    #[default]
    Always,
    /// Triggers and checks wait for the next step.
    Never,
    /// Only if something triggers or a check does something, and then the step is repeated.
    IfNeeded,
}

const PRIORITIES: [(&str, Priority); 3] =
    [("always", Priority::Always), ("never", Priority::Never), ("if_needed", Priority::IfNeeded)];
const STRETCH_FIELDS: &[&str] = &["description", "text", "if", "due", "begin", "end"];

fn steps_of(phase: &Value) -> Option<&Fields> {
    phase.get("steps")?.as_object().filter(|steps| !steps.is_empty())
}

/// What the trace calls a phase or a step.
fn text_of(name: &str, written: &Value, kind: &str) -> String {
    written["text"].as_str().map_or_else(|| format!("{} {kind}", name.replace('_', " ")), Into::into)
}

/// The text of each phase, and the steps of them all.
pub(crate) fn read_phases(trail: &mut Trail, fields: &Fields) -> (Vec<String>, Vec<TurnStep>) {
    let mut steps: Vec<TurnStep> = Vec::new();
    let mut phases = (0..).map(PhaseId::new);
    let texts = trail.entries(fields, "phases", |trail, name, written| {
        let phase = phases.next()?;
        let own = steps_of(written).map_or_else(
            || vec![(name, written, "phase")],
            |steps| steps.iter().map(|(name, step)| (name.as_str(), step, "step")).collect(),
        );
        for (place, (name, written, kind)) in own.into_iter().enumerate() {
            if steps.iter().any(|step| step.name == name) {
                trail.fail("bad-rules", format!("two steps are named `{name}`"));
            }
            let text = text_of(name, written, kind);
            steps.push(TurnStep { name: name.to_owned(), text, phase, opens_phase: place == 0 });
        }
        Some(text_of(name, written, "phase"))
    });
    (texts, steps)
}

impl Rules {
    pub fn step_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.steps.iter().map(|step| step.name.as_str())
    }

    pub fn steps_of(&self, phase: PhaseId) -> RangeInclusive<TurnStepId> {
        let first = self.steps.partition_point(|step| step.phase < phase);
        let end = self.steps.partition_point(|step| step.phase <= phase);
        TurnStepId::new(first)..=TurnStepId::new(end.saturating_sub(1))
    }

    pub(crate) fn step(&self, walk: &mut impl Walk, name: &str) -> Option<TurnStepId> {
        position(walk, "step", name, self.step_names()).map(TurnStepId::new)
    }

    pub(crate) fn phase(&self, walk: &mut impl Walk, name: &str) -> Option<PhaseId> {
        position(walk, "phase", name, self.phases.iter().map(String::as_str)).map(PhaseId::new)
    }
}

impl TurnRule {
    pub(crate) fn compile(compiler: &mut Compiler, fields: &Fields) -> Self {
        let whole = compiler.field(fields, "turn", |compiler, turn| {
            compiler.record(turn, &["description", "due", "begin"]).map(|turn| stretch(compiler, turn))
        });
        let mut steps = Vec::new();
        let phases = compiler.entries(fields, "phases", |compiler, _, written| {
            let phase = compiler.map(written)?;
            if steps_of(written).is_none() {
                compiler.only(phase, &[STRETCH_FIELDS, &["main", "priority"]]);
                steps.push(stretch(compiler, phase));
                return Some(Stretch::default());
            }
            compiler.only(phase, &[STRETCH_FIELDS, &["main", "steps"]]);
            steps.extend(compiler.entries(phase, "steps", |compiler, _, step| {
                let step = compiler.map(step)?;
                compiler.only(step, &[STRETCH_FIELDS, &["priority"]]);
                Some(stretch(compiler, step))
            }));
            Some(stretch(compiler, phase))
        });
        Self { whole: whole.flatten().unwrap_or_default(), phases, steps }
    }

    pub fn stretches(&self) -> impl Iterator<Item = &Stretch> + Clone {
        self.phases.iter().chain(&self.steps).chain([&self.whole])
    }
}

fn due(compiler: &mut Compiler, fields: &Fields) -> Option<EventId> {
    let events = compiler.rules.events.iter().map(String::as_str);
    let read = |compiler: &mut Compiler, name: &Value| {
        compiler.text(name).and_then(|name| position(compiler, "event", &name, events))
    };
    compiler.field(fields, "due", read)?.map(EventId::new)
}

fn stretch(compiler: &mut Compiler, fields: &Fields) -> Stretch {
    compiler.begin(false, &[]);
    let priority = compiler.field(fields, "priority", |compiler, name| compiler.one_of(name, "priority", &PRIORITIES));
    Stretch {
        test: compiler.field(fields, "if", Compiler::read_condition),
        due: due(compiler, fields),
        priority: priority.flatten().unwrap_or_default(),
        begin: procedure(compiler, fields, "begin"),
        end: procedure(compiler, fields, "end"),
    }
}
