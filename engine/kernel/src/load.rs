//! Checking a scenario against its game, and laying out its board.

use std::collections::VecDeque;
use std::sync::Arc;

use cardwright_lang::ir::{Phase, SEATS, Step, ZoneId};
use cardwright_lang::word::{Spellings, Word};
use cardwright_lang::{Card, Catalog, CompiledCard, Finding};

use crate::choice::Chooser;
use crate::run::{Flow, Halt, Run, Supplied};
use crate::state::{Id, State};
use crate::value::{CardRef, Context, ObjectId, Thing, Value};
use crate::{Action, ObjectSetup, Options, Scenario};

pub(crate) type Loaded<T = ()> = Result<T, Box<Finding>>;

const USUAL_TURN: i32 = 5;
const MAX_TURN: i32 = 1_000_000;

/// What a scenario brings that has to be compiled, and that its runs borrow.
pub(crate) struct Prepared {
    cards: Vec<Arc<CompiledCard>>,
    words: Vec<Spellings>,
    /// For each object, each modifier's steps.
    modifiers: Vec<Vec<Vec<Step>>>,
}

fn invalid<T>(path: String, message: impl Into<String>) -> Loaded<T> {
    Err(Box::new(Finding::error("invalid-scenario", message).at(path)))
}

fn first_error(findings: Vec<Finding>, path: &str) -> Loaded {
    findings.into_iter().find(Finding::is_error).map_or(Ok(()), |finding| Err(Box::new(finding.within(path))))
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

impl Prepared {
    pub fn new(catalog: &Catalog, scenario: &Scenario) -> Loaded<Self> {
        let game = catalog.game();
        if !scenario.game.eq_ignore_ascii_case(game.key()) {
            return Err(Box::new(Finding::unknown("unknown-game", "game", &scenario.game, [game.key()]).at("$.game")));
        }
        scenario.check_size()?;
        let mut prepared = Self { cards: Vec::new(), words: vec![Spellings::default()], modifiers: Vec::new() };
        for (index, value) in scenario.cards.iter().enumerate() {
            let (card, mut findings) = Card::from_value(value);
            if let Some((compiled, mistakes)) = card.map(|card| game.compile_card(&card)) {
                findings.extend(mistakes);
                prepared.cards.push(Arc::new(compiled));
            }
            first_error(findings, &format!("$.cards[{index}]"))?;
        }
        for (index, object) in scenario.state.objects.iter().enumerate() {
            for name in object.counters.keys() {
                prepared.words[0].learn(name);
            }
            let mut modifiers = Vec::new();
            for (nth, modifier) in object.modifiers.iter().enumerate() {
                match game.compile_modifier(modifier) {
                    Ok((steps, words)) => {
                        modifiers.push(steps);
                        prepared.words.push(words);
                    }
                    Err(findings) => first_error(findings, &format!("$.state.objects[{index}].modifiers[{nth}]"))?,
                }
            }
            prepared.modifiers.push(modifiers);
        }
        Ok(prepared)
    }
}

impl<'a> Run<'a> {
    pub fn load(
        catalog: &'a Catalog,
        scenario: &'a Scenario,
        prepared: &'a Prepared,
        options: Options,
    ) -> Loaded<Self> {
        let game = catalog.game();
        let mut run = Self {
            catalog,
            rules: &game.rules,
            procedures: &game.procedures,
            own_cards: &prepared.cards,
            own_words: &prepared.words,
            options,
            state: State::new(game.rules.zones.len(), scenario.seed),
            trace: Vec::with_capacity(32),
            chooser: Chooser::first_answers(),
            action: Supplied::default(),
            loading: true,
            actions_done: 0,
            spent: 0,
            depth: 0,
            recent: VecDeque::new(),
            watch: None,
            looked_at: Vec::new(),
        };
        game.procedures.inherent.iter().flatten().for_each(|ability| run.state.interest.notice(ability));
        run.seat_players(scenario)?;
        let mut placed = Vec::with_capacity(scenario.state.objects.len());
        for (index, object) in scenario.state.objects.iter().enumerate() {
            placed
                .push(run.place_copies(object, scenario.strict, &|field| format!("$.state.objects[{index}].{field}"))?);
        }
        run.check_ids(scenario)?;
        let hosts = scenario
            .state
            .objects
            .iter()
            .map(|object| object.attached_to.as_ref().and_then(|id| run.find_object(id)))
            .collect::<Vec<_>>();
        for (copies, host) in placed.iter().zip(hosts) {
            copies.clone().for_each(|id| run.state.objects[id].host = host);
        }
        run.stand_up(scenario, prepared, &placed).map_err(|halt| {
            let cause = match *halt {
                Halt::Limit(what) => run.describe_limit(what),
                Halt::Rejected { message, .. } => message,
                _ => "the game is already over".to_owned(),
            };
            Finding::error("invalid-scenario", format!("the board cannot be laid out: {cause}")).at("$.state")
        })?;
        (run.loading, run.chooser) = (false, Chooser::scripted(&scenario.choices, options.autopilot));
        Ok(run)
    }

    fn seat_players(&mut self, scenario: &'a Scenario) -> Loaded {
        let (board, rules) = (&scenario.state, self.rules);
        let (fewest, most) = rules.players;
        if !(fewest..=most).contains(&board.players.len()) {
            let needed = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
            return invalid(
                "$.state.players".into(),
                format!("this game has {needed} players, not {}", board.players.len()),
            );
        }
        for (seat, player) in board.players.iter().enumerate() {
            self.check_new_id(&player.id, || format!("$.state.players[{seat}].id"))?;
            self.state.introduce(Some(&player.id), CardRef::front(&self.catalog.game().player), seat);
            self.state.place(seat, SEATS);
            let resources = rules.notes.iter().take_while(|note| note.resource.is_some());
            self.state.objects[seat]
                .notes
                .extend(resources.clone().map(|note| Value::Number(note.resource.unwrap_or(0))).enumerate());
            for (name, &amount) in &player.resources {
                let note = index_of("resource", name, resources.clone().map(|note| note.name.as_str()), || {
                    format!("$.state.players[{seat}].resources.{name}")
                })?;
                self.state.objects[seat].set_note(note, Value::Number(amount));
            }
        }
        self.state.players = board.players.len();
        self.state.active =
            board.active_player.as_ref().map_or(Ok(0), |id| self.seat(id, || "$.state.activePlayer".into()))?;
        let phase =
            |name: &String| index_of("phase", name, rules.phases.iter().map(String::as_str), || "$.state.phase".into());
        self.state.phase = board.phase.as_ref().map_or(Ok(rules.main_phase), phase)?;
        self.state.turn = board.turn.unwrap_or(if board.set_up { 1 } else { USUAL_TURN });
        if (1..=MAX_TURN).contains(&self.state.turn) {
            Ok(())
        } else {
            invalid("$.state.turn".into(), format!("a turn is from 1 to {MAX_TURN}"))
        }
    }

    fn given_ids(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.state.handles.iter().filter_map(|handle| if let Id::Given(name) = handle.name { Some(name) } else { None })
    }

    fn seat(&self, id: &str, path: impl FnOnce() -> String) -> Loaded<ObjectId> {
        let players = || self.given_ids().take(self.state.players);
        players()
            .position(|player| player == id)
            .ok_or_else(|| Box::new(Finding::unknown("unknown-name", "player", id, players()).at(path())))
    }

    fn check_new_id(&self, id: &str, path: impl FnOnce() -> String) -> Loaded {
        match id {
            _ if id.is_empty() || id.starts_with('#') => {
                invalid(path(), "an id cannot be empty or start with `#`, which marks generated ids")
            }
            _ if self.given_ids().any(|known| known == id) => invalid(path(), format!("the id `{id}` is used twice")),
            _ => Ok(()),
        }
    }

    fn find_card(&self, name: &str) -> Loaded<&'a CompiledCard> {
        let own = self.own_cards.iter().find(|card| card.key == name || Word::of(&card.name) == Word::of(name));
        own.map_or_else(|| self.catalog.find(name), Ok).map(|card| &**card)
    }

    fn place_copies(
        &mut self,
        setup: &'a ObjectSetup,
        strict: bool,
        path: &dyn Fn(&str) -> String,
    ) -> Loaded<std::ops::Range<ObjectId>> {
        let card = self.find_card(&setup.card).map_err(|finding| finding.at(path("card")))?;
        if let Some(gap) = card.faces.iter().filter(|_| strict).flat_map(|face| face.gaps()).next() {
            return Err(Box::new(
                Finding::error("gap", format!("the engine cannot run all of {}: {gap}", card.name))
                    .at(path("card"))
                    .on_card(&card.key),
            ));
        }
        let zone = index_of("zone", &setup.zone, self.rules.zone_names(), || path("zone"))? + self.rules.zones.len()
            - self.rules.zone_names().count();
        let owner = self.seat(&setup.owner, || path("owner"))?;
        let controller = setup.controller.as_ref().map_or(Ok(owner), |id| self.seat(id, || path("controller")))?;
        let room = self.options.max_objects.saturating_sub(self.state.objects.len());
        let Some(copies) = usize::try_from(setup.copies.unwrap_or(1)).ok().filter(|&copies| copies <= room) else {
            return invalid(
                path("copies"),
                format!("`copies` cannot be negative, and a board holds at most {} objects", self.options.max_objects),
            );
        };
        match &setup.id {
            Some(_) if copies != 1 => return invalid(path("id"), "an object with `copies` takes no `id`"),
            Some(id) => self.check_new_id(id, || path("id"))?,
            None => {}
        }
        if let Some(field) = setup
            .counters
            .values()
            .any(|&count| count < 0)
            .then_some("counters")
            .or((setup.damage < 0).then_some("damage"))
        {
            return invalid(path(field), format!("`{field}` cannot be negative"));
        }
        let first = self.state.objects.len();
        for _ in 0..copies {
            self.check_position(setup, zone as ZoneId, card, controller)
                .or_else(|problem| invalid(path("position"), problem))?;
            let id = self.state.introduce(setup.id.as_deref(), CardRef::front(card), owner);
            self.state.place(id, zone as ZoneId);
            let object = &mut self.state.objects[id];
            (object.controller, object.position, object.damage) = (controller, setup.position, setup.damage);
            (object.tapped, object.face_down, object.turn) =
                (setup.tapped, setup.face_down, if setup.entered_this_turn { self.state.turn } else { 0 });
            object.counters = setup
                .counters
                .iter()
                .filter(|(_, count)| **count > 0)
                .map(|(name, &count)| (Word::of(name), count))
                .collect();
        }
        Ok(first..self.state.objects.len())
    }

    fn check_position(
        &self,
        setup: &ObjectSetup,
        zone: ZoneId,
        card: &CompiledCard,
        controller: ObjectId,
    ) -> Result<(), String> {
        match (self.rules.board.as_ref().filter(|board| board.zone == zone), setup.position) {
            (None, None) => Ok(()),
            (None, Some(_)) => Err(format!("the zone `{}` has no spaces", setup.zone)),
            (Some(_), None) => Err(format!("an object in `{}` needs a position", setup.zone)),
            (Some(board), Some(space)) if !self.is_on_board(space) => {
                Err(format!("{space} is off the board: x is 0 to {}, y is 0 to {}", board.width - 1, board.height - 1))
            }
            (Some(_), Some(space)) => self
                .obstacle(space, card.faces[0].traits.types, controller)
                .map_or(Ok(()), |other| Err(format!("{} is already at {space}", self.label(other)))),
        }
    }

    /// Generated ids may belong to objects that do not exist yet, so they are looked up when they are used.
    fn check_id(&self, id: &str, path: impl FnOnce() -> String) -> Loaded {
        let is_known = id.strip_prefix('#').is_some_and(|number| number.parse::<usize>().is_ok())
            || self.given_ids().any(|known| known == id);
        if is_known {
            Ok(())
        } else {
            Err(Box::new(Finding::unknown("unknown-name", "id", id, self.given_ids()).at(path())))
        }
    }

    fn check_ids(&self, scenario: &Scenario) -> Loaded {
        for (index, object) in scenario.state.objects.iter().enumerate() {
            let sources = object.modifiers.iter().enumerate().filter_map(|(nth, modifier)| {
                Some((format!("modifiers[{nth}].source"), modifier.get("source")?.as_str().unwrap_or_default()))
            });
            for (field, id) in sources.chain(object.attached_to.as_deref().map(|id| ("attachedTo".to_owned(), id))) {
                if self.find_object(id).is_none() {
                    return Err(Box::new(
                        Finding::unknown("unknown-name", "id", id, self.given_ids())
                            .at(format!("$.state.objects[{index}].{field}")),
                    ));
                }
            }
        }
        for (index, action) in scenario.actions.iter().enumerate() {
            self.check_action(action).map_err(|finding| finding.within(&format!("$.actions[{index}]")))?;
        }
        for (index, answer) in scenario.choices.iter().enumerate() {
            self.seat(&answer.player, || format!("$.choices[{index}].player"))?;
            if answer.kind().is_none() {
                return invalid(
                    format!("$.choices[{index}]"),
                    "a choice has exactly one of `objects`, `accept`, `option`, `number`, `word` and `position`",
                );
            }
            answer
                .objects
                .iter()
                .flatten()
                .enumerate()
                .try_for_each(|(nth, id)| self.check_id(id, || format!("$.choices[{index}].objects[{nth}]")))?;
        }
        Ok(())
    }

    fn check_action(&self, action: &Action) -> Loaded {
        if let Action::Advance(advance) = action {
            index_of("phase", &advance.phase, self.rules.phases.iter().map(String::as_str), || {
                "$.advance.phase".into()
            })?;
        }
        let Some(act) = action.as_act() else { return Ok(()) };
        let (verb, object, target) = match action {
            Action::Attack(_) => ("attack", "attacker", "target"),
            Action::Block(_) => ("block", "blocker", "attacker"),
            Action::Act(_) => ("act", "object", "target"),
            _ => (act.name.as_str(), "object", "target"),
        };
        act.player.iter().try_for_each(|id| self.seat(id, || "$.act.player".into()).map(drop))?;
        for (field, id) in [(object, &act.object), (target, &act.target)] {
            id.iter().try_for_each(|id| self.check_id(id, || format!("$.{verb}.{field}")))?;
        }
        act.targets
            .iter()
            .enumerate()
            .try_for_each(|(nth, id)| self.check_id(id, || format!("$.{verb}.targets[{nth}]")))
    }

    /// Applies modifiers, the game's `load` steps and auras, leaving no history behind.
    fn stand_up(
        &mut self,
        scenario: &'a Scenario,
        prepared: &'a Prepared,
        placed: &[std::ops::Range<ObjectId>],
    ) -> Flow {
        for ((setup, modifiers), copies) in scenario.state.objects.iter().zip(&prepared.modifiers).zip(placed) {
            for (id, (written, steps)) in
                copies.clone().flat_map(|id| setup.modifiers.iter().zip(modifiers).map(move |modifier| (id, modifier)))
            {
                let source = written.get("source").and_then(|source| self.find_object(source.as_str()?)).unwrap_or(id);
                let mut context = Context::of(source, self.state.objects[source].controller, None);
                context.focus(0, Thing::Object(id));
                self.steps(steps, &mut context)?;
            }
        }
        if !scenario.state.set_up {
            self.procedure(&self.procedures.load, None)?;
        }
        self.refresh_auras(Phase::AuraRemoval, None)?;
        self.refresh_auras(Phase::AuraAddition, None)?;
        self.state.waiting.wave.clear();
        self.state
            .events
            .iter_mut()
            .filter(|event| event.stage == crate::state::Stage::Happened)
            .for_each(|event| event.stage = crate::state::Stage::Cancelled);
        Ok(())
    }
}
