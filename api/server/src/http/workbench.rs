//! The workbench: static pages, embedded in the program, that talk to the same API as any other client.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cardwright_app::error::{Code, Error};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

use super::refusal::Refusal;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Nothing inline runs, no string becomes markup, and only card pictures come from elsewhere.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' https:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";
/// GraphiQL is fetched from a CDN, and styles itself inline.
const GRAPHIQL_POLICY: &str = "default-src 'none'; script-src 'self' https://unpkg.com; \
    style-src 'unsafe-inline' https://unpkg.com; font-src data:; img-src 'self' data:; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Asset {
    media_type: &'static str,
    policy: &'static str,
    /// Weak, because the same file may be sent compressed or not.
    tag: String,
    bytes: &'static [u8],
}

/// By the path at which each is served.
static ASSETS: LazyLock<HashMap<String, Asset>> = LazyLock::new(|| {
    let (mut assets, mut folders) = (HashMap::new(), vec![&FILES]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        assets.extend(folder.files().filter_map(|file| asset(file.path().to_str()?, file.contents())));
    }
    assets
});

fn asset(name: &str, bytes: &'static [u8]) -> Option<(String, Asset)> {
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let (path, policy) = match name {
        "index.html" => ("/".to_owned(), POLICY),
        "graphiql.html" => ("/graphiql".to_owned(), GRAPHIQL_POLICY),
        _ => (format!("/workbench/{}", name.replace('\\', "/")), POLICY),
    };
    let digest: String = Sha256::digest(bytes).iter().take(12).map(|byte| format!("{byte:02x}")).collect();
    Some((path, Asset { media_type, policy, tag: format!("W/\"{digest}\""), bytes }))
}

/// Needs no key even where reading does: the files hold no data, and the page is where a key is typed.
pub async fn file(request: Request) -> Result<Response, Refusal> {
    let asset = ASSETS.get(request.uri().path()).ok_or_else(|| Error::new(Code::NotFound, "no such file"))?;
    let headers = [
        (header::CONTENT_TYPE, asset.media_type),
        (header::CONTENT_SECURITY_POLICY, asset.policy),
        (header::ETAG, &asset.tag),
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    Ok(if is_held(request.headers(), &asset.tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, asset.bytes).into_response()
    })
}

fn is_held(headers: &HeaderMap, tag: &str) -> bool {
    let lists = headers.get_all(header::IF_NONE_MATCH).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|held| held.trim() == tag)
}
