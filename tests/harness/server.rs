//! A static file server on loopback.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

use tiny_http::{Header, Request, Response};

const BASE: &str = "/some/repo/";

#[derive(Clone, Default)]
struct Site {
    /// `None` while the site is down.
    root: Option<PathBuf>,
    /// A script that runs before the page's own.
    prelude: Option<String>,
}

pub struct Server {
    listener: Arc<tiny_http::Server>,
    site: Arc<Mutex<Site>>,
}

impl Server {
    pub fn start() -> Self {
        let listener = Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap());
        let server = Self { listener: Arc::clone(&listener), site: Arc::default() };
        let site = Arc::clone(&server.site);
        thread::spawn(move || {
            listener.incoming_requests().for_each(|request| answer(request, &site.lock().unwrap()));
        });
        server.deploy(Some(super::dist()));
        server
    }

    pub fn with_prelude(script: &str) -> Self {
        let server = Self::start();
        server.site.lock().unwrap().prelude = Some(script.to_owned());
        server
    }

    /// Serves another folder, or nothing at all.
    pub fn deploy(&self, root: Option<&Path>) {
        self.site.lock().unwrap().root = root.map(Path::to_owned);
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.listener.server_addr())
    }

    pub fn url(&self, link: &str) -> String {
        format!("{}{BASE}{link}", self.origin())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.listener.unblock();
    }
}

fn answer(request: Request, site: &Site) {
    let response = match content(request.url(), site) {
        Some((name, body)) => {
            let media_type = match name.rsplit('.').next() {
                Some("html") => "text/html",
                Some("css") => "text/css",
                Some("js") => "text/javascript",
                Some("wasm") => "application/wasm",
                Some("svg") => "image/svg+xml",
                _ => "application/octet-stream",
            };
            let header = |name: &str, value: &str| Header::from_bytes(name, value).unwrap();
            Response::from_data(body)
                .with_header(header("Content-Type", media_type))
                .with_header(header("Cache-Control", "no-store"))
        }
        None => Response::from_data([]).with_status_code(404),
    };
    // The browser may have moved on.
    let _ = request.respond(response);
}

fn content<'a>(url: &'a str, site: &Site) -> Option<(&'a str, Vec<u8>)> {
    let read = |name| fs::read(site.root.as_ref()?.join(name)).ok();
    match (url.strip_prefix(BASE), &site.prelude) {
        // A page of the same origin that is not the app.
        (None, _) if url == "/" => {
            Some(("blank.html", b"<!doctype html><title>Blank</title>".to_vec()))
        }
        (Some(""), Some(_)) => {
            let page = String::from_utf8(read("index.html")?).ok()?;
            Some((
                "index.html",
                page.replace("<title>", "<script src=prelude.js></script><title>").into_bytes(),
            ))
        }
        (Some(""), None) => Some(("index.html", read("index.html")?)),
        (Some(name @ "prelude.js"), Some(script)) => Some((name, script.clone().into_bytes())),
        (Some(name), _) if !name.contains('/') => Some((name, read(name)?)),
        _ => None,
    }
}
