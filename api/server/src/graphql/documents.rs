//! The syntax trees of recent queries. Clients send a few queries over and over with other variables, and parsing one
//! costs about as much as a search.

use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};

use async_graphql::ServerResult;
use async_graphql::parser::parse_query;
use async_graphql::parser::types::ExecutableDocument;
use lru::LruCache;

const MOST_KEPT: NonZero<usize> = NonZero::new(128).unwrap();
const LONGEST_KEPT: usize = 2048;

pub struct Documents(Mutex<LruCache<String, Arc<ExecutableDocument>>>);

impl Documents {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MOST_KEPT)))
    }

    pub fn parse(&self, query: &str) -> ServerResult<ExecutableDocument> {
        if query.len() > LONGEST_KEPT {
            return Ok(parse_query(query)?);
        }
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().get(query).cloned();
        if let Some(document) = known {
            return Ok(ExecutableDocument::clone(&document));
        }
        let document = parse_query(query)?;
        kept().put(query.to_owned(), Arc::new(document.clone()));
        Ok(document)
    }
}
