//! What runs in a game's turn, in its phases and in their steps.

use serde_json::Value;

use crate::compile::Compiler;
use crate::fields;
use crate::ir::{Cond, EventId, Step};
use crate::rules::{position, written_steps};
use crate::walk::{Fields, Walk};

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

pub(crate) const PRIORITIES: [(&str, Priority); 3] =
    [("always", Priority::Always), ("never", Priority::Never), ("if_needed", Priority::IfNeeded)];

impl TurnRule {
    pub(crate) fn compile(compiler: &mut Compiler, fields: &Fields) -> Self {
        let whole = compiler.field(fields, "turn", |compiler, turn| {
            compiler.record(turn, fields::TURN).map(|turn| stretch(compiler, turn))
        });
        let mut steps = Vec::new();
        let phases = compiler.entries(fields, "phases", |compiler, _, written| {
            let phase = compiler.map(written)?;
            if written_steps(written).is_none() {
                compiler.only(phase, &[fields::STRETCH, &["main", "priority"]]);
                steps.push(stretch(compiler, phase));
                return Some(Stretch::default());
            }
            compiler.only(phase, &[fields::STRETCH, &["main", "steps"]]);
            steps.extend(compiler.entries(phase, "steps", |compiler, _, step| {
                let step = compiler.map(step)?;
                compiler.only(step, &[fields::STRETCH, &["priority"]]);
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
        begin: compiler.procedure(fields, "begin"),
        end: compiler.procedure(fields, "end"),
    }
}
