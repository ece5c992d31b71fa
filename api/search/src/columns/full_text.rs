//! Ranked search with stemming, on tantivy.

use tantivy::directory::RamDirectory;
use tantivy::query::{Bm25StatisticsProvider, BooleanQuery, BoostQuery, EnableScoring, PhraseQuery, Query, TermQuery};
use tantivy::schema::{Field, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::tokenizer::{Language, Stemmer, TextAnalyzer, TokenStream, TokenizerManager, WhitespaceTokenizer};
use tantivy::{Index, ReloadPolicy, Searcher, TantivyDocument, Term};

use super::Strings;
use crate::bits::Row;

/// Name, type line and rules text, with the weight of a match in each.
const FIELDS: [(&str, f32); 3] = [("name", 3.0), ("type", 1.5), ("rules", 1.0)];
const ANALYZER: &str = "cards";
const WRITER_BYTES: usize = 15_000_000;

pub(crate) struct FullText(Searcher);

fn analyzer() -> TextAnalyzer {
    TextAnalyzer::builder(WhitespaceTokenizer::default()).filter(Stemmer::new(Language::English)).build()
}

/// Puts spaces between the words of folded text. In scripts written without spaces each character is a word.
fn spaced(folded: &str) -> String {
    let mut words = String::with_capacity(folded.len());
    for c in folded.chars() {
        match c {
            '\'' => {}
            '\u{3040}'..='\u{d7ff}' | '\u{20000}'.. => words.extend([' ', c, ' ']),
            _ if c.is_alphanumeric() => words.push(c),
            _ => words.push(' '),
        }
    }
    words
}

pub(crate) fn stems(folded: &str) -> Vec<String> {
    let mut stems = Vec::new();
    analyzer().token_stream(&spaced(folded)).process(&mut |token| stems.push(token.text.clone()));
    stems
}

impl FullText {
    /// One segment, so that a document's number is its row.
    pub fn new(columns: [&Strings; 3]) -> tantivy::Result<Self> {
        let indexing = TextFieldIndexing::default()
            .set_tokenizer(ANALYZER)
            .set_index_option(IndexRecordOption::WithFreqsAndPositions);
        let mut schema = Schema::builder();
        let fields = FIELDS.map(|(name, _)| {
            schema.add_text_field(name, TextOptions::default().set_indexing_options(indexing.clone()))
        });
        let analyzers = TokenizerManager::new();
        analyzers.register(ANALYZER, analyzer());
        let builder = Index::builder().schema(schema.build()).tokenizers(analyzers);
        let mut writer = builder.single_segment_index_writer(RamDirectory::create(), WRITER_BYTES)?;
        for row in 0..columns[0].len() as Row {
            let mut document = TantivyDocument::new();
            for (field, column) in fields.into_iter().zip(columns) {
                column.faces(row).for_each(|text| document.add_text(field, spaced(text)));
            }
            writer.add_document(document)?;
        }
        let reader = writer.finalize()?.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        Ok(Self(reader.searcher()))
    }

    /// Visits each row that has the stems in a run. Words are weighed by how rare they are in all of `corpus`.
    pub fn matches(&self, stems: &[String], corpus: &[&Self], visit: &mut dyn FnMut(Row, f32)) -> tantivy::Result<()> {
        let in_field = |(field, (_, weight)): (u32, (&str, f32))| -> Box<dyn Query> {
            let terms: Vec<Term> =
                stems.iter().map(|stem| Term::from_field_text(Field::from_field_id(field), stem)).collect();
            let query: Box<dyn Query> = match terms.as_slice() {
                [only] => Box::new(TermQuery::new(only.clone(), IndexRecordOption::WithFreqs)),
                _ => Box::new(PhraseQuery::new(terms)),
            };
            Box::new(BoostQuery::new(query, weight))
        };
        if stems.is_empty() {
            return Ok(());
        }
        let query = BooleanQuery::union((0..).zip(FIELDS).map(in_field).collect());
        let weight = query.weight(EnableScoring::enabled_from_statistics_provider(&Corpus(corpus), &self.0))?;
        self.0.segment_readers().iter().try_for_each(|segment| weight.for_each(segment, visit))
    }
}

struct Corpus<'a>(&'a [&'a FullText]);

impl Bm25StatisticsProvider for Corpus<'_> {
    fn total_num_tokens(&self, field: Field) -> tantivy::Result<u64> {
        self.0.iter().map(|part| part.0.total_num_tokens(field)).sum()
    }

    fn total_num_docs(&self) -> tantivy::Result<u64> {
        self.0.iter().map(|part| part.0.total_num_docs()).sum()
    }

    fn doc_freq(&self, term: &Term) -> tantivy::Result<u64> {
        self.0.iter().map(|part| part.0.doc_freq(term)).sum()
    }
}
