//! Opening a database, bringing its schema up to date, and starting transactions.

use std::time::{Duration, Instant};

use cardwright_migrations::Migrator;
use sea_orm::sqlx::postgres::{PgConnectOptions, PgListener};
use sea_orm::sqlx::sqlite::{SqliteJournalMode, SqliteSynchronous};
use sea_orm::{
    AccessMode, ConnectOptions, ConnectionTrait, Database, DatabaseConnection, DatabaseTransaction, DbBackend,
    EntityTrait, IsolationLevel, SqliteTransactionMode, TransactionOptions, TransactionTrait,
};
use sea_orm_migration::{MigratorTrait, SchemaManager, seaql_migrations};

use crate::error::{Error, Result};
use crate::log::Revision;
use crate::transaction::{CHANNEL, Reader, Writer};

/// "cardwrit" in ASCII.
const ADVISORY_LOCK: i64 = 0x6361_7264_7772_6974;
const LOCK_WAIT: Duration = Duration::from_secs(60);
const CONNECTION_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Store {
    pool: DatabaseConnection,
}

impl Store {
    /// Connects and migrates. A SQLite file is created when missing. Any number of processes may do this at once.
    pub async fn open(url: &str) -> Result<Self> {
        let options = options(url)?;
        let started = Instant::now();
        let pool = loop {
            match Database::connect(options.clone()).await.map_err(Error::from) {
                // Turning a new file to write-ahead logging does not wait for another process that is doing so.
                Err(Error::Busy) if started.elapsed() < LOCK_WAIT => {
                    tokio::time::sleep(Duration::from_millis(20)).await;
                }
                result => break result?,
            }
        };
        let store = Self { pool };
        if !is_current(&store.pool.begin().await?).await? {
            let transaction = store.lock().await?;
            if !is_current(&transaction).await? {
                Migrator::up(&transaction, None).await?;
            }
            transaction.commit().await?;
        }
        Ok(store)
    }

    /// The newest revision, if anything was ever written.
    pub async fn head(&self) -> Result<Option<Revision>> {
        // Behind a pooler, only a transaction keeps the parts of a query on one connection.
        self.read().await?.head().await
    }

    /// Sees the database as of one moment, and never holds up a writer.
    pub async fn read(&self) -> Result<Reader> {
        let transaction = if self.is_postgres() {
            self.pool.begin_with_config(Some(IsolationLevel::RepeatableRead), Some(AccessMode::ReadOnly)).await?
        } else {
            self.pool.begin().await?
        };
        Ok(Reader { transaction })
    }

    /// Waits for its turn among all writers. Dropping it stores nothing.
    pub async fn write(&self) -> Result<Writer> {
        let transaction = self.lock().await?;
        // A newer server may have migrated the database since this one started.
        refuse_newer(&transaction).await?;
        Ok(Writer::new(Reader { transaction }))
    }

    pub fn listener(&self) -> Listener {
        Listener { store: self.clone(), notices: None }
    }

    /// Closes every connection, which folds SQLite's write-ahead log into its file.
    pub async fn close(&self) -> Result<()> {
        Ok(self.pool.close_by_ref().await?)
    }

    async fn lock(&self) -> Result<DatabaseTransaction> {
        if !self.is_postgres() {
            let sqlite_transaction_mode = Some(SqliteTransactionMode::Immediate);
            let options = TransactionOptions { sqlite_transaction_mode, ..TransactionOptions::default() };
            return Ok(self.pool.begin_with_options(options).await?);
        }
        // Under a stricter default level, the writer would not see what committed while it waited for the lock.
        let transaction = self.pool.begin_with_config(Some(IsolationLevel::ReadCommitted), None).await?;
        let wait = LOCK_WAIT.as_millis();
        let lock = format!("SET LOCAL lock_timeout = {wait}; SELECT pg_advisory_xact_lock({ADVISORY_LOCK})");
        transaction.execute_unprepared(&lock).await?;
        Ok(transaction)
    }

    fn is_postgres(&self) -> bool {
        self.pool.get_database_backend() == DbBackend::Postgres
    }
}

/// The path is taken as it is, so that `?`, `#` and `%` in a folder's name mean nothing.
pub fn sqlite_path(url: &str) -> Option<&str> {
    url.strip_prefix("sqlite://").map(|path| path.strip_suffix("?mode=rwc").unwrap_or(path))
}

fn options(url: &str) -> Result<ConnectOptions> {
    let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
    let mut options = match sqlite_path(url).map(str::to_owned) {
        Some(path) if !path.is_empty() && path != ":memory:" => {
            let mut options = ConnectOptions::new("sqlite://cards.db");
            options.map_sqlx_sqlite_opts(move |sqlite| {
                sqlite
                    .filename(&path)
                    .create_if_missing(true)
                    .journal_mode(SqliteJournalMode::Wal)
                    .synchronous(SqliteSynchronous::Full)
                    .pragma("journal_size_limit", "16777216")
                    .busy_timeout(LOCK_WAIT)
                    // With less, SQLite's thread and ours spend much of a large read waking each other.
                    .row_buffer_size(4096)
            });
            options
        }
        None if is_postgres && url.parse::<PgConnectOptions>().is_ok() => {
            // A pooler refuses that setting, and gives each transaction a connection that knows no earlier statement.
            let mut options = ConnectOptions::new(url);
            options.map_sqlx_postgres_opts(|postgres| postgres.extra_float_digits(None).statement_cache_capacity(0));
            options
        }
        _ => return Err(Error::Url),
    };
    options.max_connections(8).acquire_timeout(CONNECTION_WAIT).sqlx_logging(false);
    Ok(options)
}

async fn is_current(transaction: &DatabaseTransaction) -> Result<bool> {
    let is_installed = SchemaManager::new(transaction).has_table("seaql_migrations").await?;
    Ok(is_installed && refuse_newer(transaction).await? == Migrator::migrations().len())
}

/// The number of migrations applied, all of which this version must know.
async fn refuse_newer(transaction: &DatabaseTransaction) -> Result<usize> {
    let applied = seaql_migrations::Entity::find().all(transaction).await?;
    let known = Migrator::migrations();
    match applied.iter().find(|row| known.iter().all(|migration| migration.name() != row.version)) {
        Some(unknown) => Err(Error::Newer(unknown.version.clone())),
        None => Ok(applied.len()),
    }
}

/// Hears of other processes' commits on Postgres. A notice can be lost, so its user polls too.
pub struct Listener {
    store: Store,
    notices: Option<PgListener>,
}

impl Listener {
    /// Returns at the next notice, or after `poll` at the latest.
    pub async fn wait(&mut self, poll: Duration) {
        let until = tokio::time::Instant::now() + poll;
        if self.store.is_postgres() {
            if self.notices.is_none() {
                self.notices = self.subscribe().await;
            }
            if let Some(notices) = &mut self.notices {
                match tokio::time::timeout_at(until, notices.try_recv()).await {
                    Ok(Ok(Some(_))) | Err(_) => return,
                    Ok(_) => self.notices = None,
                }
            }
        }
        tokio::time::sleep_until(until).await;
    }

    async fn subscribe(&self) -> Option<PgListener> {
        let mut notices = PgListener::connect_with(self.store.pool.get_postgres_connection_pool()).await.ok()?;
        notices.eager_reconnect(false);
        notices.listen(CHANNEL).await.ok()?;
        Some(notices)
    }
}
