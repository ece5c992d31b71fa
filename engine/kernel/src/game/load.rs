//! Checking a scenario against its game, and laying out its board.

use std::ops::Range;

use cardwright_lang::Finding;
use cardwright_lang::ir::{FIRST_ZONE, NoteId, Phase, PhaseId, SEATS, Slot, TurnStepId, ZoneId};
use cardwright_lang::procedures::{FormatRule, Priority};
use cardwright_lang::rules::Rules;
use cardwright_lang::word::Word;

use super::Setup;
use crate::machine::play::start;
use crate::machine::{Chooser, Flow, Halt, Machine, policy, steps};
use crate::options::Options;
use crate::scenario::{Action, ObjectSetup, Scenario};
use crate::state::{
    ABILITY_PREFIX, CardRef, Change, Context, HandleName, Object, ObjectId, Place, Places, Property, State, Turn, Value,
};
use crate::trace::Narrator;

type Loaded<T = ()> = Result<T, Box<Finding>>;

const USUAL_TURN: i32 = 5;
const MAX_TURN: i32 = 1_000_000;

fn invalid<T>(path: String, message: impl Into<String>) -> Loaded<T> {
    Err(Box::new(Finding::error("invalid-scenario", message).at(path)))
}

/// The index of a name, in any letter case.
fn index_of<'n>(
    what: &str,
    name: &str,
    names: impl Iterator<Item = &'n str> + Clone,
    path: impl FnOnce() -> String,
) -> Loaded<usize> {
    let found = names
        .clone()
        .position(|known| known == name)
        .or_else(|| names.clone().position(|known| known.eq_ignore_ascii_case(name)));
    found.ok_or_else(|| Box::new(Finding::unknown("unknown-name", what, name, names).at(path())))
}

/// A machine at the scenario's start, before any action.
pub(super) fn load<'a>(setup: &'a Setup, options: Options) -> Loaded<Machine<'a>> {
    cardwright_interrupt::point();
    let (scenario, rules) = (setup.scenario, &setup.catalog.game().rules);
    let (players, (fewest, most)) = (scenario.state.players.len(), rules.players);
    if !(fewest..=most).contains(&players) {
        let needed = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
        return invalid("$.state.players".into(), format!("this game has {needed} players, not {players}"));
    }
    let copies = scenario.state.objects.iter().map(|object| usize::try_from(object.copies.unwrap_or(1)).unwrap_or(0));
    // In a whole game, each card changes zones a few times. Growing the table would mean copying it.
    let copies = copies.sum::<usize>();
    let expected = if scenario.state.set_up { copies.saturating_mul(6).max(1_000) } else { copies };
    let state = State::new(setup.cards(), players, scenario.seed, expected.min(options.max_objects));
    let mut layout = Layout { scenario, rules, format: setup.format, max_objects: options.max_objects, state };
    let placed = layout.lay_out()?;
    let mut m = Machine::new(layout.state, options);
    stand_up(&mut m, setup, &placed).map_err(|halt| {
        let cause = match halt {
            Halt::Limit(limit) => m.budget.describe(limit),
            Halt::Rejected => std::mem::take(&mut m.refusal.message),
            _ => "the game is already over".to_owned(),
        };
        Finding::error("invalid-scenario", format!("the board cannot be laid out: {cause}")).at("$.state")
    })?;
    (m.is_loading, m.trace.level) = (false, options.trace);
    m.chooser = Chooser::scripted(&scenario.choices, options.autopilot);
    m.chooser.asks = &scenario.ask;
    if !scenario.deals.is_empty() {
        steps::remembering::begin(&mut m);
    }
    Ok(m)
}

/// Applies modifiers, the game's `load` steps and auras, leaving no history behind.
fn stand_up<'a>(m: &mut Machine<'a>, setup: &'a Setup, placed: &[Range<usize>]) -> Flow {
    for ((object, compiled), copies) in setup.scenario.state.objects.iter().zip(&setup.modifiers).zip(placed) {
        for id in copies.clone().map(ObjectId::new).filter(|_| !compiled.is_empty()) {
            for (written, steps) in object.modifiers.iter().zip(compiled) {
                let source = written.get("source").and_then(|source| m.state.find(source.as_str()?)).unwrap_or(id);
                let mut context = Context::of(source, m.state[source].base_controller, None);
                context.frame.put(Slot::new(0), Value::one(id));
                steps::perform(m, steps, &mut context)?;
            }
        }
    }
    if let Some(rule) = setup.format.and_then(|format| format.commander.as_ref()) {
        let commanders = setup.scenario.state.objects.iter().zip(placed).filter(|(object, _)| object.commander);
        for id in commanders.flat_map(|(_, copies)| copies.clone()).map(ObjectId::new) {
            steps::perform(m, &rule.load, &mut Context::of(id, m.state[id].owner, None))?;
        }
    }
    for id in
        placed.iter().flat_map(Range::clone).map(ObjectId::new).filter(|_| !m.procedures.counter_changes.is_empty())
    {
        for (name, _) in m.state[id].counters.clone() {
            steps::counters::follow(m, id, name)?;
        }
    }
    if !setup.scenario.state.set_up {
        steps::procedure(m, &m.procedures.load, None)?;
        // The board was so from the start, and nothing that it took to lay it out has happened.
        if !m.state.agenda().triggers.is_empty() {
            m.state.edit_agenda().triggers.clear();
        }
    }
    policy::auras::settle(m, Phase::AuraRemoval, None)?;
    policy::auras::settle(m, Phase::AuraAddition, None)?;
    start::forget_history(m);
    Ok(())
}

struct Layout<'a> {
    scenario: &'a Scenario,
    rules: &'a Rules,
    format: Option<&'a FormatRule>,
    max_objects: usize,
    state: State<'a>,
}

impl<'a> Layout<'a> {
    /// Gives the ids that each of the scenario's objects has become.
    fn lay_out(&mut self) -> Loaded<Vec<Range<usize>>> {
        self.seat_players()?;
        self.set_turn()?;
        let objects = &self.scenario.state.objects;
        let mut placed = Vec::with_capacity(objects.len());
        for (index, object) in objects.iter().enumerate() {
            placed.push(self.place_copies(object, &|field| format!("$.state.objects[{index}].{field}"))?);
        }
        self.check_ids()?;
        for (object, copies) in objects.iter().zip(&placed) {
            if let Some(host) = object.attached_to.as_ref().and_then(|id| self.state.find(id)) {
                copies.clone().for_each(|id| self.state.write(ObjectId::new(id), Property::Host(Some(host))));
            }
        }
        Ok(placed)
    }

    fn place(&mut self, name: Option<&'a str>, object: Object<'a>) {
        let (zone, arrived) = (object.zone, self.state.tick());
        let id = self.state.introduce(name, Object { arrived, ..object });
        self.state.apply(Change::Enter(id, self.state.pile(zone).len()));
    }

    fn seat_players(&mut self) -> Loaded {
        let resources = self.rules.resources();
        for (seat, player) in self.scenario.state.players.iter().enumerate() {
            self.check_new_id(&player.id, || format!("$.state.players[{seat}].id"))?;
            let starts = resources.iter().map(|note| Value::Number(note.resource.unwrap_or(0)));
            let mut notes: Vec<_> = (0..).map(NoteId::new).zip(starts).collect();
            for &(note, amount) in self.format.iter().flat_map(|format| &format.resources) {
                notes[note].1 = Value::Number(amount);
            }
            for (name, &amount) in &player.resources {
                let path = || format!("$.state.players[{seat}].resources.{name}");
                let note = index_of("resource", name, resources.iter().map(|note| note.name.as_str()), path)?;
                notes[note].1 = Value::Number(amount);
            }
            let object = Object { zone: SEATS, notes, ..Object::new(self.state.cards().player(), ObjectId::new(seat)) };
            self.place(Some(&player.id), object);
        }
        Ok(())
    }

    fn set_turn(&mut self) -> Loaded {
        let board = &self.scenario.state;
        let active =
            board.active_player.as_ref().map(|id| self.seat(id, || "$.state.activePlayer".into())).transpose()?;
        let phase = board.phase.as_ref().map(|name| self.phase(name, "$.state.phase")).transpose()?;
        let number = board.turn.unwrap_or(if board.set_up { 1 } else { USUAL_TURN });
        if !(1..=MAX_TURN).contains(&number) {
            return invalid("$.state.turn".into(), format!("a turn is from 1 to {MAX_TURN}"));
        }
        let step = board.step.as_ref().map(|name| self.step(name, "$.state.step")).transpose()?;
        if step.zip(phase).is_some_and(|(step, phase)| self.rules.steps[step].phase != phase) {
            return invalid("$.state.step".into(), "this step is not in the `phase` that is given");
        }
        let step = step.or(phase.map(|phase| *self.rules.steps_of(phase).start())).unwrap_or(self.rules.main_step);
        let has_priority = self.state.cards().catalog.game().procedures.turn.steps[step].priority == Priority::Always;
        let active = active.unwrap_or_default();
        self.state.apply(Change::Turn(Turn { number, step, skipped_from: step, has_priority, active, lost: 0 }));
        Ok(())
    }

    fn step(&self, name: &str, path: &str) -> Loaded<TurnStepId> {
        index_of("step", name, self.rules.step_names(), || path.into()).map(TurnStepId::new)
    }

    fn phase(&self, name: &str, path: &str) -> Loaded<PhaseId> {
        index_of("phase", name, self.rules.phases.iter().map(String::as_str), || path.into()).map(PhaseId::new)
    }

    fn given_ids(&self) -> impl Iterator<Item = &'a str> + Clone {
        let names = self.state.handles().iter().map(|handle| handle.name);
        names.filter_map(|name| if let HandleName::Given(name) = name { Some(name) } else { None })
    }

    fn seat(&self, id: &str, path: impl FnOnce() -> String) -> Loaded<ObjectId> {
        let players = || self.scenario.state.players.iter().map(|player| player.id.as_str());
        let seat = players().position(|player| player == id).map(ObjectId::new);
        seat.ok_or_else(|| Box::new(Finding::unknown("unknown-name", "player", id, players()).at(path())))
    }

    fn check_new_id(&self, id: &str, path: impl FnOnce() -> String) -> Loaded {
        match id {
            _ if id.is_empty() || id.starts_with('#') => {
                invalid(path(), "an id cannot be empty or start with `#`, which marks generated ids")
            }
            _ if self.state.find(id).is_some() => invalid(path(), format!("the id `{id}` is used twice")),
            _ => Ok(()),
        }
    }

    fn find_card(&self, name: &str, path: &dyn Fn(&str) -> String) -> Loaded<CardRef<'a>> {
        let found = self.state.cards().find(name).map_err(|finding| finding.at(path("card")))?;
        let card = found.card;
        match card.faces.iter().filter(|_| self.scenario.strict).flat_map(|face| face.gaps()).next() {
            Some(gap) => {
                let finding = Finding::error("gap", format!("the engine cannot run all of {}: {gap}", card.name));
                Err(Box::new(finding.at(path("card")).on_card(&card.key)))
            }
            None => Ok(found),
        }
    }

    fn place_copies(&mut self, setup: &'a ObjectSetup, path: &dyn Fn(&str) -> String) -> Loaded<Range<usize>> {
        let card = self.find_card(&setup.card, path)?;
        let zone =
            ZoneId::new(FIRST_ZONE.index() + index_of("zone", &setup.zone, self.rules.zone_names(), || path("zone"))?);
        let owner = self.seat(&setup.owner, || path("owner"))?;
        let controller = setup.controller.as_ref().map_or(Ok(owner), |id| self.seat(id, || path("controller")))?;
        let first = self.state.object_count();
        let fits = |copies: &usize| *copies <= self.max_objects.saturating_sub(first);
        let Some(copies) = usize::try_from(setup.copies.unwrap_or(1)).ok().filter(fits) else {
            let message =
                format!("`copies` cannot be negative, and a board holds at most {} objects", self.max_objects);
            return invalid(path("copies"), message);
        };
        match &setup.id {
            Some(_) if copies != 1 => return invalid(path("id"), "an object with `copies` takes no `id`"),
            Some(id) => self.check_new_id(id, || path("id"))?,
            None => {}
        }
        if setup.commander && self.format.is_none_or(|format| format.commander.is_none()) {
            return invalid(path("commander"), "a commander needs a `format` that has commanders, beside `game`");
        }
        let negatives = [("counters", setup.counters.values().any(|&count| count < 0)), ("damage", setup.damage < 0)];
        if let Some((field, _)) = negatives.into_iter().find(|&(_, is_negative)| is_negative) {
            return invalid(path(field), format!("`{field}` cannot be negative"));
        }
        for nth in 0..copies {
            if nth == 0 || setup.position.is_some() {
                let checked = self.check_position(setup, zone, card, controller);
                checked.or_else(|problem| invalid(path("position"), problem))?;
            }
            if nth > 0 {
                let id = self.state.introduce_copy(ObjectId::new(first));
                self.state.apply(Change::Enter(id, self.state.pile(zone).len()));
                continue;
            }
            let counters = setup.counters.iter().filter(|(_, count)| **count > 0);
            let object = Object {
                zone,
                base_controller: controller,
                position: Place::new(setup.position.map(Into::into)),
                damage: setup.damage,
                tapped: setup.tapped,
                face_down: setup.face_down,
                turn: if setup.entered_this_turn { self.state.turn().number } else { 0 },
                counters: counters.map(|(name, &count)| (Word::of(name), count)).collect(),
                ..Object::new(card, owner)
            };
            self.place(setup.id.as_deref(), object);
        }
        Ok(first..first + copies)
    }

    fn check_position(
        &self,
        setup: &ObjectSetup,
        zone: ZoneId,
        card: CardRef,
        controller: ObjectId,
    ) -> Result<(), String> {
        match (self.rules.board.as_ref().filter(|board| board.zone == zone), setup.position) {
            (None, None) => Ok(()),
            (None, Some(_)) => Err(format!("the zone `{}` has no spaces", setup.zone)),
            (Some(_), None) => Err(format!("an object in `{}` needs a position", setup.zone)),
            (Some(board), Some(space)) if !self.state.is_on_board(space.into()) => {
                Err(format!("{space} is off the board: x is 0 to {}, y is 0 to {}", board.width - 1, board.height - 1))
            }
            (Some(_), Some(space)) => {
                let words = Narrator::of(&self.state);
                let obstacle =
                    Places::unwatched(&self.state).obstacle(space.into(), card.face.traits.types, controller);
                obstacle.map_or(Ok(()), |other| Err(format!("{} is already at {space}", words.label(other))))
            }
        }
    }

    fn unknown_id(&self, id: &str, path: String) -> Loaded {
        Err(Box::new(Finding::unknown("unknown-name", "id", id, self.given_ids()).at(path)))
    }

    /// Generated ids may belong to objects that do not exist yet, so they are looked up when they are used.
    fn check_id(&self, id: &str, path: impl FnOnce() -> String) -> Loaded {
        let is_generated = id
            .strip_prefix(ABILITY_PREFIX)
            .or(id.strip_prefix('#'))
            .is_some_and(|number| number.parse::<usize>().is_ok());
        if is_generated || self.state.find(id).is_some() { Ok(()) } else { self.unknown_id(id, path()) }
    }

    fn check_ids(&self) -> Loaded {
        for (index, object) in self.scenario.state.objects.iter().enumerate() {
            let sources = object.modifiers.iter().enumerate().filter_map(|(nth, modifier)| {
                Some((format!("modifiers[{nth}].source"), modifier.get("source")?.as_str().unwrap_or_default()))
            });
            for (field, id) in sources.chain(object.attached_to.as_deref().map(|id| ("attachedTo".to_owned(), id))) {
                if self.state.find(id).is_none() {
                    return self.unknown_id(id, format!("$.state.objects[{index}].{field}"));
                }
            }
        }
        for (index, action) in self.scenario.actions.iter().enumerate() {
            cardwright_interrupt::point();
            self.check_action(action).map_err(|finding| finding.within(&format!("$.actions[{index}]")))?;
        }
        let mut earlier = None;
        for (index, deal) in self.scenario.deals.iter().enumerate() {
            cardwright_interrupt::point();
            let (path, count) = (|field: &str| format!("$.deals[{index}].{field}"), self.scenario.actions.len());
            if deal.action < std::mem::replace(&mut earlier, deal.action) || deal.action > Some(count) {
                return invalid(path("action"), format!("deals are listed in order, after at most {count} actions"));
            }
            deal.seen_by.iter().try_for_each(|id| self.seat(id, || path("seenBy")).map(drop))?;
            deal.keep.iter().try_for_each(|id| self.check_id(id, || path("keep")))?;
        }
        for (index, answer) in self.scenario.choices.iter().enumerate() {
            self.seat(&answer.player, || format!("$.choices[{index}].player"))?;
            if answer.kind().is_none() {
                return invalid(
                    format!("$.choices[{index}]"),
                    "a choice has exactly one of `objects`, `accept`, `option`, `number`, `word` and `position`",
                );
            }
            for (nth, id) in answer.objects.iter().flatten().enumerate() {
                self.check_id(id, || format!("$.choices[{index}].objects[{nth}]"))?;
            }
        }
        Ok(())
    }

    fn check_action(&self, action: &Action) -> Loaded {
        if let Action::Advance(advance) = action {
            advance.phase.iter().try_for_each(|name| self.phase(name, "$.advance.phase").map(drop))?;
            advance.step.iter().try_for_each(|name| self.step(name, "$.advance.step").map(drop))?;
            if advance.phase.is_some() && advance.step.is_some() {
                return invalid("$.advance".into(), "`advance` takes a `phase` or a `step`, and not both");
            }
        }
        let Some(act) = action.view() else { return Ok(()) };
        let (verb, object, target) = match action {
            Action::Attack(_) => ("attack", "attacker", "target"),
            Action::Block(_) => ("block", "blocker", "attacker"),
            Action::Act(_) => ("act", "object", "target"),
            _ => (act.name, "object", "target"),
        };
        act.player.iter().try_for_each(|id| self.seat(id, || "$.act.player".into()).map(drop))?;
        for (field, id) in [(object, &act.object), (target, &act.target)] {
            id.iter().try_for_each(|id| self.check_id(id, || format!("$.{verb}.{field}")))?;
        }
        let mut targets = act.targets.iter().enumerate();
        targets.try_for_each(|(nth, id)| self.check_id(id, || format!("$.{verb}.targets[{nth}]")))
    }
}
