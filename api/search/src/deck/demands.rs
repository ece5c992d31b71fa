//! Conditions that a card's own text puts on the deck, as a companion's does.

use std::collections::{HashMap, HashSet};

use cardwright_formats::deck::MAIN;
use cardwright_formats::magic::without_reminders;
use cardwright_lang::{Card, Finding, Severity};
use indexmap::IndexMap;
use regex::{Captures, Regex, RegexBuilder};
use serde::Deserialize;

use super::rules::PATH;
use super::sample::front;
use super::{Checked, Deck, Entry};
use crate::searchable::Searchable;

const MAX_PATTERN_BYTES: usize = 1 << 20;
/// How many phrases one sentence may be made of. It also ends a phrase that is defined by itself.
const MAX_PHRASES: usize = 64;

/// How to read a condition. The keys are regular expressions, of which the first that matches a whole text is taken.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Wording {
    sentences: IndexMap<String, Demand>,
    /// Each with its query.
    phrases: IndexMap<String, String>,
}

/// In each text, `$1` stands for what the first group matched, and `<1>` for that read as a phrase.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Demand {
    /// The cards that it is about; all, if absent.
    among: Option<String>,
    every: Option<String>,
    /// They must all match the same one of these.
    one_of: Vec<String>,
    unique: Option<Unique>,
    /// How many cards the deck must have above its least size.
    extra_cards: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Unique {
    /// No two cards have the same name.
    Name,
    /// No cost has a symbol twice.
    CostSymbol,
}

/// A regular expression of the rules. Letter case does not matter, and `^` and `$` match at each line.
pub(super) fn pattern(written: &str) -> Checked<Regex> {
    let built =
        RegexBuilder::new(written).case_insensitive(true).multi_line(true).size_limit(MAX_PATTERN_BYTES).build();
    built.map_err(|error| Box::new(Finding::error("deck-rules", format!("in `{written}`: {error}")).at(PATH)))
}

/// The part of a card's front face that `pattern` finds: its first group, if it has one.
pub(super) fn quote(card: &impl Searchable, pattern: &Regex) -> Option<String> {
    let text = without_reminders(card.text(0));
    let found = pattern.captures(&text)?;
    Some(found.get(1).or(found.get(0))?.as_str().to_owned())
}

struct Reader<'w> {
    sentences: Vec<(Regex, &'w Demand)>,
    phrases: Vec<(Regex, &'w String)>,
}

impl Wording {
    pub fn fault(&self) -> Option<Finding> {
        self.reader().err().map(|finding| finding.at(format!("{PATH}.wording")))
    }

    fn reader(&self) -> Checked<Reader<'_>> {
        fn compiled<T>(entries: &IndexMap<String, T>) -> Checked<Vec<(Regex, &T)>> {
            entries.iter().map(|(written, meaning)| Ok((pattern(&format!("^(?:{written})$"))?, meaning))).collect()
        }
        Ok(Reader { sentences: compiled(&self.sentences)?, phrases: compiled(&self.phrases)? })
    }
}

impl Reader<'_> {
    /// `None` unless all of it is read.
    fn read(&self, sentence: &str) -> Option<Demand> {
        let (groups, demand) = first_match(&self.sentences, sentence)?;
        let mut phrases_left = MAX_PHRASES;
        let mut fill = |text: &String| self.fill(text, &groups, &mut phrases_left);
        let one_of = demand.one_of.iter().map(&mut fill).collect::<Option<_>>()?;
        let mut optional = |text: &Option<String>| text.as_ref().map_or(Some(None), |text| fill(text).map(Some));
        Some(Demand {
            among: optional(&demand.among)?,
            every: optional(&demand.every)?,
            extra_cards: optional(&demand.extra_cards)?,
            one_of,
            unique: demand.unique,
        })
    }

    fn fill(&self, template: &str, groups: &Captures<'_>, phrases_left: &mut usize) -> Option<String> {
        let mut text = template.to_owned();
        for (number, group) in groups.iter().enumerate().skip(1) {
            let (group, slot) = (group.map_or("", |group| group.as_str()), format!("<{number}>"));
            if template.contains(&slot) {
                *phrases_left = phrases_left.checked_sub(1)?;
                let (inner, meaning) = first_match(&self.phrases, group)?;
                let query = self.fill(meaning, &inner, phrases_left)?;
                text = text.replace(&slot, &if template == slot { query } else { format!("({query})") });
            }
            text = text.replace(&format!("${number}"), group);
        }
        Some(text)
    }
}

fn first_match<'t, T: Copy>(entries: &[(Regex, T)], text: &'t str) -> Option<(Captures<'t>, T)> {
    entries.iter().find_map(|(pattern, meaning)| Some((pattern.captures(text)?, *meaning)))
}

/// As it is printed, and its meaning if it can be read.
type Sentence = (String, Option<Demand>);

/// Reads each card's sentence once, however many formats are tried.
#[derive(Default)]
pub(super) struct Demands {
    /// By the section's pattern and the card's key.
    read: HashMap<(String, String), Option<Sentence>>,
}

impl<C: Searchable> Deck<C> {
    pub(super) fn unmet_demands(&self, wording: &Wording, demands: &mut Demands) -> Checked<Vec<Finding>> {
        let mut problems = Vec::new();
        for (name, section) in &self.rules.sections {
            let Some(written) = &section.demands else { continue };
            let most = section.max.map_or(usize::MAX, |max| max as usize);
            for (entry, card) in self.section(name).take(most).filter_map(|entry| Some((entry, entry.card.as_deref()?)))
            {
                let key = (written.clone(), card.card().key.clone());
                if !demands.read.contains_key(&key) {
                    let reader = wording.reader()?;
                    let sentence = quote(card, &pattern(written)?);
                    demands.read.insert(key.clone(), sentence.map(|text| (text.clone(), reader.read(&text))));
                }
                let Some((sentence, demand)) = &demands.read[&key] else { continue };
                let asks = format!("{} asks: \"{sentence}\"", card.card().name);
                // A query that a card's words have spoiled is that card's problem, and not the rules'.
                match demand.as_ref().and_then(|demand| self.breaches(demand, entry)) {
                    Some(breaches) => problems.extend(
                        breaches
                            .into_iter()
                            .map(|(at, why)| at.problem("deck-condition", format!("{why}, and {asks}"))),
                    ),
                    None => problems.push(Finding {
                        severity: Severity::Warning,
                        ..entry.problem("not-checked", format!("{asks}, which the game's deck rules cannot read"))
                    }),
                }
            }
        }
        Ok(problems)
    }

    /// Each entry that is at fault, and why. `None` if the demand makes no sense.
    fn breaches<'a>(&'a self, demand: &Demand, asker: &'a Entry<C>) -> Option<Vec<(&'a Entry<C>, String)>> {
        let select = |query: &str| self.cards.select(query).ok();
        let among = select(demand.among.as_deref().unwrap_or_default())?;
        let entries = self.counted().filter(|entry| entry.is_among(&among));
        let cards: Vec<(&Entry<C>, &Card)> = entries.filter_map(|it| Some((it, it.card.as_ref()?.card()))).collect();
        let kinds = demand.one_of.iter().map(|query| select(query)).collect::<Option<Vec<_>>>()?;
        let commonest = kinds.into_iter().max_by_key(|kind| cards.iter().filter(|(it, _)| it.is_among(kind)).count());
        let every = select(demand.every.as_deref().unwrap_or_default())?;
        let mut names = HashSet::new();
        let mut breaches = Vec::new();
        for &(entry, card) in &cards {
            let repeats = match demand.unique {
                Some(Unique::Name) => !names.insert(&card.name) || entry.listed.count > 1,
                Some(Unique::CostSymbol) => repeats_a_symbol(card),
                None => false,
            };
            if repeats || !entry.is_among(&every) || commonest.as_ref().is_some_and(|kind| !entry.is_among(kind)) {
                breaches.push((entry, format!("{} does not fit", card.name)));
            }
        }
        if let Some(extra) = &demand.extra_cards {
            let least = self.rules.sections.get(MAIN).map_or(0, |main| main.min).saturating_add(extra.parse().ok()?);
            let size = self.size();
            breaches.extend((size < least).then(|| (asker, format!("the deck has {size} cards, not {least}"))));
        }
        Some(breaches)
    }
}

fn repeats_a_symbol(card: &Card) -> bool {
    let costs = front(card).iter().filter_map(|face| face.cost.as_deref());
    let mut seen = HashSet::new();
    costs.flat_map(|cost| cost.split(['{', '}'])).any(|symbol| !symbol.is_empty() && !seen.insert(symbol))
}
