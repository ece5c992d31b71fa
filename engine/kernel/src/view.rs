//! Hiding from one player what they may not see.

use cardwright_lang::procedures::TraceKind;
use cardwright_lang::rules::Visibility;

use crate::run::Run;
use crate::state::Object;
use crate::trace::Entry;
use crate::value::ObjectId;
use crate::{Decision, GameObject, Name, TraceEntry};

impl Run<'_> {
    /// A card that has since come into view was that card all along, so its last move can name it.
    pub fn is_hidden(&self, id: ObjectId) -> bool {
        let Some(viewer) = self.options.viewer.filter(|_| !self.looked_at.contains(&id)) else { return false };
        let is_unseen = |object: &Object| match self.rules.zones[usize::from(object.zone)].visibility {
            _ if object.zone == cardwright_lang::ir::NOWHERE => true,
            Visibility::Everyone => object.face_down && object.current_controller() != viewer,
            Visibility::Owner => object.current_controller() != viewer,
            Visibility::Nobody => true,
        };
        let object = &self.state.objects[id];
        let mut later = self.state.objects[id + 1..].iter().filter(|next| next.handle == object.handle);
        is_unseen(object) && (!object.gone || later.next().is_none_or(is_unseen))
    }

    pub fn shown_id(&self, id: ObjectId) -> Option<Name> {
        (!self.is_hidden(id)).then(|| self.id_of(id))
    }

    /// Whether an entry would tell what a hidden card is, even without naming it.
    pub fn gives_away(&self, entry: &Entry) -> bool {
        let is_on_hidden =
            entry.note.target.is_some_and(|target| self.is_hidden(target)) && entry.note.kind != TraceKind::Move;
        (entry.ability.is_some() && self.is_hidden(entry.source)) || is_on_hidden
    }

    /// In an order and with ids that say nothing of which card is which.
    pub fn card_backs(&self, mut hidden: Vec<ObjectId>, places: &[Option<usize>]) -> Vec<GameObject> {
        hidden.sort_by_key(|&id| (self.state.objects[id].zone, self.state.objects[id].owner, places[id]));
        let back = |(id, number): (ObjectId, usize)| {
            let object = &self.state.objects[id];
            GameObject {
                id: Name::numbered('?', number),
                owner: self.id_of(object.owner),
                controller: self.id_of(object.current_controller()),
                zone: self.rules.zones[usize::from(object.zone)].name.as_str().into(),
                place: places[id],
                position: object.position,
                tapped: object.tapped,
                face_down: object.face_down,
                damage: object.damage,
                ceased: object.gone,
                hidden: true,
                ..GameObject::default()
            }
        };
        hidden.into_iter().zip(1..).map(back).collect()
    }

    /// A viewer who is to decide gets to see the cards on offer, unless they are face down.
    pub fn shown_decision(&mut self, decision: Decision) -> Decision {
        let Some(viewer) = self.options.viewer else { return decision };
        if self.find_object(&decision.player) == Some(viewer) {
            let offered = decision.objects.iter().filter_map(|id| self.find_object(id));
            self.looked_at = offered.filter(|&id| !self.state.objects[id].face_down).collect();
            return decision;
        }
        let Decision { index, player, .. } = decision;
        Decision {
            index,
            prompt: format!("{player} is deciding"),
            source: player.clone(),
            player,
            ..Decision::default()
        }
    }
}

/// Stands in for an entry that the viewer may not read, so that the others keep their indexes.
pub(crate) fn veiled(index: usize, parent: Option<usize>, earlier: &[TraceEntry]) -> TraceEntry {
    TraceEntry {
        index,
        parent,
        depth: parent.map_or(0, |parent| earlier[parent].depth + 1),
        kind: TraceKind::Event,
        source: None,
        target: None,
        amount: None,
        text: "Something happens out of sight.".to_owned(),
        ability: None,
        phase: None,
        cue: None,
    }
}
