//! Current traits, worked out from printed values and modifiers in the game's layers. Nothing is ever subtracted back.

use std::rc::Rc;

use cardwright_lang::ir::{Ability, AbilityKind, Aspect, Concerns, Edit, Phase, StatId};
use cardwright_lang::rules::built_in;

use crate::run::{Flow, Run, limit};
use crate::state::{Event, Interest, Modifier, Stage, View};
use crate::value::{CardRef, Context, Grant, Instance, InstanceId, ObjectId, Objects, Thing};

impl<'a> Run<'a> {
    /// Brings derived traits up to date, with everything that follows from them.
    pub fn sync(&mut self) -> Flow {
        if self.state.derived.stale && self.state.derived.frozen == 0 { self.catch_up() } else { Ok(()) }
    }

    #[inline(never)]
    fn catch_up(&mut self) -> Flow {
        while self.state.derived.stale {
            self.spend(1)?;
            self.state.derived.stale = false;
            self.state.derived.frozen += 1;
            // Where auras are settled, traits depend on modifiers alone.
            if std::mem::take(&mut self.state.derived.stale_traits) || !self.rules.policies.settled_auras {
                self.derive()?;
                self.end_lapsed()?;
                self.follow_aura_sources()?;
            } else {
                self.end_lapsed()?;
            }
            self.state.derived.frozen -= 1;
        }
        for (bearer, entry) in std::mem::take(&mut self.state.derived.touched) {
            if !self.loading && !self.state.objects[bearer].gone {
                let context = Context::of(bearer, self.state.objects[bearer].current_controller(), entry);
                self.notify(Event { target: Some(bearer), ..self.event(built_in::MODIFIED, &context) })?;
            }
        }
        self.follow_activations()?;
        self.sync()
    }

    pub fn derive(&mut self) -> Flow {
        for id in self.state.derived.viewed.drain(..) {
            let object = &mut self.state.objects[id];
            object.view.take_if(|_| !object.gone);
        }
        let statics_apply = !self.rules.policies.settled_auras;
        let changed = self.state.modifiers.iter().fold(0, |aspects, modifier| aspects | modifier.change.aspects());
        let (mut reached, mut applying) = (Vec::new(), Vec::new());
        for &layer in &self.rules.layers {
            if changed & layer != 0 {
                let modifiers = self.state.modifiers.iter();
                applying.extend(modifiers.filter(|modifier| modifier.change.aspects() & layer != 0).cloned());
            }
            if statics_apply && self.state.interest.static_aspects & layer != 0 {
                self.static_modifiers(layer, &mut reached, &mut applying)?;
            }
            self.spend(self.state.modifiers.len() / 4 + applying.len())?;
            applying.sort_by_key(|modifier| (modifier.is_aura, modifier.made));
            for modifier in applying.drain(..) {
                self.apply(&modifier, layer)?;
                self.note_applied(&modifier, layer);
            }
            if layer & Aspect::Add.bit() != 0 && !self.rules.counters.is_empty() {
                self.apply_counters()?;
            }
        }
        for &id in &self.state.derived.viewed {
            let stats = self.state.objects[id].view.iter_mut().flat_map(|view| &mut view.traits.stats);
            stats
                .zip(&self.rules.stats)
                .for_each(|(value, stat)| *value = stat.floor.map_or(*value, |floor| floor.max(*value)));
        }
        Ok(())
    }

    pub fn statics(&mut self, layer: u16) -> Flow<Vec<Instance<'a>>> {
        let is_wanted = |ability: &Ability, zone| {
            ability.zones & zone != 0
                && matches!(&ability.kind, AbilityKind::Static { change, .. } if change.aspects() & layer != 0)
        };
        self.gather(self.state.interest.static_zones, Concerns::aspects(layer), is_wanted)
    }

    /// The objects that a static ability covers now.
    pub fn covered(&mut self, instance: &Instance<'a>, context: &mut Context<'a>) -> Flow<Objects> {
        match &instance.ability.kind {
            AbilityKind::Static { to, .. } if self.holds_if_any(instance.ability.condition.as_ref(), context)? => {
                self.present_objects(to, context)
            }
            _ => Ok(Objects::new()),
        }
    }

    /// A static ability keeps, in later layers, the objects that it reached in its first.
    fn static_modifiers(
        &mut self,
        layer: u16,
        reached: &mut Vec<(InstanceId, Objects)>,
        applying: &mut Vec<Modifier<'a>>,
    ) -> Flow {
        let clock = self.state.clock;
        for instance in self
            .statics(layer)?
            .into_iter()
            .filter(|instance| !self.state.objects[instance.holder].gone)
            .collect::<Vec<_>>()
        {
            let AbilityKind::Static { slot, change, .. } = &instance.ability.kind else { continue };
            let (id, mut context) = (instance.id(), self.context_of(&instance));
            let known = reached.iter().find(|(earlier, _)| *earlier == id).map(|(_, objects)| objects.clone());
            let objects = known.map_or_else(|| self.covered(&instance, &mut context), Ok)?;
            for &bearer in &objects {
                let modifier = self.modifier(bearer, *slot, change, &mut context)?;
                // What it grants must be the same instance each time that traits are derived.
                let stable_id =
                    (id.ability as u64 ^ id.grant.rotate_left(20) ^ (id.holder as u64).rotate_left(44)) | 1 << 63;
                let grant =
                    Rc::new(Grant { id: stable_id, source: context.this, frame: context.frame.clone(), x: context.x });
                applying.push(Modifier { grant, made: self.state.objects[instance.holder].arrived, ..modifier });
            }
            reached.push((id, objects));
        }
        self.state.clock = clock;
        Ok(())
    }

    fn view_of(&mut self, id: ObjectId) -> (&mut View<'a>, &mut Interest) {
        let state = &mut self.state;
        let object = &mut state.objects[id];
        let view = object.view.get_or_insert_with(|| {
            state.derived.viewed.push(id);
            Box::new(View::printed(object.card, object.controller))
        });
        (view, &mut state.interest)
    }

    fn apply(&mut self, modifier: &Modifier<'a>, layer: u16) -> Flow {
        let is_player = modifier.bearer < self.state.players;
        let (view, interest) = self.view_of(modifier.bearer);
        for (edit, value) in modifier
            .change
            .edits
            .iter()
            .zip(modifier.values.iter())
            .filter(|(edit, _)| edit.aspect().bit() & layer != 0)
        {
            match (edit, value.things().first()) {
                (Edit::Copy(_), Some(&Thing::Card(card))) if !is_player => {
                    *view = View::printed(card, view.controller);
                    card.face.abilities.iter().for_each(|ability| interest.notice(ability));
                }
                (Edit::Control(_), Some(&Thing::Object(player))) if !is_player => view.controller = player,
                (Edit::Copy(_) | Edit::Control(_), _) => {}
                (Edit::Types { add, remove }, _) => view.traits.types = view.traits.types & !remove | add,
                (Edit::Words { tag, replace, .. }, _) => {
                    view.traits.words.retain(|(old, _)| !(*replace && old == tag));
                    view.traits.words.extend(value.things().iter().filter_map(|word| Some((*tag, word.word()?))));
                }
                (Edit::LoseAll, _) => view.abilities.retain(|(ability, _)| ability.permanent),
                (Edit::Lose(keyword), _) => view.lose(*keyword),
                (Edit::Grant(ability), _) => view.gain(ability, &modifier.grant, interest),
                (Edit::Stat { aspect: Aspect::Add, stat, .. }, _) => view.add(*stat, value.number())?,
                (Edit::Stat { stat, .. }, _) => view.traits.stats[*stat] = value.number(),
                (Edit::Swap(a, b), _) => view.traits.stats.swap(*a, *b),
            }
        }
        Ok(())
    }

    fn apply_counters(&mut self) -> Flow {
        let bearers: Objects =
            self.state.in_zones(self.rules.in_play).filter(|&id| !self.state.objects[id].counters.is_empty()).collect();
        for (id, rule) in bearers.into_iter().flat_map(|id| self.rules.counters.iter().map(move |rule| (id, rule))) {
            let Some(&(_, count)) = self.state.objects[id].counters.iter().find(|(name, _)| *name == rule.name) else {
                continue;
            };
            for &(stat, each) in &rule.adds {
                self.view_of(id).0.add(stat, each.checked_mul(count).map_or_else(|| limit("arithmetic"), Ok)?)?;
                self.note_counters(id, stat, rule.name, count);
            }
        }
        Ok(())
    }

    /// Tells triggered abilities when they start and stop working, and lets retroactive ones catch up.
    fn follow_activations(&mut self) -> Flow {
        let interest = &self.state.interest;
        if !interest.retroactive && !interest.ever(built_in::ACTIVATE) && !interest.ever(built_in::DEACTIVATE) {
            return Ok(());
        }
        let watches = |ability: &Ability, zone| match ability.kind {
            AbilityKind::Triggered { retroactive, .. } => {
                ability.zones & zone != 0
                    && (retroactive || ability.listens & (1 << built_in::ACTIVATE | 1 << built_in::DEACTIVATE) != 0)
            }
            _ => false,
        };
        let awake = self.gather(self.state.interest.zones, Concerns::ALL, watches)?;
        let before = std::mem::replace(&mut self.state.derived.awake, awake.clone());
        if self.loading {
            return Ok(());
        }
        let missing_from = |all: &[Instance], instance: &Instance| all.iter().all(|other| other.id() != instance.id());
        for instance in before.iter().filter(|instance| missing_from(&awake, instance)) {
            self.tell(instance, built_in::DEACTIVATE)?;
        }
        for instance in awake.iter().filter(|instance| missing_from(&before, instance)) {
            self.tell(instance, built_in::ACTIVATE)?;
            if matches!(instance.ability.kind, AbilityKind::Triggered { retroactive: true, .. }) {
                self.catch_up_on_history(instance)?;
            }
        }
        Ok(())
    }

    /// Only the ability concerned hears this, since one that has stopped working is no listener.
    fn tell(&mut self, instance: &Instance<'a>, kind: u8) -> Flow {
        let context = Context { parent: self.latest_entry(), instance: None, ..self.context_of(instance) };
        let event = Event {
            target: Some(instance.holder),
            about: Some(instance.id()),
            stage: Stage::Happened,
            ..self.event(kind, &context)
        };
        let event = self.propose(event)?;
        self.offer(instance, event, Phase::Action)
    }

    fn catch_up_on_history(&mut self, instance: &Instance<'a>) -> Flow {
        // Events of the current wave have yet to be heard in the usual way.
        let unheard = |run: &Self, event, phase| phase > Phase::CacheUpdate && run.state.waiting.wave.contains(&event);
        for event in 0..self.state.events.len() {
            self.spend(1)?;
            let Event { kind, stage, heard, .. } = self.state.events[event];
            let pattern = instance
                .ability
                .kind
                .patterns()
                .iter()
                .find(|pattern| pattern.event == kind && kind != built_in::ACTIVATE);
            if let Some(pattern) =
                pattern.filter(|pattern| stage == Stage::Happened && heard && !unheard(self, event, pattern.phase))
            {
                self.offer(instance, event, pattern.phase)?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, instance: &Instance<'a>, event: usize, phase: Phase) -> Flow {
        let mut context = Context {
            event: Some(event),
            phase: Some(phase),
            parent: self.latest_entry(),
            ..self.context_of(instance)
        };
        let kind = self.state.events[event].kind;
        for pattern in instance.ability.kind.patterns().iter().filter(|pattern| pattern.event == kind) {
            if self.holds(&pattern.test, &mut context)? {
                return self.nested(|run| run.fire(instance, event, context));
            }
        }
        Ok(())
    }
}

impl<'a> View<'a> {
    fn printed(card: CardRef<'a>, controller: ObjectId) -> Self {
        let abilities = card.face.abilities.iter().map(|ability| (&**ability, None)).collect();
        Self { card, controller, traits: card.face.traits.clone(), abilities }
    }

    fn add(&mut self, stat: StatId, amount: i32) -> Flow {
        self.traits.stats[stat] =
            self.traits.stats[stat].checked_add(amount).map_or_else(|| limit("arithmetic"), Ok)?;
        Ok(())
    }

    fn gain(&mut self, ability: &'a Ability, grant: &Rc<Grant<'a>>, interest: &mut Interest) {
        interest.notice(ability);
        self.traits.concerns |= Concerns::of([ability]);
        self.abilities.push((ability, Some(grant.clone())));
        if let AbilityKind::Keyword { parts, .. } = &ability.kind {
            parts.iter().for_each(|part| self.gain(part, grant, interest));
        }
    }

    /// A keyword's parts follow it in the list.
    fn lose(&mut self, keyword: cardwright_lang::word::Word) {
        fn size(ability: &Ability) -> usize {
            1 + if let AbilityKind::Keyword { parts, .. } = &ability.kind {
                parts.iter().map(|part| size(part)).sum()
            } else {
                0
            }
        }
        let mut dropping = 0;
        self.abilities.retain(|(ability, _)| {
            if dropping == 0 && matches!(ability.kind, AbilityKind::Keyword { word, .. } if word == keyword) {
                dropping = size(ability);
            }
            let keeps = dropping == 0;
            dropping = dropping.saturating_sub(1);
            keeps
        });
    }
}
