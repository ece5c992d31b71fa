//! From a run to its result.

use cardwright_lang::ir::{AbilityKind, Aspect, Edit, NOWHERE, NoteId, SUBTYPES, StatId, bits};
use cardwright_lang::rules::CombatRole;
use cardwright_lang::rules::Visibility;

use crate::machine::play::stack;
use crate::machine::{Machine, eval, traits};
use crate::outcome::{Amounts, GameObject, Gap, Modifier, Name, Player, Simulation, StackItem, State, Status};
use crate::state::{self, Context, ObjectId, Thing};
use crate::trace::{Narrator, clipped};

const MOST_GAPS: usize = 10_000;

/// As if the run were complete.
pub(super) fn simulation(m: &mut Machine) -> Simulation {
    // A run may stop with its budget spent; showing its state gets a new one.
    let spent = m.budget.renew();
    let state = state(m);
    m.budget.spent += spent;
    let (words, game_over, cards) = (m.narrator(), m.state.is_over(), m.state.cards());
    let fingerprint = cards.own.iter().fold(cards.catalog.digest(), |digest, card| digest.rotate_left(7) ^ card.digest);
    Simulation {
        status: Status::Completed,
        actions_done: m.chooser.actions_done,
        game_over,
        winner: m.state.players_in_turn_order().next().filter(|_| game_over).map(|seat| words.id(seat).into()),
        rejection: None,
        decision: None,
        limit: None,
        gaps: gaps(words),
        assumed: m.trace.assumptions(words),
        unused_choices: m.chooser.unused().map(|(entry, _)| entry).collect(),
        invented_choices: m.chooser.invented.clone().unwrap_or_default(),
        fingerprint: format!("{fingerprint:016x}"),
        work: m.budget.spent,
        state,
        trace: m.trace.worded(words),
    }
}

/// The current incarnation of every card that has been anywhere.
fn cards(words: Narrator) -> impl Iterator<Item = ObjectId> {
    let handles = &words.state.handles()[words.state.seats().len()..];
    handles.iter().map(|handle| handle.current).filter(move |&id| words.state[id].zone != NOWHERE)
}

fn gaps(words: Narrator) -> Vec<Gap> {
    let unplayable = cards(words).filter(|&id| !words.state[id].card.card.playable && !words.is_hidden(id));
    let of =
        |id: ObjectId| words.state[id].card.card.faces.iter().flat_map(|face| face.gaps()).map(move |text| (id, text));
    let gaps = unplayable.flat_map(of).take(MOST_GAPS);
    gaps.map(|(id, text)| Gap { object: words.id(id).into(), text: clipped(text).into() }).collect()
}

pub(super) fn state(m: &mut Machine) -> State {
    // A run may stop inside a batch, or while traits are being worked out.
    if m.state.are_traits_stale() || m.state.derived().is_rewound {
        m.state.freeze();
        if traits::refresh(m).is_err() {
            m.budget.renew();
            traits::bring_to(m, !0).ok();
        }
        m.state.thaw();
    }
    let (words, turn) = (m.narrator(), m.state.turn());
    let player = |seat: ObjectId| {
        let resources = m.rules.resources().iter().zip((0..).map(NoteId::new));
        let amounts = resources.map(|(rule, note)| (rule.name.as_str().into(), m.state[seat].note(note).number()));
        Player {
            id: words.id(seat),
            resources: Amounts(amounts.collect()),
            counters: counters(words, seat),
            lost: m.state.has_lost(seat),
            modifiers: modifiers(m, seat),
        }
    };
    State {
        active_player: words.id(turn.active),
        phase: m.rules.phases[m.rules.steps[turn.step].phase].as_str().into(),
        step: m.rules.steps[turn.step].name.as_str().into(),
        stack: stack::live_items(&m.state).map(|item| stack_item(words, item)).collect(),
        turn: turn.number,
        players: m.state.seats().map(player).collect(),
        objects: objects(m),
    }
}

fn stack_item(words: Narrator, item: &state::StackItem) -> StackItem {
    let (source, is_spell) = (item.spell.unwrap_or(item.context.this), item.spell.is_some());
    let is_shown = !words.is_hidden(source);
    let shown_id = |id| words.shown_id(id).unwrap_or_else(|| "?".into());
    let ability = item.context.instance.filter(|_| !is_spell && is_shown).map(|instance| instance.ability);
    StackItem {
        id: shown_id(item.object().unwrap_or(source)),
        name: if is_shown {
            Name::from(&*clipped(&words.state[source].shown_card().face.name))
        } else {
            Name::default()
        },
        source: (!is_spell).then(|| shown_id(source)),
        controller: words.id(item.context.you),
        text: ability.map(|ability| clipped(&ability.text).into()),
        targets: item.targets().filter_map(Thing::object).map(shown_id).collect(),
    }
}

fn counters(words: Narrator, id: ObjectId) -> Amounts {
    let counters = words.state[id].counters.iter();
    Amounts(counters.map(|&(word, count)| (Name::from(&*clipped(&words.counter_name(word))), count)).collect())
}

fn modifiers<'a>(m: &Machine<'a>, id: ObjectId) -> Vec<Modifier> {
    if !m.options.modifiers {
        return Vec::new();
    }
    let words = m.narrator();
    let shown = |modifier: &state::Modifier<'a>| {
        cardwright_interrupt::point();
        let mut adds = Amounts::default();
        for (edit, value) in modifier.edits(!0).filter(|(_, value)| value.number() != 0) {
            if let Edit::Stat { aspect: Aspect::Add, stat, .. } = *edit {
                let name = &m.rules.stats[stat].reads_as;
                adds.set(name, adds[name.as_str()].saturating_add(value.number()));
            }
        }
        Modifier {
            text: clipped(&words.changes(modifier)).into(),
            adds,
            source: words.shown_id(modifier.source),
            until: modifier.until.map(|until| clipped(&until.text).into()),
            continuous: modifier.is_aura(),
            cue: modifier.change.cue.as_deref().map(|cue| clipped(cue).into()),
        }
    };
    m.state[id].modifiers.iter().map(|borne| shown(&borne.modifier)).collect()
}

/// The ids of those that an object attacks, or blocks, and that are still there.
fn opposed(words: Narrator, id: ObjectId, role: CombatRole) -> impl Iterator<Item = Name> {
    let object = &words.state[id];
    let is_in_role = role.flag.is_none_or(|flag| object.note(flag).flag());
    let others = if is_in_role { object.note(role.against).things() } else { &[] };
    others
        .iter()
        .filter_map(|thing| thing.object())
        .filter(move |&other| words.state[other].is_present())
        .map(move |other| words.shown_id(other).unwrap_or_else(|| "?".into()))
}

fn objects(m: &mut Machine) -> Vec<GameObject> {
    let mut places = vec![None; m.state.objects().len()];
    for zone in m.state.zones() {
        let mut counts = [0; u8::BITS as usize];
        for &id in &zone.pile {
            let count = &mut counts[m.state[id].owner.index()];
            places[id] = Some(*count);
            *count += 1;
        }
    }
    let words = m.narrator();
    let mut seen = Vec::with_capacity(m.state.handles().len());
    seen.extend(cards(words));
    // What is treated as though it did not exist is in no pile, and comes after those that are.
    for &id in &seen {
        let object = &m.state[id];
        if places[id].is_none() && !object.is_gone() {
            let is_beside =
                |other: &&ObjectId| (m.state[**other].zone, m.state[**other].owner) == (object.zone, object.owner);
            places[id] = Some(seen.iter().filter(is_beside).filter(|&&other| places[other].is_some()).count());
        }
    }
    let hidden: Vec<_> = seen.extract_if(.., |&mut id| words.is_hidden(id)).collect();
    let mut objects: Vec<GameObject> = Vec::with_capacity(seen.len() + hidden.len());
    for (index, &id) in seen.iter().enumerate() {
        // Most of a state is the copies that fill its decks.
        if index > 0 && m.state[id].is_twin_of(&m.state[seen[index - 1]]) {
            objects.extend_from_within(index - 1..);
            objects[index].id = m.narrator().id(id);
        } else {
            objects.extend(std::iter::once_with(|| back(m.narrator(), id)));
            show_face(m, id, &mut objects[index]);
        }
        objects[index].modifiers = modifiers(m, id);
        objects[index].place = places[id];
    }
    objects.extend(backs(m, hidden, &places));
    objects
}

/// Without its place and its modifiers.
pub(crate) fn object(m: &mut Machine, id: ObjectId) -> GameObject {
    let mut shown = back(m.narrator(), id);
    show_face(m, id, &mut shown);
    shown
}

/// What anyone can see of an object.
#[inline]
fn back(words: Narrator, id: ObjectId) -> GameObject {
    let (object, combat) = (&words.state[id], &words.state.rules().combat);
    let owner = words.id(object.owner);
    GameObject {
        controller: if object.controller == object.owner { owner.clone() } else { words.id(object.controller) },
        owner,
        zone: Name::from(&*clipped(&words.state.rules().zones[object.zone].name)),
        position: object.position.unwatched().map(Into::into),
        tapped: object.tapped,
        face_down: object.face_down,
        damage: object.damage,
        attacking: combat.attacking.and_then(|role| opposed(words, id, role).next()),
        blocking: combat.blocking.map_or_else(Vec::new, |role| opposed(words, id, role).collect()),
        ceased: object.is_gone(),
        ..GameObject::default()
    }
}

/// In an order and with ids that say nothing of which card is which.
fn backs(m: &mut Machine, mut hidden: Vec<ObjectId>, places: &[Option<usize>]) -> Vec<GameObject> {
    hidden.sort_by_key(|&id| (m.state[id].zone, m.state[id].owner, places[id]));
    let numbered = hidden.into_iter().zip(1..).map(|(id, number)| {
        let own = &m.state[id];
        // What a face-down permanent counts as is there for all to see.
        let is_masked = own.face_down
            && m.rules.zones[own.zone].visibility == Visibility::Everyone
            && own.shown_card().id.card != own.card.id.card;
        let seen = if is_masked { object(m, id) } else { back(m.narrator(), id) };
        let (card, name, attached_to) = Default::default();
        GameObject { id: Name::numbered("?", number), hidden: true, place: places[id], card, name, attached_to, ..seen }
    });
    numbered.collect()
}

/// Adds to its [`back`].
fn show_face(m: &mut Machine, id: ObjectId, shown: &mut GameObject) {
    shown.stats = stats(m, id);
    let (words, object) = (m.narrator(), &m.state[id]);
    for (ability, _) in object.abilities() {
        match &ability.kind {
            AbilityKind::Keyword { name, .. } if !shown.keywords.iter().any(|known| **known == **name) => {
                shown.keywords.push(Name::from(&**name));
            }
            _ => {}
        }
    }
    let subtypes = object.traits().words.iter().filter(|(tag, _)| *tag == SUBTYPES);
    let own = &object.shown_card().card.spellings;
    let name = |text| Name::from(&*clipped(text));
    shown.id = words.id(id);
    shown.card = name(&object.shown_card().card.key);
    shown.name = name(object.name());
    shown.attached_to = object.host.filter(|&host| !words.state[host].is_gone()).map(|host| words.id(host));
    if !object.counters.is_empty() {
        shown.counters = counters(words, id);
    }
    bits(object.traits().types).for_each(|index| shown.types.push(name(&words.state.rules().types[index])));
    subtypes.for_each(|&(_, word)| shown.subtypes.push(name(own.get(word).unwrap_or_else(|| words.spell(word)))));
}

/// The stats that its card prints or a modifier has changed, and the game's reports on those.
fn stats(m: &mut Machine, id: ObjectId) -> Amounts {
    let (rules, reports, printed) = (m.rules, &m.procedures.reports, &m.state[id].shown_card().face.printed_stats);
    let is_shown = |m: &Machine, stat: StatId| {
        !rules.stats[stat].hidden
            && (printed.contains(&stat) || m.state[id].traits().stat(stat) != rules.stats[stat].default)
    };
    let mut stats = Amounts(Vec::with_capacity(printed.len() + reports.len()));
    for stat in (0..rules.stats.len()).map(StatId::new).filter(|&stat| is_shown(m, stat)) {
        stats.set(&rules.stats[stat].reads_as, m.state[id].traits().stat(stat));
    }
    let context = Context::of(id, m.state[id].controller, None);
    for report in reports {
        if is_shown(m, report.beside)
            && let Ok(value) =
                m.without_rolling(|m| eval::number(m, &report.value, &context.scope().about(report.slot, id)))
        {
            stats.set(&report.name, value);
        }
    }
    stats
}
