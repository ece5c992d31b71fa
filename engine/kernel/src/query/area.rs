//! The spaces that a card's effects reach, for each place at which it could be aimed.
//!
//! Nothing is played. Each set that a step acts on is put to every space, with only those parts of its test that ask
//! where a thing stands. So `enemy minion near $spot` covers the spaces around the aim, whatever is on them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use cardwright_lang::ir::{
    Ability, AbilityKind, Body, Cond, Expr, Kind, Node, Num, NumField, Op, Question, Set, SetField, Slot, Step,
};
use cardwright_lang::{Catalog, Finding};
use serde::Serialize;

use super::why_not;
use crate::game::Setup;
use crate::machine::{Flow, Machine, eval};
use crate::options::Options;
use crate::scenario::{Position, Scenario};
use crate::state::{Context, ObjectId, Places, Space, Thing, Value};

/// What a card takes in when it is aimed at one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Area {
    pub aim: Position,
    /// The aim is an object on that space, and not the space itself.
    pub at_object: bool,
    /// The aim is asked for in a decision, and not given with the action.
    pub is_decided: bool,
    pub spaces: Vec<Position>,
}

/// The areas of the object with this id, once the scenario's actions are done. An aim that reaches no other space has
/// none. Whether an aim is legal is not checked.
///
/// # Errors
/// If the scenario cannot be loaded or has no such object, or the work passes [`Options::max_work`].
pub fn areas(catalog: &Catalog, scenario: &Scenario, id: &str, options: Options) -> Result<Vec<Area>, Box<Finding>> {
    let setup = Setup::new(catalog, scenario)?;
    let (mut game, _) = why_not::at_end(&setup, options)?;
    let source = why_not::find(&game.machine, id)?;
    game.machine.without_rolling(|m| list(m, source)).map_err(|halt| Box::new(game.finding(halt)))
}

/// Something that a player picks, and the steps that may use it.
struct Aiming<'a> {
    slot: Slot,
    from: &'a Set,
    kind: Kind,
    is_decided: bool,
    body: &'a Body,
}

fn list(m: &mut Machine, source: ObjectId) -> Flow<Vec<Area>> {
    let Some(board) = &m.rules.board else { return Ok(Vec::new()) };
    let (width, height) = (board.width as i16, board.height as i16);
    let spaces: Vec<Space> = (0..width).flat_map(|x| (0..height).map(move |y| Space { x, y })).collect();
    let mut aimings = Vec::new();
    m.state[source].abilities().for_each(|(ability, _)| find_aimings(ability, &mut aimings));
    let context = Context::of(source, m.state[source].controller, None);
    let mut found = BTreeMap::<_, Spaces>::new();
    for Aiming { slot, from, kind, is_decided, body } in aimings {
        let aims: Vec<Thing> = match kind {
            Kind::Spaces => spaces.iter().map(|&space| space.into()).collect(),
            _ if can_evaluate(Node::Set(from), &[]) => eval::things(m, from, &context.scope())?.to_vec(),
            _ => continue,
        };
        for aim in aims {
            let Some(place) = Places::unwatched(&m.state).of(aim) else { continue };
            let mut context = context.clone();
            context.frame.put(slot, Value::One(aim));
            let mut reach = Reach { m, context, spaces: &spaces, aim, aimed: vec![slot], known: vec![slot] };
            let covered = reach.of_body(body)?;
            if covered.iter().any(|&space| space != place) {
                found.entry((is_decided, kind != Kind::Spaces, place)).or_default().extend(covered);
            }
        }
    }
    let area = |((is_decided, at_object, aim), spaces): ((bool, bool, Space), Spaces)| Area {
        aim: aim.into(),
        at_object,
        is_decided,
        spaces: spaces.into_iter().map(Position::from).collect(),
    };
    Ok(found.into_iter().map(area).collect())
}

fn find_aimings<'a>(ability: &'a Ability, found: &mut Vec<Aiming<'a>>) {
    let (body, is_decided) = match &ability.kind {
        AbilityKind::Keyword { parts, .. } => return parts.iter().for_each(|part| find_aimings(part, found)),
        AbilityKind::Spell { body, .. } | AbilityKind::Activated { body, .. } => (body, false),
        AbilityKind::Triggered { body, .. } => (body, true),
        _ => return,
    };
    for body in std::iter::once(body).chain(&body.modes) {
        found.extend(body.targets.iter().map(|it| Aiming {
            slot: it.slot,
            from: &it.from,
            kind: it.kind,
            is_decided,
            body,
        }));
        for step in &body.steps {
            if let (Op::Choose(choice), Some(slot)) = (&step.op, step.bind)
                && let Question::Things { from, kind, .. } = &choice.question
            {
                found.push(Aiming { slot, from, kind: *kind, is_decided: true, body });
            }
        }
    }
}

type Spaces = BTreeSet<Space>;

/// The work on one aim.
struct Reach<'r, 'a> {
    m: &'r mut Machine<'a>,
    context: Context<'a>,
    spaces: &'r [Space],
    aim: Thing,
    /// The slots that hold the aim, or its space.
    aimed: Vec<Slot>,
    /// Those, and the other slots whose values could be worked out.
    known: Vec<Slot>,
}

impl<'a> Reach<'_, 'a> {
    fn of_body(&mut self, body: &'a Body) -> Flow<Spaces> {
        let (mut nodes, mut covered) = (Vec::new(), Spaces::new());
        body.steps.iter().for_each(|step| Node::Step(step).for_each(|node| nodes.push(node)));
        self.m.spend(nodes.len())?;
        // The sets that are only parts of a test, an amount, a question or another set.
        let mut inner: HashSet<*const Set> = HashSet::new();
        for node in nodes {
            match node {
                Node::Set(set) if inner.contains(&std::ptr::from_ref(set)) => continue,
                // What is said of the whole board is no area.
                Node::Set(set) => {
                    covered.extend(self.of_set(set)?.filter(|all| all.len() < self.spaces.len()).unwrap_or_default())
                }
                Node::Step(Step { op: Op::Value(value), bind: Some(slot), .. }) => {
                    self.bind(*slot, value);
                    continue;
                }
                Node::Step(Step { op: Op::Choose(choice), .. })
                    if !matches!(choice.question, Question::Options { .. }) => {}
                Node::Step(_) | Node::Ability(_) => continue,
                Node::Cond(_) | Node::Num(_) => {}
            }
            node.for_each(|part| {
                inner.extend(if let Node::Set(set) = part { Some(std::ptr::from_ref(set)) } else { None })
            });
        }
        Ok(covered)
    }

    /// A definition gets its arguments in slots of its own.
    fn bind(&mut self, slot: Slot, value: &'a Expr) {
        let node = match value {
            Expr::Num(number) => Node::Num(number),
            Expr::Cond(test) => Node::Cond(test),
            Expr::Set(set) => Node::Set(set),
        };
        let is_aimed = self.reads_aim(node);
        self.known.retain(|&other| other != slot);
        self.aimed.retain(|&other| other != slot);
        if can_evaluate(node, &self.known)
            && let Ok(value) = eval::value(self.m, value, &self.context.scope())
        {
            let place = |thing| Places::unwatched(&self.m.state).of(thing);
            let is_aim = matches!(value.things(), &[only] if place(only) == place(self.aim));
            self.aimed.extend((is_aimed && is_aim).then_some(slot));
            self.known.push(slot);
            self.context.frame.put(slot, value);
        }
    }

    fn reads_aim(&self, node: Node<'a>) -> bool {
        node.any(&mut |node| slot_read(node).is_some_and(|slot| self.aimed.contains(&slot)))
    }

    /// Where a set's members could stand. `None` if that has nothing to do with the aim.
    fn of_set(&mut self, set: &'a Set) -> Flow<Option<Spaces>> {
        if !self.reads_aim(Node::Set(set)) {
            return Ok(None);
        }
        match set {
            Set::Filter { from, slot, test } => {
                let (among, mut is_aimed, mut covered) = (self.of_set(from)?, false, Spaces::new());
                for &space in
                    self.spaces.iter().filter(|space| among.as_ref().is_none_or(|among| among.contains(space)))
                {
                    covered.extend((self.verdict(test, *slot, space, &mut is_aimed)? != Some(false)).then_some(space));
                }
                Ok((is_aimed || among.is_some()).then_some(covered))
            }
            Set::Union(sets) => self.of_any(sets),
            Set::If(_, branches) => self.of_any(&branches[..]),
            Set::Read(of, SetField::Position | SetField::Occupants | SetField::Now) | Set::Reverse(of) => {
                self.of_set(of)
            }
            Set::Sort { over: of, .. } | Set::First(of, _) | Set::Random(of, _) => self.of_set(of),
            Set::Var(_) | Set::Space(_) | Set::Reach { .. } | Set::Map { .. }
                if can_evaluate(Node::Set(set), &self.known) =>
            {
                let things = eval::things(self.m, set, &self.context.scope())?;
                Ok(Some(things.iter().filter_map(|&thing| Places::unwatched(&self.m.state).of(thing)).collect()))
            }
            _ => Ok(None),
        }
    }

    fn of_any(&mut self, sets: &'a [Set]) -> Flow<Option<Spaces>> {
        let mut covered: Option<Spaces> = None;
        for set in sets {
            self.of_set(set)?.into_iter().for_each(|more| covered.get_or_insert_default().extend(more));
        }
        Ok(covered)
    }

    /// Whether something on `space` passes a test. `None` if that depends on what it is.
    fn verdict(&mut self, test: &'a Cond, subject: Slot, space: Space, is_aimed: &mut bool) -> Flow<Option<bool>> {
        self.m.spend(1)?;
        match test {
            Cond::Not(inner) => Ok(self.verdict(inner, subject, space, is_aimed)?.map(|holds| !holds)),
            Cond::All(tests) | Cond::Any(tests) => {
                let deciding = matches!(test, Cond::Any(_));
                let mut verdicts = Vec::new();
                for test in tests {
                    verdicts.push(self.verdict(test, subject, space, is_aimed)?);
                }
                let is_decided = verdicts.contains(&Some(deciding));
                Ok((is_decided || !verdicts.contains(&None)).then_some(is_decided == deciding))
            }
            Cond::Is(sides) if is_slot(&sides[0], subject) => match &sides[1] {
                Set::Filter { slot, test, .. } if sides[1].is_description() => {
                    self.verdict(test, *slot, space, is_aimed)
                }
                // To be in a set it has to stand where a member could, but that is not enough.
                others => {
                    let covered = self.of_set(others)?;
                    *is_aimed |= covered.is_some();
                    Ok(covered.and_then(|covered| (!covered.contains(&space)).then_some(false)))
                }
            },
            _ if asks_only_place(test, subject)
                && can_evaluate(Node::Cond(test), &[&self.known[..], &[subject]].concat()) =>
            {
                *is_aimed |= self.reads_aim(Node::Cond(test));
                eval::holds(self.m, test, &self.context.scope().about(subject, space)).map(Some)
            }
            _ => Ok(None),
        }
    }
}

fn is_slot(set: &Set, wanted: Slot) -> bool {
    matches!(set, Set::Var(slot) if *slot == wanted)
}

fn slot_read(node: Node) -> Option<Slot> {
    match node {
        Node::Set(Set::Var(slot)) | Node::Num(Num::Var(slot)) | Node::Cond(Cond::Var(slot) | Cond::Test(slot, _)) => {
            Some(*slot)
        }
        _ => None,
    }
}

/// Whether a test reads its subject, and reads nothing of it but where it stands.
fn asks_only_place(test: &Cond, subject: Slot) -> bool {
    let (mut reads, mut of_place) = (0, 0);
    Node::Cond(test).for_each(|node| {
        reads += usize::from(slot_read(node) == Some(subject));
        of_place += match node {
            Node::Num(Num::Read(of, NumField::X | NumField::Y)) | Node::Set(Set::Read(of, SetField::Position)) => {
                usize::from(is_slot(of, subject))
            }
            Node::Num(Num::Distance { between, .. }) => between.iter().filter(|end| is_slot(end, subject)).count(),
            _ => 0,
        };
    });
    reads > 0 && reads == of_place
}

/// Whether it needs no chance, event, X or slot but those that are `known`.
fn can_evaluate(node: Node, known: &[Slot]) -> bool {
    let mut bound = known.to_vec();
    !node.any(&mut |node| match node {
        Node::Set(Set::Filter { slot, .. } | Set::Map { slot, .. } | Set::Sort { slot, .. })
        | Node::Num(Num::Fold { slot, .. }) => {
            bound.push(*slot);
            false
        }
        Node::Set(Set::Event | Set::Catalog) | Node::Num(Num::X) => true,
        _ => eval::is_unrepeatable(node) || slot_read(node).is_some_and(|slot| !bound.contains(&slot)),
    })
}
