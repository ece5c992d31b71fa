//! What came of some goldfish games.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Plan;
use super::player::{Record, Turn};
use crate::library::View;
use crate::play::Share;
use crate::report::pieces::Pieces;

/// A player is short of lands with fewer than so many, after so many turns.
const LANDS_DUE: (usize, usize) = (3, 4);
/// Before this turn, it is usual to have nothing to cast.
const FIRST_BUSY_TURN: usize = 3;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Goldfish {
    /// How many were played; fewer than were asked for if the time ran out.
    pub games: usize,
    /// Whose rules they were played by, if not the game's usual ones.
    pub format: Option<String>,
    /// The games with at least one.
    pub mulligans: Share,
    /// With fewer than three lands after four turns. `None` if the deck has no lands, or no game got so far.
    pub short_of_lands: Option<Share>,
    /// With a turn that was. `None` if no cost has a colour.
    pub short_of_color: Option<Share>,
    /// With a turn that was, from the third on.
    pub stuck: Share,
    pub turns: Vec<TurnFigures>,
    /// Leaders first, and then by cost and name, with lands last.
    pub cards: Vec<CardTiming>,
    /// The games that a limit cut short.
    pub stopped: usize,
    pub unplayable: Vec<String>,
    pub notes: Vec<String>,
}

/// One of the player's own turns, over the games that reached it. Its shares are from 0 to 1.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TurnFigures {
    pub turn: usize,
    pub games: usize,
    /// The mean number in play at its end.
    pub lands: Option<f64>,
    pub missed_land: Option<f64>,
    /// The mean sum of the printed costs of what was cast.
    pub spent: f64,
    /// There were lands enough for some card, but not of its colours.
    pub short_of_color: Option<f64>,
    /// Nothing was cast, and some card could not be paid for.
    pub stuck: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CardTiming {
    pub key: String,
    pub name: String,
    pub is_leader: bool,
    pub is_land: bool,
    /// In how many games a copy was at hand, and in how many one was played.
    pub drawn: usize,
    pub played: usize,
    /// In how many it was never played, though its cost was not always the reason.
    pub held: usize,
    /// Of the first copy, over the games in which one was played.
    pub mean_turn: Option<f64>,
    /// For each turn, the share of all games in which a copy had been played by its end.
    pub by_turn: Vec<f64>,
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    values.map(|value| (value, 1.0)).reduce(|a, b| (a.0 + b.0, a.1 + b.1)).map(|(sum, count)| sum / count)
}

fn is_stuck(turn: &Turn) -> bool {
    turn.spells == 0 && turn.could_not_pay
}

impl Goldfish {
    pub(super) fn of(view: &View, pieces: &Pieces, leaders: &[String], plan: Plan, records: &[Record]) -> Self {
        let (games, turns) = (records.len(), 1..=plan.turns as usize);
        let has_lands = pieces.all().any(|piece| piece.is_land);
        let has_colors = has_lands && pieces.all().any(|piece| piece.needs.iter().any(|&need| need > 0));
        let share = |test: &dyn Fn(&Record) -> bool| Share::of(records.iter().filter(|it| test(it)).count(), games);
        let nth = |turn: usize| records.iter().filter_map(move |record| record.turns.get(turn - 1));
        let turn = |turn: usize| {
            let over = |value: &dyn Fn(&Turn) -> f64| mean(nth(turn).map(value));
            Some(TurnFigures {
                turn,
                games: nth(turn).count(),
                lands: over(&|it| it.lands as f64).filter(|_| has_lands),
                missed_land: over(&|it| f64::from(!it.played_a_land)).filter(|_| has_lands),
                spent: over(&|it| it.spent.into())?,
                short_of_color: over(&|it| it.lacked_a_color.into()).filter(|_| has_colors),
                stuck: over(&|it| is_stuck(it).into())?,
            })
        };
        let timing = |key: &str| {
            let fates = || records.iter().filter_map(|record| record.cards.get(key));
            let played = || fates().filter_map(|fate| fate.played);
            CardTiming {
                key: key.to_owned(),
                name: view.get(key).map_or(key, |entry| &entry.card.name).to_owned(),
                is_leader: leaders.iter().any(|leader| leader == key),
                is_land: pieces.get(key).is_some_and(|piece| piece.is_land),
                drawn: fates().count(),
                played: played().count(),
                held: fates().filter(|fate| fate.played.is_none() && fate.was_payable).count(),
                mean_turn: mean(played().map(|turn| turn as f64)),
                by_turn: turns
                    .clone()
                    .map(|by| played().filter(|&on| on <= by).count() as f64 / games as f64)
                    .collect(),
            }
        };
        let keys: BTreeSet<&str> = records.iter().flat_map(|it| it.cards.keys()).map(|key| key.as_str()).collect();
        let mut cards: Vec<CardTiming> = keys.into_iter().map(timing).collect();
        cards.sort_by_cached_key(|it| {
            (!it.is_leader, it.is_land, pieces.get(&it.key).map(|it| it.cost), it.name.clone())
        });
        let (short, reached) = (nth(LANDS_DUE.1).filter(|it| it.lands < LANDS_DUE.0).count(), nth(LANDS_DUE.1).count());
        Self {
            games,
            format: None,
            mulligans: share(&|record| record.mulligans > 0),
            short_of_lands: (has_lands && reached > 0).then(|| Share::of(short, reached)),
            short_of_color: has_colors.then(|| share(&|record| record.turns.iter().any(|it| it.lacked_a_color))),
            stuck: share(&|record| record.turns.iter().skip(FIRST_BUSY_TURN - 1).any(is_stuck)),
            turns: turns.clone().filter_map(turn).collect(),
            cards,
            stopped: records.iter().filter(|record| record.was_stopped).count(),
            unplayable: Vec::new(),
            notes: Vec::new(),
        }
    }
}
