//! Boards that are built for what differs: they have what its conditions test, and play on them sets off its triggers.

use cardwright_engine::{Action, EndTurn, LegalAction, ObjectSetup, Scenario, legal_actions};
use cardwright_lang::Listing;

use super::bench::{SUBJECT, object};
use super::boards::{Dealer, budget, names_a_new_object};
use super::extras::{CAUSE, Cause};
use super::needs::Needs;

const MOST_ACTIONS: usize = 4;
const LARGEST_CROWD: i32 = 12;
const FULL_HANDS: usize = 7;
const EXTRA: &str = "extra";

impl Dealer<'_> {
    /// `None` if the card cannot take part on the board that came up.
    pub(super) fn stage(&mut self, round: usize, needs: &Needs, causes: &[Cause<'_>]) -> Option<Scenario> {
        let mut board = self.table(round);
        let players: Vec<String> = board.state.players.iter().map(|player| player.id.clone()).collect();
        let waits = !needs.events.is_empty();
        let home = self.one_of(&Vec::from_iter(&needs.homes)).filter(|_| self.below(3) > 0).cloned();
        let is_in_play = self.can_be_in_play(self.subject) && self.below(3) >= if waits { 1 } else { 2 };
        let zone = home.clone().or(is_in_play.then(|| self.bench.home(self.subject).to_owned()));
        let subject = object(SUBJECT, &self.subject.key, &players[0], zone.as_ref().unwrap_or(&self.bench.hand));
        self.place(&mut board, subject, needs)?;
        self.set_the_scene(&mut board, needs, zone.is_some() && waits);
        for nth in 1..=1 + self.below(2) {
            let Some((card, model)) = self.extra(needs, nth) else { continue };
            self.scatter(&mut board, (&card.key, model), needs, &players);
            board.cards.push(card.to_value());
        }
        let most = self.below(2);
        self.fill(&mut board, most, None);
        if let Some(cause) = self.one_of(causes).filter(|_| self.below(5) > 0) {
            let active = board.state.active_player.clone().unwrap_or_else(|| players[0].clone());
            let parties = self.parties(&board, needs, &active, zone.is_none());
            if let Some(card) = self.causing(cause, needs, &parties) {
                board.state.objects.push(object(CAUSE, &card.key, &active, &self.bench.hand));
                board.cards.push(card.to_value());
            }
        }
        self.play(board, round, needs, zone.is_none())
    }

    /// Sets the resources and the time to values that are asked about.
    fn set_the_scene(&mut self, board: &mut Scenario, needs: &Needs, may_be_any_turn: bool) {
        let rules = &self.bench.catalog.game().rules;
        for (nth, &note) in
            (0..board.state.players.len()).flat_map(|nth| needs.resources.iter().map(move |note| (nth, note)))
        {
            let (note, amount) = (&rules.notes[note], self.some_amount(needs));
            // None of what a player starts with, such as life, would often end the game.
            if self.below(2) == 0 && (amount > 0 || note.resource == Some(0)) {
                board.state.players[nth].resources.insert(note.name.clone(), amount);
            }
        }
        if needs.reads_turn && self.below(2) == 0 {
            board.state.turn = Some(self.some_amount(needs).max(1));
        }
        if may_be_any_turn && self.below(3) == 0 {
            board.state.active_player = board.state.players.get(1).map(|player| player.id.clone());
        }
        if let Some(step) = self.one_of(&needs.steps).filter(|_| self.below(3) == 0) {
            (board.state.phase, board.state.step) = (None, rules.step_names().nth(step.index()).map(str::to_owned));
        }
    }

    /// Gives the players copies of a card in play, in hand and wherever the abilities look.
    fn scatter(&mut self, board: &mut Scenario, (key, model): (&str, &Listing), needs: &Needs, players: &[String]) {
        let home = self.can_be_in_play(model).then(|| self.bench.home(model).to_owned());
        let elsewhere = needs.zones.iter().filter(|zone| !self.bench.is_in_play(zone) && **zone != self.bench.hand);
        let is_hand_read = needs.zones.contains(&self.bench.hand);
        let hand = (is_hand_read || !needs.events.is_empty()).then(|| self.bench.hand.clone());
        let zones: Vec<String> = home.into_iter().chain(hand).chain(elsewhere.cloned()).collect();
        let crowded =
            self.one_of(&zones).filter(|zone| (is_hand_read || *zone != self.bench.hand) && self.below(2) == 0);
        for (owner, zone) in players.iter().flat_map(|owner| zones.iter().map(move |zone| (owner, zone))) {
            let count = match crowded.as_ref() == Some(zone) {
                true => {
                    // What is there already, and the card itself, may be among what is counted.
                    let there = board.state.objects.iter().filter(|other| (&other.owner, &other.zone) == (owner, zone));
                    let counted = self.below(there.count() + 2);
                    (self.some_amount(needs).min(LARGEST_CROWD) as usize).saturating_sub(counted)
                }
                false => usize::from(self.below(3) > 0),
            };
            for _ in 0..count {
                let id = format!("{EXTRA}{}", board.state.objects.len());
                self.place(board, object(&id, key, owner, zone), needs);
            }
        }
    }

    /// `None` if there is no space for it.
    fn place(&mut self, board: &mut Scenario, mut placed: ObjectSetup, needs: &Needs) -> Option<()> {
        if self.bench.is_in_play(&placed.zone) {
            let mut spaces = self.bench.free_spaces(board, &placed.owner);
            // Much on a grid happens only between neighbours.
            let mut taken: Vec<_> = board.state.objects.iter().filter_map(|other| other.position).collect();
            taken.drain(..taken.len().saturating_sub(2));
            if let Some(other) = self.one_of(&taken).filter(|_| self.below(3) > 0) {
                spaces.sort_by_key(|space| space.map(|space| (space.x - other.x).abs().max((space.y - other.y).abs())));
                spaces.truncate(4);
            }
            placed.position = self.one_of(&spaces)?;
            placed.tapped = self.below(6) == 0;
            placed.damage = i32::from(needs.reads_damage && self.below(3) == 0);
            if let Some(name) = self.one_of(&needs.counters).filter(|_| self.below(2) == 0) {
                placed.counters.insert(name, self.some_amount(needs).max(1));
            }
        }
        board.state.objects.push(placed);
        Some(())
    }

    /// Expressions for the card and the extras, as `player` sees them. Those in play, or where the abilities look, come up most.
    fn parties(&self, board: &Scenario, needs: &Needs, player: &str, is_to_be_played: bool) -> Vec<String> {
        let mut parties = Vec::new();
        for placed in &board.state.objects {
            let is_subject = placed.id.as_deref() == Some(SUBJECT);
            let zone = if is_subject && is_to_be_played { self.bench.home(self.subject) } else { &placed.zone };
            let is_in_play = self.bench.is_in_play(zone);
            let side = if placed.owner == player { "you" } else { "opponent" };
            let party =
                format!("first(card in {zone} where key is '{}' and owner is {side})", placed.card.replace('\'', ""));
            if is_staged(placed.id.as_deref()) && !parties.contains(&party) {
                let weight = if is_in_play || needs.zones.contains(zone) { 4 } else { 1 };
                parties.extend(std::iter::repeat_n(party, weight * if is_subject { 2 } else { 1 }));
            }
        }
        parties
    }

    /// A few actions, most of them with the card, the cause, or of a kind that raises an event which is waited for.
    fn play(&mut self, mut board: Scenario, round: usize, needs: &Needs, mut is_unused: bool) -> Option<Scenario> {
        let rules = &self.bench.catalog.game().procedures.actions;
        let is_wanted = |legal: &LegalAction| {
            rules
                .iter()
                .any(|rule| rule.name == legal.name && rule.events.iter().any(|event| needs.events.contains(event)))
        };
        let count = if needs.events.is_empty() { 1 + self.below(2) } else { 2 + self.below(MOST_ACTIONS - 1) };
        for left in (0..count).rev() {
            let legal = legal_actions(&self.catalogs[round % 2], &board, budget()).ok()?;
            let with =
                |test: &dyn Fn(&LegalAction) -> bool| legal.iter().filter(|legal| test(legal)).collect::<Vec<_>>();
            let own = with(&|legal| legal.object.as_deref() == Some(SUBJECT));
            let kind = self.one_of(&with(&|legal| legal.object.is_some())).map(|legal| &legal.name);
            let mut groups = vec![(own, if is_unused { 6 } else { 3 })];
            if !is_unused || left > 0 {
                groups.extend([
                    (with(&|legal| legal.object.as_deref() == Some(CAUSE)), 6),
                    (with(&|legal| is_wanted(legal) && is_staged(legal.object.as_deref())), 4),
                    (with(&|legal| is_wanted(legal)), 1),
                    (with(&|legal| Some(&legal.name) == kind), 2),
                    (
                        with(&|legal| {
                            matches!(&legal.action, Action::Advance(to) if to.phase.is_none() || !is_unused)
                                || matches!(legal.action, Action::Resolve(_))
                        }),
                        1,
                    ),
                ]);
            }
            let weighted = groups
                .iter()
                .filter(|(group, _)| !group.is_empty())
                .flat_map(|(group, weight)| std::iter::repeat_n(group, *weight));
            let Some(next) = self.one_of(&weighted.collect::<Vec<_>>()).and_then(|group| self.one_of(group)) else {
                break;
            };
            let (mut action, is_own) = (self.some_way(next), next.object.as_deref() == Some(SUBJECT));
            // A card that could not be used yet may be an answer.
            if let Action::Play(play) = &mut action {
                play.hold = is_unused && groups[0].0.is_empty() && self.below(2) == 0;
            }
            if !names_a_new_object(&action) {
                board.actions.push(action);
                is_unused &= !is_own;
            }
        }
        // A full hand often means discarding as a turn ends, in more ways than can be followed.
        let is_full = board.state.objects.iter().filter(|object| object.zone == self.bench.hand).count() > FULL_HANDS;
        let turns = if is_full { 0 } else { [0, 0, 1, 1, 2][self.below(5)] };
        board.actions.extend(std::iter::repeat_n(Action::EndTurn(EndTurn::default()), turns));
        Some(board).filter(|board| !is_unused && !board.actions.is_empty())
    }
}

fn is_staged(id: Option<&str>) -> bool {
    id.is_some_and(|id| id == SUBJECT || id.starts_with(EXTRA))
}
