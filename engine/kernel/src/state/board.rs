//! Where things are on a rectangular board.
//!
//! The rules can read that only through [`Places`], which tells the solver what each answer has given away.

use cardwright_lang::ir::{Comparison, Types, bits};
use smallvec::SmallVec;

use super::{Object, ObjectId, Space, State, Thing};

/// The distance to something that is not on the board.
pub(crate) const FAR: i32 = 1_000;

/// The space that an object is on, if any. [`Places`] reads it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    pub(super) space: Option<Space>,
}

impl Place {
    #[inline]
    pub fn new(space: Option<Space>) -> Self {
        Self { space }
    }

    #[inline]
    pub fn is_some(self) -> bool {
        self.space.is_some()
    }

    /// For reports and the like. Nothing that decides how a game goes may use it.
    #[inline]
    pub fn unwatched(self) -> Option<Space> {
        self.space
    }
}

/// What a reader has learnt.
#[derive(Clone, Copy)]
pub(crate) enum Look {
    /// Where it is.
    Place(Thing),
    /// Which of these spaces it is on, if it is on one.
    Among(Thing, u64),
    WhetherOn(ObjectId, Space),
    /// How far apart they are or, with a `test`, only whether that passes it.
    Distance {
        ends: [Thing; 2],
        diagonal: bool,
        test: Option<(Comparison, i32)>,
    },
}

pub(crate) trait Onlooker {
    fn note(&mut self, state: &State, look: Look);
}

/// A space that has been looked at, for asking many objects whether they are on it.
#[derive(Clone, Copy)]
pub(crate) struct Spot(Space);

impl Spot {
    #[inline]
    pub fn holds(self, object: &Object) -> bool {
        object.position.space == Some(self.0)
    }
}

/// Each method gives no more than it tells the onlooker of. It tells before its loop, which then has no test for one.
pub(crate) struct Places<'s, 'a> {
    state: &'s State<'a>,
    onlooker: Option<&'s mut dyn Onlooker>,
}

impl<'s, 'a> Places<'s, 'a> {
    #[inline(always)]
    pub fn new(state: &'s State<'a>, onlooker: &'s mut Option<Box<impl Onlooker>>) -> Self {
        Self { state, onlooker: onlooker.as_deref_mut().map(|it| it as &mut dyn Onlooker) }
    }

    /// For reports and the like. Nothing that decides how a game goes may use it.
    pub fn unwatched(state: &'s State<'a>) -> Self {
        Self { state, onlooker: None }
    }

    #[inline(always)]
    fn tell<I: IntoIterator<Item = Look>>(&mut self, looks: impl FnOnce() -> I) {
        #[cold]
        fn tell_each(onlooker: &mut dyn Onlooker, state: &State, looks: impl IntoIterator<Item = Look>) {
            looks.into_iter().for_each(|look| onlooker.note(state, look));
        }
        if let Some(onlooker) = &mut self.onlooker {
            tell_each(*onlooker, self.state, looks());
        }
    }

    #[inline(always)]
    fn get(&self, thing: Thing) -> Option<Space> {
        match self.state.object_of(thing) {
            Some(object) => object.position.space,
            None => thing.space().or_else(|| self.state.event_of(thing)?.position),
        }
    }

    #[inline]
    pub fn of(mut self, thing: Thing) -> Option<Space> {
        self.tell(|| [Look::Place(thing)]);
        self.get(thing)
    }

    #[inline]
    pub fn is_on(&mut self, id: ObjectId, space: Space) -> bool {
        self.tell(|| [Look::WhetherOn(id, space)]);
        Spot(space).holds(&self.state[id])
    }

    #[inline]
    pub fn spot(mut self, space: Space) -> Spot {
        let state = self.state;
        self.tell(|| state.on_board().iter().map(move |&id| Look::WhetherOn(id, space)));
        Spot(space)
    }

    #[inline]
    pub fn occupants(self, space: Space) -> impl Iterator<Item = ObjectId> {
        let (state, spot) = (self.state, self.spot(space));
        state.on_board().iter().copied().filter(move |&id| spot.holds(&state[id]))
    }

    /// What keeps an object of these types, for this player, off a space.
    pub fn obstacle(self, space: Space, types: Types, controller: ObjectId) -> Option<ObjectId> {
        let state = self.state;
        let board = state.rules.board.as_ref()?;
        self.occupants(space).find(|&id| {
            let other = &state[id];
            let clashes = board.exclusive.iter().any(|group| group & types != 0 && group & other.summary.types != 0);
            clashes && other.dooms == 0 && (!board.per_player || other.controller == controller)
        })
    }

    /// The spaces of some things, each as its `bit`.
    #[inline]
    pub fn mask(mut self, things: &[Thing], bit: impl Fn(Space) -> u64) -> u64 {
        self.tell(|| things.iter().map(|&thing| Look::Place(thing)));
        things.iter().filter_map(|&thing| self.get(thing)).fold(0, |all, space| all | bit(space))
    }

    /// As [`Self::mask`], for objects and within some spaces.
    #[inline]
    pub fn mask_among(mut self, objects: &[Thing], among: u64, bit: impl Fn(Space) -> u64) -> u64 {
        self.tell(|| objects.iter().map(|&thing| Look::Among(thing, among)));
        let spaces = objects.iter().filter_map(|&thing| self.state.object_of(thing)?.position.space);
        spaces.fold(0, |all, space| all | bit(space)) & among
    }

    #[inline]
    pub fn distance(mut self, ends: [Thing; 2], diagonal: bool) -> i32 {
        self.tell(|| [Look::Distance { ends, diagonal, test: None }]);
        self.get(ends[0]).zip(self.get(ends[1])).map_or(FAR, |(from, to)| from.distance(to, diagonal))
    }

    /// The shortest between two different things, so that a set's own member can be near that set.
    #[inline]
    pub fn shortest(mut self, from: &[Thing], to: &[Thing], diagonal: bool) -> i32 {
        let pairs = || from.iter().flat_map(|&a| to.iter().map(move |&b| [a, b]));
        self.tell(|| pairs().map(|ends| Look::Distance { ends, diagonal, test: None }));
        let pairs = pairs().filter(|[a, b]| a != b || from.len() * to.len() == 1);
        pairs.filter_map(|[a, b]| Some(self.get(a)?.distance(self.get(b)?, diagonal))).min().unwrap_or(FAR)
    }

    /// [`Self::shortest`] from each of the things that have a bit in `among`.
    #[inline]
    pub fn each_shortest(mut self, from: &[Thing], among: u64, to: &[Thing], diagonal: bool, out: &mut [i32]) {
        let pairs = || bits(among).flat_map(|nth| to.iter().map(move |&end| [from[nth], end]));
        self.tell(|| pairs().map(|ends| Look::Distance { ends, diagonal, test: None }));
        let ends: SmallVec<[_; 16]> = to.iter().filter_map(|&end| Some((end, self.get(end)?))).collect();
        for nth in bits(among) {
            out[nth] = FAR;
            let Some(start) = self.get(from[nth]) else { continue };
            for &(_, end) in ends.iter().filter(|(end, _)| *end != from[nth] || to.len() == 1) {
                out[nth] = out[nth].min(start.distance(end, diagonal));
            }
        }
    }

    /// Those of the things with a bit in `among` whose distance from one more passes a test.
    #[inline]
    pub fn at_distance(
        mut self,
        from: &[Thing],
        among: u64,
        to: Thing,
        diagonal: bool,
        test: (Comparison, i32),
    ) -> u64 {
        self.tell(|| bits(among).map(|nth| Look::Distance { ends: [from[nth], to], diagonal, test: Some(test) }));
        let (comparison, bound) = test;
        let Some(to) = self.get(to) else { return if comparison.holds(FAR, bound) { among } else { 0 } };
        let (mut nearer, mut further) = (0, 0);
        for nth in bits(among) {
            let length = self.get(from[nth]).map_or(FAR, |from| from.distance(to, diagonal));
            if length > bound {
                further |= 1 << nth;
            } else if length < bound {
                nearer |= 1 << nth;
            }
        }
        by_order(comparison, [nearer, among & !(nearer | further), further])
    }
}

/// Joins those of the members that are less, equal and greater for which a comparison holds.
#[inline]
pub(crate) fn by_order(comparison: Comparison, [less, equal, greater]: [u64; 3]) -> u64 {
    match comparison {
        Comparison::Less => less,
        Comparison::LessOrEqual => less | equal,
        Comparison::Equal => equal,
        Comparison::NotEqual => less | greater,
        Comparison::GreaterOrEqual => equal | greater,
        Comparison::Greater => greater,
    }
}

impl Space {
    #[inline]
    pub fn distance(self, to: Self, diagonal: bool) -> i32 {
        let (across, down) = ((i32::from(self.x) - i32::from(to.x)).abs(), (i32::from(self.y) - i32::from(to.y)).abs());
        if diagonal { across.max(down) } else { across + down }
    }
}

impl State<'_> {
    pub fn is_on_board(&self, Space { x, y }: Space) -> bool {
        let has = |board: &cardwright_lang::rules::Board| {
            (0..board.width).contains(&x.into()) && (0..board.height).contains(&y.into())
        };
        self.rules.board.as_ref().is_some_and(has)
    }

    pub fn on_board(&self) -> &[ObjectId] {
        self.rules.board.as_ref().map_or(&[], |board| self.pile(board.zone))
    }
}
