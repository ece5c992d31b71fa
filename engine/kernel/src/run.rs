//! One run of the engine: the state, what it may spend, and the ways in which it stops.

use std::collections::VecDeque;
use std::sync::Arc;

use cardwright_lang::ir::{Ability, Step};
use cardwright_lang::procedures::Procedures;
use cardwright_lang::rules::Rules;
use cardwright_lang::word::{Spellings, Word};
use cardwright_lang::{Catalog, CompiledCard};

use crate::choice::Chooser;
use crate::query::Watch;
use crate::state::State;
use crate::trace::Entry;
use crate::value::{CardRef, Context, Instance, ObjectId, Value};
use crate::{Decision, ModeOptions, Options, Position, TargetOptions, TraceLevel};

/// Why a run stopped before its last action was done.
#[derive(Debug)]
pub(crate) enum Halt {
    Rejected {
        rule: String,
        message: String,
        source: Option<String>,
    },
    Awaiting(Decision),
    Limit(&'static str),
    GameOver,
    /// The trace entry of [`Options::stop_after`] has happened.
    Paused,
}

pub(crate) type Flow<T = ()> = Result<T, Box<Halt>>;

pub(crate) fn rejected<T>(rule: &str, message: String) -> Flow<T> {
    Err(Box::new(Halt::Rejected { rule: rule.to_owned(), message, source: None }))
}

pub(crate) fn limit<T>(what: &'static str) -> Flow<T> {
    Err(Box::new(Halt::Limit(what)))
}

/// Nested steps and events. Kept low enough for a debug build on a 2 MB stack.
const MAX_DEPTH: u32 = 120;
/// What asking a question about other abilities counts as, since whole expressions nest inside it.
const QUESTION_DEPTH: u32 = 20;
const RECENT_ABILITIES: usize = 24;

pub(crate) struct Run<'a> {
    pub catalog: &'a Catalog,
    pub rules: &'a Rules,
    pub procedures: &'a Procedures,
    /// The scenario's own cards, and the words that only it uses.
    pub own_cards: &'a [Arc<CompiledCard>],
    pub own_words: &'a [Spellings],
    pub options: Options,
    pub state: State<'a>,
    pub trace: Vec<Entry<'a>>,
    pub chooser: Chooser<'a>,
    pub action: Supplied,
    /// While a scenario's objects are put in place, nothing notices them arrive.
    pub loading: bool,
    pub actions_done: usize,
    pub spent: u64,
    pub depth: u32,
    /// The abilities that ran last, for naming a loop.
    pub recent: VecDeque<(ObjectId, &'a Ability)>,
    /// The object that a question of why is about.
    pub watch: Option<Watch>,
    /// The cards among which the viewer is choosing, and so is looking at.
    pub looked_at: Vec<ObjectId>,
}

/// What the player action under way came with, and has not used yet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Supplied {
    pub name: Option<Word>,
    pub targets: VecDeque<ObjectId>,
    pub position: Option<Position>,
    pub modes: Option<Vec<usize>>,
    /// What the next payment has to cover as well.
    pub owed: cardwright_lang::price::Price,
    /// Whatever is missing is asked for, rather than being an error.
    pub is_open: bool,
    /// How many objects there were as it began. It can name no later one, such as its own spell on the stack.
    pub objects_before: usize,
    pub asked: Asked,
}

/// What an action turned out to need, for listing legal ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct Asked {
    /// The answers that an open action got.
    pub targets: Vec<ObjectId>,
    pub position: Option<Position>,
    pub modes: Vec<usize>,
    pub target_options: Vec<TargetOptions>,
    pub mode_options: Option<ModeOptions>,
    pub reads_target: bool,
    pub reads_position: bool,
    pub reads_x: bool,
}

impl<'a> Run<'a> {
    pub fn spend(&mut self, work: usize) -> Flow {
        self.spent += work as u64;
        if self.spent > self.options.max_work { limit("work") } else { Ok(()) }
    }

    pub fn nested<T>(&mut self, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.deeper(1, run)
    }

    pub fn question<T>(&mut self, ask: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.deeper(QUESTION_DEPTH, ask)
    }

    fn deeper<T>(&mut self, levels: u32, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        if self.depth + levels > MAX_DEPTH {
            return limit("depth");
        }
        self.depth += levels;
        let result = run(self);
        self.depth -= levels;
        result
    }

    /// Runs something on a copy of the state, with no trace and the first legal answer to every decision.
    pub fn hypothetically<T>(&mut self, attempt: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<Flow<T>> {
        self.spend(self.state.objects.len() + self.state.events.len())?;
        let (state, mut action) = (self.state.clone(), self.action.clone());
        let chooser = std::mem::replace(&mut self.chooser, Chooser::first_answers());
        let level = std::mem::replace(&mut self.options.trace, TraceLevel::Off);
        let outcome = attempt(self);
        action.asked.reads_target |= self.action.asked.reads_target;
        action.asked.reads_position |= self.action.asked.reads_position;
        (self.state, self.action, self.chooser, self.options.trace) = (state, action, chooser, level);
        match outcome {
            Err(halt) if matches!(*halt, Halt::Limit(_)) => Err(halt),
            outcome => Ok(outcome),
        }
    }

    pub fn can(&mut self, steps: &'a [Step], context: &Context<'a>) -> Flow<bool> {
        let outcome = self.question(|run| run.hypothetically(|run| run.steps(steps, &mut context.clone())))?;
        Ok(!outcome.is_err_and(|halt| matches!(*halt, Halt::Rejected { .. })))
    }

    /// The context in which an ability runs, with the names that it was granted with.
    pub fn context_of(&self, instance: &Instance<'a>) -> Context<'a> {
        let mut context = Context::of(instance.holder, self.state.objects[instance.holder].current_controller(), None);
        if let Some(grant) = &instance.grant {
            (context.frame, context.x) = (grant.frame.clone(), grant.x);
            context.this = if instance.ability.delayed { grant.source } else { instance.holder };
        }
        context.instance = Some(instance.clone());
        context
    }

    pub fn remember(&mut self, context: &Context<'a>) {
        if self.recent.len() == RECENT_ABILITIES {
            self.recent.pop_front();
        }
        self.recent.extend(context.instance.as_ref().map(|instance| (context.this, instance.ability)));
    }

    /// Runs one of the game's own procedures for the active player.
    pub fn procedure(&mut self, steps: &'a [Step], parent: Option<usize>) -> Flow<Value<'a>> {
        self.steps(steps, &mut Context::of(self.state.active, self.state.active, parent))
    }

    /// The card that an effect means; the scenario's own cards shadow stored ones.
    pub fn card_named(&self, word: Word) -> Option<CardRef<'a>> {
        let own = self.own_cards.iter().find(|card| card.key_word == word || Word::of(&card.name) == word);
        own.or_else(|| self.catalog.referenced(word)).map(|card| CardRef::front(card))
    }
}
