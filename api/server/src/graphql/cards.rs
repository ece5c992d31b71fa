//! Cards and their parts.

use std::sync::Arc;

use async_graphql::{Context, Object, SimpleObject};
use cardwright_app::error::{Error, Result};
use cardwright_app::library::Entry;
use cardwright_lang::{self as lang, Outline, languages};

use super::call::Call;
use super::scalars::Json;

#[derive(Default)]
pub struct CardQuery;

#[Object]
impl CardQuery {
    /// One card, by key or by name; null if there is none. A name that several cards share is an error that lists
    /// their keys.
    async fn card(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The card's key.")] key: Option<String>,
        #[graphql(desc = "The name of the card or of one of its faces, in any letter case.")] name: Option<String>,
    ) -> Result<Option<Card>> {
        let view = Call::of(context).view(&game)?;
        let entry = match (key, name) {
            (Some(key), None) => view.get(&key),
            (None, Some(name)) => view.find(&name)?,
            _ => return Err(Error::invalid("give either `key` or `name`")),
        };
        Ok(entry.cloned().map(Card))
    }
}

pub struct Card(pub Arc<Entry>);

/// A card, with all of its faces and printings.
#[Object]
impl Card {
    /// Unique within its game, and never changed by an import.
    async fn key(&self) -> &str {
        self.0.summary.key()
    }

    /// Its full name. Names need not be unique.
    async fn name(&self) -> &str {
        self.0.summary.name()
    }

    /// Its game's key.
    async fn game(&self) -> &str {
        self.0.game.key()
    }

    /// The printed text, or text generated from the abilities where there is none. A line of `//` parts the faces.
    async fn text(&self) -> &str {
        self.0.summary.text()
    }

    /// Its types and subtypes as printed.
    async fn type_line(&self) -> &str {
        self.0.summary.type_line()
    }

    /// The cost as printed.
    async fn cost(&self) -> Option<&str> {
        self.0.summary.cost()
    }

    /// The rarity of its first printing that has one.
    async fn rarity(&self) -> Option<&str> {
        self.0.summary.rarity()
    }

    /// True when the engine runs everything that the card says.
    async fn playable(&self) -> bool {
        self.0.compiled.playable
    }

    /// Why it is not playable: one reason for each part that the engine does not run.
    async fn gaps(&self) -> Vec<&str> {
        self.0.gaps().collect()
    }

    /// Null if all that it does is known. Otherwise a sentence that says how much is, and what that means for its roles,
    /// similar cards and partners.
    async fn behaviour_note(&self) -> Option<&str> {
        if self.0.compiled.playable {
            None
        } else if self.0.outlines().any(|outline| outline.gap.is_none()) {
            Some("Part of what this card does is not known. It is compared by the rest, and no partner can be proved.")
        } else {
            Some("What this card does is not known, so it cannot be compared by that, and no partner can be proved.")
        }
    }

    /// What it is for: the names of those of its game's roles whose queries it matches.
    async fn roles(&self, context: &Context<'_>) -> Vec<String> {
        // A previewed card may be of a game that is not stored.
        let Ok(view) = Call::of(context).view(self.0.game.key()) else { return Vec::new() };
        view.index().roles_of_card(&self.0).into_iter().map(str::to_owned).collect()
    }

    /// Made by effects, not put in decks.
    async fn token(&self) -> bool {
        self.0.compiled.token
    }

    /// Only editors see a draft.
    async fn draft(&self) -> bool {
        self.0.draft
    }

    /// The revision that last changed it. Pass it as `expectedRevision` to edit safely.
    async fn revision(&self) -> i64 {
        self.0.revision
    }

    /// The keywords and abilities of every face.
    async fn abilities(&self) -> Vec<Ability<'_>> {
        self.0.outlines().map(Ability).collect()
    }

    /// One or more; the first is the front.
    async fn faces(&self) -> Vec<Face<'_>> {
        self.0.card.faces.iter().enumerate().map(|(at, written)| Face { written, entry: &self.0, at }).collect()
    }

    /// Each time that it was printed.
    async fn printings(&self) -> Vec<Printing<'_>> {
        self.0.card.printings.iter().map(Printing).collect()
    }

    /// Facts that no rule reads, such as legalities.
    async fn details(&self) -> Json {
        Json::of(&self.0.card.details)
    }

    /// What its editors have noted; null for anyone else.
    async fn notes(&self, context: &Context<'_>) -> Option<&str> {
        self.0.notes(&Call::of(context).caller)?.text.as_deref()
    }

    /// Its editors' own fields, such as a sheet's other columns, as text by name. Null for anyone else, and if it has none.
    async fn private(&self, context: &Context<'_>) -> Option<Json> {
        Some(&self.0.notes(&Call::of(context).caller)?.private).filter(|fields| !fields.is_empty()).map(Json::of)
    }

    /// Its name and text in other languages, with its faces joined as in `name` and `text`.
    async fn translations(
        &self,
        #[graphql(desc = "Only this language, such as `de`.")] language: Option<String>,
    ) -> Vec<Translation> {
        let (card, wanted) = (&self.0.card, language.map(|language| languages::code(&language)));
        let codes =
            card.languages().into_iter().filter(|code| wanted.as_ref().is_none_or(|it| it.as_deref() == Some(code)));
        codes.map(|code| Translation::new(code, card.in_language(code))).collect()
    }

    /// The card as a native file writes it, and as `updateCard` takes it. For an editor it has `draft`, `notes`
    /// and `private`.
    /// Abilities that were read from its text are marked by `details.read_from_text`, and become its own once edited.
    async fn source(&self, context: &Context<'_>) -> Json {
        Json(self.0.source(&Call::of(context).caller))
    }
}

pub struct Face<'a> {
    written: &'a lang::Face,
    entry: &'a Entry,
    at: usize,
}

/// One side or half of a card.
#[Object]
impl<'a> Face<'a> {
    /// This face's own name.
    async fn name(&self) -> &str {
        &self.written.name
    }

    /// The cost as printed.
    async fn cost(&self) -> Option<&str> {
        self.written.cost.as_deref()
    }

    /// Its types and subtypes as printed.
    async fn type_line(&self) -> String {
        self.written.type_line()
    }

    /// Its card types, supertypes included.
    async fn types(&self) -> &[String] {
        &self.written.types
    }

    /// Its subtypes.
    async fn subtypes(&self) -> &[String] {
        &self.written.subtypes
    }

    /// Printed stats by name: numbers, or text such as "1+*".
    async fn stats(&self) -> Json {
        Json::of(&self.written.stats)
    }

    /// Lists of words by the game's tag names, such as `faction`.
    async fn tags(&self) -> Json {
        Json::of(&self.written.tags)
    }

    /// The printed text, or text generated from the abilities where there is none.
    async fn text(&self) -> &str {
        &self.entry.faces[self.at].text
    }

    /// The text as printed, if the card's file gave any.
    async fn printed_text(&self) -> Option<&str> {
        self.written.text.as_deref()
    }

    /// The text generated from its keywords and abilities.
    async fn generated_text(&self) -> String {
        self.entry.compiled.faces[self.at].generated_text()
    }

    /// Whether its abilities were read from its text, by the game's grammar.
    async fn read_from_text(&self) -> bool {
        self.entry.compiled.sides[self.at].is_read
    }

    /// Its keywords, and then its abilities.
    async fn abilities(&self) -> Vec<Ability<'a>> {
        self.entry.faces[self.at].outlines.iter().map(Ability).collect()
    }

    /// Its name and text in other languages.
    async fn translations(&self) -> Vec<Translation> {
        self.written.translations.iter().map(|(code, words)| Translation::new(code, words.clone())).collect()
    }

    /// Facts about this face that no rule reads.
    async fn details(&self) -> Json {
        Json::of(&self.written.details)
    }
}

/// What a card or face says in another language.
#[derive(SimpleObject)]
pub struct Translation {
    /// A code such as `de`, `ja` or `zhs`.
    language: String,
    /// The name in that language.
    name: Option<String>,
    /// The type line in that language.
    type_line: Option<String>,
    /// The rules text in that language. It is never run.
    text: Option<String>,
}

impl Translation {
    fn new(code: &str, languages::Translation { name, type_line, text }: languages::Translation) -> Self {
        Self { language: code.to_owned(), name, type_line, text }
    }
}

pub struct Printing<'a>(pub &'a lang::Printing);

/// A card as it appeared in one set.
#[Object]
impl Printing<'_> {
    /// The set's code; empty if it is in no set yet.
    async fn set(&self) -> &str {
        &self.0.set
    }

    /// The set's name.
    async fn set_name(&self) -> Option<&str> {
        self.0.set_name.as_deref()
    }

    /// Its number in the set.
    async fn number(&self) -> Option<&str> {
        self.0.number.as_deref()
    }

    /// Its rarity in the set.
    async fn rarity(&self) -> Option<&str> {
        self.0.rarity.as_deref()
    }

    /// A picture's address or file name, unchecked, as the card's file gave it.
    async fn image(&self) -> Option<&str> {
        self.0.image.as_deref()
    }

    /// Other facts, such as its artist and prices.
    async fn details(&self) -> Json {
        Json::of(&self.0.details)
    }
}

pub struct Ability<'a>(&'a Outline);

/// One keyword or ability, and what it is made of.
#[Object]
impl<'a> Ability<'a> {
    /// Generated from what the ability does.
    async fn text(&self) -> &str {
        &self.0.text
    }

    /// The author's own display text, which is never run.
    async fn label(&self) -> Option<&str> {
        self.0.label.as_deref()
    }

    /// The label, or else the generated text.
    async fn short_text(&self) -> &str {
        self.0.short_text()
    }

    /// The short text, under a line that names the triggers, durations, conditions and effects.
    async fn full_text(&self) -> String {
        self.0.full_text()
    }

    /// Why the engine does not run it, if it does not.
    async fn gap(&self) -> Option<&str> {
        self.0.gap.as_deref()
    }

    /// Each of its effects, costs and triggers as a search term that finds it, with every word that holds of it.
    async fn search_terms(&self) -> Vec<String> {
        self.0.behaviour.deeds.iter().map(cardwright_search::search_term).collect()
    }

    /// The keyword that it is, if it is one.
    async fn keyword(&self) -> Option<Use<'a>> {
        self.0.keyword.as_ref().map(Use)
    }

    /// What sets it off.
    async fn triggers(&self) -> Vec<Use<'a>> {
        self.0.triggers.iter().map(Use).collect()
    }

    /// What must hold.
    async fn conditions(&self) -> Vec<Use<'a>> {
        self.0.conditions.iter().map(Use).collect()
    }

    /// What it does.
    async fn effects(&self) -> Vec<Use<'a>> {
        self.0.effects.iter().map(Use).collect()
    }

    /// The name of each duration that it states.
    async fn durations(&self) -> &[String] {
        &self.0.durations
    }
}

pub struct Use<'a>(&'a lang::Use);

/// A trigger, condition, effect or keyword as one ability uses it.
#[Object]
impl Use<'_> {
    /// The name of its definition.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// Its arguments, as the card writes them.
    async fn arguments(&self) -> Option<Json> {
        Some(&self.0.arguments).filter(|arguments| !arguments.is_null()).cloned().map(Json)
    }
}
