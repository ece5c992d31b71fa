//! What a text holds, for an editor that has no reader of its own. Nothing here is stored.

use std::collections::HashSet;

use async_graphql::{Context, Object};
use cardwright_app::error::Result;
use cardwright_app::library::validate;
use cardwright_lang::source;
use cardwright_lint::fix;

use super::call::Call;
use super::cards::Card;
use super::importing::CardSource;
use super::scalars::Json;

#[derive(Default)]
pub struct PreviewQuery;

#[Object]
impl PreviewQuery {
    /// A file's cards as an import would leave them, in the file's order. One that cannot be read is left out;
    /// `validateCards` says why.
    async fn preview_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The file.")] source: CardSource,
        #[graphql(desc = "How many cards at most, from 0 to 200; 20 if absent.")] first: Option<i32>,
    ) -> Result<Vec<Card>> {
        let call = Call::of(context);
        let (size, proposal) = (call.page_size(first)?, source.read(call, None)?);
        let Some(file) = proposal.files.first() else { return Ok(Vec::new()) };
        let cards = proposal.files.iter().flat_map(|sheet| &sheet.reading.document.cards);
        let (mut keys, cards) = (HashSet::new(), cards.map(|card| &card.value));
        let cards = cards.filter(|card| keys.insert(&card.key)).take(size);
        let listed: Vec<_> = cards.map(|card| (card.key.clone(), card.name.clone())).collect();
        let game = file.game.clone().unwrap_or_default();
        let plan = validate(&call.snapshot(), &call.caller, proposal);
        let Ok(view) = plan.result.view(&call.caller, &game) else { return Ok(Vec::new()) };
        // A card that joins a stored one takes that one's key.
        let entries = listed.iter().filter_map(|(key, name)| view.get(key).or_else(|| view.find(name).ok()?));
        Ok(entries.cloned().map(Card).collect())
    }

    /// A native file's text with one finding mended as `validate --fix` would. Null if it has no safe fix.
    async fn fix_finding(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The file.")] source: CardSource,
        #[graphql(desc = "The finding's `code`.")] code: String,
        #[graphql(desc = "The finding's `path`.")] path: String,
    ) -> Result<Option<String>> {
        let call = Call::of(context);
        let proposal = source.read(call, None)?;
        let game = proposal.files.first().and_then(|file| file.game.clone()).unwrap_or_default();
        let plan = validate(&call.snapshot(), &call.caller, proposal);
        let view = plan.result.view(&call.caller, &game).ok();
        let found = plan.findings.iter().find(|found| found.code == code && found.path.as_ref() == Some(&path));
        let catalog = view.as_ref().map(|view| view.catalog());
        let fixed = fix::apply_in_time(&source.text, found.cloned().as_slice(), catalog, &|| call.in_time().is_ok());
        call.in_time()?;
        Ok((!fixed.notes.is_empty()).then_some(fixed.text))
    }

    /// YAML or JSON text as a value, read as a card or scenario file is. Pass it on wherever the API takes one.
    async fn read_yaml(&self, context: &Context<'_>, #[graphql(desc = "The text.")] text: String) -> Result<Json> {
        Call::of(context).prepare_to_parse(&text)?;
        Ok(Json(source::parse(&text)?))
    }
}
