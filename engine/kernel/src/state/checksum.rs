//! A checksum of what players could see of a position. Saved games hold it, so it must not change from build to build.

use cardwright_lang::ir::{AbilityKind, NOWHERE, NoteId, StatId, bits};
use cardwright_lang::word::digest;

use super::{Object, State};

fn mix(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(1, |sum: u64, part| (sum ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
}

/// Those that are 0 count for nothing, and nor does their order, so a game may gain a stat or a resource.
fn amounts(named: impl Iterator<Item = (u64, i32)>) -> u64 {
    let parts = named.filter(|&(_, amount)| amount != 0).map(|(name, amount)| mix([name, amount as u64]));
    parts.fold(0, u64::wrapping_add)
}

impl State<'_> {
    pub fn checksum(&self, more: u64) -> u64 {
        let (rules, turn) = (self.rules, self.turn);
        let time =
            [turn.number as u64, digest(&rules.steps[turn.step].name), turn.active.index() as u64, turn.lost.into()];
        let players = self.seats().map(|seat| {
            let resources = rules.resources().iter().zip((0..).map(NoteId::new));
            amounts(resources.map(|(rule, note)| (digest(&rule.name), self[seat].note(note).number())))
        });
        let zones =
            self.zones.iter().zip(&rules.zones).filter(|(zone, _)| !zone.pile.is_empty()).map(|(zone, rule)| {
                mix([digest(&rule.name), mix(zone.pile.iter().map(|&id| self.checksum_of(&self[id])))])
            });
        let rest = [more, self.agenda.stack.len() as u64, zones.fold(0, u64::wrapping_add)];
        mix(time.into_iter().chain(players).chain(rest))
    }

    fn checksum_of(&self, object: &Object) -> u64 {
        let (rules, traits) = (self.rules, object.traits());
        let stats =
            (0..rules.stats.len()).map(StatId::new).filter(|&stat| traits.stat(stat) != rules.stats[stat].default);
        let stats = stats
            .map(|stat| (digest(&rules.stats[stat].name), traits.stat(stat).wrapping_sub(rules.stats[stat].default)));
        let keywords = object.abilities().filter_map(|(ability, _)| match ability.kind {
            AbilityKind::Keyword { word, .. } => Some((word.bits(), 1)),
            _ => None,
        });
        let types = bits(traits.types).map(|nth| (digest(&rules.types[nth]), 1));
        let host = object.host.map(|host| &self[host]).filter(|host| !host.is_gone() && host.zone != NOWHERE);
        mix([
            object.handle.index() as u64,
            object.shown_card().card.key_word.bits(),
            traits.name.bits(),
            object.controller.index() as u64,
            object.position.space.map_or(0, |space| mix([space.x as u64, space.y as u64])),
            u64::from(object.tapped) | u64::from(object.face_down) << 1,
            object.damage as u64,
            host.map_or(0, |host| 1 + host.handle.index() as u64),
            amounts(object.counters.iter().map(|&(name, count)| (name.bits(), count))),
            amounts(stats.chain(keywords).chain(types)),
        ])
    }
}
