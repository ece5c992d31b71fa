//! A game at one moment, as the API gives it.

use async_graphql::Object;
use cardwright_engine as engine;

use super::rows::Rows;
use super::scalars::IntMap;

fn texts(names: &[engine::Name]) -> Vec<&str> {
    names.iter().map(engine::Name::as_str).collect()
}

pub struct State<'a>(pub &'a engine::State);

/// A game at one moment.
#[Object]
impl<'a> State<'a> {
    /// Whose turn it is.
    async fn active_player(&self) -> &str {
        &self.0.active_player
    }

    /// The phase's name.
    async fn phase(&self) -> &str {
        &self.0.phase
    }

    /// The step's name; the phase's own, where that is one step.
    async fn step(&self) -> &str {
        &self.0.step
    }

    /// The turn's number, counting each player's.
    async fn turn(&self) -> i32 {
        self.0.turn
    }

    /// In turn order.
    async fn players(&self) -> Vec<Player<'a>> {
        self.0.players.iter().map(Player).collect()
    }

    /// In the order in which they were listed or made.
    async fn objects(&self) -> Rows<GameObject<'a>> {
        self.0.objects.iter().map(GameObject).collect()
    }

    /// The spells and abilities that wait to resolve, top first.
    async fn stack(&self) -> Vec<StackItem<'a>> {
        self.0.stack.iter().map(StackItem).collect()
    }

    /// A hash of all of it, so that a client can notice that it is out of step.
    async fn hash(&self) -> String {
        self.0.hash()
    }
}

pub struct StackItem<'a>(pub &'a engine::StackItem);

/// A spell or an ability on the stack.
#[Object]
impl StackItem<'_> {
    /// A spell has its object's id. An ability has one of its own, such as `#a1`, by which it can be a target.
    async fn id(&self) -> &str {
        &self.0.id
    }

    /// The spell's name, or that of the ability's source.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// The id of an ability's source; null for a spell.
    async fn source(&self) -> Option<&str> {
        self.0.source.as_deref()
    }

    /// Its controller's id.
    async fn controller(&self) -> &str {
        &self.0.controller
    }

    /// What an ability does; null for a spell.
    async fn text(&self) -> Option<&str> {
        self.0.text.as_deref()
    }

    /// The ids of its targets, in order.
    async fn targets(&self) -> Vec<&str> {
        texts(&self.0.targets)
    }
}

pub struct Player<'a>(pub &'a engine::Player);

/// A player in a game.
#[Object]
impl Player<'_> {
    /// What the scenario calls them.
    async fn id(&self) -> &str {
        &self.0.id
    }

    /// What they have, by name.
    async fn resources(&self) -> IntMap {
        IntMap::of(&self.0.resources)
    }

    /// Counters on them, by name.
    async fn counters(&self) -> IntMap {
        IntMap::of(&self.0.counters)
    }

    /// Whether they have lost.
    async fn lost(&self) -> bool {
        self.0.lost
    }

    /// The lasting changes to them.
    async fn modifiers(&self) -> Vec<Modifier<'_>> {
        self.0.modifiers.iter().map(Modifier).collect()
    }
}

pub struct Modifier<'a>(&'a engine::Modifier);

/// A lasting change to an object or a player.
#[Object]
impl Modifier<'_> {
    /// What it does, in words.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// What it adds to stats, by name.
    async fn adds(&self) -> IntMap {
        IntMap::of(&self.0.adds)
    }

    /// The id of the object that it comes from, unless that is hidden.
    async fn source(&self) -> Option<&str> {
        self.0.source.as_deref()
    }

    /// Its duration, in words.
    async fn until(&self) -> Option<&str> {
        self.0.until.as_deref()
    }

    /// It lasts only while a static ability or a counter keeps it in place.
    async fn continuous(&self) -> bool {
        self.0.continuous
    }

    /// Its cue for sound and animation.
    async fn cue(&self) -> Option<&str> {
        self.0.cue.as_deref()
    }
}

pub struct GameObject<'a>(pub &'a engine::GameObject);

/// A card, token or copy in a game.
#[Object]
impl<'a> GameObject<'a> {
    /// What the scenario calls it, or `#1`, `#2` and so on.
    async fn id(&self) -> &str {
        &self.0.id
    }

    /// Its card's key.
    async fn card(&self) -> &str {
        &self.0.card
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Its owner's id.
    async fn owner(&self) -> &str {
        &self.0.owner
    }

    /// Its controller's id.
    async fn controller(&self) -> &str {
        &self.0.controller
    }

    /// The zone that it is in.
    async fn zone(&self) -> &str {
        &self.0.zone
    }

    /// Its place among its owner's objects in the zone, from 0 at the top; null once it has ceased to exist.
    async fn place(&self) -> Option<usize> {
        self.0.place
    }

    /// Its space, if it is on a board.
    async fn position(&self) -> Option<Position<'a>> {
        self.0.position.as_ref().map(Position)
    }

    /// Tapped or resting.
    async fn tapped(&self) -> bool {
        self.0.tapped
    }

    /// Face down.
    async fn face_down(&self) -> bool {
        self.0.face_down
    }

    /// Damage marked on it.
    async fn damage(&self) -> i32 {
        self.0.damage
    }

    /// Its host's id.
    async fn attached_to(&self) -> Option<&str> {
        self.0.attached_to.as_deref()
    }

    /// Counters on it, by name.
    async fn counters(&self) -> IntMap {
        IntMap::of(&self.0.counters)
    }

    /// Its stats as they are now, by name.
    async fn stats(&self) -> IntMap {
        IntMap::of(&self.0.stats)
    }

    /// Its types as they are now.
    async fn types(&self) -> Vec<&str> {
        texts(&self.0.types)
    }

    /// Its subtypes as they are now.
    async fn subtypes(&self) -> Vec<&str> {
        texts(&self.0.subtypes)
    }

    /// Keywords and statuses that it has now.
    async fn keywords(&self) -> Vec<&str> {
        texts(&self.0.keywords)
    }

    /// The lasting changes to it, in the order in which they apply.
    async fn modifiers(&self) -> Vec<Modifier<'a>> {
        self.0.modifiers.iter().map(Modifier).collect()
    }

    /// The id of the player or object that it is attacking.
    async fn attacking(&self) -> Option<&str> {
        self.0.attacking.as_deref()
    }

    /// The ids of the attackers that it is blocking.
    async fn blocking(&self) -> Vec<&str> {
        texts(&self.0.blocking)
    }

    /// A token or copy that no longer exists; `zone` is where it last went.
    async fn ceased(&self) -> bool {
        self.0.ceased
    }

    /// The `viewer` may not see it: its id is made up, and its card, name, types, stats and keywords are blank.
    async fn hidden(&self) -> bool {
        self.0.hidden
    }
}

pub struct Position<'a>(pub &'a engine::Position);

/// A space on the board.
#[Object]
impl Position<'_> {
    /// The column, from 0.
    async fn x(&self) -> i32 {
        self.0.x
    }

    /// The row, from 0.
    async fn y(&self) -> i32 {
        self.0.y
    }
}
