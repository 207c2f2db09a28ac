//! The static site.

use std::{path::Path, sync::Arc};

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderName, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use tower_http::{compression::CompressionLayer, services::ServeDir};

use crate::native::failure::Failure;

const HEADERS: [(HeaderName, &str); 3] = [
    // How the page learns that it came from a server that can referee.
    (HeaderName::from_static("x-veranda-referee"), "1"),
    // The service worker does the caching, and must see each update.
    (header::CACHE_CONTROL, "no-cache"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// Serves `folder`. Without it the server still referees for pages that are hosted elsewhere.
pub(super) fn routes(folder: &Path) -> Result<Router, Failure> {
    if !folder.join("index.html").is_file() {
        let folder = folder.display();
        eprintln!("{folder} holds no site yet. Build it with ./dev build, or name it with --dir.");
    }
    let folder: Arc<Path> = std::path::absolute(folder)?.into();
    let files =
        Router::new().fallback_service(ServeDir::new(&folder)).layer(CompressionLayer::new());
    Ok(files.layer(middleware::from_fn_with_state(folder, confine)))
}

async fn confine(State(folder): State<Arc<Path>>, request: Request, next: Next) -> Response {
    if !is_inside(&folder, request.uri().path()).await {
        return (StatusCode::NOT_FOUND, "Not found.\n").into_response();
    }
    let mut response = next.run(request).await;
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, text)| (name, HeaderValue::from_static(text))));
    response
}

/// `ServeDir` refuses `..` but follows symbolic links, so the real place of the file is checked
/// too. Hidden files are refused as well, in case the folder is a checkout.
async fn is_inside(folder: &Path, url_path: &str) -> bool {
    let decoded = percent_encoding::percent_decode_str(url_path).decode_utf8_lossy();
    if decoded.split(['/', '\\']).any(|part| part.starts_with('.') && part != ".well-known") {
        return false;
    }
    let mut path = folder.join(decoded.trim_start_matches('/'));
    if tokio::fs::metadata(&path).await.is_ok_and(|found| found.is_dir()) {
        path.push("index.html");
    }
    match (tokio::fs::canonicalize(path).await, tokio::fs::canonicalize(folder).await) {
        (Ok(file), Ok(folder)) => file.starts_with(folder),
        _ => false,
    }
}
