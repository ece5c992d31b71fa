//! Moves that can be made again. Each round has new tokens and other lands, so a move names the role that an object
//! plays, and not the object.

use cardwright_engine::{Act, Action, Answer, Decision, DecisionKind, Game, Name, NotTaken, State};

use crate::table::{Piece, Table};

/// What cloning a game and reading its state cost, in the engine's units of work.
pub(crate) const WORK_PER_LOOK: u64 = 1_000;
/// A question that comes back so often in one move will not stop coming.
const MOST_REPEATS: usize = 12;
const MOST_ANSWERS: usize = 60;
const MOST_CHOICES: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Role {
    /// A card's key or a player's id. All of the plain supply is alike, and has none.
    pub kind: Name,
    is_mine: bool,
    zone: Name,
    is_made: bool,
    is_host: bool,
    tapped: bool,
    counters: i32,
}

/// A role, and who played it first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part(pub Role, pub Name);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pick {
    Objects(Vec<Part>),
    Accept(bool),
    Option(usize),
    Word(String),
    Highest,
    Lowest,
    FirstSpace,
}

#[derive(Clone, Debug)]
pub(crate) struct Move {
    /// With the ids of the first time.
    pub action: Action,
    pub object: Option<Part>,
    pub target: Option<Part>,
    pub targets: Vec<Part>,
    /// By prompt. A question that comes up again gets the same answer.
    pub picks: Vec<(String, Pick)>,
}

/// Of an id that the engine gave, such as `#12`.
fn number(id: &str) -> usize {
    id.strip_prefix('#').and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

impl Role {
    /// It is just as the board had it.
    pub fn is_plain(&self) -> bool {
        !self.is_made && !self.is_host
    }
}

impl Pick {
    /// The same for two picks that differ only in which of like objects they take.
    pub fn outline(&self) -> (Vec<&Name>, Option<&Self>) {
        match self {
            Self::Objects(parts) => (parts.iter().map(|part| &part.0.kind).collect(), None),
            other => (Vec::new(), Some(other)),
        }
    }
}

impl Move {
    /// One that names no objects.
    pub fn passing(action: Action) -> Self {
        Self { action, object: None, target: None, targets: Vec::new(), picks: Vec::new() }
    }

    /// The same move, left on the stack.
    pub fn held(&self) -> Option<Self> {
        let mut act = self.action.as_act()?;
        act.hold = true;
        Some(Self { action: act.into(), ..self.clone() })
    }

    pub fn has_same_roles(&self, other: &Self) -> bool {
        fn roles(made: &Move) -> impl Iterator<Item = &Role> {
            made.object.iter().chain(&made.target).chain(&made.targets).map(|part| &part.0)
        }
        let deed = |made: &Self| made.action.as_act().map(|act| (act.name, act.ability, act.x, act.modes));
        roles(self).eq(roles(other)) && deed(self) == deed(other)
    }
}

/// A move as it was made.
#[derive(Clone)]
pub(crate) struct Made {
    pub action: Action,
    pub answers: Vec<Answer>,
}

pub(crate) enum Outcome<'g> {
    Done(Box<Game<'g>>, Made),
    /// It has no answer to this prompt, and these are worth trying.
    Asks(String, Vec<Pick>),
    /// It set off something that did not stop.
    Endless(Made),
    Refused,
}

/// A player of one group's cards.
pub(crate) struct Player<'t> {
    pub table: &'t Table<'t>,
    pub group: &'t [&'t Piece<'t>],
    /// The highest number among the ids that the game started with. Objects with higher ones were made in play.
    listed: usize,
    /// The supply that has been tapped, latest last. Untapping the latest keeps its kinds in balance.
    pub tapped: Vec<Name>,
    pub work: u64,
    /// The engine's work on the last try of the last move.
    pub last_work: u64,
}

impl<'t> Player<'t> {
    pub fn new(table: &'t Table<'t>, group: &'t [&'t Piece<'t>]) -> Self {
        Self { table, group, listed: 0, tapped: Vec::new(), work: 0, last_work: 0 }
    }

    pub fn sit_down(&mut self, start: &State) {
        self.listed = start.objects.iter().map(|object| number(&object.id)).max().unwrap_or(0);
    }

    pub fn look(&mut self, game: &mut Game<'_>) -> State {
        let state = game.state();
        self.work += WORK_PER_LOOK + 4 * state.objects.len() as u64;
        let tapped = || state.objects.iter().filter(|it| it.tapped && self.table.is_supply(&it.card)).map(|it| &it.id);
        self.tapped.retain(|id| tapped().any(|still| still == id));
        let fresh: Vec<Name> = tapped().filter(|id| !self.tapped.contains(id)).cloned().collect();
        self.tapped.extend(fresh);
        state
    }

    /// With a number that is higher for a newer object.
    fn role(&self, state: &State, id: &str) -> (Role, usize) {
        let Some(object) = state.objects.iter().find(|object| object.id == id) else {
            let item = state.stack.iter().position(|item| item.id == id);
            let kind = item.map_or(id.into(), |at| state.stack[at].name.clone());
            let role = Role { kind, is_mine: item.is_some() || id == self.table.player(), ..Role::default() };
            return (role, state.stack.len() - item.unwrap_or(0));
        };
        let is_host = state.objects.iter().any(|other| other.attached_to.as_ref() == Some(&object.id) && !other.ceased);
        let is_plain = self.table.is_supply(&object.card) && !is_host && object.stats.iter().next().is_none();
        let role = Role {
            kind: if is_plain { Name::default() } else { object.card.clone() },
            is_mine: object.controller == self.table.player(),
            zone: object.zone.clone(),
            is_made: number(id) > self.listed,
            is_host,
            tapped: object.tapped,
            counters: object.counters.iter().map(|(_, count)| count).sum(),
        };
        (role, number(id))
    }

    pub fn part(&self, state: &State, id: &str) -> Part {
        Part(self.role(state, id).0, id.into())
    }

    /// For each part, the one of `ids` that is most like it and has no other part.
    fn cast<'i>(&self, state: &State, parts: &[Part], ids: impl Iterator<Item = &'i str>) -> Vec<String> {
        let mut free: Vec<(&str, (Role, usize))> = ids.map(|id| (id, self.role(state, id))).collect();
        let mut take = |Part(wanted, first): &Part| {
            let likeness = |&at: &usize| {
                let (id, (role, place)) = &free[at];
                let is_same =
                    [role.zone == wanted.zone, role.is_made == wanted.is_made, role.is_host == wanted.is_host];
                let lateness = self.tapped.iter().position(|tapped| tapped == id);
                let is_first = !role.is_made && first == id;
                (is_same, role.tapped == wanted.tapped, lateness, is_first, role.counters == wanted.counters, *place)
            };
            let is_fit = |&at: &usize| (&free[at].1.0.kind, free[at].1.0.is_mine) == (&wanted.kind, wanted.is_mine);
            let best = (0..free.len()).filter(is_fit).max_by_key(likeness)?;
            Some(free.swap_remove(best).0.to_owned())
        };
        parts.iter().filter_map(&mut take).collect()
    }

    /// `None` if nothing can play one of its parts.
    fn action(&self, state: &State, wanted: &Move) -> Option<Action> {
        let Some(mut act): Option<Act> = wanted.action.as_act() else { return Some(wanted.action.clone()) };
        let find = |parts: &[Part]| {
            let is_near = |kind: &Name| parts.iter().any(|part| part.0.kind == *kind || part.0.kind.is_empty());
            let objects = state
                .objects
                .iter()
                .filter(|it| !it.ceased && is_near(&it.card) && parts.iter().any(|part| part.0.zone == it.zone));
            let others = state
                .players
                .iter()
                .map(|it| &it.id)
                .chain(state.stack.iter().filter(|it| it.source.is_some()).map(|it| &it.id));
            Some(self.cast(state, parts, objects.map(|it| &it.id).chain(others).map(Name::as_str)))
                .filter(|ids| ids.len() == parts.len())
        };
        (act.object, act.target) = (find(wanted.object.as_slice())?.pop(), find(wanted.target.as_slice())?.pop());
        // One object may be the target of two different words "target".
        act.targets =
            find(&wanted.targets).or_else(|| wanted.targets.chunks(1).map(|part| find(part)?.pop()).collect())?;
        Some(act.into())
    }

    /// `state` is that of `game`.
    pub fn make<'g>(&mut self, game: &Game<'g>, state: &State, wanted: &Move) -> Outcome<'g> {
        let Some(action) = self.action(state, wanted) else { return Outcome::Refused };
        let (mut made, mut prompts) = (Made { action, answers: Vec::new() }, Vec::new());
        loop {
            let mut fork = game.clone();
            let stop = fork.step_until_stopped(&made.action, &made.answers);
            self.last_work = fork.work();
            self.work += WORK_PER_LOOK + self.last_work;
            let decision = match stop {
                None => return Outcome::Done(Box::new(fork), made),
                Some(NotTaken::Awaiting(decision)) => decision,
                Some(NotTaken::LimitReached(_)) => return Outcome::Endless(made),
                Some(_) => return Outcome::Refused,
            };
            let repeats = prompts.iter().filter(|&prompt| *prompt == decision.prompt).count();
            if repeats == MOST_REPEATS || prompts.len() == MOST_ANSWERS {
                return Outcome::Endless(made);
            }
            let now = (decision.kind == DecisionKind::Objects).then(|| self.look(&mut fork));
            let state = now.as_ref().unwrap_or(state);
            let known = wanted.picks.iter().find(|(prompt, _)| *prompt == decision.prompt);
            let pick = match known {
                _ if decision.player != self.table.player() => self.grudging(state, &decision),
                Some((_, pick)) => pick.clone(),
                None => return Outcome::Asks(decision.prompt.clone(), self.picks(state, &decision)),
            };
            made.answers.push(self.answer(state, &decision, &pick));
            prompts.push(decision.prompt);
        }
    }

    /// An opponent declines what they can, and otherwise takes the first answer.
    fn grudging(&self, state: &State, decision: &Decision) -> Pick {
        let fewest = if decision.optional { 0 } else { decision.min as usize };
        match decision.kind {
            DecisionKind::Objects => {
                Pick::Objects(decision.objects.iter().take(fewest).map(|id| self.part(state, id)).collect())
            }
            DecisionKind::Accept => Pick::Accept(false),
            DecisionKind::Number => Pick::Lowest,
            _ => self.picks(state, decision).swap_remove(0),
        }
    }

    fn answer(&self, state: &State, decision: &Decision, pick: &Pick) -> Answer {
        let mut answer = Answer::default();
        (answer.player, answer.decision) = (decision.player.clone(), Some(decision.index));
        match pick {
            Pick::Objects(parts) => {
                let mut ids = self.cast(state, parts, decision.objects.iter().map(String::as_str));
                ids.truncate(decision.max as usize);
                // What must be chosen is made up with anything. If that spoils the loop, the next round shows it.
                let lacking = if parts.is_empty() && decision.optional {
                    0
                } else {
                    (decision.min as usize).saturating_sub(ids.len())
                };
                let spare: Vec<String> =
                    decision.objects.iter().rev().filter(|id| !ids.contains(id)).take(lacking).cloned().collect();
                answer.objects = Some([ids, spare].concat());
            }
            Pick::Accept(accept) => answer.accept = Some(*accept),
            Pick::Option(index) => answer.option = Some(*index as i32),
            Pick::Word(word) => answer.word = Some(word.clone()),
            Pick::Highest => answer.number = Some(decision.max.min(decision.min.saturating_add(20))),
            Pick::Lowest => answer.number = Some(decision.min),
            Pick::FirstSpace => answer.position = decision.positions.first().copied(),
        }
        answer
    }

    /// The likeliest first. There is at least one.
    pub fn picks(&self, state: &State, decision: &Decision) -> Vec<Pick> {
        let mut picks: Vec<Pick> = match decision.kind {
            DecisionKind::Objects => {
                let sizes = (decision.min as usize, decision.max as usize);
                self.choices(state, &decision.objects, sizes, decision.optional)
                    .into_iter()
                    .map(Pick::Objects)
                    .collect()
            }
            DecisionKind::Accept => vec![Pick::Accept(true), Pick::Accept(false)],
            DecisionKind::Option => decision.options.iter().map(|option| Pick::Option(option.index)).collect(),
            DecisionKind::Number => vec![Pick::Highest, Pick::Lowest],
            DecisionKind::Word => self.words(&decision.words).into_iter().map(Pick::Word).collect(),
            _ => vec![Pick::FirstSpace],
        };
        picks.truncate(MOST_CHOICES);
        picks
    }

    /// Those that the cards speak of or are, or else the first.
    fn words(&self, words: &[String]) -> Vec<String> {
        let faces = || self.group.iter().flat_map(|piece| &piece.card.faces);
        let mentions = |word: &String| {
            let (symbol, own) = (format!("{{{word}}}"), cardwright_lang::word::Word::of(word));
            let in_texts: usize =
                faces().map(|it| it.text.matches(if word.len() > 2 { word } else { &symbol }).count()).sum();
            2 * in_texts + faces().filter(|face| face.traits.words.iter().any(|(_, it)| *it == own)).count()
        };
        let mut ranked: Vec<(usize, &String)> = words.iter().take(1_000).map(|word| (mentions(word), word)).collect();
        ranked.sort_by_key(|(mentions, _)| std::cmp::Reverse(*mentions));
        let worthy = ranked.iter().take(3).enumerate().filter(|(nth, (mentions, _))| *nth == 0 || *mentions > 0);
        worthy.map(|(_, (_, word))| (*word).clone()).collect()
    }

    /// Some ways to choose among objects, the likeliest first. There is at least one.
    pub fn choices(&self, state: &State, ids: &[String], (min, max): (usize, usize), optional: bool) -> Vec<Vec<Part>> {
        let mut parts: Vec<Part> = ids.iter().rev().map(|id| self.part(state, id)).collect();
        let is_piece = |role: &Role| self.group.iter().any(|piece| role.kind == piece.card.key);
        parts.sort_by_key(|Part(role, _)| match role {
            _ if role.is_mine && (is_piece(role) || role.is_made || role.is_host) => (0, !role.tapped),
            _ if role.zone.is_empty() => (if role.is_mine { 3 } else { 1 }, false),
            _ => (if role.is_mine { 2 } else { 4 }, !role.tapped),
        });
        let mut choices: Vec<Vec<Part>> = Vec::new();
        if max > 1 {
            let some = |wanted: &dyn Fn(&Role) -> bool| {
                let (mut chosen, rest): (Vec<Part>, Vec<Part>) =
                    parts.iter().cloned().partition(|part| part.0.is_mine && wanted(&part.0));
                chosen.truncate(max);
                chosen.extend(rest.into_iter().take(min.saturating_sub(chosen.len())));
                chosen
            };
            // Later rounds may have more tapped lands to untap than this one.
            let mut tapped = some(&|role| role.tapped);
            let land = parts.iter().find(|part| part.0.is_mine && part.0.kind.is_empty());
            let more = land.map(|Part(role, id)| Part(Role { tapped: true, ..role.clone() }, id.clone()));
            tapped.extend(more.into_iter().cycle().take(max.min(ids.len()).saturating_sub(tapped.len())));
            choices.extend([tapped, some(&|role| role.is_made), some(&is_piece), some(&|role| !is_piece(role))]);
        }
        if min <= 1 && max > 0 {
            choices.extend(parts.iter().map(|part| vec![part.clone()]));
        }
        choices.retain(|choice| !choice.is_empty());
        let mut distinct: Vec<Vec<Part>> = Vec::new();
        for choice in choices {
            let is_new = !distinct.iter().any(|known| known.iter().map(|it| &it.0).eq(choice.iter().map(|it| &it.0)));
            distinct.extend((is_new && distinct.len() + 1 < MOST_CHOICES).then_some(choice));
        }
        distinct.extend((min == 0 || optional || distinct.is_empty()).then(Vec::new));
        distinct
    }
}
