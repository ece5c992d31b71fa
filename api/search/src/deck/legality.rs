//! The rules that a deck can break.

use cardwright_formats::deck::{MAIN, MAYBE};
use cardwright_lang::names::squash;
use cardwright_lang::{Card, Finding, Severity};
use indexmap::IndexMap;

use super::rules::{Leader, Rules, Section};
use super::{Deck, Entry};
use crate::facts::colors::Colors;
use crate::facts::{fold, legalities};
use crate::results::Results;
use crate::searchable::Searchable;

type Checked<T> = Result<T, Box<Finding>>;

impl<C: Searchable> Entry<C> {
    pub(super) fn is_among(&self, cards: &Results<C>) -> bool {
        self.card.as_ref().is_some_and(|card| cards.contains(&card.card().key))
    }

    fn problem(&self, code: &'static str, message: String) -> Finding {
        let card = self.card.as_ref().map(|card| card.card().key.clone());
        Finding { line: self.listed.line, card, ..Finding::error(code, message) }
    }
}

impl<C: Searchable> Deck<C> {
    /// Fills each section that the list leaves empty from where exports put its cards.
    pub(super) fn gather(&mut self) -> Checked<()> {
        for (name, section) in &self.rules.sections {
            let (Some(from), Some(query)) = (&section.from, &section.cards) else { continue };
            let cards = self.cards.select(query)?;
            // An unknown card that is set apart from the deck is likelier a leader than a whole sideboard.
            let is_set_apart =
                from != MAIN && section.max.is_some_and(|max| self.section(from).count() <= max as usize);
            let fits = |entry: &Entry<C>| entry.is_among(&cards) || (is_set_apart && entry.card.is_none());
            // A legend among other cards in a sideboard is a sideboard card.
            if self.section(name).next().is_none() && (from == MAIN || self.section(from).all(fits)) {
                let moved = self.entries.iter_mut().filter(|entry| entry.listed.section == *from && fits(entry));
                moved.for_each(|entry| entry.listed.section.clone_from(name));
            }
        }
        Ok(())
    }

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
            problems.extend(self.unpaired(leader)?);
            problems.extend(self.outside_the_lead(leader)?);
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

    fn selected(&self, query: Option<&String>) -> Checked<impl Fn(&Entry<C>) -> bool + use<C>> {
        let cards = query.map(|query| self.cards.select(query)).transpose()?;
        Ok(move |entry: &Entry<C>| cards.as_ref().is_some_and(|cards| entry.is_among(cards)))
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
        let names = std::iter::once(name).chain(section.with.iter().map(String::as_str));
        let size: u32 = names.flat_map(|name| self.section(name)).map(|entry| entry.listed.count).sum();
        let limit = match section.max {
            Some(max) if max == section.min && size != max => format!("must have exactly {max}"),
            Some(max) if size > max => format!("may have at most {max}"),
            _ if size < section.min => format!("needs at least {}", section.min),
            _ => return None,
        };
        let subject = if name == MAIN { "the deck".to_owned() } else { format!("the `{name}` section") };
        let with =
            if section.with.is_empty() { String::new() } else { format!(" with its {}", section.with.join(" and ")) };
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
        let message = |entry: &Entry<C>| {
            format!("{} cannot go in the `{name}` section, which takes `{query}`", entry.listed.name)
        };
        Ok(entries.map(|entry| entry.problem("wrong-section", message(entry))).collect())
    }

    fn status<'a>(&self, card: &'a Card) -> Option<&'a str> {
        let format = self.rules.legality.as_ref()?;
        legalities(card).into_iter().find(|(name, _)| squash(name) == *format).map(|(_, status)| status)
    }

    /// Reported at the line on which a card goes over its limit.
    fn too_many_copies(&self) -> Checked<Vec<Finding>> {
        let is_restricted = self.selected(self.rules.restricted.as_ref())?;
        let exceptions =
            self.rules.copy_exceptions.iter().map(|rule| Ok((self.cards.select(&rule.cards)?, rule.copies)));
        let exceptions = exceptions.collect::<Checked<Vec<_>>>()?;
        let mut by_card: IndexMap<&str, Vec<(&Entry<C>, &Card)>> = IndexMap::new();
        self.known(|section| section.ignore_copies)
            .for_each(|known| by_card.entry(&known.1.key).or_default().push(known));
        let problem = |entries: Vec<(&Entry<C>, &Card)>| {
            let (first, card) = entries[0];
            let (code, limit, reason) = if is_restricted(first) || self.status(card) == Some("restricted") {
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
        let is_banned = self.selected(self.rules.banned.as_ref())?;
        let format = self.format.as_deref().unwrap_or("this game");
        let problem = |(entry, card): (&Entry<C>, &Card)| match self.status(card) {
            status if status == Some("banned") || is_banned(entry) => {
                Some(entry.problem("banned", format!("{} is banned in {format}", card.name)))
            }
            Some("legal" | "restricted") => None,
            _ if self.rules.legality.is_none() => None,
            _ if card.details.has("legalities") => {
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
            && [legality, banned, restricted].iter().all(|rule| rule.is_none())
    }

    fn unpaired(&self, leader: &Leader) -> Checked<Option<Finding>> {
        let leaders: Vec<_> =
            self.section(&leader.section).filter_map(|entry| Some((entry, entry.card.as_deref()?))).collect();
        let ([first, second], false) = (&leaders[..], leader.pairs.is_empty()) else { return Ok(None) };
        for pair in &leader.pairs {
            let ones = self.cards.select(&pair.one)?;
            let others = self.cards.select(pair.other.as_ref().unwrap_or(&pair.one))?;
            let fits = |one: &(&Entry<C>, &C), other: &(&Entry<C>, &C)| {
                let is_named = fold(one.1.text(0)).contains(&fold(&other.1.card().faces[0].name));
                one.0.is_among(&ones) && other.0.is_among(&others) && (is_named || !pair.by_name)
            };
            if fits(first, second) || fits(second, first) {
                return Ok(None);
            }
        }
        let message = format!("{} and {} cannot lead a deck together", first.1.card().name, second.1.card().name);
        Ok(Some(second.0.problem("leader-pair", message)))
    }

    fn outside_the_lead(&self, leader: &Leader) -> Checked<Vec<Finding>> {
        let leaders: Option<Vec<&C>> = self.section(&leader.section).map(|entry| entry.card.as_deref()).collect();
        let Some(leaders) = leaders.filter(|leaders| !leaders.is_empty()) else {
            let (role, shared) = (&leader.section, leader.shares.as_deref().unwrap_or("colour identity"));
            let unknown = self.section(role).find(|entry| entry.card.is_none());
            let reason =
                unknown.map_or(format!("there is no {role}"), |entry| format!("`{}` is not known", entry.listed.name));
            let message = format!("no card was checked against the {role}'s {shared}, since {reason}");
            let line = unknown.and_then(|entry| entry.listed.line);
            return Ok(vec![Finding { line, ..Finding::warning("not-checked", message) }]);
        };
        let goes_with_any = self.selected(leader.except.as_ref())?;
        let identity = |card: &C| Colors::identity(card.card(), |face| card.text(face).to_owned());
        let lead_identity: Colors = leaders.iter().map(|card| identity(card)).collect();
        let problem = |entry: &Entry<C>| {
            let (card, role) = (entry.card.as_deref()?, &leader.section);
            let name = &card.card().name;
            let Some(tag) = &leader.shares else {
                let is_within = identity(card).compare(lead_identity).is_some_and(|order| order.is_le());
                let message =
                    format!("{name} is outside the {role}'s colour identity, {}", lead_identity.names().join("-"));
                return (!is_within).then(|| entry.problem("color-identity", message));
            };
            let lead: Vec<&str> = leaders.iter().flat_map(|card| words(card.card(), tag)).collect();
            let shares = words(card.card(), tag).any(|word| lead.iter().any(|other| squash(other) == squash(word)));
            let message = format!("{name} does not share the {role}'s {tag}, {}", lead.join(" or "));
            (!shares).then(|| entry.problem("leader-mismatch", message))
        };
        let led =
            self.entries.iter().filter(|entry| ![MAYBE, &leader.section].contains(&entry.listed.section.as_str()));
        Ok(led.filter(|entry| !goes_with_any(entry)).filter_map(problem).collect())
    }
}

fn words<'a>(card: &'a Card, tag: &'a str) -> impl Iterator<Item = &'a str> {
    card.faces.iter().filter_map(move |face| face.tags.get(tag)).flatten().map(String::as_str)
}
