//! A whole card: its printed traits, and each ability or the gap where it could not be compiled.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use smallvec::SmallVec;

use super::Compiler;
use super::ReadBehaviour;
use super::printed::{TEXT_WITHOUT_BEHAVIOUR, says_more};
use crate::card::{Card, Face};
use crate::definition::DefinitionKind;
use crate::finding::Finding;
use crate::ir::{Ability, AbilityKind, COST, Price, SUBTYPES, StatId, TagId, Traits, Zones};
use crate::outline::{Outline, Use};
use crate::rules::position;
use crate::tree::{self, DefinitionId, Gap, Span, Symbol};
use crate::walk::Walk;
use crate::word::{Spellings, Word, digest};

#[derive(Debug)]
pub struct CompiledCard {
    pub key: String,
    pub name: String,
    pub token: bool,
    /// The engine runs everything that the card says.
    pub playable: bool,
    /// It has a name or text in another human language.
    pub has_translations: bool,
    pub faces: Vec<CompiledFace>,
    /// The other cards that it names.
    pub references: Vec<Reference>,
    /// The names that it compares something's name with. No card need have them.
    pub names_tested: Vec<Word>,
    /// The tokens that are written inside its abilities.
    pub tokens: Vec<Arc<CompiledCard>>,
    pub spellings: Spellings,
    /// Changes whenever the card would run differently.
    pub digest: u64,
    pub key_word: Word,
}

#[derive(Debug)]
pub struct CompiledFace {
    pub name: String,
    /// As printed, or generated where nothing is.
    pub text: String,
    /// One for each of the face's keywords, then one for each of its abilities.
    pub outlines: Vec<Outline>,
    /// Printed data that the game does not know, or text that nothing runs. Either makes the card unplayable.
    pub faults: Vec<String>,
    pub traits: Traits,
    pub printed_stats: PrintedStats,
    pub price: Option<Price>,
    /// Its keywords and abilities, each keyword followed by its parts.
    pub abilities: Vec<Arc<Ability>>,
    /// Present if they were read from its text.
    pub read: Option<ReadBehaviour>,
    /// Those that its keywords and abilities are built from, at any depth, in order.
    pub definitions: Vec<DefinitionId>,
}

pub type PrintedStats = SmallVec<[StatId; 8]>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reference {
    pub name: String,
    pub path: String,
}

impl CompiledFace {
    /// What is on the face and does not run.
    pub fn gaps(&self) -> impl Iterator<Item = &str> {
        let abilities = self.outlines.iter().filter(|outline| outline.gap.is_some()).map(Outline::short_text);
        self.faults.iter().map(String::as_str).chain(abilities)
    }

    /// Whether its printed text says something that none of its keywords and abilities could stand for.
    pub fn has_text_without_behaviour(&self) -> bool {
        self.faults.iter().any(|fault| fault == TEXT_WITHOUT_BEHAVIOUR)
    }

    /// The rules text as the abilities state it, whatever is printed.
    pub fn generated_text(&self) -> String {
        let (keywords, abilities): (Vec<_>, Vec<_>) =
            self.outlines.iter().partition(|outline| outline.keyword.is_some() && !outline.text.ends_with(['.', '"']));
        let keywords: Vec<&str> = keywords.iter().map(|outline| outline.text.as_str()).collect();
        let keywords = crate::card::capitalised(&keywords.join(", "));
        let lines = [keywords.as_str()].into_iter().chain(abilities.iter().map(|outline| outline.text.as_str()));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Compiler<'_> {
    /// The abilities of the faces that `are_read` are known to stand for all of their text.
    pub fn card(mut self, card: &Card, are_read: &[bool]) -> (CompiledCard, Vec<Finding>) {
        cardwright_interrupt::point();
        let faces = card.faces.iter().enumerate();
        let faces = faces.map(|(index, face)| {
            let lines = self.printed_lines.get_mut(index).map(std::mem::take).unwrap_or_default();
            self.at_span(|_| face_span(card, index), |this| this.face(face, are_read.get(index) == Some(&true), lines))
        });
        let faces: Vec<CompiledFace> = faces.collect();
        let behaviour = card.faces.iter().map(|face| {
            (
                &face.name,
                &face.cost,
                &face.types,
                &face.subtypes,
                &face.stats,
                &face.tags,
                &face.keywords,
                &face.abilities,
            )
        });
        let compiled = CompiledCard {
            key: card.key.clone(),
            name: card.name.clone(),
            token: card.token,
            playable: faces.iter().all(|face| face.gaps().next().is_none()),
            has_translations: card.faces.iter().any(|face| !face.translations.is_empty()),
            faces,
            references: self.references,
            names_tested: self.names_tested.into_iter().map(|(name, _)| name).collect(),
            tokens: self.tokens,
            digest: digest(
                &serde_json::to_string(&(&card.key, card.token, behaviour.collect::<Vec<_>>())).unwrap_or_default(),
            ),
            key_word: Word::of(&card.key),
            spellings: self.spellings,
        };
        (compiled, self.trail.findings.into_iter().map(|finding| finding.on_card(&card.key)).collect())
    }

    fn face(&mut self, face: &Face, is_read: bool, mut lines: Vec<Option<String>>) -> CompiledFace {
        let findings = self.trail.findings.len();
        let price = face
            .cost
            .as_deref()
            .filter(|cost| !cost.is_empty())
            .and_then(|cost| self.at("cost", |this| this.price(&Symbol::Named(cost.into()))));
        let (traits, printed_stats) = self.traits(face, price.as_ref());
        let mut faults: Vec<_> = self.trail.findings[findings..].iter().map(|found| found.message.clone()).collect();
        let (mut outlines, mut abilities) =
            (Vec::with_capacity(face.keywords.len() + face.abilities.len()), Vec::new());
        for (field, written) in [("keywords", &face.keywords), ("abilities", &face.abilities)] {
            for (index, value) in written.iter().enumerate() {
                let line = (index + lines.len()).checked_sub(written.len()).filter(|_| field == "abilities");
                self.printed_line = line.and_then(|line| lines[line].take());
                let (ability, outline) = self.at_span(
                    |face| face.field(field).index(index),
                    |this| this.printed_ability(value, field == "keywords", &abilities),
                );
                abilities.extend(ability.iter().flat_map(with_parts));
                outlines.push(outline);
            }
        }
        if !is_read && face.text.as_deref().is_some_and(|text| says_more(text, &outlines)) {
            faults.push(TEXT_WITHOUT_BEHAVIOUR.into());
        }
        let mut compiled = CompiledFace {
            name: face.name.clone(),
            text: String::new(),
            outlines,
            faults,
            traits,
            printed_stats,
            price,
            abilities,
            read: None,
            definitions: self.take_expanded(),
        };
        compiled.text = face.text.clone().unwrap_or_else(|| compiled.generated_text());
        compiled
    }

    fn traits(&mut self, face: &Face, price: Option<&Price>) -> (Traits, PrintedStats) {
        let rules = self.rules;
        let types = self.at("types", |this| rules.type_bits(this, &face.types.as_slice().into()));
        if types & crate::ir::PLAYER_TYPE != 0 {
            self.at("types", |this| this.fail("wrong-type", "a card cannot be of type `player`"));
        }
        let (name, stats) = (self.spellings.learn(&face.name), rules.stats.iter().map(|stat| stat.default).collect());
        let mut traits = Traits { name, types, words: Default::default(), stats };
        traits.stats[COST.index()] = price.map_or(0, Price::total);
        let mut printed: PrintedStats = price.map(|_| COST).into_iter().collect();
        for (name, value) in &face.stats {
            if let Some(stat) = self.at_span(|face| face.field("stats").field(name), |this| rules.stat(this, name)) {
                traits.stats[stat.index()] = value.counts_as().unwrap_or_else(|| {
                    let message = format!("expected a whole number, or a symbol such as `*` or `X`; found `{value}`");
                    self.at_span(|face| face.field("stats").field(name), |this| this.fail("wrong-type", message));
                    0
                });
                printed.push(stat);
            }
        }
        traits.words.extend(face.subtypes.iter().map(|subtype| (SUBTYPES, self.spellings.learn(subtype))));
        for (name, words) in &face.tags {
            let names = rules.tags.iter().map(|tag| tag.name.as_str());
            if let Some(tag) =
                self.at_span(|face| face.field("tags").field(name), |this| position(this, "tag", name, names))
            {
                traits.words.extend(words.iter().map(|word| (TagId::new(tag), self.spellings.learn(word))));
            }
        }
        let symbols = || face.cost.iter().flat_map(|cost| cost.split(['{', '}', '/']));
        for (index, tag) in rules.tags.iter().enumerate().filter(|(_, tag)| !face.tags.contains_key(&tag.name)) {
            let present = tag.from_cost.iter().filter(|word| symbols().any(|symbol| symbol.eq_ignore_ascii_case(word)));
            let present = present.chain(tag.from_name.iter().filter(|word| face.name.contains(*word)));
            traits.words.extend(present.map(|word| (TagId::new(index), self.spellings.learn(word))));
        }
        (traits, printed)
    }

    fn printed_ability(
        &mut self,
        value: &Value,
        is_keyword: bool,
        earlier: &[Arc<Ability>],
    ) -> (Option<Arc<Ability>>, Outline) {
        self.begin(false, &[]);
        let findings = self.trail.findings.len();
        let written: tree::Ability = match is_keyword {
            true => tree::AbilityKind::Keyword(self.parser().keyword(value)).into(),
            false => self.parser().ability(value),
        };
        let mut ability = match &written.kind {
            tree::AbilityKind::Keyword(keyword) if is_keyword => self.keyword(keyword),
            _ => self.ability(&written).map(Arc::new),
        };
        let is_spell = |ability: &Arc<Ability>| matches!(ability.kind, AbilityKind::Spell { .. });
        if ability.as_ref().is_some_and(is_spell) && earlier.iter().any(is_spell) {
            self.fail("second-spell", "a face has one `spell`; put these steps in the first");
        }
        if let Some(ability) = &ability {
            self.note_deeds(ability, earlier);
        }
        let mut outline = self.take_outline(value);
        outline.behaviour.agree_with_deeds();
        if let Some(error) = self.trail.findings.get(findings) {
            outline.gap = Some(error.message.clone());
        }
        outline.text = ability.as_ref().map_or_else(|| self.writer().ability(&written), |ability| ability.text.clone());
        if let Some(ability) = ability.as_mut().and_then(Arc::get_mut) {
            self.quote(ability, &written);
        }
        // An activated ability that does not run keeps its place, so that the others keep their numbers.
        let placeholder = || {
            let refusal = crate::ir::Op::Require {
                test: crate::ir::Cond::Const(false),
                rule: "gap".into(),
                message: vec![crate::ir::Piece::Text("The engine cannot run that ability".into())],
            };
            let kind = AbilityKind::Activated { cost: vec![refusal.into()], body: Default::default(), immediate: true };
            Arc::new(Ability::new(kind, Zones::ALL, outline.text.clone()))
        };
        let is_activated = matches!(
            written.kind,
            tree::AbilityKind::Activated { .. } | tree::AbilityKind::Gap(Gap { activated: true, .. })
        );
        (if outline.gap.is_none() { ability } else { is_activated.then(placeholder) }, outline)
    }

    /// Gives an ability the printed words that it was read from, unless it has words of its own.
    pub(super) fn quote(&self, ability: &mut Ability, written: &tree::Ability) {
        let is_plain = written.text.is_none() && !matches!(ability.kind, AbilityKind::Keyword { .. });
        if let Some(line) = self.printed_line.as_ref().filter(|_| is_plain) {
            ability.text.clone_from(line);
        }
    }

    /// The outline shows arguments as the card writes them, so they are taken from its `source`.
    fn take_outline(&mut self, source: &Value) -> Outline {
        let mut outline = std::mem::take(&mut self.outline);
        for (kind, name, span) in self.uses.drain(..) {
            let written = span.and_then(|span| span.find(&self.trail.span, source));
            let used = |name| Use { name, arguments: written.cloned().unwrap_or_default() };
            match kind {
                DefinitionKind::Keyword => outline.keyword = Some(used(name)),
                DefinitionKind::Trigger => outline.triggers.push(used(name)),
                DefinitionKind::Condition => outline.conditions.push(used(name)),
                DefinitionKind::Effect => outline.effects.push(used(name)),
                DefinitionKind::Duration => outline.durations.push(name),
                DefinitionKind::Term | DefinitionKind::Grammar => {}
            }
        }
        outline
    }
}

/// Where a face is in its card as a native file writes it: a lone face's fields are the card's own.
pub fn face_span(card: &Card, index: usize) -> Span {
    let is_flat = matches!(card.faces.as_slice(), [face] if face.name == card.name && face.details.is_empty());
    if is_flat { Span::ROOT } else { Span::ROOT.field("faces").index(index) }
}

/// An ability and, if it is a keyword, everything inside it.
pub fn with_parts(ability: &Arc<Ability>) -> Vec<Arc<Ability>> {
    let mut all = vec![ability.clone()];
    if let AbilityKind::Keyword { parts, .. } = &ability.kind {
        all.extend(parts.iter().flat_map(with_parts));
    }
    all
}
