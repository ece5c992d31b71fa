//! Who is asking, and what they may do.

use std::fmt::Write;

use cardwright_store::{ApiKey, Origin, Role};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::error::{Code, Error, Result};

#[derive(Clone, Debug)]
pub struct Caller {
    /// What history and the rate limit know them by. Someone with no key has none.
    pub name: Option<String>,
    pub origin: Origin,
    /// What they may do in every game.
    everywhere: Option<Role>,
    /// What they may do in one game.
    in_game: Option<(Role, String)>,
}

impl Caller {
    /// Whoever runs a command can open the database, and so may do everything.
    pub fn operator() -> Self {
        Self::admin("command line", Origin::Command)
    }

    /// Someone with no key, on a server that is not private.
    pub fn anyone() -> Self {
        Self { name: None, origin: Origin::Api, everywhere: Some(Role::Reader), in_game: None }
    }

    pub fn admin(name: &str, origin: Origin) -> Self {
        Self { name: Some(name.into()), origin, everywhere: Some(Role::Admin), in_game: None }
    }

    /// The same games, without what only editors see.
    #[must_use]
    pub fn as_reader(&self) -> Self {
        let in_game = self.in_game.as_ref().map(|(_, game)| (Role::Reader, game.clone()));
        Self { everywhere: self.everywhere.and(Some(Role::Reader)), in_game, ..self.clone() }
    }

    /// Their role in `game`, or with none the role that they have in every game.
    pub fn role(&self, game: Option<&str>) -> Option<Role> {
        let own = self.in_game.as_ref().filter(|(_, own)| Some(own.as_str()) == game).map(|&(role, _)| role);
        own.max(self.everywhere)
    }

    pub fn may(&self, role: Role, game: Option<&str>) -> bool {
        self.role(game) >= Some(role)
    }

    pub fn require(&self, role: Role, game: Option<&str>) -> Result<()> {
        if self.may(role, game) {
            return Ok(());
        }
        let scope = game.map_or("every game".into(), |game| format!("`{game}`"));
        Err(self.refusal(role, &format!(" for {scope}")))
    }

    /// Refuses, before any work is done, someone who has the role in no game at all.
    pub fn require_somewhere(&self, role: Role) -> Result<()> {
        let own = self.in_game.as_ref().map(|(_, game)| game.as_str());
        if self.may(role, own) { Ok(()) } else { Err(self.refusal(role, "")) }
    }

    fn refusal(&self, role: Role, scope: &str) -> Error {
        let needs = format!("this needs a key with the {} role{scope}", role_name(role));
        match self.name {
            None => Error::new(Code::Unauthenticated, needs),
            Some(_) => Error::new(Code::Forbidden, needs),
        }
    }
}

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Reader => "reader",
        Role::Editor => "editor",
        Role::Admin => "admin",
    }
}

/// Turns bearer tokens into callers.
pub struct Gate {
    admin_hash: Option<String>,
    /// What anyone may do with no key.
    open: Option<Role>,
}

impl Gate {
    pub fn new(admin_token: Option<&str>, is_private: bool) -> Self {
        let admin_hash = admin_token.map(str::trim).filter(|token| !token.is_empty()).map(hash);
        Self { admin_hash, open: (!is_private).then_some(Role::Reader) }
    }

    /// A wrong token is refused even where none is needed: its owner would otherwise get less, and never know.
    pub fn admit(&self, token: Option<&str>, keys: &[ApiKey]) -> Result<Caller> {
        let anyone = Caller { everywhere: self.open, ..Caller::anyone() };
        let Some(token) = token else { return anyone.require_somewhere(Role::Reader).map(|()| anyone) };
        let given = hash(token);
        let is_given = |hash: &str| bool::from(hash.as_bytes().ct_eq(given.as_bytes()));
        if self.admin_hash.as_deref().is_some_and(is_given) {
            return Ok(Caller::admin("admin token", Origin::Api));
        }
        let id = token.split('_').nth(1);
        let key =
            keys.iter().find(|key| Some(key.id.as_str()) == id && is_given(&key.hash) && key.revoked_at.is_none());
        let key = key.ok_or_else(|| Error::new(Code::Unauthenticated, "the key is unknown or revoked"))?;
        let name = Some(format!("{} ({})", key.name, key.id));
        Ok(match &key.game {
            Some(game) => Caller { name, in_game: Some((key.role, game.clone())), ..anyone },
            None => Caller { name, everywhere: Some(key.role), ..anyone },
        })
    }
}

/// A new key and its token, which is shown once and stored nowhere.
pub fn mint(name: &str, role: Role, game: Option<String>) -> Result<(ApiKey, String)> {
    let name = name.trim();
    if name.is_empty() || name.chars().count() > 100 || name.contains(char::is_control) {
        return Err(Error::invalid("a key's name is one line of 1 to 100 characters"));
    }
    let (id, secret) = (random_hex::<6>()?, random_hex::<32>()?);
    let token = format!("cw_{id}_{secret}");
    let created_at = cardwright_store::now();
    Ok((ApiKey { id, name: name.into(), role, game, hash: hash(&token), created_at, revoked_at: None }, token))
}

pub fn random_hex<const BYTES: usize>() -> Result<String> {
    Ok(hex(&random_bytes::<BYTES>()?))
}

pub fn random_bytes<const BYTES: usize>() -> Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|error| Error::new(Code::Internal, format!("no random numbers: {error}")))?;
    Ok(bytes)
}

/// A token has 256 random bits, so a slow password hash would add nothing.
pub fn hash(token: &str) -> String {
    hex(&Sha256::digest(token))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}
