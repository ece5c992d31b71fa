//! Commanders, generals and flagships: who may lead together, and what goes with them.

use cardwright_formats::deck::MAYBE;
use cardwright_lang::Finding;
use cardwright_lang::names::squash;

use super::demands::{pattern, quote};
use super::rules::Leader;
use super::{Checked, Deck, Entry};
use crate::facts::colors::Colors;
use crate::facts::fold;
use crate::searchable::Searchable;

impl<C: Searchable> Deck<C> {
    pub(super) fn leader_problems(&self, rule: &Leader) -> Checked<Vec<Finding>> {
        let (role, leaders) = (&rule.section, Vec::from_iter(self.section(&rule.section)));
        let unknown = leaders.iter().find(|entry| entry.card.is_none());
        if leaders.is_empty() || unknown.is_some() {
            let shared = rule.shares.as_deref().unwrap_or("colour identity");
            let reason =
                unknown.map_or(format!("there is no {role}"), |entry| format!("`{}` is not known", entry.listed.name));
            let message = format!("no card was checked against the {role}'s {shared}, since {reason}");
            let line = unknown.and_then(|entry| entry.listed.line);
            return Ok(vec![Finding { line, ..Finding::warning("not-checked", message) }]);
        }
        let (lead, strays) = self.strays(rule, &leaders)?;
        let stray = |entry: &Entry<C>| match &rule.shares {
            None => {
                let message = format!("{} is outside the {role}'s colour identity, {lead}", entry.name());
                entry.problem("color-identity", message)
            }
            Some(tag) => {
                let message = format!("{} does not share the {role}'s {tag}, {lead}", entry.name());
                entry.problem("leader-mismatch", message)
            }
        };
        Ok(self.unfit_team(rule, &leaders)?.into_iter().chain(strays.into_iter().map(stray)).collect())
    }

    /// Why these cannot lead a deck together, if they cannot.
    pub(super) fn unfit_team(&self, rule: &Leader, team: &[&Entry<C>]) -> Checked<Option<Finding>> {
        let signatures = self.cards.select_any(rule.signatures.as_ref())?;
        let (spells, leaders): (Vec<&Entry<C>>, Vec<_>) = team.iter().partition(|entry| entry.is_among(&signatures));
        let fault = |entry: &Entry<C>, message| Ok(Some(entry.problem("leader-pair", message)));
        match leaders[..] {
            [only] if only.is_among(&self.cards.select_any(rule.never_alone.as_ref())?) => {
                return fault(only, format!("{} cannot lead a deck alone", only.name()));
            }
            [first, second] if !rule.pairs.is_empty() && !self.are_a_pair(rule, first, second)? => {
                return fault(second, format!("{} and {} cannot lead a deck together", first.name(), second.name()));
            }
            _ => {}
        }
        let (Some(last), Some(_)) = (team.last(), &rule.signatures) else { return Ok(None) };
        if spells.len() != leaders.len() {
            return fault(last, "each leader needs one signature spell".to_owned());
        }
        let misfit = |shift: usize| {
            let mut pairs = spells.iter().zip(leaders.iter().cycle().skip(shift));
            pairs.find(|(spell, leader)| !is_within(spell.identity, leader.identity))
        };
        let misfits: Option<Vec<_>> = (0..leaders.len()).map(misfit).collect();
        Ok(misfits.and_then(|misfits| misfits.into_iter().next()).map(|(spell, leader)| {
            spell.problem("color-identity", format!("{} is outside {}'s colour identity", spell.name(), leader.name()))
        }))
    }

    fn are_a_pair(&self, rule: &Leader, first: &Entry<C>, second: &Entry<C>) -> Checked<bool> {
        let (Some(a), Some(b)) = (first.card.as_deref(), second.card.as_deref()) else { return Ok(true) };
        let names = |one: &C, other: &C| fold(one.text(0)).contains(&fold(&other.card().faces[0].name));
        for pair in &rule.pairs {
            let ones = self.cards.select(&pair.one)?;
            let others = self.cards.select(pair.other.as_ref().unwrap_or(&pair.one))?;
            let fits = [(first, a, second, b), (second, b, first, a)].into_iter().any(|(one, a, other, b)| {
                one.is_among(&ones) && other.is_among(&others) && (!pair.by_name || names(a, b))
            });
            let same = pair.same.as_deref().filter(|_| fits).map(pattern).transpose()?;
            if fits && same.is_none_or(|same| quote(a, &same) == quote(b, &same)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What the team's cards must keep to, in words, and the other entries that do not.
    pub(super) fn strays(&self, rule: &Leader, team: &[&Entry<C>]) -> Checked<(String, Vec<&Entry<C>>)> {
        let goes_with_any = self.cards.select_any(rule.except.as_ref())?;
        let is_led = |entry: &&Entry<C>| {
            let leads = team.iter().any(|leader| std::ptr::eq(*leader, *entry));
            entry.card.is_some() && entry.listed.section != MAYBE && !leads && !entry.is_among(&goes_with_any)
        };
        let mut led: Vec<&Entry<C>> = self.entries.iter().filter(is_led).collect();
        if let Some(tag) = &rule.shares {
            let lead: Vec<&str> = team.iter().flat_map(|entry| words(entry, tag)).collect();
            led.retain(|entry| !words(entry, tag).any(|word| lead.iter().any(|other| squash(other) == squash(word))));
            return Ok((lead.join(" or "), led));
        }
        let signatures = self.cards.select_any(rule.signatures.as_ref())?;
        let mut colors: Colors = team.iter().filter(|it| !it.is_among(&signatures)).map(|it| it.identity).collect();
        let choosers = self.cards.select_any(rule.chooses_color.as_ref())?;
        for _ in team.iter().filter(|entry| entry.is_among(&choosers)) {
            let with = |letter: &str| Colors::parse(letter).into_iter().chain([colors]).collect::<Colors>();
            // Counting colours, not cards, finds the two that a deck of gold cards needs.
            let missing = |own: Colors| {
                led.iter()
                    .map(|it| it.listed.count * (Colors::from_iter([own, it.identity]).count() - own.count()))
                    .sum::<u32>()
            };
            colors = ["w", "u", "b", "r", "g"].map(with).into_iter().min_by_key(|&own| missing(own)).unwrap_or(colors);
        }
        led.retain(|entry| !is_within(entry.identity, colors));
        if colors.count() == 0 {
            let kinds =
                rule.colorless_adds.iter().map(|query| self.cards.select(query)).collect::<Checked<Vec<_>>>()?;
            let commonest =
                kinds.into_iter().max_by_key(|kind| super::copies(led.iter().copied().filter(|it| it.is_among(kind))));
            led.retain(|entry| !commonest.as_ref().is_some_and(|kind| entry.is_among(kind)));
        }
        Ok((colors.names().join("-"), led))
    }
}

fn is_within(colors: Colors, allowed: Colors) -> bool {
    colors.compare(allowed).is_some_and(|order| order.is_le())
}

fn words<'a, C: Searchable>(entry: &'a Entry<C>, tag: &'a str) -> impl Iterator<Item = &'a str> {
    let faces = entry.card.iter().flat_map(|card| &card.card().faces);
    faces.filter_map(move |face| face.tags.get(tag)).flatten().map(String::as_str)
}
