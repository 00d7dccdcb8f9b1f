//! The four things that can be asked for, and the checks that come before each. All are answered from memory.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path, Query, Request, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderValue};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use serde::Deserialize;

use crate::downloads::Downloads;
use crate::shared_table::Shared;
use crate::{limits, socket};

/// The query with which a socket is opened.
#[derive(Deserialize)]
struct Introduction {
    #[serde(default)]
    name: String,
    /// The key that this browser was last given.
    #[serde(default)]
    earlier: String,
}

pub(crate) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/{key}", get(page))
        .route("/{key}/socket", get(open_socket))
        .route("/{key}/{deal}/puzzle", get(puzzle))
        .route("/{key}/{deal}/picture", get(picture))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

/// Lets a request through only if it is meant for this address, comes from no other site, and has a key.
async fn guard(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let is_for_us = headers.get(header::HOST).is_some_and(|host| *host == *shared.host);
    let is_from_us = headers
        .get(header::ORIGIN)
        .is_none_or(|origin| *origin == *shared.origin());
    let has_key = shared.read(|room| room.admits(request.uri().path().split('/').nth(1).unwrap_or_default()));
    let mut response = if !is_for_us || !is_from_us {
        StatusCode::FORBIDDEN.into_response()
    } else if !has_key {
        (StatusCode::NOT_FOUND, Html(shared.page().no_entry)).into_response()
    } else {
        next.run(request).await
    };
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn page(State(shared): State<Arc<Shared>>) -> Html<Bytes> {
    Html(shared.page().html)
}

async fn open_socket(
    State(shared): State<Arc<Shared>>,
    Path(key): Path<String>,
    Query(Introduction { name, earlier }): Query<Introduction>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        .read_buffer_size(8 * limits::MESSAGE_BYTES);
    upgrade.on_upgrade(move |socket| async move {
        let entry = shared.change(|room| room.enter(&key, &earlier, &name));
        socket::attend(socket, entry, &shared).await;
    })
}

async fn puzzle(State(shared): State<Arc<Shared>>, Path((_, deal)): Path<(String, u32)>) -> Response {
    download(&shared, deal, "application/json", Downloads::puzzle).await
}

async fn picture(State(shared): State<Arc<Shared>>, Path((_, deal)): Path<(String, u32)>) -> Response {
    download(&shared, deal, "image/jpeg", Downloads::picture).await
}

async fn download(shared: &Shared, deal: u32, kind: &'static str, make: fn(&Downloads) -> Bytes) -> Response {
    let downloads = shared.read(|room| {
        if room.deal == deal {
            room.downloads.clone()
        } else {
            None
        }
    });
    let Some(downloads) = downloads else {
        return StatusCode::NOT_FOUND.into_response();
    };
    match tokio::task::spawn_blocking(move || make(&downloads)).await {
        Ok(bytes) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
