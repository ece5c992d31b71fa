//! What cards have to do with pools: the symbols that they show, and what they can add.

use cardwright_lang::CompiledCard;
use cardwright_lang::ir::{COST, Node, Set, SetField, Way};
use cardwright_lang::rules::Rules;
use cardwright_lang::word::Word;

use super::{objects, things};
use crate::machine::events::entering::is_foreseen;
use crate::machine::{Flow, Machine};
use crate::state::{Object, ObjectId, Scope, Thing, Things, Topics};

fn pool_of(rules: &Rules, way: &Way) -> Option<Word> {
    let Way::Resource { note, .. } = *way else { return None };
    Some(rules.pool_words[rules.place_of_pool(note)?])
}

#[inline(never)]
pub(super) fn count<'a>(m: &mut Machine<'a>, [holders, pools]: &'a [Set; 2], scope: &Scope<'_, 'a>) -> Flow<i32> {
    m.read |= Topics::CARD;
    let (holders, pools) = (objects(m, holders, scope)?, things(m, pools, scope)?);
    // A copy may have been made without its cost.
    let keeps_cost =
        |object: &Object| object.traits().stat(COST) != 0 || object.shown_card().face.traits.stat(COST) == 0;
    let counted = holders.iter().filter(|&&id| keeps_cost(&m.state[id]) && !is_foreseen(&m.state, id));
    let prices = counted.filter_map(|&id| m.state[id].shown_card().face.price.as_ref());
    let is_wanted = |way| pool_of(m.rules, way).is_some_and(|pool| pools.contains(&pool.into()));
    let wants_all = pools.contains(&Word::of("all").into());
    let wants_x = wants_all || pools.contains(&Word::of("X").into());
    let counts = prices.map(|price| {
        let shown = price.symbols.iter().filter(|ways| wants_all || ways.iter().any(is_wanted)).count();
        shown as i32 + if wants_x { price.x } else { 0 }
    });
    Ok(counts.sum())
}

/// The pools that its sources name, take from one of its notes, or take from what others produce.
#[inline(never)]
pub(super) fn produced_by(m: &mut Machine, id: ObjectId) -> Things {
    let (object, mut named, mut borrowing) = (&m.state[id], Things::new(), Vec::new());
    for instance in m.state.instances(id).filter(|instance| instance.ability.source.is_some()) {
        let (mut own, mut borrowed) = (Things::new(), None);
        Node::Ability(instance.ability).for_each(|node| match node {
            Node::Set(Set::Words(words)) => own.extend(words.iter().map(|&word| Thing::from(word))),
            Node::Set(Set::Read(of, SetField::Note(note))) if matches!(**of, Set::This) => {
                own.extend_from_slice(object.note(*note).things());
            }
            Node::Set(set) if borrowed.is_none() && is_produced_by_others(set) => borrowed = Some(set),
            _ => {}
        });
        match borrowed {
            Some(set) => borrowing.push((set, m.state.context_of(&instance))),
            None => named.extend(own),
        }
    }
    // Those that only ask each other produce nothing, so each asks once for the first one's answer.
    if !borrowing.is_empty() && !m.asked_to_produce.contains(&id) {
        let (is_first, listed) = (m.asked_to_produce.is_empty(), m.scratch.len());
        m.asked_to_produce.push(id);
        for (set, context) in borrowing {
            // Only a spent budget stops this, and that stops the caller's next step too.
            named.extend(things(m, set, &context.scope()).unwrap_or_default());
            m.scratch.truncate(listed);
        }
        if is_first {
            m.asked_to_produce.clear();
        }
    }
    m.rules.pool_words.iter().map(|&word| Thing::from(word)).filter(|pool| named.contains(pool)).collect()
}

fn is_produced_by_others(set: &Set) -> bool {
    match set {
        Set::Filter { from, .. } => is_produced_by_others(from),
        _ => matches!(set, Set::Read(_, SetField::Produces)),
    }
}

/// The pools whose symbols are in the cost or the text of any face, reminders in brackets apart.
pub(super) fn shown_on(rules: &Rules, card: &CompiledCard) -> Things {
    let mut shown: Vec<Word> = Vec::new();
    for face in &card.faces {
        let ways = face.price.iter().flat_map(|price| &price.symbols).flatten();
        shown.extend(ways.filter_map(|way| pool_of(rules, way)));
        let outside = face.text.split('(').map(|part| part.split_once(')').map_or(part, |(_, after)| after));
        let symbols = outside.flat_map(|part| part.split('{').skip(1)).filter_map(|part| part.split_once('}'));
        shown.extend(symbols.flat_map(|(symbol, _)| symbol.split('/')).map(Word::of));
    }
    rules.pool_words.iter().filter(|pool| shown.contains(pool)).map(|&pool| pool.into()).collect()
}
