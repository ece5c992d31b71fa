//! Goldfishing: the engine plays a deck's first turns against opponents who do nothing.

mod answers;
mod figures;
mod player;
mod seat;

use cardwright_engine::{Options, Routine, TraceLevel};
use cardwright_lang::rules::Visibility;
use cardwright_search::Query;
pub use figures::{CardTiming, Goldfish, TurnFigures};
use seat::Seat;
use serde_json::json;

use super::Report;
use super::pieces::Pieces;
use crate::cores::on_all_cores;
use crate::error::{Error, Result};
use crate::play::{Series, lists};

/// The name of what stands in for an unknown card.
const BLANK: &str = "An unknown card";
const MOST_GAMES: i32 = 10_000;
const MOST_TURNS: i32 = 20;
/// No play takes more, unless it is endless.
const WORK_PER_ACTION: u64 = 300_000;

/// Which games to play.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub games: i32,
    /// How many of the player's own turns.
    pub turns: i32,
    /// The first game's. The next game has the next.
    pub seed: i64,
    pub going_second: bool,
    /// For one game, in the engine's units.
    pub work: u64,
}

impl Plan {
    pub const USUAL_GAMES: i32 = 200;
    pub const USUAL_TURNS: i32 = 8;
}

impl Report {
    /// Plays on all cores. `go_on` is asked before each game.
    pub fn goldfish(&self, plan: Plan, go_on: impl Fn() -> bool + Sync) -> Result<Goldfish> {
        for (name, number, most) in [("games", plan.games, MOST_GAMES), ("turns", plan.turns, MOST_TURNS)] {
            if !(1..=most).contains(&number) {
                return Err(Error::invalid(format!("`{name}` must be from 1 to {most}, not {number}")));
            }
        }
        let (deck, game) = (self.played(), &self.view.game);
        let habits = deck.goldfishing();
        let actions = || game.procedures.actions.iter().map(|action| action.name.as_str());
        if let Some(name) = habits.cast_by.iter().find(|name| !actions().any(|known| known == *name)) {
            let known = actions().collect::<Vec<_>>().join(", ");
            return Err(Error::invalid(format!(
                "the game has no action `{name}`; name those that play a card in `deck.goldfish.cast_by`, among: {known}"
            )));
        }
        let hand = game.rules.zones.iter().find(|zone| zone.visibility == Visibility::Owner).ok_or_else(|| {
            Error::invalid("cards are played from the first zone with `seen_by: owner`, and this game has none")
        })?;
        let (format, mut notes) = self.rules_of_play();
        let is_led =
            format.as_ref().is_some_and(|it| game.procedures.format(it).is_ok_and(|it| it.commander.is_some()));
        let list = lists::played(deck, is_led, Some(BLANK))?;
        let unknown: u32 = deck.counted().filter(|entry| entry.card.is_none()).map(|entry| entry.listed.count).sum();
        notes.extend(
            (unknown > 0).then(|| format!("blanks that are never played stood in for unknown cards, {unknown} in all")),
        );
        notes.extend(list.problems.iter().cloned());
        let seats = game.rules.players.0.max(1 + usize::from(plan.going_second));
        if seats > game.rules.players.1 {
            return Err(Error::invalid("nobody goes second in a game for one player"));
        }
        let mut options = Options::default();
        (options.trace, options.max_work) = (TraceLevel::Off, plan.work.min(WORK_PER_ACTION));
        let leaders = list.commanders.clone();
        let series = Series::between(self.view.clone(), vec![list; seats], format.clone(), options)?;
        let pieces = Pieces::of(self)?;
        let unwanted = habits.replace.as_deref().map(|query| deck.matching(&Query::parse(query)?)).transpose()?;
        let unwanted = unwanted.unwrap_or_default();
        let play = |seed: i64| {
            let mut start = series.start(seed)?;
            start.cards.push(json!({"name": BLANK}));
            start.ask.extend((habits.keep.is_some() || habits.replace.is_some()).then_some(Routine::Mulligan));
            let number = usize::from(plan.going_second);
            let seat = Seat {
                number,
                id: start.state.players[number].id.clone(),
                rules: &game.rules,
                hand: &hand.name,
                command: series.command_zone.as_deref(),
                habits,
                pieces: &pieces,
                unwanted: &unwanted,
            };
            player::play(self.view.catalog(), start, &seat, plan, options)
        };
        let records =
            on_all_cores(plan.games as usize, |nth| go_on().then(|| play(plan.seed.wrapping_add(nth as i64))));
        let records = records.into_iter().flatten().collect::<Result<Vec<_>>>()?;
        if records.len() < plan.games as usize {
            notes.push(format!("the time ran out after {} of {} games", records.len(), plan.games));
        }
        let figures = Goldfish::of(&self.view, &pieces, &leaders, plan, &records);
        Ok(Goldfish { format, notes, unplayable: self.unplayable(), ..figures })
    }

    /// The deck's own format or, where the engine lacks that, one that has leaders if the deck does.
    fn rules_of_play(&self) -> (Option<String>, Vec<String>) {
        let (deck, procedures) = (self.played(), &self.view.game.procedures);
        let Some(own) = deck.format.as_ref().filter(|_| !procedures.formats.is_empty()) else {
            return (None, Vec::new());
        };
        let is_led = deck.entries.iter().any(|entry| deck.is_leader(entry));
        if procedures.format(own).is_ok_and(|rule| is_led || rule.commander.is_none()) {
            return (Some(own.clone()), Vec::new());
        }
        let nearest = procedures.formats.iter().find(|rule| is_led && rule.commander.is_some());
        let nearest = nearest.and_then(|rule| rule.names.first().cloned());
        let rules = nearest.as_ref().map_or("the usual rules".to_owned(), |name| format!("the rules of {name}"));
        (nearest, vec![format!("it was played by {rules}, and not by those of {own}")])
    }
}
