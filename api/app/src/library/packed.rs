//! A game's cards, their listings and its search index, as the bytes of an index file and back.
//!
//! Cards are packed in small blocks, so that reading one costs the same in a game of any size.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use cardwright_lang::{Card, Finding, Game, Lazy, Listing, Notes, Severity};
use cardwright_search::Rows;
use cardwright_search::packing::{Part, join, pack};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::entry::{self, Entry};
use super::record::Record;
use super::summary::Summary;
use super::view::View;
use crate::cores::on_all_cores;
use crate::error::Result;

const BLOCK: usize = 16;

/// A card's key, whether it is a draft, its notes and its revision.
type RecordHead = (Arc<str>, bool, Option<Arc<Notes>>, i64);
/// The place of a card's record, and then the other fields of its entry.
type EntryHead = (usize, Summary, Listing<()>, Option<String>, Vec<PackedFinding>);

pub(super) struct Packed {
    records: Arc<Blocks<Record>>,
    /// What everyone sees, and then what editors see if that is more.
    views: Vec<Part>,
}

impl Packed {
    pub fn write(records: &BTreeMap<Arc<str>, Record>, views: &[&View]) -> Result<Vec<u8>> {
        let places: HashMap<&str, usize> = records.keys().map(|key| &**key).zip(0..).collect();
        let head = |record: &&Record| (record.key.clone(), record.draft, record.notes.clone(), record.revision);
        let body = |record: &&Record| {
            let Card { key, name, token, faces, printings, details } = &**record.card;
            json(&(key, name, token, faces, printings, details))
        };
        let mut parts = vec![pack_blocks(&Vec::from_iter(records.values()), head, body)];
        for view in views {
            let (index, entries) = view.index().pack()?;
            let entries = Vec::from_iter(entries.iter().map(|entry| &**entry));
            let blocks = pack_blocks(&entries, |entry| entry_head(entry, &places), |entry| json(&**entry.faces));
            parts.push(join(&[index, blocks]));
        }
        Ok(join(&parts))
    }

    pub fn read(bytes: &Part) -> Self {
        let mut parts = bytes.split();
        let record = |(key, draft, notes, revision): RecordHead, body: Body| {
            let card = Lazy::new(move || {
                let (key, name, token, faces, printings, details) = body.read();
                Card { key, name, token, faces, printings, details }
            });
            Record { key, card: Arc::new(card), draft, notes, revision }
        };
        Self { records: Arc::new(Blocks::new(&parts.remove(0), record)), views: parts }
    }

    pub fn records(&self) -> Lazy<BTreeMap<Arc<str>, Record>> {
        let records = self.records.clone();
        Lazy::new(move || {
            (0..records.count).map(|at| records.get(at)).map(|each| (each.key.clone(), each.clone())).collect()
        })
    }

    pub fn has_drafts(&self) -> bool {
        self.views.len() > 1
    }

    /// `game` must be the one that the view was written with.
    pub fn view(&self, with_drafts: bool, game: Arc<Game>) -> View {
        let ([index, blocks], records, own) =
            (self.views[usize::from(with_drafts)].split_in(), self.records.clone(), game.clone());
        let entry = move |(place, summary, listing, dispute, findings): EntryHead, body: Body| {
            let Record { card, draft, notes, revision, .. } = records.get(place).clone();
            let (game, written, reason) = (own.clone(), card.clone(), dispute.clone());
            let compile = move || Arc::new(entry::compile(&game, &written, reason.as_deref()).0);
            let (compiled, faces) =
                (Arc::new(listing.compiled_by(Arc::new(compile))), Arc::new(Lazy::new(move || body.read())));
            let findings = findings.into_iter().map(PackedFinding::unpacked).collect();
            Arc::new(Entry {
                game: own.clone(),
                card,
                compiled,
                faces,
                dispute,
                findings,
                draft,
                notes,
                revision,
                summary,
            })
        };
        let entries = Blocks::new(&blocks, entry);
        View::unpacked(game, &index, entries.count, Arc::new(entries))
    }
}

/// It is read back as an [`EntryHead`].
fn entry_head<'e>(entry: &'e Entry, places: &HashMap<&str, usize>) -> impl Serialize + use<'e> {
    let findings = Vec::from_iter(entry.findings.iter().map(PackedFinding::of));
    (places[entry.summary.key()], &entry.summary, &*entry.compiled, &entry.dispute, findings)
}

/// Bodies hold JSON values, which only JSON can say.
fn json(body: &impl Serialize) -> String {
    serde_json::to_string(body).expect("its keys are text")
}

fn pack_blocks<T: Sync, Head: Serialize>(
    items: &[T],
    head: impl Fn(&T) -> Head + Sync,
    body: impl Fn(&T) -> String + Sync,
) -> Vec<u8> {
    let blocks: Vec<&[T]> = items.chunks(BLOCK).collect();
    let block = |at: usize| {
        join(&[
            pack(&Vec::from_iter(blocks[at].iter().map(&head))),
            pack(&Vec::from_iter(blocks[at].iter().map(&body))),
        ])
    };
    join(&[pack(&items.len()), join(&on_all_cores(blocks.len(), block))])
}

/// Items that are made a block at a time, each from its head and a way to its body.
struct Blocks<T> {
    count: usize,
    blocks: Vec<Lazy<Vec<T>>>,
}

struct Body {
    block: Part,
    nth: usize,
}

impl<T> Blocks<T> {
    fn new<Head: DeserializeOwned>(bytes: &Part, make: impl Fn(Head, Body) -> T + Send + Sync + 'static) -> Self {
        let ([count, blocks], make) = (bytes.split_in(), Arc::new(make));
        let block = |bytes: Part| {
            let make = make.clone();
            Lazy::new(move || {
                let [heads, bodies] = bytes.split_in();
                let heads = heads.unpack::<Vec<Head>>().into_iter().enumerate();
                heads.map(|(nth, head)| make(head, Body { block: bodies.clone(), nth })).collect()
            })
        };
        Self { count: count.unpack(), blocks: blocks.split().into_iter().map(block).collect() }
    }

    fn get(&self, at: usize) -> &T {
        &self.blocks[at / BLOCK][at % BLOCK]
    }
}

impl Rows<Entry> for Blocks<Arc<Entry>> {
    fn card(&self, row: usize) -> &Arc<Entry> {
        self.get(row)
    }
}

impl Body {
    fn read<T: DeserializeOwned>(&self) -> T {
        serde_json::from_str(&self.block.unpack::<Vec<String>>()[self.nth]).expect("this build wrote it")
    }
}

/// A compiler's finding, which has no place in a file yet.
#[derive(Serialize, Deserialize)]
struct PackedFinding {
    code: String,
    severity: Severity,
    message: String,
    card: Option<String>,
    path: Option<String>,
    suggestion: Option<String>,
}

impl PackedFinding {
    fn of(finding: &Finding) -> Self {
        let Finding { code, severity, message, card, path, suggestion, .. } = finding.clone();
        Self { code: code.into(), severity, message, card, path, suggestion }
    }

    fn unpacked(self) -> Finding {
        // The program has only so many codes, and each is leaked once.
        static CODES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let Self { code, severity, message, card, path, suggestion } = self;
        let mut codes = CODES.lock().unwrap_or_else(PoisonError::into_inner);
        let code = codes.get(code.as_str()).copied().unwrap_or_else(|| code.leak());
        codes.insert(code);
        Finding { code, severity, message, card, path, suggestion, file: None, sheet: None, line: None, column: None }
    }
}
