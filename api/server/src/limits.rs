//! What one request may ask for. `docs/limits.md` states each default, and a test holds it to this file.

use std::time::Duration;

use cardwright_app::error::{Code, Error, Result};
use cardwright_engine::Options;
use cardwright_search::{MAX_PATTERNS, Query};
use clap::builder::RangedU64ValueParser;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Size of a request's body
    #[arg(long, env = "CARDWRIGHT_MAX_BODY_BYTES", default_value_t = 16 << 20, value_name = "N", value_parser = up_to(1 << 29))]
    pub max_body_bytes: usize,
    /// Size of a reply
    #[arg(long, env = "CARDWRIGHT_MAX_REPLY_BYTES", default_value_t = 32 << 20, value_name = "N", value_parser = up_to(1 << 30))]
    pub max_reply_bytes: usize,
    /// Working memory that requests share, beyond 16 MB each; editors are not held to it
    #[arg(long, env = "CARDWRIGHT_MAX_MEMORY_BYTES", default_value_t = 384 << 20, value_name = "N", value_parser = up_to(1 << 40))]
    pub max_memory_bytes: usize,
    /// Length of a GraphQL document, without its variables
    #[arg(long, env = "CARDWRIGHT_MAX_QUERY_BYTES", default_value_t = 128 << 10, value_name = "N", value_parser = up_to(1 << 29))]
    pub max_query_bytes: usize,
    /// Nesting of a query's fields
    #[arg(long, env = "CARDWRIGHT_MAX_DEPTH", default_value_t = 20, value_name = "N", value_parser = up_to(30))]
    pub max_depth: usize,
    /// Fields and spreads in a query, after its fragments are expanded
    #[arg(long, env = "CARDWRIGHT_MAX_SELECTIONS", default_value_t = 2000, value_name = "N", value_parser = up_to(1 << 20))]
    pub max_selections: usize,
    /// Estimated number of values in a reply
    #[arg(long, env = "CARDWRIGHT_MAX_COST", default_value_t = 500_000, value_name = "N", value_parser = up_to(1 << 30))]
    pub max_cost: usize,
    /// The largest `first`
    #[arg(long, env = "CARDWRIGHT_MAX_PAGE", default_value_t = 200, value_name = "N", value_parser = up_to(100_000))]
    pub max_page: usize,
    /// Regular expressions in one search; 0 allows none
    #[arg(long, env = "CARDWRIGHT_MAX_REGEXES", default_value_t = MAX_PATTERNS, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(0..=MAX_PATTERNS as u64))]
    pub max_regexes: usize,
    /// Work in one simulation, in steps and looks at an object
    #[arg(long, env = "CARDWRIGHT_MAX_WORK", default_value_t = 5_000_000, value_name = "N", value_parser = up_to(1 << 31))]
    pub max_work: usize,
    /// Seconds for each of a request's stages: arriving, waiting its turn, being answered and being read
    #[arg(long, env = "CARDWRIGHT_MAX_SECONDS", default_value_t = 30, value_name = "N", value_parser = up_to(86_400))]
    pub max_seconds: usize,
    /// Requests at work at once, of which each kind of work and each client has a share
    #[arg(long, env = "CARDWRIGHT_MAX_CONCURRENT", default_value_t = 64, value_name = "N", value_parser = up_to(500))]
    pub max_concurrent: usize,
    /// Open connections; with this many, idle ones are closed to let others in
    #[arg(long, env = "CARDWRIGHT_MAX_CONNECTIONS", default_value_t = 900, value_name = "N", value_parser = up_to(1 << 20))]
    pub max_connections: usize,
    /// Requests a second for each key or address; 0 is no limit [default: 100, or 0 when listening on loopback]
    #[arg(long, env = "CARDWRIGHT_MAX_RATE", value_name = "N")]
    pub max_rate: Option<u32>,
}

/// The `first` of a page that does not give one.
pub const DEFAULT_PAGE: usize = 20;

fn up_to(most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most)
}

impl Limits {
    pub fn time(&self) -> Duration {
        Duration::from_secs(self.max_seconds as u64)
    }

    pub fn engine_options(&self) -> Options {
        let mut options = Options::default();
        options.max_work = self.max_work as u64;
        options
    }

    /// The work that the many runs of one batch, search or question of odds may take together.
    pub fn shared_work(&self) -> u64 {
        10 * self.max_work as u64
    }

    /// The work that a search is given: what was asked for, or else what is usual, within this server's limit.
    pub fn search_budget(&self, name: &str, asked: Option<u64>, usual: u64) -> Result<u64> {
        let most = self.shared_work();
        match asked {
            None => Ok(usual.min(most)),
            Some(asked) if (1..=most).contains(&asked) => Ok(asked),
            Some(asked) => Err(Error::invalid(format!("`{name}` must be from 1 to {most}, not {asked}"))),
        }
    }

    pub fn query(&self, text: &str) -> Result<Query> {
        let (query, most) = (Query::parse(text)?, self.max_regexes);
        if query.patterns() > most {
            return Err(Error::limit(format!("this server allows {most} regular expressions in a search")));
        }
        Ok(query)
    }

    pub fn timed_out(&self) -> Error {
        Error::new(Code::Timeout, format!("the request took over {} s", self.max_seconds))
    }

    pub fn reply_too_large(&self) -> Error {
        Error::limit(format!("the reply is over {} bytes; ask for fewer fields or smaller pages", self.max_reply_bytes))
    }

    pub fn out_of_memory(&self) -> Error {
        Error::limit(format!("the request needs over {} bytes of memory; send it in parts", self.max_memory_bytes))
    }
}
