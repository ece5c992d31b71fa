//! When a static ability gains and loses members: as soon as anything changes, or when the game settles.

use cardwright_lang::ir::{Aspect, Aspects, Phase};
use cardwright_lang::policies::AuraTiming;
use smallvec::SmallVec;

use crate::machine::events::listeners::Instances;
use crate::machine::traits::auras::{self, Aura};
use crate::machine::traits::{self, SOURCES, dependency};
use crate::machine::{Flow, Machine};
use crate::state::{AuraGroup, EntryIndex, Instance, InstanceId, ObjectId, Property, Topics, Watcher};

fn is(m: &Machine, timing: AuraTiming) -> bool {
    m.rules.policies.auras == timing && m.state.interest().static_aspects != 0
}

/// Current auras are grouped by layer. Settled ones keep their sources in the first group, and what they read to
/// lose and to gain members in the first two.
fn group<'m, 'a>(m: &'m mut Machine<'a>, index: usize) -> &'m mut AuraGroup<'a> {
    let groups = &mut m.state.edit_derived().auras;
    if groups.len() <= index {
        groups.resize_with(index + 1, AuraGroup::default);
    }
    &mut groups[index]
}

fn read_by(m: &Machine, index: usize) -> Topics {
    m.state.derived().auras.get(index).map_or(Topics::NONE, |group| group.read)
}

/// What has to bring about a new derivation of traits when it changes.
pub(in crate::machine) fn read_by_traits(m: &Machine) -> Topics {
    let groups = m.state.derived().auras.iter().filter(|_| is(m, AuraTiming::Current));
    groups.fold(Topics::NONE, |read, group| read | group.read)
}

/// Current auras look again, each layer at what the earlier ones make of things. Gives the changes with their own.
pub(in crate::machine) fn before_traits(m: &mut Machine, mut changes: Topics) -> Flow<Topics> {
    if !is(m, AuraTiming::Current) {
        return Ok(changes);
    }
    let mut earlier = 0;
    for (index, &layer) in m.rules.layers.iter().enumerate() {
        let is_used = m.state.interest().static_aspects & layer != 0;
        if is_used && (changes | Topics::UNFORESEEN).meets(read_by(m, index) | SOURCES) {
            let (fresh, read) = m.watch(|m| refresh_layer(m, index, earlier))?;
            *group(m, index) = AuraGroup { read, ..fresh };
            changes |= m.state.take_changes(Watcher::Traits);
        }
        earlier |= layer;
    }
    Ok(changes)
}

fn refresh_layer<'a>(m: &mut Machine<'a>, index: usize, earlier: Aspects) -> Flow<AuraGroup<'a>> {
    let (layer, has_dependency) = (m.rules.layers[index], m.rules.policies.dependency);
    traits::bring_to(m, earlier)?;
    let mut found = auras::working(m, layer)?;
    let is_carried = m.state.derived().auras.iter().take(index).any(|group| !group.ongoing.is_empty());
    let is_settled =
        has_dependency && !is_carried && !m.is_plain() && found.iter().all(|aura| aura.is_settled(&m.state));
    // A static ability that a lasting effect grants in this very layer is not among those found.
    if is_settled && (layer & Aspect::Abilities.bit() == 0 || !dependency::may_matter(m, layer, &[], Topics::NONE)) {
        let sources: Vec<InstanceId> = found.iter().map(|aura| aura.source).collect();
        auras::drop_orphans(m, &sources, layer)?;
        return Ok(AuraGroup { sources, ..AuraGroup::default() });
    }
    keep_members(m, index, earlier, &mut found)?;
    let (outcomes, read) = m.watch(|m| found.iter().map(|aura| aura.outcome(m)).collect::<Flow<Vec<_>>>())?;
    m.read |= read;
    let placed = if has_dependency && dependency::may_matter(m, layer, &found, read) {
        dependency::order(m, layer, found)?
    } else {
        let place = |(aura, outcome): (Aura<'a>, _)| aura.modifiers(m, outcome, aura.rank).map(|all| (aura, all));
        found.into_iter().zip(outcomes).map(place).collect::<Flow<_>>()?
    };
    let mut group = AuraGroup { sources: placed.iter().map(|(aura, _)| aura.source).collect(), ..AuraGroup::default() };
    auras::drop_orphans(m, &group.sources, layer)?;
    for (aura, modifiers) in placed {
        if has_dependency && aura.begun.is_none() && aura.change().aspects() & !(earlier | layer) != 0 {
            group.ongoing.push(aura.instance());
        }
        aura.keep(m, modifiers)?;
    }
    Ok(group)
}

/// A static ability keeps, in later layers, the objects that it reached in its first.
fn keep_members<'a>(m: &mut Machine<'a>, index: usize, earlier: Aspects, found: &mut Vec<Aura<'a>>) -> Flow {
    let (layer, groups) = (m.rules.layers[index], &m.state.derived().auras);
    for instance in groups.iter().take(index).flat_map(|group| &group.ongoing) {
        if found.iter().all(|aura| aura.source != instance.id()) {
            found
                .extend(Some(Aura::new(&m.state, instance, layer)).filter(|aura| aura.change().aspects() & layer != 0));
        }
    }
    for aura in found {
        let groups = m.state.derived().auras.iter().take(index);
        if groups.flat_map(|group| &group.sources).any(|source| *source == aura.source) {
            m.read |= Topics::MODIFIERS;
            aura.begun = Some(aura.holders(m, earlier)?);
        }
    }
    Ok(())
}

/// Makes an object's static abilities the newest, as it is attached or turned over.
#[inline]
pub(in crate::machine) fn renew(m: &mut Machine, id: ObjectId) {
    if m.rules.policies.dependency {
        let now = m.state.tick();
        m.state.write(id, Property::Stamped(now));
    }
}

/// A settled aura arrives and leaves with its source at once.
pub(in crate::machine) fn after_traits(m: &mut Machine, changes: Topics) -> Flow {
    if !is(m, AuraTiming::Settled) || !changes.meets(SOURCES) {
        return Ok(());
    }
    let (found, cause) = (auras::sources(m, !0)?, m.trace.latest());
    let sources: Vec<InstanceId> = found.iter().map(Instance::id).collect();
    if m.state.derived().auras.first().map_or(sources.is_empty(), |known| known.sources == sources) {
        return Ok(());
    }
    auras::drop_orphans(m, &sources, !0)?;
    let known = std::mem::replace(&mut group(m, 0).sources, sources);
    m.spend(known.len() * found.len() / 16)?;
    let mut new = found.iter().filter(|instance| !known.contains(&instance.id()));
    new.try_for_each(|instance| extend(m, instance, cause))
}

/// At `AuraRemoval`, every settled aura leaves what is no longer in it; at `AuraAddition`, reaches what now is.
#[inline(always)]
pub(crate) fn settle(m: &mut Machine, phase: Phase, parent: Option<EntryIndex>) -> Flow {
    traits::sync(m)?;
    let (index, watcher) = place_of(phase);
    let is_due = is(m, AuraTiming::Settled)
        && (m.state.changes(watcher) | Topics::UNFORESEEN).meets(read_by(m, index) | SOURCES | Topics::AURA_LOST);
    if is_due { settle_all(m, phase, parent) } else { Ok(()) }
}

/// The group and the watcher of one of the two phases.
#[inline]
fn place_of(phase: Phase) -> (usize, Watcher) {
    if phase == Phase::AuraRemoval { (0, Watcher::AuraRemoval) } else { (1, Watcher::AuraAddition) }
}

/// What makes any settled aura look again: whose it is may have changed, or something has lost an aura's modifier.
const UNSETTLING: Topics = Topics::CONTROL.and(Topics::AURA_LOST).and(Topics::UNFORESEEN);

#[inline(never)]
fn settle_all(m: &mut Machine, phase: Phase, parent: Option<EntryIndex>) -> Flow {
    let ((index, watcher), is_removal) = (place_of(phase), phase == Phase::AuraRemoval);
    let changes = m.state.take_changes(watcher);
    let (writes, mut has_nothing_to_add) = (m.state.writes(), is_removal);
    let (sources, mut all) = match same_sources(m, index, changes) {
        Some(sources) => (sources, Topics::NONE),
        None => m.watch(|m| auras::sources(m, !0))?,
    };
    let (mut reads, mut for_adding) = (Reads::new(), Reads::new());
    for instance in &sources {
        let id = instance.id();
        let (is_complete, read) = match still_stands(m, index, id, changes | m.state.changes(watcher)) {
            Some(read) => (false, read),
            None if is_removal => m.watch(|m| withdraw(m, instance, parent))?,
            None => m.watch(|m| extend(m, instance, parent).map(|()| false))?,
        };
        reads.push((id, read));
        all |= read;
        if has_nothing_to_add {
            let added = || still_stands(m, 1, id, m.state.changes(Watcher::AuraAddition));
            match is_complete.then_some(read).or_else(added) {
                Some(read) => for_adding.push((id, read)),
                None => has_nothing_to_add = false,
            }
        }
    }
    set_reads(m, index, &reads, all);
    if has_nothing_to_add && m.state.writes() == writes {
        m.state.take_changes(Watcher::AuraAddition);
        set_reads(m, 1, &for_adding, for_adding.iter().fold(all, |all, &(_, read)| all | read));
    }
    traits::sync(m)
}

/// The auras that looked last time, if these changes have left them and their order as they were.
fn same_sources<'a>(m: &Machine<'a>, index: usize, changes: Topics) -> Option<Instances<'a>> {
    if changes.meets(SOURCES | Topics::TURN | Topics::HOST) || m.is_plain() {
        return None;
    }
    let mut sources = Instances::new();
    for &(InstanceId { holder, ability, grant }, _) in &m.state.derived().auras.get(index)?.reads {
        let grant = match grant {
            Some(id) => Some(m.state.modifier(holder, id)?.modifier.clone()),
            None => None,
        };
        sources.push(Instance { holder, ability, grant });
    }
    Some(sources)
}

type Reads<'a> = SmallVec<[(InstanceId<'a>, Topics); 8]>;

/// What an aura read when it last looked, if none of that is among these changes.
fn still_stands(m: &Machine, index: usize, aura: InstanceId, changes: Topics) -> Option<Topics> {
    let &(_, read) = m.state.derived().auras.get(index)?.reads.iter().find(|(known, _)| *known == aura)?;
    let is_stale = changes.meets(read | UNSETTLING) || read.meets(Topics::UNFORESEEN);
    (!is_stale).then_some(read)
}

fn set_reads<'a>(m: &mut Machine<'a>, index: usize, reads: &Reads<'a>, all: Topics) {
    if m.state.derived().auras.get(index).is_none_or(|known| known.read != all || known.reads[..] != reads[..]) {
        let group = group(m, index);
        (group.read, group.reads) = (all, reads.to_vec());
    }
}

fn settling<'a>(m: &Machine<'a>, instance: &Instance<'a>, phase: Phase, parent: Option<EntryIndex>) -> Aura<'a> {
    let mut aura = Aura::new(&m.state, instance, !0);
    (aura.context.parent, aura.context.phase) = (parent, Some(phase));
    aura
}

/// True if it is now just as it should be, with no member to gain either.
fn withdraw<'a>(m: &mut Machine<'a>, instance: &Instance<'a>, parent: Option<EntryIndex>) -> Flow<bool> {
    let aura = settling(m, instance, Phase::AuraRemoval, parent);
    let holders = aura.holders(m, !0)?;
    if holders.is_empty() {
        return Ok(!m.is_plain() && m.without_rolling(|m| aura.reach(m))?.is_empty());
    }
    let members = aura.reach(m)?;
    m.spend(members.len())?;
    if members.len() == holders.len() && members.iter().all(|member| holders.binary_search(member).is_ok()) {
        return Ok(aura.is_constant());
    }
    aura.withdraw(m, &members).map(|()| false)
}

fn extend<'a>(m: &mut Machine<'a>, instance: &Instance<'a>, parent: Option<EntryIndex>) -> Flow {
    let aura = settling(m, instance, Phase::AuraAddition, parent);
    let members = aura.reach(m)?;
    aura.extend(m, &members)
}
