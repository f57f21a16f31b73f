//! The routes. Work on clips is done one job at a time, so that any number of tabs take the memory of one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Path, Query, Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use ballon_core::error::{Error, Place, Result};
use serde::Deserialize;
use serde_json::json;

use super::jobs::PageJob;
use super::library::Library;
use super::sessions::Sessions;
use super::{guard, lock};
use crate::jobs::Progress;
use crate::problem::{FileNames, SCHEMA, Sheet, Upload};

const MOST_UPLOAD: usize = 256 << 20;

struct Workspace {
    library: Library,
    /// Held for the whole of a job. Waiting requests get it in the order in which they came.
    sessions: Arc<tokio::sync::Mutex<Sessions>>,
    /// The tab whose solve is under way, and how far that is.
    progress: Mutex<Option<(String, Progress)>>,
}

type Shared = Arc<Workspace>;

pub(super) fn router(library: Library, port: u16) -> Router {
    let file = |kind: &'static str, text: &'static str| get(move || async move { ([(CONTENT_TYPE, kind)], text) });
    Router::new()
        .route("/", file("text/html; charset=utf-8", include_str!("page/index.html")))
        .route("/editor.css", file("text/css; charset=utf-8", include_str!("page/editor.css")))
        .route("/editor.js", file("text/javascript; charset=utf-8", include_str!("page/editor.js")))
        .route("/api/clip", get(latest).merge(post(open).layer(DefaultBodyLimit::max(MOST_UPLOAD))))
        .route("/api/file", post(attach).layer(DefaultBodyLimit::max(MOST_UPLOAD)))
        .route("/api/problem", post(problem_file))
        .route("/api/progress", get(progress))
        .route("/api/schema", get(schema))
        .route("/api/{id}", get(holds))
        .route("/api/{id}/outline", job(|job, sheet, Nothing {}| job.outline(&sheet).map(Json)))
        .route("/api/{id}/captured", job(|job, sheet, Nothing {}| job.captured(&sheet).map(Json)))
        .route("/api/{id}/character", job(|job, sheet, Nothing {}| job.character(&sheet)))
        .route("/api/{id}/ground", job(|job, sheet, Nothing {}| job.planned(sheet).map(Json)))
        .route("/api/{id}/adapt", job(|job, sheet, Nothing {}| job.adapt(&sheet).map(Json)))
        .route("/api/{id}/solve", job(|job, sheet, Nothing {}| job.solve(&sheet).map(Json)))
        .route("/api/{id}/reach", job(|job, sheet, reach| job.reach(&sheet, &reach).map(Json)))
        .route("/api/{id}/follow", job(|job, sheet, Nothing {}| job.follow(&sheet).map(Json)))
        .route("/api/{id}/step", job(|job, sheet, steps| job.step(&sheet, &steps).map(Json)))
        .route("/api/{id}/export", job(|job, sheet, export| job.export(&sheet, &export)))
        .layer(middleware::from_fn_with_state(port, guard::check))
        .with_state(Arc::new(Workspace { library, sessions: Arc::default(), progress: Mutex::default() }))
}

#[derive(Deserialize)]
struct Caller {
    /// A name that each page makes up for itself.
    #[serde(default)]
    tab: String,
    /// Whether the page has already uploaded all that it has. An edit whose file is still missing is then refused.
    #[serde(default)]
    again: bool,
}

/// The body of a job's request: a sheet, with the job's own keys beside the sheet's.
#[derive(Deserialize)]
struct Asked<T> {
    #[serde(flatten)]
    sheet: Sheet,
    #[serde(flatten)]
    own: T,
}

#[derive(Deserialize)]
struct Nothing {}

/// The server drops a request's handler when its connection closes, as it does when the page aborts it.
#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn job<T: serde::de::DeserializeOwned + Send + 'static, R: IntoResponse + 'static>(
    work: fn(PageJob<'_>, Sheet, T) -> Result<R>,
) -> MethodRouter<Shared> {
    post(async move |State(workspace): State<Shared>, Path(id): Path<String>, Query(caller), Json(asked)| {
        let (Caller { tab, again }, Asked { mut sheet, own }) = (caller, asked);
        let mut sessions = Arc::clone(&workspace.sessions).lock_owned().await;
        let Some(clip) = workspace.library.clip(&id) else { return StatusCode::GONE.into_response() };
        if !sheet.attach(|id| workspace.library.clip(id).map(|file| file.problem.clip.value.clone())) && !again {
            return StatusCode::GONE.into_response();
        }
        let request = CancelOnDrop::default();
        let cancel = Arc::clone(&request.0);
        blocking(move || {
            let on_progress = &|progress| *lock(&workspace.progress) = Some((tab.clone(), progress));
            let answer = work(
                PageJob { clip: &clip, tab: &tab, sessions: &mut sessions, cancel: &cancel, on_progress },
                sheet,
                own,
            );
            *lock(&workspace.progress) = None;
            answer
        })
        .await
    })
}

async fn blocking<R: IntoResponse>(work: impl FnOnce() -> Result<R> + Send + 'static) -> Response {
    let respond = move || work().map_or_else(|error| refusal(&error), IntoResponse::into_response);
    tokio::task::spawn_blocking(respond).await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn refusal(error: &Error) -> Response {
    let Error::Input(error) = error else {
        return (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response();
    };
    let place = error.line.map_or(error.origin.clone(), |line| format!("{}, line {line}", error.origin));
    let body = json!({ "place": place, "message": error.message, "remedy": error.remedy });
    (StatusCode::UNPROCESSABLE_ENTITY, Json(body)).into_response()
}

/// The page makes its forms from this.
async fn schema() -> Response {
    Json(&*SCHEMA).into_response()
}

async fn latest(State(workspace): State<Shared>) -> Response {
    Json(workspace.library.latest()).into_response()
}

async fn holds(State(workspace): State<Shared>, Path(id): Path<String>) -> Json<bool> {
    Json(workspace.library.clip(&id).is_some())
}

async fn progress(State(workspace): State<Shared>, Query(Caller { tab, .. }): Query<Caller>) -> Response {
    Json(match &*lock(&workspace.progress) {
        Some((own, progress)) if *own == tab => json!([progress.stage, progress.iteration]),
        Some(_) => json!("waiting"),
        None => json!(null),
    })
    .into_response()
}

async fn problem_file(Json((sheet, files)): Json<(Sheet, FileNames)>) -> Response {
    sheet.to_toml(&files).map_or_else(|error| refusal(&error), IntoResponse::into_response)
}

#[derive(Deserialize)]
struct UploadList {
    /// JSON: the name and the length of each of the files that follow one another in the body.
    files: String,
    /// The id of the clip that the page shows.
    #[serde(default)]
    shown: String,
    /// Whether the page is only giving back a clip that the server has dropped. New tabs then do not show it.
    #[serde(default)]
    again: bool,
}

async fn open(State(workspace): State<Shared>, Query(manifest): Query<UploadList>, request: Request) -> Response {
    let UploadList { files, shown, again } = manifest;
    receive(workspace, files, request, move |library, uploads| {
        let opened = library.upload(uploads, &shown)?;
        if !again {
            library.set_latest(opened.clone());
        }
        Ok(Json(opened))
    })
    .await
}

async fn attach(State(workspace): State<Shared>, Query(manifest): Query<UploadList>, request: Request) -> Response {
    receive(workspace, manifest.files, request, |library, uploads| library.attach(uploads).map(Json)).await
}

/// Reads the `files` in the body of `request`, and gives them to `take`.
async fn receive<R: IntoResponse>(
    workspace: Shared,
    files: String,
    request: Request,
    take: impl FnOnce(&Library, Vec<Upload>) -> Result<R> + Send + 'static,
) -> Response {
    // The body is not read until it is this request's turn.
    let mut sessions = Arc::clone(&workspace.sessions).lock_owned().await;
    sessions.trim();
    let place = Place::named("the upload");
    let Ok(body) = Bytes::from_request(request, &()).await else {
        let error = place.error(format!("it is over {} MB", MOST_UPLOAD >> 20), "start the editor on that file");
        return (StatusCode::PAYLOAD_TOO_LARGE, refusal(&error)).into_response();
    };
    blocking(move || {
        let _turn = sessions;
        let uploads = split(body, &files).ok_or_else(|| place.error("it is cut short", "open the file again"))?;
        take(&workspace.library, uploads)
    })
    .await
}

fn split(mut body: Bytes, files: &str) -> Option<Vec<Upload>> {
    let files: Vec<(String, usize)> = serde_json::from_str(files).ok()?;
    let next = |(name, length): (String, usize)| {
        (length <= body.len()).then(|| Upload { name, bytes: body.split_to(length).into() })
    };
    files.into_iter().map(next).collect()
}
