//! What any ability seen in a game could care about. It only grows, and lets most of the pipeline be skipped.

use cardwright_lang::CompiledFace;
use cardwright_lang::ir::{Ability, AbilityKind, Aspects, Edit, EventId, NoteId, Pattern, Phase, bits};

use super::{Modifier, State};

#[derive(Clone, Debug)]
pub(crate) struct Interest {
    /// For each kind of event, one bit for each phase in which something listens.
    phases: Vec<u16>,
    any_event: u16,
    /// As `phases`, for durations alone.
    endings: Vec<u16>,
    pub static_aspects: Aspects,
    /// A static ability grants a replacement, which may be of how its bearer enters.
    pub grants_replacements: bool,
    pub has_state_triggers: bool,
    /// A replacement may waive a cost, so one that cannot be paid does not yet rule its ability out.
    pub waives_costs: bool,
    /// Some cost may be paid with a resource that is no pool, in place of one that is.
    pub has_optional_resources: bool,
}

impl Interest {
    pub(super) fn new(events: usize) -> Self {
        let (any_event, static_aspects, grants_replacements, has_state_triggers, waives_costs) = Default::default();
        let (phases, endings) = (vec![0; events], vec![0; events]);
        Self {
            phases,
            any_event,
            endings,
            static_aspects,
            grants_replacements,
            has_state_triggers,
            waives_costs,
            has_optional_resources: false,
        }
    }

    #[inline]
    pub fn at(&self, kind: EventId, phase: Phase) -> bool {
        self.phases[kind] & 1 << phase as u16 != 0
    }

    #[inline]
    pub fn ends_durations(&self, kind: EventId, phase: Phase) -> bool {
        self.endings[kind] & 1 << phase as u16 != 0
    }

    pub fn phases(&self, kind: EventId) -> impl Iterator<Item = Phase> + use<> {
        bits(self.phases[kind].into()).map(|phase| Phase::NAMES[phase].1)
    }

    /// In any phase from the first to the last.
    #[inline]
    pub fn between(&self, kind: EventId, first: Phase, last: Phase) -> bool {
        self.phases[kind] & ((2 << last as u16) - (1 << first as u16)) != 0
    }

    #[inline]
    pub fn in_event(&self, kind: EventId) -> bool {
        self.phases[kind] != 0
    }

    #[inline]
    pub fn in_phase(&self, phase: Phase) -> bool {
        self.any_event & 1 << phase as u16 != 0
    }
}

impl<'a> State<'a> {
    pub(super) fn notice_face(&mut self, face: &CompiledFace) {
        face.abilities.iter().for_each(|ability| self.notice_ability(ability));
        if let Some(price) = &face.price {
            price.optional_resources().for_each(|note| self.notice_resource(note));
        }
    }

    fn notice_resource(&mut self, note: NoteId) {
        if !self.interest().has_optional_resources && self.rules.place_of_pool(note).is_none() {
            self.edit_interest().has_optional_resources = true;
        }
    }

    pub(super) fn notice_modifier(&mut self, modifier: &Modifier<'a>) {
        let ends = modifier.until.map_or(&[][..], |until| &until.ends);
        self.notice_patterns(ends);
        for end in ends {
            if !self.interest().ends_durations(end.event, end.phase) {
                self.edit_interest().endings[end.event] |= 1 << end.phase as u16;
            }
        }
        for (edit, value) in modifier.edits(!0) {
            match (edit, value.things().first().and_then(|thing| thing.card())) {
                (Edit::Grant(ability), _) => self.notice_with_parts(ability),
                (Edit::Copy(_), Some(card)) => self.notice_face(self.cards.get(card).face),
                (Edit::Borrow { .. }, _) => {
                    let cards = value.things().iter().filter_map(|thing| thing.card());
                    cards.for_each(|card| self.notice_face(self.cards.get(card).face));
                }
                _ => {}
            }
        }
    }

    pub(super) fn notice_with_parts(&mut self, ability: &Ability) {
        self.notice_ability(ability);
        if let AbilityKind::Keyword { parts, .. } = &ability.kind {
            parts.iter().for_each(|part| self.notice_with_parts(part));
        }
    }

    pub(super) fn notice_ability(&mut self, ability: &Ability) {
        self.notice_patterns(ability.kind.patterns());
        ability.optional_resources.iter().for_each(|&note| self.notice_resource(note));
        if ability.waives_costs {
            self.edit_interest().waives_costs = true;
        }
        let AbilityKind::Static { change, .. } = &ability.kind else { return };
        if change.aspects() & !self.interest().static_aspects != 0 {
            self.edit_interest().static_aspects |= change.aspects();
        }
        for edit in change.edits.iter().filter(|_| self.rules.policies.batches) {
            if let Edit::Grant(granted) = edit {
                self.notice_granted(granted);
            }
        }
    }

    /// What a static ability grants can matter before any modifier has it.
    fn notice_granted(&mut self, ability: &Ability) {
        match &ability.kind {
            AbilityKind::Keyword { parts, .. } => parts.iter().for_each(|part| self.notice_granted(part)),
            AbilityKind::Static { .. } => self.notice_ability(ability),
            AbilityKind::Replacement { patterns, .. } => {
                self.notice_patterns(patterns);
                self.edit_interest().grants_replacements = true;
            }
            _ => {}
        }
    }

    fn notice_patterns(&mut self, patterns: &[Pattern]) {
        for pattern in patterns {
            if pattern.is_of_state() {
                self.edit_interest().has_state_triggers = true;
            }
            if !self.interest().at(pattern.event, pattern.phase) {
                let interest = self.edit_interest();
                interest.phases[pattern.event] |= 1 << pattern.phase as u16;
                interest.any_event |= 1 << pattern.phase as u16;
            }
        }
    }
}

super::packed!(struct Interest {
    phases, any_event, endings, static_aspects, grants_replacements, has_state_triggers, waives_costs,
    has_optional_resources,
});
