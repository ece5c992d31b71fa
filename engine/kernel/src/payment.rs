//! Paying a price in symbols from a player's pools.

use cardwright_lang::ir::{Num, PriceOf, Set};
use cardwright_lang::price::Way;
use cardwright_lang::procedures::TraceKind;

use crate::run::{Flow, Run, limit, rejected};
use crate::trace::Note;
use crate::value::{Context, Value};

/// Covering a price recurses once for each symbol.
const MAX_SYMBOLS: usize = 64;

impl<'a> Run<'a> {
    pub fn pay(
        &mut self,
        by: &'a Set,
        price: &'a PriceOf,
        extra: &'a Num,
        owe: bool,
        context: &mut Context<'a>,
    ) -> Flow {
        let price = match price {
            PriceOf::Written(price) => Some(price),
            PriceOf::Card(card) => self
                .objects(card, context)?
                .first()
                .and_then(|&id| self.state.objects[id].shown_card().face.price.as_ref()),
        };
        let Some((price, player)) = price.zip(self.player(by, context)?) else {
            return rejected("cost", format!("{} has no cost that can be paid", self.label(context.this)));
        };
        self.action.asked.reads_x |= price.x > 0;
        let mut total = std::mem::take(&mut self.action.owed);
        total.generic = total.generic.saturating_add(price.generic).saturating_add(self.number(extra, context)?);
        total.x = total.x.saturating_add(price.x);
        total.symbols.extend_from_slice(&price.symbols);
        if total.symbols.len() > MAX_SYMBOLS {
            return limit("cost symbols");
        }
        if owe {
            self.action.owed = total;
            return Ok(());
        }
        let generic = i64::from(total.generic) + i64::from(total.x) * i64::from(context.x);
        let before: Vec<i64> =
            (0..self.rules.notes.len()).map(|note| self.state.objects[player].note(note).number().into()).collect();
        let mut left = before.clone();
        if !self.cover(&total.symbols, generic, &mut left)? {
            let held = self
                .rules
                .pools
                .iter()
                .filter(|&&pool| before[pool] > 0)
                .map(|&pool| format!("{} {}", before[pool], self.rules.notes[pool].name));
            let held = Some(held.collect::<Vec<_>>().join(", "))
                .filter(|held| !held.is_empty())
                .unwrap_or_else(|| "nothing".to_owned());
            return rejected(
                "cost",
                format!("{} cannot pay for {} with {held}", self.label(player), self.label(context.this)),
            );
        }
        for (note, (before, after)) in
            before.into_iter().zip(left).enumerate().filter(|(_, (before, after))| before != after)
        {
            self.state.objects[player].set_note(note, Value::Number(after as i32));
            self.state.marked();
            let paid = Note::new(TraceKind::Pay, "{target} pays {amount} {word}")
                .target(player)
                .amount((before - after) as i32);
            self.record(paid.word(&self.rules.notes[note].name), context)?;
        }
        Ok(())
    }

    /// Tries each symbol's ways in the order written, and on success leaves in `left` what remains.
    fn cover(&mut self, symbols: &[Vec<Way>], generic: i64, left: &mut [i64]) -> Flow<bool> {
        self.spend(1)?;
        let Some((ways, rest)) = symbols.split_first() else { return self.cover_generic(generic.max(0), left) };
        for way in ways {
            let (note, amount, more) = match *way {
                Way::Generic(more) => (None, 0, more),
                Way::Resource { note, amount } if left[note] >= amount.into() => (Some(note), i64::from(amount), 0),
                Way::Resource { .. } => continue,
            };
            note.into_iter().for_each(|note| left[note] -= amount);
            if self.cover(rest, generic + i64::from(more), left)? {
                return Ok(true);
            }
            note.into_iter().for_each(|note| left[note] += amount);
        }
        Ok(false)
    }

    /// The game's first pool is spent first, then always the fullest, which leaves the most ways to pay for what follows.
    fn cover_generic(&mut self, amount: i64, left: &mut [i64]) -> Flow<bool> {
        let pools = &self.rules.pools;
        if pools.iter().map(|&pool| left[pool].max(0)).sum::<i64>() < amount {
            return Ok(false);
        }
        let from_first = pools.first().map_or(0, |&first| left[first].clamp(0, amount));
        pools.iter().take(1).for_each(|&first| left[first] -= from_first);
        for _ in from_first..amount {
            self.spend(1)?;
            if let Some(&fullest) = pools.iter().rev().max_by_key(|&&pool| left[pool]) {
                left[fullest] -= 1;
            }
        }
        Ok(true)
    }
}
