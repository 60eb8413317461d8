//! Serving the book. It is the published one, with the room's script added to each page.

use std::path::PathBuf;

use axum::Router;
use axum::http::{HeaderName, HeaderValue};
use axum::response::Html;
use axum::routing::get;
use tower_http::services::{ServeDir, ServeFile};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::problem::Problem;
use crate::set_up::root;

const ADDED: &str = r#"<link rel="stylesheet" href="/room/room.css">
<script type="module" src="/room/page.js"></script></head>"#;

const HEADERS: [(&str, &str); 4] = [
    // mdBook has scripts and styles inside its pages.
    (
        "content-security-policy",
        "default-src 'self' data: blob: 'unsafe-inline' 'wasm-unsafe-eval'; frame-ancestors 'self'",
    ),
    ("cache-control", "no-cache"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

pub fn routes(site: PathBuf) -> Router {
    let mut router =
        Router::new().nest_service("/room", ServeDir::new(root().join("book/web/room")));
    router = router.route_service("/dom.js", ServeFile::new(root().join("book/web/dom.js")));
    let files = std::fs::read_dir(&site).into_iter().flatten().flatten();
    for name in files.filter_map(|file| file.file_name().into_string().ok()) {
        if name.ends_with(".html") && !["404.html", "print.html", "toc.html"].contains(&&*name) {
            let file = site.join(&name);
            let page = get(async move || {
                let text = std::fs::read_to_string(file).map_err(Problem::from);
                text.map(|text| Html(text.replacen("</head>", ADDED, 1)))
            });
            if name == "index.html" {
                router = router.route("/", page.clone());
            }
            router = router.route(&format!("/{name}"), page);
        }
    }
    router.fallback_service(ServeDir::new(site))
}

pub fn with_headers(router: Router) -> Router {
    HEADERS.iter().fold(router, |router, (name, value)| {
        let (name, value) = (HeaderName::from_static(name), HeaderValue::from_static(value));
        router.layer(SetResponseHeaderLayer::overriding(name, value))
    })
}
