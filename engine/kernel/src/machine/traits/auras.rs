//! Static abilities. Each keeps a modifier on every object that it reaches; the game's policy says when it looks again.

use std::sync::Arc;

use cardwright_lang::ir::{Ability, AbilityKind, Aspect, Aspects, Change, Edit, Num, Set, Slot, Zones};
use cardwright_lang::procedures::TraceKind;

use crate::machine::events::listeners::{Instances, gather};
use crate::machine::steps::modifiers;
use crate::machine::{Flow, Machine, eval};
use crate::state::{
    Borne, Change as Write, Concerns, Context, EditValues, Instance, InstanceId, Modifier, ObjectId, Objects, Origin,
    Rank, State,
};

/// The static abilities that are working and that change something in these layers.
pub(in crate::machine) fn sources<'a>(m: &mut Machine<'a>, layers: Aspects) -> Flow<Instances<'a>> {
    gather(m, Concerns::aspects(layers), |ability: &Ability, zone: Zones| {
        ability.zones.meets(zone)
            && matches!(&ability.kind, AbilityKind::Static { change, .. } if change.aspects() & layers != 0)
    })
}

/// Those of one layer, each with its own age as its rank.
pub(in crate::machine) fn working<'a>(m: &mut Machine<'a>, layer: Aspects) -> Flow<Vec<Aura<'a>>> {
    let mut found = sources(m, layer)?;
    found.retain(|instance| !m.state[instance.holder].is_gone());
    let mut auras: Vec<Aura> = Vec::with_capacity(found.len());
    for instance in &found {
        let earlier = auras.last().filter(|earlier| earlier.source.holder == instance.holder);
        let mut aura = Aura::new(&m.state, instance, layer);
        aura.rank.nth = earlier.map_or(0, |earlier| earlier.rank.nth + 1);
        auras.push(aura);
    }
    Ok(auras)
}

/// Takes away, in these layers, the modifiers of every static ability but these.
pub(in crate::machine) fn drop_orphans<'a>(m: &mut Machine<'a>, working: &[InstanceId<'a>], layers: Aspects) -> Flow {
    m.spend(m.state.aura_modifier_count() * (1 + working.len()) / 16)?;
    let is_orphan = |modifier: &Modifier<'a>| {
        modifier.is_aura()
            && (modifier.aspects & layers != 0 || layers == !0)
            && modifier.made_by.is_some_and(|source| !working.contains(&source))
    };
    let cause = m.trace.latest();
    for orphan in m.state.modifiers_where(is_orphan) {
        let context = Context::of(orphan.source, m.state.turn().active, cause);
        modifiers::remove(m, orphan.bearer, orphan.id, TraceKind::ModifierRemoved, &context)?;
    }
    Ok(())
}

/// One static ability, in some layers.
#[derive(Clone)]
pub(in crate::machine) struct Aura<'a> {
    pub source: InstanceId<'a>,
    grant: Option<Arc<Modifier<'a>>>,
    pub layers: Aspects,
    pub context: Context<'a>,
    pub rank: Rank,
    /// The objects that it reached in an earlier layer, which it keeps in this one.
    pub begun: Option<Objects>,
}

/// What a static ability does: its members in order of id, each with the values of its edits.
pub(in crate::machine) type Outcome = Vec<(ObjectId, EditValues)>;

impl<'a> Aura<'a> {
    pub fn new(state: &State<'a>, instance: &Instance<'a>, layers: Aspects) -> Self {
        let (source, grant, context) = (instance.id(), instance.grant.clone(), state.context_of(instance));
        let mut aura = Self { source, grant, layers, context, rank: Rank::default(), begun: None };
        let holder = &state[source.holder];
        aura.rank.time = match state.rules().policies.dependency {
            false => holder.arrived,
            true if aura.is_defining() => 0,
            true => holder.arrived.max(holder.stamped).max(aura.grant.as_ref().map_or(0, |grant| grant.rank.time)),
        };
        aura
    }

    pub fn instance(&self) -> Instance<'a> {
        Instance { holder: self.source.holder, ability: self.source.ability, grant: self.grant.clone() }
    }

    /// As its holder is now, whose controller may have changed.
    pub fn refreshed(&self, state: &State<'a>) -> Self {
        Self { context: state.context_of(&self.instance()), ..self.clone() }
    }

    fn parts(&self) -> (Slot, &'a Change) {
        match &self.source.ability.kind {
            AbilityKind::Static { slot, change, .. } => (*slot, change),
            _ => unreachable!("only a static ability is an aura"),
        }
    }

    pub fn change(&self) -> &'a Change {
        self.parts().1
    }

    /// Printed or copied, it comes before all else in its layer.
    pub fn is_defining(&self) -> bool {
        self.source.ability.is_defining() && self.grant.as_ref().is_none_or(|grant| grant.aspects & Aspect::COPIED != 0)
    }

    #[inline]
    fn made(&self, modifier: &Modifier<'a>, layers: Aspects) -> bool {
        modifier.is_aura() && modifier.made_by == Some(self.source) && (modifier.aspects & layers != 0 || layers == !0)
    }

    /// Whether it only defines its own holder, in just these layers and always in the same way, and has done so.
    pub fn is_settled(&self, state: &State<'a>) -> bool {
        let is_in_place =
            |borne: &Borne<'a>| self.made(&borne.modifier, self.layers) && borne.modifier.rank == self.rank;
        self.is_defining()
            && self.is_constant()
            && self.change().aspects() & !self.layers == 0
            && state[self.source.holder].modifiers.iter().any(is_in_place)
    }

    /// Whether what it gives its members never changes.
    pub fn is_constant(&self) -> bool {
        is_constant(self.change())
    }

    /// The objects that hold a modifier from it in these layers, in order of id.
    pub fn holders(&self, m: &mut Machine<'a>, layers: Aspects) -> Flow<Objects> {
        m.spend(m.state.modifier_count() / 8)?;
        let is_for_self = matches!(self.source.ability.kind, AbilityKind::Static { to: Set::This, .. });
        let bearers = if is_for_self && !m.is_plain() { &[self.context.this] } else { m.state.bearers() };
        let mut holders = Objects::new();
        for &bearer in bearers {
            if m.state[bearer].modifiers.iter().any(|borne| self.made(&borne.modifier, layers)) {
                holders.push(bearer);
            }
        }
        Ok(holders)
    }

    /// The objects that it reaches now.
    pub fn reach(&self, m: &mut Machine<'a>) -> Flow<Objects> {
        let (ability, scope) = (self.source.ability, self.context.scope());
        match &ability.kind {
            AbilityKind::Static { to, .. } if eval::holds_if_any(m, ability.condition.as_ref(), &scope)? => {
                eval::present_objects(m, to, &scope)
            }
            _ => Ok(Objects::new()),
        }
    }

    pub fn outcome(&self, m: &mut Machine<'a>) -> Flow<Outcome> {
        let mut members = self.begun.clone().map_or_else(|| self.reach(m), Ok)?;
        members.sort_unstable();
        let ((slot, change), scope) = (self.parts(), self.context.scope());
        let is_constant = self.is_constant() && !m.is_plain();
        let mut outcome = Outcome::with_capacity(members.len());
        for bearer in members {
            let held = || m.state[bearer].modifiers.iter().find(|borne| self.made(&borne.modifier, self.layers));
            let known = || outcome.last().map(|(_, values)| values).or_else(|| Some(&held()?.modifier.values));
            let shared = if is_constant { known().cloned() } else { None };
            let values =
                shared.map_or_else(|| modifiers::values_of(m, change, self.layers, &scope.about(slot, bearer)), Ok);
            outcome.push((bearer, values?));
        }
        Ok(outcome)
    }

    /// The modifiers for an outcome. One that is in place already keeps its id, and so do the abilities that it grants.
    pub fn modifiers(&self, m: &mut Machine<'a>, outcome: Outcome, rank: Rank) -> Flow<Vec<Arc<Modifier<'a>>>> {
        let ((slot, change), scope) = (self.parts(), self.context.scope());
        let modifier = |(bearer, values): (ObjectId, EditValues)| {
            m.spend(1 + m.state[bearer].modifiers.len() / 8)?;
            let mut borne = m.state[bearer].modifiers.iter().map(|borne| &borne.modifier);
            let made = match borne.find(|held| self.made(held, self.layers) && held.values == values) {
                Some(held) if held.rank == rank => return Ok(held.clone()),
                Some(held) => Modifier::clone(held),
                None => modifiers::make(m, bearer, change, values, None, &scope.about(slot, bearer))?,
            };
            let (aspects, origin) = (made.aspects & self.layers, Origin::Aura { is_traced: false });
            Ok(Arc::new(Modifier { aspects, origin, rank, ..made }))
        };
        outcome.into_iter().map(modifier).collect()
    }

    /// Makes these, in order of bearer, its only modifiers in its layers.
    pub fn keep(&self, m: &mut Machine<'a>, wanted: Vec<Arc<Modifier<'a>>>) -> Flow {
        m.spend(m.state.modifier_count() / 8 + wanted.len())?;
        for held in m.state.modifiers_where(|held| self.made(held, self.layers)) {
            let place = wanted.binary_search_by_key(&held.bearer, |modifier| modifier.bearer);
            if !place.is_ok_and(|place| Arc::ptr_eq(&wanted[place], &held)) {
                m.state.apply(Write::Detach(held.bearer, held.id));
            }
        }
        for modifier in wanted {
            if m.state.modifier(modifier.bearer, modifier.id).is_none() {
                modifiers::attach(m, Borne { modifier, times_left: 0 })?;
            }
        }
        Ok(())
    }

    /// Leaves everything but these members.
    pub fn withdraw(&self, m: &mut Machine<'a>, members: &[ObjectId]) -> Flow {
        m.spend(m.state.modifier_count() / 8 + members.len())?;
        let mut members = Objects::from_slice(members);
        if members.len() > 1 {
            members.sort_unstable();
        }
        let is_stray =
            |held: &Modifier<'a>| self.made(held, self.layers) && members.binary_search(&held.bearer).is_err();
        let strays = m.state.modifiers_where(is_stray);
        strays.iter().try_for_each(|stray| {
            modifiers::remove(m, stray.bearer, stray.id, TraceKind::ModifierRemoved, &self.context)
        })
    }

    /// Gives these members its modifier, or a new one where its values have changed. The modifiers are traced, and
    /// come after those of effects, oldest first.
    pub fn extend(&self, m: &mut Machine<'a>, members: &[ObjectId]) -> Flow {
        let (slot, change) = self.parts();
        let (scope, is_constant) = (self.context.scope(), is_constant(change) && !m.is_plain());
        let mut shared = None;
        for &bearer in members {
            m.spend(1 + m.state[bearer].modifiers.len() / 8)?;
            let mut borne = m.state[bearer].modifiers.iter().map(|borne| &borne.modifier);
            let held = borne.find(|held| self.made(held, self.layers));
            if is_constant && held.is_some() {
                continue;
            }
            let (held, scope) = (held.cloned(), scope.about(slot, bearer));
            let values = shared.take().map_or_else(|| modifiers::values_of(m, change, self.layers, &scope), Ok)?;
            shared = is_constant.then(|| values.clone());
            match held {
                Some(held) if held.values == values => continue,
                Some(held) => modifiers::remove(m, bearer, held.id, TraceKind::ModifierRemoved, &self.context)?,
                None => {}
            }
            let made = modifiers::make(m, bearer, change, values, None, &scope)?;
            let (aspects, origin) = (made.aspects & self.layers, Origin::Aura { is_traced: true });
            let rank = Rank { is_last: true, ..made.rank };
            modifiers::add(m, Modifier { aspects, origin, rank, ..made }, 0, &self.context)?;
        }
        Ok(())
    }
}

fn is_constant(change: &Change) -> bool {
    change.edits.iter().all(|edit| match edit {
        Edit::Stat { value, .. } => matches!(value, Num::Const(_)),
        Edit::Copy(set) | Edit::Control(set) | Edit::Words { words: set, .. } | Edit::Borrow { cards: set, .. } => {
            matches!(set, Set::Words(_) | Set::Card(_))
        }
        Edit::Types { .. } | Edit::LoseAll | Edit::Lose(_) | Edit::Grant(_) | Edit::Swap(..) => true,
        Edit::Reword(_) => false,
        Edit::KeepName | Edit::KeepAbility | Edit::KeepAbilities => true,
    })
}
