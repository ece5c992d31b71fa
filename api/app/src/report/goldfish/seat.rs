//! A state as the goldfishing player reads it.

use std::collections::HashSet;

use cardwright_engine::{GameObject, State};
use cardwright_lang::rules::{Rules, Visibility};
use cardwright_search::deck::Goldfishing;

use crate::report::pieces::{Piece, Pieces, Pools};

pub(super) struct Seat<'a> {
    /// From 0.
    pub number: usize,
    pub id: String,
    pub rules: &'a Rules,
    pub hand: &'a str,
    pub command: Option<&'a str>,
    pub habits: &'a Goldfishing,
    pub pieces: &'a Pieces,
    /// The keys of the cards that it trades out of an opening hand.
    pub unwanted: &'a HashSet<&'a str>,
}

pub(super) type Own<'s> = (&'s GameObject, &'s Piece);

impl Seat<'_> {
    fn own<'s>(&'s self, state: &'s State, is_in: impl Fn(&str) -> bool + 's) -> impl Iterator<Item = Own<'s>> {
        let mine = state.objects.iter().filter(move |it| it.controller == *self.id && !it.ceased && is_in(&it.zone));
        mine.filter_map(|object| Some((object, self.pieces.get(&object.card)?)))
    }

    pub fn in_hand<'s>(&'s self, state: &'s State) -> impl Iterator<Item = Own<'s>> {
        self.own(state, |zone| zone == self.hand)
    }

    /// In hand or in the command zone.
    pub fn at_hand<'s>(&'s self, state: &'s State) -> impl Iterator<Item = Own<'s>> {
        self.own(state, |zone| zone == self.hand || Some(zone) == self.command)
    }

    pub fn in_play<'s>(&'s self, state: &'s State) -> impl Iterator<Item = Own<'s>> {
        self.own(state, |zone| self.rules.in_play.iter().any(|it| self.rules.zones[it].name == zone))
    }

    pub fn is_deck(&self, zone: &str) -> bool {
        self.rules.zones.iter().any(|it| it.name == zone && it.visibility == Visibility::Nobody)
    }

    pub fn lands(&self, state: &State) -> usize {
        self.in_play(state).filter(|(_, piece)| piece.is_land).count()
    }

    pub fn sources(&self, state: &State) -> usize {
        self.in_play(state).filter(|(_, piece)| piece.makes_mana).count()
    }

    /// How many of its cards are in play, apart from those that are there to be spent.
    pub fn board(&self, state: &State) -> usize {
        self.in_play(state).filter(|(_, piece)| !piece.is_spent).count()
    }

    /// How much a source of these pools would add to those in play, for the cards at hand.
    pub fn use_of(&self, state: &State, pools: Pools) -> u32 {
        let worth = |pool: usize| {
            let have = self.in_play(state).filter(|(_, piece)| piece.makes >> pool & 1 == 1).count() as u32;
            let need = self.at_hand(state).map(|(_, piece)| piece.needs[pool]).max().unwrap_or(0);
            match have {
                0 if need > 0 => 8,
                _ if have < need => 4,
                0 | 1 if self.pieces.all().any(|piece| piece.needs[pool] > 0) => 2 - have,
                _ => 0,
            }
        };
        (0..self.pieces.pools.len()).filter(|pool| pools >> pool & 1 == 1).map(worth).sum()
    }

    /// Whether there are untapped lands enough for a cost, and too few of them make one of its colours, or any of them.
    pub fn lacks_color(&self, state: &State, spell: &Piece) -> bool {
        let is_ready = |(object, piece): &Own<'_>| piece.is_land && piece.makes_mana && !object.tapped;
        let lands: Vec<Pools> = self.in_play(state).filter(is_ready).map(|(_, piece)| piece.makes).collect();
        let colors =
            || spell.needs.iter().enumerate().filter(|(_, need)| **need > 0).map(|(at, &need)| (1 << at, need));
        let together = colors().fold((0, 0), |all: (Pools, u32), (pool, need)| (all.0 | pool, all.1 + need));
        let is_short = |(pools, need): (Pools, u32)| lands.iter().filter(|&it| it & pools != 0).count() < need as usize;
        spell.cost.is_some_and(|cost| cost as usize <= lands.len()) && colors().chain([together]).any(is_short)
    }
}
