//! The routes. Each hands its request to the workspace, on a thread that may block.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use ballon_core::error::{Error, Place, Result};
use ballon_formats::Format;
use serde::Deserialize;
use serde_json::json;

use super::guard;
use super::workspace::{Clip, Workspace};
use crate::problem::{Sheet, Upload};

const MOST_UPLOAD: usize = 256 << 20;
/// Any other request is a list of edits, or the page's history of those.
const MOST_REQUEST: usize = 16 << 20;

type Shared = Arc<Workspace>;

pub(super) fn router(workspace: Shared, port: u16) -> Router {
    let file = |kind: &'static str, text: &'static str| get(move || async move { ([(CONTENT_TYPE, kind)], text) });
    Router::new()
        .route("/", file("text/html; charset=utf-8", include_str!("page/index.html")))
        .route("/editor.css", file("text/css; charset=utf-8", include_str!("page/editor.css")))
        .route("/editor.js", file("text/javascript; charset=utf-8", include_str!("page/editor.js")))
        .route("/api/clip", get(current).merge(post(open).layer(DefaultBodyLimit::max(MOST_UPLOAD))))
        .route(
            "/api/{id}/memory",
            on_clip(|clip, memory| {
                clip.remember(memory);
                Ok(Json(()))
            }),
        )
        .route("/api/{id}/progress", on_clip(|clip, ()| Ok(Json(clip.progress()))))
        .route("/api/{id}/captured", on_clip(|clip, sheet| clip.captured(&sheet).map(Json)))
        .route("/api/{id}/adapt", on_clip(|clip, sheet| clip.adapt(&sheet).map(Json)))
        .route("/api/{id}/solve", on_clip(|clip, sheet| clip.solve(&sheet).map(Json)))
        .route("/api/{id}/problem", on_clip(|clip, sheet| clip.problem_file(&sheet)))
        .route("/api/{id}/export", on_clip(export))
        .layer(middleware::from_fn_with_state(port, guard::check))
        .with_state(workspace)
}

fn on_clip<T: serde::de::DeserializeOwned + Send + 'static, R: IntoResponse + 'static>(
    work: fn(&Clip, T) -> Result<R>,
) -> MethodRouter<Shared> {
    let handle = move |State(workspace): State<Shared>, Path(id): Path<u64>, Json(given): Json<T>| {
        blocking(move || work(&*workspace.clip(id)?, given))
    };
    post(handle).layer(DefaultBodyLimit::max(MOST_REQUEST))
}

async fn blocking<R: IntoResponse>(work: impl FnOnce() -> Result<R> + Send + 'static) -> Response {
    let respond = move || work().map_or_else(|error| refusal(&error), IntoResponse::into_response);
    tokio::task::spawn_blocking(respond).await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn refusal(error: &Error) -> Response {
    match error {
        Error::Cancelled => Json(json!(null)).into_response(),
        Error::Input(error) => {
            let place = error.line.map_or(error.origin.clone(), |line| format!("{}, line {line}", error.origin));
            let body = json!({ "place": place, "message": error.message, "remedy": error.remedy });
            (StatusCode::UNPROCESSABLE_ENTITY, Json(body)).into_response()
        }
        other => (StatusCode::INTERNAL_SERVER_ERROR, other.to_string()).into_response(),
    }
}

async fn current(State(workspace): State<Shared>) -> Response {
    Json(workspace.current()).into_response()
}

#[derive(Deserialize)]
struct Manifest {
    /// JSON: the name and the length of each of the files that follow one another in the body.
    files: String,
}

async fn open(
    State(workspace): State<Shared>,
    Query(Manifest { files }): Query<Manifest>,
    body: std::result::Result<Bytes, BytesRejection>,
) -> Response {
    let place = Place::named("the upload");
    let Ok(mut body) = body else {
        let error = place.error(format!("it is over {} MB", MOST_UPLOAD >> 20), "name the file after `ballon ui`");
        return (StatusCode::PAYLOAD_TOO_LARGE, refusal(&error)).into_response();
    };
    let mut split = |(name, length): (String, usize)| {
        (length <= body.len()).then(|| Upload { name, bytes: body.split_to(length).into() })
    };
    let uploads = serde_json::from_str::<Vec<(String, usize)>>(&files)
        .ok()
        .and_then(|files| files.into_iter().map(&mut split).collect());
    blocking(move || {
        workspace.upload(uploads.ok_or_else(|| place.error("it is cut short", "open the file again"))?).map(Json)
    })
    .await
}

fn export(clip: &Clip, (sheet, ending): (Sheet, String)) -> Result<Vec<u8>> {
    let format = Format::named(&ending)
        .ok_or_else(|| Place::named("the export").error("there is no such format", "choose BVH or GLB"))?;
    clip.export(&sheet, format)
}
