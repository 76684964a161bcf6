//! The preview over HTTP.

use std::io::{self, Cursor};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum_extra::headers::{HeaderMap, HeaderMapExt, Host};
use axum_range::{KnownSize, Ranged};
use mime_guess::mime;

use super::Preview;
use super::worker::Reply;
use crate::error::{Error, Result};
use crate::sheets::layout::escape;
use crate::site::address;

/// A page asks here for the version after its own, and is answered when there is one.
const NEXT_VERSION: &str = "/.pencilproof/after/";
/// The longest that a page waits for that answer before it asks again.
const MAX_WAIT: Duration = Duration::from_secs(20);
const RELOAD: &str = include_str!("reload.js");

pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Listens on the loopback address. Port 0 takes any that is free.
    ///
    /// # Errors
    ///
    /// Fails if the port is taken.
    pub fn listen(port: u16) -> Result<Self> {
        let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        bound.and_then(|listener| Ok(Self { address: listener.local_addr()?, listener })).map_err(|error| {
            Error::new(format!("cannot listen on port {port}: {error}"))
                .with_hint("choose another with --port")
        })
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests for as long as the program runs.
    ///
    /// # Errors
    ///
    /// Fails if the system will not accept connections.
    pub fn serve(self, preview: Arc<Preview>) -> io::Result<()> {
        let router = Router::new()
            .route(&format!("{NEXT_VERSION}{{seen}}"), get(next_version))
            .fallback(get(file))
            .layer(middleware::from_fn(for_this_computer))
            .with_state(preview);
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime
            .block_on(async { axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await })
    }
}

async fn for_this_computer(request: Request, next: Next) -> impl IntoResponse {
    // Another site could otherwise read the preview, by pointing a name of its own at this computer.
    let response = if request.headers().typed_try_get().is_ok_and(|host| host.is_none_or(is_local)) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Open the preview at 127.0.0.1 or localhost.").into_response()
    };
    let headers = [
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CONNECTION, "close"),
    ];
    (headers, response)
}

fn is_local(host: Host) -> bool {
    host.hostname() == "127.0.0.1" || host.hostname().eq_ignore_ascii_case("localhost")
}

async fn next_version(State(preview): State<Arc<Preview>>, Path(seen): Path<u64>) -> String {
    let mut versions = preview.version.subscribe();
    drop(tokio::time::timeout(MAX_WAIT, versions.wait_for(|&version| version != seen)).await);
    preview.version.borrow().to_string()
}

async fn file(State(preview): State<Arc<Preview>>, uri: Uri, headers: HeaderMap) -> Response {
    // Read before the file, so that a page from an older build can never bear a newer number.
    let version = *preview.version.borrow();
    let reload =
        format!("<script data-url=\"{NEXT_VERSION}\" data-version=\"{version}\">{RELOAD}</script>\n");
    let path = address::resolve("", uri.path()).map(|path| address::composed(&path)).unwrap_or_default();
    let wanted = path.clone();
    let reply = tokio::task::spawn_blocking(move || preview.file(&wanted)).await;
    match reply.unwrap_or_else(|error| Reply::Failed(error.to_string())) {
        Reply::File(body) => contents(&path, body, &reload, &headers),
        Reply::Folder => {
            let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
            Redirect::temporary(&format!("/{}/{query}", address::encode(&path))).into_response()
        }
        Reply::Failed(report) => {
            notice(StatusCode::INTERNAL_SERVER_ERROR, "The site cannot be built", &report, &reload)
        }
        _ => notice(StatusCode::NOT_FOUND, "No such page", "The site has nothing at this address.", &reload),
    }
}

/// A page that needs nothing of the site, which may be what is broken.
fn notice(status: StatusCode, title: &str, text: &str, reload: &str) -> Response {
    let page = include_str!("notice.html").replace("{title}", title).replace("{text}", &escape(text));
    (status, Html(page + reload)).into_response()
}

/// A file, or the range of it that `headers` ask for. A page gets the script that reloads it.
fn contents(path: &str, mut body: Vec<u8>, reload: &str, headers: &HeaderMap) -> Response {
    let media_type = mime_guess::from_path(path).first_or_octet_stream();
    if media_type == mime::TEXT_HTML {
        body.extend(reload.bytes());
    }
    let charset = if media_type.type_() == mime::TEXT { "; charset=utf-8" } else { "" };
    let content_type = [(header::CONTENT_TYPE, format!("{media_type}{charset}"))];
    match body.len() as u64 {
        // `Ranged` would refuse it, even when no range is asked for.
        0 => content_type.into_response(),
        size => (content_type, Ranged::new(headers.typed_get(), KnownSize::sized(Cursor::new(body), size)))
            .into_response(),
    }
}
