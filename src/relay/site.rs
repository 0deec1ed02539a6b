//! The web build: finding it, and answering requests for its files.
//!
//! A directory is a web build only if it has the manifest that `web/builder` writes, and only the
//! files that the manifest lists are served.

use std::path::{Path, PathBuf};
use std::{env, fs};

use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderValue, Request, StatusCode};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

/// The name of the manifest. Each line is the relative path of one file of the build.
pub const MANIFEST: &str = "mothloom-files.txt";
const INDEX: &str = "index.html";
const NO_SITE: &str = "This is a Mothloom relay. Desktop games can join its rooms, but it has no \
    web build to serve.\n\nIn Mothloom's source, run scripts/serve. Or run scripts/web --build, and \
    then mothloom serve --site target/site.\n";
/// What is held in memory for each download.
const CHUNK: usize = 16 << 10;

/// The web build, if it is in the working folder's `target`, or beside the program or its folder.
pub fn find_site() -> Option<PathBuf> {
    let program = env::current_exe().unwrap_or_default();
    let near_program = program.ancestors().skip(1).take(2).map(|folder| folder.join("site"));
    let mut candidates = [PathBuf::from("target/site")].into_iter().chain(near_program);
    candidates.find(|directory| is_web_build(directory))
}

/// Returns `true` if `directory` has a manifest and the page that it lists.
pub fn is_web_build(directory: &Path) -> bool {
    is_published(directory, "/")
}

/// Returns `true` if `url_path` names a file in the manifest of `directory`, or a subdirectory whose
/// index is in it, and no part of that file's path is a symbolic link.
fn is_published(directory: &Path, url_path: &str) -> bool {
    let Ok(directory) = directory.canonicalize() else { return false };
    let Ok(path) = percent_decode_str(url_path).decode_utf8() else { return false };
    let path = Path::new(path.trim_start_matches('/'));
    // It is read for each request, since the site may be rebuilt while the relay runs.
    let manifest = fs::read_to_string(directory.join(MANIFEST)).unwrap_or_default();
    let index = path.join(INDEX);
    let entry = manifest.lines().map(Path::new).find(|entry| *entry == path || *entry == index);
    entry.is_some_and(|entry| {
        let target = directory.join(entry).canonicalize();
        target.is_ok_and(|target| target.is_file() && target.strip_prefix(&directory) == Ok(entry))
    })
}

pub struct Site {
    directory: Option<PathBuf>,
}

impl Site {
    pub fn new(directory: Option<PathBuf>) -> Self {
        Self { directory }
    }

    pub async fn respond(&self, request: Request<()>) -> Response {
        let path = request.uri().path();
        // That folder is named for a hash of what is in it.
        let never_changes = path.starts_with("/app-");
        let mut response = match &self.directory {
            Some(directory) => read_file(directory, request)
                .await
                .unwrap_or_else(|| StatusCode::NOT_FOUND.into_response()),
            None if path == "/" => NO_SITE.into_response(),
            None => (StatusCode::NOT_FOUND, NO_SITE).into_response(),
        };
        let is_found =
            response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
        let caching =
            if never_changes && is_found { "max-age=31536000, immutable" } else { "no-cache" };
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(caching));
        response
    }
}

/// Returns the response to `request`, or `None` if it names no file of the build in `directory`.
async fn read_file(directory: &Path, request: Request<()>) -> Option<Response> {
    let mut files = ServeDir::new(directory).with_buf_chunk_size(CHUNK);
    let (directory, uri) = (directory.to_owned(), request.uri().clone());
    let check = tokio::task::spawn_blocking(move || is_published(&directory, uri.path()));
    if !check.await.ok()? {
        return None;
    }
    files.try_call(request).await.ok().map(IntoResponse::into_response)
}
