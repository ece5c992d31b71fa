use sea_orm::{DbErr, RuntimeErr, sqlx};

pub type Result<T> = std::result::Result<T, Error>;

/// No message holds the database's URL, which may have a password in it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database URL must be `sqlite://PATH` or `postgres://USER:PASSWORD@HOST/NAME`")]
    Url,
    #[error("the database cannot be reached: {0}")]
    Unavailable(String),
    #[error("another write held the database for too long")]
    Busy,
    #[error("the database could not use its disk, which may be full: {0}")]
    Disk(String),
    #[error("the database was written by a newer version of Cardwright (it has the migration `{0}`); upgrade this one")]
    Newer(String),
    #[error("stored data is damaged: {0}")]
    Damaged(String),
    #[error("{0}")]
    Backup(String),
    #[error("database error: {0}")]
    Other(String),
}

impl From<DbErr> for Error {
    fn from(error: DbErr) -> Self {
        use RuntimeErr::SqlxError;
        match error {
            DbErr::ConnectionAcquire(cause) => Self::Unavailable(cause.to_string()),
            DbErr::Conn(SqlxError(cause)) | DbErr::Exec(SqlxError(cause)) | DbErr::Query(SqlxError(cause)) => {
                Self::from(&*cause)
            }
            other => Self::Other(other.to_string()),
        }
    }
}

impl From<&sqlx::Error> for Error {
    fn from(error: &sqlx::Error) -> Self {
        let sqlx::Error::Database(cause) = error else {
            return match error {
                sqlx::Error::Configuration(_) => Self::Url,
                sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Self::Damaged(error.to_string()),
                _ => Self::Unavailable(error.to_string()),
            };
        };
        let (code, message) = (cause.code().unwrap_or_default(), cause.message().to_owned());
        if cause.try_downcast_ref::<sqlx::sqlite::SqliteError>().is_some() {
            // The low byte of an extended result code is its primary one.
            return match code.parse::<u32>().unwrap_or_default() & 0xff {
                5 | 6 => Self::Busy,
                10 | 13 => Self::Disk(message),
                11 | 26 => Self::Damaged(message),
                14 => Self::Unavailable(message),
                _ => Self::Other(message),
            };
        }
        match &*code {
            "55P03" => Self::Busy,
            "53100" => Self::Disk(message),
            code if ["08", "53", "57"].iter().any(|class| code.starts_with(class)) => Self::Unavailable(message),
            _ => Self::Other(message),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}
