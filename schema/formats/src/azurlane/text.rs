//! Holding a card's entries to its text, where the game's grammar reads all of that.

use std::collections::{BTreeSet, HashMap};

use cardwright_lang::names::squash;
use cardwright_lang::tree::{Ability, AbilityKind, Gap, Write};
use cardwright_lang::{Card, Finding, Game, Severity};
use serde_json::Value;

use super::offer::{Entry, Offer, listed, offers};

const NO_DATA: &str = "text-without-data";
const DIFFERS: &str = "text-differs";

pub(super) struct TextJudge<'g> {
    game: &'g Game,
    prefers_text: bool,
    /// For each thing that their engine lacks: how many cards need it, and how many need nothing else.
    blocked: HashMap<&'static str, (usize, usize)>,
}

impl<'g> TextJudge<'g> {
    pub fn new(game: &'g Game, prefers_text: bool) -> Self {
        Self { game, prefers_text, blocked: HashMap::new() }
    }

    /// A card that is left with no abilities runs by its text. `findings` are those of its `entries`.
    pub fn judge(&mut self, card: &mut Card, entries: &[Value], path: &str, findings: &mut Vec<Finding>) {
        if !self.game.has_grammar() || card.faces[0].text.is_none() {
            return;
        }
        let read = self.game.reading_of(card);
        // The reader labels the gaps that it leaves.
        if read.faces[0].abilities.iter().any(|ability| ability.get("label").is_some()) {
            return;
        }
        let (offers, path) = (offers(&read.faces[0]), format!("{path}.effects[0]"));
        if findings.iter().filter(|finding| finding.code == NO_DATA).count() == entries.len() {
            findings.retain(|finding| finding.code != NO_DATA);
            findings.push(self.advice(card, offers).at(path));
            return card.faces[0].abilities.clear();
        }
        let has_gap = card.faces[0].abilities.iter().any(|ability| Gap::reason_in(ability).is_some());
        let difference = if has_gap { None } else { self.difference(card, entries, &read, &offers) };
        let is_off = self.game.source().rules.get("conventions").is_some_and(|own| own["severity"][DIFFERS] == "off");
        match difference {
            _ if self.prefers_text && (has_gap || difference.is_some()) => {
                let message = "its entries do not do what its text says, so it runs by the text";
                findings.push(Finding::new(Severity::Info, "text-preferred", message).at(path));
                card.faces[0].abilities.clear();
            }
            Some(reason) if !is_off => {
                let message = format!(
                    "{reason}. It runs by the data, and is not playable; `import --prefer-text` takes the text"
                );
                findings.push(Finding {
                    suggestion: as_effects(card, offers),
                    ..Finding::warning(DIFFERS, message).at(path)
                });
                card.faces[0].abilities.push(Ability::from(AbilityKind::Gap(Gap { reason, ..Gap::default() })).write());
            }
            _ => {}
        }
    }

    /// What their engine lacks, with the most needed first.
    pub fn ranking(self) -> impl Iterator<Item = Finding> {
        let mut blocked: Vec<_> = self.blocked.into_iter().collect();
        blocked.sort_by_key(|&(name, counts)| (std::cmp::Reverse(counts), name));
        blocked.into_iter().map(|(name, (cards, alone))| {
            let blocks = if cards == 1 { "1 card".to_owned() } else { format!("{cards} cards") };
            let message =
                format!("the file's engine lacks {name}. That blocks {blocks}, and is all that blocks {alone}");
            Finding::new(Severity::Info, "engine-lacks", message).at("$")
        })
    }

    fn advice(&mut self, card: &Card, offers: Vec<Offer>) -> Finding {
        let lacks = lacking(&offers);
        for name in &lacks {
            let (cards, alone) = self.blocked.entry(name).or_default();
            (*cards, *alone) = (*cards + 1, *alone + usize::from(lacks.len() == 1));
        }
        let suggestion = as_effects(card, offers);
        let advice = match &suggestion {
            Some(_) => "These `effects` would make it run in the file's own engine too".to_owned(),
            None if lacks.is_empty() => "It needs no entry".to_owned(),
            None => format!("The file's own engine lacks: {}", Vec::from_iter(lacks).join("; ")),
        };
        let message = format!("the card has text and no data, so it runs by its text. {advice}");
        Finding { suggestion, ..Finding::warning(NO_DATA, message) }
    }

    /// What the text says that no entry does, and what entries do that the text does not say.
    fn difference(&self, card: &Card, entries: &[Value], read: &Card, offers: &[Offer]) -> Option<String> {
        let (mut spare, mut unmet): (Vec<usize>, _) = ((0..entries.len()).collect(), Vec::new());
        for (at, offer) in offers.iter().enumerate() {
            let mut left = spare.clone();
            let mut take = |wanted| Some(left.remove(left.iter().position(|&own| agrees(&entries[own], wanted))?));
            if offer.lacks.is_empty() && offer.entries.iter().all(|wanted| take(wanted).is_some()) {
                spare = left;
            } else {
                unmet.push(at);
            }
        }
        if spare.is_empty() && unmet.is_empty() {
            return None;
        }
        let said = |card: &Card, places: &[usize]| {
            let compiled = self.game.compile_written(card).0;
            let texts: Vec<_> = places.iter().map(|&at| compiled.faces[0].outlines[at].text.as_str()).collect();
            if texts.is_empty() {
                "nothing".to_owned()
            } else {
                format!("“{}”", texts.join(" ").trim_end_matches('.'))
            }
        };
        let (text, data) = (said(read, &unmet), said(card, &spare));
        Some(format!("its data does not do what its text says. Where the text has {text}, the data has {data}"))
    }
}

fn lacking(offers: &[Offer]) -> BTreeSet<&'static str> {
    offers.iter().flat_map(|offer| &offer.lacks).copied().collect()
}

/// The card's `effects` as JSON, if entries can say all of its text.
fn as_effects(card: &Card, offers: Vec<Offer>) -> Option<String> {
    let is_whole = lacking(&offers).is_empty();
    let mut entries: Vec<Value> =
        offers.into_iter().flat_map(|offer| offer.entries).map(|entry| entry.written).collect();
    entries.first_mut().filter(|_| is_whole)?["effectLabel"] = card.faces[0].text.clone().into();
    Some(Value::from(entries).to_string())
}

fn agrees(written: &Value, wanted: &Entry) -> bool {
    let triggers = |entry: &Value| BTreeSet::from_iter(words(&entry["triggerEvent"]));
    let conditions = |list: &Value| -> BTreeSet<_> {
        listed(list).iter().map(|test| (words(&test["conditionId"]), arguments(&test["conditionArgs"]))).collect()
    };
    let effect = |entry: &Value| (words(&entry["effectId"]), words(&entry["effectValue"]));
    // These two are the effects that heed a duration, and an unknown one is read as the default.
    let duration = |entry: &Value| {
        let is_heeded = ["SelectAndGivePower", "AddStatusEffect"].iter().any(|id| wanted.written["effectId"] == *id);
        let brief =
            ["CurrentBattle", "MainPhase", "BattlePhase", "UntilEndOfTurn", "CurrentInteraction", "WhileFaceDown"];
        brief.into_iter().find(|name| is_heeded && words(&entry["duration"]) == [squash(name)])
    };
    let (own, needed) = (conditions(&written["condition"]), conditions(&wanted.written["condition"]));
    let mut other_triggers = wanted.or_when.iter().map(|name| BTreeSet::from([squash(name)]));
    (triggers(written) == triggers(&wanted.written) || other_triggers.any(|other| other == triggers(written)))
        && needed.is_subset(&own)
        && (&own - &needed).is_subset(&conditions(&wanted.or_if))
        && effect(written) == effect(&wanted.written)
        && duration(written) == duration(&wanted.written)
}

/// Each value in one spelling, with a strict comparison as the one beside it.
fn words(values: &Value) -> Vec<String> {
    let word = |value: &Value| {
        let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
        text.parse::<i64>().map_or_else(|_| squash(&text).replace("ally", "self"), |number| number.to_string())
    };
    let mut words: Vec<String> = listed(values).iter().map(word).collect();
    if let [.., comparator, number] = &mut words[..] {
        match (comparator.as_str(), number.parse::<i64>()) {
            ("lessthan", Ok(bound)) => {
                (*comparator, *number) = ("equalorless".into(), bound.saturating_sub(1).to_string())
            }
            ("morethan", Ok(bound)) => {
                (*comparator, *number) = ("equalormore".into(), bound.saturating_add(1).to_string())
            }
            _ => {}
        }
    }
    words
}

/// A condition's arguments. No count is below 0.
fn arguments(values: &Value) -> Vec<String> {
    let mut words = words(values);
    let is_count = !words.iter().any(|word| word == "power");
    if let [.., comparator, number] = &mut words[..]
        && is_count
        && (comparator.as_str(), number.as_str()) == ("equals", "0")
    {
        *comparator = "equalorless".into();
    }
    words
}
