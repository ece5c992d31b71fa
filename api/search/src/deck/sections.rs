//! Putting cards in the sections for which a list has no headings.

use cardwright_formats::deck::{MAIN, SIDEBOARD};
use cardwright_lang::names::squash;
use cardwright_lang::{Finding, Severity};

use super::rules::{Leader, Section};
use super::{Checked, Deck, Entry, copies};
use crate::searchable::Searchable;

/// No more of a list's legends than this are tried as its leader, by themselves and in pairs.
const MAX_CANDIDATES: usize = 40;

impl<C: Searchable> Deck<C> {
    /// Takes back into the deck what a blank line set off, where the rules leave no room for such a sideboard.
    pub(super) fn rejoin_sideboard(&mut self) {
        let [main, side] = [MAIN, SIDEBOARD].map(|name| copies(self.section(name)));
        let leaders = self.rules.leader.as_ref().and_then(|leader| self.rules.sections.get(&leader.section)?.max);
        let led = self.size() - main;
        let completes = self.rules.sections.get(MAIN).is_some_and(|rule| rule.max == Some(main + side + led));
        if !self.rules.allows(SIDEBOARD) || (completes && (led > 0 || leaders.is_some_and(|most| side > most))) {
            let aside = self.entries.iter_mut().filter(|entry| entry.listed.section == SIDEBOARD);
            aside.for_each(|entry| entry.listed.section = MAIN.into());
        }
    }

    /// Fills each section that the list leaves empty from where exports put its cards.
    pub(super) fn gather(&mut self, cover: Option<&str>) -> Checked<()> {
        for (name, section) in self.rules.sections.clone() {
            if self.section(&name).next().is_some() {
                continue;
            }
            let mut found = self.set_apart(&section)?;
            if let Some(leader) = self.rules.leader.as_ref().filter(|leader| leader.guess && leader.section == name) {
                found = self.likeliest_team(leader, &section, found, cover)?;
                self.is_leader_guessed = found.iter().any(|&at| self.entries[at].listed.section == MAIN);
                let note = |&at: &usize| {
                    let message = format!("the list names no {name}, so {} was taken as one", self.entries[at].name());
                    Finding { severity: Severity::Info, ..self.entries[at].problem("leader-assumed", message) }
                };
                let notes: Vec<Finding> = found.iter().filter(|_| self.is_leader_guessed).map(note).collect();
                self.problems.extend(notes);
            }
            found.into_iter().for_each(|at| self.entries[at].listed.section.clone_from(&name));
        }
        Ok(())
    }

    fn places(&self, section: &str) -> Vec<usize> {
        (0..self.entries.len()).filter(|&at| self.entries[at].listed.section == section).collect()
    }

    /// The places of the entries that belong in a section, of those in the one that it is filled `from`.
    fn set_apart(&self, section: &Section) -> Checked<Vec<usize>> {
        let (Some(from), Some(query)) = (&section.from, &section.cards) else { return Ok(Vec::new()) };
        let (cards, mut places) = (self.cards.select(query)?, self.places(from));
        let listed = places.len();
        // An unknown card that is set apart from the deck is likelier a leader than a whole sideboard.
        let is_few = from != MAIN && section.max.is_some_and(|max| listed <= max as usize);
        places.retain(|&at| self.entries[at].is_among(&cards) || (is_few && self.entries[at].card.is_none()));
        // A legend among other cards in a sideboard is a sideboard card.
        Ok(if from == MAIN || places.len() == listed { places } else { Vec::new() })
    }

    /// Exports put a commander first, last or in the sideboard, or sort it in among the rest. Of the cards in those
    /// places, these are the ones that break the fewest rules.
    fn likeliest_team(
        &self,
        rule: &Leader,
        section: &Section,
        set_apart: Vec<usize>,
        cover: Option<&str>,
    ) -> Checked<Vec<usize>> {
        let able = self.cards.select(section.cards.as_deref().unwrap_or_default())?;
        let can_lead = |&at: &usize| self.entries[at].listed.count == 1 && self.entries[at].is_among(&able);
        let (main, side) = (self.places(MAIN), self.places(SIDEBOARD));
        let ends = |places: &[usize]| {
            let sizes = (section.min.max(1) as usize..=places.len().min(section.max.unwrap_or(1) as usize)).rev();
            let runs = sizes.flat_map(|size| [places[..size].to_vec(), places[places.len() - size..].to_vec()]);
            runs.filter(|run| run.iter().all(can_lead)).collect::<Vec<_>>()
        };
        let mut legends: Vec<usize> = main.iter().copied().filter(can_lead).take(MAX_CANDIDATES).collect();
        let is_cover = |&at: &usize| cover.is_some_and(|cover| squash(cover) == squash(&self.entries[at].listed.name));
        let mut teams =
            [vec![set_apart], ends(&side), vec![main.iter().copied().filter(can_lead).filter(is_cover).collect()]]
                .concat();
        let at_ends = ends(&main);
        // Where a list is not in the order of names, a card is first or last for a reason.
        if !at_ends.is_empty() && !main.is_sorted_by_key(|&at| squash(&self.entries[at].listed.name).chars().next()) {
            legends.clear();
        }
        teams.extend(at_ends);
        teams.extend(legends.iter().filter(|_| section.min <= 1).map(|&at| vec![at]));
        let pairs =
            legends.iter().enumerate().flat_map(|(nth, &at)| legends[..nth].iter().map(move |&it| vec![it, at]));
        teams.extend(pairs.filter(|_| section.max.is_some_and(|max| max > 1)));

        let aside = self
            .cards
            .select(self.rules.sections.get(SIDEBOARD).and_then(|it| it.cards.as_deref()).unwrap_or_default())?;
        let mut best = None;
        for (nth, places) in teams.into_iter().enumerate().filter(|(_, places)| !places.is_empty()) {
            let team: Vec<&Entry<C>> = places.iter().map(|&at| &self.entries[at]).collect();
            let is_in_main = team[0].listed.section == MAIN;
            let is_unfit = self.unfit_team(rule, &team)?.is_some();
            if is_unfit && nth > 0 {
                continue;
            }
            let size = self.size() + if is_in_main { 0 } else { copies(team.iter().copied()) };
            let is_wrong_size = self.rules.sections.get(MAIN).is_some_and(|main| !main.admits(size));
            let left = side.iter().filter(|at| !places.contains(at) && !self.entries[**at].is_among(&aside)).count();
            let faults = usize::from(is_unfit) + left + self.strays(rule, &team)?.1.len();
            let score = (is_wrong_size, is_in_main, faults);
            if best.as_ref().is_none_or(|(least, _)| score < *least) {
                best = Some((score, places));
            }
        }
        Ok(best.map(|(_, places)| places).unwrap_or_default())
    }
}
