//! What a player loses the game without. A game does not declare that, so it is found by taking things away.

use cardwright_lang::ir::{FIRST_ZONE, NoteId, Types, ZoneId};
use cardwright_lang::rules::Visibility;

use crate::machine::play::actions;
use crate::machine::{Chooser, Machine};
use crate::state::{Change, Fate, Object, ObjectId, Property, Value};

#[derive(Clone)]
pub(super) struct Vitals {
    /// Each with its starting amount.
    resources: Vec<(NoteId, i32)>,
    /// Those of objects in play.
    types: Vec<Types>,
}

impl Vitals {
    pub fn find(m: &mut Machine) -> Self {
        let player = m.state.players_in_turn_order().next().unwrap_or_default();
        let starts = (0..).map(NoteId::new).zip(m.rules.resources().iter().map(|rule| rule.resource.unwrap_or(0)));
        let run_out = |m: &mut Machine, note| m.state.write(player, Property::Note(note, Value::Number(0)));
        let resources = starts.filter(|&(note, start)| start > 0 && loses(m, player, |m| run_out(m, note))).collect();
        let mut kinds: Vec<ObjectId> = m.state.in_zones(m.rules.in_play).collect();
        kinds.sort_by_key(|&id| m.state[id].summary.types);
        kinds.dedup_by_key(|id| m.state[*id].summary.types);
        let rules = m.rules;
        let zones = (FIRST_ZONE.index()..rules.zones.len()).map(ZoneId::new);
        let discards =
            zones.filter(|&zone| !rules.in_play.contains(zone) && rules.zones[zone].visibility == Visibility::Everyone);
        kinds.retain(|&id| discards.clone().any(|zone| loses(m, m.state[id].controller, |m| put(m, id, zone))));
        Self { resources, types: kinds.into_iter().map(|id| m.state[id].summary.types).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.resources.is_empty() && self.types.is_empty()
    }

    pub fn has(&self, object: &Object) -> bool {
        self.types.contains(&object.summary.types)
    }

    /// How much a player has left of what they are shortest of, where 1 is the full amount.
    pub fn life(&self, m: &Machine, player: ObjectId) -> f32 {
        let amounts = self.resources.iter().map(|&(note, start)| (m.state[player].note(note).number(), start));
        let objects = m.state.in_zones(m.rules.in_play).map(|id| &m.state[id]);
        let vital = objects.filter(|object| object.controller == player && self.has(object)).map(|object| {
            // Its highest stat is taken to be the one that damage counts against.
            let highest = |stats: &[i32]| stats.iter().copied().max().unwrap_or(1).max(1);
            (highest(&object.traits().stats).saturating_sub(object.damage), highest(&object.card.face.traits.stats))
        });
        let shares = amounts.chain(vital).map(|(left, full)| left.max(0) as f32 / full as f32);
        shares.reduce(f32::min).unwrap_or(1.0)
    }
}

fn loses<'a>(m: &mut Machine<'a>, player: ObjectId, change: impl FnOnce(&mut Machine<'a>)) -> bool {
    m.trial(Chooser::first_answers(), |m| {
        change(m);
        actions::close(m, true, None).ok();
        m.state.has_lost(player)
    })
}

/// With no event, so that nothing triggers.
fn put(m: &mut Machine, id: ObjectId, zone: ZoneId) {
    let Object { handle, card, owner, controller, .. } = m.state[id];
    let new = m.state.create(Object { handle, zone, base_controller: controller, ..Object::new(card, owner) });
    m.state.apply(Change::Leave(id));
    m.state.write(id, Property::Fate(Fate::Became(new)));
    m.state.apply(Change::Rebind(handle, new));
    while let Some(borne) = m.state[id].modifiers.last() {
        m.state.apply(Change::Detach(id, borne.modifier.id));
    }
    m.state.apply(Change::Enter(new, 0));
}
