//! What a scenario brings that has to be compiled.

use std::sync::{Arc, OnceLock};

use cardwright_lang::ir::Step;
use cardwright_lang::procedures::FormatRule;
use cardwright_lang::word::Spellings;
use cardwright_lang::{Card, Catalog, CompiledCard, Finding};

use crate::scenario::Scenario;
use crate::state::{CardRef, Cards, FaceId, Reachable, Recall, Rewordings, Sources};

/// A scenario with its own cards and modifiers compiled. Any number of [games](super::Game) can start from one.
#[derive(Debug)]
pub struct Setup<'c> {
    pub(crate) catalog: &'c Catalog,
    pub(crate) scenario: &'c Scenario,
    pub(super) format: Option<&'c FormatRule>,
    own_cards: Vec<Arc<CompiledCard>>,
    own_words: Vec<Spellings>,
    /// For each object, each modifier's steps.
    pub(super) modifiers: Vec<Vec<Vec<Step>>>,
    recall: OnceLock<Recall>,
    /// The cards of the game that was resumed from it, if one was.
    resumed: OnceLock<Vec<FaceId>>,
    rewordings: Rewordings,
}

fn first_error(findings: Vec<Finding>, path: &str) -> Result<(), Box<Finding>> {
    findings.into_iter().find(Finding::is_error).map_or(Ok(()), |finding| Err(Box::new(finding.within(path))))
}

impl<'c> Setup<'c> {
    /// # Errors
    /// If the scenario is for another game, is too large, or has a card or modifier with a mistake in it.
    pub fn new(catalog: &'c Catalog, scenario: &'c Scenario) -> Result<Self, Box<Finding>> {
        let game = catalog.game();
        if !scenario.game.eq_ignore_ascii_case(game.key()) {
            return Err(Box::new(Finding::unknown("unknown-game", "game", &scenario.game, [game.key()]).at("$.game")));
        }
        scenario.check_size()?;
        let format = scenario.format.as_ref().map(|name| game.procedures.format(name)).transpose();
        let format = format.map_err(|finding| Box::new(finding.at("$.format")))?;
        let (mut own_cards, mut own_words) = (Vec::new(), vec![Spellings::default()]);
        for (index, value) in scenario.cards.iter().enumerate() {
            let (card, mut findings) = Card::from_value(value);
            if let Some((compiled, mistakes)) = card.map(|card| game.compile_card(&card)) {
                findings.extend(mistakes);
                own_cards.push(Arc::new(compiled));
            }
            first_error(findings, &format!("$.cards[{index}]"))?;
        }
        let tokens: Vec<_> = own_cards.iter().flat_map(|card| &card.tokens).cloned().collect();
        own_cards.extend(tokens);
        let mut modifiers = Vec::with_capacity(scenario.state.objects.len());
        for (index, object) in scenario.state.objects.iter().enumerate() {
            for name in object.counters.keys() {
                own_words[0].learn(name);
            }
            let mut compiled = Vec::new();
            for (nth, modifier) in object.modifiers.iter().enumerate() {
                cardwright_interrupt::point();
                match game.compile_modifier(modifier) {
                    Ok((steps, words)) => {
                        compiled.push(steps);
                        own_words.push(words);
                    }
                    Err(findings) => first_error(findings, &format!("$.state.objects[{index}].modifiers[{nth}]"))?,
                }
            }
            modifiers.push(compiled);
        }
        Ok(Self {
            catalog,
            scenario,
            format,
            own_cards,
            own_words,
            modifiers,
            recall: OnceLock::new(),
            resumed: OnceLock::new(),
            rewordings: Rewordings::default(),
        })
    }

    pub(super) fn cards(&self) -> Cards<'_> {
        Cards { catalog: self.catalog, own: &self.own_cards, own_words: &self.own_words, rewordings: &self.rewordings }
    }

    pub(super) fn recall(&self) -> &Recall {
        self.recall.get_or_init(|| Recall::new(self.catalog.game().rules.events.len(), self.reachable()))
    }

    pub(super) fn reachable(&self) -> Option<Reachable<'_>> {
        Reachable::new(&self.cards(), self.first_cards().collect(), self.steps())
    }

    /// Takes on what a packed game knew, which also saves working out its recall again.
    pub(super) fn resume(&self, recall: Recall, cards: Vec<FaceId>) {
        self.recall.get_or_init(|| recall);
        self.resumed.get_or_init(|| cards);
    }

    fn first_cards(&self) -> impl Iterator<Item = CardRef<'_>> {
        self.scenario.state.objects.iter().filter_map(|object| self.cards().find(&object.card).ok())
    }

    /// Those that lay the board out, beside the game's own.
    fn steps(&self) -> impl Iterator<Item = &Step> {
        let leading = self.format.iter().flat_map(|format| &format.commander).flat_map(|rule| &rule.load);
        self.modifiers.iter().flatten().flatten().chain(leading)
    }

    pub(super) fn sources(&self) -> Sources<'_> {
        let board = &self.scenario.state;
        let players = board.players.iter().map(|player| player.id.as_str());
        let ids = players.chain(board.objects.iter().filter_map(|object| object.id.as_deref())).collect();
        let former = self.resumed.get().cloned().unwrap_or_else(|| self.first_cards().map(|card| card.id).collect());
        Sources { cards: self.cards(), steps: self.steps().collect(), former, ids }
    }
}
