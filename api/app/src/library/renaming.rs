//! Renaming a card or a definition together with its uses.
//!
//! Afterwards every card must do just what it did. To tell, the thing is given one unused name both in the old game and
//! in the new, and the two are compared. That finds a use that was missed, and a word that the new name has captured.

use std::collections::BTreeMap;
use std::sync::Arc;

use cardwright_lang::names::{is_name_part, squash};
use cardwright_lang::renaming::{Renamed, Renaming, in_prose};
use cardwright_lang::word::Word;
use cardwright_lang::{Card, Definition, DefinitionKind, Document, Finding, Game, Placed};
use cardwright_store::Role;
use serde_json::Value;

use super::entry::Entry;
use super::exact::Target;
use super::loaded_game::LoadedGame;
use super::placing::WantedCard;
use super::plan::Plan;
use super::sameness::{same_behaviour, same_card, same_text};
use super::snapshot::Snapshot;
use super::storable;
use super::view::View;
use crate::access::Caller;
use crate::error::{Code, Error, Result};

const UNUSED_NAME: &str = "the_one_that_is_being_renamed";
/// The sections of the rules that are not in the language, and in which a name may stand for anything.
const FREE_SECTIONS: [&str; 8] =
    ["sheets", "languages", "conventions", "search", "deck", "sample_decks", "sandbox", "examples"];

/// `card` is a key, or the name of a card or of one face. The key stays.
pub fn rename_card(base: &Snapshot, caller: &Caller, game: &str, card: &str, to: &str) -> Result<Plan> {
    let (loaded, view) = editable(base, caller, game)?;
    let (entry, to) = (view.require(card)?, to.trim());
    if to.is_empty() || to.contains(char::is_control) {
        return Err(Error::invalid("a card's name is one line of text"));
    }
    let face = entry.card.faces.iter().map(|face| &face.name).find(|name| squash(name) == squash(card));
    let (key, from) = (entry.card.key.clone(), face.unwrap_or(&entry.card.name).clone());
    let other_named = |name: &str| {
        let word = Word::of(name);
        let has_it = |other: &&Arc<Entry>| {
            Word::of(&other.compiled.name) == word || other.compiled.sides.iter().any(|side| side.traits.name == word)
        };
        view.cards().filter(|other| other.summary.key() != key).find(has_it)
    };
    if let Some(other) = other_named(to).filter(|_| Word::of(to) != Word::of(&from)) {
        return Err(Error::new(Code::Conflict, format!("the card `{}` is named `{to}` already", other.summary.key())));
    }
    let is_made = view.catalog().referenced(Word::of(&from)).is_some_and(|made| made.key == key);
    let of = Renamed::Card { is_made, is_sole: other_named(&from).is_none(), key };
    Ok(plan(base, loaded, view, &Renaming { of, from, to: to.into() }))
}

pub fn rename_definition(
    base: &Snapshot,
    caller: &Caller,
    game: &str,
    kind: DefinitionKind,
    [from, to]: [&str; 2],
) -> Result<Plan> {
    let (loaded, view) = editable(base, caller, game)?;
    let own = || loaded.game.source.definitions.iter().filter(|each| each.kind == kind).map(|each| each.name.as_str());
    if !own().any(|name| name == from) {
        return Err(Error::unknown(kind.name(), from, own()));
    }
    if to.is_empty() || !to.chars().all(is_name_part) {
        return Err(Error::invalid("a definition's name is letters, digits and underscores"));
    }
    if let Some(taken) = own().find(|&name| name != from && squash(name) == squash(to)) {
        return Err(Error::new(Code::Conflict, format!("the {} `{taken}` already exists", kind.name())));
    }
    Ok(plan(base, loaded, view, &Renaming { of: Renamed::Definition(kind), from: from.into(), to: to.into() }))
}

pub(super) fn editable<'s>(base: &'s Snapshot, caller: &Caller, game: &str) -> Result<(&'s Arc<LoadedGame>, &'s View)> {
    let loaded = base.game(caller, game)?;
    caller.require(Role::Editor, Some(loaded.key()))?;
    Ok((loaded, loaded.view(caller)?))
}

fn plan(base: &Snapshot, loaded: &Arc<LoadedGame>, view: &View, renaming: &Renaming) -> Plan {
    let (mut plan, mut target) = (Plan::new(base), Target::new(loaded.key(), Some(loaded)));
    if renaming.from == renaming.to {
        return plan;
    }
    target.source = view.game.renamed(std::slice::from_ref(renaming));
    let mut named = Document::default();
    if let Renamed::Definition(kind) = renaming.of {
        // The store puts a new name last.
        let is_it = |each: &Definition| (each.kind, &each.name) == (kind, &renaming.to);
        target.source.definitions.sort_by_key(is_it);
        named.definitions.extend(target.source.definitions.last().cloned());
        if target.drafts.remove(&(kind, renaming.from.clone())) {
            target.drafts.insert((kind, renaming.to.clone()));
        }
    }
    let new = match Game::compile(&target.source) {
        Ok(game) => game,
        Err(mistakes) => {
            plan.findings = mistakes;
            return plan;
        }
    };
    let check = Check::new(&view.game, &new, renaming);
    let names = [squash(&renaming.from), squash(&renaming.to)];
    for entry in view.cards().filter(|entry| check.is_renamed(entry) || entry.may_mention(&names[..1])) {
        let card = check.rewritten(entry);
        if !same_card(&card, &entry.card) {
            named.cards.push(Placed { path: "$".into(), value: card.clone() });
            let wanted = WantedCard::in_place_of(&loaded.cards[entry.summary.key()], card);
            target.cards.insert(entry.card.key.clone(), Some(wanted));
        }
    }
    plan.findings = [storable::faults(loaded.key(), &named), check.game_faults()].concat();
    if !plan.is_sound() {
        return plan;
    }
    let after = plan.add_exactly(target);
    // Everyone could see it before, by its old name.
    plan.counts.published_definitions = 0;
    if let Some(after) = after.compiled().ok().filter(|_| plan.is_sound()) {
        plan.findings.extend(check.card_faults(view, after, &names));
        plan.findings.extend(check.warnings());
    }
    plan
}

struct Check<'a> {
    old: &'a Game,
    new: &'a Game,
    renaming: &'a Renaming,
    /// To the unused name: from the old one, and from the new.
    neutral: [[Renaming; 1]; 2],
}

impl<'a> Check<'a> {
    fn new(old: &'a Game, new: &'a Game, renaming: &'a Renaming) -> Self {
        let from = |name: &String| [Renaming { of: renaming.of.clone(), from: name.clone(), to: UNUSED_NAME.into() }];
        Self { old, new, renaming, neutral: [from(&renaming.from), from(&renaming.to)] }
    }

    fn is_renamed(&self, entry: &Entry) -> bool {
        matches!(&self.renaming.of, Renamed::Card { key, .. } if key == entry.summary.key())
    }

    /// A name that is printed changes in the card's text too, unless the card then works otherwise.
    fn rewritten(&self, entry: &Entry) -> Card {
        let Renaming { of, from, to } = self.renaming;
        let renamings = std::slice::from_ref(self.renaming);
        let mut card = self.old.renamed_card(&entry.card, renamings);
        if self.is_renamed(entry) {
            card.name = if card.name == *from { to.clone() } else { in_prose(&card.name, from, to) };
            card.faces.iter_mut().filter(|face| face.name == *from).for_each(|face| face.name.clone_from(to));
        }
        let is_printed = matches!(of, Renamed::Card { .. } | Renamed::Definition(DefinitionKind::Keyword));
        let uses_it = || !same_behaviour(&self.old.renamed_card(&entry.run(), renamings), &entry.run());
        if !is_printed || !(self.is_renamed(entry) || uses_it()) {
            return card;
        }
        let mut reworded = card.clone();
        for text in reworded.faces.iter_mut().filter_map(|face| face.text.as_mut()) {
            *text = in_prose(text, from, to);
        }
        let compiled = self.new.compile_card(&reworded).0;
        if self.works_alike(entry, &compiled.as_run(&reworded), compiled.playable) { reworded } else { card }
    }

    fn works_alike(&self, old: &Entry, new: &Card, is_playable: bool) -> bool {
        // What a reading quotes of the text changes with the text.
        let neutral = |game: &Game, card: &Card, side: usize| {
            let mut card = game.renamed_card(card, &self.neutral[side]);
            card.faces.iter_mut().flat_map(|face| &mut face.abilities).for_each(forget_wording);
            card
        };
        (is_playable || !old.compiled.playable)
            && same_behaviour(&neutral(self.old, &old.run(), 0), &neutral(self.new, new, 1))
    }

    fn fault(&self, what: &str) -> Finding {
        let Renaming { from, to, .. } = self.renaming;
        let cause = format!("`{to}` means something else there, or a use of `{from}` could not be rewritten");
        Finding::error("breaks-card", format!("{what} would no longer do the same: {cause}"))
    }

    fn game_faults(&self) -> Vec<Finding> {
        let parts = |game: &Game, side: usize| {
            let source = game.renamed(&self.neutral[side]);
            let name = |each: &Definition| format!("the {} `{}`", each.kind.name(), each.name);
            let sections = source.rules.into_iter().map(|(name, body)| (format!("the rules' `{name}`"), body));
            let definitions = source.definitions.into_iter().map(|each| (name(&each), each.body));
            sections.chain(definitions).collect::<BTreeMap<_, _>>()
        };
        let (old, new) = (parts(self.old, 0), parts(self.new, 1));
        let differing = old.iter().filter(|(part, old)| !new.get(*part).is_some_and(|new| same_text(old, new)));
        differing.map(|(part, _)| self.fault(&part.replace(UNUSED_NAME, &self.renaming.from))).collect()
    }

    fn card_faults(&self, before: &View, after: &View, names: &[String]) -> Vec<Finding> {
        let is_built_from = |entry: &Entry, name: &String| entry.definitions().any(|each| each.name == *name);
        let is_at_stake = |old: &Entry, new: &Entry| {
            (old.compiled.digest, old.compiled.playable) != (new.compiled.digest, new.compiled.playable)
                || old.may_mention(names)
                || is_built_from(old, &self.renaming.from) != is_built_from(new, &self.renaming.to)
        };
        // A card with a gap does not run. Any new error in it is found as for every write.
        let pairs =
            before.cards().zip(after.cards()).filter(|(old, new)| old.compiled.playable && is_at_stake(old, new));
        let broken = pairs.filter(|(old, new)| !self.works_alike(old, &new.run(), new.compiled.playable));
        broken.map(|(old, _)| self.fault(&format!("`{}`", old.summary.name())).on_card(old.summary.key())).collect()
    }

    /// What could not be checked.
    fn warnings(&self) -> Vec<Finding> {
        let (from, [old, new]) = (&self.renaming.from, [self.old, self.new].map(Game::source));
        // An underscore joins words here, as in the field `first_turn_draws`.
        let joined = |text: &str| text.replace('_', "x");
        let has_name = |section: &Value| {
            Some(joined(&section.to_string())).is_some_and(|all| in_prose(&all, &joined(from), "") != all)
        };
        let left = FREE_SECTIONS.into_iter().filter(|&name| new.rules.get(name).is_some_and(has_name));
        let mut messages = Vec::from_iter(left.map(|name| format!("the rules' `{name}` still has the word `{from}`")));
        let grammar = new.definitions.iter().filter(|each| each.kind == DefinitionKind::Grammar);
        let edited = grammar.filter(|each| each.name != self.renaming.to && !old.definitions.contains(each));
        if let names @ [_, ..] = &Vec::from_iter(edited.map(|each| each.name.as_str()))[..] {
            let names = names.join(", ");
            messages.push(format!("the grammar was changed, and checked only on the stored cards' text: {names}"));
        }
        messages.into_iter().map(|message| Finding::warning("not-checked", message)).collect()
    }
}

fn forget_wording(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(forget_wording),
        Value::Object(fields) => {
            fields.retain(|name, field| {
                !(field.is_string() && ["text", "label", "prompt", "gap"].contains(&name.as_str()))
            });
            fields.values_mut().for_each(forget_wording);
        }
        _ => {}
    }
}
