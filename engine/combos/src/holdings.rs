//! What the looping player has, as amounts that can be compared from one round to the next.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use cardwright_engine::{GameObject, Name, State};
use rustc_hash::FxBuildHasher;

use crate::table::Table;

/// Where a variant has two names, the first is a card's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Holding {
    /// The pools and the untapped supply, of any kind.
    Mana,
    Pool(Name),
    Resource(Name),
    PlayerCounters(Name),
    /// By zone.
    Cards(Name, Name),
    Untapped(Name),
    UntappedSupply(Name),
    Counters(Name, Name),
    Stat(Name, Name),
    Stack,
    Turn,
    // A loop may use these up.
    Deck(Name),
    Damage,
    TheirResource(Name),
    TheirCounters(Name),
    TheirCards(Name),
}

#[derive(Clone)]
pub(crate) struct Holdings {
    amounts: BTreeMap<Holding, i64>,
    /// Whose turn it is, and its step.
    moment: (Name, Name),
    /// Tells apart positions that have the same amounts.
    details: u64,
}

impl Holdings {
    pub fn of(table: &Table<'_>, state: &State) -> Self {
        let (mut amounts, mut details) = (BTreeMap::new(), 0_u64);
        let mut add = |holding, amount: i64| {
            if amount != 0 {
                *amounts.entry(holding).or_default() += amount;
            }
        };
        add(Holding::Stack, state.stack.len() as i64);
        add(Holding::Turn, state.turn.into());
        for player in &state.players {
            let is_mine = player.id == table.player();
            for (note, (name, amount)) in player.resources.iter().enumerate() {
                let is_pool = table.rules.pools.iter().any(|pool| pool.index() == note);
                let kind = match (is_mine, is_pool) {
                    (true, true) => Holding::Pool,
                    (true, false) => Holding::Resource,
                    (false, _) => Holding::TheirResource,
                };
                add(kind(name.into()), amount.into());
                add(Holding::Mana, if is_mine && is_pool { amount.into() } else { 0 });
            }
            let kind = if is_mine { Holding::PlayerCounters } else { Holding::TheirCounters };
            player.counters.iter().for_each(|(name, count)| add(kind(name.into()), count.into()));
        }
        let is_alike =
            |a: &GameObject, b: &GameObject| (&a.zone, &a.controller, a.ceased) == (&b.zone, &b.controller, b.ceased);
        for run in state.objects.chunk_by(is_alike).filter(|run| !run[0].ceased) {
            let (zone, is_mine) = (&run[0].zone, run[0].controller == table.player());
            if !is_mine || table.is_deck(zone) {
                add(if is_mine { Holding::Deck } else { Holding::TheirCards }(zone.clone()), run.len() as i64);
                continue;
            }
            let is_in_play = table.is_in_play(zone);
            for object in run {
                let name = || object.name.clone();
                // Out of play, one of the board's own cards is as good as another.
                let is_filler = !is_in_play && object.id.starts_with('#');
                add(Holding::Cards(if is_filler { Name::default() } else { name() }, zone.clone()), 1);
                object
                    .counters
                    .iter()
                    .for_each(|(kind, count)| add(Holding::Counters(name(), kind.into()), count.into()));
                if !is_in_play {
                    continue;
                }
                let is_supply = table.is_supply(&object.card);
                add(
                    if is_supply { Holding::UntappedSupply } else { Holding::Untapped }(name()),
                    (!object.tapped).into(),
                );
                add(Holding::Mana, (is_supply && !object.tapped).into());
                add(Holding::Damage, object.damage.into());
                object.stats.iter().for_each(|(stat, value)| add(Holding::Stat(name(), stat.into()), value.into()));
                details =
                    details.wrapping_add(FxBuildHasher.hash_one((&object.card, &object.attached_to, &object.keywords)));
            }
        }
        Self { amounts, moment: (state.active_player.clone(), state.step.clone()), details }
    }

    fn get(&self, holding: &Holding) -> i64 {
        self.amounts.get(holding).copied().unwrap_or(0)
    }

    pub fn mana(&self) -> i64 {
        self.get(&Holding::Mana)
    }

    pub fn digest(&self) -> u64 {
        FxBuildHasher.hash_one((&self.amounts, &self.moment, self.details))
    }

    fn keeps(&self, earlier: &Self, counts: impl Fn(&Holding) -> bool) -> bool {
        let is_kept = |holding: &Holding| {
            self.get(holding) >= earlier.get(holding) || *holding > Holding::Turn || !counts(holding)
        };
        self.moment == earlier.moment && earlier.amounts.keys().chain(self.amounts.keys()).all(is_kept)
    }

    /// Whether nothing has been used up.
    pub fn covers(&self, earlier: &Self) -> bool {
        self.keeps(earlier, |_| true)
    }

    /// The same, if one kind of mana is as good as another. A first round often turns lands into floating mana.
    pub fn may_cover(&self, earlier: &Self) -> bool {
        self.mana() >= earlier.mana()
            && self.keeps(earlier, |holding| !matches!(holding, Holding::Pool(_) | Holding::UntappedSupply(_)))
    }

    /// Whether there is more, and whether there is less, of something that a loop could spend. Spent mana is left out.
    pub fn trade_since(&self, earlier: &Self) -> (bool, bool) {
        let spendable = |it: &Holding| {
            matches!(
                it,
                Holding::Cards(..)
                    | Holding::Untapped(_)
                    | Holding::Counters(..)
                    | Holding::Resource(_)
                    | Holding::Turn
            )
        };
        (self.mana() > earlier.mana() || !earlier.keeps(self, spendable), !self.keeps(earlier, spendable))
    }

    pub fn is_more_damaged_than(&self, earlier: &Self) -> bool {
        self.get(&Holding::Damage) > earlier.get(&Holding::Damage)
    }

    fn changes<'h>(&'h self, earlier: &'h Self) -> BTreeMap<&'h Holding, i64> {
        let holdings = self.amounts.keys().chain(earlier.amounts.keys());
        holdings.map(|holding| (holding, self.get(holding) - earlier.get(holding))).collect()
    }

    /// Whether one more round like the last would run out of a deck, or of what an opponent has to lose.
    pub fn is_running_out(&self, table: &Table<'_>, earlier: &Self) -> bool {
        self.changes(earlier).into_iter().any(|(holding, change)| {
            let is_stock = match holding {
                Holding::TheirCards(zone) => table.is_deck(zone),
                other => matches!(other, Holding::Deck(_) | Holding::TheirResource(_)),
            };
            is_stock && change < 0 && self.get(holding) + change <= 0
        })
    }

    /// The player's decks that have shrunk.
    pub fn drawn_from(&self, earlier: &Self) -> Vec<String> {
        let shrunk = self.changes(earlier).into_iter().filter(|(_, change)| *change < 0);
        shrunk.filter_map(|(it, _)| if let Holding::Deck(zone) = it { Some(zone.to_string()) } else { None }).collect()
    }

    pub fn gains(&self, table: &Table<'_>, earlier: &Self) -> Vec<String> {
        let changes = self.changes(earlier);
        let has_more = |name: &Name| {
            changes.iter().any(|(it, &change)| matches!(it, Holding::Cards(own, _) if own == name) && change > 0)
        };
        let gain = |(holding, &change): (&&Holding, &i64)| match holding {
            Holding::TheirResource(name) if change < 0 => Some(format!("loss of {name} for an opponent")),
            Holding::TheirCards(zone) if change < 0 && table.is_deck(zone) => {
                Some(format!("cards out of an opponent's {zone}"))
            }
            _ if change <= 0 => None,
            Holding::Pool(name) => Some(format!("{{{name}}} mana")),
            Holding::Resource(name) => Some(name.to_string()),
            Holding::PlayerCounters(kind) => Some(format!("{kind} counters")),
            Holding::TheirCounters(kind) => Some(format!("{kind} counters on an opponent")),
            Holding::Cards(name, zone) if table.is_in_play(zone) => Some(format!("more of {name} in play")),
            Holding::Cards(_, zone) => Some(format!("cards in {zone}")),
            Holding::Counters(name, kind) if !has_more(name) => Some(format!("{kind} counters on {name}")),
            Holding::Stat(name, stat) if !has_more(name) => Some(format!("{stat} for {name}")),
            Holding::Turn => Some("turns".to_owned()),
            _ => None,
        };
        let mut gains: Vec<String> = changes.iter().filter_map(gain).collect();
        gains.dedup();
        gains
    }
}
