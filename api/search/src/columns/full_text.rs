//! Ranked search with stemming, on tantivy.

use rustc_hash::FxHashMap;
use tantivy::directory::RamDirectory;
use tantivy::query::{Bm25StatisticsProvider, EnableScoring, PhraseQuery, Query, Scorer, TermQuery};
use tantivy::schema::{Field, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::tokenizer::{Language, Stemmer, TextAnalyzer, TokenStream, TokenizerManager, WhitespaceTokenizer};
use tantivy::{DocSet, Index, ReloadPolicy, Searcher, TantivyDocument, Term};

use super::Strings;
use crate::bits::{Bits, Row};

/// Name, type line and rules text, with the weight of a match in each.
const FIELDS: [(&str, f32); 3] = [("name", 3.0), ("type", 1.5), ("rules", 1.0)];
const ANALYZER: &str = "cards";
const WRITER_BYTES: usize = 15_000_000;

pub(crate) struct FullText {
    searcher: Searcher,
    /// How many words each row has in each field.
    lengths: Vec<[u32; 3]>,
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
    let mut analyzer =
        TextAnalyzer::builder(WhitespaceTokenizer::default()).filter(Stemmer::new(Language::English)).build();
    analyzer.token_stream(&spaced(folded)).process(&mut |token| stems.push(token.text.clone()));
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
        analyzers.register(ANALYZER, WhitespaceTokenizer::default());
        // Cards repeat a few thousand words, so each is stemmed once.
        let mut stemmed = FxHashMap::<&str, String>::default();
        let builder = Index::builder().schema(schema.build()).tokenizers(analyzers);
        let mut writer = builder.single_segment_index_writer(RamDirectory::create(), WRITER_BYTES)?;
        let mut lengths = vec![[0; 3]; columns[0].len()];
        for row in 0..columns[0].len() as Row {
            let mut document = TantivyDocument::new();
            for (field, column) in fields.into_iter().zip(columns) {
                for text in column.faces(row) {
                    let mut line = String::with_capacity(text.len() + 1);
                    for word in text.split([' ', '\n']) {
                        line.extend([stemmed.entry(word).or_insert_with(|| stems(word).join(" ")), " "]);
                    }
                    lengths[row as usize][field.field_id() as usize] += line.split_ascii_whitespace().count() as u32;
                    document.add_text(field, line);
                }
            }
            writer.add_document(document)?;
        }
        let reader = writer.finalize()?.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        Ok(Self { searcher: reader.searcher(), lengths })
    }

    /// The rows of `within` that have the stems in a run.
    pub fn rows(&self, stems: &[String], within: &Bits) -> tantivy::Result<Bits> {
        let mut rows = within.emptied();
        self.visit(stems, within, EnableScoring::disabled_from_searcher(&self.searcher), |row, _| rows.insert(row))?;
        Ok(rows)
    }

    /// Scores those rows, once for each field that matches. Words are weighed by how rare they are in all of `corpus`,
    /// each part of which comes with the rows that no longer count.
    pub fn score(
        &self,
        stems: &[String],
        within: &Bits,
        corpus: &[(&Self, Bits)],
        mut add: impl FnMut(Row, f32),
    ) -> tantivy::Result<()> {
        let corpus = Corpus(corpus);
        let scoring = EnableScoring::enabled_from_statistics_provider(&corpus, &self.searcher);
        self.visit(stems, within, scoring, |row, scorer| add(row, scorer.score()))
    }

    /// Each side skips to the other's next row, so a common word costs little once a rare one has been applied.
    fn visit(
        &self,
        stems: &[String],
        within: &Bits,
        scoring: EnableScoring<'_>,
        mut visit: impl FnMut(Row, &mut dyn Scorer),
    ) -> tantivy::Result<()> {
        let Some(segment) = self.searcher.segment_readers().first() else { return Ok(()) };
        for (field, (_, weight)) in (0..).map(Field::from_field_id).zip(FIELDS) {
            let terms: Vec<Term> = stems.iter().map(|stem| Term::from_field_text(field, stem)).collect();
            let query = match terms.as_slice() {
                [] => return Ok(()),
                [only] => TermQuery::new(only.clone(), IndexRecordOption::WithFreqs).weight(scoring)?,
                _ => PhraseQuery::new(terms).weight(scoring)?,
            };
            let mut scorer = query.scorer(segment, weight)?;
            while let Some(row) = within.starting_at(scorer.doc()).next() {
                if row == scorer.doc() || row == scorer.seek(row) {
                    visit(row, &mut *scorer);
                    scorer.advance();
                }
            }
        }
        Ok(())
    }
}

struct Corpus<'a>(&'a [(&'a FullText, Bits)]);

impl Bm25StatisticsProvider for Corpus<'_> {
    fn total_num_tokens(&self, field: Field) -> tantivy::Result<u64> {
        let counted = self.0.iter().map(|(part, gone)| {
            let lengths = gone.iter().map(|row| u64::from(part.lengths[row as usize][field.field_id() as usize]));
            Ok(part.searcher.total_num_tokens(field)?.saturating_sub(lengths.sum()))
        });
        counted.sum()
    }

    fn total_num_docs(&self) -> tantivy::Result<u64> {
        Ok(self.0.iter().map(|(part, gone)| (part.lengths.len() - gone.count()) as u64).sum())
    }

    fn doc_freq(&self, term: &Term) -> tantivy::Result<u64> {
        let mut having = 0;
        for (part, gone) in self.0 {
            having += part.searcher.doc_freq(term)?;
            let Some(segment) = part.searcher.segment_readers().first().filter(|_| !gone.is_empty()) else { continue };
            if let Some(mut rows) =
                segment.inverted_index(term.field())?.read_postings(term, IndexRecordOption::Basic)?
            {
                having -= gone.iter().filter(|&row| rows.doc() <= row && rows.seek(row) == row).count() as u64;
            }
        }
        Ok(having)
    }
}
