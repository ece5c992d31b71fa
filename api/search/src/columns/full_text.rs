//! Ranked search with stemming, on tantivy.

use std::path::PathBuf;

use rustc_hash::FxHashMap;
use tantivy::directory::{Directory, RamDirectory};
use tantivy::query::{Bm25StatisticsProvider, EnableScoring, PhraseQuery, Query, Scorer, TermQuery};
use tantivy::schema::{Field, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::tokenizer::{Language, Stemmer, TextAnalyzer, TokenStream, TokenizerManager, WhitespaceTokenizer};
use tantivy::{DocSet, Index, ReloadPolicy, Searcher, TERMINATED, TantivyDocument, Term};

use super::Strings;
use crate::bits::{Bits, Row};
use crate::packing::{Part, pack};

/// Name, type line and rules text, with the weight of a match in each.
const FIELDS: [(&str, f32); 3] = [("name", 3.0), ("type", 1.5), ("rules", 1.0)];
const ANALYZER: &str = "cards";
/// Going through this many is quicker than counting a set of rows.
const FEW_ROWS: usize = 128;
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
        Self::reading(&writer.finalize()?, lengths)
    }

    fn reading(index: &Index, lengths: Vec<[u32; 3]>) -> tantivy::Result<Self> {
        let reader = index.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?;
        Ok(Self { searcher: reader.searcher(), lengths })
    }

    pub fn pack(&self) -> tantivy::Result<Vec<u8>> {
        let (folder, contents) = (self.searcher.index().directory(), self.searcher.index().load_metas()?);
        let paths = contents.list_segment_files().into_iter().chain(["meta.json".into()]);
        let paths: Vec<PathBuf> = paths.filter(|path| folder.exists(path).unwrap_or(false)).collect();
        let files = paths.iter().map(|path| folder.atomic_read(path)).collect::<Result<Vec<_>, _>>()?;
        Ok(pack(&(paths, files, &self.lengths)))
    }

    pub fn unpack(packed: &Part) -> tantivy::Result<Self> {
        let ((paths, files, lengths), folder): ((Vec<PathBuf>, Vec<Vec<u8>>, _), _) =
            (packed.unpack(), RamDirectory::create());
        paths.iter().zip(files).try_for_each(|(path, file)| folder.atomic_write(path, &file))?;
        Self::reading(&Index::open(folder)?, lengths)
    }

    /// The rows of `within` that have the stems in a run.
    pub fn rows(&self, stems: &[String], within: &Bits) -> tantivy::Result<Bits> {
        let mut rows = within.emptied();
        let ([only], Some(segment)) = (stems, self.searcher.segment_readers().first()) else {
            let scoring = EnableScoring::disabled_from_searcher(&self.searcher);
            return self.visit(stems, within, scoring, |row, _| rows.insert(row)).map(|()| rows);
        };
        // A query would first work out weights, which takes longer than reading most words' rows.
        for field in (0..FIELDS.len() as u32).map(Field::from_field_id) {
            let term = Term::from_field_text(field, only);
            if let Some(mut having) = segment.inverted_index(field)?.read_postings(&term, IndexRecordOption::Basic)? {
                visit_within(&mut having, within, |row, _| rows.insert(row));
            }
        }
        Ok(rows)
    }

    /// Scores those rows, once for each field that matches.
    pub fn score(
        &self,
        statistics: &Statistics<'_>,
        within: &Bits,
        mut add: impl FnMut(Row, f32),
    ) -> tantivy::Result<()> {
        let scoring = EnableScoring::enabled_from_statistics_provider(statistics, &self.searcher);
        self.visit(statistics.stems, within, scoring, |row, scorer| add(row, scorer.score()))
    }

    fn visit(
        &self,
        stems: &[String],
        within: &Bits,
        scoring: EnableScoring<'_>,
        mut visit: impl FnMut(Row, &mut Box<dyn Scorer>),
    ) -> tantivy::Result<()> {
        let Some(segment) = self.searcher.segment_readers().first() else { return Ok(()) };
        for (field, (_, weight)) in (0..).map(Field::from_field_id).zip(FIELDS) {
            let terms: Vec<Term> = stems.iter().map(|stem| Term::from_field_text(field, stem)).collect();
            let query = match terms.as_slice() {
                [] => return Ok(()),
                [only] => TermQuery::new(only.clone(), IndexRecordOption::WithFreqs).weight(scoring)?,
                _ => PhraseQuery::new(terms).weight(scoring)?,
            };
            visit_within(&mut query.scorer(segment, weight)?, within, &mut visit);
        }
        Ok(())
    }
}

/// A common word costs little once a rare one has been applied, since a few rows are sought one by one.
fn visit_within<D: DocSet>(having: &mut D, within: &Bits, mut visit: impl FnMut(Row, &mut D)) {
    let size = having.cost() as usize;
    if size > FEW_ROWS && within.count() < size / 2 {
        for row in within.iter() {
            if row >= having.doc() && row == having.seek(row) {
                visit(row, having);
            }
        }
        return;
    }
    while having.doc() != TERMINATED {
        if within.contains(having.doc()) {
            visit(having.doc(), having);
        }
        having.advance();
    }
}

/// How rare some stems are in all that is searched. It is worked out once for a search, however many games that has.
pub(crate) struct Statistics<'a> {
    stems: &'a [String],
    rows: u64,
    /// For each field.
    words: [u64; 3],
    rows_having: FxHashMap<Term, u64>,
}

impl<'a> Statistics<'a> {
    /// Each part of the corpus comes with the rows that no longer count.
    pub fn new(stems: &'a [String], corpus: &[(&FullText, Bits)]) -> tantivy::Result<Self> {
        let terms =
            (0..3).flat_map(|id| stems.iter().map(move |stem| Term::from_field_text(Field::from_field_id(id), stem)));
        let mut all = Self { stems, rows: 0, words: [0; 3], rows_having: terms.map(|term| (term, 0)).collect() };
        for (part, gone) in corpus {
            all.rows += (part.lengths.len() - gone.count()) as u64;
            for (id, words) in (0..).zip(&mut all.words) {
                let uncounted = gone.iter().map(|row| u64::from(part.lengths[row as usize][id as usize]));
                *words += part.searcher.total_num_tokens(Field::from_field_id(id))?.saturating_sub(uncounted.sum());
            }
            for (term, having) in &mut all.rows_having {
                *having += part.rows_having(term, gone)?;
            }
        }
        Ok(all)
    }
}

impl FullText {
    fn rows_having(&self, term: &Term, gone: &Bits) -> tantivy::Result<u64> {
        let all = self.searcher.doc_freq(term)?;
        let Some(segment) = self.searcher.segment_readers().first().filter(|_| !gone.is_empty()) else {
            return Ok(all);
        };
        let rows = segment.inverted_index(term.field())?.read_postings(term, IndexRecordOption::Basic)?;
        let Some(mut rows) = rows else { return Ok(all) };
        Ok(all - gone.iter().filter(|&row| rows.doc() <= row && rows.seek(row) == row).count() as u64)
    }
}

impl Bm25StatisticsProvider for Statistics<'_> {
    fn total_num_tokens(&self, field: Field) -> tantivy::Result<u64> {
        Ok(self.words[field.field_id() as usize])
    }

    fn total_num_docs(&self) -> tantivy::Result<u64> {
        Ok(self.rows)
    }

    fn doc_freq(&self, term: &Term) -> tantivy::Result<u64> {
        Ok(self.rows_having.get(term).copied().unwrap_or(0))
    }
}
