//! Cards as a file for a spreadsheet.

use async_graphql::{Context, Enum, Object, SimpleObject};
use base64::prelude::{BASE64_STANDARD, Engine};
use cardwright_app::error::Result;
use cardwright_app::library::Entry;
use cardwright_formats::{csv, workbook};
use cardwright_lang::Editorial;
use cardwright_search::search;

use super::call::Call;

/// A kind of file that spreadsheets open.
#[derive(Clone, Copy, Default, PartialEq, Eq, Enum)]
enum SheetFormat {
    /// An Excel workbook.
    #[default]
    Xlsx,
    /// Comma-separated values, in UTF-8.
    Csv,
}

/// A file to save.
#[derive(SimpleObject)]
struct ExportedFile {
    /// A name for it, such as `mtg.xlsx`.
    name: String,
    /// Its media type.
    media_type: &'static str,
    /// Its bytes, in base64.
    base64: String,
    /// How many cards it holds.
    cards: usize,
}

#[derive(Default)]
pub struct ExportQuery;

#[Object]
impl ExportQuery {
    /// A game's cards as a sheet that `importCards` takes back, in the order of their keys. Only an editor's has drafts,
    /// notes and private columns.
    async fn export_cards(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "Only the cards that this search finds.")] query: Option<String>,
        #[graphql(default, desc = "The kind of file.")] format: SheetFormat,
    ) -> Result<ExportedFile> {
        let call = Call::of(context);
        let view = call.view(&game)?;
        let query = query.map(|query| call.query(&query)).transpose()?;
        let found = query.map(|query| search([view.index()], &query)).transpose()?;
        let mut entries: Vec<&Entry> = match &found {
            Some(found) => found.cards().map(|entry| &**entry).collect(),
            None => view.cards().map(|entry| &**entry).collect(),
        };
        entries.sort_by_key(|entry| entry.summary.key());
        let cards =
            entries.iter().map(|entry| (&**entry.card, Editorial::stored(entry.draft, entry.notes(&call.caller))));
        let (extension, media_type, bytes) = match format {
            SheetFormat::Xlsx => ("xlsx", workbook::MEDIA_TYPE, workbook::write(view.game.source(), cards)?),
            SheetFormat::Csv => ("csv", "text/csv", csv::write(view.game.source(), cards).into_bytes()),
        };
        let (name, base64) = (format!("{}.{extension}", view.key()), BASE64_STANDARD.encode(bytes));
        Ok(ExportedFile { name, media_type, base64, cards: entries.len() })
    }
}
