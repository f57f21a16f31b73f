//! Keeps other sites out: any page that the user visits can send requests to a local port.

use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// A character's textures are read from blobs.
const POLICY: &str =
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' data: blob:; frame-ancestors 'none'";

pub(super) async fn check(State(port): State<u16>, request: Request, next: Next) -> Response {
    // A browser leaves out port 80.
    let is_own = |value: &HeaderValue, scheme: &str| {
        let names = ["127.0.0.1", "localhost"].map(|name| format!("{scheme}{name}"));
        names.iter().any(|name| *value == format!("{name}:{port}") || port == 80 && value == name)
    };
    let headers = request.headers();
    if !headers.get(HOST).is_some_and(|host| is_own(host, ""))
        || !headers.get(ORIGIN).is_none_or(|origin| is_own(origin, "http://"))
    {
        return (StatusCode::FORBIDDEN, format!("this editor answers only its own page, at http://127.0.0.1:{port}/"))
            .into_response();
    }
    let headers = [(CONTENT_SECURITY_POLICY, POLICY), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CACHE_CONTROL, "no-store")];
    (headers, next.run(request).await).into_response()
}
