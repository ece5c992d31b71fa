//! The general form of an action, and its shorthands.

use super::{Act, Action, Activate, Attack, Block, Move, Play, Position, Replace};

/// An [`Act`] that borrows its words.
#[derive(Clone, Copy, Default)]
pub(crate) struct ActView<'s> {
    pub name: &'s str,
    pub object: Option<&'s String>,
    pub player: Option<&'s String>,
    pub target: Option<&'s String>,
    pub targets: &'s [String],
    pub position: Option<Position>,
    pub ability: Option<i32>,
    pub x: Option<i32>,
    pub modes: Option<&'s Vec<usize>>,
    pub hold: bool,
}

impl Action {
    /// The general form of the action, unless it only passes time.
    pub fn as_act(&self) -> Option<Act> {
        let ActView { name, object, player, target, targets, position, ability, x, modes, hold } = self.view()?;
        let (name, targets, modes) = (name.to_owned(), targets.to_vec(), modes.cloned());
        let [object, player, target] = [object, player, target].map(Option::<&String>::cloned);
        Some(Act { name, object, player, target, targets, position, ability, x, modes, hold })
    }

    #[inline]
    pub(crate) fn view(&self) -> Option<ActView<'_>> {
        let act = |name, object| ActView { name, object: Some(object), ..ActView::default() };
        Some(match *self {
            Self::Play(Play { ref object, ref targets, position, x, ref modes, hold }) => {
                ActView { targets, position, x, modes: modes.as_ref(), hold, ..act("play", object) }
            }
            Self::Activate(Activate { ref object, ability, ref targets, x, hold }) => {
                ActView { ability, targets, x, hold, ..act("activate", object) }
            }
            Self::Attack(Attack { ref attacker, ref target }) => {
                ActView { target: Some(target), ..act("attack", attacker) }
            }
            Self::Block(Block { ref blocker, ref attacker }) => {
                ActView { target: Some(attacker), ..act("block", blocker) }
            }
            Self::Move(Move { ref object, position }) => ActView { position: Some(position), ..act("move", object) },
            Self::Replace(Replace { ref object }) => act("replace", object),
            Self::Act(ref act) => act.into(),
            Self::Advance(_) | Self::Resolve(_) | Self::EndTurn(_) => return None,
        })
    }
}

impl<'s> From<&'s Act> for ActView<'s> {
    fn from(act: &'s Act) -> Self {
        let Act { ref name, ref targets, position, ability, x, hold, .. } = *act;
        let [object, player, target] = [&act.object, &act.player, &act.target].map(Option::as_ref);
        Self { name, object, player, target, targets, position, ability, x, modes: act.modes.as_ref(), hold }
    }
}

impl From<Act> for Action {
    /// The shorthand for the action, where there is one that says all of it.
    fn from(act: Act) -> Self {
        let Act { player, target, targets, position, ability, x, modes, hold, .. } = &act;
        let (is_aimed, is_placed, is_numbered) = (target.is_some(), position.is_some(), ability.is_some());
        let is_announced = !targets.is_empty() || x.is_some() || modes.is_some() || *hold;
        let fits = match act.name.as_str() {
            "play" => !is_aimed && !is_numbered,
            "activate" => !is_aimed && !is_placed && modes.is_none(),
            "attack" | "block" => is_aimed && !is_placed && !is_numbered && !is_announced,
            "move" | "replace" => !is_aimed && is_placed == (act.name == "move") && !is_numbered && !is_announced,
            _ => false,
        };
        if !fits || player.is_some() || act.object.is_none() {
            return Self::Act(act);
        }
        let Act { name, object, target, targets, position, ability, x, modes, hold, .. } = act;
        let (object, target) = (object.unwrap_or_default(), target.unwrap_or_default());
        match name.as_str() {
            "play" => Self::Play(Play { object, targets, position, x, modes, hold }),
            "activate" => Self::Activate(Activate { object, ability, targets, x, hold }),
            "attack" => Self::Attack(Attack { attacker: object, target }),
            "block" => Self::Block(Block { blocker: object, attacker: target }),
            "move" => Self::Move(Move { object, position: position.unwrap_or_default() }),
            _ => Self::Replace(Replace { object }),
        }
    }
}
