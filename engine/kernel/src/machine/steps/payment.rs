//! Paying a price in symbols from a player's pools.

use cardwright_lang::ir::{Due, NoteId, Num, PriceOf, Set, Way};
use cardwright_lang::procedures::TraceKind;
use smallvec::SmallVec;

use crate::machine::play::{Missing, Owed};
use crate::machine::{Flow, Halt, Limit, Machine, eval};
use crate::state::{Context, ObjectId, Property, Topics, Value};
use crate::trace::Remark;

/// Covering a price recurses once for each symbol.
const MAX_SYMBOLS: usize = 64;

/// How much a player has of each resource.
type Purse = SmallVec<[i64; 8]>;

#[inline(never)]
pub(super) fn pay<'a>(
    m: &mut Machine<'a>,
    by: &'a Set,
    price: &'a PriceOf,
    extra: &'a Num,
    due: Due,
    context: &Context<'a>,
) -> Flow {
    m.read = Topics::ALL;
    let scope = context.scope();
    let price = match price {
        PriceOf::Written(price) => Some(price),
        PriceOf::Card(card) => {
            eval::first_object(m, card, &scope)?.and_then(|id| m.state[id].shown_card().face.price.as_ref())
        }
    };
    let Some((price, player)) = price.zip(eval::player(m, by, &scope)?) else {
        return m.reject("cost", |words| format!("{} has no cost that can be paid", words.label(context.this)));
    };
    if price.x > 0 && due != Due::Never {
        m.arguments_read.x = true;
        if m.arguments.missing == Missing::Halts {
            return Err(Halt::NeedsArguments);
        }
    }
    let extra = eval::number(m, extra, &scope)?;
    let mut total = if due == Due::Never { m.arguments.owed.clone() } else { std::mem::take(&mut m.arguments.owed) };
    total.generic = total.generic.saturating_add(price.generic).saturating_add(extra);
    total.x = total.x.saturating_add(price.x);
    total.symbols.extend(price.symbols.iter().map(Vec::as_slice));
    if total.symbols.len() > MAX_SYMBOLS {
        return Err(Halt::Limit(Limit::Symbols));
    }
    if due == Due::Later {
        m.arguments.owed = total;
        return Ok(());
    }
    let left = plan(m, player, &total, context)?;
    match due {
        Due::Never => Ok(()),
        _ if m.is_checking => Err(Halt::WouldChange),
        _ => spend(m, player, &left, context),
    }
}

fn amount_held(m: &Machine, player: ObjectId, note: NoteId) -> i64 {
    m.state[player].note(note).number().into()
}

/// What the player would have left.
fn plan<'a>(m: &mut Machine<'a>, player: ObjectId, total: &Owed, context: &Context<'a>) -> Flow<Purse> {
    let generic = i64::from(total.generic) + i64::from(total.x) * i64::from(context.x);
    let mut left = Purse::from_elem(0, m.rules.resources().len());
    for (note, value) in &m.state[player].notes {
        if let Some(amount) = left.get_mut(note.index()) {
            *amount = value.number().into();
        }
    }
    if cover(m, &total.symbols, generic, &mut left)? {
        return Ok(left);
    }
    let rules = m.rules;
    m.reject("cost", |words| {
        let held = rules.pools.iter().filter(|pool| left[pool.index()] > 0);
        let held: Vec<String> =
            held.map(|&pool| format!("{} {}", left[pool.index()], rules.notes[pool].name)).collect();
        let held = if held.is_empty() { "nothing".to_owned() } else { held.join(", ") };
        format!("{} cannot pay for {} with {held}", words.label(player), words.label(context.this))
    })
}

fn spend<'a>(m: &mut Machine<'a>, player: ObjectId, left: &[i64], context: &Context<'a>) -> Flow {
    for (note, &after) in left.iter().enumerate().map(|(index, after)| (NoteId::new(index), after)) {
        let (paid, name) = (amount_held(m, player, note) - after, &m.rules.notes[note].name);
        if paid != 0 {
            m.state.write(player, Property::Note(note, Value::Number(after as i32)));
            let remark = || Remark::new(TraceKind::Pay, "{target} pays {amount} {word}").target(player);
            m.record(context, || remark().amount(paid as i32).word(name))?;
        }
    }
    Ok(())
}

/// Tries each symbol's ways in the order written. On success `left` holds what remains; otherwise it is as it was.
fn cover(m: &mut Machine, symbols: &[&[Way]], generic: i64, left: &mut [i64]) -> Flow<bool> {
    m.spend(1)?;
    let Some((ways, rest)) = symbols.split_first() else { return cover_generic(m, generic.max(0), left) };
    for way in *ways {
        match *way {
            Way::Generic(more) if cover(m, rest, generic + i64::from(more), left)? => return Ok(true),
            Way::Resource { note, amount } if left[note] >= amount.into() => {
                left[note] -= i64::from(amount);
                if cover(m, rest, generic, left)? {
                    return Ok(true);
                }
                left[note] += i64::from(amount);
            }
            _ => {}
        }
    }
    Ok(false)
}

/// The game's first pool is spent first, then always the fullest, which leaves the most ways to pay for what follows.
fn cover_generic(m: &mut Machine, amount: i64, left: &mut [i64]) -> Flow<bool> {
    let pools = &m.rules.pools;
    if pools.iter().map(|&pool| left[pool].max(0)).sum::<i64>() < amount {
        return Ok(false);
    }
    let Some(&first) = pools.first() else { return Ok(true) };
    let from_first = left[first].clamp(0, amount);
    left[first] -= from_first;
    for _ in from_first..amount {
        m.spend(1)?;
        if let Some(&fullest) = pools.iter().rev().max_by_key(|&&pool| left[pool]) {
            left[fullest] -= 1;
        }
    }
    Ok(true)
}
