//! The rules that a deck can break.

use cardwright_formats::deck::{MAIN, MAYBE};
use cardwright_formats::magic::LEGALITIES;
use cardwright_lang::names::squash;
use cardwright_lang::{Card, Finding, Printing, Severity};
use indexmap::IndexMap;
use serde_json::Value;

use super::rules::{Restricted, Rules, Section};
use super::{Checked, Deck, Entry, copies};
use crate::facts::legalities;
use crate::searchable::Searchable;

impl<C: Searchable> Deck<C> {
    pub(super) fn broken_rules(&self) -> Checked<Vec<Finding>> {
        if self.entries.is_empty() {
            let empty = Finding::error("empty-deck", "the list has no cards");
            return Ok(self.problems.is_empty().then_some(empty).into_iter().collect());
        }
        let mut problems = self.stray_sections();
        for (name, section) in &self.rules.sections {
            problems.extend(self.wrong_size(name, section));
            problems.extend(self.misplaced(name, section)?);
        }
        problems.extend(self.too_many_copies()?);
        problems.extend(self.not_allowed()?);
        if let Some(leader) = &self.rules.leader {
            problems.extend(self.leader_problems(leader)?);
        }
        let used = self.rules.sections.iter().filter(|(name, _)| self.section(name).next().is_some());
        let notes = used.filter_map(|(_, section)| section.note.as_ref()).chain(&self.rules.note);
        problems.extend(notes.map(|note| Finding::new(Severity::Info, "not-checked", note)));
        Ok(problems)
    }

    pub(super) fn section<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Entry<C>> {
        self.entries.iter().filter(move |entry| entry.listed.section == name)
    }

    /// The entries of known cards, outside the maybeboard and the sections that are `exempt`.
    pub(super) fn known(&self, exempt: fn(&Section) -> bool) -> impl Iterator<Item = (&Entry<C>, &Card)> {
        let counts = move |name: &str| name != MAYBE && !self.rules.sections.get(name).is_some_and(exempt);
        let entries = self.entries.iter().filter(move |entry| counts(&entry.listed.section));
        entries.filter_map(|entry| Some((entry, entry.card.as_ref()?.card())))
    }

    /// Whether it names again a card of the section that its own is within.
    pub(super) fn is_repeat(&self, entry: &Entry<C>) -> bool {
        let outer = self.rules.sections.get(&entry.listed.section).and_then(|section| section.within.as_ref());
        outer.is_some_and(|outer| self.section(outer).any(|other| other.name() == entry.name()))
    }

    fn stray_sections(&self) -> Vec<Finding> {
        let mut first_entries = IndexMap::new();
        for entry in self.entries.iter().filter(|entry| !self.rules.allows(&entry.listed.section)) {
            first_entries.entry(&entry.listed.section).or_insert(entry);
        }
        let format = self.format.as_deref().unwrap_or("this game");
        let problem = |(name, entry): (&String, &Entry<C>)| {
            entry.problem("unknown-section", format!("a deck for {format} has no {name}"))
        };
        first_entries.into_iter().map(problem).collect()
    }

    fn wrong_size(&self, name: &str, section: &Section) -> Option<Finding> {
        let inner = self.rules.sections.iter().filter(|(_, inner)| inner.within.as_deref() == Some(name));
        let inner = inner.map(|(inner, _)| inner).filter(|inner| self.section(inner).next().is_some());
        let with: Vec<&str> = section.with.iter().chain(inner).map(String::as_str).collect();
        let others = with.iter().flat_map(|name| self.section(name)).filter(|entry| !self.is_repeat(entry));
        let size = copies(self.section(name).chain(others));
        let limit = match section.max {
            Some(max) if max == section.min && size != max => format!("must have exactly {max}"),
            Some(max) if size > max => format!("may have at most {max}"),
            _ if size < section.min => format!("needs at least {}", section.min),
            _ => return None,
        };
        let subject = if name == MAIN { "the deck".to_owned() } else { format!("the `{name}` section") };
        let with = if with.is_empty() { String::new() } else { format!(" with its {}", with.join(" and ")) };
        let message = format!("{subject} has {size} card{}{with}, and {limit}", if size == 1 { "" } else { "s" });
        let message =
            if size == 0 && name != MAIN { format!("{message}; list it under a `{name}` heading") } else { message };
        let line = self.section(name).next().and_then(|entry| entry.listed.line);
        Some(Finding { line, ..Finding::error("deck-size", message) })
    }

    fn misplaced(&self, name: &str, section: &Section) -> Checked<Vec<Finding>> {
        let Some(query) = &section.cards else { return Ok(Vec::new()) };
        let allowed = self.cards.select(query)?;
        let entries = self.section(name).filter(|entry| entry.card.is_some() && !entry.is_among(&allowed));
        let takes = match &section.takes {
            Some(takes) => takes.clone(),
            None => format!("only {}", self.cards.described(query)?),
        };
        let message =
            |entry: &Entry<C>| format!("{} cannot go in the `{name}` section, which takes {takes}", entry.name());
        Ok(entries.map(|entry| entry.problem("wrong-section", message(entry))).collect())
    }

    /// The first of the format's keys under which the card has a status, and that status.
    fn status<'a>(&'a self, card: &'a Card) -> Option<(&'a str, &'a str)> {
        let statuses = legalities(card);
        let under = |key: &'a String| Some((key.as_str(), statuses.iter().find(|(name, _)| squash(name) == *key)?.1));
        self.rules.legality.iter().find_map(under)
    }

    /// Reported at the line on which a card goes over its limit.
    fn too_many_copies(&self) -> Checked<Vec<Finding>> {
        let restricted = self.cards.select_any(self.rules.restricted.as_ref())?;
        let is_one_of = |card: &Card| {
            self.rules.restricted_means == Restricted::OneCopy && matches!(self.status(card), Some((_, "restricted")))
        };
        let exceptions =
            self.rules.copy_exceptions.iter().map(|rule| Ok((self.cards.select(&rule.cards)?, rule.copies)));
        let exceptions = exceptions.collect::<Checked<Vec<_>>>()?;
        let mut by_card: IndexMap<&str, Vec<(&Entry<C>, &Card)>> = IndexMap::new();
        self.known(|section| section.ignore_copies)
            .filter(|(entry, _)| !self.is_repeat(entry))
            .for_each(|known| by_card.entry(&known.1.key).or_default().push(known));
        let problem = |entries: Vec<(&Entry<C>, &Card)>| {
            let (first, card) = entries[0];
            let (code, limit, reason) = if first.is_among(&restricted) || is_one_of(card) {
                ("restricted", 1, "it is restricted to 1".to_owned())
            } else {
                let exception = exceptions.iter().find(|(cards, _)| first.is_among(cards));
                let limit = exception.map_or(self.rules.copies, |&(_, copies)| copies)?;
                ("too-many-copies", limit, format!("the limit is {limit}"))
            };
            let total: u32 = entries.iter().map(|(entry, _)| entry.listed.count).sum();
            let mut so_far = 0;
            let (over, _) = entries.iter().find(|(entry, _)| {
                so_far += entry.listed.count;
                so_far > limit
            })?;
            Some(over.problem(code, format!("there are {total} copies of {}; {reason}", card.name)))
        };
        Ok(by_card.into_values().filter_map(problem).collect())
    }

    fn not_allowed(&self) -> Checked<Vec<Finding>> {
        let banned = self.cards.select_any(self.rules.banned.as_ref())?;
        let role = self.rules.leader.as_ref().map_or("leader", |leader| &leader.section);
        let format = self.format.as_deref().unwrap_or("this game");
        let problem = |(entry, card): (&Entry<C>, &Card)| match self.status(card) {
            status if matches!(status, Some((_, "banned"))) || entry.is_among(&banned) => {
                Some(entry.problem("banned", format!("{} is banned in {format}", card.name)))
            }
            Some((_, "restricted"))
                if self.rules.restricted_means == Restricted::NotAsLeader && self.is_leader(entry) =>
            {
                Some(entry.problem("banned", format!("{} is banned as a {role} in {format}", card.name)))
            }
            Some((_, "restricted"))
                if self.rules.restricted_means == Restricted::OnlyAsLeader && !self.is_leader(entry) =>
            {
                Some(entry.problem("not-legal", format!("{} is legal in {format} only as a {role}", card.name)))
            }
            Some((key, "legal" | "restricted")) => legal_printing_instead(entry, card, key).map(|legal| {
                let (name, set) = (&card.name, legal.set.to_uppercase());
                entry.problem(
                    "not-legal",
                    format!("that printing of {name} is not legal in {format}, but the one in {set} is"),
                )
            }),
            _ if self.rules.legality.is_empty() => None,
            _ if card.details.has(LEGALITIES) => {
                Some(entry.problem("not-legal", format!("{} is not legal in {format}", card.name)))
            }
            _ => {
                let message = format!("no legalities have been imported for {}", card.name);
                Some(Finding { severity: Severity::Warning, ..entry.problem("not-checked", message) })
            }
        };
        let mut problems: Vec<Finding> = self.known(|section| section.ignore_legality).filter_map(problem).collect();
        if self.format.is_some() && self.lacks_card_pool() {
            let message = format!("no card has a legality for {format}, so bans were not checked");
            problems.push(Finding::warning("not-checked", message));
        }
        Ok(problems)
    }

    /// Magic's constructed formats say through the cards which of them they allow, and here nothing does.
    pub(super) fn lacks_card_pool(&self) -> bool {
        let Rules { legality, banned, restricted, .. } = &self.rules;
        self.cards.index.vocabulary.is_colored()
            && self.rules.is_constructed()
            && legality.is_empty()
            && banned.is_none()
            && restricted.is_none()
    }
}

/// Where a format allows only some printings and the list names another, one that it allows.
fn legal_printing_instead<'a, C>(entry: &Entry<C>, card: &'a Card, format: &str) -> Option<&'a Printing> {
    let set = entry.listed.set.as_ref()?;
    let is_legal =
        |printing: &&Printing| printing.details.get::<Value>(LEGALITIES).is_some_and(|it| it[format].is_string());
    let mut listed = card.printings.iter().filter(|printing| printing.set.eq_ignore_ascii_case(set)).peekable();
    listed.peek()?;
    card.printings.iter().find(is_legal).filter(|_| !listed.any(|printing| is_legal(&printing)))
}
