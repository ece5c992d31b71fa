//! Static abilities in games where auras gain and lose members only when the game settles.
//!
//! Each member holds a real modifier. An aura arrives and leaves with its source at once.

use cardwright_lang::ir::{AbilityKind, Aspect, Edit, Phase, StatId};
use cardwright_lang::procedures::TraceKind;

use crate::run::{Flow, Run};
use crate::state::Modifier;
use crate::value::{Context, EntryIndex, Instance, InstanceId, ObjectId};

fn source_of(modifier: &Modifier) -> Option<InstanceId> {
    modifier.made_by.as_ref().filter(|_| modifier.is_aura).map(Instance::id)
}

impl<'a> Run<'a> {
    fn auras(&mut self) -> Flow<Vec<Instance<'a>>> {
        if self.rules.policies.settled_auras && self.state.interest.static_aspects != 0 {
            self.statics(!0)
        } else {
            Ok(Vec::new())
        }
    }

    /// A stat worked out from the object's own modifiers alone.
    pub fn unaided(&self, id: ObjectId, stat: StatId) -> i32 {
        let mut stats = self.state.objects[id].shown_card().face.traits.stats;
        let own = self.state.modifiers.iter().filter(|modifier| modifier.bearer == id && !modifier.is_aura);
        let edits = own.flat_map(|modifier| modifier.change.edits.iter().zip(modifier.values.iter()));
        for layer in &self.rules.layers {
            for (edit, value) in edits.clone().filter(|(edit, _)| edit.aspect().bit() & layer != 0) {
                match *edit {
                    Edit::Stat { aspect: Aspect::Add, stat, .. } => {
                        stats[stat] = stats[stat].saturating_add(value.number())
                    }
                    Edit::Stat { stat, .. } => stats[stat] = value.number(),
                    Edit::Swap(a, b) => stats.swap(a, b),
                    _ => {}
                }
            }
        }
        self.rules.stats[stat].floor.map_or(stats[stat], |floor| floor.max(stats[stat]))
    }

    pub fn follow_aura_sources(&mut self) -> Flow {
        let (auras, cause) = (self.auras()?, self.latest_entry());
        let ids: Vec<InstanceId> = auras.iter().map(Instance::id).collect();
        let known = std::mem::replace(&mut self.state.derived.known_auras, ids.clone());
        let orphans = self
            .state
            .modifiers
            .iter()
            .filter(|modifier| source_of(modifier).is_some_and(|source| !ids.contains(&source)));
        for (id, source) in orphans.map(|modifier| (modifier.grant.id, modifier.grant.source)).collect::<Vec<_>>() {
            self.remove_modifier(id, TraceKind::ModifierRemoved, &Context::of(source, self.state.active, cause))?;
        }
        auras
            .iter()
            .filter(|aura| !known.contains(&aura.id()))
            .try_for_each(|aura| self.refresh_aura(aura, Phase::AuraAddition, cause))
    }

    /// At `AuraRemoval`, every aura leaves what is no longer in it; at `AuraAddition`, reaches what now is.
    pub fn refresh_auras(&mut self, phase: Phase, parent: Option<EntryIndex>) -> Flow {
        self.sync()?;
        // Unless something has happened since this phase last ran, no aura can have gained or lost a member.
        let now = Some((self.state.writes, self.state.events.len(), self.state.waiting.lingering.len()));
        let last = &mut self.state.derived.auras_refreshed[usize::from(phase == Phase::AuraAddition)];
        if std::mem::replace(last, now) != now {
            self.auras()?.iter().try_for_each(|aura| self.refresh_aura(aura, phase, parent))?;
        }
        self.sync()
    }

    fn refresh_aura(&mut self, aura: &Instance<'a>, phase: Phase, parent: Option<EntryIndex>) -> Flow {
        let AbilityKind::Static { slot, change, .. } = &aura.ability.kind else { return Ok(()) };
        let is_its = |modifier: &Modifier| source_of(modifier) == Some(aura.id());
        if phase == Phase::AuraRemoval && !self.state.modifiers.iter().any(is_its) {
            return Ok(());
        }
        let mut context = Context { parent, phase: Some(phase), ..self.context_of(aura) };
        let members = self.covered(aura, &mut context)?;
        self.spend(self.state.modifiers.len() * members.len() / 16)?;
        if phase == Phase::AuraRemoval {
            let strays =
                self.state.modifiers.iter().filter(|modifier| is_its(modifier) && !members.contains(&modifier.bearer));
            let strays: Vec<u64> = strays.map(|modifier| modifier.grant.id).collect();
            return strays
                .into_iter()
                .try_for_each(|id| self.remove_modifier(id, TraceKind::ModifierRemoved, &context));
        }
        for bearer in members {
            let fresh = Modifier { is_aura: true, ..self.modifier(bearer, *slot, change, &mut context)? };
            let held = self.state.modifiers.iter().find(|modifier| is_its(modifier) && modifier.bearer == bearer);
            match held.map(|held| (held.grant.id, held.values == fresh.values)) {
                Some((_, true)) => continue,
                Some((outdated, false)) => self.remove_modifier(outdated, TraceKind::ModifierRemoved, &context)?,
                None => {}
            }
            self.add_modifier(fresh, &context)?;
        }
        Ok(())
    }
}
