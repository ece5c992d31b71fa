//! The GraphQL schema for clients, and the JSON Schema of card files for editors.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::request::Parts;
use cardwright_app::error::{Code, Error};
use serde::Deserialize;
use serde_json::Value;

use super::refusal::Refusal;
use super::server::Server;
use crate::work::Lane;

pub async fn graphql(State(server): State<Arc<Server>>, request: Parts) -> Result<String, Refusal> {
    server.admit(&request).await?;
    Ok(server.api.sdl().to_owned())
}

#[derive(Deserialize)]
pub struct Wanted {
    game: Option<String>,
}

pub async fn cards(
    State(server): State<Arc<Server>>,
    wanted: Result<Query<Wanted>, QueryRejection>,
    request: Parts,
) -> Result<Json<Value>, Refusal> {
    let (caller, owner) = server.admit(&request).await?;
    let Query(wanted) = wanted.map_err(|cause| Error::new(Code::BadRequest, cause.body_text()))?;
    let snapshot = server.library.snapshot();
    let job = move |_: &_| {
        let view = wanted.game.as_ref().map(|game| snapshot.view(&caller, game)).transpose()?;
        Ok(Json(cardwright_lang::json_schema(view.map(|view| &*view.game))))
    };
    Ok(server.workers.run(owner, Lane::Quick, job).await?)
}
