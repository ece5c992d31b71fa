//! Trying a game's grammar.

use async_graphql::{Context, Object};
use cardwright_app::error::Result;
use cardwright_app::reading;
use cardwright_lang::Face;

use super::call::Call;
use super::mirror::{Mirror, mirror};
use super::scalars::Json;

#[derive(Default)]
pub struct ReadingQuery;

#[Object]
impl ReadingQuery {
    /// The abilities that a game's grammar reads in some rules text, or how far it got and what it expected there.
    async fn read_text(
        &self,
        context: &Context<'_>,
        #[graphql(desc = "The game's key.")] game: String,
        #[graphql(desc = "The text, with each ability on a line of its own.")] text: String,
        #[graphql(desc = "The card's name, if the text uses it.")] name: Option<String>,
        #[graphql(desc = "The card's types. A spell's text may read otherwise than a unit's.")] types: Option<
            Vec<String>,
        >,
        #[graphql(desc = "The card's subtypes.")] subtypes: Option<Vec<String>>,
    ) -> Result<TextReading> {
        let (name, types, subtypes) =
            (name.unwrap_or_default(), types.unwrap_or_default(), subtypes.unwrap_or_default());
        let face = Face { name, text: Some(text), types, subtypes, ..Face::default() };
        reading::read(&Call::of(context).view(&game)?.game, &face).map(TextReading::of)
    }
}

mirror! {
    /// What a game's grammar makes of some rules text.
    TextReading of reading::TextReading {
        /// Whether all of it was read, and runs.
        whole: bool,
        /// The key under which a grammar's `by_hand` can hold abilities for all of this text.
        hash: String,
        /// Its lines, in order. Lines that belong together, such as a list of modes, are one passage.
        passages: Vec<TextPassage>,
    }

    /// One line of rules text, or several that belong together.
    TextPassage of reading::TextPassage {
        /// Its words, without reminders. Empty for what a type gives by itself.
        text: String,
        /// The abilities that it gives, as a native file writes them.
        abilities: Vec<Json>,
        /// Those abilities, put into words again.
        generated_text: String,
        /// Whether the grammar could not read it, and holds these abilities written by hand.
        by_hand: bool,
        /// Why it does not run, if it does not.
        gap: Option<TextGap>,
    }

    /// How far a reading got.
    TextGap of reading::TextGap {
        /// The cause, in a sentence.
        reason: String,
        /// The words that were read.
        read: String,
        /// The words after those.
        rest: String,
        /// What could have come next: words, and the grammar's categories in angle brackets.
        expected: Vec<String>,
    }
}
