//! Player actions, and the passing of phases and turns.

use cardwright_lang::ir::Set;
use cardwright_lang::procedures::{ActionRule, TraceKind};
use cardwright_lang::word::Word;

use crate::run::{Flow, Run, Supplied, rejected};
use crate::trace::Note;
use crate::value::{Context, EntryIndex, ObjectId, Thing, Value};
use crate::{Act, Action};

/// A player action with its ids looked up.
#[derive(Clone, Debug)]
pub(crate) struct Attempt<'a> {
    pub rule: &'a ActionRule,
    pub actor: ObjectId,
    pub object: Option<ObjectId>,
    pub target: Option<ObjectId>,
    pub ability: i32,
    pub x: i32,
    pub hold: bool,
    pub supplied: Supplied,
}

impl<'a> Run<'a> {
    pub fn take(&mut self, action: &Action) -> Flow {
        match action {
            Action::Advance(advance) => self.advance(&advance.phase),
            Action::EndTurn(end) => self.end_turns(end.times.unwrap_or(1)),
            _ => {
                let attempt = self.look_up(&action.as_act().unwrap_or_default())?;
                self.attempt(attempt, true)
            }
        }
    }

    pub fn look_up(&self, act: &Act) -> Flow<Attempt<'a>> {
        let Some(rule) = self.procedures.actions.iter().find(|rule| rule.name == act.name) else {
            return rejected(
                "no-such-action",
                format!(
                    "This game has no `{}` action; it has {}, advance and endTurn",
                    act.name,
                    self.rules.actions.join(", ")
                ),
            );
        };
        let find = |id: &String| match self.find_object(id).filter(|&found| !self.state.objects[found].gone) {
            Some(found) => Ok(found),
            None => rejected("no-such-object", format!("`{id}` does not exist at this point")),
        };
        let [object, target, player] =
            [&act.object, &act.target, &act.player].map(|id| id.as_ref().map(find).transpose());
        let (object, target) = (object?, target?);
        let controller = object.filter(|_| !rule.any_owner).map(|id| self.state.objects[id].current_controller());
        let actor = player?.or(controller).unwrap_or(self.state.active);
        if let Some((object, _)) = object.zip(controller).filter(|&(_, controller)| controller != actor) {
            return rejected("control", format!("{} does not control {}", self.label(actor), self.label(object)));
        }
        let targets = act.targets.iter().map(find).collect::<Flow<_>>()?;
        let supplied = Supplied {
            name: Some(Word::of(&act.name)),
            targets,
            position: act.position,
            modes: act.modes.clone(),
            ..Supplied::default()
        };
        Ok(Attempt {
            rule,
            actor,
            object,
            target,
            ability: act.ability.unwrap_or(0),
            x: act.x.unwrap_or(0),
            hold: act.hold,
            supplied,
        })
    }

    /// Without `in_full` it stops once the action is known to be legal, before what it set in motion.
    pub fn attempt(&mut self, attempt: Attempt<'a>, in_full: bool) -> Flow {
        let Attempt { rule, actor, object, target, ability, x, hold, supplied } = attempt;
        let supplied = Supplied { objects_before: self.state.objects.len(), ..supplied };
        let (position, writes) = (supplied.position, self.state.writes);
        let mut context = Context { x, is_action: true, ..Context::of(object.unwrap_or(actor), actor, None) };
        context.put(ActionRule::TARGET, Value::objects(target));
        context.put(ActionRule::POSITION, Value::Things(position.map(Thing::Space).into_iter().collect()));
        context.put(ActionRule::ABILITY, Value::Number(ability));
        let text = match (object, target) {
            (Some(_), Some(_)) => "{value} takes the {word} action with {source} on {target}",
            (Some(_), None) => "{value} takes the {word} action with {source}",
            _ => "{value} takes the {word} action",
        };
        let note =
            Note { target, ..Note::new(TraceKind::Action, text).word(&rule.name).value(Value::objects([actor])) };
        context.parent = self.open_action(supplied, note, &context)?;
        if x < 0 || self.state.lost & 1 << actor != 0 {
            return rejected(
                "action",
                if x < 0 {
                    "X cannot be negative".to_owned()
                } else {
                    format!("{} has left the game", self.label(actor))
                },
            );
        }
        if let Some(space) = position.filter(|&space| !self.is_on_board(space)) {
            return rejected("position", format!("{space} is not on the board"));
        }
        // An open action's arguments were drawn from these very sets, which only `before_action` can have changed.
        if !self.action.is_open || self.state.writes != writes {
            self.check_argument("object", object.map(Thing::Object), rule.object.as_ref(), &mut context)?;
            self.check_argument("target", target.map(Thing::Object), rule.target.as_ref(), &mut context)?;
            if position.is_some() {
                self.check_argument("position", position.map(Thing::Space), rule.position.as_ref(), &mut context)?;
            }
        }
        self.steps(&rule.steps, &mut context)?;
        if !in_full {
            return Ok(());
        }
        self.close_action(hold, context.parent)?;
        match self.action.targets.front() {
            Some(&spare) => {
                rejected("target", format!("{} is not a legal target: nothing takes it", self.label(spare)))
            }
            None if self.action.modes.as_ref().is_some_and(|modes| !modes.is_empty()) => {
                rejected("modes", "Nothing here has modes".to_owned())
            }
            None => Ok(()),
        }
    }

    fn check_argument(
        &mut self,
        name: &str,
        given: Option<Thing<'a>>,
        domain: Option<&'a (Set, String)>,
        context: &mut Context<'a>,
    ) -> Flow {
        match (given, domain) {
            (Some(thing), Some((set, words))) if !self.is_among(set, thing, context)? => {
                rejected(name, format!("{} is not {words}", self.labels(&[thing])))
            }
            (None, Some((_, words))) => rejected(name, format!("This action needs `{name}`: {words}")),
            (Some(_), None) => rejected(name, format!("This action takes no `{name}`")),
            _ => Ok(()),
        }
    }

    fn open_action(&mut self, supplied: Supplied, note: Note<'a>, context: &Context<'a>) -> Flow<Option<EntryIndex>> {
        let entry = self.record(note, context)?;
        self.action = Supplied { name: supplied.name, ..Supplied::default() };
        self.procedure(&self.procedures.before_action, entry)?;
        self.sync()?;
        self.action = supplied;
        Ok(entry)
    }

    fn close_action(&mut self, hold: bool, entry: Option<EntryIndex>) -> Flow {
        self.settle(hold, entry)?;
        if self.procedures.after_action.is_empty() {
            return Ok(());
        }
        self.procedure(&self.procedures.after_action, entry)?;
        self.settle(hold, entry)
    }

    fn open_passing(&mut self, name: &str, note: Note<'a>) -> Flow<Option<EntryIndex>> {
        let supplied = Supplied { name: Some(Word::of(name)), ..Supplied::default() };
        let entry = self.open_action(supplied, note, &Context::of(self.state.active, self.state.active, None))?;
        self.settle(false, entry).map(|()| entry)
    }

    fn advance(&mut self, name: &str) -> Flow {
        let phases = &self.rules.phases;
        let Some(phase) =
            phases.iter().position(|phase| phase.eq_ignore_ascii_case(name)).filter(|&phase| phase > self.state.phase)
        else {
            return rejected(
                "phase-order",
                format!("`{name}` does not come after `{}` in a turn", phases[self.state.phase]),
            );
        };
        let entry = self.open_passing(
            "advance",
            Note::new(TraceKind::Action, "{source} plays on to the {word} phase").word(&phases[phase]),
        )?;
        while self.state.phase != phase {
            self.next_phase(entry)?;
        }
        self.close_action(false, entry)
    }

    fn end_turns(&mut self, times: i32) -> Flow {
        if times < 1 {
            return rejected("times", "`times` must be at least 1".to_owned());
        }
        for _ in 0..times {
            let (entry, turn) = (
                self.open_passing("endTurn", Note::new(TraceKind::Action, "{source} ends the turn"))?,
                self.state.turn,
            );
            while self.state.turn == turn || self.state.phase != self.rules.main_phase {
                self.next_phase(entry)?;
            }
            self.close_action(false, entry)?;
        }
        Ok(())
    }

    fn next_phase(&mut self, parent: Option<EntryIndex>) -> Flow {
        self.procedure(&self.procedures.phases[self.state.phase].end, parent)?;
        self.settle(false, parent)?;
        let state = &mut self.state;
        state.phase = (state.phase + 1) % self.rules.phases.len();
        if state.phase == 0 {
            state.turn += 1;
            state.active = state.players_in_turn_order().find(|&player| player != state.active).unwrap_or(state.active);
        }
        self.begin_phase(parent)
    }

    fn begin_phase(&mut self, parent: Option<EntryIndex>) -> Flow {
        self.state.marked();
        let note =
            Note::new(TraceKind::Phase, "Turn {amount}: the {word} phase of {source} begins").amount(self.state.turn);
        let entry = self.record(
            note.word(&self.rules.phases[self.state.phase]),
            &Context::of(self.state.active, self.state.active, parent),
        )?;
        self.procedure(&self.procedures.phases[self.state.phase].begin, entry)?;
        self.settle(false, entry)
    }

    /// Runs the game's set-up and plays on to the first main phase.
    pub fn set_up(&mut self) -> Flow {
        let entry = self.record(
            Note::new(TraceKind::Action, "The game is set up"),
            &Context::of(self.state.active, self.state.active, None),
        )?;
        self.procedure(&self.procedures.setup, entry)?;
        self.settle(false, entry)?;
        self.state.phase = 0;
        self.begin_phase(entry)?;
        while self.state.phase != self.rules.main_phase {
            self.next_phase(entry)?;
        }
        Ok(())
    }
}
