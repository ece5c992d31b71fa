//! Static abilities. Each keeps a modifier on every object that it reaches; the game's policy says when it looks again.

use cardwright_lang::ir::{Ability, AbilityKind, Aspects, Change, Edit, Num, Set, Zones};
use cardwright_lang::procedures::TraceKind;

use crate::machine::events::listeners::{Instances, gather};
use crate::machine::steps::modifiers;
use crate::machine::{Flow, Machine, eval};
use crate::state::{Concerns, Context, Instance, InstanceId, Modifier, ObjectId, Objects, Origin, Rank, State};

/// The static abilities that are working and that change something in these layers.
pub(in crate::machine) fn sources<'a>(m: &mut Machine<'a>, layers: Aspects) -> Flow<Instances<'a>> {
    gather(m, Concerns::aspects(layers), |ability: &Ability, zone: Zones| {
        ability.zones.meets(zone)
            && matches!(&ability.kind, AbilityKind::Static { change, .. } if change.aspects() & layers != 0)
    })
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
pub(in crate::machine) struct Aura<'a> {
    pub source: InstanceId<'a>,
    pub layers: Aspects,
    pub context: Context<'a>,
}

impl<'a> Aura<'a> {
    pub fn new(state: &State<'a>, instance: &Instance<'a>, layers: Aspects) -> Self {
        Self { source: instance.id(), layers, context: state.context_of(instance) }
    }

    fn made(&self, modifier: &Modifier<'a>, layers: Aspects) -> bool {
        modifier.made_by == Some(self.source) && modifier.is_aura() && (modifier.aspects & layers != 0 || layers == !0)
    }

    /// Whether what it gives its members never changes.
    pub fn is_constant(&self) -> bool {
        matches!(&self.source.ability.kind, AbilityKind::Static { change, .. } if is_constant(change))
    }

    /// The objects that hold a modifier from it in these layers, in order of id.
    pub fn holders(&self, m: &mut Machine<'a>, layers: Aspects) -> Flow<Objects> {
        m.spend(m.state.modifier_count() / 8)?;
        let holds =
            |bearer: &ObjectId| m.state[*bearer].modifiers.iter().any(|borne| self.made(&borne.modifier, layers));
        Ok(m.state.bearers().iter().copied().filter(holds).collect())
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

    /// Gives these members its modifier, or a new one where its values have changed. With a `rank`, the modifiers
    /// take that place and are not traced; without, they come after those of effects, oldest first.
    pub fn extend(&self, m: &mut Machine<'a>, members: &[ObjectId], rank: Option<Rank>) -> Flow {
        let AbilityKind::Static { slot, change, .. } = &self.source.ability.kind else { return Ok(()) };
        let (scope, is_constant) = (self.context.scope(), is_constant(change) && !m.is_plain());
        let mut shared = None;
        for &bearer in members {
            m.spend(1 + m.state[bearer].modifiers.len() / 8)?;
            let mut borne = m.state[bearer].modifiers.iter().map(|borne| &borne.modifier);
            let held = borne.find(|held| self.made(held, self.layers));
            if is_constant && held.is_some() {
                continue;
            }
            let (held, scope) = (held.cloned(), scope.about(*slot, bearer));
            let values = shared.take().map_or_else(|| modifiers::values_of(m, change, self.layers, &scope), Ok)?;
            shared = is_constant.then(|| values.clone());
            match held {
                Some(held) if held.values == values => continue,
                Some(held) => modifiers::remove(m, bearer, held.id, TraceKind::ModifierRemoved, &self.context)?,
                None => {}
            }
            let made = modifiers::make(m, bearer, change, values, None, &scope)?;
            let (aspects, origin) = (made.aspects & self.layers, Origin::Aura { is_traced: rank.is_none() });
            let rank = rank.unwrap_or(Rank { is_last: true, ..made.rank });
            modifiers::add(m, Modifier { aspects, origin, rank, ..made }, 0, &self.context)?;
        }
        Ok(())
    }
}

fn is_constant(change: &Change) -> bool {
    change.edits.iter().all(|edit| match edit {
        Edit::Stat { value, .. } => matches!(value, Num::Const(_)),
        Edit::Copy(set) | Edit::Control(set) | Edit::Words { words: set, .. } => {
            matches!(set, Set::Words(_) | Set::Card(_))
        }
        Edit::Types { .. } | Edit::LoseAll | Edit::Lose(_) | Edit::Grant(_) | Edit::Swap(..) => true,
    })
}
